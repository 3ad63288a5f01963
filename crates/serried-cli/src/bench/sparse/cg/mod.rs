//! Timing a whole solve: the preconditioner's factorization, and then conjugate gradients from zero.

mod peer;

use std::time::Instant;

use serried::krylov::{self, Identity, Operator, Report, Stop};
use serried::sparse::{Analysis, BlockJacobi, Ic0, Ordering, Shift};
use serried::{Buffer, Precision};
use serried_testkit::sparse::Blocks;

use super::args::Precond;
use super::floor::Bytes;
use super::matrix::{Matrix, right_hand_side};
use super::report::Row;
use super::{Bench, Routine};
use crate::Result;
use crate::bench::measure::{Record, Score};
use crate::number::Number;
use peer::PeerSolve;

const MAX_ITERATIONS: usize = 20_000;
/// A solve this short loads every kernel.
const WARM_UP_ITERATIONS: usize = 3;
const MOST_RUNS: usize = 3;

/// The relative residual that a solve aims for.
fn tolerance(precision: Precision) -> f64 {
    if precision.real() == Precision::F64 { 1e-8 } else { 1e-4 }
}

/// `A x = b`, in the order in which it was given.
pub(super) struct System<'a, T: Number> {
    bench: &'a Bench<'a>,
    a: Matrix<'a, T>,
    /// The right-hand side as it was given, in `T`, and on the device.
    load: &'a [f64],
    host_b: Vec<T>,
    b: Buffer<T>,
}

impl<'a, T: Number> System<'a, T> {
    pub(super) fn new(bench: &'a Bench<'a>, blocks: &'a Blocks, load: &'a [f64]) -> Result<Self> {
        let (ctx, host_b) = (bench.method.ctx, right_hand_side(load));
        Ok(Self { bench, a: Matrix::new(ctx, blocks)?, load, b: Buffer::from_slice(ctx, &host_b)?, host_b })
    }

    fn bytes(&self) -> Bytes<'_> {
        Bytes(self.a.blocks, T::PRECISION)
    }

    /// Prints a row for each ordering, or one if the preconditioner has none. The peer is timed once for all.
    pub(super) fn measure(
        &self,
        precond: Precond,
        orderings: &[Ordering],
        print: &mut dyn FnMut(Result<Row>) -> Result<()>,
    ) -> Result<()> {
        let peer = match &self.bench.peer {
            Some(peer) => match System::new(self.bench, self.a.blocks, self.load)?
                .theirs(&peer.upload(self.a.blocks)?, precond)
            {
                Ok(solve) => Some(solve),
                Err(error) => return print(Err(error)),
            },
            None => None,
        };
        let rows: Box<dyn Iterator<Item = Result<Row>>> = match precond {
            Precond::Ic0 => Box::new(orderings.iter().map(|&ordering| self.with_ic0(ordering))),
            Precond::Jacobi => Box::new([self.with_jacobi()].into_iter()),
            Precond::None => Box::new([self.ours(|| Ok(Identity), 0, 0)].into_iter()),
        };
        let complete = |mut row: Row| {
            row.precond = Some(precond);
            if let Some(PeerSolve { score, iterations, analysis }) = &peer {
                row.record.peer = Some(score.clone());
                row.details.push(("peer_iterations", (*iterations).into()));
                row.details.push(("peer_analysis_seconds", analysis.as_secs_f64().into()));
            }
            row
        };
        rows.map(|row| row.map(complete)).try_for_each(print)
    }

    /// The score and the last result of `solve`, which is given a zero `x` and a limit on its iterations.
    fn time<R>(
        &self,
        name: &str,
        mut solve: impl FnMut(&mut Buffer<T>, usize) -> Result<R>,
    ) -> Result<(Score, R)> {
        let ctx = self.bench.method.ctx;
        let mut x = Buffer::zeros(ctx, self.b.len())?;
        let (mut result, mut times) = (solve(&mut x, WARM_UP_ITERATIONS)?, Vec::new());
        for _ in 0..self.bench.method.iters.min(MOST_RUNS) {
            x = Buffer::zeros(ctx, self.b.len())?;
            times.push(ctx.time(|| solve(&mut x, MAX_ITERATIONS).map(|last| result = last))?);
        }
        let residual = self.a.host().relative(&x.to_vec()?, &self.host_b);
        // The peer stops by its recurrence, which drifts a little from the true residual.
        let bound = 2.0 * tolerance(T::PRECISION);
        Ok((Score { bound, ..Score::scaled(name, self.bench.method.typical(times), residual) }, result))
    }

    /// The preconditioner must move `setup` bytes once, and `each` bytes in every iteration.
    fn ours<M: Operator<T>>(
        &self,
        mut make: impl FnMut() -> serried::Result<M>,
        setup: usize,
        each: usize,
    ) -> Result<Row> {
        let (ours, Report { iterations, .. }) = self.time("Serried", |x, limit| {
            Ok(krylov::cg(
                &self.a.device,
                &self.b,
                x,
                &make()?,
                Stop::relative(tolerance(T::PRECISION)).max_iterations(limit),
            )?)
        })?;
        let bytes = setup + iterations * (self.bytes().product() + each);
        Ok(Row { iterations: Some(iterations), ..Row::new(Routine::Cg, Record { ours, peer: None }, bytes) })
    }

    fn with_jacobi(&self) -> Result<Row> {
        let make = || BlockJacobi::new(&self.a.device);
        make()?.check()?;
        self.ours(make, 0, self.bytes().block_jacobi())
    }

    fn with_ic0(&self, ordering: Ordering) -> Result<Row> {
        let start = Instant::now();
        let analysis = Analysis::new(self.a.device.pattern(), ordering)?;
        self.bench.method.ctx.synchronize()?;
        let (analysis_time, mut shift) = (start.elapsed(), 0.0);
        let make = || Ic0::new(&self.a.device, &analysis, Shift::Auto).inspect(|m| shift = m.shift());
        let mut row = self.ours(make, self.bytes().factor(), 2 * self.bytes().solve())?;
        row.ordering = Some((analysis.ordering(), analysis.levels()));
        row.details
            .extend([("analysis_seconds", analysis_time.as_secs_f64().into()), ("shift", shift.into())]);
        Ok(row)
    }
}
