//! The [`Driver`] of a real NVIDIA GPU.

mod api;

use std::ffi::{CStr, CString, c_int};
use std::mem::MaybeUninit;
use std::path::Path;
use std::ptr;
use std::time::Duration;

use api::{Absence, Api};
use serried_core::{Error, Result};

use super::{DiskCache, Driver, Handle, Kernel, Launch, Nvrtc, Properties, Transfer};

const OLDEST_CAPABILITY: u32 = 75;
const OLDEST_CUDA: u32 = 12;
/// How much freed memory our pool keeps for reuse. The rest goes back to the driver, for other libraries.
const POOL_KEEPS_BYTES: u64 = 1 << 30;

/// Calls the driver, in no context. It must stand in an unsafe block.
macro_rules! call {
    ($api:expr, $function:ident($($argument:expr),*)) => {
        $api.check(stringify!($function), ($api.$function)($($argument),*))
    };
}

/// Calls the driver in the GPU's primary context, whatever other streams are being captured.
macro_rules! call_in_context {
    ($cuda:expr, $($call:tt)*) => {
        $cuda.in_context(|| $cuda.api.relaxed(|| call!($cuda.api, $($call)*)))
    };
}

/// It lives as long as the process, so that captured graphs never lose their modules.
#[derive(Debug)]
pub(super) struct Cuda {
    api: &'static Api,
    context: Handle,
    /// Our own, so that the settings of the device's default pool stay the application's.
    pool: Handle,
    properties: Properties,
    compiler: Nvrtc,
    cache: DiskCache,
}

impl Cuda {
    pub(super) fn count() -> Result<usize> {
        let (api, mut count) = (Api::get().map_err(Absence::error)?, 0);
        // SAFETY: the pointer is to room for the answer.
        unsafe { call!(api, cuDeviceGetCount(&mut count)) }?;
        Ok(count as usize)
    }

    /// Makes a call in the GPU's primary context, and restores the thread's own.
    fn in_context(&self, call: impl FnOnce() -> Result<()>) -> Result<()> {
        let mut current = 0;
        // SAFETY: the pointers are to room for a handle, and the context is retained for good.
        unsafe {
            // Beside other CUDA libraries the thread is in it already.
            if (self.api.cuCtxGetCurrent)(&mut current) == 0 && current == self.context {
                return call();
            }
            call!(self.api, cuCtxPushCurrent_v2(self.context))?;
            call().and(call!(self.api, cuCtxPopCurrent_v2(&mut current)))
        }
    }

    pub(super) fn is_installed() -> bool {
        match Api::get() {
            Ok(_) | Err(Absence::Broken(..)) => true,
            Err(Absence::NoLibrary) => Path::new("/dev/nvidiactl").exists(),
            Err(Absence::NoDevice) => false,
        }
    }

