//! The routines for matrices that stay in the device's memory. Each is a sequence of launches: diagonal blocks or
//! panels go to kernels of their own, and everything else is BLAS, so that one member can fill the GPU.
//!
//! Every unsafe function here asks what [`queue`] asks, and its steps stay within the call's operands and scratch.
#![allow(unsafe_op_in_unsafe_fn)]

mod cholesky;
mod ldl;
mod ldl_inverse;

use std::ptr;

pub(super) use ldl::{MOST_BLOCKS, POST_BYTES};
use serried_core::blas::{self, Matrix, Multiply, Triangular};
use serried_core::lapack::{Factor, Invert, Solve};
use serried_core::{Call, Coefficient, Diag, Fill, Job, Members, Operand, Result, Routine};

use super::{Args, Planner, Problem, Shaped};
use crate::runtime::{Source, source};
use crate::{Kernel, Stream};

/// The threads of the kernels that copy and check.
const THREADS: usize = 256;
pub(super) const MINUS_ONE: Coefficient = Coefficient::host(-1.0, 0.0);

/// `prepare_inverse.cu` has its twin.
#[derive(Clone, Copy)]
enum InverseStage {
    Check,
    Copy,
    Identity,
    Finish,
}

/// Where the parts of a call's scratch are, in bytes from its start.
struct Areas {
    live: usize,
    table: usize,
    slots: usize,
    step: usize,
    end: usize,
}

impl Planner<'_> {
    /// The bytes of scratch that the split plan uses.
    pub(super) fn split_scratch_bytes(&self) -> usize {
        self.areas().end
    }

    /// The most that it uses for this problem or a smaller one.
    pub(super) fn most_split_scratch_bytes(&self) -> usize {
        let Areas { slots, end, .. } = self.areas();
        match self.problem.routine {
            Routine::Potri => slots.saturating_add(self.most_spare_bytes()),
            _ => end,
        }
    }

    /// The posts come first.
    fn areas(&self) -> Areas {
        let Problem { routine, count, .. } = self.problem;
        let (posts, step) = match routine {
            Routine::Potrf | Routine::Potrs | Routine::Getrs => {
                return Areas { live: 0, table: 0, slots: 0, step: 0, end: 0 };
            }
            Routine::Getrf => {
                let [posts, rows] = self.lu_post_bytes();
                return Areas { live: 0, table: 0, slots: posts, step: 0, end: posts + rows };
            }
            _ if self.problem.is_qr() => {
                let [posts, sums] = self.qr_post_bytes(self.problem.n);
                return Areas { live: 0, table: 0, slots: posts, step: 0, end: posts + sums };
            }
            Routine::Getri => (0, self.lu_panel_bytes()),
            Routine::Sytrf => (self.chip.processors * ldl::POST_BYTES, self.panel_scratch_bytes()),
            Routine::Sytrs => (0, self.solve_scratch_bytes()),
            Routine::Sytri => (0, self.inverse_scratch_bytes()),
            Routine::Potri => (0, if self.has_spare_matrices() { self.spare_matrix_bytes() } else { 0 }),
            _ => (0, 0),
        };
        let after = |start: usize, each: usize| start.saturating_add(count.saturating_mul(each));
        let aligned = |bytes: usize| bytes.saturating_add(127) & !127;
        let table = aligned(after(posts, 1));
        let slots = aligned(after(table, size_of::<i64>()));
        Areas { live: posts, table, slots, step, end: after(slots, step) }
    }

    pub(super) fn sweeping<J>(&self, source: Source, cols: usize) -> Shaped {
        let Problem { n, count, .. } = self.problem;
        let layers = self.layers(count, n.div_ceil(32).saturating_mul(cols.div_ceil(32)));
        Shaped::new("split", self.kernel::<J>(source, THREADS), [count, layers], THREADS)
    }

    /// The kernels of the split plan that are not BLAS, nor those of a resident block.
    pub(super) fn split_kernels(&self) -> Vec<Kernel> {
        let (factor, inverse, solve) = (self.prepare_factor(), self.prepare_inverse(), self.prepare_solve());
        let shapes = match self.problem.routine {
            Routine::Potrf => vec![self.discard_factor()],
            Routine::Sytrf => vec![factor, self.enlist(), self.panel(self.problem.n)],
            Routine::Sytrs => vec![solve, self.solve_stages()],
            Routine::Sytri => vec![inverse, self.inverse_stages()],
            _ => vec![],
        };
        shapes.into_iter().map(|shaped| shaped.kernel).collect()
    }

    fn prepare_factor(&self) -> Shaped {
        self.sweeping::<Factor>(source!("prepare_factor.cu"), self.problem.n)
    }

    fn discard_factor(&self) -> Shaped {
        self.sweeping::<Factor>(source!("discard_factor.cu"), self.problem.n)
    }

    fn prepare_inverse(&self) -> Shaped {
        self.sweeping::<Invert>(source!("prepare_inverse.cu"), self.problem.n)
    }

    fn prepare_solve(&self) -> Shaped {
        self.sweeping::<Solve>(source!("prepare_solve.cu"), self.problem.nrhs)
    }

    fn enlist(&self) -> Shaped {
        let blocks = [self.problem.count.div_ceil(THREADS), 1];
        Shaped::new("split", self.kernel::<Operand>(source!("enlist.cu"), THREADS), blocks, THREADS)
    }
}

/// A call whose steps are being queued.
pub(super) struct Sequence<'a> {
    pub(super) stream: &'a Stream,
    pub(super) planner: Planner<'a>,
    pub(super) members: Members,
    pub(super) n: usize,
    /// The bytes of an element.
    bytes: usize,
    scratch: usize,
    areas: Areas,
}

