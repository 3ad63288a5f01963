//! Timing the factorization, the triangular solves and the product.

use std::time::Duration;

use serried::krylov::Operator;
use serried::sparse::{self, Analysis, BsrMut, Ic0, Ordering, Shift, Status};
use serried::{Buffer, Diag, Precision, Scalars};
use serried_testkit::C64;
use serried_testkit::sparse::Blocks;

use super::check::Host;
use super::floor::Bytes;
use super::matrix::Matrix;
use super::report::Row;
use super::source::random_vector;
use super::{Bench, Routine};
use crate::Result;
use crate::bench::measure::{Record, Score};
use crate::bench::operation::{Lettered, Operation};
use crate::bench::peers::{PeerIc0, PeerMatrix};
use crate::number::Number;

/// One matrix, already in its order, which each contender has a copy of.
pub(super) struct Case<'a, T: Number> {
    bench: &'a Bench<'a>,
    ordering: Ordering,
    a: Matrix<'a, T>,
    analysis: Analysis,
    /// The input of a product or a solve, on the host and on the device.
    vector: (Vec<T>, Buffer<T>),
    /// Where a factor is downloaded to.
    l: Vec<T>,
    /// The matrix and the input again. There is a peer only where `T` is `f64`.
    theirs: Option<(PeerMatrix<'a>, Buffer<f64>)>,
}

impl Bench<'_> {
    /// The time of the peer's `work`, or zero without a peer.
    fn time_peer<P>(&self, peer: Option<P>, work: impl FnOnce(P) -> Result<()>) -> Result<Duration> {
        peer.map_or(Ok(Duration::ZERO), |peer| self.method.ctx.time(|| work(peer)))
    }
}

impl<'a, T: Number> Case<'a, T> {
    pub(super) fn new(bench: &'a Bench<'a>, blocks: &'a Blocks, ordering: Ordering) -> Result<Self> {
        let ctx = bench.method.ctx;
        let (a, vector) = (Matrix::new(ctx, blocks)?, random_vector::<T>(blocks.order()));
        let theirs = bench.peer.as_ref().map(|peer| -> Result<_> {
            assert_eq!(T::PRECISION, Precision::F64);
            Ok((peer.upload(blocks)?, Buffer::from_slice(ctx, bytemuck::cast_slice(&vector))?))
        });
        let (theirs, on_device) = (theirs.transpose()?, Buffer::from_slice(ctx, &vector)?);
        let (analysis, l) =
            (Analysis::new(a.device.pattern(), Ordering::Natural)?, vec![T::default(); blocks.values.len()]);
        Ok(Self { bench, ordering, a, analysis, vector: (vector, on_device), l, theirs })
    }

    pub(super) fn measure(&mut self, routine: Routine) -> Result<Row> {
        let row = match routine {
            Routine::Bsric0 => self.factor(),
            Routine::Bsrsv => self.solve(),
            Routine::BsrsvPair => self.two_solves(),
            Routine::Bsrmv => self.multiply(),
            _ => unreachable!("{routine:?} is no kernel"),
        };
        Ok(Row { ordering: Some((self.ordering, self.analysis.levels())), ..row? })
    }