    pub(super) fn open(ordinal: usize) -> Result<Self> {
        let (api, count) = (Api::get().map_err(Absence::error)?, Self::count()?);
        let unavailable = |cause: String| Err(Error::Unavailable(format!("cuda:{ordinal} {cause}")));
        if ordinal >= count {
            return unavailable(format!("is not there: the driver sees {count} GPU(s), numbered from 0"));
        }
        // SAFETY: every pointer is to room for what the driver writes, or to what it reads.
        unsafe {
            let (mut device, mut version, mut memory, mut name) = (0, 0, 0, [0_u8; 256]);
            call!(api, cuDeviceGet(&mut device, ordinal as c_int))?;
            call!(api, cuDriverGetVersion(&mut version))?;
            call!(api, cuDeviceTotalMem_v2(&mut memory, device))?;
            call!(api, cuDeviceGetName(name.as_mut_ptr(), name.len() as c_int, device))?;
            let attribute = |which| {
                let mut value = 0;
                call!(api, cuDeviceGetAttribute(&mut value, which, device)).map(|()| value as u32)
            };
            let properties = Properties {
                name: CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy().into(),
                capability: 10 * attribute(api::ATTRIBUTE_CAPABILITY_MAJOR)?
                    + attribute(api::ATTRIBUTE_CAPABILITY_MINOR)?,
                processors: attribute(api::ATTRIBUTE_MULTIPROCESSORS)? as usize,
                memory,
                shared_memory: attribute(api::ATTRIBUTE_MOST_SHARED_MEMORY)? as usize,
            };

            let major = version as u32 / 1000;
            if major < OLDEST_CUDA {
                return unavailable(format!(
                    "has a driver for CUDA {major}: install one for CUDA {OLDEST_CUDA} or later"
                ));
            }
            if properties.capability < OLDEST_CAPABILITY {
                return unavailable(format!(
                    "({properties}) is too old: sm_{OLDEST_CAPABILITY} is the least"
                ));
            }
            if attribute(api::ATTRIBUTE_MEMORY_POOLS)? == 0 {
                return unavailable(format!(
                    "({properties}) has no stream-ordered allocator in this driver mode"
                ));
            }
            let compiler = Nvrtc::find(properties.capability, major)?;

            let (mut context, mut pool) = (0, 0);
            call!(api, cuDevicePrimaryCtxRetain(&mut context, device))?;
            let cuda =
                Self { api, context, pool, properties, compiler, cache: DiskCache::from_environment() };
            call_in_context!(cuda, cuMemPoolCreate(&mut pool, &api::PoolProperties::on(device)))?;
            call_in_context!(
                cuda,
                cuMemPoolSetAttribute(pool, api::POOL_RELEASE_THRESHOLD, &POOL_KEEPS_BYTES)
            )?;
            Ok(Self { pool, ..cuda })
        }
    }
}

// SAFETY: each method is a few driver calls, whose effects and conditions are those of the trait. A failure to release
// something is ignored: it means that the device has faulted, which the next call that can report it will.
#[allow(unsafe_op_in_unsafe_fn)]
unsafe impl Driver for Cuda {
    fn properties(&self) -> &Properties {
        &self.properties
    }

    fn load(&self, kernel: &Kernel) -> Result<Handle> {
        let cubin = self.compiler.cubin(kernel, &self.cache)?;
        let entry = CString::new(kernel.entry()).expect("a file name has no NUL");
        let (mut module, mut function) = (0, 0);
        // SAFETY: the image is a whole cubin, as NVRTC or the cache's checksum attests.
        unsafe {
            call_in_context!(self, cuModuleLoadData(&mut module, cubin.as_ptr()))?;
            call_in_context!(self, cuModuleGetFunction(&mut function, module, entry.as_ptr()))?;
            if kernel.shared_bytes > 0 {
                let bytes = kernel.shared_bytes as c_int;
                call_in_context!(
                    self,
                    cuFuncSetAttribute(function, api::FUNCTION_MOST_SHARED_MEMORY, bytes)
                )?;
            }
        }
        Ok(function)
    }

    unsafe fn launch(
        &self,
        stream: Handle,
        function: Handle,
        shape: Launch,
        args: &[MaybeUninit<u8>],
    ) -> Result<()> {
        let Launch { blocks: [x, y], threads, shared_bytes, together } = shape;
        let (args, extra) = (&mut args.as_ptr().cast(), ptr::null_mut());
        // No mode of capture forbids a launch, so it need not pay for a change of mode.
        self.in_context(|| {
            if together {
                call!(
                    self.api,
                    cuLaunchCooperativeKernel(function, x, y, 1, threads, 1, 1, shared_bytes, stream, args)
                )
            } else {
                call!(
                    self.api,
                    cuLaunchKernel(function, x, y, 1, threads, 1, 1, shared_bytes, stream, args, extra)
                )
            }
        })
    }

    fn create_stream(&self) -> Result<Handle> {
        let mut stream = 0;
        // SAFETY: the pointer is to room for the handle.
        unsafe { call_in_context!(self, cuStreamCreate(&mut stream, api::STREAM_NON_BLOCKING)) }?;
        Ok(stream)
    }

    unsafe fn destroy_stream(&self, stream: Handle) {
        let _ = call_in_context!(self, cuStreamDestroy_v2(stream));
    }

    unsafe fn synchronize(&self, stream: Handle) -> Result<()> {
        call_in_context!(self, cuStreamSynchronize(stream))
    }

