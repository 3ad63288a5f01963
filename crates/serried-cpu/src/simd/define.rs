//! The macros that turn a table of instructions into a [`Vector`](super::Vector).

#![cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), expect(unused_macros))]

/// Implements operators on a wrapper around a register, each from the wrapped values.
macro_rules! operators {
    ($name:ident: $($op:ident::$method:ident($a:ident $(, $b:ident)?) = $body:expr;)*) => {$(
        impl std::ops::$op for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self $(, Self($b): Self)?) -> Self {
                let $a = self.0;
                // SAFETY: the type is only used on a processor that has its instructions.
                Self(unsafe { $body })
            }
        }
    )*};
}

/// Defines a vector by one expression for each operation, in terms of the registers `a`, `b` and `c`, the mask
/// `m`, the number or address `x`, and the address `at(p)` of each part.
macro_rules! vector {
    (
        $name:ident($register:ty) of $lane:ty, mask $mask:ty, on $token:ty;
        |$a:ident, $b:ident, $c:ident, $m:ident, $x:ident, $at:ident|
        splat: $splat:expr, add: $add:expr, sub: $sub:expr, mul: $mul:expr, div: $div:expr, neg: $neg:expr,
        fma: $fma:expr, fnma: $fnma:expr, root: $root:expr, larger: $larger:expr, smaller: $smaller:expr,
        without_bits: $without_bits:expr, exceeds: $exceeds:expr, at_least: $at_least:expr, equals: $equals:expr,
        blend: $blend:expr, bits: $bits:expr, integers: $integers:expr, zip: $zip:expr,
        swap_neighbours: $swap:expr, totals: $totals:expr, load_parts: $load:expr, store_parts: $store:expr,
        $(load_masked: $load_masked:expr, store_masked: $store_masked:expr,)? $(settled: $settled:expr,)?
    ) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub(super) struct $name($register);

        operators! { $name:
            Add::add($a, $b) = $add;
            Sub::sub($a, $b) = $sub;
            Mul::mul($a, $b) = $mul;
            Div::div($a, $b) = $div;
            Neg::neg($a) = $neg;
        }

        impl super::Vector for $name {
            type Lane = $lane;
            type Mask = $mask;

            methods! {
                broadcast($x: $lane) -> Self { Self($splat) }
                fma(Self($a): Self, Self($b): Self, Self($c): Self) -> Self { Self($fma) }
                fnma(Self($a): Self, Self($b): Self, Self($c): Self) -> Self { Self($fnma) }
                root(self) -> Self { let $a = self.0; Self($root) }
                larger(self, Self($b): Self) -> Self { let $a = self.0; Self($larger) }
                smaller(self, Self($b): Self) -> Self { let $a = self.0; Self($smaller) }
                without_bits(self, Self($b): Self) -> Self { let $a = self.0; Self($without_bits) }
                exceeds(self, Self($b): Self) -> $mask { let $a = self.0; $exceeds }
                at_least(self, Self($b): Self) -> $mask { let $a = self.0; $at_least }
                equals(self, Self($b): Self) -> $mask { let $a = self.0; $equals }
                blend($m: $mask, Self($a): Self, Self($b): Self) -> Self { Self($blend) }
                bits($m: $mask) -> u32 { $bits as u32 }
                integers(self) -> super::PerLane<i32> {
                    let ($a, mut integers) = (self.0, [0; super::MAX_LANES]);
                    std::ptr::write_unaligned(integers.as_mut_ptr().cast(), $integers);
                    integers
                }
                zip(self, Self($b): Self) -> [Self; 2] {
                    let $a = self.0;
                    let (low, high) = $zip;
                    [Self(low), Self(high)]
                }
                swap_neighbours(self) -> Self { let $a = self.0; Self($swap) }
                totals(self) -> [$lane; 2] { let $a = self.0; $totals }
                $(settled(self) -> Self { let $a = self.0; Self($settled) })?
            }

            $(
                #[inline(always)]
                unsafe fn load_masked($x: *const $lane, $m: $mask) -> Self {
                    // SAFETY: the caller vouches for the lanes.
                    Self(unsafe { $load_masked })
                }

                #[inline(always)]
                unsafe fn store_masked(self, $x: *mut $lane, $m: $mask) {
                    let $a = self.0;
                    // SAFETY: the caller vouches for the lanes.
                    unsafe { $store_masked }
                }
            )?

            #[inline(always)]
            fn enter<R>(code: impl FnOnce() -> R) -> R {
                // SAFETY: the type is only used on a processor that has its instructions.
                unsafe { <$token>::new_unchecked() }.vectorize(code)
            }

            #[inline(always)]
            unsafe fn load_parts(origins: &[*mut $lane], offset: isize) -> Self {
                let $at = |part: usize| origins[part * Self::PART].wrapping_offset(offset);
                // SAFETY: the caller vouches for the addresses.
                Self(unsafe { $load })
            }

            #[inline(always)]
            unsafe fn store_parts(self, origins: &[*mut $lane], offset: isize) {
                let ($a, $at) = (self.0, |part: usize| origins[part * Self::PART].wrapping_offset(offset));
                // SAFETY: the caller vouches for the addresses.
                unsafe { $store }
            }
        }
    };
}

/// Defines safe methods whose bodies are vector instructions.
macro_rules! methods {
    ($($method:ident($($arguments:tt)*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $method($($arguments)*) -> $output {
            // SAFETY: the type is only used on a processor that has its instructions.
            #[allow(unused_unsafe)]
            unsafe { $body }
        }
    )*};
}
