//! The numbers for the sparse kernels that were chosen by measurement, on an H100.

use serried_core::Precision;
use serried_core::sparse::Rows;

/// The largest block with kernels of its own.
pub(super) const LARGEST_BLOCK: usize = 8;
/// The threads of a block, where shared memory does not ask for fewer.
pub(super) const THREADS: usize = 128;
/// The lanes that share a scalar row of a product with larger blocks.
pub(super) const GENERAL_LANES: usize = 8;
/// The row lengths that the factorization in registers is compiled for.
pub(super) const SHORT_ROWS: [usize; 2] = [3, 6];
/// The most bytes of a scalar row that the factorization keeps in registers.
pub(super) const MOST_IN_REGISTERS: usize = 144;
/// The row lengths that the staged factorization is compiled for.
pub(super) const CAPACITIES: [usize; 4] = [8, 16, 26, 32];
/// The most warps that a multiprocessor can have waiting for rows.
pub(super) const RESIDENT_WARPS: usize = 64;
/// How many levels' worth of rows are in flight. More hide the loads that precede a wait, but their polling slows
/// the rows whose turn it is.
pub(super) const SOLVE_LEVELS_AHEAD: usize = 4;
/// The same for a factorization.
pub(super) const FACTOR_LEVELS_AHEAD: usize = 3;

/// The lanes that share each scalar row of a product, so that each has about seven blocks.
pub(super) fn product_strands(block: usize, rows: &Rows) -> usize {
    strands(block, (mean_length(rows) + 1).div_ceil(7))
}

/// The lanes that share each scalar row of a solve. A narrow level waits for its slowest lane, so each gets only the
/// four blocks that it can load before it waits. A level that fills the GPU anyway is faster with fewer lanes.
pub(super) fn solve_strands(block: usize, rows: &Rows, processors: usize) -> usize {
    let room = processors * 640 / (level_width(rows) * block).max(1);
    strands(block, mean_length(rows).div_ceil(4).min(room))
}

/// The mean number of rows in a level.
pub(super) fn level_width(rows: &Rows) -> usize {
    (rows.count as usize).div_ceil(rows.levels.max(1) as usize)
}

fn mean_length(rows: &Rows) -> usize {
    (rows.entries as usize).div_ceil(rows.count.max(1) as usize)
}

fn strands(block: usize, wanted: usize) -> usize {
    wanted.next_power_of_two().min(1 << (32 / block).ilog2())
}

/// The warps in a block of the staged factorization, or 0 if one does not fit the 48 KB that a block may have.
/// This bounds the size of `Stage` in `ic0_staged.cu`.
pub(super) fn staged_warps(precision: Precision, block: usize, capacity: usize) -> usize {
    let square = block * block * precision.bytes();
    let fetched = (capacity * square).max(if capacity <= 16 { (56 * square).min(11_264) } else { 0 });
    let stage =
        (capacity + 1) * square + fetched.max(4 * capacity * (capacity + 1)) + 3 * capacity * (capacity + 1);
    ((47 << 10) / stage).min(if stage > 8 << 10 { 1 } else { 2 })
}