    fn bytes(&self) -> Bytes<'_> {
        Bytes(self.a.blocks, T::PRECISION)
    }

    fn zeros<U: Number>(&self, len: usize) -> Result<Buffer<U>> {
        Ok(Buffer::zeros(self.bench.method.ctx, len)?)
    }

    /// Makes `l` the factor, and gives the time of that without the copy before it.
    fn time_factor(&self, l: &mut Buffer<T>, status: &mut Status) -> Result<Duration> {
        l.span_mut().copy_from(self.a.device.values())?;
        let l = BsrMut::new(self.a.device.pattern(), l.span_mut())?;
        let time = self.bench.method.ctx.time(|| sparse::bsric0(l, &self.analysis, status))?;
        status.check()?;
        Ok(time)
    }

    fn factor(&mut self) -> Result<Row> {
        let (bench, method) = (self.bench, self.bench.method);
        let (mut l, mut status) = (self.zeros(self.l.len())?, Status::new(method.ctx)?);
        let mut theirs = self.theirs.as_ref().map(|(a, b)| PeerIc0::new(a, a.values(), b)).transpose()?;
        let [seconds, peer_seconds] = method.race(|| {
            let ours = self.time_factor(&mut l, &mut status)?;
            theirs.iter_mut().try_for_each(PeerIc0::restore)?;
            Ok([ours, bench.time_peer(theirs.as_mut(), PeerIc0::factor)?])
        })?;

        let score =
            |name, seconds, l: &[T]| Score::scaled(name, seconds, self.a.host().factor(l, method.checks_all));
        l.span().copy_to_slice(&mut self.l)?;
        let ours = score("Serried", seconds, &self.l);
        let peer = theirs.map(|m| -> Result<_> {
            m.values().span().copy_to_slice(bytemuck::cast_slice_mut(&mut self.l))?;
            Ok(score("cusparseDbsric02", peer_seconds, &self.l))
        });
        Ok(Row::new(Routine::Bsric0, Record { ours, peer: peer.transpose()? }, self.bytes().factor()))
    }

    fn two_solves(&mut self) -> Result<Row> {
        let (bench, method, (host_b, b)) = (self.bench, self.bench.method, &self.vector);
        // `Ic0` keeps its factor to itself, so its solves are held against the same factor from `bsric0`.
        let mut l = self.zeros(self.l.len())?;
        self.time_factor(&mut l, &mut Status::new(method.ctx)?)?;
        let m = Ic0::new(&self.a.device, &self.analysis, Shift::Fixed(0.0))?;
        let mut theirs =
            self.theirs.as_ref().map(|(a, b)| PeerIc0::new(a, a.values(), b).map(|m| (m, b))).transpose()?;
        let (mut x, mut peer_x) = (self.zeros(b.len())?, self.zeros(b.len())?);
        let [seconds, peer_seconds, forward_seconds] = method.race(|| {
            Ok([
                method.ctx.time(|| m.apply(b.span(), x.span_mut()))?,
                bench.time_peer(theirs.as_mut(), |(m, b)| m.apply(b, &mut peer_x))?,
                bench.time_peer(theirs.as_mut(), |(m, b)| m.forward(b))?,
            ])
        })?;

        let score = |name, seconds, l: &[T], x: &[T]| {
            let solves = Host { values: l, ..self.a.host() }.solves(x, host_b);
            Score::scaled(name, seconds, solves.max(self.a.host().factor(l, method.checks_all)))
        };
        l.span().copy_to_slice(&mut self.l)?;
        let ours = score("Serried", seconds, &self.l, &x.to_vec()?);
        let peer = theirs.map(|(m, _)| -> Result<_> {
            m.values().span().copy_to_slice(bytemuck::cast_slice_mut(&mut self.l))?;
            Ok(score("cusparseDbsrsv2 twice", peer_seconds, &self.l, bytemuck::cast_slice(&peer_x.to_vec()?)))
        });
        let record = Record { ours, peer: peer.transpose()? };
        let mut row = Row::new(Routine::BsrsvPair, record, 2 * self.bytes().solve());
        row.details.extend(bench.peer.as_ref().map(|_| ("peer_forward_seconds", forward_seconds.into())));
        Ok(row)
    }

    fn solve(&self) -> Result<Row> {
        let (method, (host_b, b)) = (self.bench.method, &self.vector);
        let Operation { uplo, op_a: op, diag, .. } = *self.bench.operation;
        // A unit diagonal has to dominate, or the solution overflows.
        let shrunk = (diag == Diag::Unit).then(|| {
            let mut sums = vec![0.0; b.len()];
            self.a.blocks.triplets().for_each(|(i, _, value)| sums[i] += value.abs());
            let weight = sums.into_iter().fold(1.0, f64::max).recip();
            Matrix::weighted(method.ctx, self.a.blocks, |_, _| weight)
        });
        let shrunk = shrunk.transpose()?;
        let (a, mut x) = (shrunk.as_ref().unwrap_or(&self.a), self.zeros(b.len())?);
        let analysis = Analysis::new(a.device.pattern(), Ordering::Natural)?;
        let [seconds] = method.race(|| {
            x.span_mut().copy_from(b.span())?;
            Ok([method
                .ctx
                .time(|| sparse::bsrsv(uplo, op, diag, a.device.view(), &analysis, x.span_mut()))?])
        })?;

        let ours = Score::scaled("Serried", seconds, a.host().solve(uplo, op, diag, &x.to_vec()?, host_b));
        let details = vec![("uplo", uplo.json()), ("transposeA", op.json()), ("diag", diag.json())];
        Ok(Row { details, ..Row::new(Routine::Bsrsv, Record { ours, peer: None }, self.bytes().solve()) })
    }

    /// `y` starts as `x`.
    fn multiply(&self) -> Result<Row> {
        let (bench, ctx, (host_x, x)) = (self.bench, self.bench.method.ctx, &self.vector);
        let factors = bench.operation.factors([1.0, 0.0]);
        let arrays = Buffer::from_slice(ctx, &factors.map(T::narrow))?;
        let scalars = |which: usize| -> Result<Scalars<'_, T>> {
            Ok(match bench.operation.device_scalars {
                true => arrays.span().slice(which..which + 1)?.into(),
                false => T::narrow(factors[which]).into(),
            })
        };
        let [alpha, beta] = [scalars(0)?, scalars(1)?];
        let theirs = self.theirs.as_ref().filter(|_| factors == [C64::ONE, C64::ZERO]);
        let (mut y, mut peer_y) = (self.zeros(x.len())?, self.zeros(x.len())?);
        let reads_y = factors[1] != C64::ZERO;
        let [seconds, peer_seconds] = bench.method.race(|| {
            if reads_y {
                y.span_mut().copy_from(x.span())?;
            }
            Ok([
                ctx.time(|| sparse::bsrmv(alpha, self.a.device.view(), x.span(), beta, y.span_mut()))?,
                bench.time_peer(theirs, |(a, x)| a.multiply(x, &mut peer_y))?,
            ])
        })?;

        let score = |name, seconds, y: &[T]| {
            Score::scaled(name, seconds, self.a.host().product(factors, host_x, host_x, y))
        };
        let (ours, peer_y) = (score("Serried", seconds, &y.to_vec()?), peer_y.to_vec()?);
        let peer = theirs.map(|_| score("cusparseDbsrmv", peer_seconds, bytemuck::cast_slice(&peer_y)));
        let bytes = self.bytes().product() + usize::from(reads_y) * self.bytes().vector();
        Ok(Row::new(Routine::Bsrmv, Record { ours, peer }, bytes))
    }
}
