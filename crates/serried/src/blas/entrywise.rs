//! Operations on each entry by itself, of levels 1 and 3.

use serried_core::Coefficient;
use serried_core::blas::{Entrywise, Job};

use super::argument::{Argument, Checked, input, output, scalar};
use super::operations::on_the_left;
use super::request::Request;
use super::sizes::Dim::{self, M, N};
use crate::memory::RawScalars;
use crate::{BatchMut, BatchRef, Op, Result, Scalar, Scalars, Side};

/// Sets `y = alpha x + y`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let x = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let mut y = ctx.upload(&[1.0, 1.0], Shape::vector(2))?;
/// blas::axpy(2.0, x.view(), y.view_mut())?;
/// assert_eq!(y.to_vec()?, [3.0, 5.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn axpy<'s, T: Scalar>(
    alpha: impl Into<Scalars<'s, T>>,
    x: BatchRef<'_, T>,
    y: BatchMut<'_, T>,
) -> Result<()> {
    add_vector("axpy", Some(scalar(alpha)), input("x", &x), output("y", &y))
}

/// Sets `y = x`, bit for bit.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// // A negative increment starts from the last element.
/// let backwards = Layout::strided(Shape::vector(3), Strides { row: -1, col: 0 }, 0).offset(2);
/// let x = ctx.upload(&[1.0, 2.0, 3.0], backwards)?;
/// let mut y = ctx.zeros(Shape::vector(3))?;
/// blas::copy(x.view(), y.view_mut())?;
/// assert_eq!(y.to_vec()?, [3.0, 2.0, 1.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn copy<T: Scalar>(x: BatchRef<'_, T>, y: BatchMut<'_, T>) -> Result<()> {
    add_vector("copy", None, input("x", &x), output("y", &y).overwritten())
}

/// Sets `x = alpha x`. An `alpha` of 0 gives zeros, whatever `x` held.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let mut x = ctx.upload(&[1.0, 2.0, 1.0, 2.0], Shape::vector(2).batch(2))?;
/// let alpha = Buffer::from_slice(&ctx, &[2.0, -1.0])?; // one for each member
/// blas::scal(&alpha, x.view_mut())?;
/// assert_eq!(x.to_vec()?, [2.0, 4.0, -1.0, -2.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn scal<'s, T: Scalar>(alpha: impl Into<Scalars<'s, T>>, x: BatchMut<'_, T>) -> Result<()> {
    scale("scal", scalar(alpha), output("x", &x))
}

/// [`scal`] by a real number: `csscal` and `zdscal`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let mut x = ctx.upload(&[Complex::new(1.0, 2.0)], Shape::vector(1))?;
/// blas::scal_real(2.0, x.view_mut())?;
/// assert_eq!(x.to_vec()?, [Complex::new(2.0, 4.0)]);
/// # Ok::<(), Error>(())
/// ```
pub fn scal_real<'s, T: Scalar>(alpha: impl Into<Scalars<'s, T::Real>>, x: BatchMut<'_, T>) -> Result<()> {
    scale("scal_real", scalar(alpha), output("x", &x))
}

/// Sets `C = alpha op_a(A) + beta op_b(B)`. With a `beta` of 0 it copies or transposes a batch.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[1.0, 2.0, 3.0, 4.0], Shape::square(2))?;
/// let mut c = ctx.zeros(Shape::square(2))?;
/// blas::geam(Op::Plain, Op::Transpose, 0.5, a.view(), 0.5, a.view(), c.view_mut())?;
/// assert_eq!(c.to_vec()?, [1.0, 2.5, 2.5, 4.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn geam<'s, T: Scalar>(
    op_a: Op,
    op_b: Op,
    alpha: impl Into<Scalars<'s, T>>,
    a: BatchRef<'_, T>,
    beta: impl Into<Scalars<'s, T>>,
    b: BatchRef<'_, T>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    add_matrices(
        scalar(alpha),
        input("a", &a).op(op_a),
        scalar(beta),
        input("b", &b).op(op_b),
        output("c", &c),
    )
}

