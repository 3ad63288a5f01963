//! One Newton step for many small equality-constrained problems, as an interior-point solver takes it.
//!
//! The KKT matrix `[H Jᵀ; J 0]` gives a descent direction only if it has as many positive eigenvalues as there
//! are variables. Where it does not, `H` is shifted until it does, and only those members are factored again.

use serried::{Buffer, Context, Device, Inertia, Input, Ldl, Result, Shape, Uplo};

const VARIABLES: usize = 5;
const N: usize = VARIABLES + 1;
const PROBLEMS: usize = 10_000;

/// The curvature that a problem's objective has along each variable. A quarter of them are not convex.
fn curvature(problem: usize) -> f64 {
    [2.0, 0.5, 1.0, -3.0][problem % 4] * (1.0 + problem as f64 / PROBLEMS as f64)
}

/// `H` is the curvature times the identity, and the one constraint is on the sum of the variables.
fn kkt_entry(problem: usize, i: usize, j: usize) -> f64 {
    match (i < VARIABLES, j < VARIABLES) {
        (true, true) if i == j => curvature(problem),
        (true, true) | (false, false) => 0.0,
        _ => 1.0,
    }
}

fn main() -> Result<()> {
    let ctx = Context::new(Device::Auto)?;
    let entries: Vec<_> = (0..PROBLEMS * N * N).map(|e| kkt_entry(e / (N * N), e % N, e / N % N)).collect();
    let kkt = ctx.upload(&entries, Shape::square(N).batch(PROBLEMS))?;
    let mut ldl = Ldl::new(&kkt, Uplo::Lower)?;

    let wanted = Inertia { positive: VARIABLES as i32, negative: 1, zero: 0 };
    let mut shifts = vec![0.0; PROBLEMS];
    for delta in (0..).map(|round| 0.1 * 4_f64.powi(round)) {
        let wrong: Vec<bool> =
            ldl.inertia()?.to_vec()?.into_iter().map(|inertia| inertia != wanted).collect();
        let count = wrong.iter().filter(|&&wrong| wrong).count();
        if count == 0 {
            break;
        }
        println!("shifting {count} of {PROBLEMS} Hessians by {delta}");
        shifts.iter_mut().zip(&wrong).filter(|(_, wrong)| **wrong).for_each(|(shift, _)| *shift = delta);

        let diagonal: [f64; N] = std::array::from_fn(|i| if i < VARIABLES { delta } else { 0.0 });
        let diagonal = ctx.upload(&diagonal, Shape::vector(N))?;
        ldl.refactor_where(Input::from(&kkt).shift(&diagonal), &Buffer::from_slice(&ctx, &wrong)?)?;
    }

    // This gradient lies within the constraint, so the step is the gradient over the shifted curvature.
    let descent = [1.0, -1.0, 0.0, 0.0, 0.0, 0.0];
    let mut steps = ctx.upload(&descent.repeat(PROBLEMS), Shape::vector(N).batch(PROBLEMS))?;
    ldl.solve_in_place(&mut steps)?;
    ldl.check()?;
    for (problem, step) in steps.to_vec()?.chunks(N).enumerate() {
        assert!(step[0] > 0.0 && (step[0] * (curvature(problem) + shifts[problem]) - 1.0).abs() < 1e-10);
    }
    println!("every step descends, on {}", ctx.device());
    Ok(())
}

#[test]
fn runs() -> Result<()> {
    main()
}
