//! One matrix at a time, in panels whose updates are matrix products.
//!
//! A member is copied into column-major scratch and back. So every layout runs the same code at the same
//! alignment, and the products may spill over the diagonal, where the scratch means nothing.

mod factors;
mod invert;
mod matrix;
mod potrf;
mod sytrf;
mod triangular;

use faer::reborrow::ReborrowMut;
use serried_core::lapack::{BAD_PIVOTS, Factor, Invert, Solve};
use serried_core::{Call, Diag, Fill, Job, Result, Symmetry};

use self::factors::Blocks;
use self::matrix::{Matrix, for_lower};
use self::triangular::Diagonal;
use super::Inverse;
use super::member::{Strided, has_failed, report};
use super::pivot::{Numbering, Step};
use crate::number::Scalar;
use crate::scratch::Scratch;

/// The panels' worth of right-hand sides that are solved together.
const PANELS_PER_SOLVE: usize = 4;

/// Runs a factorization, a solve or an inversion.
///
/// # Safety
/// The call is valid in host memory, its elements are `T`, and it has these members.
pub(super) unsafe fn run<T: Scalar>(
    call: &Call,
    panel: usize,
    members: impl Iterator<Item = usize>,
) -> Result<()> {
    let n = call.n;
    // SAFETY: the caller vouches for the call.
    unsafe {
        match &call.job {
            Job::Potrf(job) => factor::<T>(job, None, n, panel, members),
            Job::Sytrf(symmetry, job) => factor::<T>(job, Some(*symmetry), n, panel, members),
            Job::Potrs(job) => solve::<T>(job, None, n, panel, members),
            Job::Sytrs(symmetry, job) => solve::<T>(job, Some(*symmetry), n, panel, members),
            Job::Trtri(diag, job) => invert::<T>(job, Inverse::Triangular(*diag), n, panel, members),
            Job::Potri(job) => invert::<T>(job, Inverse::Cholesky, n, panel, members),
            Job::Sytri(symmetry, job) => invert::<T>(job, Inverse::Ldl(*symmetry), n, panel, members),
            Job::Posv(_) | Job::Sysv(..) | Job::Poinv(_) => unreachable!("a fused job runs as its parts"),
            Job::Pstrf(_) | Job::NextShift(_) => unreachable!("it has kernels of its own"),
            Job::PoSummary(_) | Job::SySummary(..) => unreachable!("a summary has no blocked form"),
        }
    }
}

/// `indefinite` is `None` for Cholesky.
///
/// # Safety
/// As for [`run`].
unsafe fn factor<T: Scalar>(
    job: &Factor,
    indefinite: Option<Symmetry>,
    n: usize,
    panel: usize,
    members: impl Iterator<Item = usize>,
) -> Result<()> {
    let mut a = Matrix::<T>::new(n, n)?;
    let mut work = Matrix::<T>::new(n, if indefinite.is_some() { 2 * panel } else { 0 })?;
    let mut steps = Scratch::new(n, Step::plain(0))?;
    let numbering = Numbering::<f64>::new(n, job.pivots.reversed);
    for member in members {
        // SAFETY: the caller vouches for the member, and every index is below `n`.
        unsafe {
            let (src, dst) = (Strided::<T>::new(&job.src, member), Strided::<T>::new(&job.dst, member));
            for_lower(n, |i, j| a[(i, j)] = src.get(i, j));
            if job.shift.is_present() {
                let shift = Strided::new(&job.shift, member);
                (0..n).for_each(|k| a[(k, k)] = a[(k, k)] + T::real(shift.get(k, 0)));
            }
            let failure = match indefinite {
                None => potrf::factor(a.view(), panel),
                Some(symmetry) => {
                    let failure =
                        sytrf::factor(a.view(), work.view(), &mut steps, symmetry, job.pivots.reversed);
                    let pivots = Strided::new(&job.pivots.at, member);
                    for k in 0..n {
                        pivots.set(k, 0, numbering.encode(steps[k - usize::from(steps[k].closes)]) as i32);
                    }
                    failure
                }
            };
            report(job.info, member, info(failure, numbering));
            for_lower(n, |i, j| {
                if job.fill == Fill::Zero {
                    dst.set(j, i, T::zero());
                }
                dst.set(i, j, a[(i, j)]);
            });
        }
    }
    Ok(())
}

