//! Sizes and strides.

use std::fmt;

/// The size of each matrix of a batch, and their number.
///
/// Where a [`Layout`](crate::Layout) is wanted, a shape stands for column-major matrices, back to back.
///
/// ```
/// let shape = serried::Shape::vector(24).batch(1000);
/// assert_eq!((shape.rows, shape.cols, shape.count), (24, 1, 1000));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shape {
    /// The rows of each member.
    pub rows: usize,
    /// The columns of each member.
    pub cols: usize,
    /// The number of members.
    pub count: usize,
}

impl Shape {
    /// One `rows` x `cols` matrix.
    pub const fn matrix(rows: usize, cols: usize) -> Self {
        Self { rows, cols, count: 1 }
    }

    /// One `n` x `n` matrix.
    pub const fn square(n: usize) -> Self {
        Self::matrix(n, n)
    }

    /// One column of `n` entries.
    pub const fn vector(n: usize) -> Self {
        Self::matrix(n, 1)
    }

    /// `count` matrices of this size.
    #[must_use]
    pub const fn batch(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// Whether there are no elements at all.
    pub const fn is_empty(&self) -> bool {
        self.rows == 0 || self.cols == 0 || self.count == 0
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.count == 1 { "" } else { "s" };
        write!(f, "{} member{plural} of {} x {}", self.count, self.rows, self.cols)
    }
}

/// Which entries of a matrix are next to each other in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// Those of a column, as in Fortran and LAPACK.
    ColumnMajor,
    /// Those of a row, as in C and NumPy.
    RowMajor,
}

impl Order {
    /// The strides of matrices whose columns (or rows) start `ld` elements apart.
    pub fn strides(self, ld: usize) -> Strides {
        // Memory ends long before `isize::MAX`, so a view's bounds check refuses a stride that saturates.
        let ld = isize::try_from(ld).unwrap_or(isize::MAX);
        match self {
            Self::ColumnMajor => Strides { row: 1, col: ld },
            Self::RowMajor => Strides { row: ld, col: 1 },
        }
    }

    /// The least `ld` of a `rows` x `cols` matrix.
    pub(super) fn leading(self, rows: usize, cols: usize) -> usize {
        match self {
            Self::ColumnMajor => rows,
            Self::RowMajor => cols,
        }
    }
}

/// The distances between the entries of a matrix, in elements. Either may be negative, or 0 in an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strides {
    /// From `(i, j)` to `(i + 1, j)`.
    pub row: isize,
    /// From `(i, j)` to `(i, j + 1)`.
    pub col: isize,
}

impl Strides {
    pub(super) fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }
}
