//! From a problem to a kernel, a launch shape and a scratch size. Nothing here needs a GPU.

use serried_core::lapack::{Factor, Invert, Solve, Summarize};
use serried_core::{Error, Precision, Result, Routine, Symmetry};

use super::tuning::{self, BLOCKS_TO_FILL, SCRATCH_BUDGET, SIZE_CLASSES};
use super::{Args, Tuning};
use crate::runtime::{Source, source};
use crate::{Kernel, Launch};

const WARP: usize = 32;
/// `product.cuh` deals its tiles to exactly this many threads.
const BLOCKED_THREADS: usize = 256;
const SUMMARY_THREADS: usize = 128;
const MOST_BLOCKS: [usize; 2] = [i32::MAX as usize, 65_535];

/// All that a plan depends on.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    /// The family.
    pub routine: Routine,
    /// The element type.
    pub precision: Precision,
    /// The order of the matrices.
    pub n: usize,
    /// The right-hand sides of each member. Only a solve looks at it.
    pub nrhs: usize,
    /// The number of members.
    pub count: usize,
}

#[derive(Debug)]
pub(super) struct Plan {
    pub(super) variant: &'static str,
    pub(super) kernel: Kernel,
    /// Members are dealt along the first axis, and right-hand sides along the second.
    blocks: [usize; 2],
    threads: usize,
    /// The bytes of scratch for each block.
    pub(super) scratch_step: usize,
    /// The bytes for the call. They never fall as the order grows, so a ragged batch's largest order covers it.
    pub(super) scratch_bytes: usize,
}

/// What planning knows of a routine.
struct Family {
    /// The size-specialised kernel, if it has one.
    small: Option<Source>,
    general: Source,
    args_bytes: usize,
}

impl Family {
    fn of(routine: Routine) -> Self {
        fn family<J>(small: Option<Source>, general: Source) -> Family {
            Family { small, general, args_bytes: size_of::<Args<J>>() }
        }
        match routine {
            Routine::Potrf => {
                family::<Factor>(Some(source!("small/potrf_small.cu")), source!("blocked/potrf_blocked.cu"))
            }
            Routine::Potrs => {
                family::<Solve>(Some(source!("small/potrs_small.cu")), source!("blocked/potrs_blocked.cu"))
            }
            Routine::Potri => {
                family::<Invert>(Some(source!("small/potri_small.cu")), source!("blocked/potri_blocked.cu"))
            }
            Routine::Trtri => {
                family::<Invert>(Some(source!("small/trtri_small.cu")), source!("blocked/trtri_blocked.cu"))
            }
            Routine::Sytrf => {
                family::<Factor>(Some(source!("small/sytrf_small.cu")), source!("blocked/sytrf_blocked.cu"))
            }
            Routine::Sytrs => {
                family::<Solve>(Some(source!("small/sytrs_small.cu")), source!("blocked/sytrs_blocked.cu"))
            }
            Routine::Sytri => {
                family::<Invert>(Some(source!("small/sytri_small.cu")), source!("blocked/sytri_blocked.cu"))
            }
            Routine::PoLogdet => family::<Summarize>(None, source!("po_summary.cu")),
            Routine::SySlogdet => family::<Summarize>(None, source!("sy_summary.cu")),
            _ => unreachable!("a test plans every routine"),
        }
    }
}

impl Plan {
    pub(super) fn new(problem: &Problem, symmetry: Symmetry, tuning: &Tuning, processors: usize) -> Self {
        let &Problem { routine, precision, n, nrhs, count } = problem;
        let Family { small, general, args_bytes } = Family::of(routine);
        let hermitian = precision.is_complex() && symmetry == Symmetry::Hermitian;
        let kernel = |source, order: usize, lanes: usize, threads: usize| Kernel {
            hermitian,
            order: order as u32,
            lanes: lanes as u32,
            args_bytes,
            ..Kernel::new::<()>(source, precision, threads)
        };
        let enough_blocks = BLOCKS_TO_FILL * processors;
        let solves = matches!(routine, Routine::Potrs | Routine::Sytrs);
        // Right-hand sides get blocks of their own only where the members alone leave the GPU idle.
        let grid = |across: usize| {
            let most = if solves { nrhs.clamp(1, MOST_BLOCKS[1]) } else { 1 };
            [across, enough_blocks.div_ceil(across.max(1)).min(most)]
        };

        match small {
            None => {
                let (kernel, threads) = (kernel(general, 0, 0, SUMMARY_THREADS), SUMMARY_THREADS);
                Self {
                    variant: "summary",
                    kernel,
                    blocks: grid(count.div_ceil(threads)),
                    threads,
                    scratch_step: 0,
                    scratch_bytes: 0,
                }
            }
            Some(source) if (1..=tuning.small_max).contains(&n) => {
                let (source, lanes) =
                    if routine == Routine::Sytrf && tuning::factors_in_registers(precision, n) {
                        (source!("small/sytrf_warp.cu"), WARP)
                    } else {
                        (source, tuning::lanes(routine, precision, n))
                    };
                let warp_bytes = WARP / lanes * n * (n + 1) / 2 * precision.bytes();
                let threads =
                    WARP * (tuning::SMALL_BLOCK_BYTES / warp_bytes).clamp(1, tuning::SMALL_BLOCK_WARPS);
                let blocks = grid(count.div_ceil(threads / lanes));
                Self {
                    variant: "small",
                    kernel: kernel(source, n, lanes, threads),
                    blocks,
                    threads,
                    scratch_step: 0,
                    scratch_bytes: 0,
                }
            }
            Some(_) => {
                let scratch_columns = match routine {
                    Routine::Sytrf => 2 * (tuning.panel + 1),
                    Routine::Potri | Routine::Trtri => tuning.panel,
                    Routine::Sytri => 1,
                    _ => 0,
                };
                let scratch_step = n.saturating_mul(scratch_columns * precision.bytes());
                let threads = match routine {
                    Routine::Potrs | Routine::Sytrs | Routine::Sytri => {
                        n.clamp(1, BLOCKED_THREADS).next_multiple_of(WARP)
                    }
                    _ => BLOCKED_THREADS,
                };
                // Each block takes member after member, so scratch does not grow with the batch.
                let resident = enough_blocks * (BLOCKED_THREADS / threads);
                let scratch_bytes =
                    scratch_step.saturating_mul(count.min(resident)).min(SCRATCH_BUDGET.max(scratch_step));
                let across = scratch_bytes.checked_div(scratch_step).unwrap_or(count.min(resident));
                let kernel = kernel(general, 0, 0, BLOCKED_THREADS);
                Self {
                    variant: "blocked",
                    kernel,
                    blocks: grid(across),
                    threads,
                    scratch_step,
                    scratch_bytes,
                }
            }
        }
    }

