//! A device and a stream: where work runs, and in what order.

mod backend;
mod device;
mod graph;
mod options;
mod scratch;

use std::ffi::c_void;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use backend::Backend;
pub use device::{Device, DeviceInfo, devices};
pub use graph::Graph;
pub use options::Options;
use serried_core::{Call, sparse};
use serried_gpu::{Gpu, Stream, Tuning};

use crate::{Error, Result};

/// A device and a stream of work on it.
///
/// What is costly (kernels, the memory pool, threads) is shared by all the contexts of a device. A clone is
/// the *same* context, and threads may share one. On a GPU calls queue their work and return; on the CPU
/// they finish first.
///
/// ```
/// use serried::{Context, Device};
///
/// let ctx = Context::new(Device::Cpu)?;
/// assert_eq!(ctx.device(), Device::Cpu);
/// assert_eq!(ctx.clone(), ctx);
/// assert_ne!(ctx.sibling()?, ctx);
/// # Ok::<(), serried::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Context(Arc<Backend>);

impl PartialEq for Context {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Context {}

impl Context {
    /// A context with a stream of its own.
    ///
    /// # Errors
    /// [`Error::Unavailable`] if a GPU that is asked for by name cannot be used, and [`Error::Argument`]
    /// if a `SERRIED_` variable has a bad value.
    pub fn new(device: Device) -> Result<Self> {
        Self::with_options(device, &Options::default())
    }

    /// [`Context::new`] with settings.
    pub fn with_options(device: Device, options: &Options) -> Result<Self> {
        match device {
            Device::Cpu => Ok(Self::over(Backend::Cpu(options.open_cpu()?))),
            Device::Cuda(ordinal) => {
                Ok(Self::over(Backend::Gpu(Stream::new(Gpu::open(ordinal)?, Tuning::default())?)))
            }
            Device::Auto => Self::with_options(Device::Cuda(0), options).or_else(|cause| {
                if Gpu::is_installed() {
                    tracing::warn!("using the CPU, because the GPU cannot be used: {cause}");
                }
                Self::with_options(Device::Cpu, options)
            }),
        }
    }

    /// A context that queues its work on the caller's CUDA stream. Null is the legacy default stream.
    ///
    /// # Errors
    /// [`Error::Argument`] for `CU_STREAM_PER_THREAD`, which is another stream on each thread that shares the context.
    ///
    /// # Safety
    /// `stream` is a `CUstream` of the primary context of GPU `ordinal`, and outlives this context and
    /// everything allocated from it.
    pub unsafe fn with_cuda_stream(ordinal: usize, stream: *mut c_void) -> Result<Self> {
        const PER_THREAD: usize = 2;
        if stream.addr() == PER_THREAD {
            return Err(Error::Argument("with_cuda_stream: CU_STREAM_PER_THREAD is not one stream".into()));
        }
        // SAFETY: the caller vouches for the stream.
        let stream = unsafe { Stream::borrowed(Gpu::open(ordinal)?, stream.expose_provenance()) };
        Ok(Self::over(Backend::Gpu(stream)))
    }

    /// Another context on the same device, with the same settings and a stream of its own.
    pub fn sibling(&self) -> Result<Self> {
        Ok(Self::over(match self.backend() {
            Backend::Cpu(cpu) => Backend::Cpu(cpu.clone()),
            Backend::Gpu(stream) => Backend::Gpu(stream.sibling()?),
        }))
    }

    /// The device, which is never [`Device::Auto`].
    pub fn device(&self) -> Device {
        match self.backend() {
            Backend::Cpu(_) => Device::Cpu,
            Backend::Gpu(stream) => Device::Cuda(stream.gpu().ordinal()),
        }
    }

    /// The hardware, in a line for people to read.
    pub fn description(&self) -> String {
        match self.backend() {
            Backend::Cpu(cpu) if cpu.threads() == 1 => format!("1 thread, {}", cpu.isa()),
            Backend::Cpu(cpu) => format!("{} threads, {}", cpu.threads(), cpu.isa()),
            Backend::Gpu(stream) => stream.gpu().properties().to_string(),
        }
    }

    /// The most host threads that a call uses: 1 on a GPU.
    pub fn threads(&self) -> usize {
        match self.backend() {
            Backend::Cpu(cpu) => cpu.threads(),
            Backend::Gpu(_) => 1,
        }
    }

    /// The `CUstream` that work is queued on, for ordering other libraries' work with it.
    pub fn cuda_stream(&self) -> Option<*mut c_void> {
        self.backend().stream().map(|stream| std::ptr::with_exposed_provenance_mut(stream.handle()))
    }

    /// Waits for everything that has been queued.
    ///
    /// # Errors
    /// [`Error::Device`] if queued work faulted, and [`Error::Capturing`] under capture.
    pub fn synchronize(&self) -> Result<()> {
        self.backend().stream().map_or(Ok(()), Stream::synchronize)
    }

    /// How long the device takes over what `work` queues, measured by events on a GPU. It waits.
    pub fn time<E: From<Error>>(&self, work: impl FnOnce() -> Result<(), E>) -> Result<Duration, E> {
        if let Some(stream) = self.backend().stream() {
            return stream.time(work);
        }
        let start = Instant::now();
        work()?;
        Ok(start.elapsed())
    }

    pub(crate) fn over(backend: Backend) -> Self {
        Self(Arc::new(backend))
    }

    pub(crate) fn backend(&self) -> &Backend {
        &self.0
    }

    /// Every routine passes through here.
    ///
    /// # Safety
    /// The call keeps the guarantees of [`Call`], in this context's memory.
    pub(crate) unsafe fn run(&self, call: &Call) -> Result<()> {
        #[cfg(feature = "test-hooks")]
        crate::test_hooks::record(self.backend(), call);
        // SAFETY: the caller vouches for the call, and `with_scratch` holds the scratch exclusively.
        unsafe {
            match self.backend() {
                Backend::Cpu(cpu) => cpu.run(call),
                Backend::Gpu(stream) => stream.run(call, self.lent_scratch()),
            }
        }
    }

    /// [`run`](Self::run) for a sparse matrix.
    ///
    /// # Safety
    /// The call keeps the guarantees of [`sparse::Call`], in this context's memory.
    pub(crate) unsafe fn run_sparse(&self, call: &sparse::Call) -> Result<()> {
        #[cfg(feature = "test-hooks")]
        crate::test_hooks::record_sparse(self.backend(), call);
        // SAFETY: the caller vouches for the call, and `with_scratch` holds the scratch exclusively.
        unsafe {
            match self.backend() {
                Backend::Cpu(cpu) => cpu.run_sparse(call),
                Backend::Gpu(stream) => stream.run_sparse(call, self.lent_scratch()),
            }
        }
    }
}
