//! What [`Cholesky`](crate::Cholesky) and [`Ldl`](crate::Ldl) have in common.

use std::ptr;

use serried_core::lapack::{Factor, Invert, Pivots, Solve, Summarize};
use serried_core::{Fill, Job, Operand, Routine, Symmetry};

use super::input::Matrices;
use crate::lapack::{self, Request};
use crate::memory::View;
use crate::{Batch, BatchMut, BatchRef, Buffer, Context, Data, Input, Result, Scalar, Shape, Span, Uplo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Cholesky,
    Ldl(Symmetry),
}

#[derive(Debug)]
pub(super) struct Factored<T: Scalar> {
    pub(super) method: Method,
    pub(super) uplo: Uplo,
    pub(super) factors: Batch<T>,
    /// Of no rows for Cholesky.
    pub(super) pivots: Batch<i32>,
    pub(super) info: Buffer<i32>,
    /// Kept so that refactoring allocates nothing.
    scratch: Buffer<u8>,
}

impl<T: Scalar> Factored<T> {
    pub(super) fn new(name: &'static str, method: Method, input: Input<'_, T>, uplo: Uplo) -> Result<Self> {
        let a = input.matrices.view();
        let (ctx, shape) = (a.context().clone(), a.shape());
        a.raw.operand(name)?;
        Request::new(name, uplo, a)?;

        let (routine, pivot_rows) = match method {
            Method::Cholesky => (Routine::Potrf, 0),
            Method::Ldl(_) => (Routine::Sytrf, shape.rows),
        };
        // SAFETY: the factorization below writes every pivot and `info`, and with `Fill::Zero` every entry
        // of new factors. No routine reads scratch that it has not written.
        let (mut this, source) = unsafe {
            let (factors, source) = match input.matrices {
                Matrices::Owned(batch) => (batch, None),
                Matrices::Borrowed(view) => (Batch::uninitialized(&ctx, shape)?, Some(view)),
            };
            let pivots = Batch::uninitialized(&ctx, Shape::vector(pivot_rows).batch(shape.count))?;
            let info = Buffer::uninitialized(&ctx, shape.count)?;
            let scratch = Buffer::uninitialized(&ctx, lapack::scratch_bytes::<T>(&ctx, routine, shape))?;
            (Self { method, uplo, factors, pivots, info, scratch }, source)
        };
        let fill = if source.is_some() { Fill::Zero } else { Fill::Keep };
        this.factor(name, source, input.shift, None, fill)?;
        Ok(this)
    }

    pub(super) fn refactor(&mut self, input: Input<'_, T>, mask: Option<Span<'_, bool>>) -> Result<()> {
        self.factor("refactor", Some(input.matrices.view()), input.shift, mask, Fill::Keep)
    }

    /// Factors `source`, or without one, what `self.factors` holds.
    fn factor(
        &mut self,
        name: &'static str,
        source: Option<BatchRef<'_, T>>,
        shift: Option<BatchRef<'_, T::Real>>,
        mask: Option<Span<'_, bool>>,
        fill: Fill,
    ) -> Result<()> {
        let (pivots, info) = (self.raw_pivots()?, self.info.span_mut().as_mut_ptr());
        let mut request = Request::new(name, self.uplo, self.factors.view())?;
        let n = self.factors.shape().rows;
        let src = source.map(|view| request.matrices("the new a", &view.raw, n)).transpose()?;
        let shift = shift.map_or(Ok(Operand::ABSENT), |view| request.broadcast_column("shift", &view.raw))?;
        if let Some(mask) = mask {
            request.restrict(mask)?;
        }
        let job = |dst| {
            let operands = Factor { src: src.unwrap_or(dst), dst, shift, pivots, info, fill };
            match self.method {
                Method::Cholesky => Job::Potrf(operands),
                Method::Ldl(symmetry) => Job::Sytrf(symmetry, operands),
            }
        };
        // SAFETY: the factors, the pivots and `info` are ours, exclusively, and were made to match.
        self.factors.context().with_scratch(self.scratch.span_mut(), || unsafe { request.run(&job) })
    }

