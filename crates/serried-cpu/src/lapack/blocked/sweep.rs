//! Substitution for one vector, down the columns of a factor where it lies.
//!
//! The vector is in scratch, and runs through memory in the same direction as those columns. Its packets stay in the
//! same places from step to step, so that each is read as it was written.

use serried_core::Symmetry;

use super::ahead::Ahead;
use crate::blas::packet::{Dot, Factor, Packet};
use crate::lapack::pivot::{BlockInverse, Step};
use crate::number::Scalar;
use crate::strided::Strided;

/// What is read of the diagonal of a triangle without pivots.
#[derive(Clone, Copy)]
pub(super) enum Diagonal {
    Unit,
    Real,
    Any,
}

/// One of the two halves of a solve.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a, T> {
    pub(super) n: usize,
    /// A lower triangle with a row stride of 1 or -1.
    pub(super) l: Strided<T>,
    pub(super) conjugate: bool,
    pub(super) diagonal: Diagonal,
    /// A column of a [`Matrix`](super::matrix::Matrix), with the same row stride.
    pub(super) x: Strided<T>,
    /// The steps of Bunch-Kaufman. Without them the triangle is an ordinary one.
    pub(super) pivots: Option<(&'a [Step<f64>], Symmetry)>,
}

/// `x = L⁻¹ x`.
///
/// # Safety
/// The triangle may be read, and the vector read and written. Any steps are valid ones for this order.
pub(super) unsafe fn down<T: Scalar, V: Packet<T>>(pass: &Pass<T>, ahead: &mut Ahead) {
    let (Pass { n, l, x, pivots, conjugate, .. }, mut k) = (*pass, 0);
    // SAFETY: the caller vouches for both, and steps stay inside the matrix.
    unsafe {
        kernel!({
            while k < n {
                let two = match pivots {
                    Some((steps, _)) => steps[k].opens,
                    None => k + 1 < n,
                };
                let last = k + usize::from(two);
                let mut found = [x.get(k, 0), x.get(last, 0)];
                if let Some((steps, _)) = pivots {
                    let partner = x.at(steps[k].partner(), 0);
                    found[1] = partner.replace(found[1]);
                    found[0] = if two { found[0] } else { found[1] };
                } else {
                    found[0] = pass.divide(found[0], k);
                    let rest = found[1].sub_product(l.get(last, k).conj_if(conjugate), found[0]);
                    found[1] = if two { pass.divide(rest, last) } else { found[0] };
                }
                if two {
                    pass.subtract::<V, 2>(k, found)
                } else {
                    pass.subtract::<V, 1>(k, [found[0]])
                }
                x.set(k, 0, found[0]);
                x.set(last, 0, found[1]);
                ahead.fetch::<T, V>((n + 1 - k) >> u32::from(!two));
                k = last + 1;
            }
        })
    }
}

/// `x = L⁻ᵀ x`, or `x = L⁻ᵀ D⁻¹ x` if there are pivots.
///
/// # Safety
/// As for [`down`].
pub(super) unsafe fn across<T: Scalar, V: Packet<T>>(pass: &Pass<T>, ahead: &mut Ahead) {
    let (Pass { n, l, x, pivots, conjugate, .. }, mut end) = (*pass, pass.n);
    // SAFETY: the caller vouches for both, and steps stay inside the matrix.
    unsafe {
        kernel!({
            while end > 0 {
                let last = end - 1;
                let two = match pivots {
                    Some((steps, _)) => steps[last].closes,
                    None => last % 2 == 1,
                };
                let k = last - usize::from(two);
                let (given, block) =
                    ([x.get(k, 0), x.get(last, 0)], [l.get(k, k), l.get(last, k), l.get(last, last)]);
                let given = match pivots {
                    None => given,
                    Some((_, symmetry)) if two => {
                        BlockInverse::new(block, true, symmetry).divide_column(given[0], given[1], symmetry)
                    }
                    Some((_, symmetry)) => [given[0].quotient(block[0].on_diagonal(symmetry)); 2],
                };
                let sums = if two { pass.products::<V, 2>(k) } else { [pass.products::<V, 1>(k)[0]; 2] };
                let (first, second) = (given[0] - sums[0], given[1] - sums[1]);
                if let Some((steps, _)) = pivots {
                    x.set(k, 0, first);
                    let partner = x.at(steps[k].partner(), 0);
                    x.set(last, 0, *partner);
                    *partner = second;
                } else {
                    let second = pass.divide(second, last);
                    x.set(k, 0, pass.divide(first.sub_product(block[1].conj_if(conjugate), second), k));
                    x.set(last, 0, second);
                }
                ahead.fetch::<T, V>((n + 1 - k) >> u32::from(!two));
                end = k;
            }
        })
    }
}

