//! A scalar argument, from the host or from the device.

use serried_core::Coefficient;

use crate::{Buffer, Context, Scalar, Span};

/// A scalar argument: one host value, or an array on the device with one value, or one for each member.
///
/// It is made with `into()`, from a value, a [`Span`] or a reference to a [`Buffer`].
#[derive(Clone, Copy, Debug)]
pub struct Scalars<'a, T: Scalar>(pub(crate) ScalarsKind<'a, T>);

#[derive(Clone, Copy, Debug)]
pub(crate) enum ScalarsKind<'a, T: Scalar> {
    Host(T),
    Device(Span<'a, T>),
}

/// A scalar argument without its type.
#[derive(Clone, Copy)]
pub(crate) struct RawScalars<'a> {
    pub(crate) coefficient: Coefficient,
    /// The context and the length of an array on the device, which are still to be checked.
    pub(crate) array: Option<(&'a Context, usize)>,
}

impl<'a, T: Scalar> Scalars<'a, T> {
    pub(crate) fn raw(self) -> RawScalars<'a> {
        match self.0 {
            ScalarsKind::Host(value) => RawScalars {
                coefficient: Coefficient::host(value.widened().re, value.widened().im),
                array: None,
            },
            ScalarsKind::Device(span) => RawScalars {
                coefficient: Coefficient::device(span.address(), span.len(), T::PRECISION),
                array: Some((span.context(), span.len())),
            },
        }
    }
}

impl<T: Scalar> From<T> for Scalars<'_, T> {
    fn from(value: T) -> Self {
        Self(ScalarsKind::Host(value))
    }
}

impl<'a, T: Scalar> From<Span<'a, T>> for Scalars<'a, T> {
    fn from(values: Span<'a, T>) -> Self {
        Self(ScalarsKind::Device(values))
    }
}

impl<'a, T: Scalar> From<&'a Buffer<T>> for Scalars<'a, T> {
    fn from(values: &'a Buffer<T>) -> Self {
        values.span().into()
    }
}
