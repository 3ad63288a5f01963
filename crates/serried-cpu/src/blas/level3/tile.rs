//! The tile of registers: up to three packets of rows, by four real columns or two complex ones.
//!
//! A step loads the packets of a column of `A`, and multiplies them by four real numbers from a row of `B`. The real
//! and imaginary parts of `B` have their own sums, so the loop is the same for every type and knows no conjugates.

use crate::blas::packet::Packet;
use crate::blas::scale::Scale;
use crate::number::Scalar;
use crate::simd::Vector;
use crate::strided::Strided;

/// The most packets in a column of a tile.
pub(crate) const PACKETS: usize = 3;
/// The real columns of a tile.
pub(crate) const SUMS: usize = 4;

/// The columns of a tile.
#[inline(always)]
pub(crate) const fn width<T: Scalar>() -> usize {
    SUMS / T::PARTS
}

/// The rows of the next tile, where `rows` are left and a packet has `len` entries. A last tile of a single packet
/// would have too few sums to keep the processor busy, so the one before leaves it two.
#[inline(always)]
pub(crate) fn height(rows: usize, len: usize) -> usize {
    match rows {
        _ if rows > (PACKETS + 1) * len => PACKETS * len,
        _ if rows > PACKETS * len => 2 * len,
        _ => rows,
    }
}

/// Evaluates `$body` with the constant `$p` as the packets that `$rows` need.
macro_rules! with_packets {
    ($rows:expr, |$p:ident| $body:expr) => {
        if $rows > 2 * V::LEN {
            const $p: usize = 3;
            $body
        } else if $rows > V::LEN {
            const $p: usize = 2;
            $body
        } else {
            const $p: usize = 1;
            $body
        }
    };
}
pub(crate) use with_packets;

/// `c = alpha a bᵀ + beta c` for one tile, as [`Tile::product`] and [`Tile::store`] describe it.
pub(super) struct Work<T> {
    pub(super) size: (usize, usize, usize),
    pub(super) alpha: Scale<T>,
    pub(super) a: Strided<T>,
    pub(super) b: Strided<T>,
    pub(super) conjugate: [bool; 2],
    pub(super) beta: Scale<T>,
    pub(super) c: Strided<T>,
}

impl<T: Scalar> Work<T> {
    /// # Safety
    /// As for those two.
    #[inline(always)]
    pub(super) unsafe fn run<V: Packet<T>, const P: usize>(&self) {
        alone::<V, P>(
            #[inline(always)]
            // SAFETY: the caller vouches for the operands.
            || unsafe {
                let tile = Tile::<V, P>::product(self.size, self.a, self.b, self.conjugate);
                tile.store(self.size.1, self.alpha, self.beta, self.c);
            },
        );
    }
}

/// Runs the code for a tile of `P` packets. A full one needs all 16 of AVX2's registers, and gets a function of its
/// own so that nothing else is kept in any.
#[inline(always)]
pub(crate) fn alone<V: Vector, const P: usize>(code: impl FnOnce()) {
    #[inline(never)]
    fn apart<V: Vector>(code: impl FnOnce()) {
        V::enter(code);
    }

    if const { P == PACKETS && size_of::<V>() == 32 } { apart::<V>(code) } else { code() }
}

/// The columns of a tile of `P` packets. The last packet ends at the last row, and may overlap the one before it.
/// Only a tile with fewer rows than one packet needs a mask.
pub(crate) struct Tile<V, const P: usize> {
    pub(crate) columns: [[V; P]; SUMS],
    rows: usize,
}

impl<V: Vector, const P: usize> Tile<V, P> {
    /// `a bᵀ`, from `rows` rows of `a`, `cols` rows of `b`, and `depth` columns of both.
    ///
    /// # Safety
    /// Those entries may be read, and the entries of a column of `a` are neighbours. The rows need `P` packets, and
    /// `cols` is at least 1.
    #[inline(always)]
    pub(crate) unsafe fn product<T: Scalar>(
        (rows, cols, depth): (usize, usize, usize),
        a: Strided<T>,
        b: Strided<T>,
        [conjugate_a, conjugate_b]: [bool; 2],
    ) -> Self
    where
        V: Packet<T>,
    {
        let mut tile = Self { columns: [[V::splat(0.0); P]; SUMS], rows };
        let mut offsets = [0; SUMS];
        for (s, offset) in offsets.iter_mut().enumerate() {
            // A column that is missing repeats the last.
            *offset = (s / T::PARTS).min(cols - 1) as isize * b.row_stride;
        }
        let (mut column, mut row) = (a.origin, b.origin);
        for _ in 0..depth {
            // SAFETY: the caller vouches for the entries.
            unsafe {
                let packets = tile.read(column);
                for (s, sums) in tile.columns.iter_mut().enumerate() {
                    let factor = V::broadcast(*row.offset(offsets[s]).cast::<T::Real>().add(s % T::PARTS));
                    *sums = packets!(P, |p| V::fma(packets[p], factor, sums[p]));
                    if P == PACKETS {
                        *sums = packets!(P, |p| sums[p].settled());
                    }
                }
            }
            (column, row) = (column.wrapping_offset(a.col_stride), row.wrapping_offset(b.col_stride));
        }
        if T::PARTS == 2 {
            let i = if conjugate_a == conjugate_b {
                V::alternating(-1.0, 1.0)
            } else {
                V::alternating(1.0, -1.0)
            };
            for j in 0..width::<T>() {
                let (re, im) = (tile.columns[2 * j], tile.columns[2 * j + 1]);
                tile.columns[j] =
                    packets!(P, |p| V::fma(im[p].swap_neighbours(), i, re[p]).conjugate_if(conjugate_a));
            }
        }
        tile
    }

    /// `c = alpha self + beta c`, in `cols` columns.
    ///
    /// # Safety
    /// The tile's rows of those columns are neighbours. They may be written and, unless `beta` is 0, read.
    #[inline(always)]
    pub(super) unsafe fn store<T: Scalar>(&self, cols: usize, alpha: Scale<T>, beta: Scale<T>, c: Strided<T>)
    where
        V: Packet<T>,
    {
        for j in 0..width::<T>() {
            if j > 0 && j >= cols {
                continue;
            }
            let (column, mut new) = (c.at(0, j), alpha.multiply(self.columns[j]));
            // SAFETY: the caller vouches for the column.
            unsafe {
                if !beta.is_zero() {
                    let old = beta.multiply(self.read(column));
                    new = packets!(P, |p| new[p] + old[p]);
                }
                for (p, packet) in new.iter().enumerate() {
                    match P == 1 && self.rows < V::LEN {
                        true => packet.write_some(column, Some(V::head(self.rows))),
                        false => packet.write(column.add(self.first_row(p))),
                    }
                }
            }
        }
    }

    /// # Safety
    /// The tile's rows of the column may be read, and need `P` packets.
    #[inline(always)]
    unsafe fn read<T: Scalar>(&self, column: *const T) -> [V; P]
    where
        V: Packet<T>,
    {
        let mask = if P == 1 && V::LEN > 1 { Some(V::head(self.rows)) } else { None };
        // SAFETY: the caller vouches for the tile's rows.
        packets!(P, |p| unsafe { V::read_some(column.add(self.first_row(p)), mask) })
    }

    #[inline(always)]
    fn first_row<T: Scalar>(&self, packet: usize) -> usize
    where
        V: Packet<T>,
    {
        if packet > 0 && packet == P - 1 { self.rows - V::LEN } else { packet * V::LEN }
    }
}
