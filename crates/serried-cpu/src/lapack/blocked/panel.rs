//! One panel of Bunch-Kaufman.
//!
//! Columns are worked on in whole packets. Those spill above the diagonal, where the scratch means nothing, and
//! past the last row, where it stays zero or becomes NaN, and so never offers a pivot.

use serried_core::Symmetry;

use super::ahead::Ahead;
use super::matrix::MARGIN;
use crate::blas::packet::{Factor, Packet};
use crate::lapack::pivot::{BlockInverse, Contest, Step, is_contested};
use crate::number::{Number, Scalar};
use crate::simd::{MAX_LANES, Vector};
use crate::strided::Strided;

/// The most packets of a column that are brought up to date together.
pub(super) const TOGETHER: usize = 4;

/// From row and column `k` on, the matrix that is left to factor is `a - w mirror(l)`, over the columns of `w` and
/// `l` that the panel has used. Those follow every exchange, while the finished columns of `a` do not.
///
/// All three are of a [`Matrix`](super::matrix::Matrix) with `n` rows, and `w` and `l` have `width` columns.
pub(super) struct Panel<'a, T> {
    pub(super) a: Strided<T>,
    pub(super) l: Strided<T>,
    pub(super) w: Strided<T>,
    pub(super) n: usize,
    pub(super) width: usize,
    pub(super) symmetry: Symmetry,
    pub(super) last_wins: bool,
    pub(super) k: usize,
    pub(super) steps: &'a mut [Step<f64>],
    /// The row of the first pivot that failed.
    pub(super) failure: Option<usize>,
}

/// Factors columns until the panel is full, and returns how many of `w` and `l` it has used.
///
/// # Safety
/// The matrices may be read and written.
pub(super) unsafe fn factor<T: Scalar, V: Packet<T>>(panel: &mut Panel<T>, ahead: &mut Ahead) -> usize {
    // SAFETY: the caller vouches for the matrices, and a step has two columns of the panel to itself.
    unsafe {
        kernel!({
            let [a, l, w] = [panel.a, panel.l, panel.w].map(|part| Strided { row_stride: 1, ..part });
            let Panel { n, symmetry, last_wins, k, .. } = *panel;
            let mut at = Cursor { a, l, w, n, symmetry, last_wins, k, used: 0 };
            while at.k < n && at.used + 2 <= panel.width {
                let (k, step) = (at.k, at.choose::<V>());
                panel.steps[k + usize::from(step.opens)] = Step { closes: true, ..Step::plain(k + 1) };
                panel.steps[k] = step;
                if !at.eliminate::<V>(step.opens) {
                    panel.failure = panel.failure.or(Some(k));
                }
                ahead.fetch::<T, T>((at.k - k) * (n - k));
            }
            panel.k = at.k;
            at.used
        })
    }
}

/// A [`Panel`] at one step.
struct Cursor<T> {
    a: Strided<T>,
    l: Strided<T>,
    w: Strided<T>,
    n: usize,
    symmetry: Symmetry,
    last_wins: bool,
    k: usize,
    used: usize,
}

impl<T: Scalar> Cursor<T> {
    /// Finds the pivot and moves it into place, leaving its columns as the next ones of `w`.
    ///
    /// # Safety
    /// The matrices are a [`Panel`]'s, with `k < n` and two columns of `w` unused.
    #[inline(always)]
    unsafe fn choose<V: Packet<T>>(&self) -> Step<f64> {
        let Self { a, w, k, symmetry, .. } = *self;
        let (own, other) = (self.used, self.used + 1);
        // SAFETY: the rival is a row of the matrix below `k`.
        unsafe {
            let column_max = self.fetch::<V>(k, own);
            let diagonal = w.get(k, own).on_diagonal(symmetry).abs1();
            if !is_contested(diagonal, column_max) {
                return Step::plain(k);
            }
            let rival = self.find::<V>(column_max);
            for i in k + 1..rival {
                a.set(i, rival, a.get(rival, i).mirror(symmetry));
            }
            let rival_max = self.fetch::<V>(rival, other).larger(column_max);
            let rival_diagonal = w.get(rival, other).on_diagonal(symmetry).abs1();
            let contest = Contest { diagonal, column_max, rival_diagonal, rival_max };
            if !contest.moves() {
                return Step::plain(k);
            }
            let (opens, crossing) = (contest.needs_block(), w.get(rival, own).mirror(symmetry));
            if !opens {
                self.copy_from::<V>(k, w.at(0, own), w.at(0, other));
            }
            w.set(k, own + usize::from(opens), crossing);
            self.exchange::<V>(k + usize::from(opens), rival);
            Step { opens, ..Step::plain(rival) }
        }
    }

