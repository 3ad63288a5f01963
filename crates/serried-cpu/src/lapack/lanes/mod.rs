//! Small matrices, one in each lane of a vector.
//!
//! A group of members is transposed into a tile, worked on by an algorithm that reads like the scalar one, and
//! transposed back. No instruction mixes lanes, so a member's bits do not depend on the rest of its group.

#![expect(clippy::needless_range_loop, reason = "a short loop over indices unrolls into registers")]

mod cholesky;
mod exchange;
mod group;
mod ldl;
mod route;
mod sytrf;
mod tile;
mod triangular;

use std::marker::PhantomData;
use std::ops::Range;

use serried_core::lapack::{BAD_PIVOTS, Factor, Invert, Pivots, Solve};
use serried_core::{Call, Diag, Fill, Job, Members, Operand, Result, Symmetry};

use self::group::{Ahead, Group, integers};
use self::route::{Origins, Route, Shape};
use self::tile::{Tile, TileBuffer};
use super::Inverse;
use super::pivot::{Decoder, Numbering, Step};
use crate::number::{Mask, Number, Scalar};
use crate::scratch::Scratch;
use crate::simd::{Float, Kernel, Vector, Width};

/// Runs a factorization, a solve or an inversion.
///
/// # Safety
/// The call is valid in host memory, its elements are `S`, and it has these slots.
pub(super) unsafe fn run<S: Scalar>(call: &Call, width: Width, slots: Range<usize>) -> Result<()> {
    struct Task<'a, S>(&'a Job, Chunk, PhantomData<S>);

    impl<S: Scalar> Kernel<S::Real> for Task<'_, S> {
        type Output = Result<()>;
        const PAIRS: bool = S::PARTS == 1;

        fn run<V: Vector<Lane = S::Real>>(self) -> Result<()> {
            let Self(job, chunk, _) = self;
            // SAFETY: a task is only made below, for a call that has been vouched for.
            unsafe {
                match job {
                    Job::Potrf(job) => factor::<S::In<V>>(job, None, chunk),
                    Job::Sytrf(symmetry, job) => factor::<S::In<V>>(job, Some(*symmetry), chunk),
                    Job::Potrs(job) => solve::<S::In<V>>(job, None, chunk),
                    Job::Sytrs(symmetry, job) => solve::<S::In<V>>(job, Some(*symmetry), chunk),
                    Job::Trtri(diag, job) => invert::<S::In<V>>(job, Inverse::Triangular(*diag), chunk),
                    Job::Potri(job) => invert::<S::In<V>>(job, Inverse::Cholesky, chunk),
                    Job::Sytri(symmetry, job) => invert::<S::In<V>>(job, Inverse::Ldl(*symmetry), chunk),
                    Job::PoSummary(_) | Job::SySummary(..) => {
                        unreachable!("a summary does not use the lanes")
                    }
                }
            }
        }
    }

    S::Real::dispatch(
        width,
        Task::<S>(&call.job, Chunk { n: call.n, members: call.members, slots }, PhantomData),
    )
}

/// Some slots of a call.
struct Chunk {
    n: usize,
    members: Members,
    slots: Range<usize>,
}

impl Chunk {
    /// Loads each group's matrices into a tile and calls `work`, which is to step the prefetcher `steps` times.
    ///
    /// # Safety
    /// `src` holds this shape of `T`'s elements for each of the slots' members.
    #[inline(always)]
    unsafe fn for_each_group<T: Number>(
        self,
        src: &Operand,
        shape: Shape,
        steps: usize,
        mut work: impl FnMut(&Group, Tile<T>, &mut Ahead),
    ) -> Result<()> {
        let Self { n, members, mut slots } = self;
        let (route, mut buffer) = (Route::new::<T>(n, shape, src)?, TileBuffer::<T>::new(n)?);
        let mut ahead = Ahead::new::<T>(n, src, steps)?;
        T::Real::enter(
            #[inline(always)]
            // SAFETY: the caller vouches for the members and for `src`, and the route is for the tile's order.
            move || unsafe {
                let tile = buffer.tile();
                let mut next = Group::take::<T::Real>(&members, &mut slots);
                while let Some(group) = next {
                    next = Group::take::<T::Real>(&members, &mut slots);
                    ahead.aim::<T::Real>(&next, src);
                    route.load(&group.origins::<T::Real>(src), tile.at(0, 0).cast());
                    work(&group, tile, &mut ahead);
                }
            },
        );
        Ok(())
    }
}

/// Where a factor or an inverse goes.
struct Output<T: Number> {
    dst: Operand,
    lower: Route<T::Real>,
    upper: Option<Route<T::Real>>,
    fill: Fill,
    symmetry: Symmetry,
}

