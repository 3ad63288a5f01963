//! Cholesky and the two halves of an inversion, for a triangle in scratch that the caches hold.
//!
//! All three find a tile's width of columns at a time. One product gives each tile its whole sum, in registers, and
//! the corner on the diagonal is then divided out. Nothing is packed or masked: tiles spill over the diagonal and
//! past the last row, where [`clear`] has put zeros.

#![expect(clippy::needless_range_loop, reason = "a short loop over indices unrolls into registers")]

use std::ops::Range;

use super::ahead::Ahead;
use crate::blas::level3::{PACKETS, SUMS, Tile, alone, height, width, with_packets};
use crate::blas::packet::{Factor, Packet};
use crate::number::{Number, Scalar};
use crate::simd::Vector;
use crate::strided::Strided;

/// The start of a [`Matrix`](super::matrix::Matrix), of at least this order, which may be read and written.
#[derive(Clone, Copy)]
pub(super) struct Leaf<T> {
    pub(super) at: Strided<T>,
    pub(super) n: usize,
}

/// The packets that [`cholesky`] wants clear, above and below the one on the diagonal.
pub(super) const DIAGONAL: [usize; 2] = [0, 0];
/// Likewise for a lower triangle in a product.
pub(super) const ABOVE: [usize; 2] = [PACKETS - 1, 0];
/// Likewise for an upper triangle.
pub(super) const BELOW: [usize; 2] = [0, PACKETS - 1];

impl<T: Scalar> Leaf<T> {
    /// The rows, in whole packets, that hold the columns from `j` on.
    #[inline(always)]
    fn rows<V: Packet<T>>(self, j: usize) -> Range<usize> {
        j / V::LEN * V::LEN..self.n.next_multiple_of(V::LEN.max(width::<T>()))
    }
}

/// Makes room for a triangle: zeros in some packets around the diagonal, and the identity past the last row.
///
/// # Safety
/// The leaf is as [`Leaf`] says.
pub(super) unsafe fn clear<T: Scalar, V: Packet<T>>(a: Leaf<T>, [above, below]: [usize; 2]) {
    // SAFETY: the rows are kept within the matrix and its margin.
    unsafe {
        kernel!({
            let (zero, end) = (V::splat(0.0), a.rows::<V>(0).end);
            for j in 0..a.n.next_multiple_of(width::<T>()) {
                let (column, diagonal) = (a.at.at(0, j), a.rows::<V>(j).start);
                for p in 0..PACKETS {
                    let row = (diagonal + p.min(above + below) * V::LEN).saturating_sub(above * V::LEN);
                    zero.write(column.add(row.min(end - V::LEN)));
                }
                for p in 1..=width::<T>().div_ceil(V::LEN) {
                    zero.write(column.add(end - p * V::LEN));
                }
                if j >= a.n {
                    *column.add(j) = T::one();
                }
            }
        })
    }
}

/// Factors up to the first pivot that is not positive, whose row it returns.
///
/// # Safety
/// As for [`clear`].
pub(super) unsafe fn cholesky<T: Scalar, V: Packet<T>>(a: Leaf<T>, ahead: &mut Ahead) -> Option<usize> {
    // SAFETY: the tiles are within the matrix and its margin.
    unsafe {
        kernel!({
            for j in (0..a.n).step_by(width::<T>()) {
                let (mut rows, c) = (a.rows::<V>(j), a.at.block(0, j));
                let update = Update { a: a.at, b: a.at.block(j, 0), conjugate: [false, true], c };
                // The corner is a chain of roots and divisions, which goes on beside the products below it.
                while rows.start < j + width::<T>() {
                    update.tile::<V, SUBTRACT>(take_first(&mut rows, V::LEN), 0..j, ahead);
                }
                let mut l = Corner::read(c.block(j, 0));
                let (divisor, failure) = l.factor();
                while !rows.is_empty() {
                    update.tile::<V, SUBTRACT>(take_first(&mut rows, V::LEN), 0..j, ahead);
                }
                divisor.divide::<V>(c, a.rows::<V>(j + width::<T>()));
                l.write(c.block(j, 0));
                if let Some(k) = failure.filter(|k| j + k < a.n) {
                    return Some(j + k);
                }
            }
            None
        })
    }
}

