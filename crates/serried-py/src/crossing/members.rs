//! An array's batch dimensions as the library's one, and its views.

use std::marker::PhantomData;
use std::ptr;

use serried::{BatchMut, BatchRef, Context, Error, Layout, Result, Shape, Span, SpanMut, Strides};

use super::ragged::Placed;
use super::{Array, Dtype, Element};

/// The one stride that walks through `batch` in C's order, in an array whose own batch broadcasts to it.
pub(crate) fn flat_stride(array: &Array<'_>, batch: &[usize]) -> Option<isize> {
    if batch.contains(&0) || array.memory.is_empty() {
        return Some(0);
    }
    let own = array.batch().iter().zip(&array.memory.strides).rev();
    let strides = own.map(|(&len, &stride)| if len == 1 { 0 } else { stride }).chain(std::iter::repeat(0));
    let mut axes = batch.iter().rev().zip(strides).filter(|&(&len, _)| len > 1);
    let Some((&len, finest)) = axes.next() else { return Some(0) };
    let step_over = |stride: isize, len: usize| stride.checked_mul(len.try_into().ok()?);
    let follows = |expected, (&len, stride)| step_over(stride, len).filter(|_| stride == expected);
    axes.try_fold(step_over(finest, len)?, follows).map(|_| finest)
}

/// The members of an [`Array`], one stride apart. Unlike the array, they can be used without the GIL.
#[derive(Debug)]
pub(crate) struct Members<'c> {
    name: &'static str,
    address: usize,
    dtype: Dtype,
    shape: Shape,
    strides: Strides,
    member_stride: isize,
    writable: bool,
    /// Where they are if they are ragged, in place of the strides.
    placed: Option<Placed>,
    call: PhantomData<&'c ()>,
}

impl<'c> Members<'c> {
    pub(super) fn new(array: &Array<'c>, count: usize, member_stride: isize) -> Self {
        let stride = |axis| array.memory.strides.get(array.batch().len() + axis).copied().unwrap_or(0);
        Self {
            name: array.name,
            // An empty array may have any address, and a slice may not.
            address: if array.memory.is_empty() { align_of::<u128>() } else { array.memory.address },
            dtype: array.dtype(),
            shape: Shape::matrix(array.rows(), array.cols()).batch(count),
            strides: Strides { row: stride(0), col: stride(1) },
            member_stride,
            writable: array.writable,
            placed: None,
            call: PhantomData,
        }
    }

    pub(super) fn at(self, placed: Placed) -> Self {
        Self { placed: Some(placed), ..self }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    /// The diagonals of square matrices of one size, as columns.
    pub(crate) fn diagonals(self) -> Self {
        let strides = Strides { row: self.strides.row.wrapping_add(self.strides.col), col: 0 };
        Self { shape: Shape::vector(self.shape.rows).batch(self.shape.count), strides, ..self }
    }

    /// Vectors, as the columns of one matrix.
    pub(crate) fn side_by_side(self) -> Self {
        let strides = Strides { col: self.member_stride, ..self.strides };
        Self { shape: Shape::matrix(self.shape.rows, self.shape.count), strides, member_stride: 0, ..self }
    }

    /// Whether they are back to back, in C's order.
    pub(super) fn is_contiguous(&self) -> bool {
        let Shape { rows, cols, count, .. } = self.shape;
        let axes = [(cols, self.strides.col, 1), (rows, self.strides.row, cols)];
        let mut axes = axes.into_iter().chain([(count, self.member_stride, rows.saturating_mul(cols))]);
        self.placed.is_some()
            || self.shape.is_empty()
            || axes.all(|(len, stride, dense)| len == 1 || stride == dense as isize)
    }

    pub(crate) fn view<'a, T: Element>(&'a self, ctx: &'a Context) -> Result<BatchRef<'a, T>> {
        let (start, layout) = self.layout::<T>()?;
        // SAFETY: the call keeps the array alive, on its device and aligned, until its work has run. Work touches only
        // the layout's elements, and not what lies between them, and reads a new array's only once they are written or
        // where any value serves. The call has copied each input that may share an element with an output.
        BatchRef::new(unsafe { Span::from_raw_parts(ctx, start, layout.required_len()?) }, layout)
    }

    pub(crate) fn view_mut<'a, T: Element>(&'a mut self, ctx: &'a Context) -> Result<BatchMut<'a, T>> {
        assert!(self.writable);
        let (start, layout) = self.layout::<T>()?;
        // SAFETY: as above, and no two outputs share an element.
        BatchMut::new(unsafe { SpanMut::from_raw_parts(ctx, start, layout.required_len()?) }, layout)
    }

    /// Contiguous members, flat.
    pub(crate) fn span<'a, T: Element>(&'a self, ctx: &'a Context) -> Result<Span<'a, T>> {
        let (start, len) = self.flat::<T>()?;
        // SAFETY: as for `view`.
        Ok(unsafe { Span::from_raw_parts(ctx, start, len) })
    }

    pub(crate) fn span_mut<'a, T: Element>(&'a mut self, ctx: &'a Context) -> Result<SpanMut<'a, T>> {
        assert!(self.writable);
        let (start, len) = self.flat::<T>()?;
        // SAFETY: as for `view_mut`.
        Ok(unsafe { SpanMut::from_raw_parts(ctx, start, len) })
    }

    fn flat<T: Element>(&self) -> Result<(*mut T, usize)> {
        if !self.is_contiguous() {
            return Err(Error::Layout(format!("{} must be contiguous", self.name)));
        }
        let (start, layout) = self.layout::<T>()?;
        Ok((start, layout.required_len()? * self.dtype.bytes() / size_of::<T>()))
    }

    /// The lowest address of any element, and the layout from there.
    fn layout<T: Element>(&self) -> Result<(*mut T, Layout)> {
        if self.dtype != T::DTYPE {
            let (name, is, needed) = (self.name, self.dtype.name(), T::DTYPE.name());
            return Err(Error::Unsupported(format!("{name} is {is}, but must be {needed}")));
        }
        if let Some(Placed { layout, len }) = &self.placed {
            let (name, needed) = (self.name, layout.required_len()?);
            if needed > *len {
                return Err(Error::Layout(format!(
                    "the data of {name} has {len} entries, but its sizes need {needed}"
                )));
            }
            return Ok((ptr::with_exposed_provenance_mut(self.address), layout.clone()));
        }
        let Shape { rows, cols, count, .. } = self.shape;
        let axes = [(rows, self.strides.row), (cols, self.strides.col), (count, self.member_stride)];
        let backwards = axes.into_iter().filter(|&(_, stride)| stride < 0 && !self.shape.is_empty());
        let behind = backwards.fold(0_usize, |sum, (len, stride)| {
            sum.saturating_add((len - 1).saturating_mul(stride.unsigned_abs()))
        });
        let start = ptr::with_exposed_provenance_mut::<T>(self.address).wrapping_sub(behind);
        Ok((start, Layout::strided(self.shape, self.strides, self.member_stride).offset(behind)))
    }
}
