//! The threads.

use std::ops::Range;
use std::process;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serried_core::{Error, Result};

/// Runs `task` on each `chunk` of the slots `0..count`, on a pool of `threads` threads.
pub(crate) fn for_each_chunk(
    threads: usize,
    count: usize,
    chunk: usize,
    task: &(dyn Fn(Range<usize>) -> Result<()> + Sync),
) -> Result<()> {
    let chunks = (0..count.div_ceil(chunk)).into_par_iter().with_max_len(1);
    shared(threads)?
        .install(|| chunks.try_for_each(|index| task(index * chunk..count.min((index + 1) * chunk))))
}

/// The process's one pool of this size. A forked child inherits the list but not the threads, so it
/// makes its own.
fn shared(threads: usize) -> Result<&'static ThreadPool> {
    static POOLS: Mutex<Vec<((u32, usize), &'static ThreadPool)>> = Mutex::new(Vec::new());

    let key = (process::id(), threads);
    let mut pools = POOLS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&(_, pool)) = pools.iter().find(|(other, _)| *other == key) {
        return Ok(pool);
    }
    let builder =
        ThreadPoolBuilder::new().num_threads(threads).thread_name(|index| format!("serried-{index}"));
    let pool = builder.build().map_err(|error| {
        Error::Unavailable(format!("cannot start {threads} threads ({error}): ask for fewer"))
    })?;
    let pool = &*Box::leak(Box::new(pool));
    pools.push((key, pool));
    Ok(pool)
}
