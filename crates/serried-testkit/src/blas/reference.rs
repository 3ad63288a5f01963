//! What each routine computes, by its definition, and how far a result is from it.

use std::ops::Range;

use serried::{Op, Precision, Side};

use super::call::transposes;
use super::operand::Pattern;
use super::routine::{Form, Kind};
use super::sum::{Sum, demand, rescaling, same, size};
use super::{Call, Entries, Routine, rotation};
use crate::element::least_normal;
use crate::{C64, round, spread};

/// The matrix that an operand stands for, perhaps transposed or conjugated.
#[derive(Clone, Copy)]
struct View<'a> {
    entries: Entries<'a>,
    operand: usize,
    pattern: Pattern,
    transpose: bool,
    conjugate: bool,
}

impl View<'_> {
    fn with(self, op: Op) -> Self {
        let conjugate = self.conjugate != matches!(op, Op::Conjugate | Op::Adjoint);
        Self { transpose: self.transpose != transposes(op), conjugate, ..self }
    }

    fn get(&self, i: usize, j: usize) -> C64 {
        let (i, j) = if self.transpose { (j, i) } else { (i, j) };
        let value = self.pattern.value(|row, col| (self.entries)(self.operand, row, col), i, j);
        if self.conjugate { value.conj() } else { value }
    }

    fn stored(&self, i: usize, j: usize) -> C64 {
        let (row, col) = self.pattern.place(i, j);
        (self.entries)(self.operand, row, col)
    }

    fn cols(&self) -> usize {
        if self.transpose { self.pattern.m } else { self.pattern.n }
    }

    /// The columns of row `i` outside of which there are only zeros.
    fn reach(&self, i: usize) -> Range<usize> {
        let Pattern { kind, kl, ku, .. } = self.pattern;
        let (left, right) = match kind {
            Kind::Symmetric | Kind::Hermitian => (kl + ku, kl + ku),
            _ if self.transpose => (ku, kl),
            _ => (kl, ku),
        };
        i.saturating_sub(left).min(self.cols())..self.cols().min(i + right + 1)
    }
}

/// `factor left right`.
type Product<'a> = (C64, View<'a>, View<'a>);

/// The judge of one member.
struct Judge {
    precision: Precision,
    samples: usize,
}

impl Judge {
    /// The rows and the columns whose crossings are judged.
    fn grid(&self, Pattern { m, n, .. }: Pattern) -> (Vec<usize>, Vec<usize>) {
        let cols = spread(n, self.samples.isqrt().max(self.samples / m.max(1)));
        (spread(m, self.samples / cols.len().max(1)), cols)
    }

    fn worst(&self, result: View<'_>, error: impl Fn(usize, usize) -> f64) -> f64 {
        let (rows, cols) = self.grid(result.pattern);
        let entries = cols.iter().flat_map(|&j| rows.iter().map(move |&i| (i, j)));
        entries.filter(|&(i, j)| result.pattern.holds(i, j)).map(|(i, j)| error(i, j)).fold(0.0, f64::max)
    }

    fn copy(&self, result: View<'_>, source: View<'_>) -> f64 {
        self.worst(result, |i, j| demand(same(result.stored(i, j), source.stored(i, j))))
    }

