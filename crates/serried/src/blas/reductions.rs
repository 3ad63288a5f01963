//! Level 1: a number for each vector.

use std::ptr;

use serried_core::Operand;
use serried_core::blas::{Job, Reduce, Reduction};

use super::argument::{Argument, Checked, input};
use super::request::Request;
use crate::{BatchMut, BatchRef, Data, Precision, Result, Scalar, Shape, SpanMut};

/// Sums `|re x[i]| + |im x[i]|` over each vector.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let x = ctx.upload(&[1.0, -2.0, 3.0], Shape::vector(3))?;
/// let mut result = Buffer::zeros(&ctx, 1)?;
/// blas::asum(x.view(), result.span_mut())?;
/// assert_eq!(result.to_vec()?, [6.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn asum<T: Scalar>(x: BatchRef<'_, T>, result: SpanMut<'_, T::Real>) -> Result<()> {
    reduce("asum", Reduction::Asum, input("x", &x), None, result, Some(T::PRECISION.real()))
}

/// Finds the Euclidean norm of each vector, with no overflow or underflow on the way.
///
/// It is NaN if any entry is, and otherwise infinite if any entry is.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let x = ctx.upload(&[3e30_f32, -4e30], Shape::vector(2))?;
/// let mut result = Buffer::zeros(&ctx, 1)?;
/// blas::nrm2(x.view(), result.span_mut())?;
/// assert!((result.to_vec()?[0] / 5e30 - 1.0).abs() < 1e-6);
/// # Ok::<(), Error>(())
/// ```
pub fn nrm2<T: Scalar>(x: BatchRef<'_, T>, result: SpanMut<'_, T::Real>) -> Result<()> {
    reduce("nrm2", Reduction::Nrm2, input("x", &x), None, result, Some(T::PRECISION.real()))
}

/// Finds the 1-based position of each vector's first NaN, or else of its first largest `|re x[i]| + |im x[i]|`.
///
/// An empty vector gives 0.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let x = ctx.upload(&[1.0, -3.0, 3.0], Shape::vector(3))?;
/// let mut result = Buffer::zeros(&ctx, 1)?;
/// blas::iamax(x.view(), result.span_mut())?;
/// assert_eq!(result.to_vec()?, [2]);
/// # Ok::<(), Error>(())
/// ```
pub fn iamax<T: Scalar>(x: BatchRef<'_, T>, result: SpanMut<'_, i32>) -> Result<()> {
    reduce("iamax", Reduction::Iamax, input("x", &x), None, result, None)
}

/// [`iamax`] for the smallest entry.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let x = ctx.upload(&[2.0, -3.0, 1.0], Shape::vector(3))?;
/// let mut result = Buffer::zeros(&ctx, 1)?;
/// blas::iamin(x.view(), result.span_mut())?;
/// assert_eq!(result.to_vec()?, [3]);
/// # Ok::<(), Error>(())
/// ```
pub fn iamin<T: Scalar>(x: BatchRef<'_, T>, result: SpanMut<'_, i32>) -> Result<()> {
    reduce("iamin", Reduction::Iamin, input("x", &x), None, result, None)
}

/// Sums `x[i] y[i]` over each pair of vectors. For complex types this is `dotu`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let x = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let y = ctx.upload(&[3.0, 4.0], Shape::vector(2))?;
/// let mut result = Buffer::zeros(&ctx, 1)?;
/// blas::dot(x.view(), y.view(), result.span_mut())?;
/// assert_eq!(result.to_vec()?, [11.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn dot<T: Scalar>(x: BatchRef<'_, T>, y: BatchRef<'_, T>, result: SpanMut<'_, T>) -> Result<()> {
    reduce("dot", Reduction::Dot, input("x", &x), Some(input("y", &y)), result, Some(T::PRECISION))
}

/// Sums `conj(x[i]) y[i]` over each pair of vectors.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let x = ctx.upload(&[Complex::new(3.0, 4.0)], Shape::vector(1))?;
/// let mut result = Buffer::zeros(&ctx, 1)?;
/// blas::dotc(x.view(), x.view(), result.span_mut())?;
/// assert_eq!(result.to_vec()?, [Complex::new(25.0, 0.0)]);
/// # Ok::<(), Error>(())
/// ```
pub fn dotc<T: Scalar>(x: BatchRef<'_, T>, y: BatchRef<'_, T>, result: SpanMut<'_, T>) -> Result<()> {
    let reduction = if T::PRECISION.is_complex() { Reduction::Dotc } else { Reduction::Dot };
    reduce("dotc", reduction, input("x", &x), Some(input("y", &y)), result, Some(T::PRECISION))
}

fn reduce<R: Data>(
    routine: &'static str,
    reduction: Reduction,
    x: Argument<'_>,
    y: Option<Argument<'_>>,
    result: SpanMut<'_, R>,
    precision: Option<Precision>,
) -> Result<()> {
    let shape = Shape::vector(1).batch(result.span().len());
    let result = BatchMut::new(result, shape)?;
    run(routine, reduction, x, y, Argument::new("result", &result.raw, precision).single().overwritten())
}

fn run(
    routine: &'static str,
    reduction: Reduction,
    x: Argument<'_>,
    y: Option<Argument<'_>>,
    result: Argument<'_>,
) -> Result<()> {
    let job = |x: Checked, y: Operand, result: Checked| {
        let result = ptr::with_exposed_provenance_mut(result.at().base);
        Job::Reduce(Reduce { n: x.rows, x: x.at(), y, result, reduction })
    };
    let limit = if result.precision.is_none() { i32::MAX as usize } else { isize::MAX as usize };
    // SAFETY: the vectors have one length, and `result` is an exclusive array with an entry for each member.
    unsafe {
        match y {
            Some(y) => {
                Request::new(routine, &[], [x, y, result], &|[x, y, result]| job(x, y.at(), result)).run()
            }
            None => {
                let job = |[x, result]: [Checked; 2]| job(x, Operand::ABSENT, result);
                Request { limit, ..Request::new(routine, &[], [x, result], &job) }.run()
            }
        }
    }
}
