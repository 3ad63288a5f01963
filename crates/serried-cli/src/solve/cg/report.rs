//! What an iteration has to say: for people, as JSON, and as a picture.

use std::path::Path;
use std::time::Duration;

use serde_json::json;
use serried::Context;
use serried::io::Array;
use serried::sparse::Ordering;

use super::args::{Preconditioner, Settings};
use super::iterate::{Progress, Verdict};
use super::system::Accuracy;
use crate::number::type_name;
use crate::output::{self, counted, duration, grouped};
use crate::solve::Args;
use crate::{Result, plot};

/// The residual of a definite system rises on its way down by at most the root of the condition number.
const DIVERGED: f64 = 1e8;

pub(in crate::solve) struct Report {
    pub(super) name: String,
    pub(super) n: usize,
    pub(super) nrhs: usize,
    /// Why this method.
    pub(super) reason: String,
    pub(super) settings: Settings,
    pub(super) progress: Progress,
    pub(in crate::solve) x: Array,
}

impl Report {
    pub(in crate::solve) fn print_json(&self, ctx: &Context) -> Result<()> {
        let (setup, accuracy, verdict) = (self.progress.setup, self.accuracy(), self.verdict());
        let order = setup.map(|setup| setup.elimination.map_or(Ordering::Natural, |(order, _)| order));
        output::print(json!({
            "device": ctx.device().to_string(),
            "method": "cg",
            "precision": self.x.values().precision().to_string(),
            "n": self.n,
            "batch": 1,
            "residual": accuracy.map(|worst| worst.residual),
            "backward_error": accuracy.map(|worst| worst.backward_error),
            "failed": Vec::from_iter((verdict != Verdict::Converged).then_some(0)),
            "seconds": self.progress.time.as_secs_f64(),
            "iterations": self.iterations(),
            "converged": verdict == Verdict::Converged,
            "outcome": self.outcome(),
            "precond": self.precond(),
            "order": order.map(|order| order.to_string()),
            "levels": setup.and_then(|setup| setup.elimination).map(|(_, levels)| levels),
            "shift": setup.map(|setup| setup.shift),
            "block_size": setup.map(|setup| setup.block_size),
            "fill": setup.map(|setup| setup.fill),
        }))
    }

    pub(in crate::solve) fn print_text(&self, ctx: &Context, args: &Args, total: Duration) -> Result<()> {
        let mut size = format!("1 system of order {}, {}", self.n, type_name(self.x.values().precision()));
        if self.nrhs != 1 {
            size += &format!(", {}", counted(self.nrhs, "right-hand side"));
        }
        let mut table = vec![
            ("device", format!("{} ({})", ctx.device(), ctx.description())),
            ("method", format!("cg, {}", self.reason)),
        ];
        if let Some(setup) = self.progress.setup {
            let mut precond = self.precond().to_string();
            if let Some((order, levels)) = setup.elimination {
                precond += &format!(" in {order} order, {}, shift {}", counted(levels, "level"), setup.shift);
            }
            table.push(("blocks", format!("{0} x {0}, fill {1:.2}", setup.block_size, setup.fill)));
            table.push(("preconditioner", precond));
        }
        let worst = if self.nrhs > 1 { " at worst" } else { "" };
        table.push((
            "iterations",
            format!("{}{worst}: {}", grouped(self.iterations()), self.outcome_in_words()),
        ));
        if let Some(Accuracy { residual, backward_error }) = self.accuracy() {
            table.push(("residual", format!("{residual:.1e}{worst}")));
            table.push(("backward error", format!("{backward_error:.1e}{worst}")));
        }
        table.push((
            "time",
            format!("{} to precondition and iterate", duration(self.progress.time.as_secs_f64())),
        ));
        table.push(("", format!("{} in all, with the input and the checks", duration(total.as_secs_f64()))));
        for (label, path) in [("solution", &args.output), ("plot", &args.cg.plot)] {
            table.extend(path.as_ref().map(|path| (label, path.display().to_string())));
        }
        output::table(format_args!("{}: {size}", self.name), &table)
    }