/// Runs the body for each packet of some rows, with a mask for a packet that has others too.
macro_rules! for_packets {
    ($rows:expr, |$i:ident, $mask:ident| $body:block) => {{
        let (start, end) = $rows;
        let mut $i = start / V::LEN * V::LEN;
        if $i < start {
            let $mask = Some(V::rows($i, (start, end)));
            $body
            $i += V::LEN;
        }
        while $i + V::LEN <= end {
            let $mask = None;
            $body
            $i += V::LEN;
        }
        if $i < end {
            let $mask = Some(V::head(end - $i));
            $body
        }
    }};
}

impl<T: Scalar> Pass<'_, T> {
    /// Divides by entry `k` of the diagonal.
    ///
    /// # Safety
    /// As for [`down`], with `k < n`.
    #[inline(always)]
    unsafe fn divide(&self, value: T, k: usize) -> T {
        // SAFETY: the caller vouches for the row.
        let entry = unsafe { self.l.get(k, k) };
        match self.diagonal {
            Diagonal::Unit => value,
            Diagonal::Real => value.unscale(entry.re()),
            Diagonal::Any => value.quotient(entry.conj_if(self.conjugate)),
        }
    }

    /// The lowest addresses of the vector and of `G` columns from `k` on, and how far above those the rows below the
    /// columns' corner start and end.
    #[inline(always)]
    fn below<const G: usize>(&self, k: usize) -> (*mut T, [*mut T; G], (usize, usize)) {
        let n = self.n;
        let (row, rows) = if self.l.row_stride == 1 { (0, (k + G, n)) } else { (n - 1, (0, n - k - G)) };
        (self.x.at(row, 0), std::array::from_fn(|g| self.l.at(row, k + g)), rows)
    }

    /// Takes multiples of `G` columns out of the rows below their corner.
    ///
    /// # Safety
    /// As for [`down`], with `k + G <= n`.
    #[inline(always)]
    unsafe fn subtract<V: Packet<T>, const G: usize>(&self, k: usize, found: [T; G]) {
        let ((x, columns, rows), mut factors) = (self.below::<G>(k), [Factor::<V>::new(T::zero(), false); G]);
        for g in 0..G {
            factors[g] = Factor::new(-found[g], self.conjugate);
        }
        // SAFETY: the masks leave out the other rows of the triangle, and the vector has whole packets.
        unsafe {
            for_packets!(rows, |i, mask| {
                let old = V::read(x.add(i));
                let mut new = old;
                for g in 0..G {
                    new = factors[g].add_to(new, V::read_some(columns[g].wrapping_add(i), mask));
                }
                if let Some(mask) = mask {
                    new = V::blend(mask, new, old);
                }
                new.write(x.add(i));
            });
        }
    }

    /// The products of the vector with `G` columns, in the rows below their corner.
    ///
    /// # Safety
    /// As for [`Self::subtract`].
    #[inline(always)]
    unsafe fn products<V: Packet<T>, const G: usize>(&self, k: usize) -> [T; G] {
        let ((x, columns, rows), mut totals) = (self.below::<G>(k), [T::zero(); G]);
        // Two sums take turns, so that neither waits for itself.
        let (mut dots, mut resting) = ([Dot::<V>::new(); G], [Dot::<V>::new(); G]);
        // SAFETY: as in `subtract`.
        unsafe {
            for_packets!(rows, |i, mask| {
                let mut known = V::read(x.add(i));
                if let Some(mask) = mask {
                    known = V::blend(mask, known, V::splat(0.0));
                }
                for g in 0..G {
                    dots[g].add(V::read_some(columns[g].wrapping_add(i), mask), known);
                }
                (dots, resting) = (resting, dots);
            });
        }
        for g in 0..G {
            totals[g] = dots[g].merged(resting[g]).total(self.conjugate);
        }
        totals
    }
}
