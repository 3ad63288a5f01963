//! Level 2: products of a matrix and a vector.

use super::argument::{Argument, Storage, input, output, scalar};
use super::operations::Product;
use super::sizes::Dim::{M, N};
use crate::{BatchMut, BatchRef, Op, Result, Scalar, Scalars, Uplo};

/// Sets `y = alpha op(A) x + beta y`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[1.0, 2.0, 3.0, 4.0], Shape::square(2))?;
/// let x = ctx.upload(&[1.0, 10.0], Shape::vector(2))?;
/// let mut y = ctx.zeros(Shape::vector(2))?;
/// blas::gemv(Op::Transpose, 1.0, a.view(), x.view(), 0.0, y.view_mut())?;
/// assert_eq!(y.to_vec()?, [21.0, 43.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn gemv<'s, T: Scalar>(
    op: Op,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    x: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    y: BatchMut<'_, T>,
) -> Result<()> {
    general(
        Product::new("gemv", scalar(alpha), scalar(beta)),
        op,
        input("a", &a),
        input("x", &x),
        output("y", &y),
    )
}

/// [`gemv`] for an `m` x `n` band matrix with `kl` diagonals below the main one.
///
/// `a` is `(kl + ku + 1)` x `n`, with `A[i, j]` in row `ku + i - j` of column `j`. Its rows thus give `ku`, and
/// `m` is the length of `y`, or of `x` if `op` transposes.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// // A 3 x 2 matrix with 1 on its diagonal and -1 below it.
/// let a = ctx.upload(&[1.0, -1.0, 1.0, -1.0], Shape::matrix(2, 2))?;
/// let x = ctx.upload(&[1.0, 10.0], Shape::vector(2))?;
/// let mut y = ctx.zeros(Shape::vector(3))?;
/// blas::gbmv(Op::Plain, 1, 1.0, a.view(), x.view(), 0.0, y.view_mut())?;
/// assert_eq!(y.to_vec()?, [1.0, 9.0, -10.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn gbmv<'s, T: Scalar>(
    op: Op,
    kl: usize,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    x: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    y: BatchMut<'_, T>,
) -> Result<()> {
    general(
        Product::new("gbmv", scalar(alpha), scalar(beta)),
        op,
        input("a", &a).stored(Storage::Band { kl }),
        input("x", &x),
        output("y", &y),
    )
}

/// Sets `y = alpha A x + beta y`, where `A` is symmetric and only its `uplo` triangle is read.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[2.0, 1.0, f64::NAN, 3.0], Shape::square(2))?;
/// let x = ctx.upload(&[1.0, 10.0], Shape::vector(2))?;
/// let mut y = ctx.zeros(Shape::vector(2))?;
/// blas::symv(Uplo::Lower, 1.0, a.view(), x.view(), 0.0, y.view_mut())?;
/// assert_eq!(y.to_vec()?, [12.0, 31.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn symv<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    x: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    y: BatchMut<'_, T>,
) -> Result<()> {
    mirrored(
        Product::new("symv", scalar(alpha), scalar(beta)),
        input("a", &a).symmetric(uplo),
        input("x", &x),
        output("y", &y),
    )
}

/// [`symv`] for a Hermitian matrix. The imaginary parts of its diagonal are taken as 0.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let (o, i) = (Complex::new(1.0, 0.0), Complex::new(0.0, 1.0));
/// let a = ctx.upload(&[o, i, o, o], Shape::square(2))?;
/// let x = ctx.upload(&[o, o], Shape::vector(2))?;
/// let mut y = ctx.zeros(Shape::vector(2))?;
/// blas::hemv(Uplo::Lower, o, a.view(), x.view(), Complex::ZERO, y.view_mut())?;
/// assert_eq!(y.to_vec()?, [o - i, o + i]);
/// # Ok::<(), Error>(())
/// ```
pub fn hemv<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    x: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    y: BatchMut<'_, T>,
) -> Result<()> {
    mirrored(
        Product::new("hemv", scalar(alpha), scalar(beta)),
        input("a", &a).hermitian(uplo),
        input("x", &x),
        output("y", &y),
    )
}

/// [`symv`] for a band matrix with `k` diagonals on each side of the main one.
///
/// `a` is `(k + 1)` x `n`, with `A[i, j]` in column `j`: in row `i - j` for the lower triangle, and `k + i - j`
/// for the upper.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[2.0, -1.0, 2.0, -1.0, 2.0, f64::NAN], Shape::matrix(2, 3))?;
/// let x = ctx.upload(&[1.0, 1.0, 1.0], Shape::vector(3))?;
/// let mut y = ctx.zeros(Shape::vector(3))?;
/// blas::sbmv(Uplo::Lower, 1.0, a.view(), x.view(), 0.0, y.view_mut())?;
/// assert_eq!(y.to_vec()?, [1.0, 0.0, 1.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn sbmv<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    x: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    y: BatchMut<'_, T>,
) -> Result<()> {
    mirrored(
        Product::new("sbmv", scalar(alpha), scalar(beta)),
        input("a", &a).band().symmetric(uplo),
        input("x", &x),
        output("y", &y),
    )
}

/// [`hemv`] in the band storage of [`sbmv`].
pub fn hbmv<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    x: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    y: BatchMut<'_, T>,
) -> Result<()> {
    mirrored(
        Product::new("hbmv", scalar(alpha), scalar(beta)),
        input("a", &a).band().hermitian(uplo),
        input("x", &x),
        output("y", &y),
    )
}

/// [`symv`] for a packed matrix: `a` is a vector with the `n (n + 1) / 2` entries of the triangle, column after
/// column.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[2.0, 1.0, 3.0], Shape::vector(3))?;
/// let x = ctx.upload(&[1.0, 10.0], Shape::vector(2))?;
/// let mut y = ctx.zeros(Shape::vector(2))?;
/// blas::spmv(Uplo::Lower, 1.0, a.view(), x.view(), 0.0, y.view_mut())?;
/// assert_eq!(y.to_vec()?, [12.0, 31.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn spmv<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    x: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    y: BatchMut<'_, T>,
) -> Result<()> {
    mirrored(
        Product::new("spmv", scalar(alpha), scalar(beta)),
        input("a", &a).packed().symmetric(uplo),
        input("x", &x),
        output("y", &y),
    )
}

/// [`hemv`] in the packed storage of [`spmv`].
pub fn hpmv<'s, T: Scalar>(
    uplo: Uplo,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    x: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    y: BatchMut<'_, T>,
) -> Result<()> {
    mirrored(
        Product::new("hpmv", scalar(alpha), scalar(beta)),
        input("a", &a).packed().hermitian(uplo),
        input("x", &x),
        output("y", &y),
    )
}

fn general(product: Product<'_>, op: Op, a: Argument<'_>, x: Argument<'_>, y: Argument<'_>) -> Result<()> {
    let a = a.sized(M, N).op(op);
    let [rows, cols] = a.oriented([M, N]);
    product.run(a, x.vector(cols), y.vector(rows))
}

fn mirrored(product: Product<'_>, a: Argument<'_>, x: Argument<'_>, y: Argument<'_>) -> Result<()> {
    product.run(a.square(N), x, y)
}
