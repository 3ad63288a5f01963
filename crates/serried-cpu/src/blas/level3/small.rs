//! Products that fit the nearest cache: no packing, and little else between members.
//!
//! A triangle among the operands is written out in full first, or taken from a full product afterwards.

use serried_core::Result;
use serried_core::blas::{Matrix, Multiply, Structure};

use super::ahead::{Ahead, is_same};
use super::block::merge;
use super::product::scale;
use super::tile::{Work, height, width, with_packets};
use super::view::View;
use crate::blas::Slots;
use crate::blas::copy::{can_transpose, copy, transposing};
use crate::blas::packet::Packet;
use crate::blas::scale::{Scale, Scales};
use crate::number::Scalar;
use crate::scratch::Scratch;
use crate::strided::Strided;

/// # Safety
/// The job is valid in host memory for these members, except that `C` may be `A` or `B`. Its elements are `T`, it goes
/// one way, `k` is not 0, nothing is packed or a band, and the entries of a column of `C` are neighbours.
pub(in crate::blas) unsafe fn multiply_small<T: Scalar, V: Packet<T>>(
    job: &Multiply,
    mut members: Slots,
) -> Result<()> {
    let job = *job;
    let Multiply { m, n, k, a, b, c, .. } = job;
    let special_a = !a.is_plain(m, k) || is_same(&a, &c);
    let copy_a = special_a || a.at.row_stride != 1;
    let (copy_b, copy_c) = (!b.is_plain(k, n) || is_same(&b, &c), !c.is_plain(m, n));
    let padded = m.next_multiple_of(V::LEN);
    let sizes = [usize::from(copy_c) * padded * n, usize::from(copy_a) * m * k, usize::from(copy_b) * k * n];
    let mut scratch = Scratch::new(sizes.iter().sum(), T::zero())?;
    let start = scratch.as_mut_ptr();
    let room = |offset, rows| Strided::columns(start.wrapping_add(offset), rows);
    let rooms = [room(0, padded), room(sizes[0], m), room(sizes[0] + sizes[1], k)];
    let plan = Ahead::for_product::<T>(&job, m.div_ceil(V::LEN) * n.div_ceil(width::<T>()));
    let conjugate = [a.conjugate, b.conjugate];
    let (alphas, betas) = (Scales::<T>::new(&job.alpha), Scales::<T>::new(&job.beta));
    let plain = !(special_a || copy_b || copy_c) && (!copy_a || can_transpose::<T, V>(a.at.col_stride, k));
    // SAFETY: the caller vouches for the job, and the scratch has room for the copies.
    unsafe {
        kernel!({
            if plain
                && m <= 2 * V::LEN
                && let (Some(alpha), Some(beta)) = (alphas.fixed(), betas.fixed())
                && !alpha.is_zero()
            {
                let work =
                    Work { size: (m, n, k), alpha, a: rooms[1], b: rooms[2], conjugate, beta, c: rooms[0] };
                // A product that is exactly one small tile is compiled with its sizes as constants.
                let exact = (V::LEN, width::<T>(), V::LEN);
                return match () {
                    () if m > V::LEN => one_row::<T, V, 2>(&job, members, work, plan),
                    () if work.size == exact => {
                        one_row::<T, V, 1>(&job, members, Work { size: exact, ..work }, plan)
                    }
                    () => one_row::<T, V, 1>(&job, members, work, plan),
                };
            }
            while let Some(member) = members.next() {
                let (alpha, beta) = (alphas.get(member), betas.get(member));
                if alpha.is_zero() {
                    scale(beta, &View::new(&c, member), 0..m, 0..n);
                    continue;
                }
                let mut ahead = plan.of(&job, members.peek(plan.lead).unwrap_or(member));
                let a = if copy_a {
                    written_out::<T, V>(rooms[1], &a, member, m, k)
                } else {
                    Strided::new(&a.at, member)
                };
                let b = if copy_b {
                    written_out::<T, V>(rooms[2], &b, member, k, n)
                } else {
                    Strided::new(&b.at, member)
                };
                let (keep, target) =
                    if copy_c { (Scale::real(0.0), rooms[0]) } else { (beta, Strided::new(&c.at, member)) };
                let mut i = 0;
                while i < m {
                    let rows = height(m - i, V::LEN);
                    let (a, b) = (Strided { origin: a.origin.add(i), ..a }, b.transposed());
                    let c = Strided { origin: target.origin.add(i), row_stride: 1, ..target };
                    with_packets!(rows, |P| {
                        let work = Work { size: (rows, n, k), alpha, a, b, conjugate, beta: keep, c };
                        row::<T, V, P>(&work, &mut ahead)
                    });
                    i += rows;
                }
                if copy_c {
                    merge::<T, V>(target, beta, &View::new(&c, member), &(0..m), &(0..n));
                }
            }
        })
    }
    Ok(())
}

