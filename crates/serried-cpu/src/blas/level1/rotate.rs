//! Plane rotations and exchanges.

use serried_core::Result;
use serried_core::blas::{Rotate, Rotation};

use super::{Buffer, STRIP, along};
use crate::blas::Slots;
use crate::blas::copy::{staged, unstage};
use crate::blas::packet::Packet;
use crate::blas::scale::Scale;
use crate::number::Scalar;
use crate::strided::Strided;

/// # Safety
/// The job is valid in host memory for these members, and its elements are `T`.
pub(in crate::blas) unsafe fn rotate<T: Scalar, V: Packet<T>>(job: &Rotate, members: Slots) -> Result<()> {
    let swap = job.rotation == Rotation::Swap;
    let same = swap || job.rotation == Rotation::Givens && job.c.step == 0 && job.s.step == 0;
    let (members, n) =
        members.joined::<T>(job.n, &[&job.x, &job.y]).filter(|_| same).unwrap_or((members, job.n));
    let [x, y] =
        [job.x, job.y].map(|v| if job.x.row_stride < 0 { v.rows_reversed(n, size_of::<T>()) } else { v });
    let mut buffers = [Buffer::<T>::EMPTY; 2];
    let rooms = buffers.each_mut().map(Buffer::room);
    // SAFETY: the caller vouches for the job, and a strip fits its buffer.
    unsafe {
        kernel!({
            for member in members {
                let Some([h11, h21, h12, h22]) = matrix::<T>(job, member) else { continue };
                for first in (0..n).step_by(STRIP) {
                    let size = (STRIP.min(n - first), 1);
                    let x = Strided::new(&x, member).block(first, 0);
                    let y = Strided::new(&y, member).block(first, 0);
                    let stages =
                        [staged::<T, V>(x, size, rooms[0], true), staged::<T, V>(y, size, rooms[1], true)];
                    along!(size.0, |i, N, mask| {
                        let (at_x, at_y) = (stages[0].origin.add(i), stages[1].origin.add(i));
                        let x = packets!(N, |p| V::read_some(at_x.add(p * V::LEN), mask));
                        let y = packets!(N, |p| V::read_some(at_y.add(p * V::LEN), mask));
                        let (x, y) = if swap { (y, x) } else { (mix(h11, x, h12, y), mix(h21, x, h22, y)) };
                        for p in 0..N {
                            x[p].write_some(at_x.add(p * V::LEN), mask);
                            y[p].write_some(at_y.add(p * V::LEN), mask);
                        }
                    });
                    unstage::<T, V>(x, size, stages[0]);
                    unstage::<T, V>(y, size, stages[1]);
                }
            }
        })
    }
    Ok(())
}

/// `a x + b y`.
#[inline(always)]
fn mix<T: Scalar, V: Packet<T>, const N: usize>(a: Scale<T>, x: [V; N], b: Scale<T>, y: [V; N]) -> [V; N] {
    let (x, y) = (a.packets(x), b.packets(y));
    packets!(N, |p| x[p] + y[p])
}

/// A member's rotation, by columns, unless it leaves the vectors alone.
///
/// # Safety
/// As for [`rotate`], with this member.
#[inline(always)]
unsafe fn matrix<T: Scalar>(job: &Rotate, member: usize) -> Option<[Scale<T>; 4]> {
    let (zero, one) = (T::zero(), T::one());
    // SAFETY: the caller vouches for the operands that the rotation names.
    let [h11, h21, h12, h22] = unsafe {
        match job.rotation {
            Rotation::Swap => [zero, one, one, zero],
            Rotation::Givens => {
                let (c, s) = (Scale::<T>::of(&job.c, member).value, Scale::<T>::of(&job.s, member).value);
                [c, -s.conj(), s, c]
            }
            Rotation::Modified => {
                let param = Strided::<T>::new(&job.param, member);
                let h = |index| param.get(index, 0);
                match h(0).re().into() {
                    -2.0 => return None,
                    0.0 => [one, h(2), h(3), one],
                    ..0.0 => [h(1), h(2), h(3), h(4)],
                    _ => [h(1), -one, one, h(4)],
                }
            }
        }
    };
    Some([Scale::new(h11), Scale::new(h21), Scale::new(h12), Scale::new(h22)])
}
