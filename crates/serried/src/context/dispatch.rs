//! Handing a call to the context's back end.

use serried_core::{Call, blas, sparse};

use super::Backend;
use crate::{Context, Result};

impl Context {
    /// Runs a dense factorization, or what follows from one.
    ///
    /// # Safety
    /// The call keeps the guarantees of [`Call`], in this context's memory.
    pub(crate) unsafe fn run(&self, call: &Call) -> Result<()> {
        self.announce(|| match self.backend() {
            Backend::Cpu(cpu) => cpu.variant(call),
            Backend::Gpu(stream) => stream.variant(call),
        });
        // SAFETY: the caller vouches for the call, and `with_scratch` holds the scratch exclusively.
        unsafe {
            match self.backend() {
                Backend::Cpu(cpu) => cpu.run(call),
                Backend::Gpu(stream) => stream.run(call, self.lent_scratch()),
            }
        }
    }

    /// [`run`](Self::run) for BLAS.
    ///
    /// # Safety
    /// The call keeps the guarantees of [`blas::Call`], in this context's memory.
    pub(crate) unsafe fn run_blas(&self, call: &blas::Call) -> Result<()> {
        self.announce(|| match self.backend() {
            Backend::Cpu(cpu) => cpu.blas_variant(call),
            Backend::Gpu(stream) => stream.blas_variant(call),
        });
        // SAFETY: the caller vouches for the call, and `with_scratch` holds the scratch exclusively.
        unsafe {
            match self.backend() {
                Backend::Cpu(cpu) => cpu.run_blas(call),
                Backend::Gpu(stream) => stream.run_blas(call, self.lent_scratch()),
            }
        }
    }

    /// [`run`](Self::run) for a sparse matrix.
    ///
    /// # Safety
    /// The call keeps the guarantees of [`sparse::Call`], in this context's memory.
    pub(crate) unsafe fn run_sparse(&self, call: &sparse::Call) -> Result<()> {
        // A gather has one plan, and would hide that of the factorization before it.
        if !matches!(call.job, sparse::Job::Gather(_)) {
            self.announce(|| self.backend().stream().map_or("rows", |stream| stream.sparse_variant(call)));
        }
        // SAFETY: the caller vouches for the call, and `with_scratch` holds the scratch exclusively.
        unsafe {
            match self.backend() {
                Backend::Cpu(cpu) => cpu.run_sparse(call),
                Backend::Gpu(stream) => stream.run_sparse(call, self.lent_scratch()),
            }
        }
    }

    /// Names a call's plan to whoever wants it.
    #[inline]
    fn announce(&self, variant: impl Fn() -> &'static str) {
        #[cfg(feature = "test-hooks")]
        crate::test_hooks::record(variant());
        self.trace_kernel(variant);
    }
}
