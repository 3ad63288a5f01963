//! What a routine expects of one argument. The checks, the back end's operand and the log all follow from it.

use serried_core::blas::Matrix;
use serried_core::{Coefficient, Operand, Symmetry};

use super::sizes::{Dim, Sizes};
use crate::memory::{RawScalars, Uniform, View};
use crate::{BatchMut, BatchRef, Diag, Op, Precision, Scalar, Scalars, Uplo};

/// How a matrix is laid out in its view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Storage {
    /// As it is.
    Full,
    /// A row for each diagonal. A general band has `kl` below the main one; a triangle needs no such number.
    Band { kl: usize },
    /// The columns of a triangle, end to end in a vector.
    Packed,
}

/// The part of a matrix that is stored, and what it says of the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Whole,
    Triangle(Uplo, Diag),
    Mirrored(Uplo, Symmetry),
}

/// A batch that a routine is given.
#[derive(Clone, Copy)]
pub(super) struct Argument<'a> {
    pub(super) name: &'static str,
    pub(super) view: &'a View<'a>,
    /// `None` for positions.
    pub(super) precision: Option<Precision>,
    /// The rows and columns of the matrix that is stored, before anything is done to it.
    pub(super) dims: [Dim; 2],
    pub(super) storage: Storage,
    pub(super) part: Part,
    /// The caller's flag.
    pub(super) op: Option<Op>,
    transposed: bool,
    conjugated: bool,
    /// A member is not read where this is 0.
    pub(super) factor: Coefficient,
    /// For an output, the factor of what is added to it.
    pub(super) update: Option<Coefficient>,
}

/// A vector of length `n` that is only read, until its methods say otherwise.
pub(super) fn input<'a, T: Scalar>(name: &'static str, batch: &'a BatchRef<'_, T>) -> Argument<'a> {
    Argument::new(name, &batch.raw, Some(T::PRECISION))
}

/// A scalar argument without its type.
pub(super) fn scalar<'s, T: Scalar>(scalars: impl Into<Scalars<'s, T>>) -> RawScalars<'s> {
    scalars.into().raw()
}

/// An [`input`] that is also written.
pub(super) fn output<'a, T: Scalar>(name: &'static str, batch: &'a BatchMut<'_, T>) -> Argument<'a> {
    Argument::new(name, &batch.raw, Some(T::PRECISION)).plus(Coefficient::ONE)
}

impl<'a> Argument<'a> {
    pub(super) fn new(name: &'static str, view: &'a View<'a>, precision: Option<Precision>) -> Self {
        Self {
            name,
            view,
            precision,
            dims: [Dim::N, Dim::ONE],
            storage: Storage::Full,
            part: Part::Whole,
            op: None,
            transposed: false,
            conjugated: false,
            factor: Coefficient::ONE,
            update: None,
        }
    }

    /// Its rows and columns, after what has been done to it so far.
    pub(super) fn sized(self, rows: Dim, cols: Dim) -> Self {
        Self { dims: self.oriented([rows, cols]), ..self }
    }

    pub(super) fn square(self, order: Dim) -> Self {
        self.sized(order, order)
    }

    pub(super) fn vector(self, len: Dim) -> Self {
        self.sized(len, Dim::ONE)
    }

    pub(super) fn single(self) -> Self {
        self.vector(Dim::ONE)
    }

    pub(super) fn stored(self, storage: Storage) -> Self {
        Self { storage, ..self }
    }

    pub(super) fn band(self) -> Self {
        self.stored(Storage::Band { kl: 0 })
    }

    pub(super) fn packed(self) -> Self {
        self.stored(Storage::Packed)
    }

    pub(super) fn triangular(self, uplo: Uplo, diag: Diag) -> Self {
        Self { part: Part::Triangle(uplo, diag), ..self }
    }

    pub(super) fn symmetric(self, uplo: Uplo) -> Self {
        Self { part: Part::Mirrored(uplo, Symmetry::Symmetric), ..self }
    }

