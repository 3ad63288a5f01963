//! The two symmetric factorizations.

use serried_core::blas::Structure;
use serried_core::lapack::Factor;
use serried_core::{Fill, Result, Symmetry};

use super::ahead::Ahead;
use super::leaf::{DIAGONAL, Leaf};
use super::matrix::Matrix;
use super::panel::Panel;
use super::team::{Team, lower, turned};
use super::{Members, info};
use crate::blas::level3::View;
use crate::lapack::member::report;
use crate::lapack::pivot::{Numbering, Step};
use crate::number::Scalar;
use crate::scratch::Scratch;
use crate::strided::Strided;

/// # Safety
/// The job is valid in host memory at this order, its elements are `T`, and it has these members.
pub(super) unsafe fn cholesky<T: Scalar>(
    job: &Factor,
    n: usize,
    team: &mut Team<T>,
    members: Members,
) -> Result<()> {
    let (order, kernels) = (team.blocking.leaf().min(n), team.kernels);
    let room = Matrix::<T>::new(order, order)?;
    for (member, next) in members {
        // SAFETY: the caller vouches for the members, and there is room for a leaf.
        unsafe {
            let (mut src, dst) = (Strided::new(&job.src, member), Strided::new(&job.dst, member));
            team.ahead = Ahead::new::<T>(&job.src, n, next);
            if n > order || job.shift.is_present() {
                load(job, member, team, dst, n);
                src = dst;
            }
            let failure = halve(team, room.at, [dst, src], n)?;
            report(job.info, member, info(failure, Numbering::new(n, false)));
            if job.fill == Fill::Zero {
                kernels.fill_triangle(dst.transposed(), T::zero(), n, true);
            }
        }
    }
    Ok(())
}

/// Factors up to the first pivot that is not positive, whose row it returns. Only a leaf may have another `src`.
///
/// # Safety
/// The triangle of `src` may be read, and that of `a` read and written. The room is a [`Matrix`] for a leaf.
unsafe fn halve<T: Scalar>(
    team: &mut Team<T>,
    room: Strided<T>,
    [a, src]: [Strided<T>; 2],
    n: usize,
) -> Result<Option<usize>> {
    // SAFETY: the caller vouches for the triangles and the room, and the blocks are parts of the triangle.
    unsafe {
        let Some(half) = team.blocking.half(n) else {
            let (leaf, kernels) = (Leaf { at: room, n }, &team.kernels);
            (kernels.clear)(leaf, DIAGONAL);
            kernels.copy_triangle(room, src, n, false);
            let failure = (kernels.cholesky)(leaf, &mut team.ahead);
            kernels.copy_triangle(a, room, n, false);
            return Ok(failure);
        };
        let (below, rest, m) = (View::plain(a.block(half, 0)), a.block(half, half), n - half);
        let failure = halve(team, room, [a; 2], half)?;
        let conjugate = View { conjugate: true, ..lower(a, Structure::General) };
        team.solve((failure.unwrap_or(half), m), conjugate, below.at.transposed())?;
        if failure.is_some() {
            return Ok(failure);
        }
        team.multiply(
            (m, m, half),
            -1.0,
            [below, turned(below, true)],
            1.0,
            lower(rest, Structure::General),
        )?;
        Ok(halve(team, room, [rest; 2], m)?.map(|row| half + row))
    }
}

/// Bunch-Kaufman with a delayed update: only the columns that the search looks at are brought up to date within a
/// panel, and the rest of the matrix takes one product at its end.
///
/// # Safety
/// As for [`cholesky`].
pub(super) unsafe fn ldl<T: Scalar>(
    job: &Factor,
    symmetry: Symmetry,
    n: usize,
    team: &mut Team<T>,
    members: Members,
) -> Result<()> {
    let (width, kernels, last_wins) = (team.blocking.panel(n), team.kernels, job.pivots.reversed);
    let (matrix, work) = (Matrix::<T>::new(n, n)?, Matrix::<T>::new(n, 2 * width)?);
    let (a, l, w) = (matrix.at, work.at, work.at.block(0, width));
    let (mut steps, numbering) = (Scratch::new(n, Step::plain(0))?, Numbering::<f64>::new(n, last_wins));
    for (member, next) in members {
        // SAFETY: the caller vouches for the members, and the scratch has the sizes that a panel wants.
        unsafe {
            team.ahead = Ahead::new::<T>(&job.src, n, next);
            load(job, member, team, a, n);
            let mut panel =
                Panel { a, l, w, n, width, symmetry, last_wins, k: 0, steps: &mut steps, failure: None };
            while panel.k < n {
                let (used, k) = ((kernels.panel)(&mut panel, &mut team.ahead), panel.k);
                let [w, l] = [w, l].map(|part| View::plain(part.block(k, 0)));
                let (sides, rest) = ([w, turned(l, symmetry == Symmetry::Hermitian)], a.block(k, k));
                team.multiply((n - k, n - k, used), -1.0, sides, 1.0, lower(rest, Structure::General))?;
            }
            report(job.info, member, info(panel.failure, numbering));
            let (dst, pivots) = (Strided::new(&job.dst, member), Strided::new(&job.pivots.at, member));
            for k in 0..n {
                pivots.set(k, 0, numbering.encode(steps[k - usize::from(steps[k].closes)]) as i32);
            }
            kernels.copy_triangle(dst, a, n, false);
            if job.fill == Fill::Zero {
                kernels.fill_triangle(dst.transposed(), T::zero(), n, true);
            }
        }
    }
    Ok(())
}

/// Puts a member's triangle in `a`, with its shift.
///
/// # Safety
/// The job has the member at this order. The triangle of `a` may be written, and is the member's own or apart from it.
unsafe fn load<T: Scalar>(job: &Factor, member: usize, team: &Team<T>, a: Strided<T>, n: usize) {
    // SAFETY: the caller vouches for the member and for `a`.
    unsafe {
        team.kernels.copy_triangle(a, Strided::new(&job.src, member), n, false);
        add_shift(job, member, a, n);
    }
}

/// Adds a member's shift, if there is one, to so many entries of the diagonal of `a`.
///
/// # Safety
/// The job has the member, and its shift and `a` have those entries.
pub(super) unsafe fn add_shift<T: Scalar>(job: &Factor, member: usize, a: Strided<T>, len: usize) {
    if job.shift.is_present() {
        // SAFETY: the caller vouches for the member and for `a`.
        unsafe {
            let shift = Strided::new(&job.shift, member);
            (0..len).for_each(|k| a.set(k, k, a.get(k, k) + T::real(shift.get(k, 0))));
        }
    }
}
