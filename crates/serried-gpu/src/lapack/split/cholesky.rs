//! Cholesky, its solve and its inverse, in diagonal blocks that are resident and BLAS between them.

use std::ptr;

use serried_core::blas::{self, Matrix, Triangular};
use serried_core::lapack::{Factor, Invert, Pivots, Solve};
use serried_core::{Coefficient, Diag, Members, Operand, Result, Routine, Symmetry, Uplo};

use super::{Args, MINUS_ONE, Sequence, is_same};

impl Sequence<'_> {
    pub(super) unsafe fn potrf(&self, job: Factor) -> Result<()> {
        self.prepare_factor(job)?;
        self.factor_columns(job, 0, self.n, self.planner.leaf_order())
    }

    /// Factors some columns, down to the last row. Halving them gives most of the work to the deepest products.
    unsafe fn factor_columns(&self, job: Factor, first: usize, end: usize, leaf: usize) -> Result<()> {
        let block = |i, j| self.block(job.dst, i, j);
        let width = end - first;
        if width <= leaf {
            let diagonal = block(first, first);
            let args =
                Args::new(self.members, width, Factor::in_place(diagonal.at, Pivots::ABSENT, job.info));
            self.launch(&self.planner.leaf(Routine::Potrf, width), &Args { first: first as i32, ..args })?;
            let l = diagonal.triangular(Uplo::Lower, Diag::NonUnit).conjugated();
            return self.solve(self.members, [width, self.n - end], l, block(end, first).transposed().at);
        }
        let middle = first + (width / 2).next_multiple_of(leaf);
        self.factor_columns(job, first, middle, leaf)?;
        let (l, rest) = (block(middle, first), self.hermitian(block(middle, middle)));
        let sizes = [self.n - middle, end - middle, middle - first];
        self.update(self.members, sizes, MINUS_ONE, [l, l.transposed().conjugated(), rest])?;
        self.factor_columns(job, middle, end, leaf)
    }

    pub(super) unsafe fn potrs(&self, job: Solve) -> Result<()> {
        if !is_same(job.src, job.dst) || !job.failed.is_null() {
            self.launch(&self.planner.prepare_solve(), &self.args(job))?;
        }
        // As a solve's triangle, a Hermitian one only has its diagonal taken as real.
        let l = Matrix { conjugate: job.conjugate, ..self.hermitian(Matrix::general(job.factors)) };
        self.solve(self.members, [self.n, job.nrhs], l, job.dst)?;
        self.solve(self.members, [self.n, job.nrhs], l.transposed().conjugated(), job.dst)
    }

    /// Solves `X L = I` in place, a block of columns at a time from the last. Returns the live members and where
    /// they are.
    pub(super) unsafe fn trtri(&self, job: Invert, diag: Diag) -> Result<(Members, Operand)> {
        let (members, a) = self.by_slot(job.dst, true)?;
        for (first, width) in self.diagonal_blocks().rev() {
            let end = first + width;
            let diagonal = self.block(a, first, first).triangular(Uplo::Lower, diag);
            let (below, left) = (self.block(a, end, first), self.block(a, first, 0));
            self.solve(members, [width, self.n - end], diagonal.transposed(), below.transposed().at)?;
            self.on_diagonal_block(members, diagonal.at, width, |args| Args {
                inverts: true,
                unit_diagonal: diag == Diag::Unit,
                ..args
            })?;
            self.update(
                members,
                [self.n - end, first, width],
                MINUS_ONE,
                [below, left, self.block(a, end, 0)],
            )?;
            self.multiply_in_place(members, [width, first], MINUS_ONE, diagonal, left.at)?;
        }
        Ok((members, a))
    }

    /// `X = L⁻¹`, and then `Xᴴ X` as a sum over its blocks of rows.
    pub(super) unsafe fn potri(&self, job: Invert) -> Result<()> {
        let (members, a) = self.trtri(job, Diag::NonUnit)?;
        let adjoint = |x: Matrix| x.transposed().conjugated();
        for (first, width) in self.diagonal_blocks() {
            let diagonal = self.block(a, first, first).triangular(Uplo::Lower, Diag::NonUnit);
            let (left, above) = (self.block(a, first, 0), self.hermitian(Matrix::general(a)));
            self.update(members, [first, first, width], Coefficient::ONE, [adjoint(left), left, above])?;
            self.multiply_in_place(members, [width, first], Coefficient::ONE, adjoint(diagonal), left.at)?;
            self.on_diagonal_block(members, diagonal.at, width, |args| Args { multiplies: true, ..args })?;
        }
        Ok(())
    }

    /// The first column and the width of each.
    fn diagonal_blocks(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let (n, leaf) = (self.n, self.planner.leaf_order());
        (0..n).step_by(leaf).map(move |first| (first, leaf.min(n - first)))
    }

    unsafe fn on_diagonal_block(
        &self,
        members: Members,
        a: Operand,
        order: usize,
        step: impl FnOnce(Args<Invert>) -> Args<Invert>,
    ) -> Result<()> {
        let args = Args::new(members, order, Invert::in_place(a, Pivots::ABSENT, ptr::null_mut()));
        self.launch(&self.planner.leaf(Routine::Potri, order), &step(args))
    }

    unsafe fn multiply_in_place(
        &self,
        members: Members,
        [m, n]: [usize; 2],
        alpha: Coefficient,
        a: Matrix,
        b: Operand,
    ) -> Result<()> {
        if n == 0 {
            Ok(())
        } else {
            self.blas(members, blas::Job::MultiplyInPlace(Triangular { m, n, alpha, a, b }))
        }
    }

    fn hermitian(&self, a: Matrix) -> Matrix {
        if self.planner.hermitian {
            a.mirrored(Uplo::Lower, Symmetry::Hermitian)
        } else {
            a.triangular(Uplo::Lower, Diag::NonUnit)
        }
    }
}
