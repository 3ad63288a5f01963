//! The batched routines of cuBLAS and cuSOLVER, on the stream that Serried uses.

use std::env;
use std::ffi::{c_int, c_void};
use std::path::PathBuf;
use std::ptr;

use serried::Uplo;
use serried_testkit::{C64, encode};

use super::Loaded;
use crate::Result;
use crate::bench::contender::{Call, Data};
use crate::bench::problem::Problem;

pub(super) type Handle = *mut c_void;
/// An array of pointers to matrices, on the device.
type Pointers = *const *mut c_void;
pub(super) type Status = c_int;

// The values of `cublasSideMode_t`, `cublasDiagType_t` and `cublasOperation_t`.
const LEFT: c_int = 0;
const NON_UNIT: c_int = 0;
const PLAIN: c_int = 0;
const ADJOINT: c_int = 2;

/// Libraries and handles last as long as the program.
#[derive(Debug)]
pub(in crate::bench) struct Cuda {
    blas: Vendor,
    solver: Vendor,
}

#[derive(Debug)]
pub(super) struct Vendor {
    pub(super) library: Loaded,
    /// What the names of its functions start with.
    prefix: &'static str,
    pub(super) handle: Handle,
}

/// What every routine is told.
#[derive(Clone, Copy)]
struct Sizes {
    handle: Handle,
    /// A `cublasFillMode_t`.
    uplo: c_int,
    n: c_int,
    count: c_int,
}

/// A scalar argument on the host, with room and alignment for any precision.
#[repr(C, align(16))]
struct HostScalar([u8; 16]);

impl HostScalar {
    fn new(problem: &Problem, value: C64) -> Self {
        let mut bytes = [0; 16];
        encode(problem.precision, value, &mut bytes[..problem.precision.bytes()]);
        Self(bytes)
    }

    fn as_ptr(&self) -> *const c_void {
        self.0.as_ptr().cast()
    }
}

pub(super) fn check(function: &str, status: Status) -> Result<()> {
    match status {
        0 => Ok(()),
        _ => Err(serried::Error::Device(format!("--peers: {function} failed with status {status}")).into()),
    }
}

/// Makes the GPU's primary context, which Serried uses too, this thread's current one.
pub(super) fn enter_primary_context(ordinal: usize) -> Result<()> {
    let driver = Loaded::open("the CUDA driver", &["libcuda.so.1"], "install NVIDIA's driver")?;
    let (mut device, mut context) = (0, ptr::null_mut());
    // SAFETY: these are the signatures of `cuda.h`, and Serried has initialised the driver.
    unsafe {
        let get: unsafe extern "C" fn(*mut c_int, c_int) -> Status = driver.function("cuDeviceGet")?;
        let retain: unsafe extern "C" fn(*mut Handle, c_int) -> Status =
            driver.function("cuDevicePrimaryCtxRetain")?;
        let enter: unsafe extern "C" fn(Handle) -> Status = driver.function("cuCtxSetCurrent")?;
        check("cuDeviceGet", get(&mut device, ordinal as c_int))?;
        check("cuDevicePrimaryCtxRetain", retain(&mut context, device))?;
        check("cuCtxSetCurrent", enter(context))
    }
}

impl Vendor {
    /// `sonames` are the library's in CUDA 13 and in CUDA 12. `suffix` ends the names of its handle's functions.
    pub(super) fn load(
        name: &'static str,
        sonames: &[&str],
        prefix: &'static str,
        suffix: &str,
        stream: Handle,
    ) -> Result<Self> {
        let toolkits =
            ["CUDA_HOME", "CUDA_PATH"].into_iter().filter_map(env::var_os).chain(["/usr/local/cuda".into()]);
        let folders =
            [PathBuf::new()].into_iter().chain(toolkits.map(|toolkit| PathBuf::from(toolkit).join("lib64")));
        let candidates: Vec<_> =
            folders.flat_map(|folder| sonames.iter().map(move |soname| folder.join(soname))).collect();
        let library = Loaded::open(name, &candidates, "set CUDA_HOME to a toolkit of CUDA 12 or 13")?;

        let (create, set_stream) = (format!("{prefix}Create{suffix}"), format!("{prefix}SetStream{suffix}"));
        let mut handle = ptr::null_mut();
        // SAFETY: these are the signatures of `cublas_api.h`, `cusolverDn.h` and `cusparse.h`, and the stream
        // is the current context's.
        unsafe {
            check(
                &create,
                library.function::<unsafe extern "C" fn(*mut Handle) -> Status>(&create)?(&mut handle),
            )?;
            check(
                &set_stream,
                library.function::<unsafe extern "C" fn(Handle, Handle) -> Status>(&set_stream)?(
                    handle, stream,
                ),
            )?;
        }
        Ok(Self { library, prefix, handle })
    }