    /// `result = Σ factor matrix`.
    fn combination(&self, result: View<'_>, terms: &[(C64, View<'_>)]) -> f64 {
        self.worst(result, |i, j| {
            let add =
                |sum: Sum, (factor, term): &(C64, View<'_>)| sum.plus(*factor, || term.get(i, j).into());
            terms.iter().fold(Sum::default(), add).error(self.precision, result.get(i, j))
        })
    }

    /// The worst `error(sum, i, j)` over entries of a sum of products, in the stored part of `pattern`.
    fn products(
        &self,
        pattern: Pattern,
        products: &[Product<'_>],
        error: impl Fn(Sum, usize, usize) -> f64,
    ) -> f64 {
        let (rows, cols) = self.grid(pattern);
        let column = |(_, left, right): &Product<'_>, j| (0..left.cols()).map(|l| right.get(l, j)).collect();
        let columns: Vec<Vec<Vec<C64>>> =
            products.iter().map(|product| cols.iter().map(|&j| column(product, j)).collect()).collect();
        let mut worst = 0.0_f64;
        for i in rows {
            let mut sums = vec![Sum::default(); cols.len()];
            let held = || cols.iter().enumerate().filter(|&(_, &j)| pattern.holds(i, j));
            for ((factor, left, _), columns) in products.iter().zip(&columns) {
                let row: Vec<C64> = left.reach(i).map(|l| left.get(i, l)).collect();
                for (slot, _) in held() {
                    let terms = row.iter().copied().zip(columns[slot][left.reach(i)].iter().copied());
                    sums[slot] = sums[slot].plus(*factor, || Sum::of(terms));
                }
            }
            worst = held().map(|(slot, &j)| error(sums[slot], i, j)).fold(worst, f64::max);
        }
        worst
    }

    /// `result = Σ products + beta old`. With nothing to add and a `beta` of 1, no bit may change.
    fn update(&self, result: View<'_>, products: &[Product<'_>], beta: C64, old: View<'_>) -> f64 {
        if beta == C64::ONE && products.iter().all(|(alpha, left, _)| *alpha == C64::ZERO || left.cols() == 0)
        {
            return self.copy(result, old);
        }
        self.products(result.pattern, products, |sum, i, j| {
            let (sum, actual) = (sum.plus(beta, || old.get(i, j).into()), result.stored(i, j));
            if result.pattern.kind == Kind::Hermitian && i == j {
                sum.real_part().error(self.precision, actual).max(demand(actual.im == 0.0))
            } else {
                sum.error(self.precision, actual)
            }
        })
    }

    /// The residual of `product = alpha b`, where `x` is in the product.
    fn solution(&self, x: View<'_>, product: Product<'_>, alpha: C64, b: View<'_>) -> f64 {
        if alpha == C64::ZERO {
            return self.combination(x, &[]);
        }
        self.products(x.pattern, &[product], |sum, i, j| {
            sum.plus(-alpha, || b.get(i, j).into()).error(self.precision, C64::ZERO)
        })
    }
}

