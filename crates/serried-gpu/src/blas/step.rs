//! One launch of a BLAS kernel, and what planning it depends on.

use serried_core::blas::{Entrywise, Givens, ModifiedGivens, Multiply, Rotate, Triangular};
use serried_core::{Coefficient, Error, Members, Precision, Result};

use super::vector::Stage;
use crate::device::Divider;
use crate::{Kernel, Launch, Properties, Source, Stream, Tuning};

/// What receives the steps of a plan.
pub(super) type Emit<'a> = &'a mut dyn FnMut(Step) -> Result<()>;

/// What a plan depends on, besides its job.
#[derive(Clone, Copy)]
pub(super) struct Planner<'a> {
    pub(super) precision: Precision,
    pub(super) members: Members,
    /// The number of members that products and solves are planned for.
    pub(super) fellows: usize,
    pub(super) chip: &'a Properties,
    pub(super) tuning: Tuning,
    /// Where this is 0, so is a job's `alpha`. It carries a caller's 0 to the steps of a split solve.
    pub(super) gate: Coefficient,
}

/// The one argument of every kernel here. `blas_args.cuh` has its twin.
#[repr(C)]
struct Args<J> {
    pieces: Pieces,
    gate: Coefficient,
    job: J,
}

#[derive(Clone, Copy, Debug)]
#[repr(C)]
struct Pieces {
    members: Members,
    per_member: Divider,
    per_column: Divider,
}

/// A launch.
#[derive(Debug)]
pub(super) struct Step {
    pub(super) kernel: Kernel,
    blocks: usize,
    pieces: Pieces,
    gate: Coefficient,
    operands: Operands,
}

macro_rules! operands {
    ($($job:ident),*) => {
        #[derive(Debug)]
        pub(super) enum Operands {
            $($job($job),)*
        }

        $(impl From<$job> for Operands {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        })*

        impl Step {
            /// # Safety
            /// The operands are valid on the stream's GPU.
            pub(super) unsafe fn queue(&self, stream: &Stream) -> Result<()> {
                let (shape, Self { kernel, pieces, gate, .. }) = (self.shape()?, self);
                match self.operands {
                    // SAFETY: the kernel was made for this struct, and the caller vouches for what it holds.
                    $(Operands::$job(job) => unsafe {
                        stream.launch(kernel, shape, &Args { pieces: *pieces, gate: *gate, job })
                    },)*
                }
            }
        }
    };
}

operands!(Multiply, Triangular, Entrywise, Rotate, Stage, Givens, ModifiedGivens);

impl Step {
    fn shape(&self) -> Result<Launch> {
        match i32::try_from(self.blocks) {
            Ok(blocks) => Ok(Launch {
                shared_bytes: self.kernel.shared_bytes,
                ..Launch::new([blocks as u32, 1], self.kernel.threads)
            }),
            Err(_) => Err(Error::Shape("the batch is too large for one launch: split it".into())),
        }
    }
}

impl<'a> Planner<'a> {
    pub(super) fn new(precision: Precision, count: usize, chip: &'a Properties, tuning: Tuning) -> Self {
        Self { precision, members: Members::all(count), fellows: count, chip, tuning, gate: Coefficient::ONE }
    }

    /// A kernel for job `J`.
    pub(super) fn kernel<J>(&self, source: Source, threads: usize) -> Kernel {
        Kernel::new::<Args<J>>(source, self.precision, threads)
    }

    /// A launch that cuts each member's result into `down` x `across` pieces, and gives a block `per_block`.
    pub(super) fn step(
        &self,
        kernel: Kernel,
        [down, across]: [usize; 2],
        per_block: usize,
        job: impl Into<Operands>,
    ) -> Step {
        let (per_member, per_column) = (Divider::new(down * across), Divider::new(down));
        Step {
            kernel,
            blocks: (down * across).saturating_mul(self.members.count).div_ceil(per_block),
            pieces: Pieces { members: self.members, per_member, per_column },
            gate: self.gate,
            operands: job.into(),
        }
    }
}
