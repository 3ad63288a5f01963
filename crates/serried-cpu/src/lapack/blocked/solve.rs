//! Solves with symmetric factors of either kind.

use serried_core::blas::Structure;
use serried_core::lapack::{BAD_PIVOTS, Solve};
use serried_core::{Result, Symmetry};

use super::Members;
use super::ahead::Ahead;
use super::factors::{Blocks, Steps};
use super::matrix::{Matrix, by_columns};
use super::sweep::{Diagonal, Pass};
use super::team::{Team, lower, turned};
use crate::blas::level3::{View, parts};
use crate::lapack::member::{has_failed, report};
use crate::number::{Number, Scalar};
use crate::simd::Vector;
use crate::strided::Strided;

/// The panels' worth of right-hand sides that are permuted at a time.
const PANELS_PER_SOLVE: usize = 16;

/// `indefinite` is `None` for Cholesky.
///
/// # Safety
/// The job is valid in host memory at this order, its elements are `T`, and it has these members.
pub(super) unsafe fn run<T: Scalar>(
    job: &Solve,
    indefinite: Option<Symmetry>,
    n: usize,
    team: &mut Team<T>,
    members: Members,
) -> Result<()> {
    let (nrhs, pivoted) = (job.nrhs, indefinite.is_some());
    let few = nrhs <= team.blocking.few_columns(pivoted);
    let width = if few || !pivoted {
        1
    } else {
        nrhs.min(PANELS_PER_SOLVE.saturating_mul(team.blocking.tuning.panel))
    };
    let mut solver = Solver {
        n,
        nrhs,
        conjugate: job.conjugate,
        steps: Steps::new(if pivoted { n } else { 0 })?,
        blocks: Blocks::new(if pivoted && !few { n } else { 0 })?,
        work: Matrix::new(n, width)?,
        width,
        copy: None,
        team,
    };
    for (member, next) in members {
        // SAFETY: the caller vouches for the members.
        unsafe {
            let (src, dst) = (Strided::<T>::new(&job.src, member), Strided::<T>::new(&job.dst, member));
            let (factors, valid) =
                (Strided::new(&job.factors, member), solver.steps.decode(&job.pivots, member));
            if pivoted {
                report(job.info, member, if valid { 0 } else { BAD_PIVOTS });
            }
            solver.team.ahead = Ahead::new::<T>(&job.factors, n, next);
            match indefinite {
                _ if !valid || has_failed(job.failed, member) => {
                    solver.team.kernels.fill_block(dst, T::nan(), n, nrhs);
                }
                _ if few => solver.one_by_one(factors, indefinite, src, dst)?,
                None => solver.cholesky(factors, src, dst)?,
                Some(symmetry) => solver.ldl(factors, symmetry, src, dst)?,
            }
        }
    }
    Ok(())
}

struct Solver<'a, T: Scalar> {
    n: usize,
    nrhs: usize,
    conjugate: bool,
    steps: Steps,
    blocks: Blocks<T>,
    /// Room for `width` right-hand sides.
    work: Matrix<T>,
    width: usize,
    /// Room for a factor that cannot be used where it lies.
    copy: Option<Matrix<T>>,
    team: &'a mut Team<T>,
}

impl<T: Scalar> Solver<'_, T> {
    /// # Safety
    /// Their triangle may be read.
    unsafe fn copied(&mut self, factors: Strided<T>) -> Result<Strided<T>> {
        let copy = match &self.copy {
            Some(copy) => copy.at,
            None => self.copy.insert(Matrix::new(self.n, self.n)?).at,
        };
        // SAFETY: the caller vouches for the factors.
        unsafe { self.team.kernels.copy_triangle(copy, factors, self.n, false) };
        Ok(copy)
    }

    /// # Safety
    /// These are one member's operands, and the steps are its own and valid.
    unsafe fn one_by_one(
        &mut self,
        factors: Strided<T>,
        indefinite: Option<Symmetry>,
        src: Strided<T>,
        dst: Strided<T>,
    ) -> Result<()> {
        let (n, kernels, conjugate) = (self.n, self.team.kernels, self.conjugate);
        // SAFETY: the caller vouches for the operands, and the vector has their rows.
        unsafe {
            // Exchanges lie between the columns of a factor, so one with pivots cannot be read by rows.
            let (l, transposed) = match by_columns(factors, n) {
                Some((l, transposed)) if !transposed || indefinite.is_none() => (l, transposed),
                _ => (self.copied(factors)?, false),
            };
            let x = if l.row_stride == 1 { self.work.at } else { self.work.at.rows_reversed(n) };
            let (order, column) = match transposed {
                true => ([kernels.across, kernels.down], x.rows_reversed(n)),
                false => ([kernels.down, kernels.across], x),
            };
            let pivots = indefinite.map(|symmetry| (&self.steps[..], symmetry));
            let pass = Pass { n, l, conjugate, diagonal: Diagonal::Real, x, pivots };
            let back = Pass { conjugate: conjugate != (indefinite != Some(Symmetry::Symmetric)), ..pass };
            for j in 0..self.nrhs {
                kernels.copy_block(column, src.block(0, j), n, 1);
                order[0](&pass, &mut self.team.ahead);
                order[1](&back, &mut self.team.ahead);
                kernels.copy_block(dst.block(0, j), column, n, 1);
            }
        }
        Ok(())
    }

    /// # Safety
    /// These are one member's operands.
    unsafe fn cholesky(&mut self, mut l: Strided<T>, src: Strided<T>, dst: Strided<T>) -> Result<()> {
        let (n, nrhs) = (self.n, self.nrhs);
        // SAFETY: the caller vouches for the operands.
        unsafe {
            // BLAS would divide by the whole of a diagonal entry.
            if (0..n).any(|k| !l.get(k, k).im().equals(Number::zero())) {
                l = self.copied(l)?;
                (0..n).for_each(|k| l.set(k, k, T::real(l.get(k, k).re())));
            }
            let l = View { conjugate: self.conjugate, ..lower(l, Structure::General) };
            self.team.kernels.copy_block(dst, src, n, nrhs);
            self.team.solve((n, nrhs), l, dst)?;
            self.team.solve((n, nrhs), turned(l, true), dst)
        }
    }

    /// # Safety
    /// As for [`Self::one_by_one`].
    unsafe fn ldl(
        &mut self,
        factors: Strided<T>,
        symmetry: Symmetry,
        src: Strided<T>,
        dst: Strided<T>,
    ) -> Result<()> {
        let (n, b) = (self.n, self.work.at);
        // SAFETY: the caller vouches for the operands, and the origins are a permutation of the rows.
        unsafe {
            let l = lower(self.copied(factors)?, Structure::UnitDiagonal);
            self.blocks.extract(l.at, &self.steps, symmetry);
            for cols in parts(0..self.nrhs, self.width) {
                let (count, origins) = (cols.len(), self.blocks.origins().iter().enumerate());
                for j in 0..count {
                    origins.clone().for_each(|(i, &row)| b.set(i, j, src.get(row, cols.start + j)));
                }
                self.team.solve((n, count), l, b)?;
                (0..count).for_each(|j| self.blocks.divide(b.at(0, j), 0..n));
                self.team.solve((n, count), turned(l, symmetry == Symmetry::Hermitian), b)?;
                for j in 0..count {
                    origins.clone().for_each(|(i, &row)| dst.set(row, cols.start + j, b.get(i, j)));
                }
            }
        }
        Ok(())
    }
}
