//! cuBLAS's `syr`, `gemv`, `gemm` and `trsm` for one matrix, and what it has for a batch.

use std::ffi::{c_int, c_void};

use serried_testkit::C64;
use serried_testkit::blas::{Call, Parameter, Routine};

use super::api::{self, PLAIN, TRANSPOSE};
use super::{Cuda, Handle, Status, check};
use crate::Result;
use crate::bench::arrangement::Form;
use crate::bench::blas::{Problem, Step};
use crate::bench::peers::HostScalar;
use crate::bench::storage::{Foreign, Stored};

/// Every argument but the operands, as cuBLAS takes it.
#[derive(Clone, Copy)]
struct Arguments {
    handle: Handle,
    side: c_int,
    uplo: c_int,
    op_a: c_int,
    op_b: c_int,
    diag: c_int,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const c_void,
    beta: *const c_void,
    count: c_int,
}

impl Cuda {
    /// The routine in the problem's precision, as `call` calls it, unless the problem conjugates without
    /// transposing.
    ///
    /// # Safety
    /// `F` is the routine's pointer type.
    unsafe fn blas_step<F: Copy + 'static, const OPERANDS: usize>(
        &self,
        problem: &Problem,
        routine: &str,
        call: impl Fn(F, Arguments, [Foreign; OPERANDS]) -> Status + 'static,
    ) -> Result<Option<Step>> {
        let Call { precision, m, n, k, side, uplo, op_a, op_b, diag, .. } = problem.call;
        let op =
            |which, op| if problem.call.routine.takes(which) { api::op(op, precision) } else { Some(PLAIN) };
        let Some((op_a, op_b)) = op(Parameter::OpA, op_a).zip(op(Parameter::OpB, op_b)) else {
            return Ok(None);
        };
        // SAFETY: the caller vouches for the type.
        let (name, function) = unsafe { self.blas.routine(precision, routine) }?;
        let (handle, side, uplo, diag) =
            (self.blas.handle, api::side(side), api::uplo(uplo), api::diag(diag));
        let [m, n, k, count] = [m, n, k, problem.count].map(|size| size as c_int);
        let factors = problem.factors.map(|factor| HostScalar::new(precision, factor));
        Ok(Some(Step::new(name.clone(), move |operands: &mut [Stored]| {
            let [alpha, beta] = factors.each_ref().map(HostScalar::as_ptr);
            let arguments = Arguments { handle, side, uplo, op_a, op_b, diag, m, n, k, alpha, beta, count };
            check(&name, call(function, arguments, std::array::from_fn(|at| operands[at].foreign())))
        })))
    }

    pub(in crate::bench::peers) fn step(&self, problem: &Problem) -> Result<Option<Step>> {
        if problem.count == 1 { self.single(problem) } else { self.batched(problem) }
    }

    fn single(&self, problem: &Problem) -> Result<Option<Step>> {
        // SAFETY: each name has its type in `cublas_api.h`, and the operands are the problem's, in its order.
        unsafe {
            match problem.call.routine {
                Routine::Syr => self.blas_step(problem, "syr_v2", |syr: api::Syr, with, [x, a]| {
                    syr(with.handle, with.uplo, with.n, with.alpha, x.first, x.increment, a.first, a.ld)
                }),
                Routine::Gemv => self.blas_step(problem, "gemv_v2", |gemv: api::Gemv, with, [a, x, y]| {
                    let Arguments { handle, op_a, m, n, alpha, beta, .. } = with;
                    gemv(
                        handle,
                        op_a,
                        m,
                        n,
                        alpha,
                        a.first,
                        a.ld,
                        x.first,
                        x.increment,
                        beta,
                        y.first,
                        y.increment,
                    )
                }),
                Routine::Gemm => self.blas_step(problem, "gemm_v2", |gemm: api::Gemm, with, [a, b, c]| {
                    let Arguments { handle, op_a, op_b, m, n, k, alpha, beta, .. } = with;
                    gemm(
                        handle, op_a, op_b, m, n, k, alpha, a.first, a.ld, b.first, b.ld, beta, c.first, c.ld,
                    )
                }),
                Routine::Trsm => self.blas_step(problem, "trsm_v2", |trsm: api::Trsm, with, [a, b]| {
                    let Arguments { handle, side, uplo, op_a, diag, m, n, alpha, .. } = with;
                    trsm(handle, side, uplo, op_a, diag, m, n, alpha, a.first, a.ld, b.first, b.ld)
                }),
                _ => Ok(None),
            }
        }
    }

    fn batched(&self, problem: &Problem) -> Result<Option<Step>> {
        let one = HostScalar::new(problem.call.precision, C64::ONE);
        // SAFETY: each name has its type in `cublas_api.h`, and the operands are the problem's, in its order.
        // `trsmBatched` is given their pointers, and a packed vector is a matrix of one column.
        unsafe {
            let syr = move |gemm: api::GemmStridedBatched, with, [x, a]: [Foreign; 2]| {
                let (Arguments { handle, n, alpha, count, .. }, beta) = (with, one.as_ptr());
                gemm(
                    handle, PLAIN, TRANSPOSE, n, n, 1, alpha, x.first, n, x.stride, x.first, n, x.stride,
                    beta, a.first, a.ld, a.stride, count,
                )
            };
            let gemv = |gemv: api::GemvStridedBatched, with, [a, x, y]: [Foreign; 3]| {
                let Arguments { handle, op_a, m, n, alpha, beta, count, .. } = with;
                let (incx, incy) = (x.increment, y.increment);
                gemv(
                    handle, op_a, m, n, alpha, a.first, a.ld, a.stride, x.first, incx, x.stride, beta,
                    y.first, incy, y.stride, count,
                )
            };
            let gemm = |gemm: api::GemmStridedBatched, with, [a, b, c]: [Foreign; 3]| {
                let Arguments { handle, op_a, op_b, m, n, k, alpha, beta, count, .. } = with;
                gemm(
                    handle, op_a, op_b, m, n, k, alpha, a.first, a.ld, a.stride, b.first, b.ld, b.stride,
                    beta, c.first, c.ld, c.stride, count,
                )
            };
            let trsm = |trsm: api::TrsmBatched, with, [a, b]: [Foreign; 2]| {
                let Arguments { handle, side, uplo, op_a, diag, m, n, alpha, count, .. } = with;
                trsm(handle, side, uplo, op_a, diag, m, n, alpha, a.pointers, a.ld, b.pointers, b.ld, count)
            };
            Ok(match problem.call.routine {
                Routine::Syr if problem.geometries[0].strides.row == 1 => {
                    let step = self.blas_step(problem, "gemmStridedBatched", syr)?;
                    step.map(|step| Step { name: format!("{}, k = 1", step.name), spills: true, ..step })
                }
                Routine::Gemv => self.blas_step(problem, "gemvStridedBatched", gemv)?,
                Routine::Gemm => self.blas_step(problem, "gemmStridedBatched", gemm)?,
                Routine::Trsm => self
                    .blas_step(problem, "trsmBatched", trsm)?
                    .map(|step| Step { form: Form::Pointers, ..step }),
                _ => None,
            })
        }
    }
}
