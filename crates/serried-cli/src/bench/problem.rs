//! One routine at one size, and the matrices that it is given.

use std::fmt;

use serried::{Context, Order, Precision, Shape, Uplo};
use serried_testkit::{Generator, Matrix, Symmetry};

use super::routines::{Input, Routine};
use super::storage::Geometry;

/// How Serried is told where the members are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Single,
    Strided,
    Pointers,
}

#[derive(Clone, Debug)]
pub(super) struct Problem {
    pub(super) ctx: Context,
    pub(super) routine: &'static Routine,
    pub(super) form: Form,
    pub(super) precision: Precision,
    pub(super) uplo: Uplo,
    pub(super) order: Order,
    pub(super) n: usize,
    /// 0 unless the routine is a solve.
    pub(super) nrhs: usize,
    pub(super) count: usize,
    pub(super) lda: usize,
    pub(super) stride: usize,
    pub(super) kkt: bool,
    pub(super) singular: bool,
}

impl Problem {
    pub(super) fn symmetry(&self) -> Symmetry {
        match self.routine.input {
            Input::Indefinite(symmetry) => symmetry,
            _ => Symmetry::Hermitian,
        }
    }

    /// Whether the routine is a `he` one that differs from its `sy` twin.
    pub(super) fn conjugates(&self) -> bool {
        self.symmetry() == Symmetry::Hermitian && self.precision.is_complex()
    }

    pub(super) fn is_made_singular(&self, member: usize) -> bool {
        self.singular && [self.count / 4, self.count / 2, self.count - 1].contains(&member)
    }

    /// A member's matrix, with both triangles. It is drawn again when its result is checked.
    pub(super) fn matrix(&self, member: usize) -> Matrix {
        let (mut generator, n) = (Generator::new(self.precision, 1, member), self.n);
        let mut a = match self.routine.input {
            Input::Indefinite(symmetry) if self.kkt => generator.kkt(n, symmetry),
            Input::Indefinite(symmetry) => generator.symmetric(n, symmetry),
            Input::Definite => generator.definite(n),
            Input::CholeskyFactor => generator.cholesky_factor(n, self.uplo),
            Input::Triangular => generator.triangular(n, self.uplo),
        };
        if self.is_made_singular(member) {
            a.zero_row_and_column(n / 2);
        }
        a
    }

    pub(super) fn right_hand_sides(&self, member: usize) -> Matrix {
        Generator::new(self.precision, 2, member).general(self.n, self.nrhs)
    }

    /// Where the matrices are.
    pub(super) fn geometry(&self) -> Geometry {
        let shape = Shape::square(self.n).batch(self.count);
        Geometry { precision: self.precision, shape, order: self.order, ld: self.lda, stride: self.stride }
    }

    /// Where `cols` packed columns for each member are.
    pub(super) fn columns(&self, cols: usize) -> Geometry {
        let ld = if self.order == Order::ColumnMajor { self.n } else { cols };
        Geometry {
            shape: Shape::matrix(self.n, cols).batch(self.count),
            ld,
            stride: self.n * cols,
            ..self.geometry()
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{} at n = {}", self.precision, self.routine.name, self.n)
    }
}
