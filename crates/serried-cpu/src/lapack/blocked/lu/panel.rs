//! A few columns of LU, in Crout's order: each step finds a column of `L` and a row of `U` from those before them.
//!
//! Columns are worked on in whole packets. Those spill past the last row, where the scratch stays zero or becomes
//! NaN, and so never offers a pivot.

use crate::blas::packet::{Factor, Packet};
use crate::lapack::blocked::ahead::Ahead;
use crate::lapack::blocked::matrix::MARGIN;
use crate::lapack::blocked::panel::{TOGETHER, largest_lane, sizes};
use crate::lapack::pivot::Divisor;
use crate::number::{Number, Scalar};
use crate::simd::Vector;
use crate::strided::Strided;

/// A block of a [`Matrix`](crate::lapack::blocked::matrix::Matrix) that reaches its last row, and is not wide.
pub(in crate::lapack::blocked) struct Panel<'a, T> {
    pub(super) a: Strided<T>,
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// The row of the block that each step chooses. It is empty if no rows are to be exchanged.
    pub(super) partners: &'a mut [usize],
}

/// # Safety
/// The block may be read and written.
pub(in crate::lapack::blocked) unsafe fn factor<T: Scalar, V: Packet<T>>(panel: Panel<T>, ahead: &mut Ahead) {
    // SAFETY: the caller vouches for the block, and a search ends at one of its rows.
    unsafe {
        kernel!({
            let Panel { a, rows, cols, partners } = panel;
            let a = Strided { row_stride: 1, ..a };
            for k in 0..cols {
                let largest = update_column::<T, V>(a, rows, k);
                if let Some(partner) = partners.get_mut(k) {
                    let row = if largest.exceeds(Number::zero()) { find::<T, V>(a, k, largest) } else { k };
                    for j in 0..cols {
                        a.at(k, j).swap(a.at(row, j));
                    }
                    *partner = row;
                }
                let Divisor { scale, inverse } = Divisor::unless_zero(a.get(k, k));
                for j in k + 1..cols {
                    let mut sum = a.get(k, j);
                    for c in 0..k {
                        sum = sum.sub_product(a.get(k, c), a.get(c, j));
                    }
                    a.set(k, j, sum);
                }
                let (scale, inverse) = (V::broadcast(scale), Factor::<V>::new(inverse, false));
                let (mut i, mut below) = ((k + 1) / V::LEN * V::LEN, !V::head((k + 1) % V::LEN));
                while i < rows {
                    let entries = V::read(a.at(i, k));
                    V::blend(below, inverse.times(entries * scale), entries).write(a.at(i, k));
                    (i, below) = (i + V::LEN, !V::nowhere());
                }
                ahead.fetch::<T, T>(rows - k);
            }
        })
    }
}

/// Brings column `k` up to date from the diagonal down, and returns the size of its largest entry there.
///
/// # Safety
/// `a` is the block of a [`Panel`] with these rows and column `k`.
#[inline(always)]
unsafe fn update_column<T: Scalar, V: Packet<T>>(a: Strided<T>, rows: usize, k: usize) -> T::Real {
    let together = TOGETHER.min(MARGIN / size_of::<V>());
    let (mut i, mut counts, mut largest) = (k / V::LEN * V::LEN, !V::head(k % V::LEN), V::zero());
    // SAFETY: the packets end within the margin.
    unsafe {
        while i < rows {
            let mut sums = [V::zero(); TOGETHER];
            for c in 0..k {
                let factor = Factor::<V>::new(a.get(c, k), false);
                for (p, sum) in sums[..together].iter_mut().enumerate() {
                    *sum = factor.add_to(*sum, V::read(a.at(i + p * V::LEN, c)));
                }
            }
            for &sum in &sums[..together] {
                let old = V::read(a.at(i, k));
                V::blend(counts, old - sum, old).write(a.at(i, k));
                largest = V::blend(counts, sizes::<T, V>(old - sum), V::zero()).larger(largest);
                (i, counts) = (i + V::LEN, !V::nowhere());
            }
        }
    }
    largest_lane(largest)
}

/// The first row from `k` on whose entry in column `k` has this size, where there is one.
///
/// # Safety
/// [`update_column`] has just returned this size, and it is above zero. Nothing else ends the search.
#[inline(always)]
unsafe fn find<T: Scalar, V: Packet<T>>(a: Strided<T>, k: usize, size: T::Real) -> usize {
    let (mut i, mut counts) = (k / V::LEN * V::LEN, !0 << (k % V::LEN * T::PARTS));
    loop {
        // SAFETY: the search ends at that row.
        let found =
            V::bits(sizes::<T, V>(unsafe { V::read(a.at(i, k)) }).equals(V::broadcast(size))) & counts;
        if found != 0 {
            return i + found.trailing_zeros() as usize / T::PARTS;
        }
        (i, counts) = (i + V::LEN, !0);
    }
}
