//! LU, in the same three ways as the symmetric factorizations: kernels for each order up to 32, a block that keeps a
//! matrix in shared memory, and panels with BLAS between them.

mod split;
mod tuning;

use serried_core::lapack::Invert;
use serried_core::lu::{LuFactor, LuSolve};
use serried_core::{Call, FactorSolve, Precision, Result, Routine, Symmetry};

use super::tuning::{SMALL_BLOCK_BYTES, SMALL_BLOCK_WARPS};
use super::{Args, Plan, Planner, Problem, Shaped, Tuning};
use crate::device::WARP;
use crate::runtime::{Source, source};
use crate::{Kernel, Properties, Stream};

pub(crate) const HEADERS: &[Source] = &[
    source!("lu_args.cuh"),
    source!("elimination.cuh"),
    source!("square.cuh"),
    source!("block.cuh"),
    source!("block_factor.cuh"),
    source!("block_solve.cuh"),
];

/// As in `block.cuh`.
const STRIP: usize = 8;
const TILE: usize = 16;

impl Problem {
    pub(super) fn is_lu(&self) -> bool {
        use Routine::{GeSlogdet, GeSolve, Gesv, Getrf, Getri, Getrs};
        matches!(self.routine, Getrf | Getrs | Getri | GeSlogdet | Gesv | GeSolve)
    }
}

impl Planner<'_> {
    /// The kernel of a solve lacks its `TRANSPOSES`.
    pub(super) fn plan_lu(&self) -> Plan {
        let Problem { routine, n, nrhs, .. } = self.problem;
        let is_small = tuning::is_small(self);
        let whole = match routine {
            Routine::GeSlogdet => Some(self.summary()),
            Routine::Gesv | Routine::GeSolve if tuning::solves_apart(self, is_small) => None,
            _ if is_small => Some(self.small_lu()),
            Routine::Getrf if n == 0 || nrhs == 0 => self.resident_lu(0, 0),
            Routine::Getrf => self.resident_lu(n, nrhs).filter(|_| !tuning::is_crowded(self, n, nrhs)),
            Routine::Getrs if tuning::solves_by_blas(self) => None,
            _ => self.resident_lu(n, n),
        };
        whole.map_or(if self.problem.parts().is_some() { Plan::Parts } else { Plan::Split }, Plan::Whole)
    }

    fn small_lu(&self) -> Shaped {
        let Problem { routine, precision, n, count, .. } = self.problem;
        let lanes = tuning::lanes(&self.problem);
        let warp_bytes = WARP / lanes * n * (n * precision.bytes() + 16);
        let threads = WARP * (SMALL_BLOCK_BYTES / warp_bytes).clamp(1, SMALL_BLOCK_WARPS);
        let kernel = match routine {
            Routine::Getrf => self.kernel::<LuFactor>(source!("getrf_small.cu"), threads),
            Routine::Getrs => self.kernel::<LuSolve>(source!("getrs_small.cu"), threads),
            Routine::Getri => self.kernel::<Invert>(source!("getri_small.cu"), threads),
            _ => self.kernel::<FactorSolve>(source!("gesv_small.cu"), threads),
        };
        let kernel = Kernel { order: n as u32, lanes: lanes as u32, ..kernel }
            .with("RESIDENT_WARPS", tuning::small_warps(&self.problem));
        let across = count.div_ceil(threads / lanes);
        Shaped::new("small", kernel, [across, self.lu_layers(across, 1)], threads)
    }

    /// The launch that keeps `rows` x `cols` of each member in shared memory, if there is room.
    fn resident_lu(&self, rows: usize, cols: usize) -> Option<Shaped> {
        let Problem { routine, precision, count, .. } = self.problem;
        if rows > tuning::most_rows(self) || cols > self.tuning.resident_max.min(tuning::MOST_COLUMNS) {
            return None;
        }
        let (bytes, width) = (precision.bytes(), cols.max(1).next_multiple_of(STRIP));
        let (threads, own_rows) = tuning::resident_block(routine, rows, width);
        let with_side = |side: usize| {
            let pitch = width + side + if bytes == 16 { 2 } else { 4 };
            // No less than a `Factoring`, and a `Solving` where there are right-hand sides.
            let factoring =
                threads / WARP * (2 * STRIP * bytes + 32) + (2 * STRIP + pitch) * size_of::<i32>();
            let solving = side.min(1) * width * (2 * bytes + size_of::<i32>());
            let header = (factoring + solving).next_multiple_of(16);
            let kernel = match routine {
                Routine::Getrf => self.kernel::<LuFactor>(source!("getrf_resident.cu"), threads),
                Routine::Getrs => self.kernel::<LuSolve>(source!("getrs_resident.cu"), threads),
                Routine::Getri => self.kernel::<Invert>(source!("getri_resident.cu"), threads),
                _ => self.kernel::<FactorSolve>(source!("gesv_resident.cu"), threads),
            };
            let kernel = self
                .on_block(kernel, pitch, header)
                .with("OWN_ROWS", own_rows)
                .with("SIDE", side)
                .with("RESIDENT_WARPS", tuning::resident_warps(precision));
            let shaped = Shaped::new("resident", kernel, [count, self.lu_layers(count, side)], threads);
            self.fitting(shaped, header + rows.next_multiple_of(STRIP) * pitch * bytes)
        };
        let most = tuning::side(&self.problem);
        [most, most / 2, most / 4].into_iter().filter(|side| side % TILE == 0).find_map(with_side)
    }

    /// The layers of a solve that leaves its matrices whole, and takes this many right-hand sides at a time.
    fn lu_layers(&self, across: usize, at_once: usize) -> usize {
        match self.problem.routine {
            Routine::Getrs | Routine::GeSolve => self.layers(across, self.problem.nrhs.div_ceil(at_once)),
            _ => 1,
        }
    }

    /// Gives a kernel the constants of `block.cuh`, and the bytes of shared memory that come before its matrix.
    fn on_block(&self, kernel: Kernel, pitch: usize, header: usize) -> Kernel {
        Kernel { shared_bytes: self.chip.shared_memory as u32, ..kernel }
            .with("ROW_PITCH", pitch)
            .with("HEADER_BYTES", header)
            .with("TENSOR", self.chip.has_f64_tensor_cores().into())
    }
}

