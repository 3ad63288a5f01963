//! QR and least squares.

mod copy;
mod describe;
mod task;

pub(crate) use copy::copy_leading;
pub(super) use task::writes_anything;
pub(crate) use task::{Action, Task};

use crate::{BatchMut, BatchRef, Op, Result, Scalar, Side, SpanMut};

/// Factors each `m` x `n` matrix as `A = Q R`, in place, with Householder reflectors.
///
/// `R` is left on and above the diagonal, and its own diagonal is real. `Q = H(1) ... H(k)`, where `k = min(m, n)`,
/// `H(j) = I - tau[j] v vᴴ`, and `v` is zero above row `j`, one in it, and stored below it in column `j`. `tau` is a
/// batch of `k` x 1. Nothing can fail, so there is no `info`: [`geqrs`] reports dependent columns.
///
/// [`scratch_bytes`](super::scratch_bytes) takes the shape of `a`.
///
/// ```
/// use serried::{Context, Device, Shape, lapack};
///
/// let ctx = Context::new(Device::Auto)?;
/// let mut a = ctx.upload(&[0.0, 2.0, 3.0, 4.0], Shape::square(2))?;
/// let mut tau = ctx.zeros(Shape::vector(2))?;
/// lapack::geqrf(a.view_mut(), tau.view_mut())?;
/// assert_eq!(a.to_vec()?, [-2.0, 1.0, -4.0, -3.0]);
/// assert_eq!(tau.to_vec()?, [1.0, 0.0]);
///
/// lapack::orgqr(a.view_mut(), tau.view())?;
/// assert_eq!(a.to_vec()?, [0.0, -1.0, -1.0, 0.0]);
/// # Ok::<(), serried::Error>(())
/// ```
pub fn geqrf<T: Scalar>(a: BatchMut<'_, T>, tau: BatchMut<'_, T>) -> Result<()> {
    // SAFETY: `a` and `tau` are exclusive.
    unsafe { Task::new("geqrf", a.view(), &tau.raw, Action::Factor { src: &a.raw })?.run() }
}

/// Overwrites the reflectors from [`geqrf`] with the first `n` columns of `Q`.
///
/// `a` is `m` x `n`, and `tau` has a row for each of the `k` reflectors, where `k <= n <= m`. Only what is below the
/// diagonal in the first `k` columns is read. For the whole of `Q`, factor the first columns of a square `a`.
///
/// [`scratch_bytes`](super::scratch_bytes) takes the shape of `a`.
pub fn orgqr<T: Scalar>(a: BatchMut<'_, T>, tau: BatchRef<'_, T>) -> Result<()> {
    generate("orgqr", a, tau)
}

/// [`orgqr`], by the name that it has for complex matrices. Either takes every type.
pub fn ungqr<T: Scalar>(a: BatchMut<'_, T>, tau: BatchRef<'_, T>) -> Result<()> {
    generate("ungqr", a, tau)
}

/// Overwrites `c` with `op(Q) C` or `C op(Q)`, from the reflectors of [`geqrf`], without forming `Q`.
///
/// The order of `Q` is the rows of `a`. `tau` has a row for each of the `k` reflectors, and only what is below the
/// diagonal in the first `k` columns of `a` is read.
///
/// [`scratch_bytes`](super::scratch_bytes) takes the shape of `c`.
///
/// ```
/// use serried::{Context, Device, Op, Shape, Side, lapack};
///
/// let ctx = Context::new(Device::Auto)?;
/// let mut a = ctx.upload(&[0.0, 2.0], Shape::vector(2))?;
/// let mut tau = ctx.zeros(Shape::vector(1))?;
/// lapack::geqrf(a.view_mut(), tau.view_mut())?;
///
/// let mut c = ctx.upload(&[3.0, 4.0], Shape::vector(2))?;
/// lapack::ormqr(Side::Left, Op::Adjoint, a.view(), tau.view(), c.view_mut())?;
/// assert_eq!(c.to_vec()?, [-4.0, -3.0]);
/// # Ok::<(), serried::Error>(())
/// ```
pub fn ormqr<T: Scalar>(
    side: Side,
    op: Op,
    a: BatchRef<'_, T>,
    tau: BatchRef<'_, T>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    apply("ormqr", side, op, a, tau, c)
}

/// [`ormqr`], by the name that it has for complex matrices. Either takes every type.
pub fn unmqr<T: Scalar>(
    side: Side,
    op: Op,
    a: BatchRef<'_, T>,
    tau: BatchRef<'_, T>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    apply("unmqr", side, op, a, tau, c)
}

