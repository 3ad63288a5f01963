//! Substitution with a lower triangular matrix: loops within a panel, and a product between panels.

use faer::reborrow::{Reborrow, ReborrowMut};
use faer::{MatMut, MatRef};
use serried_core::Symmetry;

use super::matrix::{column, column_mut, mirrored, plain, subtract_product};
use crate::number::Scalar;

/// What the diagonal's storage means.
#[derive(Clone, Copy)]
pub(super) enum Diagonal {
    /// Nothing: the diagonal is all ones.
    Unit,
    /// Its real parts are the diagonal.
    Real,
    /// It holds the reciprocals of the diagonal.
    Inverted,
}

impl Diagonal {
    fn divide<T: Scalar>(self, x: T, stored: T) -> T {
        match self {
            Self::Unit => x,
            Self::Real => x.unscale(stored.re()),
            Self::Inverted => x * stored,
        }
    }
}

/// `b = L⁻¹ b`.
pub(super) fn solve<T: Scalar>(l: MatRef<'_, T>, diagonal: Diagonal, mut b: MatMut<'_, T>, panel: usize) {
    let n = l.nrows();
    for first in (0..n).step_by(panel) {
        let end = n.min(first + panel);
        for k in first..end {
            let multipliers = &column(l, k)[k..end];
            for j in 0..b.ncols() {
                let x = &mut column_mut(b.rb_mut(), j)[k..end];
                let known = diagonal.divide(x[0], multipliers[0]);
                x[0] = known;
                x[1..].iter_mut().zip(&multipliers[1..]).for_each(|(x, &l)| *x = x.sub_product(l, known));
            }
        }
        let (known, rest) = b.rb_mut().split_at_row_mut(end);
        subtract_product(rest, plain(l.get(end.., first..end)), plain(known.rb().get(first.., ..)));
    }
}

/// `b = mirror(L)⁻¹ b`.
pub(super) fn solve_mirrored<T: Scalar>(
    l: MatRef<'_, T>,
    diagonal: Diagonal,
    symmetry: Symmetry,
    mut b: MatMut<'_, T>,
    panel: usize,
) {
    let n = l.nrows();
    for first in (0..n).step_by(panel).rev() {
        let end = n.min(first + panel);
        let (rest, known) = b.rb_mut().split_at_row_mut(end);
        subtract_product(
            rest.get_mut(first.., ..),
            mirrored(l.get(end.., first..end), symmetry),
            plain(known.rb()),
        );
        for k in (first..end).rev() {
            let multipliers = &column(l, k)[k..end];
            for j in 0..b.ncols() {
                let x = &mut column_mut(b.rb_mut(), j)[k..end];
                let terms = multipliers[1..].iter().zip(&x[1..]);
                let sum = terms.fold(x[0], |sum, (l, &x)| sum.sub_product(l.mirror(symmetry), x));
                x[0] = diagonal.divide(sum, multipliers[0].mirror(symmetry));
            }
        }
    }
}
