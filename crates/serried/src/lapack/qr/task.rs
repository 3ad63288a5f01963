//! Checking the arguments of a routine of this family, and restating it as a back end's job.

use std::ptr;

use serried_core::qr::{Apply, Generate, Job, QrFactor, QrSolve, Reflectors};
use serried_core::{Call, Operand};

use crate::lapack::{Argument, Request};
use crate::memory::{Group, Groups, View};
use crate::{BatchRef, Error, Op, Precision, Result, Scalar, Shape, Side, Span};

/// What is done with the reflectors. A destination may be exactly its source.
#[derive(Clone, Copy)]
pub(crate) enum Action<'a> {
    Factor {
        src: &'a View<'a>,
    },
    /// The columns of `Q` that `dst` has room for.
    Generate {
        dst: &'a View<'a>,
    },
    Apply {
        side: Side,
        op: Op,
        c: &'a View<'a>,
    },
    /// With `factor`, the matrices are first factored in place. Rows of `src` below the right-hand sides are ignored.
    Solve {
        op: Op,
        factor: bool,
        src: &'a View<'a>,
        dst: &'a View<'a>,
        tolerance: f64,
    },
}

/// A call in the making.
pub(crate) struct Task<'a> {
    request: Request<'a>,
    pub(super) routine: &'static str,
    pub(super) precision: Precision,
    pub(super) a: View<'a>,
    pub(super) tau: &'a View<'a>,
    pub(super) action: Action<'a>,
    pub(super) info: *mut i32,
    pub(super) turns: bool,
}

impl<'a> Task<'a> {
    pub(crate) fn new<T: Scalar>(
        routine: &'static str,
        a: BatchRef<'a, T>,
        tau: &'a View<'a>,
        action: Action<'a>,
    ) -> Result<Self> {
        if matches!(action, Action::Solve { tolerance, .. } if tolerance.is_nan()) {
            return Err(Error::Argument(format!("{routine}: the tolerance is NaN")));
        }
        let (request, precision) = (Request::rectangular(routine, a.clone())?, T::PRECISION);
        Ok(Self { request, routine, precision, a: a.raw, tau, action, info: ptr::null_mut(), turns: false })
    }

    /// Has the factors of a wide member be those of its transposed view.
    pub(crate) fn turning(self) -> Self {
        Self { turns: true, ..self }
    }

    /// Has a solve report its dependent columns.
    pub(crate) fn reporting(self, info: Span<'_, i32>) -> Result<Self> {
        Ok(Self { info: self.request.per_member("info", info)?, ..self })
    }

    /// Leaves out the members whose entry is false, if there is a mask.
    pub(crate) fn restricted(mut self, mask: Option<Span<'_, bool>>) -> Result<Self> {
        self.request.restrict(mask)?;
        Ok(self)
    }

    /// Runs it, if every group of members passes its checks.
    ///
    /// # Safety
    /// The caller borrows exclusively `info`, any destination and, if the matrices are factored, `a` and `tau`.
    /// Every batch has the elements of `a`.
    pub(crate) unsafe fn run(&self) -> Result<()> {
        let groups = self.check()?;
        let job = |group| {
            let (n, job) = self.job(group);
            (n, serried_core::Job::Qr(job))
        };
        // SAFETY: the jobs keep within the sizes that were checked, and the caller vouches for the rest.
        unsafe { self.request.run_described(&groups, &job, &|groups| self.describe(groups)) }
    }

    fn check(&self) -> Result<Groups> {
        let (all, some) = (Argument::diagonal("tau", self.tau), Argument::unsized_by_a("tau", self.tau));
        let groups = match self.action {
            Action::Factor { src } => self.request.check(&[Argument::matrices("the input", src), all]),
            Action::Generate { dst } => self.request.check(&[some, Argument::columns("q", dst)]),
            Action::Apply { c, .. } => self.request.check(&[some, Argument::unsized_by_a("c", c)]),
            Action::Solve { src, dst, .. } => {
                self.request.check(&[all, Argument::unsized_by_a("b", src), Argument::unsized_by_a("x", dst)])
            }
        }?;
        for group in groups.iter() {
            self.problem(group).map_or(Ok(()), |problem| Err(group.mismatch(self.routine, problem)))?;
        }
        Ok(groups)
    }

