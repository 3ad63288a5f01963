//! The part of CUDA's driver API that is used, loaded at run time. Opaque pointers are [`Handle`]s.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use libloading::Library;
use serried_core::{Error, Result};

use crate::runtime::{Handle, function_table};

const ERROR_OUT_OF_MEMORY: c_int = 2;
const ERROR_NOT_INITIALIZED: c_int = 3;
const ERROR_STUB_LIBRARY: c_int = 34;
const ERROR_NO_DEVICE: c_int = 100;
const ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: c_int = 720;
/// The faults that every later call of the process reports again.
const STICKY_ERRORS: [c_int; 12] = [226, 700, 702, 710, 714, 715, 716, 717, 718, 719, 721, 810];
/// The broken rules of capture, whichever stream is being captured.
const CAPTURE_ERRORS: RangeInclusive<c_int> = 900..=908;
pub(super) const ATTRIBUTE_MULTIPROCESSORS: c_int = 16;
pub(super) const ATTRIBUTE_CAPABILITY_MAJOR: c_int = 75;
pub(super) const ATTRIBUTE_CAPABILITY_MINOR: c_int = 76;
pub(super) const ATTRIBUTE_MOST_SHARED_MEMORY: c_int = 97;
pub(super) const ATTRIBUTE_MEMORY_POOLS: c_int = 115;
pub(super) const FUNCTION_MOST_SHARED_MEMORY: c_int = 8;
pub(super) const STREAM_NON_BLOCKING: c_uint = 1;
pub(super) const EVENT_DISABLE_TIMING: c_uint = 2;
pub(super) const CAPTURE_MODE_RELAXED: c_int = 2;
pub(super) const POOL_RELEASE_THRESHOLD: c_int = 4;

/// `CUmemPoolProps`.
#[repr(C)]
pub(super) struct PoolProperties {
    allocation_type: c_int,
    handle_types: c_int,
    location_type: c_int,
    location: c_int,
    reserved: [u64; 9],
}

impl PoolProperties {
    /// Ordinary memory on one device.
    pub(super) fn on(device: c_int) -> Self {
        Self { allocation_type: 1, handle_types: 0, location_type: 1, location: device, reserved: [0; 9] }
    }
}

function_table!(Api {
    cuInit(c_uint);
    cuDriverGetVersion(*mut c_int);
    cuGetErrorString(c_int, *mut *const c_char);
    cuDeviceGetCount(*mut c_int);
    cuDeviceGet(*mut c_int, c_int);
    cuDeviceGetName(*mut u8, c_int, c_int);
    cuDeviceGetAttribute(*mut c_int, c_int, c_int);
    cuDeviceTotalMem_v2(*mut usize, c_int);
    cuDevicePrimaryCtxRetain(*mut Handle, c_int);
    cuCtxGetCurrent(*mut Handle);
    cuCtxPushCurrent_v2(Handle);
    cuCtxPopCurrent_v2(*mut Handle);
    cuModuleLoadData(*mut Handle, *const u8);
    cuModuleGetFunction(*mut Handle, Handle, *const c_char);
    cuFuncSetAttribute(Handle, c_int, c_int);
    cuLaunchKernel(Handle, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, Handle, *mut *const c_void, *mut *mut c_void);
    cuLaunchCooperativeKernel(Handle, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, Handle, *mut *const c_void);
    cuStreamCreate(*mut Handle, c_uint);
    cuStreamDestroy_v2(Handle);
    cuStreamSynchronize(Handle);
    cuCtxSynchronize();
    cuStreamWaitEvent(Handle, Handle, c_uint);
    cuMemPoolCreate(*mut Handle, *const PoolProperties);
    cuMemPoolSetAttribute(Handle, c_int, *const u64);
    cuMemAllocFromPoolAsync(*mut usize, usize, Handle, Handle);
    cuMemFreeAsync(usize, Handle);
    cuMemsetD8Async(usize, u8, usize, Handle);
    cuMemcpyHtoDAsync_v2(usize, usize, usize, Handle);
    cuMemcpyDtoHAsync_v2(usize, usize, usize, Handle);
    cuMemcpyDtoDAsync_v2(usize, usize, usize, Handle);
    cuMemHostAlloc(*mut usize, usize, c_uint);
    cuMemFreeHost(usize);
    cuEventCreate(*mut Handle, c_uint);
    cuEventRecord(Handle, Handle);
    cuEventElapsedTime(*mut f32, Handle, Handle);
    cuEventDestroy_v2(Handle);
    cuThreadExchangeStreamCaptureMode(*mut c_int);
    cuStreamIsCapturing(Handle, *mut c_int);
    cuStreamBeginCapture_v2(Handle, c_int);
    cuStreamEndCapture(Handle, *mut Handle);
    cuGraphInstantiateWithFlags(*mut Handle, Handle, u64);
    cuGraphDestroy(Handle);
    cuGraphLaunch(Handle, Handle);
    cuGraphExecDestroy(Handle);
});

