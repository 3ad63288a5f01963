//! Follows ten thousand targets, each with a Kalman filter of its own. No step waits for the device.
//!
//! A state is a position and a velocity, and a sensor measures the position. Each filter assumes a different
//! variance of the acceleration. Only the lower triangle of a covariance `P` is kept.

use serried::Op::{Plain, Transpose};
use serried::Uplo::{Lower, Upper};
use serried::{BatchRef, Buffer, Context, Device, Diag, Layout, Order, Result, Shape, Side, blas, lapack};

const TARGETS: usize = 10_000;
const STEPS: usize = 100;
const SENSOR_VARIANCE: f64 = 4.0;

const NUMBER: Shape = Shape::vector(1).batch(TARGETS);
const STATE: Shape = Shape::vector(2).batch(TARGETS);
const SQUARE: Shape = Shape::square(2).batch(TARGETS);

/// A member stride of 0 gives every filter the same matrix, without copies.
fn shared(entries: &Buffer<f64>, shape: Shape) -> Result<BatchRef<'_, f64>> {
    BatchRef::new(entries.span(), Layout::strided(shape, Order::ColumnMajor.strides(shape.rows), 0))
}

fn main() -> Result<()> {
    let ctx = Context::new(Device::Auto)?;
    let constant = |entries: &[f64]| Buffer::from_slice(&ctx, entries);
    let (motion, push) = (constant(&[1.0, 0.0, 1.0, 1.0])?, constant(&[0.5, 1.0])?);
    let (sensor, noise) = (constant(&[1.0, 0.0])?, constant(&[SENSOR_VARIANCE])?);
    let (f, g) = (shared(&motion, SQUARE)?, shared(&push, STATE)?);
    let (h, r) = (shared(&sensor, STATE)?, shared(&noise, NUMBER)?);

    let variances: Vec<f64> = (0..TARGETS).map(|target| 1.0 + target as f64 / 1000.0).collect();
    let q = Buffer::from_slice(&ctx, &variances)?;
    let starts: Vec<f64> = (0..2 * TARGETS).map(|entry| (entry as f64).sin()).collect();
    let mut truth = ctx.upload(&starts, STATE)?;
    let (mut x, mut p) = (ctx.zeros(STATE)?, ctx.upload(&[1.0, 0.0, 0.0, 1.0].repeat(TARGETS), SQUARE)?);
    let (mut fp, mut w) = (ctx.zeros(SQUARE)?, ctx.zeros(STATE)?);
    let (mut s, mut e, mut info) = (ctx.zeros(NUMBER)?, ctx.zeros(NUMBER)?, Buffer::zeros(&ctx, TARGETS)?);

    for _ in 0..STEPS {
        blas::trmv(Upper, Plain, Diag::Unit, f.clone(), truth.view_mut())?;

        // Predict: x = F x and P = F P Fᵀ + q g gᵀ, with a q for each filter.
        blas::trmv(Upper, Plain, Diag::Unit, f.clone(), x.view_mut())?;
        blas::symm(Side::Right, Lower, 1.0, p.view(), f.clone(), 0.0, fp.view_mut())?;
        blas::gemmt(Lower, Plain, Transpose, 1.0, fp.view(), f.clone(), 0.0, p.view_mut())?;
        blas::syr(Lower, &q, g.clone(), p.view_mut())?;

        // Measure: the innovation is e = hᵀ (truth - x), and its variance is s² = hᵀ P h + r.
        blas::gemv(Transpose, 1.0, h.clone(), truth.view(), 0.0, e.view_mut())?;
        blas::gemv(Transpose, -1.0, h.clone(), x.view(), 1.0, e.view_mut())?;
        blas::symv(Lower, 1.0, p.view(), h.clone(), 0.0, w.view_mut())?;
        blas::copy(r.clone(), s.view_mut())?;
        blas::gemv(Transpose, 1.0, h.clone(), w.view(), 1.0, s.view_mut())?;
        lapack::potrf(Lower, s.view_mut(), info.span_mut())?;

        // Update: with w = P h / s, x = x + w e / s and P = P - w wᵀ.
        blas::trsm(Side::Right, Lower, Transpose, Diag::NonUnit, 1.0, s.view(), w.view_mut())?;
        blas::trsv(Lower, Plain, Diag::NonUnit, s.view(), e.view_mut())?;
        blas::gemv(Plain, 1.0, w.view(), e.view(), 1.0, x.view_mut())?;
        blas::syr(Lower, -1.0, w.view(), p.view_mut())?;
    }

    // Every filter has locked on to its target.
    blas::axpy(-1.0, truth.view(), x.view_mut())?;
    let mut misses = Buffer::zeros(&ctx, TARGETS)?;
    blas::nrm2(x.view(), misses.span_mut())?;
    assert!(misses.to_vec()?.iter().all(|&miss| miss < 1e-9));

    // Its variance of the position has settled at that of the alpha-beta filter, which has a closed form.
    let p = p.to_vec()?;
    for (p, q) in p.chunks(4).zip(variances) {
        let index = (q / SENSOR_VARIANCE).sqrt();
        let pole = (4.0 + index - (8.0 * index + index * index).sqrt()) / 4.0;
        assert!((p[0] - (1.0 - pole * pole) * SENSOR_VARIANCE).abs() < 1e-9);
    }
    println!("{TARGETS} filters settled on {}; the first has a variance of {:.4}", ctx.device(), p[0]);
    Ok(())
}

#[test]
fn runs() -> Result<()> {
    main()
}
