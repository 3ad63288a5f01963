//! Random matrices whose cost is mostly proportional to their size, so that they can fill a benchmark's batch.

use serried_core::lapack::Inertia;
use serried_core::{Precision, Symmetry, Uplo};

use crate::matrix::mirror;
use crate::{C64, Matrix, Rng, round};

/// Draws matrices whose entries one precision holds exactly. Both triangles are filled in.
#[derive(Clone, Debug)]
pub struct Generator {
    pub(crate) precision: Precision,
    pub(crate) rng: Rng,
}

/// The inertia of a Hermitian [`Generator::kkt`] of order `n`: a third of its rows are constraints.
pub fn kkt_inertia(n: usize) -> Inertia {
    Inertia { positive: (n - n / 3) as i32, negative: (n / 3) as i32, zero: 0 }
}

impl Generator {
    /// The generator of one member of the batch that `seed` stands for.
    pub fn new(precision: Precision, seed: u64, member: usize) -> Self {
        Self { precision, rng: Rng::new(seed, member as u64) }
    }

    /// An element whose parts are uniform in `(-bound, bound)`.
    #[inline]
    fn entry(&mut self, bound: f64) -> C64 {
        let re = self.rng.between(-bound, bound);
        let im = if self.precision.is_complex() { self.rng.between(-bound, bound) } else { 0.0 };
        round(self.precision, C64::new(re, im))
    }

    /// Entries uniform in (-1, 1).
    pub fn general(&mut self, rows: usize, cols: usize) -> Matrix {
        Matrix::from_fn(rows, cols, |_, _| self.entry(1.0))
    }

    /// Entries uniform in (-1, 1), the diagonal's too, so that a factorization has to pivot.
    pub fn symmetric(&mut self, n: usize, symmetry: Symmetry) -> Matrix {
        let mut a = Matrix::filled(n, n, 0.0);
        for j in 0..n {
            for i in j..n {
                let value = self.entry(1.0);
                (a[(i, j)], a[(j, i)]) = (value, mirror(symmetry, value));
            }
            if symmetry == Symmetry::Hermitian {
                a[(j, j)].im = 0.0;
            }
        }
        a
    }

    /// A Hermitian matrix that is positive definite because its diagonal dominates.
    pub fn definite(&mut self, n: usize) -> Matrix {
        let mut a = self.symmetric(n, Symmetry::Hermitian);
        for j in 0..n {
            a[(j, j)] = round(self.precision, (a.column_norm(j) + 0.5).into());
        }
        a
    }

    /// A positive semidefinite matrix of exactly this rank, at most `n`, whose nonzero eigenvalues are far from zero.
    ///
    /// It is `G Gᴴ` for an `n` x `rank` matrix of small integers, so nothing is rounded. Each column of `G` has a
    /// dominant entry in a row of its own.
    pub fn semidefinite(&mut self, n: usize, rank: usize) -> Matrix {
        let mut g =
            self.general(n, rank).map(|value| C64::new((2.0 * value.re).round(), (2.0 * value.im).round()));
        for (j, i) in self.rng.permutation(n).into_iter().take(rank).enumerate() {
            g[(i, j)] = (6.0 * (rank as f64).sqrt()).ceil().into();
        }
        &g * &g.adjoint(Symmetry::Hermitian)
    }

    /// A triangular matrix that is well conditioned with its own diagonal, and with ones in its place.
    pub fn triangular(&mut self, n: usize, uplo: Uplo) -> Matrix {
        let bound = (n as f64).sqrt().recip();
        let a = Matrix::from_fn(n, n, |i, j| {
            let value = self.entry(bound);
            if i == j { value + self.rng.sign() * self.rng.between(1.5, 2.5) } else { value }
        });
        a.triangle(uplo).rounded(self.precision)
    }

    /// A well-conditioned Cholesky factor: triangular, with a positive diagonal.
    pub fn cholesky_factor(&mut self, n: usize, uplo: Uplo) -> Matrix {
        let mut factor = self.triangular(n, uplo);
        (0..n).for_each(|k| factor[(k, k)] = factor[(k, k)].re.abs().into());
        factor
    }

    /// A well-conditioned `[H Aᴴ; A 0]`. If it is Hermitian, its inertia is [`kkt_inertia`].
    ///
    /// `H` is a scaled perturbation of the identity, and so positive definite. Each row of `A` has a
    /// dominant entry in a column of its own, so `A` has full rank; that entry outweighs `H`, so
    /// Bunch-Kaufman takes exchanges and 2 x 2 pivots.
    pub fn kkt(&mut self, n: usize, symmetry: Symmetry) -> Matrix {
        let variables = kkt_inertia(n).positive as usize;
        let noise = 0.5 / variables as f64;
        let scales: Vec<f64> = (0..variables).map(|_| self.rng.between(0.4, 1.0)).collect();
        let mut k = Matrix::filled(n, n, 0.0);
        for j in 0..variables {
            k[(j, j)] = (scales[j] * scales[j]).into();
            for i in j + 1..n {
                k[(i, j)] = self.entry(noise) * scales.get(i).map_or(1.0, |scale| scale * scales[j]);
            }
        }
        for (constraint, variable) in (variables..n).zip(self.rng.permutation(variables)) {
            k[(constraint, variable)] += self.rng.sign() * self.rng.between(1.0, 2.0);
        }
        k.mirrored(Uplo::Lower, symmetry).rounded(self.precision)
    }

    /// A [`kkt`](Self::kkt) of order `n - 1` with its last constraint stated twice, which adds one zero
    /// eigenvalue to its inertia.
    ///
    /// # Panics
    /// If `n < 4`, which leaves no constraint to repeat.
    pub fn kkt_with_repeated_constraint(&mut self, n: usize, symmetry: Symmetry) -> Matrix {
        assert!(n >= 4, "a KKT matrix of order {n} has no constraint to repeat");
        let k = self.kkt(n - 1, symmetry);
        Matrix::from_fn(n, n, |i, j| k[(i.min(n - 2), j.min(n - 2))])
    }
}