/// Queues a call.
///
/// # Safety
/// As for [`Stream::run`]. `planner` is the call's, and `scratch` has its [`Planner::split_scratch_bytes`].
pub(super) unsafe fn queue(stream: &Stream, planner: Planner<'_>, call: &Call, scratch: usize) -> Result<()> {
    let Call { precision, n, members, job } = *call;
    let sequence =
        Sequence { stream, planner, members, n, bytes: precision.bytes(), scratch, areas: planner.areas() };
    match job {
        Job::Potrf(job) => sequence.potrf(job),
        Job::Potrs(job) => sequence.potrs(job),
        Job::Potri(job) => sequence.invert(job, Diag::NonUnit, || sequence.potri(job)),
        Job::Trtri(diag, job) => sequence.invert(job, diag, || sequence.trtri(job, diag).map(drop)),
        Job::Sytrf(_, job) => sequence.sytrf(job),
        Job::Sytrs(_, job) => sequence.sytrs(job),
        Job::Sytri(_, job) => sequence.invert(job, Diag::NonUnit, || sequence.sytri(job)),
        Job::Getrf(job) => sequence.getrf(job),
        Job::Getrs(job) => sequence.getrs(job),
        Job::Getri(job) => sequence.getri(job),
        Job::Qr(job) => sequence.qr(job),
        _ => unreachable!("no other job is planned as split"),
    }
}

pub(super) fn is_same(a: Operand, b: Operand) -> bool {
    (a.base, a.table, a.step, a.row_stride, a.col_stride)
        == (b.base, b.table, b.step, b.row_stride, b.col_stride)
}

impl Sequence<'_> {
    pub(super) fn args<J>(&self, job: J) -> Args<J> {
        let Areas { live, slots, step, .. } = self.areas;
        Args {
            live: if self.scratch == 0 { 0 } else { self.scratch + live },
            scratch: self.scratch + slots,
            scratch_step: step,
            posts: self.scratch,
            ..Args::new(self.members, self.n, job)
        }
    }

    pub(super) unsafe fn launch<J>(&self, shaped: &Shaped, args: &Args<J>) -> Result<()> {
        self.stream.launch(&shaped.kernel, shaped.launch()?, args)
    }

    unsafe fn blas(&self, members: Members, job: blas::Job) -> Result<()> {
        self.stream.run_blas_step(
            &blas::Call { precision: self.planner.problem.precision, members, job },
            self.planner.fellows,
        )
    }

    /// `C += alpha A B`, for sizes `[m, n, k]`, unless one is 0.
    pub(super) unsafe fn update(
        &self,
        members: Members,
        [m, n, k]: [usize; 3],
        alpha: Coefficient,
        [a, b, c]: [Matrix; 3],
    ) -> Result<()> {
        if m.min(n).min(k) == 0 {
            return Ok(());
        }
        let job = Multiply { m, n, k, alpha, a, b, beta: Coefficient::ONE, c, both_ways: false };
        self.blas(members, blas::Job::Multiply(job))
    }

    /// `B = A⁻¹ B`, unless `B` is empty.
    pub(super) unsafe fn solve(
        &self,
        members: Members,
        [m, n]: [usize; 2],
        a: Matrix,
        b: Operand,
    ) -> Result<()> {
        let job = Triangular { m, n, alpha: Coefficient::ONE, a, b };
        if n == 0 { Ok(()) } else { self.blas(members, blas::Job::Solve(job)) }
    }

    pub(super) fn block(&self, a: Operand, i: usize, j: usize) -> Matrix {
        Matrix::general(a).block(i, j, self.bytes)
    }

    /// The members and an operand, restated so that a member's number is its slot, as it is for scratch.
    /// With `live`, an earlier step has said which slots count.
    unsafe fn by_slot(&self, a: Operand, live: bool) -> Result<(Members, Operand)> {
        let args = self.args(a);
        let by_mask =
            Members { list: ptr::null(), mask: ptr::with_exposed_provenance(args.live), ..self.members };
        if self.members.list.is_null() {
            return Ok((if live { by_mask } else { self.members }, a));
        }
        let table = self.scratch + self.areas.table;
        self.launch(
            &self.planner.enlist(),
            &Args { scratch: table, live: if live { 0 } else { args.live }, ..args },
        )?;
        Ok((by_mask, Operand { table: ptr::with_exposed_provenance(table), ..a }))
    }

    /// Columns in each slot's scratch, from this many bytes into it.
    pub(super) fn scratch_columns(&self, offset: usize, pitch: usize) -> Operand {
        let (base, step) = (self.scratch + self.areas.slots + offset, self.areas.step as isize);
        Operand { base, step, row_stride: 1, col_stride: pitch as isize, ..Operand::ABSENT }
    }

    unsafe fn prepare_factor(&self, job: Factor) -> Result<()> {
        if is_same(job.src, job.dst) && !job.shift.is_present() && job.fill == Fill::Keep {
            return Ok(());
        }
        self.launch(&self.planner.prepare_factor(), &self.args(job))
    }

    /// Runs `steps` on the destination's copy of the members that can be inverted.
    unsafe fn invert(&self, job: Invert, diag: Diag, steps: impl FnOnce() -> Result<()>) -> Result<()> {
        let sweep = self.planner.prepare_inverse();
        let args = |stage: InverseStage| Args {
            stage: stage as i32,
            unit_diagonal: diag == Diag::Unit,
            ..self.args(job)
        };
        self.launch(&Shaped { blocks: [self.members.count, 1], ..sweep }, &args(InverseStage::Check))?;
        if !is_same(job.src, job.dst) {
            self.launch(&sweep, &args(InverseStage::Copy))?;
        }
        steps()?;
        if job.failed.is_null() && job.fill == Fill::Keep {
            return Ok(());
        }
        self.launch(&sweep, &args(InverseStage::Finish))
    }
}
