//! What the conformance suite needs and no user does. None of it is stable.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::Arc;

use serried_core::{Call, sparse};
use serried_cpu::Cpu;
pub use serried_cpu::{Isa, Tuning as CpuTuning};
use serried_gpu::Stream;
pub use serried_gpu::{Gpu, Tuning as GpuTuning};

use crate::context::Backend;
use crate::{Context, Result};

thread_local! {
    static VARIANT: Cell<&'static str> = const { Cell::new("none") };
}

/// A CPU context with a forced plan. 0 threads means every core.
pub fn cpu_context(threads: usize, tuning: CpuTuning) -> Result<Context> {
    Ok(Context::over(Backend::Cpu(Cpu::new(NonZeroUsize::new(threads), tuning)?)))
}

/// A context with a forced plan, on a real GPU (`Gpu::open`) or on the emulator's.
pub fn gpu_context(gpu: Arc<Gpu>, tuning: GpuTuning) -> Result<Context> {
    Ok(Context::over(Backend::Gpu(Stream::new(gpu, tuning)?)))
}

/// The name of the plan that this thread's latest call took.
pub fn last_variant() -> &'static str {
    VARIANT.get()
}

pub(crate) fn record(backend: &Backend, call: &Call) {
    VARIANT.set(match backend {
        Backend::Cpu(cpu) => cpu.variant(call),
        Backend::Gpu(stream) => stream.variant(call),
    });
}

/// The CPU has one plan. A gather has one too, and would hide the factorization before it.
pub(crate) fn record_sparse(backend: &Backend, call: &sparse::Call) {
    if let Backend::Gpu(stream) = backend
        && !matches!(call.job, sparse::Job::Gather(_))
    {
        VARIANT.set(stream.sparse_variant(call));
    }
}
