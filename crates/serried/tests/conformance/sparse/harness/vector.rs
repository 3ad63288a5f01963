//! Elements of any type on a device, with poison to either side.

use serried::{Buffer, Precision, Scalar, Span, SpanMut};
use serried_testkit::{C64, decode, encode};

use super::Setup;

/// Repeated, it is NaN in every type, and not a NaN that arithmetic makes.
const POISON: [u8; 4] = [0xa5, 0xa5, 0xff, 0x7f];

pub(crate) struct Vector {
    pub(crate) precision: Precision,
    buffer: Buffer<u8>,
    guard: Vec<u8>,
    len: usize,
}

impl Vector {
    pub(crate) fn new(setup: &Setup, values: &[C64]) -> Self {
        let (precision, len) = (setup.precision, values.len());
        let guard = POISON.repeat(setup.guard * precision.bytes() / POISON.len());
        let buffer = Buffer::zeros(&setup.ctx, len * precision.bytes() + 2 * guard.len()).unwrap();
        let mut vector = Self { precision, buffer, guard, len };
        vector.write(values);
        vector
    }

    pub(crate) fn write(&mut self, values: &[C64]) {
        let mut bytes = vec![0; values.len() * self.precision.bytes()];
        for (bytes, &value) in bytes.chunks_exact_mut(self.precision.bytes()).zip(values) {
            encode(self.precision, value, bytes);
        }
        self.write_bytes(&bytes);
    }

    /// Sets every bit of one element, which makes the NaN that fresh memory often holds.
    pub(crate) fn set_all_bits(&mut self, index: usize) {
        let mut bytes = self.bytes();
        bytes[index * self.precision.bytes()..][..self.precision.bytes()].fill(0xff);
        self.write_bytes(&bytes);
    }

    fn write_bytes(&mut self, bytes: &[u8]) {
        self.buffer.span_mut().copy_from_slice(&[&self.guard, bytes, &self.guard].concat()).unwrap();
    }

    /// Its bytes, after a check of the poison.
    #[track_caller]
    pub(crate) fn bytes(&self) -> Vec<u8> {
        let all = self.buffer.to_vec().unwrap();
        let inner = all.strip_prefix(&self.guard[..]).and_then(|rest| rest.strip_suffix(&self.guard[..]));
        inner.expect("there was a write outside an array").to_vec()
    }

    #[track_caller]
    pub(crate) fn read(&self) -> Vec<C64> {
        self.bytes().chunks_exact(self.precision.bytes()).map(|bytes| decode(self.precision, bytes)).collect()
    }

    fn start<T: Scalar>(&self) -> *const T {
        assert_eq!(T::PRECISION, self.precision);
        self.buffer.span().as_ptr().wrapping_add(self.guard.len()).cast()
    }

    pub(crate) fn span<T: Scalar>(&self) -> Span<'_, T> {
        // SAFETY: the borrowed buffer has `len` aligned elements of this type after the guard.
        unsafe { Span::from_raw_parts(self.buffer.context(), self.start(), self.len) }
    }

    pub(crate) fn span_mut<T: Scalar>(&mut self) -> SpanMut<'_, T> {
        // SAFETY: as in `span`, and the borrow is exclusive.
        unsafe { SpanMut::from_raw_parts(self.buffer.context(), self.start::<T>().cast_mut(), self.len) }
    }
}
