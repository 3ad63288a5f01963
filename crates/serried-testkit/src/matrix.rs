//! A plain column-major matrix, with the little arithmetic that generators and checks need.

use std::ops::{AddAssign, Index, IndexMut, Mul, Sub};

use serried_core::{Precision, Symmetry, Uplo};

use crate::{C64, Element, round};

/// A matrix of any precision, held exactly.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    rows: usize,
    cols: usize,
    entries: Vec<C64>,
}

/// Whether `(i, j)` is on the diagonal or on the `uplo` side of it.
#[inline]
pub fn in_triangle(uplo: Uplo, i: usize, j: usize) -> bool {
    match uplo {
        Uplo::Lower => i >= j,
        Uplo::Upper => i <= j,
    }
}

/// What `value` implies on the other side of the diagonal.
#[inline]
pub(crate) fn mirror(symmetry: Symmetry, value: C64) -> C64 {
    match symmetry {
        Symmetry::Symmetric => value,
        Symmetry::Hermitian => value.conj(),
    }
}

impl Matrix {
    /// Calls `entry(i, j)` down each column in turn.
    pub fn from_fn(rows: usize, cols: usize, mut entry: impl FnMut(usize, usize) -> C64) -> Self {
        let mut entries = Vec::with_capacity(rows * cols);
        for j in 0..cols {
            entries.extend((0..rows).map(|i| entry(i, j)));
        }
        Self { rows, cols, entries }
    }

    /// A matrix as it is written on paper.
    pub fn from_rows<T: Element, const COLS: usize>(rows: &[[T; COLS]]) -> Self {
        Self::from_fn(rows.len(), COLS, |i, j| rows[i][j].widen())
    }

    /// The matrix at the start of `data`, whose columns are packed.
    pub fn from_columns<T: Element>(rows: usize, cols: usize, data: &[T]) -> Self {
        Self { rows, cols, entries: data[..rows * cols].iter().map(|value| value.widen()).collect() }
    }

    /// A matrix with one value everywhere.
    pub fn filled(rows: usize, cols: usize, value: impl Into<C64>) -> Self {
        Self { rows, cols, entries: vec![value.into(); rows * cols] }
    }

    /// A square matrix that is zero off its diagonal.
    pub fn diagonal(values: &[f64]) -> Self {
        let n = values.len();
        Self::from_fn(n, n, |i, j| if i == j { values[i].into() } else { C64::ZERO })
    }