impl<T: Number> Output<T> {
    fn new(n: usize, dst: &Operand, shape: Shape, fill: Fill, symmetry: Symmetry) -> Result<Self> {
        let lower = Route::new::<T>(n, shape, dst)?;
        let upper = (fill != Fill::Keep).then(|| Route::new::<T>(n, Shape::StrictlyLower, &dst.transposed()));
        Ok(Self { dst: *dst, lower, upper: upper.transpose()?, fill, symmetry })
    }

    /// Stores the lanes that have no bit in `skipped`, and spoils the tile.
    ///
    /// # Safety
    /// The tile has this output's order, and the destination may be written for the group.
    #[inline(always)]
    unsafe fn store(&self, group: &Group, tile: Tile<T>, skipped: u32) {
        // SAFETY: the caller vouches for both ends.
        unsafe {
            let origins = group.origins::<T::Real>(&self.dst);
            self.lower.store_except(skipped, tile.at(0, 0).cast(), &origins);
            if let Some(upper) = &self.upper {
                tile.map(
                    #[inline(always)]
                    |entry| if self.fill == Fill::Zero { T::zero() } else { entry.mirror(self.symmetry) },
                );
                upper.store_except(skipped, tile.at(0, 0).cast(), &origins);
            }
        }
    }
}

/// `indefinite` is `None` for Cholesky.
///
/// # Safety
/// As for [`run`].
unsafe fn factor<T: Number>(job: &Factor, indefinite: Option<Symmetry>, chunk: Chunk) -> Result<()> {
    let n = chunk.n;
    let output = Output::<T>::new(n, &job.dst, Shape::Lower, job.fill, Symmetry::Hermitian)?;
    let mut pivots = Scratch::new(n, T::Real::zero())?;
    let steps = if indefinite.is_some() { n } else { cholesky::factor_steps::<T>(n) };
    // SAFETY: the caller vouches for the operands, and pivots and `info` are at most `n` in magnitude.
    unsafe {
        chunk.for_each_group(
            &job.src,
            Shape::Lower,
            steps,
            #[inline(always)]
            |group, a: Tile<T>, ahead| {
                if job.shift.is_present() {
                    let origins: Origins<T::Real> = group.origins::<T::Real>(&job.shift);
                    for k in 0..n {
                        let shift =
                            Vector::from_fn(|lane| *origins[lane].offset(k as isize * job.shift.row_stride));
                        a.set(k, k, a.get(k, k) + T::real(shift));
                    }
                }
                let info = if let Some(symmetry) = indefinite {
                    let info = sytrf::factor(a, &mut pivots, symmetry, job.pivots.reversed, ahead);
                    store_pivots(group, &pivots, &job.pivots.at);
                    info
                } else {
                    cholesky::factor(a, ahead);
                    first_singular(a)
                };
                group.report(job.info, info);
                output.store(group, a, 0);
            },
        )
    }
}

/// `indefinite` is `None` for Cholesky.
///
/// # Safety
/// As for [`run`].
unsafe fn solve<T: Number>(job: &Solve, indefinite: Option<Symmetry>, chunk: Chunk) -> Result<()> {
    let n = chunk.n;
    let input = Route::new::<T>(n, Shape::FirstColumn, &job.src)?;
    let output = Route::new::<T>(n, Shape::FirstColumn, &job.dst)?;
    let mut steps = Scratch::new(n, Step::<T::Real>::plain(0))?;
    let conjugate = if job.conjugate { Symmetry::Hermitian } else { Symmetry::Symmetric };
    let column = |operand: &Operand, j: usize| {
        let bytes = j as isize * operand.col_stride * (size_of::<T>() / T::Real::LANES) as isize;
        Operand { base: operand.base.wrapping_add_signed(bytes), ..*operand }
    };
    // SAFETY: the caller vouches for the operands, and `j < nrhs`.
    unsafe {
        chunk.for_each_group(
            &job.factors,
            Shape::Lower,
            2 * n,
            #[inline(always)]
            |group, a: Tile<T>, ahead| {
                let (mut failed, [x, ..]) = (group.failed::<T::Real>(job.failed), a.spares());
                if indefinite.is_some() {
                    let bad = load_pivots::<T::Real>(group, &job.pivots, &mut steps);
                    group.report(
                        job.info,
                        T::Real::blend(bad, Vector::splat(BAD_PIVOTS.into()), Number::zero()),
                    );
                    failed = failed | bad;
                }
                for j in 0..job.nrhs {
                    input.load(&group.origins::<T::Real>(&column(&job.src, j)), x.at(0).cast());
                    if T::PARTS == 2 && job.conjugate {
                        x.map(T::conj);
                    }
                    match indefinite {
                        Some(symmetry) => ldl::solve(a, &steps, x, symmetry, ahead),
                        None => cholesky::solve(a, x, ahead),
                    }
                    if T::PARTS == 2 && job.conjugate || T::Real::bits(failed) != 0 {
                        x.map(
                            #[inline(always)]
                            |entry| T::select(failed, T::nan(), entry.mirror(conjugate)),
                        );
                    }
                    output.store(x.at(0).cast(), &group.origins::<T::Real>(&column(&job.dst, j)));
                }
            },
        )
    }
}

