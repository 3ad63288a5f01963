//! The incomplete Cholesky preconditioner.

use std::sync::{Mutex, PoisonError};

use serried_core::sparse::{BadPivot, Blocks, Factor, Gather, Job, Substitute};

use super::describe::hermitian;
use super::{Analysis, Breakdown, BsrRef, Status, scratch_bytes};
use crate::krylov::{Kind, Operator};
use crate::observe::{Description, Part};
use crate::{Buffer, Error, Result, Scalar, Span, SpanMut, Uplo};

const FIRST_SHIFT: f64 = 0.001;

/// A positive definite matrix factors once the shift passes the length of its longest row.
const MAX_SHIFT: f64 = 1e6;

/// The `s` for which `A + s diag(A)` is factored in place of `A`.
///
/// An incomplete factorization can break down even on a positive definite matrix, and a shift cures that.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shift {
    /// The first that works among 0, 0.001, 0.002, 0.004 and so on. Each attempt waits for the device, and a
    /// refactorization starts from the shift that worked last.
    #[default]
    Auto,
    /// This one. The factorization is only queued, and [`Ic0::check`] says whether it broke down.
    Fixed(f64),
}

/// `A ≈ L Lᴴ`, where `L` has only the blocks of the Hermitian matrix `A`, whose lower triangle alone is read.
///
/// As an [`Operator`] it applies `(L Lᴴ)⁻¹`, in the caller's numbering whatever the ordering. After a breakdown
/// that gives NaN.
///
/// ```
/// use serried::sparse::{Analysis, BlockSize, Bsr, Format, Ic0, Ordering, Shift};
/// use serried::{Context, Device, Uplo};
///
/// // Kershaw's matrix is positive definite, and yet its last pivot is -5.
/// let ctx = Context::new(Device::Auto)?;
/// let format = Format::from(BlockSize::Fixed(1)).hermitian(Uplo::Lower);
/// let values = [3.0, -2.0, 3.0, -2.0, 3.0, 2.0, -2.0, 3.0];
/// let a = Bsr::from_csr(&ctx, format, &[0, 1, 3, 5, 8], &[0, 0, 1, 1, 2, 0, 2, 3], &values)?;
/// let analysis = Analysis::new(a.pattern(), Ordering::Natural)?;
///
/// let unshifted = Ic0::new(&a, &analysis, Shift::Fixed(0.0))?;
/// assert_eq!(unshifted.breakdown()?.map(|breakdown| breakdown.row), Some(3));
/// assert_eq!(Ic0::new(&a, &analysis, Shift::Auto)?.shift(), 0.256);
/// # Ok::<(), serried::Error>(())
/// ```
#[derive(Debug)]
pub struct Ic0<T: Scalar> {
    analysis: Analysis,
    retries: bool,
    shift: f64,
    /// The row-major blocks of `L` left of the diagonal, in the order in which the forward solve reads them.
    forward: Buffer<T>,
    /// The same blocks in the order of the backward solve, which then streams through its memory too.
    backward: Buffer<T>,
    diagonal: Buffer<T>,
    status: Status,
    /// Locked while work is queued; the stream keeps that work apart. The CPU needs none.
    scratch: Option<Mutex<Buffer<u8>>>,
}

