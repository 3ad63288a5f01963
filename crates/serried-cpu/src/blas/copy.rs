//! Copies between layouts. They bring an operand whose entries are not neighbours to the kernels that want them so.

use super::packet::Packet;
use crate::number::Scalar;
use crate::simd::MAX_LANES;
use crate::strided::Strided;

/// Copies a matrix of at least one entry, bit for bit.
///
/// # Safety
/// `from` may be read and `to` written at this size, and they do not overlap.
#[inline(never)]
pub(crate) unsafe fn copy<T: Scalar, V: Packet<T>>(
    to: Strided<T>,
    from: Strided<T>,
    rows: usize,
    cols: usize,
) {
    let (mut to, mut from, rows, cols) = match to.is_row_major(rows, cols) {
        true => (to.transposed(), from.transposed(), cols, rows),
        false => (to, from, rows, cols),
    };
    if to.row_stride < 0 {
        (to, from) = (to.rows_reversed(rows), from.rows_reversed(rows));
    }
    if from.col_stride == -1 {
        (to, from) = (to.cols_reversed(cols), from.cols_reversed(cols));
    }
    // SAFETY: each case stays within the rows and columns.
    unsafe {
        kernel!({
            match (to.row_stride, from.row_stride) {
                (1, 1) if V::LEN > 1 => straight::<T, V>(to, from, rows, cols),
                (1, _) if can_transpose::<T, V>(from.col_stride, cols) => {
                    transposing::<T, V>(to, from, rows, cols)
                }
                // The compiler vectorizes these two, once it knows the strides.
                (1, -1) => {
                    each(Strided { row_stride: 1, ..to }, Strided { row_stride: -1, ..from }, rows, cols)
                }
                (1, 0) => {
                    each(Strided { row_stride: 1, ..to }, Strided { row_stride: 0, ..from }, rows, cols)
                }
                _ => each(to, from, rows, cols),
            }
        })
    }
}

/// The matrix itself if the entries of its columns are neighbours, and otherwise `room`, which gets a copy if it is
/// to be `read`.
///
/// # Safety
/// As for [`copy`], with room for all the entries.
#[inline(always)]
pub(super) unsafe fn staged<T: Scalar, V: Packet<T>>(
    matrix: Strided<T>,
    (rows, cols): (usize, usize),
    room: *mut T,
    read: bool,
) -> Strided<T> {
    if matrix.row_stride == 1 {
        return matrix;
    }
    let stage = Strided::columns(room, rows);
    if read {
        // SAFETY: the caller vouches for both.
        unsafe { copy::<T, V>(stage, matrix, rows, cols) };
    }
    stage
}

/// Brings the matrix up to date with what [`staged`] gave for it.
///
/// # Safety
/// As for [`copy`].
#[inline(always)]
pub(super) unsafe fn unstage<T: Scalar, V: Packet<T>>(
    matrix: Strided<T>,
    (rows, cols): (usize, usize),
    stage: Strided<T>,
) {
    if matrix.row_stride != 1 {
        // SAFETY: the caller vouches for both.
        unsafe { copy::<T, V>(matrix, stage, rows, cols) };
    }
}

/// # Safety
/// As for [`copy`].
#[inline(always)]
unsafe fn each<T: Scalar>(to: Strided<T>, from: Strided<T>, rows: usize, cols: usize) {
    for j in 0..cols {
        for i in 0..rows {
            // SAFETY: the caller of `copy` vouches for the entry.
            unsafe { to.set(i, j, from.get(i, j)) };
        }
    }
}

/// The last packet of a column overlaps the one before it, which is faster than a mask.
///
/// # Safety
/// As for [`copy`], and both have a row stride of 1.
#[inline(always)]
unsafe fn straight<T: Scalar, V: Packet<T>>(to: Strided<T>, from: Strided<T>, rows: usize, cols: usize) {
    // SAFETY: the caller of `copy` vouches for the entries.
    unsafe {
        let Some(last) = rows.checked_sub(V::LEN) else {
            let mask = Some(V::head(rows));
            for j in 0..cols {
                V::read_some(from.at(0, j), mask).write_some(to.at(0, j), mask);
            }
            return;
        };
        for j in 0..cols {
            let (to, from, mut i) = (to.at(0, j), from.at(0, j), 0);
            while i < rows {
                V::read(from.add(i.min(last))).write(to.add(i.min(last)));
                i += V::LEN;
            }
        }
    }
}

/// Whether rows of so many entries, so far apart, can be turned into columns in registers.
#[inline(always)]
pub(super) fn can_transpose<T: Scalar, V: Packet<T>>(col_stride: isize, cols: usize) -> bool {
    T::PARTS == 1 && V::LEN > 1 && col_stride == 1 && cols >= V::PART
}

/// Copies a packet's worth of rows by a part's worth of columns at a time.
///
/// # Safety
/// As for [`copy`]. The entries of a column of `to` are neighbours, and [`can_transpose`] holds.
#[inline(always)]
pub(super) unsafe fn transposing<T: Scalar, V: Packet<T>>(
    to: Strided<T>,
    from: Strided<T>,
    rows: usize,
    cols: usize,
) {
    let mask = if rows < V::LEN { Some(V::head(rows)) } else { None };
    for i in 0..rows.div_ceil(V::LEN) {
        let i = (i * V::LEN).min(rows.saturating_sub(V::LEN));
        let mut origins = [from.origin.cast(); MAX_LANES];
        for (lane, origin) in origins[..V::LEN].iter_mut().enumerate() {
            *origin = from.at((i + lane).min(rows - 1), 0).cast();
        }
        for j in 0..cols.div_ceil(V::PART) {
            let j = (j * V::PART).min(cols - V::PART);
            // SAFETY: the rows and the columns are kept within those that the caller of `copy` vouches for.
            unsafe {
                let columns =
                    V::transpose(packets!(4, |k| V::load_parts(&origins[k % V::PART..], j as isize)));
                for (k, column) in columns[..V::PART].iter().enumerate() {
                    column.write_some(to.at(0, j + k).add(i), mask);
                }
            }
        }
    }
}
