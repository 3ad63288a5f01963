//! Points in a stream's work, which order streams and time them.

use std::sync::Arc;
use std::time::Duration;

use serried_core::{Error, Result};

use super::{Gpu, Handle, Stream};

/// The moment at which a stream gets to what was its end when [`Stream::record`] was called.
#[derive(Debug)]
pub struct Event {
    gpu: Arc<Gpu>,
    handle: Handle,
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

impl Stream {
    /// An event at the present end of the stream.
    pub fn record(&self) -> Result<Event> {
        self.event(true)
    }

    /// Such an event that can only be waited for. Taking no time stamp makes it cheaper.
    pub(super) fn mark(&self) -> Result<Event> {
        self.event(false)
    }

    fn event(&self, timed: bool) -> Result<Event> {
        // SAFETY: the stream is alive.
        let handle = unsafe { self.driver().record(self.handle(), timed) }?;
        Ok(Event { gpu: self.gpu.clone(), handle })
    }

    /// Holds this stream's later work back until an event of the same GPU.
    pub(super) fn wait_until(&self, event: &Event) -> Result<()> {
        assert!(Arc::ptr_eq(&self.gpu, &event.gpu));
        // SAFETY: the stream and the event are alive, and of one driver.
        unsafe { self.driver().wait(self.handle(), event.handle) }
    }

    /// Holds this stream's later work back until what is now queued on `other`, of the same GPU, has run.
    pub fn wait_for(&self, other: &Self) -> Result<()> {
        for stream in [self, other] {
            stream.outside_capture("move a buffer between contexts")?;
        }
        self.wait_until(&other.mark()?)
    }

    /// The device's time over what `work` queues. It waits.
    pub fn time<E: From<Error>>(&self, work: impl FnOnce() -> Result<(), E>) -> Result<Duration, E> {
        self.outside_capture("time work")?;
        let start = self.record()?;
        work()?;
        let end = self.record()?;
        self.synchronize()?;
        Ok(end.since(&start)?)
    }
}
