//! Runs Serried's GPU kernels on the host, for tests.
//!
//! The host's C++ compiler (`CXX`, or `c++`) builds the same `.cu` files against another `vendor.cuh`, and
//! [`Emulator`] answers the same [`Driver`] interface as CUDA does. It checks logic: memory ordering, inline
//! PTX and speed need a real GPU.
//!
//! It is strict where a GPU is forgiving. A stream runs nothing until someone waits for it, new and freed
//! memory is NaN, and a write outside a buffer, a write to a freed one or a deadlock fails the next wait.

mod compiler;
mod memory;
mod queue;

use std::collections::BTreeMap;
use std::mem::MaybeUninit;
use std::ptr;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::time::{Duration, Instant};

use compiler::Function;
use memory::Memory;
use queue::{Event, Queue, Work};
use serried_core::{Error, Result};
use serried_gpu::{Driver, Gpu, Handle, Kernel, Launch, Properties, Transfer};

/// A GPU that is not there.
#[derive(Debug)]
pub struct Emulator {
    properties: Properties,
    memory: Arc<Memory>,
    pinned: Memory,
    allocations: AtomicUsize,
    /// The number of allocations at which the memory counts as exhausted.
    most_allocations: AtomicUsize,
    queued: AtomicUsize,
    timed_events: AtomicUsize,
    /// Seeds each launch's schedule.
    launches: Arc<AtomicU32>,
    gpu: Mutex<Weak<Gpu>>,
    /// The streams that have not been destroyed. No handle is used twice.
    streams: Mutex<BTreeMap<Handle, Arc<Queue>>>,
}

impl Emulator {
    /// A new device, with memory of its own. Compiled kernels are shared by all.
    pub fn new() -> Arc<Self> {
        Self::with_capability(90)
    }

    /// The same, planned for as a chip of this compute capability. Before 90 it has Turing's shared memory.
    pub fn with_capability(capability: u32) -> Arc<Self> {
        Self::with_chip(capability, 1)
    }

    /// The same, planned for as a chip of this many multiprocessors.
    pub fn with_processors(processors: usize) -> Arc<Self> {
        Self::with_chip(90, processors)
    }

    fn with_chip(capability: u32, processors: usize) -> Arc<Self> {
        Arc::new(Self {
            properties: Properties {
                name: "emulator".into(),
                capability,
                processors,
                memory: 4 << 30,
                shared_memory: if capability < 90 { 64 << 10 } else { 227 << 10 },
            },
            memory: Arc::default(),
            pinned: Memory::default(),
            allocations: AtomicUsize::new(0),
            most_allocations: AtomicUsize::new(usize::MAX),
            queued: AtomicUsize::new(0),
            timed_events: AtomicUsize::new(0),
            launches: Arc::default(),
            gpu: Mutex::default(),
            streams: Mutex::default(),
        })
    }

    /// A new device with only this much memory.
    pub fn with_memory(bytes: usize) -> Arc<Self> {
        let mut emulator = Self::new();
        Arc::get_mut(&mut emulator).expect("it is new").properties.memory = bytes;
        emulator
    }

    /// The device, as the back end sees it.
    pub fn gpu(self: &Arc<Self>) -> Arc<Gpu> {
        let mut slot = self.gpu.lock().unwrap();
        let gpu = slot.upgrade().unwrap_or_else(|| Gpu::with_driver(self.clone(), 0));
        *slot = Arc::downgrade(&gpu);
        gpu
    }

    /// The size of all the buffers that have not been freed.
    pub fn bytes_in_use(&self) -> usize {
        self.memory.bytes_in_use()
    }

    /// The size of all the page-locked host memory that has not been freed.
    pub fn bytes_pinned(&self) -> usize {
        self.pinned.bytes_in_use()
    }

    /// How many kernels have been queued.
    pub fn launches(&self) -> usize {
        self.queued.load(Ordering::Relaxed)
    }

    /// How many events have been asked to take the time.
    pub fn timed_events(&self) -> usize {
        self.timed_events.load(Ordering::Relaxed)
    }

    /// How many allocations have been made.
    pub fn allocations(&self) -> usize {
        self.allocations.load(Ordering::Relaxed)
    }

    /// Runs `work`, during which the memory is exhausted after this many more allocations.
    pub fn exhausted_after<R>(&self, allocations: usize, work: impl FnOnce() -> R) -> R {
        self.most_allocations.store(self.allocations() + allocations, Ordering::Relaxed);
        let outcome = work();
        self.most_allocations.store(usize::MAX, Ordering::Relaxed);
        outcome
    }

    fn queue(&self, stream: Handle) -> Arc<Queue> {
        let queue = self.streams.lock().unwrap().get(&stream).cloned();
        queue.expect("a stream is not used after it has been destroyed")
    }
}

/// A handle owns one count of an [`Arc`].
fn into_handle<T>(value: T) -> Handle {
    Arc::into_raw(Arc::new(value)).expose_provenance()
}

/// # Safety
/// The handle came from [`into_handle`] with this type, and has not been released.
unsafe fn shared<T>(handle: Handle) -> Arc<T> {
    let pointer = ptr::with_exposed_provenance(handle);
    // SAFETY: the handle's own count keeps the value alive.
    unsafe {
        Arc::<T>::increment_strong_count(pointer);
        Arc::from_raw(pointer)
    }
}

/// # Safety
/// As for [`shared`], and the handle is not used again.
unsafe fn release<T>(handle: Handle) {
    // SAFETY: this is the handle's own count.
    unsafe { Arc::<T>::decrement_strong_count(ptr::with_exposed_provenance(handle)) }
}

