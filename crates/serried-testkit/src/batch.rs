//! Generating and checking whole batches, on every core.

use std::thread;

use crate::matrix::max_or_nan;
use crate::{Element, Generator, Matrix};

/// How many of `count` members one thread takes.
fn share(count: usize) -> usize {
    count.div_ceil(thread::available_parallelism().map_or(1, usize::from)).max(1)
}

/// `count` packed column-major matrices of `len` elements each.
///
/// Member `b` is drawn from `Generator::new(precision, seed, b)`, so it can be drawn again alone.
pub fn generate<T: Element>(
    len: usize,
    count: usize,
    seed: u64,
    draw: impl Fn(&mut Generator) -> Matrix + Sync,
) -> Vec<T> {
    let mut data = vec![T::zeroed(); len * count];
    generate_into(&mut data, len, &|member, storage| {
        let matrix = draw(&mut Generator::new(T::precision(), seed, member));
        assert_eq!(matrix.entries().len(), len, "a member has the wrong size");
        storage.iter_mut().zip(matrix.entries()).for_each(|(slot, &value)| *slot = T::narrow(value));
    });
    data
}

/// Calls `fill` with the position and the storage of each member, where a member has `stride` elements.
pub fn generate_into<T: Send>(data: &mut [T], stride: usize, fill: &(dyn Fn(usize, &mut [T]) + Sync)) {
    if data.is_empty() {
        return;
    }
    let share = share(data.len().div_ceil(stride));
    thread::scope(|scope| {
        for (part, data) in data.chunks_mut(share * stride).enumerate() {
            let members = (part * share..).zip(data.chunks_mut(stride));
            scope.spawn(move || members.for_each(|(member, storage)| fill(member, storage)));
        }
    });
}

/// All of `count` members if there are at most `limit`; otherwise `limit` of them, evenly spread from the
/// first to the last.
pub fn spread(count: usize, limit: usize) -> Vec<usize> {
    let limit = limit.max(2);
    if count <= limit {
        return (0..count).collect();
    }
    (0..limit).map(|k| (k as u128 * (count as u128 - 1) / (limit as u128 - 1)) as usize).collect()
}

/// The largest residual among `members`, or NaN if any is NaN.
pub fn worst(members: &[usize], residual: &(dyn Fn(usize) -> f64 + Sync)) -> f64 {
    thread::scope(|scope| {
        let parts: Vec<_> = (members.chunks(share(members.len())))
            .map(|part| {
                scope.spawn(move || part.iter().map(|&member| residual(member)).fold(0.0, max_or_nan))
            })
            .collect();
        let results = parts.into_iter().map(|part| part.join());
        results
            .map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .fold(0.0, max_or_nan)
    })
}
