//! Substitution with a small lower triangle, for a tile's worth of right-hand sides at once.
//!
//! Each right-hand side has a lane, so the triangle's entries are only ever broadcast, and may have any strides.

use super::ahead::Ahead;
use super::tile::{Tile, width, with_packets};
use crate::blas::copy::copy;
use crate::blas::packet::{Factor, Packet, Scale};
use crate::number::Scalar;
use crate::strided::Strided;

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
    let x = Strided::columns(room, count.next_multiple_of(V::LEN));
    // SAFETY: the caller vouches for the strip.
    unsafe {
        kernel! {
            if count % V::LEN != 0 {
                // What an earlier strip left in the spare lanes could be subnormal, and slow.
                for j in 0..order {
                    V::splat(0.0).write(x.at(count - count % V::LEN, j));
                }
            }
            copy::<T, V>(x, b.transposed(), count, order);
            with_packets!(count, |P| substitute::<T, V, P>(strip, ahead));
            copy::<T, V>(b.transposed(), x, count, order);
        }
    }
}

#[inline(always)]
unsafe fn substitute<T: Scalar, V: Packet<T>, const P: usize>(strip: &Strip<T>, ahead: &mut Ahead) {
    let Strip { order, alpha, l, conjugate, diagonal, room, .. } = *strip;
    let x = Strided::columns(room, P * V::LEN);
    // SAFETY: the caller vouches for the strip, and only rows below `order` are used.
    unsafe {
        let entry = |i, j| if conjugate { l.get(i, j).conj() } else { l.get(i, j) };
        for first in (0..order).step_by(width::<T>()) {
            ahead.step();
            let size = (P * V::LEN, width::<T>().min(order - first), first);
            let sums = Tile::<V, P>::product(size, x, l.block(first, 0), [false, conjugate]).columns;
            for (step, mut sums) in sums.into_iter().enumerate().take(size.1) {
                let i = first + step;
                for j in first..i {
                    let factor = Factor::<V>::new(entry(i, j), false);
                    sums = packets!(P, |p| factor.add_to(sums[p], V::read(x.at(p * V::LEN, j))));
                }
                let given = alpha.packets(packets!(P, |p| V::read(x.at(p * V::LEN, i))));
                let mut found = packets!(P, |p| given[p] - sums[p]);
                if let Diagonal::Reciprocals(reciprocals) = diagonal {
                    found = Scale::new(*reciprocals.add(i)).multiply(found);
                }
                for (p, packet) in found.iter().enumerate() {
                    packet.write(x.at(p * V::LEN, i));
                }
                if let Diagonal::Extreme = diagonal {
                    divide(x.at(0, i), P * V::LEN, entry(i, i));
                }
            }
        }
    }
}

#[cold]
#[inline(never)]
unsafe fn divide<T: Scalar>(entries: *mut T, len: usize, divisor: T) {
    // SAFETY: the caller vouches for the entries.
    for entry in unsafe { std::slice::from_raw_parts_mut(entries, len) } {
        *entry = entry.quotient(divisor);
    }
}
