//! What the sparse tests stand on: matrices on the host, and the library's calls without their type parameter.

mod calls;
mod graph;
mod host;
mod setup;
mod vector;

use serried::sparse::Ordering;

pub(crate) use calls::{Preconditioner, Stored};
pub(crate) use graph::Graph;
pub(crate) use host::{Sparse, dot, norm};
pub(crate) use setup::{Forms, Setup};
pub(crate) use vector::Vector;

pub(crate) const ORDERINGS: [Ordering; 3] = [Ordering::Natural, Ordering::Rcm, Ordering::Color];
