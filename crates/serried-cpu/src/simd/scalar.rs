//! `f32` and `f64` as vectors of one lane.

use super::Vector;

/// `f32` or `f64`.
pub(crate) trait Float: Vector<Lane = Self, Mask = bool> + Into<f64> {
    /// The least positive number that is not subnormal.
    const LEAST_NORMAL: f64;
}

macro_rules! float {
    ($float:ty) => {
        impl Float for $float {
            const LEAST_NORMAL: f64 = Self::MIN_POSITIVE as f64;
        }

        impl Vector for $float {
            type Lane = Self;
            type Mask = bool;

            #[inline(always)]
            fn splat(value: f64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn fma(a: Self, b: Self, c: Self) -> Self {
                c + a * b
            }

            #[inline(always)]
            fn fnma(a: Self, b: Self, c: Self) -> Self {
                c - a * b
            }

            #[inline(always)]
            fn root(self) -> Self {
                self.sqrt()
            }

            #[inline(always)]
            fn larger(self, other: Self) -> Self {
                if self > other { self } else { other }
            }

            #[inline(always)]
            fn smaller(self, other: Self) -> Self {
                if self < other { self } else { other }
            }

            #[inline(always)]
            fn without_bits(self, other: Self) -> Self {
                Self::from_bits(self.to_bits() & !other.to_bits())
            }

            #[inline(always)]
            fn exceeds(self, other: Self) -> bool {
                self > other
            }

            #[inline(always)]
            fn at_least(self, other: Self) -> bool {
                self >= other
            }

            #[inline(always)]
            fn equals(self, other: Self) -> bool {
                self == other
            }

            #[inline(always)]
            fn blend(mask: bool, yes: Self, no: Self) -> Self {
                if mask { yes } else { no }
            }
        }
    };
}

float!(f32);
float!(f64);
