//! Factorizations that own their factors and remember which members failed.

mod cholesky;
mod factored;
mod input;
mod ldl;
mod retry;

pub use cholesky::Cholesky;
pub use input::Input;
pub use ldl::Ldl;
