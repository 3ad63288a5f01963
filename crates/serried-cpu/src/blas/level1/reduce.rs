//! Sums, norms and the positions of extremes. The strips' sums are added in `f64`.

use serried_core::Result;
use serried_core::blas::{Reduce, Reduction};

use super::{Buffer, STRIP, UNROLL, along};
use crate::blas::Slots;
use crate::blas::copy::staged;
use crate::blas::packet::{Dot, Packet};
use crate::number::{Number, Scalar};
use crate::simd::Vector;
use crate::strided::Strided;

/// One member's vector, and a buffer for it.
#[derive(Clone, Copy)]
struct Source<T> {
    vector: Strided<T>,
    len: usize,
    room: *mut T,
}

impl<T: Scalar> Source<T> {
    /// The entries of a strip, and their number.
    ///
    /// # Safety
    /// The vector may be read and has this strip, and the room is a [`Buffer`].
    #[inline(always)]
    unsafe fn strip<V: Packet<T>>(self, index: usize) -> (*const T, usize) {
        let len = STRIP.min(self.len - index * STRIP);
        // SAFETY: the caller vouches for the vector, and a strip fits its buffer.
        (
            unsafe { staged::<T, V>(self.vector.block(index * STRIP, 0), (len, 1), self.room, true) }.origin,
            len,
        )
    }

    #[inline(always)]
    fn strips(self) -> usize {
        self.len.div_ceil(STRIP)
    }
}

/// # Safety
/// The job is valid in host memory for these members, and its elements are `T`.
pub(in crate::blas) unsafe fn reduce<T: Scalar, V: Packet<T>>(job: &Reduce, members: Slots) -> Result<()> {
    let mut buffers = [Buffer::<T>::EMPTY; 2];
    let rooms = buffers.each_mut().map(Buffer::room);
    // SAFETY: the caller vouches for the job, and each reduction writes its own type of result.
    unsafe {
        kernel!({
            for member in members {
                let x = Source { vector: Strided::new(&job.x, member), len: job.n, room: rooms[0] };
                let real = job.result.cast::<T::Real>().wrapping_add(member);
                match job.reduction {
                    Reduction::Asum => real.write(Vector::splat(sum::<T, V>(x, None))),
                    Reduction::Nrm2 => real.write(Vector::splat(norm::<T, V>(x))),
                    Reduction::Dot | Reduction::Dotc => {
                        let y = Source { vector: Strided::new(&job.y, member), room: rooms[1], ..x };
                        let dot = dot::<T, V>(x, y, job.reduction == Reduction::Dotc);
                        job.result.cast::<T>().add(member).write(dot);
                    }
                    Reduction::Iamax | Reduction::Iamin => {
                        let sign = if job.reduction == Reduction::Iamax { 1.0 } else { -1.0 };
                        job.result.cast::<i32>().add(member).write(extreme::<T, V>(x, sign) as i32);
                    }
                }
            }
        })
    }
    Ok(())
}

/// The sum of the parts' sizes or, with a scale, of their scaled squares.
///
/// # Safety
/// The vector may be read, and its room is a [`Buffer`].
#[inline(always)]
unsafe fn sum<T: Scalar, V: Packet<T>>(x: Source<T>, scale: Option<f64>) -> f64 {
    let mut total = 0.0;
    for strip in 0..x.strips() {
        // SAFETY: the caller vouches for the vector.
        let ((x, len), mut sums) = (unsafe { x.strip::<V>(strip) }, [V::zero(); UNROLL]);
        along!(len, |i, N, mask| {
            for (p, sum) in sums[..N].iter_mut().enumerate() {
                // SAFETY: these entries are in the strip.
                let x = unsafe { V::read_some(x.add(i + p * V::LEN), mask) };
                *sum = match scale {
                    Some(scale) => V::fma(x * V::splat(scale), x * V::splat(scale), *sum),
                    None => *sum + x.abs1(),
                };
            }
        });
        let [even, odd] = ((sums[0] + sums[1]) + (sums[2] + sums[3])).totals();
        total += (even + odd).into();
    }
    total
}

/// Squares the entries as they are, and once more after scaling if that overflowed or lost them to underflow.
///
/// # Safety
/// As for [`sum`].
#[inline(always)]
unsafe fn norm<T: Scalar, V: Packet<T>>(x: Source<T>) -> f64 {
    let power = |exponent: i64| f64::from_bits(((1023 + exponent) as u64) << 52);
    // Below `least`, every square that is scaled up stays finite, and even a subnormal entry's is normal.
    let (least, up) =
        if size_of::<T::Real>() == 4 { (power(-70), power(90)) } else { (power(-900), power(600)) };
    let mut scale = 1.0;
    loop {
        // SAFETY: the caller vouches for the vector.
        let squares = unsafe { sum::<T, V>(x, Some(scale)) };
        scale = match squares {
            f64::INFINITY if scale == 1.0 => 1.0 / up,
            _ if scale == 1.0 && squares < least => up,
            _ if scale == 1.0 => return squares.sqrt(),
            _ => return squares.sqrt() / scale,
        };
    }
}

