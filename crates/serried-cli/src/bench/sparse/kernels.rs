//! Timing the factorization, the triangular solves and the product.

use std::time::Duration;

use serried::Buffer;
use serried::krylov::Operator;
use serried::sparse::{self, Analysis, Bsr, BsrMut, Ic0, Ordering, Shift, Status};
use serried_testkit::sparse::Blocks;

use super::report::Row;
use super::source::random_vector;
use super::{Bench, Routine, check, floor};
use crate::Result;
use crate::bench::measure::{Record, Score, WARM_UP_CALLS, typical};
use crate::bench::peers::{PeerIc0, PeerMatrix};

/// One matrix, already in its order, which each contender has a copy of.
pub(super) struct Case<'a> {
    bench: &'a Bench<'a>,
    host: &'a Blocks,
    ordering: Ordering,
    a: Bsr<f64>,
    analysis: Analysis,
    theirs: Option<PeerMatrix<'a>>,
    /// The input of a product or a solve, on the host and on the device.
    vector: (Vec<f64>, Buffer<f64>),
    /// Where a factor is downloaded to.
    l: Vec<f64>,
}

impl Bench<'_> {
    /// The seconds of each contender. A `turn` times each once, so a slow phase of the machine falls on all.
    fn race<const N: usize>(&self, mut turn: impl FnMut() -> Result<[Duration; N]>) -> Result<[f64; N]> {
        let turns =
            (0..self.iters.saturating_add(WARM_UP_CALLS)).map(|_| turn()).collect::<Result<Vec<_>>>()?;
        let timed = &turns[WARM_UP_CALLS..];
        Ok(std::array::from_fn(|entry| typical(self.ctx, timed.iter().map(|turn| turn[entry]))))
    }

    /// The time of the peer's `work`, or zero without a peer.
    fn time_peer<P>(&self, peer: Option<P>, work: impl FnOnce(P) -> Result<()>) -> Result<Duration> {
        peer.map_or(Ok(Duration::ZERO), |peer| self.ctx.time(|| work(peer)))
    }
}

impl<'a> Case<'a> {
    pub(super) fn new(bench: &'a Bench<'a>, host: &'a Blocks, ordering: Ordering) -> Result<Self> {
        let (a, vector) = (bench.upload(host)?, random_vector(host.order()));
        let on_device = Buffer::from_slice(bench.ctx, &vector)?;
        Ok(Self {
            analysis: Analysis::new(a.pattern(), Ordering::Natural)?,
            theirs: bench.peer.as_ref().map(|peer| peer.upload(host)).transpose()?,
            vector: (vector, on_device),
            l: vec![0.0; host.values.len()],
            bench,
            host,
            ordering,
            a,
        })
    }

    pub(super) fn measure(&mut self, routine: Routine) -> Result<Row> {
        let row = match routine {
            Routine::Bsric0 => self.factor(),
            Routine::Bsrsv => self.solve(),
            Routine::Bsrmv => self.multiply(),
            Routine::Cg => unreachable!("a job lists cg apart"),
        };
        Ok(Row { ordering: Some((self.ordering, self.analysis.levels())), ..row? })
    }

    fn zeros(&self, len: usize) -> Result<Buffer<f64>> {
        Ok(Buffer::zeros(self.bench.ctx, len)?)
    }

    /// Makes `l` the factor, and gives the time of that without the copy before it.
    fn time_factor(&self, l: &mut Buffer<f64>, status: &mut Status) -> Result<Duration> {
        l.span_mut().copy_from(self.a.values())?;
        let l = BsrMut::new(self.a.pattern(), l.span_mut())?;
        let time = self.bench.ctx.time(|| sparse::bsric0(l, &self.analysis, status))?;
        status.check()?;
        Ok(time)
    }

