//! What [`Cholesky`](crate::Cholesky) and [`Ldl`](crate::Ldl) have in common.

use std::ptr;

use serried_core::lapack::{Factor, Invert, Pivots, Solve, Summarize};
use serried_core::{FactorSolve, Fill, Job, Operand, Routine, Symmetry};

use super::input::{Matrices, Shift};
use super::retry::{Attempt, Shifts};
use crate::lapack::{self, Argument, Checked, Request};
use crate::memory::View;
use crate::{
    Batch, BatchMut, BatchRef, Buffer, Context, Data, Error, Input, Result, Scalar, Shape, Span, Uplo,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Cholesky,
    Ldl(Symmetry),
}

impl Method {
    /// The pivots, if the method has any.
    fn pivots(self, pivots: &Batch<i32>) -> Option<View<'_>> {
        matches!(self, Self::Ldl(_)).then(|| pivots.view().raw)
    }
}

#[derive(Debug)]
pub(super) struct Factored<T: Scalar> {
    pub(super) method: Method,
    pub(super) uplo: Uplo,
    pub(super) factors: Batch<T>,
    /// Of no rows for Cholesky.
    pub(super) pivots: Batch<i32>,
    pub(super) info: Buffer<i32>,
    /// From the first automatic shift on.
    pub(super) shifts: Option<Shifts<T>>,
    /// Kept so that refactoring allocates nothing.
    scratch: Buffer<u8>,
}

impl<T: Scalar> Factored<T> {
    pub(super) fn new(name: &'static str, method: Method, input: Input<'_, T>, uplo: Uplo) -> Result<Self> {
        // Further attempts need the matrices whole.
        let kept;
        let matrices = match input.matrices {
            Matrices::Owned(batch) if input.shift.is_automatic() => {
                kept = batch;
                Matrices::Borrowed(kept.view())
            }
            matrices => matrices,
        };
        let a = matrices.view();
        let (ctx, count) = (a.context().clone(), a.shape().count);
        Request::new(name, uplo, a.clone())?;

        let layout = match &matrices {
            Matrices::Owned(batch) => batch.layout().clone(),
            Matrices::Borrowed(view) => view.raw.layout().packed()?,
        };
        let (routine, pivots) = match method {
            Method::Cholesky => (Routine::Potrf, Shape::vector(0).batch(count).into()),
            Method::Ldl(_) => (Routine::Sytrf, layout.column()?),
        };
        let scratch_bytes =
            a.raw.groups().map(|group| lapack::scratch_bytes::<T>(&ctx, routine, group.shape)).max();
        // SAFETY: the factorization below writes every pivot and `info`, and with `Fill::Zero` every entry
        // of new factors. No routine reads scratch that it has not written.
        let (mut this, source) = unsafe {
            let (factors, source) = match matrices {
                Matrices::Owned(batch) => (batch, None),
                Matrices::Borrowed(view) => (Batch::uninitialized(&ctx, layout)?, Some(view)),
            };
            let pivots = Batch::uninitialized(&ctx, pivots)?;
            let info = Buffer::uninitialized(&ctx, count)?;
            let scratch = Buffer::uninitialized(&ctx, scratch_bytes.unwrap_or(0))?;
            (Self { method, uplo, factors, pivots, info, shifts: None, scratch }, source)
        };
        let fill = if source.is_some() { Fill::Zero } else { Fill::Keep };
        this.factor(name, source, input.shift, input.rhs, None, fill)?;
        Ok(this)
    }

    pub(super) fn refactor(&mut self, input: Input<'_, T>, mask: Option<Span<'_, bool>>) -> Result<()> {
        self.factor("refactor", Some(input.matrices.view()), input.shift, input.rhs, mask, Fill::Keep)
    }

