//! QR for factors that stay in the device's memory: panels of reflectors, and products with them.
//!
//! Every unsafe function here asks what those of [`Sequence`] ask.
#![allow(unsafe_op_in_unsafe_fn)]

use std::ptr;

use serried_core::blas::Matrix;
use serried_core::qr::{Apply, Generate, Job, QrFactor, QrSolve, Reflectors};
use serried_core::{Diag, Operand, Result, Routine, Uplo};

use super::super::plan::MOST_LAYERS;
use super::super::split::{POST_BYTES, Sequence, is_same};
use super::tuning::{self, WIDEST_PANEL};
use super::{Args, Planner, Problem, Shaped, WARP, times_identity};
use crate::Kernel;
use crate::runtime::source;

/// The values that a block of `ormqr_streamed.cu` shares with its crew. One of `geqrf_tall.cu` has fewer.
const SUMS: usize = 2 * WIDEST_PANEL * WIDEST_PANEL;

/// `qr_prepare.cu` has its twin.
#[derive(Clone, Copy)]
#[repr(C)]
struct Prepare {
    src: Operand,
    dst: Operand,
    rows: usize,
    cols: usize,
    given: usize,
    info: *mut i32,
}

impl Planner<'_> {
    /// The scratch in which the blocks that share some rows meet, and then that in which they post their sums.
    pub(in crate::lapack) fn qr_post_bytes(&self, rows: usize) -> [usize; 2] {
        match tuning::largest_crew(self, rows) {
            most if most == 1 || self.problem.count == 0 => [0, 0],
            most => {
                let blocks = most.max(self.chip.processors);
                [blocks * POST_BYTES, blocks * 2 * SUMS * self.problem.precision.bytes()]
            }
        }
    }

    /// All of that. A product may be on the right, where the order of `Q` is the columns of its shape.
    pub(in crate::lapack) fn qr_scratch_bytes(&self) -> usize {
        let Problem { routine, n, nrhs, .. } = self.problem;
        self.qr_post_bytes(if routine == Routine::Ormqr { n.max(nrhs) } else { n }).iter().sum()
    }

    pub(super) fn split_qr_kernels(&self) -> [Kernel; 5] {
        let tall = |rows, cols| self.of_qr(Routine::Geqrf, [rows, cols, 0]).tall_reflectors();
        [
            tall(4000, WIDEST_PANEL),
            tall(1 << 30, 3),
            self.streamed_product(),
            self.qr_copy(),
            self.rank_check(),
        ]
        .map(|shaped| shaped.kernel)
    }

    /// A launch in which crews of this many blocks take turns at some pieces of work.
    fn in_crews(&self, kernel: Kernel, crew: usize, pieces: usize, shared_bytes: usize) -> Shaped {
        let layers = pieces.min(if crew > 1 { self.chip.processors / crew } else { MOST_LAYERS }).max(1);
        let shaped = Shaped::new("split", kernel, [crew, layers], kernel.threads as usize);
        Shaped { together: crew > 1, shared_bytes, ..shaped }
    }

    fn tall_reflectors(&self) -> Shaped {
        let Problem { precision, n: rows, count, .. } = self.problem;
        let (threads, bytes) = (tuning::tall_threads(self), precision.bytes());
        let width = self.factored.next_power_of_two().max(4);
        // No less than its `Shared`.
        let header = crew_bytes(threads) + (threads / WARP + 2) * width * bytes;
        let row_bytes = (width + 1) * bytes;
        let room = ((self.chip.shared_memory - header) / row_bytes).min(tuning::tallest_slab(self, width));
        let needed = rows.div_ceil(room.max(1)).min(tuning::largest_crew(self, rows));
        let crew = tuning::tall_crew(self, width).max(needed);
        let staged = Some(rows.div_ceil(crew)).filter(|&slab| slab <= room);
        let kernel = self.kernel::<Reflectors>(source!("geqrf_tall.cu"), threads);
        let kernel = Kernel { shared_bytes: self.chip.shared_memory as u32, ..kernel }
            .with("COLUMNS", width)
            .with("HEADER_BYTES", header)
            .with("STAGED", staged.is_some().into());
        self.in_crews(kernel, crew, count, header + staged.unwrap_or(0) * row_bytes)
    }

    fn streamed_product(&self) -> Shaped {
        let Problem { precision, nrhs, count, .. } = self.problem;
        let ((depth, most_stages), threads) = (tuning::streaming(precision), 4 * WARP);
        // Together, no less than its `Shared`.
        let stage = 2 * WIDEST_PANEL * (depth + 4) * precision.bytes();
        let rest = WIDEST_PANEL * (WIDEST_PANEL + 4) * precision.bytes() + crew_bytes(threads);
        let stages = most_stages.min((self.chip.shared_memory - rest) / stage);
        let (shared_bytes, tiles) = (stages * stage + rest, nrhs.div_ceil(WIDEST_PANEL));
        let kernel = self.kernel::<Apply>(source!("ormqr_streamed.cu"), threads);
        let kernel = Kernel { shared_bytes: shared_bytes as u32, ..kernel }
            .with("DEPTH", depth)
            .with("STAGES", stages)
            .with("TENSOR", self.chip.has_f64_tensor_cores().into());
        self.in_crews(kernel, tuning::streamed_crew(self, tiles), count.saturating_mul(tiles), shared_bytes)
    }

    fn qr_copy(&self) -> Shaped {
        self.sweeping::<Prepare>(source!("qr_prepare.cu"), self.problem.nrhs)
    }

    fn rank_check(&self) -> Shaped {
        let (count, threads) = (self.problem.count, 8 * WARP);
        let blocks = [count, self.layers(count, self.factored.div_ceil(WARP))];
        Shaped::new("split", self.kernel::<QrSolve>(source!("geqrs_check.cu"), threads), blocks, threads)
    }
}

