//! The host's slices, and the views of one chunk of them.

use std::marker::PhantomData;
use std::ptr;

use crate::{BatchMut, BatchRef, Context, Data, Error, Result, Shape, Span, SpanMut};

/// Matrices in host memory that are only read. They are column-major and back to back; for row-major ones, give
/// the shape of their transposes and [transpose](BatchRef::transposed) the view.
#[derive(Debug)]
pub struct HostRef<'a, T: Data>(Array, PhantomData<&'a [T]>);

/// Matrices in host memory that are written, arranged as those of a [`HostRef`].
#[derive(Debug)]
pub struct HostMut<'a, T: Data>(Array, PhantomData<&'a mut [T]>);

impl<'a, T: Data> HostRef<'a, T> {
    /// Matrices that go to the device.
    pub fn new(data: &'a [T], shape: Shape) -> Self {
        Self(Array::new(data, shape, true, false), PhantomData)
    }
}

impl<'a, T: Data> HostMut<'a, T> {
    /// Matrices that go to the device and come back.
    pub fn in_out(data: &'a mut [T], shape: Shape) -> Self {
        Self(Array::new(ptr::from_mut(data), shape, true, true), PhantomData)
    }

    /// Matrices that only come back. The work finds zeros in them.
    pub fn output(data: &'a mut [T], shape: Shape) -> Self {
        Self(Array::new(ptr::from_mut(data), shape, false, true), PhantomData)
    }

    /// Matrices that only go to the device, and may be overwritten there, as by factors that are not wanted. What
    /// the slice holds afterwards is unspecified.
    pub fn consumed(data: &'a mut [T], shape: Shape) -> Self {
        Self(Array::new(ptr::from_mut(data), shape, true, false), PhantomData)
    }
}

/// What [`Chunks::run`](super::Chunks::run) takes: an array in host memory, or a tuple of up to eight.
///
/// | Array | Its view of a chunk | Copied |
/// |---|---|---|
/// | [`HostRef`] | [`BatchRef`] | To the device |
/// | [`HostMut`] | [`BatchMut`] | As its constructor says |
/// | `&[T]`, with a value for each member | [`Span`] | To the device |
/// | `&mut [T]`, likewise | [`SpanMut`] | Both ways |
pub trait Arrays: sealed::Sealed {
    /// The same arrays on the device, cut down to the members of one chunk.
    type Views<'c>;

    /// # Safety
    /// The next places hold, in the context's memory and for `'c`, members of what `list` listed. Those of a
    /// mutable array are exclusive.
    #[doc(hidden)]
    unsafe fn views<'c>(ctx: &'c Context, next: &mut dyn FnMut() -> Place) -> Result<Self::Views<'c>>;
}

pub(super) use sealed::{Array, Place};

mod sealed {
    use crate::Shape;

    pub trait Sealed {
        fn list(&mut self, arrays: &mut Vec<Array>);
    }

    /// A slice, without its type.
    #[derive(Clone, Copy, Debug)]
    pub struct Array {
        pub address: usize,
        pub len: usize,
        pub element_bytes: usize,
        pub shape: Shape,
        pub is_input: bool,
        pub is_output: bool,
    }

    /// Where a chunk of an array is on the device.
    #[derive(Clone, Copy, Debug)]
    pub struct Place {
        pub address: usize,
        pub shape: Shape,
    }
}

impl Array {
    fn new<T>(data: *const [T], shape: Shape, is_input: bool, is_output: bool) -> Self {
        let (address, len) = (data.cast::<T>().expose_provenance(), data.len());
        Self { address, len, element_bytes: size_of::<T>(), shape, is_input, is_output }
    }

    /// The number of members, if the arrays agree on it and each fills its slice.
    pub(super) fn count(arrays: &[Self]) -> Result<usize> {
        let count = arrays[0].shape.count;
        for (index, &Self { len, shape, .. }) in arrays.iter().enumerate() {
            if shape.count != count {
                let theirs = shape.count;
                return Err(Error::Shape(format!(
                    "chunks: array {index} has {theirs} members, but array 0 has {count}"
                )));
            }
            if shape.rows.saturating_mul(shape.cols).saturating_mul(count) != len {
                return Err(Error::Layout(format!(
                    "chunks: array {index} has {len} elements, which are not {shape}"
                )));
            }
        }
        Ok(count)
    }

    /// Of an array that has been counted, and has members.
    pub(super) fn member_bytes(&self) -> usize {
        self.shape.rows * self.shape.cols * self.element_bytes
    }

    /// The host's address of a member.
    pub(super) fn member(&self, member: usize) -> usize {
        self.address + member * self.member_bytes()
    }
}

impl Place {
    fn parts<T>(self) -> (*mut T, usize) {
        (ptr::with_exposed_provenance_mut(self.address), self.shape.rows * self.shape.cols * self.shape.count)
    }
}

macro_rules! array {
    ($array:ty => $view:ident over $span:ident, |$this:ident| $list:expr, $arrange:expr) => {
        impl<T: Data> sealed::Sealed for $array {
            fn list(&mut self, arrays: &mut Vec<Array>) {
                let $this = self;
                arrays.push($list);
            }
        }

        impl<T: Data> Arrays for $array {
            type Views<'c> = $view<'c, T>;

            unsafe fn views<'c>(ctx: &'c Context, next: &mut dyn FnMut() -> Place) -> Result<$view<'c, T>> {
                let place = next();
                let (data, len) = place.parts::<T>();
                // SAFETY: the caller vouches for the place.
                $arrange(unsafe { $span::from_raw_parts(ctx, data, len) }, place.shape)
            }
        }
    };
}

/// A slice with a value for each member.
fn one_each<T>(data: *const [T], is_output: bool) -> Array {
    Array::new(data, Shape::vector(1).batch(data.len()), true, is_output)
}

array!(HostRef<'_, T> => BatchRef over Span, |this| this.0, BatchRef::new);
array!(HostMut<'_, T> => BatchMut over SpanMut, |this| this.0, BatchMut::new);
array!(&[T] => Span over Span, |this| one_each::<T>(*this, false), |span, _| Ok(span));
array!(&mut [T] => SpanMut over SpanMut, |this| one_each::<T>(&raw mut **this, true), |span, _| Ok(span));

macro_rules! tuples {
    ($last:ident) => {};
    ($first:ident $($rest:ident)+) => {
        tuples!(@ $first $($rest)+);
        tuples!($($rest)+);
    };
    (@ $($name:ident)+) => {
        impl<$($name: Arrays),+> sealed::Sealed for ($($name,)+) {
            #[allow(non_snake_case)]
            fn list(&mut self, arrays: &mut Vec<Array>) {
                let ($($name,)+) = self;
                $($name.list(arrays);)+
            }
        }

        impl<$($name: Arrays),+> Arrays for ($($name,)+) {
            type Views<'c> = ($($name::Views<'c>,)+);

            unsafe fn views<'c>(ctx: &'c Context, next: &mut dyn FnMut() -> Place) -> Result<Self::Views<'c>> {
                // SAFETY: the caller vouches for the places, which are taken in the order of the list.
                Ok(unsafe { ($($name::views(ctx, next)?,)+) })
            }
        }
    };
}

tuples!(A B C D E F G H);
