//! The instruction sets that the kernels are compiled for.

use std::fmt;
use std::str::FromStr;

use serried_core::Error;

/// A family of vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Isa {
    /// x86-64 with 512-bit vectors.
    Avx512,
    /// x86-64 with 256-bit vectors and fused multiply-add.
    Avx2,
    /// AArch64's 128-bit vectors.
    Neon,
    /// One number at a time, on any processor.
    Scalar,
}

impl Isa {
    const BEST_FIRST: [Self; 4] = [Self::Avx512, Self::Avx2, Self::Neon, Self::Scalar];

    /// The instruction sets that this processor has, best first.
    pub fn available() -> Vec<Self> {
        Self::BEST_FIRST.into_iter().filter(|isa| isa.is_available()).collect()
    }

    pub(crate) fn best() -> Self {
        Self::BEST_FIRST.into_iter().find(|isa| isa.is_available()).unwrap_or(Self::Scalar)
    }

    pub(crate) fn is_available(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => pulp::x86::V4::is_available(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => pulp::x86::V3::is_available(),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => pulp::aarch64::Neon::is_available(),
            other => other == Self::Scalar,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Scalar => "scalar",
        }
    }
}

impl fmt::Display for Isa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Isa {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::BEST_FIRST.into_iter().find(|isa| isa.name() == name).ok_or_else(|| {
            Error::Argument(format!("{name:?} is not an instruction set: use avx512, avx2, neon or scalar"))
        })
    }
}
