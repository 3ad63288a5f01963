//! From a problem to the way that it is solved, and its scratch. Nothing here needs a GPU.

use serried_core::{Error, Precision, Result, Routine, Symmetry};

use super::split::MOST_BLOCKS;
use super::tuning::{self, BLOCKS_TO_FILL, SCRATCH_BUDGET};
use super::{Args, Tuning};
use crate::{Kernel, Launch, Properties, Source};

/// The most blocks along a launch's second axis.
pub(super) const MOST_LAYERS: usize = 65_535;

/// All that a plan depends on.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    /// The family.
    pub routine: Routine,
    /// The element type.
    pub precision: Precision,
    /// The order of the matrices.
    pub n: usize,
    /// The right-hand sides of each member. For `Getrf`, whose `n` is its rows, they are its columns.
    pub nrhs: usize,
    /// The number of members.
    pub count: usize,
}

/// A problem on a chip. `small/`, `resident/` and `split/` each add the launches of their kernels.
#[derive(Clone, Copy)]
pub(super) struct Planner<'a> {
    pub(super) problem: Problem,
    /// The count for choices that change a result's bits. A short last chunk has that of the others.
    pub(super) fellows: usize,
    /// Whether the mirror image of an entry is its conjugate, and differs from it.
    pub(super) hermitian: bool,
    /// For QR, whose shapes have three sizes, the columns of the factors.
    pub(super) factored: usize,
    pub(super) tuning: Tuning,
    pub(super) chip: &'a Properties,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a plan is made for one call, and is never stored")]
pub(super) enum Plan {
    /// One kernel, with no scratch.
    Whole(Shaped),
    Split,
    /// The parts of a fused routine, each with a plan of its own.
    Parts,
}

/// A kernel and the shape of its launch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shaped {
    pub(super) variant: &'static str,
    pub(super) kernel: Kernel,
    /// Members are dealt along the first axis, and right-hand sides along the second.
    pub(super) blocks: [usize; 2],
    pub(super) threads: usize,
    pub(super) shared_bytes: usize,
    /// Whether its blocks wait for each other.
    pub(super) together: bool,
    pub(super) solvers: usize,
    /// How many slots ahead a block fetches a member into the cache, or 0.
    pub(super) ahead: usize,
}

impl Plan {
    pub(super) fn variant(&self) -> &'static str {
        match self {
            Self::Whole(shaped) => shaped.variant,
            Self::Split => "split",
            Self::Parts => "parts",
        }
    }
}

impl Shaped {
    pub(super) fn new(variant: &'static str, kernel: Kernel, blocks: [usize; 2], threads: usize) -> Self {
        Self { variant, kernel, blocks, threads, shared_bytes: 0, together: false, solvers: 0, ahead: 0 }
    }

    pub(super) fn launch(&self) -> Result<Launch> {
        if self.blocks[0] > i32::MAX as usize {
            let entry = self.kernel.entry();
            return Err(Error::Shape(format!("{entry}: the batch needs more than 2^31 blocks; split it")));
        }
        let shape = Launch::new(self.blocks.map(|blocks| blocks as u32), self.threads as u32);
        Ok(Launch { shared_bytes: self.shared_bytes as u32, together: self.together, ..shape })
    }
}

impl<'a> Planner<'a> {
    pub(super) fn new(problem: Problem, symmetry: Symmetry, tuning: Tuning, chip: &'a Properties) -> Self {
        Self {
            problem,
            fellows: problem.count,
            hermitian: problem.precision.is_complex() && symmetry == Symmetry::Hermitian,
            factored: 0,
            tuning,
            chip,
        }
    }

