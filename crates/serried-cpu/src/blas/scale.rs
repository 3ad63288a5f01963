//! The coefficients of a call, as the kernels apply them.

use serried_core::Coefficient;

use super::packet::{Factor, Packet};
use crate::number::{Number, Scalar};
use crate::simd::Vector;

/// A coefficient, which scales by the rule of [`Coefficient`].
#[derive(Clone, Copy)]
pub(crate) struct Scale<T> {
    pub(super) value: T,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Zero,
    One,
    Real,
    Complex,
}

impl<T: Scalar> Scale<T> {
    #[inline(always)]
    pub(crate) fn new(value: T) -> Self {
        let kind = match () {
            () if !value.im().equals(Number::zero()) => Kind::Complex,
            () if value.re().equals(Number::zero()) => Kind::Zero,
            () if value.re().equals(Number::one()) => Kind::One,
            () => Kind::Real,
        };
        Self { value, kind }
    }

    #[inline(always)]
    pub(crate) fn real(value: f64) -> Self {
        Self::new(T::real(Vector::splat(value)))
    }

    /// # Safety
    /// The coefficient is in host memory, is for elements of type `T`, and covers the member.
    #[inline(always)]
    pub(super) unsafe fn of(coefficient: &Coefficient, member: usize) -> Self {
        // SAFETY: the caller vouches for the coefficient.
        let [re, im] = unsafe { coefficient.get::<T::Real>(member) };
        Self::new(T::new(Vector::splat(re), Vector::splat(im)))
    }

    #[inline(always)]
    pub(super) fn is_zero(self) -> bool {
        self.kind == Kind::Zero
    }

    #[inline(always)]
    pub(super) fn is_one(self) -> bool {
        self.kind == Kind::One
    }

    /// Scales an entry. Where the coefficient is 0, the caller has nothing to read or to scale.
    #[inline(always)]
    pub(super) fn entry(self, entry: T) -> T {
        if self.kind == Kind::One { entry } else { self.times(entry) }
    }

    /// The same with no test for 1, which could change only the bits of a NaN.
    #[inline(always)]
    pub(super) fn times(self, entry: T) -> T {
        if T::PARTS == 2 && self.kind == Kind::Complex {
            entry * self.value
        } else {
            entry.scale(self.value.re())
        }
    }

    /// Scales packets, likewise.
    #[inline(always)]
    pub(super) fn packets<V: Packet<T>, const N: usize>(self, packets: [V; N]) -> [V; N] {
        if self.kind == Kind::One { packets } else { self.multiply(packets) }
    }

    /// The same with no test for 1, which could change only the bits of a NaN.
    #[inline(always)]
    pub(super) fn multiply<V: Packet<T>, const N: usize>(self, mut packets: [V; N]) -> [V; N] {
        if T::PARTS == 2 && self.kind == Kind::Complex {
            let factor = Factor::<V>::new(self.value, false);
            for packet in &mut packets {
                *packet = factor.times(*packet);
            }
        } else {
            for packet in &mut packets {
                *packet = *packet * V::broadcast(self.value.re());
            }
        }
        packets
    }
}

/// A coefficient for each member. One from the host is looked at only once.
#[derive(Clone, Copy)]
pub(super) struct Scales<'a, T> {
    host: Scale<T>,
    device: Option<&'a Coefficient>,
}

impl<'a, T: Scalar> Scales<'a, T> {
    #[inline(always)]
    pub(super) fn new(coefficient: &'a Coefficient) -> Self {
        // SAFETY: without an address, nothing is read.
        let host = unsafe { Scale::of(&Coefficient { address: 0, ..*coefficient }, 0) };
        Self { host, device: (coefficient.address != 0).then_some(coefficient) }
    }

    /// The one from the host, if it is.
    #[inline(always)]
    pub(super) fn fixed(self) -> Option<Scale<T>> {
        self.device.is_none().then_some(self.host)
    }

    /// # Safety
    /// As for [`Scale::of`].
    #[inline(always)]
    pub(super) unsafe fn get(self, member: usize) -> Scale<T> {
        match self.device {
            None => self.host,
            // SAFETY: the caller vouches for the coefficient.
            Some(coefficient) => unsafe { Scale::of(coefficient, member) },
        }
    }
}
