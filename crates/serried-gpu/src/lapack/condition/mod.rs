//! Norms and condition estimates, each of which is one launch.
//!
//! Up to order 32 an estimate has the frame and the substitution of the small solves. Above, the factors are read
//! where they lie, so that one kernel serves every order.

use serried_core::condition::{Estimate, Job, Norm};
use serried_core::{Call, Members, Precision, Result, Routine, Symmetry};

use super::{Args, Plan, Planner, Problem, Shaped, Tuning};
use crate::device::WARP;
use crate::runtime::{Source, source};
use crate::{Kernel, Properties, Scratch, Stream};

pub(crate) const HEADERS: &[Source] =
    &[source!("condition_args.cuh"), source!("estimator.cuh"), source!("in_place_solve.cuh")];

/// As in `in_place_solve.cuh`.
const STRIP: usize = 16;
/// The most threads that share a member.
const MOST_THREADS: usize = 512;
/// The threads of a block that sums several members, or one that is not large.
const NORM_THREADS: usize = 128;
/// The threads that share a column of a norm, unless there are too few columns for the others.
const NORM_SHARERS: usize = 4;

/// `largest_sum.cu` has its twin.
#[repr(C)]
struct NormArgs {
    members: Members,
    n: i32,
    sharers: i32,
    symmetric: bool,
    job: Norm,
}

impl Problem {
    /// A norm has its columns as `n`, and its rows as `nrhs`.
    pub(super) fn is_condition(&self) -> bool {
        matches!(self.routine, Routine::Lange | Routine::Pocon | Routine::Sycon | Routine::Gecon)
    }
}

/// The symmetry that a job is planned for, and its `nrhs`.
pub(super) fn symmetry_and_sides(job: &Job) -> (Symmetry, usize) {
    match *job {
        Job::Norm(symmetry, job) => (symmetry.unwrap_or(Symmetry::Symmetric), job.rows),
        Job::Cholesky(_) => (Symmetry::Hermitian, 1),
        Job::Ldl(symmetry, _) => (symmetry, 1),
        Job::Lu(_) => (Symmetry::Symmetric, 1),
    }
}

impl Planner<'_> {
    pub(super) fn condition(&self) -> Shaped {
        match self.problem.routine {
            Routine::Lange => self.norm(),
            _ => self.small_estimate().unwrap_or_else(|| self.estimate_in_place()),
        }
    }

    /// Only the vectors of an estimate can need any, from an order of some thousands.
    pub(super) fn condition_scratch_bytes(&self) -> usize {
        match self.problem.routine != Routine::Lange && self.has_vectors_in_scratch() {
            true => self.vector_bytes().saturating_mul(self.problem.count),
            false => 0,
        }
    }

    fn norm(&self) -> Shaped {
        let Problem { n, nrhs: rows, count, .. } = self.problem;
        let (lanes, threads) = match rows.saturating_mul(n) {
            _ if self.tuning.is_forced() => (0, NORM_THREADS),
            ..=64 => (NORM_SHARERS, NORM_THREADS),
            65..=4096 => (WARP, NORM_THREADS),
            4097..=65_536 => (0, NORM_THREADS),
            _ => (0, MOST_THREADS),
        };
        let most = if lanes == 0 { MOST_THREADS } else { threads };
        let kernel = Kernel::new::<NormArgs>(source!("largest_sum.cu"), self.problem.precision, most);
        let kernel = Kernel { hermitian: self.hermitian, lanes: lanes as u32, ..kernel };
        let (variant, teams) = threads.checked_div(lanes).map_or(("in_place", 1), |teams| ("small", teams));
        Shaped::new(variant, kernel, [count.div_ceil(teams), 1], threads)
    }

    /// The launch of a solve for one right-hand side, if that is a small one, with our kernel in its place.
    fn small_estimate(&self) -> Option<Shaped> {
        let (routine, source) = match self.problem.routine {
            Routine::Pocon => (Routine::Potrs, source!("sycon_small.cu")),
            Routine::Sycon => (Routine::Sytrs, source!("sycon_small.cu")),
            _ => (Routine::Getrs, source!("gecon_small.cu")),
        };
        let solve = Self { problem: Problem { routine, nrhs: 1, ..self.problem }, ..*self };
        let Plan::Whole(shaped @ Shaped { variant: "small", .. }) = solve.plan() else { return None };
        let kernel = Kernel { source, args_bytes: size_of::<Args<Estimate>>(), ..shaped.kernel };
        Some(Shaped { kernel: kernel.with("PIVOTED", (routine == Routine::Sytrs).into()), ..shaped })
    }

    fn estimate_in_place(&self) -> Shaped {
        let Problem { routine, n, count, .. } = self.problem;
        let in_scratch = self.has_vectors_in_scratch();
        let kernel = self
            .kernel::<Estimate>(source!("estimate_in_place.cu"), MOST_THREADS)
            .with("PIVOTED", (routine == Routine::Sycon).into())
            .with("IS_LU", (routine == Routine::Gecon).into())
            .with("IN_SCRATCH", in_scratch.into())
            .with("HEADER_BYTES", self.header_bytes());
        let kernel = Kernel { shared_bytes: self.chip.shared_memory as u32, ..kernel };
        // The other warps wait while one solves with a corner, so a long batch is best with few.
        let rows_each = if self.fellows > 2 * self.chip.processors { 4 } else { 1 };
        let threads = (n / rows_each).next_power_of_two().clamp(2 * WARP, MOST_THREADS);
        let shared_bytes = self.header_bytes() + if in_scratch { 0 } else { self.vector_bytes() };
        Shaped { shared_bytes, ..Shaped::new("in_place", kernel, [count, 1], threads) }
    }

    /// The size of a `Header`.
    fn header_bytes(&self) -> usize {
        const WARPS: usize = MOST_THREADS / WARP;
        (STRIP + 1 + WARPS) * STRIP * self.problem.precision.bytes() + WARPS * 16
    }

    /// For a member's vector, and for the two forms of Bunch-Kaufman's exchanges.
    fn vector_bytes(&self) -> usize {
        let exchanges = if self.problem.routine == Routine::Sycon { 3 * size_of::<i32>() } else { 0 };
        self.problem.n.div_ceil(STRIP).saturating_mul(STRIP * (self.problem.precision.bytes() + exchanges))
    }

    fn has_vectors_in_scratch(&self) -> bool {
        self.tuning.streamed_max == 0 || self.vector_bytes() > self.chip.shared_memory - self.header_bytes()
    }
}

