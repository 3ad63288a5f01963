//! Residuals, taken on the host without the library's help. None is NaN: a result with a NaN scores infinity.
//!
//! A scaled residual is an error over `eps`, the length of the longest row and the sum of the absolute values of
//! the terms. A factor `l` has the pattern of `a`, and only its lower triangle is read.

use serried_testkit::sparse::Blocks;
use serried_testkit::{spread, worst};

/// The block rows of a factor that are checked, unless all are.
const SAMPLE: usize = 4096;

/// A sum, and the sum of its terms' absolute values.
#[derive(Clone, Copy, Default)]
struct Sum {
    value: f64,
    size: f64,
}

impl Sum {
    fn of(value: f64) -> Self {
        Self { value, size: value.abs() }
    }

    fn add(&mut self, factor: f64, term: Self) {
        self.value += factor * term.value;
        self.size += factor.abs() * term.size;
    }
}

/// The largest error over the largest size, in units of `eps` times `terms`.
fn scaled(terms: usize, pairs: impl IntoIterator<Item = (Sum, f64)>) -> f64 {
    let (mut error, mut size) = (0.0_f64, f64::MIN_POSITIVE);
    for (sum, expected) in pairs {
        if !(sum.size + expected).is_finite() {
            return f64::INFINITY;
        }
        (error, size) = (error.max((sum.value - expected).abs()), size.max(sum.size));
    }
    error / size / (terms as f64 * f64::EPSILON / 2.0)
}

fn longest_row(a: &Blocks) -> usize {
    (0..a.block_rows()).map(|row| a.row(row).len() * a.block).max().unwrap_or(1)
}

/// Calls `visit(i, j, value)` on `values` in the pattern of `a`, or in its lower triangle.
fn each_entry(a: &Blocks, values: &[f64], lower: bool, mut visit: impl FnMut(usize, usize, f64)) {
    let b = a.block;
    for row in 0..a.block_rows() {
        for at in a.row(row).take_while(|&at| !lower || a.columns[at] as usize <= row) {
            let (first, block) = (a.columns[at] as usize * b, &values[at * b * b..][..b * b]);
            for (i, line) in (row * b..).zip(block.chunks_exact(b)) {
                let entries = (first..).zip(line).take_while(|&(j, _)| !lower || j <= i);
                entries.for_each(|(j, &value)| visit(i, j, value));
            }
        }
    }
}

/// How well `y` is `A x`.
pub(super) fn product(a: &Blocks, x: &[f64], y: &[f64]) -> f64 {
    let mut sums = vec![Sum::default(); a.order()];
    each_entry(a, &a.values, false, |i, j, value| sums[i].add(value, Sum::of(x[j])));
    scaled(longest_row(a), sums.into_iter().zip(y.iter().copied()))
}

/// How well `L Lᵀ x` is `b`.
pub(super) fn solves(a: &Blocks, l: &[f64], x: &[f64], b: &[f64]) -> f64 {
    let (mut inner, mut outer) = (vec![Sum::default(); a.order()], vec![Sum::default(); a.order()]);
    each_entry(a, l, true, |i, j, value| inner[j].add(value, Sum::of(x[i])));
    each_entry(a, l, true, |i, j, value| outer[i].add(value, inner[j]));
    scaled(longest_row(a), outer.into_iter().zip(b.iter().copied()))
}

/// How well `L Lᵀ` is `A` on its pattern, in the worst of some or all of the block rows.
pub(super) fn factor(a: &Blocks, l: &[f64], checks_all: bool) -> f64 {
    let (b, terms) = (a.block, longest_row(a));
    let residual = |row: usize| {
        let mut pairs = Vec::new();
        for at in a.row(row).take_while(|&at| a.columns[at] as usize <= row) {
            let column = a.columns[at] as usize;
            let shared = |p: usize| Some((p, a.find(column, a.columns[p] as usize)?));
            let shared: Vec<_> = (a.row(row).start..=at).filter_map(shared).collect();
            for (i, j) in (0..b).flat_map(|i| (0..if column == row { i + 1 } else { b }).map(move |j| (i, j)))
            {
                let mut sum = Sum::default();
                for &(p, q) in &shared {
                    for k in 0..if p == at { j + 1 } else { b } {
                        sum.add(l[(p * b + i) * b + k], Sum::of(l[(q * b + j) * b + k]));
                    }
                }
                pairs.push((sum, a.at(at)[i * b + j]));
            }
        }
        scaled(terms, pairs)
    };
    worst(&spread(a.block_rows(), if checks_all { usize::MAX } else { SAMPLE }), &residual)
}

/// `|b - A x| / |b|`, in the 2-norm.
pub(super) fn relative(a: &Blocks, x: &[f64], b: &[f64]) -> f64 {
    let error: f64 = a.multiply(x).iter().zip(b).map(|(ax, b)| (b - ax).powi(2)).sum();
    let ratio = (error / b.iter().map(|b| b * b).sum::<f64>()).sqrt();
    if ratio.is_nan() { f64::INFINITY } else { ratio }
}

#[cfg(test)]
mod tests {
    use serried_testkit::residual::THRESHOLD;

    use super::*;

    #[test]
    fn any_wrong_entry_of_a_result_is_seen() {
        let values = vec![4.0, 2.0, 2.0, 10.0];
        let a = Blocks { block: 1, offsets: vec![0, 2, 4], columns: vec![0, 1, 0, 1], values };
        let (l, x, b) = ([2.0, f64::NAN, 1.0, 3.0], [1.0, -1.0], [2.0, -8.0]);
        assert_eq!(
            [factor(&a, &l, true), solves(&a, &l, &x, &b), product(&a, &x, &b), relative(&a, &x, &b)],
            [0.0; 4]
        );
        for change in [1e-7, f64::NAN, f64::INFINITY] {
            let changed = |values: &[f64], at: usize| {
                let mut values = values.to_vec();
                values[at] += change;
                values
            };
            assert!([0, 2, 3].iter().all(|&at| factor(&a, &changed(&l, at), true) > THRESHOLD));
            for at in 0..2 {
                assert!(solves(&a, &l, &changed(&x, at), &b) > THRESHOLD);
                assert!(product(&a, &x, &changed(&b, at)) > THRESHOLD);
                assert!(relative(&a, &changed(&x, at), &b) > 2e-8);
            }
        }
    }
}
