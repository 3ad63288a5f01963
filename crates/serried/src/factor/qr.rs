//! The QR factorization.

use std::ops::RangeInclusive;

use super::input::{Matrices, Shift};
use crate::lapack::qr::{Action, Task, copy_leading};
use crate::lapack::{Argument, Request};
use crate::memory::{Groups, View};
use crate::{
    Batch, BatchMut, BatchRef, Buffer, Context, Error, Failures, Input, Layout, Op, Result, Scalar, Shape,
    Side, Span,
};

/// `A = Q R`, for a batch of `m` x `n` matrices of any shape. Below, `k` is `min(m, n)`.
///
/// `Q` is kept as reflectors, and costs nothing until it is asked for. Only [`check`](Self::check) waits for a GPU,
/// unless the batch is ragged: each new batch then waits to upload its layout.
///
/// ```
/// use serried::{Context, Device, Qr, Shape};
///
/// let ctx = Context::new(Device::Auto)?;
/// // The line through (0, 1), (1, 2) and (2, 4) with the least squared error.
/// let a = ctx.upload(&[1.0, 1.0, 1.0, 0.0, 1.0, 2.0], Shape::matrix(3, 2))?;
/// let b = ctx.upload(&[1.0, 2.0, 4.0], Shape::vector(3))?;
/// let qr = Qr::<f64>::new(&a)?;
/// qr.check()?;
///
/// let line = qr.solve(&b)?.to_vec()?;
/// assert!((line[0] - 5.0 / 6.0).abs() < 1e-14 && (line[1] - 1.5).abs() < 1e-14);
/// assert_eq!((qr.q()?.shape(), qr.r()?.shape()), (Shape::matrix(3, 2), Shape::square(2)));
/// # Ok::<(), serried::Error>(())
/// ```
#[derive(Debug)]
pub struct Qr<T: Scalar> {
    factors: Batch<T>,
    tau: Batch<T>,
    /// If any member is wide: the factors and the `tau` that `gels` would make, which solve for all.
    tall: Option<[Batch<T>; 2]>,
    tolerance: f64,
}

