//! Serried's CPU back end. Use the serried crate.

mod isa;

use std::num::NonZeroUsize;

use serried_core::{Call, Error, Result};

pub use isa::Isa;

/// The numbers that decide a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// The instructions to use.
    pub isa: Isa,
    /// Orders up to this, which is at most 32, have one matrix in each SIMD lane.
    pub small_max: usize,
    /// The width of a panel in the blocked forms, at least 2.
    pub panel: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { isa: Isa::best(), small_max: 32, panel: 48 }
    }
}

/// The processor, as a device.
#[derive(Clone, Debug)]
pub struct Cpu {
    threads: usize,
    tuning: Tuning,
}

impl Cpu {
    /// A device with this many threads, or with one for each core.
    pub fn new(threads: Option<NonZeroUsize>, tuning: Tuning) -> Result<Self> {
        let threads = threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from);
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
        if call.n <= self.tuning.small_max { "lanes" } else { "blocked" }
    }

    /// Runs a call to its end.
    ///
    /// # Safety
    /// The call keeps the promises of [`Call`], in host memory.
    pub unsafe fn run(&self, _call: &Call) -> Result<()> {
        Err(Error::Unsupported("the CPU has no routines".into()))
    }
}
