//! The classes of matrix that LAPACK tests its factorizations on.

use serried_core::{Precision, Symmetry, Uplo};

use crate::element::least_normal;
use crate::{C64, Generator, Matrix};

/// What a factorization may assume of a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Structure {
    /// Hermitian and positive definite.
    Definite,
    /// Symmetric or Hermitian, with eigenvalues of either sign.
    Indefinite(Symmetry),
}

impl Structure {
    /// How one triangle implies the other.
    pub fn symmetry(self) -> Symmetry {
        match self {
            Self::Definite => Symmetry::Hermitian,
            Self::Indefinite(symmetry) => symmetry,
        }
    }
}

/// A class of test matrix. Its norm is 1 and its condition number 2, unless its name says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Zero off the diagonal.
    Diagonal,
    /// Dense.
    WellConditioned,
    /// A condition number of `sqrt(0.1 / eps)`.
    IllConditioned,
    /// A condition number of `0.1 / eps`.
    NearlySingular,
    /// The first row and column are zero.
    ZeroFirst,
    /// The middle row and column are zero.
    ZeroMiddle,
    /// The last row and column are zero.
    ZeroLast,
    /// So small that the rounding errors of its entries underflow.
    NearUnderflow,
    /// The reciprocal of that scale.
    NearOverflow,
}

impl Class {
    /// Every class.
    pub const ALL: [Self; 9] = [
        Self::Diagonal,
        Self::WellConditioned,
        Self::IllConditioned,
        Self::NearlySingular,
        Self::ZeroFirst,
        Self::ZeroMiddle,
        Self::ZeroLast,
        Self::NearUnderflow,
        Self::NearOverflow,
    ];

    /// The 0-based row and column that are zero in a matrix of order `n`.
    pub fn zero_row(self, n: usize) -> Option<usize> {
        let last = n.checked_sub(1)?;
        match self {
            Self::ZeroFirst => Some(0),
            Self::ZeroMiddle => Some(n / 2),
            Self::ZeroLast => Some(last),
            _ => None,
        }
    }

    /// The condition number and the norm.
    fn condition_and_norm(self, precision: Precision) -> (f64, f64) {
        let eps = precision.epsilon();
        let small = 0.25 * least_normal(precision) / eps;
        match self {
            Self::IllConditioned => ((0.1 / eps).sqrt(), 1.0),
            Self::NearlySingular => (0.1 / eps, 1.0),
            Self::NearUnderflow => (2.0, small),
            Self::NearOverflow => (2.0, small.recip()),
            _ => (2.0, 1.0),
        }
    }
}

impl Generator {
    /// A matrix of one of LAPACK's classes.
    pub fn of_class(&mut self, class: Class, structure: Structure, n: usize) -> Matrix {
        let (spectrum, norm) = self.spectrum(class, n, structure != Structure::Definite);
        let mut a = match class {
            Class::Diagonal => Matrix::diagonal(&spectrum),
            _ => self.with_spectrum(&spectrum, structure.symmetry()),
        };
        if let Some(k) = class.zero_row(n) {
            a.zero_row_and_column(k);
        }
        a.map(|value| value * norm).rounded(self.precision)
    }

    /// The class's eigenvalues at norm 1, in a random order, and its norm.
    pub(crate) fn spectrum(&mut self, class: Class, n: usize, signed: bool) -> (Vec<f64>, f64) {
        let (condition, norm) = class.condition_and_norm(self.precision);
        let ranks = self.rng.permutation(n);
        let value = |rank| {
            let sign = if signed { self.rng.sign() } else { 1.0 };
            sign * condition.powf(-(rank as f64) / (n.max(2) - 1) as f64)
        };
        (ranks.into_iter().map(value).collect(), norm)
    }

    /// `Q diag(spectrum) Qᴴ`, or `Qᵀ` for a symmetric matrix, with a random unitary `Q`.
    ///
    /// The spectrum gives the eigenvalues of a Hermitian matrix, and the singular values of either kind.
    pub fn with_spectrum(&mut self, spectrum: &[f64], symmetry: Symmetry) -> Matrix {
        let n = spectrum.len();
        let q = self.reflected(Matrix::identity(n), n);
        let scaled = Matrix::from_fn(n, n, |i, j| q[(i, j)] * spectrum[j]);
        let mut a = (&scaled * &q.adjoint(symmetry)).mirrored(Uplo::Lower, symmetry);
        if symmetry == Symmetry::Hermitian {
            (0..n).for_each(|k| a[(k, k)].im = 0.0);
        }
        a.rounded(self.precision)
    }

    /// `q` times a number of random reflections.
    pub(crate) fn reflected(&mut self, mut q: Matrix, reflections: usize) -> Matrix {
        for _ in 0..reflections {
            let normal = self.general(q.cols(), 1);
            let weight = 2.0 / normal.entries().iter().map(C64::norm_sqr).sum::<f64>();
            let image = (&q * &normal).map(|value| value * weight);
            q = q - &(&image * &normal.adjoint(Symmetry::Hermitian));
        }
        q
    }
}
