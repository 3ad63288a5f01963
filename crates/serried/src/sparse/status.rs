//! The outcome of a factorization.

use serried_core::sparse::{NO_FAILURE, decode_failure};

use super::{Analysis, Breakdown};
use crate::{Buffer, Context, Error, Result, Span};

/// Whether the latest factorization that was given it broke down. It stays on the device until it is asked for.
#[derive(Debug)]
pub struct Status {
    code: Buffer<i64>,
    /// That of the latest factorization, which turns a step of the elimination into a row.
    analysis: Option<Analysis>,
}

impl Status {
    /// A status that reports no breakdown.
    pub fn new(ctx: &Context) -> Result<Self> {
        Ok(Self { code: Buffer::from_slice(ctx, &[NO_FAILURE])?, analysis: None })
    }

    /// Waits for the factorization, and returns its first pivot that was not positive.
    pub fn breakdown(&self) -> Result<Option<Breakdown>> {
        let mut code = [NO_FAILURE];
        self.code.span().copy_to_slice(&mut code)?;
        let failure = decode_failure(code[0]).zip(self.analysis.as_ref());
        // Replaying an older capture can leave the step of a larger matrix here.
        Ok(failure.map(|((step, pivot), analysis)| {
            let pattern = analysis.pattern();
            let known = step < pattern.block_rows() * pattern.block_size();
            Breakdown::new(if known { analysis.row_at(step) } else { step }, pattern.block_size(), pivot)
        }))
    }

    /// [`breakdown`](Self::breakdown) as an error.
    ///
    /// # Errors
    /// [`Error::Breakdown`] if there was one.
    pub fn check(&self) -> Result<()> {
        self.breakdown()?.map_or(Ok(()), |breakdown| Err(Error::Breakdown(breakdown)))
    }

    pub(super) fn code(&self) -> Span<'_, i64> {
        self.code.span()
    }

    /// Where a factorization under `analysis`, which is of our context, is to report.
    pub(super) fn lend(&mut self, analysis: &Analysis) -> *mut i64 {
        self.analysis = Some(analysis.clone());
        self.code.span_mut().as_mut_ptr()
    }
}
