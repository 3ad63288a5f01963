//! Where each entry of each member is, and whether that is safe.

use std::ops::Range;
use std::sync::Arc;

use super::table::{Offsets, Ragged};
use crate::{Context, Error, Order, Result, Shape, Strides};

/// How a batch of matrices is arranged in memory: strided, by a table of offsets, or ragged.
///
/// A layout is checked against its memory when a view is made. It is immutable, and cheap to clone.
///
/// ```
/// use serried::{Layout, Order, Shape};
///
/// // The leading 3 x 3 block of each of ten column-major 4 x 4 matrices.
/// let blocks = Layout::strided(Shape::square(3).batch(10), Order::ColumnMajor.strides(4), 16);
/// assert_eq!(blocks.required_len()?, 9 * 16 + 2 * 4 + 3);
/// # Ok::<(), serried::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) shape: Shape,
    pub(super) strides: Strides,
    /// In elements, added to every member's position. It is wide enough never to overflow.
    pub(super) origin: i128,
    pub(super) placement: Placement,
}

#[derive(Clone, Debug)]
pub(super) enum Placement {
    Strided(isize),
    /// The members are entries `first..` of the table.
    Offsets {
        table: Arc<Offsets>,
        first: usize,
    },
    /// The address of the caller's array of pointers.
    Pointers(usize),
    /// Each group has a size and strides of its own.
    Ragged(Arc<Ragged>),
}

impl From<Shape> for Layout {
    fn from(shape: Shape) -> Self {
        Self::contiguous(shape, Order::ColumnMajor)
    }
}

impl From<&Layout> for Layout {
    fn from(layout: &Layout) -> Self {
        layout.clone()
    }
}

impl Layout {
    /// Matrices back to back, with no padding.
    pub fn contiguous(shape: Shape, order: Order) -> Self {
        let size = isize::try_from(shape.rows.saturating_mul(shape.cols)).unwrap_or(isize::MAX);
        Self::strided(shape, order.strides(order.leading(shape.rows, shape.cols)), size)
    }

    /// Matrices that start `member_stride` elements apart. A stride of 0 repeats one matrix, in an input.
    pub fn strided(shape: Shape, strides: Strides, member_stride: isize) -> Self {
        Self { shape, strides, origin: 0, placement: Placement::Strided(member_stride) }
    }

    /// The same arrangement, `elements` further into its memory. Negative strides need room behind them.
    #[must_use]
    pub fn offset(mut self, elements: usize) -> Self {
        self.origin += elements as i128;
        self
    }

    /// The size and number of the members. A ragged batch has its largest rows and columns here.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The fewest elements that memory with this layout can have.
    ///
    /// # Errors
    /// [`Error::Layout`] if it reaches before the start of its memory, or past the end of any.
    pub fn required_len(&self) -> Result<usize> {
        if self.shape.is_empty() {
            return Ok(0);
        }
        let Range { start, end } = self.reach();
        if start < 0 {
            return Err(self.error(format_args!(
                "reaches element {start}, before the start of its memory: negative strides need an offset"
            )));
        }
        isize::try_from(end).map(isize::cast_unsigned).map_err(|_| self.error("is larger than any memory"))
    }

    /// The elements between the lowest and the highest that a nonempty layout uses.
    fn reach(&self) -> Range<i128> {
        let matrix = || matrix_reach(self.shape.rows, self.shape.cols, self.strides);
        let reach = match &self.placement {
            Placement::Strided(stride) => extend(matrix(), self.shape.count, *stride),
            Placement::Offsets { table, .. } => shift(matrix(), table.lowest, table.highest),
            Placement::Pointers(_) => 0..0,
            Placement::Ragged(ragged) => 0..ragged.end,
        };
        shift(reach, self.origin, self.origin)
    }