    /// Factors `source`, or without one, what `self.factors` holds.
    fn factor(
        &mut self,
        name: &'static str,
        source: Option<BatchRef<'_, T>>,
        shift: Shift<'_, T>,
        rhs: Option<BatchMut<'_, T>>,
        mask: Option<Span<'_, bool>>,
        fill: Fill,
    ) -> Result<()> {
        let automatic = shift.is_automatic();
        if automatic && self.method != Method::Cholesky {
            return Err(Error::Unsupported(format!(
                "{name}: only Cholesky has an automatic shift: give one"
            )));
        }
        if automatic && self.shifts.is_none() {
            self.shifts = Some(Shifts::new(self.context(), self.info.len())?);
        }
        let info = self.info.span_mut().as_mut_ptr();
        let pivots = self.method.pivots(&self.pivots);
        let mut request = Request::new(name, self.uplo, self.factors.view())?;
        let arguments = [
            Argument::matrices("the new a", source.as_ref().map(|view| &view.raw)),
            Argument::broadcast("shift", shift.given()),
            Argument::pivots(pivots.as_ref()),
            Argument::columns("b", rhs.as_ref().map(|view| &view.raw)),
        ];
        if let Some(mask) = mask {
            request.restrict(mask)?;
        }
        // Only a new factorization in place has no source, and it has no shifts either.
        let further_attempts = || match self.shifts.as_ref().zip(source.clone()) {
            // SAFETY: the shifts, the factors and `info` are ours, exclusively, and were made to match.
            Some((shifts, source)) => unsafe {
                let (uplo, factors) = (self.uplo, self.factors.view());
                shifts.follow(&Attempt { name, uplo, source, factors, info, mask }, automatic)
            },
            None => Ok(()),
        };
        request.follow_with(&further_attempts);
        let job = |dst, [src, shift, pivots, b]: [Checked; 4]| {
            let src = if source.is_some() { src.at } else { dst };
            let operands = Factor { src, dst, shift: shift.at, pivots: pivots.pivots(), info, fill };
            let solving = FactorSolve::in_place(operands, b.at, b.cols);
            match self.method {
                Method::Cholesky if rhs.is_some() && !automatic => Job::Posv(solving),
                Method::Ldl(symmetry) if rhs.is_some() => Job::Sysv(symmetry, solving),
                Method::Cholesky => Job::Potrf(operands),
                Method::Ldl(symmetry) => Job::Sytrf(symmetry, operands),
            }
        };
        // SAFETY: the factors, the pivots and `info` are ours, exclusively, and were made to match. The right-hand
        // sides are exclusive too.
        let run = || unsafe { request.run(arguments, &job) };
        // Our scratch is sized for the factorization alone.
        match rhs.is_some() && !automatic {
            true => run(),
            false => self.factors.context().with_scratch(self.scratch.span_mut(), run),
        }?;
        // A solve within the first attempt would have overwritten what the others need.
        rhs.filter(|_| automatic).map_or(Ok(()), |b| self.solve_into(&b.raw, &b.raw, mask))
    }

    pub(super) fn solve_in_place(&self, b: BatchMut<'_, T>) -> Result<()> {
        self.solve_into(&b.raw, &b.raw, None)
    }

    pub(super) fn solve(&self, b: BatchRef<'_, T>) -> Result<Batch<T>> {
        self.request("solve")?.check(&[Argument::columns("b", &b.raw)])?;
        // SAFETY: the solve writes every entry.
        let mut x = unsafe { Batch::uninitialized(self.context(), b.raw.layout().packed()?) }?;
        self.solve_into(&b.raw, &x.view_mut().raw, None)?;
        Ok(x)
    }

    /// `x` has the shape of `b`, is exclusive, and is either `b` itself or disjoint from it.
    fn solve_into(&self, b: &View<'_>, x: &View<'_>, mask: Option<Span<'_, bool>>) -> Result<()> {
        let mut request = self.request("solve")?;
        if let Some(mask) = mask {
            request.restrict(mask)?;
        }
        let (pivots, failed) = (self.method.pivots(&self.pivots), self.failed());
        let arguments =
            [Argument::pivots(pivots.as_ref()), Argument::columns("b", b), Argument::columns("x", x)];
        let job = |factors, [pivots, b, x]: [Checked; 3]| {
            let in_place = Solve::in_place(factors, pivots.pivots(), b.at, b.cols, ptr::null_mut());
            let operands = Solve { dst: x.at, failed, ..in_place };
            match self.method {
                Method::Cholesky => Job::Potrs(operands),
                Method::Ldl(symmetry) => Job::Sytrs(symmetry, operands),
            }
        };
        // SAFETY: only `x` is written.
        unsafe { request.run(arguments, &job) }
    }

    pub(super) fn inverse(&self) -> Result<Batch<T>> {
        // SAFETY: the inverse and its mirror image cover every entry.
        let mut inverse = unsafe { Batch::uninitialized(self.context(), self.factors.layout().packed()?) }?;
        self.inverse_into(inverse.view_mut())?;
        Ok(inverse)
    }

    pub(super) fn inverse_into(&self, inverse: BatchMut<'_, T>) -> Result<()> {
        let request = self.request("inverse")?;
        let (pivots, failed) = (self.method.pivots(&self.pivots), self.failed());
        let arguments = [Argument::matrices("inverse", &inverse.raw), Argument::pivots(pivots.as_ref())];
        let job = |src, [inverse, pivots]: [Checked; 2]| {
            let (dst, pivots) = (inverse.at, pivots.pivots());
            let operands = Invert { src, dst, pivots, failed, info: ptr::null_mut(), fill: Fill::Mirror };
            match self.method {
                Method::Cholesky => Job::Potri(operands),
                Method::Ldl(symmetry) => Job::Sytri(symmetry, operands),
            }
        };
        // SAFETY: only `inverse` is written, and it is exclusive.
        unsafe { request.run(arguments, &job) }
    }

