//! Zeros, NaN, infinities and subnormal numbers: a bad pivot is reported, pivots stay in range, and calls end.

use serried::{Diag, Precision, Uplo};
use serried_testkit::{C64, Matrix, Rng, Structure, Symmetry, residual};

use crate::harness::{Case, Family, Sizes, Suite, same_bits};

pub(crate) fn register(suite: &mut Suite<'_>) {
    let hermitian = Family::Where(|precision, structure| {
        precision.is_complex() && structure.symmetry() == Symmetry::Hermitian
    });
    suite.each(Family::All, Sizes::Kinds, a_matrix_of_nan_fails_at_its_first_pivot);
    suite.each(Family::Definite, Sizes::Kinds, cholesky_names_the_first_pivot_that_is_not_positive);
    suite.each(Family::Indefinite, Sizes::Kinds, ldl_names_the_first_zero_or_nan_pivot);
    suite.each(Family::Indefinite, Sizes::Exactly(2), ldl_names_the_first_zero_or_nan_pivot);
    suite.each(Family::All, Sizes::Kinds, one_nan_anywhere_is_a_failure);
    suite.each(Family::All, Sizes::Kinds, any_mixture_of_special_values_keeps_pivots_in_range);
    suite.each(Family::All, Sizes::Kinds, an_inversion_names_a_zero_or_nan_pivot_and_leaves_the_member);
    suite.each(hermitian, Sizes::Kinds, a_hermitian_diagonal_is_taken_as_real);
    let complex_cholesky =
        Family::Where(|precision, structure| precision.is_complex() && structure == Structure::Definite);
    suite.each(complex_cholesky, Sizes::Kinds, a_solve_takes_the_diagonal_of_a_cholesky_factor_as_real);
    suite.each(Family::Indefinite, Sizes::Exactly(3), a_subnormal_block_pivot_gives_a_finite_factor);
    suite.each(Family::All, Sizes::Exactly(3), subnormal_pivots_give_a_finite_factor);
    suite.each(Family::Indefinite, Sizes::Exactly(3), a_zero_is_no_pivot_where_the_test_for_it_underflows);
    let real_ldl =
        Family::Where(|precision, structure| !precision.is_complex() && structure != Structure::Definite);
    suite.each(real_ldl, Sizes::Exactly(1), a_solve_with_a_zero_pivot_gives_infinity);
    suite.each(Family::Indefinite, Sizes::Exactly(2), an_infinite_block_pivot_is_stored_as_it_is);
}

/// The first, the last, and a few rows between.
fn positions(case: &Case) -> Vec<usize> {
    serried_testkit::spread(case.n, (case.count() / 3).max(3))
}

fn a_matrix_of_nan_fails_at_its_first_pivot(case: &Case) {
    let factors = case.factor(&[Matrix::filled(case.n, case.n, C64::new(f64::NAN, f64::NAN))]);
    assert_eq!(factors.info, [case.elimination_order()[0] as i32 + 1], "{case}");
    assert!(residual::pivots_are_valid(case.uplo, &factors.pivots[0]), "{case}: {:?}", factors.pivots);
}

fn cholesky_names_the_first_pivot_that_is_not_positive(case: &Case) {
    let rows = positions(case);
    for bad in [f64::NAN, 0.0, -1.0, f64::NEG_INFINITY] {
        let mut a = case.matrices(rows.len(), 1);
        for (a, &k) in a.iter_mut().zip(&rows) {
            // A later failure must not take the first one's place.
            a[(case.n - 1, case.n - 1)] = (-1.0).into();
            a[(k, k)] = bad.into();
        }
        let factors = case.factor(&a);
        for (member, &k) in rows.iter().enumerate() {
            assert_eq!(factors.info[member], k as i32 + 1, "{case}: {bad} at row {k}");
            let leading = |matrix: &Matrix| Matrix::from_fn(k, k, |i, j| matrix[(i, j)]);
            let residual = residual::cholesky(
                case.precision,
                case.uplo,
                &leading(&a[member]),
                &leading(&factors.matrices[member]),
            );
            case.assert_small(residual, "block before the failure", member);
        }
    }
}

