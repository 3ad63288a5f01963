//! Measuring memory: this thread's heap, the whole process, and a real GPU's pool.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::fs;

use libloading::Library;
use serried::{Buffer, Context};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static BYTES: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
}

/// How often this thread has allocated on the host.
pub(crate) fn host_allocations() -> usize {
    ALLOCATIONS.get()
}

/// What this thread has allocated on the host, less what it has freed.
pub(crate) fn host_bytes() -> isize {
    BYTES.get()
}

/// The most that `work` adds to [`host_bytes`] at any time.
pub(crate) fn host_peak(work: impl FnOnce()) -> usize {
    let before = BYTES.get();
    PEAK.set(before);
    work();
    PEAK.get().abs_diff(before)
}

/// The process's resident memory, which includes what the driver has allocated.
pub(crate) fn resident_bytes() -> usize {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let kilobytes = status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap();
    kilobytes.parse::<usize>().unwrap() << 10
}

/// The system's allocator, counting by thread so that trials do not see each other.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every request goes to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        BYTES.set(BYTES.get() + layout.size() as isize);
        PEAK.set(PEAK.get().max(BYTES.get()));
        // SAFETY: the caller keeps the contract of `alloc`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get() - layout.size() as isize);
        // SAFETY: the block came from `System.alloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

/// The pool that a real GPU's buffers come from, as NVIDIA's driver sees it. All trials share it.
pub(crate) struct Pool {
    driver: Library,
    ctx: Context,
    handle: usize,
}

impl Pool {
    const OF_POINTER: c_int = 17;
    const RESERVED: c_int = 5;
    const USED: c_int = 7;
    const MOST_USED: c_int = 8;

    pub(crate) fn of(ctx: &Context) -> Self {
        type Query = unsafe extern "C" fn(*mut usize, c_int, *const c_void) -> c_int;
        let (buffer, mut handle) = (Buffer::<u8>::zeros(ctx, 1).unwrap(), 0);
        // SAFETY: the driver is already loaded, and that is the function's signature.
        unsafe {
            let driver = Library::new("libcuda.so.1").unwrap();
            let query = driver.get::<Query>("cuPointerGetAttribute").unwrap();
            assert_eq!(query(&mut handle, Self::OF_POINTER, buffer.span().as_ptr().cast()), 0);
            Self { driver, ctx: ctx.clone(), handle }
        }
    }

    /// Waits for the context, and calls the function that gets or sets an attribute.
    fn attribute(&self, function: &str, which: c_int) -> usize {
        type Access = unsafe extern "C" fn(usize, c_int, *mut u64) -> c_int;
        self.ctx.synchronize().unwrap();
        let mut value = 0;
        // SAFETY: both functions have that signature, and the pool lives as long as the process.
        let status = unsafe { self.driver.get::<Access>(function).unwrap()(self.handle, which, &mut value) };
        assert_eq!(status, 0, "{function}");
        value as usize
    }

    /// The bytes that are allocated.
    pub(crate) fn used(&self) -> usize {
        self.attribute("cuMemPoolGetAttribute", Self::USED)
    }

    /// The bytes that the pool has taken of the device.
    pub(crate) fn reserved(&self) -> usize {
        self.attribute("cuMemPoolGetAttribute", Self::RESERVED)
    }

    /// The most that `work` adds to [`used`](Self::used) at any time.
    pub(crate) fn peak(&self, work: impl FnOnce()) -> usize {
        let before = self.used();
        self.attribute("cuMemPoolSetAttribute", Self::MOST_USED);
        work();
        self.attribute("cuMemPoolGetAttribute", Self::MOST_USED) - before
    }
}
