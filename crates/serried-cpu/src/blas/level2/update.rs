//! `C = alpha x yᵀ + beta C`, and the same with its mirror image added, in one pass over what `C` stores.

use std::array;

use serried_core::Result;
use serried_core::blas::{Multiply, Structure};

use super::lookahead::Lookahead;
use super::sweep::{Columns, GROUP};
use super::tiny::{add_triangle, tiny_update};
use crate::blas::Slots;
use crate::blas::copy::staged;
use crate::blas::packet::{Factor, Packet};
use crate::blas::scale::{Scale, Scales};
use crate::number::Scalar;
use crate::scratch::Scratch;
use crate::strided::Strided;

/// Fewer rows than this are quicker one by one than under a mask.
const FEW_ROWS: usize = 4;

/// `alpha x yᵀ` for one member, where `x` has neighbouring entries.
#[derive(Clone, Copy)]
struct Outer<T> {
    alpha: Scale<T>,
    x: *const T,
    y: Strided<T>,
    conjugate: [bool; 2],
}

/// # Safety
/// The job is valid in host memory for these members, its elements are `T`, and `k` is at most 1. The row stride of
/// `C` is constant, and is 1 unless a packet is one entry.
pub(in crate::blas) unsafe fn update<T: Scalar, V: Packet<T>>(job: &Multiply, members: Slots) -> Result<()> {
    let mut terms = job.terms();
    // SAFETY: the caller vouches for the job.
    unsafe {
        if const { matches!(size_of::<V>(), 16 | 32) }
            && let Some(kernel) = tiny_update::<T, V>(job)
        {
            return kernel(job, members);
        }
        match (terms.next(), terms.next()) {
            (Some(first), Some(second)) => run::<T, V, 2>([first, second], members),
            _ => run::<T, V, 1>([*job], members),
        }
    }
}

/// # Safety
/// As for [`update`], of each term.
unsafe fn run<T: Scalar, V: Packet<T>, const RANK: usize>(
    terms: [Multiply; RANK],
    members: Slots,
) -> Result<()> {
    let Multiply { m, n, k, c: matrix, beta, .. } = terms[0];
    let hermitian = T::PARTS == 2 && matrix.structure == Structure::Hermitian;
    let mut scratch = Scratch::new(RANK * m, T::zero())?;
    let (room, ahead) = (scratch.as_mut_ptr(), Lookahead::new::<T>(&matrix, m, n));
    let x_ahead = Lookahead::new::<T>(&terms[0].a, m, 1);
    let (terms, betas) = (&terms, Scales::<T>::new(&beta));
    let alphas = terms.each_ref().map(|term| Scales::<T>::new(&term.alpha));
    let (triangle, lower) = (!matrix.is_plain(m, n), matrix.above == 0);
    // The columns that do not fill a group are those at a triangle's tip.
    let (grouped, single) = if lower { (0, n - n % GROUP..n) } else { (n % GROUP, 0..n % GROUP) };
    // SAFETY: the caller vouches for the job, and the scratch has room for each `x`.
    unsafe {
        kernel!({
            for member in members {
                let (alpha, beta) = (alphas[0].get(member), betas.get(member));
                let c = Columns::<T>::new(&matrix, m, ahead, member);
                if !beta.is_one() {
                    scale::<T, V>(c, n, beta, hermitian);
                }
                if alpha.is_zero() || k == 0 {
                    continue;
                }
                let mut outers =
                    [Outer { alpha, x: room, y: Strided::columns(room, 0), conjugate: [false; 2] }; RANK];
                for (r, Multiply { a, b, .. }) in terms.iter().enumerate() {
                    let x = staged::<T, V>(Strided::new(&a.at, member), (m, 1), room.add(r * m), true).origin;
                    let (alpha, y) = (alphas[r].get(member), Strided::new(&b.at, member));
                    outers[r] = Outer { alpha, x, y, conjugate: [a.conjugate, b.conjugate] };
                }
                for group in 0..n / GROUP {
                    let first = grouped + group * GROUP;
                    x_ahead.entry(outers[0].x.add(first));
                    let group = Update::<T, RANK, GROUP>::new(c, first, &outers);
                    match (triangle, lower) {
                        (false, _) => {}
                        (true, true) => group.diagonal::<V, true>(first, hermitian),
                        (true, false) => group.diagonal::<V, false>(first, hermitian),
                    }
                    group.rows::<V>(match (triangle, lower) {
                        (false, _) => (0, m),
                        (true, true) => (first + GROUP, m),
                        (true, false) => (0, first),
                    });
                }
                for j in single.clone() {
                    Update::<T, RANK, 1>::new(c, j, &outers).rows::<V>(c.span(j));
                    if hermitian {
                        c.down::<V>(c.column(j), j).cast::<T::Real>().add(1).write(T::zero().re());
                    }
                }
            }
        })
    }
    Ok(())
}

/// `G` columns, and what each `x` is multiplied by in them.
struct Update<'a, T, const RANK: usize, const G: usize> {
    c: Columns<T>,
    columns: [*mut T; G],
    outers: &'a [Outer<T>; RANK],
    factors: [[T; G]; RANK],
}

