//! Memory on a device: flat ([`Buffer`], [`Span`]) or arranged as matrices ([`Batch`], [`BatchRef`]).

mod batch;
mod buffer;
mod layout;
mod scalars;
mod shape;
mod span;
mod table;
mod view;

pub use batch::Batch;
pub use buffer::Buffer;
pub use layout::Layout;
pub use scalars::Scalars;
pub(crate) use scalars::ScalarsKind;
pub use shape::{Order, Shape, Strides};
pub use span::{Span, SpanMut};
pub use table::RaggedMember;
pub(crate) use view::View;
pub use view::{BatchMut, BatchRef};
