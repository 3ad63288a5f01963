//! Covering the entries of a matrix with aligned square blocks.

use std::ops::Range;

use super::Format;
use super::structure::{MAX_INDEX, Structure};

const MAX_DETECTED_SIZE: usize = 8;

/// Stored entries over given ones. Beyond this the zeros cost more traffic than the shared indices save.
const MAX_FILL: f64 = 1.25;

/// The largest block size, up to 8, that stores at most a quarter more entries than the matrix has.
///
/// `positions` are the 0-based rows and columns of the entries of a matrix of order `n`, in any order. One that
/// is repeated counts once, and one outside the matrix not at all. Where the unknowns of a node do not line up
/// with fixed blocks, the answer is small, and at worst 1.
///
/// ```
/// use serried::sparse::detect_block_size;
///
/// let pairs = [[0, 0], [0, 1], [1, 0], [1, 1], [2, 2], [2, 3], [3, 2], [3, 3]];
/// assert_eq!(detect_block_size(4, &pairs), 2);
/// assert_eq!(detect_block_size(5, &pairs.map(|[row, column]| [row + 1, column + 1])), 1);
/// ```
pub fn detect_block_size(n: usize, positions: &[[i32; 2]]) -> usize {
    let pairs = positions.iter().take(MAX_INDEX).map(|&[row, column]| (row as usize, column as usize));
    let pairs = pairs.filter(|&(row, column)| row.max(column) < n.min(MAX_INDEX));
    let used = pairs.clone().map(|(row, column)| row.max(column) + 1).max().unwrap_or(0);
    Entries::new(&Structure::group(used, pairs), false).best_size()
}

/// The entries of a matrix by rows, within which they may be unsorted and repeated.
pub(super) struct Entries<'a> {
    scalars: &'a Structure,
    /// Whether what is off the diagonal stands for its mirror image too.
    mirrored: bool,
    /// The number of different positions, mirror images included.
    pub(super) distinct: usize,
}

impl<'a> Entries<'a> {
    pub(super) fn new(scalars: &'a Structure, mirrored: bool) -> Self {
        let entries = Self { scalars, mirrored, distinct: 0 };
        Self { distinct: entries.blocks_by_row(1).sum(), ..entries }
    }

    pub(super) fn best_size(&self) -> usize {
        let is_snug = |&size: &usize| {
            let budget = (MAX_FILL * self.distinct as f64) as usize / (size * size);
            self.blocks_by_row(size).try_fold(budget, usize::checked_sub).is_some()
        };
        if self.distinct == 0 { 1 } else { (2..=MAX_DETECTED_SIZE).rev().find(is_snug).unwrap_or(1) }
    }

    fn block_rows(&self, size: usize) -> usize {
        self.scalars.rows().div_ceil(size)
    }

    /// The scalar rows of a block row.
    fn rows_of(&self, size: usize, block_row: usize) -> Range<usize> {
        block_row * size..self.scalars.rows().min((block_row + 1) * size)
    }

    /// Visits each block of a block row once. `seen` has the block row that last met each block column.
    fn visit_blocks(&self, size: usize, block_row: usize, seen: &mut [i32], mut visit: impl FnMut(usize)) {
        for &column in &self.scalars.columns[self.scalars.reach(self.rows_of(size, block_row))] {
            let block_column = (column as u32 / size as u32) as usize;
            if seen[block_column] != block_row as i32 {
                seen[block_column] = block_row as i32;
                visit(block_column);
            }
        }
    }

    /// The number of blocks that the entries of each block row call for.
    fn blocks_by_row(&self, size: usize) -> impl Iterator<Item = usize> {
        let mut seen = vec![-1; self.block_rows(size)];
        (0..seen.len()).map(move |row| {
            let mut blocks = 0;
            self.visit_blocks(size, row, &mut seen, |column| {
                blocks += 1 + usize::from(self.mirrored && column != row);
            });
            blocks
        })
    }

    /// The blocks that hold an entry, sorted.
    pub(super) fn cover(&self, size: usize) -> Structure {
        let mut seen = vec![-1; self.block_rows(size)];
        let (mut offsets, mut columns) = (vec![0], Vec::new());
        for row in 0..seen.len() {
            let start = columns.len();
            self.visit_blocks(size, row, &mut seen, |column| columns.push(column as i32));
            columns[start..].sort_unstable();
            offsets.push(columns.len() as i32);
        }
        columns.shrink_to_fit();
        Structure { offsets, columns }
    }

    /// Where each entry is among the values of `blocks`, which cover them. The answer for the entry at position
    /// `k` is put at `origin(k)`.
    pub(super) fn slots(
        &self,
        blocks: &Structure,
        size: usize,
        format: &Format,
        origin: impl Fn(usize) -> usize,
    ) -> Vec<usize> {
        let mut slots = vec![0; self.scalars.columns.len()];
        let mut starts = vec![0; blocks.rows()];
        for block_row in 0..blocks.rows() {
            for at in blocks.positions(block_row) {
                starts[blocks.columns[at] as usize] = at * size * size;
            }
            for (i, row) in self.rows_of(size, block_row).enumerate() {
                for at in self.scalars.positions(row) {
                    let column = self.scalars.columns[at] as u32;
                    let (block_column, j) = (column / size as u32, column % size as u32);
                    slots[origin(at)] =
                        starts[block_column as usize] + format.within_block(size, i, j as usize);
                }
            }
        }
        slots
    }
}
