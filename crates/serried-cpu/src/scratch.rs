//! Working memory that a thread keeps, so that a repeated call does not allocate.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::mem::{self, MaybeUninit};
use std::ops::{Deref, DerefMut};
use std::slice;

use serried_core::{Error, Result};

use crate::number::Number;

#[repr(C, align(64))]
struct Line(MaybeUninit<[u8; 64]>);

const SPARE_LINES: usize = 64;

thread_local! {
    /// The idle buffers, smallest first. Only their capacity is used.
    static IDLE: RefCell<Vec<Vec<Line>>> = const { RefCell::new(Vec::new()) };
}

/// A slice that starts on a cache line, and whose memory goes back to the thread when it is dropped.
pub(crate) struct Scratch<T> {
    buffer: Vec<Line>,
    len: usize,
    element: PhantomData<T>,
}

impl<T: Copy> Scratch<T> {
    /// `len` copies of `value`.
    pub(crate) fn new(len: usize, value: T) -> Result<Self> {
        const { assert!(align_of::<T>() <= align_of::<Line>()) };
        let mut buffer = take(len.saturating_mul(size_of::<T>()))?;
        // SAFETY: the buffer has the room and the alignment for `len` elements.
        unsafe { slice::from_raw_parts_mut(buffer.as_mut_ptr().cast(), len) }.fill(MaybeUninit::new(value));
        Ok(Self { buffer, len, element: PhantomData })
    }

    /// Unlike a slice's, this address stays valid when another is taken, or the elements are borrowed for a while.
    #[inline(always)]
    pub(crate) fn as_mut_ptr(&mut self) -> *mut T {
        self.buffer.as_mut_ptr().cast()
    }
}

/// Scratch that is taken when it is first needed, and grows.
pub(crate) struct Room<T>(Option<Scratch<T>>);

impl<T: Number> Room<T> {
    pub(crate) const EMPTY: Self = Self(None);

    /// The address of `len` numbers of any value, until the next call.
    #[inline]
    pub(crate) fn get(&mut self, len: usize) -> Result<*mut T> {
        match &mut self.0 {
            Some(scratch) if scratch.len >= len => Ok(scratch.as_mut_ptr()),
            slot => {
                *slot = None;
                Ok(slot.insert(Scratch::new(len, T::zero())?).as_mut_ptr())
            }
        }
    }
}

/// The smallest idle buffer that is large enough, or else a new one in place of the largest.
fn take(bytes: usize) -> Result<Vec<Line>> {
    let lines = bytes.div_ceil(size_of::<Line>());
    let idle = IDLE.try_with(|idle| {
        let mut idle = idle.borrow_mut();
        match idle.iter().position(|buffer| buffer.capacity() >= lines) {
            Some(index) => Some(idle.remove(index)),
            None => idle.pop().and(None),
        }
    });
    if let Ok(Some(buffer)) = idle {
        return Ok(buffer);
    }
    let mut buffer = Vec::<Line>::new();
    // Pivots move the edges of panels, so the same call on other numbers may ask for a little more.
    if buffer.try_reserve_exact(lines.saturating_add(lines / 8 + SPARE_LINES)).is_err() {
        return Err(Error::OutOfMemory(format!("cannot allocate {bytes} bytes of scratch on the CPU")));
    }
    prefer_huge_pages(buffer.as_ptr().addr(), bytes);
    Ok(buffer)
}

/// Advises the system that an allocation is better with fewer pages to look up. That makes streaming through it a
/// fifth faster, and walking along the rows of a large matrix far more.
pub fn prefer_huge_pages(address: usize, bytes: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    let (start, end) = (address.next_multiple_of(HUGE_PAGE), (address + bytes) / HUGE_PAGE * HUGE_PAGE);
    if start < end {
        #[cfg(target_os = "linux")]
        // SAFETY: this advice does not change what any memory holds.
        unsafe {
            libc::madvise(std::ptr::without_provenance_mut(start), end - start, libc::MADV_HUGEPAGE);
        }
    }
}

impl<T> Drop for Scratch<T> {
    fn drop(&mut self) {
        let buffer = mem::take(&mut self.buffer);
        // A thread that is ending has no list any more, and frees the buffer instead.
        let _ = IDLE.try_with(|idle| {
            let mut idle = idle.borrow_mut();
            let index = idle.partition_point(|other| other.capacity() < buffer.capacity());
            idle.insert(index, buffer);
        });
    }
}

impl<T> Deref for Scratch<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: `new` wrote `len` elements there.
        unsafe { slice::from_raw_parts(self.buffer.as_ptr().cast(), self.len) }
    }
}

impl<T> DerefMut for Scratch<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: `new` wrote `len` elements there.
        unsafe { slice::from_raw_parts_mut(self.buffer.as_mut_ptr().cast(), self.len) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_same_requests_get_the_same_memory_with_new_contents() {
        let addresses = |value: u32| {
            let buffers = [700, 30, 9000].map(|len| Scratch::new(len, value).unwrap());
            assert!(buffers.iter().all(|buffer| buffer.iter().all(|&x| x == value)));
            BTreeSet::from_iter(buffers.iter().map(|buffer| buffer.as_ptr()))
        };
        assert_eq!(addresses(1), addresses(2));
    }

    #[test]
    fn a_slightly_larger_request_gets_the_same_memory() {
        let capacity = |len| Scratch::new(len, 0_u64).unwrap().buffer.capacity();
        assert_eq!(capacity(31 * 9000), capacity(32 * 9000));
    }

    #[test]
    fn an_impossible_size_is_an_error() {
        assert!(matches!(Scratch::new(usize::MAX, 0.0), Err(Error::OutOfMemory(_))));
    }
}
