//! From a sparse call to a kernel, a launch shape and a scratch size. Nothing here needs a GPU.

use std::ptr;

use serried_core::sparse::{Call, Factor, Gather, Job, Multiply, Rows, Substitute};
use serried_core::{Error, Precision, Result};

use super::tuning::{self, CAPACITIES, GENERAL_LANES, LARGEST_BLOCK, SHORT_ROWS, THREADS};
use super::{Args, TICKET_BYTES};
use crate::runtime::{Source, source};
use crate::{Kernel, Launch, Stream};

const WARP: usize = 32;

#[derive(Debug)]
pub(super) struct Plan {
    pub(super) variant: &'static str,
    pub(super) kernel: Kernel,
    blocks: usize,
    pub(super) scratch_bytes: usize,
}

/// What the plans of all jobs start from.
#[derive(Clone, Copy)]
struct Planner {
    precision: Precision,
    block: usize,
    processors: usize,
}

impl Plan {
    pub(super) fn new(call: &Call, processors: usize) -> Self {
        let planner = Planner { precision: call.precision, block: call.block, processors };
        match &call.job {
            Job::Multiply(job) => planner.multiply(&job.rows),
            Job::Substitute(job) => planner.substitute(&job.rows),
            Job::Factor(job) => {
                assert_eq!(job.dst.row_major, job.dst_diagonal.row_major);
                planner.factor(&job.rows, job.dst.row_major)
            }
            Job::Gather(job) => planner.gather(job.count),
        }
    }

    /// The shape to launch with, unless there is nothing to do.
    pub(super) fn launch(&self) -> Result<Option<Launch>> {
        let too_many =
            |_| Error::Shape(format!("{}: the matrix needs more than 2^31 blocks", self.kernel.entry()));
        let blocks = i32::try_from(self.blocks).map_err(too_many)?.cast_unsigned();
        Ok((blocks > 0).then_some(Launch::new([blocks, 1], self.kernel.threads)))
    }
}

impl Planner {
    /// A plan with no blocks or scratch yet. A general kernel serves every block size.
    fn plan<J>(self, variant: &'static str, source: Source, lanes: usize, threads: usize) -> Plan {
        let kernel = Kernel {
            order: if variant == "general" { 0 } else { self.block as u32 },
            lanes: lanes as u32,
            ..Kernel::new::<Args<J>>(source, self.precision, threads)
        };
        Plan { variant, kernel, blocks: 0, scratch_bytes: 0 }
    }

    /// Completes the plan of a kernel whose blocks take batch after batch of rows, a warp `warp_rows` at a time.
    fn dataflow(
        self,
        plan: Plan,
        rows: &Rows,
        warp_rows: usize,
        levels_ahead: usize,
        scratch_bytes: usize,
    ) -> Plan {
        let (count, warps) = (rows.count as usize, plan.kernel.threads as usize / WARP);
        let in_flight = count.min(tuning::level_width(rows) * levels_ahead);
        let blocks =
            in_flight.div_ceil(warps * warp_rows).min(self.processors * tuning::RESIDENT_WARPS / warps);
        Plan { blocks, scratch_bytes, ..plan }
    }

    fn multiply(self, rows: &Rows) -> Plan {
        let count = rows.count as usize;
        if self.block > LARGEST_BLOCK {
            let plan =
                self.plan::<Multiply>("general", source!("multiply_general.cu"), GENERAL_LANES, THREADS);
            return Plan { blocks: (count * self.block).div_ceil(THREADS / GENERAL_LANES), ..plan };
        }
        let strands = tuning::product_strands(self.block, rows);
        let batch = THREADS / WARP * (WARP / (self.block * strands));
        Plan {
            blocks: count.div_ceil(batch),
            ..self.plan::<Multiply>("lanes", source!("multiply_lanes.cu"), strands, THREADS)
        }
    }

    fn substitute(self, rows: &Rows) -> Plan {
        let scratch_bytes = Stream::sparse_scratch_bytes(self.precision, self.block, rows.count as usize);
        if self.block > LARGEST_BLOCK {
            let plan = self.plan::<Substitute>("general", source!("substitute_general.cu"), 0, THREADS);
            return self.dataflow(plan, rows, 1, tuning::SOLVE_LEVELS_AHEAD, scratch_bytes);
        }
        let strands = tuning::solve_strands(self.block, rows, self.processors);
        let plan = self.plan::<Substitute>("lanes", source!("substitute_lanes.cu"), strands, THREADS);
        self.dataflow(plan, rows, WARP / (self.block * strands), tuning::SOLVE_LEVELS_AHEAD, scratch_bytes)
    }

