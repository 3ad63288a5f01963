//! Timing a whole solve: the preconditioner's factorization, and then conjugate gradients from zero.

use std::mem;
use std::time::{Duration, Instant};

use serried::Buffer;
use serried::krylov::{self, Identity, Operator, Report, Stop};
use serried::sparse::{Analysis, BlockJacobi, Bsr, Ic0, Ordering, Shift};
use serried_testkit::sparse::Blocks;

use super::args::Precond;
use super::report::Row;
use super::{Bench, Routine, check, floor, host};
use crate::Result;
use crate::bench::measure::{Record, Score, typical};
use crate::bench::peers::{PeerIc0, PeerMatrix};

const TOLERANCE: f64 = 1e-8;
/// The peer stops by its recurrence, which drifts a little from the true residual.
const BOUND: f64 = 2.0 * TOLERANCE;
const MAX_ITERATIONS: usize = 20_000;
/// A solve this short loads every kernel.
const WARM_UP_ITERATIONS: usize = 3;
const MOST_RUNS: usize = 3;

/// `A x = b`, in the order in which it was given.
pub(super) struct System<'a> {
    bench: &'a Bench<'a>,
    host: &'a Blocks,
    host_b: &'a [f64],
    a: Bsr<f64>,
    b: Buffer<f64>,
}

#[derive(Debug)]
struct PeerSolve {
    score: Score,
    iterations: usize,
    analysis: Duration,
}

/// Sets its second argument to the preconditioned first.
type Precondition<'a> = dyn FnMut(&Buffer<f64>, &mut Buffer<f64>) -> Result<()> + 'a;

impl<'a> System<'a> {
    pub(super) fn new(bench: &'a Bench<'a>, host: &'a Blocks, b: &'a [f64]) -> Result<Self> {
        Ok(Self { bench, host, host_b: b, a: bench.upload(host)?, b: Buffer::from_slice(bench.ctx, b)? })
    }

