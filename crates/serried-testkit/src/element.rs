//! The four element types, and their conversions to the one that checks are computed in.

use bytemuck::{bytes_of, pod_read_unaligned};
use num_complex::Complex;
use serried_core::Precision;

/// The type that holds an element of any precision exactly.
pub type C64 = Complex<f64>;

/// `f32`, `f64` and their complex forms.
pub trait Element: bytemuck::Pod + Send + Sync {
    /// The same value.
    fn widen(self) -> C64;
    /// The nearest value. A real type drops the imaginary part.
    fn narrow(value: C64) -> Self;
    /// Which of the four this is.
    fn precision() -> Precision;
}

macro_rules! elements {
    ($real:ty, $real_precision:ident, $complex_precision:ident) => {
        impl Element for $real {
            #[inline]
            fn widen(self) -> C64 {
                C64::new(self.into(), 0.0)
            }
            #[inline]
            fn narrow(value: C64) -> Self {
                value.re as $real
            }
            fn precision() -> Precision {
                Precision::$real_precision
            }
        }

        impl Element for Complex<$real> {
            #[inline]
            fn widen(self) -> C64 {
                C64::new(self.re.into(), self.im.into())
            }
            #[inline]
            fn narrow(value: C64) -> Self {
                Self::new(value.re as $real, value.im as $real)
            }
            fn precision() -> Precision {
                Precision::$complex_precision
            }
        }
    };
}
elements!(f32, F32, C32);
elements!(f64, F64, C64);

/// The nearest value that `precision` can hold.
#[inline]
pub fn round(precision: Precision, value: C64) -> C64 {
    match precision {
        Precision::F32 => f32::narrow(value).widen(),
        Precision::F64 => f64::narrow(value).widen(),
        Precision::C32 => Complex::<f32>::narrow(value).widen(),
        Precision::C64 => value,
    }
}

/// Stores the nearest value as one element of `precision`, which `bytes` must fit exactly.
#[inline]
pub fn encode(precision: Precision, value: C64, bytes: &mut [u8]) {
    match precision {
        Precision::F32 => bytes.copy_from_slice(bytes_of(&f32::narrow(value))),
        Precision::F64 => bytes.copy_from_slice(bytes_of(&f64::narrow(value))),
        Precision::C32 => bytes.copy_from_slice(bytes_of(&Complex::<f32>::narrow(value))),
        Precision::C64 => bytes.copy_from_slice(bytes_of(&value)),
    }
}

/// The inverse of [`encode`].
#[inline]
pub fn decode(precision: Precision, bytes: &[u8]) -> C64 {
    match precision {
        Precision::F32 => pod_read_unaligned::<f32>(bytes).widen(),
        Precision::F64 => pod_read_unaligned::<f64>(bytes).widen(),
        Precision::C32 => pod_read_unaligned::<Complex<f32>>(bytes).widen(),
        Precision::C64 => pod_read_unaligned(bytes),
    }
}

/// Half the distance from 1 to the next number: the `eps` of LAPACK's scaled residuals.
pub fn unit_roundoff(precision: Precision) -> f64 {
    precision.epsilon() / 2.0
}

/// The least normal number: `eps` times it is what one underflow can lose.
pub(crate) fn least_normal(precision: Precision) -> f64 {
    if precision.real() == Precision::F32 { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE }
}
