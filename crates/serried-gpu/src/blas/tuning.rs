//! The shapes of the BLAS kernels, which were chosen by measurement on an H100.

use serried_core::Precision;
use serried_core::blas::{Multiply, Triangular};

use super::Planner;

/// The threads in a block of a kernel that touches each entry once.
pub(super) const STREAM_THREADS: usize = 256;
/// The entries that each of them has in flight.
pub(super) const STREAM_DEPTH: usize = 4;
/// The threads in a block of solves for one vector.
pub(super) const SOLVE_THREADS: usize = 64;
/// The threads that keep a multiprocessor's share of the memory busy.
const THREADS_TO_FILL: usize = 2048;

/// The power of two, from 4 to `most`, that a size goes by.
pub(super) fn size_class(size: usize, most: usize) -> usize {
    size.next_power_of_two().clamp(4, most)
}

/// The lanes that lie along `m` rows: the most, up to a warp, that leave no more than a fifth of themselves idle.
fn row_lanes(m: usize) -> usize {
    let fits = |&lanes: &usize| 4 * m.next_multiple_of(lanes) <= 5 * m;
    if m <= 16 { size_class(m, 16) } else { [32, 16].into_iter().find(fits).unwrap_or(8) }
}

/// The blocks of [`STREAM_THREADS`] that keep the memory busy.
pub(super) fn blocks_to_fill(planner: &Planner<'_>) -> usize {
    planner.chip.processors * THREADS_TO_FILL / STREAM_THREADS
}

/// The threads that reduce a part of a vector, and the parts of each vector.
pub(super) fn reduction(planner: &Planner<'_>, n: usize) -> (usize, usize) {
    let spare = (blocks_to_fill(planner) / planner.members.count.max(1)).max(1);
    match n {
        _ if planner.tuning.is_forced() => (STREAM_THREADS, spare.min(3)),
        0..=4 => (1, 1),
        5..=24 => (4, 1),
        25..=96 => (16, 1),
        97..=2048 => (32, 1),
        _ => (STREAM_THREADS, spare.min(n.div_ceil(2 * STREAM_THREADS * STREAM_DEPTH))),
    }
}

/// Whether the arithmetic of a product is too little to be worth staging its operands for the tensor cores.
pub(super) fn has_little_to_multiply(m: usize, n: usize, k: usize) -> bool {
    k <= 2 || m.max(n) <= 6 && k <= 8
}

/// The shape of `multiply_entries.cu`.
pub(super) struct Entries {
    pub(super) lanes: usize,
    pub(super) columns: usize,
    pub(super) depth: usize,
    pub(super) threads: usize,
}

pub(super) fn entries(precision: Precision, job: &Multiply) -> Entries {
    let (columns, depth) = match (job.n, job.k) {
        (_, ..=1) => (if job.n <= 4 || precision == Precision::C64 { 4 } else { 8 }, 1),
        (..=4, _) => (4, 4),
        (5, _) => (5, 3),
        (6, _) => (6, 2),
        _ => (8, 2),
    };
    // These are bound by their instructions, so no lane may idle. A team can straddle two warps.
    let (lanes, threads) = match (job.m, job.k) {
        (5, 2..) => (5, 160),
        (6, 2..) => (6, 96),
        _ => (row_lanes(job.m), 128),
    };
    Entries { lanes, columns, depth, threads }
}

/// The shape of `multiply_vector.cu`.
pub(super) struct Slicing {
    pub(super) rows: usize,
    pub(super) slices: usize,
    pub(super) depth: usize,
    pub(super) threads: usize,
}

/// A team has at least `order` rows.
pub(super) fn slicing(planner: &Planner<'_>, job: &Multiply, row_major: bool, order: usize) -> Slicing {
    let width = |diagonals: i32| diagonals.max(0) as usize;
    let band = (width(job.a.below) + width(job.a.above)) * (1 + usize::from(job.a.is_mirrored())) + 1;
    let terms = job.k.min(band).max(1);
    let plain = job.a.is_plain(job.m, job.k);
    let depth = if (5..=8).contains(&terms) || terms > 8 && plain && !row_major { 8 } else { 4 };
    let most = terms.div_ceil(8).next_power_of_two();
    // A few rows are sliced finely, to fill the chip.
    let all_rows = job.m.saturating_mul(planner.fellows);
    let few =
        planner.tuning.is_forced() || all_rows.saturating_mul(8) < planner.chip.processors * THREADS_TO_FILL;
    let (rows, slices) = match row_major {
        _ if order > 1 => (size_class(order, LARGEST_VECTOR_IN_PLACE), if most > 1 { 4 } else { 1 }),
        true if few && most >= 256 => (1, 256),
        true => (1, most.min(16)),
        false if few && most >= 32 => (16, 32),
        false if plain => (row_lanes(job.m), if most >= 4 && job.k >= 32 { 4 } else { 1 }),
        false => (size_class(job.m, 32), if most >= 4 { 4 } else { 1 }),
    };
    Slicing { rows, slices, depth, threads: (rows * slices).max(128) }
}

