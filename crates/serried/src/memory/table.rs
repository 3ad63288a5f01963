//! Layouts that keep a table on the device: members at given offsets, and members of different sizes.

use std::ops::Range;
use std::sync::Arc;

use super::layout::{Placement, matrix_reach};
use super::partition::{Joints, Partition, Sorted};
use crate::{Buffer, Context, Error, Layout, Order, Result, Shape, Strides};

/// The table of [`Layout::from_offsets`], with what the checks need to know of it.
#[derive(Debug)]
pub(super) struct Offsets {
    pub(super) offsets: Buffer<i64>,
    pub(super) lowest: i128,
    pub(super) highest: i128,
    pub(super) least_gap: i128,
}

/// The tables of [`Layout::ragged`].
#[derive(Debug)]
pub(super) struct Ragged {
    /// By member.
    pub(super) offsets: Buffer<i64>,
    /// The rows, columns and leading dimension of each member.
    pub(super) sizes: Vec<[usize; 3]>,
    pub(super) order: Order,
    pub(super) partition: Arc<Partition>,
    pub(super) joints: Joints,
    pub(super) end: i128,
    pub(super) disjoint: bool,
}

/// One matrix of a ragged batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaggedMember {
    /// The position of its entry `(0, 0)`, in elements.
    pub offset: usize,
    /// Its rows.
    pub rows: usize,
    /// Its columns.
    pub cols: usize,
    /// The distance between its columns, or between its rows in row-major order.
    pub ld: usize,
}

impl Layout {
    /// Matrices of one size that start at the given elements: a pointer array that can be checked.
    ///
    /// The table is uploaded to `ctx`, which waits; the layout then serves any of that context's memory.
    ///
    /// # Errors
    /// [`Error::Shape`] unless there is one offset for each member.
    pub fn from_offsets(ctx: &Context, shape: Shape, strides: Strides, offsets: &[usize]) -> Result<Self> {
        if offsets.len() != shape.count {
            return Err(Error::Shape(format!("from_offsets: {} offsets for {shape}", offsets.len())));
        }
        let mut sorted: Vec<i128> = offsets.iter().map(|&offset| offset as i128).collect();
        sorted.sort_unstable();
        let table = Offsets {
            offsets: upload(ctx, offsets.iter().copied())?,
            lowest: sorted.first().copied().unwrap_or(0),
            highest: sorted.last().copied().unwrap_or(0),
            least_gap: sorted.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(i128::MAX),
        };
        Ok(Self {
            shape,
            strides,
            origin: 0,
            placement: Placement::Offsets { table: Arc::new(table), first: 0 },
        })
    }

    /// Matrices that each have their own size. They are grouped by size and uploaded to `ctx`, which waits.
    ///
    /// # Errors
    /// [`Error::Layout`] if a member's `ld` is too small for it.
    pub fn ragged(ctx: &Context, order: Order, members: &[RaggedMember]) -> Result<Self> {
        let mut reaches: Vec<Range<i128>> = Vec::with_capacity(members.len());
        for (index, &RaggedMember { offset, rows, cols, ld }) in members.iter().enumerate() {
            if ld < order.leading(rows, cols) {
                return Err(Error::Layout(format!(
                    "ragged: member {index} is {rows} x {cols}, but its ld is {ld}"
                )));
            }
            if rows > 0 && cols > 0 {
                let size = matrix_reach(rows, cols, order.strides(ld)).end;
                reaches.push(offset as i128..size.saturating_add(offset as i128));
            }
        }
        reaches.sort_unstable_by_key(|reach| reach.start);

        let sizes: Vec<_> = members.iter().map(|member| [member.rows, member.cols, member.ld]).collect();
        let largest = |size: fn(&RaggedMember) -> usize| members.iter().map(size).max().unwrap_or(0);
        let shape = Shape::matrix(largest(|m| m.rows), largest(|m| m.cols)).batch(members.len());
        let ragged = Ragged {
            offsets: upload(ctx, members.iter().map(|member| member.offset))?,
            partition: Sorted::new(sizes.len(), |a, b| sizes[a].cmp(&sizes[b])).upload(ctx)?,
            sizes,
            order,
            joints: Joints::default(),
            end: reaches.iter().map(|reach| reach.end).max().unwrap_or(0),
            disjoint: reaches.windows(2).all(|pair| pair[0].end <= pair[1].start),
        };
        Ok(Self {
            shape,
            strides: order.strides(0),
            origin: 0,
            placement: Placement::Ragged(Arc::new(ragged)),
        })
    }

    /// Square matrices of the given orders, back to back.
    ///
    /// ```
    /// use serried::{Buffer, Context, Device, Layout, Order, Uplo, lapack};
    ///
    /// let ctx = Context::new(Device::Auto)?;
    /// let layout = Layout::ragged_square(&ctx, Order::ColumnMajor, &[1, 2])?;
    /// let mut a = ctx.upload(&[9.0, 4.0, 2.0, 2.0, 2.0], layout)?;
    /// let mut info = Buffer::zeros(&ctx, 2)?;
    /// lapack::potrf(Uplo::Lower, a.view_mut(), info.span_mut())?;
    /// assert_eq!(a.to_vec()?, [3.0, 2.0, 1.0, 2.0, 1.0]);
    /// # Ok::<(), serried::Error>(())
    /// ```
    pub fn ragged_square(ctx: &Context, order: Order, sizes: &[usize]) -> Result<Self> {
        let mut end = 0_usize;
        let place = |&n: &usize| {
            let offset = end;
            end = end.saturating_add(n.saturating_mul(n));
            RaggedMember { offset, rows: n, cols: n, ld: n }
        };
        Self::ragged(ctx, order, &sizes.iter().map(place).collect::<Vec<_>>())
    }
}

/// An entry too large for `i64` wraps, but no view passes its bounds check with one that it would follow.
pub(super) fn upload(ctx: &Context, entries: impl Iterator<Item = usize>) -> Result<Buffer<i64>> {
    Buffer::from_slice(ctx, &entries.map(|entry| entry as i64).collect::<Vec<_>>())
}
