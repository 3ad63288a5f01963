//! One description for every kind of matrix in BLAS: full, banded or packed; general, triangular or symmetric.

use crate::{Diag, Operand, Symmetry, Uplo};

/// What a matrix holds where nothing is stored, and on its diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(i32)]
pub enum Structure {
    /// Zeros where nothing is stored.
    General,
    /// The same, and ones on the diagonal, whose storage is not touched.
    UnitDiagonal,
    /// One triangle is stored, and the other is its transpose.
    Symmetric,
    /// One triangle is stored, and the other is its conjugate transpose. The diagonal is real: the imaginary
    /// parts that are stored there are ignored, and are set to zero wherever the real parts are written.
    /// A real matrix is never this.
    Hermitian,
}

/// A batch of matrices, without their size. It crosses to the GPU's kernels as it is.
///
/// Entry `(i, j)` is stored if `-above <= i - j <= below`. It is then
/// `i * row_stride + j * col_stride + row_curve * i (i + 1) / 2 + col_curve * j (j + 1) / 2`
/// elements from where its member starts. A band is thus a strided matrix with sheared columns, a triangle is a
/// band with one side 0, and packed storage is a column stride that grows or shrinks. Transposing, reversing
/// and taking a block all keep that form, so a kernel needs no case for each.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Matrix {
    /// Where the members start, and their strides. Entry `(0, 0)` need not be stored.
    pub at: Operand,
    /// By how much the row stride grows with each row.
    pub row_curve: isize,
    /// By how much the column stride grows with each column.
    pub col_curve: isize,
    /// The stored diagonals below the main one, up to [`Matrix::WHOLE`].
    pub below: i32,
    /// The stored diagonals above the main one, likewise.
    pub above: i32,
    /// What the rest holds.
    pub structure: Structure,
    /// Whether the conjugate of all that is meant. It is never set on what is written.
    pub conjugate: bool,
}

impl Matrix {
    /// A bandwidth that covers a matrix of any size.
    pub const WHOLE: i32 = 1 << 30;

    /// Strided matrices of which every entry is stored.
    pub const fn general(at: Operand) -> Self {
        let (below, above, structure) = (Self::WHOLE, Self::WHOLE, Structure::General);
        Self { at, row_curve: 0, col_curve: 0, below, above, structure, conjugate: false }
    }

    /// BLAS's band storage, in which `(i, j)` is entry `(above + i - j, j)` of `at`. An element has `bytes` bytes.
    pub fn band(at: Operand, below: usize, above: usize, bytes: usize) -> Self {
        let diagonal = at.row_stride.wrapping_mul(above.wrapping_mul(bytes) as isize);
        let col_stride = at.col_stride.wrapping_sub(at.row_stride);
        let at = Operand { base: at.base.wrapping_add_signed(diagonal), col_stride, ..at };
        let width = |diagonals: usize| diagonals.min(Self::WHOLE as usize) as i32;
        Self { below: width(below), above: width(above), ..Self::general(at) }
    }

    /// BLAS's packed storage, in which the vector `at` holds a triangle of order `n`, column after column.
    pub fn packed(at: Operand, uplo: Uplo, n: usize) -> Self {
        let (col_stride, col_curve) = match uplo {
            Uplo::Lower => (at.row_stride.wrapping_mul(n as isize), -at.row_stride),
            Uplo::Upper => (0, at.row_stride),
        };
        Self { col_curve, ..Self::general(Operand { col_stride, ..at }) }.triangular(uplo, Diag::NonUnit)
    }

    /// One triangle of it, with zeros in the other.
    pub fn triangular(self, uplo: Uplo, diag: Diag) -> Self {
        let structure = if diag == Diag::Unit { Structure::UnitDiagonal } else { Structure::General };
        match uplo {
            Uplo::Lower => Self { above: 0, structure, ..self },
            Uplo::Upper => Self { below: 0, structure, ..self },
        }
    }

    /// One triangle of it, with its mirror image in the other.
    pub fn mirrored(self, uplo: Uplo, symmetry: Symmetry) -> Self {
        let structure = match symmetry {
            Symmetry::Symmetric => Structure::Symmetric,
            Symmetry::Hermitian => Structure::Hermitian,
        };
        Self { structure, ..self.triangular(uplo, Diag::NonUnit) }
    }

    /// Its transpose.
    pub fn transposed(self) -> Self {
        let Self { at, row_curve, col_curve, below, above, .. } = self;
        let at = at.transposed();
        Self { at, row_curve: col_curve, col_curve: row_curve, below: above, above: below, ..self }
    }

    /// Its conjugate.
    pub fn conjugated(self) -> Self {
        Self { conjugate: !self.conjugate, ..self }
    }

    /// A square one, of order `n >= 1`, with both its rows and its columns in the opposite order.
    pub fn reversed(self, n: usize, bytes: usize) -> Self {
        let stride =
            |stride: isize, curve: isize| stride.wrapping_add(curve.wrapping_mul(n as isize)).wrapping_neg();
        let at = Operand {
            base: self.base_at(n - 1, n - 1, bytes),
            row_stride: stride(self.at.row_stride, self.row_curve),
            col_stride: stride(self.at.col_stride, self.col_curve),
            ..self.at
        };
        Self { at, below: self.above, above: self.below, ..self }
    }

