//! Cholesky with diagonal pivoting for one matrix at a time, with neighbouring rows in the lanes of a vector.
//!
//! It looks left, so rank `r` costs about `n r²` products. The matrix stays where it is and is read through the
//! pivots. The factor grows in scratch, in strips of a few vectors' worth of rows: a strip's columns follow each
//! other in memory, and its sums stay in registers.

use std::marker::PhantomData;

use serried_core::Result;
use serried_core::semidefinite::{NOT_FINITE, PivotedFactor, RANK_DEFICIENT};

use super::{fill_line, nan_unless_finite, probe_line, threshold};
use crate::Isa;
use crate::lapack::member::report;
use crate::number::{Number, Scalar};
use crate::scratch::Scratch;
use crate::simd::{Float, Kernel, Vector, Width};
use crate::strided::Strided;

/// The vectors in one column of a strip: enough independent sums to hide the latency of a product.
const HEIGHT: usize = 4;

/// # Safety
/// The job is valid in host memory for these members, whose elements are `S` and whose order is `n`.
pub(in crate::lapack) unsafe fn run<S: Scalar>(
    job: &PivotedFactor,
    n: usize,
    isa: Isa,
    members: &mut dyn Iterator<Item = usize>,
) -> Result<()> {
    struct Task<'a, S>(&'a PivotedFactor, usize, &'a mut dyn Iterator<Item = usize>, PhantomData<S>);

    impl<S: Scalar> Kernel<S::Real> for Task<'_, S> {
        type Output = Result<()>;
        const PAIRS: bool = false;

        fn run<V: Vector<Lane = S::Real>>(self) -> Result<()> {
            let Self(job, n, members, _) = self;
            let mut work = Strips::<S, V>::new(n)?;
            for member in members {
                V::enter(
                    #[inline(always)]
                    // SAFETY: a task is only made below, for a job that has been vouched for.
                    || unsafe { work.factor_member(job, member) },
                );
            }
            Ok(())
        }
    }

    S::Real::dispatch(Width { isa, paired: false }, Task::<S>(job, n, members, PhantomData))
}

/// A factorization in progress. Padding goes above the first row, where it is soonest left behind.
struct Strips<S: Scalar, V: Vector> {
    n: usize,
    padding: usize,
    /// Column `j` of strip `s` is at `s * n + j`.
    factor: Scratch<[S::In<V>; HEIGHT]>,
    /// The diagonal of what is left to factor, and zero in the other rows.
    diagonal: Scratch<V>,
    /// The factor's row at the pivot, conjugated.
    pivot_row: Scratch<S>,
    /// The row of the matrix that each row stands for.
    order: Scratch<usize>,
}

impl<S: Scalar, V: Vector<Lane = S::Real>> Strips<S, V> {
    const ROWS: usize = HEIGHT * V::LANES;

    fn new(n: usize) -> Result<Self> {
        let strips = n.div_ceil(Self::ROWS);
        Ok(Self {
            n,
            padding: strips * Self::ROWS - n,
            factor: Scratch::new(strips.saturating_mul(n), [Number::zero(); HEIGHT])?,
            diagonal: Scratch::new(strips * HEIGHT, V::zero())?,
            pivot_row: Scratch::new(n, S::zero())?,
            order: Scratch::new(n, 0)?,
        })
    }

    /// # Safety
    /// As for [`run`].
    #[inline(always)]
    unsafe fn factor_member(&mut self, job: &PivotedFactor, member: usize) {
        let n = self.n;
        // SAFETY: the caller vouches for the member, and every index is below `n`.
        unsafe {
            let (a, pivots) = (Strided::<S>::new(&job.a, member), Strided::new(&job.pivots, member));
            let rank = self.factor(a, Vector::splat(job.tolerance.get::<S::Real>(member)[0]));
            let failed = rank < n && !self.is_rest_finite(a);
            let (rank, rest) = if failed { (0, S::nan()) } else { (rank, S::zero()) };
            self.store(a, rank, rest);
            (0..n).for_each(|k| pivots.set(k, 0, self.order[k] as i32 + 1));
            report(job.rank, member, rank as i32);
            report(job.info, member, if failed { NOT_FINITE } else { i32::from(rank < n) * RANK_DEFICIENT });
        }
    }

