//! The one place where a [`Call`] meets the library.

use serried::{
    BatchMut, BatchRef, Complex, Data, Error, Precision, Result, Scalar, Scalars, Span, SpanMut, blas,
};

use super::{Call, Routine as R};
use crate::{C64, Element};

/// An array on a device, which is asked for views of its own element type only.
pub trait Memory {
    /// An operand that is only read.
    fn view<T: Data>(&self) -> BatchRef<'_, T>;
    /// An operand that is written.
    fn view_mut<T: Data>(&mut self) -> BatchMut<'_, T>;
    /// The numbers of a [`Factor::Device`].
    fn span<T: Data>(&self) -> Span<'_, T>;
    /// The numbers of a [`Role::Result`](super::Role::Result).
    fn span_mut<T: Data>(&mut self) -> SpanMut<'_, T>;
}

/// `alpha` or `beta`, of the type that [`Call::factors`] gives.
#[derive(Debug)]
pub enum Factor<'a, M> {
    /// One value, which is rounded to that type.
    Host(C64),
    /// One number, or one for each member.
    Device(&'a M),
}

impl<M> Clone for Factor<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Factor<'_, M> {}

impl<'a, M: Memory> Factor<'a, M> {
    fn scalars<T: Scalar + Element>(self) -> Scalars<'a, T> {
        match self {
            Self::Host(value) => T::narrow(value).into(),
            Self::Device(memory) => memory.span().into(),
        }
    }
}