fn ldl_names_the_first_zero_or_nan_pivot(case: &Case) {
    let (steps, order) = (positions(case), case.elimination_order());
    for bad in [f64::NAN, 0.0] {
        for last in [1.0, 0.0] {
            let diagonal = |&step: &usize| {
                let mut values = vec![1.0; case.n];
                values[order[case.n - 1]] = last;
                values[order[step]] = bad;
                Matrix::diagonal(&values)
            };
            let a: Vec<_> = steps.iter().map(diagonal).collect();
            let (factors, expected) = (case.factor(&a), case.as_factors(&a));
            assert_eq!(
                factors.info,
                steps.iter().map(|&step| order[step] as i32 + 1).collect::<Vec<_>>(),
                "{case}: {bad}"
            );
            assert_eq!(factors.pivots, expected.pivots, "{case}: {bad}");
            for (stored, a) in factors.matrices.iter().zip(&a) {
                let tidy = |matrix: &Matrix| {
                    matrix.clone().map(|value| if value.is_nan() { 7.0.into() } else { value })
                };
                assert_eq!(tidy(stored), tidy(a), "{case}: a pivot of {bad} eliminated something");
            }
        }
    }
}

fn one_nan_anywhere_is_a_failure(case: &Case) {
    let mut rng = Rng::new(1, 0);
    let mut a = case.matrices(case.count(), 2);
    let places: Vec<_> = a.iter().map(|_| (rng.below(case.n), rng.below(case.n))).collect();
    a.iter_mut().zip(&places).for_each(|(a, &place)| case.set(a, place, f64::NAN));
    let factors = case.factor(&a);
    for (member, &(i, j)) in places.iter().enumerate() {
        let (info, pivots) = (factors.info[member], &factors.pivots[member]);
        let expected = if case.is_definite() { i.max(j) + 1..=i.max(j) + 1 } else { 1..=case.n };
        assert!(expected.contains(&(info as usize)), "{case}: NaN at ({i}, {j}) gave info {info}");
        assert!(residual::pivots_are_valid(case.uplo, pivots), "{case}: NaN at ({i}, {j}) gave {pivots:?}");
    }
}

fn any_mixture_of_special_values_keeps_pivots_in_range(case: &Case) {
    let (largest, least) = match case.precision.real() {
        Precision::F32 => (f32::MAX.into(), f32::from_bits(1).into()),
        _ => (f64::MAX, f64::from_bits(1)),
    };
    let specials = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 0.0, -0.0, largest, -largest, least];
    let mut rng = Rng::new(2, 0);
    let mut a = case.matrices(case.count(), 3);
    for a in &mut a {
        for _ in 0..=rng.below(case.n * case.n) / (1 + rng.below(case.n)) {
            case.set(a, (rng.below(case.n), rng.below(case.n)), specials[rng.below(specials.len())]);
        }
    }
    let factors = case.factor(&a);
    let in_range = |info: &[i32]| info.iter().all(|info| (0..=case.n as i32).contains(info));
    assert!(in_range(&factors.info), "{case}: {:?}", factors.info);
    for pivots in &factors.pivots {
        assert!(residual::pivots_are_valid(case.uplo, pivots), "{case}: {pivots:?}");
    }
    assert_eq!(case.solve(&factors, &case.right_hand_sides(a.len(), 2)).info, vec![0; a.len()], "{case}");
    assert!(in_range(&case.invert(&factors).info), "{case}");
    assert!(case.logdet(&factors).iter().all(|summary| summary.info == 0), "{case}");
}

fn an_inversion_names_a_zero_or_nan_pivot_and_leaves_the_member(case: &Case) {
    let (steps, order) = (positions(case), case.elimination_order());
    let expected: Vec<_> = steps.iter().map(|&step| order[step] as i32 + 1).collect();
    for bad in [0.0, f64::NAN] {
        let factors = case.as_factors(&case.draw(steps.len(), 4, |generator, member| {
            let mut factor = generator.definite(case.n);
            case.set(&mut factor, (order[case.n - 1], order[case.n - 1]), 0.0);
            case.set(&mut factor, (order[steps[member]], order[steps[member]]), bad);
            factor
        }));
        let triangular = case.is_definite().then(|| case.trtri(Diag::NonUnit, &factors.matrices));
        for inverses in [case.invert(&factors)].into_iter().chain(triangular) {
            assert_eq!(inverses.info, expected, "{case}: {bad}");
            let is_whole =
                inverses.matrices.iter().zip(&factors.matrices).all(|(now, before)| same_bits(now, before));
            assert!(is_whole, "{case}: a member with a pivot of {bad} was written");
        }
    }
}

fn a_hermitian_diagonal_is_taken_as_real(case: &Case) {
    let a = case.matrices(case.count(), 5);
    let mut dirty = a.clone();
    for (member, a) in dirty.iter_mut().enumerate() {
        (0..case.n).for_each(|k| a[(k, k)].im = [1e3, f64::NAN][member % 2]);
    }
    let factors = case.factor(&dirty);
    case.assert_factored(&a, &factors);
    for (what, results) in [("factor", &factors.matrices), ("inverse", &case.invert(&factors).matrices)] {
        let is_real = results.iter().all(|result| (0..case.n).all(|k| result[(k, k)].im == 0.0));
        assert!(is_real, "{case}: the diagonal of a {what} is not real");
    }
}

