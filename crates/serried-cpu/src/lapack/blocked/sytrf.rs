//! Bunch-Kaufman with a delayed update: only the columns that the search looks at are brought up to date
//! within a panel, and the rest of the matrix takes one product at its end.

use faer::MatMut;
use faer::reborrow::{Reborrow, ReborrowMut};
use serried_core::Symmetry;

use super::matrix::{column, column_mut, mirrored, plain, subtract_product};
use crate::lapack::pivot::{BlockInverse, Contest, Step, is_contested};
use crate::number::{Number, Scalar};
use crate::simd::Vector;

/// The panels' worth of columns that one product of the delayed update covers.
const PANELS_PER_UPDATE: usize = 2;

/// Factors `a` in place and returns the row of the first failure. `work` has the columns of two panels.
pub(super) fn factor<T: Scalar>(
    mut a: MatMut<'_, T>,
    mut work: MatMut<'_, T>,
    steps: &mut [Step<f64>],
    symmetry: Symmetry,
    last_wins: bool,
) -> Option<usize> {
    let (n, width) = (a.nrows(), work.ncols() / 2);
    let (l, w) = work.rb_mut().split_at_col_mut(width);
    let mut panel = Panel { a: a.rb_mut(), l, w, k: 0, used: 0, symmetry, last_wins };
    let mut failure = None;
    while panel.k < n {
        if panel.used + 2 > width {
            panel.flush();
        }
        let k = panel.k;
        let step = panel.choose();
        steps[k] = step;
        if step.opens {
            steps[k + 1] = Step { closes: true, ..Step::plain(k + 1) };
        }
        if !panel.eliminate(step.opens) {
            failure = failure.or(Some(k));
        }
    }
    failure
}

/// From row and column `k` on, the matrix that is left to factor is `a - w mirror(l)`, over the first `used`
/// columns of `w` and `l`. Those follow every exchange, while the finished columns of `a` do not.
struct Panel<'a, T> {
    a: MatMut<'a, T>,
    l: MatMut<'a, T>,
    w: MatMut<'a, T>,
    k: usize,
    used: usize,
    symmetry: Symmetry,
    last_wins: bool,
}

impl<T: Scalar> Panel<'_, T> {
    /// Finds the pivot and moves it into place, leaving its columns as the next ones of `w`.
    fn choose(&mut self) -> Step<f64> {
        let (k, own, other) = (self.k, self.used, self.used + 1);
        self.fetch(k, own);
        let (diagonal, (rival, column_max)) = (self.w[(k, own)].abs1(), self.largest(own, k));
        if !is_contested(diagonal, column_max) {
            return Step::plain(k);
        }
        self.fetch(rival, other);
        // The two columns cross in an entry that their updates may have rounded differently.
        self.w[(k, other)] = self.w[(rival, own)].mirror(self.symmetry);
        let (rival_diagonal, (_, rival_max)) = (self.w[(rival, other)].abs1(), self.largest(other, rival));
        let contest = Contest { diagonal, column_max, rival_diagonal, rival_max };
        if !contest.moves() {
            return Step::plain(k);
        }
        let opens = contest.needs_block();
        if !opens {
            let (left, right) = self.w.rb_mut().get_mut(k.., ..).split_at_col_mut(other);
            column_mut(left, own).copy_from_slice(column(right.rb(), 0));
        }
        self.exchange(k + usize::from(opens), rival);
        Step { opens, ..Step::plain(rival) }
    }

    /// Puts column `j` of the matrix that is left into column `into` of `w`.
    fn fetch(&mut self, j: usize, into: usize) {
        let (k, used, symmetry) = (self.k, self.used, self.symmetry);
        let entries = column_mut(self.w.rb_mut(), into);
        (k..j).for_each(|i| entries[i] = self.a[(j, i)].mirror(symmetry));
        entries[j..].copy_from_slice(&column(self.a.rb(), j)[j..]);
        let (done, next) = self.w.rb_mut().get_mut(k.., ..).split_at_col_mut(into);
        let row = mirrored(self.l.rb().get(j..j + 1, ..used), symmetry);
        subtract_product(next.get_mut(.., ..1), plain(done.rb().get(.., ..used)), row);
        self.w[(j, into)] = self.w[(j, into)].on_diagonal(symmetry);
    }

    /// The row and the size of the largest entry in a column of `w`, other than the one on the diagonal.
    fn largest(&self, j: usize, diagonal: usize) -> (usize, T::Real) {
        let mut best = (diagonal, T::Real::zero());
        for (i, entry) in column(self.w.rb(), j).iter().enumerate().skip(self.k) {
            let size = entry.abs1();
            if size.at_least(best.1) && i != diagonal && (self.last_wins || size.exceeds(best.1)) {
                best = (i, size);
            }
        }
        best
    }

    /// Exchanges rows and columns `p <= q`. Column `p` of `a` is about to be overwritten, and is left alone.
    fn exchange(&mut self, p: usize, q: usize) {
        let a = &mut self.a;
        a[(q, q)] = a[(p, p)];
        (p + 1..q).for_each(|i| a[(q, i)] = a[(i, p)].mirror(self.symmetry));
        (q + 1..a.nrows()).for_each(|i| a[(i, q)] = a[(i, p)]);
        for m in [&mut self.l, &mut self.w] {
            (0..self.used + 2).for_each(|j| (m[(p, j)], m[(q, j)]) = (m[(q, j)], m[(p, j)]));
        }
    }

    /// Stores the pivot and its multipliers, and says whether it was sound.
    fn eliminate(&mut self, two: bool) -> bool {
        let (k, own, size) = (self.k, self.used, 1 + usize::from(two));
        self.k += size;
        let (x, y) = (column(self.w.rb(), own), column(self.w.rb(), own + size - 1));
        column_mut(self.a.rb_mut(), k)[k..].copy_from_slice(&x[k..]);
        if !two && x[k].is_singular() {
            return false;
        }
        let block = [x[k], x[k + size - 1], y[k + size - 1]];
        self.a[(k + size - 1, k + size - 1)] = block[2];
        let inverse = BlockInverse::new(block, two, self.symmetry);
        for j in 0..size {
            let multipliers = &mut column_mut(self.l.rb_mut(), own + j)[k + size..];
            for ((multiplier, &x), &y) in multipliers.iter_mut().zip(&x[k + size..]).zip(&y[k + size..]) {
                *multiplier = inverse.divide_row(x, T::select(two, y, T::zero()), self.symmetry)[j];
            }
            column_mut(self.a.rb_mut(), k + j)[k + size..].copy_from_slice(multipliers);
        }
        self.used += size;
        !block.iter().any(|entry| entry.has_nan())
    }

    /// Applies the delayed update.
    fn flush(&mut self) {
        let (n, width) = (self.a.nrows(), PANELS_PER_UPDATE * self.l.ncols());
        for first in (self.k..n).step_by(width) {
            let columns = first..n.min(first + width);
            let l = mirrored(self.l.rb().get(columns.clone(), ..self.used), self.symmetry);
            let w = plain(self.w.rb().get(first.., ..self.used));
            subtract_product(self.a.rb_mut().get_mut(first.., columns), w, l);
        }
        self.used = 0;
    }
}
