//! No result depends on what scratch memory held, and the caller can supply it.

use serried::lapack::{Routine, scratch_bytes};
use serried::sparse::{self, Ordering};
use serried::{Buffer, Diag, Error, Op, Precision, Shape, Uplo};
use serried_testkit::Matrix;

use crate::harness::{Case, Family, Plan, Sizes, Suite, Target, assert_error, same_bits};
use crate::sparse::harness::{Forms, Setup};

pub(crate) fn register(suite: &mut Suite<'_>) {
    let double = Family::Where(|precision, _| precision == Precision::F64);
    suite.each(
        Family::All,
        Sizes::Listed(&[(Plan::Tuned, 17), (Plan::Blocked, 9)]),
        stale_scratch_changes_no_bit,
    );
    suite.on_hardware().each(double, Sizes::Listed(&[(Plan::Tuned, 150)]), stale_scratch_changes_no_bit);
    suite.each(double, Sizes::Listed(&[(Plan::Blocked, 9)]), scratch_is_refused_exactly_when_it_is_too_small);
    suite.once(an_impossible_order_asks_for_no_less_than_a_large_one);
    suite.once(scratch_must_be_aligned_and_the_contexts_own);
    suite.each_form(Forms::Few, stale_scratch_changes_no_bit_of_a_sparse_result);
}

/// The bytes that the case's factorization, solve and inversion ask for.
fn needs(case: &Case, count: usize) -> [usize; 3] {
    use Routine::{Potrf, Potri, Potrs, Sytrf, Sytri, Sytrs};
    let [factor, solve, invert] =
        if case.is_definite() { [Potrf, Potrs, Potri] } else { [Sytrf, Sytrs, Sytri] };
    let bytes = typed!(case.precision, T => scratch_bytes::<T>);
    let (square, column) = (Shape::square(case.n).batch(count), Shape::vector(case.n).batch(count));
    [(factor, square), (solve, column), (invert, square)]
        .map(|(routine, shape)| bytes(&case.ctx, routine, shape))
}

/// The second time round, the caller's scratch is all NaN, and a call on NaN has just been through whatever
/// scratch the back end keeps for itself.
fn stale_scratch_changes_no_bit(case: &Case) {
    const GUARD: usize = 256;
    let (a, b) = (case.matrices(3, 1), case.right_hand_sides(3, 1));
    let factors = case.exercise(&a, &[1]);
    let nan = vec![Matrix::filled(case.n, case.n, f64::NAN); 3];
    let mut nan_factors = case.as_factors(&nan);
    nan_factors.matrices.iter_mut().for_each(|factor| (0..case.n).for_each(|k| factor[(k, k)] = 1.0.into()));

    let steps: [&dyn Fn(bool) -> Vec<Matrix>; 3] = [
        &|soil| case.factor(if soil { &nan } else { &a }).matrices,
        &|soil| case.solve(if soil { &nan_factors } else { &factors }, &b).matrices,
        &|soil| case.invert(if soil { &nan_factors } else { &factors }).matrices,
    ];
    for (step, bytes) in steps.into_iter().zip(needs(case, 3)) {
        let expected = step(false);
        step(true);
        let mut scratch = Buffer::from_slice(&case.ctx, &vec![0xff_u8; bytes + GUARD]).unwrap();
        let results =
            case.ctx.with_scratch(scratch.span_mut().slice(0..bytes).unwrap(), || Ok(step(false))).unwrap();
        assert!(results.iter().zip(&expected).all(|(x, y)| same_bits(x, y)), "{case}");
        assert_eq!(
            scratch.to_vec().unwrap()[bytes..],
            [0xff; GUARD],
            "{case}: more scratch was used than was asked for"
        );
    }
}

