//! A scalar argument, as a back end receives it.

use crate::Precision;

/// A scalar from the host, or numbers in the device's memory. It crosses to the GPU's kernels as it is.
///
/// Both back ends scale by one rule. Times 0, an operand is not read. Times 1, it keeps its bits. Times any
/// other real number, its real and imaginary parts are scaled separately, so that an infinity in one does not
/// make NaN of the other.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Coefficient {
    /// The real and imaginary parts, unless `address` is set.
    pub value: [f64; 2],
    /// If not 0, the address of member 0's number. Its provenance is exposed.
    pub address: usize,
    /// The bytes from one member's number to the next's: 0 where they share one.
    pub step: usize,
    /// Whether the numbers in memory are of the element's real type.
    pub real: bool,
    /// Whether the conjugate of the number is meant.
    pub conjugate: bool,
}

impl Coefficient {
    /// 0, from the host.
    pub const ZERO: Self = Self::host(0.0, 0.0);
    /// 1, from the host.
    pub const ONE: Self = Self::host(1.0, 0.0);

    /// A value from the host, which the element type can hold exactly.
    pub const fn host(re: f64, im: f64) -> Self {
        Self { value: [re, im], address: 0, step: 0, real: false, conjugate: false }
    }

    /// `len` numbers of this precision in the device's memory: one for all members, or one for each.
    pub const fn device(address: usize, len: usize, precision: Precision) -> Self {
        let step = if len > 1 { precision.bytes() } else { 0 };
        Self { address, step, real: !precision.is_complex(), ..Self::ZERO }
    }

    /// Its conjugate.
    pub const fn conjugated(self) -> Self {
        Self { conjugate: !self.conjugate, ..self }
    }

    /// A member's real and imaginary parts, for numbers in host memory whose real type is `R`.
    ///
    /// # Safety
    /// The numbers, if there are any, are in host memory, are made of `R`, and cover `member`.
    #[inline]
    pub unsafe fn get<R: Copy + Into<f64>>(&self, member: usize) -> [f64; 2] {
        let [re, im] = if self.address == 0 {
            self.value
        } else {
            let parts = std::ptr::with_exposed_provenance::<R>(self.address + member * self.step);
            // SAFETY: the caller vouches for the numbers.
            unsafe { [(*parts).into(), if self.real { 0.0 } else { (*parts.add(1)).into() }] }
        };
        [re, if self.conjugate { -im } else { im }]
    }
}
