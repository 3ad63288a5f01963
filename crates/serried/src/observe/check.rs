//! The numerics check: a scan of what a call reads, before it, and of what it writes, after it.

use std::cmp::Ordering;

use serried_core::blas::Matrix;
use serried_core::scan::{Place, Scan, Tally};
use serried_core::sparse::NO_FAILURE;
use serried_core::{Coefficient, Members, Operand};

use super::description::{Argument, Description, Part, SparseMatrices};
use super::{Channel, Settings};
use crate::context::Backend;
use crate::sparse::Pattern;
use crate::{Buffer, Context, Error, NotFinite, Precision, Result, Span, Uplo};

/// What a context does about NaN and infinities in the operands of its routines.
///
/// With the check on, every routine waits for the device, and is an [`Error::Capturing`] under capture.
///
/// ```
/// use serried::{CheckNumerics, Cholesky, Context, Device, Error, Options, Shape, Uplo};
///
/// let ctx = Context::with_options(Device::Auto, &Options::default().check_numerics(CheckNumerics::Fail))?;
/// let a = ctx.upload(&[4.0, f64::NAN, 0.0, 2.0], Shape::square(2))?;
/// Cholesky::new(&a, Uplo::Upper)?; // which does not read it
///
/// let Err(Error::NotFinite(found)) = Cholesky::new(&a, Uplo::Lower) else { panic!() };
/// assert_eq!((found.routine, found.operand, found.member, found.row, found.col), ("potrf", "a", 0, 1, 0));
/// # Ok::<(), serried::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CheckNumerics {
    /// Nothing is scanned.
    #[default]
    Off,
    /// Each operand that has one is logged as a warning, and so is each that has subnormals.
    Warn,
    /// The first operand that has one fails the call with [`Error::NotFinite`]. Subnormals still only warn.
    Fail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Inputs,
    Outputs,
}

/// Scans a call's inputs or its outputs, and reports on each.
///
/// # Safety
/// As for [`Context::observed`].
pub(super) unsafe fn run(settings: &Settings, ctx: &Context, call: &Description, stage: Stage) -> Result<()> {
    if settings.check == CheckNumerics::Off {
        return Ok(());
    }
    if let Some(stream) = ctx.backend().stream() {
        stream.outside_capture(&format!("check the numerics of {}", call.routine))?;
    }
    // SAFETY: the caller vouches for the description.
    for (operand, tally) in unsafe { tallies(ctx, call, stage) }? {
        if !tally.is_finite() {
            let found = NotFinite::new(call.routine, operand, stage == Stage::Outputs, tally);
            if settings.check == CheckNumerics::Fail {
                return Err(Error::NotFinite(Box::new(found)));
            }
            settings.sink.write(Channel::Warning, &found.to_string());
        } else if tally.subnormal > 0 || settings.trace {
            let (routine, Tally { subnormal, zero, .. }) = (call.routine, tally);
            let role = if stage == Stage::Inputs { "input" } else { "output" };
            let line = format!("{routine}: {role} {operand} is finite ({subnormal} subnormal, {zero} zero)");
            settings.sink.write(if subnormal > 0 { Channel::Warning } else { Channel::Counts }, &line);
        }
    }
    Ok(())
}

/// A tally for each scalar and then each operand, over all the sizes of a ragged batch.
///
/// # Safety
/// As for [`run`].
unsafe fn tallies(ctx: &Context, call: &Description, stage: Stage) -> Result<Vec<(&'static str, Tally)>> {
    let mut tallies: Vec<(_, Tally)> = Vec::new();
    let mut add = |name, tally| match tallies.iter_mut().find(|(other, _)| *other == name) {
        Some((_, total)) => *total = total.merged(tally),
        None => tallies.push((name, tally)),
    };
    let scalars = if stage == Stage::Inputs { &call.scalars[..] } else { &[] };
    // SAFETY: the caller vouches for the description.
    unsafe {
        for group in call.groups.iter().filter(|group| group.members.count > 0) {
            for &(name, scalar) in scalars {
                add(name, of_scalar(ctx, call.precision, scalar, group.members)?);
            }
            for argument in &group.arguments {
                if let Some(scan) = region(argument, stage) {
                    let is_shared =
                        argument.blocks.as_ref().map_or(scan.matrix.at.step == 0, |blocks| blocks.step == 0);
                    let tally = once_if_alike(scan, is_shared, |scan| match &argument.blocks {
                        Some(matrices) => of_matrices(argument, matrices, scan, stage),
                        None if argument.is_tiled => of_tiles(ctx, argument, scan),
                        None => of(ctx, argument.precision, &scan),
                    });
                    add(argument.name, tally?);
                }
            }
        }
    }
    Ok(tallies)
}

