//! Matrices that are only semidefinite: Cholesky with diagonal pivoting, and the choice of a shift.

mod strips;

use serried_core::semidefinite::NextShift;

pub(super) use self::strips::run as factor_strips;
use super::member::{Strided, has_failed};
use crate::number::{Number, Scalar};
use crate::simd::Vector;

/// What each pivot after the first must exceed.
#[inline(always)]
pub(super) fn threshold<V: Vector>(tolerance: V, first_pivot: V, n: usize) -> V {
    let epsilon = if size_of::<V::Lane>() == 4 { f32::EPSILON.into() } else { f64::EPSILON };
    V::blend(tolerance.at_least(V::zero()), tolerance, V::splat(n as f64 * epsilon / 2.0) * first_pivot)
}

/// Zero for a finite number, so that a sum of these tests many numbers at once.
#[inline(always)]
pub(super) fn nan_unless_finite<T: Number>(entry: T) -> T::Real {
    entry.scale(Number::zero()).abs1()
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
