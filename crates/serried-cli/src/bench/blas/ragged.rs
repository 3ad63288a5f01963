//! A BLAS routine's problem as part of a ragged one.

use super::{Entry, Problem, Step};
use crate::Result;
use crate::bench::ragged::{PERIOD, Part, Shuffle};
use crate::bench::storage::Stored;

impl Part for Problem {
    type Entry<'a> = Entry<'a>;

    fn share(self, count: usize, parts: usize) -> Result<Self> {
        let Self { ref ctx, call, factors, device_scalars, form, arrangement, .. } = self;
        let part = Self::new(ctx, call, factors, device_scalars, form, count, arrangement)?;
        Ok(Self { period: part.period.min(PERIOD), parts, ..part })
    }

    fn load(&self) -> Result<Entry<'_>> {
        Entry::ours(self)
    }

    fn gather<'a>(&'a self, parts: &[Entry<'a>], shuffle: &Shuffle) -> Result<Entry<'a>> {
        let gather =
            |at| Stored::gather(&Vec::from_iter(parts.iter().map(|part| &part.operands[at])), shuffle);
        let operands = (0..self.operands.len()).map(gather).collect::<serried::Result<_>>()?;
        Ok(Entry { problem: self, step: Step::ours(self)?, operands })
    }

    fn scatter(whole: &Entry<'_>, parts: &mut [Entry<'_>], shuffle: &Shuffle) -> Result<()> {
        for (at, operand) in whole.operands.iter().enumerate() {
            shuffle.scatter(operand.bytes(), parts.iter_mut().map(|part| part.operands[at].bytes_mut()))?;
        }
        Ok(())
    }
}