    pub(super) fn solve_in_place(&self, b: BatchMut<'_, T>) -> Result<()> {
        self.solve_into(&b.raw, &b.raw)
    }

    pub(super) fn solve(&self, b: BatchRef<'_, T>) -> Result<Batch<T>> {
        self.request("solve")?.columns("b", &b.raw)?;
        // SAFETY: the solve writes every entry.
        let mut x = unsafe { Batch::uninitialized(self.context(), b.shape()) }?;
        self.solve_into(&b.raw, &x.view_mut().raw)?;
        Ok(x)
    }

    /// `x` has the shape of `b`, is exclusive, and is either `b` itself or disjoint from it.
    fn solve_into(&self, b: &View<'_>, x: &View<'_>) -> Result<()> {
        let request = self.request("solve")?;
        let ((src, nrhs), dst) = (request.right_hand_sides(b)?, request.columns("x", x)?);
        let (pivots, failed) = (self.raw_pivots()?, self.failed());
        let job = |factors| {
            let operands =
                Solve { dst, failed, ..Solve::in_place(factors, pivots, src, nrhs, ptr::null_mut()) };
            match self.method {
                Method::Cholesky => Job::Potrs(operands),
                Method::Ldl(symmetry) => Job::Sytrs(symmetry, operands),
            }
        };
        // SAFETY: only `x` is written.
        unsafe { request.run(&job) }
    }

    pub(super) fn inverse(&self) -> Result<Batch<T>> {
        // SAFETY: the inverse and its mirror image cover every entry.
        let mut inverse = unsafe { Batch::uninitialized(self.context(), self.factors.shape()) }?;
        self.inverse_into(inverse.view_mut())?;
        Ok(inverse)
    }

    pub(super) fn inverse_into(&self, inverse: BatchMut<'_, T>) -> Result<()> {
        let request = self.request("inverse")?;
        let dst = request.matrices("inverse", &inverse.raw, self.factors.shape().rows)?;
        let (pivots, failed) = (self.raw_pivots()?, self.failed());
        let job = |src| {
            let operands = Invert { src, dst, pivots, failed, info: ptr::null_mut(), fill: Fill::Mirror };
            match self.method {
                Method::Cholesky => Job::Potri(operands),
                Method::Ldl(symmetry) => Job::Sytri(symmetry, operands),
            }
        };
        // SAFETY: only `inverse` is written, and it is exclusive.
        unsafe { request.run(&job) }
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
        let summary = outputs(&request, Summarize::of(Operand::ABSENT, self.raw_pivots()?))?;
        // A singular `L D Lᵀ` is complete, and has an inertia and a determinant. A failed Cholesky has neither.
        let job = |factors| match self.method {
            Method::Cholesky => Job::PoSummary(Summarize { factors, failed: self.failed(), ..summary }),
            Method::Ldl(symmetry) => Job::SySummary(symmetry, Summarize { factors, ..summary }),
        };
        // SAFETY: the caller vouches for the outputs.
        unsafe { request.run(&job) }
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

    fn raw_pivots(&self) -> Result<Pivots> {
        match self.method {
            Method::Cholesky => Ok(Pivots::ABSENT),
            Method::Ldl(_) => self.pivots.view().raw.operand("pivots").map(Pivots::new),
        }
    }
}

/// The methods that read the same for every factorization. `$diagnosis` says what a failed member is.
macro_rules! common_methods {
    ($factorization:ident, $diagnosis:literal) => {
        impl<T: Scalar> $factorization<T> {
            /// Factors new values of the same shape into the same memory. It allocates nothing.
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

            /// [`solve_in_place`](Self::solve_in_place) into a new, column-major batch, leaving `b` whole.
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