    pub(super) fn blas(stream: Handle) -> Result<Self> {
        Self::load("cuBLAS", &["libcublas.so.13", "libcublas.so.12"], "cublas", "_v2", stream)
    }

    /// The routine in the problem's precision, as `call` calls it.
    ///
    /// # Safety
    /// `F` is the routine's pointer type.
    unsafe fn call<F: Copy + 'static>(
        &self,
        problem: &Problem,
        routine: &str,
        call: impl Fn(F, Sizes, &mut Data) -> Status + 'static,
    ) -> Result<Call> {
        let name = format!("{}{}{routine}", self.prefix, problem.precision.to_string().to_uppercase());
        // SAFETY: the caller vouches for the type.
        let function = unsafe { self.library.function(&name) }?;
        let uplo = c_int::from(problem.uplo == Uplo::Upper);
        let sizes = Sizes { handle: self.handle, uplo, n: problem.n as c_int, count: problem.count as c_int };
        Ok(Call { name: name.clone(), step: Box::new(move |data| check(&name, call(function, sizes, data))) })
    }
}

impl Cuda {
    pub(super) fn load(ordinal: usize, stream: *mut c_void) -> Result<Self> {
        enter_primary_context(ordinal)?;
        Ok(Self {
            blas: Vendor::blas(stream)?,
            solver: Vendor::load(
                "cuSOLVER",
                &["libcusolver.so.12", "libcusolver.so.11"],
                "cusolverDn",
                "",
                stream,
            )?,
        })
    }

    pub(in crate::bench) fn getrf(&self, problem: &Problem) -> Result<Call> {
        type Getrf = unsafe extern "C" fn(
            Handle,
            n: c_int,
            a: Pointers,
            lda: c_int,
            pivots: *mut c_int,
            info: *mut c_int,
            count: c_int,
        ) -> Status;
        // SAFETY: this is the signature of `cublas_api.h`, and the data is the problem's.
        unsafe {
            self.blas.call(problem, "getrfBatched", |getrf: Getrf, Sizes { handle, n, count, .. }, data| {
                let (a, pivots) = (data.a.foreign(), data.pivots.span_mut().as_mut_ptr());
                getrf(handle, n, a.pointers, a.ld, pivots, data.info.span_mut().as_mut_ptr(), count)
            })
        }
    }

    pub(in crate::bench) fn getrs(&self, problem: &Problem) -> Result<Call> {
        type Getrs = unsafe extern "C" fn(
            Handle,
            op: c_int,
            n: c_int,
            nrhs: c_int,
            a: Pointers,
            lda: c_int,
            pivots: *const c_int,
            b: Pointers,
            ldb: c_int,
            host_info: *mut c_int,
            count: c_int,
        ) -> Status;
        // SAFETY: this is the signature of `cublas_api.h`, and the data is the problem's.
        unsafe {
            self.blas.call(problem, "getrsBatched", |getrs: Getrs, Sizes { handle, n, count, .. }, data| {
                let (a, b, pivots) = (data.a.foreign(), data.b.foreign(), data.pivots.span().as_ptr());
                getrs(handle, PLAIN, n, b.cols, a.pointers, a.ld, pivots, b.pointers, b.ld, &mut 0, count)
            })
        }
    }

    /// Writes the inverses to `b`, which is square.
    pub(in crate::bench) fn getri(&self, problem: &Problem) -> Result<Call> {
        type Getri = unsafe extern "C" fn(
            Handle,
            n: c_int,
            a: Pointers,
            lda: c_int,
            pivots: *const c_int,
            c: Pointers,
            ldc: c_int,
            info: *mut c_int,
            count: c_int,
        ) -> Status;
        // SAFETY: this is the signature of `cublas_api.h`, the data is the problem's, and `b` has room.
        unsafe {
            self.blas.call(problem, "getriBatched", |getri: Getri, Sizes { handle, n, count, .. }, data| {
                let (a, b, pivots) = (data.a.foreign(), data.b.foreign(), data.pivots.span().as_ptr());
                assert_eq!(b.cols, n);
                getri(
                    handle,
                    n,
                    a.pointers,
                    a.ld,
                    pivots,
                    b.pointers,
                    b.ld,
                    data.info.span_mut().as_mut_ptr(),
                    count,
                )
            })
        }
    }

