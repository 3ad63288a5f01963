//! Running the groups of a ragged call beside each other.
//!
//! A group is seldom enough to fill a GPU, and in one stream each would wait for the last block of the one
//! before. So they take turns on the stream and a few side streams, which events fork from it and join to it.
//! To the caller, and in a graph, it is all still work of the one stream.

use std::sync::Mutex;
use std::{iter, panic, thread};

use serried_core::Result;

use super::gpu::lock;
use super::{Scratch, Stream};

const SIDE_STREAMS: usize = 3;
/// Forking and joining a side stream costs the host about as much as this many launches.
const CALLS_FOR_A_SIDE: usize = 3;
/// The most threads that compile a call's kernels.
const COMPILERS: usize = 16;

/// [`Stream::run`] or [`Stream::run_blas`].
type Run<C> = unsafe fn(&Stream, &C, Option<Scratch>) -> Result<()>;

/// A call on its way to another thread.
struct Sent<C>(C);

// SAFETY: a call is plain data, whose pointers only the GPU follows.
unsafe impl<C> Send for Sent<C> {}

impl Stream {
    /// Queues calls that may run in any order or together, and that allocate whatever scratch they need.
    ///
    /// # Safety
    /// Each call is plain data that `run` may be given, and none writes what another reads or writes.
    pub unsafe fn overlap<C>(&self, calls: impl Iterator<Item = C> + Clone, run: Run<C>) -> Result<()> {
        let wanted = (calls.clone().count() / CALLS_FOR_A_SIDE).min(SIDE_STREAMS);
        if wanted == 0 {
            // SAFETY: the caller vouches for the calls.
            return { calls }.try_for_each(|call| unsafe { run(self, &call, None) });
        }
        let (sides, fork) = (&self.side_streams()?[..wanted], self.mark()?);
        sides.iter().try_for_each(|side| side.wait_until(&fork))?;
        // SAFETY: as above, and the side streams are behind whatever came before the calls.
        let queued = unsafe { self.deal(sides, calls, run) };
        let joins = sides.iter().map(|side| self.wait_until(&side.mark()?));
        // Even after a failure, because what has been queued uses memory that the stream may go on to free.
        joins.fold(queued, Result::and)
    }

    fn side_streams(&self) -> Result<&[Self]> {
        if let Some(sides) = self.sides.get() {
            return Ok(sides);
        }
        let sides = (0..SIDE_STREAMS).map(|_| self.sibling()).collect::<Result<_>>()?;
        Ok(self.sides.get_or_init(|| sides))
    }

    /// Queues the calls on the streams in turn. If one has to load a kernel, so will most of the rest.
    ///
    /// # Safety
    /// As for [`overlap`](Self::overlap).
    unsafe fn deal<C>(&self, sides: &[Self], mut calls: impl Iterator<Item = C>, run: Run<C>) -> Result<()> {
        let known = self.gpu().known_kernels();
        for (stream, call) in iter::once(self).chain(sides).cycle().zip(&mut calls) {
            // SAFETY: the caller vouches for the call.
            unsafe { run(stream, &call, None) }?;
            if self.gpu().known_kernels() > known {
                // SAFETY: and for the others.
                return unsafe { queue_from_threads(sides, calls.map(Sent).collect(), run) };
            }
        }
        Ok(())
    }
}

/// Compiles the calls' kernels side by side. The main stream is left out, since a borrowed handle may name
/// another stream on another thread.
///
/// # Safety
/// As for [`Stream::overlap`].
unsafe fn queue_from_threads<C>(sides: &[Stream], calls: Vec<Sent<C>>, run: Run<C>) -> Result<()> {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(COMPILERS).min(calls.len());
    let pending = Mutex::new(calls.into_iter().zip(sides.iter().cycle()));
    // SAFETY: the caller vouches for the calls.
    let queue = |(Sent(call), stream)| unsafe { run(stream, &call, None) };
    let work = || iter::from_fn(|| lock(&pending).next()).try_for_each(queue);
    thread::scope(|scope| {
        // This thread does the share of any that cannot be started.
        let helpers: Vec<_> =
            (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let own = work();
        let outcomes = helpers.into_iter().map(|helper| helper.join());
        outcomes
            .map(|outcome| outcome.unwrap_or_else(|payload| panic::resume_unwind(payload)))
            .fold(own, Result::and)
    })
}
