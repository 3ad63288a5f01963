//! Checking a dense routine's arguments against its square matrices, and handing it to a back end.

use std::ptr;

use serried_core::lapack::Pivots;
use serried_core::{Call, Job, Members, Operand};

use super::describe::describe;
use crate::memory::View;
use crate::{BatchRef, Context, Data, Error, Precision, Result, Scalar, Shape, Span, Uplo};

/// A call in the making. Each method checks one more argument against `a`, and returns its raw form.
pub(crate) struct Request<'a> {
    routine: &'static str,
    precision: Precision,
    uplo: Uplo,
    a: View<'a>,
    mask: *const u8,
}

impl<'a> Request<'a> {
    pub(crate) fn new<T: Scalar>(routine: &'static str, uplo: Uplo, a: BatchRef<'a, T>) -> Result<Self> {
        let request = Self { routine, precision: T::PRECISION, uplo, a: a.raw, mask: ptr::null() };
        request.check_square()?;
        Ok(request)
    }

    fn check_square(&self) -> Result<()> {
        self.a.groups().try_for_each(|group| match group.shape {
            Shape { rows, cols, .. } if rows != cols => {
                Err(self.mismatch(format_args!("a is {rows} x {cols}, not square")))
            }
            Shape { rows, .. } if rows > Call::MAX_ORDER => {
                Err(self.mismatch(format_args!("a has {rows} rows, but the limit is {}", Call::MAX_ORDER)))
            }
            _ => Ok(()),
        })
    }

    fn mismatch(&self, problem: std::fmt::Arguments<'_>) -> Error {
        Error::Shape(format!("{}: {problem}", self.routine))
    }

    fn check_context(&self, name: &str, ctx: &Context) -> Result<()> {
        self.a.check_context(self.routine, "a", name, ctx)
    }

    /// A batch with `a`'s members and rows, and any number of columns.
    pub(crate) fn columns(&self, name: &str, view: &View<'_>) -> Result<Operand> {
        self.check_context(name, view.ctx)?;
        self.a.operand(self.routine)?;
        let operand = view.operand(self.routine)?;
        let (Shape { rows: n, count, .. }, given) = (self.a.shape(), view.shape());
        if given.rows != n {
            return Err(self.mismatch(format_args!("{name} has {} rows, but a is {n} x {n}", given.rows)));
        }
        if given.count != count {
            return Err(self.mismatch(format_args!("{name} has {} members, but a has {count}", given.count)));
        }
        Ok(operand)
    }

    /// A batch with `a`'s members and rows, and `cols` columns.
    pub(crate) fn matrices(&self, name: &str, view: &View<'_>, cols: usize) -> Result<Operand> {
        let operand = self.columns(name, view)?;
        match view.shape().cols {
            given if given == cols => Ok(operand),
            given => Err(self.mismatch(format_args!("{name} has {given} columns, but needs {cols}"))),
        }
    }

    pub(crate) fn pivots(&self, view: &View<'_>) -> Result<Pivots> {
        self.matrices("pivots", view, 1).map(Pivots::new)
    }

    /// Right-hand sides and their number, which is 0 where they have no rows.
    pub(crate) fn right_hand_sides(&self, view: &View<'_>) -> Result<(Operand, usize)> {
        let shape = view.shape();
        Ok((self.columns("b", view)?, if shape.is_empty() { 0 } else { shape.cols }))
    }

    /// A column for each member. A single row or a single member is repeated.
    pub(crate) fn broadcast_column(&self, name: &str, view: &View<'_>) -> Result<Operand> {
        self.check_context(name, view.ctx)?;
        let mut operand = view.operand(self.routine)?;
        let (a, given) = (self.a.shape(), view.shape());
        if given.cols != 1 || ![1, a.rows].contains(&given.rows) || ![1, a.count].contains(&given.count) {
            return Err(self.mismatch(format_args!(
                "{name} is {given}, but a is {a}: it needs one column of 1 or {} rows, for 1 or {} members",
                a.rows, a.count
            )));
        }
        if given.count != a.count && !operand.table.is_null() {
            return Err(Error::Unsupported(format!(
                "{}: a {name} for all members must be strided",
                self.routine
            )));
        }
        if given.rows == 1 {
            operand.row_stride = 0;
        }
        Ok(operand)
    }

    /// An array with one entry for each member.
    pub(crate) fn per_member<T: Data>(&self, name: &str, span: Span<'_, T>) -> Result<*mut T> {
        self.check_context(name, span.context())?;
        match (span.len(), self.a.shape().count) {
            (len, count) if len == count => Ok(span.as_ptr().cast_mut()),
            (len, count) => {
                Err(self.mismatch(format_args!("{name} has {len} entries, but a has {count} members")))
            }
        }
    }

    /// An array with one entry for each member, or one for them all.
    pub(crate) fn broadcast_scalars<T: Data>(&self, name: &str, span: Span<'_, T>) -> Result<Operand> {
        if span.len() != 1 {
            self.per_member(name, span)?;
        }
        self.broadcast_column(name, &BatchRef::new(span, Shape::vector(1).batch(span.len()))?.raw)
    }

    /// Leaves out the members whose entry is false.
    pub(crate) fn restrict(&mut self, mask: Span<'_, bool>) -> Result<()> {
        self.mask = self.per_member("mask", mask)?.cast();
        Ok(())
    }

    /// Runs the job that `job` makes of `a`: once, or once for each size in a ragged batch.
    ///
    /// # Safety
    /// Every other operand of the job came from this request's methods, and whatever the job writes,
    /// `a` included, is borrowed exclusively by the caller.
    pub(crate) unsafe fn run(&self, job: &dyn Fn(Operand) -> Job) -> Result<()> {
        let (ctx, precision) = (self.a.ctx, self.precision);
        let call = |n, members, a| Call {
            precision,
            n,
            members: Members { mask: self.mask, ..members },
            job: job(a),
        };
        let all = || self.a.groups().map(|group| call(group.shape.rows, group.members, group.operand));
        // Nothing else bounds the number of members of a solve with no entries and no `info`.
        let is_empty =
            |call: &Call| call.members.count == 0 || matches!(call.job, Job::Potrs(solve) if solve.nrhs == 0);
        let calls = || all().filter(|call| !is_empty(call));
        ctx.check_scratch(calls())?;
        let description = || {
            let mut calls: Vec<_> = all().collect();
            // A ragged batch of no members has no sizes either.
            calls.extend(calls.is_empty().then(|| call(0, Members::all(0), Operand::ABSENT)));
            describe(self.routine, self.uplo, &calls)
        };
        // SAFETY: the views checked their bounds and overlap, this request their sizes and context, and the
        // caller vouches for the rest.
        unsafe {
            ctx.observed(description, || calls().try_for_each(|call| ctx.run(&call.lowered(self.uplo))))
        }
    }
}
