//! Fetching the next member's triangle a column at a time, while a kernel works on this one.

use std::ptr;

use serried_core::Operand;

use super::matrix::by_columns;
use crate::simd::{LINE, prefetch};
use crate::strided::Strided;

/// The largest triangle that is fetched. More would push this member's out of the second-level cache, and the
/// processor foresees such long columns by itself.
const MOST_BYTES: usize = 320 << 10;

/// The columns that are still to be fetched. Each is one entry shorter than the last.
pub(super) struct Ahead {
    /// The lowest address in the next column.
    start: *const u8,
    stride: isize,
    bytes: usize,
    /// The bytes that have been asked for and not yet fetched, as they make up no whole column.
    owed: usize,
}

impl Ahead {
    pub(super) const NOTHING: Self = Self { start: ptr::null(), stride: 0, bytes: 0, owed: 0 };

    /// For the lower triangle of a member, if there is one.
    ///
    /// # Safety
    /// The operand is in host memory and has the member.
    pub(super) unsafe fn new<T: Copy>(operand: &Operand, n: usize, member: Option<usize>) -> Self {
        let bytes = n * size_of::<T>();
        let member = member.filter(|_| bytes.saturating_mul(n / 2) <= MOST_BYTES);
        // SAFETY: the caller vouches for the member.
        let Some((a, _)) =
            member.and_then(|member| by_columns(unsafe { Strided::<T>::new(operand, member) }, n))
        else {
            return Self::NOTHING;
        };
        let (row, stride) = if a.row_stride == 1 { (0, a.col_stride + 1) } else { (n - 1, a.col_stride) };
        Self {
            start: a.at(row, 0).cast(),
            stride: stride.wrapping_mul(size_of::<T>() as isize),
            bytes,
            owed: 0,
        }
    }

    /// Fetches about so many more entries.
    #[inline(always)]
    pub(super) fn fetch<T>(&mut self, entries: usize) {
        self.owed += entries * size_of::<T>();
        while self.bytes > 0 && self.owed >= self.bytes {
            let (mut line, end) =
                (self.start.map_addr(|at| at & !(LINE - 1)), self.start.wrapping_add(self.bytes));
            while line < end {
                prefetch(line);
                line = line.wrapping_add(LINE);
            }
            self.owed -= self.bytes;
            (self.start, self.bytes) = (self.start.wrapping_offset(self.stride), self.bytes - size_of::<T>());
        }
    }
}
