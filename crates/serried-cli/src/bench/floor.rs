//! The least time that a routine could take: its bytes at the speed of a copy, or its flops at that of `gemm`.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hint::black_box;
use std::thread;
use std::time::Duration;

use serried::{Buffer, Context, Device, Precision, Shape, Strides};
use serried_testkit::C64;
use serried_testkit::blas::{Call, Routine};

use super::arrangement::{Arrangement, Form};
use super::blas;
use super::dense::{Case, Title};
use super::measure::Method;
use super::peers::Peer;
use super::storage::Geometry;
use crate::Result;

/// Memory moves in aligned blocks of this many bytes.
const SECTOR: usize = 32;
/// The most entries whose sectors are counted one by one.
const COUNTED: usize = 1 << 18;

/// What one call must do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Work {
    /// Read plus written.
    pub(super) bytes: f64,
    pub(super) flops: f64,
}

/// What the device can do in a second.
#[derive(Debug)]
pub(super) struct Rates {
    pub(super) bandwidth: f64,
    /// Each is measured when it is first needed.
    flops: HashMap<Precision, f64>,
}

impl Rates {
    pub(super) fn measure(ctx: &Context) -> Result<Self> {
        Ok(Self { bandwidth: copy_bandwidth(ctx)?, flops: HashMap::new() })
    }

    /// For a run that shows no floor. Every floor is then 0, and nothing is measured.
    pub(super) fn unlimited() -> Self {
        Self { bandwidth: f64::INFINITY, flops: Precision::ALL.map(|one| (one, f64::INFINITY)).into() }
    }

    /// In seconds.
    pub(super) fn floor(&mut self, case: Title<'_>, work: Work, peer: Option<&Peer>) -> Result<f64> {
        let moving = work.bytes / self.bandwidth;
        // Any device does a flop in less time than it moves a byte.
        if work.flops <= work.bytes {
            return Ok(moving);
        }
        let rate = match self.flops.entry(case.precision) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => *unknown.insert(gemm_rate(case.ctx, case.precision, peer)?),
        };
        Ok(moving.max(work.flops / rate))
    }
}

/// The flops a second of a large product, by the faster contender that gets it right. Without one it is infinite.
fn gemm_rate(ctx: &Context, precision: Precision, peer: Option<&Peer>) -> Result<f64> {
    let (n, count) = if ctx.device() == Device::Cpu { (384, ctx.threads()) } else { (4096, 1) };
    let (call, factors) = (Call::new(Routine::Gemm, precision, n), [C64::ONE, C64::ZERO]);
    let product =
        blas::Problem::new(ctx, call, factors, false, Form::Strided, count, Arrangement::default())?;
    let record = product.measure(Method { ctx, iters: 5, checks_all: false }, peer)?;
    let sound = [record.ours].into_iter().chain(record.peer).filter(|score| score.is_sound());
    Ok(product.work().flops / sound.map(|score| score.seconds).reduce(f64::min).unwrap_or(0.0))
}

/// The best bytes a second, read plus written, of a copy as large as a full batch.
fn copy_bandwidth(ctx: &Context) -> serried::Result<f64> {
    let best = |bytes: usize, copy: &mut dyn FnMut() -> serried::Result<()>| {
        let least =
            (0..7).try_fold(Duration::MAX, |least, _| ctx.time(&mut *copy).map(|time| time.min(least)))?;
        Ok(2.0 * bytes as f64 / least.as_secs_f64())
    };
    if ctx.device() != Device::Cpu {
        let (from, mut to) = (Buffer::<u8>::zeros(ctx, 1 << 29)?, Buffer::zeros(ctx, 1 << 29)?);
        return best(from.len(), &mut || to.span_mut().copy_from(from.span()));
    }
    let (from, mut to) = (vec![1_u8; 1 << 25], vec![2_u8; 1 << 25]);
    let share = from.len().div_ceil(ctx.threads());
    best(from.len(), &mut || {
        thread::scope(|scope| {
            let mut parts = to.chunks_mut(share).zip(from.chunks(share));
            let own = parts.next();
            parts.for_each(|(to, from)| drop(scope.spawn(|| black_box(to).copy_from_slice(from))));
            own.into_iter().for_each(|(to, from)| black_box(to).copy_from_slice(from));
        });
        Ok(())
    })
}

