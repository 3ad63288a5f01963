//! Capturing queued work, to replay it with one launch.

use crate::{Context, Error, Result};

/// Work that was captured by [`Context::capture`].
#[derive(Debug)]
pub struct Graph {
    recording: serried_gpu::Graph,
    ctx: Context,
}

impl Context {
    /// Records what `work` queues on this GPU context as a CUDA graph, instead of running it.
    ///
    /// Every routine that writes into memory that it is given can be captured, here or on a stream that the
    /// caller captures. Whatever waits, or returns a new buffer, is an [`Error::Capturing`].
    ///
    /// # Errors
    /// [`Error::Unsupported`] on the CPU, and any error of `work`.
    ///
    /// # Safety
    /// No other thread uses the context meanwhile. Whenever the graph is replayed, all the memory that the
    /// captured calls were given (layouts and scratch too) is still alive and has not moved to another context.
    pub unsafe fn capture<E: From<Error>>(&self, work: impl FnOnce() -> Result<(), E>) -> Result<Graph, E> {
        let unsupported = || Error::Unsupported("capture: the CPU has no queue to capture".into());
        let recording = self.backend().stream().ok_or_else(unsupported)?.capture(work)?;
        Ok(Graph { recording, ctx: self.clone() })
    }
}

impl Graph {
    /// Queues the captured work again, on whatever its memory now holds.
    pub fn replay(&mut self) -> Result<()> {
        let stream = self.ctx.backend().stream().expect("only a GPU context makes a graph");
        // SAFETY: whoever captured the graph vouched for its memory.
        unsafe { stream.replay(&mut self.recording) }
    }
}
