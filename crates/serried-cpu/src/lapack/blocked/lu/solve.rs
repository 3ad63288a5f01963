//! Solving and inverting with the factors of LU, which are read where they lie.

use serried_core::blas::Structure;
use serried_core::lapack::{BAD_PIVOTS, Invert};
use serried_core::lu::LuSolve;
use serried_core::{Operand, Result, Uplo};

use super::first_singular;
use crate::blas::level3::{View, parts};
use crate::lapack::blocked::Members;
use crate::lapack::blocked::ahead::Ahead;
use crate::lapack::blocked::matrix::Matrix;
use crate::lapack::blocked::sweep::{Diagonal, Pass};
use crate::lapack::blocked::team::{Team, lower};
use crate::lapack::member::{has_failed, report};
use crate::lapack::pivot::partner;
use crate::number::Scalar;
use crate::scratch::Scratch;
use crate::strided::Strided;

/// The parts in which the identity is solved for. Each skips the zeros above its first column.
const INVERSE_PARTS: usize = 4;

/// # Safety
/// The job is valid in host memory at this order, its elements are `T`, and it has these members.
pub(in crate::lapack::blocked) unsafe fn solve<T: Scalar>(
    job: &LuSolve,
    n: usize,
    team: &mut Team<T>,
    members: Members,
) -> Result<()> {
    let (LuSolve { solve: job, transposed }, kernels) = (*job, team.kernels);
    let (factors, nrhs) = (if transposed { job.factors.transposed() } else { job.factors }, job.nrhs);
    let few =
        nrhs <= team.blocking.few_columns(false) && (factors.row_stride == 1 || factors.col_stride == 1);
    let (work, mut partners) = (Matrix::<T>::new(n, nrhs * usize::from(few))?, room_for(&job.pivots.at, n)?);
    for (member, next) in members {
        // SAFETY: the caller vouches for the members, and only valid pivots are followed.
        unsafe {
            let (src, dst) = (Strided::<T>::new(&job.src, member), Strided::<T>::new(&job.dst, member));
            let valid = decode(&job.pivots.at, member, &mut partners);
            report(job.info, member, if valid { 0 } else { BAD_PIVOTS });
            if !valid || has_failed(job.failed, member) {
                kernels.fill_block(dst, T::nan(), n, nrhs);
                continue;
            }
            team.ahead = Ahead::whole::<T>(&factors, (n, n), next);
            let (a, x) = (Strided::new(&factors, member), if few { work.at } else { dst });
            kernels.copy_block(x, src, n, nrhs);
            if !transposed {
                team.exchange(&partners, false, x, nrhs)?;
            }
            for triangle in triangles(a, transposed) {
                let triangle = View { conjugate: job.conjugate, ..triangle };
                if few {
                    (0..nrhs).for_each(|j| sweep(team, n, triangle, x.block(0, j)));
                } else {
                    team.solve((n, nrhs), triangle, x)?;
                }
            }
            if transposed {
                team.exchange(&partners, true, x, nrhs)?;
            }
            kernels.copy_block(dst, x, n, nrhs);
        }
    }
    Ok(())
}

/// Each row of the inverse `X` solves `x A = e`, which makes `X A - I` small, as LAPACK does.
///
/// # Safety
/// As for [`solve`].
pub(in crate::lapack::blocked) unsafe fn invert<T: Scalar>(
    job: &Invert,
    n: usize,
    team: &mut Team<T>,
    members: Members,
) -> Result<()> {
    let (inverse, mut partners) = (Matrix::<T>::new(n, n)?, room_for(&job.pivots.at, n)?);
    let (x, kernels) = (inverse.at.transposed(), team.kernels);
    let width = (n / INVERSE_PARTS).max(1).next_multiple_of(team.blocking.lu_panel());
    for (member, _) in members {
        // SAFETY: the caller vouches for the members, and only valid pivots are followed.
        unsafe {
            let (src, dst) = (Strided::<T>::new(&job.src, member), Strided::<T>::new(&job.dst, member));
            let valid = decode(&job.pivots.at, member, &mut partners);
            let info = if valid { first_singular(src, n) } else { BAD_PIVOTS };
            report(job.info, member, info);
            if info != 0 || has_failed(job.failed, member) {
                if !job.failed.is_null() {
                    kernels.fill_block(dst, T::nan(), n, n);
                }
                continue;
            }
            let [forward, backward] = triangles(src.transposed(), true);
            kernels.fill_block(x, T::zero(), n, n);
            (0..n).for_each(|k| x.set(k, k, T::one()));
            for cols in parts(0..n, width) {
                let k = cols.start;
                team.solve((n - k, cols.len()), forward.block(k, k), x.block(k, k))?;
            }
            team.solve((n, n), backward, x)?;
            team.exchange(&partners, true, x, n)?;
            kernels.copy_block(dst, inverse.at, n, n);
        }
    }
    Ok(())
}

/// The lower and the upper triangle of factors, or of their transpose.
fn triangles<T: Scalar>(a: Strided<T>, transposed: bool) -> [View<T>; 2] {
    let structure = |unit| if unit { Structure::UnitDiagonal } else { Structure::General };
    [lower(a, structure(!transposed)), lower(a.transposed(), structure(transposed)).transposed()]
}

/// `x = a⁻¹ x`.
///
/// # Safety
/// The triangle may be read and has a stride of 1, and `x` is a column of a [`Matrix`] of this order.
pub(in crate::lapack::blocked) unsafe fn sweep<T: Scalar>(
    team: &mut Team<T>,
    n: usize,
    a: View<T>,
    x: Strided<T>,
) {
    let (kernel, a) = match a.at.row_stride {
        1 => (team.kernels.down, a),
        _ => (team.kernels.across, a.transposed()),
    };
    let (l, x) = match a.triangle {
        Some(Uplo::Lower) => (a.at, x),
        _ => (a.at.rows_reversed(n).cols_reversed(n), x.rows_reversed(n)),
    };
    let diagonal = if a.structure == Structure::UnitDiagonal { Diagonal::Unit } else { Diagonal::Any };
    // SAFETY: the caller vouches for both, and they run through memory in the same direction.
    unsafe { kernel(&Pass { n, l, conjugate: a.conjugate, diagonal, x, pivots: None }, &mut team.ahead) }
}

fn room_for(pivots: &Operand, n: usize) -> Result<Scratch<usize>> {
    Scratch::new(if pivots.is_present() { n } else { 0 }, 0)
}

/// Reads a member's pivots as rows from 0, and says whether they are valid.
///
/// # Safety
/// The member has as many pivots as there are partners.
unsafe fn decode(pivots: &Operand, member: usize, partners: &mut [usize]) -> bool {
    // SAFETY: the caller vouches for the pivots.
    unsafe {
        let (stored, n) = (Strided::<i32>::new(pivots, member), partners.len());
        (0..n).all(|k| partner(stored.get(k, 0), k..n).map(|row| partners[k] = row).is_some())
    }
}
