//! Each way that the GPU has for orders above the small kernels', forced on matrices that the emulator can afford.

use serried::test_hooks::{GpuTuning, gpu_context, last_variant};
use serried::{Diag, Precision};
use serried_emulator::Emulator;
use serried_testkit::Symmetry;

use crate::harness::{Arrangement, Case, Family, Plan, Sizes, Suite, Target};

pub(crate) fn register(suite: &mut Suite<'_>) {
    use Plan::{Blocked, Tuned};
    if !suite.target.is_gpu() {
        return;
    }
    let two = Family::Where(|precision, structure| {
        precision == Precision::F64
            || (precision, structure.symmetry()) == (Precision::C32, Symmetry::Hermitian)
    });
    let double = Family::Where(|precision, _| precision == Precision::F64);
    suite.each(Family::All, Sizes::Listed(&[(Blocked, 37)]), resident_and_streamed_kernels_are_right);
    suite.each(two, Sizes::Listed(&[(Blocked, 70)]), split_plans_are_right_with_wide_panels);
    if suite.target == Target::Emulator {
        suite.each(double, Sizes::Listed(&[(Tuned, 41)]), a_chip_without_tensor_cores_is_right);
    }
    let sizes =
        &[(Tuned, 86), (Tuned, 87), (Tuned, 128), (Tuned, 160), (Tuned, 161), (Tuned, 168), (Tuned, 290)];
    let mut hardware = suite.on_hardware();
    hardware.each(Family::All, Sizes::Listed(sizes), the_tuned_plans_are_right_where_they_change);
    hardware.each(double, Sizes::Listed(&[(Tuned, 530)]), the_tuned_plans_are_right_where_they_change);
}

fn tuned(case: &Case, resident_max: usize, streamed_max: usize, panel: usize) -> Case {
    let tuning = GpuTuning { small_max: 0, resident_max, streamed_max, panel };
    Case { ctx: case.target.gpu_context(tuning), ..case.clone() }
}

/// Checks every routine of the family, and returns the plans of its factorization, its solve and its inverse.
fn exercise(case: &Case, count: usize, nrhs: &[usize]) -> [&'static str; 3] {
    let a = case.matrices(count, 1);
    let factors = case.factor(&a);
    let factored = last_variant();
    case.assert_factored(&a, &factors);
    for &nrhs in nrhs {
        let b = case.right_hand_sides(count, nrhs);
        case.assert_solved(&a, &case.solve(&factors, &b), &b);
    }
    let solved = last_variant();
    case.assert_inverted(&a, &case.invert(&factors));
    let inverted = last_variant();
    if case.is_definite() {
        case.exercise_trtri(Diag::NonUnit, &factors.matrices);
    }
    [factored, solved, inverted]
}

fn resident_and_streamed_kernels_are_right(case: &Case) {
    assert_eq!(exercise(&tuned(case, case.n, 0, 4), 2, &[1, 8]), ["resident"; 3]);

    let a = case.matrices(2, 2);
    let factors = tuned(case, case.n, 0, 4).factor(&a);
    for (arrangement, nrhs) in [(Arrangement::PACKED, 1), (Arrangement::ROW_MAJOR, 8)] {
        let (case, b) = (tuned(case, 0, case.n, 4).arranged(arrangement), case.right_hand_sides(2, nrhs));
        case.assert_solved(&a, &case.solve(&factors, &b), &b);
        assert_eq!(last_variant(), "streamed");
    }
}

/// A pivoted panel then has all its columns, and several blocks.
fn split_plans_are_right_with_wide_panels(case: &Case) {
    assert_eq!(exercise(&tuned(case, 0, 0, 32), 2, &[1, 5]), ["split"; 3]);
}

fn a_chip_without_tensor_cores_is_right(case: &Case) {
    let ctx = gpu_context(Emulator::with_capability(75).gpu(), GpuTuning::default()).unwrap();
    assert_eq!(exercise(&Case { ctx, ..case.clone() }, 1, &[1]), ["resident"; 3]);
}

fn the_tuned_plans_are_right_where_they_change(case: &Case) {
    let [factored, ..] = exercise(case, if case.n > 200 { 1 } else { 2 }, &[1, 33]);
    assert!(case.n > 160 || factored == "resident", "{case}: {factored}");
    assert!(case.n < 290 || factored == "split", "{case}: {factored}");
}
