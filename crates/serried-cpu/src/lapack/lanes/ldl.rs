//! Solving and inverting with Bunch-Kaufman factors, each lane following its own pivots.

use serried_core::Symmetry;

use super::exchange::exchange;
use super::prefetch::Ahead;
use super::tile::{Column, Tile};
use crate::lapack::pivot::{BlockInverse, Numbering, Step};
use crate::number::Number;
use crate::simd::Vector;

/// Solves for the tile's right-hand side up to the backward substitution, and prefetches `n` times.
#[inline(always)]
pub(super) fn forward<T: Number>(a: Tile<T>, steps: &[Step<T::Real>], symmetry: Symmetry, ahead: &mut Ahead) {
    let (n, x, mut carried) = (a.order(), a.side(), T::zero());
    // SAFETY: `k < n`, and `i < n`.
    unsafe {
        for (k, &step) in steps[..n].iter().enumerate() {
            ahead.step();
            exchange_entries(x, n, k, step);
            let known = x.get(k);
            for i in k + 2..n {
                x.set(i, x.get(i).sub_product(a.get(i, k), known));
            }
            divide(a.trailing(n - k), step, &block_inverse(a, k, step, symmetry), &mut carried, symmetry);
        }
    }
}

/// Takes the first entry of the right-hand side out of the second, and divides it by its block of `D`. The quotient
/// for a block's second row is `carried` to the next step.
///
/// # Safety
/// `n >= 1`.
#[inline(always)]
pub(super) unsafe fn divide<T: Number>(
    a: Tile<T>,
    step: Step<T::Real>,
    inverse: &BlockInverse<T>,
    carried: &mut T,
    symmetry: Symmetry,
) {
    let x = a.side();
    // SAFETY: row 1 is at worst the margin.
    unsafe {
        let (known, next) = (x.get(0), x.get(1));
        x.set(1, T::select(step.opens, next, next.sub_product(a.get(1, 0), known)));
        let [first, second] = inverse.divide_column(known, T::select(step.opens, next, T::zero()), symmetry);
        x.set(0, T::select(step.closes, *carried, first));
        *carried = second;
    }
}

/// Finishes what [`forward`] began, and prefetches `n - 1` times.
#[inline(always)]
pub(super) fn backward<T: Number>(
    a: Tile<T>,
    steps: &[Step<T::Real>],
    symmetry: Symmetry,
    ahead: &mut Ahead,
) {
    let (n, x) = (a.order(), a.side());
    // SAFETY: every index is below `n`.
    unsafe {
        for k in (0..n.saturating_sub(1)).rev() {
            ahead.step();
            let step = steps[k];
            // Two sums in turn halve the chain of dependent instructions.
            let (mut sum, mut other) = (x.get(k), T::zero());
            for i in k + 2..n {
                (sum, other) = (other.sub_product(a.get(i, k).mirror(symmetry), x.get(i)), sum);
            }
            let sum = sum + other;
            x.set(
                k,
                T::select(step.opens, sum, sum.sub_product(a.get(k + 1, k).mirror(symmetry), x.get(k + 1))),
            );
            exchange_entries(x, n, k, step);
        }
    }
}

/// # Safety
/// `k < n`.
#[inline(always)]
unsafe fn block_inverse<T: Number>(
    a: Tile<T>,
    k: usize,
    step: Step<T::Real>,
    symmetry: Symmetry,
) -> BlockInverse<T> {
    // SAFETY: row and column `k + 1` are at worst the margin.
    BlockInverse::new(unsafe { [a.get(k, k), a.get(k + 1, k), a.get(k + 1, k + 1)] }, step.opens, symmetry)
}

/// Makes the exchange of the step at row `k`.
///
/// # Safety
/// `k < n`, the length of `x`.
#[inline(always)]
unsafe fn exchange_entries<T: Number>(x: Column<T>, n: usize, k: usize, step: Step<T::Real>) {
    // SAFETY: row `k + 1` is at worst the margin, and `i < n`.
    unsafe {
        let leaving = T::select(step.opens, x.get(k + 1), x.get(k));
        let mut arriving = leaving;
        for i in k + 1..n {
            let (here, entry) = (step.partner.equals(Vector::small_index(i)), x.get(i));
            arriving = T::select(here, entry, arriving);
            x.set(i, T::select(here, leaving, entry));
        }
        x.set(k, T::select(step.opens, x.get(k), arriving));
        x.set(k + 1, T::select(step.opens, arriving, x.get(k + 1)));
    }
}

/// Inverts in place, and prefetches `n - 1` times. Returns the position of the first singular 1 x 1 pivot, or 0.
///
/// # Safety
/// The steps come from a decoder for this order.
#[inline(always)]
pub(super) unsafe fn invert<T: Number>(
    a: Tile<T>,
    steps: &[Step<T::Real>],
    numbering: Numbering<T::Real>,
    symmetry: Symmetry,
    ahead: &mut Ahead,
) -> T::Real {
    let n = a.order();
    let (steps, mut carried, mut info) = (&steps[..n], T::zero(), T::Real::zero());
    // SAFETY: row `k + 1` is at worst the margin, and a decoder's partners are in `k..n`.
    unsafe {
        for (k, &step) in steps.iter().enumerate() {
            let singular = a.get(k, k).on_diagonal(symmetry).is_singular() & !(step.opens | step.closes);
            info = Vector::blend(
                singular & info.equals(Number::zero()),
                numbering.position(Vector::small_index(k)),
                info,
            );
            let BlockInverse { scale, first, off, second } = block_inverse(a, k, step, symmetry);
            a.set(k, k, T::select(step.closes, carried, first.scale(scale)).on_diagonal(symmetry));
            a.set(k + 1, k, T::select(step.opens, off.scale(scale), a.get(k + 1, k)));
            carried = second.scale(scale);
        }
        for (k, &step) in steps.iter().enumerate().rev().skip(1) {
            ahead.step();
            let rest = a.trailing(n - k);
            extend_inverse(rest, step, symmetry);
            exchange::<T, false>(
                rest,
                Step { partner: step.partner - Vector::small_index(k), ..step },
                symmetry,
            );
        }
    }
    info
}

/// Given the inverse `X` of all but the first row and column, and multipliers `l` and a column of `D⁻¹` in the
/// first column, subtracts `X l` from the latter, and then `mirror(l)` times the result from its diagonal.
///
/// # Safety
/// `n >= 1`.
#[inline(always)]
unsafe fn extend_inverse<T: Number>(a: Tile<T>, step: Step<T::Real>, symmetry: Symmetry) {
    let (n, [l, ..]) = (a.order(), a.spares());
    // SAFETY: row 1 is at worst the margin, and the other indices are below `n`.
    unsafe {
        l.set(1, T::select(step.opens, T::zero(), a.get(1, 0)));
        a.set(1, 0, T::select(step.opens, a.get(1, 0), T::zero()));
        for i in 2..n {
            l.set(i, a.get(i, 0));
            a.set(i, 0, T::zero());
        }
        let mut diagonal = a.get(0, 0);
        for j in 1..n {
            let (multiplier, mut sum) = (l.get(j), T::zero());
            for i in j + 1..n {
                let entry = a.get(i, j);
                sum = sum.add_product(entry.mirror(symmetry), l.get(i));
                a.set(i, 0, a.get(i, 0).sub_product(entry, multiplier));
            }
            let entry = a.get(j, 0).sub_product(a.get(j, j), multiplier) - sum;
            a.set(j, 0, entry);
            diagonal = diagonal.sub_product(multiplier.mirror(symmetry), entry);
        }
        a.set(0, 0, diagonal.on_diagonal(symmetry));
    }
}