/// Each kernel in each type, at the orders where its plan is most stretched.
pub(super) fn boundary_kernels(chip: &Properties) -> Vec<Kernel> {
    use Routine::{Gecon, Lange, Pocon, Sycon};
    let mut kernels = Vec::new();
    for (precision, orders) in [
        (Precision::F32, [1, 33]),
        (Precision::F64, [32, 100_000]),
        (Precision::C32, [12, 100]),
        (Precision::C64, [32, 33]),
    ] {
        for (routine, n) in [Lange, Pocon, Sycon, Gecon].into_iter().flat_map(|it| orders.map(|n| (it, n))) {
            let symmetry = if routine == Gecon { Symmetry::Symmetric } else { Symmetry::Hermitian };
            let problem = Problem { routine, precision, n, nrhs: n, count: 9 };
            kernels.push(Planner::new(problem, symmetry, Tuning::default(), chip).condition().kernel);
        }
    }
    kernels
}

impl Stream {
    /// # Safety
    /// As for [`Stream::run`]; `planner` and `job` are the call's.
    pub(super) unsafe fn queue_condition(
        &self,
        planner: &Planner<'_>,
        call: &Call,
        job: Job,
        scratch: Option<Scratch>,
    ) -> Result<()> {
        let (Call { members, n, .. }, shaped) = (*call, planner.condition());
        let launch = shaped.launch()?;
        match job {
            Job::Norm(symmetry, job) => {
                let n = if job.rows == 0 { 0 } else { n };
                let team =
                    if shaped.kernel.lanes == 0 { shaped.threads } else { shaped.kernel.lanes as usize };
                let least = if team > NORM_SHARERS { NORM_SHARERS } else { 1 };
                let sharers = (team / n.next_power_of_two()).clamp(least, WARP) as i32;
                let args = NormArgs { members, n: n as i32, sharers, symmetric: symmetry.is_some(), job };
                // SAFETY: the caller vouches for the operands.
                unsafe { self.launch(&shaped.kernel, launch, &args) }
            }
            Job::Cholesky(job) | Job::Ldl(_, job) | Job::Lu(job) => {
                self.with_scratch(planner.condition_scratch_bytes(), scratch, |scratch| {
                    let args =
                        Args { scratch, scratch_step: planner.vector_bytes(), ..Args::new(members, n, job) };
                    // SAFETY: likewise, and the scratch has a step for each slot.
                    unsafe { self.launch(&shaped.kernel, launch, &args) }
                })
            }
        }
    }
}