    /// What is wrong with the sizes that [`Request::check`] cannot judge.
    fn problem(&self, group: Group) -> Option<String> {
        let size = |view: &View<'_>| {
            let Shape { rows, cols, .. } = view.group(group).shape;
            (rows, cols)
        };
        let ((m, n), (k, tau_cols)) = (size(&self.a), size(self.tau));
        Some(match self.action {
            _ if tau_cols != 1 => format!("tau has {tau_cols} columns, but needs 1"),
            _ if k > m.min(n) => {
                format!("tau has {k} rows, but a is {m} x {n}: it holds at most {} reflectors", m.min(n))
            }
            Action::Generate { dst } if !(k..=m).contains(&size(dst).1) => {
                format!(
                    "{} columns of Q are asked for, but {k} reflectors of {m} rows give {k} to {m}",
                    size(dst).1
                )
            }
            Action::Apply { side: Side::Left, c, .. } if size(c).0 != m => {
                format!("c has {} rows, but a is {m} x {n}: it needs {m}", size(c).0)
            }
            Action::Apply { side: Side::Right, c, .. } if size(c).1 != m => {
                format!("c has {} columns, but a is {m} x {n}: it needs {m}", size(c).1)
            }
            Action::Solve { .. } if m < n && !self.turns => {
                format!(
                    "a is {m} x {n}, which is wide: factor its transposed view, and solve with its transpose"
                )
            }
            Action::Solve { dst, .. } if size(dst).0 != m.max(n) => {
                format!("b has {} rows, but a is {m} x {n}: it needs {}", size(dst).0, m.max(n))
            }
            Action::Solve { op, src, dst, .. }
                if size(src).1 != size(dst).1 || size(src).0 < if transposes(op) { n } else { m } =>
            {
                let ((rows, cols), (needed_rows, needed)) = (size(dst), size(src));
                format!("the result is {rows} x {cols}, but needs to be {needed_rows} x {needed}")
            }
            _ => return None,
        })
    }

    /// A group's job, and the `n` of its call.
    fn job(&self, group: Group) -> (usize, Job) {
        let at = |view: &View<'_>| view.group(group).operand;
        let (a, tau) = (self.a.group(group), self.tau.group(group));
        let (wide, k) = (self.turns && a.shape.rows < a.shape.cols, tau.shape.rows);
        let (rows, cols) = if wide { (a.shape.cols, a.shape.rows) } else { (a.shape.rows, a.shape.cols) };
        let q = Reflectors { at: turned(a.operand, wide), tau: tau.operand, rows };
        match self.action {
            Action::Factor { src } => (cols, Job::Factor(QrFactor { src: turned(at(src), wide), dst: q })),
            Action::Generate { dst } => {
                (k, Job::Generate(Generate { q, dst: at(dst), cols: dst.group(group).shape.cols }))
            }
            Action::Apply { side, op, c } => {
                // `C op(Q)` is the transpose of `op(Q)ᵀ Cᵀ`.
                let (right, Shape { rows, cols, .. }) = (side == Side::Right, c.group(group).shape);
                let c = turned(at(c), right);
                let (cols, (adjoint, conjugate)) = (if right { rows } else { cols }, self.flags(op, right));
                (k, Job::Apply(Apply { q, src: c, dst: c, cols, adjoint, conjugate }))
            }
            Action::Solve { op, factor, src, dst, tolerance } => {
                // Nothing bounds the number of right-hand sides that have no rows.
                let (factors, nrhs) = (q, if rows == 0 { 0 } else { dst.group(group).shape.cols });
                let epsilon = self.precision.epsilon();
                let tolerance =
                    if tolerance < 0.0 { 8.0 * (rows as f64).sqrt() * epsilon } else { tolerance };
                let (src, dst, info, (adjoint, conjugate)) =
                    (at(src), at(dst), self.info, self.flags(op, wide));
                let solve = QrSolve { factors, src, dst, nrhs, tolerance, info, adjoint, conjugate };
                (k, if factor { Job::FactorSolve(factors.at, solve) } else { Job::Solve(solve) })
            }
        }
    }

    /// `op`, after a transposition if there is one, as whether the adjoint is taken and whether that is conjugated.
    fn flags(&self, op: Op, transposed: bool) -> (bool, bool) {
        let adjoint = transposes(op) != transposed;
        (adjoint, self.precision.is_complex() && matches!(op, Op::Conjugate | Op::Adjoint) != adjoint)
    }
}

pub(super) fn transposes(op: Op) -> bool {
    matches!(op, Op::Transpose | Op::Adjoint)
}

fn turned(at: Operand, transposed: bool) -> Operand {
    if transposed { at.transposed() } else { at }
}

/// Whether a call of this family has anything to write.
pub(in crate::lapack) fn writes_anything(call: &Call, job: &Job) -> bool {
    let entries = |cols: usize| job.reflectors().rows > 0 && cols > 0;
    match job {
        Job::Factor(_) => entries(call.n),
        Job::Generate(job) => entries(job.cols),
        Job::Apply(job) => entries(job.cols),
        Job::Solve(job) => entries(job.nrhs) || !job.info.is_null(),
        Job::FactorSolve(_, job) => entries(job.nrhs.max(call.n)) || !job.info.is_null(),
    }
}
