//! The inverse from a Bunch-Kaufman factorization, a panel at a time from the last. `sytri_stages.cu` has the method.

use serried_core::blas::Matrix;
use serried_core::lapack::Invert;
use serried_core::{Diag, Result, Symmetry, Uplo};

use super::{Args, MINUS_ONE, Planner, Problem, Sequence, Shaped, THREADS};
use crate::runtime::source;

/// `sytri_stages.cu` has its twin.
#[derive(Clone, Copy)]
enum InvertStage {
    Decode,
    Gather,
    Seed,
    Exchange,
}

impl Planner<'_> {
    /// The size of a `Room`.
    pub(super) fn inverse_scratch_bytes(&self) -> usize {
        let width = self.tuning.solve_panel(self.problem.n);
        self.block_offset() + width * width * self.problem.precision.bytes()
    }

    fn block_offset(&self) -> usize {
        self.solve_scratch_bytes() + 2 * self.scratch_pitch() * self.problem.precision.bytes()
    }

    pub(super) fn inverse_stages(&self) -> Shaped {
        let Problem { n, count, .. } = self.problem;
        let blocks = [count, self.layers(count, n.div_ceil(THREADS))];
        Shaped::new("split", self.kernel::<Invert>(source!("sytri_stages.cu"), THREADS), blocks, THREADS)
    }
}

impl Sequence<'_> {
    pub(super) unsafe fn sytri(&self, job: Invert) -> Result<()> {
        let (n, widest) = (self.n, self.planner.tuning.solve_panel(self.n));
        let stages = self.planner.inverse_stages();
        let one_layer = Shaped { blocks: [self.members.count, 1], ..stages };
        let args = |stage: InvertStage, first: usize| Args {
            stage: stage as i32,
            first: first as i32,
            width: widest as i32,
            ..self.args(job)
        };
        self.launch(&one_layer, &args(InvertStage::Decode, 0))?;

        let (members, a) = self.by_slot(job.dst, true)?;
        let symmetry = if self.planner.hermitian { Symmetry::Hermitian } else { Symmetry::Symmetric };
        let (panel, block) =
            (self.gathered_panel(), self.scratch_columns(self.planner.block_offset(), widest));
        let l11 = Matrix::general(panel).triangular(Uplo::Lower, Diag::Unit);
        for first in (0..n).step_by(widest).rev() {
            let (width, end) = (widest.min(n - first), n.min(first + widest));
            let (l21, m21) = (self.block(panel, width, 0), self.block(a, end, first));
            let m22 = self.block(a, end, end).mirrored(Uplo::Lower, symmetry);
            self.launch(&stages, &args(InvertStage::Gather, first))?;
            self.launch(&stages, &args(InvertStage::Seed, first))?;
            self.update(members, [n - end, width, n - end], MINUS_ONE, [m22, l21, m21])?;
            self.update(
                members,
                [width, width, n - end],
                MINUS_ONE,
                [self.mirrored(l21), m21, Matrix::general(block)],
            )?;
            self.solve(members, [width, n - end], l11.transposed(), m21.transposed().at)?;
            self.solve(members, [width, width], l11.transposed(), block.transposed())?;
            self.solve(members, [width, width], self.mirrored(l11), block)?;
            self.launch(&one_layer, &args(InvertStage::Exchange, first))?;
        }
        Ok(())
    }
}
