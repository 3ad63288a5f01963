//! Level 1: making and applying plane rotations.

use serried_core::blas::{Givens, Job, ModifiedGivens, Rotate, Rotation};
use serried_core::{Coefficient, Operand};

use super::argument::{Argument, Checked, input, output, scalar};
use super::request::Request;
use super::sizes::Dim;
use crate::memory::RawScalars;
use crate::{BatchMut, BatchRef, Result, Scalar, Scalars};

/// Exchanges `x` and `y`, bit for bit.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let mut x = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let mut y = ctx.upload(&[3.0, 4.0], Shape::vector(2))?;
/// blas::swap(x.view_mut(), y.view_mut())?;
/// assert_eq!([x.to_vec()?, y.to_vec()?], [[3.0, 4.0], [1.0, 2.0]]);
/// # Ok::<(), Error>(())
/// ```
pub fn swap<T: Scalar>(x: BatchMut<'_, T>, y: BatchMut<'_, T>) -> Result<()> {
    exchange(output("x", &x), output("y", &y))
}

/// Turns each pair `(x[i], y[i])` into `(c x[i] + s y[i], c y[i] - conj(s) x[i])`.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let mut x = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let mut y = ctx.upload(&[3.0, 4.0], Shape::vector(2))?;
/// blas::rot(x.view_mut(), y.view_mut(), 0.0, 1.0)?;
/// assert_eq!([x.to_vec()?, y.to_vec()?], [[3.0, 4.0], [-1.0, -2.0]]);
/// # Ok::<(), Error>(())
/// ```
pub fn rot<'s, T: Scalar>(
    x: BatchMut<'_, T>,
    y: BatchMut<'_, T>,
    c: impl Into<Scalars<'s, T::Real>>,
    s: impl Into<Scalars<'s, T>>,
) -> Result<()> {
    rotate("rot", output("x", &x), output("y", &y), scalar(c), scalar(s))
}

/// [`rot`] with a real sine: `csrot` and `zdrot`.
pub fn rot_real<'s, T: Scalar>(
    x: BatchMut<'_, T>,
    y: BatchMut<'_, T>,
    c: impl Into<Scalars<'s, T::Real>>,
    s: impl Into<Scalars<'s, T::Real>>,
) -> Result<()> {
    rotate("rot_real", output("x", &x), output("y", &y), scalar(c), scalar(s))
}

/// Makes the rotation that [`rot`] needs to turn `(a, b)` into `(r, 0)`. Each argument is 1 x 1.
///
/// `a` becomes `r`. For a real type `b` becomes BLAS's `z`, from which `c` and `s` can be rebuilt; for a complex
/// one it is unchanged. Nothing overflows or underflows that need not.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let number = |value: f64| ctx.upload(&[value], Shape::vector(1));
/// let [mut a, mut b, mut c, mut s] = [number(3.0)?, number(4.0)?, number(0.0)?, number(0.0)?];
/// blas::rotg(a.view_mut(), b.view_mut(), c.view_mut(), s.view_mut())?;
/// assert_eq!([a.to_vec()?, c.to_vec()?, s.to_vec()?], [[5.0], [0.6], [0.8]]);
/// # Ok::<(), Error>(())
/// ```
pub fn rotg<T: Scalar>(
    a: BatchMut<'_, T>,
    b: BatchMut<'_, T>,
    c: BatchMut<'_, T::Real>,
    s: BatchMut<'_, T>,
) -> Result<()> {
    make_givens(output("a", &a), output("b", &b), output("c", &c), output("s", &s))
}

/// Turns each pair `(x[i], y[i])` into `H (x[i], y[i])`.
///
/// `param` is 5 x 1: a flag, and then `h11`, `h21`, `h12` and `h22`, of which only those that the flag needs are
/// read. At -2, `H` is the identity; at -1 all four are used; at 0 the diagonal is 1; at 1, `h21` is -1 and `h12`
/// is 1.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let mut x = ctx.upload(&[1.0, 2.0], Shape::vector(2))?;
/// let mut y = ctx.upload(&[3.0, 4.0], Shape::vector(2))?;
/// let param = ctx.upload(&[0.0, f64::NAN, -3.0, 1.0, f64::NAN], Shape::vector(5))?;
/// blas::rotm(x.view_mut(), y.view_mut(), param.view())?;
/// assert_eq!([x.to_vec()?, y.to_vec()?], [[4.0, 6.0], [0.0, -2.0]]);
/// # Ok::<(), Error>(())
/// ```
pub fn rotm<T: Scalar<Real = T>>(
    x: BatchMut<'_, T>,
    y: BatchMut<'_, T>,
    param: BatchRef<'_, T>,
) -> Result<()> {
    rotate_modified(output("x", &x), output("y", &y), input("param", &param))
}

