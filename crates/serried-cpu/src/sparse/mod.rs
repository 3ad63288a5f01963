//! The kernels on block-sparse matrices.
//!
//! Each is written once over the element type and a constant `B`, which is the block size up to 6, and otherwise
//! [`ANY`]. They are bound by memory, so the compiler's own vectors are enough. Nothing is fused or reordered, and
//! the bits depend neither on the instruction set nor on the threads.

mod block;
mod factor;
mod factor_lu;
mod lanes;
mod multiply;
mod plan;
mod substitute;
mod vector;

use std::ops::Range;

use serried_core::sparse::{Call, Gather, Job};
use serried_core::{Precision, Result};

use self::plan::{Piece, Plan};
use crate::number::{Complex, Scalar};
use crate::pool::{self, Shared};
use crate::{Cpu, Isa};

/// The `B` of kernels that take their block size at run time.
const ANY: usize = 0;

impl Cpu {
    /// Runs a call on block-sparse matrices to its end. The threads share the systems, and the rows of a product.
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
        // SAFETY: threads take different pieces, and a piece writes only its own rows of its own systems.
        let (shared, isa, plan) = (&unsafe { Shared::new(call) }, self.isa(), Plan::new(call, self.threads));
        // SAFETY: the caller vouches for the call, this is its element type, and each piece is in exactly one range.
        let piece = move |index| unsafe { run(shared, isa, plan.piece(index)) };
        let task = |mut pieces: Range<usize>| pieces.try_for_each(piece);
        match plan.chunk {
            Some(chunk) => pool::for_each_chunk(self.threads, plan.pieces(), chunk, &task),
            None => task(0..plan.pieces()),
        }
    }
}

/// # Safety
/// The call keeps the promises of [`Call`] in host memory, `T` is its element type, and the piece is from its plan and
/// is no other thread's.
unsafe fn run_as<T: Scalar>(call: &Call, isa: Isa, piece: Piece) -> Result<()> {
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
    unsafe { run(call, isa, piece) }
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
unsafe fn run_sized<T: Scalar, const B: usize>(call: &Call, isa: Isa, piece: Piece) -> Result<()> {
    let (size, systems, Piece { group, rows, in_lanes }) =
        (block::Size::<B>::new(call.block), call.systems, piece);
    // SAFETY: the caller vouches for the call, and each kernel is given its own order within blocks.
    unsafe {
        if const { lanes::has_lanes(B) } && in_lanes {
            match call.job {
                Job::Multiply(job) => {
                    return vectorized!(isa, lanes::multiply::<T, B>(job, systems, group, rows));
                }
                Job::Substitute(job) => {
                    return vectorized!(isa, lanes::substitute::<T, B>(job, systems, group));
                }
                _ => {}
            }
        }
        match call.job {
            Job::Multiply(job) if B != 1 && job.values.row_major => {
                vectorized!(isa, multiply::run::<T, B, true>(job, size, systems, group, rows))
            }
            Job::Multiply(job) => {
                vectorized!(isa, multiply::run::<T, B, false>(job, size, systems, group, rows))
            }
            Job::Substitute(job) if B != 1 && job.values.row_major => {
                vectorized!(isa, substitute::run::<T, B, true>(job, size, systems, group))
            }
            Job::Substitute(job) => {
                vectorized!(isa, substitute::run::<T, B, false>(job, size, systems, group))
            }
            Job::Factor(job) => vectorized!(isa, factor::run::<T, B>(job, size, group.start)),
            Job::FactorLu(job) => vectorized!(isa, factor_lu::run::<T, B>(job, size, group.start)),
            Job::Gather(job) => {
                gather::<T, B>(job, size, group.start);
                Ok(())
            }
        }
    }
}

/// # Safety
/// The job keeps its promises in host memory, for this element type and block size, and has this member.
unsafe fn gather<T: Scalar, const B: usize>(job: Gather, size: block::Size<B>, member: usize) {
    let src = block::of_member::<T>(job.src, member);
    for k in 0..job.count {
        // SAFETY: the caller vouches for both blocks, which do not overlap.
        unsafe {
            let to = job.dst.cast::<T>().add((member * job.count + k) * size.area());
            to.copy_from_nonoverlapping(size.nth::<T>(&src, k).origin, size.area());
        }
    }
}
