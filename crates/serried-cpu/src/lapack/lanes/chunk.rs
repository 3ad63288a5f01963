//! The loop over one thread's groups, and their way into and out of the tile.

use serried_core::{Fill, Operand, Result, Symmetry};

use super::group::{Group, Groups};
use super::prefetch::{Ahead, Footprint};
use super::route::{Route, Shape};
use super::tile::{Tile, TileBuffer};
use crate::number::Number;
use crate::simd::Vector;

/// Some members of a call.
pub(super) struct Chunk {
    pub(super) n: usize,
    pub(super) groups: Groups,
}

impl Chunk {
    /// Loads each group's matrices into a tile and calls `work`, which is to step the prefetcher `steps` times.
    ///
    /// # Safety
    /// `src` holds this shape of `T`'s elements for each member.
    #[inline(always)]
    pub(super) unsafe fn for_each_group<T: Number>(
        self,
        src: &Operand,
        shape: Shape,
        steps: usize,
        work: impl FnMut(Group, Tile<T>, &mut Ahead),
    ) -> Result<()> {
        let Self { n, groups } = self;
        let input = Input {
            src: *src,
            route: &Route::new::<T>(n, shape, src)?,
            footprint: &Footprint::new::<T>(n, src, steps)?,
            groups,
        };
        let mut buffer = TileBuffer::<T>::new(n)?;
        let tile = buffer.tile();
        // SAFETY: the caller vouches for `src`, and the route is for the tile's order.
        unsafe {
            if const { T::PARTS == 1 && T::Real::LANES >= 8 } {
                match n {
                    2 => return Ok(input.run::<2>(tile, work)),
                    3 => return Ok(input.run::<3>(tile, work)),
                    4 => return Ok(input.run::<4>(tile, work)),
                    _ => {}
                }
            }
            input.run::<0>(tile, work);
        }
        Ok(())
    }
}

struct Input<'a, T: Number> {
    src: Operand,
    route: &'a Route<T::Real>,
    footprint: &'a Footprint,
    groups: Groups,
}

impl<T: Number> Input<'_, T> {
    /// An `ORDER` other than 0 is the tile's, as a constant.
    ///
    /// # Safety
    /// The route leads from `src` to the tile for each member.
    #[inline(never)]
    unsafe fn run<const ORDER: usize>(self, tile: Tile<T>, work: impl FnMut(Group, Tile<T>, &mut Ahead)) {
        T::Real::enter(
            #[inline(always)]
            // SAFETY: the caller vouches for the route.
            move || unsafe {
                let (Self { src, route, footprint, mut groups }, mut work) = (self, work);
                let tile = if ORDER == 0 { tile } else { tile.trailing(ORDER) };
                let mut later = groups.clone();
                let at_once = ORDER != 0 || footprint.is_small();
                for _ in 0..footprint.lead() {
                    later.next::<T::Real>();
                }
                while let Some(group) = groups.next::<T::Real>() {
                    let next;
                    let mut ahead = Ahead::default();
                    if let Some(group) = later.next::<T::Real>() {
                        next = group.addresses::<T::Real, _>(&src);
                        if at_once {
                            footprint.fetch::<T::Real>(&next);
                        } else {
                            ahead = footprint.spread(&next[..T::Real::LANES]);
                        }
                    }
                    route.load(&group.origins::<T::Real>(&src), tile.at(0, 0).cast());
                    work(group, tile, &mut ahead);
                }
            },
        );
    }
}

/// Where a factor or an inverse goes.
pub(super) struct Output<T: Number> {
    dst: Operand,
    lower: Route<T::Real>,
    upper: Option<Route<T::Real>>,
    fill: Fill,
    symmetry: Symmetry,
}

impl<T: Number> Output<T> {
    pub(super) fn new(n: usize, dst: &Operand, shape: Shape, fill: Fill, symmetry: Symmetry) -> Result<Self> {
        let lower = Route::new::<T>(n, shape, dst)?;
        let upper = (fill != Fill::Keep).then(|| Route::new::<T>(n, Shape::StrictlyLower, &dst.transposed()));
        Ok(Self { dst: *dst, lower, upper: upper.transpose()?, fill, symmetry })
    }

    /// Stores the lanes that have no bit in `skipped`, and spoils the tile.
    ///
    /// # Safety
    /// The tile has this output's order, and the destination may be written for the group.
    #[inline(always)]
    pub(super) unsafe fn store(&self, group: Group, tile: Tile<T>, skipped: u32) {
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
