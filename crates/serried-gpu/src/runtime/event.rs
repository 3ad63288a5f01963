//! A point in a stream's work.

use std::sync::Arc;
use std::time::Duration;

use serried_core::Result;

use super::{Gpu, Handle};

/// The moment at which a stream gets to what was its end when [`Stream::record`](super::Stream::record) was called.
#[derive(Debug)]
pub struct Event {
    pub(super) gpu: Arc<Gpu>,
    pub(super) handle: Handle,
}

impl Event {
    /// The time since another event of the same GPU. It does not wait: it fails unless both have happened.
    pub fn since(&self, start: &Self) -> Result<Duration> {
        assert!(Arc::ptr_eq(&self.gpu, &start.gpu));
        // SAFETY: both events are alive, and of one driver.
        unsafe { self.gpu.driver.elapsed(start.handle, self.handle) }
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        // SAFETY: the event is ours, and nothing can use it again.
        unsafe { self.gpu.driver.destroy_event(self.handle) }
    }
}
