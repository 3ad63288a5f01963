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
        let triangle = self.triangle_bytes();
        let mut threads = size.max(1).next_multiple_of(WARP);
        let (kernel, extra) = match routine {
            Routine::Potrf => (self.on_triangle::<Factor>(source!("potrf_resident.cu")), STRIP * 8),
            Routine::Potri | Routine::Trtri => {
                (self.on_triangle::<Invert>(source!("invert_resident.cu")), STRIP * STRIP * bytes)
            }
            Routine::Sytrf => {
                let own_rows = tuning::ldl_rows(n);
                threads = n.max(1).div_ceil(own_rows).next_multiple_of(WARP);
                let kernel = self.on_triangle::<Factor>(source!("sytrf_resident.cu"));
                let ballots = 2 * threads / WARP * 2 * precision.real().bytes();
                let columns = 2 * self.pitch() * bytes;
                (Kernel { threads: threads as u32, ..kernel }.with("OWN_ROWS", own_rows), ballots + columns)
            }
            Routine::Pstrf => {
                (self.on_triangle::<PivotedFactor>(source!("pstrf_resident.cu")), size * 4 + TEAM_BYTES)
            }
            Routine::Sytri => {
                (self.on_triangle::<Invert>(source!("sytri_resident.cu")), size * (bytes + 4) + TEAM_BYTES)
            }
            _ => {
                let kernel = self.on_triangle::<Solve>(source!("solve_resident.cu"));
                return self
                    .solve("resident", kernel, triangle, |solvers| solvers.max(tuning::copying_warps(size)));
            }
        };
        self.fitting(Shaped::new("resident", kernel, [count, 1], threads), triangle + extra)
    }

    pub(super) fn streamed(&self) -> Option<Shaped> {
        let Problem { precision, n, .. } = self.problem;
        if n > self.tuning.streamed_max {
            return None;
        }
        // The buffers have a few sizes only, which is that many kernels.
        let pitch = n.next_multiple_of(if n <= 256 { 32 } else { 128 }).max(32) + self.padding();
        let (stages, pivoted) =
            (tuning::stages(&self.problem), usize::from(self.problem.routine == Routine::Sytrs));
        let kernel = self.launched::<Solve>(source!("solve_streamed.cu"), pitch).with("STAGES", stages);
        let entries = stages * STRIP * pitch + pivoted * self.padded_order();
        self.solve("streamed", kernel, entries * precision.bytes(), |solvers| solvers + 1)
    }

    /// Whether two triangles fit a multiprocessor, so that one can be worked on while the other waits.
    pub(super) fn leaves_room(&self) -> bool {
        self.triangle_bytes() < self.chip.shared_memory * 15 / 32
    }

    /// A solve whose factors take this many bytes. It has as many solving warps as there is room and work for.
    fn solve(
        &self,
        variant: &'static str,
        kernel: Kernel,
        factors: usize,
        warps: impl Fn(usize) -> usize,
    ) -> Option<Shaped> {
        let Problem { routine, precision, nrhs, count, .. } = self.problem;
        let (size, pivoted) = (self.padded_order(), routine == Routine::Sytrs);
        let vector = size * precision.bytes();
        let fixed = factors + TEAM_BYTES + usize::from(pivoted) * (vector + 3 * size * size_of::<i16>());
        let room = self.chip.shared_memory.saturating_sub(fixed) / vector.max(1);
        let solvers = nrhs.min(room).clamp(1, MOST_THREADS / WARP - 1);
        let blocks = [count, self.layers(count, nrhs.div_ceil(solvers))];
        let threads = WARP * warps(solvers);
        let shaped = Shaped::new(variant, kernel.with("PIVOTED", pivoted.into()), blocks, threads);
        self.fitting(Shaped { solvers, ..shaped }, fixed + solvers * vector)
    }

    fn on_triangle<J>(&self, source: Source) -> Kernel {
        self.launched::<J>(source, self.pitch())
    }

    /// A kernel whose launch brings its shared memory, in which columns are `pitch` apart.
    fn launched<J>(&self, source: Source, pitch: usize) -> Kernel {
        let kernel =
            Kernel { shared_bytes: self.chip.shared_memory as u32, ..self.kernel::<J>(source, MOST_THREADS) };
        kernel
            .with("PITCH", pitch)
            .with("TENSOR", self.chip.has_f64_tensor_cores().into())
            .with("RESIDENT_WARPS", tuning::resident_warps(self.problem.precision))
    }

    pub(super) fn fitting(&self, shaped: Shaped, shared_bytes: usize) -> Option<Shaped> {
        (shared_bytes <= self.chip.shared_memory).then_some(Shaped { shared_bytes, ..shaped })
    }

    fn padded_order(&self) -> usize {
        self.problem.n.next_multiple_of(STRIP)
    }

    /// That of a `Triangle`, which has room for an odd number of strips.
    fn pitch(&self) -> usize {
        (self.padded_order() | STRIP) + self.padding()
    }

    fn padding(&self) -> usize {
        if self.problem.precision.bytes() == 16 { 2 } else { 4 }
    }

    fn triangle_bytes(&self) -> usize {
        let columns = self.padded_order().next_multiple_of(2 * STRIP) / 2;
        (columns * self.problem.precision.bytes()).saturating_mul(self.pitch())
    }
}
