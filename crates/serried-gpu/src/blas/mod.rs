//! BLAS: its kernels, and the launch of a plan.

use serried_core::blas::Call;
use serried_core::{Error, Precision, Result};

use crate::{Scratch, Stream};

impl Stream {
    /// Queues a call.
    ///
    /// # Safety
    /// The call keeps the guarantees of [`Call`] in this GPU's memory, and only this stream uses the scratch.
    pub unsafe fn run_blas(&self, call: &Call, scratch: Option<Scratch>) -> Result<()> {
        Err(Error::Unsupported(format!("no kernel for {call:?} with {scratch:?}")))
    }

    /// The most scratch that any call needs whose vectors are `count` of length `n`, or fewer.
    pub fn blas_scratch_bytes(&self, _precision: Precision, _n: usize, _count: usize) -> usize {
        0
    }

    /// Checks that the caller's scratch is enough for a call.
    pub fn check_blas_scratch(&self, _call: &Call, scratch: Scratch) -> Result<()> {
        scratch.covering(0).map(drop)
    }

    /// The name of the plan that a call takes.
    pub fn blas_variant(&self, _call: &Call) -> &'static str {
        "none"
    }
}
