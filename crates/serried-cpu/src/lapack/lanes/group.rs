//! The members that share a vector, and the prefetching of those that come next.

use std::ops::Range;
use std::ptr;

use serried_core::{Members, Operand, Result};

use super::route::{Origins, Shape};
use crate::lapack::member::has_failed;
use crate::number::{Lane, Number};
use crate::scratch::Scratch;
use crate::simd::{Float, MAX_LANES, PerLane, Vector};

/// A member for each lane. Where too few are left, the first is repeated: it is computed and written again,
/// to the same bits, so that the tail of a batch needs no code of its own.
#[derive(Clone, Copy)]
pub(super) struct Group(PerLane<usize>);

impl Group {
    /// Takes the next members from `slots`.
    ///
    /// # Safety
    /// `members` is valid in host memory and has these slots.
    #[inline(always)]
    pub(super) unsafe fn take<V: Vector>(members: &Members, slots: &mut Range<usize>) -> Option<Self> {
        let mut group = [0; MAX_LANES];
        if members.list.is_null() && members.mask.is_null() && slots.len() >= V::LANES {
            (0..V::LANES).for_each(|lane| group[lane] = slots.start + lane);
            slots.start += V::LANES;
        } else {
            // SAFETY: the caller vouches for the slots.
            let mut members = slots.filter_map(|slot| unsafe { members.get(slot) });
            group[0] = members.next()?;
            (1..V::LANES).for_each(|lane| group[lane] = members.next().unwrap_or(group[0]));
        }
        Some(Self(group))
    }

    /// # Safety
    /// The operand is in host memory and has these members.
    #[inline(always)]
    pub(super) unsafe fn addresses<V: Vector, E>(&self, operand: &Operand) -> PerLane<*mut E> {
        let mut addresses = [ptr::null_mut(); MAX_LANES];
        // SAFETY: the caller vouches for the operand.
        (0..V::LANES).for_each(|lane| addresses[lane] = unsafe { operand.member(self.0[lane]) });
        addresses
    }

    /// # Safety
    /// As for [`Self::addresses`].
    #[inline(always)]
    pub(super) unsafe fn origins<V: Vector>(&self, operand: &Operand) -> Origins<V> {
        // SAFETY: the caller vouches for the operand.
        unsafe { self.addresses::<V, _>(operand) }
    }

    /// The lanes whose factorization is known to have failed.
    ///
    /// # Safety
    /// `failed` is null or has an entry for each member.
    #[inline(always)]
    pub(super) unsafe fn failed<V: Vector>(&self, failed: *const i32) -> V::Mask {
        if failed.is_null() {
            return V::nowhere();
        }
        // SAFETY: the caller vouches for the entries.
        V::from_fn(|lane| Vector::index(unsafe { has_failed(failed, self.0[lane]) }.into()))
            .exceeds(V::zero())
    }

    /// # Safety
    /// `output` is null or has an entry for each member, and `info` holds small integers.
    #[inline(always)]
    pub(super) unsafe fn report<V: Vector>(&self, output: *mut i32, info: V) {
        if !output.is_null() {
            // SAFETY: the caller vouches for both.
            unsafe {
                let info = integers(info);
                (0..V::LANES).for_each(|lane| *output.add(self.0[lane]) = info[lane]);
            }
        }
    }
}

/// # Safety
/// Every lane holds an integer in the range of `i32`.
#[inline(always)]
pub(super) unsafe fn integers<V: Vector>(vector: V) -> PerLane<i32> {
    let mut integers = [0; MAX_LANES];
    // SAFETY: the caller vouches for the range.
    (0..V::LANES).for_each(|lane| integers[lane] = unsafe { vector.lanes()[lane].integer() });
    integers
}

/// Prefetches the next group's triangles a little at a time, while a kernel works on this group's.
pub(super) struct Ahead {
    /// Bytes from a matrix's origin that fall in every cache line of its triangle, however it is aligned.
    offsets: Scratch<isize>,
    count: usize,
    done: usize,
    per_step: usize,
    origins: PerLane<*mut u8>,
}

impl Ahead {
    /// For a kernel that calls [`Self::step`] about `steps` times.
    pub(super) fn new<T: Number>(n: usize, operand: &Operand, steps: usize) -> Result<Self> {
        const LINE: isize = 64;
        let (mut offsets, mut count) = (Scratch::new(n * (n + 1) / 2 * T::PARTS + 1, 0)?, 0);
        let mut previous = None;
        Shape::Lower.walk(n, T::PARTS, operand, |offset, _| {
            let offset = offset * size_of::<Lane<T>>() as isize;
            // The last offset moves up for as long as it stays within a line of the one before it.
            if previous.is_none_or(|previous: isize| (offset - previous).abs() > LINE) {
                previous = (count > 0).then(|| offsets[count - 1]);
                count += 1;
            }
            offsets[count - 1] = offset;
        });
        let per_step = count.div_ceil(steps.max(1));
        Ok(Self { offsets, count, done: count, per_step, origins: [ptr::null_mut(); MAX_LANES] })
    }

    /// # Safety
    /// As for [`Group::addresses`].
    #[inline(always)]
    pub(super) unsafe fn aim<V: Vector>(&mut self, next: &Option<Group>, operand: &Operand) {
        if let Some(next) = next {
            // SAFETY: the caller vouches for the operand.
            (self.origins, self.done) = (unsafe { next.addresses::<V, _>(operand) }, 0);
        }
    }

    #[inline(always)]
    pub(super) fn step<V: Vector>(&mut self) {
        let end = self.count.min(self.done + self.per_step);
        for &offset in &self.offsets[self.done..end] {
            (0..V::LANES).for_each(|lane| prefetch(self.origins[lane].wrapping_offset(offset)));
        }
        self.done = end;
    }
}

#[inline(always)]
fn prefetch(address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is only a hint, and cannot fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch is only a hint, and cannot fault.
    unsafe {
        std::arch::asm!("prfm pldl2keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}
