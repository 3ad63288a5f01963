//! The Cholesky factorization.

use serried::{Scalar, lapack};
use serried_testkit::blas::Memory;
use serried_testkit::residual;

use super::{Family, Input, Peers, Routine};
use crate::Result;
use crate::bench::lapack::Problem;
use crate::bench::lapack::contender::{Call, Contender, Data, Member};

pub(super) const POTRF: Routine = Routine {
    name: "potrf",
    family: Family::Potrf,
    input: Input::Definite,
    ours: |problem| Contender::in_place(ours(problem), judge),
    peers: Some(Peers {
        cuda: |problem, cuda| Ok(Contender::in_place(cuda.potrf(problem)?, judge)),
        openblas: |problem, openblas| Ok(Contender::in_place(openblas.in_place(problem, "potrf")?, judge)),
    }),
};

pub(super) fn ours(problem: &Problem) -> Call {
    fn call<T: Scalar>(data: &mut Data) -> Result<()> {
        Ok(lapack::potrf::<T>(data.uplo, data.a.view_mut(), data.info.span_mut())?)
    }
    Call::ours(typed!(problem.precision, T => call::<T>))
}

pub(super) fn judge(problem: &Problem, member: Member<'_>) -> f64 {
    let residual = if member.probes { residual::probed::cholesky } else { residual::cholesky };
    residual(problem.precision, problem.uplo, member.input, member.result)
}
