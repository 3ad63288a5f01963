//! A loop over the LAPACK routines of OpenBLAS, on as many threads as Serried has.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ops::Range;
use std::{env, thread};

use serried::Uplo;
use serried_testkit::C64;

use super::Loaded;
use crate::bench::contender::{Call, Data};
use crate::bench::problem::Problem;
use crate::bench::storage::Foreign;
use crate::{Error, Result};

/// Fortran takes everything by reference, and the length of each string after the other arguments.
type Letter = *const u8;
type Int = *const c_int;
type Numbers = *mut c_void;

/// The width of a panel in the blocked `sytrf`, whose workspace has that many columns.
const PANEL: usize = 64;

#[derive(Debug)]
pub(in crate::bench) struct OpenBlas {
    library: Loaded,
    /// What its symbols start with: `scipy_` in SciPy's build.
    prefix: &'static str,
    /// Its version, and the processor that it has chosen kernels for.
    title: String,
}

/// The arguments for one member, or for the first of a batch.
#[derive(Clone, Copy)]
struct Arguments {
    uplo: u8,
    n: c_int,
    a: Foreign,
    b: Foreign,
    pivots: *mut c_int,
    info: *mut c_int,
}

// SAFETY: the addresses are of host memory, and each thread follows only those of its own members.
unsafe impl Sync for Arguments {}

impl Arguments {
    fn of_member(&self, member: usize, element_bytes: usize) -> Self {
        let advance = |batch: Foreign| Foreign {
            first: batch.first.wrapping_byte_add(member * batch.stride as usize * element_bytes),
            ..batch
        };
        let (pivots, info) =
            (self.pivots.wrapping_add(member * self.n as usize), self.info.wrapping_add(member));
        Self { a: advance(self.a), b: advance(self.b), pivots, info, ..*self }
    }
}

impl OpenBlas {
    pub(super) fn load() -> Result<Self> {
        let system = if cfg!(target_os = "macos") { "libopenblas.dylib" } else { "libopenblas.so.0" };
        let path =
            env::var_os("SERRIED_PEER_LAPACK").filter(|path| !path.is_empty()).unwrap_or(system.into());
        let library =
            Loaded::open("OpenBLAS", &[path], "set SERRIED_PEER_LAPACK to the path of its shared library")?;

        // SAFETY: these functions of `cblas.h` take nothing, and return a string that ends in a zero.
        let text = |symbol: String| unsafe {
            let function: unsafe extern "C" fn() -> *const c_char = library.function(&symbol)?;
            Result::<_>::Ok(CStr::from_ptr(function()).to_string_lossy().into_owned())
        };
        let prefix = if text("scipy_openblas_get_config".into()).is_ok() { "scipy_" } else { "" };
        let config = text(format!("{prefix}openblas_get_config"))?;
        if config.contains("USE64BITINT") {
            return Err(Error::Input(
                "--peers: this OpenBLAS has 64-bit integers: use a build with 32-bit ones".into(),
            ));
        }
        let version = config.split_whitespace().nth(1).unwrap_or_default();
        let title = format!("OpenBLAS {version} ({})", text(format!("{prefix}openblas_get_corename"))?);
        Ok(Self { library, prefix, title })
    }