    /// The shape to launch with, unless there is nothing to do.
    pub(super) fn launch(&self) -> Result<Option<Launch>> {
        if self.blocks[0] > MOST_BLOCKS[0] {
            let entry = self.kernel.entry();
            return Err(Error::Shape(format!("{entry}: the batch needs more than 2^31 blocks; split it")));
        }
        let shape = Launch { blocks: self.blocks.map(|blocks| blocks as u32), threads: self.threads as u32 };
        Ok((self.blocks[0] > 0).then_some(shape))
    }
}

const ROUTINES: [Routine; 9] = [
    Routine::Potrf,
    Routine::Potrs,
    Routine::Potri,
    Routine::Trtri,
    Routine::PoLogdet,
    Routine::Sytrf,
    Routine::Sytrs,
    Routine::Sytri,
    Routine::SySlogdet,
];

/// Each kernel, in each type and symmetry, at the orders where its plan is most stretched: the smallest, the
/// largest of each size class, and the first that is blocked.
pub(crate) fn boundary_kernels() -> Vec<Kernel> {
    let mut kernels = Vec::new();
    for routine in ROUTINES {
        let pivots = matches!(routine, Routine::Sytrf | Routine::Sytrs | Routine::Sytri | Routine::SySlogdet);
        let symmetries = [Some(Symmetry::Hermitian), pivots.then_some(Symmetry::Symmetric)];
        for (precision, symmetry) in
            Precision::ALL.into_iter().flat_map(|p| symmetries.into_iter().flatten().map(move |s| (p, s)))
        {
            for n in [1].into_iter().chain(SIZE_CLASSES).chain([tuning::LARGEST_SMALL + 1]) {
                let problem = Problem { routine, precision, n, nrhs: 1, count: 1 };
                kernels.push(Plan::new(&problem, symmetry, &Tuning::default(), 1).kernel);
            }
        }
    }
    kernels
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan(routine: Routine, precision: Precision, n: usize, nrhs: usize, count: usize) -> Plan {
        Plan::new(
            &Problem { routine, precision, n, nrhs, count },
            Symmetry::Symmetric,
            &Tuning::default(),
            132,
        )
    }

    #[test]
    fn small_orders_need_no_scratch_and_have_a_team_for_every_member() {
        for routine in ROUTINES.into_iter().filter(|&routine| Family::of(routine).small.is_some()) {
            for (precision, n) in Precision::ALL.into_iter().flat_map(|p| (1..=32).map(move |n| (p, n))) {
                let plan = plan(routine, precision, n, 1, 524_281);
                let teams = plan.threads / plan.kernel.lanes as usize;
                assert_eq!((plan.variant, plan.kernel.order as usize, plan.scratch_bytes), ("small", n, 0));
                assert!((524_281..524_281 + teams).contains(&(plan.blocks[0] * teams)), "{plan:?}");
            }
        }
    }

    #[test]
    fn all_larger_orders_share_one_kernel() {
        for routine in ROUTINES {
            let kernel = |n| plan(routine, Precision::F64, n, 1, 10).kernel;
            assert_eq!([kernel(0), kernel(5000)], [kernel(33); 2]);
        }
    }

    #[test]
    fn scratch_is_bounded_however_long_the_batch() {
        for n in [33, 512, 16_384] {
            let bytes = plan(Routine::Sytrf, Precision::C64, n, 0, usize::MAX).scratch_bytes;
            assert!((1..=SCRATCH_BUDGET).contains(&bytes), "{n}: {bytes}");
        }
    }

    #[test]
    fn scratch_for_one_order_covers_the_smaller_ones() {
        let bytes = (1..2000).map(|n| plan(Routine::Potri, Precision::C64, n, 0, 1025).scratch_bytes);
        assert!(bytes.is_sorted());
    }

    #[test]
    fn right_hand_sides_spread_out_only_over_an_idle_gpu() {
        assert_eq!(plan(Routine::Sytrs, Precision::F64, 8, 524_281, 1).blocks, [1, 132 * BLOCKS_TO_FILL]);
        assert_eq!(plan(Routine::Sytrs, Precision::F64, 8, 16, 1 << 20).blocks[1], 1);
        assert_eq!(plan(Routine::Sytrs, Precision::F64, 8, 0, 1).blocks, [1, 1]);
    }

    #[test]
    fn an_empty_batch_launches_nothing_and_an_impossible_one_is_an_error() {
        assert_eq!(plan(Routine::Potrf, Precision::F32, 4, 0, 0).launch(), Ok(None));
        assert!(plan(Routine::Potrf, Precision::F32, 4, 0, usize::MAX).launch().is_err());
    }
}
