//! QR. A panel of columns is copied to scratch and worked on one reflector at a time, and BLAS applies it as a block
//! to the other columns, where they lie.

mod kernels;
mod panel;

use serried_core::blas::Structure;
use serried_core::qr::{Job, QrSolve, Reflectors};
use serried_core::{Operand, Result};

use self::panel::{Panel, Span, pad};
use super::Members;
use super::ahead::Ahead;
use super::lu::sweep;
use super::matrix::Matrix;
use super::team::{Team, lower, turned};
use crate::blas::level3::View;
use crate::lapack::householder::first_dependent;
use crate::lapack::member::report;
use crate::number::Scalar;
use crate::strided::Strided;

/// # Safety
/// The job is valid in host memory with this `n`, its elements are `T`, and it has these members.
pub(super) unsafe fn run<T: Scalar>(job: &Job, n: usize, team: &mut Team<T>, members: Members) -> Result<()> {
    let Reflectors { at, tau, rows } = job.reflectors();
    let (src, cols, sides) = match *job {
        Job::Factor(job) => (job.src, n, 0),
        Job::Generate(job) => (at, job.cols, 0),
        Job::Apply(job) => (at, n, job.cols),
        Job::Solve(job) => (at, n, job.nrhs),
        Job::FactorSolve(src, job) => (src, n, job.nrhs),
    };
    let panel = &mut Panel::new(&team.blocking, (rows, cols), rows.min(n))?;
    let copy = (sides <= team.blocking.qr_few_columns()).then(|| Matrix::new(rows, sides)).transpose()?;
    for (member, next) in members {
        // SAFETY: the caller vouches for the members, and the scratch has their sizes.
        unsafe {
            let of = |operand: Operand| Strided::<T>::new(&operand, member);
            team.ahead = Ahead::whole::<T>(&src, (rows, n), next);
            let copy = copy.as_ref().map(|copy| copy.at);
            let mut qr =
                Member { team: &mut *team, panel: &mut *panel, copy, a: of(at), tau: of(tau), rows, n };
            if let Job::Factor(_) | Job::FactorSolve(..) = job {
                qr.factor(of(src))?;
            }
            match *job {
                Job::Factor(_) => {}
                Job::Generate(job) => qr.generate(of(job.dst), cols)?,
                Job::Apply(job) => {
                    let c = copy.unwrap_or(of(job.dst));
                    qr.team.kernels.copy_block(c, of(job.src), rows, sides);
                    qr.apply(job.adjoint, job.conjugate, c, sides)?;
                    qr.team.kernels.copy_block(of(job.dst), c, rows, sides);
                }
                Job::Solve(job) | Job::FactorSolve(_, job) => {
                    report(job.info, member, qr.solve(&job, of(job.src), of(job.dst))?);
                }
            }
        }
    }
    Ok(())
}

/// The factors of one member of a valid job, with scratch of their sizes.
struct Member<'a, T> {
    team: &'a mut Team<T>,
    panel: &'a mut Panel<T>,
    /// Room for the columns that `Q` multiplies, if they are so few that they take one reflector at a time.
    copy: Option<Strided<T>>,
    a: Strided<T>,
    tau: Strided<T>,
    rows: usize,
    n: usize,
}

