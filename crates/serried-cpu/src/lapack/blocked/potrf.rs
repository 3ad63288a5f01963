//! Cholesky, looking left: a panel is brought up to date with one product, and then column by column.

use faer::MatMut;
use faer::reborrow::{Reborrow, ReborrowMut};
use serried_core::Symmetry;

use super::matrix::{column_mut, mirrored, plain, subtract_product};
use crate::number::{Number, Scalar};
use crate::simd::Vector;

/// Factors `a` in place, up to the first pivot that is not positive, whose row it returns.
pub(super) fn factor<T: Scalar>(mut a: MatMut<'_, T>, panel: usize) -> Option<usize> {
    let n = a.nrows();
    for first in (0..n).step_by(panel) {
        let width = panel.min(n - first);
        update(a.rb_mut().get_mut(first.., ..first + width), width);
        for k in first..first + width {
            update(a.rb_mut().get_mut(k.., first..k + 1), 1);
            let entries = &mut column_mut(a.rb_mut(), k)[k..];
            let pivot = entries[0].re();
            if !pivot.exceeds(Number::zero()) {
                return Some(k);
            }
            let (root, reciprocal) = (pivot.root(), pivot.root().reciprocal());
            entries.iter_mut().for_each(|entry| *entry = entry.scale(reciprocal));
            entries[0] = T::real(root);
        }
    }
    None
}

/// Takes the earlier columns of `a` out of the last `width`, whose diagonal starts in its first row.
fn update<T: Scalar>(a: MatMut<'_, T>, width: usize) {
    let earlier = a.ncols() - width;
    let (done, next) = a.split_at_col_mut(earlier);
    subtract_product(next, plain(done.rb()), mirrored(done.rb().get(..width, ..), Symmetry::Hermitian));
}
