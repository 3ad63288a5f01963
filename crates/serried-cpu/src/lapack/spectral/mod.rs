//! Eigenvalues and singular values.
//!
//! Reflectors take a matrix to a real band of two diagonals (`reduce`), the implicit QR iteration takes that to its
//! values (`iterate`), and its rotations are applied to an identity (`rotate`), which the reflectors then take back.
//!
//! Each rotation waits for a square root and a division in the one before, so the iteration always gives each member
//! a lane. Small matrices stay in those lanes throughout (`lanes`), and larger ones otherwise take turns (`blocked`).

mod band;
mod blocked;
mod iterate;
mod kernels;
mod lanes;
mod pass;
mod polish;
mod reduce;
mod rotate;

use std::ptr;

use serried_core::spectral::Job;
use serried_core::{Call, Operand, Precision, Result};

use self::band::Band;
use self::kernels::Kernels;
use super::member::report;
use crate::blas::packet::Table;
use crate::number::{Number, Scalar};
use crate::plan::Variant;
use crate::simd::{MAX_LANES, PerLane, Vector};
use crate::strided::Strided;

/// # Safety
/// The call is valid in host memory, its elements are `T`, and it has this job and these members.
pub(super) unsafe fn run<T: Scalar>(
    call: &Call,
    job: &Job,
    variant: Variant,
    members: &mut dyn Iterator<Item = usize>,
) -> Result<()> {
    let problem = &Problem::new(call, job);
    // SAFETY: the caller vouches for the job.
    unsafe {
        match variant {
            _ if call.n == 0 => {
                members.for_each(|member| problem.finish_empty::<T>(member));
                Ok(())
            }
            Variant::Lanes(width) => lanes::run(problem, &Kernels::<T>::new(width.isa), members),
            Variant::Blocked(blocking) => {
                blocked::run(problem, &Kernels::<T>::new(blocking.tuning.isa), blocking, members)
            }
            Variant::Strips(_) => unreachable!("only pivoted Cholesky is planned in strips"),
        }
    }
}

/// What both jobs come to.
struct Problem {
    precision: Precision,
    src: Operand,
    rows: usize,
    n: usize,
    /// Whether the band is bidiagonal. Otherwise the lower triangle is read, and the band is tridiagonal.
    is_singular: bool,
    values: Operand,
    /// The left vectors or the eigenvectors, and the conjugates of the right vectors.
    sides: [Option<Side>; 2],
    failed: *const i32,
    info: *mut i32,
    sweeps: usize,
}

/// Vectors that are wanted, as columns.
#[derive(Clone, Copy)]
struct Side {
    dst: Operand,
    rows: usize,
    cols: usize,
    /// How far below the diagonal its reflectors start.
    offset: usize,
}

impl Problem {
    fn new(&Call { precision, n, .. }: &Call, job: &Job) -> Self {
        let side =
            |dst: Operand, rows, cols, offset| dst.is_present().then_some(Side { dst, rows, cols, offset });
        let most = |sweeps: i32| n.saturating_mul(sweeps.max(0) as usize);
        match *job {
            Job::Eigen(job) => Self {
                precision,
                src: job.src,
                rows: n,
                n,
                is_singular: false,
                values: job.values,
                sides: [side(job.vectors, n, n, 1), None],
                failed: job.failed,
                info: job.info,
                sweeps: most(job.sweeps),
            },
            Job::Singular(job) => Self {
                precision,
                src: job.src,
                rows: job.rows,
                n,
                is_singular: true,
                values: job.values,
                sides: [side(job.u, job.rows, job.u_cols, 0), side(job.vh.transposed(), n, n, 1)],
                failed: ptr::null(),
                info: job.info,
                sweeps: most(job.sweeps),
            },
        }
    }

    fn wanted(&self) -> impl Iterator<Item = (usize, Side)> {
        (0..2).filter_map(|index| Some((index, self.sides[index]?)))
    }

