//! One member's part of the operands of a call.

use serried_core::Operand;

/// One matrix or vector in the caller's memory.
#[derive(Clone, Copy)]
pub(super) struct Strided<T> {
    origin: *mut T,
    row_stride: isize,
    col_stride: isize,
}

impl<T: Copy> Strided<T> {
    /// # Safety
    /// The operand is in host memory and has this member.
    #[inline(always)]
    pub(super) unsafe fn new(operand: &Operand, member: usize) -> Self {
        // SAFETY: the caller vouches for the operand.
        let origin = unsafe { operand.member(member) };
        Self { origin, row_stride: operand.row_stride, col_stride: operand.col_stride }
    }

    /// # Safety
    /// The call may read this entry.
    #[inline(always)]
    pub(super) unsafe fn get(self, i: usize, j: usize) -> T {
        // SAFETY: the caller vouches for the entry.
        unsafe { self.at(i, j).read() }
    }

    /// # Safety
    /// The call may write this entry.
    #[inline(always)]
    pub(super) unsafe fn set(self, i: usize, j: usize, value: T) {
        // SAFETY: the caller vouches for the entry.
        unsafe { self.at(i, j).write(value) }
    }

    #[inline(always)]
    fn at(self, i: usize, j: usize) -> *mut T {
        self.origin.wrapping_offset(i as isize * self.row_stride + j as isize * self.col_stride)
    }
}

/// Writes a member's entry of an optional output.
///
/// # Safety
/// `output` is null or has an entry for the member.
#[inline(always)]
pub(super) unsafe fn report<T>(output: *mut T, member: usize, value: T) {
    if !output.is_null() {
        // SAFETY: the caller vouches for the entry.
        unsafe { output.add(member).write(value) }
    }
}

/// Whether a member's factorization is known to have failed.
///
/// # Safety
/// `failed` is null or has an entry for the member.
#[inline(always)]
pub(super) unsafe fn has_failed(failed: *const i32, member: usize) -> bool {
    // SAFETY: the caller vouches for the entry.
    !failed.is_null() && unsafe { *failed.add(member) != 0 }
}
