//! The least time that a routine could take: the bytes that it must move, at the speed of a copy.

use std::hint::black_box;
use std::thread;
use std::time::Duration;

use serried::{Buffer, Context, Device, Order, Result};
use serried_testkit::in_triangle;

use super::problem::Problem;
use super::routines::Input;
use super::storage::Geometry;

/// Memory moves in aligned blocks of this many bytes.
const SECTOR: usize = 32;

/// The best bytes a second, read plus written, of a copy as large as a full batch.
pub(super) fn copy_bandwidth(ctx: &Context) -> Result<f64> {
    let best = |bytes: usize, copy: &mut dyn FnMut() -> Result<()>| {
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

/// The bytes of the sectors that hold the named entries of every member.
fn sector_bytes(geometry: &Geometry, is_named: impl Fn(usize, usize) -> bool) -> f64 {
    let shape = geometry.shape;
    let (lines, along) = if geometry.order == Order::ColumnMajor {
        (shape.cols, shape.rows)
    } else {
        (shape.rows, shape.cols)
    };
    // An element has at least 4 bytes, so the members' alignments repeat after this many.
    let period = shape.count.min(SECTOR / 4);
    let (mut sectors, mut last) = (0_usize, None);
    for member in 0..period {
        for (line, along) in (0..lines).flat_map(|line| (0..along).map(move |along| (line, along))) {
            let (i, j) = if geometry.order == Order::ColumnMajor { (along, line) } else { (line, along) };
            if is_named(i, j) {
                let sector = Some((member * geometry.member_bytes() + geometry.entry(i, j).start) / SECTOR);
                sectors += usize::from(sector != last);
                last = sector;
            }
        }
    }
    (sectors * SECTOR) as f64 / period as f64 * shape.count as f64
}

/// What one call reads plus what it writes: a triangle and its pivots, and the triangle again or the
/// right-hand sides both ways.
pub(super) fn bytes(problem: &Problem) -> f64 {
    let triangle = sector_bytes(&problem.geometry(), |i, j| in_triangle(problem.uplo, i, j));
    let integers = match problem.routine.input {
        Input::Indefinite(_) => problem.n + 1,
        _ => usize::from(!problem.routine.is_solve()),
    };
    let rest = if problem.routine.is_solve() {
        2.0 * sector_bytes(&problem.columns(problem.nrhs), |_, _| true)
    } else {
        triangle
    };
    triangle + rest + (integers * size_of::<i32>() * problem.count) as f64
}

#[cfg(test)]
mod tests {
    use serried::{Precision, Shape};

    use super::*;

    #[test]
    fn a_triangle_costs_its_whole_sectors() {
        let bytes = |n, order, ld, stride| {
            let geometry =
                Geometry { precision: Precision::F64, shape: Shape::square(n).batch(16), order, ld, stride };
            sector_bytes(&geometry, |i, j| i >= j) / 16.0
        };
        // A column of four is one sector, however little of it is named. Of eight, half the columns need two.
        assert_eq!(bytes(4, Order::ColumnMajor, 4, 16), 128.0);
        assert_eq!([Order::ColumnMajor, Order::RowMajor].map(|order| bytes(8, order, 8, 64)), [384.0; 2]);
        assert_eq!((bytes(1, Order::ColumnMajor, 1, 1), bytes(1, Order::ColumnMajor, 1, 9)), (8.0, 32.0));
    }
}
