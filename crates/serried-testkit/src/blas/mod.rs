//! Every routine of `serried::blas` as data: what it takes, inputs for it, and how wrong a result is.
//!
//! Only [`Call::run`] calls the library. The reference is written from the definitions of BLAS, in twice the
//! precision of `f64`, and finds an entry of a band or packed matrix by formulas of its own.
//!
//! ```
//! use serried::Precision;
//! use serried_testkit::C64;
//! use serried_testkit::blas::{Call, Routine, THRESHOLD};
//!
//! let call = Call::new(Routine::Axpy, Precision::F64, 10);
//! let operands = call.operands();
//! let before = |operand: usize, i, j| call.input(1, 0, &operands[operand], i, j);
//! let after = |_, i, j| before(0, i, j) * 0.3 + before(1, i, j);
//! let error = |alpha: f64| call.error([alpha.into(), C64::ZERO], &before, &after, usize::MAX);
//! assert!(error(0.3) < THRESHOLD && error(0.3 + 1e-13) > THRESHOLD);
//! ```

mod call;
mod dispatch;
mod input;
mod operand;
mod reference;
mod rotation;
mod routine;
mod sum;

pub use call::Call;
pub use dispatch::{Factor, Memory};
pub use operand::{Access, Operand, Role};
pub use routine::{Parameter, Routine};

use crate::C64;

/// The bound that Netlib's tests of BLAS hold a scaled error to.
pub const THRESHOLD: f64 = 16.0;

/// One member's stored entries, by the operand's position in [`Call::operands`], the row and the column.
pub type Entries<'a> = &'a dyn Fn(usize, usize, usize) -> C64;
