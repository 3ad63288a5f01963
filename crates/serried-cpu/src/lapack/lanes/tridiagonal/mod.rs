//! Tridiagonal systems and block-tridiagonal Cholesky, with a member in each lane. Blocks that are too large for that
//! go to the dense routines.

mod chain;
mod gtsv;

use std::marker::PhantomData;
use std::ops::Range;

use serried_core::tridiagonal::{Call, Job, Step};
use serried_core::{Members, Precision, Result};

use super::group::Groups;
use crate::number::{Complex, Number, Scalar};
use crate::plan::{self, Tuning};
use crate::pool::{self, Shared};
use crate::scratch::Scratch;
use crate::simd::{Float, Kernel, MAX_LANES, Vector, Width};
use crate::{Cpu, Isa};

/// The most rows of tridiagonal systems that share vectors. Longer ones would take a thread hundreds of megabytes.
const MOST_LANE_ROWS: usize = 1 << 17;
/// The largest block of which AVX-512's vectors keep two in the first cache.
const LARGEST_WIDE_BLOCK: usize = 16;

/// The vectors for a call, unless it goes to the dense routines.
fn width(call: &Call, tuning: &Tuning) -> Option<Width> {
    let isa = match call.job {
        Job::Gtsv(job) if call.count == 1 || job.n > MOST_LANE_ROWS => Isa::Scalar,
        Job::Gtsv(_) => tuning.isa,
        Job::Factor(chain, _) | Job::Solve(chain, _) => match tuning.isa {
            _ if chain.order > tuning.small_max * 3 / 2 => return None,
            Isa::Avx512 if chain.order > LARGEST_WIDE_BLOCK => Isa::Avx2,
            isa => isa,
        },
    };
    Some(Width { isa, paired: false })
}

/// Roughly the cycles that one member takes.
fn work(job: &Job) -> usize {
    let (entries, cycles_each) = match *job {
        Job::Gtsv(job) => (job.n, job.b.nrhs.saturating_mul(4).saturating_add(6)),
        Job::Factor(chain, _) => (chain.blocks * chain.order * chain.order, 4 + chain.order / 4),
        Job::Solve(chain, b) => (chain.blocks * chain.order * chain.order, b.nrhs.saturating_add(4)),
    };
    entries.saturating_mul(cycles_each)
}

impl Cpu {
    /// The name of the plan for a call: `lanes` or `blocked`.
    pub fn tridiagonal_variant(&self, call: &Call) -> &'static str {
        if width(call, &self.tuning).is_some() { "lanes" } else { "blocked" }
    }

    /// Runs a call to its end.
    ///
    /// # Errors
    /// If scratch memory or the threads cannot be had.
    ///
    /// # Safety
    /// The call keeps the promises of [`Call`], in host memory.
    pub unsafe fn run_tridiagonal(&self, call: &Call) -> Result<()> {
        // SAFETY: threads take different members, and what one member writes overlaps nothing of another's.
        let (width, shared) = (width(call, &self.tuning), &unsafe { Shared::new(call) });
        let group = if width.is_some_and(|width| width.isa != Isa::Scalar) { MAX_LANES } else { 1 };
        let chunk = plan::chunk(call.count, work(&call.job), group, self.threads);
        // Threads that do not share the batch share the work on each block.
        let within = &Self { threads: if chunk.is_some() { 1 } else { self.threads }, ..*self };
        let in_lanes = match call.precision {
            Precision::F32 => run_lanes::<f32>,
            Precision::F64 => run_lanes::<f64>,
            Precision::C32 => run_lanes::<Complex<f32>>,
            Precision::C64 => run_lanes::<Complex<f64>>,
        };
        // SAFETY: the caller vouches for the call, this is its element type, and each member is in one range.
        let task = move |mut members: Range<usize>| unsafe {
            match width {
                Some(width) => in_lanes(shared, width, members),
                None => members.try_for_each(|member| within.run_in_steps(shared, member)),
            }
        };
        match chunk {
            Some(chunk) => pool::for_each_chunk(self.threads, call.count, chunk, &task),
            None => task(0..call.count),
        }
    }

    /// Takes one member's chain through the dense routines, so that each finds its blocks in the cache.
    ///
    /// # Safety
    /// As for [`Cpu::run_tridiagonal`], and no other thread runs this member.
    unsafe fn run_in_steps(&self, call: &Call, member: usize) -> Result<()> {
        // SAFETY: the steps stay within the member's operands, and `infos`.
        let run = &mut |step| unsafe {
            match step {
                Step::Dense(call) => self.run(&call),
                Step::Blas(call) => self.run_blas(&call),
            }
        };
        match call.job {
            Job::Factor(chain, info) => {
                let mut infos = Scratch::new(chain.blocks, 0)?;
                chain.without_members(member).factor_in_steps(call.precision, 1, infos.as_mut_ptr(), run)?;
                let failed = infos.iter().position(|&info| info != 0);
                // SAFETY: `info` has an entry for the member.
                unsafe { *info.add(member) = failed.map_or(0, |k| (k * chain.order) as i32 + infos[k]) };
                Ok(())
            }
            Job::Solve(chain, b) => chain.without_members(member).solve_in_steps(
                call.precision,
                1,
                &b.without_members(member),
                run,
            ),
            Job::Gtsv(_) => unreachable!("a tridiagonal system always has a lane"),
        }
    }
}

/// # Safety
/// As for [`Cpu::run_tridiagonal`]; `S` is the element type, and no other thread runs these members.
unsafe fn run_lanes<S: Scalar>(call: &Call, width: Width, members: Range<usize>) -> Result<()> {
    struct Task<'a, S>(&'a Job, Groups, PhantomData<S>);

    impl<S: Scalar> Kernel<S::Real> for Task<'_, S> {
        type Output = Result<()>;
        const PAIRS: bool = false;

        fn run<V: Vector<Lane = S::Real>>(self) -> Result<()> {
            // SAFETY: a task is only made below, for a call that has been vouched for.
            unsafe {
                match self.0 {
                    Job::Gtsv(job) => gtsv::solve::<S::In<V>>(job, self.1),
                    Job::Factor(chain, info) => chain::factor::<S::In<V>>(chain, *info, self.1),
                    Job::Solve(chain, b) => chain::solve::<S::In<V>>(chain, b, self.1),
                }
            }
        }
    }

    // SAFETY: the caller vouches for the members.
    let groups = unsafe { Groups::new(Members::all(call.count), members) };
    S::Real::dispatch(width, Task::<S>(&call.job, groups, PhantomData))
}

/// The bytes of one member's entry, of which `T` has one in each lane.
const fn entry_bytes<T: Number>() -> usize {
    size_of::<T>() / T::Real::LANES
}
