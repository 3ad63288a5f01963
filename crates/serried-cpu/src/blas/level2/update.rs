//! `C = alpha x yᵀ + beta C`, and the same with its mirror image added, in one pass over what `C` stores.

use serried_core::Result;
use serried_core::blas::{Multiply, Structure};

use super::sweep::Columns;
use crate::blas::Slots;
use crate::blas::copy::staged;
use crate::blas::packet::{Factor, Packet, Scale};
use crate::number::Scalar;
use crate::scratch::Scratch;
use crate::strided::Strided;

/// # Safety
/// The job is valid in host memory for these members, its elements are `T`, and `k` is at most 1. The row stride of
/// `C` is constant, and is 1 unless a packet is one entry.
pub(in crate::blas) unsafe fn update<T: Scalar, V: Packet<T>>(job: &Multiply, members: Slots) -> Result<()> {
    let mut terms = job.terms();
    // SAFETY: the caller vouches for the job.
    unsafe {
        match (terms.next(), terms.next()) {
            (Some(first), Some(second)) => run::<T, V, 2>(&[first, second], members),
            _ => run::<T, V, 1>(&[*job], members),
        }
    }
}

unsafe fn run<T: Scalar, V: Packet<T>, const RANK: usize>(
    terms: &[Multiply; RANK],
    members: Slots,
) -> Result<()> {
    let job = &terms[0];
    let Multiply { m, n, .. } = *job;
    let hermitian = T::PARTS == 2 && job.c.structure == Structure::Hermitian;
    let mut scratch = Scratch::new(RANK * m, T::zero())?;
    let room = scratch.as_mut_ptr();
    // SAFETY: the caller vouches for the job, and the scratch has room for each `x`.
    unsafe {
        kernel! {
            for member in members {
                let (alpha, beta) = (Scale::<T>::of(&job.alpha, member), Scale::<T>::of(&job.beta, member));
                let c = Columns::<T>::new(&job.c, m, member);
                if !beta.is_one() {
                    scale::<T, V>(c, n, beta, hermitian);
                }
                if alpha.is_zero() || job.k == 0 {
                    continue;
                }
                let (mut alphas, mut xs, mut ys) = ([alpha; RANK], [room; RANK], [Strided::columns(room, 0); RANK]);
                for (r, term) in terms.iter().enumerate() {
                    alphas[r] = if r == 0 { alpha } else { Scale::of(&term.alpha, member) };
                    xs[r] = staged::<T, V>(Strided::new(&term.a.at, member), (m, 1), room.add(r * m), true).origin;
                    ys[r] = Strided::new(&term.b.at, member);
                }
                for j in 0..n {
                    let mut factors = [Factor::<V>::new(T::zero(), false); RANK];
                    for (r, term) in terms.iter().enumerate() {
                        let y = if term.b.conjugate { ys[r].get(0, j).conj() } else { ys[r].get(0, j) };
                        factors[r] = Factor::new(alphas[r].entry(y), term.a.conjugate);
                    }
                    let (column, (start, end)) = (c.column(j), c.span(j));
                    if end - start < V::LEN {
                        let (at, mask) = (c.down::<V>(column, start), Some(V::head(end - start)));
                        updated(at, &factors, &xs, start, mask).write_some(at, mask);
                    } else {
                        // The last packet overlaps the one before it, so it is read first and written last.
                        let (last, mut i) = (end - V::LEN, start);
                        let tail = updated(c.down::<V>(column, last), &factors, &xs, last, None);
                        while i < last {
                            let at = c.down::<V>(column, i);
                            updated(at, &factors, &xs, i, None).write(at);
                            i += V::LEN;
                        }
                        tail.write(c.down::<V>(column, last));
                    }
                    if hermitian {
                        c.down::<V>(column, j).cast::<T::Real>().add(1).write(T::zero().re());
                    }
                }
            }
        }
    }
    Ok(())
}

/// The packet at `at`, plus the rows of the `xs` from `i` on times their factors.
#[inline(always)]
unsafe fn updated<T: Scalar, V: Packet<T>, const RANK: usize>(
    at: *mut T,
    factors: &[Factor<V>; RANK],
    xs: &[*mut T; RANK],
    i: usize,
    mask: Option<V::Mask>,
) -> V {
    // SAFETY: the caller vouches for the rows.
    unsafe {
        let mut sum = V::read_some(at, mask);
        for r in 0..RANK {
            sum = factors[r].add_to(sum, V::read_some(xs[r].add(i), mask));
        }
        sum
    }
}

#[inline(never)]
unsafe fn scale<T: Scalar, V: Packet<T>>(c: Columns<T>, cols: usize, beta: Scale<T>, hermitian: bool) {
    for j in 0..cols {
        let (column, (start, end)) = (c.column(j), c.span(j));
        // SAFETY: the caller vouches for the rows that the column stores.
        unsafe {
            for i in start..end {
                let at = c.down::<V>(column, i);
                *at = if beta.is_zero() { T::zero() } else { beta.entry(*at) };
            }
            if hermitian {
                let at = c.down::<V>(column, j);
                *at = T::real((*at).re());
            }
        }
    }
}