impl<'a, T: Scalar, const RANK: usize, const G: usize> Update<'a, T, RANK, G> {
    /// # Safety
    /// `c` and each `y` have `G` columns from `first` on.
    #[inline(always)]
    unsafe fn new(c: Columns<T>, first: usize, outers: &'a [Outer<T>; RANK]) -> Self {
        let mut factors = [[T::zero(); G]; RANK];
        for (factors, outer) in factors.iter_mut().zip(outers) {
            for (g, factor) in factors.iter_mut().enumerate() {
                // SAFETY: the caller vouches for the columns.
                *factor = outer.alpha.times(unsafe { outer.y.get(0, first + g) }.conj_if(outer.conjugate[1]));
            }
        }
        Self { c, columns: c.columns(first), outers, factors }
    }

    /// Updates the triangle in the columns' own rows.
    ///
    /// # Safety
    /// The columns start at `first`, and store this triangle.
    #[inline(always)]
    unsafe fn diagonal<V: Packet<T>, const LOWER: bool>(&self, first: usize, hermitian: bool) {
        let at = |i, j: usize| self.c.down::<V>(self.columns[j], first + i);
        self.c.fetch::<V>(&self.columns, if LOWER { first } else { first + G - 1 });
        for (outer, factors) in self.outers.iter().zip(self.factors) {
            // SAFETY: the caller vouches for the triangle, and for these rows of `x`.
            unsafe {
                let x = array::from_fn(|i| (*outer.x.add(first + i)).conj_if(outer.conjugate[0]));
                add_triangle::<T, G, LOWER>(at, x, factors, hermitian);
            }
        }
    }

    /// Updates rows that all the columns have.
    ///
    /// # Safety
    /// Those rows of the columns may be read and written, and of each `x` read. `start <= end`.
    #[inline(always)]
    unsafe fn rows<V: Packet<T>>(&self, (start, end): (usize, usize)) {
        // SAFETY: the caller vouches for the rows, and a mask leaves out any others.
        unsafe {
            self.c.fetch::<V>(&self.columns, end.saturating_sub(1));
            if end - start < V::LEN.min(FEW_ROWS) {
                for i in start..end {
                    for (outer, factors) in self.outers.iter().zip(self.factors) {
                        let x = (*outer.x.add(i)).conj_if(outer.conjugate[0]);
                        for (column, factor) in self.columns.into_iter().zip(factors) {
                            *column.wrapping_add(i) = (*column.wrapping_add(i)).add_product(x, factor);
                        }
                    }
                }
            } else if V::LEN > FEW_ROWS && end - start < V::LEN {
                // A packet that reached into the next column would hold up the read of that.
                let first = end.saturating_sub(V::LEN);
                let mask = Some(V::rows(first, (start, end)));
                self.write::<V>(first, self.updated(first, mask), mask);
            } else {
                // The last packet overlaps the one before it, so it is read first and written last.
                let (last, mut i) = (end - V::LEN, start);
                let tail = self.updated::<V>(last, None);
                while i < last {
                    self.c.fetch::<V>(&self.columns, i);
                    self.write::<V>(i, self.updated(i, None), None);
                    i += V::LEN;
                }
                self.write(last, tail, None);
            }
        }
    }

    /// The new values of a packet of each column.
    ///
    /// # Safety
    /// The rows of the mask, or a whole packet without one, may be read in the columns and in each `x`.
    #[inline(always)]
    unsafe fn updated<V: Packet<T>>(&self, i: usize, mask: Option<V::Mask>) -> [V; G] {
        // SAFETY: the caller vouches for the rows.
        unsafe {
            let mut sums = packets!(G, |g| V::read_some(self.c.down::<V>(self.columns[g], i), mask));
            for (outer, factors) in self.outers.iter().zip(self.factors) {
                let x = V::read_some(outer.x.add(i), mask);
                sums = packets!(G, |g| Factor::<V>::new(factors[g], outer.conjugate[0]).add_to(sums[g], x));
            }
            sums
        }
    }

    /// # Safety
    /// The rows of the mask, or a whole packet without one, may be written.
    #[inline(always)]
    unsafe fn write<V: Packet<T>>(&self, i: usize, packets: [V; G], mask: Option<V::Mask>) {
        for (column, packet) in self.columns.iter().zip(&packets) {
            let at = self.c.down::<V>(*column, i);

            // SAFETY: the caller vouches for the rows.
            unsafe { packet.write_some(at, mask) };
        }
    }
}

/// # Safety
/// What so many columns store may be written and, unless `beta` is 0, read. A Hermitian matrix is square.
#[inline(never)]
unsafe fn scale<T: Scalar, V: Packet<T>>(c: Columns<T>, cols: usize, beta: Scale<T>, hermitian: bool) {
    for j in 0..cols {
        let (column, (start, end)) = (c.column(j), c.span(j));
        // SAFETY: the caller vouches for the rows that the column stores.
        unsafe {
            for i in start..end {
                let at = c.down::<V>(column, i);
                *at = if beta.is_zero() { T::zero() } else { beta.entry(*at) };
            }
            if hermitian {
                let at = c.down::<V>(column, j);
                *at = T::real((*at).re());
            }
        }
    }
}