    /// Checks that the layout fits `len` elements of `ctx`'s memory.
    pub(super) fn check_within(&self, ctx: &Context, len: usize) -> Result<()> {
        if self.table_context().is_some_and(|owner| owner != ctx) {
            return Err(Error::Context("the layout was built for another context than its memory".into()));
        }
        match self.required_len()? {
            needed if needed > len => {
                Err(self.error(format_args!("needs {needed} elements, but its memory has {len}")))
            }
            _ => Ok(()),
        }
    }

    /// Checks, conservatively, that no two entries share an element: each axis must step over the whole of
    /// the finer ones. A table counts as an axis with the smallest gap between its offsets, which must be
    /// the coarsest.
    pub(super) fn check_disjoint(&self) -> Result<()> {
        let Shape { rows, cols, count } = self.shape;
        let nested = |members: (usize, isize)| {
            let mut axes = [(rows, self.strides.row), (cols, self.strides.col), members];
            axes.sort_unstable_by_key(|&(_, stride)| stride.unsigned_abs());
            let mut inner = 0..1;
            axes.into_iter().filter(|&(len, _)| len > 1).all(|(len, stride)| {
                let clear = (stride as i128).abs() >= width(&inner);
                inner = extend(inner.clone(), len, stride);
                clear
            })
        };
        let disjoint = self.shape.is_empty()
            || match &self.placement {
                Placement::Strided(stride) => nested((count, *stride)),
                Placement::Offsets { table, .. } => {
                    nested((1, 0)) && table.least_gap >= width(&matrix_reach(rows, cols, self.strides))
                }
                Placement::Pointers(_) => nested((1, 0)),
                Placement::Ragged(ragged) => ragged.disjoint,
            };
        if disjoint { Ok(()) } else { Err(self.error("may overlap itself, so it cannot be written to")) }
    }

    /// The number of elements, if the layout covers the start of its memory with no gaps.
    pub(super) fn dense_len(&self) -> Option<usize> {
        let Shape { rows, cols, count } = self.shape;
        let elements = rows.checked_mul(cols)?.checked_mul(count)?;
        let dense = matches!(self.placement, Placement::Strided(_)) && self.required_len() == Ok(elements);
        (dense && elements > 0).then_some(elements)
    }

    fn table_context(&self) -> Option<&Context> {
        match &self.placement {
            Placement::Strided(_) | Placement::Pointers(_) => None,
            Placement::Offsets { table, .. } => Some(table.offsets.context()),
            Placement::Ragged(ragged) => Some(ragged.offsets.context()),
        }
    }

    pub(super) fn transposed(mut self) -> Result<Self> {
        self.check_uniform("transposed")?;
        self.shape = Shape { rows: self.shape.cols, cols: self.shape.rows, ..self.shape };
        self.strides = self.strides.transposed();
        Ok(self)
    }

    pub(super) fn submatrix(mut self, rows: Range<usize>, cols: Range<usize>) -> Result<Self> {
        self.check_uniform("submatrix")?;
        let shape = self.shape;
        self.shape.rows = check_range("submatrix", "rows", &rows, shape.rows)?;
        self.shape.cols = check_range("submatrix", "columns", &cols, shape.cols)?;
        self.advance(rows.start, self.strides.row);
        self.advance(cols.start, self.strides.col);
        Ok(self)
    }

    pub(super) fn members(mut self, members: Range<usize>) -> Result<Self> {
        self.check_uniform("members")?;
        self.shape.count = check_range("members", "members", &members, self.shape.count)?;
        match &mut self.placement {
            &mut Placement::Strided(stride) => self.advance(members.start, stride),
            Placement::Offsets { first, .. } => *first += members.start,
            Placement::Pointers(table) => *table += members.start * size_of::<usize>(),
            Placement::Ragged(_) => {}
        }
        Ok(self)
    }

    /// Moves the origin to an entry. An empty layout has none, and its strides were never checked.
    fn advance(&mut self, steps: usize, stride: isize) {
        if !self.shape.is_empty() {
            self.origin += steps as i128 * stride as i128;
        }
    }