impl<T: Scalar> Member<'_, T> {
    /// # Safety
    /// `src` may be read at the size of `a`, and is `a` or apart from it.
    unsafe fn factor(&mut self, src: Strided<T>) -> Result<()> {
        let Self { ref mut team, ref mut panel, a, tau, rows, n, .. } = *self;
        // SAFETY: the spans lie within the matrix.
        unsafe {
            for span @ Span { start, cols, steps } in panel.cut.spans() {
                let (right, rest) = (a.block(start, start + cols), n - start - cols);
                if start == 0 {
                    team.kernels.copy_block(right, src.block(0, cols), rows, rest);
                }
                panel.load(team, if start == 0 { src } else { a }, rows, span, cols);
                panel.factor(team, cols);
                team.kernels.copy_block(a.block(start, start), panel.v, rows - start, cols);
                (0..steps).for_each(|k| tau.set(start + k, 0, panel.tau[k]));
                panel.multiply(team, true, right, rest)?;
            }
        }
        Ok(())
    }

    /// It goes from the last panel to the first, so that each multiplies only what is below and right of it.
    ///
    /// # Safety
    /// `q` may be read and written, and has the rows and the `cols` that the panel was made for.
    unsafe fn generate(&mut self, q: Strided<T>, cols: usize) -> Result<()> {
        let Self { ref mut team, ref mut panel, a, tau, rows, .. } = *self;
        let covered = panel.cut.spans().next_back().map_or(0, |last| last.start + last.cols);
        // SAFETY: the spans lie within the matrices, and each is loaded before it is overwritten.
        unsafe {
            team.kernels.fill_block(q.block(0, covered), T::zero(), rows, cols - covered);
            (covered..cols).for_each(|k| q.set(k, k, T::one()));
            for span @ Span { start, cols: width, .. } in panel.cut.spans().rev() {
                panel.load_reflectors(team, [a, tau], rows, span, false);
                panel.multiply(team, false, q.block(start, start + width), cols - start - width)?;
                panel.generate(width);
                team.kernels.fill_block(q.block(0, start), T::zero(), start, width);
                team.kernels.copy_block(q.block(start, start), panel.v, rows - start, width);
            }
        }
        Ok(())
    }

    /// `c` is the copy, if there is room for one.
    ///
    /// # Safety
    /// `c` may be read and written, in the rows of `a` and so many columns.
    unsafe fn apply(&mut self, adjoint: bool, conjugate: bool, c: Strided<T>, cols: usize) -> Result<()> {
        let Self { ref mut team, ref mut panel, copy, a, tau, rows, .. } = *self;
        let mut spans = panel.cut.spans().filter(|_| cols > 0);
        // SAFETY: the spans lie within the matrices.
        unsafe {
            if copy.is_some() {
                pad(c, rows, cols);
            }
            while let Some(span) = if adjoint { spans.next() } else { spans.next_back() } {
                panel.load_reflectors(team, [a, tau], rows, span, conjugate);
                match copy {
                    Some(_) => panel.reflect(adjoint, c.block(span.start, 0), cols),
                    None => panel.multiply(team, adjoint, c.block(span.start, 0), cols)?,
                }
            }
        }
        Ok(())
    }

    /// Returns `info`.
    ///
    /// # Safety
    /// These are the member's operands in the job, for whose right-hand sides any copy was made.
    unsafe fn solve(&mut self, job: &QrSolve, src: Strided<T>, dst: Strided<T>) -> Result<i32> {
        let QrSolve { nrhs, adjoint, conjugate, .. } = *job;
        let Self { a, rows, n, .. } = *self;
        let (kernels, x) = (self.team.kernels, self.copy.unwrap_or(dst));
        let r = View { conjugate, ..lower(a.transposed(), Structure::General).transposed() };
        // SAFETY: the factors are tall, and `x` has their rows.
        unsafe {
            let info: f64 = first_dependent(a, n, job.tolerance).into();
            if info != 0.0 {
                kernels.fill_block(dst, T::nan(), rows, nrhs);
                return Ok(info as i32);
            }
            kernels.copy_block(x, src, if adjoint { n } else { rows }, nrhs);
            if adjoint {
                self.substitute(turned(r, true), x, nrhs)?;
                kernels.fill_block(x.block(n, 0), T::zero(), rows - n, nrhs);
            }
            self.apply(!adjoint, conjugate, x, nrhs)?;
            if !adjoint {
                self.substitute(r, x, nrhs)?;
            }
            kernels.copy_block(dst, x, rows, nrhs);
        }
        Ok(0)
    }

    /// `x` is the copy, if there is room for one.
    ///
    /// # Safety
    /// The triangle is `R` or its adjoint, and `x` may be read and written in `n` rows of so many columns.
    unsafe fn substitute(&mut self, triangle: View<T>, x: Strided<T>, nrhs: usize) -> Result<()> {
        let is_contiguous = self.n > 0 && (self.a.row_stride == 1 || self.a.col_stride == 1);
        // SAFETY: the triangle is `R` or its transpose, and so few columns have a copy.
        unsafe {
            if is_contiguous && self.copy.is_some() && nrhs <= self.team.blocking.few_columns(false) {
                (0..nrhs).for_each(|j| sweep(self.team, self.n, triangle, x.block(0, j)));
                return Ok(());
            }
            self.team.solve((self.n, nrhs), triangle, x)
        }
    }
}
