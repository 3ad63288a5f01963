//! Batches that stay in the host's memory, and may be larger than the device's.
//!
//! [`Chunks`] takes ordinary slices through a GPU a part at a time, with the copies in both directions overlapping
//! the work. On the CPU the same code works on the slices in place.
//!
//! ```
//! use serried::host::{Chunks, HostMut, HostRef};
//! use serried::{Cholesky, Context, Device, Shape, Uplo};
//!
//! let ctx = Context::new(Device::Auto)?;
//! let mut a = [4.0, 0.0, 0.0, 16.0].repeat(1000);
//! a[4 * 700] = -1.0;
//! let (mut x, mut info) = (vec![8.0; 2000], vec![0; 1000]);
//!
//! let arrays = (
//!     HostRef::new(&a, Shape::square(2).batch(1000)),
//!     HostMut::in_out(&mut x, Shape::vector(2).batch(1000)),
//!     &mut info[..],
//! );
//! Chunks::new(&ctx).device_memory(20_000).run(arrays, |_members, (a, x, mut info)| {
//!     let cholesky = Cholesky::new(a, Uplo::Lower)?;
//!     info.copy_from(cholesky.info().span())?;
//!     cholesky.solve_in_place(x)
//! })?;
//!
//! assert_eq!(x[1998..], [2.0, 0.5]);
//! assert_eq!(info.iter().position(|&info| info != 0), Some(700));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrays;
mod link;
mod pipeline;
mod plan;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::{fmt, thread};

use arrays::{Array, Place};
pub use arrays::{Arrays, HostMut, HostRef};
pub use link::Link;
use pipeline::{Pipeline, Work};
use plan::{Footprint, Plan};

use crate::{Context, Error, Result};

/// More threads than this only queue for the link.
const MOST_THREADS: usize = 16;

/// A way to work on batches in host memory, a chunk of members at a time.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Chunks<'a> {
    ctx: &'a Context,
    limit: Option<usize>,
    reserved: usize,
    threads: Option<NonZeroUsize>,
}

/// Why [`Chunks::run`] stopped early, and how far it got.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stopped<E = Error> {
    /// Members `0..done` have their results in the slices. On a GPU the others are as they were, unless it faulted;
    /// on the CPU the chunk that failed is as the work left it.
    pub done: usize,
    /// The error. A routine in the work knows only its chunk, so a member that it names is counted from `done`.
    pub cause: E,
}

impl<E: fmt::Display> fmt::Display for Stopped<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.done {
            0 => self.cause.fmt(f),
            done => write!(f, "members 0..{done} are done; in the chunk that follows them: {}", self.cause),
        }
    }
}

impl<E: fmt::Display + fmt::Debug> std::error::Error for Stopped<E> {}

impl<'a> Chunks<'a> {
    /// On a GPU a chunk is about 128 MiB, or a member for each multiprocessor if that is more, and all the chunks in
    /// flight take at most half of its memory. On the CPU the batch is one chunk.
    pub fn new(ctx: &'a Context) -> Self {
        Self { ctx, limit: None, reserved: 0, threads: None }
    }

    /// Limits the device memory of the chunks in flight, with what is [reserved](Self::reserve) for the work. Copies
    /// and work overlap fully if three members fit. On the CPU it limits the size of a chunk.
    pub fn device_memory(self, bytes: usize) -> Self {
        Self { limit: Some(bytes), ..self }
    }

    /// Leaves room for what the work allocates for each member of its chunk, such as factors and scratch.
    pub fn reserve(self, bytes_per_member: usize) -> Self {
        Self { reserved: bytes_per_member, ..self }
    }

    /// Sets the number of host threads that copy for a GPU, of which each direction gets at least one. 0 is the
    /// default: one for each core, up to 16. Each takes 4 MiB of pinned memory, which the device keeps for later runs.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Calls `work` for each chunk in turn, on this thread, with its members' numbers and its views of the arrays.
    /// It waits: on return the results are in the slices.
    ///
    /// `work` may call any routine of the context, and may wait or allocate. Each chunk is a batch of its own, so a
    /// member gets the bits that it has in a batch of that size.
    ///
    /// # Errors
    /// The first error of `work`, or of the device. Before anything is written: [`Error::Shape`] if the arrays differ
    /// in their numbers of members, [`Error::Layout`] if a slice is not as long as its shape, [`Error::OutOfMemory`]
    /// if one member is over the limit, and [`Error::Capturing`] under capture.
    pub fn run<A: Arrays, E: From<Error>>(
        &self,
        mut arrays: A,
        mut work: impl FnMut(Range<usize>, A::Views<'_>) -> Result<(), E>,
    ) -> Result<(), Stopped<E>> {
        let (mut list, mut done, mut failure) = (Vec::new(), 0, None);
        arrays.list(&mut list);
        let outcome = self.run_untyped(&list, &mut done, &mut |members, places: &[Place]| {
            let mut places = places.iter();
            // SAFETY: there is a place for each array of the list, which nothing else uses until the work has run.
            let views =
                unsafe { A::views(self.ctx, &mut || *places.next().expect("each array has a place")) }?;
            failure = work(members, views).err();
            Ok(failure.is_none())
        });
        failure.or(outcome.err().map(E::from)).map_or(Ok(()), |cause| Err(Stopped { done, cause }))
    }

    fn run_untyped(&self, arrays: &[Array], done: &mut usize, work: &mut Work<'_>) -> Result<()> {
        let (count, stream) = (Array::count(arrays)?, self.ctx.backend().stream());
        if count == 0 {
            return Ok(());
        }
        let member =
            Footprint { arrays: arrays.iter().map(Array::member_bytes).sum(), reserved: self.reserved };
        let plan = Plan::new(count, member, self.limit, stream.map(|stream| stream.gpu().properties()))?;
        let mut pipeline = Pipeline { ctx: self.ctx, arrays, plan, done };
        let Some(stream) = stream else { return pipeline.run_in_place(work) };
        let cores = || thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        pipeline.run_staged(stream, self.threads.map_or_else(cores, usize::from), work)
    }
}