/// The members of a plain product with a single row of tiles, in which the choices above would take most of the time.
/// `work` has the scalars, and room for `A`.
///
/// # Safety
/// As for [`multiply_small`], with three plain matrices that are apart. The rows need `P` packets, and `A` has a row
/// stride of 1 unless [`can_transpose`] holds.
#[inline(always)]
unsafe fn one_row<T: Scalar, V: Packet<T>, const P: usize>(
    job: &Multiply,
    mut members: Slots,
    work: Work<T>,
    plan: Ahead,
) {
    // SAFETY: the caller vouches for the job.
    unsafe {
        while let Some(member) = members.next() {
            let mut ahead = plan.of(job, members.peek(plan.lead).unwrap_or(member));
            let mut a = Strided::new(&job.a.at, member);
            if T::PARTS == 1 && a.row_stride != 1 {
                transposing::<T, V>(work.a, a, work.size.0, work.size.2);
                a = work.a;
            }
            let (b, c) = (Strided::new(&job.b.at, member).transposed(), Strided::new(&job.c.at, member));
            row::<T, V, P>(&Work { a, b, c, ..work }, &mut ahead);
        }
    }
}

/// Work of any width, a tile at a time.
///
/// # Safety
/// As for [`Work::run`], but for the number of columns.
#[inline(always)]
unsafe fn row<T: Scalar, V: Packet<T>, const P: usize>(work: &Work<T>, ahead: &mut Ahead) {
    let ((rows, mut cols, depth), mut b, mut c) = (work.size, work.b, work.c);
    while cols > 0 {
        let size = (rows, cols.min(width::<T>()), depth);
        ahead.step::<T, V, P>();
        // SAFETY: the caller vouches for the work, of which this is a part.
        unsafe { Work { size, b, c, ..*work }.run::<V, P>() };
        (cols, b, c) = (cols - size.1, b.block(width::<T>(), 0), c.block(0, width::<T>()));
    }
}

/// Writes a member out in `room`, which holds zeros or another member, and returns that.
///
/// # Safety
/// The matrix has the member and this size, and so has the room. It is plain, or one triangle of a square.
#[inline(never)]
unsafe fn written_out<T: Scalar, V: Packet<T>>(
    room: Strided<T>,
    x: &Matrix,
    member: usize,
    rows: usize,
    cols: usize,
) -> Strided<T> {
    // SAFETY: the caller vouches for what the matrix stores, and for the room.
    unsafe {
        let from = Strided::<T>::new(&x.at, member);
        if x.is_plain(rows, cols) {
            copy::<T, V>(room, from, rows, cols);
            return room;
        }
        let (to, from) = if x.above == 0 { (room, from) } else { (room.transposed(), from.transposed()) };
        for j in 0..cols {
            let diagonal = match x.structure {
                Structure::UnitDiagonal => T::one(),
                Structure::Hermitian => T::real(from.get(j, j).re()),
                Structure::General | Structure::Symmetric => from.get(j, j),
            };
            to.set(j, j, diagonal);
            for i in j + 1..rows {
                let entry = from.get(i, j);
                to.set(i, j, entry);
                if x.is_mirrored() {
                    to.set(j, i, entry.conj_if(x.structure == Structure::Hermitian));
                }
            }
        }
    }
    room
}