impl<T: Scalar> Qr<T> {
    /// Factors the matrices: in place if `a` is a [`Batch`] by value.
    ///
    /// A rank-deficient member has factors like any other: see [`check`](Self::check). Wide matrices are factored a
    /// second time, transposed, for their solutions and their rank.
    ///
    /// # Errors
    /// [`Error::Unsupported`] if the input has a shift or right-hand sides.
    pub fn new<'a>(a: impl Into<Input<'a, T>>) -> Result<Self> {
        let matrices = plain(a.into())?;
        Request::rectangular("Qr", matrices.view())?;
        // SAFETY: the factorization below writes every entry of each.
        let (mut this, source) = unsafe {
            let (factors, source) = match matrices {
                Matrices::Owned(batch) => (batch, None),
                Matrices::Borrowed(view) => {
                    (Batch::uninitialized(view.context(), view.raw.layout().packed()?)?, Some(view))
                }
            };
            let blank = |layout: Result<Layout>| Batch::uninitialized(factors.context(), layout?);
            let tau = blank(factors.layout().diagonal())?;
            let tall = match factors.view().raw.groups().any(|group| group.shape.rows < group.shape.cols) {
                true => Some([blank(factors.layout().packed())?, blank(factors.layout().diagonal())?]),
                false => None,
            };
            (Self { factors, tau, tall, tolerance: -1.0 }, source)
        };
        this.factor("Qr", source, None)?;
        Ok(this)
    }

    /// Sets the tolerance by which a column counts as dependent, as [`gels`](crate::lapack::gels) takes it.
    #[must_use]
    pub fn with_tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// Factors new values of the same shape into the same memory.
    ///
    /// # Errors
    /// [`Error::Shape`] if the shape differs; the old factors then stand.
    pub fn refactor<'a>(&mut self, a: impl Into<Input<'a, T>>) -> Result<()> {
        self.factor("refactor", Some(plain(a.into())?.view()), None)
    }

    /// [`refactor`](Self::refactor) for only the members whose entry of `mask` is true. The others keep their
    /// factors, and their new values are not read.
    pub fn refactor_where<'a, 'm>(
        &mut self,
        a: impl Into<Input<'a, T>>,
        mask: impl Into<Span<'m, bool>>,
    ) -> Result<()> {
        self.factor("refactor", Some(plain(a.into())?.view()), Some(mask.into()))
    }

    /// The factors, as [`geqrf`](crate::lapack::geqrf) stores them.
    pub fn factors(&self) -> &Batch<T> {
        &self.factors
    }

    /// The reflectors' factors, likewise.
    pub fn tau(&self) -> &Batch<T> {
        &self.tau
    }

    /// `R`, as a new batch of `k` x `n` with zeros below the diagonal.
    pub fn r(&self) -> Result<Batch<T>> {
        self.filled(self.sized(|m, n| (m.min(n), n))?, |r| self.r_into(r))
    }

    /// [`r`](Self::r) into the caller's memory, which may have up to `m` rows. Those from `k` on get zeros.
    pub fn r_into<'b>(&self, r: impl Into<BatchMut<'b, T>>) -> Result<()> {
        let (a, r) = (&self.factors.view().raw, &r.into().raw);
        let groups = self.check_result("r", a, Some(("r", r)), |m, n| m.min(n)..=m)?;
        // SAFETY: the sizes have been checked, and `r` is exclusive.
        unsafe { copy_leading(T::PRECISION, &groups, [a, r], true) }
    }

    /// The first `k` columns of `Q`, as a new batch.
    pub fn q(&self) -> Result<Batch<T>> {
        self.filled(self.sized(|m, n| (m, m.min(n)))?, |q| self.q_into(q))
    }

    /// The whole of `Q`, as a new batch of `m` x `m`.
    pub fn full_q(&self) -> Result<Batch<T>> {
        self.filled(self.sized(|m, _| (m, m))?, |q| self.q_into(q))
    }

    /// As many columns of `Q` as the caller's memory has, from `k` to `m`.
    pub fn q_into<'b>(&self, q: impl Into<BatchMut<'b, T>>) -> Result<()> {
        // SAFETY: `q` is exclusive.
        unsafe { self.run("q", Action::Generate { dst: &q.into().raw }) }
    }

    /// Overwrites `c` with `op(Q) C` or `C op(Q)`, for the whole of `Q`.
    pub fn apply<'b>(&self, side: Side, op: Op, c: impl Into<BatchMut<'b, T>>) -> Result<()> {
        let c = &c.into().raw;
        // SAFETY: `c` is exclusive.
        unsafe { self.run("apply", Action::Apply { side, op, c }) }
    }

    /// The `X` of `n` rows that minimises `‖A X - B‖`, and for a wide matrix the smallest such. A rank-deficient
    /// member gets NaN.
    pub fn solve<'b>(&self, b: impl Into<BatchRef<'b, T>>) -> Result<Batch<T>> {
        let b = b.into();
        self.check_result("solve", &b.raw, None, |_, n| n..=n)?;
        let layout = self.factors.layout().combined(b.raw.layout(), |[_, n], [_, nrhs]| (n, nrhs))?;
        self.filled(layout, |x| self.solve_into(b, x))
    }

    /// [`solve`](Self::solve) into the caller's memory.
    pub fn solve_into<'b, 'x>(
        &self,
        b: impl Into<BatchRef<'b, T>>,
        x: impl Into<BatchMut<'x, T>>,
    ) -> Result<()> {
        let (b, x) = (&b.into().raw, &x.into().raw);
        self.check_result("solve", b, Some(("x", x)), |_, n| n..=n)?;
        if self.factors.view().raw.groups().all(|group| group.shape.rows <= group.shape.cols) {
            // SAFETY: `x` is exclusive.
            return unsafe { self.solve_with(b, x) }.map(drop);
        }
        let layout = self.factors.layout().combined(b.layout(), |[m, n], [_, nrhs]| (m.max(n), nrhs))?;
        // SAFETY: the new batch is exclusive.
        let longer = self.filled(layout, |longer| unsafe { self.solve_with(b, &longer.raw) }.map(drop))?;
        let longer = &longer.view().raw;
        // SAFETY: `x` has been checked to be a part of those rows, and is exclusive.
        unsafe { copy_leading(T::PRECISION, &Groups::common("solve", longer, [x])?, [longer, x], false) }
    }

    /// For each member, 0 or the 1-based position of the first column (row, if it is wide) that depends on those
    /// before it. It stays on the device.
    pub fn info(&self) -> Result<Buffer<i32>> {
        let none = self.context().zeros::<T>(self.sized(|m, n| (m.max(n), 0))?)?;
        let none = &none.view().raw;
        // SAFETY: the solutions have no entries.
        unsafe { self.solve_with(none, none) }
    }

    /// Waits for the factorization, and names the members that do not have full rank.
    ///
    /// # Errors
    /// [`Error::Numerical`] if there are any.
    pub fn check(&self) -> Result<()> {
        let place = if self.tall.is_some() { "at row or column" } else { "at column" };
        Failures::check_at(&self.info()?.to_vec()?, "rank-deficient", place)
    }

    fn context(&self) -> &Context {
        self.factors.context()
    }

    /// The layout of results whose size follows from `m` and `n`.
    fn sized(&self, size: impl Fn(usize, usize) -> (usize, usize)) -> Result<Layout> {
        self.factors.layout().combined(self.factors.layout(), |[m, n], _| size(m, n))
    }

    /// A new batch of a layout with no gaps, of which `fill` writes every entry.
    fn filled(&self, layout: Layout, fill: impl FnOnce(BatchMut<'_, T>) -> Result<()>) -> Result<Batch<T>> {
        // SAFETY: our callers write every entry, and the batch is dropped if they fail.
        let mut batch = unsafe { Batch::uninitialized(self.context(), layout) }?;
        fill(batch.view_mut())?;
        Ok(batch)
    }

    /// Factors `source`, or without one, what `self.factors` holds.
    fn factor(
        &mut self,
        name: &'static str,
        source: Option<BatchRef<'_, T>>,
        mask: Option<Span<'_, bool>>,
    ) -> Result<()> {
        let (a, tau) = (self.factors.view(), self.tau.view());
        let action = Action::Factor { src: &source.as_ref().unwrap_or(&a).raw };
        // SAFETY: our own batches are exclusive.
        unsafe {
            if let Some([a, tau]) = &self.tall {
                Task::new(name, a.view(), &tau.view().raw, action)?.turning().restricted(mask)?.run()?;
            }
            Task::new(name, a.clone(), &tau.raw, action)?.restricted(mask)?.run()
        }
    }

    /// # Safety
    /// The action factors nothing, and its destination is exclusive.
    unsafe fn run(&self, name: &'static str, action: Action<'_>) -> Result<()> {
        // SAFETY: the caller vouches for the destination.
        unsafe { Task::new(name, self.factors.view(), &self.tau.view().raw, action)?.run() }
    }

    /// Solves as `gels` does, into `max(m, n)` rows, and returns `info`.
    ///
    /// # Safety
    /// `dst` is exclusive.
    unsafe fn solve_with(&self, src: &View<'_>, dst: &View<'_>) -> Result<Buffer<i32>> {
        let info = Buffer::zeros(self.context(), self.factors.shape().count)?;
        let [a, tau] =
            self.tall.as_ref().map_or([&self.factors, &self.tau], <[_; 2]>::each_ref).map(Batch::view);
        let action = Action::Solve { op: Op::Plain, factor: false, src, dst, tolerance: self.tolerance };
        // SAFETY: `info` is this call's own, and the caller vouches for `dst`.
        unsafe { Task::new("solve", a, &tau.raw, action)?.turning().reporting(info.span())?.run() }?;
        Ok(info)
    }

    /// Checks that `b` has `m` rows, and that a named result has its columns and the rows that `m` and `n` allow.
    fn check_result(
        &self,
        routine: &'static str,
        b: &View<'_>,
        result: Option<(&'static str, &View<'_>)>,
        allowed: fn(usize, usize) -> RangeInclusive<usize>,
    ) -> Result<Groups> {
        let a = self.factors.view();
        let request = Request::rectangular(routine, a.clone())?;
        let Some((name, result)) = result else { return request.check(&[Argument::columns("b", b)]) };
        let groups = request.check(&[Argument::columns("b", b), Argument::unsized_by_a(name, result)])?;
        for group in groups.iter() {
            let [a, b, Shape { rows, cols, .. }] = [&a.raw, b, result].map(|view| view.group(group).shape);
            let (least, most) = allowed(a.rows, a.cols).into_inner();
            if rows < least || rows > most || cols != b.cols {
                let needed = if least == most { least.to_string() } else { format!("{least} to {most}") };
                let problem =
                    format!("{name} is {rows} x {cols}, but needs {needed} rows and {} columns", b.cols);
                return Err(group.mismatch(routine, problem));
            }
        }
        Ok(groups)
    }
}

fn plain<T: Scalar>(input: Input<'_, T>) -> Result<Matrices<'_, T>> {
    match input {
        Input { matrices, shift: Shift::None, sides: None } => Ok(matrices),
        Input { sides: None, .. } => Err(Error::Unsupported("Qr: the input cannot have a shift".into())),
        Input { .. } => Err(Error::Unsupported(
            "Qr: the input cannot have right-hand sides: use solve, or lapack::gels".into(),
        )),
    }
}
