//! The inverse of a triangular matrix. NVIDIA has no batched one, so the peer is `trsm` on the identity.

use serried::{Scalar, lapack};
use serried_testkit::blas::Memory;
use serried_testkit::residual;

use super::{Family, Input, Peers, Routine};
use crate::Result;
use crate::bench::lapack::Problem;
use crate::bench::lapack::contender::{Call, Contender, Data, Member};

pub(super) const TRTRI: Routine = Routine {
    name: "trtri",
    family: Family::Trtri,
    input: Input::Triangular,
    ours: |problem| Contender::in_place(Call::ours(typed!(problem.precision, T => call::<T>)), judge),
    peers: Some(Peers {
        cuda: |problem, cuda| Ok(Contender::solving(cuda.trsm(problem, false)?, judge).on_identity()),
        openblas: |problem, openblas| Ok(Contender::in_place(openblas.trtri(problem)?, judge)),
    }),
};

fn call<T: Scalar>(data: &mut Data) -> Result<()> {
    Ok(lapack::trtri::<T>(data.uplo, data.diag, data.a.view_mut(), data.info.span_mut())?)
}

fn judge(problem: &Problem, member: Member<'_>) -> f64 {
    let residual =
        if member.probes { residual::probed::triangular_inverse } else { residual::triangular_inverse };
    residual(problem.precision, problem.uplo, problem.diag, member.input, member.result)
}
