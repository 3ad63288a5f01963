//! One array argument: its stored shape, and where each entry of the matrix that it stands for is kept.

use std::ops::Range;

use serried_core::{Precision, Uplo};

use super::routine::{Kind, Storage};
use crate::C64;

/// What sort of layout an operand has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A full or band matrix, which has a leading dimension.
    Matrix,
    /// A vector, which has an increment.
    Vector,
    /// A packed triangle, as one column.
    Packed,
    /// One number, or the five of `param`.
    Small,
    /// One number for each member, in a flat span.
    Result,
}

/// What a routine does with an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It is only read.
    Read,
    /// It is only written.
    Write,
    /// It is read and written.
    Update,
    /// It is written, and read unless `beta` is 0.
    Scaled,
}

/// An array argument of a call.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    /// Its name in the function's signature.
    pub name: &'static str,
    /// The rows of the array.
    pub rows: usize,
    /// Its columns.
    pub cols: usize,
    /// The type of its elements, or `None` for `i32`.
    pub precision: Option<Precision>,
    /// What sort of layout it has.
    pub role: Role,
    /// What is done with it.
    pub access: Access,
    pub(super) pattern: Pattern,
}

/// The matrix that an array stands for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pattern {
    pub(super) m: usize,
    pub(super) n: usize,
    pub(super) storage: Storage,
    pub(super) kind: Kind,
    /// The stored triangle, of any but a general matrix.
    pub(super) uplo: Uplo,
    /// The stored diagonals below the main one.
    pub(super) kl: usize,
    /// Those above it.
    pub(super) ku: usize,
    pub(super) unit: bool,
}

fn triangle(n: usize) -> usize {
    n * (n + 1) / 2
}

impl Pattern {
    pub(super) fn general(m: usize, n: usize) -> Self {
        let (storage, kind, uplo) = (Storage::Full, Kind::General, Uplo::Lower);
        Self { m, n, storage, kind, uplo, kl: m, ku: n, unit: false }
    }

    /// The rows and columns of the array.
    pub(super) fn stored_shape(&self) -> (usize, usize) {
        match self.storage {
            Storage::Full => (self.m, self.n),
            Storage::Band => (self.kl + self.ku + 1, self.n),
            Storage::Packed => (triangle(self.n), 1),
        }
    }

    /// The rows of column `j` that have a place in the array.
    fn column(&self, j: usize) -> Range<usize> {
        j.saturating_sub(self.ku)..self.m.min(j + self.kl + 1)
    }

    /// Whether the array has entry `(i, j)` of the matrix.
    pub(super) fn holds(&self, i: usize, j: usize) -> bool {
        self.column(j).contains(&i) && !(self.unit && i == j)
    }

    /// Where it has it.
    pub(super) fn place(&self, i: usize, j: usize) -> (usize, usize) {
        match (self.storage, self.uplo) {
            (Storage::Full, _) => (i, j),
            (Storage::Band, _) => (self.ku + i - j, j),
            (Storage::Packed, Uplo::Upper) => (triangle(j) + i, 0),
            (Storage::Packed, Uplo::Lower) => (triangle(self.n) - triangle(self.n - j) + i - j, 0),
        }
    }

    /// The inverse of [`place`](Self::place). The top left corner of a band's array stands for nothing.
    fn entry_at(&self, row: usize, col: usize) -> Option<(usize, usize)> {
        let upper = |position: usize| {
            let j = ((8 * position + 1).isqrt() - 1) / 2;
            (position - triangle(j), j)
        };
        match (self.storage, self.uplo) {
            (Storage::Full, _) => Some((row, col)),
            (Storage::Band, _) => (row + col).checked_sub(self.ku).map(|i| (i, col)),
            (Storage::Packed, Uplo::Upper) => Some(upper(row)),
            (Storage::Packed, Uplo::Lower) => {
                let (i, j) = upper(triangle(self.n) - 1 - row);
                Some((self.n - 1 - i, self.n - 1 - j))
            }
        }
    }

    /// Entry `(i, j)` of the matrix, stored or implied.
    pub(super) fn value(&self, stored: impl Fn(usize, usize) -> C64, i: usize, j: usize) -> C64 {
        let at = |i, j| {
            let (row, col) = self.place(i, j);
            stored(row, col)
        };
        match self.kind {
            Kind::Hermitian if i == j => at(i, j).re.into(),
            _ if self.holds(i, j) => at(i, j),
            Kind::Symmetric if self.holds(j, i) => at(j, i),
            Kind::Hermitian if self.holds(j, i) => at(j, i).conj(),
            _ if i == j => C64::ONE,
            _ => C64::ZERO,
        }
    }
}

impl Operand {
    /// Whether the routine reads or writes this entry of the array.
    pub fn touches(&self, row: usize, col: usize) -> bool {
        self.pattern.entry_at(row, col).is_some_and(|(i, j)| self.pattern.holds(i, j))
    }

    /// The number of entries that it does.
    pub fn touched(&self) -> usize {
        let pattern = &self.pattern;
        (0..pattern.n).map(|j| pattern.column(j).len() - usize::from(pattern.unit)).sum()
    }

    /// Whether this entry of the array is on the matrix's diagonal.
    pub fn is_diagonal(&self, row: usize, col: usize) -> bool {
        self.pattern.entry_at(row, col).is_some_and(|(i, j)| i == j)
    }

    /// Whether the matrix is Hermitian, so that the imaginary parts on its diagonal mean nothing.
    pub fn is_hermitian(&self) -> bool {
        self.pattern.kind == Kind::Hermitian
    }

    /// The size of an element.
    pub fn bytes(&self) -> usize {
        self.precision.map_or(size_of::<i32>(), Precision::bytes)
    }
}