    /// Prints a row for each ordering, or one if the preconditioner has none. The peer is timed once for all.
    pub(super) fn measure(
        &self,
        precond: Precond,
        orderings: &[Ordering],
        print: &mut impl FnMut(Result<Row>) -> Result<()>,
    ) -> Result<()> {
        let peer = match &self.bench.peer {
            Some(peer) => match self.theirs(&peer.upload(self.host)?, precond) {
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
        mut solve: impl FnMut(&mut Buffer<f64>, usize) -> Result<R>,
    ) -> Result<(Score, R)> {
        let ctx = self.bench.ctx;
        let mut x = Buffer::zeros(ctx, self.b.len())?;
        let (mut result, mut times) = (solve(&mut x, WARM_UP_ITERATIONS)?, Vec::new());
        for _ in 0..self.bench.iters.min(MOST_RUNS) {
            x = Buffer::zeros(ctx, self.b.len())?;
            times.push(ctx.time(|| solve(&mut x, MAX_ITERATIONS).map(|last| result = last))?);
        }
        let residual = check::relative(self.host, &x.to_vec()?, self.host_b);
        Ok((Score { name: name.into(), seconds: typical(ctx, times), residual, bound: BOUND }, result))
    }

    /// The preconditioner must move `setup` bytes once, and `each` bytes in every iteration.
    fn ours<M: Operator<f64>>(
        &self,
        mut make: impl FnMut() -> serried::Result<M>,
        setup: usize,
        each: usize,
    ) -> Result<Row> {
        let (ours, Report { iterations, .. }) = self.time("Serried", |x, limit| {
            Ok(krylov::cg(&self.a, &self.b, x, &make()?, Stop::relative(TOLERANCE).max_iterations(limit))?)
        })?;
        let bytes = setup + iterations * (floor::product(self.host) + each);
        Ok(Row { iterations: Some(iterations), ..Row::new(Routine::Cg, Record { ours, peer: None }, bytes) })
    }

    fn with_jacobi(&self) -> Result<Row> {
        let make = || BlockJacobi::new(&self.a);
        make()?.check()?;
        self.ours(make, 0, floor::block_jacobi(self.host))
    }

    fn with_ic0(&self, ordering: Ordering) -> Result<Row> {
        let start = Instant::now();
        let analysis = Analysis::new(self.a.pattern(), ordering)?;
        self.bench.ctx.synchronize()?;
        let (analysis_time, mut shift) = (start.elapsed(), 0.0);
        let make = || Ic0::new(&self.a, &analysis, Shift::Auto).inspect(|m| shift = m.shift());
        let mut row = self.ours(make, floor::factor(self.host), floor::two_solves(self.host))?;
        row.ordering = Some((analysis.ordering(), analysis.levels()));
        row.details
            .extend([("analysis_seconds", analysis_time.as_secs_f64().into()), ("shift", shift.into())]);
        Ok(row)
    }

    fn theirs(&self, a: &PeerMatrix<'_>, precond: Precond) -> Result<PeerSolve> {
        let (ctx, mut analysis) = (self.bench.ctx, Duration::ZERO);
        let (score, iterations) = match precond {
            Precond::Ic0 => {
                // cuSPARSE has no shift, so it is given the one that Serried needs in the same order.
                let natural = Analysis::new(self.a.pattern(), Ordering::Natural)?;
                let shift = Ic0::new(&self.a, &natural, Shift::Auto)?.shift();
                let source = Buffer::from_slice(ctx, &host::shifted(self.host, shift))?;
                let mut m = PeerIc0::new(a, &source, &self.b)?;
                analysis = m.analysis();
                self.time("CG on bsric02 and bsrsv2", |x, limit| {
                    m.restore()?;
                    m.factor()?;
                    self.peer_cg(a, Some(&mut |r, z| m.apply(r, z)), x, limit)
                })
            }
            Precond::Jacobi => {
                let m = a.peer.upload(&host::inverted_diagonal(self.host))?;
                self.time("CG on bsrmv, block Jacobi", |x, limit| {
                    self.peer_cg(a, Some(&mut |r, z| m.multiply(r, z)), x, limit)
                })
            }
            Precond::None => self.time("CG on bsrmv", |x, limit| self.peer_cg(a, None, x, limit)),
        }?;
        Ok(PeerSolve { score, iterations, analysis })
    }

    /// The textbook iteration from a zero `x`, as a user of cuSPARSE and cuBLAS writes it. Gives its count.
    fn peer_cg(
        &self,
        a: &PeerMatrix<'_>,
        mut m: Option<&mut Precondition<'_>>,
        x: &mut Buffer<f64>,
        limit: usize,
    ) -> Result<usize> {
        let (peer, zeros) = (a.peer, || Buffer::zeros(self.bench.ctx, self.b.len()));
        let (mut r, mut p, mut w) = (zeros()?, zeros()?, zeros()?);
        r.span_mut().copy_from(self.b.span())?;
        let mut squared = peer.dot(&r, &r)?;
        let (goal, mut last_rho, mut iterations) = (TOLERANCE * TOLERANCE * squared, 1.0, 0);
        while squared > goal && iterations < limit {
            let rho = if let Some(m) = &mut m {
                m(&r, &mut w)?;
                peer.dot(&r, &w)?
            } else {
                w.span_mut().copy_from(r.span())?;
                squared
            };
            // Exchanging the vectors saves a pass to scale the old direction.
            peer.axpy(rho / last_rho, &p, &mut w)?;
            mem::swap(&mut p, &mut w);
            a.multiply(&p, &mut w)?;
            let alpha = rho / peer.dot(&p, &w)?;
            peer.axpy(alpha, &p, x)?;
            peer.axpy(-alpha, &w, &mut r)?;
            (squared, last_rho, iterations) = (peer.dot(&r, &r)?, rho, iterations + 1);
        }
        Ok(iterations)
    }
}
