//! Positive definite and triangular matrices.

use std::ptr;

use serried_core::Job;
use serried_core::lapack::{Factor, Invert, Pivots, Solve, Summarize};

use super::{Argument, Request};
use crate::{BatchMut, BatchRef, Diag, Result, Scalar, SpanMut, Uplo};

/// Factors each Hermitian positive definite matrix as `L Lᴴ` or `Uᴴ U`, in place.
///
/// `info[b]` is 0, or the 1-based position of member `b`'s first pivot that is not positive or is NaN. The
/// leading block before that pivot then holds its own factor, and the rest of the triangle is unspecified.
///
/// ```
/// use serried::{Buffer, Context, Device, Shape, Uplo, lapack};
///
/// let ctx = Context::new(Device::Auto)?;
/// let mut a = ctx.upload(&[4.0, 2.0, 2.0, 10.0, 1.0, 1.0, 1.0, 1.0], Shape::square(2).batch(2))?;
/// let mut info = Buffer::zeros(&ctx, 2)?;
/// lapack::potrf(Uplo::Lower, a.view_mut(), info.span_mut())?;
/// assert_eq!(a.to_vec()?[..4], [2.0, 1.0, 2.0, 3.0]);
/// assert_eq!(info.to_vec()?, [0, 2]);
/// # Ok::<(), serried::Error>(())
/// ```
pub fn potrf<T: Scalar>(uplo: Uplo, a: BatchMut<'_, T>, info: SpanMut<'_, i32>) -> Result<()> {
    let request = Request::new("potrf", uplo, a.view())?;
    let info = request.per_member("info", info.span())?;
    // SAFETY: `a` and `info` are exclusive.
    unsafe { request.run([], &|a, []| Job::Potrf(Factor::in_place(a, Pivots::ABSENT, info))) }
}

/// Solves `A X = B` with the factors from [`potrf`], overwriting `b`, which has any number of columns.
///
/// ```
/// use serried::{Context, Device, Shape, Uplo, lapack};
///
/// let ctx = Context::new(Device::Auto)?;
/// let l = ctx.upload(&[2.0, 1.0, 0.0, 1.0], Shape::square(2))?;
/// let mut b = ctx.upload(&[8.0, 6.0], Shape::vector(2))?;
/// lapack::potrs(Uplo::Lower, l.view(), b.view_mut())?;
/// assert_eq!(b.to_vec()?, [1.0, 2.0]);
/// # Ok::<(), serried::Error>(())
/// ```
pub fn potrs<T: Scalar>(uplo: Uplo, a: BatchRef<'_, T>, b: BatchMut<'_, T>) -> Result<()> {
    let request = Request::new("potrs", uplo, a)?;
    // SAFETY: `b` is exclusive.
    unsafe {
        request.run([Argument::columns("b", &b.raw)], &|a, [b]| {
            Job::Potrs(Solve::in_place(a, Pivots::ABSENT, b.at, b.cols, ptr::null_mut()))
        })
    }
}

/// Overwrites the factors from [`potrf`] with the same triangle of `A⁻¹`.
///
/// `info[b]` is 0, or the 1-based position of the first zero or NaN on the factor's diagonal, and that member
/// is then left as it was.
///
/// ```
/// use serried::{Buffer, Context, Device, Shape, Uplo, lapack};
///
/// let ctx = Context::new(Device::Auto)?;
/// let mut a = ctx.upload(&[2.0, 1.0, 0.0, 1.0], Shape::square(2))?;
/// lapack::potri(Uplo::Lower, a.view_mut(), Buffer::zeros(&ctx, 1)?.span_mut())?;
/// assert_eq!(a.to_vec()?, [0.5, -0.5, 0.0, 1.0]);
/// # Ok::<(), serried::Error>(())
/// ```
pub fn potri<T: Scalar>(uplo: Uplo, a: BatchMut<'_, T>, info: SpanMut<'_, i32>) -> Result<()> {
    let request = Request::new("potri", uplo, a.view())?;
    let info = request.per_member("info", info.span())?;
    // SAFETY: `a` and `info` are exclusive.
    unsafe { request.run([], &|a, []| Job::Potri(Invert::in_place(a, Pivots::ABSENT, info))) }
}

/// Inverts each triangular matrix in place.
///
/// `info[b]` is 0, or the 1-based position of the first zero or NaN on a stored diagonal, and that member is
/// then left as it was. A NaN off the diagonal, or an overflow, may spread to any entry of its member's inverse.
///
/// ```
/// use serried::{Buffer, Context, Device, Diag, Shape, Uplo, lapack};
///
/// let ctx = Context::new(Device::Auto)?;
/// let mut a = ctx.upload(&[2.0, 0.0, 1.0, 4.0], Shape::square(2))?;
/// lapack::trtri(Uplo::Upper, Diag::NonUnit, a.view_mut(), Buffer::zeros(&ctx, 1)?.span_mut())?;
/// assert_eq!(a.to_vec()?, [0.5, 0.0, -0.125, 0.25]);
/// # Ok::<(), serried::Error>(())
/// ```
pub fn trtri<T: Scalar>(uplo: Uplo, diag: Diag, a: BatchMut<'_, T>, info: SpanMut<'_, i32>) -> Result<()> {
    let request = Request::new("trtri", uplo, a.view())?;
    let info = request.per_member("info", info.span())?;
    // SAFETY: `a` and `info` are exclusive.
    unsafe { request.run([], &|a, []| Job::Trtri(diag, Invert::in_place(a, Pivots::ABSENT, info))) }
}

/// Sets `logdet[b]` to the logarithm of member `b`'s determinant, from either factor of [`potrf`].
///
/// ```
/// use serried::{Buffer, Context, Device, Shape, lapack};
///
/// let ctx = Context::new(Device::Auto)?;
/// let l = ctx.upload(&[2.0_f64, 1.0, 0.0, 3.0], Shape::square(2))?;
/// let mut logdet = Buffer::zeros(&ctx, 1)?;
/// lapack::po_logdet(l.view(), logdet.span_mut())?;
/// assert!((logdet.to_vec()?[0] - 36_f64.ln()).abs() < 1e-14);
/// # Ok::<(), serried::Error>(())
/// ```
pub fn po_logdet<T: Scalar>(a: BatchRef<'_, T>, logdet: SpanMut<'_, T::Real>) -> Result<()> {
    let request = Request::new("po_logdet", Uplo::Lower, a)?;
    let log_abs = request.per_member("logdet", logdet.span())?.cast();
    // SAFETY: `logdet` is exclusive.
    unsafe {
        request.run([], &|a, []| Job::PoSummary(Summarize { log_abs, ..Summarize::of(a, Pivots::ABSENT) }))
    }
}
