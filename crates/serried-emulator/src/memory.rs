//! Device memory, with guard bytes around each buffer and a quarantine for those that are freed.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::{ptr, slice};

use serried_core::{Error, Result};

const GUARD: usize = 256;
/// NaN in every floating-point type, and -1 in the integers.
const POISON: u8 = 0xff;
/// How many freed buffers are watched for writes.
const QUARANTINE: usize = 16;

#[derive(Debug, Default)]
pub(crate) struct Memory(Mutex<Regions>);

#[derive(Debug, Default)]
struct Regions {
    live: HashMap<usize, Region>,
    freed: VecDeque<Region>,
}

/// A buffer between its guards. Kernels write it through its address, so no reference to it is kept.
#[derive(Debug)]
struct Region {
    start: usize,
    bytes: usize,
    in_graph: bool,
}

impl Region {
    fn words(bytes: usize) -> usize {
        (bytes + 2 * GUARD).div_ceil(size_of::<u128>())
    }

    fn new(bytes: usize) -> Self {
        let storage = vec![u128::from_ne_bytes([POISON; 16]); Self::words(bytes)].into_boxed_slice();
        Self { start: Box::into_raw(storage).expose_provenance(), bytes, in_graph: false }
    }

    fn at(&self, offset: usize) -> *mut u8 {
        ptr::with_exposed_provenance_mut(self.start + offset)
    }

    fn poison(&self) {
        // SAFETY: this is the buffer, which no queued work has a right to any more.
        unsafe { self.at(GUARD).write_bytes(POISON, self.bytes) }
    }

    fn is_poison(&self, range: Range<usize>) -> bool {
        // SAFETY: callers name a guard or a freed buffer, which only a faulty kernel writes.
        let bytes = unsafe { slice::from_raw_parts(self.at(range.start), range.len()) };
        bytes.chunks(GUARD).all(|chunk| *chunk == [POISON; GUARD][..chunk.len()])
    }
}

impl Drop for Region {
    fn drop(&mut self) {
        let storage = ptr::slice_from_raw_parts_mut(self.at(0).cast::<u128>(), Self::words(self.bytes));
        // SAFETY: this is the box that `new` made.
        drop(unsafe { Box::from_raw(storage) });
    }
}

impl Memory {
    pub(crate) fn allocate(&self, bytes: usize) -> usize {
        let region = Region::new(bytes);
        let address = region.start + GUARD;
        self.0.lock().unwrap().live.insert(address, region);
        address
    }

    pub(crate) fn bytes_in_use(&self) -> usize {
        self.0.lock().unwrap().live.values().map(|region| region.bytes).sum()
    }

    pub(crate) fn free(&self, address: usize) -> Result<()> {
        let mut regions = self.0.lock().unwrap();
        let region =
            regions.live.remove(&address).ok_or_else(|| Error::Device("a free of no buffer".into()))?;
        region.poison();
        regions.freed.push_front(region);
        regions.freed.truncate(QUARANTINE);
        Ok(())
    }

    /// Only memory that a graph allocated may be freed in it.
    pub(crate) fn check_owned(&self, address: usize) -> Result<()> {
        match self.0.lock().unwrap().live.get(&address) {
            Some(region) if region.in_graph => Ok(()),
            _ => Err(Error::Device("a captured free of memory that the graph did not allocate".into())),
        }
    }

    /// Looks for stray writes after a kernel has run.
    pub(crate) fn check(&self, kernel: &str) -> Result<()> {
        let regions = self.0.lock().unwrap();
        let guarded = |region: &Region| {
            region.is_poison(0..GUARD) && region.is_poison(GUARD + region.bytes..2 * GUARD + region.bytes)
        };
        if !regions.live.values().all(guarded) {
            return Err(Error::Device(format!("{kernel}: a write outside a buffer")));
        }
        if !regions.freed.iter().all(|region| region.is_poison(0..region.bytes + 2 * GUARD)) {
            return Err(Error::Device(format!("{kernel}: a write to a freed buffer")));
        }
        Ok(())
    }
}

/// A buffer that lives as long as a graph.
pub(crate) struct Owned {
    memory: Arc<Memory>,
    address: usize,
}

impl Owned {
    pub(crate) fn new(memory: Arc<Memory>, address: usize) -> Self {
        memory.0.lock().unwrap().live.entry(address).and_modify(|region| region.in_graph = true);
        Self { memory, address }
    }

    pub(crate) fn poison(&self) -> Result<()> {
        self.memory.0.lock().unwrap().live[&self.address].poison();
        Ok(())
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        self.memory.free(self.address).expect("the graph's buffer is live");
    }
}
