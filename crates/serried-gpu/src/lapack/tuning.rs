//! The numbers that were chosen by measurement, on an H100.

use serried_core::{Error, Precision, Result, Routine};

use super::Problem;
use crate::Properties;

/// The largest order with kernels of its own: a warp has a lane for each row.
pub(super) const LARGEST_SMALL: usize = 32;
/// The largest order of each column of the table in [`lanes`].
pub(super) const SIZE_CLASSES: [usize; 6] = [4, 8, 12, 16, 24, LARGEST_SMALL];
/// The shared memory that a block of small matrices aims at. Blocks this small pack a multiprocessor well.
pub(super) const SMALL_BLOCK_BYTES: usize = 20 << 10;
/// The most warps in a block of small matrices.
pub(super) const SMALL_BLOCK_WARPS: usize = 4;
/// The blocks for each multiprocessor beyond which a launch gains nothing by spreading out further.
pub(super) const BLOCKS_TO_FILL: usize = 8;
/// The scratch that a call may take for factors that it does not keep, where that is more than half its input.
pub(super) const SCRATCH_BUDGET: usize = 256 << 20;
/// The scratch that a Cholesky inverse may take for second matrices.
pub(super) const SPARE_BUDGET: usize = 128 << 20;

/// Settings that tests override, to reach every path with tiny inputs.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Orders up to this, at most 32, take the size-specialised kernels. With 0, BLAS too takes the plans of its
    /// large sizes.
    pub small_max: usize,
    /// Orders up to this stay in shared memory, where they fit.
    pub resident_max: usize,
    /// Solves up to this order stream their factors through shared memory.
    pub streamed_max: usize,
    /// The most columns, from 2 to 128, in a panel or a diagonal block of a routine that is split.
    pub panel: usize,
    /// Up to this many members, a Cholesky inverse that is split works through a second matrix in scratch.
    pub spare_max: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { small_max: LARGEST_SMALL, resident_max: 256, streamed_max: 1024, panel: 128, spare_max: 256 }
    }
}

impl Tuning {
    pub(crate) fn check(&self) -> Result<()> {
        let widest = if self.is_forced() { 64 } else { 128 };
        if self.small_max > LARGEST_SMALL || self.streamed_max > 1024 || !(2..=widest).contains(&self.panel) {
            return Err(Error::Argument(format!("{self:?} is out of range")));
        }
        Ok(())
    }

    /// Whether a test has asked for the plans of large sizes at every size.
    pub(crate) fn is_forced(&self) -> bool {
        self.small_max == 0
    }

    /// Whether a problem has a kernel of its own order.
    pub(super) fn is_small(&self, problem: &Problem) -> bool {
        // The largest inverses take too long to compile, and gain nothing.
        let largest = match problem.routine {
            Routine::Potri | Routine::Trtri | Routine::Poinv if problem.precision.is_complex() => 16,
            Routine::Potri | Routine::Trtri | Routine::Poinv => 24,
            _ => LARGEST_SMALL,
        };
        (1..=self.small_max.min(largest)).contains(&problem.n)
    }

    /// The columns of a Bunch-Kaufman panel. One more must fit a warp, and whole sectors keep the update aligned.
    pub(super) fn ldl_panel(&self) -> usize {
        self.panel.min(28)
    }

    /// The order that a resident Bunch-Kaufman of order `n` leaves to its next launch.
    pub(super) fn ldl_left(&self, n: usize) -> usize {
        match n {
            33.. if self.is_forced() => 24,
            81.. => (n - 17) / 32 * 32,
            _ => 0,
        }
    }

    /// The columns of a panel of its solve or its inverse, which are at most a quarter of the matrix.
    pub(super) fn solve_panel(&self, n: usize) -> usize {
        self.panel.min(if n < 256 {
            32
        } else if n < 512 {
            64
        } else {
            128
        })
    }

    /// The rows of each thread and the most threads of a block, for a panel that may have up to `most` blocks.
    pub(super) fn panel_block(
        &self,
        precision: Precision,
        rows: usize,
        count: usize,
        most: usize,
    ) -> (usize, usize) {
        let widest = if precision.is_complex() { 512 } else { 1024 };
        let threads = match rows {
            _ if self.is_forced() => 32,
            _ if rows <= widest && (rows <= 512 || count > most / 8) => widest,
            _ if count == 1 && rows <= 128 * most => 128,
            _ => 256,
        };
        (rows.div_ceil(threads * most).next_power_of_two(), threads)
    }
}

/// The warps on a multiprocessor that a resident kernel gives up registers for.
pub(super) fn resident_warps(problem: &Problem) -> usize {
    match problem.n {
        _ if problem.precision.is_complex() => 8,
        ..=40 => 24,
        _ => 16,
    }
}

/// The rows of each thread in a resident Bunch-Kaufman. A warp on its own needs no barrier.
pub(super) fn ldl_rows(n: usize) -> usize {
    if (33..=80).contains(&n) { 2 } else { 1 }
}

/// The threads of a resident Cholesky routine of this padded order. Only the first strip of 40 rows would use a
/// second warp, which costs more in registers than it gains.
pub(super) fn cholesky_threads(size: usize) -> usize {
    if size <= 40 { 32 } else { size.next_multiple_of(32) }
}

/// The rows that each thread brings in and reorders for a resident solve of this padded order.
pub(super) fn solve_rows(size: usize) -> usize {
    if size <= 40 { 2 } else { 1 }
}

