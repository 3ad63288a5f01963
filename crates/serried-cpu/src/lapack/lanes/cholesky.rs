//! The Cholesky factorization and its solve.
//!
//! The factorization looks left, two columns at a time, so that a block of the result stays in registers for
//! the whole of its sum. An odd order does its first column alone, which has no sum.

use super::prefetch::Ahead;
use super::tile::{Column, Tile};
use crate::number::Number;
use crate::simd::Vector;

/// Factors in place. A pivot that is not positive leaves a zero or a NaN on the diagonal.
#[inline(always)]
pub(super) fn factor<T: Number>(a: Tile<T>, ahead: &mut Ahead) {
    let n = a.order();
    // SAFETY: the columns from `n % 2` on come in pairs, and so do the rows below each pair.
    unsafe {
        if n % 2 == 1 {
            let reciprocal = take_root(a, 0, a.get(0, 0));
            for i in 1..n {
                a.set(i, 0, a.get(i, 0).scale(reciprocal));
            }
        }
        let mut j = n % 2;
        while j < n {
            ahead.step();
            let mut i = j + 2;
            let corner = if const { T::PARTS * T::Real::REGISTERS == 1 } && i < n {
                // Alone, the corner has too few sums to keep the multipliers busy.
                let [first, second, third, fourth] = remainder(a, j, j);
                let corner = Corner::factor(a, j, [first, second]);
                ahead.step();
                corner.finish(a, i, [third, fourth]);
                i += 2;
                corner
            } else {
                Corner::factor(a, j, remainder(a, j, j))
            };
            while const { T::PARTS * T::Real::REGISTERS == 1 } && i + 4 <= n {
                ahead.step();
                corner.finish::<4>(a, i, remainder(a, i, j));
                i += 4;
            }
            while i < n {
                ahead.step();
                corner.finish::<2>(a, i, remainder(a, i, j));
                i += 2;
            }
            j += 2;
        }
    }
}

/// How many times [`factor`] prefetches.
pub(super) fn factor_steps<T: Number>(n: usize) -> usize {
    let tall = T::PARTS * T::Real::REGISTERS == 1;
    n / 2 + (1..n / 2).map(|pairs| if tall { 1 + pairs / 2 } else { pairs }).sum::<usize>()
}

/// Stores the root of a pivot, and returns the reciprocal of that, which cannot overflow.
///
/// # Safety
/// `k < n`.
#[inline(always)]
unsafe fn take_root<T: Number>(a: Tile<T>, k: usize, pivot: T) -> T::Real {
    let root = pivot.re().root();
    // SAFETY: the caller vouches for `k`.
    unsafe { a.set(k, k, T::real(root)) };
    root.reciprocal()
}

/// The `ROWS` x 2 block at `(i, j)`, less the products of the columns before it.
///
/// # Safety
/// The block is inside the matrix.
#[inline(always)]
unsafe fn remainder<T: Number, const ROWS: usize>(a: Tile<T>, i: usize, j: usize) -> [[T; 2]; ROWS] {
    let mut block = [[T::zero(); 2]; ROWS];
    // SAFETY: the caller vouches for the block, and `k < j`.
    unsafe {
        for (r, row) in block.iter_mut().enumerate() {
            *row = [a.get(i + r, j), a.get(i + r, j + 1)];
        }
        for k in 0..j {
            let (first, second) = (a.get(j, k).conj(), a.get(j + 1, k).conj());
            for (r, row) in block.iter_mut().enumerate() {
                let entry = a.get(i + r, k);
                *row = [row[0].sub_product(entry, first), row[1].sub_product(entry, second)];
            }
        }
    }
    block
}

/// The factor's 2 x 2 block on the diagonal at `j`.
struct Corner<T: Number> {
    j: usize,
    reciprocals: [T::Real; 2],
    below: T,
}

impl<T: Number> Corner<T> {
    /// # Safety
    /// `j + 1 < n`.
    #[inline(always)]
    unsafe fn factor(a: Tile<T>, j: usize, [[first, _], [below, second]]: [[T; 2]; 2]) -> Self {
        // SAFETY: the caller vouches for `j`.
        unsafe {
            let first = take_root(a, j, first);
            let below = below.scale(first);
            a.set(j + 1, j, below);
            let second = take_root(a, j + 1, second.sub_product(below, below.conj()));
            Self { j, reciprocals: [first, second], below }
        }
    }

    /// Stores the factor's rows from `i` on in these two columns, given their [`remainder`].
    ///
    /// # Safety
    /// `i + ROWS <= n`.
    #[inline(always)]
    unsafe fn finish<const ROWS: usize>(&self, a: Tile<T>, i: usize, block: [[T; 2]; ROWS]) {
        for (r, &[first, second]) in block.iter().enumerate() {
            let first = first.scale(self.reciprocals[0]);
            let second = second.sub_product(first, self.below.conj()).scale(self.reciprocals[1]);
            // SAFETY: the caller vouches for the rows.
            unsafe {
                a.set(i + r, self.j, first);
                a.set(i + r, self.j + 1, second);
            }
        }
    }
}

/// Solves `L Lᴴ x = b` in place, and prefetches `2 n` times.
///
/// # Safety
/// `x` is a spare column of `l`.
#[inline(always)]
pub(super) unsafe fn solve<T: Number>(l: Tile<T>, x: Column<T>, ahead: &mut Ahead) {
    let n = l.order();
    // SAFETY: every index is below `n`.
    unsafe {
        for i in 0..n {
            ahead.step();
            let mut sum = x.get(i);
            for k in 0..i {
                sum = sum.sub_product(l.get(i, k), x.get(k));
            }
            x.set(i, sum.unscale(l.get(i, i).re()));
        }
        for j in (0..n).rev() {
            ahead.step();
            let mut sum = x.get(j);
            for k in (j + 1..n).rev() {
                sum = sum.sub_product(l.get(k, j).conj(), x.get(k));
            }
            x.set(j, sum.unscale(l.get(j, j).re()));
        }
    }
}
