//! A product with a band that is stored by diagonals, as BLAS's band storage is in a row-major array.

use serried_core::blas::{Matrix, Structure};

use crate::blas::packet::Packet;
use crate::number::Scalar;
use crate::strided::Strided;

/// Whether the neighbouring entries of a matrix are those of a diagonal, and of no row or column.
pub(in crate::blas) fn by_diagonals(a: &Matrix) -> bool {
    let (down, across) = (a.at.row_stride, a.at.col_stride);
    down.wrapping_add(across) == 1 && down != 1 && across != 1 && !a.is_packed()
}

/// Adds `a x` to `sums`.
///
/// # Safety
/// `at` is a member of `a`, which is `m` x `k`. `x` may be read, and `sums` read and written.
#[inline(never)]
pub(super) unsafe fn add_product<T: Scalar, V: Packet<T>>(
    a: &Matrix,
    at: Strided<T>,
    (m, k): (usize, usize),
    x: *const T,
    sums: *mut T,
) {
    let hermitian = a.structure == Structure::Hermitian;
    let (below, above) = ((a.below as usize).min(m - 1), (a.above as usize).min(k - 1));
    // SAFETY: the caller vouches for the operands, and each diagonal is kept within them.
    unsafe {
        kernel!({
            for d in 0..=below + above {
                let (i, j) = (d.saturating_sub(above), above.saturating_sub(d));
                let (diagonal, len) = (at.at(i, j), (m - i).min(k - j));
                if i == j && a.structure == Structure::UnitDiagonal {
                    (0..len).for_each(|i| *sums.add(i) = *sums.add(i) + *x.add(i));
                } else if i == j && hermitian {
                    (0..len).for_each(|i| {
                        *sums.add(i) = *sums.add(i) + (*x.add(i)).scale((*diagonal.add(i)).re())
                    });
                } else {
                    add::<T, V>(len, diagonal, a.conjugate, x.add(j), sums.add(i));
                    if i != j && a.is_mirrored() {
                        add::<T, V>(len, diagonal, a.conjugate ^ hermitian, x.add(i), sums.add(j));
                    }
                }
            }
        })
    }
}

/// # Safety
/// `len` entries of each may be read, and those of `sums` written.
#[inline(always)]
unsafe fn add<T: Scalar, V: Packet<T>>(len: usize, a: *const T, conjugate: bool, x: *const T, sums: *mut T) {
    let whole = len - len % V::LEN;
    // SAFETY: the caller vouches for `len` entries of each.
    unsafe {
        for i in (0..whole).step_by(V::LEN) {
            let product = V::read(a.add(i)).conjugate_if(conjugate).times(V::read(x.add(i)));
            (V::read(sums.add(i)) + product).write(sums.add(i));
        }
        for i in whole..len {
            let entry = (*a.add(i)).conj_if(conjugate);
            *sums.add(i) = (*sums.add(i)).add_product(entry, *x.add(i));
        }
    }
}
