//! The dense factorizations: their kernels, and the launch of a plan.
//!
//! `plan.rs` chooses among three ways by order. `small/` has kernels for each order up to 32, `resident/` keeps a
//! larger triangle in shared memory, and `split/` cuts one that does not fit there into panels and BLAS. `lu/` has all
//! three for LU. `qr/`, `spectral/`, `condition/` and `tridiagonal/` have ways of their own.

mod args;
mod boundaries;
mod condition;
mod fused;
mod lu;
mod plan;
mod qr;
mod resident;
mod semidefinite;
mod small;
mod spectral;
mod split;
mod tridiagonal;
mod tuning;

use args::Args;
pub(crate) use boundaries::boundary_kernels;
pub(crate) use condition::HEADERS as CONDITION_HEADERS;
pub(crate) use lu::HEADERS as LU_HEADERS;
pub use plan::Problem;
use plan::{Plan, Planner, Shaped};
pub(crate) use qr::HEADERS as QR_HEADERS;
use serried_core::{Call, Diag, Job, Members, Result, Symmetry};
pub(crate) use spectral::HEADERS as SPECTRAL_HEADERS;
pub(crate) use tridiagonal::{HEADERS as TRIDIAGONAL_HEADERS, boundary_kernels as tridiagonal_kernels};
pub use tuning::Tuning;

use crate::runtime::{Source, source};
use crate::{Scratch, Stream};

pub(crate) const HEADERS: &[Source] = &[
    source!("args.cuh"),
    source!("pivoting.cuh"),
    source!("exchanges.cuh"),
    source!("election.cuh"),
    source!("ldl_panel.cuh"),
    source!("substitution.cuh"),
    source!("bordering.cuh"),
    source!("summary.cuh"),
    source!("inertia.cuh"),
    source!("qr/reflector.cuh"),
    source!("semidefinite/pivoted.cuh"),
    source!("small/tile.cuh"),
    source!("small/tile_solve.cuh"),
    source!("small/tile_invert.cuh"),
    source!("small/rows.cuh"),
    source!("small/tile_cholesky.cuh"),
    source!("small/tile_ldl.cuh"),
    source!("small/warp_ldl.cuh"),
    source!("resident/triangle.cuh"),
    source!("resident/cholesky.cuh"),
    source!("resident/inverse.cuh"),
    source!("resident/ldl.cuh"),
    source!("resident/substitute.cuh"),
    source!("resident/strips.cuh"),
    source!("split/gather.cuh"),
    source!("split/sweep.cuh"),
];

impl Stream {
    /// Queues a call.
    ///
    /// # Safety
    /// The call keeps the guarantees of [`Call`] in this GPU's memory, and only this stream uses the scratch.
    pub unsafe fn run(&self, call: &Call, scratch: Option<Scratch>) -> Result<()> {
        // SAFETY: the caller vouches for the call.
        unsafe { self.run_among(call, call.members.count, scratch) }
    }

    /// Queues a call as it would be planned for `fellows` members.
    ///
    /// # Safety
    /// As for [`Stream::run`].
    unsafe fn run_among(&self, call: &Call, fellows: usize, scratch: Option<Scratch>) -> Result<()> {
        let planner = Planner { fellows, ..self.lapack_planner(call) };
        // SAFETY: each routine's kernels take that routine's operands, for which the caller vouches, and the
        // scratch has the size that the plan asks for.
        unsafe {
            match (planner.plan(), call.job) {
                _ if call.members.count == 0 => Ok(()),
                (_, Job::NextShift(job)) => self.queue(&planner.next_shift(), call, job),
                (Plan::Whole(shaped), Job::Qr(job)) => self.queue_held(shaped, call.members, call.n, job),
                (_, Job::Spectral(job)) => self.queue_spectral(&planner, call.members, job, scratch),
                (_, Job::Condition(job)) => self.queue_condition(&planner, call, job, scratch),
                (Plan::Parts, _) => self.queue_parts(planner, call, scratch),
                (Plan::Whole(shaped), Job::Posv(job) | Job::Sysv(_, job)) => self.queue(&shaped, call, job),
                (Plan::Whole(shaped), Job::Poinv(job)) => self.queue(&shaped, call, job),
                (Plan::Split, _) => self.with_scratch(planner.split_scratch_bytes(), scratch, |scratch| {
                    split::queue(self, planner, call, scratch)
                }),
                (Plan::Whole(Shaped { variant: "resident", .. }), Job::Sytrf(_, job)) => {
                    self.queue_resident_ldl(&planner, call.members, 0, job)
                }
                (Plan::Whole(shaped), Job::Potrf(job) | Job::Sytrf(_, job)) => self.queue(&shaped, call, job),
                (Plan::Whole(shaped), Job::Potrs(job) | Job::Sytrs(_, job)) => self.queue(&shaped, call, job),
                (Plan::Whole(shaped), Job::Potri(job) | Job::Trtri(_, job) | Job::Sytri(_, job)) => {
                    self.queue(&shaped, call, job)
                }
                (Plan::Whole(shaped), Job::PoSummary(job) | Job::SySummary(_, job) | Job::GeSummary(job)) => {
                    self.queue(&shaped, call, job)
                }
                (Plan::Whole(shaped), Job::Getrf(job)) => self.queue_getrf(&shaped, call, job),
                (Plan::Whole(shaped), Job::Getrs(job)) => self.queue_getrs(shaped, call, job),
                (Plan::Whole(shaped), Job::Getri(job)) => self.queue(&shaped, call, job),
                (Plan::Whole(shaped), Job::Gesv(job)) => self.queue(&shaped, call, job),
                (Plan::Whole(shaped), Job::Pstrf(job)) => self.queue(&shaped, call, job),
            }
        }
    }

