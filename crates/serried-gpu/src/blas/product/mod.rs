//! The choice of a kernel for a product.

use serried_core::Result;
use serried_core::blas::{Multiply, Structure};

use super::tuning::{self, Tiling};
use super::{Emit, Planner, Step};
use crate::Kernel;
use crate::runtime::source;

impl Planner<'_> {
    pub(super) fn multiply(&self, job: Multiply, emit: Emit<'_>) -> Result<()> {
        self.multiply_covering(job, 1, emit)
    }

    /// A product in which one team has at least `order` rows and columns of the result. It may therefore
    /// overwrite the plain operand of a triangle of that order.
    pub(super) fn multiply_covering(&self, job: Multiply, order: usize, emit: Emit<'_>) -> Result<()> {
        let is_vector = |job: &Multiply| job.n == 1 && job.b.is_plain(job.k, 1) && job.c.is_plain(job.m, 1);
        if let Some(job) = [job, job.transposed()].into_iter().find(is_vector) {
            return emit(self.multiply_vector(job, order));
        }
        let job = if job.c.is_row_major(job.m, job.n) { job.transposed() } else { job };
        let Multiply { m, n, k, .. } = job;
        let plain = job.a.is_plain(m, k) && job.b.is_plain(k, n);
        if plain && (k <= 1 || tuning::has_little_to_multiply(m, n, k) && !self.tuning.is_forced()) {
            return emit(self.multiply_entries(job));
        }
        job.terms().try_for_each(|term| emit(self.multiply_tiles(term, order, !plain)))
    }

    fn multiply_entries(&self, job: Multiply) -> Step {
        let tuning::Entries { lanes, columns, depth, threads } = tuning::entries(self.precision, &job);
        let kernel = self.kernel::<Multiply>(source!("multiply_entries.cu"), threads);
        let kernel = Kernel { lanes: lanes as u32, ..kernel }
            .with("COLUMNS", columns)
            .with("DEPTH", depth)
            .with("ONE_PASS", (job.k <= depth).into())
            .with("PACKED", job.c.is_packed().into())
            .with("BOTH_WAYS", job.both_ways.into());
        self.step(kernel, [job.m.div_ceil(lanes), job.n.div_ceil(columns)], threads / lanes, job)
    }

    fn multiply_vector(&self, mut job: Multiply, order: usize) -> Step {
        // A mirrored matrix is its own transpose, or the conjugate of that, and is read best by columns.
        if job.a.is_mirrored() && job.a.is_row_major(job.m, job.k) {
            let hermitian = job.a.structure == Structure::Hermitian;
            job.a = if hermitian { job.a.transposed().conjugated() } else { job.a.transposed() };
        }
        let row_major = job.a.is_row_major(job.m, job.k);
        let tuning::Slicing { rows, slices, depth, threads } = tuning::slicing(self, &job, row_major, order);
        let kernel = self.kernel::<Multiply>(source!("multiply_vector.cu"), threads);
        let kernel = Kernel { lanes: rows as u32, row_major, ..kernel }
            .with("SLICES", slices)
            .with("DEPTH", depth)
            .with("STRUCTURED", (!job.a.is_plain(job.m, job.k)).into());
        self.step(kernel, [job.m.div_ceil(rows), 1], threads / (rows * slices), job)
    }

    fn multiply_tiles(&self, job: Multiply, order: usize, structured: bool) -> Step {
        let by_rows = [job.a.is_row_major(job.m, job.k), !job.b.is_row_major(job.k, job.n)];
        let tiling = tuning::tiling(self, &job, order);
        let Tiling { tile: [rows, cols], depth, warps: [down, across], crews, resident_warps, .. } = tiling;
        let stage_bytes = crews * tiling.stage_bytes(by_rows, self.precision.bytes());
        let stages = tiling.stages.min(self.chip.shared_memory / stage_bytes);
        let kernel = self.kernel::<Multiply>(source!("multiply_tiles.cu"), 32 * down * across * crews);
        let kernel = Kernel { shared_bytes: (stages * stage_bytes) as u32, ..kernel }
            .with("TILE_ROWS", rows)
            .with("TILE_COLS", cols)
            .with("DEPTH", depth)
            .with("WARPS_DOWN", down)
            .with("WARPS_ACROSS", across)
            .with("STAGES", stages)
            .with("RESIDENT_WARPS", resident_warps)
            .with("BY_ROWS", usize::from(by_rows[0]) + 2 * usize::from(by_rows[1]))
            .with("STRUCTURED", structured.into())
            .with("TENSOR", self.chip.has_f64_tensor_cores().into());
        let bands = if down * across == 1 { 1 } else { job.m.div_ceil(tuning::band_rows(self).max(rows)) };
        self.step(kernel, [job.m.div_ceil(rows).div_ceil(bands), bands * job.n.div_ceil(cols)], crews, job)
    }
}
