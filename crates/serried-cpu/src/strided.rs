//! The address of one matrix.

use serried_core::Operand;

/// One matrix or vector, without its size.
#[derive(Clone, Copy)]
pub(crate) struct Strided<T> {
    pub(crate) origin: *mut T,
    pub(crate) row_stride: isize,
    pub(crate) col_stride: isize,
}

impl<T: Copy> Strided<T> {
    /// # Safety
    /// The operand is in host memory and has this member.
    #[inline(always)]
    pub(crate) unsafe fn new(operand: &Operand, member: usize) -> Self {
        // SAFETY: the caller vouches for the operand.
        let origin = unsafe { operand.member(member) };
        Self { origin, row_stride: operand.row_stride, col_stride: operand.col_stride }
    }

    /// # Safety
    /// The call may read this entry.
    #[inline(always)]
    pub(crate) unsafe fn get(self, i: usize, j: usize) -> T {
        // SAFETY: the caller vouches for the entry.
        unsafe { self.at(i, j).read() }
    }

    /// # Safety
    /// The call may write this entry.
    #[inline(always)]
    pub(crate) unsafe fn set(self, i: usize, j: usize, value: T) {
        // SAFETY: the caller vouches for the entry.
        unsafe { self.at(i, j).write(value) }
    }

    /// An operand of which every member is this matrix.
    pub(crate) fn operand(self) -> Operand {
        let Self { origin, row_stride, col_stride } = self;
        Operand { base: origin.expose_provenance(), row_stride, col_stride, ..Operand::ABSENT }
    }

    /// Columns of neighbouring entries, which start `col_stride` entries apart.
    #[inline(always)]
    pub(crate) fn columns(origin: *mut T, col_stride: usize) -> Self {
        Self { origin, row_stride: 1, col_stride: col_stride as isize }
    }

    #[inline(always)]
    pub(crate) fn at(self, i: usize, j: usize) -> *mut T {
        let down = self.origin.wrapping_offset((i as isize).wrapping_mul(self.row_stride));
        down.wrapping_offset((j as isize).wrapping_mul(self.col_stride))
    }

    /// The part from entry `(i, j)` on.
    #[inline(always)]
    pub(crate) fn block(self, i: usize, j: usize) -> Self {
        Self { origin: self.at(i, j), ..self }
    }

    #[inline(always)]
    pub(crate) fn transposed(self) -> Self {
        Self { row_stride: self.col_stride, col_stride: self.row_stride, ..self }
    }

    /// Its first `rows` rows, at least one, in the opposite order.
    #[inline(always)]
    pub(crate) fn rows_reversed(self, rows: usize) -> Self {
        Self { row_stride: self.row_stride.wrapping_neg(), ..self.block(rows - 1, 0) }
    }

    /// Its first `cols` columns, at least one, in the opposite order.
    #[inline(always)]
    pub(crate) fn cols_reversed(self, cols: usize) -> Self {
        self.transposed().rows_reversed(cols).transposed()
    }

    /// Whether, at this size, the entries of a row are closer together than those of a column.
    #[inline(always)]
    pub(crate) fn is_row_major(self, rows: usize, cols: usize) -> bool {
        cols > 1 && (rows == 1 || self.col_stride.unsigned_abs() < self.row_stride.unsigned_abs())
    }
}