    /// The part from entry `(i, j)` on. With `i != j`, no more of it may be used than lies in the stored triangle.
    pub fn block(self, i: usize, j: usize, bytes: usize) -> Self {
        let stride =
            |stride: isize, curve: isize, k: usize| stride.wrapping_add(curve.wrapping_mul(k as isize));
        let at = Operand {
            base: self.base_at(i, j, bytes),
            row_stride: stride(self.at.row_stride, self.row_curve, i),
            col_stride: stride(self.at.col_stride, self.col_curve, j),
            ..self.at
        };
        let moved = |width: i32, by: i64| match width {
            Self::WHOLE => width,
            _ => (i64::from(width) + by).clamp((-Self::WHOLE).into(), Self::WHOLE.into()) as i32,
        };
        let depth = i as i64 - j as i64;
        let structure = if i == j { self.structure } else { Structure::General };
        Self { at, below: moved(self.below, -depth), above: moved(self.above, depth), structure, ..self }
    }

    /// The elements from where a member starts to its entry `(i, j)`.
    #[inline]
    pub fn offset(&self, i: usize, j: usize) -> isize {
        let along = |k: usize, stride: isize, curve: isize| {
            let triangle = k.wrapping_mul(k + 1) / 2;
            (k as isize).wrapping_mul(stride).wrapping_add((triangle as isize).wrapping_mul(curve))
        };
        along(i, self.at.row_stride, self.row_curve).wrapping_add(along(
            j,
            self.at.col_stride,
            self.col_curve,
        ))
    }

    /// Whether it is packed.
    #[inline]
    pub fn is_packed(&self) -> bool {
        self.row_curve != 0 || self.col_curve != 0
    }

    /// Whether the triangle that is not stored mirrors the one that is.
    #[inline]
    pub fn is_mirrored(&self) -> bool {
        matches!(self.structure, Structure::Symmetric | Structure::Hermitian)
    }

    /// Whether, at this size, it is just a strided matrix of which every entry is stored.
    #[inline]
    pub fn is_plain(&self, rows: usize, cols: usize) -> bool {
        let whole = i64::from(self.below) + 1 >= rows as i64 && i64::from(self.above) + 1 >= cols as i64;
        whole && self.structure == Structure::General && !self.is_packed()
    }

    /// Whether, at this size, the entries of a row are closer together than those of a column.
    #[inline]
    pub fn is_row_major(&self, rows: usize, cols: usize) -> bool {
        match () {
            () if self.is_packed() => self.row_curve != 0,
            () if rows <= 1 || cols <= 1 => cols > 1,
            () => self.at.col_stride.unsigned_abs() < self.at.row_stride.unsigned_abs(),
        }
    }

    fn base_at(&self, i: usize, j: usize, bytes: usize) -> usize {
        self.at.base.wrapping_add_signed(self.offset(i, j).wrapping_mul(bytes as isize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const N: usize = 5;
    const VECTOR: Operand = Operand { base: 1000, row_stride: 1, ..Operand::ABSENT };

    fn place(a: &Matrix, i: usize, j: usize) -> Option<usize> {
        (-a.above..=a.below).contains(&(i as i32 - j as i32)).then(|| a.base_at(i, j, 1))
    }

    fn entries(n: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..n).flat_map(move |j| (0..n).map(move |i| (i, j)))
    }

    #[test]
    fn packed_columns_follow_each_other_and_a_band_is_sheared() {
        for uplo in [Uplo::Lower, Uplo::Upper] {
            let a = Matrix::packed(VECTOR, uplo, N);
            assert!(entries(N).filter_map(|(i, j)| place(&a, i, j)).eq(1000..1015));
        }
        let band = Matrix::band(Operand { col_stride: 10, ..VECTOR }, 2, 1, 1);
        let column: Vec<_> = (0..N).map(|i| place(&band, i, 2)).collect();
        assert_eq!(column, [None, Some(1020), Some(1021), Some(1022), Some(1023)]);
    }

    #[test]
    fn transposing_reversing_and_taking_a_block_keep_each_entry_in_its_place() {
        let band = Matrix::band(Operand { col_stride: 10, ..VECTOR }, 2, 1, 1);
        let stored = [Matrix::packed(VECTOR, Uplo::Lower, N), Matrix::packed(VECTOR, Uplo::Upper, N), band];
        for a in stored.into_iter().flat_map(|a| [a, a.transposed(), a.reversed(N, 1)]) {
            for (i, j) in entries(N) {
                assert_eq!(place(&a.transposed(), j, i), place(&a, i, j));
                assert_eq!(place(&a.reversed(N, 1), N - 1 - i, N - 1 - j), place(&a, i, j));
                for (down, across) in entries(N - i.max(j)) {
                    assert_eq!(place(&a.block(i, j, 1), down, across), place(&a, i + down, j + across));
                }
            }
        }
    }
}
