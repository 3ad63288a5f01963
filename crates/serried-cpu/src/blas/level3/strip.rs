//! Substitution with a small lower triangle, for a tile's worth of right-hand sides at once.
//!
//! Each right-hand side has a lane, so the triangle's entries are only ever broadcast, and may have any strides.

use super::ahead::Ahead;
use super::product::parts;
use super::tile::{Tile, alone, width, with_packets};
use crate::blas::copy::copy;
use crate::blas::packet::{Factor, Packet};
use crate::blas::scale::Scale;
use crate::number::Scalar;
use crate::strided::Strided;

/// The bytes over which the rows of a strip may be spread, and still be solved where they lie.
const IN_PLACE_BYTES: usize = 16 << 10;

/// `b = alpha l⁻¹ b`.
pub(in crate::blas) struct Strip<T> {
    pub(super) order: usize,
    /// The columns of `b`, which are no more than a tile has rows.
    pub(super) count: usize,
    pub(super) alpha: Scale<T>,
    pub(super) l: Strided<T>,
    pub(super) conjugate: bool,
    pub(super) diagonal: Diagonal<T>,
    pub(super) b: Strided<T>,
    /// Room for `order` columns of a tile.
    pub(super) room: *mut T,
}

#[derive(Clone, Copy)]
pub(super) enum Diagonal<T> {
    Unit,
    Reciprocals(*const T),
    /// An entry has no accurate reciprocal, so they are divided by.
    Extreme,
}

/// # Safety
/// The triangle and the reciprocals may be read, and `b` and the room read and written.
pub(in crate::blas) unsafe fn solve_strip<T: Scalar, V: Packet<T>>(strip: &Strip<T>, ahead: &mut Ahead) {
    let Strip { order, count, b, room, .. } = *strip;
    let near = b.row_stride.unsigned_abs().saturating_mul(order * size_of::<T>()) <= IN_PLACE_BYTES;
    let staged = !(near && b.col_stride == 1 && count.is_multiple_of(V::LEN));
    let x = if staged { Strided::columns(room, count.next_multiple_of(V::LEN)) } else { b.transposed() };
    // SAFETY: the caller vouches for the strip.
    unsafe {
        kernel!({
            if !count.is_multiple_of(V::LEN) {
                // What an earlier strip left in the spare lanes could be subnormal, and slow.
                for j in 0..order {
                    V::splat(0.0).write(x.at(count - count % V::LEN, j));
                }
            }
            if staged {
                copy::<T, V>(x, b.transposed(), count, order);
            }
            with_packets!(count, |P| for first in parts(0..order, width::<T>()) {
                ahead.step::<T, V, P>();
                alone::<V, P>(
                    #[inline(always)]
                    || substitute::<T, V, P>(strip, x, first.start),
                );
            });
            if staged {
                copy::<T, V>(b.transposed(), x, count, order);
            }
        })
    }
}

/// Finds a tile of unknowns, from row `first` on. They are the columns of `x`.
///
/// # Safety
/// As for [`solve_strip`], with `first < order`. `x` has `order` columns of `P` whole packets.
#[inline(always)]
unsafe fn substitute<T: Scalar, V: Packet<T>, const P: usize>(strip: &Strip<T>, x: Strided<T>, first: usize) {
    let (x, l) = (Strided { row_stride: 1, ..x }, strip.l.block(first, 0));
    let count = width::<T>().min(strip.order - first);
    // SAFETY: the caller vouches for the strip, and only its rows are used.
    unsafe {
        let mut tile =
            Tile::<V, P>::product((P * V::LEN, count, first), x, l, [false, strip.conjugate]).columns;
        let (x, l) = (x.block(0, first), l.block(0, first));
        let entry = |i, j| l.get(i, j).conj_if(strip.conjugate);
        // The steps are written out, so that the tile stays in its registers.
        macro_rules! steps {
            ($($i:literal)*) => {$(
                if $i < width::<T>() && $i < count {
                    let (found, rest) = tile.split_at_mut($i);
                    for (j, found) in found.iter().enumerate() {
                        let factor = Factor::<V>::new(entry($i, j), false);
                        rest[0] = packets!(P, |p| factor.add_to(rest[0][p], found[p]));
                    }
                    let given = strip.alpha.packets(packets!(P, |p| V::read(x.at(p * V::LEN, $i))));
                    rest[0] = packets!(P, |p| given[p] - rest[0][p]);
                    if let Diagonal::Reciprocals(reciprocals) = strip.diagonal {
                        rest[0] = Scale::new(*reciprocals.add(first + $i)).multiply(rest[0]);
                    }
                    x.at(0, $i).cast::<[V; P]>().write_unaligned(rest[0]);
                    if let Diagonal::Extreme = strip.diagonal {
                        divide(x.at(0, $i), P * V::LEN, entry($i, $i));
                        rest[0] = x.at(0, $i).cast::<[V; P]>().read_unaligned();
                    }
                }
            )*};
        }
        steps!(0 1 2 3);
    }
}

/// # Safety
/// The entries may be read and written.
#[cold]
#[inline(never)]
unsafe fn divide<T: Scalar>(entries: *mut T, len: usize, divisor: T) {
    // SAFETY: the caller vouches for the entries.
    for entry in unsafe { std::slice::from_raw_parts_mut(entries, len) } {
        *entry = entry.quotient(divisor);
    }
}