/// Sectors, in bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sectors {
    pub(super) all: f64,
    /// Those that hold something else too, and so are read even where the entries are only written.
    pub(super) shared: f64,
}

/// The sectors that hold the named entries, of which each member has `named`.
///
/// A large member is taken to have as many sectors to an entry as its middle has.
pub(super) fn sectors(geometry: &Geometry, named: usize, is_named: impl Fn(usize, usize) -> bool) -> Sectors {
    let (Shape { rows, cols, .. }, count) = (geometry.shape, geometry.stored_members());
    let (entries, by_columns) = (rows * cols, geometry.is_by_columns());
    let ascending =
        Geometry { strides: Strides { row: geometry.strides.row.abs(), ..geometry.strides }, ..*geometry };
    // An element has at least 4 bytes, so the members' alignments repeat after this many.
    let period = SECTOR / 4;
    let members = count.min(if entries <= COUNTED / period { period } else { 1 });
    let skipped = entries.saturating_sub(COUNTED) / 2;

    let mut places = Vec::new();
    for (member, at) in
        (0..members).flat_map(|member| (skipped..entries - skipped).map(move |at| (member, at)))
    {
        let (i, j) = if by_columns { (at % rows, at / rows) } else { (at / cols, at % cols) };
        places.extend(is_named(i, j).then(|| ascending.place(member, i, j) / SECTOR));
    }
    let filled = places.chunk_by(usize::eq).map(|sector| sector.len() * geometry.element_bytes());
    let bytes =
        |sectors: usize| (sectors * SECTOR) as f64 * named as f64 * count as f64 / places.len().max(1) as f64;
    Sectors {
        all: bytes(filled.clone().count()),
        shared: bytes(filled.filter(|&filled| filled < SECTOR).count()),
    }
}

#[cfg(test)]
mod tests {
    use serried::Order;

    use super::*;

    fn triangle(n: usize, order: Order, stride: usize) -> f64 {
        let (precision, shape) = (Some(Precision::F64), Shape::square(n).batch(16));
        let geometry = Geometry { precision, shape, strides: order.strides(n), stride };
        sectors(&geometry, n * (n + 1) / 2, |i, j| i >= j).all / 16.0
    }

    #[test]
    fn a_triangle_costs_its_whole_sectors() {
        // A column of four is one sector, however little of it is named. Of eight, half the columns need two.
        assert_eq!(triangle(4, Order::ColumnMajor, 16), 128.0);
        assert_eq!([Order::ColumnMajor, Order::RowMajor].map(|order| triangle(8, order, 64)), [384.0; 2]);
        assert_eq!([1, 9].map(|stride| triangle(1, Order::ColumnMajor, stride)), [8.0, 32.0]);
        assert_eq!(triangle(4, Order::ColumnMajor, 0), 128.0 / 16.0);
    }

    #[test]
    fn only_a_sector_with_room_to_spare_is_shared() {
        let geometry = Geometry::packed(Some(Precision::F64), Shape::square(4));
        assert_eq!(
            [sectors(&geometry, 16, |_, _| true).shared, sectors(&geometry, 10, |i, j| i >= j).shared],
            [0.0, 96.0]
        );
    }

    #[test]
    fn the_middle_of_a_large_triangle_stands_for_the_whole() {
        let exact: usize = (1..=2048_usize).map(|len| len.div_ceil(4) * SECTOR).sum();
        assert!((triangle(2048, Order::ColumnMajor, 2048 * 2048) / exact as f64 - 1.0).abs() < 1e-4);
    }

    #[test]
    fn the_floor_is_the_longer_of_moving_and_computing() {
        let ctx = &Context::new(Device::Cpu).unwrap();
        let mut rates = Rates { bandwidth: 10.0, flops: HashMap::from([(Precision::F64, 50.0)]) };
        let case = Title { ctx, routine: "gemm", precision: Precision::F64, n: 1, count: 1 };
        let floor = |flops| rates.floor(case, Work { bytes: 20.0, flops }, None).unwrap();
        assert_eq!([0.0, 50.0, 200.0].map(floor), [2.0, 2.0, 4.0]);
    }
}
