//! The routines that can be timed. Each has a file that names its contenders, and an entry in [`ROUTINES`].

mod fused;
mod potrf;
mod potri;
mod potrs;
mod pstrf;
mod summaries;
mod sytrf;
mod sytri;
mod sytrs;
mod trtri;

use serried::lapack::Routine as Family;
use serried_testkit::Symmetry;

use super::contender::Contender;
use super::problem::Problem;
use crate::Result;
use crate::bench::peers::{Cuda, OpenBlas};

pub(in crate::bench) static ROUTINES: [Routine; 22] = [
    sytrf::SYTRF,
    sytrf::SYTRF.hermitian("hetrf"),
    sytrs::SYTRS,
    sytrs::SYTRS.hermitian("hetrs"),
    sytri::SYTRI,
    sytri::SYTRI.hermitian("hetri"),
    summaries::INERTIA,
    summaries::SY_SLOGDET,
    summaries::HE_SLOGDET,
    potrf::POTRF,
    potrs::POTRS,
    potri::POTRI,
    summaries::PO_LOGDET,
    trtri::TRTRI,
    pstrf::PSTRF,
    fused::SYSV,
    fused::SYSV.hermitian("hesv"),
    fused::SY_SOLVE,
    fused::SY_SOLVE.hermitian("he_solve"),
    fused::POSV,
    fused::PO_SOLVE,
    fused::POINV,
];

/// The matrices that a routine's contenders start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Indefinite(Symmetry),
    /// Indefinite and well conditioned, with a known inertia.
    Kkt(Symmetry),
    Definite,
    /// Of the problem's rank.
    Semidefinite,
    CholeskyFactor,
    Triangular,
}

#[derive(Debug)]
pub(in crate::bench) struct Routine {
    pub(in crate::bench) name: &'static str,
    pub(super) family: Family,
    pub(super) input: Input,
    pub(super) ours: fn(&Problem) -> Contender,
    pub(super) peers: Option<Peers>,
}

#[derive(Debug)]
pub(super) struct Peers {
    pub(super) cuda: fn(&Problem, &Cuda) -> Result<Contender>,
    pub(super) openblas: fn(&Problem, &OpenBlas) -> Result<Contender>,
}

impl Routine {
    const fn hermitian(self, name: &'static str) -> Self {
        Self { name, input: Input::Indefinite(Symmetry::Hermitian), ..self }
    }

    pub(in crate::bench) fn takes_diag(&self) -> bool {
        self.family == Family::Trtri
    }

    pub(in crate::bench) fn takes_rank(&self) -> bool {
        self.family == Family::Pstrf
    }

    pub(in crate::bench) fn is_solve(&self) -> bool {
        use Family::{PoSolve, Posv, Potrs, SySolve, Sysv, Sytrs};
        matches!(self.family, Potrs | Sytrs | Posv | PoSolve | Sysv | SySolve)
    }
}