fn scratch_is_refused_exactly_when_it_is_too_small(case: &Case) {
    let factors = case.factor(&case.matrices(3, 2));
    for (step, bytes) in needs(case, 3).into_iter().enumerate() {
        let (mut a, mut b) = (case.triangles(&factors.matrices), case.columns(&case.right_hand_sides(3, 1)));
        let (mut pivots, mut info) = (case.pivots(&factors.pivots), case.blank_info(3));
        let mut scratch = Buffer::zeros(&case.ctx, bytes.saturating_sub(1)).unwrap();
        let result = case.ctx.with_scratch(scratch.span_mut(), || match step {
            0 => case.queue_factor(&mut a, &mut pivots, &mut info),
            1 => case.queue_solve(&a, &pivots, &mut b, &mut info),
            _ => case.queue_invert(&mut a, &pivots, &mut info),
        });
        if bytes == 0 {
            assert_eq!(result, Ok(()), "{case}: a call that asks for no scratch needs some");
        } else {
            assert_error(result, Error::OutOfMemory, &["scratch", &bytes.to_string()]);
            [a, b, pivots, info].iter().for_each(|array| array.assert_unchanged());
        }
    }
}

fn an_impossible_order_asks_for_no_less_than_a_large_one(target: Target) {
    let ctx = target.context(Plan::Tuned);
    use Routine::{Getri, Gtsv, Poblttrf, Poblttrs, Potri, Sytrf, Sytri, Sytrs};
    for routine in [Potri, Sytrf, Sytrs, Sytri, Getri, Gtsv, Poblttrf, Poblttrs] {
        let bytes = |n| scratch_bytes::<f64>(&ctx, routine, Shape::square(n).batch(2));
        assert!(bytes(usize::MAX) >= bytes(1000), "{routine:?}");
    }
}

fn scratch_must_be_aligned_and_the_contexts_own(target: Target) {
    let ctx = target.context(Plan::Tuned);
    let mut scratch = Buffer::zeros(&ctx, 64).unwrap();
    assert_error(
        ctx.with_scratch(scratch.span_mut().slice(1..64).unwrap(), || Ok(())),
        Error::Layout,
        &["16 bytes"],
    );
    assert_error(
        ctx.sibling().unwrap().with_scratch(scratch.span_mut(), || Ok(())),
        Error::Context,
        &["another context"],
    );
}

/// The sparse kernels keep their tickets and the marks of finished rows in scratch.
fn stale_scratch_changes_no_bit_of_a_sparse_result(setup: &Setup) {
    [[1, 1], [1, 5], [3, 2]].into_iter().for_each(|counts| lend_sparse_scratch(setup, counts));
}

fn lend_sparse_scratch(setup: &Setup, [members, columns]: [usize; 2]) {
    const GUARD: usize = 256;
    let a: Vec<_> = (0..members).map(|seed| setup.definite(&setup.graph(), seed as u64)).collect();
    let mut stored = setup.upload_batch(&a);
    let (analysis, mut status) = (stored.analyze(Ordering::Natural), stored.status());
    let bytes = typed!(setup.precision, T => sparse::scratch_bytes::<T>(&stored.pattern, members * columns));
    let mut run = || {
        let (_, mut x) =
            setup.random_array(Shape::matrix(a[0].n(), columns).batch(members), setup.packed(), 1);
        stored.write_batch(&a);
        stored.bsrilu0(&analysis, None, &mut status)?;
        let lu = stored.read_batch();
        stored.write_batch(&a);
        stored.bsric0(&analysis, &mut status)?;
        stored.bsrsm((Uplo::Lower, Op::Plain, Diag::NonUnit), &analysis, &mut x)?;
        Ok((lu, stored.values.bytes(), x.read()))
    };
    let expected = run().unwrap();
    for stale in [0x01_u8, 0xff] {
        let mut scratch = Buffer::from_slice(&setup.ctx, &vec![stale; bytes + GUARD]).unwrap();
        assert!(
            setup.ctx.with_scratch(scratch.span_mut().slice(0..bytes).unwrap(), &mut run).unwrap()
                == expected
        );
        assert_eq!(
            scratch.to_vec().unwrap()[bytes..],
            [stale; GUARD],
            "more scratch was used than was asked for"
        );
    }
}