/// `indefinite` is `None` for Cholesky.
///
/// # Safety
/// As for [`run`].
unsafe fn solve<T: Scalar>(
    job: &Solve,
    indefinite: Option<Symmetry>,
    n: usize,
    panel: usize,
    members: impl Iterator<Item = usize>,
) -> Result<()> {
    let width = job.nrhs.clamp(1, PANELS_PER_SOLVE * panel);
    let (mut l, mut work, mut blocks) =
        (Matrix::<T>::new(n, n)?, Matrix::<T>::new(n, width)?, Blocks::new(n)?);
    let symmetry = indefinite.unwrap_or(Symmetry::Hermitian);
    let diagonal = if indefinite.is_some() { Diagonal::Unit } else { Diagonal::Real };
    let adjust = |x: T| if job.conjugate { x.conj() } else { x };
    for member in members {
        // SAFETY: the caller vouches for the member, and every index is below `n` or `nrhs`.
        unsafe {
            let (src, dst) = (Strided::<T>::new(&job.src, member), Strided::<T>::new(&job.dst, member));
            let factors = Strided::new(&job.factors, member);
            for_lower(n, |i, j| l[(i, j)] = factors.get(i, j));
            let mut failed = has_failed(job.failed, member);
            if indefinite.is_some() {
                let valid = blocks.decode(&job.pivots, member);
                report(job.info, member, if valid { 0 } else { BAD_PIVOTS });
                failed |= !valid;
                blocks.extract(l.view(), symmetry);
            }
            for first in (0..job.nrhs).step_by(width) {
                let columns = width.min(job.nrhs - first);
                let mut b = work.view().subcols_mut(0, columns);
                for j in 0..columns {
                    (0..n).for_each(|i| b[(i, j)] = adjust(src.get(blocks.origin(i), first + j)));
                }
                triangular::solve(l.view().as_ref(), diagonal, b.rb_mut(), panel);
                if indefinite.is_some() {
                    blocks.divide(b.rb_mut(), 0, symmetry);
                }
                triangular::solve_mirrored(l.view().as_ref(), diagonal, symmetry, b.rb_mut(), panel);
                for j in 0..columns {
                    for i in 0..n {
                        dst.set(
                            blocks.origin(i),
                            first + j,
                            if failed { T::nan() } else { adjust(b[(i, j)]) },
                        );
                    }
                }
            }
        }
    }
    Ok(())
}

/// # Safety
/// As for [`run`].
unsafe fn invert<T: Scalar>(
    job: &Invert,
    kind: Inverse,
    n: usize,
    panel: usize,
    members: impl Iterator<Item = usize>,
) -> Result<()> {
    let (mut a, mut work, mut blocks) =
        (Matrix::<T>::new(n, n)?, Matrix::<T>::new(n, 2 * panel)?, Blocks::new(n)?);
    let unit = kind == Inverse::Triangular(Diag::Unit);
    let (symmetry, pivoted) = (kind.symmetry(), matches!(kind, Inverse::Ldl(_)));
    for member in members {
        // SAFETY: the caller vouches for the member, and every index is below `n`.
        unsafe {
            let (src, dst) = (Strided::<T>::new(&job.src, member), Strided::<T>::new(&job.dst, member));
            for_lower(n, |i, j| a[(i, j)] = if unit && i == j { T::one() } else { src.get(i, j) });
            let info = if pivoted && !blocks.decode(&job.pivots, member) {
                BAD_PIVOTS
            } else {
                let pivot = |k| if pivoted { a[(k, k)].on_diagonal(symmetry) } else { a[(k, k)] };
                let failure = (0..n).find(|&k| blocks.is_single(k) && pivot(k).is_singular());
                info(failure, Numbering::new(n, job.pivots.reversed))
            };
            report(job.info, member, info);
            let failed = info != 0 || has_failed(job.failed, member);
            if failed && job.failed.is_null() {
                continue;
            }
            if failed {
                for_lower(n, |i, j| a[(i, j)] = T::nan());
            } else {
                if pivoted {
                    blocks.extract(a.view(), symmetry);
                }
                invert::triangle(a.view(), work.view(), panel);
                if !matches!(kind, Inverse::Triangular(_)) {
                    invert::gram(a.view(), pivoted.then_some(&blocks), symmetry, work.view(), panel);
                }
            }
            for_lower(n, |i, j| {
                let (row, col) = (blocks.origin(i), blocks.origin(j));
                let value = if row < col { a[(i, j)].mirror(symmetry) } else { a[(i, j)] };
                let (row, col) = (row.max(col), row.min(col));
                if i != j || !unit {
                    dst.set(row, col, value);
                }
                if i != j && job.fill == Fill::Mirror {
                    dst.set(col, row, value.mirror(symmetry));
                }
            });
        }
    }
    Ok(())
}

/// LAPACK's `info` for the row that failed, if one did.
fn info(failure: Option<usize>, numbering: Numbering<f64>) -> i32 {
    failure.map_or(0, |row| numbering.position(row as f64) as i32)
}
