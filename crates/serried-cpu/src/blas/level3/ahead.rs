//! Fetching a later member's operands a little at a time, while the tiles of this one are worked on.

use serried_core::blas::{Matrix, Multiply};

use super::tile::width;
use crate::blas::packet::Packet;
use crate::number::Scalar;
use crate::simd::{LINE, prefetch};

/// The bytes that cover the latency of memory.
const LEAD_BYTES: usize = 8 << 10;
/// The most that is fetched of an operand. More would push this member's out of the second-level cache.
const MOST_BYTES: usize = 160 << 10;

/// A place in each of three operands. Each tile fetches as much from there as it has entries itself.
#[derive(Clone, Copy)]
pub(in crate::blas) struct Ahead {
    next: [*mut u8; 3],
    /// The bytes by which each place moves on for each packet of a tile's rows, or 0 for an operand that is left out.
    advance: [usize; 3],
    /// The members to skip, so that the one fetched has arrived when its turn comes.
    pub(super) lead: usize,
}

impl Ahead {
    pub(super) const NOTHING: Self = Self { next: [std::ptr::null_mut(); 3], advance: [0; 3], lead: 0 };

    /// A plan for fetching a member during tiles that have so many packets of rows in all. It leaves out the operands
    /// that are large, mostly gaps, the same for all members, or the same as another.
    pub(super) fn for_product<T>(job: &Multiply, packets: usize) -> Self {
        let Multiply { m, n, k, a, b, c, .. } = job;
        let mut bytes = [(a, *m, *k), (b, *k, *n), (c, *m, *n)].map(|(matrix, rows, cols)| {
            let most = (MOST_BYTES / size_of::<T>()).min(rows.saturating_mul(2 * cols));
            let last = matrix.offset(rows.max(1) - 1, cols.max(1) - 1) as usize;
            if last < most && matrix.at.step != 0 { (last + 1) * size_of::<T>() } else { 0 }
        });
        if is_same(b, a) || is_same(b, c) {
            bytes[1] = 0;
        }
        let lead = LEAD_BYTES.checked_div(bytes.iter().sum()).unwrap_or(0);
        Self { advance: bytes.map(|bytes| bytes.div_ceil(packets)), lead, ..Self::NOTHING }
    }

    /// The plan, for one member.
    ///
    /// # Safety
    /// The job's operands are in host memory, and have the member.
    #[inline(always)]
    pub(super) unsafe fn of(self, job: &Multiply, member: usize) -> Self {
        // SAFETY: the caller vouches for the operands.
        let next = unsafe { [job.a.at.member(member), job.b.at.member(member), job.c.at.member(member)] };
        Self { next, ..self }
    }

    /// Does the share of a tile of `P` packets.
    #[inline(always)]
    pub(super) fn step<T: Scalar, V: Packet<T>, const P: usize>(&mut self) {
        for (next, advance) in self.next.iter_mut().zip(self.advance) {
            if advance != 0 {
                for line in 0..(P * size_of::<V>() * width::<T>()).div_ceil(LINE) {
                    prefetch(next.wrapping_add(line * LINE));
                }
                *next = next.wrapping_add(P * advance);
            }
        }
    }
}

/// Whether the members of two operands start in the same places.
pub(super) fn is_same(x: &Matrix, y: &Matrix) -> bool {
    (x.at.base, x.at.table) == (y.at.base, y.at.table)
}
