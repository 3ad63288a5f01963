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
mod storage;

pub(crate) use args::Args;
use indicatif::{ProgressBar, ProgressFinish};
use peers::Peer;
use report::Format;
use serried::{Context, Options};

use crate::{Global, Result, Status, output};

pub(crate) fn run(args: &Args, global: &Global) -> Result<Status> {
    let ctx = Context::with_options(global.device, &Options::default().threads(args.threads()))?;
    let problems = args.problems(&ctx)?;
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

    let peer = args.peers.then(|| Peer::load(&ctx)).transpose()?;
    let bandwidth = floor::copy_bandwidth(&ctx)?;
    format.heading(&ctx, bandwidth, args.peers).map_or(Ok(()), output::print)?;

    // It is drawn on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(problems.len() as u64).with_finish(ProgressFinish::AndClear);
    let mut status = Status::Success;
    for problem in &problems {
        progress.tick();
        let record = measure::measure(problem, peer.as_ref(), args.iters.get(), args.verify)?;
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
