//! How a call is to be run: a pure function of its shape, its layout and the tuning.

use std::ops::Range;

use serried_core::blas::{Call, Job, Matrix, Multiply, Triangular};
use serried_core::{Coefficient, Operand};

use super::level2::by_diagonals;
use crate::plan::PIECE_WORK;
use crate::{Isa, Tuning};

/// A kernel, and the job as it wants it. It never depends on the number of members or of threads.
#[derive(Clone, Copy)]
pub(super) enum Variant {
    /// Level 1.
    Vectors(Job),
    MultiplyVector(Multiply),
    SolveVector(Triangular),
    Update(Multiply),
    MultiplySmall(Multiply),
    Multiply(Multiply),
    MultiplyInPlace(Triangular),
    Solve(Triangular),
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) variant: Variant,
    /// The tuning, with the instructions that suit the call.
    pub(super) tuning: Tuning,
    /// The pieces that each member is cut into, for the threads to share.
    pub(super) pieces: usize,
    /// The pieces that a thread takes at a time, or `None` to stay on the caller's thread.
    pub(super) chunk: Option<usize>,
}

impl Variant {
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Vectors(_) => "vectors",
            Self::MultiplyVector(_) | Self::SolveVector(_) | Self::Update(_) => "columns",
            Self::MultiplySmall(_) => "tiles",
            Self::Multiply(_) | Self::MultiplyInPlace(_) | Self::Solve(_) => "blocked",
        }
    }

    fn new(job: Job, bytes: usize, tuning: &Tuning) -> Self {
        match job {
            Job::Multiply(job) => Self::product(job, bytes, tuning),
            Job::MultiplyInPlace(job) if job.n == 1 => {
                Self::MultiplyVector(forwards(as_product(&job), bytes))
            }
            Job::MultiplyInPlace(job) => match Self::product(as_product(&job), bytes, tuning) {
                small @ Self::MultiplySmall(_) => small,
                _ => Self::MultiplyInPlace(job),
            },
            Job::Solve(job) if job.n == 1 => {
                let Multiply { a, b, .. } = forwards(as_product(&job), bytes);
                Self::SolveVector(Triangular { a, b: b.at, ..job })
            }
            Job::Solve(job) => Self::Solve(job),
            _ => Self::Vectors(job),
        }
    }

    fn product(job: Multiply, bytes: usize, tuning: &Tuning) -> Self {
        let job = if job.c.is_row_major(job.m, job.n) { job.transposed() } else { job };
        let Multiply { m, n, k, beta, .. } = job;
        let [a, b, c] = [job.a.is_plain(m, k), job.b.is_plain(k, n), job.c.is_plain(m, n) && !job.both_ways];
        // Above its size, a triangle is worth the blocks, which leave out half the work or pack it in runs.
        let small = if a && b && c { 2 * tuning.small_max } else { tuning.small_max / 2 };
        let adds = beta.address == 0 && beta.value == Coefficient::ONE.value;
        match () {
            () if n == 1 && k > 0 && b && c => Self::MultiplyVector(forwards(job, bytes)),
            () if job.c.is_packed() || k == 1 && a && b && adds => Self::Update(job),
            () if k > 0 && job.c.at.row_stride == 1 && m.max(n).max(k) <= small => Self::MultiplySmall(job),
            () => Self::Multiply(job),
        }
    }

    /// The stride that has to be 1 for a packet to hold several entries, and the entries that run that way.
    fn run(&self) -> (isize, usize) {
        let down = |a: &Matrix, rows, cols| match a.is_row_major(rows, cols) {
            true => (a.at.col_stride, cols),
            false => (a.at.row_stride, rows),
        };
        match self {
            Self::MultiplyVector(job) if by_diagonals(&job.a) => (1, job.m),
            Self::MultiplyVector(job) => down(&job.a, job.m, job.k),
            Self::SolveVector(job) => down(&job.a, job.m, job.m),
            Self::Update(job) => (job.c.at.row_stride, job.m),
            Self::MultiplySmall(job) | Self::Multiply(job) => (1, job.m),
            Self::MultiplyInPlace(job) | Self::Solve(job) => (1, job.m.max(job.n)),
            Self::Vectors(_) => (1, usize::MAX),
        }
    }

    /// The entries that a member moves, its multiply-adds, and the rows or columns that it can be cut along.
    fn size(&self) -> (usize, usize, usize) {
        let area = |a: &Matrix, rows: usize, cols: usize| {
            cols.saturating_mul(rows.min(a.below as usize + a.above as usize + 1))
        };
        match self {
            Self::Vectors(Job::Entrywise(job)) => (job.m.saturating_mul(job.n), 0, 1),
            Self::Vectors(Job::Rotate(job)) => (job.n, 0, 1),
            Self::Vectors(Job::Reduce(job)) => (job.n, 0, 1),
            Self::Vectors(_) => (16, 0, 1),
            Self::MultiplyVector(job) => (area(&job.a, job.m, job.k), 0, 1),
            Self::SolveVector(job) => (area(&job.a, job.m, job.m), 0, 1),
            Self::Update(job) => (area(&job.c, job.m, job.n), 0, 1),
            Self::MultiplySmall(job) => (job.m * job.n, job.m * job.n * job.k, 1),
            Self::Multiply(Multiply { m, n, k, .. }) => {
                (m.saturating_mul(*n), m.saturating_mul(*n).saturating_mul(*k), *m.max(n))
            }
            Self::MultiplyInPlace(Triangular { m, n, .. }) | Self::Solve(Triangular { m, n, .. }) => {
                (m.saturating_mul(*n), m.saturating_mul(*n).saturating_mul(m / 2), *n)
            }
        }
    }
}

