//! Serried's CPU back end. Use the serried crate.
//!
//! A call is planned (`plan`), cut into chunks for the threads (`pool`), and run by one of two families of
//! kernels: small matrices go one to a SIMD lane, and larger ones one at a time, in blocks. `blas`, `sparse`,
//! `krylov` and `scan` have plans and kernels of their own.

#[macro_use]
mod blas;
mod isa;
mod krylov;
mod lapack;
mod number;
mod plan;
mod pool;
mod scan;
mod scratch;
mod simd;
mod sparse;
mod strided;

use std::num::NonZeroUsize;
use std::thread;

use serried_core::{Call, Result};

pub use isa::Isa;
use plan::Plan;
pub use plan::Tuning;
use pool::Shared;
pub use scratch::prefer_huge_pages;

/// The processor, as a device. All values with the same number of threads share one pool.
#[derive(Clone, Debug)]
pub struct Cpu {
    threads: usize,
    tuning: Tuning,
}

impl Cpu {
    /// A device with this many threads, or with one for each core. No thread starts until a call needs it.
    ///
    /// # Errors
    /// If the processor lacks the tuning's instruction set, or one of its numbers is out of range.
    pub fn new(threads: Option<NonZeroUsize>, tuning: Tuning) -> Result<Self> {
        tuning.check()?;
        let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
        Ok(Self { threads, tuning })
    }

    /// The most threads that a call uses.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The instructions that the kernels use.
    pub fn isa(&self) -> Isa {
        self.tuning.isa
    }

    /// The name of the plan for a call: `lanes` or `blocked`.
    pub fn variant(&self, call: &Call) -> &'static str {
        Plan::new(call, self.threads, &self.tuning).variant.name()
    }

    /// Runs a call to its end.
    ///
    /// # Errors
    /// If scratch memory or the threads cannot be had.
    ///
    /// # Safety
    /// The call keeps the promises of [`Call`], in host memory.
    pub unsafe fn run(&self, call: &Call) -> Result<()> {
        let count = call.members.count;
        if count == 0 {
            return Ok(());
        }
        let Plan { variant, chunk } = Plan::new(call, self.threads, &self.tuning);
        if call.job.is_fused() && !matches!(variant, plan::Variant::Lanes(_)) {
            // SAFETY: the caller vouches for the call.
            return unsafe { self.run_parts(call) };
        }
        // SAFETY: threads take different members, and what one member writes overlaps nothing of another's.
        let shared = unsafe { Shared::new(call) };
        // SAFETY: the caller vouches for the call, and each slot is in exactly one range.
        let task = |slots| unsafe { lapack::run(&shared, variant, slots) };
        match chunk {
            Some(chunk) => pool::for_each_chunk(self.threads, count, chunk, &task),
            None => task(0..count),
        }
    }
}
