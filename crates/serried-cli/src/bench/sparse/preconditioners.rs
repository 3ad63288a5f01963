//! Timing a preconditioner alone: making it again for new values, and applying it.

use serried::Buffer;
use serried::krylov::Operator;
use serried::sparse::{Analysis, BlockJacobi, Ic0, Ordering, Shift};
use serried_testkit::sparse::Blocks;
use serried_testkit::{C64, unit_roundoff};

use super::floor::Bytes;
use super::matrix::Matrix;
use super::report::Row;
use super::source::random_vector;
use super::{Bench, Routine};
use crate::Result;
use crate::bench::measure::{Record, Score};
use crate::number::Number;

impl Bench<'_> {
    /// Times `remake` if there is one, and otherwise applying `m`. `judge` is then given `m b` and `b`.
    fn time_preconditioner<T: Number, M: Operator<T>>(
        &self,
        mut m: M,
        order: usize,
        remake: Option<impl Fn(&mut M) -> serried::Result<()>>,
        judge: impl Fn(&[T], &[T]) -> f64,
    ) -> Result<Record> {
        let (ctx, host_b) = (self.method.ctx, random_vector::<T>(order));
        let (b, mut x) = (Buffer::from_slice(ctx, &host_b)?, Buffer::zeros(ctx, order)?);
        let [seconds] = self.method.race(|| {
            Ok([ctx.time(|| match &remake {
                Some(remake) => remake(&mut m),
                None => m.apply(b.span(), x.span_mut()),
            })?])
        })?;
        if remake.is_some() {
            m.apply(b.span(), x.span_mut())?;
        }
        Ok(Record { ours: Score::scaled("Serried", seconds, judge(&x.to_vec()?, &host_b)), peer: None })
    }

    /// `Ic0` keeps its factor and its ordering to itself. So the blocks off the diagonal are scaled by the root of
    /// `eps`, which costs the same time: the fill that is dropped is then lost in rounding, whatever the ordering,
    /// and the preconditioner must solve with the matrix itself.
    pub(super) fn ic0<T: Number>(
        &self,
        routine: Routine,
        blocks: &Blocks,
        ordering: Ordering,
    ) -> Result<Row> {
        let (size, coupling) = (blocks.block, unit_roundoff(T::PRECISION).sqrt());
        let weight = |i, j| if i / size == j / size { 1.0 } else { coupling };
        let a = Matrix::<T>::weighted(self.method.ctx, blocks, weight)?;
        let analysis = Analysis::new(a.device.pattern(), ordering)?;
        let m = Ic0::new(&a.device, &analysis, Shift::Fixed(0.0))?;
        m.check()?;
        let remake = (routine == Routine::Ic0).then_some(|m: &mut Ic0<T>| m.refactor(&a.device));
        let bytes = Bytes(blocks, T::PRECISION);
        let bytes = if remake.is_some() { bytes.factor() } else { 2 * bytes.solve() };
        let judge = |x: &[T], b: &[T]| a.host().product([C64::ONE, C64::ZERO], x, b, b);
        let record = self.time_preconditioner(m, blocks.order(), remake, judge)?;
        Ok(Row {
            ordering: Some((analysis.ordering(), analysis.levels())),
            ..Row::new(routine, record, bytes)
        })
    }

    pub(super) fn jacobi<T: Number>(&self, routine: Routine, blocks: &Blocks) -> Result<Row> {
        let a = Matrix::<T>::new(self.method.ctx, blocks)?;
        let m = BlockJacobi::new(&a.device)?;
        m.check()?;
        let remake = (routine == Routine::Jacobi).then_some(|m: &mut BlockJacobi<T>| m.refactor(&a.device));
        let bytes = Bytes(blocks, T::PRECISION);
        let bytes = if remake.is_some() { bytes.block_inverses() } else { bytes.block_jacobi() };
        let record =
            self.time_preconditioner(m, blocks.order(), remake, |x, b| a.host().block_solve(x, b))?;
        Ok(Row::new(routine, record, bytes))
    }
}