/// Solves `op(A) X = B` as [`gels`] does, with the factors that [`geqrf`] made of `m` x `n` matrices with `m >= n`.
///
/// For a wide system, factor the [transposed](BatchMut::transposed) view and pass [`Op::Transpose`]. With no
/// right-hand sides, it only looks for dependent columns.
///
/// [`scratch_bytes`](super::scratch_bytes) takes the shape of `b`.
pub fn geqrs<T: Scalar>(
    op: Op,
    a: BatchRef<'_, T>,
    tau: BatchRef<'_, T>,
    b: BatchMut<'_, T>,
    tolerance: f64,
    info: SpanMut<'_, i32>,
) -> Result<()> {
    let action = Action::Solve { op, factor: false, src: &b.raw, dst: &b.raw, tolerance };
    // SAFETY: `b` and `info` are exclusive.
    unsafe { Task::new("geqrs", a, &tau.raw, action)?.reporting(info.span())?.run() }
}

/// Solves `op(A) X = B` for `m` x `n` matrices of full rank: by least squares where `op(A)` is tall, and for the
/// smallest solution where it is wide.
///
/// `b` has `max(m, n)` rows. Its first rows hold `B` beforehand, and `X` afterwards. Below a least-squares solution
/// are numbers whose norm, in each column, is that of the residual.
///
/// `a` and `tau` get the factors of [`geqrf`]: of `A`, or if `m < n` of its transposed view. A wide `a` thus holds
/// what LAPACK's `gelqf` leaves there, with the conjugates of its `tau`.
///
/// `info[b]` is 0, or the position of the first column (row, if `m < n`) of member `b` that depends on those before
/// it, and that member's `b` is then NaN. Column `k` does so if `|R[k, k]|` is at most `tolerance` times the largest
/// entry of column `k` of `R`, or if that column is not finite. The scales of the columns therefore do not matter.
/// A negative tolerance selects `8 sqrt(max(m, n))` times the machine epsilon, and 0 is LAPACK's rule.
///
/// [`scratch_bytes`](super::scratch_bytes) takes the shape of `b`.
///
/// ```
/// use serried::{Buffer, Context, Device, Op, Shape, lapack};
///
/// let ctx = Context::new(Device::Auto)?;
/// // The constant that is nearest to four measurements.
/// let mut a = ctx.upload(&[1.0_f64; 4], Shape::matrix(4, 1))?;
/// let mut b = ctx.upload(&[1.0, 2.0, 4.0, 5.0], Shape::vector(4))?;
/// let (mut tau, mut info) = (ctx.zeros(Shape::vector(1))?, Buffer::zeros(&ctx, 1)?);
/// lapack::gels(Op::Plain, a.view_mut(), tau.view_mut(), b.view_mut(), -1.0, info.span_mut())?;
/// assert!((b.to_vec()?[0] - 3.0).abs() < 1e-14);
/// assert_eq!(info.to_vec()?, [0]);
/// # Ok::<(), serried::Error>(())
/// ```
///
/// # Errors
/// [`Error::Argument`](crate::Error::Argument) if the tolerance is NaN.
pub fn gels<T: Scalar>(
    op: Op,
    a: BatchMut<'_, T>,
    tau: BatchMut<'_, T>,
    b: BatchMut<'_, T>,
    tolerance: f64,
    info: SpanMut<'_, i32>,
) -> Result<()> {
    let action = Action::Solve { op, factor: true, src: &b.raw, dst: &b.raw, tolerance };
    // SAFETY: `a`, `tau`, `b` and `info` are exclusive.
    unsafe { Task::new("gels", a.view(), &tau.raw, action)?.turning().reporting(info.span())?.run() }
}

fn generate<T: Scalar>(routine: &'static str, a: BatchMut<'_, T>, tau: BatchRef<'_, T>) -> Result<()> {
    // SAFETY: `a` is exclusive.
    unsafe { Task::new(routine, a.view(), &tau.raw, Action::Generate { dst: &a.raw })?.run() }
}

fn apply<T: Scalar>(
    routine: &'static str,
    side: Side,
    op: Op,
    a: BatchRef<'_, T>,
    tau: BatchRef<'_, T>,
    c: BatchMut<'_, T>,
) -> Result<()> {
    // SAFETY: `c` is exclusive.
    unsafe { Task::new(routine, a, &tau.raw, Action::Apply { side, op, c: &c.raw })?.run() }
}
