//! One reflector at a time: all of QR that is compiled for each instruction set.
//!
//! Columns are those of a [`Matrix`](crate::lapack::blocked::matrix::Matrix), and are worked on in whole packets.
//! Those spill past the last row, where the caller has put zeros.

use std::marker::PhantomData;
use std::slice;

use crate::blas::packet::{Dot, Factor, Packet, Table};
use crate::lapack::householder::{Tail, reflector};
use crate::number::{Number, Scalar};
use crate::strided::Strided;

/// The columns that a reflector is applied to together.
const TOGETHER: usize = 4;

/// The rows from `diagonal` on of a column. In a reflector, the first of them stands for 1.
#[derive(Clone, Copy)]
pub(super) struct Column<T> {
    pub(super) origin: *mut T,
    pub(super) diagonal: usize,
    pub(super) rows: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Kernels<T> {
    /// Makes a column its reflector, below the entry of `R`, and returns `tau`.
    pub(super) make: unsafe fn(Column<T>) -> T,
    /// `c -= tau v vᴴ c`, for so many columns.
    pub(super) reflect: unsafe fn(Column<T>, T, Strided<T>, usize),
}

impl<T: Scalar> Table<T> for Kernels<T> {
    fn on<V: Packet<T>>() -> Self {
        Self { make: make::<T, V>, reflect: reflect::<T, V> }
    }
}

/// What is below the diagonal in a column that may be read and written.
struct Below<T, V>(Column<T>, PhantomData<V>);

impl<T: Scalar, V: Packet<T>> Below<T, V> {
    /// The first row of its first packet, and the entries of that packet that are its own.
    #[inline(always)]
    fn start(&self) -> (usize, V::Mask) {
        let first = self.0.diagonal + 1;
        (first / V::LEN * V::LEN, !V::head(first % V::LEN))
    }
}

impl<T: Scalar, V: Packet<T>> Tail<T> for Below<T, V> {
    #[inline(always)]
    fn entries(&mut self) -> &mut [T] {
        let Column { origin, diagonal, rows } = self.0;
        // SAFETY: these are the column's rows.
        unsafe { slice::from_raw_parts_mut(origin.add(diagonal + 1), rows - diagonal - 1) }
    }

    #[inline(always)]
    fn squares(&self) -> T::Real {
        let ((mut i, mut counts), mut sum) = (self.start(), V::zero());
        while i < self.0.rows {
            // SAFETY: the packet ends within the margin.
            let entries = V::blend(counts, unsafe { V::read(self.0.origin.add(i)) }, V::zero());
            (sum, i, counts) = (V::fma(entries, entries, sum), i + V::LEN, !V::nowhere());
        }
        let [even, odd] = sum.totals();
        even + odd
    }

    #[inline(always)]
    fn multiply(&mut self, factor: T) {
        let ((mut i, mut counts), factor) = (self.start(), Factor::<V>::new(factor, false));
        while i < self.0.rows {
            // SAFETY: the packet ends within the margin.
            unsafe {
                let entries = V::read(self.0.origin.add(i));
                V::blend(counts, factor.times(entries), entries).write(self.0.origin.add(i));
            }
            (i, counts) = (i + V::LEN, !V::nowhere());
        }
    }
}

/// # Safety
/// The column may be read and written, and has its diagonal entry.
unsafe fn make<T: Scalar, V: Packet<T>>(column: Column<T>) -> T {
    // SAFETY: the caller vouches for the column.
    unsafe {
        kernel!({
            let head = column.origin.add(column.diagonal);
            let (beta, tau) = reflector(*head, &mut Below::<T, V>(column, PhantomData));
            *head = beta;
            tau
        })
    }
}

/// # Safety
/// The vector may be read, and its rows of the columns read and written.
unsafe fn reflect<T: Scalar, V: Packet<T>>(v: Column<T>, tau: T, c: Strided<T>, cols: usize) {
    // SAFETY: the caller vouches for both, and the first packet holds the diagonal.
    unsafe {
        kernel!({
            let (c, place) = (Strided { row_stride: 1, ..c }, v.diagonal % V::LEN);
            let unit = V::blend(V::head(place), V::zero(), V::repeated(T::one()));
            let top = V::blend(V::head(place + 1), unit, V::read(v.origin.add(v.diagonal - place)));
            let mut j = 0;
            while j + TOGETHER <= cols {
                reflect_some::<T, V, TOGETHER>(v, top, tau, c.block(0, j));
                j += TOGETHER;
            }
            while j < cols {
                reflect_some::<T, V, 1>(v, top, tau, c.block(0, j));
                j += 1;
            }
        })
    }
}

/// `top` is the vector's first packet, with the zeros and the 1 that are not stored.
///
/// # Safety
/// As for [`reflect`], with `COLS` columns.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "a short loop over indices unrolls into registers")]
unsafe fn reflect_some<T: Scalar, V: Packet<T>, const COLS: usize>(
    v: Column<T>,
    top: V,
    tau: T,
    c: Strided<T>,
) {
    let first = v.diagonal / V::LEN * V::LEN;
    // SAFETY: the packets, and the one after them that is read and not used, end within the margin.
    unsafe {
        let (mut i, mut entries, mut sums) = (first, top, [Dot::<V>::new(); COLS]);
        while i < v.rows {
            for j in 0..COLS {
                sums[j].add(entries, V::read(c.at(i, j)));
            }
            i += V::LEN;
            entries = V::read(v.origin.add(i));
        }
        let mut weights = [Factor::<V>::new(T::zero(), false); COLS];
        for j in 0..COLS {
            weights[j] = Factor::new(-(tau * sums[j].total::<T>(true)), false);
        }
        (i, entries) = (first, top);
        while i < v.rows {
            for j in 0..COLS {
                weights[j].add_to(V::read(c.at(i, j)), entries).write(c.at(i, j));
            }
            i += V::LEN;
            entries = V::read(v.origin.add(i));
        }
    }
}
