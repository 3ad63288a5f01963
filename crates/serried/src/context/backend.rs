//! Raw memory on either kind of device. Addresses are integers with exposed provenance.

use std::alloc::{self, Layout};
use std::ptr;

use serried_cpu::{Cpu, prefer_huge_pages};
use serried_gpu::{Stream, Transfer};

use crate::{Error, Result};

/// A cache line, which is also the widest SIMD vector.
const HOST_ALIGNMENT: usize = 64;

#[derive(Debug)]
pub(crate) enum Backend {
    Cpu(Cpu),
    Gpu(Stream),
}

fn host(address: usize) -> *mut u8 {
    ptr::with_exposed_provenance_mut(address)
}

impl Backend {
    pub(crate) fn stream(&self) -> Option<&Stream> {
        match self {
            Self::Cpu(_) => None,
            Self::Gpu(stream) => Some(stream),
        }
    }

    /// The same device, with a stream of its own.
    pub(crate) fn sibling(&self) -> Result<Self> {
        match self {
            Self::Cpu(cpu) => Ok(Self::Cpu(cpu.clone())),
            Self::Gpu(stream) => stream.sibling().map(Self::Gpu),
        }
    }

    /// Uninitialised memory. An empty allocation is a well-aligned address that points nowhere.
    pub(crate) fn allocate(&self, bytes: usize) -> Result<usize> {
        match self {
            _ if bytes == 0 => Ok(HOST_ALIGNMENT),
            Self::Gpu(stream) => stream.allocate(bytes),
            Self::Cpu(_) => Layout::from_size_align(bytes, HOST_ALIGNMENT)
                .ok()
                // SAFETY: the size is not zero.
                .map(|layout| unsafe { alloc::alloc(layout) }.expose_provenance())
                .filter(|&address| address != 0)
                .inspect(|&address| prefer_huge_pages(address, bytes))
                .ok_or_else(|| Error::OutOfMemory(format!("cannot allocate {bytes} bytes of host memory"))),
        }
    }

    /// # Safety
    /// The memory came from `allocate(bytes)` on this device, and no later work uses it.
    pub(crate) unsafe fn free(&self, address: usize, bytes: usize) {
        // SAFETY: the caller vouches for the allocation, whose layout was checked when it was made.
        unsafe {
            match self {
                _ if bytes == 0 => {}
                Self::Gpu(stream) => stream.free(address),
                Self::Cpu(_) => {
                    alloc::dealloc(host(address), Layout::from_size_align_unchecked(bytes, HOST_ALIGNMENT));
                }
            }
        }
    }

    /// # Safety
    /// The range is this device's memory, held exclusively.
    pub(crate) unsafe fn zero(&self, address: usize, bytes: usize) -> Result<()> {
        // SAFETY: the caller vouches for the range.
        unsafe {
            match self {
                _ if bytes == 0 => {}
                Self::Gpu(stream) => stream.fill(address, bytes, 0)?,
                Self::Cpu(_) => host(address).write_bytes(0, bytes),
            }
        }
        Ok(())
    }

    /// Copies bytes. Unless both ends are on the device, it waits.
    ///
    /// # Safety
    /// The ranges are where `transfer` says, they are disjoint, and the destination is held exclusively.
    pub(crate) unsafe fn copy(&self, transfer: Transfer, to: usize, from: usize, bytes: usize) -> Result<()> {
        // SAFETY: the caller vouches for the ranges.
        unsafe {
            match self {
                _ if bytes == 0 => {}
                Self::Gpu(stream) => stream.copy(transfer, to, from, bytes)?,
                Self::Cpu(_) => host(to).copy_from_nonoverlapping(host(from), bytes),
            }
        }
        Ok(())
    }
}
