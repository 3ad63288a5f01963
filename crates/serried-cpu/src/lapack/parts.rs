//! A fused call that is too large for the lanes, as its parts in turn.

use serried_core::{Call, Result};

use crate::Cpu;
use crate::scratch::Scratch;

/// The bytes of factors that a thread takes through all of the parts together, so that they stay in its caches.
const CHUNK_BYTES: usize = 2 << 20;

impl Cpu {
    /// # Safety
    /// As for [`Cpu::run`], and the call is fused.
    pub(crate) unsafe fn run_parts(&self, call: &Call) -> Result<()> {
        let bytes = Call::factor_bytes(call.precision, call.n).max(1);
        let chunk = (CHUNK_BYTES / bytes).max(1).saturating_mul(self.threads).min(call.members.count);
        let mut scratch =
            Scratch::new(if call.job.drops_factors() { chunk.saturating_mul(bytes) } else { 0 }, 0_u8)?;
        // SAFETY: the parts have the call's operands, and scratch for a chunk.
        call.parts(chunk, scratch.as_mut_ptr().expose_provenance())
            .try_for_each(|part| unsafe { self.run(&part) })
    }
}
