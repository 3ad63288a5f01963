//! The vector steps of the Krylov methods. A thread takes one system through the whole of a step, so no sum is split.

mod bicgstab;
mod cg;
mod common;
mod gmres;
mod system;
mod vector;

use std::ops::Range;

use serried_core::krylov::{Call, Gmres, Step};
use serried_core::{Precision, Result};

use self::system::System;
use crate::Cpu;
use crate::number::{Complex, Scalar};
use crate::pool::{self, Shared};

/// The least number of elements whose update is worth waking a thread for: some 50 µs.
const MIN_CHUNK_ELEMENTS: usize = 50_000;

impl Cpu {
    /// The number of parts in which a sum is left.
    pub const KRYLOV_PARTS: usize = 1;

    /// How many systems a thread can keep in its cache from one iteration to the next, if each has this many bytes.
    pub fn krylov_group(bytes: usize) -> usize {
        const CACHE: usize = 1 << 20;
        /// More would spread the cost of a call no further, and leave too few groups for the threads.
        const MOST: usize = 64;
        (CACHE / bytes.max(1)).clamp(1, MOST)
    }

    /// Deals the numbers below `count` out to the threads, of which this is one.
    ///
    /// # Errors
    /// Any of the task's, or if the threads cannot be had.
    pub fn deal(&self, count: usize, task: &(dyn Fn(usize) -> Result<()> + Sync)) -> Result<()> {
        self.in_chunks(count, 1, &|mut numbers| numbers.try_for_each(task))
    }

    /// Runs a step of a Krylov method.
    ///
    /// # Errors
    /// If the threads cannot be had.
    ///
    /// # Safety
    /// The call keeps the promises of [`Call`], in host memory.
    pub unsafe fn run_krylov(&self, call: &Call) -> Result<()> {
        // SAFETY: threads take different systems, and a step writes only what belongs to its system.
        let shared = &unsafe { Shared::new(call.simplified()) };
        let run = match shared.precision {
            Precision::F32 => run_as::<f32>,
            Precision::F64 => run_as::<f64>,
            Precision::C32 => run_as::<Complex<f32>>,
            Precision::C64 => run_as::<Complex<f64>>,
        };
        let vectors = if call.step == Step::Gmres(Gmres::Arnoldi) { call.job.steps + 1 } else { 1 };
        let chunk = MIN_CHUNK_ELEMENTS.div_ceil(vectors * call.job.len.max(1));
        self.in_chunks(call.job.systems, chunk, &move |systems| {
            // SAFETY: the caller vouches for the call, this is its element type, and a system is in exactly one range.
            unsafe { run(shared, systems) };
            Ok(())
        })
    }

    fn in_chunks(
        &self,
        count: usize,
        chunk: usize,
        task: &(dyn Fn(Range<usize>) -> Result<()> + Sync),
    ) -> Result<()> {
        if self.threads > 1 && count >= 2 * chunk {
            pool::for_each_chunk(self.threads, count, chunk, task)
        } else {
            task(0..count)
        }
    }
}

/// # Safety
/// The call keeps the promises of [`Call`] in host memory, and has been simplified. `T` is its element type, and no
/// other thread has these systems.
unsafe fn run_as<T: Scalar<Real: Scalar>>(call: &Call, systems: Range<usize>) {
    for index in systems {
        // SAFETY: the caller vouches for the call, and each step uses only what it names.
        unsafe {
            match call.step {
                Step::Common(step) => common::run(step, System::<T::Real>::new(&call.job, index)),
                Step::Cg(step) => cg::run(step, System::<T::Real>::new(&call.job, index)),
                Step::BiCgStab(step) => bicgstab::run(step, System::<T>::new(&call.job, index)),
                Step::Gmres(step) => gmres::run(step, System::<T>::new(&call.job, index)),
            }
        }
    }
}
