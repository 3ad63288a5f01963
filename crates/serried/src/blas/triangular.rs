//! Products and solves with a triangular matrix, of levels 2 and 3.

use serried_core::blas::{Job, Triangular};

use super::argument::{Argument, input, output, scalar};
use super::operations::{Product, in_place};
use super::sizes::Dim::{self, M, N};
use crate::memory::RawScalars;
use crate::{BatchMut, BatchRef, Diag, Op, Result, Scalar, Scalars, Side, Uplo};

/// Sets `x = op(A) x`, where `A` is the `uplo` triangle of `a`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[2.0, 1.0, f64::NAN, 4.0], Shape::square(2))?;
/// let mut x = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// blas::trmv(Uplo::Lower, Op::Plain, Diag::NonUnit, a.view(), x.view_mut())?;
/// assert_eq!(x.to_vec()?, [2.0, 9.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn trmv<T: Scalar>(uplo: Uplo, op: Op, diag: Diag, a: BatchRef<'_, T>, x: BatchMut<'_, T>) -> Result<()> {
    on_vector("trmv", Job::MultiplyInPlace, input("a", &a).triangular(uplo, diag).op(op), output("x", &x))
}

/// [`trmv`] in the band storage of [`sbmv`](super::sbmv).
pub fn tbmv<T: Scalar>(uplo: Uplo, op: Op, diag: Diag, a: BatchRef<'_, T>, x: BatchMut<'_, T>) -> Result<()> {
    on_vector(
        "tbmv",
        Job::MultiplyInPlace,
        input("a", &a).band().triangular(uplo, diag).op(op),
        output("x", &x),
    )
}

/// [`trmv`] in the packed storage of [`spmv`](super::spmv).
pub fn tpmv<T: Scalar>(uplo: Uplo, op: Op, diag: Diag, a: BatchRef<'_, T>, x: BatchMut<'_, T>) -> Result<()> {
    on_vector(
        "tpmv",
        Job::MultiplyInPlace,
        input("a", &a).packed().triangular(uplo, diag).op(op),
        output("x", &x),
    )
}

/// Sets `x = op(A)⁻¹ x`, where `A` is the `uplo` triangle of `a`. A zero on the diagonal is divided by.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[2.0, 1.0, f64::NAN, 4.0], Shape::square(2))?;
/// let mut x = ctx.upload(&[2.0, 9.0], Shape::vector(2))?;
/// blas::trsv(Uplo::Lower, Op::Plain, Diag::NonUnit, a.view(), x.view_mut())?;
/// assert_eq!(x.to_vec()?, [1.0, 2.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn trsv<T: Scalar>(uplo: Uplo, op: Op, diag: Diag, a: BatchRef<'_, T>, x: BatchMut<'_, T>) -> Result<()> {
    on_vector("trsv", Job::Solve, input("a", &a).triangular(uplo, diag).op(op), output("x", &x))
}

/// [`trsv`] in the band storage of [`sbmv`](super::sbmv).
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[1.0, -1.0, 1.0, -1.0, 1.0, f64::NAN], Shape::matrix(2, 3))?;
/// let mut x = ctx.upload(&[1.0, 1.0, 1.0], Shape::vector(3))?;
/// blas::tbsv(Uplo::Lower, Op::Plain, Diag::NonUnit, a.view(), x.view_mut())?;
/// assert_eq!(x.to_vec()?, [1.0, 2.0, 3.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn tbsv<T: Scalar>(uplo: Uplo, op: Op, diag: Diag, a: BatchRef<'_, T>, x: BatchMut<'_, T>) -> Result<()> {
    on_vector("tbsv", Job::Solve, input("a", &a).band().triangular(uplo, diag).op(op), output("x", &x))
}