/// Each kernel in each type, at the orders where its plan is most stretched.
pub(super) fn boundary_kernels(chip: &Properties) -> Vec<Kernel> {
    use Routine::{GeSlogdet, Gesv, Getrf, Getri, Getrs};
    let mut kernels = Vec::new();
    for (precision, small, resident) in [
        (Precision::F32, 1, 128),
        (Precision::F64, 32, 48),
        (Precision::C32, 12, 64),
        (Precision::C64, 32, 40),
    ] {
        for routine in [Getrf, Getrs, Getri, GeSlogdet, Gesv] {
            for n in [small, resident, 4000] {
                let problem =
                    Problem { routine, precision, n, nrhs: if routine == Getrf { n } else { 1 }, count: 9 };
                let planner = Planner::new(problem, Symmetry::Symmetric, Tuning::default(), chip);
                kernels.extend(match planner.plan() {
                    Plan::Whole(shaped) if routine == Getrs => {
                        vec![shaped.kernel.with("TRANSPOSES", precision.is_complex().into())]
                    }
                    Plan::Whole(shaped) => vec![shaped.kernel],
                    Plan::Split => planner.split_lu_kernels(),
                    Plan::Parts => vec![],
                });
            }
        }
    }
    kernels
}

impl Stream {
    /// Queues a factorization that is one launch.
    ///
    /// # Safety
    /// As for [`Stream::run`]; `shaped` and `job` are the call's.
    pub(super) unsafe fn queue_getrf(&self, shaped: &Shaped, call: &Call, job: LuFactor) -> Result<()> {
        let (rows, cols) = if job.rows.min(call.n) == 0 { (0, 0) } else { (job.rows, call.n) };
        let args = Args { width: cols as i32, ..Args::new(call.members, cols, LuFactor { rows, ..job }) };
        // SAFETY: the caller vouches for the operands.
        unsafe { self.launch(&shaped.kernel, shaped.launch()?, &args) }
    }

    /// Queues a solve that is one launch.
    ///
    /// # Safety
    /// As for [`Stream::queue_getrf`].
    pub(super) unsafe fn queue_getrs(&self, shaped: Shaped, call: &Call, job: LuSolve) -> Result<()> {
        let kernel = shaped.kernel.with("TRANSPOSES", job.transposed.into());
        // SAFETY: the caller vouches for the operands.
        unsafe { self.queue(&Shaped { kernel, ..shaped }, call, job) }
    }
}
