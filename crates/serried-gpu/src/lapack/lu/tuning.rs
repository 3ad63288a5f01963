//! The numbers of LU that were chosen by measurement, on an H100.

use serried_core::{Precision, Routine};

use super::super::tuning::{BLOCKS_TO_FILL, LARGEST_SMALL, LARGEST_WITHOUT_SCRATCH, SIZE_CLASSES};
use super::{Planner, Problem, WARP};

/// The most columns that a block keeps in shared memory.
pub(super) const MOST_COLUMNS: usize = 256;
/// The most threads of such a block, and the most rows of each thread.
const MOST_THREADS: usize = 256;
const MOST_OWN_ROWS: usize = 4;

/// Whether a problem has a kernel of its own order.
pub(super) fn is_small(planner: &Planner<'_>) -> bool {
    let Problem { routine, precision, n, nrhs, .. } = planner.problem;
    // The largest take too long to compile, and gain little.
    let largest = match (routine, precision.is_complex()) {
        (Routine::Getri, true) => 16,
        (Routine::Getri, false) | (Routine::Getrf | Routine::Gesv | Routine::GeSolve, true) => 24,
        _ => LARGEST_SMALL,
    };
    let suits = match routine {
        Routine::Getrf => nrhs == n,
        Routine::Getri => true,
        // Many right-hand sides are worth the tensor cores.
        _ => n < 12 || n.saturating_mul(nrhs) < 128,
    };
    suits && (1..=planner.tuning.small_max.min(largest)).contains(&n)
}

/// The lanes that share a matrix of order `1..=32`. Several long rows to a lane would be slow to compile.
pub(super) fn lanes(problem: &Problem) -> usize {
    // For elements of 4, 8 and 16 bytes, by size class.
    let table = [[1, 4, 4, 8, 32, 32], [2, 4, 4, 16, 32, 32], [4, 8, 16, 16, 32, 32]];
    let class = SIZE_CLASSES.partition_point(|&largest| largest < problem.n);
    problem.n.next_power_of_two().min(table[problem.precision.bytes() / 8][class])
}

/// The warps on a multiprocessor that such a kernel gives up registers for.
pub(super) fn small_warps(problem: &Problem) -> usize {
    let held = problem.n.div_ceil(lanes(problem)) * problem.n * problem.precision.bytes() / 4;
    (2048 / (held + 48)).min(32) / 4 * 4
}

/// Whether a long batch of `rows` x `cols` would have a multiprocessor to each member, which then waits on its own
/// chain of steps. Narrower panels are faster, in spite of the passes between them.
pub(super) fn is_crowded(planner: &Planner<'_>, rows: usize, cols: usize) -> bool {
    let bytes = rows.saturating_mul(cols).saturating_mul(planner.problem.precision.bytes());
    cols > 32
        && bytes > planner.chip.shared_memory * 45 / 100
        && planner.fellows > 2 * planner.chip.processors
}

/// Whether a solve is faster reading its factors where they lie, once, than holding them in shared memory.
pub(super) fn solves_by_blas(planner: &Planner<'_>) -> bool {
    let Problem { n, nrhs, .. } = planner.problem;
    n > 64 && nrhs <= 2 && planner.fellows > 2 * planner.chip.processors
}

/// Whether a fused solve is faster in parts. Up to order 128 that is not worth scratch for factors that are not kept.
pub(super) fn solves_apart(planner: &Planner<'_>, is_small: bool) -> bool {
    let Problem { routine, n, nrhs, count, .. } = planner.problem;
    let is_idle = count < BLOCKS_TO_FILL * planner.chip.processors;
    match routine {
        Routine::Gesv => is_crowded(planner, n, n) || is_idle && nrhs > if is_small { 32 } else { 128 },
        _ => n > LARGEST_WITHOUT_SCRATCH && (is_crowded(planner, n, n) || nrhs > 128),
    }
}

/// The most rows that a block keeps in shared memory.
pub(super) fn most_rows(planner: &Planner<'_>) -> usize {
    MOST_OWN_ROWS * planner.tuning.resident_max.min(MOST_THREADS)
}

/// The threads of a block that keeps `rows` x `cols`, and the rows of each. A warp on its own needs no barrier.
pub(super) fn resident_block(routine: Routine, rows: usize, cols: usize) -> (usize, usize) {
    let threads = match (rows.max(cols), routine) {
        (..=48, _) | (..=64, Routine::Getrf) => WARP,
        (..=64, Routine::Getrs | Routine::Gesv | Routine::GeSolve) => 2 * WARP,
        (..=96, _) | (..=128, Routine::Getrf) => 4 * WARP,
        _ => MOST_THREADS,
    };
    (threads, rows.div_ceil(threads).next_power_of_two())
}

/// The warps on a multiprocessor that it gives up registers for.
pub(super) fn resident_warps(precision: Precision) -> usize {
    if precision.is_complex() { 8 } else { 16 }
}

/// The most right-hand sides that it keeps beside its factors.
pub(super) fn side(problem: &Problem) -> usize {
    match problem.routine {
        Routine::Getrf => 0,
        Routine::Getrs | Routine::Gesv | Routine::GeSolve if problem.nrhs <= 16 => 16,
        _ if problem.n <= 96 => 32,
        _ => 64,
    }
}

/// The columns of a split factorization that are finished before the rest is updated.
pub(super) fn block_columns(planner: &Planner<'_>) -> usize {
    2 * planner.tuning.panel
}

/// The most columns of a panel that several blocks share, and the threads of each.
pub(super) fn tall_panel(planner: &Planner<'_>) -> (usize, usize) {
    let (columns, threads) = if planner.tuning.is_forced() { (16, WARP) } else { (32, 256) };
    (columns.min(planner.tuning.panel), threads)
}

/// The entries that a thread has in flight while it exchanges rows of this many columns.
pub(super) fn exchange_depth(precision: Precision, cols: usize) -> usize {
    match cols {
        ..=4 => 2,
        _ if precision == Precision::C64 => 8,
        _ => 16,
    }
}
