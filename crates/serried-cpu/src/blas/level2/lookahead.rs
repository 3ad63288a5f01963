//! Fetching a matrix before it is used. The processor does not foresee several short runs at once.

use serried_core::blas::Matrix;

use super::sweep::GROUP;
use crate::simd::{LINE, prefetch};

/// About how far ahead of its use an entry of a later member is fetched.
const LEAD_BYTES: usize = 12 << 10;
/// Likewise, an entry of a later column.
const COLUMN_LEAD_BYTES: usize = 4 << 10;
/// The largest member that is fetched from end to end, with whatever lies between its columns. Memory delivers that
/// sooner than the short runs of a triangle.
const WHOLE_BYTES: usize = 10 << 10;
/// The largest member that is fetched while the one before it is used.
const MEMBER_BYTES: usize = 96 << 10;

#[derive(Clone, Copy)]
pub(super) struct Lookahead {
    /// From an entry to the one that is fetched in its place.
    distance: isize,
    /// A column's share of a member that is fetched from end to end, or 0.
    share: usize,
}

impl Lookahead {
    /// It looks to a later member if they are small and evenly spaced, and otherwise to a later column.
    pub(super) fn new<T>(a: &Matrix, rows: usize, cols: usize) -> Self {
        let height = rows.min(a.below as usize + a.above as usize + 1) * size_of::<T>();
        let member = height.saturating_mul(if a.is_packed() { cols.div_ceil(2) } else { cols });
        if member > MEMBER_BYTES || !a.at.table.is_null() {
            let columns = COLUMN_LEAD_BYTES.div_ceil(height).next_multiple_of(GROUP);
            let stride = if a.is_packed() {
                (height + COLUMN_LEAD_BYTES / GROUP) as isize
            } else {
                a.at.col_stride.wrapping_mul(size_of::<T>() as isize)
            };
            return Self { distance: stride.wrapping_mul(columns as isize), share: 0 };
        }
        let extent = (a.offset(rows - 1, cols - 1) as usize).wrapping_add(1).saturating_mul(size_of::<T>());
        let whole = extent <= 2 * member && (extent <= WHOLE_BYTES || a.is_packed());
        let share = if whole { extent.div_ceil(cols) } else { 0 };
        Self { distance: a.at.step.wrapping_mul(LEAD_BYTES.div_ceil(member) as isize), share }
    }

    /// Does the share of `count` columns from `first` on, if the member at `origin` is fetched from end to end.
    #[inline(always)]
    pub(super) fn columns<T>(self, origin: *const T, first: usize, count: usize) {
        let mut offset = first * self.share;
        while offset < (first + count) * self.share {
            self.entry(origin.wrapping_byte_add(offset));
            self.entry(origin.wrapping_byte_add(offset + LINE));
            offset += 2 * LINE;
        }
    }

    /// Fetches for one entry of each of some columns, unless [`Self::columns`] does.
    #[inline(always)]
    pub(super) fn entries<T>(self, entries: impl IntoIterator<Item = *mut T>) {
        if self.share == 0 {
            entries.into_iter().for_each(|entry| self.entry(entry));
        }
    }

    #[inline(always)]
    pub(super) fn entry<T>(self, entry: *const T) {
        prefetch(entry.wrapping_byte_offset(self.distance).cast());
    }
}
