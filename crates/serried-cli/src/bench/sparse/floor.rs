//! The bytes that each routine must read and write.

use serried_testkit::sparse::Blocks;

/// Some blocks with their columns, and the offsets.
fn stored(a: &Blocks, blocks: usize) -> usize {
    blocks * a.block * a.block * size_of::<f64>() + (blocks + a.offsets.len()) * size_of::<i32>()
}

fn lower_blocks(a: &Blocks) -> usize {
    (a.columns.len() + a.block_rows()) / 2
}

fn two_vectors(a: &Blocks) -> usize {
    2 * a.order() * size_of::<f64>()
}

pub(super) fn matrix(a: &Blocks) -> usize {
    stored(a, a.columns.len())
}

pub(super) fn product(a: &Blocks) -> usize {
    matrix(a) + two_vectors(a)
}

/// The triangle is read, and its values are written.
pub(super) fn factor(a: &Blocks) -> usize {
    stored(a, lower_blocks(a)) + lower_blocks(a) * a.block * a.block * size_of::<f64>()
}

pub(super) fn two_solves(a: &Blocks) -> usize {
    2 * (stored(a, lower_blocks(a)) + two_vectors(a))
}

pub(super) fn block_jacobi(a: &Blocks) -> usize {
    a.order() * a.block * size_of::<f64>() + two_vectors(a)
}
