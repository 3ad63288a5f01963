//! Larger matrices, which share only the iteration. Each is reduced by itself, takes its rotations many sweeps at a
//! time, and has QR's job apply its reflectors in blocks.

use std::ops::Range;

use serried_core::qr::{self, Apply, QrFactor, Reflectors};
use serried_core::{Call, Job, Members, Result};

use super::band::Band;
use super::kernels::Kernels;
use super::reduce::{Reduction, WORK_COLUMNS};
use super::rotate::Sweeps;
use super::{Problem, Side, destination, next_group};
use crate::lapack;
use crate::number::{Number, Scalar};
use crate::plan::{Blocking, Variant};
use crate::pool::{self, Shared};
use crate::scratch::Scratch;
use crate::simd::{LINE, MAX_LANES};
use crate::strided::Strided;

/// The bytes of matrices beyond which a thread iterates on fewer members together than it has lanes.
const GROUP_BYTES: usize = 16 << 20;

/// A matrix for each member of a group. Columns start on cache lines, and are padded with zeros.
struct Matrices<E> {
    memory: Scratch<E>,
    stride: usize,
    cols: usize,
}

impl<E: Number> Matrices<E> {
    fn new(rows: usize, cols: usize, count: usize) -> Result<Self> {
        // Columns are an odd number of cache lines apart, so that a row is spread over the cache's sets.
        let stride = ((rows * size_of::<E>()).div_ceil(LINE) | 1) * LINE / size_of::<E>();
        Ok(Self {
            memory: Scratch::new(stride.saturating_mul(cols).saturating_mul(count), E::zero())?,
            stride,
            cols,
        })
    }

    fn member(&mut self, lane: usize) -> Strided<E> {
        Strided::columns(self.memory.as_mut_ptr().wrapping_add(lane * self.stride * self.cols), self.stride)
    }

    fn cleared(&mut self, lane: usize) -> Strided<E> {
        let len = self.stride * self.cols;
        self.memory[lane * len..][..len].fill(E::zero());
        self.member(lane)
    }
}

/// The vectors of one side of the bands, and the sweeps that they have yet to take.
struct Rotated<R> {
    vectors: Matrices<R>,
    turns: Matrices<R>,
}

struct Group<'a, T: Scalar> {
    problem: &'a Problem,
    kernels: &'a Kernels<T>,
    blocking: Blocking,
    /// Whether a matrix is so tall that it is first factored, which leaves only `R` to be reduced.
    is_factored: bool,
    a: Matrices<T>,
    triangle: Matrices<T>,
    right: Matrices<T>,
    /// For each side of the reduction, and for the factorization.
    taus: Matrices<T>,
    work: Matrices<T>,
    band: Band<T::Real>,
    rotated: [Rotated<T::Real>; 2],
    /// For each member, the extents of a `panel` of sweeps.
    extents: Scratch<[usize; 2]>,
}

/// # Safety
/// The problem is valid in host memory with `n >= 1`, its elements are `T`, and it has these members.
pub(super) unsafe fn run<T: Scalar>(
    problem: &Problem,
    kernels: &Kernels<T>,
    blocking: Blocking,
    members: &mut dyn Iterator<Item = usize>,
) -> Result<()> {
    let Problem { rows, n, is_singular, .. } = *problem;
    let (most, panel) = (members.size_hint().1.unwrap_or(usize::MAX), blocking.tuning.panel.min(2 * n));
    let count = (GROUP_BYTES / rows.saturating_mul(n).saturating_mul(size_of::<T>()))
        .min(most)
        .clamp(1, kernels.lanes);
    // Without vectors, nothing of a member outlasts its reduction but the band.
    let kept = if problem.wanted().next().is_some() { count } else { 1 };
    let is_factored = rows >= 2 * n && n > blocking.tuning.panel;
    let rotated = |side: usize| -> Result<_> {
        let count = problem.sides[side].map_or(0, |_| count);
        Ok(Rotated { vectors: Matrices::new(n, n, count)?, turns: Matrices::new(2 * n * panel, 1, count)? })
    };
    let (band, _memory) = Band::new(n, kernels.lanes)?;
    let mut group = Group {
        problem,
        kernels,
        blocking,
        is_factored,
        a: Matrices::new(rows, n, kept)?,
        triangle: Matrices::new(n, if is_factored { n } else { 0 }, kept)?,
        right: Matrices::new(n, if is_singular { n } else { 0 }, kept)?,
        taus: Matrices::new(n, 3, kept)?,
        work: Matrices::new(if is_factored { n } else { rows }, WORK_COLUMNS, 1)?,
        band,
        rotated: [rotated(0)?, rotated(1)?],
        extents: Scratch::new(count * panel, [0; 2])?,
    };
    let (mut room, mut factors) = ([0; MAX_LANES], [T::Real::zero(); MAX_LANES]);
    // SAFETY: the caller vouches for the members, and the group has room for so many.
    unsafe {
        while let Some(members) = next_group(members, count, &mut room) {
            for (lane, &member) in members.iter().enumerate() {
                factors[lane] = group.reduce(member, lane % kept, lane)?;
            }
            group.iterate(members.len(), panel)?;
            for (lane, &member) in members.iter().enumerate() {
                if problem.finish::<T>(member, band, lane, factors[lane]) {
                    problem
                        .wanted()
                        .try_for_each(|(index, side)| group.restore(index, side, member, lane))?;
                }
            }
        }
    }
    Ok(())
}