    fn synchronize_device(&self) -> Result<()> {
        // SAFETY: it has no arguments.
        unsafe { call_in_context!(self, cuCtxSynchronize()) }
    }

    unsafe fn allocate(&self, stream: Handle, bytes: usize) -> Result<usize> {
        let mut address = 0;
        call_in_context!(self, cuMemAllocFromPoolAsync(&mut address, bytes, self.pool, stream))?;
        Ok(address)
    }

    unsafe fn free(&self, stream: Handle, address: usize) -> Result<()> {
        call_in_context!(self, cuMemFreeAsync(address, stream))
    }

    unsafe fn fill(&self, stream: Handle, address: usize, bytes: usize, value: u8) -> Result<()> {
        call_in_context!(self, cuMemsetD8Async(address, value, bytes, stream))
    }

    unsafe fn copy(
        &self,
        stream: Handle,
        transfer: Transfer,
        to: usize,
        from: usize,
        bytes: usize,
    ) -> Result<()> {
        match transfer {
            Transfer::Upload => call_in_context!(self, cuMemcpyHtoDAsync_v2(to, from, bytes, stream)),
            Transfer::Download => call_in_context!(self, cuMemcpyDtoHAsync_v2(to, from, bytes, stream)),
            Transfer::OnDevice => call_in_context!(self, cuMemcpyDtoDAsync_v2(to, from, bytes, stream)),
        }
    }

    fn allocate_pinned(&self, bytes: usize) -> Result<usize> {
        let mut address = 0;
        // SAFETY: the pointer is to room for the address.
        unsafe { call_in_context!(self, cuMemHostAlloc(&mut address, bytes, 0)) }?;
        Ok(address)
    }

    unsafe fn free_pinned(&self, address: usize) {
        let _ = call_in_context!(self, cuMemFreeHost(address));
    }

    unsafe fn record(&self, stream: Handle, timed: bool) -> Result<Handle> {
        let (mut event, flags) = (0, if timed { 0 } else { api::EVENT_DISABLE_TIMING });
        call_in_context!(self, cuEventCreate(&mut event, flags))?;
        call_in_context!(self, cuEventRecord(event, stream)).inspect_err(|_| self.destroy_event(event))?;
        Ok(event)
    }

    unsafe fn wait(&self, stream: Handle, event: Handle) -> Result<()> {
        call_in_context!(self, cuStreamWaitEvent(stream, event, 0))
    }

    unsafe fn elapsed(&self, start: Handle, end: Handle) -> Result<Duration> {
        let mut milliseconds = 0.0;
        call_in_context!(self, cuEventElapsedTime(&mut milliseconds, start, end))?;
        Ok(Duration::from_secs_f64(f64::from(milliseconds.max(0.0)) / 1e3))
    }

    unsafe fn destroy_event(&self, event: Handle) {
        let _ = call_in_context!(self, cuEventDestroy_v2(event));
    }

    unsafe fn is_capturing(&self, stream: Handle) -> Result<bool> {
        let mut status = 0;
        call_in_context!(self, cuStreamIsCapturing(stream, &mut status))?;
        Ok(status != 0)
    }

    unsafe fn begin_capture(&self, stream: Handle) -> Result<()> {
        // Relaxed, so that other streams, and the loading of a kernel at its first use, go on meanwhile.
        call_in_context!(self, cuStreamBeginCapture_v2(stream, api::CAPTURE_MODE_RELAXED))
    }

    unsafe fn end_capture(&self, stream: Handle) -> Result<Handle> {
        let (mut graph, mut executable) = (0, 0);
        call_in_context!(self, cuStreamEndCapture(stream, &mut graph))?;
        let instantiated = call_in_context!(self, cuGraphInstantiateWithFlags(&mut executable, graph, 0));
        let _ = call_in_context!(self, cuGraphDestroy(graph));
        instantiated.map(|()| executable)
    }

    unsafe fn replay(&self, stream: Handle, graph: Handle) -> Result<()> {
        call_in_context!(self, cuGraphLaunch(graph, stream))
    }

    unsafe fn destroy_graph(&self, graph: Handle) {
        let _ = call_in_context!(self, cuGraphExecDestroy(graph));
    }
}