impl Call {
    /// How wrong one member's results are: under [`THRESHOLD`](super::THRESHOLD) if they are sound.
    ///
    /// It is the largest error of an entry, over `eps` times the sum of the sizes of that entry's terms. A
    /// solve is judged by its residual, and the construction of a rotation by what the rotation must do. What
    /// should be exact and is not, and a sum that is not finite, score infinity. About `samples` entries of
    /// each result are judged, from the first to the last. `alpha` and `beta` are rounded as [`run`](Self::run)
    /// rounds them.
    pub fn error(&self, factors: [C64; 2], before: Entries<'_>, after: Entries<'_>, samples: usize) -> f64 {
        let Self { routine, precision, side, op_a, op_b, .. } = self.settled();
        let (operands, types, judge) = (self.operands(), self.factors(), Judge { precision, samples });
        let [alpha, beta] = [0, 1].map(|k| types[k].map_or(C64::ONE, |kind| round(kind, factors[k])));
        let view = |entries, operand: usize| {
            let pattern = operands[operand].pattern;
            View { entries, operand, pattern, transpose: false, conjugate: false }
        };
        let (old, new) = (|operand| view(before, operand), |operand| view(after, operand));
        let last = operands.len() - 1;
        let (first, result) = (old(0).with(op_a), new(last));

        let update = |products: &[Product<'_>], beta| judge.update(result, products, beta, old(last));
        let sided = |factor, b| if side == Side::Left { (factor, first, b) } else { (factor, b, first) };
        let rotate = |[h11, h21, h12, h22]: [C64; 4]| {
            let x = judge.combination(new(0), &[(h11, old(0)), (h12, old(1))]);
            x.max(judge.combination(new(1), &[(h21, old(0)), (h22, old(1))]))
        };
        let conjugates = routine.kind() == Kind::Hermitian || routine == Routine::Gerc;
        let (mirror, mirrored_alpha) =
            if conjugates { (Op::Adjoint, alpha.conj()) } else { (Op::Transpose, alpha) };
        let outer = |factor, a, b| (factor, old(a).with(op_a), old(b).with(op_a).with(mirror));

        match routine.form() {
            Form::Norm | Form::Position | Form::Dot => self.reduction_error(before, result.get(0, 0)),
            Form::Axpy if alpha == C64::ZERO => judge.copy(result, old(1)),
            Form::Axpy => judge.combination(result, &[(alpha, first), (C64::ONE, old(1))]),
            Form::Copy => judge.copy(result, first),
            Form::Swap => judge.copy(new(0), old(1)).max(judge.copy(new(1), old(0))),
            Form::Scal => judge.combination(result, &[(alpha, first)]),
            Form::Rot => rotate([alpha, -beta.conj(), beta, alpha]),
            Form::Rotm => match rotation::modified(|row| before(2, row, 0)) {
                Some(h) => rotate(h),
                None => judge.copy(new(0), old(0)).max(judge.copy(new(1), old(1))),
            },
            Form::Rotg => rotation::rotg_error(precision, before, after),
            Form::Rotmg => rotation::rotmg_error(precision, before, after),
            Form::Mv | Form::Gemm => update(&[(alpha, first, old(1).with(op_b))], beta),
            Form::Rank1 | Form::RankK => update(&[outer(alpha, 0, 0)], beta),
            Form::Ger | Form::RankKx => update(&[outer(alpha, 0, 1)], beta),
            Form::Rank2 | Form::Rank2K => update(&[outer(alpha, 0, 1), outer(mirrored_alpha, 1, 0)], beta),
            Form::Symm => update(&[sided(alpha, old(1))], beta),
            Form::Tmv | Form::Trmm | Form::TrmmInto => update(&[sided(alpha, old(1))], C64::ZERO),
            Form::Tsv | Form::Trsm => judge.solution(result, sided(C64::ONE, result), alpha, old(1)),
            Form::Geam => judge.combination(result, &[(alpha, first), (beta, old(1).with(op_b))]),
            Form::Dgmm => judge.worst(result, |i, j| {
                let scale = before(1, if side == Side::Left { i } else { j }, 0);
                Sum::of([(scale, first.get(i, j))]).error(precision, result.get(i, j))
            }),
        }
    }

    fn reduction_error(&self, before: Entries<'_>, actual: C64) -> f64 {
        let Self { routine, precision, n, .. } = *self;
        let vector = |operand| (0..n).map(move |i| before(operand, i, 0));
        let parts = || vector(0).flat_map(|x| [x.re.abs(), x.im.abs()]);
        match routine {
            Routine::Dot => Sum::of(vector(0).zip(vector(1))).error(precision, actual),
            Routine::Dotc => Sum::of(vector(0).map(|x| x.conj()).zip(vector(1))).error(precision, actual),
            Routine::Asum => Sum::of(parts().map(|part| (part.into(), C64::ONE))).error(precision, actual),
            Routine::Nrm2 => {
                let scale = rescaling(parts().fold(0.0, f64::max));
                let (squares, norm) =
                    (Sum::of(vector(0).map(|x| (x.conj() * scale, x * scale))), actual * scale);
                // The square of the norm is judged, which doubles its error.
                let underflow = norm.re * (least_normal(precision) * scale);
                let error =
                    squares.allowing(underflow).plus(-norm, || norm.into()).error(precision, C64::ZERO);
                error.max(demand(actual.re >= 0.0))
            }
            _ => {
                // Sizes are compared as the element type has them, and by their halves where those overflow.
                let key = |x: C64| {
                    let [whole, half] = [x, x * 0.5].map(|x| round(precision.real(), size(x).into()).re);
                    (whole, if whole.is_infinite() { half } else { 0.0 })
                };
                let beats = |x, y| if routine == Routine::Iamax { x > y } else { x < y };
                let keys = vector(0).map(key).zip(1..);
                let best = keys.reduce(|best, next| {
                    if !best.0.0.is_nan() && (next.0.0.is_nan() || beats(next.0, best.0)) {
                        next
                    } else {
                        best
                    }
                });
                demand(actual.re == best.map_or(0, |(_, position): (_, usize)| position) as f64)
            }
        }
    }
}