/// The product `B = alpha A B`, which has the operands of a solve too.
pub(super) fn as_product(job: &Triangular) -> Multiply {
    let (Triangular { m, n, alpha, a, .. }, b) = (*job, Matrix::general(job.b));
    Multiply { m, n, k: m, alpha, a, b, beta: Coefficient::ZERO, c: b, both_ways: false }
}

/// A matrix-vector product with the rows or the columns of `A` reversed, if it runs backwards through memory.
fn forwards(job: Multiply, bytes: usize) -> Multiply {
    let Multiply { m, k, a, b, c, .. } = job;
    let reversed = |x: Matrix, rows| Matrix { at: Operand::rows_reversed(x.at, rows, bytes), ..x };
    match (Variant::MultiplyVector(job).run().0, a.is_row_major(m, k)) {
        (0.., _) => job,
        _ if m == k => Multiply { a: a.reversed(m, bytes), b: reversed(b, k), c: reversed(c, m), ..job },
        _ if !a.is_plain(m, k) => job,
        (_, false) => Multiply { a: reversed(a, m), c: reversed(c, m), ..job },
        (_, true) => Multiply { a: reversed(a.transposed(), k).transposed(), b: reversed(b, k), ..job },
    }
}

impl Plan {
    pub(super) fn new(call: &Call, threads: usize, tuning: Tuning) -> Self {
        let (bytes, count) = (call.precision.bytes(), call.members.count);
        let variant = Variant::new(call.job, bytes, &tuning);
        // Short columns would leave most of a wide packet empty.
        let narrow = match variant {
            Variant::MultiplyVector(_) | Variant::SolveVector(_) | Variant::Update(_) => 128,
            _ => 32,
        };
        let isa = match variant.run() {
            (1, entries) if tuning.isa == Isa::Avx512 && entries <= narrow / bytes => Isa::Avx2,
            (1, _) => tuning.isa,
            _ => Isa::Scalar,
        };
        let (entries, products, length) = variant.size();
        let products = products.saturating_mul(if call.precision.is_complex() { 4 } else { 1 });
        // Each piece packs an operand again, so there are only as many as even out a short batch, or a triangle.
        let uneven = match variant {
            Variant::Multiply(Multiply { m, n, k, a, b, c, .. }) => {
                !(a.is_plain(m, k) && b.is_plain(k, n) && c.is_plain(m, n))
            }
            _ => false,
        };
        let wanted = match () {
            () if count.is_multiple_of(threads) || count / 4 >= threads => 1,
            () => threads.saturating_mul(if uneven { 2 } else { 1 }),
        };
        let worth = products / (PIECE_WORK * tuning.small_max.pow(3)).max(1);
        let pieces = wanted.min(worth).min(length / tuning.panel).max(1);
        let chunk = match pieces {
            1 => crate::plan::chunk(
                count,
                (products / 8).saturating_add(entries).saturating_add(16),
                1,
                threads,
            ),
            _ => Some(1),
        };
        Self { variant, tuning: Tuning { isa, ..tuning }, pieces, chunk }
    }

    /// One piece of `length` rows or columns.
    pub(super) fn piece(&self, length: usize, index: usize) -> Range<usize> {
        let unit = self.tuning.panel.min(8);
        let edge = |index: usize| (length.div_ceil(unit) * index / self.pieces * unit).min(length);
        edge(index)..edge(index + 1)
    }
}
