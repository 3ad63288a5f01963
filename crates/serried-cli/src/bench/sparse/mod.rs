//! The block-sparse routines, and conjugate gradients.

mod args;
mod cg;
mod check;
mod floor;
mod host;
mod kernels;
mod report;
mod source;

pub(super) use args::{Args, Job, Routine};
use indicatif::{ProgressBar, ProgressFinish};
use report::Row;
use serried::Context;
use serried::sparse::{BlockSize, Bsr, Ordering};
use serried_testkit::sparse::Blocks;

use super::peers::Cusparse;
use super::report::Format;
use crate::{Error, Result, Status, output};

/// What every measurement of a run shares.
#[derive(Debug)]
pub(super) struct Bench<'a> {
    pub(super) ctx: &'a Context,
    pub(super) peer: Option<Cusparse>,
    pub(super) format: Format,
    /// Bytes a second.
    pub(super) bandwidth: f64,
    pub(super) iters: usize,
    pub(super) checks_all: bool,
}

impl Bench<'_> {
    pub(super) fn run(&self, args: &Args, jobs: &[Job]) -> Result<Status> {
        let progress = ProgressBar::new(jobs.len() as u64).with_finish(ProgressFinish::AndClear);
        let (mut status, mut heading) = (Status::Success, self.heading());
        for Job { source, kernels, solves } in jobs {
            progress.tick();
            let (a, b) = source.load()?;
            let mut print = |row: Result<Row>| {
                progress.suspend(|| {
                    heading.take().map_or(Ok(()), output::print)?;
                    let complaints = match row {
                        Ok(row) => {
                            output::print(self.line(source, &a, &row))?;
                            row.record.complaints(format_args!("{} on {source}", row.title()))
                        }
                        Err(Error::Library(serried::Error::Breakdown(cause))) => {
                            vec![format!("{source}: {cause}")]
                        }
                        Err(error) => return Err(error),
                    };
                    for complaint in complaints {
                        output::complain(complaint);
                        status = Status::NumericalFailure;
                    }
                    Ok(())
                })
            };
            for &ordering in args.orderings.iter().filter(|_| !kernels.is_empty()) {
                let colored = (ordering == Ordering::Color).then(|| host::colored(&a));
                let mut case = kernels::Case::new(self, colored.as_ref().unwrap_or(&a), ordering)?;
                kernels.iter().try_for_each(|&routine| print(case.measure(routine)))?;
            }
            if *solves {
                let system = cg::System::new(self, &a, &b)?;
                args.preconds
                    .iter()
                    .try_for_each(|&precond| system.measure(precond, &args.orderings, &mut print))?;
            }
            progress.inc(1);
        }
        Ok(status)
    }

    fn upload(&self, a: &Blocks) -> Result<Bsr<f64>> {
        Ok(Bsr::from_bsr(self.ctx, BlockSize::Fixed(a.block), &a.offsets, &a.columns, &a.values)?)
    }
}
