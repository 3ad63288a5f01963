//! `c = alpha a + beta b`, and `c = a b`.

use serried_core::blas::{Entrywise, Matrix};
use serried_core::{Coefficient, Operand, Result};

use super::{Buffer, STRIP, along};
use crate::blas::Slots;
use crate::blas::copy::{staged, unstage};
use crate::blas::packet::Packet;
use crate::blas::scale::{Scale, Scales};
use crate::number::Scalar;
use crate::strided::Strided;

/// The columns of a strip where an operand is transposed on its way.
const TRANSPOSED_COLUMNS: usize = 16;

/// Neighbouring entries, or their conjugates, times a coefficient.
#[derive(Clone, Copy)]
pub(in crate::blas) struct Term<T> {
    pub(in crate::blas) scale: Scale<T>,
    pub(in crate::blas) entries: *const T,
    pub(in crate::blas) conjugate: bool,
}

impl<T: Scalar> Term<T> {
    /// # Safety
    /// `N` packets from entry `i` on may be read, or the entries of the mask in one.
    #[inline(always)]
    unsafe fn read<V: Packet<T>, const N: usize>(self, i: usize, mask: Option<V::Mask>) -> [V; N] {
        // SAFETY: the caller vouches for the entries.
        let entries = packets!(N, |p| unsafe { V::read_some(self.entries.add(i + p * V::LEN), mask) });
        self.scale.packets(packets!(N, |p| entries[p].conjugate_if(self.conjugate)))
    }
}

/// `c = a + b`, over `len` entries.
///
/// # Safety
/// `c` may be written, and a term read unless its coefficient is 0. A term is `c` itself or apart from it.
#[inline(always)]
pub(in crate::blas) unsafe fn combine<T: Scalar, V: Packet<T>>(
    len: usize,
    a: Term<T>,
    b: Term<T>,
    c: *mut T,
) {
    let (a, b) = if a.scale.is_zero() { (b, a) } else { (a, b) };
    along!(len, |i, N, mask| {
        // SAFETY: the caller vouches for the entries.
        unsafe {
            let mut sums = if a.scale.is_zero() { [V::splat(0.0); N] } else { a.read::<V, N>(i, mask) };
            if !b.scale.is_zero() {
                let b = b.read::<V, N>(i, mask);
                sums = packets!(N, |p| sums[p] + b[p]);
            }
            for (p, sum) in sums.into_iter().enumerate() {
                sum.write_some(c.add(i + p * V::LEN), mask);
            }
        }
    });
}

/// The same job with `c` running forwards down its columns, which are joined into one where they can be.
fn oriented(mut job: Entrywise, bytes: usize) -> Entrywise {
    if Matrix::general(job.c).is_row_major(job.m, job.n) {
        job = job.transposed();
    }
    let Entrywise { m, n, .. } = job;
    let reverse = job.c.row_stride < 0;
    for operand in [&mut job.a, &mut job.b, &mut job.c] {
        *operand = match () {
            () if m == 1 => Operand { row_stride: 1, ..*operand },
            () if reverse => operand.rows_reversed(m, bytes),
            () => *operand,
        };
    }
    let joined = [job.a, job.b, job.c]
        .iter()
        .all(|x| !x.is_present() || x.row_stride.checked_mul(m as isize) == Some(x.col_stride));
    if joined { Entrywise { m: m * n, n: 1, ..job } } else { job }
}

/// # Safety
/// The job is valid in host memory for these members, and its elements are `T`.
pub(in crate::blas) unsafe fn entrywise<T: Scalar, V: Packet<T>>(
    job: &Entrywise,
    mut members: Slots,
) -> Result<()> {
    let (alphas, betas) = match job.product {
        true => (Scales::<T>::new(&Coefficient::ONE), Scales::new(&Coefficient::ONE)),
        false => (Scales::new(&job.alpha), Scales::new(&job.beta)),
    };
    let mut job = oriented(*job, size_of::<T>());
    if job.n == 1
        && alphas.fixed().and(betas.fixed()).is_some()
        && let Some(joined) = members.joined::<T>(job.m, &[&job.a, &job.b, &job.c])
    {
        (members, job.m) = joined;
    }
    let Entrywise { m, n, .. } = job;
    let strided = |x: &Operand| x.is_present() && x.row_stride != 1;
    let staging = [&job.a, &job.b, &job.c].into_iter().any(strided);
    let (height, width) = match staging {
        true => {
            let height = m.min(STRIP / n.min(TRANSPOSED_COLUMNS));
            (height, STRIP / height)
        }
        false => (m, n),
    };
    let mut buffers = [Buffer::<T>::EMPTY; 3];
    let rooms = buffers.each_mut().map(Buffer::room);
    // SAFETY: the caller vouches for the job, and a strip that is staged fits its buffer.
    unsafe {
        kernel!({
            if n == 1 && !staging && !job.product {
                // A short vector would spend longer in the loops below than on its entries.
                for member in members {
                    let a = Term {
                        scale: alphas.get(member),
                        entries: job.a.member(member),
                        conjugate: job.conjugate_a,
                    };
                    let b = Term {
                        scale: betas.get(member),
                        entries: job.b.member(member),
                        conjugate: job.conjugate_b,
                    };
                    combine::<T, V>(m, a, b, job.c.member(member));
                }
                return;
            }
            for member in members {
                let (alpha, beta) = (alphas.get(member), betas.get(member));
                let (a, b) = (Strided::new(&job.a, member), Strided::new(&job.b, member));
                let c = Strided::new(&job.c, member);
                let (mut i, mut j) = (0, 0);
                while j < n {
                    let size = (height.min(m - i), width.min(n - j));
                    let a = staged::<T, V>(a.block(i, j), size, rooms[0], !alpha.is_zero());
                    let b = staged::<T, V>(b.block(i, j), size, rooms[1], !beta.is_zero());
                    let stage = staged::<T, V>(c.block(i, j), size, rooms[2], false);
                    for col in 0..size.1 {
                        let a = Term { scale: alpha, entries: a.at(0, col), conjugate: job.conjugate_a };
                        let b = Term { scale: beta, entries: b.at(0, col), conjugate: job.conjugate_b };
                        match job.product {
                            true => multiply::<T, V>(size.0, a, b, stage.at(0, col)),
                            false => combine::<T, V>(size.0, a, b, stage.at(0, col)),
                        }
                    }
                    unstage::<T, V>(c.block(i, j), size, stage);
                    (i, j) = if i + height < m { (i + height, j) } else { (0, j + width) };
                }
            }
        })
    }
    Ok(())
}

/// # Safety
/// `len` entries of each term may be read, and of `c` written. A term is `c` itself or apart from it.
#[inline(always)]
unsafe fn multiply<T: Scalar, V: Packet<T>>(len: usize, a: Term<T>, b: Term<T>, c: *mut T) {
    along!(len, |i, N, mask| {
        // SAFETY: the caller vouches for the entries.
        unsafe {
            let (a, b) = (a.read::<V, N>(i, mask), b.read::<V, N>(i, mask));
            for p in 0..N {
                a[p].times(b[p]).write_some(c.add(i + p * V::LEN), mask);
            }
        }
    });
}
