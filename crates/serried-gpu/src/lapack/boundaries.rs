//! The kernels that stretch the plans of the factorizations the most, for the compiler's test.

use serried_core::{Precision, Routine, Symmetry};

use super::tuning::SIZE_CLASSES;
use super::{Plan, Planner, Problem, Tuning};
use crate::{Kernel, Properties};

/// The symmetric and triangular routines that are not fused.
pub(super) const ROUTINES: [Routine; 10] = [
    Routine::Potrf,
    Routine::Potrs,
    Routine::Potri,
    Routine::Trtri,
    Routine::PoLogdet,
    Routine::Sytrf,
    Routine::Sytrs,
    Routine::Sytri,
    Routine::SySlogdet,
    Routine::Pstrf,
];

/// Each kernel, in each type and symmetry, at the orders where its plan is most stretched: the smallest, the
/// largest of each size class, and one or two for each way beyond those.
pub(crate) fn boundary_kernels(chip: &Properties) -> Vec<Kernel> {
    let mut kernels = Vec::new();
    for routine in ROUTINES {
        let pivots = matches!(routine, Routine::Sytrf | Routine::Sytrs | Routine::Sytri | Routine::SySlogdet);
        let symmetries = [Some(Symmetry::Hermitian), pivots.then_some(Symmetry::Symmetric)];
        for (precision, symmetry) in
            Precision::ALL.into_iter().flat_map(|p| symmetries.into_iter().flatten().map(move |s| (p, s)))
        {
            for n in [1].into_iter().chain(SIZE_CLASSES).chain([128, 300, 4000]) {
                let problem = Problem { routine, precision, n, nrhs: 1, count: 1000 };
                let planner = Planner::new(problem, symmetry, Tuning::default(), chip);
                kernels.extend((routine == Routine::Potrf).then(|| planner.next_shift().kernel));
                match planner.plan() {
                    Plan::Whole(shaped) => kernels.push(shaped.kernel),
                    Plan::Split => kernels.extend(planner.split_kernels()),
                    Plan::Parts => {}
                }
            }
        }
    }
    kernels.extend(super::fused::boundary_kernels(chip));
    kernels.extend(super::lu::boundary_kernels(chip));
    kernels.extend(super::spectral::boundary_kernels(chip));
    kernels.extend(super::qr::boundary_kernels(chip));
    kernels.extend(super::condition::boundary_kernels(chip));
    kernels
}
