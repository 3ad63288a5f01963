//! What the BLAS and the LAPACK routines have in common: a list of cases, each timed and reported in turn.

use std::fmt;

use indicatif::{ProgressBar, ProgressFinish};
use serde_json::Value;
use serried::{Context, Precision};

use super::floor::{Rates, Work};
use super::measure::{Method, Record};
use super::peers::Peer;
use super::report::Format;
use crate::{Result, Status, output};

/// One routine at one size, in one precision.
pub(super) trait Case {
    fn title(&self) -> Title<'_>;

    /// The JSON keys of its other sizes and its flags.
    fn details(&self) -> Vec<(&'static str, Value)>;

    fn scratch_bytes(&self) -> usize;

    fn work(&self) -> Work;

    /// Times and checks Serried, and the peer if it has a way to do the same job.
    fn measure(&self, method: Method<'_>, peer: Option<&Peer>) -> Result<Record>;
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Title<'a> {
    pub(super) ctx: &'a Context,
    pub(super) routine: &'static str,
    pub(super) precision: Precision,
    pub(super) n: usize,
    pub(super) count: usize,
}

impl fmt::Display for Title<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{} at n = {}", self.precision, self.routine, self.n)
    }
}

pub(super) fn run(
    cases: &[Box<dyn Case>],
    method: Method<'_>,
    peer: Option<&Peer>,
    format: Format,
    rates: &mut Rates,
) -> Result<Status> {
    if !cases.is_empty() {
        format.heading(method.ctx, rates.bandwidth, peer.is_some()).map_or(Ok(()), output::print)?;
    }
    // It is drawn on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(cases.len() as u64).with_finish(ProgressFinish::AndClear);
    let mut status = Status::Success;
    for case in cases {
        progress.tick();
        let record = case.measure(method, peer)?;
        let floor_seconds = rates.floor(case.title(), case.work(), peer)?;
        progress.suspend(|| {
            for complaint in record.complaints(case.title()) {
                output::complain(complaint);
                status = Status::NumericalFailure;
            }
            output::print(format.record(&**case, &record, floor_seconds))
        })?;
        progress.inc(1);
    }
    Ok(status)
}
