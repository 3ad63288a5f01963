//! An operand of a product.

use std::ops::Range;

use serried_core::Uplo;
use serried_core::blas::{Matrix, Structure};

use crate::number::Scalar;
use crate::strided::Strided;

/// A strided matrix or one triangle of it, without its size.
#[derive(Clone, Copy)]
pub(crate) struct View<T> {
    pub(crate) at: Strided<T>,
    /// What is stored, unless all is.
    pub(crate) triangle: Option<Uplo>,
    pub(crate) structure: Structure,
    pub(crate) conjugate: bool,
}

impl<T: Scalar> View<T> {
    #[inline(always)]
    pub(crate) fn plain(at: Strided<T>) -> Self {
        Self { at, triangle: None, structure: Structure::General, conjugate: false }
    }

    /// # Safety
    /// The matrix is in host memory and has this member. It is neither packed nor a band.
    #[inline(always)]
    pub(super) unsafe fn new(matrix: &Matrix, member: usize) -> Self {
        let triangle = match (matrix.above, matrix.below) {
            (0, _) => Some(Uplo::Lower),
            (_, 0) => Some(Uplo::Upper),
            _ => None,
        };
        // SAFETY: the caller vouches for the matrix.
        let at = unsafe { Strided::new(&matrix.at, member) };
        Self { at, triangle, structure: matrix.structure, conjugate: matrix.conjugate }
    }

    #[inline(always)]
    pub(crate) fn transposed(self) -> Self {
        let triangle = self.triangle.map(|uplo| if uplo == Uplo::Lower { Uplo::Upper } else { Uplo::Lower });
        Self { at: self.at.transposed(), triangle, ..self }
    }

    /// The part from entry `(i, j)` on. With `i != j`, no more of it may be used than lies in the stored triangle.
    #[inline(always)]
    pub(crate) fn block(self, i: usize, j: usize) -> Self {
        let at = self.at.block(i, j);
        if i == j { Self { at, ..self } } else { Self { conjugate: self.conjugate, ..Self::plain(at) } }
    }

    #[inline(always)]
    pub(super) fn is_mirrored(&self) -> bool {
        matches!(self.structure, Structure::Symmetric | Structure::Hermitian)
    }

    /// Those of `cols` in which any of `rows` is stored.
    #[inline(always)]
    pub(super) fn stored(&self, rows: &Range<usize>, cols: &Range<usize>) -> Range<usize> {
        match self.triangle {
            None => cols.clone(),
            Some(Uplo::Lower) => cols.start..rows.end.min(cols.end).max(cols.start),
            Some(Uplo::Upper) => rows.start.max(cols.start).min(cols.end)..cols.end,
        }
    }

    /// Those of `cols` in which any of `rows` may be other than zero.
    #[inline(always)]
    pub(super) fn nonzero(&self, rows: &Range<usize>, cols: &Range<usize>) -> Range<usize> {
        if self.is_mirrored() { cols.clone() } else { self.stored(rows, cols) }
    }
}
