//! The bytes that each routine must read and write.

use serried::Precision;
use serried_testkit::sparse::Blocks;

#[derive(Clone, Copy, Debug)]
pub(super) struct Bytes<'a>(pub(super) &'a Blocks, pub(super) Precision);

impl Bytes<'_> {
    fn values(self, blocks: usize) -> usize {
        blocks * self.0.block * self.0.block * self.1.bytes()
    }

    /// Some blocks with their columns, and the offsets.
    fn stored(self, blocks: usize) -> usize {
        self.values(blocks) + (blocks + self.0.offsets.len()) * size_of::<i32>()
    }

    fn lower_blocks(self) -> usize {
        (self.0.columns.len() + self.0.block_rows()) / 2
    }

    pub(super) fn vector(self) -> usize {
        self.0.order() * self.1.bytes()
    }

    pub(super) fn matrix(self) -> usize {
        self.stored(self.0.columns.len())
    }

    pub(super) fn product(self) -> usize {
        self.matrix() + 2 * self.vector()
    }

    /// The triangle is read, and its values are written.
    pub(super) fn factor(self) -> usize {
        self.stored(self.lower_blocks()) + self.values(self.lower_blocks())
    }

    pub(super) fn solve(self) -> usize {
        self.stored(self.lower_blocks()) + 2 * self.vector()
    }

    pub(super) fn block_inverses(self) -> usize {
        2 * self.values(self.0.block_rows())
    }

    pub(super) fn block_jacobi(self) -> usize {
        self.values(self.0.block_rows()) + 2 * self.vector()
    }
}