/// What counts of an operand at this stage, if anything does.
fn region(argument: &Argument, stage: Stage) -> Option<Scan> {
    let Argument { region, read, is_written, info, .. } = *argument;
    if stage == Stage::Inputs {
        let is_zero = |factor: &Coefficient| factor.address == 0 && factor.value == [0.0; 2];
        return read.filter(|factor| !is_zero(factor)).map(|factor| Scan { factor, ..region });
    }
    let failed = if info.is_null() { region.failed } else { info };
    is_written.then_some(Scan { failed, ..region })
}

/// Nothing bounds the number of members that share their memory and all that selects it, so the first stands for them.
fn once_if_alike(scan: Scan, is_shared: bool, tally: impl FnOnce(Scan) -> Result<Tally>) -> Result<Tally> {
    let Scan { members: Members { count, list, mask }, factor, alpha, beta, failed, guide, .. } = scan;
    let takes_all = list.is_null() && mask.is_null() && failed.is_null();
    if !(is_shared && takes_all && guide.step == 0 && [factor.step, alpha.step, beta.step] == [0; 3]) {
        return tally(scan);
    }
    let one = tally(Scan { members: Members::all(1), ..scan })?;
    let [nan, infinite, subnormal, zero] =
        [one.nan, one.infinite, one.subnormal, one.zero].map(|each| each.saturating_mul(count as u64));
    Ok(Tally { nan, infinite, subnormal, zero, ..one })
}

/// # Safety
/// The scan is of this context's memory, with elements of this precision.
unsafe fn of(ctx: &Context, precision: Precision, scan: &Scan) -> Result<Tally> {
    // SAFETY: the caller vouches for the memory, and no back end gets an empty scan.
    unsafe {
        match ctx.backend() {
            _ if [scan.rows, scan.cols, scan.members.count].contains(&0) => Ok(Tally::EMPTY),
            Backend::Cpu(cpu) => cpu.scan(precision, scan),
            Backend::Gpu(stream) => stream.scan(precision, scan),
        }
    }
}

/// Scans each tile of a view, given the scan of the first. The place is that in the view.
///
/// # Safety
/// As for [`run`].
unsafe fn of_tiles(ctx: &Context, argument: &Argument, first: Scan) -> Result<Tally> {
    let ([rows, cols], mut total) = (argument.stored, Tally::EMPTY);
    for start in (0..rows.max(cols)).step_by(first.rows.max(1)).take_while(|_| first.rows > 0) {
        let (row, col) = if rows > cols { (start, 0) } else { (0, start) };
        let at = Matrix::general(first.matrix.at).block(row, col, argument.precision.bytes()).at;
        // SAFETY: the caller vouches for the view, in which the tile lies.
        let mut tally =
            unsafe { of(ctx, argument.precision, &Scan { matrix: Matrix { at, ..first.matrix }, ..first }) }?;
        if !tally.is_finite() {
            (tally.first.row, tally.first.col) = (tally.first.row + row, tally.first.col + col);
        }
        total = total.merged(tally);
    }
    Ok(total)
}

/// # Safety
/// A scalar that is not from the host is in this context's memory, and covers the members.
unsafe fn of_scalar(
    ctx: &Context,
    precision: Precision,
    scalar: Coefficient,
    members: Members,
) -> Result<Tally> {
    if scalar.address == 0 {
        let least_normal =
            if precision.real() == Precision::F32 { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE };
        let any = |test: &dyn Fn(f64) -> bool| scalar.value.iter().any(|part| test(part.abs()));
        let first = |is_nan| Place { member: 0, col: 0, row: 0, is_nan };
        return Ok(match () {
            () if any(&f64::is_nan) => Tally { nan: 1, first: first(true), ..Tally::EMPTY },
            () if any(&f64::is_infinite) => Tally { infinite: 1, first: first(false), ..Tally::EMPTY },
            () if any(&|size| 0.0 < size && size < least_normal) => Tally { subnormal: 1, ..Tally::EMPTY },
            () => Tally { zero: u64::from(scalar.value == [0.0; 2]), ..Tally::EMPTY },
        });
    }
    let at = Operand { base: scalar.address, step: scalar.step as isize, ..Operand::ABSENT };
    let precision = if scalar.real { precision.real() } else { precision };
    let scan = Scan::of(Matrix::general(at), 1, 1, members);
    // SAFETY: the caller vouches for the numbers.
    once_if_alike(scan, scalar.step == 0, |scan| unsafe { of(ctx, precision, &scan) })
}

