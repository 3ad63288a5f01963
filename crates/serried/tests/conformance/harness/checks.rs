//! Judging results.

use std::fmt::Debug;
use std::mem::discriminant;

use serried::{Diag, Error, Result};
use serried_testkit::residual::{self, THRESHOLD};
use serried_testkit::{C64, Matrix, unit_roundoff};

use super::{Case, Factors, Outcome};

/// Whether every entry has the same bits, with all NaNs alike.
pub(crate) fn same_bits(left: &Matrix, right: &Matrix) -> bool {
    let same = |x: f64, y: f64| x.to_bits() == y.to_bits() || (x.is_nan() && y.is_nan());
    let (left, right) = (left.entries(), right.entries());
    left.len() == right.len() && left.iter().zip(right).all(|(x, y)| same(x.re, y.re) && same(x.im, y.im))
}

/// Whether every entry is NaN.
pub(crate) fn is_nan(matrix: &Matrix) -> bool {
    matrix.entries().iter().all(|value| value.re.is_nan())
}

/// The result is an error of this kind, whose text has each of the words.
#[track_caller]
pub(crate) fn assert_error<T: Debug>(result: Result<T>, kind: fn(String) -> Error, words: &[&str]) {
    let error = result.expect_err("the call succeeded");
    assert_eq!(
        discriminant(&error),
        discriminant(&kind(String::new())),
        "the wrong kind of error: {error:?}"
    );
    assert!(words.iter().all(|word| error.to_string().contains(word)), "{error:?} lacks one of {words:?}");
}

impl Case {
    #[track_caller]
    pub(crate) fn assert_small(&self, residual: f64, what: &str, member: usize) {
        assert!(
            residual < THRESHOLD,
            "{self}: the {what} of member {member} has the residual {residual:.3e}"
        );
    }

    /// `actual` is `expected` but for a few roundings of its largest entries.
    #[track_caller]
    pub(crate) fn assert_close(&self, actual: &Matrix, expected: &Matrix) {
        let error = (actual.clone() - expected).norm() / expected.norm();
        assert!(error < THRESHOLD * unit_roundoff(self.precision), "{self}: {actual:?} is not {expected:?}");
    }

    pub(crate) fn factor_residual(&self, a: &Matrix, factors: &Factors, member: usize) -> f64 {
        let (stored, pivots) = (&factors.matrices[member], &factors.pivots[member]);
        if self.is_definite() {
            residual::cholesky(self.precision, self.uplo, a, stored)
        } else {
            residual::ldl(self.precision, self.uplo, self.symmetry(), a, stored, pivots)
        }
    }

    /// Every member was factored, and its factors give it back.
    #[track_caller]
    pub(crate) fn assert_factored(&self, a: &[Matrix], factors: &Factors) {
        assert_eq!(factors.info, vec![0; a.len()], "{self}: the factorization's info");
        for (member, a) in a.iter().enumerate() {
            self.assert_small(self.factor_residual(a, factors, member), "factorization", member);
        }
    }

    #[track_caller]
    pub(crate) fn assert_solved(&self, a: &[Matrix], x: &Outcome, b: &[Matrix]) {
        assert_eq!(x.info, vec![0; a.len()], "{self}: the solve's info");
        for (member, a) in a.iter().enumerate() {
            self.assert_small(
                residual::solve(self.precision, a, &x.matrices[member], &b[member]),
                "solution",
                member,
            );
        }
    }

    #[track_caller]
    pub(crate) fn assert_inverted(&self, a: &[Matrix], inverses: &Outcome) {
        assert_eq!(inverses.info, vec![0; a.len()], "{self}: the inversion's info");
        for (member, (a, x)) in a.iter().zip(&inverses.matrices).enumerate() {
            let residual = residual::symmetric_inverse(self.precision, self.uplo, self.symmetry(), a, x);
            self.assert_small(residual, "inverse", member);
        }
    }

    /// Factors, solves with each number of right-hand sides, and inverts, judging each step.
    pub(crate) fn exercise(&self, a: &[Matrix], nrhs: &[usize]) -> Factors {
        let factors = self.factor(a);
        self.assert_factored(a, &factors);
        for &nrhs in nrhs {
            let b = self.right_hand_sides(a.len(), nrhs);
            self.assert_solved(a, &self.solve(&factors, &b), &b);
        }
        self.assert_inverted(a, &self.invert(&factors));
        factors
    }

    /// Inverts triangular matrices, judging each.
    pub(crate) fn exercise_trtri(&self, diag: Diag, a: &[Matrix]) {
        let inverses = self.trtri(diag, a);
        assert_eq!(inverses.info, vec![0; a.len()], "{self}: trtri's info, {diag:?}");
        for (member, (a, x)) in a.iter().zip(&inverses.matrices).enumerate() {
            let residual = residual::triangular_inverse(self.precision, self.uplo, diag, a, x);
            self.assert_small(residual, &format!("{diag:?} triangular inverse"), member);
        }
    }

    /// [`exercise`](Self::exercise) on random matrices, and with Cholesky's routines `trtri` too.
    pub(crate) fn exercise_family(&self, count: usize, nrhs: &[usize]) {
        self.exercise(&self.matrices(count, 1), nrhs);
        if self.is_definite() {
            let triangular = self.draw(count, 2, |generator, _| generator.triangular(self.n, self.uplo));
            self.exercise_trtri(Diag::NonUnit, &triangular);
            self.exercise_trtri(Diag::Unit, &triangular);
        }
    }

    /// Sets an entry off the diagonal together with its mirror image, or one on it.
    pub(crate) fn set(&self, a: &mut Matrix, (i, j): (usize, usize), value: impl Into<C64>) {
        let value = value.into();
        a[(j, i)] =
            if self.symmetry() == serried_testkit::Symmetry::Hermitian { value.conj() } else { value };
        a[(i, j)] = value;
    }
}
