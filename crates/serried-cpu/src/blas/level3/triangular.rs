//! Solves and products in place, with a triangle on the left. One on the right is the same on transposed views.

use std::ops::Range;

use serried_core::blas::{Structure, Triangular};
use serried_core::{Result, Uplo};

use super::ahead::Ahead;
use super::product::{parts, scale};
use super::strip::{Diagonal, Strip};
use super::tile::{PACKETS, height, width};
use super::{Product, Scale, View, Workspace};
use crate::blas::Slots;
use crate::blas::plan::as_product;
use crate::number::Scalar;
use crate::strided::Strided;

/// The largest triangle that is solved by substitution alone, in panels of the tuning.
const LEAF: usize = 2;
/// The columns that are copied at a time for a product in place, likewise.
const COPIED: usize = 8;

impl<T: Scalar> Workspace<T> {
    /// Runs a solve or a product for some columns of some members.
    ///
    /// # Safety
    /// The job is valid in host memory for these members, its elements are `T`, and `A` is neither packed nor a band.
    pub(in crate::blas) unsafe fn triangular_members(
        &mut self,
        job: &Triangular,
        solve: bool,
        mut members: Slots,
        cols: Range<usize>,
    ) -> Result<()> {
        let run = if solve { Self::solve } else { Self::multiply_in_place };
        let packets = job.n.div_ceil(self.kernels.len) * job.m.div_ceil(width::<T>());
        let product = as_product(job);
        let plan = Ahead::for_product::<T>(&product, packets);

        // SAFETY: the caller vouches for the job.
        unsafe {
            while let Some(member) = members.next() {
                self.ahead = members.peek(plan.lead).map_or(Ahead::NOTHING, |next| plan.of(&product, next));
                let b = Strided::new(&job.b, member).block(0, cols.start);
                run(self, (job.m, cols.len()), Scale::of(&job.alpha, member), View::new(&job.a, member), b)?;
            }
        }
        Ok(())
    }

    /// `b = alpha a b`, where `b` is `m` x `n`.
    ///
    /// # Safety
    /// The triangle may be read, and `b` read and written. They do not overlap.
    pub(crate) unsafe fn multiply_in_place(
        &mut self,
        (m, n): (usize, usize),
        alpha: Scale<T>,
        a: View<T>,
        b: Strided<T>,
    ) -> Result<()> {
        for cols in parts(0..if m == 0 { 0 } else { n }, COPIED.saturating_mul(self.tuning.panel).min(n)) {
            let (n, c) = (cols.len(), View::plain(b.block(0, cols.start)));
            let room = self.copy.get(m * n)?;
            let copy = if b.is_row_major(m, n) {
                Strided::columns(room, n).transposed()
            } else {
                Strided::columns(room, m)
            };
            // SAFETY: the caller vouches for the operands, and there is room for these columns.
            unsafe {
                if !alpha.is_zero() {
                    (self.kernels.copy)(copy, c.at, m, n);
                }
                self.multiply(&Product {
                    m,
                    n,
                    k: m,
                    alpha,
                    a,
                    b: View::plain(copy),
                    beta: Scale::real(0.0),
                    c,
                })?;
            }
        }
        Ok(())
    }

    /// `b = alpha a⁻¹ b`, where `b` is `m` x `n`. It halves the triangle, so that most of the work is in products.
    ///
    /// # Safety
    /// The triangle may be read, and `b` read and written. They do not overlap.
    pub(crate) unsafe fn solve(
        &mut self,
        (m, n): (usize, usize),
        alpha: Scale<T>,
        a: View<T>,
        b: Strided<T>,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the operands, and the halves are parts of them.
        unsafe {
            if alpha.is_zero() || m == 0 {
                scale(alpha, &View::plain(b), 0..m, 0..n);
                return Ok(());
            }
            if m <= LEAF.saturating_mul(self.tuning.panel) {
                return self.substitute((m, n), alpha, a, b);
            }
            let half = (m / 2).next_multiple_of(self.tuning.panel);
            let (first, second) =
                if a.triangle == Some(Uplo::Lower) { (0..half, half..m) } else { (half..m, 0..half) };
            let (known, rest) = (b.block(first.start, 0), b.block(second.start, 0));
            self.solve((first.len(), n), alpha, a.block(first.start, first.start), known)?;
            self.multiply(&Product {
                m: second.len(),
                n,
                k: first.len(),
                alpha: Scale::real(-1.0),
                a: a.block(second.start, first.start),
                b: View::plain(known),
                beta: alpha,
                c: View::plain(rest),
            })?;
            self.solve((second.len(), n), Scale::real(1.0), a.block(second.start, second.start), rest)
        }
    }

    /// # Safety
    /// As for [`Self::solve`], with an order of at least 1.
    unsafe fn substitute(
        &mut self,
        (order, n): (usize, usize),
        alpha: Scale<T>,
        a: View<T>,
        b: Strided<T>,
    ) -> Result<()> {
        let (l, b) = match a.triangle {
            Some(Uplo::Lower) => (a.at, b),
            _ => (a.at.rows_reversed(order).cols_reversed(order), b.rows_reversed(order)),
        };
        let len = self.kernels.len;
        let (room, reciprocals) = (self.left.get(order * PACKETS * len)?, self.right.get(order)?);
        let (mut diagonal, conjugate) = (Diagonal::Unit, a.conjugate);
        // SAFETY: the caller vouches for the operands, and the rooms have these sizes.
        unsafe {
            if a.structure != Structure::UnitDiagonal {
                diagonal = Diagonal::Reciprocals(reciprocals);
                for k in 0..order {
                    let entry = l.get(k, k).conj_if(conjugate);
                    *reciprocals.add(k) = entry.moderate_reciprocal();
                    if !entry.is_moderate() {
                        diagonal = Diagonal::Extreme;
                    }
                }
            }
            let mut first = 0;
            while first < n {
                let (count, b) = (height(n - first, len), b.block(0, first));
                let strip = Strip { order, count, alpha, l, conjugate, diagonal, b, room };
                (self.kernels.solve_strip)(&strip, &mut self.ahead);
                first += count;
            }
        }
        Ok(())
    }
}
