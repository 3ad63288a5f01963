//! Column-major scratch, and the moves of a triangle between layouts.

use serried_core::{Result, Symmetry};

use super::kernels::Kernels;
use crate::blas::level3::{SUMS, parts};
use crate::number::Scalar;
use crate::scratch::Scratch;
use crate::simd::LINE;
use crate::strided::Strided;

/// The bytes that follow each column of a [`Matrix`], so that kernels need no masks.
pub(super) const MARGIN: usize = 2 * LINE;
/// The rows or columns of a triangle that are copied together.
const STRIP: usize = 8;

/// A matrix in scratch memory, which starts as zeros. Its columns start on cache lines, and fill whole tiles.
pub(super) struct Matrix<T> {
    pub(super) at: Strided<T>,
    _entries: Scratch<T>,
}

impl<T: Scalar> Matrix<T> {
    pub(super) fn new(rows: usize, cols: usize) -> Result<Self> {
        // Columns are an odd number of cache lines apart, so that a row is spread over the cache's sets.
        let stride = ((rows * size_of::<T>() + MARGIN).div_ceil(LINE) | 1) * LINE / size_of::<T>();
        let mut entries = Scratch::new(stride.saturating_mul(cols.next_multiple_of(SUMS)), T::zero())?;
        Ok(Self { at: Strided::columns(entries.as_mut_ptr(), stride), _entries: entries })
    }
}

/// A lower triangle as one with a row stride of 1 or -1, if it can be. That is the triangle itself, or else, with
/// `true`, its transpose with the rows and columns reversed.
pub(super) fn by_columns<T: Copy>(a: Strided<T>, n: usize) -> Option<(Strided<T>, bool)> {
    match (a.row_stride, a.col_stride) {
        (1 | -1, _) => Some((a, false)),
        (_, 1 | -1) => Some((a.transposed().rows_reversed(n).cols_reversed(n), true)),
        _ => None,
    }
}

impl<T: Scalar> Kernels<T> {
    /// Copies a matrix of any size, unless it is already there.
    ///
    /// # Safety
    /// `from` may be read and `to` written at this size. They are the same, or do not overlap.
    pub(super) unsafe fn copy_block(&self, to: Strided<T>, from: Strided<T>, rows: usize, cols: usize) {
        if rows > 0 && cols > 0 && to.origin != from.origin {
            // SAFETY: the caller vouches for both.
            unsafe { (self.copy)(to, from, rows, cols) }
        }
    }

    /// # Safety
    /// `to` may be written at this size.
    pub(super) unsafe fn fill_block(&self, to: Strided<T>, mut value: T, rows: usize, cols: usize) {
        let from = Strided { origin: &raw mut value, row_stride: 0, col_stride: 0 };
        // SAFETY: the caller vouches for `to`, and every entry of `from` is the value.
        unsafe { self.copy_block(to, from, rows, cols) }
    }

    /// Copies the lower triangle, or only what is below the diagonal if it is `strict`.
    ///
    /// # Safety
    /// As for [`Self::copy_block`], in those entries.
    pub(super) unsafe fn copy_triangle(&self, to: Strided<T>, from: Strided<T>, n: usize, strict: bool) {
        if to.origin == from.origin && to.row_stride == from.row_stride {
            return;
        }
        let gap = usize::from(strict);
        let (to, from, n) = (to.block(gap, 0), from.block(gap, 0), n - gap);
        let by_rows = to.is_row_major(n, n) || from.is_row_major(n, n);
        // SAFETY: the corners and the strips beside them make up the triangle.
        unsafe {
            for strip in parts(0..n, STRIP) {
                let (first, len) = (strip.start, strip.len());
                let corner = (to.block(first, first), from.block(first, first));
                if len == STRIP {
                    copy_corner(corner, STRIP)
                } else {
                    copy_corner(corner, len)
                }
                let (i, j, rows, cols) =
                    if by_rows { (first, 0, len, first) } else { (strip.end, first, n - strip.end, len) };
                self.copy_block(to.block(i, j), from.block(i, j), rows, cols);
            }
        }
    }

    /// Sets what [`Self::copy_triangle`] would write to one value.
    ///
    /// # Safety
    /// Those entries may be written.
    pub(super) unsafe fn fill_triangle(&self, to: Strided<T>, mut value: T, n: usize, strict: bool) {
        let from = Strided { origin: &raw mut value, row_stride: 0, col_stride: 0 };
        // SAFETY: the caller vouches for `to`, and every entry of `from` is the value.
        unsafe { self.copy_triangle(to, from, n, strict) }
    }

    /// Makes the upper triangle the mirror image of the lower.
    ///
    /// # Safety
    /// The matrix may be read and written.
    pub(super) unsafe fn mirror(&self, a: Strided<T>, n: usize, symmetry: Symmetry) {
        // SAFETY: the caller vouches for the matrix, whose triangles do not overlap.
        unsafe {
            self.copy_triangle(a.transposed(), a, n, true);
            if T::PARTS == 2 && symmetry == Symmetry::Hermitian {
                for_lower(n - 1, |i, j| a.set(j, i + 1, a.get(j, i + 1).conj()));
            }
        }
    }
}

/// # Safety
/// As for [`Kernels::copy_triangle`].
#[inline(always)]
unsafe fn copy_corner<T: Copy>((to, from): (Strided<T>, Strided<T>), n: usize) {
    for j in 0..STRIP {
        for i in 0..STRIP {
            if j <= i && i < n {
                // SAFETY: the caller vouches for the triangle.
                unsafe { to.set(i, j, from.get(i, j)) };
            }
        }
    }
}

/// Visits a lower triangle in square tiles, which suits rows and columns alike.
pub(super) fn for_lower(n: usize, mut visit: impl FnMut(usize, usize)) {
    const TILE: usize = 64;
    for left in (0..n).step_by(TILE) {
        for top in (left..n).step_by(TILE) {
            for j in left..n.min(left + TILE) {
                (top.max(j)..n.min(top + TILE)).for_each(|i| visit(i, j));
            }
        }
    }
}