    /// The bytes of scratch that a problem needs. They never fall as its sizes grow.
    pub fn scratch_bytes(&self, problem: &Problem) -> usize {
        // No call has a larger order, which would overflow the plans' arithmetic.
        let problem = Problem { n: problem.n.min(Call::MAX_ORDER), ..*problem };
        self.tridiagonal_scratch_bytes(&problem).unwrap_or_else(|| {
            Planner::new(problem, Symmetry::Symmetric, self.tuning, self.gpu().properties()).scratch_bytes()
        })
    }

    /// Checks that the caller's scratch is enough for a call.
    pub fn check_scratch(&self, call: &Call, scratch: Scratch) -> Result<()> {
        scratch.covering(self.lapack_planner(call).scratch_bytes()).map(drop)
    }

    /// The name of the plan that a call takes: `tiny`, `small`, `resident`, `streamed`, `split`, `parts`, `in_place`
    /// or `summary`.
    pub fn variant(&self, call: &Call) -> &'static str {
        self.lapack_planner(call).plan().variant()
    }

    fn lapack_planner(&self, call: &Call) -> Planner<'_> {
        let (symmetry, nrhs) = match call.job {
            Job::Getrf(_) => (Symmetry::Symmetric, call.n),
            Job::Qr(_) => (Symmetry::Symmetric, 0),
            Job::Spectral(job) => (Symmetry::Hermitian, spectral::rows(job, call.n)),
            Job::Condition(job) => condition::symmetry_and_sides(&job),
            Job::Getrs(job) => (Symmetry::Symmetric, job.solve.nrhs),
            Job::Gesv(job) => (Symmetry::Symmetric, job.nrhs),
            Job::Getri(_) | Job::GeSummary(_) => (Symmetry::Symmetric, 0),
            Job::Posv(job) => (Symmetry::Hermitian, job.nrhs),
            Job::Sysv(symmetry, job) => (symmetry, job.nrhs),
            Job::Poinv(_) | Job::Pstrf(_) | Job::NextShift(_) => (Symmetry::Hermitian, 0),
            Job::Potrs(job) => (Symmetry::Hermitian, job.nrhs),
            Job::Sytrs(symmetry, job) => (symmetry, job.nrhs),
            Job::Sytrf(symmetry, _) | Job::Sytri(symmetry, _) | Job::SySummary(symmetry, _) => (symmetry, 0),
            Job::Potrf(_) | Job::Potri(_) | Job::Trtri(..) | Job::PoSummary(_) => (Symmetry::Hermitian, 0),
        };
        let Call { precision, n, members: Members { count, .. }, job } = *call;
        let n = if let Job::Getrf(job) = job { job.rows } else { n };
        let problem = Problem { routine: job.routine(), precision, n, nrhs, count };
        let planner = Planner::new(problem, symmetry, self.tuning, self.gpu().properties());
        if let Job::Qr(job) = &job { planner.for_qr(job, n) } else { planner }
    }

    /// Queues a call that is one launch.
    ///
    /// # Safety
    /// As for [`Stream::run`]; `shaped` and `job` are the call's.
    unsafe fn queue<J>(&self, shaped: &Shaped, call: &Call, job: J) -> Result<()> {
        let args = Args {
            solvers: shaped.solvers as i32,
            width: shaped.ahead as i32,
            unit_diagonal: matches!(call.job, Job::Trtri(Diag::Unit, _)),
            checks: !matches!(call.job, Job::Trtri(Diag::Unit, _)),
            inverts: true,
            multiplies: matches!(call.job, Job::Potri(_)),
            ..Args::new(call.members, call.n, job)
        };
        // SAFETY: the caller vouches for the operands.
        unsafe { self.launch(&shaped.kernel, shaped.launch()?, &args) }
    }
}
