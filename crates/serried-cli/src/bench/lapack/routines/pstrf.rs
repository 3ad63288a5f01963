//! Cholesky with diagonal pivoting. NVIDIA has none, so the peer is the plain one, which needs full rank.

use serried::{Scalar, Shape, lapack};
use serried_testkit::blas::Memory;
use serried_testkit::{Element, Matrix, residual};

use super::{Family, Input, Peers, Routine, potrf};
use crate::Result;
use crate::bench::lapack::Problem;
use crate::bench::lapack::contender::{Call, Contender, Data, Member, Second};
use crate::bench::storage::Geometry;

pub(super) const PSTRF: Routine = Routine {
    name: "pstrf",
    family: Family::Pstrf,
    input: Input::Semidefinite,
    ours: |problem| {
        let ranks = Geometry::packed(None, Shape::vector(1).batch(problem.count));
        let call = Call::ours(typed!(problem.precision, T => call::<T>));
        Contender { second: Second::Summaries(ranks), ..contender(problem, call, judge) }
    },
    peers: Some(Peers {
        cuda: |problem, cuda| {
            if problem.rank < problem.n {
                let cure = "--peers: cuSOLVER has no pivoted Cholesky: leave out --rank";
                return Err(serried::Error::Unsupported(cure.into()).into());
            }
            Ok(Contender::in_place(cuda.potrf(problem)?, potrf::judge))
        },
        openblas: |problem, openblas| Ok(contender(problem, openblas.pstrf(problem)?, judge_uncleared)),
    }),
};

/// Below full rank every member has a nonzero `info`, and is judged all the same.
fn contender(problem: &Problem, call: Call, judge: fn(&Problem, Member<'_>) -> f64) -> Contender {
    Contender { reports: problem.rank == problem.n, ..Contender::in_place(call, judge) }
}

fn call<T: Scalar<Real: Element>>(data: &mut Data) -> Result<()> {
    let Data { uplo, a, b, pivots, info, .. } = data;
    let tolerance = T::Real::narrow((-1.0).into()).into();
    Ok(lapack::pstrf::<T>(*uplo, a.view_mut(), pivots.view_mut(), b.span_mut(), tolerance, info.span_mut())?)
}

fn judge(problem: &Problem, member: Member<'_>) -> f64 {
    let residual =
        if member.probes { residual::probed::pivoted_cholesky } else { residual::pivoted_cholesky };
    residual(problem.precision, problem.uplo, member.input, member.result, member.pivots)
}

/// LAPACK leaves what it did not factor as it was. Past the rank that the matrix was made with, only rounding errors
/// are left to factor.
fn judge_uncleared(problem: &Problem, member: Member<'_>) -> f64 {
    let entry = |i, j| if usize::min(i, j) < problem.rank { member.result[(i, j)] } else { 0.0.into() };
    judge(problem, Member { result: &Matrix::from_fn(problem.n, problem.n, entry), ..member })
}
