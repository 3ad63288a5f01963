//! A product of any size, in blocks that fit the caches.

use std::mem;
use std::ops::Range;

use serried_core::Result;
use serried_core::blas::{Multiply, Structure};

use super::ahead::Ahead;
use super::block::Block;
use super::pack::Panels;
use super::tile::{PACKETS, height, width};
use super::{Scale, View, Workspace};
use crate::blas::Slots;
use crate::number::Scalar;

/// The bytes of a block of `A` for each entry of a square of the tuning's panel. They stay in the second-level cache.
const BLOCK_BYTES: usize = 384;
/// The columns of `A` that are taken at a time, in panels of the tuning.
const DEPTH: usize = 8;
/// The columns of `B` that are packed for several blocks of `A`, likewise squared. They stay in the third-level cache.
const WIDE: usize = 2;
/// The tiles' worth of columns of `B` that are packed at a time for a single block of `A`.
const PACKED_TILES: usize = 16;
/// An operand that serves no more tiles than this is not worth packing.
const FEW_TILES: usize = 2;

/// `c = alpha a b + beta c`, over what `c` stores of its `m` x `n`. At most one of the three is a triangle.
#[derive(Clone, Copy)]
pub(crate) struct Product<T> {
    pub(crate) m: usize,
    pub(crate) n: usize,
    pub(crate) k: usize,
    pub(crate) alpha: Scale<T>,
    pub(crate) a: View<T>,
    pub(crate) b: View<T>,
    pub(crate) beta: Scale<T>,
    pub(crate) c: View<T>,
}

impl<T: Scalar> Workspace<T> {
    /// Runs a job for some rows and columns of some members.
    ///
    /// # Safety
    /// The job is valid in host memory for these members, its elements are `T`, and it has no packed matrix or band.
    pub(in crate::blas) unsafe fn multiply_members(
        &mut self,
        job: &Multiply,
        mut members: Slots,
        (rows, cols): (Range<usize>, Range<usize>),
    ) -> Result<()> {
        let packets = job.m.div_ceil(self.kernels.len) * job.n.div_ceil(width::<T>());
        let plan = Ahead::for_product::<T>(
            job,
            if job.c.is_plain(job.m, job.n) { packets } else { packets.div_ceil(2) },
        );
        let second = job.terms().nth(1);
        // SAFETY: the caller vouches for the job.
        unsafe {
            while let Some(member) = members.next() {
                self.ahead = members.peek(plan.lead).map_or(Ahead::NOTHING, |next| plan.of(job, next));
                for Multiply { m, n, k, alpha, a, b, beta, c, .. } in std::iter::once(job).chain(&second) {
                    let (alpha, beta) = (Scale::of(alpha, member), Scale::of(beta, member));
                    let (a, b, c) = (View::new(a, member), View::new(b, member), View::new(c, member));
                    let product = Product { m: *m, n: *n, k: *k, alpha, a, b, beta, c };
                    self.multiply_part(&product, rows.clone(), cols.clone())?;
                }
            }
        }
        Ok(())
    }

    /// Any size may be 0.
    ///
    /// # Safety
    /// What `a` and `b` store may be read, and what `c` stores may be read and written, and overlaps neither.
    pub(crate) unsafe fn multiply(&mut self, product: &Product<T>) -> Result<()> {
        let Product { m, n, a, b, c, .. } = *product;
        let transposed =
            Product { m: n, n: m, a: b.transposed(), b: a.transposed(), c: c.transposed(), ..*product };
        // The strides alone decide, so that a part of `c` is rounded as it would be in the whole.
        let product = if c.at.is_row_major(2, 2) { &transposed } else { product };
        // SAFETY: the caller vouches for the product.
        unsafe { self.multiply_part(product, 0..product.m, 0..product.n) }
    }

