//! Checking the result that was timed: a spread of the entries of a spread of the members.

use std::sync::OnceLock;

use serried_testkit::blas::{Call, Parameter};
use serried_testkit::{C64, spread, worst};

use super::entry::{Entry, Step};
use crate::Result;
use crate::bench::storage::Stored;

/// The terms of sums that a check may take.
const BUDGET: usize = 1 << 20;
/// The members are taken in this many runs of neighbours, from the first to the last.
const RUNS: usize = 16;
const LONGEST_RUN: usize = 256;
/// The entries of a member that are judged before the budget goes to more members.
const ENTRIES: usize = 256;
/// A multiple of every element's size.
const PAGE: usize = 1 << 16;

/// An operand on the host, each page of which is downloaded when it is first read.
struct Mirror<'a> {
    stored: &'a Stored,
    pages: Vec<OnceLock<serried::Result<Vec<u8>>>>,
}

impl<'a> Mirror<'a> {
    fn new(stored: &'a Stored) -> Self {
        Self { stored, pages: (0..stored.bytes().len().div_ceil(PAGE)).map(|_| OnceLock::new()).collect() }
    }

    /// NaN if the download fails, which [`finish`](Self::finish) then reports.
    fn entry(&self, member: usize, i: usize, j: usize) -> C64 {
        let (geometry, bytes) = (self.stored.geometry(), self.stored.bytes());
        let place = geometry.place(member, i, j);
        let start = place / PAGE * PAGE;
        let download = || bytes.slice(start..bytes.len().min(start + PAGE))?.to_vec();
        let page = self.pages[place / PAGE].get_or_init(download);
        page.as_ref().map_or(f64::NAN.into(), |page| geometry.decode(&page[place - start..]))
    }

    fn finish(self) -> serried::Result<()> {
        self.pages.into_iter().filter_map(OnceLock::into_inner).try_for_each(|page| page.map(drop))
    }
}

/// The members that are judged, and how many entries of each.
fn sample(call: &Call, outputs: usize, count: usize, budget: usize) -> (Vec<usize>, usize) {
    let sizes = [(Parameter::M, call.m), (Parameter::N, call.n), (Parameter::K, call.k)];
    let taken = sizes.into_iter().filter(|&(parameter, _)| call.routine.takes(parameter));
    let terms = taken.map(|(_, size)| size).max().unwrap_or(0).max(1);
    let run = (budget / RUNS / terms / outputs.clamp(1, ENTRIES)).clamp(1, LONGEST_RUN);
    let members: Vec<_> = match run * RUNS < count {
        true => spread(count - run + 1, RUNS).into_iter().flat_map(|start| start..start + run).collect(),
        false => (0..count).collect(),
    };
    let entries = (budget / terms / members.len().max(1)).max(RUNS);
    (members, entries)
}

pub(super) fn worst_residual(entry: &Entry<'_>, checks_all: bool) -> Result<f64> {
    let Entry { problem, step: Step { spills, .. }, ref operands } = *entry;
    let outputs = problem.operands.last().map_or(0, |operand| operand.rows * operand.cols);
    let (members, entries) = match checks_all {
        true => (spread(problem.count, usize::MAX), usize::MAX),
        false => sample(&problem.call, outputs, problem.count, BUDGET / problem.parts),
    };
    let mirrors: Vec<_> = operands.iter().map(Mirror::new).collect();
    let residual = worst(&members, &|member| {
        let before = |operand, i, j| problem.input(member, operand, i, j);
        let after = |operand: usize, i, j| match spills && !problem.operands[operand].touches(i, j) {
            true => before(operand, i, j),
            false => mirrors[operand].entry(member, i, j),
        };
        problem.call.error(problem.factors, &before, &after, entries)
    });
    mirrors.into_iter().try_for_each(Mirror::finish)?;
    Ok(residual)
}

#[cfg(test)]
mod tests {
    use serried::{Context, Device, Precision};
    use serried_testkit::blas::Routine;
    use serried_testkit::residual::THRESHOLD;

    use super::*;
    use crate::bench::arrangement::{Arrangement, Form};
    use crate::bench::blas::{Problem, default_factors};
    use crate::bench::measure::Entrant;

    #[test]
    fn a_routine_that_does_nothing_is_found_out() {
        let ctx = &Context::new(Device::Cpu).unwrap();
        for &routine in Routine::ALL {
            let (call, factors) =
                (Call::new(routine, Precision::F64, 5), default_factors(routine).map(C64::from));
            let problem =
                Problem::new(ctx, call, factors, false, Form::Strided, 9, Arrangement::default()).unwrap();
            let mut entry = Entry::ours(&problem).unwrap();
            entry.call().unwrap();
            assert!(entry.residual(false).unwrap() < THRESHOLD, "{call}");
            entry.restore().unwrap();
            let undone = entry.residual(false).unwrap();
            assert!(undone > THRESHOLD || undone.is_nan(), "{call}");
        }
    }

    #[test]
    fn a_sample_reaches_from_the_first_member_to_the_last_within_its_budget() {
        for (n, count) in [(4, 1 << 20), (32, 1 << 16), (512, 256), (8192, 1)] {
            let (members, entries) =
                sample(&Call::new(Routine::Gemm, Precision::F64, n), n * n, count, BUDGET);
            assert_eq!((members[0], members[members.len() - 1]), (0, count - 1));
            assert_eq!(members.len() * entries.min(n * n) * n, BUDGET.min(RUNS * LONGEST_RUN * n * n * n));
        }
    }
}
