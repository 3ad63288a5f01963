//! What works on one matrix: the kernels, and BLAS on as many threads as the batch leaves idle.
//!
//! Threads take different columns of a result. No sum is split, so the bits do not depend on how many there are.

use std::ops::Range;

use serried_core::blas::Structure;
use serried_core::{Result, Uplo};

use super::ahead::Ahead;
use super::kernels::Kernels;
use crate::blas::level3::{Product, Scale, View, Workspace, parts};
use crate::blas::packet::Table;
use crate::number::Scalar;
use crate::plan::Blocking;
use crate::pool::{self, Shared};
use crate::strided::Strided;

/// The columns whose rows are exchanged together, unless the rows are what lies together.
const EXCHANGED_COLUMNS: usize = 4;
/// The multiply-adds that take as long as the exchange of two entries.
const EXCHANGE_WORK: usize = 16;

pub(super) struct Team<T> {
    pub(super) kernels: Kernels<T>,
    pub(super) blocking: Blocking,
    pub(super) ahead: Ahead,
    workspace: Workspace<T>,
}

/// The lower triangle of a matrix, as an operand.
pub(super) fn lower<T: Scalar>(at: Strided<T>, structure: Structure) -> View<T> {
    View { triangle: Some(Uplo::Lower), structure, ..View::plain(at) }
}

/// The transpose of an operand, conjugated or not.
pub(super) fn turned<T: Scalar>(a: View<T>, conjugate: bool) -> View<T> {
    View { conjugate: a.conjugate != conjugate, ..a.transposed() }
}

impl<T: Scalar> Team<T> {
    pub(super) fn new(blocking: Blocking) -> Self {
        let (kernels, workspace) = (Kernels::new(blocking.tuning.isa), Workspace::new(blocking.tuning));
        Self { kernels, blocking, ahead: Ahead::NOTHING, workspace }
    }

    /// `c = alpha a b + beta c`, where `a` is `m` x `k` and `b` is `k` x `n`. `a` may be a triangle, or `c` a lower one.
    ///
    /// # Safety
    /// As for [`Workspace::multiply`].
    pub(super) unsafe fn multiply(
        &mut self,
        (m, n, k): (usize, usize, usize),
        alpha: f64,
        [a, b]: [View<T>; 2],
        beta: f64,
        c: View<T>,
    ) -> Result<()> {
        let (alpha, beta, tapers) = (Scale::real(alpha), Scale::real(beta), c.triangle.is_some());
        self.share(n, m.saturating_mul(k), tapers, &|workspace, cols| {
            let top = if tapers { cols.start } else { 0 };
            let (a, b, c) = (a.block(top, 0), b.block(0, cols.start), c.block(top, cols.start));
            // SAFETY: the caller vouches for the product, and no other thread has these columns of `c`.
            unsafe { workspace.multiply(&Product { m: m - top, n: cols.len(), k, alpha, a, b, beta, c }) }
        })
    }

    /// `b = a⁻¹ b`, where `b` is `m` x `n`.
    ///
    /// # Safety
    /// As for [`Workspace::solve`].
    pub(super) unsafe fn solve(&mut self, (m, n): (usize, usize), a: View<T>, b: Strided<T>) -> Result<()> {
        self.share(n, m.saturating_mul(m / 2), false, &|workspace, cols| {
            // SAFETY: the caller vouches for the operands, and no other thread has these columns.
            unsafe { workspace.solve((m, cols.len()), Scale::real(1.0), a, b.block(0, cols.start)) }
        })
    }

    /// Exchanges each row `k` of `n` columns with its partner in turn, or `undoes` that.
    ///
    /// # Safety
    /// Those rows may be read and written.
    pub(super) unsafe fn exchange(
        &mut self,
        partners: &[usize],
        undoes: bool,
        b: Strided<T>,
        n: usize,
    ) -> Result<()> {
        let together = if b.is_row_major(2, 2) { n } else { EXCHANGED_COLUMNS };
        if partners.is_empty() {
            return Ok(());
        }
        self.share(n, partners.len().saturating_mul(EXCHANGE_WORK), false, &|_, cols| {
            for cols in parts(cols, together) {
                let b = b.block(0, cols.start);
                // SAFETY: the caller vouches for the rows, and no other thread has these columns.
                unsafe {
                    match cols.len() {
                        EXCHANGED_COLUMNS if b.row_stride == 1 && !undoes => {
                            exchange(partners, false, Strided { row_stride: 1, ..b }, EXCHANGED_COLUMNS);
                        }
                        len => exchange(partners, undoes, b, len),
                    }
                }
            }
            Ok(())
        })
    }

    /// Runs a task on `n` columns of `work` multiply-adds each. If it `tapers`, only the first has so many, and the
    /// last has none.
    fn share(&mut self, n: usize, work: usize, tapers: bool, task: &Task<'_, T>) -> Result<()> {
        let Blocking { tuning, threads, .. } = self.blocking;
        let pieces = self.blocking.pieces(n, work.saturating_mul(T::PARTS * T::PARTS) >> u32::from(tapers));
        if pieces == 1 {
            return task(&mut self.workspace, 0..n);
        }
        let edge = |piece: usize| {
            let left = 1.0 - piece as f64 / pieces as f64;
            let edge = n - (n as f64 * if tapers { left.sqrt() } else { left }) as usize;
            edge.next_multiple_of(tuning.panel.min(8)).min(n)
        };
        // SAFETY: a task holds only addresses and numbers, and writes only in the columns that it is given.
        let task = &unsafe { Shared::new(task) };
        pool::for_each_chunk(threads, pieces, 1, &move |piece| {
            task(&mut Workspace::new(tuning), edge(piece.start)..edge(piece.end))
        })
    }
}

/// One thread's part of [`Team::exchange`].
///
/// # Safety
/// As for that, in these columns.
#[inline(always)]
unsafe fn exchange<T: Copy>(partners: &[usize], undoes: bool, b: Strided<T>, cols: usize) {
    for step in 0..partners.len() {
        let k = if undoes { partners.len() - 1 - step } else { step };
        let (own, other) = (b.block(k, 0), b.block(partners[k], 0));
        // SAFETY: the caller vouches for the rows.
        (0..cols).for_each(|j| unsafe { own.at(0, j).swap(other.at(0, j)) });
    }
}

type Task<'a, T> = dyn Fn(&mut Workspace<T>, Range<usize>) -> Result<()> + 'a;
