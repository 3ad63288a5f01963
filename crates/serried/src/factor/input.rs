//! What a factorization is made from.

use crate::{Batch, BatchRef, Scalar};

/// The matrices to factor, with an optional shift of their diagonals.
///
/// A factorization takes whatever converts into this. A new one works in place on a [`Batch`] that is given
/// by value, where a refactorization reads the batch and drops it. A reference, or a [`BatchRef`], is left whole.
///
/// The batch may be ragged. Results then have ragged layouts of their own, which the first of them waits to upload.
///
/// ```
/// use serried::{Cholesky, Context, Device, Input, Shape, Uplo};
///
/// let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[1.0, 1.0, 1.0, 1.0], Shape::square(2))?;
/// assert!(Cholesky::new(&a, Uplo::Lower)?.check().is_err());
///
/// let jitter = ctx.upload(&[1e-8], Shape::vector(1))?;
/// Cholesky::new(Input::from(&a).shift(&jitter), Uplo::Lower)?.check()?;
/// # Ok::<(), serried::Error>(())
/// ```
#[derive(Debug)]
pub struct Input<'a, T: Scalar> {
    pub(super) matrices: Matrices<'a, T>,
    pub(super) shift: Option<BatchRef<'a, T::Real>>,
}

#[derive(Debug)]
pub(super) enum Matrices<'a, T: Scalar> {
    Owned(Batch<T>),
    Borrowed(BatchRef<'a, T>),
}

impl<'a, T: Scalar> Input<'a, T> {
    /// Factors `A + diag(shift)` instead of `A`, at no extra pass over the matrices.
    ///
    /// The shift is a column for each member. A single row shifts the whole diagonal, and a single member
    /// serves every member.
    #[must_use]
    pub fn shift(self, shift: impl Into<BatchRef<'a, T::Real>>) -> Self {
        Self { shift: Some(shift.into()), ..self }
    }
}

impl<T: Scalar> Matrices<'_, T> {
    pub(super) fn view(&self) -> BatchRef<'_, T> {
        match self {
            Self::Owned(batch) => batch.view(),
            Self::Borrowed(view) => view.clone(),
        }
    }
}

impl<T: Scalar> From<Batch<T>> for Input<'_, T> {
    fn from(batch: Batch<T>) -> Self {
        Self { matrices: Matrices::Owned(batch), shift: None }
    }
}

impl<'a, T: Scalar> From<BatchRef<'a, T>> for Input<'a, T> {
    fn from(view: BatchRef<'a, T>) -> Self {
        Self { matrices: Matrices::Borrowed(view), shift: None }
    }
}

impl<'a, T: Scalar> From<&'a Batch<T>> for Input<'a, T> {
    fn from(batch: &'a Batch<T>) -> Self {
        batch.view().into()
    }
}
