//! `x = alpha A⁻¹ x`: a few unknowns are found one by one, and a sweep takes them out of the rest.

use serried_core::Result;
use serried_core::blas::{Matrix, Structure, Triangular};

use super::lookahead::Lookahead;
use super::sweep::{Columns, GROUP, Group, clear};
use crate::blas::Slots;
use crate::blas::packet::Packet;
use crate::blas::scale::{Scale, Scales};
use crate::number::Scalar;
use crate::scratch::Scratch;
use crate::simd::MAX_LANES;
use crate::strided::Strided;

/// # Safety
/// The job is valid in host memory for these members, its elements are `T`, and `n` is 1. Unless a packet is one
/// entry, `A` has a stride of 1.
pub(in crate::blas) unsafe fn solve<T: Scalar, V: Packet<T>>(job: &Triangular, members: Slots) -> Result<()> {
    // SAFETY: the caller vouches for the job.
    unsafe {
        match job.a.is_row_major(job.m, job.m) {
            true => run::<T, V, false, true>(job, &job.a.transposed(), members),
            false => run::<T, V, true, false>(job, &job.a, members),
        }
    }
}

/// One member's system. `work` holds what the known entries contribute to each row, or else those entries.
struct System<'a, T> {
    a: &'a Matrix,
    matrix: Columns<T>,
    alpha: Scale<T>,
    x: Strided<T>,
    work: *mut T,
}

/// Solves with `a` if `DOWN`, and with its transpose if `ACROSS`.
///
/// # Safety
/// As for [`solve`]. `a` is the job's matrix, or unless it is `DOWN`, the transpose.
unsafe fn run<T: Scalar, V: Packet<T>, const DOWN: bool, const ACROSS: bool>(
    job: &Triangular,
    a: &Matrix,
    members: Slots,
) -> Result<()> {
    let m = job.m;
    let mut scratch = Scratch::new(m.next_multiple_of(MAX_LANES), T::zero())?;
    let (work, alphas, ahead) =
        (scratch.as_mut_ptr(), Scales::<T>::new(&job.alpha), Lookahead::new::<T>(a, m, m));
    // SAFETY: the caller vouches for the job, and the scratch has its rows in whole packets.
    unsafe {
        kernel!({
            for member in members {
                let (alpha, x) = (alphas.get(member), Strided::new(&job.b, member));
                if alpha.is_zero() {
                    (0..m).for_each(|i| x.set(i, 0, T::zero()));
                    continue;
                }
                if DOWN {
                    clear::<T, V>(work, m);
                }
                let system = System { a, matrix: Columns::new(a, m, ahead, member), alpha, x, work };
                match (a.above == 0) == DOWN {
                    true => system.solve::<V, DOWN, ACROSS, true>(m),
                    false => system.solve::<V, DOWN, ACROSS, false>(m),
                }
            }
        })
    }
    Ok(())
}

impl<T: Scalar> System<'_, T> {
    /// The columns that do not fill a group are those at the triangle's tip, where there is least to sweep.
    ///
    /// # Safety
    /// The system is valid at order `m`, and `work` has its rows in whole packets.
    #[inline(always)]
    unsafe fn solve<V: Packet<T>, const DOWN: bool, const ACROSS: bool, const FORWARD: bool>(
        &self,
        m: usize,
    ) {
        let mut done = 0;
        while done < m {
            let single = if DOWN { m - done < GROUP } else { done < m % GROUP };
            let count = if single { 1 } else { GROUP };
            let first = if FORWARD { done } else { m - done - count };
            // SAFETY: the caller vouches for the system, which has these columns.
            unsafe {
                match single {
                    true => self.unknowns::<V, DOWN, ACROSS, FORWARD, 1>(first),
                    false => self.unknowns::<V, DOWN, ACROSS, FORWARD, GROUP>(first),
                }
            }
            done += count;
        }
    }

    /// # Safety
    /// As for [`Self::solve`], and the system has `G` columns from `first` on.
    #[inline(always)]
    unsafe fn unknowns<
        V: Packet<T>,
        const DOWN: bool,
        const ACROSS: bool,
        const FORWARD: bool,
        const G: usize,
    >(
        &self,
        first: usize,
    ) {
        let Self { a, matrix, alpha, x, work } = *self;
        let mut group = Group::<T, G>::new(matrix, first);
        for (start, end) in &mut group.spans {
            if FORWARD == DOWN { *start = first + G } else { *end = first }
        }
        let width = a.below.max(a.above) as usize;
        // SAFETY: the caller vouches for the system, and only entries within the band are read.
        unsafe {
            let entry = |i: usize, j: usize| {
                let (i, j) = if DOWN { (i, j) } else { (j, i) };
                let stored = *matrix.down::<V>(group.columns[j], first + i);
                stored.conj_if(a.conjugate)
            };
            let mut found = match DOWN {
                true => work.add(first).cast::<[T; G]>().read(),
                false => group.sweep::<V, false, true>([T::zero(); G], work, work, [a.conjugate; 2]),
            };
            let index = |step: usize| if FORWARD { step } else { G - 1 - step };
            for step in 0..G {
                let i = index(step);
                matrix.fetch::<V>(&group.columns[i..=i], first + i);
                let mut rest = alpha.entry(x.get(first + i, 0)) - found[i];
                for earlier in 0..step {
                    if step - earlier <= width {
                        rest = rest - entry(i, index(earlier)) * found[index(earlier)];
                    }
                }
                found[i] =
                    if a.structure == Structure::UnitDiagonal { rest } else { rest.quotient(entry(i, i)) };
                x.set(first + i, 0, found[i]);
            }
            if DOWN {
                group.sweep::<V, true, false>(found, work, work, [a.conjugate; 2]);
            } else {
                work.add(first).cast::<[T; G]>().write(found);
            }
        }
    }
}
