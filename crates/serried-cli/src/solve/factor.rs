//! Finding the singular members, and factoring.
//!
//! Pivots alone do not show singularity: the last pivot of a semidefinite matrix is rounding error divided by
//! the square of one entry of its null vector, and can be far above any tolerance. So the eigenvalues are
//! counted too. By Sylvester's law the positive pivots of `A - tI` number the eigenvalues above `t`, and the
//! negative pivots of `A + tI` those below `-t`.

use std::time::Duration;

use serried::{Batch, BatchRef, Cholesky, Inertia, Input, Ldl, Scalar, Shape, Uplo};
use serried_testkit::{Element, unit_roundoff};

use super::scaled::Scaled;
use super::{Method, refine};
use crate::Result;
use crate::number::Number;
use crate::symmetry::Relation;

pub(super) struct Factorization<T: Scalar> {
    factors: Factors<T>,
    /// For each member, whether it is singular or, for Cholesky, not positive definite.
    pub(super) failed: Vec<bool>,
    pub(super) inertia: Option<Vec<Inertia>>,
    /// The solutions of the scaled systems, which come with the factors.
    pub(super) solutions: Vec<T>,
    /// The time of the factorizations that are used to solve, with those solves.
    pub(super) time: Duration,
}

/// Matrices on the device, and their right-hand sides.
struct Systems<'a, T: Scalar> {
    a: BatchRef<'a, T>,
    b: Vec<T>,
    nrhs: usize,
}

impl<'a, T: Number> Systems<'a, T> {
    fn new(a: BatchRef<'a, T>, scaled: &Scaled<'_, T>) -> Self {
        Self { a, b: refine::right_hand_sides(scaled).0, nrhs: scaled.problem.nrhs }
    }
}

impl<T: Scalar> Systems<'_, T> {
    fn upload_b(&self) -> Result<Batch<T>> {
        let Shape { rows, count, .. } = self.a.shape();
        Ok(self.a.context().upload(&self.b, Shape::matrix(rows, self.nrhs).batch(count))?)
    }

    /// The solutions and the time of a refactorization. The first factorization solves too, though to no purpose,
    /// so that the kernel has been compiled by now.
    fn solve(
        &self,
        refactor: impl FnOnce(Input<'_, T>) -> serried::Result<()>,
    ) -> Result<(Vec<T>, Duration)> {
        let mut x = self.upload_b()?;
        let time = self.a.context().time(|| refactor(Input::from(self.a.clone()).solving(&mut x)))?;
        Ok((x.to_vec()?, time))
    }
}

enum Factors<T: Scalar> {
    Cholesky(Cholesky<T>),
    Ldl(Ldl<T>),
}

impl<T: Number> Factorization<T> {
    /// Of the scaled members, whose lower triangles are `a`.
    pub(super) fn new(a: &BatchRef<'_, T>, scaled: &Scaled<'_, T>, method: Method) -> Result<Self> {
        let problem = scaled.problem;
        let tolerance = 8.0 * (problem.n as f64).sqrt() * 2.0 * unit_roundoff(problem.a_precision);
        let systems = &Systems::new(a.clone(), scaled);
        match (scaled.relation, method) {
            (Relation::Symmetric, _) => Self::complex_symmetric(systems, scaled, tolerance),
            (_, Method::Cholesky) => Self::cholesky(systems, tolerance),
            _ => Self::hermitian(systems, tolerance),
        }
    }

    fn cholesky(systems: &Systems<'_, T>, tolerance: f64) -> Result<Self> {
        let (a, mut b) = (&systems.a, systems.upload_b()?);
        let mut cholesky =
            Cholesky::new(Input::from(a.clone()).shift(&shift(a, -tolerance)?).solving(&mut b), Uplo::Lower)?;
        let shifted = cholesky.info().to_vec()?;
        let (solutions, time) = systems.solve(|input| cholesky.refactor(input))?;
        let failed: Vec<bool> =
            (shifted.into_iter().zip(cholesky.info().to_vec()?)).map(|info| info != (0, 0)).collect();
        let definite = Inertia { positive: a.shape().rows as i32, negative: 0, zero: 0 };
        let inertia = (!failed.contains(&true)).then(|| vec![definite; failed.len()]);
        Ok(Self { factors: Factors::Cholesky(cholesky), failed, inertia, solutions, time })
    }

