//! Sparse matrices and their vectors, for the call log and the numerics check.

use serried_core::blas::Matrix;
use serried_core::{Members, Operand, Symmetry};

use super::{BsrRef, Pattern};
use crate::observe::{Argument, Description, Family, Group, Part};
use crate::{Scalar, Span, Uplo};

impl Description {
    /// Adds the sizes of a sparse routine, on vectors of length `n` and on a matrix, if it is known.
    pub(crate) fn sparse(&mut self, n: usize, pattern: Option<&Pattern>) -> &mut Group {
        let group = self.family(Family::Sparse).group(Members::all(1)).size("n", n);
        match pattern {
            Some(pattern) => group.size("block_size", pattern.block_size()).size("blocks", pattern.blocks()),
            None => group,
        }
    }

    /// A routine that applies a preconditioner to `x`.
    pub(super) fn application<T: Scalar>(
        name: &'static str,
        of: &Pattern,
        x: Span<'_, T>,
        y: Span<'_, T>,
    ) -> Self {
        let mut description = Self::new(name, T::PRECISION);
        let group = description.sparse(of.order(), Some(of));
        group.vector("x", x).read();
        group.vector("y", y).written();
        description
    }
}

impl Group {
    pub(crate) fn vector<T: Scalar>(&mut self, name: &'static str, vector: Span<'_, T>) -> &mut Argument {
        self.operand(
            name,
            Operand { base: vector.address(), row_stride: 1, ..Operand::ABSENT },
            vector.len(),
            1,
        )
    }

    /// Adds a part of the matrix `a`. `diagonal` says what counts of a block on the diagonal.
    pub(crate) fn matrix<T: Scalar>(
        &mut self,
        a: BsrRef<'_, T>,
        part: Part,
        diagonal: impl FnOnce(Matrix) -> Matrix,
    ) -> &mut Argument {
        let size = a.pattern.block_size();
        let strides = a.pattern.block_order().strides(size);
        let at = Operand {
            base: a.values.address(),
            step: (size * size).wrapping_mul(size_of::<T>()) as isize,
            row_stride: strides.row,
            col_stride: strides.col,
            ..Operand::ABSENT
        };
        self.operand("a", at, size, size)
            .holding(diagonal(Matrix::general(at)), size, size)
            .blocks(a.pattern, part)
    }
}

/// What a factorization reads of a diagonal block.
pub(super) fn hermitian(block: Matrix) -> Matrix {
    block.mirrored(Uplo::Lower, Symmetry::Hermitian)
}
