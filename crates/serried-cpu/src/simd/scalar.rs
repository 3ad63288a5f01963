//! `f32` and `f64` as vectors of one lane.

use super::{MAX_LANES, PerLane, Vector};

macro_rules! float {
    ($float:ty) => {
        impl Vector for $float {
            type Lane = Self;
            type Mask = bool;

            #[inline(always)]
            fn enter<R>(code: impl FnOnce() -> R) -> R {
                code()
            }

            #[inline(always)]
            fn broadcast(value: Self) -> Self {
                value
            }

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

            #[inline(always)]
            fn bits(mask: bool) -> u32 {
                mask.into()
            }

            #[inline(always)]
            fn integers(self) -> PerLane<i32> {
                [self as i32; MAX_LANES]
            }

            #[inline(always)]
            fn zip(self, other: Self) -> [Self; 2] {
                [self, other]
            }

            #[inline(always)]
            fn swap_neighbours(self) -> Self {
                self
            }

            #[inline(always)]
            fn totals(self) -> [Self; 2] {
                [self, -0.0]
            }

            #[inline(always)]
            unsafe fn load_parts(origins: &[*mut Self], offset: isize) -> Self {
                // SAFETY: the caller vouches for the address.
                unsafe { origins[0].offset(offset).read() }
            }

            #[inline(always)]
            unsafe fn store_parts(self, origins: &[*mut Self], offset: isize) {
                // SAFETY: the caller vouches for the address.
                unsafe { origins[0].offset(offset).write(self) }
            }
        }
    };
}

float!(f32);
float!(f64);
