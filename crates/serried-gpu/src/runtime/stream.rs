//! An ordered queue of work on a GPU.

use std::mem::MaybeUninit;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, OnceLock};
use std::{ptr, slice};

use serried_core::{Error, Result};

use super::gpu::lock;
use super::spare::is_sparing;
use super::{Driver, Gpu, Handle, Kernel, Launch, Transfer};
use crate::Tuning;

/// A stream, our own or the caller's.
#[derive(Debug)]
pub struct Stream {
    pub(super) gpu: Arc<Gpu>,
    handle: Handle,
    owned: bool,
    pub(crate) tuning: Tuning,
    /// What was dropped during a capture, where a free would have become part of the graph.
    unfreed: Mutex<Vec<usize>>,
    /// The streams of [`overlap`](Self::overlap), from its first use on.
    pub(super) sides: OnceLock<Vec<Self>>,
}

/// Device memory that the caller lends to one call.
#[derive(Clone, Copy, Debug)]
pub struct Scratch {
    /// Its start, a multiple of 16.
    pub address: usize,
    /// Its size.
    pub bytes: usize,
}

impl Scratch {
    /// Its address, if it has this many bytes.
    pub(crate) fn covering(self, bytes: usize) -> Result<usize> {
        let short = || format!("the call needs {bytes} bytes of scratch, but was given {}", self.bytes);
        (self.bytes >= bytes).then_some(self.address).ok_or_else(|| Error::OutOfMemory(short()))
    }
}

/// Captured work.
#[derive(Debug)]
pub struct Graph {
    gpu: Arc<Gpu>,
    handle: Handle,
}

impl Stream {
    /// A new stream.
    pub fn new(gpu: Arc<Gpu>, tuning: Tuning) -> Result<Self> {
        tuning.check()?;
        Ok(Self {
            handle: gpu.driver.create_stream()?,
            gpu,
            owned: true,
            tuning,
            unfreed: Mutex::default(),
            sides: OnceLock::new(),
        })
    }

    /// The caller's stream.
    ///
    /// # Safety
    /// The handle is a stream of this GPU, and outlives the result. If that is dropped during a capture, the stream
    /// is idle when it is destroyed.
    pub unsafe fn borrowed(gpu: Arc<Gpu>, handle: Handle) -> Self {
        Self {
            gpu,
            handle,
            owned: false,
            tuning: Tuning::default(),
            unfreed: Mutex::default(),
            sides: OnceLock::new(),
        }
    }

    /// A new stream on the same GPU, with the same tuning.
    pub fn sibling(&self) -> Result<Self> {
        Self::new(self.gpu.clone(), self.tuning)
    }

