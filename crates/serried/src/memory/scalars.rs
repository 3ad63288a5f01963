//! A scalar argument, from the host or from the device.

use crate::{Buffer, Scalar, Span};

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
