//! Small matrices whose answers can be worked out on paper.

use serried::{Inertia, Uplo};
use serried_testkit::{C64, Matrix, Structure, Symmetry, unit_roundoff};

use crate::harness::{Case, Family, Sizes, Suite, same_bits};

pub(crate) fn register(suite: &mut Suite<'_>) {
    let complex_definite =
        Family::Where(|precision, structure| precision.is_complex() && structure == Structure::Definite);
    let real_indefinite =
        Family::Where(|precision, structure| !precision.is_complex() && structure != Structure::Definite);
    suite.each(Family::Definite, Sizes::Exactly(3), a_real_cholesky_factor_and_its_inverses);
    suite.each(complex_definite, Sizes::Exactly(3), a_complex_cholesky_factor_has_the_right_conjugates);
    suite.each(Family::All, Sizes::Exactly(2), a_matrix_of_ones_fails_at_its_second_pivot);
    suite.each(Family::Indefinite, Sizes::Exactly(2), the_exchange_matrix_is_one_block);
    suite.each(Family::Indefinite, Sizes::Exactly(2), the_zero_matrix_fails_at_its_first_pivot);
    suite.each(Family::Indefinite, Sizes::Exactly(3), a_block_pivot_with_an_exchange);
    suite.each(real_indefinite, Sizes::Exactly(3), real_hermitian_routines_are_the_symmetric_ones);
}

/// A lower triangular answer, as the case's triangle holds it.
fn oriented(case: &Case, lower: Matrix) -> Matrix {
    if case.uplo == Uplo::Lower { lower } else { lower.adjoint(Symmetry::Hermitian) }
}

fn a_real_cholesky_factor_and_its_inverses(case: &Case) {
    let factors = case.factor(&[Matrix::from_rows(&[[4., 12., -16.], [12., 37., -43.], [-16., -43., 98.]])]);
    let l = Matrix::from_rows(&[[2., 0., 0.], [6., 1., 0.], [-8., 5., 3.]]);
    assert_eq!(factors.info, [0], "{case}");
    case.assert_close(&factors.matrices[0], &oriented(case, l.clone()));

    // The matrix is ill conditioned, so the rest start from the exact factor.
    let exact = case.as_factors(&[oriented(case, l)]);
    let inverse = Matrix::from_rows(&[[1777., 0., 0.], [-488., 136., 0.], [76., -20., 4.]]).map(|x| x / 36.);
    case.assert_close(&case.invert(&exact).matrices[0], &oriented(case, inverse));
    let inverse = Matrix::from_rows(&[[3., 0., 0.], [-18., 6., 0.], [38., -10., 2.]]).map(|x| x / 6.);
    case.assert_close(
        &case.trtri(serried::Diag::NonUnit, &exact.matrices).matrices[0],
        &oriented(case, inverse),
    );
    let log_abs = case.logdet(&exact)[0].log_abs;
    case.assert_close(&Matrix::filled(1, 1, log_abs), &Matrix::filled(1, 1, 36f64.ln()));
}

fn a_complex_cholesky_factor_has_the_right_conjugates(case: &Case) {
    let (o, one, i) = (C64::ZERO, C64::ONE, C64::I);
    let factors = case.factor(&[Matrix::from_rows(&[
        [one, -i, one],
        [i, 2. * one, one + i],
        [one, one - i, 3. * one],
    ])]);
    assert_eq!(factors.info, [0], "{case}");
    let l = Matrix::from_rows(&[[one, o, o], [i, one, o], [one, one, one]]);
    case.assert_close(&factors.matrices[0], &oriented(case, l));
}

fn a_matrix_of_ones_fails_at_its_second_pivot(case: &Case) {
    assert_eq!(
        case.factor(&[Matrix::filled(2, 2, 1.0)]).info,
        [case.elimination_order()[1] as i32 + 1],
        "{case}"
    );
}

fn the_exchange_matrix_is_one_block(case: &Case) {
    let a = Matrix::from_rows(&[[0., 1.], [1., 0.]]);
    let factors = case.exercise(std::slice::from_ref(&a), &[1]);
    assert_eq!(factors.pivots[0], if case.uplo == Uplo::Lower { [-2, -2] } else { [-1, -1] }, "{case}");
    assert_eq!(factors.matrices[0], a.triangle(case.uplo), "{case}");
}

fn the_zero_matrix_fails_at_its_first_pivot(case: &Case) {
    let factors = case.factor(&[Matrix::filled(2, 2, 0.0)]);
    assert_eq!(factors.info, [case.elimination_order()[0] as i32 + 1], "{case}");
    assert_eq!(
        (&factors.pivots[0][..], &factors.matrices[0]),
        (&[1, 2][..], &Matrix::filled(2, 2, 0.0)),
        "{case}"
    );
}

/// The upper factorization eliminates from the last column, so it is not the transpose of the lower.
fn a_block_pivot_with_an_exchange(case: &Case) {
    let factors = case.exercise(&[Matrix::from_rows(&[[1., 2., 3.], [2., 1., 4.], [3., 4., 1.]])], &[1]);
    let (pivots, stored) = match case.uplo {
        Uplo::Lower => ([-3, -3, 3], [[1., 0., 0.], [3., 1., 0.], [1.25, 0.25, -2.5]]),
        Uplo::Upper => ([1, -2, -2], [[-4. / 3., 2. / 3., 1. / 3.], [0., 1., 4.], [0., 0., 1.]]),
    };
    assert_eq!(factors.pivots[0], pivots, "{case}");
    case.assert_close(&factors.matrices[0], &Matrix::from_rows(&stored));

    let summary = case.logdet(&factors)[0];
    let determinant = summary.sign * summary.log_abs.exp();
    assert!((determinant / 20. - 1.).norm() < 30. * unit_roundoff(case.precision), "{case}: {summary:?}");
    if case.has_inertia() {
        assert_eq!(
            case.inertia(&factors, &[0.0]),
            [(Inertia { positive: 1, negative: 2, zero: 0 }, 0)],
            "{case}"
        );
    }
}

fn real_hermitian_routines_are_the_symmetric_ones(case: &Case) {
    let hermitian = Case { structure: Structure::Indefinite(Symmetry::Hermitian), ..case.clone() };
    let a = case.matrices(3, 1);
    let (ours, theirs) = (hermitian.exercise(&a, &[1]), case.factor(&a));
    assert!(ours.matrices.iter().zip(&theirs.matrices).all(|(x, y)| same_bits(x, y)), "{case}");
}
