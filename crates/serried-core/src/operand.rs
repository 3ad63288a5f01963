//! Untyped addresses of batches. These structs cross to the GPU's kernels as they are.

use std::ptr;

/// Where the matrices of one argument are, in the memory of the device that runs the call.
///
/// Member `b` starts `step * position` bytes from `base`, where the position is `table[b]`, or `b`
/// itself without a table. That one rule covers a strided batch (no table), offsets into a buffer
/// (a step of one element) and a foreign array of pointers (a base of 0 and a step of one byte).
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Operand {
    /// The address that positions are counted from. Its provenance is exposed.
    pub base: usize,
    /// The position of each member, or null.
    pub table: *const i64,
    /// The bytes between consecutive positions.
    pub step: isize,
    /// The elements between `(i, j)` and `(i + 1, j)`.
    pub row_stride: isize,
    /// The elements between `(i, j)` and `(i, j + 1)`.
    pub col_stride: isize,
}

impl Operand {
    /// An optional argument that was not given.
    pub const ABSENT: Self = Self { base: 0, table: ptr::null(), step: 0, row_stride: 0, col_stride: 0 };

    /// Whether the argument was given.
    #[inline]
    pub fn is_present(&self) -> bool {
        self.base != 0 || !self.table.is_null()
    }

    /// The same storage with rows and columns exchanged.
    pub fn transposed(self) -> Self {
        Self { row_stride: self.col_stride, col_stride: self.row_stride, ..self }
    }

    /// The same storage with its first `rows` rows in the opposite order. An element has `bytes` bytes.
    pub fn rows_reversed(self, rows: usize, bytes: usize) -> Self {
        if !self.is_present() || rows <= 1 {
            return self;
        }
        let last_row = self.row_stride.wrapping_mul(((rows - 1) * bytes) as isize);
        Self { base: self.base.wrapping_add_signed(last_row), row_stride: -self.row_stride, ..self }
    }

    /// The same `n` x `n` storage with both its rows and its columns in the opposite order.
    pub fn reversed(self, n: usize, bytes: usize) -> Self {
        self.rows_reversed(n, bytes).transposed().rows_reversed(n, bytes).transposed()
    }

    /// The address of entry `(0, 0)` of a member, for an operand in host memory.
    ///
    /// # Safety
    /// The table, if there is one, is in host memory and has an entry for `member`.
    #[inline]
    pub unsafe fn member<T>(&self, member: usize) -> *mut T {
        let position = if self.table.is_null() {
            member as isize
        } else {
            // SAFETY: the caller vouches for the table.
            unsafe { *self.table.add(member) as isize }
        };
        ptr::with_exposed_provenance_mut(self.base.wrapping_add_signed(position.wrapping_mul(self.step)))
    }
}

/// Which members of its operands a call works on. Every other member is left untouched, its `info` too.
///
/// A call has `count` slots. Slot `s` stands for member `list[s]`, or for member `s` without a list;
/// a ragged batch becomes one call for each size, each with its own list. No member is listed twice.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Members {
    /// The number of slots.
    pub count: usize,
    /// The member in each slot, or null.
    pub list: *const i64,
    /// One byte for each member, zero where it is to be skipped; or null.
    pub mask: *const u8,
}

impl Members {
    /// The members `0..count`.
    pub const fn all(count: usize) -> Self {
        Self { count, list: ptr::null(), mask: ptr::null() }
    }

    /// The member in a slot, unless the mask skips it, for a list and a mask in host memory.
    ///
    /// # Safety
    /// `slot < self.count`, and the list and the mask are in host memory and cover the call.
    #[inline]
    pub unsafe fn get(&self, slot: usize) -> Option<usize> {
        // SAFETY: the caller vouches for the list and the mask.
        unsafe {
            let member = if self.list.is_null() { slot } else { *self.list.add(slot) as usize };
            (self.mask.is_null() || *self.mask.add(member) != 0).then_some(member)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reversing_starts_from_the_last_entry_and_twice_is_the_identity() {
        let a = Operand { base: 1000, step: 160, row_stride: 1, col_stride: 5, ..Operand::ABSENT };
        let once = a.reversed(4, 8);
        assert_eq!((once.base, once.row_stride, once.col_stride), (1000 + 8 * (3 + 15), -1, -5));
        let twice = once.reversed(4, 8);
        assert_eq!((twice.base, twice.row_stride, twice.col_stride), (1000, 1, 5));
    }

    #[test]
    fn an_absent_operand_stays_absent() {
        assert!(!Operand::ABSENT.reversed(7, 8).is_present());
    }
}
