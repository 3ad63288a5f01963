//! What an iterative solver needs of a matrix or a preconditioner.

use crate::sparse::{BsrRef, Ordering};
use crate::{Result, Scalar, Span, SpanMut};

/// A square linear map on vectors in a device's memory: a matrix, or the inverse that a preconditioner applies.
///
/// ```
/// use serried::krylov::Operator;
/// use serried::{Buffer, Context, Device, Result, Span, SpanMut};
///
/// /// Doubles a vector by way of the host. A fast operator would queue a kernel on `x.context()`.
/// struct Double;
///
/// impl Operator<f64> for Double {
///     fn apply(&self, x: Span<'_, f64>, mut y: SpanMut<'_, f64>) -> Result<()> {
///         y.copy_from_slice(&x.to_vec()?.iter().map(|x| 2.0 * x).collect::<Vec<_>>())
///     }
/// }
///
/// let ctx = Context::new(Device::Auto)?;
/// let (x, mut y) = (Buffer::from_slice(&ctx, &[1.0, 2.0])?, Buffer::zeros(&ctx, 2)?);
/// Double.apply(x.span(), y.span_mut())?;
/// assert_eq!(y.to_vec()?, [2.0, 4.0]);
/// # Ok::<(), serried::Error>(())
/// ```
pub trait Operator<T: Scalar> {
    /// Queues `y = op(x)` on the vectors' context. What `y` holds beforehand must not matter.
    ///
    /// # Errors
    /// [`Error::Shape`](crate::Error::Shape) or [`Error::Context`](crate::Error::Context) if the vectors do not
    /// suit the operator. A solver passes any error on.
    fn apply(&self, x: Span<'_, T>, y: SpanMut<'_, T>) -> Result<()>;

    /// Whether [`apply`](Self::apply) only copies, so that a solver may skip it.
    fn is_identity(&self) -> bool {
        false
    }

    #[doc(hidden)]
    fn kind(&self) -> Kind<'_, T> {
        Kind::Other
    }
}

/// Which of the library's own an operator is, for the call log and the numerics check. No user can name it.
#[derive(Debug)]
pub enum Kind<'a, T: Scalar> {
    Matrix(BsrRef<'a, T>),
    Ic0(Ordering),
    Jacobi,
    Other,
}

/// The identity of any order. As a preconditioner it stands for none, and costs nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Identity;

impl<T: Scalar> Operator<T> for Identity {
    fn apply(&self, x: Span<'_, T>, mut y: SpanMut<'_, T>) -> Result<()> {
        y.copy_from(x)
    }

    fn is_identity(&self) -> bool {
        true
    }
}
