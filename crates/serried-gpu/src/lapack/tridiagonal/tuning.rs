//! The numbers of this family's plans. They follow from counts of traffic, registers and shared memory on an H100, and
//! not from a search over timings.

use serried_core::Precision;

use super::{Planner, WARP};

/// The threads of a block, where a system does not need more. Several such blocks share a multiprocessor, so that
/// some load while others eliminate.
pub(super) const THREADS: usize = 128;
/// The largest block that a team of lanes solves with.
pub(super) const LARGEST_SOLVED: usize = 4 * WARP;

/// The right-hand sides of a tridiagonal system that share one elimination.
pub(super) fn sides(nrhs: usize) -> usize {
    nrhs.clamp(1, 4).next_power_of_two()
}

/// The most rows of a thread, which is odd. More of them leave less to the tree, and take more registers.
pub(super) fn most_rows(precision: Precision, sides: usize) -> usize {
    if precision.bytes() == 4 && sides == 1 { 17 } else { 9 }
}

/// The most threads that share a tridiagonal system, whose registers must all fit a multiprocessor.
pub(super) fn most_threads(precision: Precision, sides: usize) -> usize {
    if precision.bytes() * sides <= 8 { 512 } else { 256 }
}

/// The threads that copy neighbouring rows of one system: enough for whole sectors, and few enough that each has
/// several rows for the addresses that it works out.
pub(super) fn copying_lanes(n: usize) -> usize {
    (n / 4).clamp(n.clamp(1, 8), WARP).next_power_of_two()
}

impl Planner<'_> {
    /// The largest block whose factorization keeps three of its rows in each lane's registers.
    pub(super) fn largest_small(&self) -> usize {
        self.tuning.small_max.min(if self.precision.bytes() == 16 { 8 } else { 16 })
    }

    /// Whether a solve has so many right-hand sides that products of tiles repay a launch for each block.
    pub(super) fn solves_by_blas(&self, order: usize, nrhs: usize) -> bool {
        order > LARGEST_SOLVED.min(self.tuning.resident_max) || (order >= 16 && nrhs >= 16)
    }
}