    fn factor(&mut self) -> Result<Row> {
        let bench = self.bench;
        let (mut l, mut status) = (self.zeros(self.l.len())?, Status::new(bench.ctx)?);
        let mut theirs =
            self.theirs.as_ref().map(|a| PeerIc0::new(a, a.values(), &self.vector.1)).transpose()?;
        let [seconds, peer_seconds] = bench.race(|| {
            let ours = self.time_factor(&mut l, &mut status)?;
            theirs.iter_mut().try_for_each(PeerIc0::restore)?;
            Ok([ours, bench.time_peer(theirs.as_mut(), PeerIc0::factor)?])
        })?;

        let mut score = |name, seconds, l: &Buffer<f64>| -> Result<Score> {
            l.span().copy_to_slice(&mut self.l)?;
            Ok(Score::scaled(name, seconds, check::factor(self.host, &self.l, bench.checks_all)))
        };
        let ours = score("Serried", seconds, &l)?;
        let peer = theirs.map(|m| score("cusparseDbsric02", peer_seconds, m.values())).transpose()?;
        Ok(Row::new(Routine::Bsric0, Record { ours, peer }, floor::factor(self.host)))
    }

    fn solve(&mut self) -> Result<Row> {
        let (bench, (host_b, b)) = (self.bench, &self.vector);
        // `Ic0` keeps its factor to itself, so its solves are held against the same factor from `bsric0`.
        let mut l = self.zeros(self.l.len())?;
        self.time_factor(&mut l, &mut Status::new(bench.ctx)?)?;
        let m = Ic0::new(&self.a, &self.analysis, Shift::Fixed(0.0))?;
        let mut theirs = self.theirs.as_ref().map(|a| PeerIc0::new(a, a.values(), b)).transpose()?;
        let (mut x, mut peer_x) = (self.zeros(b.len())?, self.zeros(b.len())?);
        let [seconds, peer_seconds, forward_seconds] = bench.race(|| {
            Ok([
                bench.ctx.time(|| m.apply(b.span(), x.span_mut()))?,
                bench.time_peer(theirs.as_mut(), |m| m.apply(b, &mut peer_x))?,
                bench.time_peer(theirs.as_mut(), |m| m.forward(b))?,
            ])
        })?;

        let mut score = |name, seconds, l: &Buffer<f64>, x: &Buffer<f64>| -> Result<Score> {
            l.span().copy_to_slice(&mut self.l)?;
            let solves = check::solves(self.host, &self.l, &x.to_vec()?, host_b);
            Ok(Score::scaled(name, seconds, solves.max(check::factor(self.host, &self.l, bench.checks_all))))
        };
        let ours = score("Serried", seconds, &l, &x)?;
        let peer =
            theirs.map(|m| score("cusparseDbsrsv2 twice", peer_seconds, m.values(), &peer_x)).transpose()?;
        let mut row = Row::new(Routine::Bsrsv, Record { ours, peer }, floor::two_solves(self.host));
        row.details.extend(bench.peer.as_ref().map(|_| ("peer_forward_seconds", forward_seconds.into())));
        Ok(row)
    }

    fn multiply(&self) -> Result<Row> {
        let (bench, (host_x, x)) = (self.bench, &self.vector);
        let (mut y, mut peer_y) = (self.zeros(x.len())?, self.zeros(x.len())?);
        let [seconds, peer_seconds] = bench.race(|| {
            Ok([
                bench.ctx.time(|| sparse::bsrmv(1.0, self.a.view(), x.span(), 0.0, y.span_mut()))?,
                bench.time_peer(self.theirs.as_ref(), |a| a.multiply(x, &mut peer_y))?,
            ])
        })?;

        let score = |name, seconds, y: &Buffer<f64>| -> Result<Score> {
            Ok(Score::scaled(name, seconds, check::product(self.host, host_x, &y.to_vec()?)))
        };
        let ours = score("Serried", seconds, &y)?;
        let peer =
            self.theirs.as_ref().map(|_| score("cusparseDbsrmv", peer_seconds, &peer_y)).transpose()?;
        Ok(Row::new(Routine::Bsrmv, Record { ours, peer }, floor::product(self.host)))
    }
}