    fn check_uniform(&self, what: &str) -> Result<()> {
        match self.placement {
            Placement::Ragged(_) => Err(Error::Unsupported(format!("{what}: the batch cannot be ragged"))),
            _ => Ok(()),
        }
    }

    fn error(&self, problem: impl std::fmt::Display) -> Error {
        let (shape, Strides { row, col }) = (self.shape, self.strides);
        Error::Layout(match &self.placement {
            Placement::Strided(member) => format!(
                "a layout of {shape}, with strides {row} (row), {col} (column) and {member} (member), {problem}"
            ),
            Placement::Ragged(_) => format!("a ragged layout of {} members {problem}", shape.count),
            _ => format!("a table of {shape}, with strides {row} (row) and {col} (column), {problem}"),
        })
    }
}

/// The length of `range`, if it lies within `0..len`.
pub(super) fn check_range(what: &str, unit: &str, range: &Range<usize>, len: usize) -> Result<usize> {
    if range.start > range.end || range.end > len {
        return Err(Error::Shape(format!("{what}: {range:?} is not within the {len} {unit}")));
    }
    Ok(range.len())
}

/// The elements, counted from entry `(0, 0)`, between the lowest and the highest of a nonempty matrix.
pub(super) fn matrix_reach(rows: usize, cols: usize, strides: Strides) -> Range<i128> {
    extend(extend(0..1, rows, strides.row), cols, strides.col)
}

/// The reach of `len >= 1` copies of `inner`, `stride` apart.
fn extend(inner: Range<i128>, len: usize, stride: isize) -> Range<i128> {
    let last = (len as i128 - 1).saturating_mul(stride as i128);
    shift(inner, last.min(0), last.max(0))
}

fn shift(reach: Range<i128>, start_by: i128, end_by: i128) -> Range<i128> {
    reach.start.saturating_add(start_by)..reach.end.saturating_add(end_by)
}

fn width(reach: &Range<i128>) -> i128 {
    reach.end.saturating_sub(reach.start)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_checks_agree_with_enumerating_every_small_layout() {
        let shapes = [(1, 1, 1), (2, 1, 3), (2, 3, 1), (3, 2, 2), (1, 3, 2)];
        let strides = || -7..=7_isize;
        for (rows, cols, count) in shapes {
            for (row, col) in strides().flat_map(|row| strides().map(move |col| (row, col))) {
                for member in strides() {
                    let shape = Shape::matrix(rows, cols).batch(count);
                    let layout = Layout::strided(shape, Strides { row, col }, member).offset(9);
                    let along = |len: usize, stride: isize| (0..len as isize).map(move |k| k * stride);
                    let used: HashSet<isize> = along(rows, row)
                        .flat_map(|i| along(cols, col).map(move |j| i + j))
                        .flat_map(|entry| along(count, member).map(move |b| 9 + entry + b))
                        .collect();
                    let (lowest, highest) = (*used.iter().min().unwrap(), *used.iter().max().unwrap());
                    assert_eq!(layout.required_len().ok(), (lowest >= 0).then_some(highest as usize + 1));
                    assert!(
                        layout.check_disjoint().is_err() || used.len() == rows * cols * count,
                        "{layout:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn interleaved_members_are_disjoint() {
        let layout = Layout::strided(Shape::square(3).batch(8), Strides { row: 8, col: 24 }, 1);
        assert_eq!(layout.check_disjoint(), Ok(()));
    }

    #[test]
    fn enormous_layouts_are_errors_and_not_overflows() {
        let shape = Shape::square(usize::MAX).batch(usize::MAX);
        for stride in [isize::MIN, isize::MAX] {
            let layout = Layout::strided(shape, Strides { row: stride, col: stride }, stride);
            assert!(layout.required_len().is_err() && layout.check_disjoint().is_err());
        }
        assert!(Layout::from(shape).required_len().is_err());
    }
}
