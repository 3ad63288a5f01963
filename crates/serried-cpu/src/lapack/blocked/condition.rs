//! Condition estimates, each of whose turns is an ordinary solve for one right-hand side.

use std::{iter, ptr};

use serried_core::Result;
use serried_core::condition::Estimate;
use serried_core::lapack::{BAD_PIVOTS, Pivots, Solve};
use serried_core::lu::LuSolve;

use super::factors::Steps;
use super::matrix::Matrix;
use super::team::Team;
use super::{lu, solve};
use crate::lapack::condition::Factors;
use crate::lapack::condition::estimator::{Known, Solver, rcond};
use crate::lapack::member::{has_failed, report};
use crate::number::Scalar;
use crate::plan::Blocking;
use crate::scratch::Scratch;
use crate::strided::Strided;

/// # Safety
/// The job is valid in host memory at this order, its elements are `T`, and it has these members.
pub(in crate::lapack) unsafe fn run<T: Scalar>(
    job: &Estimate,
    kind: Factors,
    n: usize,
    blocking: Blocking,
    members: &mut dyn Iterator<Item = usize>,
) -> Result<()> {
    let (team, x) = (&mut Team::<T>::new(blocking), &mut Scratch::new(n, T::zero())?);
    let is_pivoted = matches!(kind, Factors::Ldl(_));
    let mut steps = Steps::new(if is_pivoted { n } else { 0 })?;
    // A solve would copy these each time.
    let copy =
        (is_pivoted && job.factors.row_stride.abs() != 1).then(|| Matrix::<T>::new(n, n)).transpose()?;
    let mut members = members.peekable();
    while let Some(member) = members.next() {
        // SAFETY: the caller vouches for the member.
        unsafe {
            let valid = steps.decode(&job.pivots, member);
            report(job.info, member, if valid { 0 } else { BAD_PIVOTS });
            let known = Known {
                symmetry: kind.symmetry(),
                norm: *job.norms.member::<T::Real>(member),
                failed: has_failed(job.failed, member),
                has_bad_pivots: !valid,
            };
            let factors = copy.as_ref().map_or(job.factors, |copy| {
                team.kernels.copy_triangle(copy.at, Strided::new(&job.factors, member), n, false);
                copy.at.operand()
            });
            let (job, next) = (Estimate { factors, ..*job }, members.peek().copied());
            let mut solver = InPlace { job, kind, member, next, x, team, outcome: Ok(()) };
            let rcond = rcond::<T>(&mut solver, known);
            solver.outcome?;
            report(job.rcond.cast(), member, rcond);
        }
    }
    Ok(())
}

/// One member of a valid job, whose order is the length of `x`.
struct InPlace<'a, T> {
    job: Estimate,
    kind: Factors,
    member: usize,
    /// The member to prefetch, until a solve has done so.
    next: Option<usize>,
    x: &'a mut [T],
    team: &'a mut Team<T>,
    outcome: Result<()>,
}

impl<T: Scalar> Solver<T> for InPlace<'_, T> {
    fn side(&mut self) -> &mut [T] {
        self.x
    }

    fn solve(&mut self, transposed: bool) {
        let (n, x) = (self.x.len(), Strided::columns(self.x.as_mut_ptr(), 0).operand());
        let job = Solve::in_place(self.job.factors, self.job.pivots, x, 1, ptr::null_mut());
        let members = &mut iter::once((self.member, self.next.take()));
        // SAFETY: the factors and the pivots are the job's, and the right-hand side is ours.
        let outcome = unsafe {
            match self.kind {
                Factors::Cholesky => solve::run(&job, None, n, self.team, members),
                Factors::Ldl(symmetry) => solve::run(&job, Some(symmetry), n, self.team, members),
                Factors::Lu => {
                    let solve = Solve { pivots: Pivots::ABSENT, ..job };
                    let job = LuSolve { solve, transposed: transposed != self.job.transposed };
                    lu::solve(&job, n, self.team, members)
                }
            }
        };
        if outcome.is_err() {
            self.outcome = outcome;
        }
    }

    unsafe fn entry(&self, i: usize, j: usize) -> T {
        // SAFETY: the job has the member, and the caller vouches for the entry.
        unsafe { Strided::new(&self.job.factors, self.member).get(i, j) }
    }
}
