//! One triangle of a pattern, renumbered for a device to work through.

use std::iter;

use super::Pattern;
use super::ordering::Elimination;
use super::structure::{Buckets, DeviceRows, Structure, inverted};
use crate::{Buffer, Result, Uplo};

/// A strictly lower triangle in a numbering of its own, its transpose, and the way back to the caller's blocks.
///
/// An upper triangle is scheduled as the lower triangle of the transposed matrix. On a GPU the rows are sorted by
/// level, so that those that run together are independent. The CPU keeps the order of elimination, for locality.
#[derive(Debug)]
pub(super) struct Schedule {
    pub(super) forward: DeviceRows,
    /// For each entry of `forward`, the caller's block `k`, or `!k` where the ordering moved it across the diagonal.
    pub(super) forward_sources: Buffer<i32>,
    /// The transpose of `forward`.
    pub(super) backward: DeviceRows,
    /// For each entry of `backward`, its position in `forward`.
    pub(super) origins: Buffer<i32>,
    /// For each entry of `backward`, the caller's block. It is empty unless the order is natural.
    pub(super) backward_sources: Buffer<i32>,
    /// For each row, the caller's diagonal block, or -1.
    pub(super) diagonal: Buffer<i32>,
    /// For each row, the caller's row.
    pub(super) places: Buffer<i32>,
    /// For each row, its place in the order of elimination.
    pub(super) ranks: Buffer<i32>,
    pub(super) levels: usize,
    /// The caller's first row with no diagonal block.
    pub(super) missing_diagonal: Option<usize>,
}

impl Schedule {
    pub(super) fn natural(pattern: &Pattern, uplo: Uplo) -> Result<Self> {
        Self::new(pattern, uplo, &Elimination::natural(pattern.structure(), uplo))
    }

    pub(super) fn new(pattern: &Pattern, uplo: Uplo, elimination: &Elimination) -> Result<Self> {
        let (ctx, blocks, levels) = (pattern.context(), pattern.structure(), elimination.depth());
        let places = match ctx.backend().stream() {
            Some(_) => elimination.by_level(),
            None => elimination.order.clone(),
        };
        let in_our_order = |by_row: &[i32]| {
            Buffer::from_slice(ctx, &places.iter().map(|&row| by_row[row as usize]).collect::<Vec<_>>())
        };
        let diagonal: Vec<_> =
            (0..blocks.rows()).map(|row| blocks.find(row, row).map_or(-1, |at| at as i32)).collect();

        let (forward, sources) = renumbered(blocks, uplo, &inverted(&places));
        let (backward, mut origins) = forward.transposed();
        let uploaded_origins = Buffer::from_slice(ctx, &origins)?;
        if !elimination.order.is_sorted() {
            origins.clear();
        }
        origins.iter_mut().for_each(|origin| *origin = sources[*origin as usize]);
        Ok(Self {
            forward: forward.upload(ctx, levels)?,
            forward_sources: Buffer::from_slice(ctx, &sources)?,
            backward: backward.upload(ctx, levels)?,
            origins: uploaded_origins,
            backward_sources: Buffer::from_slice(ctx, &origins)?,
            diagonal: in_our_order(&diagonal)?,
            ranks: in_our_order(&inverted(&elimination.order))?,
            places: Buffer::from_slice(ctx, &places)?,
            levels,
            missing_diagonal: diagonal.iter().position(|&at| at < 0),
        })
    }
}

/// The strict `uplo` triangle as a sorted lower one in the given `numbers`, and the source of each entry.
fn renumbered(blocks: &Structure, uplo: Uplo, numbers: &[i32]) -> (Structure, Vec<i32>) {
    // Each entry as its later row, its earlier row and its source.
    let entries = (0..blocks.rows()).flat_map(|row| {
        let (all, left) = (blocks.positions(row), blocks.left_of_diagonal(row).len());
        let strict = match uplo {
            Uplo::Lower => all.start..all.start + left,
            Uplo::Upper => blocks.find(row, row).map_or(all.start + left, |at| at + 1)..all.end,
        };
        let ours = numbers[row];
        iter::zip(&blocks.columns[strict.clone()], strict).map(move |(&column, at)| {
            let theirs = numbers[column as usize];
            let crosses = (theirs < ours) != (uplo == Uplo::Lower);
            (ours.max(theirs) as usize, ours.min(theirs), if crosses { !(at as i32) } else { at as i32 })
        })
    });
    let mut buckets = Buckets::count(blocks.rows(), entries.clone().map(|(row, ..)| row));
    let (mut columns, mut sources) = (vec![0; buckets.total], vec![0; buckets.total]);
    entries.for_each(|(row, column, source)| {
        let place = buckets.place(row);
        (columns[place], sources[place]) = (column, source);
    });

    let mut triangle = Structure { offsets: buckets.into_offsets(), columns };
    let mut keys = Vec::new();
    for row in 0..triangle.rows() {
        let reach = triangle.positions(row);
        let (columns, sources) = (&mut triangle.columns[reach.clone()], &mut sources[reach]);
        if !columns.is_sorted() {
            // One integer sorts faster than a pair.
            let pack = |(&column, &source): (&i32, &i32)| (column as u64) << 32 | u64::from(source as u32);
            keys.extend(iter::zip(&*columns, &*sources).map(pack));
            keys.sort_unstable();
            for (index, key) in keys.drain(..).enumerate() {
                (columns[index], sources[index]) = ((key >> 32) as i32, key as i32);
            }
        }
    }
    (triangle, sources)
}
