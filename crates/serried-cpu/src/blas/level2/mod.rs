//! A matrix and vectors.
//!
//! The kernels go down the columns of whichever of the matrix and its transpose has neighbouring entries there.
//! Full, banded and packed storage then differ only in where a column starts and in which rows it has. Where a
//! packet is a single entry, they take any stride.

mod diagonals;
mod lookahead;
mod multiply;
mod solve;
mod sweep;
mod tiny;
mod update;

pub(super) use self::diagonals::by_diagonals;

pub(super) use self::multiply::multiply;
pub(super) use self::solve::solve;
pub(super) use self::update::update;