    fn hermitian(systems: &Systems<'_, T>, tolerance: f64) -> Result<Self> {
        let Counted { ldl, inertia, solutions, time } = factor_and_count(systems, tolerance)?;
        Ok(Self {
            factors: Factors::Ldl(ldl),
            failed: singular(&inertia),
            inertia: Some(inertia),
            solutions,
            time,
        })
    }

    fn complex_symmetric(systems: &Systems<'_, T>, scaled: &Scaled<'_, T>, tolerance: f64) -> Result<Self> {
        let real_form = scaled.upload_real_form(systems.a.context())?;
        let counted = factor_and_count(&Systems { a: real_form.view(), b: Vec::new(), nrhs: 0 }, tolerance);
        let failed = singular(&counted?.inertia);
        drop(real_form);
        let mut ldl =
            Ldl::symmetric(Input::from(systems.a.clone()).solving(&mut systems.upload_b()?), Uplo::Lower)?;
        let (solutions, time) = systems.solve(|input| ldl.refactor(input))?;
        Ok(Self { factors: Factors::Ldl(ldl), failed, inertia: None, solutions, time })
    }

    /// Factors the same members under another scaling. The verdicts on them stand.
    pub(super) fn refactor(&mut self, a: &Batch<T>, scaled: &Scaled<'_, T>) -> Result<()> {
        let (solutions, time) = Systems::new(a.view(), scaled).solve(|input| match &mut self.factors {
            Factors::Cholesky(cholesky) => cholesky.refactor(input),
            Factors::Ldl(ldl) => ldl.refactor(input),
        })?;
        (self.solutions, self.time) = (solutions, self.time + time);
        Ok(())
    }

    pub(super) fn solve_in_place(&self, b: &mut Batch<T>) -> serried::Result<()> {
        match &self.factors {
            Factors::Cholesky(cholesky) => cholesky.solve_in_place(b),
            Factors::Ldl(ldl) => ldl.solve_in_place(b),
        }
    }
}

struct Counted<T: Scalar> {
    ldl: Ldl<T>,
    inertia: Vec<Inertia>,
    solutions: Vec<T>,
    time: Duration,
}

/// Solves Hermitian systems, and counts as zero each eigenvalue within `tolerance` of it.
fn factor_and_count<T: Scalar<Real: Element>>(
    systems: &Systems<'_, T>,
    tolerance: f64,
) -> Result<Counted<T>> {
    let (a, mut b) = (&systems.a, systems.upload_b()?);
    let mut ldl =
        Ldl::new(Input::from(a.clone()).shift(&shift(a, -tolerance)?).solving(&mut b), Uplo::Lower)?;
    let lowered = ldl.inertia()?.to_vec()?;
    ldl.refactor(Input::from(a.clone()).shift(&shift(a, tolerance)?).solving(&mut b))?;
    let raised = ldl.inertia()?.to_vec()?;
    let (solutions, time) = systems.solve(|input| ldl.refactor(input))?;
    let pivots = ldl.inertia_with_tolerance(T::Real::narrow(tolerance.into()))?.to_vec()?;

    let counts = |positive, negative| Inertia {
        positive,
        negative,
        zero: a.shape().rows as i32 - positive - negative,
    };
    let combine = |((lowered, raised), pivots): ((Inertia, Inertia), Inertia)| {
        let shifted = counts(lowered.positive, raised.negative);
        if shifted.zero > 0 {
            return shifted;
        }
        // The pivots are only a second opinion, since a 2 x 2 pivot can show one zero eigenvalue as two. They
        // catch a repeated row where the elimination grows so much that the shift is lost in rounding.
        counts(shifted.positive.min(pivots.positive), shifted.negative.min(pivots.negative))
    };
    let inertia = lowered.into_iter().zip(raised).zip(pivots).map(combine).collect();
    Ok(Counted { ldl, inertia, solutions, time })
}

fn singular(inertia: &[Inertia]) -> Vec<bool> {
    inertia.iter().map(|counts| counts.zero > 0).collect()
}

/// One amount to add to every diagonal entry of `a`.
fn shift<T: Scalar<Real: Element>>(a: &BatchRef<'_, T>, amount: f64) -> Result<Batch<T::Real>> {
    Ok(a.context().upload(&[T::Real::narrow(amount.into())], Shape::vector(1))?)
}
