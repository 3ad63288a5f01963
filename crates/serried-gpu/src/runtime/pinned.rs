//! Host memory that a GPU can reach at the full speed of its link.

use std::sync::Arc;

use serried_core::{Error, Result};

use super::{Driver, Gpu};

/// Page-locked host memory. Locking takes about 0.3 s a gigabyte.
#[derive(Debug)]
pub struct Pinned {
    driver: Arc<dyn Driver>,
    address: usize,
}

impl Pinned {
    /// Uninitialised memory. `bytes` is not 0.
    pub fn new(gpu: &Gpu, bytes: usize) -> Result<Self> {
        match gpu.driver.allocate_pinned(bytes) {
            Ok(address) => Ok(Self { driver: gpu.driver.clone(), address }),
            Err(Error::OutOfMemory(_)) => {
                Err(Error::OutOfMemory(format!("cannot pin {bytes} bytes of host memory")))
            }
            Err(other) => Err(other),
        }
    }

    /// Its start, with exposed provenance.
    pub fn address(&self) -> usize {
        self.address
    }
}

impl Drop for Pinned {
    fn drop(&mut self) {
        // SAFETY: the memory is ours, and every copy to or from the host has been waited for.
        unsafe { self.driver.free_pinned(self.address) }
    }
}
