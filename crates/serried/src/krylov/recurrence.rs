//! The vectors and scalars of conjugate gradients on a device, and the steps that are queued on them.
//!
//! The residual and the directions are scaled by a power of two that brings `b` near 1, so that their products stay
//! in range whatever its units. The solution is never scaled.

use std::ptr;

use serried_core::krylov::{Board, Call, Job, State, Step};
use serried_cpu::Cpu;
use serried_gpu::Transfer;

use super::Operator;
use crate::context::Backend;
use crate::{Buffer, Precision, Result, Scalar, Span, SpanMut};

pub(super) struct Recurrence<'a, T: Scalar> {
    b: Span<'a, T>,
    x: SpanMut<'a, T>,
    residual: Buffer<T>,
    direction: Buffer<T>,
    /// The image of the direction under the matrix, and in turn that of the residual under the preconditioner.
    image: Buffer<T>,
    products: Buffer<f64>,
    squares: Buffer<f64>,
    board: Buffer<u8>,
    scale: f64,
    /// The norm of the scaled `b`.
    norm: f64,
    target: f64,
}

fn input<T: Scalar>(vector: Span<'_, T>) -> *const u8 {
    vector.as_ptr().cast()
}

fn output<T: Scalar>(mut vector: SpanMut<'_, T>) -> *mut u8 {
    vector.as_mut_ptr().cast()
}

/// The number of real numbers in a vector.
fn real_len<T: Scalar>(vector: Span<'_, T>) -> usize {
    vector.len() * (size_of::<T>() / size_of::<T::Real>())
}

/// A power of two that brings `largest` near 1, as far as both it and its reciprocal are normal.
fn normalizer(largest: f64, precision: Precision) -> f64 {
    let least = if precision == Precision::F32 { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE };
    // Infinity's bits are those of the exponent.
    1.0 / f64::from_bits(largest.clamp(least, 1.0 / least).to_bits() & f64::INFINITY.to_bits())
}

impl<'a, T: Scalar> Recurrence<'a, T> {
    /// Allocates, and measures `b`, which has the length and the context of `x`.
    pub(super) fn new(b: Span<'a, T>, x: SpanMut<'a, T>) -> Result<Self> {
        let ctx = b.context();
        assert!(x.span().len() == b.len() && x.span().context() == ctx);
        let parts =
            ctx.backend().stream().map_or(Cpu::KRYLOV_PARTS, |stream| stream.krylov_parts(real_len(b)));
        let mut this = Self {
            b,
            x,
            residual: Buffer::zeros(ctx, b.len())?,
            direction: Buffer::zeros(ctx, b.len())?,
            image: Buffer::zeros(ctx, b.len())?,
            products: Buffer::zeros(ctx, parts)?,
            squares: Buffer::zeros(ctx, parts)?,
            board: Buffer::zeros(ctx, size_of::<Board>())?,
            scale: 1.0,
            norm: 1.0,
            target: 0.0,
        };
        let largest = this.job(Step::Largest, input(b), ptr::null());
        this.run(largest)?;
        this.scale = normalizer(this.squares.to_vec()?.into_iter().fold(0.0, f64::max), T::PRECISION.real());
        let scale = this.job(Step::Difference, input(b), ptr::null());
        this.run(scale)?;
        this.norm = this.residual_norm()?;
        Ok(this)
    }

    pub(super) fn is_homogeneous(&self) -> bool {
        self.norm == 0.0
    }

    /// Sets `x` to zero, provided that the matrix takes vectors like it.
    pub(super) fn clear(&mut self, a: &(impl Operator<T> + ?Sized)) -> Result<()> {
        a.apply(self.direction.span(), self.image.span_mut())?;
        self.x.copy_from(self.direction.span())
    }

    /// Replaces the residual by `b - A x`, and waits for its relative norm. The direction is lost.
    pub(super) fn replace_residual(&mut self, a: &(impl Operator<T> + ?Sized)) -> Result<f64> {
        self.apply_to_solution(a, self.scale)?;
        let subtract = self.job(Step::Difference, input(self.b), input(self.image.span()));
        self.run(subtract)?;
        Ok(self.residual_norm()? / self.norm)
    }