    /// Its GPU.
    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Whether the other stream is on the same GPU.
    pub fn shares_gpu_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.gpu, &other.gpu)
    }

    /// The driver's name for it.
    pub fn handle(&self) -> Handle {
        self.handle
    }

    pub(super) fn driver(&self) -> &dyn Driver {
        &*self.gpu.driver
    }

    /// Whether it is the caller's, and must not be touched. The null stream is always there.
    fn is_spared(&self) -> bool {
        !self.owned && self.handle != 0 && is_sparing()
    }

    /// Whether its work is being recorded into a graph instead of run.
    pub fn is_capturing(&self) -> Result<bool> {
        // SAFETY: the stream is alive.
        unsafe { self.driver().is_capturing(self.handle) }
    }

    /// Fails under capture; otherwise catches up on the frees that a capture held back.
    pub fn outside_capture(&self, action: &str) -> Result<()> {
        if self.is_spared() {
            return self.free_elsewhere();
        }
        if self.is_capturing()? {
            return Err(Error::Capturing(format!(
                "cannot {action} while the stream is being captured into a graph"
            )));
        }
        let orphans = lock(&self.gpu.orphans).remove(&self.handle).unwrap_or_default();
        // SAFETY: the stream is alive, and only work that is ahead on it can still use the memory.
        let free = |address| unsafe { self.driver().free(self.handle, address) };
        lock(&self.unfreed).drain(..).chain(orphans).try_for_each(free)
    }

    /// Waits for the device, and hands the frees to a new stream.
    fn free_elsewhere(&self) -> Result<()> {
        let mut unfreed = lock(&self.unfreed);
        if !unfreed.is_empty() {
            self.driver().synchronize_device()?;
            lock(&self.sibling()?.unfreed).append(&mut unfreed);
        }
        Ok(())
    }

    /// Waits for everything that has been queued.
    pub fn synchronize(&self) -> Result<()> {
        self.outside_capture("wait for the GPU")?;
        if self.is_spared() {
            return self.driver().synchronize_device();
        }
        // SAFETY: the stream is alive.
        unsafe { self.driver().synchronize(self.handle) }
    }

    /// Allocates memory that outlives the call, in stream order.
    pub fn allocate(&self, bytes: usize) -> Result<usize> {
        self.outside_capture("allocate a buffer")?;
        self.allocate_queued(bytes)
    }

    fn allocate_queued(&self, bytes: usize) -> Result<usize> {
        let properties = self.gpu.properties();
        let exhausted =
            || Error::OutOfMemory(format!("cannot allocate {bytes} bytes on the GPU ({properties})"));
        if bytes > properties.memory {
            return Err(exhausted());
        }
        // SAFETY: the stream is alive.
        match unsafe { self.driver().allocate(self.handle, bytes) } {
            Err(Error::OutOfMemory(_)) => Err(exhausted()),
            other => other,
        }
    }

    /// Frees memory in stream order.
    ///
    /// # Safety
    /// It came from [`Stream::allocate`] on this GPU, and only work that is ahead on this stream uses it.
    pub unsafe fn free(&self, address: usize) {
        lock(&self.unfreed).push(address);
        // Under capture it stays on the list. Any other failure is a device fault, which a later call reports.
        let _ = self.outside_capture("free a buffer");
    }

    /// Queues the setting of each byte of a range.
    ///
    /// # Safety
    /// The range is this GPU's memory, and only this stream uses it.
    pub unsafe fn fill(&self, address: usize, bytes: usize, value: u8) -> Result<()> {
        // SAFETY: the caller vouches for the range.
        unsafe { self.driver().fill(self.handle, address, bytes, value) }
    }

    /// Queues a copy, and waits for it if one end is on the host.
    ///
    /// # Safety
    /// The ranges are disjoint and where `transfer` says, and only this stream uses the destination.
    pub unsafe fn copy(&self, transfer: Transfer, to: usize, from: usize, bytes: usize) -> Result<()> {
        // SAFETY: the caller vouches for the ranges, and the host's is not touched after the wait.
        unsafe {
            if transfer == Transfer::OnDevice {
                return self.driver().copy(self.handle, transfer, to, from, bytes);
            }
            self.outside_capture("copy to or from the host")?;
            self.driver().copy(self.handle, transfer, to, from, bytes)?;
            self.driver().synchronize(self.handle)
        }
    }

    /// Records what `work` queues. The stream is back to normal afterwards, whatever `work` did.
    pub fn capture<E: From<Error>>(&self, work: impl FnOnce() -> Result<(), E>) -> Result<Graph, E> {
        self.outside_capture("begin another capture")?;
        // SAFETY: the stream is alive.
        unsafe { self.driver().begin_capture(self.handle) }?;
        let outcome = panic::catch_unwind(AssertUnwindSafe(work));
        // SAFETY: as above.
        let graph = unsafe { self.driver().end_capture(self.handle) }
            .map(|handle| Graph { gpu: self.gpu.clone(), handle });
        outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))?;
        Ok(graph?)
    }

    /// Queues captured work.
    ///
    /// # Safety
    /// The graph is of this GPU, and all the memory that it uses is alive and used by no other stream.
    pub unsafe fn replay(&self, graph: &mut Graph) -> Result<()> {
        self.outside_capture("replay a graph")?;
        // SAFETY: the caller vouches for the graph.
        unsafe { self.driver().replay(self.handle, graph.handle) }
    }

    /// Gives `queue` the address of `bytes` of scratch: the caller's, or else allocated and freed in stream
    /// order around it, which a graph can capture.
    pub fn with_scratch(
        &self,
        bytes: usize,
        lent: Option<Scratch>,
        queue: impl FnOnce(usize) -> Result<()>,
    ) -> Result<()> {
        match lent {
            _ if bytes == 0 => queue(0),
            Some(scratch) => queue(scratch.covering(bytes)?),
            None => {
                let address = self.allocate_queued(bytes)?;
                // SAFETY: only what `queue` has queued uses the memory.
                queue(address).and(unsafe { self.driver().free(self.handle, address) })
            }
        }
    }

    /// Queues a kernel, loading it first if need be.
    ///
    /// # Safety
    /// `args` is the kernel's own argument struct, and what it points to is valid for this shape of launch.
    pub unsafe fn launch<A>(&self, kernel: &Kernel, shape: Launch, args: &A) -> Result<()> {
        assert_eq!(size_of::<A>(), kernel.args_bytes);
        let function = self.gpu.function(kernel)?;
        // SAFETY: any value can be read as bytes that may be uninitialised; the caller vouches for the rest.
        unsafe {
            let bytes = slice::from_raw_parts(ptr::from_ref(args).cast::<MaybeUninit<u8>>(), size_of::<A>());
            self.driver().launch(self.handle, function, shape, bytes)
        }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        let holds_memory = !lock(&self.unfreed).is_empty();
        if holds_memory && self.outside_capture("free a buffer").is_err() && !self.owned && !self.is_spared()
        {
            lock(&self.gpu.orphans).entry(self.handle).or_default().append(&mut lock(&self.unfreed));
        }
        if self.owned {
            // SAFETY: the stream is ours, and nothing can use it again.
            unsafe { self.driver().destroy_stream(self.handle) }
        }
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        // SAFETY: the graph is ours, and nothing can use it again.
        unsafe { self.gpu.driver.destroy_graph(self.handle) }
    }
}
