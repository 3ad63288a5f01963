//! Whether a matrix is symmetric to rounding.
//!
//! The gap between an entry and its mirror image has to be small against something. Against the largest entry
//! of the matrix, a small block could hide any asymmetry; against their own size, two entries that are only
//! what cancellation left behind would never agree. So the measure is the geometric mean of the two diagonal
//! entries, which bounds the terms that a definite matrix is assembled from. Where the diagonal is small, it is
//! the entries of the two rows: both after equilibration and as given, since neither alone is proof against
//! bad scaling.

use std::cell::LazyCell;

use serried::Precision;
use serried::io::Triplets;
use serried_testkit::{C64, Element};

use crate::equilibrate::Equilibrator;
use crate::number::{magnitude, times_power_of_two};

/// How an entry can relate to its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Symmetric,
    Hermitian,
    Skew,
}

impl Relation {
    #[inline]
    pub(crate) fn mirror(self, value: C64) -> C64 {
        match self {
            Self::Symmetric => value,
            Self::Hermitian => value.conj(),
            Self::Skew => -value,
        }
    }

    /// Whether two entries relate in this way, for data that was rounded to `precision`.
    #[inline]
    fn holds(
        self,
        [entry, mirror]: [C64; 2],
        precision: Precision,
        rows: impl Fn() -> [RowScale; 2],
    ) -> bool {
        let gap = magnitude(entry - self.mirror(mirror));
        if gap == 0.0 {
            return true;
        }
        let [i, j] = rows();
        let equilibrated = times_power_of_two(C64::ONE, -(i.exponent + j.exponent)).re;
        let scale = (i.diagonal_root * j.diagonal_root).max(equilibrated.min(i.largest).min(j.largest));
        gap <= scale * if precision.real() == Precision::F32 { 1e-5 } else { 1e-12 }
    }
}

/// How large a row and its column are.
#[derive(Clone, Copy)]
struct RowScale {
    exponent: i32,
    diagonal_root: f64,
    largest: f64,
}

impl RowScale {
    /// From the columns and magnitudes of row `i`.
    fn new(i: usize, exponent: i32, row: impl Iterator<Item = (usize, f64)>) -> Self {
        row.fold(Self { exponent, diagonal_root: 0.0, largest: 0.0 }, |scale, (j, size)| Self {
            diagonal_root: if i == j { size.sqrt() } else { scale.diagonal_root },
            largest: scale.largest.max(size),
            ..scale
        })
    }
}

/// A dense row-major matrix with the exponents that equilibrate it.
#[derive(Clone, Copy)]
pub(crate) struct Dense<'a, T> {
    pub(crate) entries: &'a [T],
    pub(crate) exponents: &'a [i32],
}

impl<T: Element> Dense<'_, T> {
    /// The first entry on or below the diagonal that breaks the relation, for data that was rounded to `precision`.
    pub(crate) fn violation(self, relation: Relation, precision: Precision) -> Option<[usize; 2]> {
        let (a, s, n) = (self.entries, self.exponents, self.exponents.len());
        // Most data is exactly symmetric, and never needs these.
        let scales =
            LazyCell::new(|| Vec::from_iter((0..n).map(|i| RowScale::new(i, s[i], dense_row(a, n, i)))));
        let holds = |i: usize, j: usize| {
            relation.holds([a[i * n + j], a[j * n + i]].map(T::widen), precision, || [scales[i], scales[j]])
        };
        (0..n).find_map(|i| (0..=i).find(|&j| !holds(i, j)).map(|j| [i, j]))
    }
}

/// Fills in the exponents that equilibrate a dense matrix, which need not be symmetric.
pub(crate) fn equilibrate_dense<T: Element>(equilibrator: &mut Equilibrator, a: &[T], exponents: &mut [i32]) {
    let n = exponents.len();
    equilibrator.run(exponents, |i| dense_row(a, n, i));
}

fn dense_row<T: Element>(a: &[T], n: usize, i: usize) -> impl Iterator<Item = (usize, f64)> {
    (0..n).map(move |j| (j, larger([a[i * n + j], a[j * n + i]])))
}

#[inline]
fn larger<T: Element>([entry, mirror]: [T; 2]) -> f64 {
    magnitude(entry.widen()).max(magnitude(mirror.widen()))
}

/// The first of `relations` that holds for a square sparse matrix, in which an absent entry is zero.
pub(crate) fn of_sparse<T: Element>(
    triplets: &Triplets,
    values: &[T],
    relations: &[Relation],
) -> Option<Relation> {
    // Each entry is listed under its own position and, as a mirror image, under the transposed one.
    let mut pairs: Vec<([i32; 2], [T; 2])> = (triplets.positions().iter().zip(values))
        .flat_map(|(&[i, j], &value)| [([i, j], [value, T::zeroed()]), ([j, i], [T::zeroed(), value])])
        .collect();
    pairs.sort_unstable_by_key(|&(position, _)| position);
    pairs.dedup_by(|later, earlier| {
        let same = later.0 == earlier.0;
        if same {
            earlier.1 = [0, 1].map(|side| T::narrow(earlier.1[side].widen() + later.1[side].widen()));
        }
        same
    });

    // Empty rows are left out, so that the work does not depend on the order that the file declares.
    let rows: Vec<_> = pairs.chunk_by(|a, b| a.0[0] == b.0[0]).collect();
    let indices: Vec<i32> = rows.iter().map(|row| row[0].0[0]).collect();
    let rank = |index: i32| indices.partition_point(|&other| other < index);
    let row = |i: usize| rows[i].iter().map(|&([_, j], pair)| (rank(j), larger(pair)));
    let scales = LazyCell::new(|| {
        let mut s = vec![0; rows.len()];
        Equilibrator::default().run(&mut s, row);
        Vec::from_iter((0..rows.len()).map(|i| RowScale::new(i, s[i], row(i))))
    });

    relations.iter().copied().find(|relation| {
        pairs.iter().all(|&(position, pair)| {
            relation.holds(pair.map(T::widen), T::precision(), || position.map(|index| scales[rank(index)]))
        })
    })
}