    /// Returns the rank.
    ///
    /// # Safety
    /// The lower triangle of `a` may be read.
    #[inline(always)]
    unsafe fn factor(&mut self, a: Strided<S>, tolerance: S::Real) -> usize {
        let (n, mut least) = (self.n, S::Real::zero());
        // SAFETY: the caller vouches for `a`, and `k <= p < n`.
        unsafe {
            for i in 0..n {
                (self.order[i], *self.left_at(i)) = (i, a.get(i, i).re());
            }
            for k in 0..n {
                let Some((p, pivot)) = self.largest(k, least) else { return k };
                if k == 0 {
                    least = threshold(tolerance, pivot, n);
                }
                self.interchange(k, p);
                self.load_column(a, k);
                self.eliminate(k, pivot.root());
            }
        }
        n
    }

    /// The row and the value of the pivot for step `k`, if it is finite and exceeds `least`.
    #[inline(always)]
    fn largest(&self, k: usize, least: S::Real) -> Option<(usize, S::Real)> {
        let first = (self.padding + k) / V::LANES;
        let (mut most, mut pivot) = (V::zero(), S::Real::zero());
        for &entries in &self.diagonal[first..] {
            most = entries.larger(most);
        }
        for &entry in most.lanes() {
            pivot = entry.larger(pivot);
        }
        if pivot.exceeds(least) && S::Real::splat(f64::INFINITY).exceeds(pivot) {
            for index in first..self.diagonal.len() {
                let lanes = V::bits(self.diagonal[index].equals(V::broadcast(pivot)));
                if lanes != 0 {
                    return Some((index * V::LANES + lanes.trailing_zeros() as usize - self.padding, pivot));
                }
            }
        }
        None
    }

    /// Exchanges rows `k` and `p`, and takes the one that arrives at `k` as the pivot's.
    ///
    /// # Safety
    /// `k <= p < n`.
    #[inline(always)]
    unsafe fn interchange(&mut self, k: usize, p: usize) {
        self.order.swap(k, p);
        let (ours, theirs) = (self.row(k), self.row(p));
        // SAFETY: the caller vouches for the rows, and `j < k`.
        unsafe {
            *self.left_at(p) = *self.left_at(k);
            *self.left_at(k) = Number::zero();
            for (j, conjugate) in self.pivot_row[..k].iter_mut().enumerate() {
                let incoming = theirs.get(j);
                theirs.set(j, ours.get(j));
                ours.set(j, incoming);
                *conjugate = incoming.conj();
            }
        }
    }

    /// Copies the permuted matrix's column `k`, below the diagonal, to the factor's.
    ///
    /// # Safety
    /// The lower triangle of `a` may be read, and `k < n`.
    #[inline(always)]
    unsafe fn load_column(&mut self, a: Strided<S>, k: usize) {
        let column = self.order[k];
        for i in k + 1..self.n {
            let row = self.order[i];
            // SAFETY: the entry is in the lower triangle.
            unsafe { self.row(i).set(k, a.get(row.max(column), row.min(column)).conj_if(row < column)) };
        }
    }

    /// Turns that copy into the factor's column, and updates the diagonal.
    ///
    /// # Safety
    /// `k < n`.
    #[inline(always)]
    unsafe fn eliminate(&mut self, k: usize, root: S::Real) {
        let (top, reciprocal) = (self.padding + k + 1, V::broadcast(root.reciprocal()));
        for strip in top / Self::ROWS..self.diagonal.len() / HEIGHT {
            let columns = &mut self.factor[strip * self.n..][..=k];
            let mut sums = [S::In::<V>::zero(); HEIGHT];
            for (column, factor) in columns.iter().zip(&self.pivot_row[..k]) {
                let factor = Number::new(V::broadcast(factor.re()), V::broadcast(factor.im()));
                for (sum, &entries) in sums.iter_mut().zip(column) {
                    *sum = sum.add_product(entries, factor);
                }
            }
            for (index, (entries, sum)) in (strip * HEIGHT..).zip(columns[k].iter_mut().zip(sums)) {
                let above = V::first_lanes(top.saturating_sub(index * V::LANES).min(V::LANES));
                *entries = Number::select(above, Number::zero(), (*entries - sum).scale(reciprocal));
                let left = S::In::<V>::real(self.diagonal[index]);
                self.diagonal[index] = left.sub_product(*entries, entries.conj()).re();
            }
        }
        // SAFETY: the caller vouches for `k`.
        unsafe { self.row(k).set(k, S::real(root)) };
    }

