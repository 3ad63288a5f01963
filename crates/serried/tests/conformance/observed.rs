//! What the tests of the call log and of the numerics check share.

use std::fs;

use serried::sparse::{BlockSize, Bsr};
use serried::test_hooks::observed_context;
use serried::{
    BatchMut, BatchRef, Buffer, CheckNumerics, Context, Data, Error, NotFinite, Options, Result, Shape, Span,
    SpanMut,
};
use serried_testkit::blas::{Call, Factor, Memory, Operand};
use serried_testkit::{C64, encode};
use tempfile::NamedTempFile;

use crate::harness::{Plan, Target};

/// A context that logs to a file of its own.
pub(crate) struct Observed {
    pub(crate) ctx: Context,
    pub(crate) log: Log,
}

pub(crate) struct Log(NamedTempFile);

/// Nothing on, whatever the environment says.
pub(crate) fn quiet() -> Options {
    Options::default().log_trace(false).log_bench(false).log_profile(false).check_numerics(CheckNumerics::Off)
}

impl Observed {
    pub(crate) fn new(target: Target, options: Options) -> Self {
        let file = NamedTempFile::new().unwrap();
        let ctx = observed_context(&target.context(Plan::Tuned), &options.log_file(file.path())).unwrap();
        Self { ctx, log: Log(file) }
    }

    pub(crate) fn checking(target: Target, check: CheckNumerics) -> Self {
        Self::new(target, quiet().check_numerics(check))
    }
}

impl Log {
    /// The lines since it was last asked.
    pub(crate) fn take(&self) -> Vec<String> {
        let text = fs::read_to_string(self.0.path()).unwrap();
        self.0.as_file().set_len(0).unwrap();
        text.lines().map(String::from).collect()
    }
}

#[track_caller]
pub(crate) fn found<T>(result: Result<T>) -> NotFinite {
    match result.map(drop) {
        Err(Error::NotFinite(found)) => *found,
        other => panic!("the check found nothing: {other:?}"),
    }
}

/// The operand, member, row and column that failed a call.
#[track_caller]
pub(crate) fn place<T>(result: Result<T>) -> (&'static str, usize, usize, usize) {
    let NotFinite { operand, member, row, col, .. } = found(result);
    (operand, member, row, col)
}

/// A definite, tridiagonal matrix in blocks of 3, with some entries of those blocks replaced.
pub(crate) fn chain(ctx: &Context, n: usize, replaced: &[(usize, usize, f64)]) -> Bsr<f64> {
    let beside = (1..n).flat_map(|i| [(i, i - 1, -1.0), (i - 1, i, -1.0)]);
    let is_kept = |&(i, j, _): &(_, _, _)| replaced.iter().all(|entry| (entry.0, entry.1) != (i, j));
    let entries = (0..n).map(|i| (i, i, 4.0)).chain(beside).filter(is_kept).chain(replaced.iter().copied());
    Bsr::from_triplets(ctx, n, BlockSize::Fixed(3), entries).unwrap()
}

/// Contiguous members of any type.
struct Bytes {
    buffer: Buffer<u8>,
    shape: Shape,
}

impl Memory for Bytes {
    fn view<T: Data>(&self) -> BatchRef<'_, T> {
        BatchRef::new(self.span(), self.shape).unwrap()
    }

    fn view_mut<T: Data>(&mut self) -> BatchMut<'_, T> {
        let shape = self.shape;
        BatchMut::new(self.span_mut(), shape).unwrap()
    }

    fn span<T: Data>(&self) -> Span<'_, T> {
        let (bytes, len) = (self.buffer.span(), self.buffer.len() / size_of::<T>());
        // SAFETY: a buffer is aligned for any type, and any bits are a number.
        unsafe { Span::from_raw_parts(bytes.context(), bytes.as_ptr().cast(), len) }
    }

    fn span_mut<T: Data>(&mut self) -> SpanMut<'_, T> {
        let span = self.span::<T>();
        // SAFETY: the buffer is borrowed exclusively.
        unsafe { SpanMut::from_raw_parts(span.context(), span.as_ptr().cast_mut(), span.len()) }
    }
}

/// Runs a call on two members, with this `alpha` and `beta`, and the entries given by member, row and column.
pub(crate) fn run_blas(
    ctx: &Context,
    call: &Call,
    factors: [f64; 2],
    entry: &dyn Fn(&Operand, usize, usize, usize) -> C64,
) -> Result<()> {
    let upload = |operand: &Operand| {
        let Operand { rows, cols, precision, .. } = *operand;
        let mut bytes = vec![0; 2 * rows * cols * operand.bytes()];
        for (at, element) in bytes.chunks_mut(operand.bytes()).enumerate() {
            if let Some(precision) = precision {
                encode(precision, entry(operand, at / rows / cols, at % rows, at / rows % cols), element);
            }
        }
        Bytes { buffer: Buffer::from_slice(ctx, &bytes).unwrap(), shape: Shape::matrix(rows, cols).batch(2) }
    };
    let mut operands: Vec<_> = call.operands().iter().map(upload).collect();
    call.run(factors.map(|value| Factor::Host(value.into())), &mut operands)
}
