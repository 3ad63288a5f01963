//! The block-sparse routines, and conjugate gradients.

mod args;
mod cg;
mod check;
mod floor;
mod host;
mod kernels;
mod matrix;
mod preconditioners;
mod report;
mod source;

pub(super) use args::{Args, Job, Routine};
use indicatif::{ProgressBar, ProgressFinish};
use report::Row;
use serried::sparse::Ordering;
use serried_testkit::sparse::Blocks;

use super::measure::Method;
use super::operation::Operation;
use super::peers::Cusparse;
use super::report::Format;
use crate::number::Number;
use crate::{Error, Result, Status, output};

/// What every measurement of a run shares.
#[derive(Debug)]
pub(super) struct Bench<'a> {
    pub(super) method: Method<'a>,
    pub(super) operation: &'a Operation,
    pub(super) peer: Option<Cusparse>,
    pub(super) format: Format,
    /// Bytes a second.
    pub(super) bandwidth: f64,
}

impl Bench<'_> {
    pub(super) fn run(&self, args: &Args, jobs: &[Job]) -> Result<Status> {
        let progress = ProgressBar::new(jobs.len() as u64).with_finish(ProgressFinish::AndClear);
        let (mut status, mut heading) = (Status::Success, self.heading());
        for Job { source, routines, precisions } in jobs {
            progress.tick();
            let (a, b) = source.load()?;
            for &precision in precisions {
                let mut print = |row: Result<Row>| {
                    heading.take().map_or(Ok(()), output::print)?;
                    let complaints = match row {
                        Ok(row) => {
                            output::print(self.line(source, &a, precision, &row))?;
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
                };
                let print = &mut |row| progress.suspend(|| print(row));
                typed!(precision, T => self.measure::<T>(args, routines, &a, &b, print))?;
            }
            progress.inc(1);
        }
        Ok(status)
    }

    fn measure<T: Number>(
        &self,
        args: &Args,
        routines: &[Routine],
        a: &Blocks,
        b: &[f64],
        print: &mut dyn FnMut(Result<Row>) -> Result<()>,
    ) -> Result<()> {
        let (kernels, others): (Vec<Routine>, Vec<_>) =
            routines.iter().partition(|routine| routine.is_kernel());
        for &ordering in args.orderings.iter().filter(|_| !kernels.is_empty()) {
            let colored = (ordering == Ordering::Color).then(|| host::colored(a));
            let mut case = kernels::Case::<T>::new(self, colored.as_ref().unwrap_or(a), ordering)?;
            kernels.iter().try_for_each(|&routine| print(case.measure(routine)))?;
        }
        others.into_iter().try_for_each(|routine| match routine {
            Routine::Cg => {
                let system = cg::System::<T>::new(self, a, b)?;
                args.preconds.iter().try_for_each(|&precond| system.measure(precond, &args.orderings, print))
            }
            Routine::Jacobi | Routine::JacobiApply => print(self.jacobi::<T>(routine, a)),
            _ => args.orderings.iter().try_for_each(|&ordering| print(self.ic0::<T>(routine, a, ordering))),
        })
    }
}