/// # Safety
/// As for [`run`].
unsafe fn invert<T: Number>(job: &Invert, kind: Inverse, chunk: Chunk) -> Result<()> {
    let n = chunk.n;
    let shape = if kind == Inverse::Triangular(Diag::Unit) { Shape::StrictlyLower } else { Shape::Lower };
    let output = Output::<T>::new(n, &job.dst, shape, job.fill, kind.symmetry())?;
    let mut steps = Scratch::new(n, Step::<T::Real>::plain(0))?;
    let prefetches = if matches!(kind, Inverse::Triangular(_)) { n / 2 } else { n.saturating_sub(1) };
    // SAFETY: the caller vouches for the operands, and `info` is at most `n` in magnitude.
    unsafe {
        chunk.for_each_group(
            &job.src,
            shape,
            prefetches,
            #[inline(always)]
            |group, a: Tile<T>, ahead| {
                let info = if let Inverse::Ldl(symmetry) = kind {
                    let bad = load_pivots::<T::Real>(group, &job.pivots, &mut steps);
                    let info =
                        ldl::invert(a, &steps, Numbering::new(n, job.pivots.reversed), symmetry, ahead);
                    Vector::blend(bad, Vector::splat(BAD_PIVOTS.into()), info)
                } else {
                    if shape == Shape::StrictlyLower {
                        for k in 0..n {
                            a.set(k, k, T::one());
                        }
                    }
                    let info = first_singular(a);
                    triangular::invert(a, ahead);
                    if kind == Inverse::Cholesky {
                        triangular::gram(a, ahead);
                    }
                    info
                };
                group.report(job.info, info);
                let failed: Mask<T> = !info.equals(Number::zero()) | group.failed::<T::Real>(job.failed);
                let mut skipped = T::Real::bits(failed);
                if skipped != 0 && !job.failed.is_null() {
                    a.map(
                        #[inline(always)]
                        |entry| T::select(failed, T::nan(), entry),
                    );
                    skipped = 0;
                }
                output.store(group, a, skipped);
            },
        )
    }
}

/// The 1-based position of the first zero or NaN on the diagonal, or 0.
#[inline(always)]
fn first_singular<T: Number>(a: Tile<T>) -> T::Real {
    let (mut info, mut position) = (T::Real::zero(), T::Real::index(a.order()));
    for k in (0..a.order()).rev() {
        // SAFETY: `k < n`.
        info = Vector::blend(unsafe { a.get(k, k) }.is_singular(), position, info);
        position = position - Number::one();
    }
    info
}

/// Decodes a group's pivots, and returns where they are bad.
///
/// # Safety
/// Each member has as many pivots as there are steps.
#[inline(always)]
unsafe fn load_pivots<V: Vector>(group: &Group, pivots: &Pivots, steps: &mut [Step<V>]) -> V::Mask {
    let mut decoder = Decoder::new(Numbering::new(steps.len(), pivots.reversed));
    // SAFETY: the caller vouches for the pivots.
    unsafe {
        let origins = group.addresses::<V, i32>(&pivots.at);
        for (k, step) in steps.iter_mut().enumerate() {
            let offset = k as isize * pivots.at.row_stride;
            *step = decoder.next(V::from_fn(|lane| Vector::splat((*origins[lane].offset(offset)).into())));
        }
    }
    decoder.bad
}

/// # Safety
/// Each member has room for these pivots, which are small integers.
#[inline(always)]
unsafe fn store_pivots<V: Vector>(group: &Group, pivots: &[V], dst: &Operand) {
    // SAFETY: the caller vouches for both.
    unsafe {
        let (origins, stride) = (group.addresses::<V, i32>(dst), dst.row_stride);
        for (k, &pivot) in pivots.iter().enumerate() {
            let pivot = integers(pivot);
            (0..V::LANES).for_each(|lane| *origins[lane].offset(k as isize * stride) = pivot[lane]);
        }
    }
}
