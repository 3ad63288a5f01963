//! Borrowed, flat memory.

use std::marker::PhantomData;
use std::ops::Range;
use std::ptr;

use serried_gpu::Transfer;

use super::layout::check_range;
use crate::{Buffer, Context, Data, Device, Error, Result};

/// A borrowed array in a device's memory: what `&[T]` is on the host.
#[derive(Clone, Copy, Debug)]
pub struct Span<'a, T: Data> {
    ctx: &'a Context,
    address: usize,
    len: usize,
    borrow: PhantomData<&'a [T]>,
}

/// An exclusively borrowed array in a device's memory: what `&mut [T]` is on the host.
#[derive(Debug)]
pub struct SpanMut<'a, T: Data> {
    span: Span<'a, T>,
    borrow: PhantomData<&'a mut [T]>,
}

impl<'a, T: Data> From<&'a Buffer<T>> for Span<'a, T> {
    fn from(buffer: &'a Buffer<T>) -> Self {
        buffer.span()
    }
}

impl<'a, T: Data> From<&'a mut Buffer<T>> for SpanMut<'a, T> {
    fn from(buffer: &'a mut Buffer<T>) -> Self {
        buffer.span_mut()
    }
}

impl<'a, T: Data> Span<'a, T> {
    /// Borrows a slice, for a CPU context.
    ///
    /// # Errors
    /// [`Error::Context`] on a GPU, which cannot use host memory.
    pub fn from_host(ctx: &'a Context, data: &'a [T]) -> Result<Self> {
        Self::on_host(ctx, data.as_ptr(), data.len())
    }

    /// Borrows memory that another library owns.
    ///
    /// # Safety
    /// `data` points to `len` elements on `ctx`'s device, which stay alive until the work that is queued through this
    /// span has finished. Those that the work reads are initialised, and nothing else writes those that it touches
    /// meanwhile. It is aligned for `T`; on a GPU a complex number is aligned to its whole size, as CUDA's own are.
    pub unsafe fn from_raw_parts(ctx: &'a Context, data: *const T, len: usize) -> Self {
        Self::at(ctx, data.expose_provenance(), len)
    }

    fn on_host(ctx: &'a Context, data: *const T, len: usize) -> Result<Self> {
        match ctx.device() {
            Device::Cpu => Ok(Self::at(ctx, data.expose_provenance(), len)),
            gpu => Err(Error::Context(format!("{gpu} cannot borrow host memory: upload it instead"))),
        }
    }

    pub(super) fn at(ctx: &'a Context, address: usize, len: usize) -> Self {
        Self { ctx, address, len, borrow: PhantomData }
    }

    pub(crate) fn address(&self) -> usize {
        self.address
    }

    /// The context that the memory belongs to.
    pub fn context(&self) -> &'a Context {
        self.ctx
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The address of the first element, on the device.
    pub fn as_ptr(&self) -> *const T {
        ptr::with_exposed_provenance(self.address)
    }

    /// A part of the span.
    pub fn slice(self, range: Range<usize>) -> Result<Self> {
        let len = check_range("slice", "elements", &range, self.len)?;
        Ok(Self::at(self.ctx, self.address + range.start * size_of::<T>(), len))
    }

    /// Waits for the queued work, and copies the elements to the host.
    pub fn to_vec(&self) -> Result<Vec<T>> {
        let mut data = Vec::<T>::new();
        let exhausted = |_| Error::OutOfMemory(format!("the host has no room for {} elements", self.len));
        data.try_reserve_exact(self.len).map_err(exhausted)?;
        // SAFETY: the vector has room for the elements, and the copy writes them all.
        unsafe {
            self.download(data.as_mut_ptr())?;
            data.set_len(self.len);
        }
        Ok(data)
    }

    /// Waits for the queued work, and copies the elements into a slice of the same length.
    pub fn copy_to_slice(&self, data: &mut [T]) -> Result<()> {
        check_lengths("copy_to_slice", self.len, data.len())?;
        // SAFETY: the slice is exclusive and long enough.
        unsafe { self.download(data.as_mut_ptr()) }
    }

    /// # Safety
    /// `to` is exclusive host memory for `self.len` elements.
    unsafe fn download(&self, to: *mut T) -> Result<()> {
        let bytes = self.len * size_of::<T>();
        // SAFETY: the caller vouches for the destination, and the span for the source.
        unsafe { self.ctx.backend().copy(Transfer::Download, to.expose_provenance(), self.address, bytes) }
    }
}

impl<'a, T: Data> SpanMut<'a, T> {
    /// Borrows a slice, for a CPU context.
    ///
    /// # Errors
    /// [`Error::Context`] on a GPU, which cannot use host memory.
    pub fn from_host(ctx: &'a Context, data: &'a mut [T]) -> Result<Self> {
        Span::on_host(ctx, data.as_mut_ptr(), data.len()).map(Self::over)
    }

    /// Borrows memory that another library owns.
    ///
    /// # Safety
    /// As for [`Span::from_raw_parts`], and nothing else reads the elements that the work writes.
    pub unsafe fn from_raw_parts(ctx: &'a Context, data: *mut T, len: usize) -> Self {
        Self::over(Span::at(ctx, data.expose_provenance(), len))
    }

    /// The caller holds the memory exclusively for `'a`.
    pub(super) fn over(span: Span<'a, T>) -> Self {
        Self { span, borrow: PhantomData }
    }

    pub(super) fn into_span(self) -> Span<'a, T> {
        self.span
    }

    /// Borrows it for reading.
    pub fn span(&self) -> Span<'_, T> {
        self.span
    }

    /// Borrows it again for a shorter time, so that a call does not consume it.
    pub fn span_mut(&mut self) -> SpanMut<'_, T> {
        SpanMut::over(self.span)
    }

    /// The address of the first element, on the device.
    pub fn as_mut_ptr(&mut self) -> *mut T {
        self.span.as_ptr().cast_mut()
    }

    /// A part of the span.
    pub fn slice(self, range: Range<usize>) -> Result<Self> {
        self.span.slice(range).map(Self::over)
    }

    /// Overwrites the elements from a slice of the same length. It waits for the copy.
    pub fn copy_from_slice(&mut self, data: &[T]) -> Result<()> {
        check_lengths("copy_from_slice", data.len(), self.span.len)?;
        // SAFETY: the slice is host memory of the right length.
        unsafe { self.overwrite(Transfer::Upload, data.as_ptr().expose_provenance()) }
    }

    /// Queues a copy from a span of the same length and context.
    pub fn copy_from(&mut self, source: Span<'_, T>) -> Result<()> {
        check_lengths("copy_from", source.len, self.span.len)?;
        if source.ctx != self.span.ctx {
            return Err(Error::Context("copy_from: the source belongs to another context".into()));
        }
        // SAFETY: the source is this context's memory, of the right length.
        unsafe { self.overwrite(Transfer::OnDevice, source.address) }
    }

    /// # Safety
    /// `from` holds as many elements as the span, where `transfer` says.
    unsafe fn overwrite(&mut self, transfer: Transfer, from: usize) -> Result<()> {
        let Span { ctx, address, len, .. } = self.span;
        // SAFETY: the caller vouches for the source, which an exclusive span cannot overlap.
        unsafe { ctx.backend().copy(transfer, address, from, len * size_of::<T>()) }
    }
}

fn check_lengths(what: &str, source: usize, destination: usize) -> Result<()> {
    if source != destination {
        return Err(Error::Shape(format!(
            "{what}: the source has {source} elements, but the destination has {destination}"
        )));
    }
    Ok(())
}
