//! The types of array elements.

use serried::{Complex, Data, Inertia, Precision};

/// The type of an array's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dtype {
    Scalar(Precision),
    Bool,
    I32,
    I64,
    /// Any other integer, which can only be converted.
    Integer,
    /// Half precision and the like, by the name of its family and its bits.
    Unsupported(&'static str, u8),
}

impl Dtype {
    /// From DLPack's `DLDataType`.
    pub(super) fn from_dlpack(code: u8, bits: u8, lanes: u16) -> Self {
        match (code, bits) {
            _ if lanes != 1 => Self::Unsupported("a vector of ", bits),
            (0, 32) => Self::I32,
            (0, 64) => Self::I64,
            (0 | 1, _) => Self::Integer,
            (2, 32) => Precision::F32.into(),
            (2, 64) => Precision::F64.into(),
            (5, 64) => Precision::C32.into(),
            (5, 128) => Precision::C64.into(),
            (6, 8) => Self::Bool,
            (4, _) => Self::Unsupported("bfloat", bits),
            (5, _) => Self::Unsupported("complex", bits),
            _ => Self::Unsupported("float", bits),
        }
    }

    /// What every framework calls a type that the library takes.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Scalar(Precision::F32) => "float32",
            Self::Scalar(Precision::F64) => "float64",
            Self::Scalar(Precision::C32) => "complex64",
            Self::Scalar(Precision::C64) => "complex128",
            Self::Bool => "bool",
            Self::I32 => "int32",
            Self::I64 => "int64",
            Self::Integer => "an integer type",
            Self::Unsupported(..) => "an unsupported type",
        }
    }

    /// The size of a type that the library takes, and otherwise 1.
    pub(crate) fn bytes(self) -> usize {
        match self {
            Self::Scalar(precision) => precision.bytes(),
            Self::I32 => 4,
            Self::I64 => 8,
            Self::Bool | Self::Integer | Self::Unsupported(..) => 1,
        }
    }

    pub(crate) fn is_complex(self) -> bool {
        matches!(self, Self::Scalar(precision) if precision.is_complex())
    }
}

impl From<Precision> for Dtype {
    fn from(precision: Precision) -> Self {
        Self::Scalar(precision)
    }
}

/// What an array can be viewed as.
pub(crate) trait Element: Data {
    /// The array's type. An element may take several of its numbers.
    const DTYPE: Dtype;
}

macro_rules! elements {
    ($($type:ty => $dtype:expr),*) => {$(
        impl Element for $type {
            const DTYPE: Dtype = $dtype;
        }
    )*};
}

elements!(
    f32 => Dtype::Scalar(Precision::F32),
    f64 => Dtype::Scalar(Precision::F64),
    Complex<f32> => Dtype::Scalar(Precision::C32),
    Complex<f64> => Dtype::Scalar(Precision::C64),
    bool => Dtype::Bool,
    i32 => Dtype::I32,
    Inertia => Dtype::I32
);

/// Evaluates an expression with `$T` standing for the scalar type of a precision.
macro_rules! by_type {
    ($precision:expr, $T:ident => $body:expr) => {
        match $precision {
            serried::Precision::F32 => by_type!(@as f32, $T, $body),
            serried::Precision::F64 => by_type!(@as f64, $T, $body),
            serried::Precision::C32 => by_type!(@as serried::Complex<f32>, $T, $body),
            serried::Precision::C64 => by_type!(@as serried::Complex<f64>, $T, $body),
        }
    };
    (@as $type:ty, $T:ident, $body:expr) => {{
        type $T = $type;
        $body
    }};
}

pub(crate) use by_type;
