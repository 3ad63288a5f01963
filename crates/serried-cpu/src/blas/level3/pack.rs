//! Panels: the rows that a tile takes of an operand, with their columns one after another.
//!
//! Packing also spells out what a triangle only implies, so the tiles know no structure.

use std::hint::select_unpredictable;
use std::ops::Range;

use serried_core::Uplo;
use serried_core::blas::Structure;

use super::product::parts;
use super::view::View;
use crate::blas::kernels::Kernels;
use crate::number::Scalar;
use crate::simd::{LINE, prefetch};
use crate::strided::Strided;

/// The columns that are packed of each panel in turn, so that they are read from top to bottom.
const COLUMNS_TOGETHER: usize = 16;

/// The bytes of a row from which the next panel is fetched while this one is used.
const LONG_RUN: usize = 1 << 10;

/// What is left to fetch of a few evenly spaced runs of memory.
pub(super) struct Runs {
    next: *const u8,
    stride: isize,
    count: usize,
    left: usize,
}

impl Runs {
    /// Fetches as much as a tile of vectors `V` has time for. The taller it is, the fewer there are to a block.
    #[inline(always)]
    pub(super) fn step<V>(&mut self) {
        if self.left > 0 {
            let lines = size_of::<V>().div_ceil(12);
            for run in 0..self.count {
                let start = self.next.wrapping_offset(self.stride.wrapping_mul(run as isize));
                (0..lines).for_each(|line| prefetch(start.wrapping_add(line * LINE)));
            }
            (self.next, self.left) =
                (self.next.wrapping_add(lines * LINE), self.left.saturating_sub(lines * LINE));
        }
    }
}

/// Some rows and columns of a matrix, where they lie or packed.
pub(super) struct Panels<T> {
    pub(super) view: View<T>,
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
    packed: Option<*mut T>,
}

impl<T: Scalar> Panels<T> {
    pub(super) fn in_place(view: View<T>, rows: Range<usize>, cols: Range<usize>) -> Self {
        Self { view, rows, cols, packed: None }
    }

    /// The panel of these rows, from a column on.
    #[inline(always)]
    pub(super) fn panel(&self, rows: &Range<usize>, col: usize) -> Strided<T> {
        match self.packed {
            None => self.view.at.block(rows.start, col),
            Some(room) => {
                let start =
                    room.wrapping_add((rows.start - self.rows.start) * (self.cols.end - self.cols.start));
                Strided::columns(start, rows.end - rows.start).block(0, col - self.cols.start)
            }
        }
    }

    /// The panel of `height` rows that follows these, to be fetched if it is long and lies in as many runs.
    #[inline(always)]
    pub(super) fn after(&self, rows: &Range<usize>, height: usize) -> Runs {
        let (next, bytes) =
            (self.panel(&(rows.end..rows.end + height), self.cols.start), self.cols.len() * size_of::<T>());
        let stride = if self.packed.is_some() {
            bytes as isize
        } else {
            next.row_stride.wrapping_mul(size_of::<T>() as isize)
        };
        let worth = bytes >= LONG_RUN && (self.packed.is_some() || next.col_stride == 1);
        Runs { next: next.origin.cast(), stride, count: height, left: if worth { bytes } else { 0 } }
    }

    /// Copies the panels to `room`. `height` gives the rows of the next from those that are left. The columns in which
    /// a whole panel is zero are left out.
    ///
    /// # Safety
    /// What the view stores of the block may be read, and there is room for the block.
    pub(super) unsafe fn pack(
        &mut self,
        kernels: &Kernels<T>,
        room: *mut T,
        height: impl Fn(usize) -> usize,
    ) {
        self.packed = Some(room);
        let across = self.view.at.row_stride.unsigned_abs() != 1 || self.view.triangle.is_some();
        for cols in parts(self.cols.clone(), if across { self.cols.len() } else { COLUMNS_TOGETHER }) {
            let mut rows = 0..self.rows.start;
            while rows.end < self.rows.end {
                rows = rows.end..rows.end + height(self.rows.end - rows.end);
                // SAFETY: the caller vouches for the block, of which this is a part.
                unsafe { self.fill(kernels, &rows, &cols) };
            }
        }
    }

    /// # Safety
    /// As for [`Self::pack`], which has set the room. The rows are one panel's, and the columns are in the block.
    unsafe fn fill(&self, kernels: &Kernels<T>, rows: &Range<usize>, cols: &Range<usize>) {
        let view = &self.view;
        let clamp = |col: usize| col.clamp(cols.start, cols.end);
        let (left, right) = (cols.start..clamp(rows.start), clamp(rows.end)..cols.end);
        // SAFETY: the caller vouches for the block. Each entry is read from the side of the diagonal that is stored.
        unsafe {
            let copy = |from: Strided<T>, cols: &Range<usize>| {
                if !cols.is_empty() {
                    (kernels.copy)(
                        self.panel(rows, cols.start),
                        from.block(rows.start, cols.start),
                        rows.len(),
                        cols.len(),
                    );
                }
            };
            let (stored, other) = match view.triangle {
                None => return copy(view.at, cols),
                Some(Uplo::Lower) => (&left, &right),
                Some(Uplo::Upper) => (&right, &left),
            };
            copy(view.at, stored);
            if view.is_mirrored() {
                copy(view.at.transposed(), other);
            }
            if view.structure == Structure::Hermitian {
                let start = self.panel(rows, other.start).origin;
                (0..rows.len() * other.len())
                    .for_each(|index| *start.add(index) = (*start.add(index)).conj());
            }
            for j in left.end..right.start {
                diagonal_column(view, rows, j, self.panel(rows, j).origin);
            }
        }
    }
}

/// Writes out some rows of column `j`, among which is row `j`. One loop without a branch serves both sides of the
/// diagonal, since the runs are too short to be worth their own.
///
/// # Safety
/// What the triangle stores of those rows, or of their mirror image, may be read, and `to` has room for them.
#[inline(always)]
unsafe fn diagonal_column<T: Scalar>(view: &View<T>, rows: &Range<usize>, j: usize, to: *mut T) {
    let (lower, zero) = (view.triangle == Some(Uplo::Lower), T::zero());
    let (unit, hermitian) =
        (view.structure == Structure::UnitDiagonal, view.structure == Structure::Hermitian);
    // SAFETY: the caller vouches for the stored triangle, and for the room.
    unsafe {
        for i in rows.clone() {
            let stored = if lower { i > j } else { i < j };
            let other = if view.is_mirrored() { view.at.at(j, i).cast_const() } else { &raw const zero };
            let entry = *select_unpredictable(stored, view.at.at(i, j).cast_const(), other);
            *to.add(i - rows.start) = if hermitian && !stored { entry.conj() } else { entry };
        }
        *to.add(j - rows.start) = match () {
            () if unit => T::one(),
            () if hermitian => T::real(view.at.get(j, j).re()),
            () => view.at.get(j, j),
        };
    }
}