    pub(super) fn plan(&self) -> Plan {
        if self.problem.is_condition() {
            return Plan::Whole(self.condition());
        }
        if self.problem.is_spectral() {
            return Plan::Whole(self.spectral());
        }
        if self.problem.is_lu() {
            return self.plan_lu();
        }
        if self.problem.is_qr() {
            return self.plan_qr();
        }
        if let Some(parts) = self.problem.parts() {
            return self.fused(parts).map_or(Plan::Parts, Plan::Whole);
        }
        let whole = match self.problem.routine {
            Routine::PoLogdet | Routine::SySlogdet => Some(self.summary()),
            _ if self.tuning.is_small(&self.problem) => Some(self.small()),
            _ if self.solves() && tuning::solves_by_blas(&self.problem, self.fellows, self.chip) => None,
            _ if self.solves() && tuning::streams(&self.problem) => {
                self.streamed().or_else(|| self.resident())
            }
            _ if self.solves() => self.resident().or_else(|| self.streamed()),
            Routine::Pstrf => self.resident().or_else(|| Some(self.pivoted_in_place())),
            Routine::Sytri => self.resident().filter(|_| self.problem.n <= tuning::LARGEST_WITHOUT_SCRATCH),
            _ => self.resident().filter(|_| self.problem.n < tuning::CROWDED_ORDER || self.leaves_room()),
        };
        whole.map_or(Plan::Split, Plan::Whole)
    }

    pub(super) fn scratch_bytes(&self) -> usize {
        match self.plan() {
            _ if self.problem.is_condition() => self.condition_scratch_bytes(),
            _ if self.problem.is_qr() => self.qr_scratch_bytes(),
            // As a part of a fused solve it is asked about with other columns, on which this does not depend.
            _ if self.problem.routine == Routine::Getrf => self.split_scratch_bytes(),
            _ if self.problem.is_spectral() => self.spectral_scratch_bytes(),
            Plan::Split if self.problem.count > 0 => self.most_split_scratch_bytes(),
            Plan::Parts => self.parts_scratch_bytes(),
            _ => 0,
        }
    }

    pub(super) fn solves(&self) -> bool {
        matches!(self.problem.routine, Routine::Potrs | Routine::Sytrs)
    }

    /// A kernel for job `J`.
    pub(super) fn kernel<J>(&self, source: Source, threads: usize) -> Kernel {
        Kernel {
            hermitian: self.hermitian,
            ..Kernel::new::<Args<J>>(source, self.problem.precision, threads)
        }
    }

    /// The layers for `pieces` of each member. They get their own only where the members alone leave the GPU idle.
    pub(super) fn layers(&self, across: usize, pieces: usize) -> usize {
        (BLOCKS_TO_FILL * self.chip.processors).div_ceil(across.max(1)).min(pieces.clamp(1, MOST_LAYERS))
    }

    /// The most blocks that may wait for each other. Every GPU can run three together, and so can the emulator.
    pub(super) fn most_together(&self) -> usize {
        self.chip.processors.clamp(3, MOST_BLOCKS)
    }

    /// The scratch for `wanted` rooms of `each` bytes, as far as the budget for members of `rows` x `cols` goes, or
    /// for one.
    pub(super) fn within_budget(&self, [rows, cols]: [usize; 2], each: usize, wanted: usize) -> usize {
        let Problem { precision, count, .. } = self.problem;
        let half_the_input =
            [rows, cols, precision.bytes() / 2].into_iter().fold(count, usize::saturating_mul);
        each.saturating_mul(wanted).min(half_the_input.max(SCRATCH_BUDGET).max(each))
    }

    /// The order of the diagonal blocks of a split Cholesky routine.
    pub(super) fn leaf_order(&self) -> usize {
        let orders = std::iter::successors(Some(self.tuning.panel), |order| Some(order / 2));
        let fits = |&order: &usize| self.of(Routine::Potri, order).resident().is_some();
        orders.take(4).find(fits).expect("every supported chip has room for order 16")
    }

    /// The launch for such a block.
    pub(super) fn leaf(&self, routine: Routine, order: usize) -> Shaped {
        self.of(routine, order).resident().expect("the order is at most the leaves'")
    }

    fn of(&self, routine: Routine, n: usize) -> Self {
        let tuning = Tuning { resident_max: n, ..self.tuning };
        Self { problem: Problem { routine, n, ..self.problem }, tuning, ..*self }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::super::boundaries::ROUTINES;
    use super::*;

    static H100: LazyLock<Properties> = LazyLock::new(|| Properties {
        name: "H100".into(),
        capability: 90,
        processors: 132,
        memory: 80 << 30,
        shared_memory: 227 << 10,
    });

    fn planner(
        routine: Routine,
        precision: Precision,
        n: usize,
        nrhs: usize,
        count: usize,
    ) -> Planner<'static> {
        Planner::new(
            Problem { routine, precision, n, nrhs, count },
            Symmetry::Symmetric,
            Tuning::default(),
            &H100,
        )
    }