    /// The relative size of the rounding error in a residual that has just been replaced, from computing it again for
    /// a multiple of the system, which rounds differently.
    pub(super) fn residual_noise(&mut self, a: &(impl Operator<T> + ?Sized)) -> Result<f64> {
        const MULTIPLE: f64 = 0.75;
        let (scale, again) = (MULTIPLE * self.scale, output(self.direction.span_mut()));
        self.apply_to_solution(a, scale)?;
        let subtract = self.job(Step::Difference, input(self.b), input(self.image.span()));
        self.run(Job { scale, r: again, ..subtract })?;
        let compare = self.job(Step::Difference, input(self.residual.span()), again);
        let difference = output(self.image.span_mut());
        self.run(Job { scale: MULTIPLE, r: difference, ..compare })?;
        let noise = self.residual_norm()? / (MULTIPLE * self.norm);
        // This brings back the sums that a restart reads.
        self.replace_residual(a)?;
        Ok(noise)
    }

    /// Sets the image to `A (scale x)`, by way of the direction.
    fn apply_to_solution(&mut self, a: &(impl Operator<T> + ?Sized), scale: f64) -> Result<()> {
        let scaled = output(self.direction.span_mut());
        let job = self.job(Step::Difference, input(self.x.span()), ptr::null());
        self.run(Job { scale, r: scaled, ..job })?;
        a.apply(self.direction.span(), self.image.span_mut())
    }

    /// Starts from a residual that has just been replaced, to run until the relative one is at most `target`.
    pub(super) fn restart(
        &mut self,
        m: &(impl Operator<T> + ?Sized),
        iterations: usize,
        target: f64,
    ) -> Result<()> {
        let state = State { iterations, ..State::default() };
        let board = Board { advanced: state, turned: state, ..Board::default() };
        let (to, from) = (self.board.span().address(), (&raw const board).expose_provenance());
        // SAFETY: both ends are as large as a board, and the buffer is ours.
        unsafe { self.backend().copy(Transfer::Upload, to, from, size_of::<Board>()) }?;
        self.target = target;
        self.turn(m)
    }

    /// Queues an iteration, which leaves the solution alone if the recurrence has stopped by then.
    pub(super) fn iterate(
        &mut self,
        a: &(impl Operator<T> + ?Sized),
        m: &(impl Operator<T> + ?Sized),
    ) -> Result<()> {
        a.apply(self.direction.span(), self.image.span_mut())?;
        for step in [Step::Dot, Step::Advance] {
            let job = self.job(step, input(self.direction.span()), input(self.image.span()));
            self.run(job)?;
        }
        self.turn(m)
    }

    /// Waits for the scalars.
    pub(super) fn look(&self) -> Result<Board> {
        let mut board = Board::default();
        let (to, from) = ((&raw mut board).expose_provenance(), self.board.span().address());
        // SAFETY: both ends are as large as a board, and the device's always holds a valid one.
        unsafe { self.backend().copy(Transfer::Download, to, from, size_of::<Board>()) }?;
        Ok(board)
    }

    /// Queues the stopping test and the next direction.
    fn turn(&mut self, m: &(impl Operator<T> + ?Sized)) -> Result<()> {
        let mut turn = self.job(Step::Turn, input(self.image.span()), ptr::null());
        turn.x = output(self.direction.span_mut());
        if m.is_identity() {
            (turn.u, turn.products) = (input(self.residual.span()), turn.squares);
        } else {
            m.apply(self.residual.span(), self.image.span_mut())?;
            let dot = self.job(Step::Dot, input(self.residual.span()), input(self.image.span()));
            self.run(dot)?;
        }
        self.run(turn)
    }

    fn residual_norm(&self) -> Result<f64> {
        Ok(self.squares.to_vec()?.iter().sum::<f64>().sqrt())
    }

    fn backend(&self) -> &Backend {
        self.b.context().backend()
    }

    /// A step that reads `u` and `v`, and updates the solution and the residual.
    fn job(&mut self, step: Step, u: *const u8, v: *const u8) -> Job {
        Job {
            step,
            len: real_len(self.b),
            parts: self.squares.len(),
            u,
            v,
            x: output(self.x.span_mut()),
            r: output(self.residual.span_mut()),
            products: self.products.span_mut().as_mut_ptr(),
            squares: self.squares.span_mut().as_mut_ptr(),
            board: self.board.span_mut().as_mut_ptr().cast(),
            scale: self.scale,
            norm: self.norm,
            target: self.target,
        }
    }

    fn run(&self, job: Job) -> Result<()> {
        let call = Call { precision: T::PRECISION.real(), job };
        self.b.context().trace_kernel(|| "cg_step");
        // SAFETY: every job is made in this file, of vectors that `self` holds. They have one length and one context,
        // and no step writes one that it also names as an input.
        unsafe {
            match self.backend() {
                Backend::Cpu(cpu) => cpu.run_krylov(&call),
                Backend::Gpu(stream) => stream.run_krylov(&call)?,
            }
        }
        Ok(())
    }
}
