//! NVIDIA's run-time compiler, itself loaded at run time. It needs no GPU.

use std::env;
use std::ffi::{CString, c_char, c_int};
use std::path::Path;

use libloading::Library;
use serried_core::{Error, Result};

use super::locate::{entries_starting, nvrtc_candidates};
use super::{DiskCache, Handle, Kernel, function_table};

function_table!(Api {
    nvrtcVersion(*mut c_int, *mut c_int);
    nvrtcGetNumSupportedArchs(*mut c_int);
    nvrtcGetSupportedArchs(*mut c_int);
    nvrtcCreateProgram(*mut Handle, *const c_char, *const c_char, c_int, *const *const c_char, *const *const c_char);
    nvrtcCompileProgram(Handle, c_int, *const *const c_char);
    nvrtcGetProgramLogSize(Handle, *mut usize);
    nvrtcGetProgramLog(Handle, *mut u8);
    nvrtcGetCUBINSize(Handle, *mut usize);
    nvrtcGetCUBIN(Handle, *mut u8);
    nvrtcDestroyProgram(*mut Handle);
});

/// A compiler for one compute capability.
#[derive(Debug)]
pub struct Nvrtc {
    api: Api,
    /// NVRTC opens these by name, which finds a copy outside the loader's path only if it is already loaded.
    _builtins: Vec<Library>,
    version: String,
    capability: u32,
}

impl Nvrtc {
    /// The first NVRTC that can compile for `capability` and a driver of CUDA version `driver_major`.
    ///
    /// # Errors
    /// [`Error::Unavailable`], with what was wrong with each that was found, and the cure.
    pub fn find(capability: u32, driver_major: u32) -> Result<Self> {
        let mut rejected = String::new();
        for path in nvrtc_candidates(|name| env::var_os(name)) {
            match Self::open(&path, capability, driver_major) {
                Ok(nvrtc) => return Ok(nvrtc),
                Err(cause) => rejected += &format!("{}: {cause}; ", path.display()),
            }
        }
        let wheel = if driver_major >= 13 { "nvidia-cuda-nvrtc" } else { "nvidia-cuda-nvrtc-cu12" };
        Err(Error::Unavailable(format!(
            "no usable NVRTC ({}): install the CUDA toolkit, or `pip install {wheel}`, or set SERRIED_NVRTC to its path",
            rejected.trim_end_matches("; ")
        )))
    }

    fn open(path: &Path, capability: u32, driver_major: u32) -> Result<Self, String> {
        let builtins = path.parent().map(|folder| entries_starting(folder, "libnvrtc-builtins.so."));
        // SAFETY: these are NVIDIA's libraries, whose functions have the signatures of `Api`, and every
        // pointer is to room for what is written.
        unsafe {
            let _builtins = builtins.iter().flatten().filter_map(|file| Library::new(file).ok()).collect();
            let api = Api::load(Library::new(path).map_err(|_| "cannot be loaded")?)?;
            let (mut major, mut minor, mut count) = (0, 0, 0);
            (api.nvrtcVersion)(&mut major, &mut minor);
            (api.nvrtcGetNumSupportedArchs)(&mut count);
            let mut supported = vec![0; count as usize];
            (api.nvrtcGetSupportedArchs)(supported.as_mut_ptr());

            let version = format!("{major}.{minor}");
            if major as u32 > driver_major {
                return Err(format!("version {version} is newer than the driver's CUDA {driver_major}"));
            }
            if !supported.contains(&(capability as c_int)) {
                return Err(format!("version {version} cannot compile for sm_{capability}"));
            }
            Ok(Self { api, _builtins, version, capability })
        }
    }

    /// The kernel's cubin, from the cache or else compiled into it.
    pub fn cubin(&self, kernel: &Kernel, cache: &DiskCache) -> Result<Vec<u8>> {
        let options = self.options(kernel);
        let sources = kernel.files().map(|file| -> &str { file.text });
        let inputs = options.iter().chain([&self.version]).map(String::as_str).chain(sources);
        cache.get_or_build(inputs, || self.compile(kernel))
    }

    fn options(&self, kernel: &Kernel) -> Vec<String> {
        let fixed = [format!("-arch=sm_{}", self.capability), "-std=c++17".into(), "-default-device".into()];
        fixed.into_iter().chain(kernel.defines()).collect()
    }

    /// Compiles the kernel to a cubin.
    ///
    /// # Errors
    /// [`Error::Device`], with the compiler's log.
    pub fn compile(&self, kernel: &Kernel) -> Result<Vec<u8>> {
        let texts = CStrings::new(kernel.files().map(|file| file.text));
        let names = CStrings::new(kernel.files().map(|file| file.file_name()));
        let options = CStrings::new(self.options(kernel).iter().map(String::as_str));
        let api = &self.api;
        let mut program = 0;
        // SAFETY: the strings outlive the calls, and each output has the size that NVRTC gave for it.
        unsafe {
            let mut status = (api.nvrtcCreateProgram)(
                &mut program,
                texts.pointers[0],
                names.pointers[0],
                names.count() - 1,
                texts.pointers[1..].as_ptr(),
                names.pointers[1..].as_ptr(),
            );
            if status == 0 {
                status = (api.nvrtcCompileProgram)(program, options.count(), options.pointers.as_ptr());
            }
            let (measure, fetch) = match status {
                0 => (api.nvrtcGetCUBINSize, api.nvrtcGetCUBIN),
                _ => (api.nvrtcGetProgramLogSize, api.nvrtcGetProgramLog),
            };
            let mut size = 0;
            measure(program, &mut size);
            let mut output = vec![0; size];
            let fetched = fetch(program, output.as_mut_ptr());
            (api.nvrtcDestroyProgram)(&mut program);
            if status == 0 && fetched == 0 {
                return Ok(output);
            }
            Err(Error::Device(format!(
                "NVRTC {} cannot compile {} with {} (status {status}): {}",
                self.version,
                kernel.source.path,
                self.options(kernel).join(" "),
                String::from_utf8_lossy(&output).trim_end_matches(['\0', '\n'])
            )))
        }
    }
}

/// An array of C strings.
struct CStrings {
    pointers: Vec<*const c_char>,
    _strings: Vec<CString>,
}

impl CStrings {
    fn new<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let strings: Vec<_> =
            texts.into_iter().map(|text| CString::new(text).expect("source has no NUL")).collect();
        Self { pointers: strings.iter().map(|string| string.as_ptr()).collect(), _strings: strings }
    }

    fn count(&self) -> c_int {
        self.pointers.len() as c_int
    }
}
