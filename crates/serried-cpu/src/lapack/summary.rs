//! The inertia and the determinant, from the diagonal blocks of a factor.

use std::f64::consts::LN_2;

use serried_core::Symmetry;
use serried_core::lapack::{BAD_PIVOTS, Inertia, Summarize};

use super::member::{has_failed, report};
use super::pivot::{Decoder, Numbering, partner};
use crate::number::{Complex, Number, Scalar};
use crate::simd::Vector;
use crate::strided::Strided;

/// # Safety
/// The job is part of a valid call on `T` of order `n`, which has this member.
pub(super) unsafe fn cholesky<T: Scalar>(job: &Summarize, n: usize, member: usize) {
    // SAFETY: the caller vouches for the member, and only its diagonal is read.
    unsafe {
        let factor = Strided::<T>::new(&job.factors, member);
        let log = log_determinant((0..n).map(|k| factor.get(k, k).re().into()));
        let log = if has_failed(job.failed, member) { f64::NAN } else { log };
        report(job.log_abs.cast(), member, T::Real::splat(log));
    }
}

/// The logarithm of the determinant, given the diagonal of the Cholesky factor.
#[inline(always)]
pub(super) fn log_determinant(diagonal: impl Iterator<Item = f64> + Clone) -> f64 {
    // Few products need a wider exponent. One that has overflowed stays infinite, or fails.
    let times = |product: f64, x: f64| Some(product * x).filter(|&product| product >= f64::MIN_POSITIVE);
    if let Some(product) = diagonal.clone().try_fold(1.0, times).filter(|product| product.is_finite()) {
        return 2.0 * product.ln();
    }
    let diagonal = diagonal.map(|x| Wide::new(if x < 0.0 { f64::NAN } else { x }));
    2.0 * diagonal.fold(Wide::new(1.0), Wide::times).log_abs()
}

/// # Safety
/// The job is part of a valid call on `T` of order `n`, which has this member.
pub(super) unsafe fn ldl<T: Scalar>(job: &Summarize, symmetry: Symmetry, n: usize, member: usize) {
    // SAFETY: the caller vouches for the member.
    unsafe {
        if T::PARTS == 1 || symmetry == Symmetry::Hermitian {
            ldl_in::<T, f64>(job, n, member);
        } else {
            ldl_in::<T, Complex<f64>>(job, n, member);
        }
    }
}

/// The summary of a member whose determinant is a `D`.
///
/// # Safety
/// As for [`ldl`].
unsafe fn ldl_in<T: Scalar, D: Number<Real = f64>>(job: &Summarize, n: usize, member: usize) {
    // SAFETY: the caller vouches for the member, and the decoder opens no block in the last row.
    unsafe {
        let (factor, pivots) =
            (Strided::<T>::new(&job.factors, member), Strided::<i32>::new(&job.pivots.at, member));
        let entry = |i, j| Complex::<f64>::new(factor.get(i, j).re().into(), factor.get(i, j).im().into());
        let tolerance = match job.tolerances.is_present() {
            true => Strided::<T::Real>::new(&job.tolerances, member).get(0, 0).into(),
            false => job.tolerance,
        };
        let mut tally = Tally::<D>::new(tolerance);
        let mut decoder = Decoder::<f64>::new(Numbering::new(n, job.pivots.reversed));
        for k in 0..n {
            let step = decoder.next(pivots.get(k, 0).into());
            tally.add_row(k, step.opens, step.closes, entry);
        }
        if decoder.bad || has_failed(job.failed, member) {
            tally = Tally { has_nan: true, ..Tally::new(0.0) };
        }
        report(job.inertia, member, tally.inertia);
        tally.report::<T>(job, member, decoder.bad);
    }
}

/// # Safety
/// The job is part of a valid call on `T` of order `n`, which has this member.
pub(super) unsafe fn lu<T: Scalar>(job: &Summarize, n: usize, member: usize) {
    let run = if T::PARTS == 1 { lu_in::<T, f64> } else { lu_in::<T, Complex<f64>> };
    // SAFETY: the caller vouches for the member.
    unsafe { run(job, n, member) }
}

/// # Safety
/// As for [`lu`], whose determinant is a `D`.
unsafe fn lu_in<T: Scalar, D: Number<Real = f64>>(job: &Summarize, n: usize, member: usize) {
    // SAFETY: the caller vouches for the member, and only its diagonal and its pivots are read.
    unsafe {
        let (factors, pivots) =
            (Strided::<T>::new(&job.factors, member), Strided::<i32>::new(&job.pivots.at, member));
        let (mut tally, mut bad, mut odd) = (Tally::<D>::new(0.0), false, false);
        for k in 0..n {
            let row = if job.pivots.at.is_present() { partner(pivots.get(k, 0), k..n) } else { Some(k) };
            (bad, odd) = (bad | row.is_none(), odd ^ (row != Some(k)));
            tally.multiply(Wide::new(D::new(factors.get(k, k).re().into(), factors.get(k, k).im().into())));
        }
        tally.multiply(Wide::new(D::real(if odd { -1.0 } else { 1.0 })));
        tally.has_nan |= bad || has_failed(job.failed, member);
        tally.report::<T>(job, member, bad);
    }
}

/// What the blocks so far add up to. A real `D` takes the blocks as Hermitian.
pub(super) struct Tally<D> {
    tolerance: f64,
    pub(super) inertia: Inertia,
    product: Wide<D>,
    has_nan: bool,
    singular: bool,
}

