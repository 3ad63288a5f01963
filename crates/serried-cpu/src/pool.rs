//! The threads.
//!
//! The caller starts on the chunks at once, and helpers join in as they wake. It waits for the chunks that they have
//! taken, never for a helper to arrive.

use std::any::Any;
use std::ops::{Deref, Range};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};
use std::{hint, iter, mem, process, ptr};

use rayon::{ThreadPool, ThreadPoolBuilder};
use serried_core::{Error, Result};

/// How long the caller watches for the last chunks before it sleeps: about what waking it would cost.
const PATIENCE: Duration = Duration::from_micros(50);

type Task<'a> = dyn Fn(Range<usize>) -> Result<()> + Sync + 'a;

/// What the threads of a call share, though it holds addresses.
pub(crate) struct Shared<T>(T);

impl<T> Shared<T> {
    /// # Safety
    /// No thread uses the value to write what another reads or writes.
    pub(crate) unsafe fn new(value: T) -> Self {
        Self(value)
    }
}

// SAFETY: the caller of `new` vouched for it.
unsafe impl<T> Sync for Shared<T> {}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Runs `task` on each `chunk` of the slots `0..count`, on up to `threads` threads, of which this is one.
pub(crate) fn for_each_chunk(threads: usize, count: usize, chunk: usize, task: &Task<'_>) -> Result<()> {
    let (pool, chunks) = (helpers(threads.max(2) - 1)?, count.div_ceil(chunk));
    let work = Arc::new(Work {
        // SAFETY: only the lifetime changes. The task is used for unfinished chunks alone, which this call outlasts.
        task: unsafe { mem::transmute::<*const Task<'_>, *const Task<'static>>(task) },
        count,
        chunk,
        next: AtomicUsize::new(0),
        unfinished: AtomicUsize::new(chunks),
        outcome: Mutex::new(Ok(Ok(()))),
        caller: thread::current(),
    });
    for _ in 1..threads.min(chunks) {
        let work = Arc::clone(&work);
        pool.spawn(move || work.take_chunks());
    }
    work.take_chunks();
    let start = Instant::now();
    while work.unfinished.load(Ordering::Acquire) > 0 {
        if start.elapsed() < PATIENCE { hint::spin_loop() } else { thread::park() }
    }
    let outcome = mem::replace(&mut *work.outcome.lock().unwrap_or_else(PoisonError::into_inner), Ok(Ok(())));
    outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))
}

/// One call's chunks. A helper that wakes late may hold this after the call has returned.
struct Work {
    task: *const Task<'static>,
    count: usize,
    chunk: usize,
    /// The first slot that no thread has taken.
    next: AtomicUsize,
    unfinished: AtomicUsize,
    /// A chunk's panic or error, if there has been one.
    outcome: Mutex<std::result::Result<Result<()>, Box<dyn Any + Send>>>,
    caller: Thread,
}

// SAFETY: the task is `Sync`, and only shared.
unsafe impl Send for Work {}
// SAFETY: likewise.
unsafe impl Sync for Work {}

impl Work {
    fn take_chunks(&self) {
        loop {
            let first = self.next.fetch_add(self.chunk, Ordering::Relaxed);
            if first >= self.count {
                return;
            }
            let slots = first..self.count.min(first + self.chunk);
            // SAFETY: this chunk is unfinished, so the caller is still lending the task.
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| unsafe { (*self.task)(slots) }));
            if !matches!(outcome, Ok(Ok(()))) {
                *self.outcome.lock().unwrap_or_else(PoisonError::into_inner) = outcome;
            }
            if self.unfinished.fetch_sub(1, Ordering::Release) == 1 {
                self.caller.unpark();
            }
        }
    }
}

/// One of the pools that have been made, which are never dropped.
struct Listed {
    /// The process and the number of threads.
    key: (u32, usize),
    pool: ThreadPool,
    older: Option<&'static Listed>,
}

/// The process's one pool of this size. A forked child inherits the list but not the threads, so it makes its own.
/// The list has no lock, which the child could inherit from a thread that held it.
fn helpers(threads: usize) -> Result<&'static ThreadPool> {
    static NEWEST: AtomicPtr<Listed> = AtomicPtr::new(ptr::null_mut());

    let key = (process::id(), threads);
    loop {
        let newest = NEWEST.load(Ordering::Acquire);
        // SAFETY: what has been listed is neither changed nor freed.
        let older = unsafe { newest.as_ref() };
        if let Some(listed) = iter::successors(older, |listed| listed.older).find(|listed| listed.key == key)
        {
            return Ok(&listed.pool);
        }
        let builder =
            ThreadPoolBuilder::new().num_threads(threads).thread_name(|index| format!("serried-{index}"));
        let pool = builder.build().map_err(|error| {
            Error::Unavailable(format!("cannot start {} threads ({error}): ask for fewer", threads + 1))
        })?;
        let listed = Box::into_raw(Box::new(Listed { key, pool, older }));
        if NEWEST.compare_exchange(newest, listed, Ordering::Release, Ordering::Relaxed).is_err() {
            // SAFETY: the box is still this thread's alone.
            drop(unsafe { Box::from_raw(listed) });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn each_slot_is_run_once_and_the_caller_is_one_of_the_threads() {
        let (runs, together) = (Mutex::new(Vec::new()), Barrier::new(3));
        let task = |slots: Range<usize>| {
            together.wait();
            runs.lock().unwrap().extend(slots.map(|slot| (slot, thread::current().id())));
            Ok(())
        };
        for_each_chunk(3, 11, 4, &task).unwrap();
        let mut runs = runs.into_inner().unwrap();
        runs.sort_by_key(|run| run.0);
        assert!(runs.iter().map(|run| run.0).eq(0..11));
        assert!(runs.iter().any(|run| run.1 == thread::current().id()));
    }

    #[test]
    fn threads_that_ask_at_once_get_one_pool() {
        let together = Barrier::new(8);
        let ask = || {
            together.wait();
            helpers(5).unwrap()
        };
        let pools =
            thread::scope(|scope| [(); 8].map(|()| scope.spawn(ask)).map(|asker| asker.join().unwrap()));
        assert!(pools.iter().all(|&pool| ptr::eq(pool, pools[0]) && pool.current_num_threads() == 5));
    }

    #[test]
    fn an_error_or_a_panic_in_any_chunk_reaches_the_caller() {
        let error = || Error::OutOfMemory("none left".into());
        for bad in 0..4 {
            assert_eq!(
                for_each_chunk(2, 4, 1, &|slots| if slots.start == bad { Err(error()) } else { Ok(()) }),
                Err(error())
            );
            let panicking = |slots: Range<usize>| {
                if slots.start == bad { panic::resume_unwind(Box::new(())) } else { Ok(()) }
            };
            assert!(panic::catch_unwind(|| for_each_chunk(2, 4, 1, &panicking)).is_err());
        }
    }
}