    /// Runs the summary that `outputs` makes of an empty one.
    ///
    /// # Safety
    /// Each output is exclusive, has an entry for each member, and belongs to our context.
    pub(super) unsafe fn summarize(
        &self,
        name: &'static str,
        outputs: impl FnOnce(&Request<'_>, Summarize) -> Result<Summarize>,
    ) -> Result<()> {
        let request = self.request(name)?;
        let summary = outputs(&request, Summarize::of(Operand::ABSENT, Pivots::ABSENT))?;
        let pivots = self.method.pivots(&self.pivots);
        // A singular `L D Lᵀ` is complete, and has an inertia and a determinant. A failed Cholesky has neither.
        let job = |factors, [pivots]: [Checked; 1]| match self.method {
            Method::Cholesky => Job::PoSummary(Summarize { factors, failed: self.failed(), ..summary }),
            Method::Ldl(symmetry) => {
                Job::SySummary(symmetry, Summarize { factors, pivots: pivots.pivots(), ..summary })
            }
        };
        // SAFETY: the caller vouches for the outputs.
        unsafe { request.run([Argument::pivots(pivots.as_ref())], &job) }
    }

    /// A buffer with an entry for each member.
    pub(super) fn output<U: Data>(&self) -> Result<Buffer<U>> {
        Buffer::zeros(self.context(), self.info.len())
    }

    fn context(&self) -> &Context {
        self.factors.context()
    }

    fn request(&self, name: &'static str) -> Result<Request<'_>> {
        Request::new(name, self.uplo, self.factors.view())
    }

    fn failed(&self) -> *const i32 {
        self.info.span().as_ptr()
    }
}

/// The methods that read the same for every factorization. `$diagnosis` says what a failed member is.
macro_rules! common_methods {
    ($factorization:ident, $diagnosis:literal) => {
        impl<T: Scalar> $factorization<T> {
            /// Factors new values of the same shape into the same memory. It allocates nothing, except for the
            /// shifts when it is the first to ask for automatic ones.
            ///
            /// # Errors
            /// [`Error::Shape`](crate::Error::Shape) if the shape differs; the old factors then stand.
            pub fn refactor<'a>(&mut self, a: impl Into<Input<'a, T>>) -> Result<()> {
                self.0.refactor(a.into(), None)
            }

            /// [`refactor`](Self::refactor) for only the members whose entry of `mask` is true. The others keep
            /// their factors and their `info`, and their new values are not read.
            pub fn refactor_where<'a, 'm>(
                &mut self,
                a: impl Into<Input<'a, T>>,
                mask: impl Into<Span<'m, bool>>,
            ) -> Result<()> {
                self.0.refactor(a.into(), Some(mask.into()))
            }

            /// Waits for the factorization, and names the members that failed.
            ///
            /// # Errors
            /// [`Error::Numerical`](crate::Error::Numerical) if any did.
            pub fn check(&self) -> Result<()> {
                $crate::Failures::check(&self.0.info.to_vec()?, $diagnosis)
            }

            /// Overwrites right-hand sides, any number for each member, with the solutions. A member that
            /// failed gets NaN.
            pub fn solve_in_place<'b>(&self, b: impl Into<BatchMut<'b, T>>) -> Result<()> {
                self.0.solve_in_place(b.into())
            }

            /// [`solve_in_place`](Self::solve_in_place) into a new batch, column-major and back to back, leaving
            /// `b` whole.
            pub fn solve<'b>(&self, b: impl Into<BatchRef<'b, T>>) -> Result<Batch<T>> {
                self.0.solve(b.into())
            }

            /// The inverses, with both triangles, as a new column-major batch. A member that failed gets NaN.
            pub fn inverse(&self) -> Result<Batch<T>> {
                self.0.inverse()
            }

            /// [`inverse`](Self::inverse) into the caller's memory.
            pub fn inverse_into<'b>(&self, inverse: impl Into<BatchMut<'b, T>>) -> Result<()> {
                self.0.inverse_into(inverse.into())
            }

            /// The factors, as LAPACK stores them. The other triangle is the input's after a factorization in
            /// place, and otherwise zero.
            pub fn factors(&self) -> &Batch<T> {
                &self.0.factors
            }

            /// The triangle that holds the factors.
            pub fn uplo(&self) -> Uplo {
                self.0.uplo
            }

            /// For each member, 0 or the 1-based position of the pivot that failed. It stays on the device.
            pub fn info(&self) -> &Buffer<i32> {
                &self.0.info
            }
        }
    };
}

pub(super) use common_methods;
