//! Whether a matrix is symmetric to rounding.
//!
//! An entry and its mirror image are compared after the matrix is equilibrated. Against the largest entry of
//! the matrix as given, a small block could hide any asymmetry; against their own size, two entries that are
//! only what cancellation left behind would never agree.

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

    /// Whether two entries, whose scale factor is `2^exponent`, relate in this way to rounding.
    #[inline]
    fn holds(self, entry: C64, mirror: C64, exponent: i32, precision: Precision) -> bool {
        let tolerance = if precision.real() == Precision::F32 { 1e-5 } else { 1e-12 };
        let gap = entry - self.mirror(mirror);
        gap == C64::ZERO || times_power_of_two(gap, exponent).l1_norm() <= tolerance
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
        let holds = |i: usize, j: usize| {
            relation.holds(a[i * n + j].widen(), a[j * n + i].widen(), s[i] + s[j], precision)
        };
        (0..n).find_map(|i| (0..=i).find(|&j| !holds(i, j)).map(|j| [i, j]))
    }
}

/// Fills in the exponents that equilibrate a dense matrix, which need not be symmetric.
pub(crate) fn equilibrate_dense<T: Element>(equilibrator: &mut Equilibrator, a: &[T], exponents: &mut [i32]) {
    let n = exponents.len();
    let size = |i: usize, j: usize| magnitude(a[i * n + j].widen());
    equilibrator.run(exponents, |i| (0..n).map(move |j| (j, size(i, j).max(size(j, i)))));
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
    let size = |[entry, mirror]: [T; 2]| magnitude(entry.widen()).max(magnitude(mirror.widen()));
    let mut s = vec![0; rows.len()];
    Equilibrator::default().run(&mut s, |i| rows[i].iter().map(|&([_, j], pair)| (rank(j), size(pair))));

    relations.iter().copied().find(|relation| {
        pairs.iter().all(|&([i, j], [entry, mirror])| {
            relation.holds(entry.widen(), mirror.widen(), s[rank(i)] + s[rank(j)], T::precision())
        })
    })
}
