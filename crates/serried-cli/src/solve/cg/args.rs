//! The flags of conjugate gradients, and what `auto` means in them.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use serried::Device;
use serried::sparse::{BlockSize, Ordering};

use crate::{Error, Result};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Options of cg, any of which makes --method auto choose it")]
pub(in crate::solve) struct Flags {
    /// The preconditioner [default: auto]
    #[arg(long, value_enum)]
    precond: Option<Precond>,
    /// The order of the matrix's square blocks: auto, or a number [default: auto]
    #[arg(long, value_name = "N", value_parser = block_size)]
    block_size: Option<BlockSize>,
    /// The order of elimination in ic0: auto, natural, rcm or color [default: auto]
    #[arg(long)]
    order: Option<Ordering>,
    /// Stop when |b - Ax| is at most T |b| [default: 1e-8]
    #[arg(long, value_name = "T", value_parser = tolerance, allow_hyphen_values = true)]
    tol: Option<f64>,
    /// The most iterations for one right-hand side [default: 10 n, and at least 1,000]
    #[arg(long, value_name = "N")]
    max_iters: Option<usize>,
    /// Draw the residual at each iteration
    #[arg(long, value_name = "FILE.svg")]
    pub(in crate::solve) plot: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Precond {
    /// The one that is usually fastest to a solution on the device
    Auto,
    /// No preconditioner
    None,
    /// The inverses of the diagonal blocks
    Jacobi,
    /// Incomplete Cholesky on the blocks of the matrix, with a shift if it needs one
    Ic0,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Preconditioner {
    None,
    Jacobi,
    Ic0(Ordering),
}

/// What `auto` stands for: the preconditioner, and the ordering wherever that is IC(0).
fn fastest(device: Device) -> (Precond, Ordering) {
    match device {
        Device::Cpu => (Precond::Ic0, Ordering::Auto),
        _ => (Precond::Jacobi, Ordering::Auto),
    }
}

/// The flags, with their defaults filled in.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub(super) preconditioner: Preconditioner,
    pub(super) block_size: BlockSize,
    pub(super) tolerance: f64,
    pub(super) max_iterations: usize,
}

impl Flags {
    /// The name of the first one that was given.
    pub(in crate::solve) fn given(&self) -> Option<&'static str> {
        let flags = [
            ("--precond", self.precond.is_some()),
            ("--block-size", self.block_size.is_some()),
            ("--order", self.order.is_some()),
            ("--tol", self.tol.is_some()),
            ("--max-iters", self.max_iters.is_some()),
            ("--plot", self.plot.is_some()),
        ];
        flags.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }

    /// Refuses a reordering that the preconditioner would not use.
    pub(in crate::solve) fn check(&self) -> Result<()> {
        match (self.precond, self.order) {
            (Some(Precond::None | Precond::Jacobi), Some(order @ (Ordering::Rcm | Ordering::Color))) => {
                Err(Error::Input(format!("--order {order} applies only to --precond ic0")))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn settings(&self, device: Device, n: usize) -> Settings {
        let (best_precond, best_order) = fastest(device);
        let order = self.order.filter(|&order| order != Ordering::Auto);
        let precond = self.precond.filter(|&precond| precond != Precond::Auto);
        // To name an ordering is to ask for the preconditioner that has one.
        let preconditioner = match precond.or(order.map(|_| Precond::Ic0)).unwrap_or(best_precond) {
            Precond::None => Preconditioner::None,
            Precond::Jacobi => Preconditioner::Jacobi,
            Precond::Ic0 | Precond::Auto => Preconditioner::Ic0(order.unwrap_or(best_order)),
        };
        Settings {
            preconditioner,
            block_size: self.block_size.unwrap_or(BlockSize::Auto),
            tolerance: self.tol.unwrap_or(1e-8),
            max_iterations: self.max_iters.unwrap_or(n.saturating_mul(10).max(1000)),
        }
    }
}

fn block_size(text: &str) -> Result<BlockSize, &'static str> {
    if text == "auto" {
        return Ok(BlockSize::Auto);
    }
    let size = text.parse::<NonZeroUsize>().map_err(|_| "it must be auto, or a whole number above 0")?;
    Ok(BlockSize::Fixed(size.get()))
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&tol| 0.0 < tol && tol < 1.0).ok_or("it must be a number above 0 and below 1")
}