/// The shape of `multiply_tiles.cu`.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub(super) tile: [usize; 2],
    pub(super) depth: usize,
    pub(super) warps: [usize; 2],
    pub(super) stages: usize,
    /// The tiles that a block takes, each with one warp.
    pub(super) crews: usize,
    pub(super) resident_warps: usize,
}

impl Tiling {
    /// The size of a `Stage`, with the padding of `panel.cuh`.
    pub(super) fn stage_bytes(&self, by_rows: [bool; 2], bytes: usize) -> usize {
        let panel = |length: usize, by_rows| match by_rows {
            true => length * (self.depth + 4) * bytes,
            false => self.depth * (length * bytes + 32),
        };
        panel(self.tile[0], by_rows[0]) + panel(self.tile[1], by_rows[1])
    }
}

/// A tile has at least `order` rows and columns.
pub(super) fn tiling(planner: &Planner<'_>, job: &Multiply, order: usize) -> Tiling {
    let shape = |tile, depth, warps, stages, crews, resident_warps| Tiling {
        tile,
        depth,
        warps,
        stages,
        crews,
        resident_warps,
    };
    let complex = planner.precision.is_complex();
    let (depth, fewer) = (if planner.precision == Precision::C64 { 8 } else { 16 }, usize::from(complex));
    // Each tiling, and the cost of an entry of its tiles. Complex sums take twice the registers.
    let choices = [
        (shape([16, 8], 8, [1, 1], 1, 4, 32 - 12 * fewer), 4.5),
        (shape([16, 16], 16, [1, 1], 1, 4, 24 - 8 * fewer), 3.2),
        (shape([32, 32], 2 * depth, [1, 2], 1, 1, 20 - 8 * fewer), 1.9),
        (shape([48, 48], depth, [1, 3], 3, 1, 12 - 3 * fewer), 1.45),
        (shape([64, 64], depth, [2, 2], 3, 1, 12 - 4 * fewer), 1.0),
        (shape([80, 80], depth, [5, 1], 3, 1, 10), 1.15),
    ];
    let choices = if planner.tuning.is_forced() { &choices[4..5] } else { &choices[..choices.len() - fewer] };
    let cost = |&(Tiling { tile: [rows, cols], .. }, per_entry): &(Tiling, f64)| {
        let tiles = job.m.div_ceil(rows) as f64 * job.n.div_ceil(cols) as f64 * planner.fellows as f64;
        tiles.max(planner.chip.processors as f64) * (rows * cols) as f64 * per_entry
    };
    let covering = choices.iter().filter(|(tiling, _)| tiling.tile[1] >= order);
    covering.min_by(|a, b| cost(a).total_cmp(&cost(b))).expect("a tile covers every order in place").0
}

/// The rows of a result whose tiles are in flight together, so that they find their operands in the cache.
pub(super) fn band_rows(planner: &Planner<'_>) -> usize {
    if planner.tuning.is_forced() { 1 } else { 1536 }
}

/// The most rows that a team of `multiply_vector.cu` can have.
const LARGEST_VECTOR_IN_PLACE: usize = 128;

/// The largest triangle that one launch multiplies by in place, for this many columns.
pub(super) fn largest_in_place(planner: &Planner<'_>, columns: usize) -> usize {
    match columns {
        _ if planner.tuning.is_forced() => planner.tuning.panel,
        1 => LARGEST_VECTOR_IN_PLACE,
        _ => 64,
    }
}

/// Whether each column is solved by itself, a lane to a row.
pub(super) fn solves_by_vectors(job: &Triangular) -> bool {
    job.n <= 2
}

/// The largest triangle that one launch solves with.
pub(super) fn largest_solve(planner: &Planner<'_>, job: &Triangular) -> usize {
    let warps = job.n.div_ceil(32).saturating_mul(planner.fellows);
    let busy = warps >= 8 * planner.chip.processors;
    match () {
        () if planner.tuning.is_forced() => planner.tuning.panel,
        // Splitting a narrow band leaves the chain of dependence as long as it was.
        () if job.a.below.max(job.a.above) <= 128 => job.m,
        () if busy && solves_by_vectors(job) => 1024,
        // A second half of one block of rows is not worth its launches.
        () if busy && job.m <= 160 && !planner.precision.is_complex() => job.m,
        () if busy => 128,
        () => 64,
    }
}

/// The shape of `solve_columns.cu`.
pub(super) struct Columns {
    pub(super) order: usize,
    pub(super) lanes: usize,
    pub(super) threads: usize,
    pub(super) resident_warps: usize,
}

pub(super) fn columns(precision: Precision, m: usize, n: usize) -> Columns {
    let (order, resident_warps) = match m.max(n.min(8)) {
        size @ ..=16 => (size_class(size, 16), 12),
        _ if precision.is_complex() => (16, 8),
        17..=24 => (24, 16),
        25..=32 => (32, 12),
        // Two warps share the whole triangle.
        33..=40 if (33..=64).contains(&n) => (40, 12),
        // Blocks of 32 are faster, unless they are few and the last is half empty.
        33..=48 | 65..=80 => (16, 16),
        _ => (32, 8),
    };
    let lanes = if m.max(n) <= order { order } else { order.max(32) };
    Columns { order, lanes: lanes.next_power_of_two(), threads: 64, resident_warps }
}
