//! BLAS.
//!
//! A call is planned (`plan`), cut into members or pieces of them for the threads, and run by the kernels of its
//! level. Their vectors hold neighbouring entries of one member (`packet`), so members cannot affect each other.

#[macro_use]
pub(crate) mod packet;
pub(crate) mod copy;
mod kernels;
mod level1;
mod level2;
pub(crate) mod level3;
mod plan;
mod scale;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serried_core::blas::{Call, Job};
use serried_core::{Members, Operand, Precision, Result};

use self::kernels::Kernels;
use self::level3::Workspace;
use self::packet::Table;
use self::plan::{Plan, Variant};
use crate::Cpu;
use crate::number::{Complex, Scalar};
use crate::pool::{self, Shared};

impl Cpu {
    /// Runs a call to its end.
    ///
    /// # Errors
    /// If scratch memory or the threads cannot be had.
    ///
    /// # Safety
    /// The call keeps the promises of [`Call`], in host memory.
    pub unsafe fn run_blas(&self, call: &Call) -> Result<()> {
        let run = match call.precision {
            Precision::F32 => run_as::<f32>,
            Precision::F64 => run_as::<f64>,
            Precision::C32 => run_as::<Complex<f32>>,
            Precision::C64 => run_as::<Complex<f64>>,
        };
        let plan = Plan::new(call, self.threads, self.tuning);
        let (count, pieces) = (call.members.count, plan.pieces);
        // SAFETY: threads take different members or pieces, and what one writes overlaps nothing of another's.
        let shared = unsafe { Shared::new((&plan, call.members)) };
        let task = |tasks: Range<usize>| {
            let (plan, members) = *shared;
            // Where members are cut into pieces, a range is a single piece.
            let slots = tasks.start / pieces..tasks.end.div_ceil(pieces);
            // SAFETY: the caller vouches for the call, this is its element type, and each piece is in one range.
            unsafe { run(plan, Slots { members, slots }, tasks.start % pieces) }
        };
        match plan.chunk {
            Some(chunk) => pool::for_each_chunk(self.threads, count * pieces, chunk, &task),
            None => task(0..count),
        }
    }

    /// The name of the plan for a call: `vectors` for level 1, `columns` for a matrix and vectors, `tiles` for a
    /// small product, and otherwise `blocked`.
    pub fn blas_variant(&self, call: &Call) -> &'static str {
        Plan::new(call, self.threads, self.tuning).variant.name()
    }
}

/// The members in some slots of a call that is valid in host memory.
#[derive(Clone)]
struct Slots {
    members: Members,
    slots: Range<usize>,
}

impl Slots {
    /// The first slot and the length of all the members together, if none is left out and, in each operand, their
    /// `len` entries follow each other as one long vector.
    fn joined<T>(&self, len: usize, operands: &[&Operand]) -> Option<(Self, usize)> {
        let follows = |x: &&Operand| {
            !x.is_present()
                || x.table.is_null()
                    && x.row_stride.checked_mul((len * size_of::<T>()) as isize) == Some(x.step)
        };
        let joined =
            self.members.list.is_null() && self.members.mask.is_null() && operands.iter().all(follows);
        let first = Self { slots: self.slots.start..self.slots.start + 1, ..*self };
        joined.then(|| (first, len * self.slots.len()))
    }

    /// The member in the slot that comes after skipping so many, if there is one.
    #[inline(always)]
    fn peek(&self, skip: usize) -> Option<usize> {
        let slot = self.slots.start + skip;
        // SAFETY: the call has this slot.
        if slot < self.slots.end { unsafe { self.members.get(slot) } } else { None }
    }
}

impl Iterator for Slots {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        loop {
            // SAFETY: the call has this slot.
            if let Some(member) = unsafe { self.members.get(self.slots.next()?) } {
                return Some(member);
            }
        }
    }
}

/// Runs one piece of each of some members.
///
/// # Safety
/// The plan's call keeps the promises of [`Call`] in host memory, its elements are `T`, and no other thread has these
/// pieces.
unsafe fn run_as<T: Scalar>(plan: &Plan, members: Slots, piece: usize) -> Result<()> {
    let (kernels, workspace) = (|| Kernels::<T>::new(plan.tuning.isa), || Workspace::<T>::new(plan.tuning));
    // SAFETY: the caller vouches for the call, and the plan has put each job in the form that its kernel wants.
    unsafe {
        match &plan.variant {
            Variant::Vectors(Job::Entrywise(job)) => (kernels().entrywise)(job, members),
            Variant::Vectors(Job::Rotate(job)) => (kernels().rotate)(job, members),
            Variant::Vectors(Job::Reduce(job)) => (kernels().reduce)(job, members),
            Variant::Vectors(Job::Givens(job)) => {
                level1::givens::<T>(job, members);
                Ok(())
            }
            Variant::Vectors(Job::ModifiedGivens(job)) => {
                level1::modified_givens::<T::Real>(job, members);
                Ok(())
            }
            Variant::Vectors(_) => unreachable!("a job with a matrix has a variant of its own"),
            Variant::MultiplyVector(job) => (kernels().multiply_vector)(job, members),
            Variant::SolveVector(job) => (kernels().solve_vector)(job, members),
            Variant::Update(job) => (kernels().update)(job, members),
            Variant::MultiplySmall(job) => {
                job.terms().try_for_each(|term| (kernels().multiply_small)(&term, members.clone()))
            }
            Variant::Multiply(job) => {
                let part = match job.m > job.n {
                    true => (plan.piece(job.m, piece), 0..job.n),
                    false => (0..job.m, plan.piece(job.n, piece)),
                };
                workspace().multiply_members(job, members, part)
            }
            Variant::MultiplyInPlace(job) | Variant::Solve(job) => {
                let solve = matches!(plan.variant, Variant::Solve(_));
                workspace().triangular_members(job, solve, members, plan.piece(job.n, piece))
            }
        }
    }
}
