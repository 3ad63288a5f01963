//! BLAS, as a back end receives it: a few operations over one description of a matrix.
//!
//! A matrix-vector product is a [`Multiply`] with one column, a rank update is one with `k = 1`, and a routine
//! whose special matrix stands on the right is the transpose of one where it stands on the left.

mod matrix;
mod vector;

pub use matrix::{Matrix, Structure};
pub use vector::{Entrywise, Givens, ModifiedGivens, Reduce, Reduction, Rotate, Rotation};

use crate::{Coefficient, Members, Operand, Precision};

/// One operation over members of one size.
///
/// A back end may rely on this: every address that the operation needs is valid on its device; what is written
/// overlaps nothing else in the call, unless the job says that it may; and the sizes of a [`Multiply`] or a
/// [`Triangular`] are at most [`Call::MAX_ORDER`](crate::Call::MAX_ORDER). There is at least one member, and every
/// size is at least 1, except for the `k` of a product and the length of a reduction.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The element type.
    pub precision: Precision,
    /// The members to work on.
    pub members: Members,
    /// The operation and its operands.
    pub job: Job,
}

/// An operation and its operands.
#[derive(Clone, Copy, Debug)]
pub enum Job {
    /// `C = alpha A B + beta C`.
    Multiply(Multiply),
    /// `B = alpha A B`, in place.
    MultiplyInPlace(Triangular),
    /// `B = alpha A⁻¹ B`. A zero on the diagonal is divided by, and a subnormal one gives what division would.
    Solve(Triangular),
    /// `C = alpha A + beta B`, or the product of each pair of entries.
    Entrywise(Entrywise),
    /// A rotation or an exchange of two vectors.
    Rotate(Rotate),
    /// A number for each vector.
    Reduce(Reduce),
    /// `rotg`.
    Givens(Givens),
    /// `rotmg`.
    ModifiedGivens(ModifiedGivens),
}

/// The operands of `C = alpha A B + beta C`, over the stored entries of `C`.
///
/// At most one of the three is other than plain. A band or packed `A` has `n = 1`, and a packed `C` has `k = 1`.
/// A member whose `alpha` (or `k`) is 0 and whose `beta` is 1 is not touched, not even a Hermitian diagonal.
/// What `A` or `B` does not store is never read, but may be multiplied as the zero that it stands for.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Multiply {
    /// The rows of `A` and `C`.
    pub m: usize,
    /// The columns of `B` and `C`.
    pub n: usize,
    /// The columns of `A` and the rows of `B`.
    pub k: usize,
    /// The factor of the product.
    pub alpha: Coefficient,
    /// The left operand.
    pub a: Matrix,
    /// The right operand.
    pub b: Matrix,
    /// The factor of `C`.
    pub beta: Coefficient,
    /// The result: all of a matrix, or one triangle.
    pub c: Matrix,
    /// Whether the mirror image of `alpha A B` is added as well, for a rank-2 update of a mirrored `C`.
    pub both_ways: bool,
}

impl Multiply {
    /// The same product, as `Cᵀ = alpha Bᵀ Aᵀ + beta Cᵀ`.
    pub fn transposed(self) -> Self {
        let Self { m, n, a, b, c, .. } = self;
        Self { m: n, n: m, a: b.transposed(), b: a.transposed(), c: c.transposed(), ..self }
    }

    /// The same work as one or two products that each go one way, to be run in turn.
    pub fn terms(self) -> impl Iterator<Item = Self> {
        let first = Self { both_ways: false, ..self };
        let second = Self { a: self.b.transposed(), b: self.a.transposed(), beta: Coefficient::ONE, ..first };
        let second = match self.c.structure {
            Structure::Hermitian => Self {
                alpha: second.alpha.conjugated(),
                a: second.a.conjugated(),
                b: second.b.conjugated(),
                ..second
            },
            _ => second,
        };
        [first, second].into_iter().take(1 + usize::from(self.both_ways))
    }
}

/// The operands of an operation in place with a triangular matrix on the left.
///
/// A band or packed `A` has `n = 1`. A member whose `alpha` is 0 gets zeros, and nothing of it is read.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Triangular {
    /// The order of `A`, and the rows of `B`.
    pub m: usize,
    /// The columns of `B`.
    pub n: usize,
    /// The factor of `B`.
    pub alpha: Coefficient,
    /// The triangle: either its `above` or its `below` is 0.
    pub a: Matrix,
    /// The operand and the result.
    pub b: Operand,
}

impl Triangular {
    /// The same operation with a lower triangle. An element has `bytes` bytes.
    pub fn lowered(self, bytes: usize) -> Self {
        if self.a.above == 0 {
            return self;
        }
        Self { a: self.a.reversed(self.m, bytes), b: self.b.rows_reversed(self.m, bytes), ..self }
    }
}
