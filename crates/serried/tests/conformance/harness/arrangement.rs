//! The ways of laying a batch out in memory, worked out here without the library's help.

use serried::{Order, Shape, Strides};
use serried_testkit::Rng;

/// How the members follow one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Members {
    Forwards,
    Backwards,
    /// The same entry of every member is side by side.
    Interleaved,
    /// One matrix stands for them all.
    Broadcast,
    /// Shuffled, behind a checked table of offsets.
    Offsets,
    /// Shuffled, behind the caller's array of pointers.
    Pointers,
}

/// A layout for a batch of any shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub(crate) order: Order,
    pub(crate) members: Members,
    /// The unused elements after each entry, after each column (or row), and after each member.
    pub(crate) gaps: [usize; 3],
    /// Whether the rows, and whether the columns, have a negative stride.
    pub(crate) reversed: [bool; 2],
    /// Whether the rows have a stride of 0.
    pub(crate) repeats_rows: bool,
    /// Whether the batch is cut out of a larger one, by `submatrix` and `members`.
    pub(crate) inset: bool,
    /// The unused elements before and after the batch.
    pub(crate) guard: usize,
}

/// An arrangement of one shape.
#[derive(Clone, Debug)]
pub(super) struct Placement {
    /// The shape that the batch is cut out of, or its own.
    pub(super) outer: Shape,
    /// The row, column and member of `outer` at which the batch starts.
    pub(super) corner: [usize; 3],
    pub(super) strides: Strides,
    pub(super) member_stride: isize,
    /// Entry `(0, 0)` of each member of `outer`.
    pub(super) starts: Vec<usize>,
    pub(super) len: usize,
}

impl Arrangement {
    /// Column-major, back to back and well aligned, as most callers have it.
    pub(crate) const PACKED: Self = Self {
        order: Order::ColumnMajor,
        members: Members::Forwards,
        gaps: [0; 3],
        reversed: [false; 2],
        repeats_rows: false,
        inset: false,
        guard: 64,
    };
    pub(crate) const ROW_MAJOR: Self = Self { order: Order::RowMajor, ..Self::PACKED };
    /// With `lda > n`, and aligned only to its elements.
    pub(crate) const PADDED: Self = Self { gaps: [0, 2, 5], guard: 3, ..Self::PACKED };
    /// With nothing around it, so that the emulator and the sanitizer see a stray read too.
    pub(crate) const BARE: Self = Self { guard: 0, ..Self::PACKED };

    /// Any arrangement that can be written to.
    pub(crate) fn random(rng: &mut Rng) -> Self {
        use Members::{Backwards, Forwards, Interleaved, Offsets, Pointers};
        Self {
            order: [Order::ColumnMajor, Order::RowMajor][rng.below(2)],
            members: [Forwards, Forwards, Backwards, Interleaved, Offsets, Pointers][rng.below(6)],
            gaps: [rng.below(4) / 3, rng.below(2) * rng.below(5), rng.below(2) * rng.below(9)],
            reversed: [rng.below(4) == 0, rng.below(4) == 0],
            repeats_rows: false,
            inset: rng.below(4) == 0,
            guard: [0, 1, 2, 64][rng.below(4)],
        }
    }

    pub(super) fn place(&self, shape: Shape) -> Placement {
        let corner = if self.inset { [1, 2, 1] } else { [0; 3] };
        let [rows, cols, count] =
            [0, 1, 2].map(|axis| [shape.rows, shape.cols, shape.count][axis] + 2 * corner[axis]);
        let (fast, slow) = if self.order == Order::ColumnMajor { (rows, cols) } else { (cols, rows) };

        let entry = (1 + self.gaps[0]) * if self.members == Members::Interleaved { count.max(1) } else { 1 };
        let line = entry * fast + self.gaps[1];
        let matrix = line * slow + self.gaps[2];
        let (step, len) = match self.members {
            Members::Interleaved => (1, matrix + count),
            Members::Broadcast => (0, matrix),
            _ => (matrix, matrix * count),
        };

        let mut origin = self.guard;
        let mut stride = |distance: usize, len: usize, reversed: bool| {
            origin += if reversed { distance * len.saturating_sub(1) } else { 0 };
            if reversed { -(distance as isize) } else { distance as isize }
        };
        let (row, col) = if self.order == Order::ColumnMajor { (entry, line) } else { (line, entry) };
        let row = if self.repeats_rows { 0 } else { row };
        let strides =
            Strides { row: stride(row, rows, self.reversed[0]), col: stride(col, cols, self.reversed[1]) };
        let member_stride = stride(step, count, self.members == Members::Backwards);

        let slots = match self.members {
            Members::Offsets | Members::Pointers => Rng::new(1, 0).permutation(count),
            _ => (0..count).collect(),
        };
        let starts =
            slots.iter().map(|&slot| origin.strict_add_signed(slot as isize * member_stride)).collect();
        let outer = Shape::matrix(rows, cols).batch(count);
        Placement { outer, corner, strides, member_stride, starts, len: len + 2 * self.guard }
    }
}

impl Placement {
    /// The element that holds entry `(i, j)` of a member.
    pub(super) fn element(&self, member: usize, i: usize, j: usize) -> usize {
        let [row, col, first] = self.corner;
        let within = (row + i) as isize * self.strides.row + (col + j) as isize * self.strides.col;
        self.starts[first + member].strict_add_signed(within)
    }
}
