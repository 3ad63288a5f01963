//! LU for matrices that stay in the device's memory: panels, exchanges of rows and BLAS.
//!
//! Every unsafe function here asks what those of [`Sequence`] ask.
#![allow(unsafe_op_in_unsafe_fn)]

use std::ops::Range;

use serried_core::blas::Matrix;
use serried_core::lapack::{Factor, Invert, Pivots, Solve};
use serried_core::lu::{LuFactor, LuSolve};
use serried_core::{Diag, Operand, Result, Routine, Uplo};

use super::super::split::{MINUS_ONE, POST_BYTES, Sequence, is_same};
use super::{Args, Planner, Problem, STRIP, Shaped, TILE, WARP, tuning};
use crate::Kernel;
use crate::runtime::source;

/// `exchange_rows.cu` has its twin.
#[derive(Clone, Copy)]
#[repr(C)]
struct Reorder {
    matrix: Operand,
    pivots: Pivots,
    cols: usize,
    undoes: bool,
}

/// `getri_stages.cu` has its twin.
#[derive(Clone, Copy)]
enum InverseStage {
    Check,
    Copy,
    Extract,
}

impl Planner<'_> {
    /// The scratch in which the blocks that share a panel meet, and then that in which they post their rows.
    /// It depends on the rows alone.
    pub(in crate::lapack) fn lu_post_bytes(&self) -> [usize; 2] {
        let Problem { precision, n, count, .. } = self.problem;
        if count == 0 || self.resident_panel(n).is_some() {
            return [0, 0];
        }
        let blocks = self.chip.processors.max(3);
        [blocks * POST_BYTES, 4 * blocks * self.tall_pitch() * precision.bytes()]
    }

    /// The scratch of an inversion for each slot, which holds a panel of `L`.
    pub(in crate::lapack) fn lu_panel_bytes(&self) -> usize {
        let Problem { precision, n, .. } = self.problem;
        self.scratch_pitch() * self.tuning.solve_panel(n) * precision.bytes()
    }

    pub(super) fn split_lu_kernels(&self) -> Vec<Kernel> {
        let Problem { routine, n, .. } = self.problem;
        let tallest =
            (0..).map(|halvings| n >> halvings).find_map(|rows| Some((rows, self.resident_panel(rows)?)));
        let mut shapes = vec![self.exchanging(n, self.problem.nrhs)];
        match routine {
            Routine::Getrf => {
                shapes.extend([self.lu_copy(), self.tall(n), self.tall(n << 10)]);
                shapes.extend(tallest.and_then(|(rows, cols)| self.resident_lu(rows, cols)));
            }
            Routine::Getrs => shapes.push(self.lu_solve_copy()),
            _ => shapes.push(self.lu_inverse_stages()),
        }
        shapes.into_iter().map(|shaped| shaped.kernel).collect()
    }

    /// The columns of a panel with this many rows that one block takes, unless it is too tall for any.
    fn resident_panel(&self, rows: usize) -> Option<usize> {
        let widest = self.tuning.panel.min(self.tuning.resident_max.max(1));
        let narrower = |&cols: &usize| (cols / 2 >= TILE).then_some(cols / 2);
        let fits =
            |&cols: &usize| self.resident_lu(rows, cols).is_some() && !tuning::is_crowded(self, rows, cols);
        std::iter::successors(Some(widest), narrower).find(fits)
    }

    fn tall_pitch(&self) -> usize {
        tuning::tall_panel(self).0.next_multiple_of(STRIP) + 1
    }

    /// The launch for a panel that is.
    fn tall(&self, rows: usize) -> Shaped {
        let Problem { precision, count, .. } = self.problem;
        let ((_, threads), pitch, bytes) = (tuning::tall_panel(self), self.tall_pitch(), precision.bytes());
        // No less than its `Shared`.
        let header = (threads / WARP * 64 + pitch * bytes).next_multiple_of(16);
        let room = ((self.chip.shared_memory - header) / (pitch * bytes)).min(self.tuning.streamed_max);
        let most = self.most_together();
        let wanted = rows.div_ceil(threads).min(most / count.max(1)).max(rows.div_ceil(room.max(1)));
        let blocks = wanted.clamp(1, most);
        let (slab, layers) = (rows.div_ceil(blocks), count.min(self.chip.processors / blocks).max(1));
        let kernel = self.on_block(self.kernel::<LuFactor>(source!("getrf_tall.cu"), threads), pitch, header);
        let kernel = kernel.with("STAGED", (slab <= room).into());
        let shared_bytes = header + if slab <= room { slab * pitch * bytes } else { 0 };
        Shaped {
            together: blocks > 1,
            shared_bytes,
            ..Shaped::new("split", kernel, [blocks, layers], threads)
        }
    }

    fn exchanging(&self, exchanges: usize, cols: usize) -> Shaped {
        let shaped = self.sweeping::<Reorder>(source!("exchange_rows.cu"), cols);
        let (depth, count) = (tuning::exchange_depth(self.problem.precision, cols), self.problem.count);
        let moves = 2 * exchanges.min(shaped.threads).next_power_of_two();
        let layers = self.layers(count, cols.div_ceil(depth * shaped.threads / moves));
        Shaped { kernel: shaped.kernel.with("DEPTH", depth), blocks: [count, layers], ..shaped }
    }

    fn lu_copy(&self) -> Shaped {
        self.sweeping::<LuFactor>(source!("getrf_prepare.cu"), self.problem.nrhs)
    }

    fn lu_solve_copy(&self) -> Shaped {
        self.sweeping::<Solve>(source!("getrs_prepare.cu"), self.problem.nrhs)
    }

    fn lu_inverse_stages(&self) -> Shaped {
        self.sweeping::<Invert>(source!("getri_stages.cu"), self.problem.n)
    }
}

