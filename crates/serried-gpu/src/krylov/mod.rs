//! The vector steps of conjugate gradients: one kernel, whose argument names the step.

use serried_core::krylov::{Call, Job};
use serried_core::{Precision, Result};

use crate::runtime::source;
use crate::{Kernel, Launch, Stream};

const THREADS: usize = 256;
/// The elements that a thread should have before another block is added.
const ELEMENTS_PER_THREAD: usize = 4;
/// Enough to keep the memory busy. Every block adds up all the partial sums, so more would cost.
const BLOCKS_PER_PROCESSOR: usize = 3;

fn kernel(precision: Precision) -> Kernel {
    Kernel::new::<Job>(source!("cg_step.cu"), precision, THREADS)
}

/// Every kernel of the iterative solvers.
pub(crate) fn kernels() -> [Kernel; 2] {
    [Precision::F32, Precision::F64].map(kernel)
}

impl Stream {
    /// The number of parts in which a sum over `len` real elements is left: one for each block.
    pub fn krylov_parts(&self, len: usize) -> usize {
        let most = BLOCKS_PER_PROCESSOR * self.gpu().properties().processors;
        len.div_ceil(THREADS * ELEMENTS_PER_THREAD).min(most).max(1)
    }

    /// Queues a step of conjugate gradients.
    ///
    /// # Safety
    /// The call keeps the guarantees of [`Call`] in this GPU's memory.
    pub unsafe fn run_krylov(&self, call: &Call) -> Result<()> {
        let shape = Launch::new([call.job.parts as u32, 1], THREADS as u32);
        // SAFETY: the caller vouches for the operands, and there is a block for each part.
        unsafe { self.launch(&kernel(call.precision), shape, &call.job) }
    }
}
