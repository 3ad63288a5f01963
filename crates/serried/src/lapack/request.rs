//! Checking a dense routine's arguments against its square matrices, and handing it to a back end.

use std::fmt::Display;
use std::ptr;

use serried_core::{Call, Job, Members, Operand};

use super::argument::{Argument, Checked, Fit};
use super::describe::describe;
use crate::memory::{Group, Groups, View};
use crate::{BatchRef, Context, Data, Error, Precision, Result, Scalar, Shape, Span, Uplo};

/// A call in the making. Its methods check arrays against `a`, and [`run`](Self::run) checks the other batches.
pub(crate) struct Request<'a> {
    routine: &'static str,
    precision: Precision,
    uplo: Uplo,
    a: View<'a>,
    mask: *const u8,
    sequel: &'a dyn Fn() -> Result<()>,
}

impl<'a> Request<'a> {
    pub(crate) fn new<T: Scalar>(routine: &'static str, uplo: Uplo, a: BatchRef<'a, T>) -> Result<Self> {
        let request =
            Self { routine, precision: T::PRECISION, uplo, a: a.raw, mask: ptr::null(), sequel: &|| Ok(()) };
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

    fn mismatch(&self, problem: impl Display) -> Error {
        Error::Shape(format!("{}: {problem}", self.routine))
    }

    fn check_context(&self, name: &str, ctx: &Context) -> Result<()> {
        self.a.check_context(self.routine, "a", name, ctx)
    }

    /// Checks what does not depend on the members' sizes.
    fn check_batch(&self, &Argument { name, view, fit }: &Argument<'_>) -> Result<()> {
        let Some(view) = view else { return Ok(()) };
        self.check_context(name, view.ctx)?;
        match (view.shape().count, self.a.shape().count) {
            (given, count) if given == count => Ok(()),
            (1, _) if fit == Fit::Broadcast && view.is_strided() => Ok(()),
            (1, _) if fit == Fit::Broadcast => {
                Err(Error::Unsupported(format!("{}: a {name} for all members must be strided", self.routine)))
            }
            (given, count) => {
                Err(self.mismatch(format_args!("{name} has {given} members, but a has {count}")))
            }
        }
    }

    /// Checks batches against `a`, and finds the groups of members within which they are all uniform.
    pub(crate) fn check(&self, arguments: &[Argument<'_>]) -> Result<Groups> {
        arguments.iter().try_for_each(|argument| self.check_batch(argument))?;
        let others = arguments.iter().filter_map(|argument| argument.view);
        let groups = Groups::common(self.routine, &self.a, others)?;
        for group in groups.iter() {
            let n = self.a.group(group).shape.rows;
            let checked = arguments.iter().try_for_each(|argument| argument.check(group, n));
            checked.map_err(|problem| group.mismatch(self.routine, problem))?;
        }
        Ok(groups)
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
        self.check_context(name, span.context())?;
        if span.len() != 1 {
            self.per_member(name, span)?;
        }
        let step = if span.len() == 1 { 0 } else { size_of::<T>() as isize };
        Ok(Operand { base: span.address(), step, ..Operand::ABSENT })
    }

    /// Leaves out the members whose entry is false.
    pub(crate) fn restrict(&mut self, mask: Span<'_, bool>) -> Result<()> {
        self.mask = self.per_member("mask", mask)?.cast();
        Ok(())
    }

    /// Has more work follow the job, which the log and the numerics check take as part of the same call.
    pub(crate) fn follow_with(&mut self, sequel: &'a dyn Fn() -> Result<()>) {
        self.sequel = sequel;
    }

    /// Runs the job that `job` makes of `a` and the arguments: once, or once for each group of a ragged batch,
    /// and only if every group passes its checks.
    ///
    /// # Safety
    /// Every other operand of the job came from this request's methods, and whatever the job writes,
    /// `a` included, is borrowed exclusively by the caller.
    pub(crate) unsafe fn run<const N: usize>(
        &self,
        arguments: [Argument<'_>; N],
        job: &dyn Fn(Operand, [Checked; N]) -> Job,
    ) -> Result<()> {
        let groups = self.check(&arguments)?;
        let job = |a, group| job(a, arguments.each_ref().map(|argument| argument.part(group)));
        // SAFETY: the groups are those of the arguments, and the caller vouches for the rest.
        unsafe { self.run_groups(&groups, &job) }
    }

    /// # Safety
    /// As for [`run`](Self::run), with the groups that [`check`](Self::check) found for the job's batches.
    unsafe fn run_groups(&self, groups: &Groups, job: &dyn Fn(Operand, Group) -> Job) -> Result<()> {
        let (ctx, precision) = (self.a.ctx, self.precision);
        let call = |group: Group| {
            let a = self.a.group(group);
            let members = Members { mask: self.mask, ..group.members };
            Call { precision, n: a.shape.rows, members, job: job(a.operand, group) }
        };
        let all = || groups.iter().map(call);
        // Nothing else bounds the number of members of a solve with no entries and no `info`.
        let is_empty =
            |call: &Call| call.members.count == 0 || matches!(call.job, Job::Potrs(solve) if solve.nrhs == 0);
        let calls = || all().filter(|call| !is_empty(call));
        ctx.check_scratch(calls())?;
        let description = || {
            let mut calls: Vec<_> = all().collect();
            // A ragged batch of no members has no sizes either.
            calls.extend(calls.is_empty().then(|| call(Group::EMPTY)));
            describe(self.routine, self.uplo, &calls)
        };
        // SAFETY: the views checked their bounds and overlap, this request their sizes and context, and the
        // caller vouches for the rest.
        unsafe {
            ctx.observed(description, || {
                ctx.run(calls().map(|call| call.lowered(self.uplo)))?;
                (self.sequel)()
            })
        }
    }
}