    fn factor(self, rows: &Rows, row_major: bool) -> Plan {
        let scratch_bytes = TICKET_BYTES + rows.count as usize * size_of::<i32>();
        let specialised = |variant, source, capacity, warps: usize, warp_rows| {
            let mut plan = self.plan::<Factor>(variant, source, capacity, warps * WARP);
            plan.kernel.row_major = row_major;
            self.dataflow(plan, rows, warp_rows, tuning::FACTOR_LEVELS_AHEAD, scratch_bytes)
        };
        let fitting = |capacities: &[usize]| {
            capacities
                .iter()
                .copied()
                .find(|&capacity| self.block <= LARGEST_BLOCK && rows.longest as usize <= capacity)
        };
        if let Some(capacity) = fitting(&SHORT_ROWS)
            && capacity * self.block * self.precision.bytes() <= tuning::MOST_IN_REGISTERS
        {
            return specialised("lanes", source!("ic0_lanes.cu"), capacity, 1, WARP / self.block);
        }
        if let Some(capacity) = fitting(&CAPACITIES)
            && let warps @ 1.. = tuning::staged_warps(self.precision, self.block, capacity)
        {
            return specialised("staged", source!("ic0_staged.cu"), capacity, warps, 1);
        }
        let plan = self.plan::<Factor>("general", source!("ic0_general.cu"), 0, THREADS);
        self.dataflow(plan, rows, 1, tuning::FACTOR_LEVELS_AHEAD, scratch_bytes)
    }

    fn gather(self, count: usize) -> Plan {
        let blocks = (count * self.block * self.block).div_ceil(THREADS);
        Plan { blocks, ..self.plan::<Gather>("general", source!("gather.cu"), 0, THREADS) }
    }
}

/// A matrix whose rows all have one length.
fn uniform_rows(count: i32, length: i32, levels: i32) -> Rows {
    Rows {
        offsets: ptr::null(),
        columns: ptr::null(),
        count,
        entries: count * length,
        longest: length,
        levels,
    }
}

/// Each kernel, in each type, at the smallest and the largest block that it takes, for short and long rows.
pub(crate) fn boundary_kernels() -> impl Iterator<Item = Kernel> {
    let blocks = |precision| {
        [1, 5, LARGEST_BLOCK, LARGEST_BLOCK + 1].map(|block| Planner { precision, block, processors: 1 })
    };
    Precision::ALL.into_iter().flat_map(blocks).flat_map(|planner| {
        let [short, middling, long] =
            [SHORT_ROWS[0], CAPACITIES[1], CAPACITIES[3]].map(|length| uniform_rows(1, length as i32, 1));
        let factors = [short, middling, long].map(|rows| planner.factor(&rows, true));
        let others = [planner.multiply(&long), planner.substitute(&long), planner.gather(1)];
        factors.into_iter().chain(others).map(|plan| plan.kernel)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn planner(block: usize) -> Planner {
        Planner { precision: Precision::F64, block, processors: 132 }
    }

    #[test]
    fn the_factorization_goes_by_block_size_and_row_length() {
        let variant = |block, length| planner(block).factor(&uniform_rows(1000, length, 10), true).variant;
        assert_eq!(
            [3, 13, 32, 33].map(|length| variant(3, length)),
            ["lanes", "staged", "staged", "general"]
        );
        assert_eq!(variant(9, 3), "general");
    }

    #[test]
    fn a_chain_of_rows_gets_one_block_and_wide_levels_fill_the_gpu() {
        let blocks = |levels| planner(3).substitute(&uniform_rows(1_000_000, 1, levels)).blocks;
        assert_eq!((blocks(1_000_000), blocks(2)), (1, 132 * tuning::RESIDENT_WARPS / (THREADS / WARP)));
    }

    #[test]
    fn an_empty_matrix_launches_nothing() {
        let (planner, rows) = (planner(2), uniform_rows(0, 0, 0));
        for plan in [
            planner.multiply(&rows),
            planner.substitute(&rows),
            planner.factor(&rows, true),
            planner.gather(0),
        ] {
            assert_eq!(plan.launch(), Ok(None));
        }
    }
}