    pub(in crate::solve) fn plot(&self, path: &Path) -> Result<()> {
        let histories: Vec<_> = self.progress.columns.iter().map(|column| &column.history[..]).collect();
        let (precond, iterations) = (self.precond(), counted(self.iterations(), "iteration"));
        let mut subtitle = format!("cg, preconditioner {precond}, {iterations}: {}", self.outcome_in_words());
        if let Some(accuracy) = self.accuracy() {
            subtitle += &format!(", true residual {:.1e}", accuracy.residual);
        }
        plot::convergence(path, [&self.name, &subtitle], &histories, self.settings.tolerance)
    }

    pub(in crate::solve) fn is_indefinite(&self) -> bool {
        self.progress.indefinite.is_some()
    }

    /// Why there is no solution to the tolerance, unless there is one.
    pub(in crate::solve) fn failure(&self) -> Option<String> {
        if let Some(evidence) = &self.progress.indefinite {
            return Some(format!("{}: the matrix is not positive definite: {evidence}", self.name));
        }
        let verdict = self.verdict();
        let (index, column) =
            self.progress.columns.iter().enumerate().find(|(_, one)| one.verdict == verdict)?;
        let (iterations, tolerance) = (counted(column.iterations, "iteration"), self.settings.tolerance);
        let cause = match (verdict, column.accuracy) {
            (Verdict::Converged, _) => return None,
            (Verdict::Stagnation, Some(Accuracy { residual, .. })) => format!(
                "the residual stagnates near {residual:.1e} after {iterations}, and rounding keeps it above \
                 the tolerance of {tolerance:e}; raise --tol"
            ),
            (Verdict::IterationLimit, Some(Accuracy { residual, .. })) if residual > DIVERGED => format!(
                "the residual has grown to {residual:.1e} at the limit of {iterations}; the matrix is probably \
                 singular, as when a boundary condition is missing"
            ),
            (Verdict::IterationLimit, Some(Accuracy { residual, .. })) => format!(
                "the residual is {residual:.1e} at the limit of {iterations}, above the tolerance of \
                 {tolerance:e}; raise --max-iters, or try another --precond"
            ),
            _ => format!("the solution is out of the range of {}", type_name(self.x.values().precision())),
        };
        let which = if self.nrhs > 1 {
            format!(" on right-hand side {} of {}", index + 1, self.nrhs)
        } else {
            String::new()
        };
        Some(format!("{}: cg did not converge{which}: {cause}", self.name))
    }

    fn verdict(&self) -> Verdict {
        let worst = self.progress.columns.iter().map(|column| column.verdict).max();
        if self.is_indefinite() { Verdict::NotPositiveDefinite } else { worst.unwrap_or(Verdict::Converged) }
    }

    fn outcome(&self) -> &'static str {
        match self.verdict() {
            Verdict::Converged => "converged",
            Verdict::Stagnation => "stagnation",
            Verdict::IterationLimit => "iteration_limit",
            Verdict::OutOfRange => "out_of_range",
            Verdict::NotPositiveDefinite => "not_positive_definite",
        }
    }

    fn outcome_in_words(&self) -> String {
        self.outcome().replace('_', " ")
    }

    fn precond(&self) -> &'static str {
        match self.settings.preconditioner {
            Preconditioner::None => "none",
            Preconditioner::Jacobi => "jacobi",
            Preconditioner::Ic0(_) => "ic0",
        }
    }

    fn iterations(&self) -> usize {
        self.progress.columns.iter().map(|column| column.iterations).max().unwrap_or(0)
    }

    /// The worst among the right-hand sides, if each has an approximate solution.
    fn accuracy(&self) -> Option<Accuracy> {
        let best = (!self.is_indefinite()).then_some(Accuracy { residual: 0.0, backward_error: 0.0 })?;
        self.progress.columns.iter().try_fold(best, |worst, column| {
            column.accuracy.map(|one| Accuracy {
                residual: worst.residual.max(one.residual),
                backward_error: worst.backward_error.max(one.backward_error),
            })
        })
    }
}
