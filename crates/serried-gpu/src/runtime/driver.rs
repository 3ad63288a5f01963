//! What the back end asks of a GPU's driver. CUDA and the emulator both answer it.

use std::fmt;
use std::mem::MaybeUninit;
use std::time::Duration;

use serried_core::Result;

use super::Kernel;

/// A driver's name for a stream, an event, a function or a graph.
pub type Handle = usize;

/// What planning and people need to know of a GPU.
#[derive(Clone, Debug)]
pub struct Properties {
    /// The marketing name.
    pub name: String,
    /// The compute capability, as ten times its major number plus its minor: 90 for an H100.
    pub capability: u32,
    /// The number of multiprocessors.
    pub processors: usize,
    /// The size of its memory in bytes.
    pub memory: usize,
    /// The most shared memory that a block can have, in bytes.
    pub shared_memory: usize,
}

impl Properties {
    /// Whether it multiplies `f64` matrices as fast as `f32` ones, on tensor cores. Only data-centre chips do.
    pub fn has_f64_tensor_cores(&self) -> bool {
        matches!(self.capability, 80 | 90 | 100)
    }
}

impl fmt::Display for Properties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, capability, processors, memory, .. } = self;
        write!(f, "{name}, sm_{capability}, {processors} multiprocessors, {} GiB", memory >> 30)
    }
}

/// The direction of a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    /// From the host to the device.
    Upload,
    /// From the device to the host.
    Download,
    /// Within the device.
    OnDevice,
}

/// The shape of a launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    /// The blocks along each of two axes.
    pub blocks: [u32; 2],
    /// The threads of each block: a multiple of 32.
    pub threads: u32,
    /// The shared memory that it brings for each block, up to its kernel's [`Kernel::shared_bytes`].
    pub shared_bytes: u32,
    /// Whether its blocks wait for each other, and so must all run at once.
    pub together: bool,
}

impl Launch {
    /// Independent blocks, with the shared memory that their kernel declares.
    pub fn new(blocks: [u32; 2], threads: u32) -> Self {
        Self { blocks, threads, shared_bytes: 0, together: false }
    }
}

/// One GPU. Whatever takes a stream is queued on it, and returns at once.
///
/// # Safety
/// An implementation does what each method says: the back end follows its addresses, and relies on its order.
///
/// For every unsafe method: handles came from this driver and have not been destroyed, and memory is
/// valid, and free of races, from the call until the queued work has run.
#[allow(clippy::missing_safety_doc)]
pub unsafe trait Driver: fmt::Debug + Send + Sync {
    /// The device's properties.
    fn properties(&self) -> &Properties;
    /// Compiles a kernel, or finds it on disk, and loads it for good.
    fn load(&self, kernel: &Kernel) -> Result<Handle>;
    /// Queues a kernel, whose one argument is a struct with these bytes.
    unsafe fn launch(
        &self,
        stream: Handle,
        function: Handle,
        shape: Launch,
        args: &[MaybeUninit<u8>],
    ) -> Result<()>;

    /// A new stream that does not wait for any other.
    fn create_stream(&self) -> Result<Handle>;
    /// Releases a stream. Its queued work still runs.
    unsafe fn destroy_stream(&self, stream: Handle);
    /// Waits for a stream.
    unsafe fn synchronize(&self, stream: Handle) -> Result<()>;
    /// Waits for every stream, and for the work of those that have been released.
    fn synchronize_device(&self) -> Result<()>;

    /// Allocates in stream order. `bytes` is not 0.
    unsafe fn allocate(&self, stream: Handle, bytes: usize) -> Result<usize>;
    /// Frees in stream order.
    unsafe fn free(&self, stream: Handle, address: usize) -> Result<()>;
    /// Sets each byte of a range.
    unsafe fn fill(&self, stream: Handle, address: usize, bytes: usize, value: u8) -> Result<()>;
    /// Copies between disjoint ranges.
    unsafe fn copy(
        &self,
        stream: Handle,
        transfer: Transfer,
        to: usize,
        from: usize,
        bytes: usize,
    ) -> Result<()>;

    /// Allocates page-locked host memory. `bytes` is not 0.
    fn allocate_pinned(&self, bytes: usize) -> Result<usize>;
    /// Frees page-locked host memory, at once.
    unsafe fn free_pinned(&self, address: usize);

    /// A new event at the present end of a stream. Only a `timed` one has a time.
    unsafe fn record(&self, stream: Handle, timed: bool) -> Result<Handle>;
    /// Holds a stream's later work back until an event.
    unsafe fn wait(&self, stream: Handle, event: Handle) -> Result<()>;
    /// The time between two events, or an error unless both are timed and have happened. It does not wait.
    unsafe fn elapsed(&self, start: Handle, end: Handle) -> Result<Duration>;
    /// Releases an event.
    unsafe fn destroy_event(&self, event: Handle);

    /// Whether a stream's work is being recorded instead of run.
    unsafe fn is_capturing(&self, stream: Handle) -> Result<bool>;
    /// Starts to record.
    unsafe fn begin_capture(&self, stream: Handle) -> Result<()>;
    /// Stops recording, and returns a graph that is ready to replay.
    unsafe fn end_capture(&self, stream: Handle) -> Result<Handle>;
    /// Queues a graph.
    unsafe fn replay(&self, stream: Handle, graph: Handle) -> Result<()>;
    /// Releases a graph. Replays that are queued still run.
    unsafe fn destroy_graph(&self, graph: Handle);
}