    /// Brings column `j` of `a` up to date, as column `into` of `w`. Returns the size of its largest entry below
    /// row `k`, other than the one on the diagonal.
    ///
    /// # Safety
    /// As for [`Self::choose`], with `k <= j < n`, and `into` is one of those two.
    #[inline(always)]
    unsafe fn fetch<V: Packet<T>>(&self, j: usize, into: usize) -> T::Real {
        let together = TOGETHER.min(MARGIN / size_of::<V>());
        let (mut i, mut largest) = (self.k / V::LEN * V::LEN, V::zero());
        let mut rows = V::index(i) + V::from_fn(|lane| Vector::index(lane / T::PARTS));
        let (first, diagonal) = (V::index(self.k), V::index(j));
        // SAFETY: the packets end within the margin.
        unsafe {
            while i < self.n {
                let mut sums = [V::zero(); TOGETHER];
                for c in 0..self.used {
                    let factor = Factor::<V>::new(self.l.get(j, c).mirror(self.symmetry), false);
                    for (p, sum) in sums[..together].iter_mut().enumerate() {
                        *sum = factor.add_to(*sum, V::read(self.w.at(i + p * V::LEN, c)));
                    }
                }
                for &sum in &sums[..together] {
                    let entries = V::blend(rows.at_least(first), V::read(self.a.at(i, j)) - sum, V::zero());
                    entries.write(self.w.at(i, into));
                    let counts = rows.exceeds(first) & !rows.equals(diagonal);
                    largest = V::blend(counts, sizes::<T, V>(entries), V::zero()).larger(largest);
                    (i, rows) = (i + V::LEN, rows + V::index(V::LEN));
                }
            }
        }
        largest_lane(largest)
    }

    /// The row below `k` that wins among those of this size in the next column of `w`, where there is one.
    ///
    /// # Safety
    /// [`Self::fetch`] has just returned this size for that column, and it is above zero. Nothing else ends the search.
    #[inline(always)]
    unsafe fn find<V: Packet<T>>(&self, size: T::Real) -> usize {
        let (start, size) = (self.k + 1, V::broadcast(size));
        let (mut i, step) = match self.last_wins {
            true => ((self.n - 1) / V::LEN * V::LEN, -(V::LEN as isize)),
            false => (start / V::LEN * V::LEN, V::LEN as isize),
        };
        let mut counts = if self.last_wins { !0 } else { !0 << (start % V::LEN * T::PARTS) };
        loop {
            // SAFETY: the search ends at that row.
            let found =
                V::bits(sizes::<T, V>(unsafe { V::read(self.w.at(i, self.used)) }).equals(size)) & counts;
            if found != 0 {
                return i + if self.last_wins { found.ilog2() } else { found.trailing_zeros() } as usize
                    / T::PARTS;
            }
            (i, counts) = (i.wrapping_add_signed(step), !0);
        }
    }

    /// Copies a column, from the packet of row `first` on.
    ///
    /// # Safety
    /// Both are columns of the panel's matrices.
    #[inline(always)]
    unsafe fn copy_from<V: Packet<T>>(&self, first: usize, to: *mut T, from: *const T) {
        for packet in first / V::LEN..self.n.div_ceil(V::LEN) {
            // SAFETY: the caller vouches for the columns.
            unsafe { V::read(from.add(packet * V::LEN)).write(to.add(packet * V::LEN)) };
        }
    }

