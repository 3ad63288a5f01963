//! Iterative solvers, over any [`Operator`]: the matrices and preconditioners of [`sparse`](crate::sparse), or the
//! caller's own.

mod cg;
mod operator;
mod recurrence;
mod report;

pub use cg::{cg, cg_with_progress};
pub(crate) use operator::Kind;
pub use operator::{Identity, Operator};
pub use report::{Outcome, Report, Stop};
