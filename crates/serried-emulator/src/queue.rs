//! A stream that runs its work as late as it may.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Instant;

use serried_core::{Error, Result};

pub(crate) type Work = Box<dyn Fn() -> Result<()> + Send + Sync>;

#[derive(Default)]
pub(crate) struct Queue {
    pending: Mutex<VecDeque<Work>>,
    captured: Mutex<Option<Vec<Work>>>,
    /// Held while a piece of work runs, so that threads that wait together keep the order.
    running: Mutex<()>,
}

pub(crate) struct Event {
    pub(crate) queue: Arc<Queue>,
    /// Set when the queue gets there.
    pub(crate) time: Arc<OnceLock<Instant>>,
}

impl Queue {
    pub(crate) fn push(&self, work: impl Fn() -> Result<()> + Send + Sync + 'static) -> Result<()> {
        match &mut *self.captured.lock().unwrap() {
            Some(graph) => graph.push(Box::new(work)),
            None => self.pending.lock().unwrap().push_back(Box::new(work)),
        }
        Ok(())
    }

    pub(crate) fn finish(&self) -> Result<()> {
        if self.is_capturing() {
            return Err(Error::Device("a wait on a stream that is being captured".into()));
        }
        self.run_until(|| false)
    }

    /// A fault drops the rest of the queue, which may name host memory that is about to go.
    fn run_until(&self, done: impl Fn() -> bool) -> Result<()> {
        while !done() {
            let _running = self.running.lock().unwrap();
            let Some(work) = (!done()).then(|| self.pending.lock().unwrap().pop_front()).flatten() else {
                break;
            };
            work().inspect_err(|_| self.pending.lock().unwrap().clear())?;
        }
        Ok(())
    }

    pub(crate) fn is_capturing(&self) -> bool {
        self.captured.lock().unwrap().is_some()
    }

    pub(crate) fn begin_capture(&self) {
        *self.captured.lock().unwrap() = Some(Vec::new());
    }

    pub(crate) fn end_capture(&self) -> Vec<Work> {
        self.captured.lock().unwrap().take().expect("a capture had begun")
    }
}

impl Event {
    /// Runs its queue up to the event, and no further.
    pub(crate) fn reach(&self) -> Result<()> {
        self.queue.run_until(|| self.time.get().is_some())
    }
}
