//! A batch of many orders, beside the uniform batches that it is made of.
//!
//! The uniform batches are loaded as usual, and their members are shuffled into one ragged batch. Its results
//! are dealt back to them, to be checked as theirs are.

mod shuffle;

use serde_json::Value;
pub(super) use shuffle::Shuffle;

use super::dense::{Case, Title};
use super::floor::Work;
use super::measure::{Entrant, Method, Record};
use super::peers::Peer;
use crate::{Error, Result};

/// The members of a part repeat after this many: a prime, and few enough for the host to draw them for every order.
pub(super) const PERIOD: usize = 61;
const MOST_MEMBERS: usize = 1 << 24;

/// The least order and the greatest.
pub(super) fn orders(text: &str) -> Result<[usize; 2], &'static str> {
    let order = |text: &str| text.parse::<u16>().ok().map(usize::from);
    let orders = text.split_once(',').and_then(|(low, high)| Some([order(low)?, order(high)?]));
    orders.filter(|[low, high]| low <= high).ok_or("use two orders up to 65535, the lower first, as in 4,64")
}

/// A uniform problem that can be part of a ragged one.
pub(super) trait Part: Case {
    type Entry<'a>: Entrant
    where
        Self: 'a;

    /// The same problem for `count` members, as one of `parts` that share the host's time.
    fn share(self, count: usize, parts: usize) -> Result<Self>
    where
        Self: Sized;

    /// Serried's entry.
    fn load(&self) -> Result<Self::Entry<'_>>;

    /// An entry that makes the same call on all the members of these, none of which has been called.
    fn gather<'a>(&'a self, parts: &[Self::Entry<'a>], shuffle: &Shuffle) -> Result<Self::Entry<'a>>;

    /// Gives the parts what the whole now holds.
    fn scatter(whole: &Self::Entry<'_>, parts: &mut [Self::Entry<'_>], shuffle: &Shuffle) -> Result<()>;
}

pub(super) struct Ragged<P> {
    orders: [usize; 2],
    count: usize,
    /// From the least order up. There is at least one.
    parts: Vec<P>,
}

impl<P: Part> Ragged<P> {
    /// `count` members whose orders are spread evenly, or as many as the middle order has by default.
    pub(super) fn new(
        orders @ [low, high]: [usize; 2],
        uniform: impl Fn(usize) -> Result<P>,
    ) -> Result<Self> {
        let count = uniform(low.midpoint(high))?.title().count;
        if !(1..=MOST_MEMBERS).contains(&count) {
            return Err(Error::Input(format!("--batch is {count}, but --ragged takes 1 to {MOST_MEMBERS}")));
        }
        let (span, parts) = (high - low + 1, count.min(high - low + 1));
        let part = |index: usize| {
            let n = low + (2 * index + 1) * span / (2 * parts);
            uniform(n)?.share((count + index) / parts, parts)
        };
        Ok(Self { orders, count, parts: (0..parts).map(part).collect::<Result<_>>()? })
    }

    fn largest(&self) -> &P {
        &self.parts[self.parts.len() - 1]
    }

    fn load(&self) -> Result<(Whole<'_, P>, Uniform<P::Entry<'_>>)> {
        let parts = self.parts.iter().map(P::load).collect::<Result<Vec<_>>>()?;
        let counts = self.parts.iter().map(|part| part.title().count).collect();
        let shuffle = Shuffle::new(self.title().ctx, counts);
        Ok((Whole { entry: self.largest().gather(&parts, &shuffle)?, shuffle }, Uniform(parts)))
    }
}

/// The ragged batch.
struct Whole<'a, P: Part + 'a> {
    entry: P::Entry<'a>,
    shuffle: Shuffle,
}

impl<P: Part> Whole<'_, P> {
    /// It overwrites the results of the parts.
    fn residual(&self, parts: &mut Uniform<P::Entry<'_>>, checks_all: bool) -> Result<f64> {
        parts.restore()?;
        P::scatter(&self.entry, &mut parts.0, &self.shuffle)?;
        parts.residual(checks_all)
    }
}

