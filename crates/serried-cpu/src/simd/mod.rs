//! Vectors of real numbers.

mod scalar;

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

pub(crate) use scalar::Float;

/// The most lanes that any vector has.
pub(crate) const MAX_LANES: usize = 16;

/// A real number in each lane. `f32` and `f64` are vectors of one lane. Comparisons with NaN are false.
pub(crate) trait Vector:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self> + Neg<Output = Self>
{
    type Lane: Float;
    type Mask: Copy + BitAnd<Output = Self::Mask> + BitOr<Output = Self::Mask> + Not<Output = Self::Mask>;

    fn splat(value: f64) -> Self;
    /// `c + a b`, fused where the processor can.
    fn fma(a: Self, b: Self, c: Self) -> Self;
    /// `c - a b`, fused where the processor can.
    fn fnma(a: Self, b: Self, c: Self) -> Self;
    fn root(self) -> Self;
    /// The larger of the two, or `other` if either is NaN.
    fn larger(self, other: Self) -> Self;
    /// The smaller of the two, or `other` if either is NaN.
    fn smaller(self, other: Self) -> Self;
    /// `self & !other`, bit by bit.
    fn without_bits(self, other: Self) -> Self;
    fn exceeds(self, other: Self) -> Self::Mask;
    fn at_least(self, other: Self) -> Self::Mask;
    fn equals(self, other: Self) -> Self::Mask;
    fn blend(mask: Self::Mask, yes: Self, no: Self) -> Self;

    /// A row's number, in every lane.
    #[inline(always)]
    fn index(row: usize) -> Self {
        Self::splat(f64::from(row as i32))
    }

    /// The mask that is false in every lane.
    #[inline(always)]
    fn nowhere() -> Self::Mask {
        Self::splat(0.0).exceeds(Self::splat(0.0))
    }
}
