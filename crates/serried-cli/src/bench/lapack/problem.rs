//! One routine at one size, and the matrices that it is given.

use std::borrow::Cow;
use std::sync::Arc;

use serried::{Context, Diag, Precision, Shape, Uplo};
use serried_testkit::{Generator, Matrix, Symmetry};

use super::routines::{Input, Routine};
use crate::Result;
use crate::bench::arrangement::{Arrangement, Form};
use crate::bench::ragged::PERIOD;
use crate::bench::storage::Geometry;

#[derive(Clone, Debug)]
pub(in crate::bench) struct Problem {
    pub(in crate::bench) ctx: Context,
    pub(in crate::bench) routine: &'static Routine,
    pub(in crate::bench) form: Form,
    pub(in crate::bench) precision: Precision,
    pub(in crate::bench) uplo: Uplo,
    pub(in crate::bench) diag: Diag,
    pub(in crate::bench) n: usize,
    /// 0 unless the routine is a solve.
    pub(in crate::bench) nrhs: usize,
    /// At most `n`, and less only for `pstrf`.
    pub(in crate::bench) rank: usize,
    pub(in crate::bench) count: usize,
    pub(in crate::bench) arrangement: Arrangement,
    pub(in crate::bench) kkt: bool,
    pub(in crate::bench) singular: bool,
    /// The problems that share the host's time: 1, unless they make up a ragged batch.
    pub(in crate::bench) parts: usize,
    /// The matrix of a batch of one, while it is measured.
    pub(in crate::bench) drawn: Option<Arc<Matrix>>,
}

impl Problem {
    pub(super) fn symmetry(&self) -> Symmetry {
        match self.routine.input {
            Input::Indefinite(symmetry) | Input::Kkt(symmetry) => symmetry,
            _ => Symmetry::Hermitian,
        }
    }

    /// Whether the routine is a `he` one that differs from its `sy` twin.
    pub(in crate::bench) fn conjugates(&self) -> bool {
        self.symmetry() == Symmetry::Hermitian && self.precision.is_complex()
    }

    pub(super) fn is_made_singular(&self, member: usize) -> bool {
        self.singular && [self.count / 4, self.count / 2, self.count - 1].contains(&member)
    }

    /// The matrices repeat after this many.
    fn period(&self) -> usize {
        if self.parts > 1 { PERIOD } else { usize::MAX }
    }

    /// The same problem. If it has one member, that is drawn now for all the contenders and their checks.
    pub(super) fn drawn(&self) -> Result<Self> {
        if self.count != 1 {
            return Ok(self.clone());
        }
        // Drawing aborts where the host has no room, so that is asked first.
        self.geometry().zeros(1)?;
        Ok(Self { drawn: Some(Arc::new(self.matrix(0))), ..self.clone() })
    }

    /// A member's [`matrix`](Self::matrix), which is drawn only if it was not kept.
    pub(super) fn input(&self, member: usize) -> Cow<'_, Matrix> {
        self.drawn.as_deref().map_or_else(|| Cow::Owned(self.matrix(member)), Cow::Borrowed)
    }

    /// The memory of the matrices, as far as their first repeat.
    pub(super) fn first_matrices(&self) -> Result<Vec<u8>> {
        let first = Self { count: self.count.min(self.period()), ..self.clone() }.geometry();
        Ok(match &self.drawn {
            Some(a) => first.generate_entries(1, |_, i, j| a[(i, j)]),
            None => first.generate(&|member| self.matrix(member)),
        }?)
    }

    /// A member's matrix, with both triangles.
    pub(super) fn matrix(&self, member: usize) -> Matrix {
        let (mut generator, n) = (Generator::new(self.precision, 1, member % self.period()), self.n);
        let mut a = match self.routine.input {
            Input::Indefinite(symmetry) if self.kkt => generator.kkt(n, symmetry),
            Input::Indefinite(symmetry) => generator.symmetric(n, symmetry),
            Input::Kkt(symmetry) => generator.kkt(n, symmetry),
            Input::Semidefinite if self.rank < n => generator.semidefinite(n, self.rank),
            Input::Definite | Input::Semidefinite => generator.definite(n),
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

    /// The problem, if its flags describe a layout.
    pub(in crate::bench) fn validated(self) -> Result<Self> {
        self.place("a", self.n)?;
        if self.routine.is_solve() {
            self.place("b", self.nrhs)?;
        }
        Ok(self)
    }

    fn place(&self, name: &str, cols: usize) -> Result<Geometry> {
        self.arrangement.matrix(
            name,
            Some(self.precision),
            Shape::matrix(self.n, cols).batch(self.count),
            false,
        )
    }

    /// Where the matrices are.
    pub(in crate::bench) fn geometry(&self) -> Geometry {
        self.place("a", self.n).expect("the problem was validated")
    }

    /// Where the right-hand sides are. A routine that is no solve has none.
    pub(super) fn columns(&self) -> Geometry {
        match self.routine.is_solve() {
            true => self.place("b", self.nrhs).expect("the problem was validated"),
            false => Geometry::packed(Some(self.precision), Shape::matrix(self.n, 0).batch(self.count)),
        }
    }
}
