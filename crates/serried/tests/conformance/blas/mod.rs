//! BLAS. A trial's name ends in its type and routine, as in `zher2k`.

mod accuracy;
pub(crate) mod harness;
mod independence;
mod layouts;
mod limits;
mod listed;
mod misuse;
mod queueing;
mod ragged;
mod reductions;
mod rotations;
mod scalars;
mod special_values;
mod tiles;

use crate::harness::{Suite, Target};

pub(crate) fn register(suite: &mut Suite<'_>) {
    accuracy::register(suite);
    tiles::register(suite);
    scalars::register(suite);
    special_values::register(suite);
    reductions::register(suite);
    rotations::register(suite);
    independence::register(suite);
    layouts::register(suite);
    // The rest test what the instruction sets have in common.
    if !matches!(suite.target, Target::OtherIsa(_)) {
        limits::register(suite);
        queueing::register(suite);
        ragged::register(suite);
        misuse::register(suite);
    }
}