fn bytes_at(address: usize) -> *mut u8 {
    ptr::with_exposed_provenance_mut(address)
}

// SAFETY: memory is the host's, and queues keep their order.
// The trait's conditions make each handle and address good, here and when the queued work runs.
#[allow(unsafe_op_in_unsafe_fn)]
unsafe impl Driver for Emulator {
    fn properties(&self) -> &Properties {
        &self.properties
    }

    fn load(&self, kernel: &Kernel) -> Result<Handle> {
        compiler::load(kernel).map(into_handle)
    }

    unsafe fn launch(
        &self,
        stream: Handle,
        function: Handle,
        shape: Launch,
        args: &[MaybeUninit<u8>],
    ) -> Result<()> {
        let (function, args) = (shared::<Function>(function), args.to_vec());
        function.check(shape)?;
        self.queued.fetch_add(1, Ordering::Relaxed);
        let (memory, launches) = (self.memory.clone(), self.launches.clone());
        self.queue(stream).push(move || {
            function.run(shape, &args, launches.fetch_add(1, Ordering::Relaxed))?;
            memory.check(function.name())
        })
    }

    fn create_stream(&self) -> Result<Handle> {
        static NEXT: AtomicUsize = AtomicUsize::new(16);
        let stream = NEXT.fetch_add(16, Ordering::Relaxed);
        self.streams.lock().unwrap().insert(stream, Arc::default());
        Ok(stream)
    }

    unsafe fn destroy_stream(&self, stream: Handle) {
        let outcome = self.queue(stream).finish();
        self.streams.lock().unwrap().remove(&stream);
        assert!(outcome.is_ok() || std::thread::panicking(), "a fault that no one waited for: {outcome:?}");
    }

    unsafe fn synchronize(&self, stream: Handle) -> Result<()> {
        self.queue(stream).finish()
    }

    fn synchronize_device(&self) -> Result<()> {
        let queues: Vec<_> = self.streams.lock().unwrap().values().cloned().collect();
        queues.iter().try_for_each(|queue| queue.finish())
    }

    unsafe fn allocate(&self, stream: Handle, bytes: usize) -> Result<usize> {
        let is_exhausted = self.allocations() >= self.most_allocations.load(Ordering::Relaxed);
        if is_exhausted || self.bytes_in_use() + bytes > self.properties.memory {
            return Err(Error::OutOfMemory("the emulator is out of memory".into()));
        }
        self.allocations.fetch_add(1, Ordering::Relaxed);
        let address = self.memory.allocate(bytes);
        let queue = self.queue(stream);
        if queue.is_capturing() {
            // The graph keeps the memory, which each replay finds fresh.
            let owned = memory::Owned::new(self.memory.clone(), address);
            queue.push(move || owned.poison())?;
        }
        Ok(address)
    }

    unsafe fn free(&self, stream: Handle, address: usize) -> Result<()> {
        let (queue, memory) = (self.queue(stream), self.memory.clone());
        if queue.is_capturing() {
            return memory.check_owned(address);
        }
        queue.push(move || memory.free(address))
    }

    unsafe fn fill(&self, stream: Handle, address: usize, bytes: usize, value: u8) -> Result<()> {
        self.queue(stream).push(move || {
            bytes_at(address).write_bytes(value, bytes);
            Ok(())
        })
    }

    unsafe fn copy(&self, stream: Handle, _: Transfer, to: usize, from: usize, bytes: usize) -> Result<()> {
        self.queue(stream).push(move || {
            bytes_at(to).copy_from_nonoverlapping(bytes_at(from), bytes);
            Ok(())
        })
    }

    fn allocate_pinned(&self, bytes: usize) -> Result<usize> {
        Ok(self.pinned.allocate(bytes))
    }

    unsafe fn free_pinned(&self, address: usize) {
        self.pinned.check("a copy").and(self.pinned.free(address)).expect("pinned memory is used soundly");
    }

    unsafe fn record(&self, stream: Handle, timed: bool) -> Result<Handle> {
        self.timed_events.fetch_add(timed.into(), Ordering::Relaxed);
        let (queue, time) = (self.queue(stream), Arc::new(OnceLock::new()));
        let stamp = time.clone();
        queue.push(move || {
            stamp.get_or_init(Instant::now);
            Ok(())
        })?;
        Ok(into_handle(Event { queue, time }))
    }

    unsafe fn wait(&self, stream: Handle, event: Handle) -> Result<()> {
        self.queue(stream).wait(shared(event))
    }

    unsafe fn elapsed(&self, start: Handle, end: Handle) -> Result<Duration> {
        let time = |event| shared::<Event>(event).time.get().copied();
        let pending = || Error::Device("the time of an event that has not happened".into());
        time(start).zip(time(end)).map(|(start, end)| end - start).ok_or_else(pending)
    }

    unsafe fn destroy_event(&self, event: Handle) {
        release::<Event>(event);
    }

    unsafe fn is_capturing(&self, stream: Handle) -> Result<bool> {
        Ok(self.queue(stream).is_capturing())
    }

    unsafe fn begin_capture(&self, stream: Handle) -> Result<()> {
        self.queue(stream).begin_capture();
        Ok(())
    }

    unsafe fn end_capture(&self, stream: Handle) -> Result<Handle> {
        Ok(into_handle(self.queue(stream).end_capture()))
    }

    unsafe fn replay(&self, stream: Handle, graph: Handle) -> Result<()> {
        let graph = shared::<Vec<Work>>(graph);
        self.queue(stream).push(move || graph.iter().try_for_each(|work| work()))
    }

    unsafe fn destroy_graph(&self, graph: Handle) {
        release::<Vec<Work>>(graph);
    }
}
