//! Fits the correlation of a time series by trying a thousand values at once.
//!
//! Each candidate has its own covariance `K`, and the cost of the data `y` under it is `yᵀ K⁻¹ y + log det K`.

use serried::{BatchRef, Buffer, Cholesky, Context, Device, Layout, Order, Result, Shape, Uplo};

const N: usize = 24;
const CANDIDATES: usize = 1000;

fn correlation(candidate: usize) -> f64 {
    candidate as f64 / CANDIDATES as f64
}

fn main() -> Result<()> {
    let ctx = Context::new(Device::Auto)?;
    let y: Vec<f64> = (0..N).map(|t| (0.4 * t as f64).sin()).collect();

    let covariance = |e: usize| correlation(e / (N * N)).powi((e % N).abs_diff(e / N % N) as i32);
    let covariances: Vec<f64> = (0..CANDIDATES * N * N).map(covariance).collect();
    let cholesky = Cholesky::new(ctx.upload(&covariances, Shape::square(N).batch(CANDIDATES))?, Uplo::Lower)?;

    // A member stride of 0 gives every candidate the same data, without copies.
    let data = Buffer::from_slice(&ctx, &y)?;
    let repeated = Layout::strided(Shape::vector(N).batch(CANDIDATES), Order::ColumnMajor.strides(N), 0);
    let weights = cholesky.solve(BatchRef::new(data.span(), repeated)?)?.to_vec()?;
    let logdets = cholesky.logdet()?.to_vec()?;
    cholesky.check()?;

    let fit = |weights: &[f64]| weights.iter().zip(&y).map(|(w, y)| w * y).sum::<f64>();
    let costs: Vec<f64> = weights.chunks(N).zip(&logdets).map(|(w, logdet)| fit(w) + logdet).collect();

    // This covariance is that of an autoregression, whose cost has a closed form.
    for (candidate, cost) in costs.iter().enumerate() {
        let rho = correlation(candidate);
        let variance = 1.0 - rho * rho;
        let steps = y.windows(2).map(|pair| (pair[1] - rho * pair[0]).powi(2) / variance + variance.ln());
        let exact = y[0] * y[0] + steps.sum::<f64>();
        assert!((cost - exact).abs() < 1e-9 * (1.0 + exact.abs()));
    }
    let best = (0..CANDIDATES).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);
    println!("the likeliest correlation is {}, found on {}", correlation(best), ctx.device());
    Ok(())
}

#[test]
fn runs() -> Result<()> {
    main()
}