impl Call {
    /// Queues the library's function, with `alpha` and `beta` and an array for each of the [operands](Self::operands).
    ///
    /// # Panics
    /// If there are too many arrays or too few.
    pub fn run<M: Memory>(&self, factors: [Factor<'_, M>; 2], operands: &mut [M]) -> Result<()> {
        match self.precision {
            precision if !self.routine.has(precision) => {
                Err(Error::Unsupported(format!("{} is for real types only", self.routine.name())))
            }
            Precision::F32 => self.run_as::<f32, M>(factors, operands),
            Precision::F64 => self.run_as::<f64, M>(factors, operands),
            Precision::C32 => self.run_as::<Complex<f32>, M>(factors, operands),
            Precision::C64 => self.run_as::<Complex<f64>, M>(factors, operands),
        }
    }

    fn run_as<T, M: Memory>(&self, factors: [Factor<'_, M>; 2], operands: &mut [M]) -> Result<()>
    where
        T: Scalar<Real: Element> + Element,
    {
        let Self { kl, side, uplo, op_a, op_b, diag, .. } = *self;
        let (alpha, beta) = (|| factors[0].scalars::<T>(), || factors[1].scalars::<T>());
        let real = |which: usize| factors[which].scalars::<T::Real>();
        match (self.routine, operands) {
            (R::Asum, [x, result]) => blas::asum(x.view::<T>(), result.span_mut()),
            (R::Nrm2, [x, result]) => blas::nrm2(x.view::<T>(), result.span_mut()),
            (R::Iamax, [x, result]) => blas::iamax(x.view::<T>(), result.span_mut()),
            (R::Iamin, [x, result]) => blas::iamin(x.view::<T>(), result.span_mut()),
            (R::Dot, [x, y, result]) => blas::dot(x.view::<T>(), y.view(), result.span_mut()),
            (R::Dotc, [x, y, result]) => blas::dotc(x.view::<T>(), y.view(), result.span_mut()),
            (R::Axpy, [x, y]) => blas::axpy(alpha(), x.view::<T>(), y.view_mut()),
            (R::Copy, [x, y]) => blas::copy(x.view::<T>(), y.view_mut()),
            (R::Swap, [x, y]) => blas::swap(x.view_mut::<T>(), y.view_mut()),
            (R::Scal, [x]) => blas::scal(alpha(), x.view_mut::<T>()),
            (R::ScalReal, [x]) => blas::scal_real(real(0), x.view_mut::<T>()),
            (R::Rot, [x, y]) => blas::rot(x.view_mut::<T>(), y.view_mut(), real(0), beta()),
            (R::RotReal, [x, y]) => blas::rot_real(x.view_mut::<T>(), y.view_mut(), real(0), real(1)),
            (R::Rotg, [a, b, c, s]) => {
                blas::rotg(a.view_mut::<T>(), b.view_mut(), c.view_mut(), s.view_mut())
            }
            (R::Rotm, [x, y, param]) => blas::rotm(x.view_mut::<T::Real>(), y.view_mut(), param.view()),
            (R::Rotmg, [d1, d2, x1, y1, h]) => {
                blas::rotmg(d1.view_mut::<T::Real>(), d2.view_mut(), x1.view_mut(), y1.view(), h.view_mut())
            }
            (R::Gemv, [a, x, y]) => blas::gemv(op_a, alpha(), a.view::<T>(), x.view(), beta(), y.view_mut()),
            (R::Gbmv, [a, x, y]) => {
                blas::gbmv(op_a, kl, alpha(), a.view::<T>(), x.view(), beta(), y.view_mut())
            }
            (R::Symv, [a, x, y]) => blas::symv(uplo, alpha(), a.view::<T>(), x.view(), beta(), y.view_mut()),
            (R::Hemv, [a, x, y]) => blas::hemv(uplo, alpha(), a.view::<T>(), x.view(), beta(), y.view_mut()),
            (R::Sbmv, [a, x, y]) => blas::sbmv(uplo, alpha(), a.view::<T>(), x.view(), beta(), y.view_mut()),
            (R::Hbmv, [a, x, y]) => blas::hbmv(uplo, alpha(), a.view::<T>(), x.view(), beta(), y.view_mut()),
            (R::Spmv, [a, x, y]) => blas::spmv(uplo, alpha(), a.view::<T>(), x.view(), beta(), y.view_mut()),
            (R::Hpmv, [a, x, y]) => blas::hpmv(uplo, alpha(), a.view::<T>(), x.view(), beta(), y.view_mut()),
            (R::Ger, [x, y, a]) => blas::ger(alpha(), x.view::<T>(), y.view(), a.view_mut()),
            (R::Gerc, [x, y, a]) => blas::gerc(alpha(), x.view::<T>(), y.view(), a.view_mut()),
            (R::Syr, [x, a]) => blas::syr(uplo, alpha(), x.view::<T>(), a.view_mut()),
            (R::Spr, [x, a]) => blas::spr(uplo, alpha(), x.view::<T>(), a.view_mut()),
            (R::Her, [x, a]) => blas::her(uplo, real(0), x.view::<T>(), a.view_mut()),
            (R::Hpr, [x, a]) => blas::hpr(uplo, real(0), x.view::<T>(), a.view_mut()),
            (R::Syr2, [x, y, a]) => blas::syr2(uplo, alpha(), x.view::<T>(), y.view(), a.view_mut()),
            (R::Her2, [x, y, a]) => blas::her2(uplo, alpha(), x.view::<T>(), y.view(), a.view_mut()),
            (R::Spr2, [x, y, a]) => blas::spr2(uplo, alpha(), x.view::<T>(), y.view(), a.view_mut()),
            (R::Hpr2, [x, y, a]) => blas::hpr2(uplo, alpha(), x.view::<T>(), y.view(), a.view_mut()),
            (R::Trmv, [a, x]) => blas::trmv(uplo, op_a, diag, a.view::<T>(), x.view_mut()),
            (R::Tbmv, [a, x]) => blas::tbmv(uplo, op_a, diag, a.view::<T>(), x.view_mut()),
            (R::Tpmv, [a, x]) => blas::tpmv(uplo, op_a, diag, a.view::<T>(), x.view_mut()),
            (R::Trsv, [a, x]) => blas::trsv(uplo, op_a, diag, a.view::<T>(), x.view_mut()),
            (R::Tbsv, [a, x]) => blas::tbsv(uplo, op_a, diag, a.view::<T>(), x.view_mut()),
            (R::Tpsv, [a, x]) => blas::tpsv(uplo, op_a, diag, a.view::<T>(), x.view_mut()),
            (R::Gemm, [a, b, c]) => {
                blas::gemm(op_a, op_b, alpha(), a.view::<T>(), b.view(), beta(), c.view_mut())
            }
            (R::Gemmt, [a, b, c]) => {
                blas::gemmt(uplo, op_a, op_b, alpha(), a.view::<T>(), b.view(), beta(), c.view_mut())
            }
            (R::Symm, [a, b, c]) => {
                blas::symm(side, uplo, alpha(), a.view::<T>(), b.view(), beta(), c.view_mut())
            }
            (R::Hemm, [a, b, c]) => {
                blas::hemm(side, uplo, alpha(), a.view::<T>(), b.view(), beta(), c.view_mut())
            }
            (R::Syrk, [a, c]) => blas::syrk(uplo, op_a, alpha(), a.view::<T>(), beta(), c.view_mut()),
            (R::Herk, [a, c]) => blas::herk(uplo, op_a, real(0), a.view::<T>(), real(1), c.view_mut()),
            (R::Syrkx, [a, b, c]) => {
                blas::syrkx(uplo, op_a, alpha(), a.view::<T>(), b.view(), beta(), c.view_mut())
            }
            (R::Syr2k, [a, b, c]) => {
                blas::syr2k(uplo, op_a, alpha(), a.view::<T>(), b.view(), beta(), c.view_mut())
            }
            (R::Herkx, [a, b, c]) => {
                blas::herkx(uplo, op_a, alpha(), a.view::<T>(), b.view(), real(1), c.view_mut())
            }
            (R::Her2k, [a, b, c]) => {
                blas::her2k(uplo, op_a, alpha(), a.view::<T>(), b.view(), real(1), c.view_mut())
            }
            (R::Trmm, [a, b]) => blas::trmm(side, uplo, op_a, diag, alpha(), a.view::<T>(), b.view_mut()),
            (R::Trsm, [a, b]) => blas::trsm(side, uplo, op_a, diag, alpha(), a.view::<T>(), b.view_mut()),
            (R::TrmmInto, [a, b, c]) => {
                blas::trmm_into(side, uplo, op_a, diag, alpha(), a.view::<T>(), b.view(), c.view_mut())
            }
            (R::Geam, [a, b, c]) => {
                blas::geam(op_a, op_b, alpha(), a.view::<T>(), beta(), b.view(), c.view_mut())
            }
            (R::Dgmm, [a, x, c]) => blas::dgmm(side, a.view::<T>(), x.view(), c.view_mut()),
            (_, operands) => panic!("{self} does not have {} operands", operands.len()),
        }
    }
}
