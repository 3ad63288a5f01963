//! Operations on vectors, and on matrices entry by entry.
//!
//! The kernels want neighbouring entries. An operand with another stride passes through a buffer, a strip at a time.

mod entrywise;
mod givens;
mod reduce;
mod rotate;

use std::mem::MaybeUninit;

pub(super) use self::entrywise::{Term, combine, entrywise};
pub(super) use self::givens::{givens, modified_givens};
pub(super) use self::reduce::reduce;
pub(super) use self::rotate::rotate;

/// The entries of a strip.
const STRIP: usize = 1024;
/// The packets that a loop takes at a time.
const UNROLL: usize = 4;

#[repr(C, align(64))]
struct Buffer<T>(MaybeUninit<[T; STRIP]>);

impl<T> Buffer<T> {
    const EMPTY: Self = Self(MaybeUninit::uninit());

    #[inline(always)]
    fn room(&mut self) -> *mut T {
        self.0.as_mut_ptr().cast()
    }
}

/// Runs `$step` along `$len` entries. It gets the first entry `$i`, a constant number `$n` of packets, and the mask
/// of a last packet that is not full.
macro_rules! along {
    ($len:expr, |$i:ident, $n:ident, $mask:ident| $step:block) => {{
        let (len, mut $i, $mask) = ($len, 0, None::<V::Mask>);
        while $i + super::UNROLL * V::LEN <= len {
            const $n: usize = super::UNROLL;
            $step
            $i += $n * V::LEN;
        }
        const $n: usize = 1;
        while $i + V::LEN <= len {
            $step
            $i += V::LEN;
        }
        if V::LEN > 1 && $i < len {
            let $mask = Some(V::head(len - $i));
            $step
        }
    }};
}
use along;
