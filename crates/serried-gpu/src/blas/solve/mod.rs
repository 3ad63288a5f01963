//! The operations in place with a triangle. One that is too large for a kernel is split in two, with a product
//! between the halves, so that most of the work is a product's.

use serried_core::blas::{Entrywise, Matrix, Multiply, Triangular};
use serried_core::{Coefficient, Operand, Result};

use super::{Emit, Planner, Step, tuning};
use crate::Kernel;
use crate::runtime::source;

/// The two diagonal blocks of a triangle, and the product that carries the rows of the first into the second's.
struct Halves {
    first: Triangular,
    second: Triangular,
    between: Multiply,
}

impl Planner<'_> {
    pub(super) fn solve(&self, job: Triangular, emit: Emit<'_>) -> Result<()> {
        match tuning::largest_solve(self, &job) {
            largest if job.m <= largest => emit(self.solve_directly(job)),
            largest => Self { gate: job.alpha, ..*self }.solve_by_halves(job, largest, emit),
        }
    }

    fn solve_by_halves(&self, job: Triangular, largest: usize, emit: Emit<'_>) -> Result<()> {
        if job.m <= largest {
            return emit(self.solve_directly(job));
        }
        let Halves { first, second, between } = self.halves(job, largest);
        self.solve_by_halves(first, largest, emit)?;
        self.multiply(Multiply { alpha: Coefficient::host(-1.0, 0.0), beta: job.alpha, ..between }, emit)?;
        self.solve_by_halves(Triangular { alpha: Coefficient::ONE, ..second }, largest, emit)
    }

    pub(super) fn multiply_in_place(&self, job: Triangular, scratch: usize, emit: Emit<'_>) -> Result<()> {
        let Triangular { m, n, alpha, a, b } = job;
        let (b, beta) = (Matrix::general(b), Coefficient::ZERO);
        let whole = Multiply { m, n, k: m, alpha, a, b, beta, c: b, both_ways: false };
        if scratch != 0 && self.copies_vector(&job) {
            let step = (m * self.precision.bytes()) as isize;
            let copy = Operand { base: scratch, step, row_stride: 1, ..Operand::ABSENT };
            emit(self.entrywise(Entrywise::scaled(m, 1, Coefficient::ONE, job.b, copy)))?;
            return self.multiply(Multiply { b: Matrix::general(copy), ..whole }, emit);
        }
        let largest = tuning::largest_in_place(self, n);
        if m <= largest {
            return self.multiply_covering(whole, m, emit);
        }
        let Halves { first, second, between } = self.halves(job, largest);
        self.multiply_in_place(second, scratch, emit)?;
        self.multiply(between, emit)?;
        self.multiply_in_place(first, scratch, emit)
    }

    /// Whether a vector is multiplied from a copy, in two launches. A copy is found by its member's number, which
    /// in a list of some members may be beyond the scratch.
    pub(super) fn copies_vector(&self, job: &Triangular) -> bool {
        job.n == 1 && self.members.list.is_null() && self.vector_copy_bytes(job.m) > 0
    }

    pub(super) fn vector_copy_bytes(&self, m: usize) -> usize {
        let copies = if m > tuning::largest_in_place(self, 1) { self.members.count } else { 0 };
        copies.saturating_mul(m).saturating_mul(self.precision.bytes())
    }

    /// Cuts near the middle, at a multiple of `unit`.
    fn halves(&self, job: Triangular, unit: usize) -> Halves {
        let bytes = self.precision.bytes();
        let cut = (job.m / 2).next_multiple_of(unit);
        let (top, bottom) = ((0, cut), (cut, job.m - cut));
        let [(from, k), (to, m)] = if job.a.above == 0 { [top, bottom] } else { [bottom, top] };
        let rows = |start| Matrix::general(job.b).block(start, 0, bytes);
        let half = |start, m| Triangular { m, a: job.a.block(start, start, bytes), b: rows(start).at, ..job };
        let between = Multiply {
            m,
            n: job.n,
            k,
            alpha: job.alpha,
            a: job.a.block(to, from, bytes),
            b: rows(from),
            beta: Coefficient::ONE,
            c: rows(to),
            both_ways: false,
        };
        Halves { first: half(from, k), second: half(to, m), between }
    }

    fn solve_directly(&self, job: Triangular) -> Step {
        let job @ Triangular { m, n, .. } = job.lowered(self.precision.bytes());
        if tuning::solves_by_vectors(&job) {
            let (lanes, threads) = (tuning::size_class(m, 32), tuning::SOLVE_THREADS);
            let kernel = self.kernel::<Triangular>(source!("solve_vector.cu"), threads);
            return self.step(Kernel { lanes: lanes as u32, ..kernel }, [n, 1], threads / lanes, job);
        }
        let tuning::Columns { order, lanes, threads, resident_warps } = tuning::columns(self.precision, m, n);
        let kernel = self.kernel::<Triangular>(source!("solve_columns.cu"), threads);
        let row_major = Matrix::general(job.b).is_row_major(m, n);
        let kernel = Kernel { order: order as u32, lanes: lanes as u32, row_major, ..kernel }
            .with("A_BY_ROWS", job.a.is_row_major(m, m).into())
            .with("BLOCKED", (m > order).into())
            .with("RESIDENT_WARPS", resident_warps)
            .with("TENSOR", self.chip.has_f64_tensor_cores().into());
        self.step(kernel, [n.div_ceil(lanes), 1], threads / lanes, job)
    }
}
