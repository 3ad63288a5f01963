//! The shapes of QR's kernels, and the sizes at which it changes between them. They are meant for an H100.

use std::ops::RangeInclusive;

use serried_core::{Precision, Routine};

use super::{Planner, Problem, WARP};

/// The bounds that held kernels are compiled for. The columns have only the first eight.
const CLASSES: [usize; 11] = [4, 8, 12, 16, 24, 32, 48, 64, 128, 256, 512];
/// The orders, just above a class, at which a nearly square matrix is factored by a kernel of its own. A step costs a
/// warp much the same whatever it holds, so these fill the registers of a team that is no larger than it must be.
const TIGHT_SQUARES: [RangeInclusive<usize>; 5] = [17..=20, 25..=28, 33..=40, 49..=56, 65..=80];
const MOST_THREADS: usize = 512;
/// The most columns of a panel: `WIDTH` in `ormqr_streamed.cu`.
pub(super) const WIDEST_PANEL: usize = 32;

/// How a team holds a matrix: see `held.cuh`.
pub(super) struct Holding {
    pub(super) lanes: usize,
    pub(super) groups: usize,
    pub(super) own_rows: usize,
    pub(super) own_cols: usize,
}

fn tallest_held(precision: Precision) -> usize {
    if precision == Precision::C64 { 256 } else { 512 }
}

/// The team for a problem's factors, unless it is to be split.
pub(super) fn holding(planner: &Planner<'_>) -> Option<Holding> {
    let (Problem { routine, precision, n: rows, nrhs, .. }, cols) = (planner.problem, planner.factored);
    let (most, is_wide) = (planner.tuning.resident_max, precision == Precision::C64);
    let widest = if rows <= 128 { 2 * WIDEST_PANEL } else { WIDEST_PANEL };
    let is_better_split = match routine {
        Routine::Geqrf => false,
        // A fused kernel has one team for all right-hand sides, and a long complex one is slow to compile.
        Routine::Gels if nrhs > 32 || precision.is_complex() && cols > 4 => true,
        // Many columns are worth the tensor cores.
        _ => rows > 64 && cols > 16 && nrhs > 32,
    };
    if is_better_split || cols > most || rows > (2 * most).min(tallest_held(precision)) {
        return None;
    }
    let tight = TIGHT_SQUARES.iter().find(|orders| orders.contains(&rows) && orders.contains(&cols));
    if let Some(orders) = tight.filter(|_| routine == Routine::Geqrf) {
        let (most_rows, most_entries) = if is_wide { (8, 28) } else { (10, 50) };
        return Holding::within([*orders.end(); 2], most_rows, most_entries);
    }
    if cols > widest {
        return None;
    }
    let class = |size: usize| CLASSES[CLASSES.partition_point(|&bound| bound < size)];
    let shape = [class(if planner.tuning.is_forced() { rows.max(8) } else { rows }), class(cols)];
    Holding::within(shape, 8, if is_wide { 18 } else { 36 })
}

impl Holding {
    /// The smallest team for a shape, where a lane may have this many rows and entries.
    ///
    /// Rows come first, since they make most of a sum a lane's own. Four lanes are the fewest that move whole sectors.
    fn within([rows, cols]: [usize; 2], most_rows: usize, most_entries: usize) -> Option<Self> {
        let lanes = rows.div_ceil(most_rows).next_power_of_two().min(WARP);
        let own_rows = rows / lanes;
        let groups = cols.div_ceil(most_entries / own_rows).next_power_of_two().max(4 / lanes);
        let own_cols = cols.div_ceil(groups);
        (lanes * groups <= MOST_THREADS).then_some(Self { lanes, groups, own_rows, own_cols })
    }

    /// The columns of the other matrix that a group takes at a time.
    pub(super) fn own_side(&self, problem: &Problem) -> usize {
        match problem.routine {
            Routine::Geqrf => 0,
            Routine::Orgqr | Routine::Ormqr if problem.nrhs > self.groups => self.own_cols,
            _ => 1,
        }
    }

    /// The warps on a multiprocessor that its kernel gives up registers for.
    pub(super) fn resident_warps(&self, precision: Precision) -> usize {
        let held = self.own_rows * (self.own_cols + 1) * precision.bytes() / 4;
        let rest = if precision == Precision::C64 { 64 } else { 48 };
        ((2048 / (held + rest)).min(32) / 4 * 4).max(self.lanes * self.groups / WARP)
    }
}

/// The columns of a split routine's panels.
pub(super) fn panel(planner: &Planner<'_>) -> usize {
    planner.tuning.panel.min(WIDEST_PANEL)
}

/// The most blocks that share this many rows.
pub(super) fn largest_crew(planner: &Planner<'_>, rows: usize) -> usize {
    let alone = if planner.tuning.is_forced() { 8 } else { tallest_held(planner.problem.precision) };
    if rows <= alone { 1 } else { planner.most_together() }
}

/// The blocks that share each of some pieces of work: as many as it `can_use`, where the GPU has them to spare.
fn crew(planner: &Planner<'_>, pieces: usize, can_use: usize) -> usize {
    let most = largest_crew(planner, planner.problem.n);
    let spare = most / pieces.saturating_mul(planner.fellows).max(1);
    if planner.tuning.is_forced() { most.min(2) } else { can_use.min(spare).max(1) }
}

/// The threads of a block of `geqrf_tall.cu`.
pub(super) fn tall_threads(planner: &Planner<'_>) -> usize {
    if planner.tuning.is_forced() { 2 * WARP } else { 256 }
}

/// The blocks that a tall panel is worth, at 16 entries to a thread.
pub(super) fn tall_crew(planner: &Planner<'_>, width: usize) -> usize {
    crew(planner, 1, planner.problem.n / (16 * tall_threads(planner) / width))
}

/// The most rows of a panel that a block keeps in shared memory, if they fit.
pub(super) fn tallest_slab(planner: &Planner<'_>, width: usize) -> usize {
    planner.tuning.streamed_max * WIDEST_PANEL / width
}

/// The blocks that a tile of a product is worth. Each reads the sums of all, which costs as much as 32 rows do.
pub(super) fn streamed_crew(planner: &Planner<'_>, tiles: usize) -> usize {
    crew(planner, tiles, (planner.problem.n / 32).isqrt())
}

/// The rows that a streamed product takes at a time, and the most buffers for them.
pub(super) fn streaming(precision: Precision) -> (usize, usize) {
    (if precision == Precision::C64 { 16 } else { 32 }, 3)
}
