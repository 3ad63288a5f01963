//! The vector steps of conjugate gradients, on the caller's thread.

use std::{array, slice};

use serried_core::Precision;
use serried_core::krylov::{Call, Job, Step, WINDOW};

use crate::Cpu;
use crate::simd::Float;

/// The independent sums that hide the latency of an addition.
const LANES: usize = 8;
/// The elements that are updated before their squares are added, while they are still in the nearest cache.
const STRIP: usize = 512;

impl Cpu {
    /// The number of parts in which a sum is left.
    pub const KRYLOV_PARTS: usize = 1;

    /// Runs a step of conjugate gradients.
    ///
    /// # Safety
    /// The call keeps the promises of [`Call`], in host memory.
    pub unsafe fn run_krylov(&self, call: &Call) {
        let run = if call.precision == Precision::F32 { run_as::<f32> } else { run_as::<f64> };
        // SAFETY: the caller vouches for the call, and this is its element type.
        unsafe { run(&call.job) }
    }
}

/// # Safety
/// The job keeps the promises of [`Call`] in host memory, and `R` is its element type.
unsafe fn run_as<R: Float>(job: &Job) {
    // SAFETY: each step takes only the operands that it names, for which the caller vouches.
    unsafe {
        let input = |vector: *const u8| slice::from_raw_parts(vector.cast::<R>(), job.len);
        let output = |vector: *mut u8| slice::from_raw_parts_mut(vector.cast::<R>(), job.len);
        let (u, board) = (input(job.u), &mut *job.board);
        match job.step {
            Step::Largest => {
                *job.squares = u.iter().fold(0.0, |largest, &u| u.into().abs().max(largest));
            }
            Step::Difference => {
                let (r, scale) = (output(job.r), R::splat(job.scale));
                update(r, u, |_, u| scale * u);
                if !job.v.is_null() {
                    update(r, input(job.v), |r, v| r - v);
                }
                *job.squares = dot(r, r);
            }
            Step::Dot if board.turned.is_running() => *job.products = dot(u, input(job.v)),
            Step::Dot => {}
            Step::Advance => {
                let alpha;
                (board.advanced, alpha) = board.turned.advance(*job.products);
                if board.advanced.is_running() {
                    let (alpha, unscale) = (R::splat(alpha), R::splat(1.0 / job.scale));
                    update(output(job.x), u, |x, u| x + alpha * u * unscale);
                    let mut squares = 0.0;
                    for (r, v) in output(job.r).chunks_mut(STRIP).zip(input(job.v).chunks(STRIP)) {
                        update(r, v, |r, v| r - alpha * v);
                        squares += dot(r, r);
                    }
                    *job.squares = squares;
                }
            }
            Step::Turn => {
                let residual = (*job.squares).sqrt() / job.norm;
                if board.advanced.is_running() {
                    board.history[board.advanced.iterations % WINDOW] = residual;
                }
                let beta;
                (board.turned, beta) = board.advanced.turn(residual, job.target, *job.products);
                if board.turned.is_running() {
                    let factor = R::splat(beta);
                    update(output(job.x), u, |x, u| if beta == 0.0 { u } else { u + factor * x });
                }
            }
        }
    }
}

fn update<R: Float>(target: &mut [R], source: &[R], rule: impl Fn(R, R) -> R) {
    for (target, &source) in target.iter_mut().zip(source) {
        *target = rule(*target, source);
    }
}

fn dot<R: Float>(u: &[R], v: &[R]) -> f64 {
    let ((u, u_rest), (v, v_rest)) = (u.as_chunks::<LANES>(), v.as_chunks::<LANES>());
    let sums = u.iter().zip(v).fold([0.0; LANES], |sums, (u, v)| {
        array::from_fn(|lane| sums[lane] + u[lane].into() * v[lane].into())
    });
    let rest = u_rest.iter().zip(v_rest).map(|(&u, &v)| u.into() * v.into());
    sums.into_iter().chain(rest).sum()
}
