//! BLAS.

use serried_core::blas::Call;
use serried_core::{Error, Result};

use crate::Cpu;

impl Cpu {
    /// Runs a call to its end.
    ///
    /// # Safety
    /// The call keeps the promises of [`Call`], in host memory.
    pub unsafe fn run_blas(&self, call: &Call) -> Result<()> {
        Err(Error::Unsupported(format!("no kernel for {call:?}")))
    }

    /// The name of the plan for a call.
    pub fn blas_variant(&self, _call: &Call) -> &'static str {
        "none"
    }
}
