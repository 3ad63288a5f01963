//! Choosing the method, finding the singular members, and factoring.
//!
//! Pivots alone do not show singularity: the last pivot of a semidefinite matrix is rounding error divided by
//! the square of one entry of its null vector, and can be far above any tolerance. So the eigenvalues are
//! counted too. By Sylvester's law the positive pivots of `A - tI` number the eigenvalues above `t`, and the
//! negative pivots of `A + tI` those below `-t`.

use std::time::Duration;

use serried::{Batch, Cholesky, Context, Inertia, Input, Ldl, Scalar, Shape, Uplo};
use serried_testkit::{Element, unit_roundoff};

use super::Method;
use super::scaled::Scaled;
use crate::Result;
use crate::number::Number;
use crate::symmetry::Relation;

pub(super) struct Factorization<T: Scalar> {
    factors: Factors<T>,
    /// Why this method.
    pub(super) reason: String,
    /// For each member, whether it is singular or, for Cholesky, not positive definite.
    pub(super) failed: Vec<bool>,
    pub(super) inertia: Option<Vec<Inertia>>,
    /// The time of the factorizations that are used to solve.
    pub(super) time: Duration,
}

enum Factors<T: Scalar> {
    Cholesky(Cholesky<T>),
    Ldl(Ldl<T>),
}

impl<T: Number> Factorization<T> {
    pub(super) fn new(ctx: &Context, scaled: &Scaled<'_, T>, method: Method) -> Result<Self> {
        let problem = scaled.problem;
        let tolerance = 8.0 * (problem.n as f64).sqrt() * 2.0 * unit_roundoff(problem.a_precision);
        let asked = "as asked".to_string();
        match (scaled.relation, method) {
            (_, Method::Cg) => unreachable!("an iteration has no dense factors"),
            (Relation::Symmetric, Method::Cholesky) => Err(problem.source.error(
                "Cholesky needs Hermitian matrices, and the data is complex symmetric; use --method ldl",
            )),
            (Relation::Symmetric, _) => Self::complex_symmetric(ctx, scaled, tolerance),
            (_, Method::Cholesky) => Self::cholesky(&scaled.upload(ctx)?, tolerance, asked),
            (_, Method::Ldl) => Self::hermitian(&scaled.upload(ctx)?, tolerance, asked),
            (_, Method::Auto) => Self::automatic(&scaled.upload(ctx)?, scaled, tolerance),
        }
    }

    fn automatic(a: &Batch<T>, scaled: &Scaled<'_, T>, tolerance: f64) -> Result<Self> {
        let (source, n) = (&scaled.problem.source, scaled.problem.n);
        let is_positive =
            |member| scaled.member(member).entries.iter().step_by(n + 1).all(|x| x.widen().re > 0.0);
        if let Some(member) = (0..scaled.problem.batch).find(|&member| !is_positive(member)) {
            let reason =
                format!("because {} has a diagonal entry that is not positive", source.member(member));
            return Self::hermitian(a, tolerance, reason);
        }
        let subject = if source.is_batch { "every member" } else { "the matrix" };
        let cholesky = Self::cholesky(a, tolerance, format!("because {subject} is positive definite"))?;
        let Some(member) = cholesky.failed.iter().position(|&failed| failed) else { return Ok(cholesky) };
        drop(cholesky);
        Self::hermitian(a, tolerance, format!("because {} is not positive definite", source.member(member)))
    }

    fn cholesky(a: &Batch<T>, tolerance: f64, reason: String) -> Result<Self> {
        let mut cholesky = Cholesky::new(Input::from(a).shift(&shift(a, -tolerance)?), Uplo::Lower)?;
        let shifted = cholesky.info().to_vec()?;
        let time = a.context().time(|| cholesky.refactor(a))?;
        let failed: Vec<bool> =
            (shifted.into_iter().zip(cholesky.info().to_vec()?)).map(|info| info != (0, 0)).collect();
        let definite = Inertia { positive: a.shape().rows as i32, negative: 0, zero: 0 };
        let inertia = (!failed.contains(&true)).then(|| vec![definite; failed.len()]);
        Ok(Self { factors: Factors::Cholesky(cholesky), reason, failed, inertia, time })
    }

    fn hermitian(a: &Batch<T>, tolerance: f64, reason: String) -> Result<Self> {
        let (ldl, inertia, time) = factor_and_count(a, tolerance)?;
        Ok(Self {
            factors: Factors::Ldl(ldl),
            reason,
            failed: singular(&inertia),
            inertia: Some(inertia),
            time,
        })
    }

    fn complex_symmetric(ctx: &Context, scaled: &Scaled<'_, T>, tolerance: f64) -> Result<Self> {
        let failed = singular(&factor_and_count(&scaled.upload_real_form(ctx)?, tolerance)?.1);
        let a = scaled.upload(ctx)?;
        let mut ldl = Ldl::symmetric(&a, Uplo::Lower)?;
        // As in the other methods, the time is that of a second run, when the kernel has been compiled.
        let time = ctx.time(|| ldl.refactor(&a))?;
        let reason = "because the data is complex symmetric, not Hermitian".into();
        Ok(Self { factors: Factors::Ldl(ldl), reason, failed, inertia: None, time })
    }

    pub(super) fn method(&self) -> Method {
        match self.factors {
            Factors::Cholesky(_) => Method::Cholesky,
            Factors::Ldl(_) => Method::Ldl,
        }
    }

    /// Factors the same members under another scaling. The verdicts on them stand.
    pub(super) fn refactor(&mut self, a: &Batch<T>) -> Result<()> {
        self.time += a.context().time(|| match &mut self.factors {
            Factors::Cholesky(cholesky) => cholesky.refactor(a),
            Factors::Ldl(ldl) => ldl.refactor(a),
        })?;
        Ok(())
    }

    pub(super) fn solve_in_place(&self, b: &mut Batch<T>) -> serried::Result<()> {
        match &self.factors {
            Factors::Cholesky(cholesky) => cholesky.solve_in_place(b),
            Factors::Ldl(ldl) => ldl.solve_in_place(b),
        }
    }
}

/// Factors Hermitian matrices, and counts as zero each eigenvalue within `tolerance` of it.
fn factor_and_count<T: Scalar<Real: Element>>(
    a: &Batch<T>,
    tolerance: f64,
) -> Result<(Ldl<T>, Vec<Inertia>, Duration)> {
    let mut ldl = Ldl::new(Input::from(a).shift(&shift(a, -tolerance)?), Uplo::Lower)?;
    let lowered = ldl.inertia()?.to_vec()?;
    ldl.refactor(Input::from(a).shift(&shift(a, tolerance)?))?;
    let raised = ldl.inertia()?.to_vec()?;
    let time = a.context().time(|| ldl.refactor(a))?;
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
    Ok((ldl, inertia, time))
}

fn singular(inertia: &[Inertia]) -> Vec<bool> {
    inertia.iter().map(|counts| counts.zero > 0).collect()
}

/// One amount to add to every diagonal entry of `a`.
fn shift<T: Scalar<Real: Element>>(a: &Batch<T>, amount: f64) -> Result<Batch<T::Real>> {
    Ok(a.context().upload(&[T::Real::narrow(amount.into())], Shape::vector(1))?)
}