/// Scans the sparse matrix of each of a call's members, given the scan of a diagonal block of the first.
///
/// # Safety
/// As for [`run`].
unsafe fn of_matrices(
    argument: &Argument,
    matrices: &SparseMatrices,
    first: Scan,
    stage: Stage,
) -> Result<Tally> {
    let SparseMatrices { pattern, part, step } = matrices;
    let members = first.members.count;
    // Nothing bounds the number of matrices that have no blocks.
    if pattern.blocks() == 0 {
        return Ok(Tally::EMPTY);
    }
    let statuses = match argument.status {
        status if stage == Stage::Inputs || status.is_null() => Vec::new(),
        // SAFETY: the caller vouches for the statuses.
        status => unsafe { Span::from_raw_parts(pattern.context(), status, members) }.to_vec()?,
    };
    let mut total = Tally::EMPTY;
    for member in (0..members).filter(|&member| statuses.get(member).is_none_or(|&code| code == NO_FAILURE)) {
        let (mut scan, factor) = (first, first.factor);
        scan.matrix.at.base += member * step * argument.precision.bytes();
        scan.factor = Coefficient { address: factor.address + member * factor.step, step: 0, ..factor };
        // SAFETY: the caller vouches for each member.
        let mut tally = unsafe { of_blocks(argument.precision, scan, pattern, *part) }?;
        if !tally.is_finite() {
            tally.first.member = member;
        }
        total = total.merged(tally);
    }
    Ok(total)
}

/// Scans a part of a sparse matrix, given the scan of a diagonal block. The place is a scalar row and column.
///
/// # Safety
/// The scan's members are the pattern's blocks, in its context's memory.
unsafe fn of_blocks(precision: Precision, diagonal: Scan, pattern: &Pattern, part: Part) -> Result<Tally> {
    let (ctx, offsets, columns) = (pattern.context(), pattern.offsets(), pattern.columns());
    let all = Members::all(pattern.blocks());
    let whole = Scan { matrix: Matrix::general(diagonal.matrix.at), members: all, ..diagonal };
    let where_row_is = |order: Ordering, scan: Scan| {
        let mut mask = Vec::with_capacity(columns.len());
        for (row, ends) in (0..).zip(offsets.windows(2)) {
            let in_row = &columns[ends[0] as usize..ends[1] as usize];
            mask.extend(in_row.iter().map(|col| i32::cmp(&row, col) == order));
        }
        let mask = Buffer::from_slice(ctx, &mask)?;
        let members = Members { mask: mask.span().as_ptr().cast(), ..all };
        // SAFETY: the caller vouches for the blocks, and the mask has an entry for each.
        unsafe { of(ctx, precision, &Scan { members, ..scan }) }
    };
    let mut tally = match part {
        // SAFETY: the caller vouches for the blocks.
        Part::All => unsafe { of(ctx, precision, &whole) }?,
        Part::Diagonal => where_row_is(Ordering::Equal, diagonal)?,
        Part::Triangle(uplo) => {
            let side = if uplo == Uplo::Lower { Ordering::Greater } else { Ordering::Less };
            where_row_is(Ordering::Equal, diagonal)?.merged(where_row_is(side, whole)?)
        }
    };
    if !tally.is_finite() {
        let (Place { member: block, col, row, is_nan }, size) = (tally.first, pattern.block_size());
        let block_row = offsets.partition_point(|&start| start as usize <= block) - 1;
        let (row, col) = (block_row * size + row, columns[block] as usize * size + col);
        tally.first = Place { member: 0, col, row, is_nan };
    }
    Ok(tally)
}