/// No less than the `Shared` of a `RowCrew`.
fn crew_bytes(threads: usize) -> usize {
    threads / WARP * 48 + 32
}

fn in_place(q: Reflectors, c: Operand, cols: usize, adjoint: bool) -> Apply {
    Apply { q, src: c, dst: c, cols, adjoint, conjugate: false }
}

impl Sequence<'_> {
    pub(in crate::lapack) unsafe fn qr(&self, job: Job) -> Result<()> {
        match job {
            Job::Factor(job) => self.geqrf(job),
            Job::Generate(job) => self.orgqr(job),
            Job::Apply(job @ Apply { q, src, dst, cols, .. }) => {
                self.copy_columns(src, dst, q.rows, cols)?;
                self.reflect(self.n, Apply { src: dst, ..job })
            }
            Job::Solve(job) => self.geqrs(job),
            Job::FactorSolve(src, job) => {
                let factor = QrFactor { src, dst: job.factors };
                self.held_or(self.n, Job::Factor(factor), |_| self.geqrf(factor))?;
                self.held_or(self.n, Job::Solve(job), |_| self.geqrs(job))
            }
        }
    }

    /// Queues a job with `n` columns of factors as one held launch, or else leaves it to `split`.
    unsafe fn held_or(
        &self,
        n: usize,
        job: Job,
        split: impl FnOnce(Planner<'_>) -> Result<()>,
    ) -> Result<()> {
        let planner = self.planner.for_qr(&job, n);
        match planner.held() {
            Some(shaped) => self.stream.queue_held(shaped, self.members, n, job),
            None => split(planner),
        }
    }

    unsafe fn geqrf(&self, QrFactor { src, dst }: QrFactor) -> Result<()> {
        self.copy_columns(src, dst.at, dst.rows, self.n)?;
        let (steps, most) = (dst.rows.min(self.n), tuning::panel(&self.planner));
        for first in (0..steps).step_by(most) {
            let (q, left) = (self.reflectors_from(dst, first), self.n - first);
            let job = Job::Factor(QrFactor { src: q.at, dst: q });
            if let Some(rest) = self.planner.for_qr(&job, left).held() {
                return self.stream.queue_held(rest, self.members, left, job);
            }
            let width = most.min(steps - first);
            self.held_or(width, job, |planner| self.launch_crews(&planner.tall_reflectors(), width, q))?;
            let right = self.block(q.at, 0, width).at;
            self.reflect(width, in_place(q, right, left - width, true))?;
        }
        Ok(())
    }

    /// Each panel, from the last, multiplies the columns that are formed and then forms its own.
    unsafe fn orgqr(&self, Generate { q, dst, cols }: Generate) -> Result<()> {
        self.prepare(Prepare {
            src: Operand::ABSENT,
            dst,
            rows: q.rows,
            cols,
            given: self.n,
            info: ptr::null_mut(),
        })?;
        let most = tuning::panel(&self.planner);
        (0..self.n).step_by(most).rev().try_for_each(|first| {
            let (q, width) = (self.reflectors_from(q, first), most.min(self.n - first));
            let (own, right) = (self.block(dst, first, first).at, self.block(dst, first, first + width).at);
            self.reflect(width, in_place(q, right, cols - first - width, false))?;
            let job = Generate { q, dst: own, cols: width };
            self.held_or(width, Job::Generate(job), |planner| {
                self.launch_crews(&planner.streamed_product(), width, times_identity(job))
            })
        })
    }

    unsafe fn geqrs(&self, job: QrSolve) -> Result<()> {
        let QrSolve { factors: q, src, dst, nrhs, adjoint, conjugate, info, .. } = job;
        let given = if adjoint { self.n } else { q.rows };
        // Where no entry changes, it only clears `info`.
        let cols = if is_same(src, dst) && given == q.rows { 0 } else { nrhs };
        self.prepare(Prepare { src, dst, rows: q.rows, cols, given, info })?;
        if self.n == 0 {
            return Ok(());
        }
        let r = Matrix { conjugate, ..Matrix::general(q.at) }.triangular(Uplo::Upper, Diag::NonUnit);
        let product = Apply { conjugate, ..in_place(q, dst, nrhs, !adjoint) };
        if adjoint {
            let r = if self.planner.problem.precision.is_complex() { r.conjugated() } else { r };
            self.solve(self.members, [self.n, nrhs], r.transposed(), dst)?;
            self.reflect(self.n, product)?;
        } else {
            self.reflect(self.n, product)?;
            self.solve(self.members, [self.n, nrhs], r, dst)?;
        }
        self.launch(&self.planner.rank_check(), &self.args(job))
    }

    /// A product in place with `n` reflectors.
    unsafe fn reflect(&self, n: usize, job: Apply) -> Result<()> {
        if n == 0 || job.cols == 0 {
            return Ok(());
        }
        self.held_or(n, Job::Apply(job), |planner| self.launch_crews(&planner.streamed_product(), n, job))
    }

    fn reflectors_from(&self, q: Reflectors, first: usize) -> Reflectors {
        let (at, tau) = (self.block(q.at, first, first).at, self.block(q.tau, first, 0).at);
        Reflectors { at, tau, rows: q.rows - first }
    }

    unsafe fn launch_crews<J>(&self, shaped: &Shaped, n: usize, job: J) -> Result<()> {
        let args = Args { n: n as i32, width: tuning::panel(&self.planner) as i32, ..self.args(job) };
        if shaped.together {
            self.stream.fill(args.posts, shaped.blocks[1] * POST_BYTES, 0)?;
        }
        self.launch(shaped, &args)
    }

    unsafe fn copy_columns(&self, src: Operand, dst: Operand, rows: usize, cols: usize) -> Result<()> {
        if is_same(src, dst) {
            return Ok(());
        }
        self.prepare(Prepare { src, dst, rows, cols, given: rows, info: ptr::null_mut() })
    }

    unsafe fn prepare(&self, job: Prepare) -> Result<()> {
        let planner = self.planner.of_qr(self.planner.problem.routine, [job.rows, self.n, job.cols]);
        self.launch(&planner.qr_copy(), &self.args(job))
    }
}
