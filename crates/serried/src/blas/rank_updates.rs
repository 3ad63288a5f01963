//! Level 2: updates of rank 1 and 2.

use super::argument::{Argument, input, output, scalar};
use super::operations::Product;
use super::sizes::Dim::{M, N};
use crate::memory::RawScalars;
use crate::{BatchMut, BatchRef, Op, Result, Scalar, Scalars, Uplo};

/// Adds `alpha x yᵀ` to `A`. For complex types this is `geru`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let x = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let y = ctx.upload(&[3.0, 4.0], Shape::vector(2))?;
/// let mut a = ctx.zeros(Shape::square(2))?;
/// blas::ger(1.0, x.view(), y.view(), a.view_mut())?;
/// assert_eq!(a.to_vec()?, [3.0, 6.0, 4.0, 8.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn ger<'s, T: Scalar>(
    alpha: impl Into<Scalars<'s, T>>,
    x: BatchRef<'_, T>,
    y: BatchRef<'_, T>,
    a: BatchMut<'_, T>,
) -> Result<()> {
    outer("ger", scalar(alpha), input("x", &x), input("y", &y).then(Op::Transpose), output("a", &a))
}

/// Adds `alpha x yᴴ` to `A`.
pub fn gerc<'s, T: Scalar>(
    alpha: impl Into<Scalars<'s, T>>,
    x: BatchRef<'_, T>,
    y: BatchRef<'_, T>,
    a: BatchMut<'_, T>,
) -> Result<()> {
    outer("gerc", scalar(alpha), input("x", &x), input("y", &y).then(Op::Adjoint), output("a", &a))
}

/// Adds `alpha x xᵀ` to the `uplo` triangle of a symmetric matrix.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let x = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let mut a = ctx.zeros(Shape::square(2))?;
/// blas::syr(Uplo::Lower, 1.0, x.view(), a.view_mut())?;
/// assert_eq!(a.to_vec()?, [1.0, 2.0, 0.0, 4.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn syr<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    x: BatchRef<'_, T>,
    a: BatchMut<'_, T>,
) -> Result<()> {
    rank_one("syr", scalar(alpha), input("x", &x), output("a", &a).symmetric(uplo))
}

/// Adds `alpha x xᴴ` to the `uplo` triangle of a Hermitian matrix, whose diagonal is left real.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let (o, i) = (Complex::new(1.0, 0.0), Complex::new(0.0, 1.0));
/// let x = ctx.upload(&[o, i], Shape::vector(2))?;
/// let mut a = ctx.zeros(Shape::square(2))?;
/// blas::her(Uplo::Lower, 1.0, x.view(), a.view_mut())?;
/// assert_eq!(a.to_vec()?, [o, i, Complex::ZERO, o]);
/// # Ok::<(), Error>(())
/// ```
pub fn her<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T::Real>>,
    x: BatchRef<'_, T>,
    a: BatchMut<'_, T>,
) -> Result<()> {
    rank_one("her", scalar(alpha), input("x", &x), output("a", &a).hermitian(uplo))
}

/// [`syr`] in the packed storage of [`spmv`](super::spmv).
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let x = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let mut a = ctx.zeros(Shape::vector(3))?;
/// blas::spr(Uplo::Upper, 1.0, x.view(), a.view_mut())?;
/// assert_eq!(a.to_vec()?, [1.0, 2.0, 4.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn spr<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    x: BatchRef<'_, T>,
    a: BatchMut<'_, T>,
) -> Result<()> {
    rank_one("spr", scalar(alpha), input("x", &x), output("a", &a).packed().symmetric(uplo))
}

/// [`her`] in packed storage.
pub fn hpr<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T::Real>>,
    x: BatchRef<'_, T>,
    a: BatchMut<'_, T>,
) -> Result<()> {
    rank_one("hpr", scalar(alpha), input("x", &x), output("a", &a).packed().hermitian(uplo))
}

/// Adds `alpha x yᵀ + alpha y xᵀ` to the `uplo` triangle of a symmetric matrix.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let x = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let y = ctx.upload(&[3.0, 4.0], Shape::vector(2))?;
/// let mut a = ctx.zeros(Shape::square(2))?;
/// blas::syr2(Uplo::Lower, 1.0, x.view(), y.view(), a.view_mut())?;
/// assert_eq!(a.to_vec()?, [6.0, 10.0, 0.0, 16.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn syr2<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    x: BatchRef<'_, T>,
    y: BatchRef<'_, T>,
    a: BatchMut<'_, T>,
) -> Result<()> {
    rank_two("syr2", scalar(alpha), input("x", &x), input("y", &y), output("a", &a).symmetric(uplo))
}

/// Adds `alpha x yᴴ + conj(alpha) y xᴴ` to the `uplo` triangle of a Hermitian matrix, whose diagonal is left
/// real.
pub fn her2<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    x: BatchRef<'_, T>,
    y: BatchRef<'_, T>,
    a: BatchMut<'_, T>,
) -> Result<()> {
    rank_two("her2", scalar(alpha), input("x", &x), input("y", &y), output("a", &a).hermitian(uplo))
}

/// [`syr2`] in packed storage.
pub fn spr2<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    x: BatchRef<'_, T>,
    y: BatchRef<'_, T>,
    a: BatchMut<'_, T>,
) -> Result<()> {
    rank_two("spr2", scalar(alpha), input("x", &x), input("y", &y), output("a", &a).packed().symmetric(uplo))
}

/// [`her2`] in packed storage.
pub fn hpr2<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    x: BatchRef<'_, T>,
    y: BatchRef<'_, T>,
    a: BatchMut<'_, T>,
) -> Result<()> {
    rank_two("hpr2", scalar(alpha), input("x", &x), input("y", &y), output("a", &a).packed().hermitian(uplo))
}

/// `y` has been made a row.
fn outer(
    routine: &'static str,
    alpha: RawScalars<'_>,
    x: Argument<'_>,
    y: Argument<'_>,
    a: Argument<'_>,
) -> Result<()> {
    Product::added(routine, alpha).run(x.vector(M), y, a.sized(M, N))
}

fn rank_one(routine: &'static str, alpha: RawScalars<'_>, x: Argument<'_>, a: Argument<'_>) -> Result<()> {
    Product::added(routine, alpha).run_squared(x, a.square(N))
}

fn rank_two(
    routine: &'static str,
    alpha: RawScalars<'_>,
    x: Argument<'_>,
    y: Argument<'_>,
    a: Argument<'_>,
) -> Result<()> {
    Product::added(routine, alpha).both_ways().run_mirrored(x, y, a.square(N))
}
