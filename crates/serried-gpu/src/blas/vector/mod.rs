//! The launches of level 1, and of the other operations that touch each entry once.

use serried_core::Result;
use serried_core::blas::{Entrywise, Givens, Matrix, ModifiedGivens, Reduce, Rotate};

use super::tuning::{self, STREAM_DEPTH, STREAM_THREADS};
use super::{Emit, Planner, Step};
use crate::Kernel;
use crate::runtime::source;

/// The size of the largest kind of partial result.
const PARTIAL_BYTES: usize = 16;

/// One launch of a reduction. `reduce.cu` has its twin.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Stage {
    job: Reduce,
    partials: usize,
    parts: usize,
}

impl Planner<'_> {
    pub(super) fn entrywise(&self, job: Entrywise) -> Step {
        let by_rows = |job: &Entrywise, at| Matrix::general(at).is_row_major(job.m, job.n);
        let job = if by_rows(&job, job.c) { job.transposed() } else { job };
        // A stride of 0 repeats a vector, which the cache serves either way.
        let crosses = [job.a, job.b].into_iter().any(|at| by_rows(&job, at) && at.col_stride != 0);
        let [rows, cols] = if crosses && job.m > 8 { [8, 32 / self.precision.bytes()] } else { [1, 1] };
        let kernel = (self.kernel::<Entrywise>(source!("entrywise.cu"), STREAM_THREADS))
            .with("DEPTH", STREAM_DEPTH)
            .with("PATCH_ROWS", rows)
            .with("PATCH_COLS", cols)
            .with("HOST_FACTORS", (job.alpha.address == 0 && job.beta.address == 0).into())
            .with("VECTOR", (job.n == 1).into());
        let per_block = STREAM_THREADS * STREAM_DEPTH / (rows * cols);
        self.step(kernel, [job.m.div_ceil(rows), job.n.div_ceil(cols)], per_block, job)
    }

    pub(super) fn rotate(&self, job: Rotate) -> Step {
        let kernel = self.kernel::<Rotate>(source!("rotate.cu"), STREAM_THREADS).with("DEPTH", STREAM_DEPTH);
        self.step(kernel, [job.n, 1], STREAM_THREADS * STREAM_DEPTH, job)
    }

    pub(super) fn givens(&self, job: Givens) -> Step {
        self.step(self.kernel::<Givens>(source!("givens.cu"), STREAM_THREADS), [1, 1], STREAM_THREADS, job)
    }

    pub(super) fn modified_givens(&self, job: ModifiedGivens) -> Step {
        let kernel = self.kernel::<ModifiedGivens>(source!("modified_givens.cu"), STREAM_THREADS);
        self.step(kernel, [1, 1], STREAM_THREADS, job)
    }

    pub(super) fn reduce(&self, job: Reduce, partials: usize, emit: Emit<'_>) -> Result<()> {
        let (lanes, parts) = tuning::reduction(self, job.n);
        let kernel = self.kernel::<Stage>(source!("reduce.cu"), STREAM_THREADS).with("DEPTH", STREAM_DEPTH);
        let (kernel, per_block) = match lanes {
            STREAM_THREADS => (kernel, 1),
            _ => (Kernel { lanes: lanes as u32, ..kernel }, STREAM_THREADS / lanes),
        };
        emit(self.step(kernel, [parts, 1], per_block, Stage { job, partials, parts: 0 }))?;
        if parts > 1 {
            emit(self.step(kernel, [1, 1], per_block, Stage { job, partials, parts }))?;
        }
        Ok(())
    }

    pub(super) fn partial_bytes(&self, n: usize) -> usize {
        match tuning::reduction(self, n) {
            (_, 1) => 0,
            (_, parts) => parts * self.members.count * PARTIAL_BYTES,
        }
    }

    /// The most that [`Self::partial_bytes`] is for this length or less, and for any number of members.
    pub(super) fn most_partial_bytes(&self, n: usize) -> usize {
        let alone = Self::new(self.precision, 1, self.chip, self.tuning);
        if alone.partial_bytes(n) == 0 { 0 } else { tuning::blocks_to_fill(self) * PARTIAL_BYTES }
    }
}
