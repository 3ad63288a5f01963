//! Norms and positions at the ends of the range of numbers, and among ties and NaN.

use serried::{Context, Precision};
use serried_testkit::blas::Routine;
use serried_testkit::{C64, Matrix};

use super::harness::{Problem, Setup, Types};
use crate::harness::Suite;

pub(crate) fn register(suite: &mut Suite<'_>) {
    let nrm2 = |routine| routine == Routine::Nrm2;
    suite.each_routine(nrm2, Types::All, a_norm_neither_overflows_nor_underflows);
    suite.each_routine(nrm2, Types::All, a_norm_is_nan_with_any_nan_and_else_infinite_with_any_infinity);
    let position = |routine| matches!(routine, Routine::Iamax | Routine::Iamin);
    suite.each_routine(position, Types::All, the_first_of_equals_and_the_first_nan_are_found);
    suite.each_routine(position, Types::All, sizes_that_would_overflow_are_told_apart);
    let sums = |routine| matches!(routine, Routine::Asum | Routine::Dot | Routine::Dotc);
    suite.each_routine(sums, Types::All, a_long_sum_of_integers_is_exact);
}

/// The largest number and the least normal one.
pub(super) fn range(precision: Precision) -> (f64, f64) {
    match precision.real() {
        Precision::F32 => (f32::MAX.into(), f32::MIN_POSITIVE.into()),
        _ => (f64::MAX, f64::MIN_POSITIVE),
    }
}

/// Lengths that a thread, a part of a warp and several blocks take.
fn lengths(setup: &Setup) -> [(&Context, usize); 4] {
    [(&setup.tuned, 4), (&setup.tuned, 23), (&setup.forced, 777), (&setup.tuned, 9001)]
}

/// Members whose `x` are given entry by entry, from random entries.
fn vectors(setup: &Setup, n: usize, count: usize, entry: impl Fn(usize, usize, C64) -> C64) -> Problem {
    let mut problem = Problem::new(setup.call([n; 3]), count, 1);
    for (member, x) in problem.data[0].iter_mut().enumerate() {
        *x = Matrix::from_fn(n, 1, |i, _| entry(member, i, x[(i, 0)])).rounded(setup.precision);
    }
    problem
}

fn numbers(results: &[Vec<Matrix>]) -> Vec<f64> {
    results[results.len() - 1].iter().map(|result| result[(0, 0)].re).collect()
}

/// Each scale by itself, and each with a few entries of the next, around where squares leave the range.
fn a_norm_neither_overflows_nor_underflows(setup: &Setup) {
    let (huge, tiny) = range(setup.precision);
    let (high, low) = (huge.sqrt(), tiny.sqrt());
    let scales = [
        huge / 200.0,
        high,
        high / 1e4,
        high / 1e9,
        1.0,
        low * 1e9,
        low * 2.0,
        low / 1e4,
        tiny,
        tiny / 1e3,
        0.0,
    ];
    for (ctx, n) in lengths(setup) {
        let scale = |member: usize, i: usize| scales[(member + usize::from(i % 3 != 1)) / 2];
        vectors(setup, n, 2 * scales.len() - 1, |member, i, x| x * scale(member, i)).check(ctx);
    }
    let largest = vectors(setup, 4, 1, |_, i, _| if i == 2 { (-huge).into() } else { C64::ONE });
    assert_eq!(numbers(&largest.run(&setup.tuned)), [huge]);
}

fn a_norm_is_nan_with_any_nan_and_else_infinite_with_any_infinity(setup: &Setup) {
    let (nan, inf, (huge, tiny)) = (f64::NAN, f64::INFINITY, range(setup.precision));
    let ends = [[nan, inf], [inf, nan], [nan, huge], [tiny, nan], [inf, -inf], [tiny, -inf], [huge, huge]];
    for (ctx, n) in lengths(setup) {
        let entry = |member: usize, i, x| match i {
            0 => ends[member][0].into(),
            _ if i == n - 1 => ends[member][1].into(),
            _ => x,
        };
        let norms = numbers(&vectors(setup, n, ends.len(), entry).run(ctx));
        assert!(norms[..4].iter().all(|norm| norm.is_nan()) && norms[4..] == [inf; 3], "n = {n}: {norms:?}");
    }
}

fn the_first_of_equals_and_the_first_nan_are_found(setup: &Setup) {
    let [best, extreme] = if setup.routine == Routine::Iamax { [8.0, f64::INFINITY] } else { [0.5, 0.0] };
    // Of the same `|re| + |im|` as `best`, but of another modulus.
    let equal = if setup.precision.is_complex() { C64::new(-best, best) / 2.0 } else { (-best).into() };
    let nan = if setup.precision.is_complex() { C64::new(1.0, f64::NAN) } else { f64::NAN.into() };
    for (ctx, n) in lengths(setup) {
        let (early, late) = (n / 3, n - 1);
        let [best, extreme, plain] = [best, extreme, 2.0].map(C64::from);
        // What stands early, what stands late, what stands elsewhere, and the answer.
        let cases = [
            (equal, best, plain, early),
            (best, equal, plain, early),
            (plain, best, plain, late),
            (plain, plain, plain, 0),
            (extreme, -extreme, plain, early),
            (extreme, nan, plain, late),
            (nan, nan, plain, early),
            (nan, nan, nan, 0),
            (C64::ZERO, C64::ZERO, -C64::ZERO, 0),
            (f64::INFINITY.into(), f64::INFINITY.into(), f64::INFINITY.into(), 0),
        ];
        let entry = |member: usize, i, _| match cases[member] {
            (value, ..) if i == early => value,
            (_, value, ..) if i == late => value,
            (.., value, _) => value,
        };
        let positions = numbers(&vectors(setup, n, cases.len(), entry).check(ctx));
        assert_eq!(positions, cases.map(|(.., answer)| answer as f64 + 1.0), "n = {n}");
    }
}

fn sizes_that_would_overflow_are_told_apart(setup: &Setup) {
    let (huge, best) = (range(setup.precision).0, if setup.routine == Routine::Iamax { 0.9 } else { 0.7 });
    for (ctx, n) in lengths(setup) {
        let entry = |_, i, _| C64::new(huge, -huge) * if i == n - 2 { best } else { 0.8 };
        assert_eq!(numbers(&vectors(setup, n, 1, entry).check(ctx)), [n as f64 - 1.0]);
    }
}

/// A tolerance cannot see one term lost among very many.
fn a_long_sum_of_integers_is_exact(setup: &Setup) {
    for (ctx, n) in lengths(setup).into_iter().chain([(&setup.tuned, 70_001)]) {
        let mut problem = vectors(setup, n, 1, |_, i, _| (1.0 + (i % 5) as f64).into());
        if setup.routine != Routine::Asum {
            problem.data[1][0] = Matrix::filled(n, 1, 1.0);
        }
        assert_eq!(numbers(&problem.run(ctx)), [(0..n).map(|i| 1 + i % 5).sum::<usize>() as f64], "n = {n}");
    }
}