    /// Hands each entry of a member that counts to `visit`.
    ///
    /// # Safety
    /// The job has the member, and its elements are `T`.
    #[inline(always)]
    unsafe fn read<T: Scalar>(&self, member: usize, mut visit: impl FnMut(usize, usize, T)) {
        // SAFETY: the caller vouches for the member, and only its triangle is read where only that counts.
        unsafe {
            let src = Strided::<T>::new(&self.src, member);
            for j in 0..self.n {
                if !self.is_singular {
                    visit(j, j, T::real(src.get(j, j).re()));
                }
                for i in if self.is_singular { 0 } else { j + 1 }..self.rows {
                    visit(i, j, src.get(i, j));
                }
            }
        }
    }

    /// Writes a member's `info` and values, from its lane of a band that was scaled by `factor`. Returns whether it
    /// has succeeded: its vectors are otherwise written too.
    ///
    /// # Safety
    /// As for [`Self::read`], and the band is finished.
    unsafe fn finish<T: Scalar>(
        &self,
        member: usize,
        band: Band<T::Real>,
        lane: usize,
        factor: T::Real,
    ) -> bool {
        // SAFETY: the caller vouches for the member and the band, whose ranks are below `n`.
        unsafe {
            let earlier = if self.failed.is_null() { 0 } else { *self.failed.add(member) };
            let info = match earlier != 0 || factor.has_nan() {
                true => (self.n as i32).saturating_add(earlier),
                false => band.block(lane).end as i32,
            };
            report(self.info, member, info);
            let values = Strided::<T::Real>::new(&self.values, member);
            let unit = if info == 0 { factor.reciprocal() } else { Number::nan() };
            for k in 0..self.n {
                let value = if self.is_singular { band.value(k, lane).abs1() } else { band.value(k, lane) };
                values.set(band.rank(k, lane), 0, value * unit);
            }
            if info != 0 {
                self.fill_vectors(member, |_, _| T::nan());
            }
            info == 0
        }
    }

    /// # Safety
    /// As for [`Self::read`].
    unsafe fn finish_empty<T: Scalar>(&self, member: usize) {
        // SAFETY: the caller vouches for the member.
        unsafe {
            report(self.info, member, 0);
            self.fill_vectors(member, |i, j| if i == j { T::one() } else { T::zero() });
        }
    }

    /// # Safety
    /// As for [`Self::read`].
    #[cold]
    unsafe fn fill_vectors<T: Scalar>(&self, member: usize, entry: fn(usize, usize) -> T) {
        for (_, Side { dst, rows, cols, .. }) in self.wanted() {
            for (i, j) in (0..cols).flat_map(|j| (0..rows).map(move |i| (i, j))) {
                // SAFETY: the caller vouches for the member.
                unsafe { Strided::new(&dst, member).set(i, j, entry(i, j)) };
            }
        }
    }
}

/// Where vector `j` of a side goes, and the sign that it takes. The right vectors take those of the singular values.
///
/// # Safety
/// The band is finished.
#[inline(always)]
unsafe fn destination<T: Scalar>(
    band: Band<T::Real>,
    side: usize,
    j: usize,
    lane: usize,
) -> (usize, T::Real) {
    if j >= band.n {
        return (j, Number::one());
    }
    // SAFETY: the band has this entry.
    unsafe {
        let is_negative = side == 1 && T::Real::zero().exceeds(band.value(j, lane));
        (band.rank(j, lane), Vector::splat(if is_negative { -1.0 } else { 1.0 }))
    }
}

/// Up to `most` of the next members, unless there are none.
fn next_group<'a>(
    members: &mut dyn Iterator<Item = usize>,
    most: usize,
    room: &'a mut PerLane<usize>,
) -> Option<&'a [usize]> {
    let len =
        room[..most.min(MAX_LANES)].iter_mut().zip(members).map(|(slot, member)| *slot = member).count();
    (len > 0).then_some(&room[..len])
}
