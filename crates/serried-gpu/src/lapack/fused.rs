//! A factorization together with what follows from it: one launch while the triangle stays on the chip, and otherwise
//! the parts in turn.

use serried_core::{Call, FactorInvert, FactorSolve, Precision, Result, Routine, Symmetry};

use super::{Planner, Problem, Shaped, Tuning, tuning};
use crate::device::WARP;
use crate::runtime::source;
use crate::{Kernel, Properties, Scratch, Stream};

impl Problem {
    /// The factorization that a fused routine starts with, and the solve or the inversion after it.
    pub(super) fn parts(&self) -> Option<[Routine; 2]> {
        match self.routine {
            Routine::Posv | Routine::PoSolve => Some([Routine::Potrf, Routine::Potrs]),
            Routine::Sysv | Routine::SySolve => Some([Routine::Sytrf, Routine::Sytrs]),
            Routine::Poinv => Some([Routine::Potrf, Routine::Potri]),
            Routine::Gesv | Routine::GeSolve => Some([Routine::Getrf, Routine::Getrs]),
            _ => None,
        }
    }

    /// Whether the matrices stay whole, so that several blocks can each factor one for right-hand sides of their own.
    pub(super) fn drops_factors(&self) -> bool {
        matches!(self.routine, Routine::PoSolve | Routine::SySolve | Routine::GeSolve)
    }
}

impl Planner<'_> {
    /// The one launch for a fused routine with these parts, unless they are to run in turn.
    pub(super) fn fused(&self, parts: [Routine; 2]) -> Option<Shaped> {
        let is_small = self.tuning.is_small(&self.problem);
        match tuning::solves_apart(&self.problem, is_small, self.chip) {
            true => None,
            false if is_small => Some(self.small()),
            false => self.fused_resident(parts),
        }
    }

    /// It has the block of the factorization, whose working room the second part takes over.
    fn fused_resident(&self, [first, second]: [Routine; 2]) -> Option<Shaped> {
        let Problem { n, nrhs, count, .. } = self.problem;
        let factor = self.with(Problem { routine: first, ..self.problem }).resident()?;
        let at_once = nrhs.min(factor.threads / WARP);
        let rest = self.with(Problem { routine: second, nrhs: at_once, ..self.problem }).resident()?;
        let pivoted = first == Routine::Sytrf;
        let Kernel { source, args_bytes, .. } = match second {
            Routine::Potri => {
                self.kernel::<FactorInvert>(source!("resident/poinv_resident.cu"), factor.threads)
            }
            _ => self.kernel::<FactorSolve>(source!("resident/factor_solve_resident.cu"), factor.threads),
        };
        let kernel = Kernel { source, args_bytes, ..factor.kernel }.with("PIVOTED", pivoted.into());
        let kernel = if second == Routine::Potri { kernel } else { self.substituting(kernel) };
        let layers =
            if self.problem.drops_factors() { self.layers(count, nrhs.div_ceil(rest.solvers)) } else { 1 };
        let pivots = usize::from(pivoted) * n.next_multiple_of(8) * size_of::<i32>();
        let shaped = Shaped { kernel, blocks: [count, layers], solvers: rest.solvers, ..factor };
        self.fitting(shaped, factor.shared_bytes.max(rest.shared_bytes) + pivots)
    }

    /// The scratch for running the parts in turn.
    pub(super) fn parts_scratch_bytes(&self) -> usize {
        let Problem { n, count, .. } = self.problem;
        if !self.problem.drops_factors() {
            return self.working_bytes(count);
        }
        self.within_budget([n, n], self.member_bytes(), count)
    }

    /// What the parts themselves take for `count` members, which is at most `count` times that for one.
    fn working_bytes(&self, count: usize) -> usize {
        let parts = self.problem.parts().into_iter().flatten();
        parts
            .map(|routine| self.with(Problem { routine, count, ..self.problem }).scratch_bytes())
            .max()
            .unwrap_or(0)
    }

    /// The scratch for one member whose factors are not kept.
    fn member_bytes(&self) -> usize {
        Call::factor_bytes(self.problem.precision, self.problem.n).saturating_add(self.working_bytes(1))
    }

    fn with(&self, problem: Problem) -> Self {
        Self { problem, ..*self }
    }
}

/// Each fused kernel in a few types and orders, the most stretched among them. The parts' kernels cover the rest.
pub(super) fn boundary_kernels(chip: &Properties) -> impl Iterator<Item = Kernel> {
    use Precision::{C32, C64, F32, F64};
    let sizes = [(F32, 4), (C32, 8), (F64, 32), (F64, 64), (C64, 32), (C64, 72)];
    let problems = sizes.into_iter().flat_map(|(precision, n)| {
        [Routine::Posv, Routine::Sysv, Routine::Poinv].map(|routine| Problem {
            routine,
            precision,
            n,
            nrhs: 1,
            count: 1000,
        })
    });
    let shape = |problem: Problem| {
        Planner::new(problem, Symmetry::Hermitian, Tuning::default(), chip).fused(problem.parts()?)
    };
    problems.filter_map(shape).map(|shaped| shaped.kernel)
}

impl Stream {
    /// Queues the parts of a fused call. Its scratch holds a chunk of factors, unless they are kept, and then the
    /// parts' own.
    ///
    /// # Safety
    /// As for [`Stream::run`], and `planner` is the call's.
    pub(super) unsafe fn queue_parts(
        &self,
        planner: Planner<'_>,
        call: &Call,
        lent: Option<Scratch>,
    ) -> Result<()> {
        let (bytes, count) = (planner.parts_scratch_bytes(), call.members.count);
        let (chunk, factors) = match bytes.checked_div(planner.member_bytes()) {
            Some(chunk) if call.job.drops_factors() => {
                (chunk, chunk * Call::factor_bytes(call.precision, call.n))
            }
            _ => (count, 0),
        };
        self.with_scratch(bytes, lent, |address| {
            let rest = Scratch { address: address + factors, bytes: bytes - factors };
            // SAFETY: the parts have the call's operands, and scratch for a chunk.
            call.parts(chunk, address)
                .try_for_each(|part| unsafe { self.run_among(&part, chunk, Some(rest)) })
        })
    }
}