/// `X = L⁻¹`, in place.
///
/// Each row solves `x L = e`. That makes `X L - I` small, on which the accuracy of [`gram`] rests.
///
/// # Safety
/// As for [`clear`].
pub(super) unsafe fn invert<T: Scalar, V: Packet<T>>(a: Leaf<T>, ahead: &mut Ahead) {
    // SAFETY: the tiles are within the matrix and its margin.
    unsafe {
        kernel!({
            for block in (0..a.n.div_ceil(width::<T>())).rev() {
                let j = block * width::<T>();
                let (mut rows, c) = (a.rows::<V>(j), a.at.block(0, j));
                let divisor = Corner::read(c.block(j, 0)).reversed_divisor();
                let update = Update { a: a.at, b: c.transposed(), conjugate: [false; 2], c };
                // From the bottom up, a tile overwrites only rows of `L` that those above it do not need.
                while !rows.is_empty() {
                    let tile = rows.end - height(rows.len(), V::LEN)..rows.end;
                    rows.end = tile.start;
                    update.tile::<V, NEGATE>(tile.clone(), j + width::<T>()..tile.end.min(a.n), ahead);
                }
                for k in 0..width::<T>() {
                    c.set(j + k, k, T::one());
                }
                divisor.divide::<V>(c.cols_reversed(width::<T>()), a.rows::<V>(j));
            }
        })
    }
}

/// Replaces a lower triangle `Y` by that of `U Y`, where `U` is an upper triangle of the same kind, or its conjugate.
///
/// # Safety
/// As for [`clear`], and `u` is another leaf of the same order.
pub(super) unsafe fn gram<T: Scalar, V: Packet<T>>(
    y: Leaf<T>,
    u: Strided<T>,
    conjugate: bool,
    ahead: &mut Ahead,
) {
    // SAFETY: the tiles are within the matrices and their margins.
    unsafe {
        kernel!({
            for j in (0..y.n).step_by(width::<T>()) {
                let (mut rows, c) = (y.rows::<V>(j), y.at.block(0, j));
                let update = Update { a: u, b: c.transposed(), conjugate: [conjugate, false], c };
                // From the top down, a tile overwrites only rows of `Y` that those below it do not need.
                while !rows.is_empty() {
                    let tile = take_first(&mut rows, V::LEN);
                    update.tile::<V, ASSIGN>(tile.clone(), tile.start.max(j)..y.n, ahead);
                }
            }
        })
    }
}

#[inline(always)]
fn take_first(rows: &mut Range<usize>, len: usize) -> Range<usize> {
    let tile = rows.start..rows.start + height(rows.len(), len);
    rows.start = tile.end;
    tile
}

// What becomes of a tile's sums.
const SUBTRACT: u8 = 0;
const NEGATE: u8 = 1;
const ASSIGN: u8 = 2;

/// `a bᵀ`, for a tile's width of rows of `b` and of columns of `c`.
struct Update<T> {
    a: Strided<T>,
    b: Strided<T>,
    conjugate: [bool; 2],
    c: Strided<T>,
}

impl<T: Scalar> Update<T> {
    /// Subtracts the product from some rows of `c`, or assigns it or its negative. It sums over the columns `inner`.
    ///
    /// # Safety
    /// The rows are from one to three whole packets. `a` and `c` have them, and `a` and `b` have the columns. `b` has a
    /// row stride of 1 for a subtraction, and otherwise a column stride of 1.
    #[inline(always)]
    unsafe fn tile<V: Packet<T>, const HOW: u8>(
        &self,
        rows: Range<usize>,
        inner: Range<usize>,
        ahead: &mut Ahead,
    ) {
        // An inversion passes over the triangle twice.
        ahead.fetch::<T, T>(rows.len() * width::<T>() / if HOW == SUBTRACT { 1 } else { 2 });
        let (a, b) = (self.a.block(rows.start, inner.start), self.b.block(0, inner.start));
        let (c, conjugate, depth) = (self.c.block(rows.start, 0), self.conjugate, inner.len());
        with_packets!(rows.len(), |P| alone::<V, P>(
            #[inline(always)]
            // SAFETY: the caller vouches for the rows and the columns.
            move || unsafe {
                let b = if HOW == SUBTRACT {
                    Strided { row_stride: 1, ..b }
                } else {
                    Strided { col_stride: 1, ..b }
                };
                let sums = Tile::<V, P>::product((P * V::LEN, width::<T>(), depth), a, b, conjugate).columns;
                for j in 0..width::<T>() {
                    for p in 0..P {
                        let at = c.at(0, j).add(p * V::LEN);
                        match HOW {
                            SUBTRACT => (V::read(at) - sums[j][p]).write(at),
                            NEGATE => (V::splat(0.0) - sums[j][p]).write(at),
                            _ => sums[j][p].write(at),
                        }
                    }
                }
            },
        ));
    }
}

