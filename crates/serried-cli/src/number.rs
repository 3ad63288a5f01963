//! Arithmetic on the host, which is in double precision and safe near overflow and underflow.

use serried::Scalar;
use serried::io::Values;
use serried_testkit::{C64, Element};

/// An element type of both the library and its files.
pub(crate) trait Number: Scalar<Real: Element> + Element {
    fn into_values(values: Vec<Self>) -> Values;

    /// Converts numbers of a type that is no wider.
    fn from_values(values: Values) -> Vec<Self>;
}

/// Evaluates an expression on the numbers inside a [`Values`], whatever their type.
macro_rules! with_numbers {
    ($values:expr, |$numbers:ident| $body:expr) => {
        match $values {
            serried::io::Values::F32($numbers) => $body,
            serried::io::Values::F64($numbers) => $body,
            serried::io::Values::C32($numbers) => $body,
            serried::io::Values::C64($numbers) => $body,
            _ => unreachable!("the library has four element types"),
        }
    };
}
pub(crate) use with_numbers;

macro_rules! number {
    ($type:ty, $variant:ident) => {
        impl Number for $type {
            fn into_values(values: Vec<Self>) -> Values {
                Values::$variant(values)
            }

            fn from_values(values: Values) -> Vec<Self> {
                match values {
                    Values::$variant(numbers) => numbers,
                    other => with_numbers!(other, |numbers| convert(&numbers)),
                }
            }
        }
    };
}
number!(f32, F32);
number!(f64, F64);
number!(serried::Complex<f32>, C32);
number!(C64, C64);

fn convert<S: Element, T: Element>(numbers: &[S]) -> Vec<T> {
    numbers.iter().map(|number| T::narrow(number.widen())).collect()
}

/// NumPy's name for an element type.
pub(crate) fn type_name(precision: serried::Precision) -> String {
    format!("{}{}", if precision.is_complex() { "complex" } else { "float" }, 8 * precision.bytes())
}

/// The larger of the two parts, which is within a factor of √2 of the modulus and needs no squares.
#[inline]
pub(crate) fn magnitude(value: C64) -> f64 {
    value.re.abs().max(value.im.abs())
}

/// The binary exponent of a magnitude, which is -1023 for all that are subnormal or zero.
#[inline]
pub(crate) fn exponent_of(magnitude: f64) -> i32 {
    (magnitude.to_bits() >> 52) as i32 - 1023
}

/// `value * 2^exponent`, for any exponent. It is exact unless the result is out of range.
#[inline]
pub(crate) fn times_power_of_two(value: C64, exponent: i32) -> C64 {
    let power = |exponent: i32| f64::from_bits(((exponent + 1023) as u64) << 52);
    if exponent.abs() <= 1022 {
        return value * power(exponent);
    }
    let third = exponent.clamp(-3000, 3000) / 3;
    value * power(third) * power(third) * power(exponent.clamp(-3000, 3000) - 2 * third)
}

/// The 2-norm, or NaN if any value is NaN.
pub(crate) fn norm(values: impl Iterator<Item = C64> + Clone) -> f64 {
    let largest = values.clone().map(magnitude).fold(f64::MIN_POSITIVE, f64::max).min(f64::MAX);
    largest * values.fold(0.0, |sum: f64, value| sum + (value / largest).norm_sqr()).sqrt()
}

/// A number as a message shows it.
pub(crate) fn show(value: impl Element) -> String {
    fn part<T: Element>(_: T, part: f64) -> String {
        let is_single = T::precision().real() == serried::Precision::F32;
        if is_single { format!("{:?}", part as f32) } else { format!("{part:?}") }
    }
    let C64 { re, im } = value.widen();
    if im == 0.0 {
        return part(value, re);
    }
    format!("{}{}{}i", part(value, re), if im < 0.0 { '-' } else { '+' }, part(value, im.abs()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scaling_and_norms_reach_both_ends_of_the_range() {
        let tiniest = C64::from(f64::from_bits(1));
        assert_eq!(times_power_of_two(tiniest, 1074 + 1023).re, 2_f64.powi(1023));
        assert_eq!(times_power_of_two(2_f64.powi(1023).into(), -1074 - 1023), tiniest);
        for unit in [2_f64.powi(1000), 2_f64.powi(-1000), 0.0] {
            assert_eq!(norm([C64::new(3.0 * unit, 0.0), C64::new(0.0, 4.0 * unit)].into_iter()), 5.0 * unit);
        }
        assert!(norm([C64::from(f64::NAN)].into_iter()).is_nan());
    }
}
