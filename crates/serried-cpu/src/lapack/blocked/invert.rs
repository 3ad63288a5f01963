//! The two halves of an inversion: `X = L⁻¹`, and then `mirror(X) D⁻¹ X`.

use faer::MatMut;
use faer::reborrow::{Reborrow, ReborrowMut};
use serried_core::Symmetry;

use super::factors::Blocks;
use super::matrix::{assign_product, column, column_mut, mirrored, plain};
use super::triangular::{Diagonal, solve_mirrored};
use crate::number::Scalar;

/// Inverts a lower triangle in place. `work` has the columns of a panel.
///
/// Each row solves `x L = e`. That makes `X L - I` small, on which the accuracy of [`gram`] rests.
pub(super) fn triangle<T: Scalar>(mut a: MatMut<'_, T>, mut work: MatMut<'_, T>, panel: usize) {
    let n = a.nrows();
    (0..n).for_each(|k| a[(k, k)] = a[(k, k)].reciprocal());
    for first in (0..n).step_by(panel).rev() {
        let end = n.min(first + panel);
        let mut rows = work.rb_mut().get_mut(..end, ..end - first);
        for i in first..end {
            let row = column_mut(rows.rb_mut(), i - first);
            row.fill(T::zero());
            row[i] = T::one();
        }
        solve_mirrored(
            a.rb().get(..end, ..end),
            Diagonal::Inverted,
            Symmetry::Symmetric,
            rows.rb_mut(),
            panel,
        );
        for j in 0..end {
            (first.max(j)..end).for_each(|i| a[(i, j)] = rows[(j, i - first)]);
        }
    }
}

/// Replaces a lower triangle `X` by that of `mirror(X) D⁻¹ X`. `work` has the columns of two panels.
pub(super) fn gram<T: Scalar>(
    mut x: MatMut<'_, T>,
    blocks: Option<&Blocks<T>>,
    symmetry: Symmetry,
    work: MatMut<'_, T>,
    panel: usize,
) {
    let n = x.nrows();
    let (mut divided, mut result) = work.split_at_col_mut(panel);
    (0..n).for_each(|j| column_mut(x.rb_mut(), j)[j - j % panel..j].fill(T::zero()));
    for first in (0..n).step_by(panel) {
        let width = panel.min(n - first);
        for j in 0..width {
            column_mut(divided.rb_mut(), j)[first..].copy_from_slice(&column(x.rb(), first + j)[first..]);
        }
        if let Some(blocks) = blocks {
            blocks.divide(divided.rb_mut().get_mut(.., ..width), first, symmetry);
        }
        for top in (first..n).step_by(panel) {
            let rows = top..n.min(top + panel);
            let left = mirrored(x.rb().get(top.., rows.clone()), symmetry);
            assign_product(
                result.rb_mut().get_mut(rows, ..width),
                left,
                plain(divided.rb().get(top.., ..width)),
            );
        }
        for (j, k) in (first..first + width).enumerate() {
            column_mut(x.rb_mut(), k)[k..].copy_from_slice(&column(result.rb(), j)[k..]);
            x[(k, k)] = x[(k, k)].on_diagonal(symmetry);
        }
    }
}
