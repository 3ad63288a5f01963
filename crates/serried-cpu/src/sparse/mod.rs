//! The kernels on block-sparse matrices.
//!
//! Each is written once over the element type and a constant `B`, which is the block size up to 6, and otherwise
//! [`ANY`]. They are bound by memory, so the compiler's own vectors are enough. Nothing is fused or reordered, and
//! the bits depend neither on the instruction set nor on the threads.

mod block;
mod factor;
mod multiply;
mod substitute;

use std::ops::Range;

use serried_core::sparse::{Call, Gather, Job};
use serried_core::{Precision, Result};

use crate::number::{Complex, Scalar};
use crate::{Cpu, Isa, pool};

/// The `B` of kernels that take their block size at run time.
const ANY: usize = 0;
/// The least number of a matrix's entries that is worth waking a thread for: some 50 µs.
const MIN_CHUNK_ENTRIES: usize = 200_000;
/// Several chunks for each thread even out rows of different lengths.
const CHUNKS_PER_THREAD: usize = 4;

impl Cpu {
    /// Runs a call on a block-sparse matrix to its end. Only a product uses more than one thread.
    ///
    /// # Errors
    /// If scratch memory or the threads cannot be had.
    ///
    /// # Safety
    /// The call keeps the promises of [`Call`], in host memory.
    pub unsafe fn run_sparse(&self, call: &Call) -> Result<()> {
        let run = match call.precision {
            Precision::F32 => run_as::<f32>,
            Precision::F64 => run_as::<f64>,
            Precision::C32 => run_as::<Complex<f32>>,
            Precision::C64 => run_as::<Complex<f64>>,
        };
        let (shared, isa) = (&Shared(call), self.isa());
        // SAFETY: the caller vouches for the call, this is its element type, and each row is in exactly one range.
        let task = move |rows| unsafe { run(shared.0, isa, rows) };
        match &call.job {
            Job::Multiply(job) => {
                let count = job.rows.count as usize;
                let entries = (job.rows.entries as usize).saturating_mul(call.block * call.block);
                match (entries / MIN_CHUNK_ENTRIES).min(self.threads.saturating_mul(CHUNKS_PER_THREAD)) {
                    chunks @ 2.. if self.threads > 1 => {
                        pool::for_each_chunk(self.threads, count, count.div_ceil(chunks), &task)
                    }
                    _ => task(0..count),
                }
            }
            Job::Substitute(job) => task(0..job.rows.count as usize),
            Job::Factor(job) => task(0..job.rows.count as usize),
            Job::Gather(job) => task(0..job.count),
        }
    }
}

struct Shared<'a>(&'a Call);

// SAFETY: threads take different rows of a product, and a row writes only its own part of `y`.
unsafe impl Sync for Shared<'_> {}

/// Runs some rows of a product, or all of another job.
///
/// # Safety
/// The call keeps the promises of [`Call`] in host memory, `T` is its element type, and no other thread has these
/// rows.
unsafe fn run_as<T: Scalar>(call: &Call, isa: Isa, rows: Range<usize>) -> Result<()> {
    let run = match call.block {
        1 => run_sized::<T, 1>,
        2 => run_sized::<T, 2>,
        3 => run_sized::<T, 3>,
        4 => run_sized::<T, 4>,
        5 => run_sized::<T, 5>,
        6 => run_sized::<T, 6>,
        _ => run_sized::<T, ANY>,
    };
    // SAFETY: the caller vouches for the call, and this is its block size.
    unsafe { run(call, isa, rows) }
}

/// Evaluates a kernel with AVX2 enabled, where the instruction set includes it. Wider vectors gain nothing.
macro_rules! vectorized {
    ($isa:expr, $kernel:expr) => {
        match $isa {
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2 | Isa::Avx512 if let Some(simd) = pulp::x86::V3::try_new() => simd.vectorize(
                #[inline(always)]
                move || $kernel,
            ),
            _ => $kernel,
        }
    };
}

/// # Safety
/// As for [`run_as`], and `B` is the call's block size or [`ANY`].
unsafe fn run_sized<T: Scalar, const B: usize>(call: &Call, isa: Isa, rows: Range<usize>) -> Result<()> {
    let size = block::Size::<B>::new(call.block);
    // SAFETY: the caller vouches for the call, and each kernel is given its own order within blocks.
    unsafe {
        match call.job {
            Job::Multiply(job) if B != 1 && job.values.row_major => {
                vectorized!(isa, multiply::run::<T, B, true>(job, size, rows))
            }
            Job::Multiply(job) => vectorized!(isa, multiply::run::<T, B, false>(job, size, rows)),
            Job::Substitute(job) if B != 1 && job.values.row_major => {
                vectorized!(isa, substitute::run::<T, B, true>(job, size))
            }
            Job::Substitute(job) => vectorized!(isa, substitute::run::<T, B, false>(job, size)),
            Job::Factor(job) => vectorized!(isa, factor::run::<T, B>(job, size)),
            Job::Gather(job) => {
                gather::<T, B>(job, size);
                Ok(())
            }
        }
    }
}

/// # Safety
/// The job keeps its promises in host memory, for this element type and block size.
unsafe fn gather<T: Scalar, const B: usize>(job: Gather, size: block::Size<B>) {
    for k in 0..job.count {
        // SAFETY: the caller vouches for both blocks, which do not overlap.
        unsafe {
            let from = size.block::<T>(&job.src, block::position(&job.src, k) as usize);
            job.dst.cast::<T>().add(k * size.area()).copy_from_nonoverlapping(from, size.area());
        }
    }
}
