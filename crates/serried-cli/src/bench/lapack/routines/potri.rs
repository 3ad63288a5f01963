//! The inverse from a Cholesky factor. NVIDIA has no batched one, so a batch's peer inverts the factor with
//! `trsm` and multiplies with `gemm`.

use serried::{Scalar, Uplo, lapack};
use serried_testkit::blas::Memory;
use serried_testkit::{Symmetry, residual};

use super::{Family, Input, Peers, Routine};
use crate::Result;
use crate::bench::lapack::Problem;
use crate::bench::lapack::contender::{Call, Contender, Data, Member};
use crate::bench::peers::Cuda;

pub(super) const POTRI: Routine = Routine {
    name: "potri",
    family: Family::Potri,
    input: Input::CholeskyFactor,
    ours: |problem| Contender::in_place(Call::ours(typed!(problem.precision, T => call::<T>)), judge),
    peers: Some(Peers {
        cuda,
        openblas: |problem, openblas| Ok(Contender::in_place(openblas.in_place(problem, "potri")?, judge)),
    }),
};

fn call<T: Scalar>(data: &mut Data) -> Result<()> {
    Ok(lapack::potri::<T>(data.uplo, data.a.view_mut(), data.info.span_mut())?)
}

fn cuda(problem: &Problem, cuda: &Cuda) -> Result<Contender> {
    if problem.count == 1 {
        return Ok(Contender::in_place(cuda.single_potri(problem)?, judge));
    }
    let invert = Contender::solving(cuda.trsm(problem, false)?, judge).on_identity();
    Ok(Contender { answers_in_b: false, ..invert.then(cuda.gram(problem, problem.uplo == Uplo::Lower)?) })
}

fn judge(problem: &Problem, member: Member<'_>) -> f64 {
    if member.probes {
        return residual::probed::cholesky_inverse(
            problem.precision,
            problem.uplo,
            member.input,
            member.result,
        );
    }
    let a = residual::cholesky_product(problem.uplo, member.input);
    residual::symmetric_inverse(problem.precision, problem.uplo, Symmetry::Hermitian, &a, member.result)
}