    fn each_routine_and_type() -> impl Iterator<Item = (Routine, Precision)> {
        ROUTINES.into_iter().flat_map(|routine| Precision::ALL.map(|precision| (routine, precision)))
    }

    #[test]
    fn small_orders_have_a_team_for_every_member() {
        for (routine, precision) in each_routine_and_type() {
            for n in 1..=32 {
                let Plan::Whole(plan) = planner(routine, precision, n, 1, 524_281).plan() else {
                    panic!("{n}")
                };
                let teams = match plan.variant {
                    "small" => plan.threads / plan.kernel.lanes as usize,
                    "summary" => plan.threads,
                    _ => 1,
                };
                assert!((524_281..524_281 + teams).contains(&(plan.blocks[0] * teams)), "{plan:?}");
            }
        }
    }

    #[test]
    fn there_is_no_scratch_up_to_order_128_and_at_most_half_the_input_or_256_mb_above() {
        for (routine, precision) in each_routine_and_type() {
            for n in (0..600).chain([1024, 1025, 16_384]) {
                for (nrhs, count) in [(1, 1), (1, 1 << 20), (1000, 1 << 20)] {
                    let most =
                        if n <= 128 { 0 } else { (n * n * count * precision.bytes() / 2).max(256 << 20) };
                    let bytes = planner(routine, precision, n, nrhs, count).scratch_bytes();
                    assert!(bytes <= most, "{routine:?} {precision} {n} {nrhs} {count}: {bytes}");
                }
            }
        }
    }

    #[test]
    fn a_short_fused_call_is_one_launch_up_to_order_128_and_keeps_to_the_scratch_budget_above() {
        use Routine::{PoSolve, Poinv, Posv, SySolve, Sysv};
        for routine in [Posv, PoSolve, Sysv, SySolve, Poinv] {
            for precision in Precision::ALL {
                let planner = |n, nrhs, count| planner(routine, precision, n, nrhs, count);
                assert!((0..=128).all(|n| matches!(planner(n, 1, 300).plan(), Plan::Whole(_))));
                for (nrhs, count) in [(1, 1), (1, 1025), (1000, 7), (1000, 1 << 20)] {
                    let bytes: Vec<_> = (0..2000).map(|n| planner(n, nrhs, count).scratch_bytes()).collect();
                    let most = |n: usize| (n * n * count * precision.bytes() / 2).max(256 << 20);
                    let is_within = bytes.iter().enumerate().all(|(n, &bytes)| bytes <= most(n));
                    assert!(
                        bytes[128] == 0 && bytes.is_sorted() && is_within,
                        "{routine:?} {precision} {nrhs} {count}"
                    );
                }
            }
        }
    }

    #[test]
    fn scratch_for_one_size_covers_the_smaller_ones() {
        for (routine, precision) in each_routine_and_type() {
            let bytes = |n, nrhs, count| planner(routine, precision, n, nrhs, count).scratch_bytes();
            assert!((1..2000).map(|n| bytes(n, 1, 1025)).is_sorted(), "{routine:?} {precision}");
            assert!((0..300).map(|nrhs| bytes(300, nrhs, 7)).is_sorted(), "{routine:?} {precision}");
            assert!((0..2000).map(|count| bytes(900, 1, count)).is_sorted(), "{routine:?} {precision}");
        }
    }

    #[test]
    fn right_hand_sides_spread_out_only_over_an_idle_gpu() {
        let blocks = |nrhs, count| planner(Routine::Sytrs, Precision::F64, 8, nrhs, count).small().blocks;
        assert_eq!(blocks(524_281, 1), [1, 132 * BLOCKS_TO_FILL]);
        assert_eq!(blocks(16, 1 << 20)[1], 1);
        assert_eq!(blocks(0, 1), [1, 1]);
    }

    #[test]
    fn an_impossible_batch_is_an_error() {
        assert!(planner(Routine::Potrf, Precision::F32, 4, 0, usize::MAX).small().launch().is_err());
    }
}
