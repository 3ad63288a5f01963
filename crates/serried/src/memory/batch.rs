//! Owned batches of matrices.

use super::View;
use crate::{BatchMut, BatchRef, Buffer, Context, Data, Error, Layout, Result, Shape, Span, SpanMut};

/// Matrices in a device's memory: a [`Buffer`] with a [`Layout`] that does not overlap itself.
#[derive(Debug)]
pub struct Batch<T: Data> {
    buffer: Buffer<T>,
    layout: Layout,
}

impl Context {
    /// Copies host data to the device, as matrices. It waits for the copy.
    ///
    /// # Errors
    /// [`Error::Layout`] if the layout does not fit the data, or may overlap itself. Data that is longer
    /// than a layout with no gaps is an error too: it usually means that the batch size was left out.
    pub fn upload<T: Data>(&self, data: &[T], layout: impl Into<Layout>) -> Result<Batch<T>> {
        let layout = layout.into();
        if let Some(len) = layout.dense_len().filter(|&len| len != data.len()) {
            let (shape, given) = (layout.shape(), data.len());
            return Err(Error::Layout(format!(
                "upload: the data has {given} elements, not the {len} of {shape}"
            )));
        }
        Batch::new(Buffer::from_slice(self, data)?, layout)
    }

    /// Matrices of zeros.
    pub fn zeros<T: Data>(&self, layout: impl Into<Layout>) -> Result<Batch<T>> {
        let layout = layout.into();
        Batch::new(Buffer::zeros(self, layout.required_len()?)?, layout)
    }
}

impl<T: Data> Batch<T> {
    /// Arranges a buffer as matrices, with the checks of [`BatchMut::new`].
    pub fn new(buffer: Buffer<T>, layout: impl Into<Layout>) -> Result<Self> {
        let layout = layout.into();
        layout.check_within(buffer.context(), buffer.len())?;
        layout.check_disjoint()?;
        Ok(Self { buffer, layout })
    }

    /// # Safety
    /// The layout has no gaps, and every entry is written before it is read.
    pub(crate) unsafe fn uninitialized(ctx: &Context, layout: impl Into<Layout>) -> Result<Self> {
        let layout = layout.into();
        let len = layout.required_len()?;
        // SAFETY: the layout has no gaps, so the caller writes every element.
        Self::new(unsafe { Buffer::uninitialized(ctx, len) }?, layout)
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        self.buffer.context()
    }

    /// The size and number of the members.
    pub fn shape(&self) -> Shape {
        self.layout.shape()
    }

    /// How the members are arranged.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Borrows the matrices for reading.
    pub fn view(&self) -> BatchRef<'_, T> {
        BatchRef::over(View::over(self.buffer.span(), self.layout.clone()))
    }

    /// Borrows the matrices for writing.
    pub fn view_mut(&mut self) -> BatchMut<'_, T> {
        BatchMut::over(self.view().raw)
    }

    /// Borrows the memory, padding included, for reading.
    pub fn span(&self) -> Span<'_, T> {
        self.buffer.span()
    }

    /// Borrows the memory, padding included, for writing.
    pub fn span_mut(&mut self) -> SpanMut<'_, T> {
        self.buffer.span_mut()
    }

    /// Waits for the queued work, and copies the memory to the host in its own layout, padding included.
    pub fn to_vec(&self) -> Result<Vec<T>> {
        self.buffer.to_vec()
    }

    /// Gives up the layout, and keeps the memory.
    pub fn into_buffer(self) -> Buffer<T> {
        self.buffer
    }

    /// Hands the batch to another context of the same device, as [`Buffer::move_to`] does.
    ///
    /// # Errors
    /// [`Error::Context`] also if the layout has a table, which stays with the context that it was built for.
    pub fn move_to(&mut self, ctx: &Context) -> Result<()> {
        self.layout.check_within(ctx, self.buffer.len())?;
        self.buffer.move_to(ctx)
    }
}
