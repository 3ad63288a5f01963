//! Level 3: products of matrices, and updates of rank `k` and `2 k`.

use super::argument::{Argument, input, output, scalar};
use super::operations::Product;
use super::sizes::Dim::{K, M, N};
use crate::{BatchMut, BatchRef, Diag, Op, Result, Scalar, Scalars, Side, Uplo};

/// Sets `C = alpha op_a(A) op_b(B) + beta C`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[1.0, 2.0, 3.0, 4.0], Shape::square(2))?;
/// let mut c = ctx.zeros(Shape::square(2))?;
/// blas::gemm(Op::Plain, Op::Transpose, 1.0, a.view(), a.view(), 0.0, c.view_mut())?;
/// assert_eq!(c.to_vec()?, [10.0, 14.0, 14.0, 20.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn gemm<'s, T: Scalar>(
    op_a: Op,
    op_b: Op,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    b: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    let (a, b) = (input("a", &a).op(op_a).sized(M, K), input("b", &b).op(op_b).sized(K, N));
    Product::new("gemm", scalar(alpha), scalar(beta)).run(a, b, output("c", &c).sized(M, N))
}

/// [`gemm`] that reads and writes only the `uplo` triangle of a square `C`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[1.0, 2.0, 3.0, 4.0], Shape::square(2))?;
/// let mut c = ctx.zeros(Shape::square(2))?;
/// blas::gemmt(Uplo::Upper, Op::Plain, Op::Plain, 1.0, a.view(), a.view(), 0.0, c.view_mut())?;
/// assert_eq!(c.to_vec()?, [7.0, 0.0, 15.0, 22.0]);
/// # Ok::<(), Error>(())
/// ```
#[expect(clippy::too_many_arguments, reason = "these are BLAS's")]
pub fn gemmt<'s, T: Scalar>(
    uplo: Uplo,
    op_a: Op,
    op_b: Op,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    b: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    let (a, b) = (input("a", &a).op(op_a).sized(N, K), input("b", &b).op(op_b).sized(K, N));
    Product::new("gemmt", scalar(alpha), scalar(beta)).run(
        a,
        b,
        output("c", &c).square(N).triangular(uplo, Diag::NonUnit),
    )
}

/// Sets `C = alpha A B + beta C`, or on the right `C = alpha B A + beta C`, where `A` is symmetric and only its
/// `uplo` triangle is read.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[2.0, 1.0, f64::NAN, 3.0], Shape::square(2))?;
/// let b = ctx.upload(&[1.0, 10.0], Shape::matrix(1, 2))?;
/// let mut c = ctx.zeros(Shape::matrix(1, 2))?;
/// blas::symm(Side::Right, Uplo::Lower, 1.0, a.view(), b.view(), 0.0, c.view_mut())?;
/// assert_eq!(c.to_vec()?, [12.0, 31.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn symm<'s, T: Scalar>(
    side: Side,
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    b: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    let a = input("a", &a).symmetric(uplo);
    Product::new("symm", scalar(alpha), scalar(beta)).run_on_side(side, a, input("b", &b), output("c", &c))
}

/// [`symm`] for a Hermitian matrix. The imaginary parts of its diagonal are taken as 0.
pub fn hemm<'s, T: Scalar>(
    side: Side,
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    b: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    let a = input("a", &a).hermitian(uplo);
    Product::new("hemm", scalar(alpha), scalar(beta)).run_on_side(side, a, input("b", &b), output("c", &c))
}

/// Sets the `uplo` triangle of `C = alpha op(A) op(A)ᵀ + beta C`, where `op(A)` is `n` x `k`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[1.0, 2.0, 3.0, 4.0], Shape::square(2))?;
/// let mut c = ctx.zeros(Shape::square(2))?;
/// blas::syrk(Uplo::Lower, Op::Plain, 1.0, a.view(), 0.0, c.view_mut())?;
/// assert_eq!(c.to_vec()?, [10.0, 14.0, 0.0, 20.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn syrk<'s, T: Scalar>(
    uplo: Uplo,
    op: Op,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    let (a, c) = (input("a", &a).op(op).sized(N, K), output("c", &c).square(N).symmetric(uplo));
    Product::new("syrk", scalar(alpha), scalar(beta)).run_squared(a, c)
}

