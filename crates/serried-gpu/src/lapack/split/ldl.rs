//! Bunch-Kaufman and its solve, in panels with BLAS between them.

use serried_core::blas::Matrix;
use serried_core::lapack::{Factor, Solve};
use serried_core::{Diag, Operand, Result, Uplo};

use super::{Args, MINUS_ONE, Planner, Problem, Sequence, Shaped, THREADS};
use crate::lapack::plan::MOST_LAYERS;
use crate::runtime::source;

/// The size of a `GridElectorate::Post`, or more, and the most blocks that can meet at one.
pub(in crate::lapack) const POST_BYTES: usize = 16 + 2 * MOST_BLOCKS * 16;
pub(in crate::lapack) const MOST_BLOCKS: usize = 128;
/// The columns of a panel's L, and of its W.
const SLOTS: usize = 32;
/// The bytes of a slot's scratch before them.
const PANEL_HEADER: usize = 128;

/// `sytrs_stages.cu` has its twin.
#[derive(Clone, Copy)]
enum SolveStage {
    Decode,
    Forward,
    Divide,
    Backward,
}

impl Planner<'_> {
    /// The rows of a column in scratch.
    pub(in crate::lapack) fn scratch_pitch(&self) -> usize {
        self.problem.n.next_multiple_of(32)
    }

    pub(super) fn panel_scratch_bytes(&self) -> usize {
        PANEL_HEADER + (2 * SLOTS + 1) * self.scratch_pitch() * self.problem.precision.bytes()
    }

    pub(super) fn solve_scratch_bytes(&self) -> usize {
        let Problem { precision, n, .. } = self.problem;
        self.scratch_pitch() * (size_of::<i32>() + self.tuning.solve_panel(n) * precision.bytes())
    }

    /// A panel with this many rows.
    pub(super) fn panel(&self, rows: usize) -> Shaped {
        let Problem { precision, count, .. } = self.problem;
        let most = self.most_together();
        let (own_rows, most_threads) = self.tuning.panel_block(precision, rows, count, most);
        let blocks = rows.div_ceil(own_rows * most_threads);
        let threads = rows.div_ceil(own_rows * blocks).next_multiple_of(32);
        let layers =
            count.min(if blocks == 1 { MOST_LAYERS } else { (self.chip.processors / blocks).max(1) });
        let kernel =
            self.kernel::<Factor>(source!("sytrf_panel.cu"), most_threads).with("OWN_ROWS", own_rows);
        Shaped { together: blocks > 1, ..Shaped::new("split", kernel, [blocks, layers], threads) }
    }

    pub(super) fn solve_stages(&self) -> Shaped {
        let Problem { n, nrhs, count, .. } = self.problem;
        let layers = self.layers(count, n.div_ceil(THREADS).saturating_add(nrhs));
        Shaped::new(
            "split",
            self.kernel::<Solve>(source!("sytrs_stages.cu"), THREADS),
            [count, layers],
            THREADS,
        )
    }
}

impl Sequence<'_> {
    pub(super) unsafe fn sytrf(&self, job: Factor) -> Result<()> {
        self.prepare_factor(job)?;
        let (members, a) = self.by_slot(job.dst, false)?;
        let (n, width) = (self.n, self.planner.tuning.ldl_panel());
        let columns = self.scratch_columns(PANEL_HEADER, self.planner.scratch_pitch());
        let (l, w) = (self.block(columns, width, 0), self.block(columns, width, SLOTS));
        let w = self.mirrored(w);
        let leaf = self.planner.leaf_order();
        for first in (0..n).step_by(width) {
            if n - first <= leaf {
                let job = Factor::in_place(job.dst, job.pivots, job.info);
                return self.stream.queue_resident_ldl(&self.planner, self.members, first, job);
            }
            let (panel, end) = (self.planner.panel(n - first), n.min(first + width));
            if panel.together {
                self.stream.fill(self.scratch, panel.blocks[1] * POST_BYTES, 0)?;
            }
            self.launch(&panel, &Args { first: first as i32, width: width as i32, ..self.args(job) })?;
            let rest = self.block(a, end, end).triangular(Uplo::Lower, Diag::NonUnit);
            self.update(members, [n - end, n - end, SLOTS], MINUS_ONE, [l, w, rest])?;
        }
        Ok(())
    }

    pub(super) unsafe fn sytrs(&self, job: Solve) -> Result<()> {
        let (n, nrhs, width) = (self.n, job.nrhs, self.planner.tuning.solve_panel(self.n));
        let stages = self.planner.solve_stages();
        let args = |stage: SolveStage, first: isize| Args {
            stage: stage as i32,
            first: first as i32,
            width: width as i32,
            ..self.args(job)
        };
        self.launch(&Shaped { blocks: [self.members.count, 1], ..stages }, &args(SolveStage::Decode, 0))?;
        if nrhs == 0 {
            return Ok(());
        }
        self.launch(&self.planner.prepare_solve(), &self.args(job))?;

        let (members, x) = self.by_slot(job.dst, true)?;
        let panel = self.gathered_panel();
        let diagonal = Matrix::general(panel).triangular(Uplo::Lower, Diag::Unit);
        let panels = (0..n).step_by(width).map(|first| (first, width.min(n - first)));
        for (first, width) in panels.clone() {
            let (own, below) = (self.block(x, first, 0), self.block(x, first + width, 0));
            self.launch(&stages, &args(SolveStage::Forward, first as isize))?;
            self.solve(members, [width, nrhs], diagonal, own.at)?;
            self.update(
                members,
                [n - first - width, nrhs, width],
                MINUS_ONE,
                [self.block(panel, width, 0), own, below],
            )?;
        }
        self.launch(&stages, &args(SolveStage::Divide, 0))?;
        for (first, width) in panels.rev() {
            let (own, below) = (self.block(x, first, 0), self.block(x, first + width, 0));
            self.launch(&stages, &args(SolveStage::Backward, first as isize))?;
            let l = self.mirrored(self.block(panel, width, 0));
            self.update(members, [width, nrhs, n - first - width], MINUS_ONE, [l, below, own])?;
            self.solve(members, [width, nrhs], self.mirrored(diagonal), own.at)?;
        }
        self.launch(&stages, &args(SolveStage::Backward, -(width as isize)))
    }

    /// Where a slot's scratch has a panel of `L`, after its exchanges.
    pub(super) fn gathered_panel(&self) -> Operand {
        let pitch = self.planner.scratch_pitch();
        self.scratch_columns(pitch * size_of::<i32>(), pitch)
    }

    pub(super) fn mirrored(&self, a: Matrix) -> Matrix {
        Matrix { conjugate: self.planner.hermitian, ..a.transposed() }
    }
}
