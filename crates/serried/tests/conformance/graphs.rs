//! Routines only queue work, so they can be captured and replayed. What waits is an error under capture.

use serried::{Buffer, Error, Ldl, Precision, Result, Shape, Uplo};
use serried_testkit::{Matrix, residual};

use crate::harness::{
    Case, Factors, Family, Kind, Outcome, Part, Plan, Sizes, Suite, Target, assert_error, is_nan,
};

pub(crate) fn register(suite: &mut Suite<'_>) {
    if !suite.target.is_gpu() {
        return suite.once(the_cpu_has_no_queue_to_capture);
    }
    let double = Family::Where(|precision, _| precision.real() == Precision::F64);
    let sizes = Sizes::Listed(&[(Plan::Tuned, 17), (Plan::Blocked, 9)]);
    suite.each(double, sizes, factor_and_solve_replay_twice_on_new_data_after_a_larger_call);
    suite.each(double, sizes, a_masked_refactorization_replays_with_a_new_mask);
    let large = Sizes::Listed(&[(Plan::Tuned, 40), (Plan::Tuned, 150)]);
    suite.on_hardware().each(double, large, factor_and_solve_replay_twice_on_new_data_after_a_larger_call);
    suite.once(what_waits_is_an_error_under_capture);
}

fn factor_and_solve_replay_twice_on_new_data_after_a_larger_call(case: &Case) {
    let count = case.count();
    // A member fails in the first data, so a replay has to reset its `info`.
    let mut first = case.matrices(count, 1);
    first[1].zero_row_and_column(0);
    let (mut stored, mut x) = (case.triangles(&first), case.columns(&case.right_hand_sides(count, 2)));
    let (mut pivots, mut info, mut solve_info) =
        (case.blank_pivots(count), case.blank_info(count), case.blank_info(count));
    case.exercise(&case.matrices(count, 2), &[2]);

    let work = || {
        case.queue_factor(&mut stored, &mut pivots, &mut info)?;
        case.queue_solve(&stored, &pivots, &mut x, &mut solve_info)
    };
    // SAFETY: the context is this trial's alone, and the arrays outlive the graph.
    let mut graph = unsafe { case.ctx.capture(work) }.unwrap();
    [&stored, &x, &pivots, &info].iter().for_each(|array| array.assert_unchanged());
    graph.replay().unwrap();
    assert_ne!(info.read_integers()[1], [0], "{case}");

    let larger =
        Case { n: if case.plan.is_blocked_at(case.n) { case.n + 4 } else { case.n }, ..case.clone() };
    larger.exercise(&larger.matrices(2 * count, 3), &[3]);

    for seed in [4, 5] {
        let (a, b) = (
            case.matrices(count, seed),
            case.draw(count, seed + 2, |generator, _| generator.general(case.n, 2)),
        );
        stored.write(&a);
        x.write(&b);
        graph.replay().unwrap();
        let info = info.read_integers().concat();
        case.assert_factored(
            &a,
            &Factors { matrices: stored.read(), pivots: pivots.read_integers(), info: info.clone() },
        );
        case.assert_solved(&a, &Outcome { matrices: x.read(), info }, &b);
    }
}

fn a_masked_refactorization_replays_with_a_new_mask(case: &Case) {
    let (count, n) = (case.count(), case.n);
    let (a, b) = (case.matrices(count, 1), case.right_hand_sides(count, 1));
    case.exercise(&a, &[1]);
    let mut factorization = case.factorization(&case.triangles(&vec![Matrix::filled(n, n, 0.0); count]));
    let (input, mut x, mut mask) =
        (case.triangles(&a), case.columns(&b), Buffer::zeros(&case.ctx, count).unwrap());
    let mut inverse =
        case.array("inverse", Kind::Scalar(case.precision), Part::Whole, Shape::square(n).batch(count));

    let work = || {
        factorization.refactor((&input).into(), Some(&mask))?;
        factorization.solve_in_place(&mut x)?;
        factorization.inverse_into(&mut inverse)
    };
    // SAFETY: the context is this trial's alone, and everything that is captured outlives the graph.
    let mut graph = unsafe { case.ctx.capture(work) }.unwrap();
    for parity in [0, 1] {
        mask.span_mut()
            .copy_from_slice(&(0..count).map(|member| member % 2 == parity).collect::<Vec<_>>())
            .unwrap();
        x.write(&b);
        graph.replay().unwrap();
        for (member, (x, inverse)) in x.read().iter().zip(&inverse.read()).enumerate() {
            if member % 2 <= parity {
                case.assert_small(
                    residual::solve(case.precision, &a[member], x, &b[member]),
                    "solution",
                    member,
                );
                case.assert_small(residual::inverse(case.precision, &a[member], inverse), "inverse", member);
            } else {
                assert!(is_nan(x) && is_nan(inverse), "{case}: member {member} has not been refactored yet");
            }
        }
    }
}

/// Each refusal leaves the capture whole, and a capture that fails leaves the context working.
fn what_waits_is_an_error_under_capture(target: Target) {
    let ctx = target.context(Plan::Tuned);
    let ldl = Ldl::new(ctx.upload(&[2.0], Shape::square(1)).unwrap(), Uplo::Lower).unwrap();
    let mut x = ldl.solve(&ctx.upload(&[16.0], Shape::vector(1)).unwrap()).unwrap();
    let work = || {
        assert_error(ctx.synchronize(), Error::Capturing, &[]);
        assert_error(ctx.time(|| Ok(())), Error::Capturing, &[]);
        assert_error(ldl.check(), Error::Capturing, &[]);
        assert_error(ldl.inertia(), Error::Capturing, &[]);
        assert_error(x.to_vec(), Error::Capturing, &[]);
        assert_error(x.span_mut().copy_from_slice(&[1.0]), Error::Capturing, &[]);
        assert_error(Buffer::<f64>::zeros(&ctx, 1), Error::Capturing, &[]);
        ldl.solve_in_place(&mut x)
    };
    // SAFETY: the context is this trial's alone, and `ldl` and `x` outlive the graph.
    let mut graph = unsafe { ctx.capture(work) }.unwrap();
    graph.replay().unwrap();
    assert_eq!(x.to_vec(), Ok(vec![4.0]));

    // SAFETY: no graph comes of it.
    assert_error(unsafe { ctx.capture(|| ldl.check()) }, Error::Capturing, &[]);
    ldl.solve_in_place(&mut x).unwrap();
    assert_eq!(x.to_vec(), Ok(vec![2.0]));
}

fn the_cpu_has_no_queue_to_capture(target: Target) {
    // SAFETY: no graph comes of it.
    assert_error(
        unsafe { target.context(Plan::Tuned).capture(|| Result::Ok(())) },
        Error::Unsupported,
        &["CPU"],
    );
}
