//! NaN, infinities and subnormal numbers go where arithmetic takes them, and nowhere else.

use serried::{Diag, Precision};
use serried_testkit::blas::{Call, Routine};
use serried_testkit::{C64, Matrix};

use super::harness::Source::Host;
use super::harness::{Problem, Setup, Types};
use crate::harness::{Suite, same_bits};

pub(crate) fn register(suite: &mut Suite<'_>) {
    use Routine::{Copy, Gemm, Gemv, Ger, Scal, ScalReal, Swap, Tbsv, Tpsv, Trsm, Trsv};
    let solves = |routine| matches!(routine, Trsv | Tbsv | Tpsv | Trsm);
    suite.each_routine(solves, Types::All, a_subnormal_diagonal_is_divided_by);
    suite.each_routine(solves, Types::Affordable, a_zero_on_the_diagonal_spoils_only_its_own_member);
    let products = |routine| matches!(routine, Gemm | Gemv | Ger);
    suite.each_routine(products, Types::Affordable, a_nan_reaches_its_own_row_and_no_other);
    suite.each_routine(|routine| matches!(routine, Copy | Swap), Types::All, special_values_are_moved_whole);
    let scales = |routine| matches!(routine, Scal | ScalReal);
    suite.each_routine(scales, Types::All, a_real_factor_scales_each_part_by_itself);
}

/// A subnormal power of two, whose reciprocal overflows.
fn subnormal(precision: Precision) -> f64 {
    if precision.real() == Precision::F32 { 2.0_f64.powi(-135) } else { f64::MIN_POSITIVE / 512.0 }
}

/// `t I x = t b`, where `b` holds small integers. A multiplication by `1 / t` would give infinities.
fn a_subnormal_diagonal_is_divided_by(setup: &Setup) {
    let (mut rng, t) = (setup.rng(1), subnormal(setup.precision));
    for (ctx, call) in setup.kinds() {
        let call = Call { uplo: setup.with_any_flags(call, &mut rng).uplo, ..call };
        let mut problem = Problem::new(call, 2, 1).scaled([Host; 2], |_| [C64::ONE; 2]);
        let [a, b] = problem.operands[..] else { unreachable!() };
        let x = Matrix::from_fn(b.rows, b.cols, |i, j| (1.0 + ((i + 2 * j) % 7) as f64).into());
        let diagonal = |i, j| if a.is_diagonal(i, j) { t.into() } else { C64::ZERO };
        problem.data[0][1] = Matrix::from_fn(a.rows, a.cols, diagonal);
        problem.data[1][1] = x.clone().map(|value| value * t);
        let solution = &problem.run(ctx)[1][1];
        let close = |(actual, wanted): (&C64, &C64)| (actual - wanted).norm() < 1e-5;
        let wrong = solution.entries().iter().zip(x.entries()).find(|&pair| !close(pair));
        assert_eq!(wrong, None, "{problem}");
    }
}

fn a_zero_on_the_diagonal_spoils_only_its_own_member(setup: &Setup) {
    let mut rng = setup.rng(2);
    for (ctx, call) in setup.kinds() {
        let mut problem =
            Problem::new(Call { diag: Diag::NonUnit, ..setup.with_any_flags(call, &mut rng) }, 3, 1);
        let (expected, a) = (problem.check(ctx), problem.operands[0]);
        let entries = (0..a.cols).flat_map(|j| (0..a.rows).map(move |i| (i, j)));
        let second = entries.filter(|&(i, j)| a.is_diagonal(i, j)).nth(1).unwrap();
        problem.data[0][1][second] = C64::ZERO;
        let x = &problem.run(ctx)[1];
        assert!(!x[1].is_finite(), "{problem}: the zero was not divided by");
        assert!(same_bits(&x[0], &expected[1][0]) && same_bits(&x[2], &expected[1][2]), "{problem}");
    }
}

/// The second operand is all zeros, which a product must not skip.
fn a_nan_reaches_its_own_row_and_no_other(setup: &Setup) {
    for (ctx, call) in setup.kinds() {
        let mut problem = Problem::new(call, 1, 1);
        let [a, b, _] = problem.operands[..] else { unreachable!() };
        problem.data[0][0][(1, a.cols - 1)] = f64::NAN.into();
        problem.data[1][0] = Matrix::filled(b.rows, b.cols, 0.0);
        let c = &problem.run(ctx)[2][0];
        for (i, j) in (0..c.cols()).flat_map(|j| (0..c.rows()).map(move |i| (i, j))) {
            assert_eq!(c[(i, j)].is_nan(), i == 1, "{problem}: entry ({i}, {j})");
        }
    }
}

/// Each pair of some special values, as the parts of 49 numbers.
fn specials(precision: Precision) -> Matrix {
    let parts = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.0, 0.0, subnormal(precision), 1.5];
    Matrix::from_fn(49, 1, |i, _| C64::new(parts[i % 7], parts[i / 7])).rounded(precision)
}

fn special_values_are_moved_whole(setup: &Setup) {
    let mut problem = Problem::new(setup.call([49; 3]), 1, 1);
    problem.data[0][0] = specials(setup.precision);
    problem.check(&setup.tuned);
}

fn a_real_factor_scales_each_part_by_itself(setup: &Setup) {
    for factor in [1.0, 2.0] {
        let mut problem = Problem::new(setup.call([49; 3]), 1, 1).scaled([Host; 2], |_| [factor.into(); 2]);
        problem.data[0][0] = specials(setup.precision);
        let (scaled, expected) =
            (&problem.run(&setup.tuned)[0][0], specials(setup.precision).map(|x| x * factor));
        assert!(same_bits(scaled, &expected), "{problem}: times {factor}, {scaled:?}");
    }
}
