//! Sums of products in twice the precision of `f64`, which know what rounding may do to them in an element type.

use serried_core::Precision;

use crate::C64;
use crate::element::least_normal;

/// A number and what its roundings have lost, as in Ogita, Rump and Oishi's `Dot2`.
#[derive(Clone, Copy, Debug, Default)]
struct Wide {
    high: f64,
    low: f64,
}

impl Wide {
    #[inline]
    fn add_product(&mut self, x: f64, y: f64) {
        let product = x * y;
        let sum = self.high + product;
        let taken = sum - self.high;
        self.low += (self.high - (sum - taken)) + (product - taken) + x.mul_add(y, -product);
        self.high = sum;
    }
}

/// `|re| + |im|`.
#[inline]
pub(super) fn size(value: C64) -> f64 {
    value.l1_norm()
}

/// A power of two that brings `largest` near 1, so that squares are safe.
pub(super) fn rescaling(largest: f64) -> f64 {
    2.0_f64.powi(-largest.log2().clamp(-1000.0, 1000.0) as i32)
}

/// The score of something that must hold exactly.
pub(super) fn demand(holds: bool) -> f64 {
    if holds { 0.0 } else { f64::INFINITY }
}

/// Whether two values have the same bits, with all NaNs alike.
pub(super) fn same(x: C64, y: C64) -> bool {
    let same = |x: f64, y: f64| x.to_bits() == y.to_bits() || (x.is_nan() && y.is_nan());
    same(x.re, y.re) && same(x.im, y.im)
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sum {
    re: Wide,
    im: Wide,
    /// The sum of the terms' sizes.
    gauge: f64,
}

impl Sum {
    #[inline]
    fn add_product(&mut self, x: C64, y: C64) {
        self.re.add_product(x.re, y.re);
        if x.im != 0.0 || y.im != 0.0 {
            self.re.add_product(-x.im, y.im);
            self.im.add_product(x.re, y.im);
            self.im.add_product(x.im, y.re);
        }
    }

    /// `Σ x y`.
    ///
    /// Terms of one sign leave an error that grows as the root of their number, however they are added in
    /// turn. Netlib's sums are too short to show it; here the part that does not cancel is allowed that growth.
    pub(super) fn of(terms: impl IntoIterator<Item = (C64, C64)>) -> Self {
        let (mut sum, mut count) = (Self::default(), 0_usize);
        for (x, y) in terms {
            sum.add_product(x, y);
            sum.gauge += size(x) * size(y);
            count += 1;
        }
        sum.allowing(size(sum.value()) * (count as f64).sqrt() / 16.0)
    }

    /// `self + factor other`. Times 0, `other` is not evaluated.
    pub(super) fn plus(mut self, factor: C64, other: impl FnOnce() -> Self) -> Self {
        if factor != C64::ZERO {
            let Self { re, im, gauge } = other();
            self.add_product(factor, C64::new(re.high, im.high));
            self.add_product(factor, C64::new(re.low, im.low));
            self.gauge += size(factor) * gauge;
        }
        self
    }

    /// With `eps` times `more` as further room for error.
    pub(super) fn allowing(self, more: f64) -> Self {
        Self { gauge: self.gauge + more, ..self }
    }

    pub(super) fn real_part(self) -> Self {
        Self { im: Wide::default(), ..self }
    }

    fn value(&self) -> C64 {
        C64::new(self.re.high + self.re.low, self.im.high + self.im.low)
    }

    /// The distance to `actual`, over the gauge and Netlib's `eps`. It is infinite if anything is not finite.
    pub(super) fn error(mut self, precision: Precision, actual: C64) -> f64 {
        self.add_product(actual, -C64::ONE);
        let (distance, gauge) = (size(self.value()), self.gauge + least_normal(precision));
        if distance.is_finite() && gauge.is_finite() {
            distance / gauge / precision.epsilon()
        } else {
            f64::INFINITY
        }
    }
}

impl From<C64> for Sum {
    fn from(value: C64) -> Self {
        let wide = |high| Wide { high, low: 0.0 };
        Self { re: wide(value.re), im: wide(value.im), gauge: size(value) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_keeps_what_f64_would_round_away() {
        let tiny = 2.0_f64.powi(-40);
        let terms = [(C64::new(1.0 + tiny, 1.0), C64::new(1.0 - tiny, 1.0)), (C64::I, (-2.0).into())];
        assert_eq!(Sum::of(terms).value(), (-tiny * tiny).into());
    }
}
