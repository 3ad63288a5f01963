//! The inversions, which have two halves: `X = L⁻¹`, and then `mirror(X) D⁻¹ X`.

use std::ops::Range;

use serried_core::blas::Structure;
use serried_core::lapack::{BAD_PIVOTS, Invert};
use serried_core::{Diag, Fill, Result, Symmetry};

use super::ahead::Ahead;
use super::factors::{Blocks, Steps};
use super::leaf::{ABOVE, BELOW, Leaf};
use super::matrix::{Matrix, for_lower};
use super::team::{Team, lower, turned};
use super::{Members, info};
use crate::blas::level3::View;
use crate::lapack::Inverse;
use crate::lapack::member::{has_failed, report};
use crate::lapack::pivot::Numbering;
use crate::number::Scalar;
use crate::scratch::Room;
use crate::strided::Strided;

/// # Safety
/// The job is valid in host memory at this order, its elements are `T`, and it has these members.
pub(super) unsafe fn run<T: Scalar>(
    job: &Invert,
    kind: Inverse,
    n: usize,
    team: &mut Team<T>,
    members: Members,
) -> Result<()> {
    let (symmetry, unit) = (kind.symmetry(), kind == Inverse::Triangular(Diag::Unit));
    let (order, kernels) = (team.blocking.leaf().min(n), team.kernels);
    let pivots = if matches!(kind, Inverse::Ldl(_)) { n } else { 0 };
    let (copy, mut steps) = (Matrix::<T>::new(pivots, pivots)?, Steps::new(pivots)?);
    let leaves = [Matrix::new(order, order)?, Matrix::new(order, order)?];
    let mut inverter = Inverter { kind, blocks: Blocks::new(pivots)?, leaves, below: Room::EMPTY, team };
    for (member, next) in members {
        // SAFETY: the caller vouches for the members, and every index is below `n`.
        unsafe {
            let (src, dst) = (Strided::<T>::new(&job.src, member), Strided::<T>::new(&job.dst, member));
            let info = if steps.decode(&job.pivots, member) {
                let failure = (0..n).find(|&k| match steps.get(k) {
                    None => !unit && src.get(k, k).is_singular(),
                    Some(step) => {
                        !(step.opens || step.closes) && src.get(k, k).on_diagonal(symmetry).is_singular()
                    }
                });
                info(failure, Numbering::new(n, job.pivots.reversed))
            } else {
                BAD_PIVOTS
            };
            report(job.info, member, info);
            inverter.team.ahead = Ahead::new::<T>(&job.src, n, next);
            if info != 0 || has_failed(job.failed, member) {
                if job.failed.is_null() {
                    continue;
                }
                kernels.fill_triangle(dst, T::nan(), n, unit);
            } else if pivots > 0 {
                kernels.copy_triangle(copy.at, src, n, false);
                inverter.blocks.extract(copy.at, &steps, symmetry);
                inverter.whole(copy.at, copy.at, n)?;
                let origins = inverter.blocks.origins();
                for_lower(n, |i, j| {
                    let (row, col, entry) = (origins[i], origins[j], copy.at.get(i, j));
                    dst.set(
                        row.max(col),
                        row.min(col),
                        if row < col { entry.mirror(symmetry) } else { entry },
                    );
                });
            } else {
                inverter.whole(dst, src, n)?;
            }
            if job.fill == Fill::Mirror {
                kernels.mirror(dst, n, symmetry);
            }
        }
    }
    Ok(())
}

struct Inverter<'a, T: Scalar> {
    kind: Inverse,
    blocks: Blocks<T>,
    /// Room for a leaf and for its transpose.
    leaves: [Matrix<T>; 2],
    /// Room for the block below the first half of a triangle.
    below: Room<T>,
    team: &'a mut Team<T>,
}

