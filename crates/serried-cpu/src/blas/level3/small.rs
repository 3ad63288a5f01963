//! Products of plain matrices that fit the nearest cache: no packing, and little else between members.

use serried_core::Result;
use serried_core::blas::Multiply;

use super::ahead::Ahead;
use super::product::scale;
use super::tile::{PACKETS, Tile, height, width, with_packets};
use super::view::View;
use crate::blas::Slots;
use crate::blas::copy::staged;
use crate::blas::packet::{Packet, Scale};
use crate::number::Scalar;
use crate::scratch::Scratch;
use crate::strided::Strided;

/// # Safety
/// The job is valid in host memory for these members, and its elements are `T`. Its matrices are plain, `k` is not 0,
/// and the entries of a column of `C` are neighbours.
pub(in crate::blas) unsafe fn multiply_small<T: Scalar, V: Packet<T>>(
    job: &Multiply,
    mut members: Slots,
) -> Result<()> {
    let job = *job;
    let Multiply { m, n, k, .. } = job;
    let mut scratch = Scratch::new(if job.a.at.row_stride == 1 { 0 } else { m * k }, T::zero())?;
    let (room, conjugate) = (scratch.as_mut_ptr(), [job.a.conjugate, job.b.conjugate]);
    let plan = Ahead::for_product::<T>(&job, m.div_ceil(PACKETS * V::LEN) * n.div_ceil(width::<T>()));
    let lead = plan.lead();
    // SAFETY: the caller vouches for the job, and the scratch has room for `A`.
    unsafe {
        kernel! {
            while let Some(member) = members.next() {
                let (alpha, beta) = (Scale::<T>::of(&job.alpha, member), Scale::<T>::of(&job.beta, member));
                let c = Strided { row_stride: 1, ..Strided::<T>::new(&job.c.at, member) };
                if alpha.is_zero() {
                    scale(beta, &View::plain(c), 0..m, 0..n);
                    continue;
                }
                let mut ahead = plan.of(&job, members.peek(lead).unwrap_or(member));
                let a = staged::<T, V>(Strided::new(&job.a.at, member), (m, k), room, true);
                let b = Strided::new(&job.b.at, member).transposed();
                let mut i = 0;
                while i < m {
                    let (rows, a) = (height(m - i, V::LEN), Strided { origin: a.origin.add(i), ..a });
                    with_packets!(rows, |P| {
                        let mut j = 0;
                        while j < n {
                            let cols = width::<T>().min(n - j);
                            ahead.step();
                            let tile = Tile::<V, P>::product((rows, cols, k), a, b.block(j, 0), conjugate);
                            tile.store(cols, alpha, beta, c.block(i, j));
                            j += width::<T>();
                        }
                    });
                    i += rows;
                }
            }
        }
    }
    Ok(())
}