/// # Safety
/// As for [`sum`], of two vectors of one length with a room each.
#[inline(always)]
unsafe fn dot<T: Scalar, V: Packet<T>>(x: Source<T>, y: Source<T>, conjugate: bool) -> T {
    let (mut re, mut im) = (0.0, 0.0);
    for strip in 0..x.strips() {
        // SAFETY: the caller vouches for the vectors.
        let ((x, len), (y, _)) = unsafe { (x.strip::<V>(strip), y.strip::<V>(strip)) };
        let mut sums = [Dot::<V>::new(); UNROLL];
        along!(len, |i, N, mask| {
            for (p, sum) in sums[..N].iter_mut().enumerate() {
                let i = i + p * V::LEN;
                // SAFETY: these entries are in the strips.
                unsafe { sum.add(V::read_some(x.add(i), mask), V::read_some(y.add(i), mask)) };
            }
        });
        let sum: T = sums[0].merged(sums[1]).merged(sums[2].merged(sums[3])).total(conjugate);
        (re, im) = (re + sum.re().into(), im + sum.im().into());
    }
    T::new(Vector::splat(re), Vector::splat(im))
}

/// The 1-based position of the first NaN, or else of the first largest size times `weight`.
///
/// # Safety
/// As for [`sum`].
#[inline(always)]
unsafe fn extreme<T: Scalar, V: Packet<T>>(x: Source<T>, mut weight: f64) -> usize {
    // SAFETY: the caller vouches for the vector, and only the entries of a strip are read.
    unsafe {
        loop {
            let (mut best, mut best_strip) = (T::Real::splat(f64::NEG_INFINITY), 0);
            for strip in 0..x.strips() {
                let (x, len) = x.strip::<V>(strip);
                // The sizes have one sign, so their sum is NaN only if one of them is.
                let (mut largest, mut sums) = ([V::broadcast(best); UNROLL], [V::zero(); UNROLL]);
                along!(len, |i, N, mask| {
                    for (p, largest) in largest[..N].iter_mut().enumerate() {
                        let (sizes, ranks) = sizes::<T, V>(x.add(i + p * V::LEN), mask, weight);
                        (*largest, sums[p]) = (ranks.larger(*largest), sums[p] + sizes);
                    }
                });
                if V::bits(((sums[0] + sums[1]) + (sums[2] + sums[3])).has_nan()) != 0 {
                    (best, best_strip) = (Vector::splat(f64::NAN), strip);
                    break;
                }
                let largest = largest[0].larger(largest[1]).larger(largest[2].larger(largest[3]));
                let pairs = largest.larger(largest.swap_neighbours());
                let largest =
                    pairs.lanes().iter().step_by(2).fold(best, |largest, &lane| lane.larger(largest));
                if largest.exceeds(best) {
                    (best, best_strip) = (largest, strip);
                }
            }
            if x.len == 0 {
                return 0;
            }
            if T::PARTS == 2 && best.into().is_infinite() && weight.abs() == 1.0 {
                weight /= 2.0;
                continue;
            }
            let (x, len) = x.strip::<V>(best_strip);
            along!(len, |i, N, mask| {
                let mut found = 0_u64;
                for p in 0..N {
                    let (_, ranks) = sizes::<T, V>(x.add(i + p * V::LEN), mask, weight);
                    let hits =
                        if best.has_nan() { ranks.has_nan() } else { ranks.equals(V::broadcast(best)) };
                    found |= u64::from(V::bits(hits)) << (p * V::LANES);
                }
                if found != 0 {
                    return best_strip * STRIP + i + found.trailing_zeros() as usize / T::PARTS + 1;
                }
            });
            unreachable!("the best entry is in its strip");
        }
    }
}

/// `weight (|re| + |im|)` in each lane of an entry: with zero outside the mask, and with minus infinity.
///
/// # Safety
/// The entries of the mask may be read, or a whole packet without one.
#[inline(always)]
unsafe fn sizes<T: Scalar, V: Packet<T>>(entries: *const T, mask: Option<V::Mask>, weight: f64) -> (V, V) {
    // SAFETY: the caller vouches for the entries.
    let parts = unsafe { V::read_some(entries, mask) }.abs1() * V::splat(weight);
    let sizes = if T::PARTS == 2 { parts + parts.swap_neighbours() } else { parts };
    match mask {
        Some(mask) => (sizes, V::blend(mask, sizes, V::splat(f64::NEG_INFINITY))),
        None => (sizes, sizes),
    }
}