/// Sets `C = diag(x) A`, or with the diagonal matrix on the right, `C = A diag(x)`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let a = ctx.upload(&[1.0, 2.0, 3.0, 4.0], Shape::square(2))?;
/// let x = ctx.upload(&[1.0, 10.0], Shape::vector(2))?;
/// let mut c = ctx.zeros(Shape::square(2))?;
/// blas::dgmm(Side::Left, a.view(), x.view(), c.view_mut())?;
/// assert_eq!(c.to_vec()?, [1.0, 20.0, 3.0, 40.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn dgmm<T: Scalar>(side: Side, a: BatchRef<'_, T>, x: BatchRef<'_, T>, c: BatchMut<'_, T>) -> Result<()> {
    scale_lines(side, input("a", &a), input("x", &x), output("c", &c))
}

/// `c = alpha a + beta b`.
fn sum(alpha: Coefficient, a: Checked, beta: Coefficient, b: Checked, c: Checked) -> Entrywise {
    let (conjugate_a, conjugate_b) = (a.matrix.conjugate, b.matrix.conjugate);
    Entrywise {
        beta,
        b: b.at(),
        conjugate_a,
        conjugate_b,
        ..Entrywise::scaled(c.rows, c.cols, alpha, a.at(), c.at())
    }
}

/// Adds `alpha x` to `y`, or without an `alpha`, copies `x`.
fn add_vector(
    routine: &'static str,
    alpha: Option<RawScalars<'_>>,
    x: Argument<'_>,
    y: Argument<'_>,
) -> Result<()> {
    let scalar = alpha.map(|alpha| ("alpha", alpha));
    let (alpha, beta) = (alpha.map_or(Coefficient::ONE, |alpha| alpha.coefficient), y.factor);
    let job = |[x, y]: [Checked; 2]| Job::Entrywise(sum(alpha, x, beta, y, y));
    // SAFETY: the vectors have one length, and only the output `y` is written.
    unsafe { Request::new(routine, scalar.as_slice(), [x.times(alpha), y.plus(alpha)], &job).run() }
}

fn scale(routine: &'static str, alpha: RawScalars<'_>, x: Argument<'_>) -> Result<()> {
    let job =
        |[x]: [Checked; 1]| Job::Entrywise(Entrywise::scaled(x.rows, 1, alpha.coefficient, x.at(), x.at()));
    // SAFETY: `x` is an output.
    unsafe { Request::new(routine, &[("alpha", alpha)], [x.times(alpha.coefficient)], &job).run() }
}

fn add_matrices(
    alpha: RawScalars<'_>,
    a: Argument<'_>,
    beta: RawScalars<'_>,
    b: Argument<'_>,
    c: Argument<'_>,
) -> Result<()> {
    let scalars = [("alpha", alpha), ("beta", beta)];
    let (alpha, beta) = (alpha.coefficient, beta.coefficient);
    let arguments = [a.times(alpha), b.times(beta), c.overwritten()].map(|matrix| matrix.sized(M, N));
    // SAFETY: the matrices have one size, and only the output `c` is written.
    unsafe {
        Request::new("geam", &scalars, arguments, &|[a, b, c]| Job::Entrywise(sum(alpha, a, beta, b, c)))
            .run()
    }
}

fn scale_lines(side: Side, a: Argument<'_>, x: Argument<'_>, c: Argument<'_>) -> Result<()> {
    let arguments = [a.sized(M, N), x.vector(Dim::order_on(side)), c.sized(M, N).overwritten()];
    let job = |[a, x, c]: [Checked; 3]| {
        // A vector's column stride is 0, so it serves as a matrix whose columns are all the same.
        let x = on_the_left(Some(side), x);
        Job::Entrywise(Entrywise { product: true, ..sum(Coefficient::ONE, a, Coefficient::ONE, x, c) })
    };
    // SAFETY: `x` has an entry for each row or column that it scales, and only the output `c` is written.
    unsafe { Request { side: Some(side), ..Request::new("dgmm", &[], arguments, &job) }.run() }
}
