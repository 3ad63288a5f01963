//! LAPACK's scaled residuals stay under 30.

use serried::{Diag, Precision};
use serried_testkit::{C64, Class, Matrix};

use crate::harness::{Arrangement, Case, Family, Plan, Sizes, Suite, same_bits};

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.each(Family::All, Sizes::Boundaries, residuals_are_small_at_each_order);
    suite.each(Family::All, Sizes::Kinds, residuals_are_small_in_lapacks_classes);
    suite.each(Family::All, Sizes::Kinds, a_zero_row_and_column_is_reported);
    suite.each(Family::Definite, Sizes::Kinds, scaled_triangles_are_inverted);
    suite.each(Family::All, Sizes::Kinds, any_number_of_right_hand_sides_is_solved);
    suite.each(Family::All, Sizes::Exactly(16), sixteen_row_major_right_hand_sides_are_solved);
    let double_complex = Family::Where(|precision, _| precision == Precision::C64);
    suite.on_hardware().each(
        double_complex,
        Sizes::Listed(&[(Plan::Tuned, 204)]),
        many_large_members_do_not_share_scratch,
    );
}

fn residuals_are_small_at_each_order(case: &Case) {
    case.exercise_family(case.count(), &[1, 3]);
}

/// The classes share one batch, so that the lanes of a warp or a vector take different branches.
fn residuals_are_small_in_lapacks_classes(case: &Case) {
    let regular: Vec<_> = Class::ALL.into_iter().filter(|class| class.zero_row(case.n).is_none()).collect();
    let count = case.count().clamp(regular.len(), 4 * regular.len());
    let a = case.draw(count, 3, |generator, member| {
        generator.of_class(regular[member % regular.len()], case.structure, case.n)
    });
    let factors = case.exercise(&a, &[]);

    // As in LAPACK, the solution is of ordinary size whatever the matrix's scale.
    for nrhs in [1, 2] {
        let x = case.right_hand_sides(count, nrhs);
        let b: Vec<_> = a.iter().zip(&x).map(|(a, x)| (a * x).rounded(case.precision)).collect();
        case.assert_solved(&a, &case.solve(&factors, &b), &b);
    }
}

fn a_zero_row_and_column_is_reported(case: &Case) {
    let singular = [Class::ZeroFirst, Class::ZeroMiddle, Class::ZeroLast];
    let a = case.draw(case.count().min(12), 4, |generator, member| {
        generator.of_class(singular[member % 3], case.structure, case.n)
    });
    let factors = case.factor(&a);
    if case.is_definite() {
        let expected: Vec<_> =
            (0..a.len()).map(|member| singular[member % 3].zero_row(case.n).unwrap() as i32 + 1).collect();
        return assert_eq!(factors.info, expected, "{case}");
    }

    // Exchanges may move the zero row, and the factorization is finished all the same.
    let inverses = case.invert(&factors);
    for (member, (stored, pivots)) in factors.matrices.iter().zip(&factors.pivots).enumerate() {
        let zero =
            case.elimination_order().into_iter().find(|&k| pivots[k] > 0 && stored[(k, k)] == C64::ZERO);
        assert_eq!(Some(factors.info[member]), zero.map(|k| k as i32 + 1), "{case}: member {member}");
        case.assert_small(case.factor_residual(&a[member], &factors, member), "factorization", member);
        assert!(
            same_bits(&inverses.matrices[member], stored),
            "{case}: singular member {member} was inverted"
        );
    }
    assert_eq!(inverses.info, factors.info, "{case}");
}

fn scaled_triangles_are_inverted(case: &Case) {
    let exponent = if case.precision.real() == Precision::F32 { 100 } else { 970 };
    let a: Vec<Matrix> = case.draw(4, 5, |generator, member| {
        let scale = 2f64.powi(if member % 2 == 0 { exponent } else { -exponent });
        generator.triangular(case.n, case.uplo).map(|value| value * scale).rounded(case.precision)
    });
    case.exercise_trtri(Diag::NonUnit, &a);
}

fn any_number_of_right_hand_sides_is_solved(case: &Case) {
    let a = case.matrices(case.count().min(5), 6);
    let factors = case.factor(&a);
    for nrhs in [2, 4, 5, 16, 17, 32, 33, 70] {
        // The emulator's time goes with the number of columns.
        let count = if nrhs > 5 { 2 } else { a.len() };
        let (b, pivots) = (case.right_hand_sides(count, nrhs), case.pivots(&factors.pivots[..count]));
        let x = case.solve_arrays(&case.triangles(&factors.matrices[..count]), &pivots, &b);
        case.assert_solved(&a[..count], &x, &b);
    }
}

fn sixteen_row_major_right_hand_sides_are_solved(case: &Case) {
    let count = if case.plan == Plan::Tuned { 16 } else { 2 };
    let (a, b) = (case.matrices(count, 7), case.right_hand_sides(count, 16));
    let factors = case.factor(&a);
    let (stored, pivots) = (case.triangles(&factors.matrices), case.pivots(&factors.pivots));
    case.assert_solved(&a, &case.arranged(Arrangement::ROW_MAJOR).solve_arrays(&stored, &pivots, &b), &b);
}

/// Only a few members are distinct, so that few residuals of this order are needed.
fn many_large_members_do_not_share_scratch(case: &Case) {
    let distinct = case.matrices(3, 8);
    let factors = case.factor(&distinct.iter().cycle().take(81).cloned().collect::<Vec<_>>());
    assert_eq!(factors.info, [0; 81], "{case}");
    for (member, a) in distinct.iter().enumerate() {
        case.assert_small(case.factor_residual(a, &factors, member), "factorization", member);
    }
    for member in 3..81 {
        assert!(
            same_bits(&factors.matrices[member], &factors.matrices[member % 3]),
            "{case}: member {member}"
        );
        assert_eq!(factors.pivots[member], factors.pivots[member % 3], "{case}: member {member}");
    }
}
