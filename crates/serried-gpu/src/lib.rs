//! Serried's GPU back end: a run-time compiler, a thin driver, and kernels in CUDA C++.
//!
//! This crate is an implementation detail of `serried` and has no stable interface of its own.

mod device;
mod lapack;
mod runtime;

pub use device::VENDOR_HEADER;
pub use lapack::{Problem, Tuning, boundary_kernels};
pub use runtime::{
    DiskCache, Driver, Gpu, Graph, Handle, Kernel, Launch, Nvrtc, Properties, Scratch, Source, Stream,
    Transfer,
};
