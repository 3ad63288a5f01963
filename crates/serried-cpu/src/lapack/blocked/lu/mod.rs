//! LU. It works on a copy of the columns that have a pivot, and halves those, with BLAS between the halves, until they
//! are few enough for the kernel of `panel`.

pub(super) mod panel;
mod solve;

use serried_core::Result;
use serried_core::blas::Structure;
use serried_core::lu::LuFactor;

use self::panel::Panel;
pub(super) use self::solve::{invert, solve, sweep};
use super::Members;
use super::ahead::Ahead;
use super::factor::add_shift;
use super::matrix::Matrix;
use super::team::{Team, lower};
use crate::blas::level3::View;
use crate::lapack::member::report;
use crate::number::Scalar;
use crate::scratch::Scratch;
use crate::strided::Strided;

/// # Safety
/// The job is valid in host memory with these columns, its elements are `T`, and it has these members.
pub(super) unsafe fn factor<T: Scalar>(
    job: &LuFactor,
    cols: usize,
    team: &mut Team<T>,
    members: Members,
) -> Result<()> {
    let LuFactor { factor: job, rows } = *job;
    let (steps, kernels) = (rows.min(cols), team.kernels);
    let matrix = Matrix::<T>::new(rows, steps)?;
    let (a, mut partners) = (matrix.at, Scratch::new(if job.pivots.at.is_present() { steps } else { 0 }, 0)?);
    for (member, next) in members {
        // SAFETY: the caller vouches for the members, and the copy has their sizes.
        unsafe {
            team.ahead = Ahead::whole::<T>(&job.src, (rows, cols), next);
            let (src, dst) = (Strided::new(&job.src, member), Strided::new(&job.dst, member));
            kernels.copy_block(a, src, rows, steps);
            add_shift(&job, member, a, steps);
            halve(team, Panel { a, rows, cols: steps, partners: &mut partners })?;
            report(job.info, member, first_singular(a, steps));
            kernels.copy_block(dst, a, rows, steps);
            if cols > steps {
                kernels.copy_block(dst.block(0, steps), src.block(0, steps), rows, cols - steps);
                finish_rows(team, a, &partners, (steps, cols - steps), dst.block(0, steps))?;
            }
            let pivots = Strided::<i32>::new(&job.pivots.at, member);
            partners.iter().enumerate().for_each(|(k, &row)| pivots.set(k, 0, row as i32 + 1));
        }
    }
    Ok(())
}

/// Factors a panel of any width.
///
/// # Safety
/// As for [`panel::factor`].
unsafe fn halve<T: Scalar>(team: &mut Team<T>, Panel { a, rows, cols, partners }: Panel<T>) -> Result<()> {
    let width = team.blocking.lu_panel();
    // SAFETY: the caller vouches for the panel, of which the blocks are parts.
    unsafe {
        if cols <= width {
            (team.kernels.lu_panel)(Panel { a, rows, cols, partners }, &mut team.ahead);
            return Ok(());
        }
        let half = (cols / 2).next_multiple_of(width);
        let (first, second) = partners.split_at_mut(half.min(partners.len()));
        let (right, below, rest) = (a.block(0, half), a.block(half, 0), a.block(half, half));
        let (m, n) = (rows - half, cols - half);
        halve(team, Panel { a, rows, cols: half, partners: first })?;
        finish_rows(team, a, first, (half, n), right)?;
        team.multiply((m, n, half), -1.0, [below, right].map(View::plain), 1.0, View::plain(rest))?;
        halve(team, Panel { a: rest, rows: m, cols: n, partners: second })?;
        team.exchange(second, false, below, half)?;
        second.iter_mut().for_each(|row| *row += half);
    }
    Ok(())
}

/// Finds the `m` x `n` block of `U` to the right of `m` columns that have been factored.
///
/// # Safety
/// The factors' triangle may be read. `right` may be read and written in its first `m` rows, and in those that the
/// partners name.
unsafe fn finish_rows<T: Scalar>(
    team: &mut Team<T>,
    factors: Strided<T>,
    partners: &[usize],
    (m, n): (usize, usize),
    right: Strided<T>,
) -> Result<()> {
    // SAFETY: the caller vouches for the factors, and for the rows of `right` that they have.
    unsafe {
        team.exchange(partners, false, right, n)?;
        team.solve((m, n), lower(factors, Structure::UnitDiagonal), right)
    }
}

/// The 1-based position of the first zero or NaN among so many entries of the diagonal, or 0.
///
/// # Safety
/// They may be read.
unsafe fn first_singular<T: Scalar>(a: Strided<T>, steps: usize) -> i32 {
    // SAFETY: the caller vouches for the entries.
    (0..steps).find(|&k| unsafe { a.get(k, k) }.is_singular()).map_or(0, |k| k as i32 + 1)
}
