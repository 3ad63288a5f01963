//! Memory on a device: flat ([`Buffer`], [`Span`]) or arranged as matrices ([`Batch`], [`BatchRef`]).

mod batch;
mod buffer;
mod layout;
mod partition;
mod scalars;
mod shape;
mod span;
mod table;
mod view;

pub use batch::Batch;
pub use buffer::Buffer;
pub use layout::Layout;
pub(crate) use partition::{Group, Groups};
pub use scalars::Scalars;
pub(crate) use scalars::{RawScalars, ScalarsKind};
pub use shape::{Order, Shape, Strides};
pub use span::{Span, SpanMut};
pub use table::RaggedMember;
pub use view::{BatchMut, BatchRef};
pub(crate) use view::{Uniform, View};
