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
use crate::strided::Strided;

/// The columns that are packed of each panel in turn, so that they are read from top to bottom.
const COLUMNS_TOGETHER: usize = 16;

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
