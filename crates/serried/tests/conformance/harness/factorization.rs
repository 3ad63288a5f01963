//! `Cholesky` and `Ldl` of any type, behind one interface.

use serried::{Batch, Buffer, Cholesky, Inertia, Input, Ldl, Result, Scalar, Shape};
use serried_testkit::Structure::{Definite, Indefinite};
use serried_testkit::Symmetry::{Hermitian, Symmetric};
use serried_testkit::{C64, Element, Matrix};

use super::{Array, Case, Factors, Summary};

/// What is to be factored.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source<'a> {
    pub(crate) a: &'a Array,
    pub(crate) shift: Option<&'a Array>,
}

pub(crate) trait Factorization {
    fn refactor(&mut self, source: Source<'_>, mask: Option<&Buffer<bool>>) -> Result<()>;
    fn check(&self) -> Result<()>;
    /// With both triangles as they are stored.
    fn factors(&self) -> Factors;
    fn solve(&self, b: &Array) -> Result<Vec<Matrix>>;
    fn solve_in_place(&self, b: &mut Array) -> Result<()>;
    fn inverse(&self) -> Result<Vec<Matrix>>;
    fn inverse_into(&self, inverse: &mut Array) -> Result<()>;
    fn logdet(&self) -> Result<Vec<Summary>>;
    /// Only of an `Ldl`.
    fn inertia(&self, tolerance: Option<f64>) -> Result<Vec<Inertia>>;
}

enum Either<T: Scalar> {
    Cholesky(Cholesky<T>),
    Ldl(Ldl<T>),
}

macro_rules! either {
    ($self:expr, $inner:ident => $body:expr) => {
        match $self {
            Either::Cholesky($inner) => $body,
            Either::Ldl($inner) => $body,
        }
    };
}

impl<'a> From<&'a Array> for Source<'a> {
    fn from(a: &'a Array) -> Self {
        Self { a, shift: None }
    }
}

impl<'a> Source<'a> {
    fn input<T: Scalar>(self) -> Input<'a, T> {
        let input = Input::from(self.a.view());
        match self.shift {
            Some(shift) => input.shift(shift.view()),
            None => input,
        }
    }
}

impl Case {
    /// A factorization that leaves its input whole.
    pub(crate) fn factorization<'a>(&self, source: impl Into<Source<'a>>) -> Box<dyn Factorization> {
        typed!(self.precision, T => self.boxed(source.into().input::<T>()))
    }

    /// A factorization that takes over a packed batch of whole matrices.
    pub(crate) fn factorization_in_place(&self, a: &[Matrix]) -> Box<dyn Factorization> {
        let entries = a.iter().flat_map(Matrix::entries).copied();
        typed!(self.precision, T => {
            let data: Vec<T> = entries.map(T::narrow).collect();
            self.boxed(self.ctx.upload(&data, Shape::square(self.n).batch(a.len())).unwrap().into())
        })
    }

    fn boxed<T: Scalar<Real: Element> + Element>(&self, input: Input<'_, T>) -> Box<dyn Factorization> {
        let made = match self.structure {
            Definite => Cholesky::new(input, self.uplo).map(Either::Cholesky),
            Indefinite(Symmetric) => Ldl::symmetric(input, self.uplo).map(Either::Ldl),
            Indefinite(Hermitian) => Ldl::new(input, self.uplo).map(Either::Ldl),
        };
        Box::new(made.unwrap())
    }
}

/// The members of a packed batch.
fn download<T: Scalar + Element>(batch: &Batch<T>) -> Result<Vec<Matrix>> {
    let (Shape { rows, cols, count, .. }, data) = (batch.shape(), batch.to_vec()?);
    Ok((0..count).map(|member| Matrix::from_columns(rows, cols, &data[member * rows * cols..])).collect())
}

impl<T: Scalar<Real: Element> + Element> Factorization for Either<T> {
    fn refactor(&mut self, source: Source<'_>, mask: Option<&Buffer<bool>>) -> Result<()> {
        either!(self, inner => match mask {
            Some(mask) => inner.refactor_where(source.input(), mask),
            None => inner.refactor(source.input()),
        })
    }

    fn check(&self) -> Result<()> {
        either!(self, inner => inner.check())
    }

    fn factors(&self) -> Factors {
        let matrices = download(either!(self, inner => inner.factors())).unwrap();
        let info = either!(self, inner => inner.info()).to_vec().unwrap();
        let (rows, flat) = match self {
            Self::Cholesky(_) => (0, Vec::new()),
            Self::Ldl(ldl) => (ldl.pivots().shape().rows, ldl.pivots().to_vec().unwrap()),
        };
        let pivots = (0..info.len()).map(|member| flat[member * rows..][..rows].to_vec()).collect();
        Factors { matrices, pivots, info }
    }

    fn solve(&self, b: &Array) -> Result<Vec<Matrix>> {
        download(&either!(self, inner => inner.solve(b.view()))?)
    }

    fn solve_in_place(&self, b: &mut Array) -> Result<()> {
        either!(self, inner => inner.solve_in_place(b.view_mut()))
    }

    fn inverse(&self) -> Result<Vec<Matrix>> {
        download(&either!(self, inner => inner.inverse())?)
    }

    fn inverse_into(&self, inverse: &mut Array) -> Result<()> {
        either!(self, inner => inner.inverse_into(inverse.view_mut()))
    }

    fn logdet(&self) -> Result<Vec<Summary>> {
        let (signs, logs) = match self {
            Self::Cholesky(cholesky) => (None, cholesky.logdet()?),
            Self::Ldl(ldl) => ldl.slogdet().and_then(|(signs, logs)| Ok((Some(signs.to_vec()?), logs)))?,
        };
        let summary = |(member, log_abs): (usize, T::Real)| {
            let sign = signs.as_ref().map_or(C64::ONE, |signs| signs[member].widen());
            Summary { sign, log_abs: log_abs.widen().re, info: 0 }
        };
        Ok(logs.to_vec()?.into_iter().enumerate().map(summary).collect())
    }

    fn inertia(&self, tolerance: Option<f64>) -> Result<Vec<Inertia>> {
        let Self::Ldl(ldl) = self else { panic!("a Cholesky factorization is not asked for its inertia") };
        let with = |tolerance: f64| ldl.inertia_with_tolerance(T::Real::narrow(tolerance.into()));
        tolerance.map_or_else(|| ldl.inertia(), with)?.to_vec()
    }
}
