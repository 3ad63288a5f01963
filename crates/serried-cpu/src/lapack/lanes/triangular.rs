//! The two halves of a Cholesky inversion, in blocks of 2 x 2 that stay in registers for the whole of their sums.
//! An odd order has its first row and column alone.

use super::prefetch::Ahead;
use super::tile::Tile;
use crate::number::Number;

/// Inverts a lower triangle in place, and prefetches `n / 2` times.
///
/// Each row solves `x L = e`. That makes `X L - I` small, on which the accuracy of [`gram`] rests.
#[inline(always)]
pub(super) fn invert<T: Number>(a: Tile<T>, ahead: &mut Ahead) {
    let n = a.order();
    // SAFETY: the rows and columns from `n % 2` on come in pairs.
    unsafe {
        for k in 0..n {
            a.set(k, k, a.get(k, k).reciprocal());
        }
        let mut i = n;
        while i >= 2 {
            i -= 2;
            ahead.step();
            a.set(i + 1, i, -(a.get(i + 1, i + 1) * a.get(i + 1, i)) * a.get(i, i));
            let mut j = i;
            while j >= 2 {
                j -= 2;
                invert_block::<T, 2>(a, i, j);
            }
            if j == 1 {
                invert_block::<T, 1>(a, i, 0);
            }
        }
    }
}

/// Computes the 2 x `COLS` block of `X` at `(i, j)`, from the part of its rows to the right and the `L` above.
///
/// # Safety
/// `j + COLS <= i`, and `i + 1 < n`.
#[inline(always)]
unsafe fn invert_block<T: Number, const COLS: usize>(a: Tile<T>, i: usize, j: usize) {
    let mut block = [[T::zero(); 2]; COLS];
    // SAFETY: every index is at most `i + 1`.
    unsafe {
        for (c, column) in block.iter_mut().enumerate() {
            column[1] = column[1].sub_product(a.get(i + 1, i + 1), a.get(i + 1, j + c));
        }
        for k in (j + COLS..i + 1).rev() {
            let (first, second) = (a.get(i, k), a.get(i + 1, k));
            for (c, column) in block.iter_mut().enumerate() {
                let entry = a.get(k, j + c);
                *column = [column[0].sub_product(first, entry), column[1].sub_product(second, entry)];
            }
        }
        let last = j + COLS - 1;
        for r in 0..2 {
            let known = block[COLS - 1][r] * a.get(last, last);
            a.set(i + r, last, known);
            if COLS == 2 {
                a.set(i + r, j, block[0][r].sub_product(known, a.get(last, j)) * a.get(j, j));
            }
        }
    }
}

/// Replaces a lower triangle `X` by that of `Xᴴ X`, and prefetches `n / 2` times.
#[inline(always)]
pub(super) fn gram<T: Number>(x: Tile<T>, ahead: &mut Ahead) {
    let n = x.order();
    // SAFETY: the rows and columns from `n % 2` on come in pairs.
    unsafe {
        if n % 2 == 1 {
            let mut sum = T::zero();
            for k in 0..n {
                sum = sum.add_product(x.get(k, 0).conj(), x.get(k, 0));
            }
            x.set(0, 0, T::real(sum.re()));
        }
        let mut i = n % 2;
        while i < n {
            ahead.step();
            if n % 2 == 1 {
                let [[first, second]] = gram_block(x, i, 0);
                x.set(i, 0, first);
                x.set(i + 1, 0, second);
            }
            let mut j = n % 2;
            while j < i {
                for (c, &[first, second]) in gram_block::<T, 2>(x, i, j).iter().enumerate() {
                    x.set(i, j + c, first);
                    x.set(i + 1, j + c, second);
                }
                j += 2;
            }
            let [[first, below], [_, second]] = gram_block(x, i, i);
            x.set(i, i, T::real(first.re()));
            x.set(i + 1, i, below);
            x.set(i + 1, i + 1, T::real(second.re()));
            i += 2;
        }
    }
}

/// The columns of the 2 x `COLS` block of `Xᴴ X` at `(i, j)`.
///
/// # Safety
/// The block is inside the matrix.
#[inline(always)]
unsafe fn gram_block<T: Number, const COLS: usize>(x: Tile<T>, i: usize, j: usize) -> [[T; 2]; COLS] {
    let mut block = [[T::zero(); 2]; COLS];
    // SAFETY: the caller vouches for the block, and `k < n`.
    unsafe {
        for (c, column) in block.iter_mut().enumerate() {
            column[0] = x.get(i, i).conj() * x.get(i, j + c);
        }
        for k in i + 1..x.order() {
            let (first, second) = (x.get(k, i).conj(), x.get(k, i + 1).conj());
            for (c, column) in block.iter_mut().enumerate() {
                let entry = x.get(k, j + c);
                *column = [column[0].add_product(first, entry), column[1].add_product(second, entry)];
            }
        }
    }
    block
}
