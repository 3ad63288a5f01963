//! Matrices that are only semidefinite: Cholesky with diagonal pivoting, and the choice of a shift.

mod strips;

use std::slice;

use serried_core::semidefinite::NextShift;

pub(super) use self::strips::run as factor_strips;
use super::member::has_failed;
use crate::number::{Number, Scalar};
use crate::simd::{Float, Vector};
use crate::strided::Strided;

/// What each pivot after the first must exceed.
#[inline(always)]
pub(super) fn threshold<V: Vector>(tolerance: V, first_pivot: V, n: usize) -> V {
    V::blend(
        tolerance.at_least(V::zero()),
        tolerance,
        V::splat(n as f64 * V::Lane::SPACING / 2.0) * first_pivot,
    )
}

/// Zero for a finite number, so that a sum of these tests many numbers at once.
#[inline(always)]
pub(super) fn nan_unless_finite<T: Number>(entry: T) -> T::Real {
    entry.scale(Number::zero()).abs1()
}

/// A vector with NaN in it, unless the first `len` entries of a column are finite.
///
/// # Safety
/// They may be read.
#[inline(always)]
unsafe fn probe_line<T: Scalar, V: Vector<Lane = T::Real>>(line: Strided<T>, len: usize) -> V {
    let (mut probe, parts, count) = (V::zero(), line.origin.cast::<T::Real>(), len * T::PARTS);
    // SAFETY: the caller vouches for the entries.
    unsafe {
        if line.row_stride != 1 {
            return V::broadcast(
                (0..len).fold(T::Real::zero(), |sum, i| sum + nan_unless_finite(line.get(i, 0))),
            );
        }
        let whole = count - count % V::LANES;
        for first in (0..whole).step_by(V::LANES) {
            probe = probe + parts.add(first).cast::<V>().read_unaligned() * V::zero();
        }
        probe + V::load_masked(parts.wrapping_add(whole), V::first_lanes(count - whole)) * V::zero()
    }
}

/// Sets the first `len` entries of a column.
///
/// # Safety
/// They may be written.
#[inline(always)]
unsafe fn fill_line<T: Scalar>(line: Strided<T>, len: usize, value: T) {
    // SAFETY: the caller vouches for the entries.
    unsafe {
        if line.row_stride == 1 && len > 0 {
            slice::from_raw_parts_mut(line.origin, len).fill(value);
        } else {
            (0..len).for_each(|i| line.set(i, 0, value));
        }
    }
}

/// Decides whether a member is to be tried again, and with what shift.
///
/// # Safety
/// The job is valid in host memory for this member, whose elements are `T`.
pub(super) unsafe fn next_shift<T: Scalar>(job: &NextShift, n: usize, member: usize) {
    let zero = T::Real::zero();
    // SAFETY: the caller vouches for the member, and `k < n`.
    unsafe {
        let a = Strided::<T>::new(&job.a, member);
        let rows = if has_failed(job.failed, member) { n } else { 0 };
        let largest = (0..rows).fold(zero, |largest, k| a.get(k, k).re().abs1().larger(largest));
        let shift = T::Real::splat(job.relative) * largest;
        let retry = shift.exceeds(zero) && T::Real::splat(f64::INFINITY).exceeds(shift);
        job.retry.add(member).write(retry);
        if retry || job.restarts {
            job.shift.cast::<T::Real>().add(member).write(if retry { shift } else { zero });
        }
    }
}