/// [`trsv`] in the packed storage of [`spmv`](super::spmv).
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[2.0, 1.0, 4.0], Shape::vector(3))?;
/// let mut x = ctx.upload(&[2.0, 9.0], Shape::vector(2))?;
/// blas::tpsv(Uplo::Lower, Op::Plain, Diag::NonUnit, a.view(), x.view_mut())?;
/// assert_eq!(x.to_vec()?, [1.0, 2.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn tpsv<T: Scalar>(uplo: Uplo, op: Op, diag: Diag, a: BatchRef<'_, T>, x: BatchMut<'_, T>) -> Result<()> {
    on_vector("tpsv", Job::Solve, input("a", &a).packed().triangular(uplo, diag).op(op), output("x", &x))
}

/// Sets `B = alpha op(A) B`, or on the right `B = alpha B op(A)`, where `A` is the `uplo` triangle of `a`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[2.0, 1.0, f64::NAN, 4.0], Shape::square(2))?;
/// let mut b = ctx.upload(&[1.0, 2.0], Shape::matrix(1, 2))?;
/// blas::trmm(Side::Right, Uplo::Lower, Op::Plain, Diag::NonUnit, 1.0, a.view(), b.view_mut())?;
/// assert_eq!(b.to_vec()?, [4.0, 8.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn trmm<'s, T: Scalar>(
    side: Side,
    uplo: Uplo,
    op: Op,
    diag: Diag,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    b: BatchMut<'_, T>,
) -> Result<()> {
    let a = input("a", &a).triangular(uplo, diag).op(op);
    on_matrix("trmm", Job::MultiplyInPlace, side, scalar(alpha), a, output("b", &b))
}

/// [`trmm`] that leaves `B` whole, and overwrites `C` with the product.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[2.0, 1.0, f64::NAN, 4.0], Shape::square(2))?;
/// let b = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let mut c = ctx.zeros(Shape::vector(2))?;
/// let (side, uplo) = (Side::Left, Uplo::Lower);
/// blas::trmm_into(side, uplo, Op::Plain, Diag::Unit, 1.0, a.view(), b.view(), c.view_mut())?;
/// assert_eq!(c.to_vec()?, [1.0, 3.0]);
/// # Ok::<(), Error>(())
/// ```
#[expect(clippy::too_many_arguments, reason = "these are BLAS's")]
pub fn trmm_into<'s, T: Scalar>(
    side: Side,
    uplo: Uplo,
    op: Op,
    diag: Diag,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    b: BatchRef<'_, T>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    let a = input("a", &a).triangular(uplo, diag).op(op);
    Product::assigned("trmm_into", scalar(alpha)).run_on_side(side, a, input("b", &b), output("c", &c))
}

/// Sets `B = alpha op(A)⁻¹ B`, or on the right `B = alpha B op(A)⁻¹`, where `A` is the `uplo` triangle of `a`.
///
/// A zero on the diagonal is divided by.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[2.0, 1.0, f64::NAN, 4.0], Shape::square(2))?;
/// let mut b = ctx.upload(&[4.0, 8.0], Shape::matrix(1, 2))?;
/// blas::trsm(Side::Right, Uplo::Lower, Op::Plain, Diag::NonUnit, 1.0, a.view(), b.view_mut())?;
/// assert_eq!(b.to_vec()?, [1.0, 2.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn trsm<'s, T: Scalar>(
    side: Side,
    uplo: Uplo,
    op: Op,
    diag: Diag,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    b: BatchMut<'_, T>,
) -> Result<()> {
    let a = input("a", &a).triangular(uplo, diag).op(op);
    on_matrix("trsm", Job::Solve, side, scalar(alpha), a, output("b", &b))
}

fn on_vector(
    routine: &'static str,
    kind: fn(Triangular) -> Job,
    a: Argument<'_>,
    x: Argument<'_>,
) -> Result<()> {
    in_place(routine, kind, None, a.square(N), x)
}

fn on_matrix(
    routine: &'static str,
    kind: fn(Triangular) -> Job,
    side: Side,
    alpha: RawScalars<'_>,
    a: Argument<'_>,
    b: Argument<'_>,
) -> Result<()> {
    in_place(routine, kind, Some((side, alpha)), a.square(Dim::order_on(side)), b.sized(M, N))
}