    /// Exchanges rows and columns `p <= q`. Column `p` of `a` is about to be overwritten, and is left alone.
    ///
    /// # Safety
    /// As for [`Self::choose`], with `q < n`.
    #[inline(always)]
    unsafe fn exchange<V: Packet<T>>(&self, p: usize, q: usize) {
        let Self { a, l, w, .. } = *self;
        // SAFETY: the caller vouches for the rows.
        unsafe {
            self.copy_from::<V>(q, a.at(0, q), a.at(0, p));
            a.set(q, q, a.get(p, p));
            for i in p + 1..q {
                a.set(q, i, a.get(i, p).mirror(self.symmetry));
            }
            for c in [self.used, self.used + 1] {
                w.at(p, c).swap(w.at(q, c));
            }
            // The pivot's own row of the earlier columns is not needed again.
            for c in 0..self.used {
                l.set(q, c, l.get(p, c));
                w.set(q, c, w.get(p, c));
            }
        }
    }

    /// Stores the pivot and its multipliers, and says whether it was sound.
    ///
    /// # Safety
    /// [`Self::choose`] has just chosen a pivot of this size.
    #[inline(always)]
    unsafe fn eliminate<V: Packet<T>>(&mut self, two: bool) -> bool {
        let Self { a, l, w, k, used, symmetry, .. } = *self;
        let (last, second) = (k + usize::from(two), used + usize::from(two));
        self.k = last + 1;
        // SAFETY: the caller vouches for the pivot's columns.
        unsafe {
            let block = [
                w.get(k, used).on_diagonal(symmetry),
                w.get(last, used),
                w.get(last, second).on_diagonal(symmetry),
            ];
            if !two && block[0].is_singular() {
                self.copy_from::<V>(k, a.at(0, k), w.at(0, used));
                a.set(k, k, block[0]);
                return false;
            }
            let inverse = BlockInverse::new(block, two, symmetry);
            let (scale, first) = (V::broadcast(inverse.scale), Factor::<V>::new(inverse.first, false));
            let packets = (last + 1) / V::LEN..self.n.div_ceil(V::LEN);
            let store = |i: usize, c: usize, multipliers: V| {
                multipliers.write(l.at(i, used + c));
                multipliers.write(a.at(i, k + c));
            };
            if two {
                let (below, above) = (inverse.off, inverse.off.mirror(symmetry));
                let (below, above) = (Factor::<V>::new(below, false), Factor::<V>::new(above, false));
                let second = Factor::<V>::new(inverse.second, false);
                for i in packets.map(|packet| packet * V::LEN) {
                    let (x, y) = (V::read(w.at(i, used)) * scale, V::read(w.at(i, used + 1)) * scale);
                    store(i, 0, below.add_to(first.times(x), y));
                    store(i, 1, above.add_to(second.times(y), x));
                }
            } else {
                for i in packets.map(|packet| packet * V::LEN) {
                    store(i, 0, first.times(V::read(w.at(i, used)) * scale));
                }
            }
            a.set(last, k, block[1]);
            a.set(k, k, block[0]);
            a.set(last, last, block[2]);
            self.used = second + 1;
            !(block[0].has_nan() || two && (block[1].has_nan() || block[2].has_nan()))
        }
    }
}

#[inline(always)]
pub(super) fn largest_lane<V: Vector>(vector: V) -> V::Lane {
    let mut lanes = [V::Lane::zero(); MAX_LANES];
    lanes[..V::LANES].copy_from_slice(vector.lanes());
    for level in (0..V::LANES.ilog2()).rev() {
        for lane in 0..1 << level {
            lanes[lane] = lanes[lane].larger(lanes[lane + (1 << level)]);
        }
    }
    lanes[0]
}

/// The size of each entry, in each of its lanes.
#[inline(always)]
pub(super) fn sizes<T: Scalar, V: Packet<T>>(entries: V) -> V {
    let parts = entries.abs1();
    if T::PARTS == 2 { parts + parts.swap_neighbours() } else { parts }
}