impl<T: Scalar> Ic0<T> {
    /// Factors `a`, which is left whole.
    ///
    /// # Errors
    /// [`Error::Structure`] if the analysis is of another pattern or a diagonal block is missing, and
    /// [`Error::Argument`] for a shift that is negative or not finite. With [`Shift::Auto`], [`Error::Breakdown`]
    /// for a diagonal entry that is not positive, for NaN, or if no shift up to a million works.
    pub fn new<'a>(a: impl Into<BsrRef<'a, T>>, analysis: &Analysis, shift: Shift) -> Result<Self> {
        let (a, pattern) = (a.into(), analysis.pattern());
        analysis.check_pattern("Ic0", a.pattern)?;
        analysis.require_diagonal("Ic0")?;
        let (retries, shift) = match shift {
            Shift::Auto => (true, 0.0),
            Shift::Fixed(shift) if shift.is_finite() && shift >= 0.0 => (false, shift),
            Shift::Fixed(shift) => {
                return Err(Error::Argument(format!(
                    "Ic0: the shift is {shift}, but must be finite and 0 or more"
                )));
            }
        };
        let (ctx, area) = (pattern.context(), pattern.block_size().pow(2));
        let (len, bytes) = (analysis.factorization().origins.len() * area, scratch_bytes::<T>(pattern));
        let status = Status::new(ctx)?;
        // SAFETY: `factor` writes both copies whole before it returns `Ok`.
        let (forward, backward) =
            unsafe { (Buffer::uninitialized(ctx, len)?, Buffer::uninitialized(ctx, len)?) };
        let diagonal = Buffer::zeros(ctx, pattern.block_rows() * area)?;
        let scratch = (bytes > 0).then(|| Buffer::zeros(ctx, bytes).map(Mutex::new)).transpose()?;
        let analysis = analysis.clone();
        let mut this = Self { analysis, retries, shift, forward, backward, diagonal, status, scratch };
        this.factor(a)?;
        Ok(this)
    }

    /// Factors new values on the same pattern into the same memory. It allocates nothing on the device, and with
    /// [`Shift::Fixed`] it can be captured.
    ///
    /// # Errors
    /// [`Error::Structure`] for another pattern; the old factor then stands. [`Error::Breakdown`] as for
    /// [`new`](Self::new); the factor then holds NaN until a refactorization succeeds.
    pub fn refactor<'a>(&mut self, a: impl Into<BsrRef<'a, T>>) -> Result<()> {
        let a = a.into();
        self.analysis.check_pattern("refactor", a.pattern)?;
        self.factor(a)
    }

    /// The shift that was used.
    pub fn shift(&self) -> f64 {
        self.shift
    }

    /// Waits for the factorization, and returns its first pivot that was not positive.
    pub fn breakdown(&self) -> Result<Option<Breakdown>> {
        self.status.breakdown()
    }

    /// [`breakdown`](Self::breakdown) as an error.
    ///
    /// # Errors
    /// [`Error::Breakdown`] if there was one.
    pub fn check(&self) -> Result<()> {
        self.status.check()
    }

    /// The logarithm of the determinant of `L Lᴴ`, or NaN after a breakdown. It waits.
    pub fn logdet(&self) -> Result<f64> {
        Ok(2.0 * self.diagonal_entries()?.into_iter().map(f64::ln).sum::<f64>())
    }

    fn factor(&mut self, a: BsrRef<'_, T>) -> Result<()> {
        let ordering = self.analysis.ordering();
        let describe = || {
            let mut description = Description::new("ic0", T::PRECISION);
            let group = description.flag("order", ordering).sparse(a.pattern.order(), Some(a.pattern));
            group.matrix(a, Part::Triangle(Uplo::Lower), hermitian).read();
            description
        };
        // SAFETY: only `a` is described.
        unsafe { a.pattern.context().observed(describe, || self.factor_both_ways(a)) }
    }

    fn factor_both_ways(&mut self, a: BsrRef<'_, T>) -> Result<()> {
        let outcome = if self.retries { self.search(a) } else { self.attempt(a, self.shift) };
        if let Ok(()) | Err(Error::Breakdown(_)) = outcome {
            let src =
                Blocks { map: self.analysis.factorization().origins.span().as_ptr(), ..raw(&self.forward) };
            let count = self.analysis.factorization().origins.len();
            // SAFETY: `origins` is a permutation of the blocks, and the copies are ours.
            unsafe { self.run(&[Job::Gather(Gather { src, dst: raw(&self.backward).base, count })]) }?;
        }
        outcome
    }

    /// Doubles the shift until the factorization succeeds.
    fn search(&mut self, a: BsrRef<'_, T>) -> Result<()> {
        let mut shift = self.shift;
        loop {
            self.attempt(a, shift)?;
            let Some(breakdown) = self.breakdown()? else {
                self.shift = shift;
                return Ok(());
            };
            if shift == self.shift
                && let Some(incurable) = self.bad_diagonal(a)?
            {
                // The diagonal of `A` must not pass for that of a factor.
                self.attempt(a, shift)?;
                return Err(Error::Breakdown(incurable));
            }
            if breakdown.pivot == BadPivot::NaN || shift >= MAX_SHIFT {
                return Err(Error::Breakdown(breakdown));
            }
            shift = FIRST_SHIFT.max(2.0 * shift);
        }
    }

    fn attempt(&mut self, a: BsrRef<'_, T>, shift: f64) -> Result<()> {
        let schedule = self.analysis.factorization();
        let job = Job::Factor(Factor {
            rows: schedule.forward.raw(),
            src: a.blocks_at(&schedule.forward_sources),
            src_diagonal: a.blocks_at(&schedule.diagonal),
            dst: raw(&self.forward),
            dst_diagonal: raw(&self.diagonal),
            ranks: schedule.ranks.span().as_ptr(),
            shift,
            status: self.status.lend(&self.analysis),
        });
        // SAFETY: `a` has the schedule's pattern, with every diagonal block. What is written is ours, exclusively.
        unsafe { self.run(&[job]) }
    }

    /// The first entry on the diagonal of `a` that is not positive. It overwrites the factor's diagonal blocks.
    fn bad_diagonal(&mut self, a: BsrRef<'_, T>) -> Result<Option<Breakdown>> {
        let (src, count) = (a.blocks_at(&self.analysis.factorization().diagonal), a.pattern.block_rows());
        // SAFETY: `a` has every diagonal block, and ours are as many.
        unsafe { self.run(&[Job::Gather(Gather { src, dst: raw(&self.diagonal).base, count })]) }?;
        Ok(self.diagonal_entries()?.into_iter().enumerate().find_map(|(row, entry)| {
            let pivot = match entry.partial_cmp(&0.0) {
                Some(std::cmp::Ordering::Greater) => return None,
                Some(std::cmp::Ordering::Equal) => BadPivot::Zero,
                Some(std::cmp::Ordering::Less) => BadPivot::Negative,
                None => BadPivot::NaN,
            };
            Some(Breakdown::new(row, a.pattern.block_size(), pivot))
        }))
    }

    /// The real diagonal of our diagonal blocks, in the caller's numbering and without the padding.
    fn diagonal_entries(&self) -> Result<Vec<f64>> {
        let (pattern, blocks) = (self.analysis.pattern(), self.diagonal.to_vec()?);
        let (size, places) = (pattern.block_size(), self.analysis.factorization().places.to_vec()?);
        let mut entries = vec![0.0; pattern.order()];
        for (block, place) in blocks.chunks_exact(size * size).zip(places) {
            for (entry, value) in
                entries[place as usize * size..].iter_mut().zip(block.iter().step_by(size + 1))
            {
                *entry = value.real_part();
            }
        }
        Ok(entries)
    }

    /// Runs jobs with our scratch.
    ///
    /// # Safety
    /// As for [`Pattern::run`](super::Pattern::run).
    unsafe fn run(&self, jobs: &[Job]) -> Result<()> {
        let pattern = self.analysis.pattern();
        // SAFETY: the caller vouches for the jobs.
        let work = || jobs.iter().try_for_each(|&job| unsafe { pattern.run::<T>(job) });
        let Some(scratch) = &self.scratch else { return work() };
        pattern
            .context()
            .with_scratch(scratch.lock().unwrap_or_else(PoisonError::into_inner).span_mut(), work)
    }
}

