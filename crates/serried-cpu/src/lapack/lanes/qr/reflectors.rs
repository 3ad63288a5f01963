//! Making, applying and multiplying out the reflectors of a group, and substituting with its `R`.

use std::slice;

use crate::lapack::householder::reflector;
use crate::lapack::lanes::getrf::quotient;
use crate::lapack::lanes::prefetch::Ahead;
use crate::lapack::lanes::tile::{STRIDE, Tile};
use crate::number::Number;
use crate::simd::Vector;

/// The columns that a reflector is applied to together.
pub(super) const TOGETHER: usize = 4;

/// Some columns of a tile, or beside it.
#[derive(Clone, Copy)]
pub(super) struct Columns<T> {
    pub(super) origin: *mut T,
    pub(super) count: usize,
}

impl<T: Number> Columns<T> {
    #[inline(always)]
    fn at(self, i: usize, j: usize) -> *mut T {
        self.origin.wrapping_add(i + j * STRIDE)
    }

    /// Replaces each entry of so many rows, given its row.
    ///
    /// # Safety
    /// The columns have those rows.
    #[inline(always)]
    pub(super) unsafe fn map(self, rows: usize, function: impl Fn(usize, T) -> T) {
        for j in 0..self.count {
            for i in 0..rows {
                // SAFETY: the caller vouches for the rows.
                unsafe { *self.at(i, j) = function(i, *self.at(i, j)) };
            }
        }
    }
}

/// The factors of a group. Each method prefetches once for each reflector that it makes or applies.
pub(super) struct Factors<'a, T> {
    pub(super) a: Tile<'a, T>,
    pub(super) rows: usize,
    pub(super) tau: &'a mut [T],
}

impl<T: Number> Factors<'_, T> {
    /// Factors the first `cols` columns in place.
    ///
    /// # Safety
    /// The tile has those rows and columns, and `tau` is as long as their diagonal.
    #[inline(always)]
    pub(super) unsafe fn factor(&mut self, cols: usize, ahead: &mut Ahead) {
        let Self { a, rows, .. } = *self;
        for k in 0..self.tau.len() {
            ahead.step();
            if T::PARTS == 1 && k + 1 == rows {
                self.tau[k] = T::zero();
                break;
            }
            // SAFETY: `k` is below both sizes, and the next row and column are at most the margin.
            unsafe {
                let (beta, tau) =
                    reflector(a.get(k, k), slice::from_raw_parts_mut(a.at(k + 1, k), rows - k - 1));
                a.set(k, k, beta);
                self.tau[k] = tau;
                self.reflect(k, true, Columns { origin: a.at(0, k + 1), count: cols - k - 1 });
            }
        }
    }

    /// Overwrites the reflectors with the first `cols` columns of `Q`.
    ///
    /// # Safety
    /// The tile has those rows, which are at least `cols`, which are at least the reflectors.
    #[inline(always)]
    pub(super) unsafe fn generate(&self, cols: usize, ahead: &mut Ahead) {
        let Self { a, rows, .. } = *self;
        // SAFETY: the caller vouches for the sizes.
        unsafe {
            for k in (0..cols).rev() {
                let mut factor = T::zero();
                if k < self.tau.len() {
                    ahead.step();
                    self.reflect(k, false, Columns { origin: a.at(0, k + 1), count: cols - k - 1 });
                    factor = self.tau[k];
                }
                for i in 0..rows {
                    a.set(i, k, if i > k && k < self.tau.len() { -factor * a.get(i, k) } else { T::zero() });
                }
                a.set(k, k, T::one() - factor);
            }
        }
    }

    /// `c = Q c`, or `Qᴴ c`.
    ///
    /// # Safety
    /// The tile and the columns, which are beside it, have the rows, and those are at least the reflectors.
    #[inline(always)]
    pub(super) unsafe fn apply(&self, adjoint: bool, c: Columns<T>, ahead: &mut Ahead) {
        for step in 0..self.tau.len() {
            ahead.step();
            // SAFETY: the caller vouches for the rows.
            unsafe { self.reflect(if adjoint { step } else { self.tau.len() - 1 - step }, adjoint, c) };
        }
    }

    /// Divides the first rows of `c` by `R`, or by `Rᴴ`.
    ///
    /// # Safety
    /// As for [`Self::apply`].
    #[inline(always)]
    pub(super) unsafe fn substitute(&self, adjoint: bool, c: Columns<T>) {
        let (a, n) = (self.a, self.tau.len());
        // SAFETY: every index is below `n`.
        unsafe {
            for step in 0..n {
                let k = if adjoint { step } else { n - 1 - step };
                let (diagonal, rest) = (a.get(k, k).conj_if(adjoint), if adjoint { k + 1..n } else { 0..k });
                for j in 0..c.count {
                    let known = quotient(*c.at(k, j), diagonal);
                    *c.at(k, j) = known;
                    for i in rest.clone() {
                        let entry = if adjoint { a.get(k, i).conj() } else { a.get(i, k) };
                        *c.at(i, j) = (*c.at(i, j)).sub_product(entry, known);
                    }
                }
            }
        }
    }

    /// Applies reflector `k`, or its adjoint.
    ///
    /// # Safety
    /// The factors have it, and the columns have their rows and are not its own.
    #[inline(always)]
    unsafe fn reflect(&self, k: usize, adjoint: bool, c: Columns<T>) {
        if c.count > 0 {
            let c = Columns { origin: c.at(k, 0), ..c };
            // SAFETY: the caller vouches for the rows from `k` on.
            unsafe { reflect(self.a.at(k, k), self.rows - k, &self.tau[k].conj_if(adjoint), c) }
        }
    }
}

/// `c -= tau v vᴴ c`, where the first of the `len` entries of `v` stands for 1. It is compiled once for all its uses.
///
/// # Safety
/// `len >= 1` entries of `v` may be read, and of each column read and written.
#[inline(never)]
unsafe fn reflect<T: Number>(v: *const T, len: usize, tau: &T, c: Columns<T>) {
    T::Real::enter(
        #[inline(always)]
        // SAFETY: the caller vouches for the vector and the columns.
        move || unsafe {
            let mut j = 0;
            while T::PARTS == 1 && j + TOGETHER <= c.count {
                reflect_some::<T, TOGETHER>(v, len, *tau, c.at(0, j));
                j += TOGETHER;
            }
            while j + 2 <= c.count {
                reflect_some::<T, 2>(v, len, *tau, c.at(0, j));
                j += 2;
            }
            if j < c.count {
                reflect_some::<T, 1>(v, len, *tau, c.at(0, j));
            }
        },
    );
}

/// # Safety
/// As for [`reflect`], with `COLS` columns.
#[inline(always)]
unsafe fn reflect_some<T: Number, const COLS: usize>(v: *const T, len: usize, tau: T, origin: *mut T) {
    let (c, mut weights) = (Columns { origin, count: COLS }, [T::zero(); COLS]);
    // SAFETY: the caller vouches for the vector and the columns.
    unsafe {
        for j in 0..COLS {
            weights[j] = *c.at(0, j);
        }
        for i in 1..len {
            let entry = (*v.add(i)).conj();
            for j in 0..COLS {
                weights[j] = weights[j].add_product(entry, *c.at(i, j));
            }
        }
        for j in 0..COLS {
            weights[j] = tau * weights[j];
            *c.at(0, j) = *c.at(0, j) - weights[j];
        }
        for i in 1..len {
            let entry = *v.add(i);
            for j in 0..COLS {
                *c.at(i, j) = (*c.at(i, j)).sub_product(entry, weights[j]);
            }
        }
    }
}
