//! Whether a matrix is symmetric to rounding.
//!
//! The gap between an entry and its mirror image has to be small against something. Against the largest entry
//! of the matrix, a small block could hide any asymmetry; against their own size, two entries that are only
//! what cancellation left behind would never agree. So the measure is the geometric mean of the two diagonal
//! entries, which bounds the terms that a definite matrix is assembled from. Where the diagonal is small, it is
//! the entries of the two rows: both after equilibration and as given, since neither alone is proof against
//! bad scaling.

use std::cell::{LazyCell, OnceCell};

use rayon::prelude::*;
use serried::Precision;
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

/// An entry on or below the diagonal, and its mirror image.
#[derive(Clone, Copy)]
pub(crate) struct Pair<T> {
    pub(crate) position: [usize; 2],
    pub(crate) values: [T; 2],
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
    pub(crate) fn violation(self, relation: Relation, precision: Precision) -> Option<Pair<T>> {
        let (a, s, n) = (self.entries, self.exponents, self.exponents.len());
        // Most data is exactly symmetric, and never needs these.
        let scales =
            LazyCell::new(|| Vec::from_iter((0..n).map(|i| RowScale::new(i, s[i], dense_row(a, n, i)))));
        let holds = |i: usize, j: usize| {
            relation.holds([a[i * n + j], a[j * n + i]].map(T::widen), precision, || [scales[i], scales[j]])
        };
        let [i, j] = (0..n).find_map(|i| (0..=i).find(|&j| !holds(i, j)).map(|j| [i, j]))?;
        Some(Pair { position: [i, j], values: [a[i * n + j], a[j * n + i]] })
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

/// A square sparse matrix, in which an absent entry is zero.
pub(crate) struct Sparse<T> {
    /// The lower triangle by rows, each entry with its mirror image.
    pairs: Vec<([i32; 2], [T; 2])>,
    /// The rows that have entries, and their scales. Most data is exactly symmetric, and never needs them.
    scales: OnceCell<(Vec<i32>, Vec<RowScale>)>,
}

impl<T: Element> Sparse<T> {
    pub(crate) fn new(positions: &[[i32; 2]], values: &[T]) -> Self {
        let pair = |(&[i, j], &value): (&[i32; 2], &T)| {
            ([i.max(j), i.min(j)], [i >= j, i <= j].map(|is_here| if is_here { value } else { T::zeroed() }))
        };
        let mut pairs: Vec<_> = positions.iter().zip(values).map(pair).collect();
        pairs.par_sort_unstable_by_key(|&([i, j], _)| i64::from(i) << 32 | i64::from(j));
        pairs.dedup_by(|later, earlier| {
            let same = later.0 == earlier.0;
            if same {
                earlier.1 = [0, 1].map(|side| T::narrow(earlier.1[side].widen() + later.1[side].widen()));
            }
            same
        });
        Self { pairs, scales: OnceCell::new() }
    }

    /// The first entry on or below the diagonal that breaks the relation, for data that was rounded to `precision`.
    pub(crate) fn violation(&self, relation: Relation, precision: Precision) -> Option<Pair<T>> {
        let scale = |index: i32| {
            let (indices, scales) = self.scales.get_or_init(|| self.row_scales());
            scales[rank(indices, index)]
        };
        let &(position, values) = (self.pairs.iter()).find(|(position, pair)| {
            !relation.holds(pair.map(T::widen), precision, || position.map(scale))
        })?;
        Some(Pair { position: position.map(|index| index as usize), values })
    }

    /// Empty rows are left out, so that the work does not depend on the order that the file declares.
    fn row_scales(&self) -> (Vec<i32>, Vec<RowScale>) {
        let both = |&([i, j], pair): &([i32; 2], [T; 2])| {
            [[i, j], [j, i]].into_iter().take(1 + usize::from(i != j)).map(move |at| (at, larger(pair)))
        };
        let mut sizes: Vec<_> = self.pairs.iter().flat_map(both).collect();
        sizes.par_sort_unstable_by_key(|&(position, _)| position);
        let rows: Vec<_> = sizes.chunk_by(|a, b| a.0[0] == b.0[0]).collect();
        let indices: Vec<i32> = rows.iter().map(|row| row[0].0[0]).collect();
        let row = |i: usize| rows[i].iter().map(|&([_, j], size)| (rank(&indices, j), size));
        let mut s = vec![0; rows.len()];
        Equilibrator::default().run(&mut s, row);
        let scales = (0..rows.len()).map(|i| RowScale::new(i, s[i], row(i))).collect();
        (indices, scales)
    }
}

fn rank(indices: &[i32], index: i32) -> usize {
    indices.partition_point(|&other| other < index)
}
