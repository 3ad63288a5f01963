//! The factorizations, and what is made from their factors.

mod check;
mod contender;
mod problem;
mod ragged;
mod routines;
mod trip;

pub(super) use contender::{Call, Data};
pub(super) use problem::Problem;
use routines::Input;
pub(super) use routines::{ROUTINES, Routine};
use serde_json::Value;
use serried::Shape;
use serried::lapack::{self, Routine as Family};
use serried_testkit::in_triangle;
pub(super) use trip::HostFlags;

use super::arrangement::Form;
use super::dense::{Case, Title};
use super::floor::{Work, sectors};
use super::measure::{Method, Record};
use super::operation::Lettered;
use super::peers::Peer;
use crate::Result;

impl Case for Problem {
    fn title(&self) -> Title<'_> {
        let Self { ref ctx, routine, precision, n, count, .. } = *self;
        Title { ctx, routine: routine.name, precision, n, count }
    }

    fn details(&self) -> Vec<(&'static str, Value)> {
        let mut keys = vec![("uplo", self.uplo.json())];
        keys.extend(self.routine.takes_diag().then(|| ("diag", self.diag.json())));
        keys.extend(self.routine.is_solve().then(|| ("nrhs", self.nrhs.into())));
        keys.extend(self.routine.takes_rank().then(|| ("rank", self.rank.into())));
        keys.push(("row_major", self.arrangement.row_major.into()));
        keys
    }

    fn scratch_bytes(&self) -> usize {
        let cols = if self.routine.is_solve() { self.nrhs } else { self.n };
        let shape = Shape::matrix(self.n, cols).batch(self.count);
        typed!(self.precision, T => lapack::scratch_bytes::<T>(&self.ctx, self.routine.family, shape))
    }

    fn work(&self) -> Work {
        let (a, b, n, count) = (self.geometry(), self.columns(), self.n, self.count as f64);
        let triangle = sectors(&a, n * (n + 1) / 2, |i, j| in_triangle(self.uplo, i, j)).all;
        let (square, cube) = ((n as f64).powi(2), (n as f64).powi(3));
        let sides = || 2.0 * sectors(&b, n * self.nrhs, |_, _| true).all;
        let substitution = 2.0 * square * self.nrhs as f64;
        let (bytes, flops) = match self.routine.family {
            Family::Potrf | Family::Sytrf | Family::Trtri => (2.0 * triangle, cube / 3.0),
            Family::Pstrf => {
                (2.0 * triangle, (self.rank as f64).powi(2) * (n as f64 - self.rank as f64 * 2.0 / 3.0))
            }
            Family::Potri | Family::Sytri => (2.0 * triangle, 2.0 * cube / 3.0),
            Family::Poinv => (2.0 * triangle, cube),
            Family::Potrs | Family::Sytrs => (triangle + sides(), substitution),
            Family::PoSolve | Family::SySolve => (triangle + sides(), cube / 3.0 + substitution),
            Family::Posv | Family::Sysv => (2.0 * triangle + sides(), cube / 3.0 + substitution),
            _ => (sectors(&a, n, |i, j| i == j).all + count * self.precision.real().bytes() as f64, 0.0),
        };
        // The pivots and the `info`.
        let integers = match (self.routine.input, self.routine.family) {
            (_, Family::SySolve) => 1,
            (Input::Indefinite(_) | Input::Kkt(_), _) => n + 1,
            (_, Family::Potrs | Family::PoLogdet) => 0,
            (_, Family::Pstrf) => n + 2,
            _ => 1,
        };
        let weight = if self.precision.is_complex() { 4.0 } else { 1.0 };
        Work { bytes: bytes + count * (integers * size_of::<i32>()) as f64, flops: weight * flops * count }
    }

    fn measure(&self, method: Method<'_>, peer: Option<&Peer>) -> Result<Record> {
        let problem = self.drawn()?;
        let a = problem.first_matrices()?;
        let ours = (problem.routine.ours)(&problem).load(problem.clone(), &a)?;
        let is_empty = a.is_empty() || problem.routine.is_solve() && problem.nrhs == 0;
        let Some((peer, peers)) = peer.zip(problem.routine.peers.as_ref()).filter(|_| !is_empty) else {
            return method.compare(ours, None);
        };

        // cuBLAS and cuSOLVER take arrays of pointers.
        let theirs =
            Self { form: Form::Pointers, arrangement: problem.arrangement.column_major(), ..problem.clone() };
        let a = if theirs.geometry() == problem.geometry() { a } else { theirs.first_matrices()? };
        let contender = match peer {
            Peer::Cuda(cuda) => (peers.cuda)(&theirs, cuda),
            Peer::OpenBlas(openblas) => (peers.openblas)(&theirs, openblas),
        };
        method.compare(ours, Some(contender?.load(theirs, &a)?))
    }
}