/// Makes the `H` of [`rotm`] that turns `(x1, y1)` into `(x1', 0)`, and the new weights, with which `d1 x1² + d2
/// y1²` stays what it was.
///
/// `param` is 5 x 1, and only its flag and the entries that the flag needs are written. The others are 1 x 1. If
/// an input is NaN or infinite, the flag is -1 and every other output is NaN. If `d1` is negative, or the
/// weighted norm would not be positive, the flag is -1 and they are 0. If `d2 y1` is 0, the flag is -2 and
/// nothing else changes.
///
/// ```
/// # use serried::*;
/// # let ctx = Context::new(Device::Auto)?;
/// let number = |value: f64| ctx.upload(&[value], Shape::vector(1));
/// let [mut d1, mut d2, mut x1, y1] = [number(1.0)?, number(1.0)?, number(2.0)?, number(1.0)?];
/// let mut param = ctx.zeros(Shape::vector(5))?;
/// blas::rotmg(d1.view_mut(), d2.view_mut(), x1.view_mut(), y1.view(), param.view_mut())?;
/// assert_eq!(param.to_vec()?, [0.0, 0.0, -0.5, 0.5, 0.0]);
/// assert_eq!([d1.to_vec()?, x1.to_vec()?], [[0.8], [2.5]]);
/// # Ok::<(), Error>(())
/// ```
pub fn rotmg<T: Scalar<Real = T>>(
    d1: BatchMut<'_, T>,
    d2: BatchMut<'_, T>,
    x1: BatchMut<'_, T>,
    y1: BatchRef<'_, T>,
    param: BatchMut<'_, T>,
) -> Result<()> {
    make_modified(
        [output("d1", &d1), output("d2", &d2), output("x1", &x1), input("y1", &y1)],
        output("param", &param),
    )
}

/// A rotation that has no parameters yet.
fn of_pairs(rotation: Rotation, x: Checked, y: Checked) -> Rotate {
    let (c, s, param) = (Coefficient::ONE, Coefficient::ZERO, Operand::ABSENT);
    Rotate { n: x.rows, x: x.at(), y: y.at(), c, s, param, rotation }
}

fn exchange(x: Argument<'_>, y: Argument<'_>) -> Result<()> {
    // SAFETY: the vectors are outputs of one length.
    unsafe { Request::new("swap", &[], [x, y], &|[x, y]| Job::Rotate(of_pairs(Rotation::Swap, x, y))).run() }
}

fn rotate(
    routine: &'static str,
    x: Argument<'_>,
    y: Argument<'_>,
    c: RawScalars<'_>,
    s: RawScalars<'_>,
) -> Result<()> {
    let job = |[x, y]: [Checked; 2]| {
        Job::Rotate(Rotate { c: c.coefficient, s: s.coefficient, ..of_pairs(Rotation::Givens, x, y) })
    };
    // SAFETY: the vectors are outputs of one length.
    unsafe { Request::new(routine, &[("c", c), ("s", s)], [x, y], &job).run() }
}

fn rotate_modified(x: Argument<'_>, y: Argument<'_>, param: Argument<'_>) -> Result<()> {
    let job = |[x, y, param]: [Checked; 3]| {
        Job::Rotate(Rotate { param: param.at(), ..of_pairs(Rotation::Modified, x, y) })
    };
    // SAFETY: the vectors are outputs of one length, and `param` has its five entries.
    unsafe { Request::new("rotm", &[], [x, y, param.vector(Dim::PARAM)], &job).run() }
}

fn make_givens(a: Argument<'_>, b: Argument<'_>, c: Argument<'_>, s: Argument<'_>) -> Result<()> {
    let b = if b.is_complex() { b.unchanged() } else { b };
    let job = |numbers: [Checked; 4]| {
        let [a, b, c, s] = numbers.map(|number| number.at());
        Job::Givens(Givens { a, b, c, s })
    };
    // SAFETY: all four are outputs of one entry.
    unsafe {
        Request::new("rotg", &[], [a, b, c.overwritten(), s.overwritten()].map(Argument::single), &job).run()
    }
}

fn make_modified(numbers: [Argument<'_>; 4], param: Argument<'_>) -> Result<()> {
    let [d1, d2, x1, y1] = numbers.map(Argument::single);
    let job = |operands: [Checked; 5]| {
        let [d1, d2, x1, y1, param] = operands.map(|operand| operand.at());
        Job::ModifiedGivens(ModifiedGivens { d1, d2, x1, y1, param })
    };
    // SAFETY: each has the size that the job needs, and all but `y1`, which is only read, are outputs.
    unsafe {
        Request::new("rotmg", &[], [d1, d2, x1, y1, param.vector(Dim::PARAM).overwritten()], &job).run()
    }
}
