//! The operands of the jobs for semidefinite matrices. These structs cross to the GPU's kernels as they are.
//!
//! A plain pointer is an array with one entry for each member, indexed by member and not by slot.

use crate::{Coefficient, Operand};

/// The `info` of a pivoted Cholesky factorization that stopped before its last column.
pub const RANK_DEFICIENT: i32 = 1;

/// The `info` of a pivoted Cholesky factorization that met NaN or an infinity.
pub const NOT_FINITE: i32 = 2;

/// The operands of `Pᵀ A P = L Lᴴ`, with the pivots of LAPACK's `pstf2`.
///
/// Each step takes the first of the largest entries on the diagonal of what is left. The factorization stops
/// where that is not positive or, after the first step, is no more than the tolerance. The columns from the rank
/// on are set to zero. A member that is [`NOT_FINITE`] gets rank 0 and a triangle of NaN, and its pivots are some
/// permutation. The imaginary parts of the diagonal are not looked at.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct PivotedFactor {
    /// The matrices, whose lower triangles are overwritten.
    pub a: Operand,
    /// `n` x 1 of `i32` for each member: the 1-based row of `A` that each row of `L` stands for.
    pub pivots: Operand,
    /// A real number. Negative or NaN, it stands for the first pivot times `n` times the unit roundoff.
    pub tolerance: Coefficient,
    /// The number of columns that were factored.
    pub rank: *mut i32,
    /// 0, [`RANK_DEFICIENT`] or [`NOT_FINITE`].
    pub info: *mut i32,
}

/// The operands of the step between two attempts at a Cholesky factorization.
///
/// A member is to be tried again if it has failed, and `relative` times the largest magnitude among the real
/// parts of its diagonal, passing over NaN, is positive and finite. That product is then its shift.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct NextShift {
    /// The matrices, without any shift.
    pub a: Operand,
    /// Nonzero for a member whose last attempt failed.
    pub failed: *const i32,
    /// The shift for a diagonal of size 1.
    pub relative: f64,
    /// The shifts, of the element's real type.
    pub shift: *mut u8,
    /// Set to whether each member is to be tried again.
    pub retry: *mut bool,
    /// Whether the other members get a shift of 0, instead of keeping theirs.
    pub restarts: bool,
}
