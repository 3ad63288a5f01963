//! Residuals of eigenvalue and singular value decompositions. Values are a column, and count only if they are sorted.

use serried_core::Precision;
use serried_core::Symmetry::Hermitian;

use super::scaled;
use crate::element::least_normal;
use crate::{C64, Matrix};

/// `|Qᴴ Q - I| / (rows eps)`.
fn orthonormality(precision: Precision, q: &Matrix) -> f64 {
    let error = (&q.adjoint(Hermitian) * q - &Matrix::identity(q.cols())).norm();
    scaled(precision, error, &[q.rows() as f64])
}

/// The leading columns of `q`, each times its value.
fn weighted(q: &Matrix, values: &Matrix) -> Matrix {
    Matrix::from_fn(q.rows(), values.rows(), |i, j| q[(i, j)] * values[(j, 0)].re)
}

/// `a` and its values times a power of two that brings them near 1, and then its norm. As in LAPACK's tests, a norm
/// counts as at least the smallest normal number, below which values are rounded more coarsely.
fn normalized(precision: Precision, a: &Matrix, values: &Matrix) -> (Matrix, Matrix, f64) {
    let least = least_normal(precision);
    let largest = a.entries().iter().map(|value| value.re.abs().max(value.im.abs())).fold(least, f64::max);
    let factor = (-largest.log2().floor()).exp2();
    let [a, values] = [a, values].map(|it| it.clone().map(|value| value * factor));
    let norm = a.norm().max(least * factor);
    (a, values, norm)
}

fn unless_unsorted(is_sorted: bool, residual: f64) -> f64 {
    if is_sorted { residual } else { f64::INFINITY }
}

fn ascends(values: &Matrix) -> bool {
    values.entries().is_sorted_by(|left, right| left.re <= right.re)
}

/// The worse of `|A V - V Λ| / (n |A| eps)` and of how far `V` is from unitary.
pub fn eigen(precision: Precision, a: &Matrix, values: &Matrix, v: &Matrix) -> f64 {
    let (a, values, norm) = normalized(precision, a, values);
    let residual = scaled(precision, (&a * v - &weighted(v, &values)).norm(), &[norm, a.rows() as f64]);
    unless_unsorted(ascends(&values), residual.max(orthonormality(precision, v)))
}

/// The same for LAPACK's generalised problem of type 1, 2 or 3, with a well-conditioned `b`.
pub fn generalized(precision: Precision, kind: u8, [a, b]: [&Matrix; 2], values: &Matrix, x: &Matrix) -> f64 {
    let ((a, values, norm), n) = (normalized(precision, a, values), a.rows());
    let (adjoint, identity, stretched) = (x.adjoint(Hermitian), Matrix::identity(n), weighted(x, &values));
    let (error, weight) = match kind {
        1 => (&a * x - &(b * &stretched), 1.0),
        2 => (&a * &(b * x) - &stretched, b.norm()),
        _ => (b * &(&a * x) - &stretched, b.norm()),
    };
    // `Xᴴ B⁻¹ X = I` is `X Xᴴ = B`.
    let (skew, size) =
        if kind == 3 { (x * &adjoint - b, b.norm()) } else { (&adjoint * &(b * x) - &identity, 1.0) };
    let residual = scaled(precision, error.norm(), &[norm, weight, x.norm(), n as f64]);
    unless_unsorted(ascends(&values), residual.max(scaled(precision, skew.norm(), &[size, n as f64])))
}

/// The worst of `|A - U Σ Vᴴ| / (max(m, n) |A| eps)` and of how far the vectors, thin or full, are from orthonormal.
///
/// With one side alone, the first is that of `A Aᴴ = U Σ² Uᴴ`, or its twin. With neither, only the order is judged.
pub fn singular(
    precision: Precision,
    a: &Matrix,
    values: &Matrix,
    u: Option<&Matrix>,
    vh: Option<&Matrix>,
) -> f64 {
    let ((a, values, norm), v) = (normalized(precision, a, values), vh.map(|vh| vh.adjoint(Hermitian)));
    let (longer, ones) = (a.rows().max(a.cols()) as f64, Matrix::filled(values.rows(), 1, 1.0));
    let one_sided = |a: &Matrix, q: &Matrix| {
        let image = a * &(&a.adjoint(Hermitian) * &weighted(q, &ones));
        let error = (image - &weighted(&weighted(q, &values), &values)).norm();
        scaled(precision, error, &[norm, a.adjoint(Hermitian).norm().max(norm), longer])
    };
    let residual = match (u, &v) {
        (Some(u), Some(v)) => {
            let product = &weighted(u, &values) * &weighted(v, &ones).adjoint(Hermitian);
            scaled(precision, (product - &a).norm(), &[norm, longer])
        }
        (Some(u), None) => one_sided(&a, u),
        (None, Some(v)) => one_sided(&a.adjoint(Hermitian), v),
        (None, None) => 0.0,
    };
    let worst = u.into_iter().chain(&v).map(|q| orthonormality(precision, q)).fold(residual, f64::max);
    let descends =
        values.entries().iter().chain([&C64::ZERO]).is_sorted_by(|left, right| left.re >= right.re);
    unless_unsorted(descends, worst)
}

/// How far values are from those of a matrix of this `order` that are known to be right: `max |difference|` over
/// `order max |known| eps`.
pub fn values(precision: Precision, order: usize, known: &Matrix, values: &Matrix) -> f64 {
    let (known, values, norm) = normalized(precision, &known.adjoint(Hermitian), &values.adjoint(Hermitian));
    scaled(precision, (values - &known).norm(), &[norm, order as f64])
}
