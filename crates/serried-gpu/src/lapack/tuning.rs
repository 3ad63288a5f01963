//! The numbers that were chosen by measurement, on an H100.

use serried_core::{Error, Precision, Result, Routine};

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
/// The most scratch that a call takes by running more matrices at once.
pub(super) const SCRATCH_BUDGET: usize = 256 << 20;

/// Settings that tests override, to reach every path with tiny inputs.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Orders up to this, at most 32, take the size-specialised kernels.
    pub small_max: usize,
    /// The width of the blocked kernels' panels, from 2 to 64.
    pub panel: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { small_max: LARGEST_SMALL, panel: 32 }
    }
}

impl Tuning {
    pub(crate) fn check(&self) -> Result<()> {
        if self.small_max > LARGEST_SMALL || !(2..=64).contains(&self.panel) {
            return Err(Error::Argument(format!("{self:?} is out of range")));
        }
        Ok(())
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
        Routine::Potrs => [[1, 2, 4, 8, 8, 16], [1, 2, 4, 8, 8, 32], [2, 4, 4, 16, 16, 32]],
        Routine::Sytrf => [[1, 2, 2, 4, 8, 8], [1, 2, 4, 4, 8, 16], [2, 2, 4, 8, 8, 16]],
        Routine::Sytrs => [[1, 1, 4, 4, 8, 8], [1, 2, 4, 4, 8, 8], [2, 4, 4, 4, 8, 16]],
        Routine::Sytri => [[1, 2, 2, 4, 8, 8], [2, 4, 4, 8, 8, 16], [2, 4, 4, 16, 16, 32]],
        _ => [[2, 4, 4, 8, 8, 16], [4, 8, 8, 16, 8, 16], [4, 8, 8, 16, 16, 32]],
    };
    let class = SIZE_CLASSES.partition_point(|&largest| largest < n);
    n.next_power_of_two().min(table[precision.bytes() / 8][class])
}

/// Whether Bunch-Kaufman is faster with a whole row in each lane's registers than in shared memory, whose
/// bandwidth limits it at the largest orders. Complex rows take too many registers or too much arithmetic.
pub(super) fn factors_in_registers(precision: Precision, n: usize) -> bool {
    !precision.is_complex() && n > SIZE_CLASSES[4]
}