    /// The identity of order `n`.
    pub fn identity(n: usize) -> Self {
        Self::from_fn(n, n, |i, j| if i == j { C64::ONE } else { C64::ZERO })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The entries, column after column.
    pub fn entries(&self) -> &[C64] {
        &self.entries
    }

    /// One column.
    pub fn column(&self, j: usize) -> &[C64] {
        &self.entries[j * self.rows..][..self.rows]
    }

    /// Applies `change` to each entry.
    pub fn map(mut self, change: impl Fn(C64) -> C64) -> Self {
        self.entries.iter_mut().for_each(|value| *value = change(*value));
        self
    }

    /// The nearest matrix that `precision` can hold.
    pub fn rounded(self, precision: Precision) -> Self {
        self.map(|value| round(precision, value))
    }

    /// The transpose, conjugated if `symmetry` is Hermitian.
    pub fn adjoint(&self, symmetry: Symmetry) -> Self {
        Self::from_fn(self.cols, self.rows, |i, j| mirror(symmetry, self[(j, i)]))
    }

    /// The `uplo` triangle, with zeros in the other.
    pub fn triangle(&self, uplo: Uplo) -> Self {
        let entry = |i, j| if in_triangle(uplo, i, j) { self[(i, j)] } else { C64::ZERO };
        Self::from_fn(self.rows, self.cols, entry)
    }

    /// The `uplo` triangle, mirrored into the other. The diagonal is kept as it is, real or not.
    pub fn mirrored(&self, uplo: Uplo, symmetry: Symmetry) -> Self {
        let entry =
            |i, j| if in_triangle(uplo, i, j) { self[(i, j)] } else { mirror(symmetry, self[(j, i)]) };
        Self::from_fn(self.rows, self.cols, entry)
    }

    /// Exchanges two rows.
    pub fn swap_rows(&mut self, first: usize, second: usize) {
        self.entries.chunks_exact_mut(self.rows).for_each(|column| column.swap(first, second));
    }

    /// Sets row and column `k` to zero.
    pub fn zero_row_and_column(&mut self, k: usize) {
        for other in 0..self.rows {
            (self[(k, other)], self[(other, k)]) = (C64::ZERO, C64::ZERO);
        }
    }

    /// Whether no entry is infinite or NaN.
    pub fn is_finite(&self) -> bool {
        self.entries.iter().all(|value| value.is_finite())
    }

    /// The largest sum of a column, or NaN if there is one. An entry counts as `|re| + |im|`, which needs no
    /// squares and so is safe near overflow and underflow.
    pub fn norm(&self) -> f64 {
        (0..self.cols).map(|j| self.column_norm(j)).fold(0.0, max_or_nan)
    }

    pub(crate) fn column_norm(&self, j: usize) -> f64 {
        self.column(j).iter().map(|value| value.l1_norm()).sum()
    }

    fn real_entries(&self) -> Option<Vec<f64>> {
        let is_real = self.entries.iter().all(|value| value.im == 0.0);
        is_real.then(|| self.entries.iter().map(|value| value.re).collect())
    }
}

/// The larger of two numbers, where [`f64::max`] would drop a NaN.
pub(crate) fn max_or_nan(left: f64, right: f64) -> f64 {
    if left.is_nan() || left > right { left } else { right }
}

/// The product of column-major factors, none of whose sizes is zero.
fn product<T>(left: &[T], right: &[T], rows: usize, inner: usize) -> Vec<T>
where
    T: Copy + Default + AddAssign + Mul<Output = T>,
{
    let mut result = vec![T::default(); rows * (right.len() / inner)];
    for (sum, weights) in result.chunks_exact_mut(rows).zip(right.chunks_exact(inner)) {
        for (column, &weight) in left.chunks_exact(rows).zip(weights) {
            sum.iter_mut().zip(column).for_each(|(sum, &value)| *sum += value * weight);
        }
    }
    result
}

impl Mul for &Matrix {
    type Output = Matrix;

    fn mul(self, right: Self) -> Matrix {
        assert_eq!(self.cols, right.rows, "the factors of a product do not fit");
        let (rows, inner, cols) = (self.rows, self.cols, right.cols);
        if rows * inner * cols == 0 {
            return Matrix::filled(rows, cols, 0.0);
        }
        match (self.real_entries(), right.real_entries()) {
            (Some(left), Some(right)) => {
                Matrix::from_columns(rows, cols, &product(&left, &right, rows, inner))
            }
            _ => Matrix { rows, cols, entries: product(&self.entries, &right.entries, rows, inner) },
        }
    }
}

impl Sub<&Matrix> for Matrix {
    type Output = Matrix;

    fn sub(mut self, right: &Matrix) -> Matrix {
        assert_eq!((self.rows, self.cols), (right.rows, right.cols), "the terms of a difference do not fit");
        self.entries.iter_mut().zip(&right.entries).for_each(|(left, right)| *left -= right);
        self
    }
}

impl Index<(usize, usize)> for Matrix {
    type Output = C64;

    #[inline]
    fn index(&self, (i, j): (usize, usize)) -> &C64 {
        assert!(i < self.rows);
        &self.entries[i + j * self.rows]
    }
}

impl IndexMut<(usize, usize)> for Matrix {
    #[inline]
    fn index_mut(&mut self, (i, j): (usize, usize)) -> &mut C64 {
        assert!(i < self.rows);
        &mut self.entries[i + j * self.rows]
    }
}