    /// Solves with the triangle of `a`, or with its adjoint, in `b`.
    pub(in crate::bench) fn trsm(&self, problem: &Problem, adjoint: bool) -> Result<Call> {
        type Trsm = unsafe extern "C" fn(
            Handle,
            side: c_int,
            uplo: c_int,
            op: c_int,
            diag: c_int,
            m: c_int,
            n: c_int,
            alpha: *const c_void,
            a: Pointers,
            lda: c_int,
            b: Pointers,
            ldb: c_int,
            count: c_int,
        ) -> Status;
        let (op, one) = (if adjoint { ADJOINT } else { PLAIN }, HostScalar::new(problem, C64::ONE));
        // SAFETY: this is the signature of `cublas_api.h`, and the data is the problem's.
        unsafe {
            self.blas.call(
                problem,
                "trsmBatched",
                move |trsm: Trsm, Sizes { handle, uplo, n, count }, data| {
                    let (a, b) = (data.a.foreign(), data.b.foreign());
                    trsm(
                        handle,
                        LEFT,
                        uplo,
                        op,
                        NON_UNIT,
                        n,
                        b.cols,
                        one.as_ptr(),
                        a.pointers,
                        a.ld,
                        b.pointers,
                        b.ld,
                        count,
                    )
                },
            )
        }
    }

    /// Sets `a` to `bᴴ b`, or to `b bᴴ`, where `b` is square.
    pub(in crate::bench) fn gram(&self, problem: &Problem, adjoint_first: bool) -> Result<Call> {
        type Gemm = unsafe extern "C" fn(
            Handle,
            op_a: c_int,
            op_b: c_int,
            m: c_int,
            n: c_int,
            k: c_int,
            alpha: *const c_void,
            a: *const c_void,
            lda: c_int,
            stride_a: i64,
            b: *const c_void,
            ldb: c_int,
            stride_b: i64,
            beta: *const c_void,
            c: *mut c_void,
            ldc: c_int,
            stride_c: i64,
            count: c_int,
        ) -> Status;
        let (left, right) = if adjoint_first { (ADJOINT, PLAIN) } else { (PLAIN, ADJOINT) };
        let (one, zero) = (HostScalar::new(problem, C64::ONE), HostScalar::new(problem, C64::ZERO));
        // SAFETY: this is the signature of `cublas_api.h`, the data is the problem's, and `b` is square.
        unsafe {
            self.blas.call(
                problem,
                "gemmStridedBatched",
                move |gemm: Gemm, Sizes { handle, n, count, .. }, data| {
                    let (a, b, alpha, beta) =
                        (data.a.foreign(), data.b.foreign(), one.as_ptr(), zero.as_ptr());
                    assert_eq!(b.cols, n);
                    gemm(
                        handle, left, right, n, n, n, alpha, b.first, b.ld, b.stride, b.first, b.ld,
                        b.stride, beta, a.first, a.ld, a.stride, count,
                    )
                },
            )
        }
    }

    pub(in crate::bench) fn potrf(&self, problem: &Problem) -> Result<Call> {
        type Potrf = unsafe extern "C" fn(
            Handle,
            uplo: c_int,
            n: c_int,
            a: Pointers,
            lda: c_int,
            info: *mut c_int,
            count: c_int,
        ) -> Status;
        // SAFETY: this is the signature of `cusolverDn.h`, and the data is the problem's.
        unsafe {
            self.solver.call(
                problem,
                "potrfBatched",
                |potrf: Potrf, Sizes { handle, uplo, n, count }, data| {
                    let a = data.a.foreign();
                    potrf(handle, uplo, n, a.pointers, a.ld, data.info.span_mut().as_mut_ptr(), count)
                },
            )
        }
    }

    /// Takes only one right-hand side.
    pub(in crate::bench) fn potrs(&self, problem: &Problem) -> Result<Call> {
        type Potrs = unsafe extern "C" fn(
            Handle,
            uplo: c_int,
            n: c_int,
            nrhs: c_int,
            a: Pointers,
            lda: c_int,
            b: Pointers,
            ldb: c_int,
            info: *mut c_int,
            count: c_int,
        ) -> Status;
        // SAFETY: this is the signature of `cusolverDn.h`, and the data is the problem's.
        unsafe {
            self.solver.call(
                problem,
                "potrsBatched",
                |potrs: Potrs, Sizes { handle, uplo, n, count }, data| {
                    let (a, b) = (data.a.foreign(), data.b.foreign());
                    potrs(
                        handle,
                        uplo,
                        n,
                        b.cols,
                        a.pointers,
                        a.ld,
                        b.pointers,
                        b.ld,
                        data.info.span_mut().as_mut_ptr(),
                        count,
                    )
                },
            )
        }
    }
}
