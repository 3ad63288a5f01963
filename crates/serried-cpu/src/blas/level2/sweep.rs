//! The pass down a few columns that products and solves are made of.

use serried_core::blas::{Matrix, Structure};

use super::lookahead::Lookahead;
use crate::blas::packet::{Dot, Factor, Packet};
use crate::number::Scalar;

/// The columns that are swept together.
pub(super) const GROUP: usize = 4;

/// One member of a matrix whose row stride is constant.
#[derive(Clone, Copy)]
pub(super) struct Columns<T> {
    origin: *mut T,
    row_stride: isize,
    col_stride: isize,
    curve: isize,
    rows: usize,
    /// The first row of column `j` is `j + from`, if there is such a row.
    from: isize,
    /// Likewise, the row after its last.
    to: isize,
    ahead: Lookahead,
}

impl<T: Scalar> Columns<T> {
    /// # Safety
    /// The matrix is in host memory and has this member.
    #[inline(always)]
    pub(super) unsafe fn new(a: &Matrix, rows: usize, ahead: Lookahead, member: usize) -> Self {
        // SAFETY: the caller vouches for the matrix.
        let (origin, at) = (unsafe { a.at.member(member) }, &a.at);
        let (from, to) = (-(a.above as isize), a.below as isize + 1);
        Self {
            origin,
            row_stride: at.row_stride,
            col_stride: at.col_stride,
            curve: a.col_curve,
            rows,
            from,
            to,
            ahead,
        }
    }

    /// The same without its diagonal, if the structure gives that a meaning of its own.
    #[inline(always)]
    pub(super) fn ordinary(self, structure: Structure) -> Self {
        match structure {
            Structure::General => self,
            _ if self.from == 0 => Self { from: 1, ..self },
            _ => Self { to: 0, ..self },
        }
    }

    /// Where row 0 of a column is, or would be.
    #[inline(always)]
    pub(super) fn column(self, j: usize) -> *mut T {
        let (j, triangle) = (j as isize, (j * (j + 1) / 2) as isize);
        self.origin
            .wrapping_offset(j.wrapping_mul(self.col_stride).wrapping_add(triangle.wrapping_mul(self.curve)))
    }

    /// Likewise for some columns, from `first` on, whose turn has come.
    #[inline(always)]
    pub(super) fn columns<const G: usize>(self, first: usize) -> [*mut T; G] {
        self.ahead.columns(self.origin, first, G);
        let mut columns = [self.column(first); G];
        let mut stride = self.col_stride.wrapping_add(self.curve.wrapping_mul(first as isize));
        for g in 1..G {
            stride = stride.wrapping_add(self.curve);
            columns[g] = columns[g - 1].wrapping_offset(stride);
        }
        columns
    }

    /// Row `i` of a column.
    #[inline(always)]
    pub(super) fn down<V: Packet<T>>(self, column: *mut T, i: usize) -> *mut T {
        column.wrapping_offset((i as isize).wrapping_mul(if V::LEN == 1 { self.row_stride } else { 1 }))
    }

    /// Fetches what will be needed in place of row `i` of some columns.
    #[inline(always)]
    pub(super) fn fetch<V: Packet<T>>(self, columns: &[*mut T], i: usize) {
        self.ahead.entries(columns.iter().map(|&column| self.down::<V>(column, i)));
    }

    /// The start and the end of the rows that a column stores. Neither falls from one column to the next.
    #[inline(always)]
    pub(super) fn span(self, j: usize) -> (usize, usize) {
        let row = |offset: isize| ((j as isize + offset).max(0) as usize).min(self.rows);
        (row(self.from), row(self.to))
    }
}

/// `G` columns, and the rows to take of each.
pub(super) struct Group<T, const G: usize> {
    matrix: Columns<T>,
    pub(super) columns: [*mut T; G],
    pub(super) spans: [(usize, usize); G],
}

impl<T: Scalar, const G: usize> Group<T, G> {
    #[inline(always)]
    pub(super) fn new(matrix: Columns<T>, first: usize) -> Self {
        let mut spans = [(0, matrix.rows); G];
        if matrix.from + (first + G) as isize > 1 || matrix.to + (first as isize) < matrix.rows as isize {
            for (g, span) in spans.iter_mut().enumerate() {
                *span = matrix.span(first + g);
            }
        }
        Self { matrix, columns: matrix.columns(first), spans }
    }