impl Sequence<'_> {
    pub(in crate::lapack) unsafe fn getrf(&self, job: LuFactor) -> Result<()> {
        let Factor { src, dst, shift, pivots, info, .. } = job.factor;
        if !is_same(src, dst) || shift.is_present() {
            self.launch(&self.planner.lu_copy(), &self.args(job))?;
        }
        let job = LuFactor { factor: Factor::in_place(dst, pivots, info), ..job };
        let (steps, width) = (job.rows.min(self.n), tuning::block_columns(&self.planner));
        for first in (0..steps).step_by(width) {
            let done = first..steps.min(first + width);
            self.factor_panels(job, done.clone())?;
            self.exchange_within(job, done.clone(), 0..first)?;
            self.update_right(job, done, self.n)?;
        }
        Ok(())
    }

    /// Factors some columns, down to the last row. Halving them gives most of the work to the deepest products.
    unsafe fn factor_panels(&self, job: LuFactor, columns: Range<usize>) -> Result<()> {
        let (planner, Range { start, end }) = (&self.planner, columns);
        let (rows, width) = (job.rows - start, end - start);
        let resident = planner.resident_panel(rows);
        let widest = resident.unwrap_or(tuning::tall_panel(planner).0);
        if width > widest {
            let middle = start + (width / 2).next_multiple_of(widest);
            self.factor_panels(job, start..middle)?;
            self.update_right(job, start..middle, end)?;
            self.factor_panels(job, middle..end)?;
            return self.exchange_within(job, middle..end, start..middle);
        }
        let panel =
            resident.and_then(|_| planner.resident_lu(rows, width)).unwrap_or_else(|| planner.tall(rows));
        let args = Args { first: start as i32, width: width as i32, ..self.args(job) };
        if panel.together {
            self.stream.fill(args.posts, panel.blocks[1] * POST_BYTES, 0)?;
        }
        self.launch(&panel, &args)
    }

    /// Brings the columns from those that are `done` to `end` up to date with them.
    unsafe fn update_right(&self, job: LuFactor, done: Range<usize>, end: usize) -> Result<()> {
        let (block, Range { start: first, end: next }) = (|i, j| self.block(job.factor.dst, i, j), done);
        self.exchange_within(job, first..next, next..end)?;
        let (l, u) = (block(first, first).triangular(Uplo::Lower, Diag::Unit), block(first, next));
        self.solve(self.members, [next - first, end - next], l, u.at)?;
        let sizes = [job.rows - next, end - next, next - first];
        self.update(self.members, sizes, MINUS_ONE, [block(next, first), u, block(next, next)])
    }

    unsafe fn exchange_within(
        &self,
        job: LuFactor,
        steps: Range<usize>,
        columns: Range<usize>,
    ) -> Result<()> {
        let (matrix, pivots) = (self.block(job.factor.dst, 0, columns.start).at, job.factor.pivots);
        let exchange = Reorder { matrix, pivots, cols: columns.len(), undoes: false };
        self.exchange(Args::new(self.members, job.rows, exchange), steps)
    }

    /// Makes the exchanges of some steps in a matrix of `args.n` rows, unless there is nothing to do.
    unsafe fn exchange(&self, args: Args<Reorder>, steps: Range<usize>) -> Result<()> {
        if steps.is_empty() || args.job.cols == 0 || !args.job.pivots.at.is_present() {
            return Ok(());
        }
        let args = Args { first: steps.start as i32, width: steps.len() as i32, ..args };
        self.launch(&self.planner.exchanging(steps.len(), args.job.cols), &args)
    }

    pub(in crate::lapack) unsafe fn getrs(&self, LuSolve { solve: job, transposed }: LuSolve) -> Result<()> {
        self.launch(&self.planner.lu_solve_copy(), &self.args(job))?;
        let factors = Matrix { conjugate: job.conjugate, ..Matrix::general(job.factors) };
        let (l, u) =
            (factors.triangular(Uplo::Lower, Diag::Unit), factors.triangular(Uplo::Upper, Diag::NonUnit));
        let exchange = Reorder { matrix: job.dst, pivots: job.pivots, cols: job.nrhs, undoes: transposed };
        let exchange = || self.exchange(Args::new(self.members, self.n, exchange), 0..self.n);
        let solve = |a| self.solve(self.members, [self.n, job.nrhs], a, job.dst);
        match transposed {
            _ if self.n == 0 => Ok(()),
            false => exchange().and_then(|()| solve(l)).and_then(|()| solve(u)),
            true => solve(u.transposed()).and_then(|()| solve(l.transposed())).and_then(|()| exchange()),
        }
    }

    /// Inverts `U`, solves `X L = U⁻¹` a panel at a time from the last, and exchanges the columns of `X`.
    pub(in crate::lapack) unsafe fn getri(&self, job: Invert) -> Result<()> {
        let (n, stages) = (self.n, self.planner.lu_inverse_stages());
        let args = |stage: InverseStage| Args { stage: stage as i32, ..self.args(job) };
        self.launch(&Shaped { blocks: [self.members.count, 1], ..stages }, &args(InverseStage::Check))?;
        if !is_same(job.src, job.dst) || !job.failed.is_null() {
            self.launch(&stages, &args(InverseStage::Copy))?;
        }
        let (members, columns) = self.trtri(Invert { dst: job.dst.transposed(), ..job }, Diag::NonUnit)?;
        let (x, panel) = (columns.transposed(), self.scratch_columns(0, self.planner.scratch_pitch()));
        let l = Matrix::general(panel).triangular(Uplo::Lower, Diag::Unit);
        let most = self.planner.tuning.solve_panel(n);
        for first in (0..n).step_by(most).rev() {
            let width = most.min(n - first);
            self.launch(
                &stages,
                &Args { first: first as i32, width: width as i32, ..args(InverseStage::Extract) },
            )?;
            let (own, later) = (self.block(x, 0, first), self.block(x, 0, first + width));
            self.update(
                members,
                [n, width, n - first - width],
                MINUS_ONE,
                [later, self.block(panel, width, 0), own],
            )?;
            self.solve(members, [width, n], l.transposed(), own.transposed().at)?;
        }
        let exchange = Reorder { matrix: job.dst.transposed(), pivots: job.pivots, cols: n, undoes: true };
        self.exchange(self.args(exchange), 0..n)
    }
}
