//! Counts and device times for each routine and shape.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};
use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serried_gpu::Event;

use super::{Description, lines};
use crate::context::Backend;
use crate::{Precision, Result};

/// The calls whose events are kept. A driver holds the host back long before it is this far ahead.
const MOST_PENDING: usize = 4096;
/// The shapes that are told apart.
const MOST_SHAPES: usize = 4096;

/// The calls of one routine with one type and shape, from [`Context::profile`](crate::Context::profile).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// The routine, by its name in the call log.
    pub routine: &'static str,
    /// The element type.
    pub precision: Precision,
    /// Its flags and sizes, for people to read. Past 4096 shapes, the new ones are all `other`.
    pub shape: String,
    /// The number of calls.
    pub calls: u64,
    /// Those that were timed: all but the ones that were captured into a graph.
    pub timed: u64,
    /// The device's time over those. A call that has to compile its kernel includes that.
    pub total: Duration,
    /// The time of the fastest.
    pub fastest: Duration,
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { routine, precision, shape, calls, timed, total, fastest } = self;
        write!(f, "{routine} {precision} {shape} calls={calls}")?;
        if timed != calls {
            write!(f, " timed={timed}")?;
        }
        write!(f, " seconds={:.3e} fastest={:.3e}", total.as_secs_f64(), fastest.as_secs_f64())
    }
}

impl Timing {
    fn add(&mut self, time: Duration) {
        self.fastest = if self.timed == 0 { time } else { self.fastest.min(time) };
        self.total += time;
        self.timed += 1;
    }
}

/// When a call began.
pub(super) enum Start {
    Host(Instant),
    Device(Event),
    Captured,
}

impl Start {
    pub(super) fn now(backend: &Backend) -> Result<Self> {
        match backend.stream() {
            None => Ok(Self::Host(Instant::now())),
            Some(stream) if stream.is_capturing()? => Ok(Self::Captured),
            Some(stream) => stream.record().map(Self::Device),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Profile(Mutex<Ledger>);

#[derive(Debug, Default)]
struct Ledger {
    timings: Vec<Timing>,
    rows: HashMap<(&'static str, Precision, String), usize>,
    /// The row, start and end of each call whose time has not been read, oldest first.
    pending: VecDeque<(usize, Event, Event)>,
}

impl Profile {
    /// Counts a call that has just ended, or has been queued.
    pub(super) fn add(&self, backend: &Backend, call: &Description, start: Start) -> Result<()> {
        match (start, backend.stream()) {
            (Start::Host(start), _) => {
                let (time, mut ledger) = (start.elapsed(), self.ledger());
                let row = ledger.count(call);
                ledger.timings[row].add(time);
            }
            (Start::Device(start), Some(stream)) => {
                let (end, mut ledger) = (stream.record()?, self.ledger());
                let row = ledger.count(call);
                ledger.pending.push_back((row, start, end));
                if ledger.pending.len() > MOST_PENDING && ledger.read_finished() > MOST_PENDING {
                    drop(ledger);
                    self.settle(backend)?;
                }
            }
            _ => drop(self.ledger().count(call)),
        }
        Ok(())
    }

    /// Waits for the calls that are still to be timed.
    pub(super) fn settle(&self, backend: &Backend) -> Result<()> {
        let mut ledger = self.ledger();
        if let Some(stream) = backend.stream().filter(|_| !ledger.pending.is_empty()) {
            // After a fault no event will ever happen.
            stream.synchronize().inspect_err(|error| {
                if !matches!(error, crate::Error::Capturing(_)) {
                    ledger.pending.clear();
                }
            })?;
            ledger.read_finished();
        }
        Ok(())
    }

    pub(super) fn timings(&self) -> Vec<Timing> {
        let mut timings = self.ledger().timings.clone();
        timings.sort_by_key(|timing| Reverse(timing.total));
        timings
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ledger {
    /// Counts a call, and returns its row.
    fn count(&mut self, call: &Description) -> usize {
        let mut key = (call.routine, call.precision, lines::shape(call));
        if self.rows.len() >= MOST_SHAPES && !self.rows.contains_key(&key) {
            key.2 = "other".into();
        }
        let row = *self.rows.entry(key).or_insert_with_key(|&(routine, precision, ref shape)| {
            let (shape, total, fastest) = (shape.clone(), Duration::ZERO, Duration::ZERO);
            self.timings.push(Timing { routine, precision, shape, calls: 0, timed: 0, total, fastest });
            self.timings.len() - 1
        });
        self.timings[row].calls += 1;
        row
    }

    /// Reads the times of the calls that have ended, without waiting, and returns how many are left.
    fn read_finished(&mut self) -> usize {
        while let Some((row, start, end)) = self.pending.front()
            && let Ok(time) = end.since(start)
        {
            self.timings[*row].add(time);
            self.pending.pop_front();
        }
        self.pending.len()
    }
}
