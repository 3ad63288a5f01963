//! Triangular solves, a block row at a time.
//!
//! A conjugated matrix is never formed: `conj(M) x = b` is solved as `M conj(x) = conj(b)`.

use serried_core::Result;
use serried_core::sparse::Substitute;

use super::block::{Padded, Size, Square, column, conjugate_if, entries, position};
use crate::number::Scalar;

/// # Safety
/// The job keeps its promises in host memory, for this element type, block size and order within blocks.
#[inline(always)]
pub(super) unsafe fn run<T: Scalar, const B: usize, const ROW_MAJOR: bool>(
    job: Substitute,
    size: Size<B>,
) -> Result<()> {
    let Substitute { rows, backward, conjugate, .. } = job;
    let (n, count) = (size.get(), rows.count as usize);
    let (mut sum, mut tail) = ([T::zero(); B], [T::zero(); B]);
    let mut spill = size.spill(2 * n)?;
    let (sum, tail) = spill.as_mut().map_or((&mut sum[..], &mut tail[..]), |spill| spill.split_at_mut(n));
    let x = Padded::new(size, job.x.cast::<T>(), job.len, tail);

    for step in 0..count {
        let row = if backward { count - 1 - step } else { step };
        // SAFETY: the caller vouches for the operands. Of `b` and `x`, only the first `len` elements are touched,
        // and a block of `x` is read only after its row has written it.
        unsafe {
            // The nearest column comes last, since its part of `x` has only just been computed.
            sum.fill(T::zero());
            let entries = entries(&rows, row);
            for step in 0..entries.len() {
                let entry = if backward { entries.end - 1 - step } else { entries.start + step };
                let a = size.block(&job.values, position(&job.values, entry) as usize);
                let place = *job.places.add(column(&rows, entry)) as usize;
                size.accumulate::<T, ROW_MAJOR>(sum, a, x.block(place), conjugate, backward);
            }

            let place = *job.places.add(row) as usize;
            let present = if x.is_whole(place) { n } else { job.len % n };
            for (i, sum) in sum.iter_mut().enumerate() {
                if i < present {
                    *sum = conjugate_if(conjugate, *job.b.cast::<T>().add(place * n + i)) - *sum;
                }
            }
            if let Ok(diagonal) = usize::try_from(position(&job.diagonal, row)) {
                let diagonal = size.square(&job.diagonal, diagonal);
                if backward {
                    solve_block::<T, true>(diagonal, sum, present, job.unit);
                } else {
                    solve_block::<T, false>(diagonal, sum, present, job.unit);
                }
            }
            for (i, &value) in sum.iter().enumerate() {
                if i < present {
                    *x.block(place).add(i) = conjugate_if(conjugate, value);
                }
            }
            if present < n {
                job.x.cast::<T>().add(place * n).copy_from_nonoverlapping(x.block(place), present);
            }
        }
    }
    Ok(())
}

/// Solves in place with a triangle of one block, of which only the first `present` rows and columns count.
///
/// # Safety
/// The block may be read, and its order is the length of `x`.
#[inline(always)]
unsafe fn solve_block<T: Scalar, const UPPER: bool>(a: Square<T>, x: &mut [T], present: usize, unit: bool) {
    let n = x.len();
    for step in 0..n {
        let j = if UPPER { n - 1 - step } else { step };
        if j >= present {
            continue;
        }
        // SAFETY: the indices are below the order.
        unsafe {
            if !unit {
                x[j] = divide(x[j], *a.at(j, j));
            }
            for i in if UPPER { 0..j } else { j + 1..n } {
                x[i] = x[i].sub_product(*a.at(i, j), x[j]);
            }
        }
    }
}

/// A complex divisor is scaled, so that its square neither overflows nor underflows.
#[inline(always)]
fn divide<T: Scalar>(value: T, divisor: T) -> T {
    if T::PARTS == 1 {
        return value.unscale(divisor.re());
    }
    let scale = divisor.normalizer();
    value.scale(scale) * divisor.scale(scale).moderate_reciprocal()
}
