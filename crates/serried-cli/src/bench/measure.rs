//! Timing the contenders of one problem, and comparing them.

use std::fmt::Display;
use std::time::{Duration, Instant};

use serried::{Context, Device};
use serried_testkit::residual::THRESHOLD;

use crate::Result;

const WARM_UP_CALLS: usize = 2;
/// The calls whose queueing is timed: too few to fill the driver's queue, and no more than the GPU runs in this time.
const QUEUED_CALLS: f64 = 200.0;
const QUEUED_SECONDS: f64 = 0.01;

/// How one contender did.
#[derive(Clone, Debug)]
pub(super) struct Score {
    pub(super) name: String,
    pub(super) seconds: f64,
    /// What the host takes to queue a call, for Serried's dense routines on a GPU.
    pub(super) host_seconds: Option<f64>,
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
        Self { name: name.into(), seconds, host_seconds: None, residual, bound: THRESHOLD }
    }

    pub(super) fn is_sound(&self) -> bool {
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

/// How a run times and checks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Method<'a> {
    pub(super) ctx: &'a Context,
    /// The timed calls.
    pub(super) iters: usize,
    pub(super) checks_all: bool,
}

/// A contender of a dense routine, with its own copy of the data.
pub(super) trait Entrant {
    fn name(&self) -> &str;

    /// Puts back what a call overwrites.
    fn restore(&mut self) -> Result<()>;

    /// On a GPU it only queues work, on the context's stream.
    fn call(&mut self) -> Result<()>;

    /// The worst scaled residual of the last call's result, or of a sample of it.
    fn residual(&self, checks_all: bool) -> Result<f64>;
}

impl Method<'_> {
    /// In seconds: the median on a GPU. On the CPU it is the minimum, since other programs can only add to a time.
    pub(super) fn typical(&self, times: impl IntoIterator<Item = Duration>) -> f64 {
        let mut times = Vec::from_iter(times);
        times.sort_unstable();
        times[if self.ctx.device() == Device::Cpu { 0 } else { times.len() / 2 }].as_secs_f64()
    }

    /// The seconds of each contender. A `turn` times each once, so a slow phase of the machine falls on all.
    pub(super) fn race<const N: usize>(
        &self,
        mut turn: impl FnMut() -> Result<[Duration; N]>,
    ) -> Result<[f64; N]> {
        let turns =
            (0..self.iters.saturating_add(WARM_UP_CALLS)).map(|_| turn()).collect::<Result<Vec<_>>>()?;
        let timed = &turns[WARM_UP_CALLS..];
        Ok(std::array::from_fn(|entry| self.typical(timed.iter().map(|turn| turn[entry]))))
    }

    /// One call, on restored data.
    pub(super) fn time(&self, entrant: &mut impl Entrant) -> Result<Duration> {
        entrant.restore()?;
        self.ctx.time(|| entrant.call())
    }

    pub(super) fn score(&self, entrant: &impl Entrant, seconds: f64) -> Result<Score> {
        Ok(Score::scaled(entrant.name(), seconds, entrant.residual(self.checks_all)?))
    }

    /// Serried's score. On a GPU it queues more calls back to back, to time the host, which spoils the result.
    pub(super) fn our_score(&self, ours: &mut impl Entrant, seconds: f64, residual: f64) -> Result<Score> {
        let mut score = Score::scaled(ours.name(), seconds, residual);
        if self.ctx.device() != Device::Cpu {
            ours.restore()?;
            let queue = |_| {
                let start = Instant::now();
                ours.call().map(|()| start.elapsed())
            };
            let calls = (QUEUED_SECONDS / seconds).min(QUEUED_CALLS).ceil() as usize;
            score.host_seconds = Some(self.typical((0..calls).map(queue).collect::<Result<Vec<_>>>()?));
            self.ctx.synchronize()?;
        }
        Ok(score)
    }

    pub(super) fn compare<E: Entrant>(&self, mut ours: E, mut peer: Option<E>) -> Result<Record> {
        let [seconds, peer_seconds] = self.race(|| {
            Ok([self.time(&mut ours)?, peer.as_mut().map_or(Ok(Duration::ZERO), |peer| self.time(peer))?])
        })?;
        let residual = ours.residual(self.checks_all)?;
        Ok(Record {
            peer: peer.map(|peer| self.score(&peer, peer_seconds)).transpose()?,
            ours: self.our_score(&mut ours, seconds, residual)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_result_gets_a_complaint_and_no_speedup() {
        let score = |name: &str, residual| Score::scaled(name, 1.0, residual);
        for residual in [30.0, f64::INFINITY, f64::NAN] {
            let record = Record { ours: score("Serried", 1.0), peer: Some(score("the peer", residual)) };
            let complaints = record.complaints("dpotrf");
            assert!(matches!(&complaints[..], [only] if only.starts_with("dpotrf: the result of the peer")));
            assert_eq!(record.speedup(), None);
        }
    }
}
