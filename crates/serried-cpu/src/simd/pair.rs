//! Two registers as one vector: two independent chains of instructions for the price of one loop.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

use super::{PerLane, Vector};

#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Pair<V>(V, V);

/// Defines methods as the same method of each half.
macro_rules! by_halves {
    ($($method:ident($self:ident $(, $other:ident)?) -> $output:ty;)*) => {$(
        #[inline(always)]
        fn $method($self $(, $other: Self)?) -> $output {
            Pair($self.0.$method($($other.0)?), $self.1.$method($($other.1)?))
        }
    )*};
}

macro_rules! operators_by_halves {
    ($($op:ident::$method:ident($($other:ident)?)),*) => {$(
        impl<V: $op<Output = V>> $op for Pair<V> {
            type Output = Self;

            by_halves! { $method(self $(, $other)?) -> Self; }
        }
    )*};
}

operators_by_halves!(Add::add(other), Sub::sub(other), Mul::mul(other), Div::div(other), Neg::neg());
operators_by_halves!(BitAnd::bitand(other), BitOr::bitor(other), Not::not());

impl<V: Vector> Vector for Pair<V> {
    type Lane = V::Lane;
    type Mask = Pair<V::Mask>;
    const REGISTERS: usize = 2;

    by_halves! {
        root(self) -> Self;
        larger(self, other) -> Self;
        smaller(self, other) -> Self;
        without_bits(self, other) -> Self;
        exceeds(self, other) -> Self::Mask;
        at_least(self, other) -> Self::Mask;
        equals(self, other) -> Self::Mask;
    }

    #[inline(always)]
    fn enter<R>(code: impl FnOnce() -> R) -> R {
        V::enter(code)
    }

    #[inline(always)]
    fn broadcast(value: V::Lane) -> Self {
        Self(V::broadcast(value), V::broadcast(value))
    }

    #[inline(always)]
    fn fma(a: Self, b: Self, c: Self) -> Self {
        Self(V::fma(a.0, b.0, c.0), V::fma(a.1, b.1, c.1))
    }

    #[inline(always)]
    fn fnma(a: Self, b: Self, c: Self) -> Self {
        Self(V::fnma(a.0, b.0, c.0), V::fnma(a.1, b.1, c.1))
    }

    #[inline(always)]
    fn blend(mask: Self::Mask, yes: Self, no: Self) -> Self {
        Self(V::blend(mask.0, yes.0, no.0), V::blend(mask.1, yes.1, no.1))
    }

    #[inline(always)]
    fn bits(mask: Self::Mask) -> u32 {
        V::bits(mask.0) | V::bits(mask.1) << V::LANES
    }

    #[inline(always)]
    fn integers(self) -> PerLane<i32> {
        let mut integers = self.0.integers();
        integers[V::LANES..Self::LANES].copy_from_slice(&self.1.integers()[..V::LANES]);
        integers
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        let (first, second) = (self.0.zip(other.0), self.1.zip(other.1));
        [Self(first[0], second[0]), Self(first[1], second[1])]
    }

    #[inline(always)]
    fn swap_neighbours(self) -> Self {
        match V::LANES {
            1 => Self(self.1, self.0),
            _ => Self(self.0.swap_neighbours(), self.1.swap_neighbours()),
        }
    }

    #[inline(always)]
    fn totals(self) -> [V::Lane; 2] {
        match V::LANES {
            1 => [self.0.lanes()[0], self.1.lanes()[0]],
            _ => (self.0 + self.1).totals(),
        }
    }

    #[inline(always)]
    unsafe fn load_parts(origins: &[*mut V::Lane], offset: isize) -> Self {
        // SAFETY: the caller vouches for the parts of both halves.
        unsafe { Self(V::load_parts(origins, offset), V::load_parts(&origins[V::LANES..], offset)) }
    }

    #[inline(always)]
    unsafe fn store_parts(self, origins: &[*mut V::Lane], offset: isize) {
        // SAFETY: the caller vouches for the parts of both halves.
        unsafe {
            self.0.store_parts(origins, offset);
            self.1.store_parts(&origins[V::LANES..], offset);
        }
    }
}