/// Whether a solve is faster reading its factors twice than holding them, and so few members, in shared memory.
pub(super) fn streams(problem: &Problem) -> bool {
    let most = if problem.routine == Routine::Sytrs { 150_000 } else { 190_000 };
    problem.n > (most / problem.precision.bytes()).isqrt()
}

/// How far ahead a resident solve fetches. It pays only where at most three members fit a multiprocessor.
pub(super) fn members_ahead(problem: &Problem, chip: &Properties) -> usize {
    if problem.n > (88_000 / problem.precision.bytes()).isqrt() { chip.processors * 3 / 2 } else { 0 }
}

/// The strips that a streamed solve has room for.
pub(super) fn stages(problem: &Problem) -> usize {
    if problem.n * problem.precision.bytes() <= 4096 { 3 } else { 2 }
}

/// The largest order for which no routine takes scratch, if the chip has room for its triangle.
pub(super) const LARGEST_WITHOUT_SCRATCH: usize = 128;
/// The order from which a factorization that would fill a multiprocessor's shared memory is split instead.
pub(super) const CROWDED_ORDER: usize = 168;

/// The widest diagonal block of a split Cholesky factorization. A few members' solves are cut at 64 anyway, and where
/// they are long, the product between the halves may as well update the next block too.
pub(super) fn widest_factor_leaf(n: usize, count: usize) -> usize {
    if n > 1024 && count <= 8 { 64 } else { 128 }
}

/// Whether a solve has enough right-hand sides for the tensor cores, or too few members for a block each.
pub(super) fn solves_by_blas(problem: &Problem, count: usize, chip: &Properties) -> bool {
    let Problem { routine, n, nrhs, .. } = *problem;
    match routine {
        Routine::Potrs => n > 0 && (nrhs > 8 || n > 512 && count < chip.processors / 4),
        _ => n > 256 && nrhs >= 32,
    }
}

/// Whether a fused solve has so many right-hand sides that a separate solve is faster, by spreading them over more
/// warps or the tensor cores. Up to order 128 that is not worth scratch for factors that are not kept.
pub(super) fn solves_apart(problem: &Problem, is_small: bool, chip: &Properties) -> bool {
    let Problem { n, nrhs, count, .. } = *problem;
    match problem.routine {
        Routine::Posv | Routine::Sysv if is_small => nrhs > 32 && count < BLOCKS_TO_FILL * chip.processors,
        // On its own, a long batch of these is factored in stages.
        Routine::Sysv if n > 96 && count > 3 * chip.processors => true,
        Routine::Posv | Routine::Sysv => nrhs > 8,
        _ => problem.drops_factors() && n > LARGEST_WITHOUT_SCRATCH && nrhs > 8,
    }
}

/// The lanes that share a matrix of order `1..=32`.
///
/// Fewer lanes waste less on idle rows and on talking to each other. More lanes put fewer matrices in a warp,
/// so that more warps fit a multiprocessor, and each matrix is written back while it is still in the cache.
pub(super) fn lanes(routine: Routine, precision: Precision, n: usize) -> usize {
    // For elements of 4, 8 and 16 bytes, by size class.
    let table = match routine {
        Routine::Potrf => [[2, 4, 4, 8, 16, 32], [4, 8, 8, 16, 16, 16], [4, 8, 16, 16, 16, 16]],
        Routine::Posv | Routine::PoSolve => {
            [[2, 4, 4, 8, 16, 32], [4, 8, 8, 16, 8, 16], [4, 8, 16, 16, 16, 16]]
        }
        Routine::Sysv | Routine::SySolve if precision == Precision::F64 && n <= 6 => return 1,
        Routine::Potrs => [[1, 2, 4, 8, 8, 16], [1, 2, 4, 8, 8, 32], [2, 4, 4, 16, 16, 32]],
        Routine::Sytrf | Routine::Sysv | Routine::SySolve | Routine::Pstrf => {
            [[1, 2, 2, 4, 8, 8], [1, 2, 4, 4, 8, 16], [2, 2, 4, 8, 8, 16]]
        }
        Routine::Sytrs => [[1, 1, 4, 4, 8, 8], [1, 2, 4, 4, 8, 8], [2, 4, 4, 4, 8, 16]],
        Routine::Sytri => [[1, 2, 2, 4, 8, 8], [2, 4, 4, 8, 8, 16], [2, 4, 4, 16, 16, 32]],
        _ => [[2, 4, 4, 8, 8, 16], [4, 8, 8, 16, 8, 16], [4, 8, 8, 16, 16, 32]],
    };
    let class = SIZE_CLASSES.partition_point(|&largest| largest < n);
    n.next_power_of_two().min(table[precision.bytes() / 8][class])
}

/// The most blocks of small matrices on a multiprocessor, where with all that fit a matrix would leave the cache
/// before it is written back.
pub(super) fn most_small_blocks(problem: &Problem) -> Option<usize> {
    matches!(problem, Problem { routine: Routine::Sysv, precision: Precision::F64, n: 5..=6, .. })
        .then_some(6)
}

/// Whether Bunch-Kaufman is faster with a whole row in each lane's registers than in shared memory, whose
/// bandwidth limits it at the largest orders. Complex rows take too many registers or too much arithmetic.
pub(super) fn factors_in_registers(precision: Precision, n: usize) -> bool {
    !precision.is_complex() && n > SIZE_CLASSES[4]
}
