//! The operands of level 1. These structs cross to the GPU's kernels as they are.
//!
//! A vector is the first column of an [`Operand`], and has any length.

use crate::{Coefficient, Operand};

/// The operands of an operation on each entry by itself. `c` may be exactly `a` or exactly `b`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Entrywise {
    /// The rows of all three.
    pub m: usize,
    /// Their columns.
    pub n: usize,
    /// The factor of `a`.
    pub alpha: Coefficient,
    /// The first input.
    pub a: Operand,
    /// The factor of `b`.
    pub beta: Coefficient,
    /// The second input. It may be absent if `beta` is 0 from the host.
    pub b: Operand,
    /// The output.
    pub c: Operand,
    /// Whether the conjugate of `a` is meant.
    pub conjugate_a: bool,
    /// Whether the conjugate of `b` is meant.
    pub conjugate_b: bool,
    /// `c = a b`, entry by entry and without the factors, instead of `c = alpha a + beta b`.
    pub product: bool,
}

impl Entrywise {
    /// `c = alpha a`.
    pub const fn scaled(m: usize, n: usize, alpha: Coefficient, a: Operand, c: Operand) -> Self {
        let (beta, b) = (Coefficient::ZERO, Operand::ABSENT);
        Self { m, n, alpha, a, beta, b, c, conjugate_a: false, conjugate_b: false, product: false }
    }

    /// The same operation on the transposes.
    pub fn transposed(self) -> Self {
        let Self { m, n, a, b, c, .. } = self;
        Self { m: n, n: m, a: a.transposed(), b: b.transposed(), c: c.transposed(), ..self }
    }
}

/// What is done to each pair `(x[i], y[i])`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum Rotation {
    /// They change places, and keep their bits.
    Swap,
    /// They become `(c x + s y, c y - conj(s) x)`, with `c` real.
    Givens,
    /// They become `H (x, y)`, for real types. `param` holds a flag and then `h11`, `h21`, `h12`, `h22`, of which
    /// no more are read than the flag needs: none at -2 (the identity, and the vectors are not touched), all at
    /// any other negative flag, `h21` and `h12` at 0 (the diagonal is 1), and otherwise `h11` and `h22`
    /// (`h12` is 1 and `h21` is -1).
    Modified,
}

/// The operands of a plane rotation of two vectors, in place.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Rotate {
    /// The length of the vectors.
    pub n: usize,
    /// The first vector.
    pub x: Operand,
    /// The second vector.
    pub y: Operand,
    /// The cosine of [`Rotation::Givens`].
    pub c: Coefficient,
    /// Its sine.
    pub s: Coefficient,
    /// The five numbers of [`Rotation::Modified`].
    pub param: Operand,
    /// Which rotation.
    pub rotation: Rotation,
}

/// What a vector is reduced to. Every result for an empty vector is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum Reduction {
    /// `Σ |re x| + |im x|`, of the real type.
    Asum,
    /// The Euclidean norm, of the real type, with no overflow or underflow on the way. It is NaN if any entry
    /// is, and else infinite if any entry is.
    Nrm2,
    /// `Σ x y`, of the element type.
    Dot,
    /// `Σ conj(x) y`, of the element type.
    Dotc,
    /// The 1-based position, as `i32`, of the first NaN, or else of the first largest `|re x| + |im x|`.
    /// That sum is halved first for a complex type where it would overflow.
    Iamax,
    /// The same for the smallest.
    Iamin,
}

/// The operands of a reduction. The order of its sums depends on the length and the number of members alone.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Reduce {
    /// The length of the vectors, which for a position is at most `i32::MAX`.
    pub n: usize,
    /// The vector.
    pub x: Operand,
    /// The second vector of a dot product.
    pub y: Operand,
    /// One result for each member, indexed by member and not by slot.
    pub result: *mut u8,
    /// Which reduction.
    pub reduction: Reduction,
}

/// The operands of the construction of a Givens rotation, each 1 x 1, as in LAPACK 3.10 and later.
///
/// `a` becomes `r`. For a real type `b` becomes BLAS's `z`; for a complex one it is only read.
/// Nothing overflows or underflows that need not.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Givens {
    /// The entry to keep.
    pub a: Operand,
    /// The entry to annihilate.
    pub b: Operand,
    /// The cosine, of the real type.
    pub c: Operand,
    /// The sine.
    pub s: Operand,
}

/// The operands of the construction of a modified Givens rotation, for real types. All but `param` are 1 x 1.
///
/// The first of these rules that applies decides.
/// 1. If an input is NaN or infinite, the flag is -1, and `H`, `d1`, `d2` and `x1` are all NaN.
/// 2. If `d1 < 0`, the flag is -1, and they are all 0.
/// 3. If `d2 y1` is 0, the flag is -2, and nothing else is written.
/// 4. Otherwise it is Lawson, Hanson, Kincaid and Krogh's algorithm, which gives the zeros of rule 2 where the
///    weighted norm would not be positive, and rescales a `d` by `4096²` while it is at or outside `4096^±2`,
///    but is neither 0 nor infinite. No operation is fused, so both back ends give the same bits.
///
/// Only the entries of `H` that the flag names are written: see [`Rotation::Modified`].
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct ModifiedGivens {
    /// The weight of the first row.
    pub d1: Operand,
    /// The weight of the second.
    pub d2: Operand,
    /// The entry to keep.
    pub x1: Operand,
    /// The entry to annihilate, which is only read.
    pub y1: Operand,
    /// The flag and `H`, 5 x 1.
    pub param: Operand,
}