impl<T: Scalar> Inverter<'_, T> {
    fn is_unit(&self) -> bool {
        self.kind == Inverse::Triangular(Diag::Unit)
    }

    /// # Safety
    /// The triangle of `src` may be read, and that of `dst` read and written. They are the same or apart, and have the
    /// order that the inverter was made for.
    unsafe fn whole(&mut self, dst: Strided<T>, src: Strided<T>, n: usize) -> Result<()> {
        let (kernels, both) = (self.team.kernels, !matches!(self.kind, Inverse::Triangular(_)));
        // SAFETY: the caller vouches for the triangles.
        unsafe {
            if self.team.blocking.half(n).is_none() {
                self.leaf(dst, src, 0..n, [true, both]);
                return Ok(());
            }
            kernels.copy_triangle(dst, src, n, self.is_unit());
            self.triangle(dst, n)?;
            if both { self.gram(dst, 0..n) } else { Ok(()) }
        }
    }

    /// Does either half, or both, for the block on the diagonal that has these rows.
    ///
    /// # Safety
    /// As for [`Self::whole`], of triangles that are no larger than a leaf.
    unsafe fn leaf(
        &mut self,
        dst: Strided<T>,
        src: Strided<T>,
        rows: Range<usize>,
        [invert, gram]: [bool; 2],
    ) {
        let (kernels, n, symmetry) = (self.team.kernels, rows.len(), self.kind.symmetry());
        let [x, u] = self.leaves.each_ref().map(|room| Leaf { at: room.at, n });
        // SAFETY: the caller vouches for the triangles, which are no larger than a leaf.
        unsafe {
            (kernels.clear)(x, ABOVE);
            kernels.copy_triangle(x.at, src, n, self.is_unit());
            if self.is_unit() {
                (0..n).for_each(|k| x.at.set(k, k, T::one()));
            }
            if invert {
                (kernels.invert)(x, &mut self.team.ahead);
            }
            if gram {
                (kernels.clear)(u, BELOW);
                kernels.copy_triangle(u.at.transposed(), x.at, n, false);
                if self.kind != Inverse::Cholesky {
                    (0..n).for_each(|j| self.blocks.divide(x.at.at(j, j), rows.start + j..rows.end));
                }
                (kernels.gram)(x, u.at, symmetry == Symmetry::Hermitian, &mut self.team.ahead);
                (0..n).for_each(|k| x.at.set(k, k, x.at.get(k, k).on_diagonal(symmetry)));
            }
            kernels.copy_triangle(dst, x.at, n, self.is_unit());
        }
    }

    /// A copy of what is below the first `half` of a triangle.
    ///
    /// # Safety
    /// The triangle may be read, and `half < n`.
    unsafe fn copy_below(&mut self, a: Strided<T>, n: usize, half: usize) -> Result<Strided<T>> {
        let copy = Strided::columns(self.below.get((n - half) * half)?, n - half);
        // SAFETY: the caller vouches for the triangle.
        unsafe { self.team.kernels.copy_block(copy, a.block(half, 0), n - half, half) };
        Ok(copy)
    }

    /// `X = L⁻¹`. As in a leaf, each row solves `x L = e`.
    ///
    /// # Safety
    /// The triangle may be read and written, and is no larger than the inverter was made for.
    unsafe fn triangle(&mut self, a: Strided<T>, n: usize) -> Result<()> {
        // SAFETY: the caller vouches for the triangle, of which the blocks are parts.
        unsafe {
            let Some(half) = self.team.blocking.half(n) else {
                self.leaf(a, a, 0..n, [true, false]);
                return Ok(());
            };
            let structure = if self.is_unit() { Structure::UnitDiagonal } else { Structure::General };
            let (below, rest, m) = (a.block(half, 0), a.block(half, half), n - half);
            self.triangle(rest, m)?;
            let sides = [lower(rest, structure), View::plain(self.copy_below(a, n, half)?)];
            self.team.multiply((m, half, m), -1.0, sides, 0.0, View::plain(below))?;
            self.team.solve((half, m), lower(a, structure).transposed(), below.transposed())?;
            self.triangle(a, half)
        }
    }

    /// Replaces the block of `X` on the diagonal that has these rows by that of `mirror(X) D⁻¹ X`, as if there were
    /// no others.
    ///
    /// # Safety
    /// As for [`Self::triangle`].
    unsafe fn gram(&mut self, x: Strided<T>, rows: Range<usize>) -> Result<()> {
        let (n, pivoted) = (rows.len(), self.kind != Inverse::Cholesky);
        let hermitian = self.kind.symmetry() == Symmetry::Hermitian;
        // SAFETY: the caller vouches for the triangle, of which the blocks are parts.
        unsafe {
            let Some(half) = self.team.blocking.half(n) else {
                self.leaf(x, x, rows, [false, true]);
                return Ok(());
            };
            let half = half + usize::from(pivoted && self.blocks.closes(rows.start + half));
            let (below, rest, m) = (View::plain(x.block(half, 0)), x.block(half, half), n - half);
            let (first, second) = (rows.start..rows.start + half, rows.start + half..rows.end);
            self.gram(x, first)?;
            let y = View::plain(self.copy_below(x, n, half)?);
            if pivoted {
                (0..half).for_each(|j| self.blocks.divide(y.at.at(0, j), second.clone()));
            }
            let corner = lower(x, if hermitian { Structure::Hermitian } else { Structure::General });
            self.team.multiply((half, half, m), 1.0, [turned(below, hermitian), y], 1.0, corner)?;
            let upper = turned(lower(rest, Structure::General), hermitian);
            self.team.multiply((m, half, m), 1.0, [upper, y], 0.0, below)?;
            self.gram(rest, second)
        }
    }
}