impl<T: Scalar> Operator<T> for Ic0<T> {
    fn apply(&self, x: Span<'_, T>, mut y: SpanMut<'_, T>) -> Result<()> {
        let (pattern, schedule) = (self.analysis.pattern(), self.analysis.factorization());
        pattern.check_array("Ic0", "x", x, pattern.order())?;
        pattern.check_array("Ic0", "y", y.span(), pattern.order())?;
        let forward = Substitute {
            rows: schedule.forward.raw(),
            values: raw(&self.forward),
            diagonal: raw(&self.diagonal),
            places: schedule.places.span().as_ptr(),
            b: x.as_ptr().cast(),
            x: y.as_mut_ptr().cast(),
            len: pattern.order(),
            backward: false,
            conjugate: false,
            unit: false,
        };
        let transposed = |blocks| Blocks { row_major: false, ..raw(blocks) };
        let backward = Substitute {
            rows: schedule.backward.raw(),
            values: transposed(&self.backward),
            diagonal: transposed(&self.diagonal),
            b: forward.x,
            backward: true,
            conjugate: true,
            ..forward
        };
        let describe = || {
            let mut description = Description::application("ic0_apply", pattern, x, y.span());
            description.flag("order", self.analysis.ordering());
            description
        };
        let jobs = [forward, backward].map(Job::Substitute);
        // SAFETY: the factor was laid out for this schedule, and only `y`, which is exclusive, is written.
        unsafe { pattern.context().observed(describe, || self.run(&jobs)) }
    }

    fn kind(&self) -> Kind<'_, T> {
        Kind::Ic0(self.analysis.ordering())
    }
}

/// Row-major blocks in their own order.
fn raw<T: Scalar>(blocks: &Buffer<T>) -> Blocks {
    Blocks::direct(blocks.span().as_ptr().cast_mut().cast(), true)
}
