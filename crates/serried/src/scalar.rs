//! The types that a device's memory can hold.

use std::fmt::Debug;

use num_complex::Complex;
use serried_core::Precision;
use serried_core::lapack::Inertia;

pub(crate) mod sealed {
    /// Implemented only for types with no padding, for which all zeros is a value.
    pub trait Data {}

    pub trait Scalar {
        fn real_part(self) -> f64;
        fn widened(self) -> super::Complex<f64>;
        /// Rounds, and for a real type drops the imaginary part.
        fn narrowed(value: super::Complex<f64>) -> Self;
    }
}

/// Plain data that can be kept on a device: a [`Scalar`], `i32`, `i64`, `u8`, `bool` or [`Inertia`].
pub trait Data: sealed::Data + Copy + Debug + Default + PartialEq + Send + Sync + 'static {}

/// The element of a matrix: `f32`, `f64`, or a [`Complex`] of either.
pub trait Scalar: Data + sealed::Scalar {
    /// The type of the real part.
    type Real: Scalar<Real = Self::Real>;
    /// This type, as a value.
    const PRECISION: Precision;
}

macro_rules! data {
    ($($type:ty),*) => {$(
        impl sealed::Data for $type {}
        impl Data for $type {}
    )*};
}

macro_rules! scalar {
    ($type:ty, $real:ty, $precision:ident, $from_parts:expr) => {
        data!($type);

        impl sealed::Scalar for $type {
            fn real_part(self) -> f64 {
                Complex::<$real>::from(self).re.into()
            }

            #[inline]
            fn widened(self) -> Complex<f64> {
                let Complex { re, im } = Complex::<$real>::from(self);
                Complex::new(re.into(), im.into())
            }

            #[inline]
            fn narrowed(value: Complex<f64>) -> Self {
                $from_parts(value.re as $real, value.im as $real)
            }
        }

        impl Scalar for $type {
            type Real = $real;
            const PRECISION: Precision = Precision::$precision;
        }
    };
}

data!(i32, i64, u8, bool, Inertia);
scalar!(f32, f32, F32, |re, _| re);
scalar!(f64, f64, F64, |re, _| re);
scalar!(Complex<f32>, f32, C32, Complex::new);
scalar!(Complex<f64>, f64, C64, Complex::new);
