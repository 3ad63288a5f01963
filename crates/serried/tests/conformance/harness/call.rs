//! The `lapack` routines of a case's family and type. These only queue their work.

use serried::{Diag, Result, Scalar, lapack};
use serried_testkit::Structure::{Definite, Indefinite};
use serried_testkit::Symmetry::{Hermitian, Symmetric};

use super::{Array, Case};

impl Case {
    pub(crate) fn queue_factor(&self, a: &mut Array, pivots: &mut Array, info: &mut Array) -> Result<()> {
        let (uplo, pivots, info) = (self.uplo, pivots.view_mut(), info.span_mut());
        typed!(self.precision, T => match self.structure {
            Definite => lapack::potrf::<T>(uplo, a.view_mut(), info),
            Indefinite(Symmetric) => lapack::sytrf::<T>(uplo, a.view_mut(), pivots, info),
            Indefinite(Hermitian) => lapack::hetrf::<T>(uplo, a.view_mut(), pivots, info),
        })
    }

    pub(crate) fn queue_solve(
        &self,
        a: &Array,
        pivots: &Array,
        b: &mut Array,
        info: &mut Array,
    ) -> Result<()> {
        let (uplo, pivots, info) = (self.uplo, pivots.view(), info.span_mut());
        typed!(self.precision, T => match self.structure {
            Definite => lapack::potrs::<T>(uplo, a.view(), b.view_mut()),
            Indefinite(Symmetric) => lapack::sytrs::<T>(uplo, a.view(), pivots, b.view_mut(), info),
            Indefinite(Hermitian) => lapack::hetrs::<T>(uplo, a.view(), pivots, b.view_mut(), info),
        })
    }

    pub(crate) fn queue_invert(&self, a: &mut Array, pivots: &Array, info: &mut Array) -> Result<()> {
        let (uplo, pivots, info) = (self.uplo, pivots.view(), info.span_mut());
        typed!(self.precision, T => match self.structure {
            Definite => lapack::potri::<T>(uplo, a.view_mut(), info),
            Indefinite(Symmetric) => lapack::sytri::<T>(uplo, a.view_mut(), pivots, info),
            Indefinite(Hermitian) => lapack::hetri::<T>(uplo, a.view_mut(), pivots, info),
        })
    }

    pub(crate) fn queue_trtri(&self, diag: Diag, a: &mut Array, info: &mut Array) -> Result<()> {
        typed!(self.precision, T => lapack::trtri::<T>(self.uplo, diag, a.view_mut(), info.span_mut()))
    }

    pub(crate) fn queue_logdet(
        &self,
        a: &Array,
        pivots: &Array,
        [sign, log_abs, info]: &mut [Array; 3],
    ) -> Result<()> {
        let (uplo, pivots, info) = (self.uplo, pivots.view(), info.span_mut());
        typed!(self.precision, T => {
            let (a, sign, log_abs) = (a.view::<T>(), sign.span_mut(), log_abs.span_mut());
            match self.structure {
                Definite => lapack::po_logdet(a, log_abs),
                Indefinite(Symmetric) => lapack::sy_slogdet(uplo, a, pivots, sign, log_abs, info),
                Indefinite(Hermitian) => lapack::he_slogdet(uplo, a, pivots, sign, log_abs, info),
            }
        })
    }

    /// `tolerances` holds one for all members, or one for each.
    pub(crate) fn queue_inertia(
        &self,
        a: &Array,
        pivots: &Array,
        tolerances: &mut Array,
        [inertia, info]: &mut [Array; 2],
    ) -> Result<()> {
        typed!(self.precision, T => {
            let tolerances = tolerances.span_mut::<<T as Scalar>::Real>();
            lapack::inertia::<T>(self.uplo, a.view(), pivots.view(), tolerances.span().into(), inertia.span_mut(), info.span_mut())
        })
    }
}
