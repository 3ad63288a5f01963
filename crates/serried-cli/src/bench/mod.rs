//! `serried bench`: times routines beside their peers, and checks every result that it times.

/// Evaluates `$body` with `$T` as the element type of `$precision`.
macro_rules! typed {
    ($precision:expr, $T:ident => $body:expr) => {
        match $precision {
            serried::Precision::F32 => typed!(@ f32, $T, $body),
            serried::Precision::F64 => typed!(@ f64, $T, $body),
            serried::Precision::C32 => typed!(@ serried::Complex<f32>, $T, $body),
            serried::Precision::C64 => typed!(@ serried::Complex<f64>, $T, $body),
        }
    };
    (@ $type:ty, $T:ident, $body:expr) => {{
        type $T = $type;
        $body
    }};
}

mod args;
mod check;
mod contender;
mod floor;
mod measure;
mod peers;
mod problem;
mod report;
mod routines;
mod sparse;
mod storage;

pub(crate) use args::Args;
use indicatif::{ProgressBar, ProgressFinish};
use peers::{Cusparse, Peer};
use problem::Problem;
use report::Format;
use serried::{Context, Options};

use crate::{Global, Result, Status, output};

pub(crate) fn run(args: &Args, global: &Global) -> Result<Status> {
    let ctx = Context::with_options(global.device, &Options::default().threads(args.threads()))?;
    let (problems, jobs) = (args.problems(&ctx)?, args.jobs(&ctx)?);
    let format = if global.json {
        Format::Json
    } else if args.perf {
        Format::Microseconds
    } else {
        Format::Table
    };
    if args.mem_query {
        problems.iter().try_for_each(|problem| output::print(format.scratch(problem)))?;
        return Ok(Status::Success);
    }

    let peer = (args.peers && !problems.is_empty()).then(|| Peer::load(&ctx)).transpose()?;
    let sparse_peer = (args.peers && !jobs.is_empty()).then(|| Cusparse::load(&ctx)).transpose()?;
    let bandwidth = floor::copy_bandwidth(&ctx)?;
    if !problems.is_empty() {
        format.heading(&ctx, bandwidth, args.peers).map_or(Ok(()), output::print)?;
    }
    let dense = run_dense(args, &problems, peer.as_ref(), format, bandwidth)?;
    let (iters, checks_all) = (args.iters.get(), args.verify);
    let bench = sparse::Bench { ctx: &ctx, peer: sparse_peer, format, bandwidth, iters, checks_all };
    let sparse = bench.run(&args.sparse, &jobs)?;
    Ok(if dense == Status::Success { sparse } else { dense })
}

fn run_dense(
    args: &Args,
    problems: &[Problem],
    peer: Option<&Peer>,
    format: Format,
    bandwidth: f64,
) -> Result<Status> {
    // It is drawn on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(problems.len() as u64).with_finish(ProgressFinish::AndClear);
    let mut status = Status::Success;
    for problem in problems {
        progress.tick();
        let record = measure::measure(problem, peer, args.iters.get(), args.verify)?;
        progress.suspend(|| {
            for complaint in record.complaints(problem) {
                output::complain(complaint);
                status = Status::NumericalFailure;
            }
            output::print(format.record(problem, &record, floor::bytes(problem) / bandwidth))
        })?;
        progress.inc(1);
    }
    Ok(status)
}
