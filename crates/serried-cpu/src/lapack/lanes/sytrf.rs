//! Bunch-Kaufman, with each lane choosing its own pivots.
//!
//! The lanes stay in step because a 2 x 2 pivot is applied as two updates of rank 1. The step that opens the
//! block computes both columns of multipliers and applies the first, and the next step applies the second.

use serried_core::Symmetry;

use super::exchange::{exchange, measure};
use super::group::Ahead;
use super::tile::Tile;
use crate::lapack::pivot::{BlockInverse, Contest, Numbering, Step, is_contested};
use crate::number::{Mask, Number};
use crate::simd::Vector;

/// Factors in place, and prefetches `n` times. Returns `info`, and leaves the stored pivots in `pivots`.
#[inline(always)]
pub(super) fn factor<T: Number>(
    a: Tile<T>,
    pivots: &mut [T::Real],
    symmetry: Symmetry,
    reversed: bool,
    ahead: &mut Ahead,
) -> T::Real {
    let n = a.order();
    let numbering = Numbering::new(n, reversed);
    let (mut open, mut stored, mut info) = (T::Real::nowhere(), T::Real::zero(), T::Real::zero());
    for (k, pivot) in pivots[..n].iter_mut().enumerate() {
        ahead.step::<T::Real>();
        // SAFETY: what is left has at least one row.
        let (step, failed) = unsafe {
            // The last steps are mostly overhead, unless their loops have constant lengths.
            match if const { T::PARTS == 1 && T::Real::LANES > 1 } { n - k } else { 0 } {
                1 => advance(a.trailing(1), open, symmetry, reversed),
                2 => advance(a.trailing(2), open, symmetry, reversed),
                3 => advance(a.trailing(3), open, symmetry, reversed),
                4 => advance(a.trailing(4), open, symmetry, reversed),
                _ => advance(a.trailing(n - k), open, symmetry, reversed),
            }
        };
        let row = T::Real::index(k);
        stored = Vector::blend(open, stored, numbering.encode(Step { partner: step.partner + row, ..step }));
        info = Vector::blend(failed & info.equals(Number::zero()), numbering.position(row), info);
        (*pivot, open) = (stored, step.opens);
    }
    info
}

/// Eliminates the first column. Returns the step that it took, and where its pivot failed.
///
/// # Safety
/// `n >= 1`.
#[inline(always)]
unsafe fn advance<T: Number>(
    a: Tile<T>,
    closes: Mask<T>,
    symmetry: Symmetry,
    last_wins: bool,
) -> (Step<T::Real>, Mask<T>) {
    let mut step = Step { closes, ..Step::plain(0) };
    // SAFETY: there is a first column, and the search gives one of its rows.
    unsafe {
        let diagonal = a.get(0, 0).on_diagonal(symmetry).abs1();
        let (rival, column_max) = search(a, last_wins);
        let contested = is_contested(diagonal, column_max) & !closes;
        if a.order() > 1 && (a.order() <= super::exchange::MASKED || T::Real::bits(contested) != 0) {
            let [rival_diagonal, rival_max] = measure(a, rival, symmetry);
            let (moves, opens) = Contest { diagonal, column_max, rival_diagonal, rival_max }.decide();
            step.opens = opens & !closes;
            step.partner = Vector::blend(moves & !closes, rival, step.partner);
            exchange(a, step, symmetry);
        }
        let failed = eliminate(a, step, symmetry);
        update(a);
        (step, failed)
    }
}

/// The row and the size of the largest entry below the first pivot.
#[inline(always)]
fn search<T: Number>(a: Tile<T>, last_wins: bool) -> (T::Real, T::Real) {
    let (mut row, mut largest, mut index) = (T::Real::zero(), T::Real::zero(), T::Real::zero());
    let ties_win = T::Real::index(last_wins.into()).exceeds(Number::zero());
    for i in 1..a.order() {
        // SAFETY: `i < n`.
        let size = unsafe { a.get(i, 0) }.abs1();
        index = index + Number::one();
        row = Vector::blend(size.exceeds(largest) | ties_win & size.equals(largest), index, row);
        largest = size.larger(largest);
    }
    (row, largest)
}

/// Stores the first column's multipliers, updates the second column, and says where the pivot failed.
///
/// It leaves in the spare columns the two vectors of the update, which are zero where nothing is eliminated,
/// and the multipliers of the next step where a block opens.
///
/// # Safety
/// `n >= 1`.
#[inline(always)]
unsafe fn eliminate<T: Number>(a: Tile<T>, step: Step<T::Real>, symmetry: Symmetry) -> Mask<T> {
    let Step { opens, closes, .. } = step;
    let [left, right, carried] = a.spares();
    // SAFETY: row and column 1 are at worst the margin, and `i < n`.
    unsafe {
        let block = [a.get(0, 0).on_diagonal(symmetry), a.get(1, 0), a.get(1, 1)];
        a.set(0, 0, block[0]);
        let singular = block[0].is_singular() & !(opens | closes);
        if a.order() == 1 {
            return singular;
        }
        let inverse = BlockInverse::new(block, opens, symmetry);

        // Row 1 has no multiplier where it is part of the block.
        let idle = singular | opens;
        let own = T::select(closes, carried.get(1), inverse.divide_row(block[1], T::zero(), symmetry)[0]);
        a.set(1, 0, T::select(idle, block[1], own));
        let own = own.mirror(symmetry);
        a.set(1, 1, T::select(idle, block[2], block[2].sub_product(block[1], own)));

        for i in 2..a.order() {
            let (x, y) = (a.get(i, 0), a.get(i, 1));
            let [first, second] = inverse.divide_row(x, T::select(opens, y, T::zero()), symmetry);
            let multiplier = T::select(closes, carried.get(i), first);
            carried.set(i, second);
            a.set(i, 0, T::select(singular, x, multiplier));
            a.set(i, 1, T::select(idle, y, y.sub_product(x, own)));
            left.set(i, T::select(singular, T::zero(), x));
            right.set(i, T::select(singular, T::zero(), multiplier.mirror(symmetry)));
        }
        singular | opens & block[2].on_diagonal(symmetry).has_nan()
    }
}

/// Subtracts the product of the two spare columns that [`eliminate`] left, from column 2 on.
#[inline(always)]
fn update<T: Number>(a: Tile<T>) {
    let (n, [left, right, _]) = (a.order(), a.spares());
    let mut j = 2;
    // SAFETY: every index is below `n`.
    unsafe {
        while j + 1 < n {
            let (first, second) = (right.get(j), right.get(j + 1));
            a.set(j, j, a.get(j, j).sub_product(left.get(j), first));
            for i in j + 1..n {
                let entry = left.get(i);
                a.set(i, j, a.get(i, j).sub_product(entry, first));
                a.set(i, j + 1, a.get(i, j + 1).sub_product(entry, second));
            }
            j += 2;
        }
        if j < n {
            a.set(j, j, a.get(j, j).sub_product(left.get(j), right.get(j)));
        }
    }
}
