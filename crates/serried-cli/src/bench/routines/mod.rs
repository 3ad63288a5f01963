//! The routines that can be timed. Each has a file that names its contenders, and an entry in [`ALL`].

mod potrf;
mod potri;
mod potrs;
mod sytrf;
mod sytri;
mod sytrs;
mod trtri;

use serried::Precision;
use serried::lapack::Routine as Family;
use serried_testkit::Symmetry;

use super::contender::Contender;
use super::peers::{Cuda, OpenBlas};
use super::problem::Problem;
use crate::Result;

static ALL: [Routine; 10] = [
    sytrf::SYTRF,
    sytrf::SYTRF.hermitian("hetrf"),
    sytrs::SYTRS,
    sytrs::SYTRS.hermitian("hetrs"),
    sytri::SYTRI,
    sytri::SYTRI.hermitian("hetri"),
    potrf::POTRF,
    potrs::POTRS,
    potri::POTRI,
    trtri::TRTRI,
];

/// The matrices that a routine's contenders start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Indefinite(Symmetry),
    Definite,
    CholeskyFactor,
    Triangular,
}

#[derive(Debug)]
pub(super) struct Routine {
    pub(super) name: &'static str,
    pub(super) family: Family,
    pub(super) input: Input,
    pub(super) ours: fn(&Problem) -> Contender,
    pub(super) cuda: fn(&Problem, &Cuda) -> Result<Contender>,
    pub(super) openblas: fn(&Problem, &OpenBlas) -> Result<Contender>,
}

impl Routine {
    const fn hermitian(self, name: &'static str) -> Self {
        Self { name, input: Input::Indefinite(Symmetry::Hermitian), ..self }
    }

    pub(super) fn is_solve(&self) -> bool {
        matches!(self.family, Family::Potrs | Family::Sytrs)
    }
}

pub(super) fn find(name: &str) -> Result<&'static Routine, String> {
    let names = || ALL.each_ref().map(|routine| routine.name).join(", ");
    ALL.iter().find(|routine| routine.name == name).ok_or_else(|| format!("the routines are {}", names()))
}

/// Every routine, but for the Hermitian ones where they are the symmetric ones.
pub(super) fn distinct(precision: Precision) -> impl Iterator<Item = &'static Routine> {
    ALL.iter().filter(move |routine| {
        precision.is_complex() || routine.input != Input::Indefinite(Symmetry::Hermitian)
    })
}