    /// How the sum for an entry is grouped depends on `k` alone, and so not on how `c` is cut into parts.
    ///
    /// # Safety
    /// As for [`Self::multiply`], in these rows and columns of `c`.
    unsafe fn multiply_part(
        &mut self,
        product: &Product<T>,
        rows: Range<usize>,
        cols: Range<usize>,
    ) -> Result<()> {
        let Product { k, alpha, a, b, beta, c, .. } = *product;
        let rows = c.transposed().stored(&cols, &rows);
        if rows.is_empty() || cols.is_empty() {
            return Ok(());
        }
        if k == 0 || alpha.is_zero() {
            // SAFETY: the caller vouches for `c`.
            unsafe { scale(beta, &c, rows, cols) };
            return Ok(());
        }
        let (b, len, panel) = (b.transposed(), self.kernels.len, self.tuning.panel.min(1 << 10));
        let depth = even(k, DEPTH * panel, 1);
        let tall = even(rows.len(), BLOCK_BYTES * panel * panel / (depth * size_of::<T>()), PACKETS * len);
        let stride = |x: &View<T>| x.at.col_stride.unsigned_abs();
        let scattered =
            |x: &View<T>| stride(x).saturating_mul(depth * size_of::<T>()) > self.tuning.near_bytes();
        let pack_a = a.triangle.is_some()
            || a.at.row_stride != 1
            || scattered(&a) && cols.len() > FEW_TILES * width::<T>();
        let pack_b = b.triangle.is_some()
            || scattered(&b) && stride(&b) != 1 && rows.len() > FEW_TILES * PACKETS * len;
        // A single block of `a` is packed once, and `b` just in time. Several blocks share a wide one of `b`.
        let wide = match pack_b {
            true if rows.len() <= tall => even(cols.len(), PACKED_TILES * width::<T>(), width::<T>()),
            true => even(cols.len(), WIDE * panel * panel, width::<T>()),
            false => cols.len(),
        };
        let left = if pack_a { Some(self.left.get(tall * depth)?) } else { None };
        let right = if pack_b { Some(self.right.get(wide * depth)?) } else { None };
        for inner in parts(0..k, depth) {
            let beta = if inner.start == 0 { beta } else { Scale::real(1.0) };
            let mut a = Panels::in_place(a, 0..0, inner.clone());
            for cols in parts(cols.clone(), wide) {
                let mut b = Panels::in_place(b, cols, inner.clone());
                // SAFETY: the caller vouches for the operands, and the rooms have these blocks' sizes.
                unsafe {
                    if let Some(room) = right {
                        b.pack(&self.kernels, room, |cols| cols.min(width::<T>()));
                    }
                    for rows in parts(rows.clone(), tall).filter(|rows| !c.stored(rows, &b.rows).is_empty()) {
                        if mem::replace(&mut a.rows, rows) != a.rows
                            && let Some(room) = left
                        {
                            a.pack(&self.kernels, room, |rows| height(rows, len));
                        }
                        (self.kernels.multiply_block)(
                            &Block { alpha, a: &a, b: &b, beta, c: &c },
                            &mut self.ahead,
                        );
                    }
                }
            }
        }
        Ok(())
    }
}

/// The size, a multiple of `unit`, of the fewest equal parts of `total` that have about `most` or less.
fn even(total: usize, most: usize, unit: usize) -> usize {
    if total <= most { total } else { total.div_ceil(total.div_ceil(most.max(1))).next_multiple_of(unit) }
}

/// A range in parts of `size`.
#[inline(always)]
pub(crate) fn parts(mut range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let part = range.start..range.end.min(range.start + size);
        range.start = part.end;
        (!part.is_empty()).then_some(part)
    })
}

/// `c = beta c`.
///
/// # Safety
/// What `c` stores of the rows and columns may be read and written.
#[inline(never)]
pub(super) unsafe fn scale<T: Scalar>(beta: Scale<T>, c: &View<T>, rows: Range<usize>, cols: Range<usize>) {
    if beta.is_one() {
        return;
    }
    for j in cols {
        // SAFETY: the caller vouches for what `c` stores.
        unsafe {
            for i in c.transposed().stored(&(j..j + 1), &rows) {
                c.at.set(i, j, if beta.is_zero() { T::zero() } else { beta.entry(c.at.get(i, j)) });
            }
            if c.structure == Structure::Hermitian && rows.contains(&j) {
                c.at.set(j, j, T::real(c.at.get(j, j).re()));
            }
        }
    }
}
