//! What all the users of one GPU share.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serried_core::Result;

use super::cuda::Cuda;
use super::{Driver, Handle, Kernel, Pinned, Properties};

/// A GPU's driver and its loaded kernels.
#[derive(Debug)]
pub struct Gpu {
    pub(super) driver: Arc<dyn Driver>,
    ordinal: usize,
    /// Each kernel has a lock of its own, so that it is compiled once and holds up no other.
    functions: Mutex<HashMap<Kernel, Arc<Mutex<Option<Handle>>>>>,
    /// The buffers that no [`Crew`](super::Crew) is using, kept because pinning is slow.
    pub(super) staging: Mutex<Vec<Pinned>>,
    /// The frees that a capture still held back when the stream's borrower went, for that stream's next user.
    pub(super) orphans: Mutex<BTreeMap<Handle, Vec<usize>>>,
}

/// Nothing here is left half changed by a panic, so a poisoned lock is as good as any.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Gpu {
    /// The number of NVIDIA GPUs.
    pub fn count() -> Result<usize> {
        Cuda::count()
    }

    /// Whether this machine seems to have an NVIDIA GPU, usable or not.
    pub fn is_installed() -> bool {
        Cuda::is_installed()
    }

    /// The NVIDIA GPU with this ordinal. It is opened once, and stays open.
    pub fn open(ordinal: usize) -> Result<Arc<Self>> {
        static OPEN: Mutex<BTreeMap<usize, Arc<Gpu>>> = Mutex::new(BTreeMap::new());
        let mut open = lock(&OPEN);
        if let Some(gpu) = open.get(&ordinal) {
            return Ok(gpu.clone());
        }
        let gpu = Self::with_driver(Arc::new(Cuda::open(ordinal)?), ordinal);
        open.insert(ordinal, gpu.clone());
        Ok(gpu)
    }

    /// A GPU behind any driver.
    pub fn with_driver(driver: Arc<dyn Driver>, ordinal: usize) -> Arc<Self> {
        let (functions, staging, orphans) = Default::default();
        Arc::new(Self { driver, ordinal, functions, staging, orphans })
    }

    /// Its number among the machine's GPUs.
    pub fn ordinal(&self) -> usize {
        self.ordinal
    }

    /// Its properties.
    pub fn properties(&self) -> &Properties {
        self.driver.properties()
    }

    /// How many kernels have been asked for.
    pub(super) fn known_kernels(&self) -> usize {
        lock(&self.functions).len()
    }

    /// The kernel's function, which is compiled or read from disk at its first use.
    pub(super) fn function(&self, kernel: &Kernel) -> Result<Handle> {
        let slot = lock(&self.functions).entry(*kernel).or_default().clone();
        let mut function = lock(&slot);
        match *function {
            Some(loaded) => Ok(loaded),
            None => Ok(*function.insert(self.driver.load(kernel)?)),
        }
    }
}