    /// A loop of `call` over the members. It is given a workspace of `PANEL` columns.
    ///
    /// The members are shared among the threads. Where they are fewer, OpenBLAS uses the threads itself.
    ///
    /// # Safety
    /// `F` is the routine's pointer type.
    unsafe fn each<F: Copy + Sync + 'static>(
        &self,
        problem: &Problem,
        routine: &str,
        call: impl Fn(F, &Arguments, &mut [C64]) + Sync + 'static,
    ) -> Result<Call> {
        let Problem { precision, n, count, .. } = *problem;
        let (outer, inner) = if count < problem.ctx.threads() {
            (1, problem.ctx.threads())
        } else {
            (problem.ctx.threads(), 1)
        };
        // SAFETY: the caller vouches for the routine's type, and the other is that of `cblas.h`.
        let function: F = unsafe {
            let set_threads: unsafe extern "C" fn(c_int) =
                self.library.function(&format!("{}openblas_set_num_threads", self.prefix))?;
            set_threads(inner as c_int);
            self.library.function(&format!("{}{precision}{routine}_", self.prefix))?
        };

        let step = move |data: &mut Data| {
            let batch = &Arguments {
                uplo: if data.uplo == Uplo::Lower { b'L' } else { b'U' },
                n: n as c_int,
                a: data.a.foreign(),
                b: data.b.foreign(),
                pivots: data.pivots.span_mut().as_mut_ptr(),
                info: data.info.span_mut().as_mut_ptr(),
            };
            let run = &|members: Range<usize>| {
                let mut work = vec![C64::ZERO; n * PANEL];
                members.for_each(|member| {
                    call(function, &batch.of_member(member, precision.bytes()), &mut work)
                });
            };
            let share = |thread: usize| thread * count / outer..(thread + 1) * count / outer;
            thread::scope(|scope| {
                (1..outer).map(share).for_each(|members| drop(scope.spawn(move || run(members))));
                run(share(0));
            });
            Ok(())
        };
        Ok(Call { name: format!("{} {precision}{routine}", self.title), step: Box::new(step) })
    }

    /// `potrf` or `potri`.
    pub(in crate::bench) fn in_place(&self, problem: &Problem, routine: &str) -> Result<Call> {
        type InPlace =
            unsafe extern "C" fn(uplo: Letter, n: Int, a: Numbers, lda: Int, info: *mut c_int, usize);
        assert!(matches!(routine, "potrf" | "potri"));
        // SAFETY: this is LAPACK's signature for both, and the data is the problem's.
        unsafe {
            self.each(problem, routine, |routine: InPlace, x, _| {
                routine(&x.uplo, &x.n, x.a.first, &x.a.ld, x.info, 1)
            })
        }
    }

    pub(in crate::bench) fn potrs(&self, problem: &Problem) -> Result<Call> {
        type Potrs = unsafe extern "C" fn(
            uplo: Letter,
            n: Int,
            nrhs: Int,
            a: Numbers,
            lda: Int,
            b: Numbers,
            ldb: Int,
            info: *mut c_int,
            usize,
        );
        // SAFETY: this is LAPACK's signature, and the data is the problem's.
        unsafe {
            self.each(problem, "potrs", |potrs: Potrs, x, _| {
                potrs(&x.uplo, &x.n, &x.b.cols, x.a.first, &x.a.ld, x.b.first, &x.b.ld, x.info, 1);
            })
        }
    }

    pub(in crate::bench) fn trtri(&self, problem: &Problem) -> Result<Call> {
        type Trtri = unsafe extern "C" fn(
            uplo: Letter,
            diag: Letter,
            n: Int,
            a: Numbers,
            lda: Int,
            info: *mut c_int,
            usize,
            usize,
        );
        // SAFETY: this is LAPACK's signature, and the data is the problem's.
        unsafe {
            self.each(problem, "trtri", |trtri: Trtri, x, _| {
                trtri(&x.uplo, &b'N', &x.n, x.a.first, &x.a.ld, x.info, 1, 1)
            })
        }
    }

    pub(in crate::bench) fn sytrf(&self, problem: &Problem) -> Result<Call> {
        type Sytrf = unsafe extern "C" fn(
            uplo: Letter,
            n: Int,
            a: Numbers,
            lda: Int,
            pivots: *mut c_int,
            work: Numbers,
            lwork: Int,
            info: *mut c_int,
            usize,
        );
        // SAFETY: this is LAPACK's signature, the data is the problem's, and the workspace has its stated length.
        unsafe {
            self.each(
                problem,
                if problem.conjugates() { "hetrf" } else { "sytrf" },
                |sytrf: Sytrf, x, work| {
                    sytrf(
                        &x.uplo,
                        &x.n,
                        x.a.first,
                        &x.a.ld,
                        x.pivots,
                        work.as_mut_ptr().cast(),
                        &(work.len() as c_int),
                        x.info,
                        1,
                    );
                },
            )
        }
    }

    pub(in crate::bench) fn sytrs(&self, problem: &Problem) -> Result<Call> {
        type Sytrs = unsafe extern "C" fn(
            uplo: Letter,
            n: Int,
            nrhs: Int,
            a: Numbers,
            lda: Int,
            pivots: Int,
            b: Numbers,
            ldb: Int,
            info: *mut c_int,
            usize,
        );
        // SAFETY: this is LAPACK's signature, and the data is the problem's, with the pivots of `sytrf`.
        unsafe {
            self.each(problem, if problem.conjugates() { "hetrs" } else { "sytrs" }, |sytrs: Sytrs, x, _| {
                sytrs(&x.uplo, &x.n, &x.b.cols, x.a.first, &x.a.ld, x.pivots, x.b.first, &x.b.ld, x.info, 1);
            })
        }
    }

    pub(in crate::bench) fn sytri(&self, problem: &Problem) -> Result<Call> {
        type Sytri = unsafe extern "C" fn(
            uplo: Letter,
            n: Int,
            a: Numbers,
            lda: Int,
            pivots: Int,
            work: Numbers,
            info: *mut c_int,
            usize,
        );
        // SAFETY: this is LAPACK's signature; the data is the problem's, with the pivots of `sytrf`; and the
        // routine needs at most two columns of workspace.
        unsafe {
            self.each(
                problem,
                if problem.conjugates() { "hetri" } else { "sytri" },
                |sytri: Sytri, x, work| {
                    sytri(&x.uplo, &x.n, x.a.first, &x.a.ld, x.pivots, work.as_mut_ptr().cast(), x.info, 1);
                },
            )
        }
    }
}