impl<D: Number<Real = f64>> Tally<D> {
    pub(super) fn new(tolerance: f64) -> Self {
        let (inertia, product) = (Inertia::default(), Wide::new(D::one()));
        Self { tolerance: tolerance.max(0.0), inertia, product, has_nan: false, singular: false }
    }

    /// Adds the block that starts at row `k`, if one does.
    pub(super) fn add_row(
        &mut self,
        k: usize,
        opens: bool,
        closes: bool,
        entry: impl Fn(usize, usize) -> Complex<f64>,
    ) {
        if opens {
            self.add_block(entry(k, k), entry(k + 1, k), entry(k + 1, k + 1));
        } else if !closes {
            self.add_pivot(entry(k, k));
        }
    }

    fn add_pivot(&mut self, pivot: Complex<f64>) {
        let pivot = D::new(pivot.re(), pivot.im());
        self.multiply(Wide::new(pivot));
        self.count(pivot.re(), pivot.abs1() <= self.tolerance);
    }

    fn add_block(&mut self, a: Complex<f64>, b: Complex<f64>, c: Complex<f64>) {
        let (a, c) = (D::new(a.re(), a.im()), D::new(c.re(), c.im()));
        if a.has_nan() || b.has_nan() || c.has_nan() {
            self.has_nan = true;
            return;
        }
        let Wide { digits, exponent } = Wide::new(b);
        let square = digits * if D::PARTS == 1 { digits.conj() } else { digits };
        let square = Wide { digits: D::new(square.re(), square.im()), exponent: 2 * exponent };
        let determinant = Wide::new(a).times(Wide::new(c)).minus(square);
        self.multiply(determinant);

        // The eigenvalue of larger magnitude has no cancellation, and the determinant then gives the other.
        let scale = a.abs_max().max(b.abs_max()).max(c.abs_max()).normalizer();
        let (a, b, c) = (a.re() * scale, b.scale(scale), c.re() * scale);
        let mean = (a + c) / 2.0;
        let major = mean + ((a - c) / 2.0).hypot(b.re().hypot(b.im())).copysign(mean);
        self.count(major, major.abs() <= self.tolerance * scale);
        let minor = determinant.times(Wide::new(D::real(scale))).times(Wide::new(D::real(major.recip())));
        let excess =
            Wide { digits: minor.digits.abs1(), exponent: minor.exponent }.minus(Wide::new(self.tolerance));
        self.count(minor.digits.re(), major == 0.0 || excess.digits <= 0.0);
    }

    fn multiply(&mut self, factor: Wide<D>) {
        self.has_nan |= factor.digits.has_nan();
        self.singular |= factor.digits.abs1() == 0.0;
        self.product = self.product.times(factor);
    }

    fn count(&mut self, eigenvalue: f64, negligible: bool) {
        self.inertia.zero += i32::from(negligible);
        self.inertia.positive += i32::from(!negligible & (eigenvalue > 0.0));
        self.inertia.negative += i32::from(!negligible & (eigenvalue < 0.0));
    }

    /// Writes the determinant, and whether the pivots were `bad`.
    ///
    /// # Safety
    /// The job is part of a valid call on `T`, which has this member.
    unsafe fn report<T: Scalar>(&self, job: &Summarize, member: usize, bad: bool) {
        let (sign, log_abs) = self.determinant();
        // SAFETY: the caller vouches for the member.
        unsafe {
            report(job.sign.cast(), member, T::new(Vector::splat(sign.re()), Vector::splat(sign.im())));
            report(job.log_abs.cast(), member, T::Real::splat(log_abs));
            report(job.info, member, if bad { BAD_PIVOTS } else { 0 });
        }
    }

    /// The sign and the logarithm of the magnitude.
    fn determinant(&self) -> (D, f64) {
        let digits = self.product.digits;
        if self.has_nan {
            (D::nan(), f64::NAN)
        } else if self.singular {
            (D::zero(), f64::NEG_INFINITY)
        } else if D::PARTS == 1 {
            (D::real(digits.re().signum()), self.product.log_abs())
        } else {
            (digits.unscale(digits.re().hypot(digits.im())), self.product.log_abs())
        }
    }
}

/// `digits * 2^exponent`: a number whose products cannot overflow or underflow.
#[derive(Clone, Copy)]
struct Wide<D> {
    digits: D,
    exponent: i64,
}

impl<D: Number<Real = f64>> Wide<D> {
    /// The digits of a normal number end up between 1 and 2.
    fn new(value: D) -> Self {
        let scale = value.normalizer();
        Self { digits: value.scale(scale).scale(0.5), exponent: 1024 - (scale.to_bits() >> 52) as i64 }
    }

    fn times(self, other: Self) -> Self {
        let Self { digits, exponent } = Self::new(self.digits * other.digits);
        Self { digits, exponent: exponent + self.exponent + other.exponent }
    }

    fn minus(self, other: Self) -> Self {
        let significant = [self, other].into_iter().filter(|term| term.digits.abs1() != 0.0);
        let exponent = significant.map(|term| term.exponent).max().unwrap_or(0);
        let aligned =
            |term: Self| term.digits.scale(2.0_f64.powi((term.exponent - exponent).clamp(-1000, 0) as i32));
        Self { digits: aligned(self) - aligned(other), exponent }
    }

    fn log_abs(self) -> f64 {
        let modulus =
            if D::PARTS == 1 { self.digits.abs1() } else { self.digits.re().hypot(self.digits.im()) };
        modulus.ln() + self.exponent as f64 * LN_2
    }
}