    /// With `DOWN`, adds the columns times `factors` to `sums`. With `ACROSS`, returns their products with `x`.
    /// `conjugate` says for each of the two whether the columns' conjugates are meant.
    ///
    /// # Safety
    /// The columns may be read, and so may `x` in all rows of the matrix. `sums` has those rows in whole packets.
    #[inline(always)]
    pub(super) unsafe fn sweep<V: Packet<T>, const DOWN: bool, const ACROSS: bool>(
        &self,
        factors: [T; G],
        sums: *mut T,
        x: *const T,
        conjugate: [bool; 2],
    ) -> [T; G] {
        let (mut laid_out, mut dots) = ([Factor::<V>::new(T::zero(), false); G], [Dot::<V>::new(); G]);
        for g in 0..G {
            laid_out[g] = Factor::new(factors[g], conjugate[0]);
        }
        let ((start, shared_end), (shared_start, end)) = (self.spans[0], self.spans[G - 1]);
        let mut i = if start < end { start / V::LEN * V::LEN } else { end };
        // SAFETY: a packet is read whole only where every column has all its rows.
        unsafe {
            while i < end {
                if i >= shared_start && i + V::LEN <= shared_end {
                    // A line is fetched once, though it may hold two packets.
                    while size_of::<V>() == 32 && i + 2 * V::LEN <= shared_end {
                        self.matrix.fetch::<V>(&self.columns, i);
                        self.step::<V, DOWN, ACROSS>(i, false, &laid_out, sums, x, &mut dots);
                        self.step::<V, DOWN, ACROSS>(i + V::LEN, false, &laid_out, sums, x, &mut dots);
                        i += 2 * V::LEN;
                    }
                    while i + V::LEN <= shared_end {
                        self.matrix.fetch::<V>(&self.columns, i);
                        self.step::<V, DOWN, ACROSS>(i, false, &laid_out, sums, x, &mut dots);
                        i += V::LEN;
                    }
                } else {
                    self.matrix.fetch::<V>(&self.columns, i);
                    self.step::<V, DOWN, ACROSS>(i, true, &laid_out, sums, x, &mut dots);
                    i += V::LEN;
                }
            }
        }
        self.matrix.fetch::<V>(&self.columns, i);
        let mut totals = [T::zero(); G];
        for g in 0..G {
            totals[g] = dots[g].total(conjugate[1]);
        }
        totals
    }

    /// One packet of rows. Where it is `ragged`, a row that a column lacks takes no part, even as a zero.
    ///
    /// # Safety
    /// As for [`Self::sweep`]. The packet starts at a row of the matrix, and unless it is `ragged`, every column has
    /// all of it.
    #[inline(always)]
    unsafe fn step<V: Packet<T>, const DOWN: bool, const ACROSS: bool>(
        &self,
        i: usize,
        ragged: bool,
        factors: &[Factor<V>; G],
        sums: *mut T,
        x: *const T,
        dots: &mut [Dot<V>; G],
    ) {
        // SAFETY: the caller vouches for the rows, and the masks leave out the others.
        unsafe {
            let mut sum = if DOWN { V::read(sums.add(i)) } else { V::splat(0.0) };
            for g in 0..G {
                let mask = if ragged { Some(V::rows(i, self.spans[g])) } else { None };
                let a = V::read_some(self.matrix.down::<V>(self.columns[g], i), mask);
                sum = match mask {
                    Some(mask) if DOWN => V::blend(mask, factors[g].add_to(sum, a), sum),
                    _ => factors[g].add_to(sum, a),
                };
                if ACROSS {
                    dots[g].add(a, V::read_some(x.add(i), mask));
                }
            }
            if DOWN {
                sum.write(sums.add(i));
            }
        }
    }
}

/// Sets `len` entries to zero, and the rest of their last packet.
///
/// # Safety
/// They may be written.
#[inline(always)]
pub(super) unsafe fn clear<T: Scalar, V: Packet<T>>(sums: *mut T, len: usize) {
    // A short vector is not worth the call of `memset` that a plain zero would become.
    let zero = V::splat(std::hint::black_box(0.0));
    for packet in 0..len.div_ceil(V::LEN) {
        // SAFETY: the caller vouches for the entries.
        unsafe { zero.write(sums.add(packet * V::LEN)) };
    }
}
