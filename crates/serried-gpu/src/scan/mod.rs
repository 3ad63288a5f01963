//! The scan of an operand for NaN, infinities, subnormals and zeros.

use serried_core::scan::{Scan, Tally};
use serried_core::{Precision, Result};

use crate::runtime::source;
use crate::{Kernel, Launch, Stream, Transfer};

const THREADS: usize = 128;
/// The entries that a thread should have before another block is added.
const ENTRIES_PER_THREAD: usize = 8;
/// Enough to keep the memory busy. The host downloads a tally from each.
const BLOCKS_PER_PROCESSOR: usize = 8;

#[repr(C)]
struct Args {
    job: Scan,
    height: usize,
    tallies: usize,
}

fn kernel(precision: Precision) -> Kernel {
    Kernel::new::<Args>(source!("scan.cu"), precision, THREADS)
}

/// The scan in each type.
pub(crate) fn kernels() -> [Kernel; 4] {
    Precision::ALL.map(kernel)
}

impl Stream {
    /// Scans an operand whose elements have this precision. It waits.
    ///
    /// # Safety
    /// The scan keeps the guarantees of [`Scan`] in this GPU's memory.
    pub unsafe fn scan(&self, precision: Precision, scan: &Scan) -> Result<Tally> {
        self.outside_capture("scan an operand")?;
        let job = scan.along_memory();
        let height = job.height();
        let entries = height.saturating_mul(job.cols).saturating_mul(job.members.count);
        let most = BLOCKS_PER_PROCESSOR * self.gpu().properties().processors;
        let mut on_host = vec![Tally::EMPTY; entries.div_ceil(THREADS * ENTRIES_PER_THREAD).min(most)];
        let shape = Launch::new([on_host.len() as u32, 1], THREADS as u32);
        let (to, bytes) = (on_host.as_mut_ptr().expose_provenance(), size_of_val(&on_host[..]));
        // SAFETY: the caller vouches for the operand, and both arrays have a tally for each block.
        self.with_scratch(bytes, None, |tallies| unsafe {
            self.launch(&kernel(precision), shape, &Args { job, height, tallies })?;
            self.copy(Transfer::Download, to, tallies, bytes)
        })?;
        Ok(on_host.into_iter().fold(Tally::EMPTY, Tally::merged))
    }
}
