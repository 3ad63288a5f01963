//! Timing the contenders of one problem.

use std::fmt::Display;
use std::time::Duration;

use serried::{Context, Device, Order};
use serried_testkit::residual::THRESHOLD;

use super::check;
use super::contender::{Contender, Data};
use super::peers::Peer;
use super::problem::Problem;
use crate::Result;

pub(super) const WARM_UP_CALLS: usize = 2;

/// How one contender did.
#[derive(Clone, Debug)]
pub(super) struct Score {
    pub(super) name: String,
    pub(super) seconds: f64,
    /// The worst residual. It is infinite if a member has no answer, or has a wrong `info`.
    pub(super) residual: f64,
    /// What a sound result's residual is under.
    pub(super) bound: f64,
}

#[derive(Debug)]
pub(super) struct Record {
    pub(super) ours: Score,
    pub(super) peer: Option<Score>,
}

impl Score {
    /// With one of LAPACK's scaled residuals.
    pub(super) fn scaled(name: &str, seconds: f64, residual: f64) -> Self {
        Self { name: name.into(), seconds, residual, bound: THRESHOLD }
    }

    fn is_sound(&self) -> bool {
        self.residual < self.bound
    }
}

impl Record {
    /// A race between wrong answers has no winner.
    pub(super) fn speedup(&self) -> Option<f64> {
        self.peer
            .as_ref()
            .filter(|peer| peer.is_sound() && self.ours.is_sound())
            .map(|peer| peer.seconds / self.ours.seconds)
    }

    /// A line for each contender whose result is wrong.
    pub(super) fn complaints(&self, problem: impl Display) -> Vec<String> {
        let wrong = [&self.ours].into_iter().chain(&self.peer).filter(|score| !score.is_sound());
        let complaint = |Score { name, residual, bound, .. }: &Score| {
            format!(
                "{problem}: the result of {name} is wrong: its residual is {residual:.3e}, not under {bound:?}"
            )
        };
        wrong.map(complaint).collect()
    }
}

/// In seconds: the median on a GPU. On the CPU it is the minimum, since other programs can only add to a time.
pub(super) fn typical(ctx: &Context, times: impl IntoIterator<Item = Duration>) -> f64 {
    let mut times = Vec::from_iter(times);
    times.sort_unstable();
    times[if ctx.device() == Device::Cpu { 0 } else { times.len() / 2 }].as_secs_f64()
}

struct Entry {
    problem: Problem,
    contender: Contender,
    data: Data,
    times: Vec<Duration>,
}

impl Entry {
    fn new(problem: Problem, contender: Contender, a: &[u8]) -> Result<Self> {
        Ok(Self { data: contender.load(&problem, a)?, problem, contender, times: Vec::new() })
    }

    fn time(&mut self) -> Result<()> {
        self.data.a.restore()?;
        self.data.b.restore()?;
        let call = || self.contender.steps.iter().try_for_each(|step| step(&mut self.data));
        self.times.push(self.problem.ctx.time(call)?);
        Ok(())
    }

    fn score(self, checks_all: bool) -> Result<Score> {
        let seconds = typical(&self.problem.ctx, self.times[WARM_UP_CALLS..].iter().copied());
        let residual = check::worst_residual(&self.problem, &self.contender, &self.data, checks_all)?;
        Ok(Score::scaled(&self.contender.name, seconds, residual))
    }
}

/// The contenders take turns, so that a slow phase of the machine falls on both.
pub(super) fn measure(
    problem: &Problem,
    peer: Option<&Peer>,
    iters: usize,
    checks_all: bool,
) -> Result<Record> {
    let matrices = |problem: &Problem| problem.geometry().generate(&|member| problem.matrix(member));
    let a = matrices(problem)?;
    let mut ours = Entry::new(problem.clone(), (problem.routine.ours)(problem), &a)?;
    let enter = |peer: &Peer| {
        let theirs = Problem { order: Order::ColumnMajor, ..problem.clone() };
        let a = if theirs.order == problem.order { a } else { matrices(&theirs)? };
        let contender = peer.contender(&theirs)?;
        Entry::new(theirs, contender, &a)
    };
    let mut peer = peer.map(enter).transpose()?;

    for _ in 0..iters.saturating_add(WARM_UP_CALLS) {
        ours.time()?;
        peer.iter_mut().try_for_each(Entry::time)?;
    }
    Ok(Record { ours: ours.score(checks_all)?, peer: peer.map(|peer| peer.score(checks_all)).transpose()? })
}
