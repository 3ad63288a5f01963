//! The scan of an operand for NaN, infinities, subnormals and zeros.

use std::{fmt, ptr};

use crate::blas::Matrix;
use crate::{Coefficient, Members, Operand};

/// Which of a member's stored entries its own data selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum Selection {
    /// All of them.
    All,
    /// All, unless the guide is the parameters of a modified rotation whose flag is -2.
    Rotated,
    /// Of such parameters, which are their own guide, the flag and the entries that it names.
    RotationEntries,
    /// The diagonal, and the entries beside it that lie in a 2 x 2 block of the guide's Bunch-Kaufman pivots.
    PivotBlocks,
}

/// One operand, over members of one size. It crosses to the GPU's kernel as it is.
///
/// Only stored entries are scanned, and so neither a unit diagonal nor the imaginary parts of a Hermitian one.
/// A bandwidth of [`Matrix::WHOLE`] has no end. A back end may rely on this: every address is valid on its
/// device, and there is at least one row, one column and one member.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Scan {
    /// Where the entries are.
    pub matrix: Matrix,
    /// The rows.
    pub rows: usize,
    /// The columns.
    pub cols: usize,
    /// The members.
    pub members: Members,
    /// A member is passed over where this is 0.
    pub factor: Coefficient,
    /// A member is passed over where this is 0 and `beta` is 1.
    pub alpha: Coefficient,
    /// See `alpha`.
    pub beta: Coefficient,
    /// Optional: nonzero for a member that is passed over.
    pub failed: *const i32,
    /// What `selection` goes by.
    pub guide: Operand,
    /// Which entries.
    pub selection: Selection,
    /// Whether its rows are the caller's columns. A [`Place`] is in the caller's terms either way.
    pub transposed: bool,
}

impl Scan {
    /// Every stored entry.
    pub const fn of(matrix: Matrix, rows: usize, cols: usize, members: Members) -> Self {
        let (one, failed, guide) = (Coefficient::ONE, ptr::null(), Operand::ABSENT);
        let (factor, alpha, beta, selection) = (one, one, one, Selection::All);
        Self { matrix, rows, cols, members, factor, alpha, beta, failed, guide, selection, transposed: false }
    }

    /// The same scan, turned so that going down a column follows the memory.
    pub fn along_memory(self) -> Self {
        let Self { matrix, rows, cols, transposed, .. } = self;
        if !matrix.is_row_major(rows, cols) {
            return self;
        }
        Self { matrix: matrix.transposed(), rows: cols, cols: rows, transposed: !transposed, ..self }
    }

    /// The most entries that a column stores.
    pub fn height(&self) -> usize {
        match (self.matrix.below, self.matrix.above) {
            (Matrix::WHOLE, _) | (_, Matrix::WHOLE) => self.rows,
            (below, above) => self.rows.min(below as usize + above as usize + 1),
        }
    }
}

/// An entry that is NaN or infinite. The first is the least: by member, then column, then row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C)]
pub struct Place {
    /// Its member.
    pub member: usize,
    /// Its column.
    pub col: usize,
    /// Its row.
    pub row: usize,
    /// Whether it is NaN.
    pub is_nan: bool,
}

/// What a scan found. A complex entry is counted once, as the first of these kinds that either part is; it is a
/// zero only if both are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Tally {
    /// The NaNs.
    pub nan: u64,
    /// The infinities.
    pub infinite: u64,
    /// The subnormals.
    pub subnormal: u64,
    /// The zeros.
    pub zero: u64,
    /// The first NaN or infinity. Where there is none, its member is `usize::MAX`.
    pub first: Place,
}

impl Tally {
    /// That of no entries.
    pub const EMPTY: Self = {
        let first = Place { member: usize::MAX, col: 0, row: 0, is_nan: false };
        Self { nan: 0, infinite: 0, subnormal: 0, zero: 0, first }
    };

    /// That of the entries of both.
    pub fn merged(self, other: Self) -> Self {
        Self {
            nan: self.nan + other.nan,
            infinite: self.infinite + other.infinite,
            subnormal: self.subnormal + other.subnormal,
            zero: self.zero + other.zero,
            first: self.first.min(other.first),
        }
    }

    /// Whether there is no NaN and no infinity.
    pub fn is_finite(&self) -> bool {
        self.nan == 0 && self.infinite == 0
    }
}

/// What the numerics check found in one operand. The counts are of the entries that the routine reads or writes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotFinite {
    /// The routine, by its name in the call log.
    pub routine: &'static str,
    /// The operand, by the name of its parameter.
    pub operand: &'static str,
    /// Whether it was found after the routine ran. Otherwise nothing has been written.
    pub is_output: bool,
    /// The 0-based member of the first NaN or infinity.
    pub member: usize,
    /// Its 0-based row.
    pub row: usize,
    /// Its 0-based column.
    pub col: usize,
    /// Whether it is NaN.
    pub is_nan: bool,
    /// The number of NaNs.
    pub nan: u64,
    /// The number of infinities.
    pub infinite: u64,
    /// The number of subnormals.
    pub subnormal: u64,
    /// The number of zeros.
    pub zero: u64,
}

impl NotFinite {
    #[doc(hidden)]
    pub fn new(routine: &'static str, operand: &'static str, is_output: bool, tally: Tally) -> Self {
        let Tally { nan, infinite, subnormal, zero, first: Place { member, col, row, is_nan } } = tally;
        Self { routine, operand, is_output, member, row, col, is_nan, nan, infinite, subnormal, zero }
    }
}

impl fmt::Display for NotFinite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { routine, operand, member, row, col, nan, infinite, subnormal, zero, .. } = self;
        let role = if self.is_output { "output" } else { "input" };
        let value = if self.is_nan { "NaN" } else { "Inf" };
        write!(f, "{routine}: {role} {operand} has {value} in member {member} at row {row}, column {col} ")?;
        write!(f, "({nan} NaN, {infinite} Inf, {subnormal} subnormal, {zero} zero)")
    }
}
