//! The kinds of matrix that try an iteration for eigenvalues or singular values.

use serried_core::Precision;
use serried_core::Symmetry::Hermitian;

use crate::element::least_normal;
use crate::{C64, Generator, Matrix};

/// A kind of matrix. Its norm is about 1, unless its name says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spectrum {
    /// All zeros.
    Zero,
    /// Ones on the diagonal.
    Identity,
    /// Zero off a diagonal that is not sorted.
    Diagonal,
    /// Values evenly spaced from 1 to `eps`.
    Even,
    /// Values geometrically spaced from 1 to `eps`.
    Geometric,
    /// One value of 1, and the rest `eps`.
    Clustered,
    /// Each value is 1 or 2.
    Repeated,
    /// Half of the values are 0.
    Deficient,
    /// All ones.
    Constant,
    /// Random entries that fall away from the top left corner, until they underflow.
    Graded,
    /// The same, from the bottom right corner.
    GradedUpwards,
    /// Wilkinson's tridiagonal matrix, whose values come in close pairs.
    Wilkinson,
    /// Ones next to a zero diagonal.
    Hollow,
    /// So large that its values only just have room.
    Huge,
    /// Subnormal entries.
    Tiny,
}

impl Spectrum {
    /// Every kind.
    pub const ALL: [Self; 15] = [
        Self::Zero,
        Self::Identity,
        Self::Diagonal,
        Self::Even,
        Self::Geometric,
        Self::Clustered,
        Self::Repeated,
        Self::Deficient,
        Self::Constant,
        Self::Graded,
        Self::GradedUpwards,
        Self::Wilkinson,
        Self::Hollow,
        Self::Huge,
        Self::Tiny,
    ];
}

impl Generator {
    /// A Hermitian matrix of one kind, with eigenvalues of either sign.
    pub fn hermitian_of(&mut self, kind: Spectrum, n: usize) -> Matrix {
        match self.values(kind, n) {
            Some(values) => self.with_spectrum(&values, Hermitian),
            None => {
                let random = self.symmetric(n, Hermitian);
                self.patterned(kind, &random)
            }
        }
    }

    /// A matrix of one kind, of any shape.
    pub fn general_of(&mut self, kind: Spectrum, rows: usize, cols: usize) -> Matrix {
        let Some(values) = self.values(kind, rows.min(cols)) else {
            let random = self.general(rows, cols);
            return self.patterned(kind, &random);
        };
        let mut a = Matrix::from_fn(rows, cols, |i, j| if i == j { values[i].into() } else { C64::ZERO });
        for _ in 0..2 {
            a = self.reflected(a, values.len() + 2).adjoint(Hermitian);
        }
        a.rounded(self.precision)
    }

    /// The values of a kind that is defined by them.
    fn values(&mut self, kind: Spectrum, n: usize) -> Option<Vec<f64>> {
        let eps = self.precision.epsilon();
        let value = |k: usize| {
            let (along, sign) = (k as f64 / (n.max(2) - 1) as f64, self.rng.sign());
            match kind {
                Spectrum::Even => Some(sign * (1.0 - along + along * eps)),
                Spectrum::Geometric => Some(sign * eps.powf(along)),
                Spectrum::Clustered => Some(sign * if k == 0 { 1.0 } else { eps }),
                Spectrum::Repeated => Some(1.5 + sign / 2.0),
                Spectrum::Deficient => Some(if k.is_multiple_of(2) { sign + along / 2.0 } else { 0.0 }),
                _ => None,
            }
        };
        (0..n).map(value).collect()
    }

    /// A kind that is defined by its entries, which keeps the symmetry of `random`.
    fn patterned(&self, kind: Spectrum, random: &Matrix) -> Matrix {
        let least = least_normal(self.precision);
        let most = if self.precision.real() == Precision::F32 { f32::MAX.into() } else { f64::MAX };
        let (rows, cols) = (random.rows(), random.cols());
        let span = (rows + cols).saturating_sub(2).max(1);
        let grade = |steps: usize| least.powf(1.03 * steps as f64 / span as f64);
        let entry = |i: usize, j: usize| match kind {
            Spectrum::Identity => f64::from(i == j).into(),
            Spectrum::Diagonal if i == j => random[(i, j)],
            Spectrum::Constant => C64::ONE,
            Spectrum::Graded => random[(i, j)] * grade(i + j),
            Spectrum::GradedUpwards => random[(i, j)] * grade(span - (i + j)),
            Spectrum::Wilkinson if i == j => ((rows.min(cols) - 1) as f64 / 2.0 - i as f64).abs().into(),
            Spectrum::Wilkinson | Spectrum::Hollow => f64::from(i.abs_diff(j) == 1).into(),
            Spectrum::Huge => random[(i, j)] * (most / (1.5 * rows.max(cols) as f64)),
            Spectrum::Tiny => random[(i, j)] * (least / 16.0),
            _ => C64::ZERO,
        };
        Matrix::from_fn(rows, cols, entry).rounded(self.precision)
    }
}
