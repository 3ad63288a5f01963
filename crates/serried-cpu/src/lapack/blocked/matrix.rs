//! Column-major scratch, and products through faer.

use std::ops::{Index, IndexMut};

use faer::linalg::matmul::matmul_with_conj;
use faer::traits::math_utils::from_f64;
use faer::{Accum, Conj, MatMut, MatRef, Par};
use serried_core::{Result, Symmetry};

use crate::number::Scalar;
use crate::scratch::Scratch;

/// A matrix in scratch memory.
pub(super) struct Matrix<T> {
    entries: Scratch<T>,
    rows: usize,
    cols: usize,
    stride: usize,
}

impl<T: Scalar> Matrix<T> {
    pub(super) fn new(rows: usize, cols: usize) -> Result<Self> {
        // Columns are an odd number of cache lines apart, so that a row is spread over the cache's sets.
        let line = 64 / size_of::<T>();
        let stride = (rows.div_ceil(line) | 1) * line;
        Ok(Self { entries: Scratch::new(stride.saturating_mul(cols), T::zero())?, rows, cols, stride })
    }

    pub(super) fn view(&mut self) -> MatMut<'_, T> {
        MatMut::from_column_major_slice_with_stride_mut(&mut self.entries, self.rows, self.cols, self.stride)
    }
}

impl<T> Index<(usize, usize)> for Matrix<T> {
    type Output = T;

    fn index(&self, (i, j): (usize, usize)) -> &T {
        &self.entries[i + j * self.stride]
    }
}

impl<T> IndexMut<(usize, usize)> for Matrix<T> {
    fn index_mut(&mut self, (i, j): (usize, usize)) -> &mut T {
        &mut self.entries[i + j * self.stride]
    }
}

/// Column `j` of a part of a [`Matrix`].
pub(super) fn column<T>(a: MatRef<'_, T>, j: usize) -> &[T] {
    a.col(j).try_as_col_major().expect("scratch is column-major").as_slice()
}

/// Column `j` of a part of a [`Matrix`].
pub(super) fn column_mut<T>(a: MatMut<'_, T>, j: usize) -> &mut [T] {
    a.col_mut(j).try_as_col_major_mut().expect("scratch is column-major").as_slice_mut()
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

/// One side of a product.
#[derive(Clone, Copy)]
pub(super) struct Side<'a, T>(MatRef<'a, T>, Conj);

/// The matrix as it is.
pub(super) fn plain<T>(a: MatRef<'_, T>) -> Side<'_, T> {
    Side(a, Conj::No)
}

/// The transpose, conjugated if `symmetry` is Hermitian.
pub(super) fn mirrored<T>(a: MatRef<'_, T>, symmetry: Symmetry) -> Side<'_, T> {
    Side(a.transpose(), if symmetry == Symmetry::Hermitian { Conj::Yes } else { Conj::No })
}

/// `c -= a b`.
pub(super) fn subtract_product<T: Scalar>(c: MatMut<'_, T>, a: Side<'_, T>, b: Side<'_, T>) {
    product(c, Accum::Add, -1.0, a, b);
}

/// `c = a b`.
pub(super) fn assign_product<T: Scalar>(c: MatMut<'_, T>, a: Side<'_, T>, b: Side<'_, T>) {
    product(c, Accum::Replace, 1.0, a, b);
}

fn product<T: Scalar>(c: MatMut<'_, T>, accum: Accum, alpha: f64, a: Side<'_, T>, b: Side<'_, T>) {
    // SAFETY: `T::Faer` has the layout of `T`, and the new views end before the borrows of the old ones.
    unsafe {
        let [lhs, rhs] = [a.0, b.0].map(|m| {
            MatRef::<T::Faer>::from_raw_parts(
                m.as_ptr().cast(),
                m.nrows(),
                m.ncols(),
                m.row_stride(),
                m.col_stride(),
            )
        });
        let (rows, cols) = c.shape();
        let c = MatMut::<T::Faer>::from_raw_parts_mut(
            c.as_ptr_mut().cast(),
            rows,
            cols,
            c.row_stride(),
            c.col_stride(),
        );
        matmul_with_conj(c, accum, lhs, a.1, rhs, b.1, from_f64(alpha), Par::Seq);
    }
}