/// The uniform batches, called one after another.
struct Uniform<E>(Vec<E>);

impl<E: Entrant> Entrant for Uniform<E> {
    fn name(&self) -> &str {
        "the uniform batches"
    }

    fn restore(&mut self) -> Result<()> {
        self.0.iter_mut().try_for_each(E::restore)
    }

    fn call(&mut self) -> Result<()> {
        self.0.iter_mut().rev().try_for_each(E::call)
    }

    fn residual(&self, checks_all: bool) -> Result<f64> {
        let worse = |worst: f64, next: f64| if worst.is_nan() || worst > next { worst } else { next };
        self.0.iter().try_fold(0.0, |worst, part| Ok(worse(worst, part.residual(checks_all)?)))
    }
}

impl<P: Part> Case for Ragged<P> {
    fn title(&self) -> Title<'_> {
        Title { n: self.orders[1], count: self.count, ..self.largest().title() }
    }

    fn ragged(&self) -> Option<[usize; 2]> {
        Some(self.orders)
    }

    fn details(&self) -> Vec<(&'static str, Value)> {
        self.largest().details()
    }

    fn scratch_bytes(&self) -> usize {
        self.parts.iter().map(P::scratch_bytes).max().unwrap_or(0)
    }

    fn work(&self) -> Work {
        let add = |sum: Work, one: Work| Work { bytes: sum.bytes + one.bytes, flops: sum.flops + one.flops };
        self.parts.iter().map(P::work).fold(Work { bytes: 0.0, flops: 0.0 }, add)
    }

    /// The uniform batches take the peer's place.
    fn measure(&self, method: Method<'_>, _: Option<&Peer>) -> Result<Record> {
        let (mut whole, mut parts) = self.load()?;
        let [seconds, sum] =
            method.race(|| Ok([method.time(&mut whole.entry)?, method.time(&mut parts)?]))?;
        let peer = Some(method.score(&parts, sum)?);
        let residual = whole.residual(&mut parts, method.checks_all)?;
        Ok(Record { ours: method.our_score(&mut whole.entry, seconds, residual)?, peer })
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use serried::{Context, Device, Precision};
    use serried_testkit::blas::Routine;
    use serried_testkit::residual::THRESHOLD;

    use super::*;
    use crate::bench::Args;
    use crate::bench::arrangement::Form;
    use crate::bench::lapack::ROUTINES;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }

    fn assert_found_out<P: Part>(uniform: impl Fn(usize) -> Result<P>) {
        let ragged = Ragged::new([3, 7], uniform).unwrap();
        let sizes = Vec::from_iter(ragged.parts.iter().map(|part| (part.title().n, part.title().count)));
        assert_eq!(sizes, [(3, 2), (4, 2), (5, 2), (6, 3), (7, 3)]);
        let (mut whole, mut parts) = ragged.load().unwrap();
        parts.call().unwrap();
        let undone = whole.residual(&mut parts, false).unwrap();
        assert!(undone > THRESHOLD || undone.is_nan(), "{}", ragged.title());
        whole.entry.call().unwrap();
        assert!(whole.residual(&mut parts, false).unwrap() < THRESHOLD, "{}", ragged.title());
    }

    #[test]
    fn a_ragged_call_that_does_nothing_is_found_out_though_the_uniform_ones_are_right() {
        let Command { args } = Command::parse_from(["bench", "--batch", "12"]);
        let ctx = &Context::new(Device::Cpu).unwrap();
        for routine in &ROUTINES {
            assert_found_out(|n| args.lapack(ctx, routine, Form::Strided, Precision::F64, n));
        }
        for routine in [Routine::Gemm, Routine::Gemv, Routine::Trsm, Routine::Syr, Routine::Nrm2] {
            assert_found_out(|n| args.blas(ctx, routine, Form::Strided, Precision::F64, n));
        }
    }
}