fn a_solve_takes_the_diagonal_of_a_cholesky_factor_as_real(case: &Case) {
    let a = case.matrices(2, 6);
    let mut factors = case.factor(&a);
    for (factor, dirt) in factors.matrices.iter_mut().zip([1e3, f64::NAN]) {
        (0..case.n).for_each(|k| factor[(k, k)].im = dirt);
    }
    for nrhs in [1, 9] {
        let b = case.right_hand_sides(a.len(), nrhs);
        case.assert_solved(&a, &case.solve(&factors, &b), &b);
    }
}

/// A power of four whose reciprocal overflows.
fn subnormal(case: &Case) -> f64 {
    2f64.powi(-100) * if case.precision.real() == Precision::F32 { 2f64.powi(-36) } else { 2f64.powi(-930) }
}

/// A matrix that is written for the lower triangle, turned so that the case's takes the same steps.
fn turned(case: &Case, lower: [[f64; 3]; 3]) -> Matrix {
    let turned = case.in_elimination_order(&Matrix::from_rows(&lower));
    if case.is_definite() && case.uplo == Uplo::Upper { turned.adjoint(Symmetry::Symmetric) } else { turned }
}

/// Each entry, however small, is right to the precision that subnormal numbers of this size have.
fn assert_entries(case: &Case, actual: &Matrix, expected: &Matrix) {
    let is_close = |(x, y): (&C64, &C64)| (x - y).l1_norm() <= 1e-3 * y.l1_norm();
    assert!(
        actual.entries().iter().zip(expected.entries()).all(is_close),
        "{case}: {actual:?} is not {expected:?}"
    );
}

fn a_subnormal_block_pivot_gives_a_finite_factor(case: &Case) {
    let t = subnormal(case);
    let factors = case.factor(&[Matrix::from_rows(&[[0., t, t], [t, 0., t], [t, t, 0.]])]);
    assert_eq!(factors.info, [0], "{case}");
    assert_entries(case, &factors.matrices[0], &turned(case, [[0., 0., 0.], [t, 0., 0.], [1., 1., -2. * t]]));
}

fn subnormal_pivots_give_a_finite_factor(case: &Case) {
    let t = subnormal(case);
    let factors =
        case.factor(&[turned(case, [[4., 2., 2.], [2., 5., 3.], [2., 3., 6.]]).map(|value| value * t)]);
    let (root, d) = (t.sqrt(), 4. * t);
    let expected = match case.structure {
        Structure::Definite => [[2. * root, 0., 0.], [root, 2. * root, 0.], [root, root, 2. * root]],
        Structure::Indefinite(_) => [[d, 0., 0.], [0.5, d, 0.], [0.5, 0.5, d]],
    };
    assert_eq!(factors.info, [0], "{case}");
    assert_entries(case, &factors.matrices[0], &turned(case, expected));
}

/// Bunch and Kaufman's second test compares the diagonal with `tiny * tiny / 1`, which is 0 here.
fn a_zero_is_no_pivot_where_the_test_for_it_underflows(case: &Case) {
    let tiny = subnormal(case).powf(0.6);
    let a = [turned(case, [[0., tiny, 0.], [tiny, 0., 1.], [0., 1., 1.]]).rounded(case.precision)];
    let factors = case.factor(&a);
    assert!(factors.pivots[0][case.elimination_order()[0]] < 0, "{case}: {:?}", factors.pivots);
    case.assert_factored(&a, &factors);
}

fn a_solve_with_a_zero_pivot_gives_infinity(case: &Case) {
    let factors = case.as_factors(&[Matrix::from_rows(&[[0.]])]);
    let x = case.solve(&factors, &[Matrix::from_rows(&[[1.]])]);
    assert_eq!(x.matrices[0][(0, 0)].re, f64::INFINITY, "{case}");
}

fn an_infinite_block_pivot_is_stored_as_it_is(case: &Case) {
    let a = Matrix::from_rows(&[[0., f64::INFINITY], [f64::INFINITY, 0.]]);
    let factors = case.factor(std::slice::from_ref(&a));
    assert_eq!(factors.info, [0], "{case}");
    assert_eq!(factors.matrices[0].entries(), a.triangle(case.uplo).entries(), "{case}");
}
