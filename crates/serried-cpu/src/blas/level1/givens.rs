//! The construction of rotations.

use serried_core::blas::{Givens, ModifiedGivens};

use crate::blas::Slots;
use crate::number::{Number, Scalar};
use crate::simd::{Float, Vector};
use crate::strided::Strided;

/// The factor by which `rotmg` rescales a row.
const GAMMA: f64 = 4096.0;

/// # Safety
/// The job is valid in host memory for these members, and its elements are `T`.
pub(in crate::blas) unsafe fn givens<T: Scalar>(job: &Givens, members: Slots) {
    for member in members {
        // SAFETY: the caller vouches for the four numbers.
        unsafe {
            let (a, b) = (job.a.member::<T>(member), job.b.member::<T>(member));
            let (c, s, r) = rotation(*a, *b);
            if T::PARTS == 1 {
                *b = match () {
                    () if (*a).abs1().exceeds((*b).abs1()) || is_zero(*b) => s,
                    () if c.equals(Number::zero()) => T::one(),
                    () => T::real(c.reciprocal()),
                };
            }
            (*a, *job.c.member(member), *job.s.member(member)) = (r, c, s);
        }
    }
}

fn is_zero<T: Scalar>(x: T) -> bool {
    x.abs1().equals(Number::zero())
}

/// The cosine, the sine and `r`. Powers of two keep the squares in range.
fn rotation<T: Scalar>(a: T, b: T) -> (T::Real, T, T) {
    let square = |x: T| x.re() * x.re() + x.im() * x.im();
    if is_zero(b) {
        return (Number::one(), T::zero(), a);
    }
    if T::PARTS == 1 && is_zero(a) {
        return (Number::zero(), T::one(), b);
    }
    let larger = if a.abs_max().exceeds(b.abs_max()) { a } else { b };
    let scale = larger.normalizer();
    let (f, g) = (a.scale(scale), b.scale(scale));
    let norm = (square(f) + square(g)).root();
    if T::PARTS == 1 {
        let norm = if larger.re().exceeds(Number::zero()) { norm } else { -norm };
        return (f.re() / norm, g.unscale(norm), T::real(norm / scale));
    }
    let moderate = a.scale(a.normalizer());
    let phase = if is_zero(a) { T::one() } else { moderate.unscale(square(moderate).root()) };
    ((f * phase.conj()).re() / norm, phase * g.conj().unscale(norm), phase.scale(norm).unscale(scale))
}

/// # Safety
/// The job is valid in host memory for these members, and its elements are `R`.
pub(in crate::blas) unsafe fn modified_givens<R: Float>(job: &ModifiedGivens, members: Slots) {
    for member in members {
        // SAFETY: the caller vouches for the nine numbers.
        unsafe {
            let [d1, d2, x1, y1] =
                [&job.d1, &job.d2, &job.x1, &job.y1].map(|number| number.member::<R>(member));
            let param = Strided::<R>::new(&job.param, member);
            let Some(made) = Modified::new(*d1, *d2, *x1, *y1) else {
                param.set(0, 0, R::splat(-2.0));
                continue;
            };
            (*d1, *d2, *x1) = (made.d[0], made.d[1], made.x1);
            param.set(0, 0, R::splat(made.flag.into()));
            if made.flag != 0 {
                param.set(1, 0, made.h[0][0]);
                param.set(4, 0, made.h[1][1]);
            }
            if made.flag != 1 {
                param.set(2, 0, made.h[1][0]);
                param.set(3, 0, made.h[0][1]);
            }
        }
    }
}

/// A modified rotation, with the entries that its flag implies filled in.
struct Modified<R> {
    flag: i8,
    h: [[R; 2]; 2],
    d: [R; 2],
    x1: R,
}

impl<R: Float> Modified<R> {
    fn filled(value: f64) -> Self {
        let value = R::splat(value);
        Self { flag: -1, h: [[value; 2]; 2], d: [value; 2], x1: value }
    }

    /// `None` is the identity.
    fn new(d1: R, d2: R, x1: R, y1: R) -> Option<Self> {
        let (zero, one) = (R::zero(), R::one());
        if ![d1, d2, x1, y1].into_iter().all(|x| x.into().is_finite()) {
            return Some(Self::filled(f64::NAN));
        }
        if zero.exceeds(d1) {
            return Some(Self::filled(0.0));
        }
        let (p1, p2) = (d1 * x1, d2 * y1);
        if p2.equals(zero) {
            return None;
        }
        let (q1, q2) = (p1 * x1, p2 * y1);
        let made = if q1.abs1().exceeds(q2.abs1()) {
            let (h21, h12) = (-y1 / x1, p2 / p1);
            let u = one - h12 * h21;
            u.exceeds(zero).then(|| Self {
                flag: 0,
                h: [[one, h12], [h21, one]],
                d: [d1 / u, d2 / u],
                x1: x1 * u,
            })
        } else {
            let (h11, h22) = (p1 / p2, x1 / y1);
            let u = one + h11 * h22;
            q2.at_least(zero).then(|| Self {
                flag: 1,
                h: [[h11, one], [-one, h22]],
                d: [d2 / u, d1 / u],
                x1: y1 * u,
            })
        };
        Some(made.map_or(Self::filled(0.0), Self::rescaled))
    }

    fn rescaled(mut self) -> Self {
        for row in 0..2 {
            loop {
                let factor = R::splat(match self.d[row].into().abs() {
                    0.0 | f64::INFINITY => break,
                    size if size <= 1.0 / (GAMMA * GAMMA) => 1.0 / GAMMA,
                    size if size >= GAMMA * GAMMA => GAMMA,
                    _ => break,
                });
                self.flag = -1;
                self.d[row] = self.d[row] / (factor * factor);
                self.h[row] = self.h[row].map(|h| h * factor);
                if row == 0 {
                    self.x1 = self.x1 * factor;
                }
            }
        }
        self
    }
}
