//! Block-sparse matrices: their kernels, and the launch of a plan.

mod plan;
mod tuning;

use plan::Plan;
pub(crate) use plan::boundary_kernels;
use serried_core::sparse::{Call, Job};
use serried_core::{Precision, Result};

use crate::runtime::{Source, source};
use crate::{Scratch, Stream};

pub(crate) const HEADERS: &[Source] =
    &[source!("sparse_args.cuh"), source!("crew.cuh"), source!("dataflow.cuh"), source!("ic0.cuh")];

/// Scratch starts with the counter that deals rows out, on a cache line of its own.
const TICKET_BYTES: usize = 128;

/// The one argument of every kernel here. `sparse_args.cuh` has its twin.
#[repr(C)]
struct Args<J> {
    block: usize,
    tickets: usize,
    slots: usize,
    job: J,
}

impl Stream {
    /// Queues a call on a block-sparse matrix.
    ///
    /// # Safety
    /// The call keeps the guarantees of [`Call`] in this GPU's memory, and only this stream uses the scratch.
    pub unsafe fn run_sparse(&self, call: &Call, scratch: Option<Scratch>) -> Result<()> {
        let plan = Plan::new(call, self.gpu().properties().processors);
        self.with_scratch(plan.scratch_bytes, scratch, |tickets| {
            let (block, slots) = (call.block, tickets + TICKET_BYTES);
            // SAFETY: the caller vouches for the operands, the plan sized the scratch, and each job's kernels take
            // that job's operands.
            unsafe {
                if let Job::Factor(job) = call.job {
                    self.fill(job.status.addr(), size_of::<i64>(), 0xff)?;
                }
                let Some(shape) = plan.launch()? else { return Ok(()) };
                if plan.scratch_bytes > 0 {
                    self.fill(tickets, plan.scratch_bytes, 0xff)?;
                }
                match call.job {
                    Job::Multiply(job) => {
                        self.launch(&plan.kernel, shape, &Args { block, tickets, slots, job })
                    }
                    Job::Substitute(job) => {
                        self.launch(&plan.kernel, shape, &Args { block, tickets, slots, job })
                    }
                    Job::Factor(job) => {
                        self.launch(&plan.kernel, shape, &Args { block, tickets, slots, job })
                    }
                    Job::Gather(job) => {
                        self.launch(&plan.kernel, shape, &Args { block, tickets, slots, job })
                    }
                }
            }
        })
    }

    /// The scratch that is enough for any call on such a matrix: a slot for each entry of a solution.
    pub fn sparse_scratch_bytes(precision: Precision, block: usize, block_rows: usize) -> usize {
        TICKET_BYTES + block_rows * block * precision.bytes()
    }

    /// The name of the plan that a call takes: `lanes`, `staged` or `general`.
    pub fn sparse_variant(&self, call: &Call) -> &'static str {
        Plan::new(call, self.gpu().properties().processors).variant
    }
}
