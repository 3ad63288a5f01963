//! The launches that keep a member, or a few strips of it, in a block's shared memory. Each adds up what its kernel
//! takes from its `Arena`, and is `None` where that is more than the chip has.

use serried_core::Routine;
use serried_core::lapack::{Factor, Invert, Solve};
use serried_core::semidefinite::PivotedFactor;

use super::{Planner, Problem, Shaped, tuning};
use crate::Kernel;
use crate::runtime::{Source, source};

const WARP: usize = 32;
const STRIP: usize = 8;
/// The most threads of a block, and so the most rows where each has a thread.
const MOST_THREADS: usize = 256;
/// The size of a `BlockTeam::Shared`.
const TEAM_BYTES: usize = MOST_THREADS / 2;

impl Planner<'_> {
    pub(super) fn resident(&self) -> Option<Shaped> {
        let Problem { routine, precision, n, count, .. } = self.problem;
        let (size, bytes) = (self.padded_order(), precision.bytes());
        if n > self.tuning.resident_max.min(MOST_THREADS) {
            return None;
        }
        let triangle = size * (self.pitch() + STRIP / 2 - size / 2) * bytes;
        let mut threads = size.max(1).next_multiple_of(WARP);
        let (kernel, extra) = match routine {
            Routine::Potrf => (self.on_tensor_cores::<Factor>(source!("potrf_resident.cu")), STRIP * 8),
            Routine::Potri | Routine::Trtri => {
                (self.on_tensor_cores::<Invert>(source!("invert_resident.cu")), STRIP * STRIP * bytes)
            }
            Routine::Sytrf => {
                let (own_rows, most) = tuning::ldl_block(precision, size);
                threads = size.max(1).div_ceil(own_rows).next_multiple_of(WARP);
                let kernel = self.on_tensor_cores::<Factor>(source!("sytrf_resident.cu"));
                let ballots = (2 * most / WARP * 2 * precision.real().bytes()).max(16);
                let panels = (2 * STRIP + 1) * self.pitch() * bytes;
                (Kernel { threads: most as u32, ..kernel }.with("OWN_ROWS", own_rows), ballots + panels)
            }
            Routine::Pstrf => {
                (self.on_tensor_cores::<PivotedFactor>(source!("pstrf_resident.cu")), size * 4 + TEAM_BYTES)
            }
            Routine::Sytri => (
                self.on_tensor_cores::<Invert>(source!("sytri_resident.cu")),
                size * (bytes + 4) + TEAM_BYTES,
            ),
            _ => {
                let kernel = self.on_tensor_cores::<Solve>(source!("solve_resident.cu"));
                return self.solve("resident", kernel, triangle);
            }
        };
        self.fitting(Shaped::new("resident", kernel, [count, 1], threads), triangle + extra)
    }

    pub(super) fn streamed(&self) -> Option<Shaped> {
        let Problem { precision, n, .. } = self.problem;
        if n > self.tuning.streamed_max {
            return None;
        }
        let kernel =
            self.on_tensor_cores::<Solve>(source!("solve_streamed.cu")).with("STAGES", tuning::STAGES);
        self.solve("streamed", kernel, tuning::STAGES * STRIP * self.pitch() * precision.bytes())
    }

    /// A solve whose factors take this many bytes. It has as many solving warps as there is room and work for.
    fn solve(&self, variant: &'static str, kernel: Kernel, factors: usize) -> Option<Shaped> {
        let Problem { routine, precision, nrhs, count, .. } = self.problem;
        let (size, pivoted) = (self.padded_order(), routine == Routine::Sytrs);
        let vector = size * precision.bytes();
        let fixed = factors + TEAM_BYTES + usize::from(pivoted) * (vector + 3 * size * size_of::<i16>());
        let room = self.chip.shared_memory.saturating_sub(fixed) / vector.max(1);
        let solvers = nrhs.min(room).clamp(1, MOST_THREADS / WARP);
        let blocks = [count, self.layers(count, nrhs.div_ceil(solvers))];
        let threads = WARP * solvers.max(tuning::copying_warps(size));
        let shaped = Shaped::new(variant, kernel.with("PIVOTED", pivoted.into()), blocks, threads);
        self.fitting(Shaped { solvers, ..shaped }, fixed + solvers * vector)
    }

    fn on_tensor_cores<J>(&self, source: Source) -> Kernel {
        let kernel =
            Kernel { shared_bytes: self.chip.shared_memory as u32, ..self.kernel::<J>(source, MOST_THREADS) };
        kernel
            .with("TENSOR", self.chip.has_f64_tensor_cores().into())
            .with("RESIDENT_WARPS", tuning::resident_warps(self.problem.precision))
    }

    pub(super) fn fitting(&self, shaped: Shaped, shared_bytes: usize) -> Option<Shaped> {
        (shared_bytes <= self.chip.shared_memory).then_some(Shaped { shared_bytes, ..shaped })
    }

    fn padded_order(&self) -> usize {
        self.problem.n.next_multiple_of(STRIP)
    }

    /// Of the first strip.
    fn pitch(&self) -> usize {
        self.padded_order() + if self.problem.precision.bytes() == 16 { 2 } else { 4 }
    }
}
