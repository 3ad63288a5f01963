//! A device and a stream: where work runs, and in what order.

mod backend;
mod device;
mod dispatch;
mod graph;
mod options;
mod scratch;

use std::ffi::c_void;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use backend::Backend;
pub use device::{Device, DeviceInfo, devices};
pub(crate) use dispatch::Calls;
pub use graph::Graph;
pub use options::Options;
use serried_gpu::{Gpu, Stream, Tuning};

use crate::observe::{Observer, Settings};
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
pub struct Context(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    backend: Backend,
    observer: Option<Box<Observer>>,
}

impl Drop for Shared {
    fn drop(&mut self) {
        if let Some(observer) = &self.observer {
            observer.close(&self.backend);
        }
    }
}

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
    /// [`Error::Unavailable`] if a GPU that is asked for by name cannot be used, [`Error::Argument`] if a
    /// `SERRIED_` variable has a bad value, and [`Error::File`] if the log's file cannot be opened.
    pub fn new(device: Device) -> Result<Self> {
        Self::with_options(device, &Options::default())
    }

    /// [`Context::new`] with settings.
    pub fn with_options(device: Device, options: &Options) -> Result<Self> {
        let settings = options.open_log()?;
        let cpu = || options.open_cpu().map(Backend::Cpu);
        let gpu = |ordinal| Stream::new(Gpu::open(ordinal)?, Tuning::default()).map(Backend::Gpu);
        let backend = match device {
            Device::Cpu => cpu(),
            Device::Cuda(ordinal) => gpu(ordinal),
            Device::Auto => gpu(0).or_else(|cause| {
                if Gpu::is_installed() {
                    tracing::warn!("using the CPU, because the GPU cannot be used: {cause}");
                }
                cpu()
            }),
        };
        Ok(Self::over(backend?, settings))
    }

    /// A context that queues its work on the caller's CUDA stream. Null is the legacy default stream.
    ///
    /// # Errors
    /// [`Error::Argument`] for `CU_STREAM_PER_THREAD`, which is another stream on each thread that shares the context.
    ///
    /// # Safety
    /// `stream` is a `CUstream` of the primary context of GPU `ordinal`, and outlives this context and
    /// everything allocated from it. If the last of those goes during a capture, their memory is left for the next
    /// context on this stream to free, and the stream must be idle when it is destroyed.
    pub unsafe fn with_cuda_stream(ordinal: usize, stream: *mut c_void) -> Result<Self> {
        // SAFETY: the caller vouches for the stream.
        unsafe { Self::with_cuda_stream_and_options(ordinal, stream, &Options::default()) }
    }

    /// [`Context::with_cuda_stream`] with settings.
    ///
    /// # Safety
    /// As for [`Context::with_cuda_stream`].
    pub unsafe fn with_cuda_stream_and_options(
        ordinal: usize,
        stream: *mut c_void,
        options: &Options,
    ) -> Result<Self> {
        const PER_THREAD: usize = 2;
        if stream.addr() == PER_THREAD {
            return Err(Error::Argument("with_cuda_stream: CU_STREAM_PER_THREAD is not one stream".into()));
        }
        let settings = options.open_log()?;
        // SAFETY: the caller vouches for the stream.
        let stream = unsafe { Stream::borrowed(Gpu::open(ordinal)?, stream.expose_provenance()) };
        Ok(Self::over(Backend::Gpu(stream), settings))
    }

    /// Runs `work`, which drops or waits for contexts whose borrowed streams may have been destroyed. Where that would
    /// touch such a stream, it waits for the whole device instead.
    #[doc(hidden)]
    pub fn sparing_streams<R>(work: impl FnOnce() -> R) -> R {
        serried_gpu::sparing_streams(work)
    }

    /// Another context on the same device, with the same settings, and a stream and a profile of its own.
    pub fn sibling(&self) -> Result<Self> {
        let settings = self.observer().map(|observer| observer.settings.clone());
        Ok(Self::over(self.backend().sibling()?, settings.unwrap_or_default()))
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

    /// Holds back what is queued here from now on, until what is now queued on `other` has run. The host does not wait.
    ///
    /// # Errors
    /// [`Error::Context`] if `other` is on another device, and [`Error::Capturing`] if either is under capture.
    pub fn wait_for(&self, other: &Self) -> Result<()> {
        match (self.backend(), other.backend()) {
            (Backend::Cpu(_), Backend::Cpu(_)) => Ok(()),
            (Backend::Gpu(ours), Backend::Gpu(theirs)) if ours.shares_gpu_with(theirs) => {
                ours.wait_for(theirs)
            }
            _ => Err(Error::Context(format!(
                "a context on {} cannot follow one on {}: data moves between devices by a download and an upload",
                self.device(),
                other.device()
            ))),
        }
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

    pub(crate) fn over(backend: Backend, settings: Settings) -> Self {
        Self(Arc::new(Shared { backend, observer: Observer::new(settings) }))
    }

    pub(crate) fn backend(&self) -> &Backend {
        &self.0.backend
    }

    #[inline]
    pub(crate) fn observer(&self) -> Option<&Observer> {
        self.0.observer.as_deref()
    }
}
