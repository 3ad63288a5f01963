//! The flags of the sparse routines, and the work that they ask for.

use std::path::PathBuf;

use clap::ValueEnum;
use serried::Device;
use serried::sparse::Ordering;

use super::source::{Body, Grid, Source};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bench) enum Routine {
    Bsric0,
    Bsrsv,
    Bsrmv,
    Cg,
}

impl Routine {
    pub(in crate::bench) const ALL: [Self; 4] = [Self::Bsric0, Self::Bsrsv, Self::Bsrmv, Self::Cg];

    pub(in crate::bench) fn name(self) -> &'static str {
        match self {
            Self::Bsric0 => "bsric0",
            Self::Bsrsv => "bsrsv",
            Self::Bsrmv => "bsrmv",
            Self::Cg => "cg",
        }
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
#[command(next_help_heading = "Options of bsric0, bsrsv, bsrmv and cg")]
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
    /// The nodes across the body [default: 64 on a GPU and 32 on the CPU, or half that for the beam]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..))]
    side: Option<u16>,
    /// The body's Poisson ratio
    #[arg(long, value_name = "RATIO", value_parser = poisson, default_value = "0.3", allow_negative_numbers = true)]
    poisson: f64,
    /// The orderings: natural or color, and for cg also rcm or auto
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
    /// The routines other than `cg`.
    pub(super) kernels: Vec<Routine>,
    pub(super) solves: bool,
}

impl Args {
    pub(in crate::bench) fn jobs(&self, device: Device, routines: &[Routine]) -> Result<Vec<Job>> {
        let kernels: Vec<_> = routines.iter().copied().filter(|&routine| routine != Routine::Cg).collect();
        let solves = routines.contains(&Routine::Cg);
        let other = self.orderings.iter().find(|order| !matches!(order, Ordering::Natural | Ordering::Color));
        if let (Some(kernel), Some(order)) = (kernels.first(), other) {
            let name = kernel.name();
            return Err(Error::Input(format!("--order {order} is for cg: {name} takes natural or color")));
        }

        let scale = if device == Device::Cpu { 2 } else { 1 };
        let elasticity = |body| {
            let side = self.side.map_or(if body == Body::Cube { 64 } else { 32 } / scale, usize::from);
            Source::Elasticity { body, side, poisson: self.poisson }
        };
        let mut sources: Vec<_> = (self.mtx.iter().cloned().map(Source::File))
            .chain(self.grid.iter().copied().map(Source::Grid))
            .chain(self.elasticity.iter().copied().map(elasticity))
            .collect();
        if !sources.is_empty() && routines.is_empty() {
            let cure = "name one of bsric0, bsrsv, bsrmv and cg";
            return Err(Error::Input(format!(
                "--mtx, --grid and --elasticity are for sparse routines: {cure}"
            )));
        }
        let is_chosen = !sources.is_empty();
        if !is_chosen && !kernels.is_empty() {
            let grids = [[64, 27, 3], [100, 7, 3], [100, 7, 2], [48, 27, 5]];
            let grid = |[side, stencil, block]: [usize; 3]| Grid { side: side / scale, stencil, block };
            sources.extend(grids.map(grid).map(Source::Grid));
        }
        let job = |source| Job { source, kernels: kernels.clone(), solves: solves && is_chosen };
        let mut jobs: Vec<_> = sources.into_iter().map(job).collect();
        if !is_chosen && solves {
            jobs.push(Job { source: elasticity(Body::Cube), kernels: Vec::new(), solves });
        }
        jobs.iter().try_for_each(|job| job.source.check_size())?;
        Ok(jobs)
    }
}