impl<T: Scalar> Group<'_, T> {
    /// Takes a member to a lane of the band, with its reflectors in a `slot`. Returns what it was scaled by.
    ///
    /// # Safety
    /// The problem has the member, and the group has the slot and the lane.
    unsafe fn reduce(&mut self, member: usize, slot: usize, lane: usize) -> Result<T::Real> {
        let (&Problem { mut rows, n, is_singular, .. }, kernels) = (self.problem, self.kernels);
        let (mut a, taus) = (self.a.cleared(slot), self.taus.member(slot));
        // SAFETY: the caller vouches for the member, and our matrices have its sizes and are padded.
        unsafe {
            self.problem.read(member, |i, j, entry| *a.origin.add(i + j * self.a.stride) = entry);
            let factor =
                (kernels.normalize)(a.origin.cast(), self.a.stride * n * T::PARTS / kernels.lanes, true)[0];
            if self.is_factored {
                let dst = Reflectors { at: a.operand(), tau: taus.block(0, 2).operand(), rows };
                self.run_qr(n, qr::Job::Factor(QrFactor { src: dst.at, dst }))?;
                let triangle = self.triangle.cleared(slot);
                (0..n).for_each(|j| triangle.at(0, j).copy_from_nonoverlapping(a.at(0, j), j + 1));
                (a, rows) = (triangle, n);
            }
            let (reflectors, band) = ([a, self.right.cleared(slot)], self.band.diagonals(Some(lane)));
            let reduction = Reduction { rows, n, reflectors, taus, work: self.work.cleared(0), band };
            kernels.reduce_packets[usize::from(is_singular)](reduction);
            Ok(factor)
        }
    }

    /// Finds the values and the vectors of the first `count` bands.
    ///
    /// # Safety
    /// Those have been made, and the group has room for a `panel` of sweeps.
    unsafe fn iterate(&mut self, count: usize, panel: usize) -> Result<()> {
        let (problem, kernels, band, n) = (self.problem, self.kernels, self.band, self.problem.n);
        // SAFETY: the band has these lanes, and a sweep has fewer than `n` rotations.
        unsafe {
            for lane in count..band.lanes {
                (0..n).for_each(|k| band.diagonals(Some(lane)).set(k, 1, Number::zero()));
            }
            for (side, _) in problem.wanted() {
                for lane in 0..count {
                    let vectors = self.rotated[side].vectors.cleared(lane);
                    (0..n).for_each(|k| vectors.set(k, k, Number::one()));
                }
            }
            if problem.wanted().next().is_none() {
                return kernels.iterate(problem, band, |_| Ok(()));
            }
            // For each member, the sweeps and the rotations that are waiting.
            let mut waiting = [(0, 0); MAX_LANES];
            kernels.iterate(problem, band, |_| {
                for (lane, (sweeps, rotations)) in waiting[..count].iter_mut().enumerate() {
                    let block = band.block(lane);
                    if !block.is_empty() {
                        self.extents[lane * panel + *sweeps] = [block.start, block.len()];
                        self.record(lane, block.clone(), *rotations);
                        (*sweeps, *rotations) = (*sweeps + 1, *rotations + block.len());
                    }
                    if *sweeps == panel {
                        self.rotate(lane, lane * panel..(lane + 1) * panel, *rotations)?;
                        (*sweeps, *rotations) = (0, 0);
                    }
                }
                Ok(())
            })?;
            let mut rest = waiting[..count].iter().enumerate();
            rest.try_for_each(|(lane, &(sweeps, rotations))| {
                self.rotate(lane, lane * panel..lane * panel + sweeps, rotations)
            })
        }
    }

    /// Copies a lane's rotations from the latest sweep, after so many that are `waiting`.
    ///
    /// # Safety
    /// They are its block, and there is room for them.
    unsafe fn record(&mut self, lane: usize, block: Range<usize>, waiting: usize) {
        for (side, _) in self.problem.wanted() {
            let (from, to) = (
                self.band.turns(side, block.start),
                self.rotated[side].turns.member(lane).at(2 * waiting, 0),
            );
            // SAFETY: the caller vouches for both ends.
            (0..2 * block.len()).for_each(|k| unsafe { *to.add(k) = *from.add(k * self.band.lanes + lane) });
        }
    }

    /// Applies the sweeps that are waiting for a member, with its idle threads on different rows.
    ///
    /// # Safety
    /// Those are its extents, which have so many rotations.
    unsafe fn rotate(&mut self, lane: usize, extents: Range<usize>, rotations: usize) -> Result<()> {
        let (n, &Kernels { lanes, rotate_packets, .. }) = (self.problem.n, self.kernels);
        let (packets, pieces) = (n.div_ceil(lanes), self.blocking.pieces(n, 4 * rotations));
        for (side, _) in self.problem.wanted() {
            let Rotated { vectors, turns } = &mut self.rotated[side];
            let sweeps = Sweeps { extents: &self.extents[extents.clone()], turns: turns.member(lane).origin };
            // SAFETY: the sweeps are only read, and threads write different rows.
            let shared =
                &unsafe { Shared::new((vectors.member(lane).origin, vectors.stride / lanes, sweeps)) };
            let task = move |rows| {
                let (vectors, stride, sweeps) = **shared;
                // SAFETY: the caller vouches for the sweeps, and no other thread has these rows.
                unsafe { rotate_packets(vectors, stride, rows, sweeps) };
                Ok(())
            };
            match pieces {
                1 => task(0..packets),
                _ => pool::for_each_chunk(self.blocking.threads, packets, packets.div_ceil(pieces), &task),
            }?;
        }
        Ok(())
    }

    /// Writes the vectors of a band where they belong, and applies the reflectors to them there.
    ///
    /// # Safety
    /// The member is in this lane, and has converged.
    unsafe fn restore(&mut self, index: usize, side: Side, member: usize, lane: usize) -> Result<()> {
        let (Side { rows, cols, offset, .. }, n) = (side, self.problem.n);
        let (rotated, taus) = (self.rotated[index].vectors.member(lane), self.taus.member(lane));
        let (outer, is_factored) = (self.a.member(lane), self.is_factored && index == 0);
        let (inner, inner_rows, inner_cols) = match index {
            0 if is_factored => (self.triangle.member(lane), n, n),
            0 => (outer, rows, cols),
            _ => (self.right.member(lane), rows, cols),
        };
        // SAFETY: the caller vouches for the member, and the reflectors are those of its side.
        unsafe {
            let dst = Strided::<T>::new(&side.dst, member);
            for j in 0..cols {
                let (col, sign) = destination::<T>(self.band, index, j, lane);
                let known = if j < n { n } else { 0 };
                (0..known).for_each(|i| dst.set(i, col, T::real(rotated.get(i, j) * sign)));
                (known..rows).for_each(|i| dst.set(i, col, T::zero()));
                if j >= n {
                    dst.set(j, j, T::one());
                }
            }
            let apply = |at: Strided<T>, tau, rows: usize, cols, offset| {
                let q = Reflectors {
                    at: at.block(offset, 0).operand(),
                    tau: taus.block(0, tau).operand(),
                    rows: rows - offset,
                };
                let c = dst.block(offset, 0).operand();
                self.run_qr(
                    n - offset,
                    qr::Job::Apply(Apply { q, src: c, dst: c, cols, adjoint: false, conjugate: false }),
                )
            };
            if n > offset {
                apply(inner, index, inner_rows, inner_cols, offset)?;
            }
            if is_factored { apply(outer, 2, rows, cols, 0) } else { Ok(()) }
        }
    }

    /// # Safety
    /// The job is valid for one member, with `n` reflectors.
    unsafe fn run_qr(&self, n: usize, job: qr::Job) -> Result<()> {
        let call = Call { precision: self.problem.precision, n, members: Members::all(1), job: Job::Qr(job) };
        // SAFETY: the caller vouches for the job.
        unsafe { lapack::run(&call, Variant::Blocked(self.blocking), 0..1) }
    }
}
