//! The product of a matrix and a vector.

use std::ops::Range;

use serried_core::sparse::Multiply;
use serried_core::{Coefficient, Result};

use super::block::{Padded, Size, column, entries};
use crate::number::Scalar;
use crate::simd::Vector;

/// Computes some block rows of `y`.
///
/// # Safety
/// The job keeps its promises in host memory, for this element type, block size and order within blocks. It has
/// these rows, which no other thread computes.
#[inline(always)]
pub(super) unsafe fn run<T: Scalar, const B: usize, const ROW_MAJOR: bool>(
    job: Multiply,
    size: Size<B>,
    rows: Range<usize>,
) -> Result<()> {
    let n = size.get();
    let (mut sum, mut tail) = ([T::zero(); B], [T::zero(); B]);
    let mut spill = size.spill(2 * n)?;
    let (sum, tail) = spill.as_mut().map_or((&mut sum[..], &mut tail[..]), |spill| spill.split_at_mut(n));
    // SAFETY: the caller vouches for the operands. Of `x` and `y`, only the first `len` elements are touched.
    unsafe {
        let (alpha, beta) = (value::<T>(job.alpha), value::<T>(job.beta));
        let (reads_x, reads_y) = (!is_zero(alpha), !is_zero(beta));
        let (x, y) = (job.x.cast::<T>(), job.y.cast::<T>());
        if reads_x && !job.len.is_multiple_of(n) {
            tail.as_mut_ptr().copy_from_nonoverlapping(x.add(job.len / n * n), job.len % n);
        }
        let x = Padded::new(size, x.cast_mut(), job.len, tail);

        for row in rows {
            sum.fill(T::zero());
            if reads_x {
                for entry in entries(&job.rows, row) {
                    let (a, x) = (size.block(&job.values, entry), x.block(column(&job.rows, entry)));
                    size.accumulate::<T, ROW_MAJOR>(sum, a, x, false, false);
                }
            }
            for (i, &sum) in sum.iter().enumerate() {
                if row * n + i < job.len {
                    let y = y.add(row * n + i);
                    *y = if reads_y { (alpha * sum).add_product(beta, *y) } else { alpha * sum };
                }
            }
        }
    }
    Ok(())
}

fn is_zero<T: Scalar>(value: T) -> bool {
    value.abs1().into() == 0.0
}

/// # Safety
/// The coefficient is from the host, or is a `T` in host memory.
unsafe fn value<T: Scalar>(Coefficient { value: [re, im], address, .. }: Coefficient) -> T {
    match address {
        0 => T::new(Vector::splat(re), Vector::splat(im)),
        // SAFETY: the caller vouches for the address.
        _ => unsafe { *std::ptr::with_exposed_provenance(address) },
    }
}
