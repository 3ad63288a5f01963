//! The flags of the sparse routines, and the work that they ask for.

use std::path::PathBuf;

use clap::ValueEnum;
use serried::sparse::Ordering;
use serried::{Device, Precision};

use super::source::{Body, Grid, Source};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bench) enum Routine {
    Bsric0,
    /// One triangular solve.
    Bsrsv,
    /// The forward and the backward solve that apply IC(0).
    BsrsvPair,
    Bsrmv,
    Ic0,
    Ic0Apply,
    Jacobi,
    JacobiApply,
    Cg,
}

impl Routine {
    /// Those with a name of their own.
    pub(in crate::bench) const ALL: [Self; 8] = [
        Self::Bsric0,
        Self::Bsrsv,
        Self::Bsrmv,
        Self::Ic0,
        Self::Ic0Apply,
        Self::Jacobi,
        Self::JacobiApply,
        Self::Cg,
    ];

    pub(in crate::bench) fn name(self) -> &'static str {
        match self {
            Self::Bsric0 => "bsric0",
            Self::Bsrsv | Self::BsrsvPair => "bsrsv",
            Self::Bsrmv => "bsrmv",
            Self::Ic0 => "ic0",
            Self::Ic0Apply => "ic0_apply",
            Self::Jacobi => "jacobi",
            Self::JacobiApply => "jacobi_apply",
            Self::Cg => "cg",
        }
    }

    /// Whether it works on the matrix in the order in which it is given.
    pub(super) fn is_kernel(self) -> bool {
        matches!(self, Self::Bsric0 | Self::Bsrsv | Self::BsrsvPair | Self::Bsrmv)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Precond {
    Ic0,
    Jacobi,
    None,
}

impl Precond {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Ic0 => "ic0",
            Self::Jacobi => "jacobi",
            Self::None => "none",
        }
    }
}

#[derive(Debug, clap::Args)]
#[group(id = "sparse")]
#[command(next_help_heading = "Options of the sparse routines")]
pub(in crate::bench) struct Args {
    /// A real, symmetric positive definite matrix in a Matrix Market file
    #[arg(long, value_name = "FILE")]
    mtx: Vec<PathBuf>,
    /// A random matrix on a cube of nodes, with a stencil of 7 or 27 points [default but for cg: four grids]
    #[arg(long, value_name = "SIDE,STENCIL,BLOCK")]
    grid: Vec<Grid>,
    /// Linear elasticity on hexahedra [default for cg: cube]
    #[arg(long, value_name = "BODY", value_delimiter = ',')]
    elasticity: Vec<Body>,
    /// The body's Poisson ratio
    #[arg(long, value_name = "RATIO", value_parser = poisson, default_value = "0.3", allow_negative_numbers = true)]
    poisson: f64,
    /// The orderings: natural or color, and for cg, ic0 and ic0_apply also rcm or auto
    #[arg(long = "order", value_name = "O,O...", value_delimiter = ',', default_value = "natural")]
    pub(super) orderings: Vec<Ordering>,
    /// The preconditioners of cg
    #[arg(long = "precond", value_name = "P,P...", value_delimiter = ',', default_value = "ic0")]
    pub(super) preconds: Vec<Precond>,
}

fn poisson(text: &str) -> Result<f64, &'static str> {
    let ratio = text.parse().ok().filter(|&ratio| -1.0 < ratio && ratio < 0.5);
    ratio.ok_or("use a ratio above -1 and below 0.5")
}

/// A matrix, and what is timed on it.
#[derive(Debug)]
pub(in crate::bench) struct Job {
    pub(super) source: Source,
    pub(super) routines: Vec<Routine>,
    pub(super) precisions: Vec<Precision>,
}

impl Args {
    pub(in crate::bench) fn jobs(
        &self,
        device: Device,
        routines: &[Routine],
        precisions: &[Precision],
        side: Option<usize>,
    ) -> Result<Vec<Job>> {
        let other = self.orderings.iter().find(|order| !matches!(order, Ordering::Natural | Ordering::Color));
        if let (Some(kernel), Some(order)) = (routines.iter().find(|routine| routine.is_kernel()), other) {
            let name = kernel.name();
            return Err(Error::Input(format!(
                "--order {order} is for cg and ic0: {name} takes natural or color"
            )));
        }

        let scale = if device == Device::Cpu { 2 } else { 1 };
        let elasticity = |body| {
            let side = side.unwrap_or(if body == Body::Cube { 64 } else { 32 } / scale);
            Source::Elasticity { body, side, poisson: self.poisson }
        };
        let sources: Vec<_> = (self.mtx.iter().cloned().map(Source::File))
            .chain(self.grid.iter().copied().map(Source::Grid))
            .chain(self.elasticity.iter().copied().map(elasticity))
            .collect();
        if !sources.is_empty() && routines.is_empty() {
            let cure = "name one, such as bsrmv or cg";
            return Err(Error::Input(format!(
                "--mtx, --grid and --elasticity are for sparse routines: {cure}"
            )));
        }
        let job =
            |source, routines: &[_]| Job { source, routines: routines.into(), precisions: precisions.into() };
        let mut jobs: Vec<_> = sources.into_iter().map(|source| job(source, routines)).collect();
        if jobs.is_empty() {
            let (solves, others): (Vec<_>, Vec<_>) =
                routines.iter().partition(|&&routine| routine == Routine::Cg);
            let grids = [[64, 27, 3], [100, 7, 3], [100, 7, 2], [48, 27, 5]];
            let grid = |[side, stencil, block]: [usize; 3]| Grid { side: side / scale, stencil, block };
            jobs.extend(grids.map(|sizes| job(Source::Grid(grid(sizes)), &others)));
            jobs.push(job(elasticity(Body::Cube), &solves));
            jobs.retain(|job| !job.routines.is_empty());
        }
        jobs.iter().try_for_each(|job| job.source.check_size())?;
        Ok(jobs)
    }
}
