//! `y = alpha A x + beta y`, in one pass over what `A` stores.

use serried_core::Result;
use serried_core::blas::{Matrix, Multiply, Structure};

use super::diagonals::{add_product, by_diagonals};
use super::lookahead::Lookahead;
use super::sweep::{Columns, GROUP, Group, clear};
use crate::blas::Slots;
use crate::blas::copy::{staged, unstage};
use crate::blas::level1::{Term, combine};
use crate::blas::packet::Packet;
use crate::blas::scale::Scales;
use crate::number::Scalar;
use crate::scratch::Scratch;
use crate::simd::MAX_LANES;
use crate::strided::Strided;

/// # Safety
/// The job is valid in host memory for these members, except that `y` may be `x`. Its elements are `T`, `n` is 1,
/// and `k` is not 0. Unless a packet is one entry, `A` has a stride of 1 along its rows, columns or diagonals.
pub(in crate::blas) unsafe fn multiply<T: Scalar, V: Packet<T>>(
    job: &Multiply,
    members: Slots,
) -> Result<()> {
    let transposed = job.a.is_row_major(job.m, job.k) && !by_diagonals(&job.a);
    let mut a = if transposed { job.a.transposed() } else { job.a };
    // A conj(x) is the conjugate of conj(A) x, and a Hermitian matrix is the conjugate of its transpose.
    a.conjugate ^= job.b.conjugate ^ (transposed && a.structure == Structure::Hermitian);
    // SAFETY: the caller vouches for the job.
    unsafe {
        match () {
            () if a.is_mirrored() => run::<T, V, true, true>(job, &a, members),
            () if transposed => run::<T, V, false, true>(job, &a, members),
            () => run::<T, V, true, false>(job, &a, members),
        }
    }
}

/// Multiplies by the stored part of `a` if `DOWN`, and by its transpose or mirror image if `ACROSS`.
///
/// # Safety
/// As for [`multiply`]. `a` is the job's matrix, or unless it is `DOWN`, the transpose.
unsafe fn run<T: Scalar, V: Packet<T>, const DOWN: bool, const ACROSS: bool>(
    job: &Multiply,
    a: &Matrix,
    members: Slots,
) -> Result<()> {
    let Multiply { m, k, .. } = *job;
    let (rows, cols) = if DOWN { (m, k) } else { (k, m) };
    let padded = m.next_multiple_of(MAX_LANES);
    let mut scratch = Scratch::new(3 * padded + k, T::zero())?;
    let (alphas, betas) = (Scales::<T>::new(&job.alpha), Scales::<T>::new(&job.beta));
    let (ahead, diagonals) = (Lookahead::new::<T>(a, rows, cols), by_diagonals(a));
    let start = scratch.as_mut_ptr();
    let [sums, dots, y_room, x_room] = [0, 1, 2, 3].map(|index| start.wrapping_add(index * padded));
    // SAFETY: the caller vouches for the job, and the scratch has room for the four vectors.
    unsafe {
        kernel!({
            for member in members {
                let (alpha, beta) = (alphas.get(member), betas.get(member));
                if !alpha.is_zero() {
                    let x = staged::<T, V>(Strided::new(&job.b.at, member), (k, 1), x_room, true).origin;
                    if DOWN {
                        clear::<T, V>(sums, m);
                    }
                    if DOWN && diagonals {
                        add_product::<T, V>(a, Strided::new(&a.at, member), (m, k), x, sums);
                    } else {
                        let matrix = Columns::new(a, rows, ahead, member).ordinary(a.structure);
                        for group in 0..cols / GROUP {
                            columns::<T, V, DOWN, ACROSS, GROUP>(a, matrix, group * GROUP, x, sums, dots);
                        }
                        for j in cols / GROUP * GROUP..cols {
                            columns::<T, V, DOWN, ACROSS, 1>(a, matrix, j, x, sums, dots);
                        }
                        if DOWN && (ACROSS || a.structure == Structure::UnitDiagonal) {
                            for i in (0..m).step_by(V::LEN) {
                                (V::read(sums.add(i)) + V::read(dots.add(i))).write(sums.add(i));
                            }
                        }
                    }
                } else if beta.is_one() {
                    continue;
                }
                let y = Strided::new(&job.c.at, member);
                let stage = staged::<T, V>(y, (m, 1), y_room, !beta.is_zero());
                let product = Term {
                    scale: alpha,
                    entries: if DOWN { sums } else { dots },
                    conjugate: job.b.conjugate,
                };
                let old = Term { scale: beta, entries: stage.origin, conjugate: false };
                combine::<T, V>(m, product, old, stage.origin);
                unstage::<T, V>(y, (m, 1), stage);
            }
        })
    }
    Ok(())
}

/// Sweeps `G` columns. What a special diagonal contributes goes to `dots`.
///
/// # Safety
/// `matrix` is a member of `a` with these columns, `x` may be read, and `sums` and `dots` each have the rows of the
/// product in whole packets.
#[inline(always)]
unsafe fn columns<T: Scalar, V: Packet<T>, const DOWN: bool, const ACROSS: bool, const G: usize>(
    a: &Matrix,
    matrix: Columns<T>,
    first: usize,
    x: *const T,
    sums: *mut T,
    dots: *mut T,
) {
    let (group, hermitian) = (Group::<T, G>::new(matrix, first), a.structure == Structure::Hermitian);
    // SAFETY: the caller vouches for the columns. A matrix with a special diagonal is square.
    unsafe {
        let factors = if DOWN { x.add(first).cast::<[T; G]>().read() } else { [T::zero(); G] };
        let totals = group.sweep::<V, DOWN, ACROSS>(factors, sums, x, [a.conjugate, a.conjugate ^ hermitian]);
        for (g, j) in (first..first + G).enumerate() {
            if DOWN && ACROSS {
                let diagonal = *matrix.down::<V>(group.columns[g], j);
                *dots.add(j) = totals[g]
                    + match () {
                        () if hermitian => factors[g].scale(diagonal.re()),
                        () if a.conjugate => factors[g] * diagonal.conj(),
                        () => factors[g] * diagonal,
                    };
            } else if a.structure == Structure::UnitDiagonal {
                *dots.add(j) = if ACROSS { totals[g] + *x.add(j) } else { factors[g] };
            } else if ACROSS {
                *dots.add(j) = totals[g];
            }
        }
    }
}
