//! Matrices that are only semidefinite: Cholesky with diagonal pivoting, and the choice of a shift.
//!
//! Each job is one launch, with no scratch.

use serried_core::semidefinite::{NextShift, PivotedFactor};
use serried_core::{Call, Error, Job, Members, Precision, Result, Routine};

use super::Tuning;
use super::tuning::{self, LARGEST_SMALL, SIZE_CLASSES};
use crate::runtime::source;
use crate::{Kernel, Launch, Stream};

const WARP: usize = 32;
const SHIFT_THREADS: usize = 128;
const IN_PLACE_THREADS: usize = 512;

/// The one argument of the kernels here, each of which has its twin.
#[repr(C)]
struct Args<J> {
    members: Members,
    n: i32,
    job: J,
}

#[derive(Debug)]
struct Plan {
    variant: &'static str,
    kernel: Kernel,
    members_per_block: usize,
}

impl Plan {
    fn pivoted(precision: Precision, n: usize, tuning: &Tuning) -> Self {
        let kernel = |source, threads| Kernel {
            hermitian: precision.is_complex(),
            ..Kernel::new::<Args<PivotedFactor>>(source, precision, threads)
        };
        if (1..=tuning.small_max).contains(&n) {
            // It has Bunch-Kaufman's search and exchanges, on the same tile.
            let lanes = tuning::lanes(Routine::Sytrf, precision, n);
            let warp_bytes = WARP / lanes * n * (n + 1) / 2 * precision.bytes();
            let threads = WARP * (tuning::SMALL_BLOCK_BYTES / warp_bytes).clamp(1, tuning::SMALL_BLOCK_WARPS);
            let kernel =
                Kernel { order: n as u32, lanes: lanes as u32, ..kernel(source!("pstrf_small.cu"), threads) };
            return Self { variant: "small", kernel, members_per_block: threads / lanes };
        }
        Self {
            variant: "blocked",
            kernel: kernel(source!("pstrf_in_place.cu"), IN_PLACE_THREADS),
            members_per_block: 1,
        }
    }

    fn next_shift(precision: Precision) -> Self {
        let kernel = Kernel::new::<Args<NextShift>>(source!("next_shift.cu"), precision, SHIFT_THREADS);
        Self { variant: "summary", kernel, members_per_block: SHIFT_THREADS }
    }
}

/// Each kernel in each type, at the orders where its plan is most stretched.
pub(crate) fn boundary_kernels() -> impl Iterator<Item = Kernel> {
    Precision::ALL.into_iter().flat_map(|precision| {
        let orders = [1].into_iter().chain(SIZE_CLASSES).chain([LARGEST_SMALL + 1]);
        let plans = orders.map(move |n| Plan::pivoted(precision, n, &Tuning::default()));
        plans.chain([Plan::next_shift(precision)]).map(|plan| plan.kernel)
    })
}

impl Stream {
    fn semidefinite_plan(&self, call: &Call) -> Option<Plan> {
        match call.job {
            Job::Pstrf(_) => Some(Plan::pivoted(call.precision, call.n, &self.tuning)),
            Job::NextShift(_) => Some(Plan::next_shift(call.precision)),
            _ => None,
        }
    }

    /// The name of a call's plan, if its job is one of those here.
    pub(super) fn semidefinite_variant(&self, call: &Call) -> Option<&'static str> {
        self.semidefinite_plan(call).map(|plan| plan.variant)
    }

    /// # Safety
    /// As for [`Stream::run`]; `job` is the call's, and is one of those here.
    pub(super) unsafe fn run_semidefinite<J>(&self, call: &Call, job: J) -> Result<()> {
        let Some(plan) = self.semidefinite_plan(call).filter(|_| call.members.count > 0) else {
            return Ok(());
        };
        let Ok(blocks) = i32::try_from(call.members.count.div_ceil(plan.members_per_block)) else {
            let entry = plan.kernel.entry();
            return Err(Error::Shape(format!("{entry}: the batch needs more than 2^31 blocks; split it")));
        };
        let shape = Launch::new([blocks as u32, 1], plan.kernel.threads);
        // SAFETY: the caller vouches for the operands, which are the ones that this kernel takes.
        unsafe { self.launch(&plan.kernel, shape, &Args { members: call.members, n: call.n as i32, job }) }
    }
}
