//! Block sparse row matrices that borrow their values.

use serried_core::sparse::Blocks;

use super::{Bsr, Pattern, bsrmv};
use crate::krylov::{Kind, Operator};
use crate::{Buffer, Complex, Order, Result, Scalar, Span, SpanMut};

/// A borrowed block sparse row matrix.
#[derive(Clone, Copy, Debug)]
pub struct BsrRef<'a, T: Scalar> {
    pub(super) pattern: &'a Pattern,
    pub(super) values: Span<'a, T>,
}

/// A block sparse row matrix whose values are borrowed exclusively.
#[derive(Debug)]
pub struct BsrMut<'a, T: Scalar> {
    pub(super) pattern: &'a Pattern,
    pub(super) values: SpanMut<'a, T>,
}

impl<'a, T: Scalar> BsrRef<'a, T> {
    /// Borrows the values of a pattern's blocks, which lie back to back. Any padding must be the identity.
    ///
    /// # Errors
    /// [`Error::Shape`](crate::Error::Shape) or [`Error::Context`](crate::Error::Context) unless there is one
    /// value for each entry of each block, in the pattern's context.
    pub fn new(pattern: &'a Pattern, values: Span<'a, T>) -> Result<Self> {
        pattern.check_array("BsrRef", "values", values, pattern.stored())?;
        Ok(Self { pattern, values })
    }

    /// Where the blocks are.
    pub fn pattern(&self) -> &'a Pattern {
        self.pattern
    }

    /// The blocks, back to back.
    pub fn values(&self) -> Span<'a, T> {
        self.values
    }

    pub(super) fn blocks(&self) -> Blocks {
        Blocks::direct(self.values.as_ptr().cast_mut().cast(), self.pattern.block_order() == Order::RowMajor)
    }

    /// The blocks at the positions in `map`.
    pub(super) fn blocks_at(&self, map: &Buffer<i32>) -> Blocks {
        Blocks { map: map.span().as_ptr(), ..self.blocks() }
    }
}

impl<'a, T: Scalar> BsrMut<'a, T> {
    /// [`BsrRef::new`] for values that can be written.
    pub fn new(pattern: &'a Pattern, values: SpanMut<'a, T>) -> Result<Self> {
        pattern.check_array("BsrMut", "values", values.span(), pattern.stored())?;
        Ok(Self { pattern, values })
    }

    /// Borrows it for reading.
    pub fn view(&self) -> BsrRef<'_, T> {
        BsrRef { pattern: self.pattern, values: self.values.span() }
    }

    /// Borrows it again for a shorter time, so that a call does not consume it.
    pub fn view_mut(&mut self) -> BsrMut<'_, T> {
        BsrMut { pattern: self.pattern, values: self.values.span_mut() }
    }
}

impl<'a, T: Scalar> From<&'a Bsr<T>> for BsrRef<'a, T> {
    fn from(matrix: &'a Bsr<T>) -> Self {
        matrix.view()
    }
}

impl<'a, T: Scalar> From<&'a mut Bsr<T>> for BsrMut<'a, T> {
    fn from(matrix: &'a mut Bsr<T>) -> Self {
        matrix.view_mut()
    }
}

impl<T: Scalar> Operator<T> for BsrRef<'_, T> {
    fn apply(&self, x: Span<'_, T>, y: SpanMut<'_, T>) -> Result<()> {
        bsrmv(T::narrowed(Complex::ONE), *self, x, T::default(), y)
    }

    fn kind(&self) -> Kind<'_, T> {
        Kind::Matrix(*self)
    }
}

impl<T: Scalar> Operator<T> for Bsr<T> {
    fn apply(&self, x: Span<'_, T>, y: SpanMut<'_, T>) -> Result<()> {
        self.view().apply(x, y)
    }

    fn kind(&self) -> Kind<'_, T> {
        Kind::Matrix(self.view())
    }
}
