//! Checking the result that was timed.

use std::ops::Range;

use serried_testkit::{C64, residual, spread, worst};

use super::contender::{Entry, Member};
use super::problem::Problem;
use crate::Result;

/// The multiplications that a check of a spread of members may take.
const BUDGET: usize = 1 << 28;
/// What a member costs apart from its arithmetic, in multiplications.
const OVERHEAD: usize = 1000;
/// A spread is fetched in this many runs of neighbours.
const RUNS: usize = 16;

/// The members whose residuals are taken: all of them, or runs from the first member to the last.
pub(super) fn sample(problem: &Problem, checks_all: bool) -> Vec<Range<usize>> {
    let Problem { n, nrhs, count, parts, .. } = *problem;
    let run = (BUDGET / parts / RUNS / (n * n).saturating_mul(n + nrhs).saturating_add(OVERHEAD)).max(1);
    if checks_all || run * RUNS >= count {
        return vec![Range { start: 0, end: count }];
    }
    spread(count - run + 1, RUNS).into_iter().map(|start| start..start + run).collect()
}

/// The worst residual of the sample, or infinity if any member at all has the wrong `info`.
///
/// Among a million random matrices in single precision, one may be singular to rounding. Such a member need
/// have no answer.
pub(super) fn worst_residual(entry: &Entry, checks_all: bool) -> Result<f64> {
    let Entry { problem, contender, data } = entry;
    let is_singular = |member| residual::is_singular(problem.precision, &problem.matrix(member));
    let info = if contender.reports { data.info.to_vec()? } else { Vec::new() };
    let is_right = |(member, &info): (usize, &i32)| match info {
        0 => !problem.is_made_singular(member),
        _ => info > 0 && is_singular(member),
    };
    if !info.iter().enumerate().all(is_right) {
        return Ok(f64::INFINITY);
    }

    let (stored, n) = (if contender.answers_in_b { &data.b } else { &data.a }, problem.n);
    let (mut members, mut results, mut pivots) = (Vec::new(), Vec::new(), Vec::new());
    for run in sample(problem, checks_all) {
        results.append(&mut stored.fetch(run.clone())?);
        pivots.append(&mut data.pivots.span().slice(run.start * n..run.end * n)?.to_vec()?);
        members.extend(run);
    }

    let (signs, sign_geometry) = (data.signs.bytes().to_vec()?, data.signs.geometry());
    let sign = |member| {
        if signs.is_empty() {
            C64::ONE
        } else {
            sign_geometry.decode(&signs[sign_geometry.place(member, 0, 0)..])
        }
    };
    let (judge, geometry) = (contender.judge, stored.geometry());
    Ok(worst(&spread(members.len(), usize::MAX), &|slot| {
        let index = members[slot];
        if problem.is_made_singular(index) || info.get(index).is_some_and(|&info| info != 0) {
            return 0.0;
        }
        let (input, result) =
            (&problem.matrix(index), &geometry.read(&results[slot * geometry.member_bytes()..]));
        let (pivots, sign) = (&pivots[slot * n..][..n], sign(index));
        let residual = judge(problem, Member { index, input, result, pivots, sign });
        if residual.is_infinite() && is_singular(index) { 0.0 } else { residual }
    }))
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use serried::{Context, Device, Precision, Result};

    use super::*;
    use crate::bench::Args;
    use crate::bench::arrangement::Form;
    use crate::bench::lapack::{Call, Data, ROUTINES};
    use crate::bench::measure::Entrant;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }

    fn problem(name: &str, n: usize, arguments: &str) -> Problem {
        let Command { args } = Command::parse_from(["bench"].into_iter().chain(arguments.split(' ')));
        let routine = ROUTINES.iter().find(|routine| routine.name == name).unwrap();
        args.lapack(&Context::new(Device::Cpu).unwrap(), routine, Form::Strided, Precision::C64, n).unwrap()
    }

    /// The residual of Serried's routine, after `spoil` has had the result.
    fn residual_after(name: &str, arguments: &str, spoil: fn(&mut Data) -> Result<()>) -> f64 {
        let problem = problem(name, 5, arguments);
        let spoil = Call { name: "a fault".into(), step: Box::new(move |data| Ok(spoil(data)?)) };
        let contender = (problem.routine.ours)(&problem).then(spoil);
        let a = problem.geometry().generate(&|member| problem.matrix(member)).unwrap();
        let mut entry = contender.load(problem, &a).unwrap();
        entry.call().unwrap();
        worst_residual(&entry, false).unwrap()
    }

    #[test]
    fn a_routine_that_does_nothing_is_found_out() {
        for name in ROUTINES.each_ref().map(|routine| routine.name) {
            assert!(residual_after(name, "--batch 9", |_| Ok(())) < residual::THRESHOLD, "{name}");
            let undone = residual_after(name, "--batch 9", |data| data.a.restore().and(data.b.restore()));
            assert!(undone > residual::THRESHOLD, "{name}");
        }
    }

    #[test]
    fn a_wrong_info_is_found_out() {
        fn set_last<const INFO: i32>(data: &mut Data) -> Result<()> {
            data.info.span_mut().slice(8..9)?.copy_from_slice(&[INFO])
        }
        assert!(residual_after("sytrf", "--batch 9", set_last::<2>).is_infinite());
        assert!(residual_after("sytrf", "--batch 9 --singular", set_last::<2>) < residual::THRESHOLD);
        assert!(residual_after("sytrf", "--batch 9 --singular", set_last::<0>).is_infinite());
    }

    #[test]
    fn a_sample_has_thousands_of_members_from_the_first_to_the_last() {
        let problem = problem("potrf", 32, "--batch 65536");
        let runs = sample(&problem, false);
        assert_eq!((runs[0].start, runs[RUNS - 1].end), (0, 65536));
        assert!((4000..10_000).contains(&runs.iter().map(Range::len).sum::<usize>()));
        assert_eq!(sample(&problem, true)[0], 0..65536);
    }
}