/// Sets the `uplo` triangle of `C = alpha op(A) op(A)ᴴ + beta C`, whose diagonal is left real.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let (o, i) = (Complex::new(1.0, 0.0), Complex::new(0.0, 1.0));
/// let a = ctx.upload(&[o, i], Shape::vector(2))?;
/// let mut c = ctx.zeros(Shape::square(2))?;
/// blas::herk(Uplo::Lower, Op::Plain, 1.0, a.view(), 0.0, c.view_mut())?;
/// assert_eq!(c.to_vec()?, [o, i, Complex::ZERO, o]);
/// # Ok::<(), Error>(())
/// ```
pub fn herk<'s, T: Scalar>(
    uplo: Uplo,
    op: Op,
    alpha: impl Into<Scalars<'s, T::Real>>,
    a: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T::Real>>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    let (a, c) = (input("a", &a).op(op).sized(N, K), output("c", &c).square(N).hermitian(uplo));
    Product::new("herk", scalar(alpha), scalar(beta)).run_squared(a, c)
}

/// Sets the `uplo` triangle of `C = alpha op(A) op(B)ᵀ + beta C`, for a product that is known to be symmetric.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let b = ctx.upload(&[3.0, 6.0], Shape::vector(2))?;
/// let mut c = ctx.zeros(Shape::square(2))?;
/// blas::syrkx(Uplo::Lower, Op::Plain, 1.0, a.view(), b.view(), 0.0, c.view_mut())?;
/// assert_eq!(c.to_vec()?, [3.0, 6.0, 0.0, 12.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn syrkx<'s, T: Scalar>(
    uplo: Uplo,
    op: Op,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    b: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    let product = Product::new("syrkx", scalar(alpha), scalar(beta));
    update(product, op, input("a", &a), input("b", &b), output("c", &c).symmetric(uplo))
}

/// Sets the `uplo` triangle of `C = alpha op(A) op(B)ᴴ + beta C`, for a product that is known to be Hermitian.
/// The diagonal is left real.
pub fn herkx<'s, T: Scalar>(
    uplo: Uplo,
    op: Op,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    b: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T::Real>>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    let product = Product::new("herkx", scalar(alpha), scalar(beta));
    update(product, op, input("a", &a), input("b", &b), output("c", &c).hermitian(uplo))
}

/// Sets the `uplo` triangle of `C = alpha op(A) op(B)ᵀ + alpha op(B) op(A)ᵀ + beta C`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let b = ctx.upload(&[3.0, 6.0], Shape::vector(2))?;
/// let mut c = ctx.zeros(Shape::square(2))?;
/// blas::syr2k(Uplo::Lower, Op::Plain, 1.0, a.view(), b.view(), 0.0, c.view_mut())?;
/// assert_eq!(c.to_vec()?, [6.0, 12.0, 0.0, 24.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn syr2k<'s, T: Scalar>(
    uplo: Uplo,
    op: Op,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    b: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    let product = Product::new("syr2k", scalar(alpha), scalar(beta)).both_ways();
    update(product, op, input("a", &a), input("b", &b), output("c", &c).symmetric(uplo))
}

/// Sets the `uplo` triangle of `C = alpha op(A) op(B)ᴴ + conj(alpha) op(B) op(A)ᴴ + beta C`, whose diagonal is
/// left real.
pub fn her2k<'s, T: Scalar>(
    uplo: Uplo,
    op: Op,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    b: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T::Real>>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    let product = Product::new("her2k", scalar(alpha), scalar(beta)).both_ways();
    update(product, op, input("a", &a), input("b", &b), output("c", &c).hermitian(uplo))
}

fn update(product: Product<'_>, op: Op, a: Argument<'_>, b: Argument<'_>, c: Argument<'_>) -> Result<()> {
    product.run_mirrored(a.op(op).sized(N, K), b.then(op).sized(N, K), c.square(N))
}
