//! The dense factorizations: their kernels, and the launch of a plan.

mod plan;
pub(crate) mod semidefinite;
mod tuning;

use plan::Plan;
pub use plan::Problem;
pub(crate) use plan::boundary_kernels;
use serried_core::{Call, Diag, FactorInvert, FactorSolve, Job, Members, Result, Symmetry};
pub use tuning::Tuning;

use crate::runtime::{Source, source};
use crate::{Scratch, Stream};

pub(crate) const HEADERS: &[Source] = &[
    source!("args.cuh"),
    source!("pivoting.cuh"),
    source!("substitution.cuh"),
    source!("bordering.cuh"),
    source!("semidefinite/pivoted.cuh"),
    source!("small/tile.cuh"),
    source!("small/tile_solve.cuh"),
    source!("small/tile_invert.cuh"),
    source!("small/rows.cuh"),
    source!("blocked/block.cuh"),
    source!("blocked/product.cuh"),
    source!("blocked/triangular.cuh"),
];

/// The one argument of every kernel here. `args.cuh` has its twin.
#[repr(C)]
struct Args<J> {
    members: Members,
    n: i32,
    panel: i32,
    unit_diagonal: bool,
    /// The first block's scratch, and the bytes from each block's to the next.
    scratch: usize,
    scratch_step: usize,
    job: J,
}

impl Stream {
    /// Queues a call.
    ///
    /// # Safety
    /// The call keeps the guarantees of [`Call`] in this GPU's memory, and only this stream uses the scratch.
    pub unsafe fn run(&self, call: &Call, scratch: Option<Scratch>) -> Result<()> {
        // SAFETY: the caller vouches for the call.
        match call.job {
            Job::Pstrf(job) => return unsafe { self.run_semidefinite(call, job) },
            Job::NextShift(job) => return unsafe { self.run_semidefinite(call, job) },
            _ => {}
        }
        if call.job.is_fused() {
            let dropped =
                if call.job.drops_factors() { Call::factor_bytes(call.precision, call.n) } else { 0 };
            let chunk = tuning::SCRATCH_BUDGET.checked_div(dropped).unwrap_or(usize::MAX);
            let chunk = chunk.max(1).min(call.members.count);
            return self.with_scratch(chunk * dropped, None, |room| {
                // SAFETY: the parts have the call's operands, and scratch for a chunk.
                call.parts(chunk, room).try_for_each(|part| unsafe { self.run(&part, scratch) })
            });
        }
        let plan = self.plan(call);
        // SAFETY: each routine's kernels take that routine's operands, for which the caller vouches.
        unsafe {
            match call.job {
                Job::Potrf(job) | Job::Sytrf(_, job) => self.queue(&plan, call, job, scratch),
                Job::Potrs(job) | Job::Sytrs(_, job) => self.queue(&plan, call, job, scratch),
                Job::Potri(job) | Job::Trtri(_, job) | Job::Sytri(_, job) => {
                    self.queue(&plan, call, job, scratch)
                }
                Job::Posv(_) | Job::Sysv(..) | Job::Poinv(_) => unreachable!("a fused job runs as its parts"),
                Job::Pstrf(_) | Job::NextShift(_) => unreachable!("it has a plan of its own"),
                Job::PoSummary(job) | Job::SySummary(_, job) => self.queue(&plan, call, job, scratch),
            }
        }
    }

    /// The bytes of scratch that a problem needs.
    pub fn scratch_bytes(&self, problem: &Problem) -> usize {
        if problem.routine == serried_core::Routine::Pstrf {
            return 0;
        }
        Plan::new(problem, Symmetry::Symmetric, &self.tuning, self.gpu().properties().processors)
            .scratch_bytes
    }

    /// Checks that the caller's scratch is enough for a call.
    pub fn check_scratch(&self, call: &Call, scratch: Scratch) -> Result<()> {
        if self.semidefinite_variant(call).is_some() {
            return Ok(());
        }
        scratch.covering(self.plan(call).scratch_bytes).map(drop)
    }

    /// The name of the plan that a call takes: `small`, `blocked` or `summary`.
    pub fn variant(&self, call: &Call) -> &'static str {
        self.semidefinite_variant(call).unwrap_or_else(|| self.plan(call).variant)
    }

    fn plan(&self, call: &Call) -> Plan {
        let (symmetry, nrhs) = match call.job {
            Job::Posv(FactorSolve { factor, .. }) | Job::Poinv(FactorInvert { factor, .. }) => {
                return self.plan(&Call { job: Job::Potrf(factor), ..*call });
            }
            Job::Sysv(symmetry, job) => {
                return self.plan(&Call { job: Job::Sytrf(symmetry, job.factor), ..*call });
            }
            Job::Pstrf(_) | Job::NextShift(_) => unreachable!("it has a plan of its own"),
            Job::Potrs(job) => (Symmetry::Hermitian, job.nrhs),
            Job::Sytrs(symmetry, job) => (symmetry, job.nrhs),
            Job::Sytrf(symmetry, _) | Job::Sytri(symmetry, _) | Job::SySummary(symmetry, _) => (symmetry, 0),
            Job::Potrf(_) | Job::Potri(_) | Job::Trtri(..) | Job::PoSummary(_) => (Symmetry::Hermitian, 0),
        };
        let Call { precision, n, members: Members { count, .. }, job } = *call;
        let problem = Problem { routine: job.routine(), precision, n, nrhs, count };
        Plan::new(&problem, symmetry, &self.tuning, self.gpu().properties().processors)
    }

    /// # Safety
    /// As for [`Stream::run`]; `plan` and `job` are the call's.
    unsafe fn queue<J>(&self, plan: &Plan, call: &Call, job: J, lent: Option<Scratch>) -> Result<()> {
        let Some(shape) = plan.launch()? else { return Ok(()) };
        self.with_scratch(plan.scratch_bytes, lent, |scratch| {
            let args = Args {
                members: call.members,
                n: call.n as i32,
                panel: self.tuning.panel as i32,
                unit_diagonal: matches!(call.job, Job::Trtri(Diag::Unit, _)),
                scratch,
                scratch_step: plan.scratch_step,
                job,
            };
            // SAFETY: the caller vouches for the operands, and the plan sized the scratch for this launch.
            unsafe { self.launch(&plan.kernel, shape, &args) }
        })
    }
}
