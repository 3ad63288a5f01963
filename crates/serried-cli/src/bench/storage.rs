//! A batch on the device, held as bytes so that Serried and its peers can be given the same thing.

use std::ffi::{c_int, c_void};
use std::ops::Range;

use serried::{
    BatchMut, BatchRef, Buffer, Context, Error, Layout, Order, Precision, Result, Scalar, Shape, Span,
    SpanMut,
};
use serried_testkit::{Matrix, decode, encode, generate_into};

use super::problem::Form;

/// A strided batch, in elements. No two entries overlap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Geometry {
    pub(super) precision: Precision,
    pub(super) shape: Shape,
    pub(super) order: Order,
    pub(super) ld: usize,
    pub(super) stride: usize,
}

#[derive(Debug)]
pub(super) struct Stored {
    geometry: Geometry,
    form: Form,
    memory: Buffer<u8>,
    /// The address of each member.
    pointers: Buffer<i64>,
    /// What [`restore`](Self::restore) puts back.
    saved: Buffer<u8>,
}

/// A column-major batch, as a peer takes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Foreign {
    pub(super) first: *mut c_void,
    pub(super) pointers: *const *mut c_void,
    pub(super) cols: c_int,
    pub(super) ld: c_int,
    pub(super) stride: i64,
}

impl Geometry {
    pub(super) fn member_bytes(&self) -> usize {
        self.stride.saturating_mul(self.precision.bytes())
    }

    /// The bytes of entry `(i, j)`, within its member's.
    pub(super) fn entry(&self, i: usize, j: usize) -> Range<usize> {
        let element = if self.order == Order::ColumnMajor { i + j * self.ld } else { i * self.ld + j };
        element * self.precision.bytes()..(element + 1) * self.precision.bytes()
    }

    /// The member that starts at `bytes`.
    pub(super) fn read(&self, bytes: &[u8]) -> Matrix {
        Matrix::from_fn(self.shape.rows, self.shape.cols, |i, j| {
            decode(self.precision, &bytes[self.entry(i, j)])
        })
    }

    /// The memory of a batch with these members, on the host.
    pub(super) fn generate(&self, member: &(dyn Fn(usize) -> Matrix + Sync)) -> Result<Vec<u8>> {
        let len = self.member_bytes().saturating_mul(self.shape.count);
        let mut bytes = bytemuck::try_zeroed_vec(len)
            .map_err(|()| Error::OutOfMemory(format!("the host has no room for {}", self.shape)))?;
        generate_into(&mut bytes, self.member_bytes(), &|index, bytes| {
            let matrix = member(index);
            for j in 0..matrix.cols() {
                (0..)
                    .zip(matrix.column(j))
                    .for_each(|(i, &value)| encode(self.precision, value, &mut bytes[self.entry(i, j)]));
            }
        });
        Ok(bytes)
    }
}

impl Stored {
    /// Uploads what [`Geometry::generate`] made.
    pub(super) fn new(ctx: &Context, geometry: Geometry, form: Form, bytes: &[u8]) -> Result<Self> {
        assert_eq!(bytes.len(), geometry.member_bytes() * geometry.shape.count);
        let memory = Buffer::from_slice(ctx, bytes)?;
        let first = memory.span().as_ptr().expose_provenance();
        let addresses: Vec<_> = (0..geometry.shape.count)
            .map(|member| (first + member * geometry.member_bytes()) as i64)
            .collect();
        let (pointers, saved) = (Buffer::from_slice(ctx, &addresses)?, Buffer::zeros(ctx, bytes.len())?);
        Ok(Self { geometry, form, memory, pointers, saved })
    }

    pub(super) fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub(super) fn save(&mut self) -> Result<()> {
        self.saved.span_mut().copy_from(self.memory.span())
    }

    pub(super) fn restore(&mut self) -> Result<()> {
        self.memory.span_mut().copy_from(self.saved.span())
    }

    /// The bytes of some members.
    pub(super) fn fetch(&self, members: Range<usize>) -> Result<Vec<u8>> {
        let size = self.geometry.member_bytes();
        self.memory.span().slice(members.start * size..members.end * size)?.to_vec()
    }

    /// The context, the first element, the number of elements, and their layout.
    fn parts<T: Scalar>(&self) -> (&Context, *mut T, usize, Layout) {
        let Geometry { precision, shape, order, ld, stride } = self.geometry;
        assert_eq!(T::PRECISION, precision);
        let (span, layout) = (self.memory.span(), Layout::strided(shape, order.strides(ld), stride as isize));
        (span.context(), span.as_ptr().cast_mut().cast(), span.len() / size_of::<T>(), layout)
    }

    pub(super) fn view<T: Scalar>(&self) -> Result<BatchRef<'_, T>> {
        let ((ctx, first, len, layout), Geometry { shape, order, ld, .. }) =
            (self.parts::<T>(), self.geometry);
        // SAFETY: the memory is ours, is aligned as every buffer is, and holds `T`; the pointers lead into it.
        unsafe {
            match self.form {
                Form::Pointers => Ok(BatchRef::from_pointers(
                    ctx,
                    self.pointers.span().as_ptr().cast(),
                    shape,
                    order.strides(ld),
                )),
                _ => BatchRef::new(Span::from_raw_parts(ctx, first, len), layout),
            }
        }
    }

    pub(super) fn view_mut<T: Scalar>(&mut self) -> Result<BatchMut<'_, T>> {
        let ((ctx, first, len, layout), Geometry { shape, order, ld, .. }) =
            (self.parts::<T>(), self.geometry);
        // SAFETY: as in `view`; we are borrowed exclusively, and no two entries overlap.
        unsafe {
            match self.form {
                Form::Pointers => Ok(BatchMut::from_pointers(
                    ctx,
                    self.pointers.span().as_ptr().cast(),
                    shape,
                    order.strides(ld),
                )),
                _ => BatchMut::new(SpanMut::from_raw_parts(ctx, first, len), layout),
            }
        }
    }

    pub(super) fn foreign(&mut self) -> Foreign {
        let Geometry { shape, order, ld, stride, .. } = self.geometry;
        assert_eq!(order, Order::ColumnMajor);
        let (first, pointers) =
            (self.memory.span_mut().as_mut_ptr().cast(), self.pointers.span().as_ptr().cast());
        Foreign { first, pointers, cols: shape.cols as c_int, ld: ld as c_int, stride: stride as i64 }
    }
}
