//! Copies between pageable memory and a GPU, at the speed of pinned memory.
//!
//! One thread copies at a fifth of the rate of PCIe 5, and so does the driver when it is given pageable memory.
//! So a copy is cut into pieces, and each of several threads takes a piece through a pinned buffer and a stream of
//! its own: while one piece is on the link, the other threads are filling or draining theirs. The GPU never
//! sees the caller's memory, and the buffers are small whatever is copied.

use std::ptr;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, Scope};

use serried_core::{Error, Result};

use super::gpu::lock;
use super::{Pinned, Stream, Transfer};

/// The same bytes on the host and on the device.
#[derive(Clone, Copy, Debug)]
pub struct Parcel {
    /// Their address on the host.
    pub host: usize,
    /// Their address on the device.
    pub device: usize,
    /// Their number.
    pub bytes: usize,
}

/// Threads that copy in one direction, in the order that they are asked to. Once it is dropped they finish what
/// they were given, and end.
#[derive(Debug)]
pub struct Crew {
    queue: Sender<(Parcel, Sender<Result<()>>)>,
}

/// Copies that are under way.
#[derive(Debug)]
#[must_use]
pub struct Delivery {
    outcomes: Receiver<Result<()>>,
    pieces: usize,
}

impl Crew {
    /// The size of each thread's buffer. It is 80 us of PCIe 5, which hides the driver's few calls.
    pub const PIECE_BYTES: usize = 4 << 20;

    /// Starts threads that upload to, or download from, the GPU of `stream`.
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        stream: &Stream,
        transfer: Transfer,
        threads: usize,
    ) -> Result<Self> {
        let (queue, pieces) = mpsc::channel();
        let (crew, pieces) = (Self { queue }, Arc::new(Mutex::new(pieces)));
        for _ in 0..threads {
            let (pieces, stream) = (pieces.clone(), stream.sibling()?);
            let spare = lock(&stream.gpu().staging).pop();
            let buffer = spare.map_or_else(|| Pinned::new(stream.gpu(), Self::PIECE_BYTES), Ok)?;
            let work = move || {
                let next = || lock(&pieces).recv();
                while let Ok((piece, outcome)) = next() {
                    // SAFETY: whoever sent the piece vouched for it, and the buffer is this thread's.
                    let result = unsafe { relay(&stream, transfer, piece, &buffer) };
                    // After an error elsewhere no one may be listening.
                    let _ = outcome.send(result);
                }
                lock(&stream.gpu().staging).push(buffer);
            };
            let spawned = thread::Builder::new().name("serried-copy".into()).spawn_scoped(scope, work);
            spawned.map_err(|cause| Error::OutOfMemory(format!("cannot start a thread to copy: {cause}")))?;
        }
        Ok(crew)
    }

    /// Has parcels copied. It returns at once.
    ///
    /// # Safety
    /// Both ends are valid, and no queued work uses the device's. Until the delivery has been waited for or the
    /// scope has ended, nothing else writes the source or uses the destination.
    pub unsafe fn carry(&self, parcels: impl Iterator<Item = Parcel>) -> Delivery {
        let ((outcome, outcomes), mut pieces) = (mpsc::channel(), 0);
        for Parcel { host, device, bytes } in parcels {
            for at in (0..bytes).step_by(Self::PIECE_BYTES) {
                let bytes = Self::PIECE_BYTES.min(bytes - at);
                // A piece that no thread takes has no outcome, which the wait reports.
                let _ = self
                    .queue
                    .send((Parcel { host: host + at, device: device + at, bytes }, outcome.clone()));
                pieces += 1;
            }
        }
        Delivery { outcomes, pieces }
    }
}

impl Delivery {
    /// Waits for every piece, also after one has failed.
    pub fn wait(self) -> Result<()> {
        let outcomes = Vec::from_iter(self.outcomes);
        if outcomes.len() < self.pieces {
            return Err(Error::Device("a thread ended in the middle of a copy".into()));
        }
        outcomes.into_iter().collect()
    }
}

/// Copies one piece by way of the buffer, and waits for it.
///
/// # Safety
/// As for [`Crew::carry`]; the piece fits the buffer, which nothing else uses.
unsafe fn relay(stream: &Stream, transfer: Transfer, piece: Parcel, buffer: &Pinned) -> Result<()> {
    let (Parcel { host, device, bytes }, staged) = (piece, buffer.address());
    let pointer = ptr::with_exposed_provenance_mut::<u8>;
    // SAFETY: the caller vouches for all three ranges.
    unsafe {
        if transfer == Transfer::Upload {
            pointer(staged).copy_from_nonoverlapping(pointer(host), bytes);
            stream.copy(transfer, device, staged, bytes)
        } else {
            stream.copy(transfer, staged, device, bytes)?;
            pointer(host).copy_from_nonoverlapping(pointer(staged), bytes);
            Ok(())
        }
    }
}
