//! The block Jacobi preconditioner.

use super::describe::hermitian;
use super::structure::Structure;
use super::{Bsr, BsrRef, Format, Pattern};
use crate::krylov::{Kind, Operator};
use crate::observe::{Description, Part};
use crate::{
    BatchMut, BatchRef, Buffer, Cholesky, Layout, Order, Result, Scalar, Shape, Span, SpanMut, Uplo,
};

/// The inverses of the diagonal blocks of a Hermitian matrix, whose lower triangles alone are read.
///
/// It is a weaker preconditioner than [`Ic0`](super::Ic0), but needs no analysis, and no row waits for another.
///
/// ```
/// use serried::krylov::Operator;
/// use serried::sparse::{BlockJacobi, BlockSize, Bsr};
/// use serried::{Buffer, Context, Device};
///
/// let ctx = Context::new(Device::Auto)?;
/// let a = Bsr::from_csr(&ctx, BlockSize::Fixed(1), &[0, 2, 4], &[0, 1, 0, 1], &[4.0, 1.0, 1.0, 16.0])?;
/// let jacobi = BlockJacobi::new(&a)?;
/// jacobi.check()?;
///
/// let (x, mut y) = (Buffer::from_slice(&ctx, &[8.0, 8.0])?, Buffer::zeros(&ctx, 2)?);
/// jacobi.apply(x.span(), y.span_mut())?;
/// assert_eq!(y.to_vec()?, [2.0, 0.5]);
/// # Ok::<(), serried::Error>(())
/// ```
#[derive(Debug)]
pub struct BlockJacobi<T: Scalar> {
    pattern: Pattern,
    /// The diagonal blocks among the matrix's values, taken as column-major.
    diagonal: Layout,
    factors: Cholesky<T>,
    inverse: Bsr<T>,
}

impl<T: Scalar> BlockJacobi<T> {
    /// Inverts the diagonal blocks of `a`. One that is not positive definite is no error here: see
    /// [`check`](Self::check).
    ///
    /// # Errors
    /// [`Error::Structure`](crate::Error::Structure) if a diagonal block is missing.
    pub fn new<'a>(a: impl Into<BsrRef<'a, T>>) -> Result<Self> {
        let (routine, a) = ("BlockJacobi", a.into());
        let pattern = a.pattern.clone();
        let (ctx, size, rows) = (pattern.context(), pattern.block_size(), pattern.block_rows());
        let start = |row| match pattern.structure().find(row, row) {
            Some(at) => Ok(at * size * size),
            None => Err(pattern.missing_diagonal(routine, row)),
        };
        let starts = (0..rows).map(start).collect::<Result<Vec<_>>>()?;
        let shape = Shape::square(size).batch(rows);
        let diagonal = Layout::from_offsets(ctx, shape, Order::ColumnMajor.strides(size), &starts)?;

        let blocks = Structure { offsets: (0..=rows as i32).collect(), columns: (0..rows as i32).collect() };
        let inverse = Pattern::new(routine, ctx, &Format::default(), pattern.order(), size, blocks, None)?;
        let inverse = Bsr::new(inverse, Buffer::zeros(ctx, rows * size * size)?)?;
        inverting(a, || {
            let factors = Cholesky::new(diagonal_blocks(a, &diagonal)?, Uplo::Lower)?;
            let mut this = Self { pattern, diagonal, factors, inverse };
            this.invert()?;
            Ok(this)
        })
    }

    /// Inverts the diagonal blocks of new values on the same pattern, into the same memory. It only queues work.
    ///
    /// # Errors
    /// [`Error::Structure`](crate::Error::Structure) for another pattern; the old inverses then stand.
    pub fn refactor<'a>(&mut self, a: impl Into<BsrRef<'a, T>>) -> Result<()> {
        let a = a.into();
        a.pattern.check_same("refactor", "the preconditioner", &self.pattern)?;
        inverting(a, || {
            self.factors.refactor(diagonal_blocks(a, &self.diagonal)?)?;
            self.invert()
        })
    }

    /// Waits for the inverses, and names the blocks that are not positive definite. Their inverses are NaN.
    ///
    /// # Errors
    /// [`Error::Numerical`](crate::Error::Numerical) if there are any. Its members are block rows.
    pub fn check(&self) -> Result<()> {
        self.factors.check()
    }

    fn invert(&mut self) -> Result<()> {
        let layout = Layout::contiguous(self.diagonal.shape(), self.inverse.pattern().block_order());
        self.factors.inverse_into(BatchMut::new(self.inverse.values_mut(), layout)?)
    }
}

/// Runs the steps that invert the diagonal blocks of `a`, as one routine.
fn inverting<T: Scalar, R>(a: BsrRef<'_, T>, steps: impl FnOnce() -> Result<R>) -> Result<R> {
    let describe = || {
        let mut description = Description::new("jacobi", T::PRECISION);
        description.sparse(a.pattern.order(), Some(a.pattern)).matrix(a, Part::Diagonal, hermitian).read();
        description
    };
    // SAFETY: only `a` is described.
    unsafe { a.pattern.context().observed(describe, steps) }
}

fn diagonal_blocks<'a, T: Scalar>(a: BsrRef<'a, T>, column_major: &Layout) -> Result<BatchRef<'a, T>> {
    let blocks = BatchRef::new(a.values, column_major)?;
    match a.pattern.block_order() {
        Order::ColumnMajor => Ok(blocks),
        Order::RowMajor => blocks.transposed(),
    }
}

impl<T: Scalar> Operator<T> for BlockJacobi<T> {
    fn apply(&self, x: Span<'_, T>, mut y: SpanMut<'_, T>) -> Result<()> {
        let pattern = &self.pattern;
        pattern.check_array("BlockJacobi", "x", x, pattern.order())?;
        pattern.check_array("BlockJacobi", "y", y.span(), pattern.order())?;
        let output = y.as_mut_ptr();
        // SAFETY: the vectors are our context's, and `y` is not in use while it is described.
        unsafe {
            let y_again = || Span::from_raw_parts(pattern.context(), output, x.len());
            let describe = || Description::application("jacobi_apply", pattern, x, y_again());
            pattern.context().observed(describe, || self.inverse.apply(x, y))
        }
    }

    fn kind(&self) -> Kind<'_, T> {
        Kind::Jacobi
    }
}
