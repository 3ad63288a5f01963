//! Positive semidefinite matrices.

use serried_core::Job;
use serried_core::semidefinite::PivotedFactor;

use super::{Argument, Request};
use crate::memory::ScalarsKind;
use crate::{BatchMut, Result, Scalar, Scalars, SpanMut, Uplo};

/// Factors each Hermitian positive semidefinite matrix as `Pᵀ A P = L Lᴴ` or `Uᴴ U`, in place, and finds its rank.
///
/// Row `k` of `L`, or column `k` of `U`, stands for row `pivots[k]` of `A`, counted from 1. Each step takes the
/// largest diagonal entry of what is left, and the factorization stops where that is not positive or, after the
/// first step, is no more than `tolerance`. A negative tolerance selects LAPACK's: `n` times the unit roundoff
/// times the largest diagonal entry of `A`. The columns of `L` from `rank[b]` on are set to zero, so the whole
/// triangle is a factor. The cost grows with the rank.
///
/// | `info[b]` | Member `b` |
/// |---|---|
/// | 0 | has full rank |
/// | [`RANK_DEFICIENT`](super::RANK_DEFICIENT) | has a lower rank, or is not semidefinite: as in LAPACK, the two are not told apart |
/// | [`NOT_FINITE`](super::NOT_FINITE) | holds NaN or an infinity, or overflowed. It gets rank 0 and a triangle of NaN |
///
/// ```
/// use serried::{Buffer, Context, Device, Shape, Uplo, lapack};
///
/// let ctx = Context::new(Device::Auto)?;
/// let mut a = ctx.upload(&[1.0, 2.0, 2.0, 4.0], Shape::square(2))?;
/// let mut pivots = ctx.zeros(Shape::vector(2))?;
/// let (mut rank, mut info) = (Buffer::zeros(&ctx, 1)?, Buffer::zeros(&ctx, 1)?);
/// lapack::pstrf(Uplo::Lower, a.view_mut(), pivots.view_mut(), rank.span_mut(), (-1.0).into(), info.span_mut())?;
/// assert_eq!(a.to_vec()?, [2.0, 1.0, 2.0, 0.0]);
/// assert_eq!(pivots.to_vec()?, [2, 1]);
/// assert_eq!((rank.to_vec()?[0], info.to_vec()?[0]), (1, lapack::RANK_DEFICIENT));
/// # Ok::<(), serried::Error>(())
/// ```
pub fn pstrf<T: Scalar>(
    uplo: Uplo,
    a: BatchMut<'_, T>,
    pivots: BatchMut<'_, i32>,
    rank: SpanMut<'_, i32>,
    tolerance: Scalars<'_, T::Real>,
    info: SpanMut<'_, i32>,
) -> Result<()> {
    let request = Request::new("pstrf", uplo, a.view())?;
    let (rank, info) = (request.per_member("rank", rank.span())?, request.per_member("info", info.span())?);
    if let ScalarsKind::Device(values) = tolerance.0 {
        request.broadcast_scalars("tolerance", values)?;
    }
    let tolerance = tolerance.raw().coefficient;
    // SAFETY: `a`, `pivots`, `rank` and `info` are exclusive.
    unsafe {
        request.run([Argument::pivots(&pivots.raw)], &|a, [pivots]| {
            Job::Pstrf(PivotedFactor { a, pivots: pivots.at, tolerance, rank, info })
        })
    }
}
