//! The solve with a Cholesky factor. cuSOLVER's takes one right-hand side, so for more the peer is two `trsm`.

use serried::{Scalar, Uplo, lapack};
use serried_testkit::blas::Memory;

use super::sytrs::judge;
use super::{Family, Input, Peers, Routine, potrf};
use crate::Result;
use crate::bench::lapack::Problem;
use crate::bench::lapack::contender::{Call, Contender, Data};
use crate::bench::peers::Cuda;

pub(super) const POTRS: Routine = Routine {
    name: "potrs",
    family: Family::Potrs,
    input: Input::Definite,
    ours: |problem| {
        Contender::solving(Call::ours(typed!(problem.precision, T => call::<T>)), judge)
            .after(potrf::ours(problem))
    },
    peers: Some(Peers {
        cuda,
        openblas: |problem, openblas| {
            Ok(Contender::solving(openblas.potrs(problem)?, judge)
                .after(openblas.in_place(problem, "potrf")?))
        },
    }),
};

fn call<T: Scalar>(data: &mut Data) -> Result<()> {
    Ok(lapack::potrs::<T>(data.uplo, data.a.view(), data.b.view_mut())?)
}

fn cuda(problem: &Problem, cuda: &Cuda) -> Result<Contender> {
    let adjoint_first = problem.uplo == Uplo::Upper;
    let solve = match problem.nrhs {
        1 => Contender::solving(cuda.potrs(problem)?, judge),
        _ => Contender::solving(cuda.trsm(problem, adjoint_first)?, judge)
            .then(cuda.trsm(problem, !adjoint_first)?),
    };
    Ok(solve.after(cuda.potrf(problem)?))
}