/// Why there is no driver to talk to.
#[derive(Debug)]
pub(super) enum Absence {
    NoLibrary,
    NoDevice,
    /// The cause, and the cure if that is not another driver.
    Broken(String, Option<&'static str>),
}

impl Absence {
    pub(super) fn error(&self) -> Error {
        Error::Unavailable(match self {
            Absence::NoLibrary => {
                "NVIDIA's driver (libcuda.so.1) is not installed, or cannot be loaded".into()
            }
            Absence::NoDevice => {
                "NVIDIA's driver sees no GPU: check nvidia-smi and CUDA_VISIBLE_DEVICES".into()
            }
            Absence::Broken(cause, cure) => {
                let cure = cure.unwrap_or("install one for CUDA 12 or later");
                format!("NVIDIA's driver cannot be used ({cause}): {cure}")
            }
        })
    }
}

/// What to do about an error, where the driver's own words do not say.
fn cure(status: c_int) -> Option<&'static str> {
    Some(match status {
        ERROR_NOT_INITIALIZED => {
            "if this process was forked after CUDA had been used, spawn it instead, or use the CPU"
        }
        ERROR_STUB_LIBRARY => {
            "libcuda.so.1 is the CUDA toolkit's stub, so take its folder off LD_LIBRARY_PATH"
        }
        ERROR_COOPERATIVE_LAUNCH_TOO_LARGE => {
            "a matrix of this size needs a stream that may use all the GPU's multiprocessors"
        }
        _ if STICKY_ERRORS.contains(&status) => "this process cannot use the GPU again, so restart it",
        _ => return None,
    })
}

impl Api {
    /// The initialised driver.
    pub(super) fn get() -> Result<&'static Self, &'static Absence> {
        static API: OnceLock<Result<Api, Absence>> = OnceLock::new();
        // SAFETY: this is NVIDIA's library, whose functions have the declared signatures.
        let open = || unsafe {
            let library = Library::new("libcuda.so.1").map_err(|_| Absence::NoLibrary)?;
            let api = Self::load(library).map_err(|cause| Absence::Broken(cause, None))?;
            match (api.cuInit)(0) {
                0 => Ok(api),
                ERROR_NO_DEVICE => Err(Absence::NoDevice),
                status => Err(Absence::Broken(api.describe(status), cure(status))),
            }
        };
        API.get_or_init(open).as_ref()
    }

    pub(super) fn check(&self, function: &str, status: c_int) -> Result<()> {
        match status {
            0 => Ok(()),
            ERROR_OUT_OF_MEMORY => Err(Error::OutOfMemory(format!("{function}: the GPU is out of memory"))),
            _ => {
                let kind = if CAPTURE_ERRORS.contains(&status) { Error::Capturing } else { Error::Device };
                let cure = cure(status).map_or(String::new(), |cure| format!(": {cure}"));
                Err(kind(format!("{function}: {}{cure}", self.describe(status))))
            }
        }
    }

    /// Makes a call that the capture of another stream neither refuses nor is spoilt by.
    ///
    /// A capture in the global mode, as PyTorch's is, forbids every thread to allocate, free or wait unless that thread
    /// has relaxed its own mode. A stream that is itself being captured still refuses what it cannot record.
    pub(super) fn relaxed(&self, call: impl FnOnce() -> Result<()>) -> Result<()> {
        let mut mode = CAPTURE_MODE_RELAXED;
        let mut exchange = || {
            // SAFETY: the pointer is to a mode.
            let status = unsafe { (self.cuThreadExchangeStreamCaptureMode)(&mut mode) };
            self.check("cuThreadExchangeStreamCaptureMode", status)
        };
        exchange()?;
        call().and(exchange())
    }

    fn describe(&self, status: c_int) -> String {
        let mut text = std::ptr::null();
        // SAFETY: on success the driver has stored a pointer to a static string.
        let text = unsafe {
            if (self.cuGetErrorString)(status, &mut text) == 0 { CStr::from_ptr(text) } else { c"unknown" }
        };
        format!("{} (CUDA error {status})", text.to_string_lossy())
    }
}