/// A lower triangle of a tile's width, by rows.
struct Corner<T>([[T; SUMS]; SUMS]);

impl<T: Scalar> Corner<T> {
    /// # Safety
    /// The triangle may be read, and has a row stride of 1.
    #[inline(always)]
    unsafe fn read(from: Strided<T>) -> Self {
        let mut corner = [[T::zero(); SUMS]; SUMS];
        for i in 0..width::<T>() {
            for j in 0..i + 1 {
                // SAFETY: the caller vouches for the triangle.
                corner[i][j] = unsafe { *from.at(0, j).add(i) };
            }
        }
        Self(corner)
    }

    /// # Safety
    /// The triangle may be written, and has a row stride of 1.
    #[inline(always)]
    unsafe fn write(&self, to: Strided<T>) {
        for i in 0..width::<T>() {
            for j in 0..i + 1 {
                // SAFETY: the caller vouches for the triangle.
                unsafe { *to.at(0, j).add(i) = self.0[i][j] };
            }
        }
    }

    /// Becomes its Cholesky factor `L`. Returns what divides by `Lᴴ`, and the first pivot that was not positive.
    #[inline(always)]
    fn factor(&mut self) -> (Divisor<T>, Option<usize>) {
        let (l, mut divisor, mut failures) = (&mut self.0, [[T::zero(); SUMS]; SUMS], 0_u32);
        for j in 0..width::<T>() {
            let pivot = l[j][j].re();
            failures |= u32::from(!pivot.exceeds(Number::zero())) << j;
            let reciprocal = pivot.root().reciprocal();
            (l[j][j], divisor[j][j]) = (T::real(pivot.root()), T::real(reciprocal));
            for i in 0..width::<T>() {
                if i > j {
                    l[i][j] = l[i][j].scale(reciprocal);
                    divisor[i][j] = -l[i][j].conj();
                    for k in 0..width::<T>() {
                        if j < k && k <= i {
                            l[i][k] = l[i][k].add_product(l[i][j], divisor[k][j]);
                        }
                    }
                }
            }
        }
        (Divisor(divisor), (failures != 0).then_some(failures.trailing_zeros() as usize))
    }

    /// What divides by this triangle, given the columns in the opposite order.
    #[inline(always)]
    fn reversed_divisor(&self) -> Divisor<T> {
        let (mut divisor, last) = ([[T::zero(); SUMS]; SUMS], width::<T>() - 1);
        for i in 0..width::<T>() {
            for j in 0..i {
                divisor[i][j] = -self.0[last - j][last - i];
            }
            divisor[i][i] = self.0[last - i][last - i].reciprocal();
        }
        Divisor(divisor)
    }
}

/// For each column, the multiples of the earlier ones that are added to it, and then what it is multiplied by.
struct Divisor<T>([[T; SUMS]; SUMS]);

impl<T: Scalar> Divisor<T> {
    /// # Safety
    /// The rows are whole packets, which may be read and written in a tile's width of columns.
    #[inline(always)]
    unsafe fn divide<V: Packet<T>>(&self, c: Strided<T>, rows: Range<usize>) {
        for packet in rows.start / V::LEN..rows.end / V::LEN {
            let mut found = [V::splat(0.0); SUMS];
            // SAFETY: the caller vouches for the rows.
            unsafe {
                for j in 0..width::<T>() {
                    let mut sum = V::read(c.at(0, j).add(packet * V::LEN));
                    for k in 0..j {
                        sum = Factor::<V>::new(self.0[j][k], false).add_to(sum, found[k]);
                    }
                    found[j] = Factor::<V>::new(self.0[j][j], false).times(sum);
                }
                for j in 0..width::<T>() {
                    found[j].write(c.at(0, j).add(packet * V::LEN));
                }
            }
        }
    }
}
