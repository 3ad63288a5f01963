//! The tiles of one block of a product.

use std::ops::Range;

use serried_core::blas::Structure;

use super::ahead::Ahead;
use super::pack::Panels;
use super::product::parts;
use super::tile::{PACKETS, SUMS, Work, height, width, with_packets};
use super::view::View;
use crate::blas::packet::Packet;
use crate::blas::scale::Scale;
use crate::number::Scalar;
use crate::simd::{LINE, Vector, prefetch};
use crate::strided::Strided;

/// `c = alpha a bᵀ + beta c`, over the rows of `a` and of `b`.
pub(in crate::blas) struct Block<'a, T> {
    pub(super) alpha: Scale<T>,
    pub(super) a: &'a Panels<T>,
    pub(super) b: &'a Panels<T>,
    pub(super) beta: Scale<T>,
    pub(super) c: &'a View<T>,
}

/// A panel of `b` stays in the nearest cache while those of `a` pass by.
///
/// # Safety
/// The panels may be read, and have the same columns. Those of `a` are packed or have a row stride of 1. What `c`
/// stores of the block may be written and, unless `beta` is 0, read.
pub(in crate::blas) unsafe fn multiply_block<T: Scalar, V: Packet<T>>(block: &Block<T>, ahead: &mut Ahead) {
    let Block { alpha, a, b, beta, c } = *block;
    let conjugate = [a.view.conjugate, b.view.conjugate];
    // SAFETY: the caller vouches for the block, and a tile is stored straight to `c` only where all of it is stored.
    unsafe {
        kernel!({
            let mut spill = [[V::splat(0.0); PACKETS]; SUMS];
            let spill = Strided::columns(spill.as_mut_ptr().cast(), PACKETS * V::LEN);
            for cols in parts(b.rows.clone(), width::<T>()) {
                let (wanted, depth) = (c.transposed().stored(&cols, &a.rows), b.view.nonzero(&cols, &b.cols));
                if wanted.is_empty() {
                    continue;
                }
                let (mut rows, mut next) = (a.rows.start..a.rows.start, b.after(&cols, width::<T>()));
                while rows.end < wanted.end {
                    rows = rows.end..rows.end + height(a.rows.end - rows.end, V::LEN);
                    let depth = a.view.nonzero(&rows, &depth);
                    if rows.end <= wanted.start || depth.is_empty() && beta.is_one() {
                        continue;
                    }

                    let size = (rows.end - rows.start, cols.end - cols.start, depth.end - depth.start);
                    let target = c.at.block(rows.start, cols.start);
                    fetch::<T, V>(target);
                    next.step::<V>();
                    let diagonal = c.triangle.is_some() && rows.start < cols.end && cols.start < rows.end;
                    let whole = c.at.row_stride == 1 && !diagonal;
                    let (keep, target) = if whole { (beta, target) } else { (Scale::real(0.0), spill) };
                    let (a, b) = (a.panel(&rows, depth.start), b.panel(&cols, depth.start));
                    let work = Work { size, alpha, a, b, conjugate, beta: keep, c: target };
                    with_packets!(size.0, |P| {
                        ahead.step::<T, V, P>();
                        work.run::<V, P>()
                    });
                    if !whole {
                        merge::<T, V>(spill, beta, c, &rows, &cols);
                    }
                }
            }
        })
    }
}

/// Asks for a tile of `c`, which arrives while its sums are made.
#[inline(always)]
fn fetch<T: Scalar, V: Packet<T>>(c: Strided<T>) {
    let bytes = PACKETS * size_of::<V>();
    for j in 0..width::<T>() {
        for line in 0..=bytes.div_ceil(LINE) {
            prefetch(c.at(0, j).cast::<u8>().wrapping_add((LINE * line).min(bytes - 1)));
        }
    }
}

/// `c = tile + beta c`, for a tile that crosses the diagonal or whose rows are not neighbours.
///
/// # Safety
/// What `c` stores of the rows and columns may be written and, unless `beta` is 0, read. The tile has them in whole
/// packets.
#[inline(always)]
pub(super) unsafe fn merge<T: Scalar, V: Packet<T>>(
    tile: Strided<T>,
    beta: Scale<T>,
    c: &View<T>,
    rows: &Range<usize>,
    cols: &Range<usize>,
) {
    for j in cols.clone() {
        let (stored, new) = (c.transposed().stored(&(j..j + 1), rows), tile.at(0, j - cols.start));
        // SAFETY: the caller vouches for what `c` stores, and the tile has its rows in whole packets.
        unsafe {
            // A few entries are quicker one by one than under a mask.
            if c.at.row_stride == 1 && stored.len() >= 4 {
                let mut i = stored.start - (stored.start - rows.start) % V::LEN;
                while i < stored.end {
                    let (at, mut sum) = (c.at.at(i, j), V::read(new.add(i - rows.start)));
                    let whole = i >= stored.start && i + V::LEN <= stored.end;
                    let mask = if whole { None } else { Some(V::rows(i, (stored.start, stored.end))) };
                    if !beta.is_zero() {
                        sum = sum + beta.multiply([V::read_some(at, mask)])[0];
                    }
                    sum.write_some(at, mask);
                    i += V::LEN;
                }
            } else {
                for i in stored {
                    let mut sum = V::repeated(*new.add(i - rows.start));
                    if !beta.is_zero() {
                        sum = sum + beta.multiply([V::repeated(c.at.get(i, j))])[0];
                    }
                    c.at.set(i, j, sum.first());
                }
            }
            if T::PARTS == 2 && c.structure == Structure::Hermitian && rows.contains(&j) {
                c.at.at(j, j).cast::<T::Real>().add(1).write(Vector::splat(0.0));
            }
        }
    }
}
