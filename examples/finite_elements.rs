//! A cantilevered truss, assembled bar by bar and solved by conjugate gradients, then stiffened and solved again.

use serried::krylov::{Stop, cg};
use serried::sparse::{Analysis, BlockSize, Bsr, Ic0, Ordering, Shift};
use serried::{Buffer, Context, Device, Result};

/// The free joints form a grid of unit squares. A further column of them, at `x = 0`, is fixed to a wall.
const LENGTH: usize = 24;
const HEIGHT: usize = 6;
const UNKNOWNS: usize = 2 * LENGTH * HEIGHT;

type Joint = [usize; 2];

/// The number of a joint's displacement along an axis, unless the joint is fixed.
fn unknown([x, y]: Joint, axis: usize) -> Option<usize> {
    Some(2 * (x.checked_sub(1)? * HEIGHT + y) + axis)
}

/// The sides and both diagonals of every square.
fn bars() -> impl Iterator<Item = [Joint; 2]> {
    (1..=LENGTH).flat_map(|x| {
        let level = (0..HEIGHT).map(move |y| [[x - 1, y], [x, y]]);
        let others = move |y| [[[x, y - 1], [x, y]], [[x - 1, y - 1], [x, y]], [[x - 1, y], [x, y - 1]]];
        level.chain((1..HEIGHT).flat_map(others))
    })
}

/// The entries of each bar's own matrix. Those of bars that share a joint overlap, and are left to be summed.
fn stiffness(modulus: f64) -> Vec<(usize, usize, f64)> {
    let mut triplets = Vec::new();
    for [from, to] in bars() {
        let [dx, dy] = [0, 1].map(|axis| to[axis] as f64 - from[axis] as f64);
        let scale = modulus / dx.hypot(dy).powi(3);
        let stretch = [(from, 0, -dx), (from, 1, -dy), (to, 0, dx), (to, 1, dy)];
        let free =
            || stretch.iter().filter_map(|&(joint, axis, weight)| Some((unknown(joint, axis)?, weight)));
        triplets.extend(free().flat_map(|(i, a)| free().map(move |(j, b)| (i, j, scale * a * b))));
    }
    triplets
}

fn main() -> Result<()> {
    let ctx = Context::new(Device::Auto)?;
    let mut a = Bsr::from_triplets(&ctx, UNKNOWNS, BlockSize::Auto, stiffness(1e4))?;
    assert_eq!(a.pattern().block_size(), 2);
    let analysis = Analysis::new(a.pattern(), Ordering::Auto)?;
    let mut m = Ic0::new(&a, &analysis, Shift::Auto)?;

    // A unit weight hangs from the last joint.
    let mut load = vec![0.0; UNKNOWNS];
    load[UNKNOWNS - 1] = -1.0;
    let load = Buffer::from_slice(&ctx, &load)?;
    let mut displacements = Buffer::zeros(&ctx, UNKNOWNS)?;
    let mut sag = |a: &Bsr<f64>, m: &Ic0<f64>| -> Result<f64> {
        let report = cg(a, &load, &mut displacements, m, Stop::relative(1e-9))?;
        assert!(report.converged());
        let sag = -displacements.to_vec()?[UNKNOWNS - 1];
        println!("the tip sags by {sag:.5}, found in {} iterations", report.iterations);
        Ok(sag)
    };
    let soft = sag(&a, &m)?;

    // New values come in the order of the first, and reuse the pattern, the analysis and the factor's memory.
    a.set_values(&stiffness(2e4).iter().map(|&(_, _, value)| value).collect::<Vec<_>>())?;
    m.refactor(&a)?;
    let stiff = sag(&a, &m)?;
    assert!(soft > 0.0 && (soft / stiff - 2.0).abs() < 1e-6);
    Ok(())
}

#[test]
fn runs() -> Result<()> {
    main()
}
