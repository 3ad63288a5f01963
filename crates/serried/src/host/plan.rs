//! How a batch is cut into chunks. It depends on no free memory, so that a call repeats its bits.

use std::ops::Range;

use serried_gpu::Properties;

use crate::{Error, Result};

/// One chunk on its way up, one being worked on, and one on its way down.
const SLOTS: usize = 3;
/// Milliseconds of the link, yet small enough that the slots and what the work allocates stay in the memory pool.
const CHUNK_BYTES: usize = 128 << 20;
/// Without a limit, a run takes at most this part of a GPU's memory.
const DEFAULT_SHARE: usize = 2;

/// The device memory that one member takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint {
    /// In each slot.
    pub(super) arrays: usize,
    /// While it is worked on.
    pub(super) reserved: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    count: usize,
    pub(super) chunks: usize,
    /// How many chunks are on the device at once.
    pub(super) slots: usize,
}

impl Footprint {
    fn with_slots(self, slots: usize) -> usize {
        self.arrays.saturating_mul(slots).saturating_add(self.reserved)
    }
}

impl Plan {
    /// For at least one member, on a GPU or else on the CPU.
    pub(super) fn new(
        count: usize,
        member: Footprint,
        limit: Option<usize>,
        gpu: Option<&Properties>,
    ) -> Result<Self> {
        let least = member.with_slots(1);
        // Nothing bounds the number of members that take no memory.
        if least == 0 {
            return Ok(Self { count, chunks: 1, slots: 1 });
        }
        if let Some(limit) = limit.filter(|&limit| limit < least) {
            return Err(Error::OutOfMemory(format!(
                "chunks: one member takes {least} bytes, but the limit on device memory is {limit}"
            )));
        }
        let Some(gpu) = gpu else {
            return Ok(Self {
                count,
                chunks: limit.map_or(1, |limit| count.div_ceil(limit / least)),
                slots: 1,
            });
        };
        let budget = limit.unwrap_or(gpu.memory / DEFAULT_SHARE).min(gpu.memory).max(least);
        let slots = (1..=SLOTS).rfind(|&slots| member.with_slots(slots) <= budget).unwrap_or(1);
        // Large members come in numbers that fill the chip, if there is room.
        let wanted = (CHUNK_BYTES / member.arrays.max(1)).max(gpu.processors);
        let chunks = count.div_ceil(wanted.min(budget / member.with_slots(slots)));
        Ok(Self { count, chunks, slots: slots.min(chunks) })
    }

    /// The chunks differ by at most one member, and the first is the longest. So there is no short tail, which would
    /// get kernels of its own.
    pub(super) fn members(&self, chunk: usize) -> Range<usize> {
        let start = |chunk: usize| chunk * (self.count / self.chunks) + chunk.min(self.count % self.chunks);
        start(chunk)..start(chunk + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn h100() -> Properties {
        Properties {
            name: String::new(),
            capability: 90,
            processors: 132,
            memory: 80 << 30,
            shared_memory: 0,
        }
    }

    #[test]
    fn chunks_cover_the_batch_evenly_within_the_limit() {
        let member = Footprint { arrays: 10, reserved: 7 };
        for (count, limit) in (1..40).flat_map(|count| (17..400).map(move |limit| (count, limit))) {
            for gpu in [None, Some(&h100())] {
                let plan = Plan::new(count, member, Some(limit), gpu).unwrap();
                let chunks = Vec::from_iter((0..plan.chunks).map(|chunk| plan.members(chunk)));
                let longest = chunks[0].len();
                assert!(chunks.iter().cloned().flatten().eq(0..count), "{plan:?}");
                assert!(chunks.iter().all(|chunk| (longest.max(2) - 1..=longest).contains(&chunk.len())));
                assert!(longest * member.with_slots(plan.slots) <= limit, "{plan:?}");
            }
        }
    }

    #[test]
    fn any_number_of_empty_members_is_one_chunk() {
        for (limit, gpu) in [(None, Some(&h100())), (Some(0), None), (Some(8), None)] {
            let plan = Plan::new(usize::MAX, Footprint { arrays: 0, reserved: 0 }, limit, gpu).unwrap();
            assert_eq!((plan.chunks, plan.members(0)), (1, 0..usize::MAX));
        }
    }

    #[test]
    fn a_chunk_fills_the_chip_where_memory_allows() {
        let shape = |n: usize, count| {
            let member = Footprint { arrays: 8 * n * n, reserved: 0 };
            let plan = Plan::new(count, member, None, Some(&h100())).unwrap();
            (plan.members(0).len(), plan.slots)
        };
        assert_eq!(shape(32, 100), (100, 1));
        assert_eq!(shape(32, 1 << 24), (1 << 14, 3));
        assert_eq!(shape(512, 132_000), (132, 3));
        assert_eq!(shape(16_384, 60), (6, 3));
        assert_eq!(shape(90_000, 2), (1, 1));
    }
}
