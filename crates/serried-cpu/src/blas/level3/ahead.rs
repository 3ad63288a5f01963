//! Fetching a later member's operands a little at a time, while the tiles of this one are worked on.

use serried_core::blas::Multiply;

use crate::simd::prefetch;

const LINE: usize = 64;
/// The lines that cover the latency of memory.
const LEAD_LINES: usize = 64;
/// The most that is fetched of an operand. More would push this member's out of the second-level cache.
const MOST_BYTES: usize = 160 << 10;

/// What is left to fetch of three operands.
#[derive(Clone, Copy)]
pub(in crate::blas) struct Ahead {
    next: [*mut u8; 3],
    /// The lines of each that a step fetches.
    lines: [usize; 3],
    steps: usize,
}

impl Ahead {
    pub(super) const NOTHING: Self = Self { next: [std::ptr::null_mut(); 3], lines: [0; 3], steps: 0 };

    /// A plan for fetching a member in so many steps. It leaves out the operands that are large, mostly gaps, or the
    /// same for all members.
    pub(super) fn for_product<T>(job: &Multiply, steps: usize) -> Self {
        let Multiply { m, n, k, .. } = *job;
        let mut lines = [(&job.a, m, k), (&job.b, k, n), (&job.c, m, n)].map(|(matrix, rows, cols)| {
            let most = (MOST_BYTES / size_of::<T>()).min(rows.saturating_mul(2 * cols));
            let last = matrix.offset(rows.max(1) - 1, cols.max(1) - 1) as usize;
            if last < most && matrix.at.step != 0 {
                ((last + 1) * size_of::<T>()).div_ceil(LINE * steps)
            } else {
                0
            }
        });
        if (job.b.at.base, job.b.at.table) == (job.c.at.base, job.c.at.table) {
            lines[1] = 0;
        }
        Self { lines, steps, ..Self::NOTHING }
    }

    /// The members to skip, so that the one fetched has arrived when its turn comes.
    pub(super) fn lead(&self) -> usize {
        LEAD_LINES / (self.steps * self.lines.iter().sum::<usize>()).max(1)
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

    #[inline(always)]
    pub(super) fn step(&mut self) {
        if self.steps == 0 {
            return;
        }
        self.steps -= 1;
        for (next, lines) in self.next.iter_mut().zip(self.lines) {
            let end = next.wrapping_add(lines * LINE);
            while *next != end {
                prefetch(*next);
                *next = next.wrapping_add(LINE);
            }
        }
    }
}
