//! What the tests stand on. Only thin shims are generic, so a test is compiled once for all four types.

/// Evaluates `$body` with `$T` as the element type of `$precision`.
macro_rules! typed {
    ($precision:expr, $T:ident => $body:expr) => {
        match $precision {
            serried::Precision::F32 => typed!(@ f32, $T, $body),
            serried::Precision::F64 => typed!(@ f64, $T, $body),
            serried::Precision::C32 => typed!(@ serried::Complex<f32>, $T, $body),
            serried::Precision::C64 => typed!(@ serried::Complex<f64>, $T, $body),
        }
    };
    (@ $type:ty, $T:ident, $body:expr) => {{
        type $T = $type;
        $body
    }};
}

mod arrangement;
mod array;
mod call;
mod case;
mod checks;
mod factorization;
mod fused;
pub(crate) mod meter;
mod scattered;
mod suite;
mod target;

pub(crate) use arrangement::{Arrangement, Members};
pub(crate) use array::{Array, Kind, Part};
pub(crate) use case::{Case, Factors, Outcome, Summary};
pub(crate) use checks::{assert_error, is_nan, same_bits};
pub(crate) use factorization::{Factorization, Source};
pub(crate) use scattered::Scattered;
pub(crate) use suite::{Family, Sizes, Suite};
pub(crate) use target::{Plan, Target};
