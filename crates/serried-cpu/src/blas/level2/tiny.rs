//! Rank-1 updates of triangles so small that a loop over a column would cost more than its entries.

use std::array;

use serried_core::Result;
use serried_core::blas::{Multiply, Structure};

use super::lookahead::Lookahead;
use crate::blas::Slots;
use crate::blas::kernels::Batched;
use crate::blas::packet::Packet;
use crate::blas::scale::Scales;
use crate::number::Scalar;
use crate::simd::LINE;

/// The most real numbers in a column.
const TINY_LANES: usize = 8;

/// The kernel for an update, if it is one of these.
pub(super) fn tiny_update<T: Scalar, V: Packet<T>>(job: &Multiply) -> Option<Batched<Multiply>> {
    let adds = Scales::<T>::new(&job.beta).fixed().is_some_and(|beta| beta.is_one());
    let strides = [job.a.at.row_stride, job.b.at.col_stride, job.c.at.row_stride];
    if job.k != 1 || job.both_ways || !adds || !job.c.is_mirrored() || strides != [1; 3] {
        return None;
    }
    macro_rules! orders {
        ($($n:literal)*) => {
            match job.n {
                $($n if const { $n * T::PARTS <= TINY_LANES } => {
                    Some(if job.c.above == 0 { update::<T, V, $n, true> } else { update::<T, V, $n, false> })
                })*
                _ => None,
            }
        };
    }
    orders!(2 3 4 5 6 7 8)
}

/// # Safety
/// The job is valid in host memory for these members, its elements are `T`, and [`tiny_update`] chose this kernel for
/// it.
unsafe fn update<T: Scalar, V: Packet<T>, const N: usize, const LOWER: bool>(
    job: &Multiply,
    members: Slots,
) -> Result<()> {
    let Multiply { a, b, c, .. } = *job;
    let (alphas, ahead) = (Scales::<T>::new(&job.alpha), Lookahead::new::<T>(&c, N, N));
    let (x_ahead, offsets) = (Lookahead::new::<T>(&a, N, 1), array::from_fn::<_, N, _>(|j| c.offset(0, j)));
    let hermitian = c.structure == Structure::Hermitian;
    // SAFETY: the caller vouches for the job, and only the triangle is touched.
    unsafe {
        kernel!({
            for member in members {
                let alpha = alphas.get(member);
                if alpha.is_zero() {
                    continue;
                }
                let (x, y) = (a.at.member::<T>(member), b.at.member::<T>(member));
                x_ahead.entry(x);
                let x = array::from_fn(|i| (*x.add(i)).conj_if(a.conjugate));
                let y = array::from_fn(|j| alpha.times((*y.add(j)).conj_if(b.conjugate)));
                let origin = c.at.member::<T>(member);
                for j in (0..N).step_by((LINE / (N * size_of::<T>())).max(1)) {
                    ahead.entry(origin.wrapping_offset(offsets[j]).wrapping_add(j));
                }
                add_triangle::<T, N, LOWER>(
                    |i, j| origin.wrapping_offset(offsets[j]).wrapping_add(i),
                    x,
                    y,
                    hermitian,
                );
            }
        })
    }
    Ok(())
}

/// Adds `x yᵀ` to a triangle of order 8 or less, whose entry `(i, j)` is `at(i, j)`.
///
/// # Safety
/// The triangle may be read and written.
#[inline(always)]
pub(super) unsafe fn add_triangle<T: Scalar, const N: usize, const LOWER: bool>(
    at: impl Fn(usize, usize) -> *mut T,
    x: [T; N],
    y: [T; N],
    hermitian: bool,
) {
    // The columns are written out, since the compiler does not unroll a loop whose inner one varies.
    macro_rules! columns {
        ($($j:literal)*) => {$(
            if let Some(&y) = y.get($j) {
                for i in if LOWER { $j..N } else { 0..$j + 1 } {
                    // SAFETY: the caller vouches for the triangle.
                    let entry = unsafe { &mut *at(i, $j) };
                    let sum = entry.add_product(x[i], y);
                    *entry = if i == $j && hermitian { T::real(sum.re()) } else { sum };
                }
            }
        )*};
    }
    columns!(0 1 2 3 4 5 6 7);
}
