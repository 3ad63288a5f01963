//! Taking chunks through a device.

use std::collections::VecDeque;
use std::ops::Range;
use std::thread;

use serried_gpu::{Crew, Delivery, Parcel, Stream, Transfer};

use super::arrays::{Array, Place};
use super::plan::Plan;
use crate::{Buffer, Context, Result};

/// The caller's work on one chunk. It keeps its own error, and says whether there was none.
pub(super) type Work<'a> = dyn FnMut(Range<usize>, &[Place]) -> Result<bool> + 'a;

/// One run. The arrays have been counted, and are borrowed for as long as it lives.
pub(super) struct Pipeline<'a> {
    pub(super) ctx: &'a Context,
    pub(super) arrays: &'a [Array],
    pub(super) plan: Plan,
    /// The members whose results are on the host.
    pub(super) done: &'a mut usize,
}

impl Pipeline<'_> {
    /// On the CPU, in the slices themselves.
    pub(super) fn run_in_place(&mut self, work: &mut Work<'_>) -> Result<()> {
        for members in (0..self.plan.chunks).map(|chunk| self.plan.members(chunk)) {
            let addresses = self.arrays.iter().map(|array| array.member(members.start));
            // SAFETY: these are the members themselves.
            if !unsafe { self.work_on(members.clone(), addresses, work) }? {
                break;
            }
            *self.done = members.end;
        }
        Ok(())
    }

    /// On a GPU, through a ring of slots. While a chunk is worked on, the next goes up and the one before comes
    /// down. This thread keeps the order, by waiting for each stage of a chunk before it starts the next.
    pub(super) fn run_staged(&mut self, stream: &Stream, threads: usize, work: &mut Work<'_>) -> Result<()> {
        let Self { ctx, arrays, plan, .. } = *self;
        let allocate = |array: &Array| {
            // SAFETY: each chunk's bytes are uploaded or zeroed before they are read.
            unsafe { Buffer::<u8>::uninitialized(ctx, plan.members(0).len() * array.member_bytes()) }
        };
        let slots: Vec<Vec<_>> =
            (0..plan.slots).map(|_| arrays.iter().map(allocate).collect()).collect::<Result<_>>()?;
        // Other streams may use the slots only once this one has allocated them.
        stream.synchronize()?;

        let addresses = |chunk: usize| slots[chunk % plan.slots].iter().map(|buffer| buffer.span().address());
        let parcels = |chunk: usize, travels: fn(&Array) -> bool| {
            let members = plan.members(chunk);
            let travelling = arrays.iter().zip(addresses(chunk)).filter(move |(array, _)| travels(array));
            travelling.map(move |(array, device)| Parcel {
                host: array.member(members.start),
                device,
                bytes: members.len() * array.member_bytes(),
            })
        };
        let [uploaders, downloaders] = self.share(threads);
        // However this is left, the crews have finished with the slices and the slots before the scope ends.
        thread::scope(|scope| {
            let up = Crew::start(scope, stream, Transfer::Upload, uploaders)?;
            let down = Crew::start(scope, stream, Transfer::Download, downloaders)?;
            // SAFETY: it is called only when the slot's last chunk has come down.
            let upload = |chunk| unsafe { up.carry(parcels(chunk, |array| array.is_input)) };
            let mut arriving: VecDeque<_> = (0..plan.slots).map(upload).collect();
            let mut leaving = VecDeque::<(usize, Delivery)>::new();

            let mut outcome = Ok(());
            for chunk in 0..plan.chunks {
                let arrived = arriving.pop_front().expect("the chunk was sent").wait();
                let (members, addresses) = (plan.members(chunk), addresses(chunk));
                // SAFETY: the slot holds the chunk, and no crew is using it.
                match arrived.and_then(|()| unsafe { self.work_on(members, addresses, work) }) {
                    Ok(true) => {}
                    stopped => {
                        outcome = stopped.map(drop);
                        break;
                    }
                }
                // SAFETY: the work on the slot has finished, and no other chunk has these members.
                leaving.push_back((chunk, unsafe { down.carry(parcels(chunk, |array| array.is_output)) }));
                if let Some((old, delivery)) = leaving.pop_front_if(|_| chunk > 0 || plan.slots == 1) {
                    delivery.wait()?;
                    *self.done = plan.members(old).end;
                    arriving.extend((old + plan.slots < plan.chunks).then(|| upload(old + plan.slots)));
                }
            }
            for (old, delivery) in leaving {
                delivery.wait()?;
                *self.done = plan.members(old).end;
            }
            outcome
        })
    }

    /// Runs the work on a chunk, and waits for what it queued.
    ///
    /// # Safety
    /// The addresses are those of the chunk's members in each array, on the device. They hold the inputs.
    unsafe fn work_on(
        &self,
        members: Range<usize>,
        addresses: impl Iterator<Item = usize>,
        work: &mut Work<'_>,
    ) -> Result<bool> {
        let mut places = Vec::new();
        for (array, address) in self.arrays.iter().zip(addresses) {
            if !array.is_input {
                // SAFETY: the caller vouches for the range, and an array that is no input is exclusive.
                unsafe { self.ctx.backend().zero(address, members.len() * array.member_bytes()) }?;
            }
            places.push(Place { address, shape: array.shape.batch(members.len()) });
        }
        let succeeded = work(members, &places)?;
        self.ctx.synchronize().map(|()| succeeded)
    }

    /// The threads that upload and those that download, in proportion to their bytes.
    fn share(&self, threads: usize) -> [usize; 2] {
        let bytes = |travels: fn(&&Array) -> bool| -> usize {
            self.arrays.iter().filter(travels).map(|array| array.len * array.element_bytes).sum()
        };
        let (up, down) = (bytes(|array| array.is_input), bytes(|array| array.is_output));
        let downloaders =
            (threads as f64 * down as f64 / (up + down).max(1) as f64).round().max(1.0) as usize;
        [(threads.saturating_sub(downloaders), up), (downloaders, down)]
            .map(|(threads, bytes)| threads.max(1).min(bytes.div_ceil(Crew::PIECE_BYTES)))
    }
}