    pub(super) fn hermitian(self, uplo: Uplo) -> Self {
        let symmetry = if self.is_complex() { Symmetry::Hermitian } else { Symmetry::Symmetric };
        Self { part: Part::Mirrored(uplo, symmetry), ..self }
    }

    /// What the caller's flag makes of it.
    pub(super) fn op(self, op: Op) -> Self {
        Self { op: Some(op), ..self.then(op) }
    }

    /// What the routine itself makes of it.
    pub(super) fn then(self, op: Op) -> Self {
        let conjugated = self.conjugated != (matches!(op, Op::Conjugate | Op::Adjoint) && self.is_complex());
        let transposed = self.transposed != matches!(op, Op::Transpose | Op::Adjoint);
        Self { transposed, conjugated, ..self }
    }

    /// What turns a triangle of it into the other.
    pub(super) fn mirror(&self) -> Op {
        if matches!(self.part, Part::Mirrored(_, Symmetry::Hermitian)) { Op::Adjoint } else { Op::Transpose }
    }

    pub(super) fn times(self, factor: Coefficient) -> Self {
        Self { factor, ..self }
    }

    pub(super) fn plus(self, factor: Coefficient) -> Self {
        Self { update: Some(factor), ..self }
    }

    /// It is written without being read.
    pub(super) fn overwritten(self) -> Self {
        self.times(Coefficient::ZERO).plus(Coefficient::ONE)
    }

    /// It is only read after all.
    pub(super) fn unchanged(self) -> Self {
        Self { update: None, ..self }
    }

    /// Turns rows and columns as they are stored into those that are used, or back.
    pub(super) fn oriented<D>(&self, [rows, cols]: [D; 2]) -> [D; 2] {
        if self.transposed { [cols, rows] } else { [rows, cols] }
    }

    pub(super) fn is_complex(&self) -> bool {
        self.precision.is_some_and(Precision::is_complex)
    }

    pub(super) fn uplo(&self) -> Option<Uplo> {
        match self.part {
            Part::Whole => None,
            Part::Triangle(uplo, _) | Part::Mirrored(uplo, _) => Some(uplo),
        }
    }

    /// The matrix that a checked view holds.
    pub(super) fn as_stored(&self, view: &Uniform, sizes: &Sizes) -> Checked {
        let (at, [rows, cols]) = (view.operand, self.dims.map(|dim| sizes.len(dim)));
        let band = |below, above| Matrix::band(at, below, above, self.view.element_bytes());
        let off_diagonals = view.shape.rows.saturating_sub(1);
        let matrix = match (self.storage, self.uplo()) {
            (Storage::Band { kl }, None) => band(kl, off_diagonals.saturating_sub(kl)),
            (Storage::Band { .. }, Some(Uplo::Lower)) => band(off_diagonals, 0),
            (Storage::Band { .. }, Some(Uplo::Upper)) => band(0, off_diagonals),
            (Storage::Packed, Some(uplo)) => Matrix::packed(at, uplo, cols),
            (Storage::Full | Storage::Packed, _) => Matrix::general(at),
        };
        let matrix = match self.part {
            Part::Whole => matrix,
            Part::Triangle(uplo, diag) => matrix.triangular(uplo, diag),
            Part::Mirrored(uplo, symmetry) => matrix.mirrored(uplo, symmetry),
        };
        Checked { matrix, rows, cols }
    }

    /// The same matrix as the operation uses it.
    pub(super) fn as_used(&self, view: &Uniform, sizes: &Sizes) -> Checked {
        let mut stored = self.as_stored(view, sizes);
        stored.matrix.conjugate = self.conjugated;
        if self.transposed { stored.transposed() } else { stored }
    }
}

/// An argument that has passed its checks, for one group of members.
#[derive(Clone, Copy)]
pub(super) struct Checked {
    pub(super) matrix: Matrix,
    pub(super) rows: usize,
    pub(super) cols: usize,
}

impl Checked {
    pub(super) fn at(&self) -> Operand {
        self.matrix.at
    }

    pub(super) fn transposed(self) -> Self {
        Self { matrix: self.matrix.transposed(), rows: self.cols, cols: self.rows }
    }
}
