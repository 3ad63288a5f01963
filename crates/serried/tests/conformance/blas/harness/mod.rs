//! Calls of any routine of the testkit's catalogue, on poisoned arrays.

mod problem;
mod setup;

pub(crate) use problem::{Problem, Source};
pub(crate) use setup::{Setup, Types, any, pick};
