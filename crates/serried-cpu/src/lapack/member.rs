//! One member's entry in the optional arrays of a call.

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