    /// Whether all is finite that the factorization has left. What it took has gone into the diagonal.
    ///
    /// # Safety
    /// The lower triangle of `a` may be read.
    #[inline(always)]
    unsafe fn is_rest_finite(&self, a: Strided<S>) -> bool {
        let (n, by_rows, mut probe) = (self.n, a.is_row_major(self.n, self.n), V::zero());
        for &entries in self.diagonal.iter() {
            probe = probe + nan_unless_finite(entries);
        }
        // Whole lines, in the order of memory, are faster than their unfactored entries alone.
        for k in 0..n {
            let (line, len) =
                if by_rows { (a.block(k, 0).transposed(), k) } else { (a.block(k + 1, k), n - k - 1) };
            // SAFETY: the line is in the lower triangle.
            probe = probe + unsafe { probe_line::<S, V>(line, len) };
        }
        V::bits(probe.has_nan()) == 0
    }

    /// Writes the factor's first `rank` columns, and `rest` in the others.
    ///
    /// # Safety
    /// The lower triangle of `a` may be written, and `rank` columns have been factored.
    #[inline(always)]
    unsafe fn store(&mut self, a: Strided<S>, rank: usize, rest: S) {
        let n = self.n;
        // SAFETY: every entry is in the lower triangle.
        unsafe {
            if a.is_row_major(n, n) {
                for i in 0..n {
                    let row = self.row(i);
                    (0..rank.min(i + 1)).for_each(|j| a.set(i, j, row.get(j)));
                    fill_line(a.block(i, rank).transposed(), (i + 1).saturating_sub(rank), rest);
                }
            } else {
                (0..rank).for_each(|j| (j..n).for_each(|i| a.set(i, j, self.row(i).get(j))));
                (rank..n).for_each(|j| fill_line(a.block(j, j), n - j, rest));
            }
        }
    }

    /// Where row `i` of the diagonal is.
    #[inline(always)]
    fn left_at(&mut self, i: usize) -> *mut S::Real {
        self.diagonal.as_mut_ptr().cast::<S::Real>().wrapping_add(self.padding + i)
    }

    #[inline(always)]
    fn row(&mut self, i: usize) -> Row<S, V> {
        let (strip, within) = ((self.padding + i) / Self::ROWS, (self.padding + i) % Self::ROWS);
        let first = self.factor.as_mut_ptr().wrapping_add(strip * self.n).cast::<S::Real>();
        Row(first.wrapping_add(within / V::LANES * V::LANES * S::PARTS + within % V::LANES), PhantomData)
    }
}

/// One lane of one vector in each column of a strip.
#[derive(Clone, Copy)]
struct Row<S: Scalar, V>(*mut S::Real, PhantomData<V>);

impl<S: Scalar, V: Vector> Row<S, V> {
    #[inline(always)]
    fn at(self, j: usize, part: usize) -> *mut S::Real {
        self.0.wrapping_add((j * HEIGHT * S::PARTS + part) * V::LANES)
    }

    /// # Safety
    /// The factor has this row, and `j < n`.
    #[inline(always)]
    unsafe fn get(self, j: usize) -> S {
        // SAFETY: the caller vouches for the entry.
        unsafe { S::new(*self.at(j, 0), *self.at(j, S::PARTS - 1)) }
    }

    /// # Safety
    /// As for [`Self::get`].
    #[inline(always)]
    unsafe fn set(self, j: usize, entry: S) {
        // SAFETY: the caller vouches for the entry.
        unsafe {
            *self.at(j, 0) = entry.re();
            if S::PARTS == 2 {
                *self.at(j, 1) = entry.im();
            }
        }
    }
}
