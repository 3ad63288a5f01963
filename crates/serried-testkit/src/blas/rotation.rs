//! The constructions of rotations, judged by what the rotation must do.

use serried_core::Precision;

use super::Entries;
use super::sum::{Sum, demand, rescaling, same, size};
use crate::C64;
use crate::element::least_normal;

/// `h11`, `h21`, `h12` and `h22` from the rows of `param`, or `None` for the identity.
pub(super) fn modified(param: impl Fn(usize) -> C64) -> Option<[C64; 4]> {
    match param(0).re {
        -2.0 => None,
        ..0.0 => Some([1, 2, 3, 4].map(param)),
        0.0 => Some([C64::ONE, param(2), param(3), C64::ONE]),
        _ => Some([param(1), -C64::ONE, C64::ONE, param(4)]),
    }
}

fn worst<const N: usize>(errors: [f64; N]) -> f64 {
    errors.into_iter().fold(0.0, f64::max)
}

/// The rotation is unitary, takes `(a, b)` to `(r, 0)`, and has the signs and the `z` of LAPACK 3.10.
pub(super) fn rotg_error(precision: Precision, before: Entries<'_>, after: Entries<'_>) -> f64 {
    let ([a, b], [r, z, c, s]) = ([0, 1].map(|k| before(k, 0, 0)), [0, 1, 2, 3].map(|k| after(k, 0, 0)));
    let convention = if b == C64::ZERO {
        demand([r, z, c, s] == [a, C64::ZERO, C64::ONE, C64::ZERO])
    } else if precision.is_complex() {
        demand(same(z, b) && c.re >= 0.0 && (a != C64::ZERO || (r.re > 0.0 && r.im == 0.0)))
    } else if a.re.abs() > b.re.abs() {
        demand(z == s && r.re.signum() == a.re.signum())
    } else {
        let reciprocal = match z.re {
            1.0 => demand(c == C64::ZERO),
            _ if z.is_infinite() => demand(c.re.abs() < least_normal(precision)),
            _ => Sum::of([(z, c)]).error(precision, C64::ONE),
        };
        reciprocal.max(demand(r.re.signum() == b.re.signum()))
    };

    let scale = rescaling(worst([a.re, a.im, b.re, b.im].map(f64::abs)));
    let ([a, b, r], underflow) = ([a, b, r].map(|value| value * scale), least_normal(precision));
    worst([
        convention,
        Sum::of([(c, c), (s, s.conj())]).error(precision, C64::ONE),
        Sum::of([(c, a), (s, b)]).allowing(underflow * scale).error(precision, r),
        Sum::of([(c, b), (-s.conj(), a)]).allowing(underflow * size(r)).error(precision, C64::ZERO),
    ])
}

/// For positive weights `D`: `H` takes `(x1, y1)` to `(x1', 0)`, the weighted norm is kept, and `Hᵀ D' H = D`.
pub(super) fn rotmg_error(precision: Precision, before: Entries<'_>, after: Entries<'_>) -> f64 {
    let [d1, d2, x1, y1] = [0, 1, 2, 3].map(|k| before(k, 0, 0));
    let [e1, e2, x] = [0, 1, 2].map(|k| after(k, 0, 0));
    let Some([h11, h21, h12, h22]) = modified(|row| after(4, row, 0)) else {
        return demand(d2 * y1 == C64::ZERO && [e1, e2, x] == [d1, d2, x1]);
    };
    let weighted = |terms: &[[C64; 3]]| {
        terms.iter().fold(Sum::default(), |sum, &[weight, u, v]| sum.plus(weight, || Sum::of([(u, v)])))
    };
    worst([
        demand([-1.0, 0.0, 1.0].contains(&after(4, 0, 0).re)),
        Sum::of([(h11, x1), (h12, y1)]).error(precision, x),
        Sum::of([(h21, x1), (h22, y1)]).error(precision, C64::ZERO),
        weighted(&[[d1, x1, x1], [d2, y1, y1], [-e1, x, x]]).error(precision, C64::ZERO),
        weighted(&[[e1, h11, h11], [e2, h21, h21]]).error(precision, d1),
        weighted(&[[e1, h12, h12], [e2, h22, h22]]).error(precision, d2),
        weighted(&[[e1, h11, h12], [e2, h21, h22]])
            .allowing((d1.re * d2.re).sqrt())
            .error(precision, C64::ZERO),
    ])
}
