//! A generalised eigenproblem as a standard one. With `B = L Lᴴ`, its matrix is `L⁻¹ A L⁻ᴴ` or `Lᴴ A L`.

use serried_core::blas::{self, Entrywise, Matrix, Triangular};
use serried_core::lapack::{Factor, Pivots};
use serried_core::{Call, Coefficient, Job, Operand};

use super::EigenForm;
use super::eigen::Eigenproblem;
use crate::lapack::describe::is_in_place;
use crate::memory::{Group, View};
use crate::{BatchRef, Diag, Precision, Result, Scalar, Uplo};

/// What makes an eigenproblem a generalised one.
#[derive(Clone, Copy)]
pub(super) struct Pencil<'a> {
    pub(super) form: EigenForm,
    pub(super) b: &'a View<'a>,
    /// Whether `b` is factored in place.
    pub(super) keeps_factor: bool,
}

/// The calls for one group of members, in their order.
struct Steps {
    factor: Call,
    reduce: Vec<blas::Call>,
    solve: Call,
    restore: Option<blas::Call>,
}

impl Eigenproblem<'_> {
    /// # Safety
    /// As for [`run`](Self::run), and `b` is exclusive if it keeps its factor. `T` is the element type.
    pub(super) unsafe fn run_generalized<T: Scalar>(&self, pencil: Pencil<'_>) -> Result<()> {
        self.check(Some(pencil.b), None)?;
        self.or_room::<T>(pencil.keeps_factor.then_some(pencil.b), &|factor| {
            self.or_room::<T>(self.vectors, &|work| {
                let room = if pencil.keeps_factor { work } else { factor };
                let (groups, ctx) = (self.check(Some(pencil.b), Some(room))?, self.a.ctx);
                let filled = groups.iter().filter(|group| group.members.count > 0);
                let steps: Vec<_> = filled.map(|group| self.steps(group, &pencil, factor, work)).collect();
                ctx.check_scratch(steps.iter().flat_map(|steps| [steps.factor, steps.solve]))?;
                let longest = steps.iter().map(|steps| steps.reduce.len()).max().unwrap_or(0);
                let description = || match groups.len() {
                    0 => self.describe(&[Group::EMPTY], Some(&pencil)),
                    _ => self.describe(&Vec::from_iter(groups.iter()), Some(&pencil)),
                };
                // SAFETY: the steps stay within the checked views and our own room, and each reads only what the
                // caller or an earlier step has written.
                unsafe {
                    ctx.observed(description, || {
                        ctx.run(steps.iter().map(|steps| steps.factor))?;
                        for k in 0..longest {
                            ctx.run_blas(steps.iter().filter_map(|steps| steps.reduce.get(k).copied()))?;
                        }
                        ctx.run(steps.iter().map(|steps| steps.solve))?;
                        ctx.run_blas(steps.iter().filter_map(|steps| steps.restore))
                    })
                }
            })
        })
    }

    /// Gives `work` these matrices, or else room for some of the sizes of `a`.
    fn or_room<T: Scalar>(
        &self,
        given: Option<&View<'_>>,
        work: &dyn Fn(&View<'_>) -> Result<()>,
    ) -> Result<()> {
        if let Some(given) = given {
            return work(given);
        }
        let layout = self.a.layout().packed()?;
        let len = layout.required_len()?;
        // SAFETY: the steps write their factor and their work before they read them.
        unsafe {
            self.a.ctx.with_uninitialized::<T>(len, |room| work(&BatchRef::new(room.span(), layout)?.raw))
        }
    }

    fn steps(&self, group: Group, pencil: &Pencil<'_>, factor: &View<'_>, work: &View<'_>) -> Steps {
        let (precision, members, n) = (self.precision, group.members, self.a.group(group).shape.cols);
        let [a, b, factor, work] = [&self.a, pencil.b, factor, work].map(|view| view.group(group).operand);
        let job = Job::Potrf(Factor { src: b, ..Factor::in_place(factor, Pivots::ABSENT, self.info) });
        let mut steps = Steps {
            factor: Call { precision, n, members, job }.lowered(self.uplo),
            reduce: Vec::new(),
            solve: Call { precision, n, members, job: self.job(group, work, self.info) },
            restore: None,
        };
        if n == 0 {
            return steps;
        }

        let conjugated = |a: Matrix| if precision.is_complex() { a.conjugated() } else { a };
        let stored = Matrix::general(factor).triangular(self.uplo, Diag::NonUnit);
        let (adjoint, is_lower) = (conjugated(stored.transposed()), self.uplo == Uplo::Lower);
        let (lower, upper) = if is_lower { (stored, adjoint) } else { (adjoint, stored) };
        type Kind = fn(Triangular) -> blas::Job;
        let (divide, multiply): (Kind, Kind) = (blas::Job::Solve, blas::Job::MultiplyInPlace);
        let ((there, by), (back, back_by)) = match pencil.form {
            EigenForm::Ax => ((divide, lower), (divide, upper)),
            EigenForm::ABx => ((multiply, upper), (divide, upper)),
            EigenForm::BAx => ((multiply, upper), (multiply, lower)),
        };
        let entrywise = |precision, job| blas::Call { precision, members, job: blas::Job::Entrywise(job) };
        let on_left = |kind: Kind, a, b| blas::Call {
            precision,
            members,
            job: kind(Triangular { m: n, n, alpha: Coefficient::ONE, a, b }),
        };

        if !is_in_place(a, work) {
            steps.reduce.push(entrywise(precision, Entrywise::scaled(n, n, Coefficient::ONE, a, work)));
        }
        if precision.is_complex() {
            steps.reduce.push(entrywise(precision.real(), real_diagonal(work, n, precision)));
        }
        let filled = if is_lower { work } else { work.transposed() };
        steps.reduce.extend(mirror(filled, n, precision).map(|job| entrywise(precision, job)));
        steps.reduce.extend([on_left(there, by, work), on_left(there, conjugated(by), work.transposed())]);
        steps.restore = self.vectors.map(|_| on_left(back, back_by, work));
        steps
    }
}

/// The job, in the real type, that zeroes the imaginary parts of a diagonal.
fn real_diagonal(a: Operand, n: usize, precision: Precision) -> Entrywise {
    let (base, row_stride) =
        (a.base.wrapping_add(precision.real().bytes()), 2 * (a.row_stride + a.col_stride));
    let parts = Operand { base, row_stride, col_stride: 0, ..a };
    Entrywise::scaled(n, 1, Coefficient::ZERO, parts, parts)
}

/// The jobs that copy a strict lower triangle to its mirror image, about `2 √n` of them. With blocks of order `√n`,
/// one takes what is left of a diagonal block, or else the same row of every diagonal block.
fn mirror(a: Operand, n: usize, precision: Precision) -> impl Iterator<Item = Entrywise> {
    let block = n.isqrt();
    let copy = move |first_row: usize, rows: usize, cols: usize, along_diagonal: bool| {
        let part = |a: Operand| {
            let at = Matrix::general(a).block(first_row, 0, precision.bytes()).at;
            let diagonal = block as isize * (a.row_stride + a.col_stride);
            if along_diagonal { Operand { row_stride: diagonal, ..at } } else { at }
        };
        let copy = Entrywise::scaled(rows, cols, Coefficient::ONE, part(a), part(a.transposed()));
        Entrywise { conjugate_a: precision.is_complex(), ..copy }
    };
    let beside = (block..n).step_by(block).map(move |row| copy(row, block.min(n - row), row, false));
    beside.chain((1..block).map(move |row| copy(row, (n - row).div_ceil(block), row, true)))
}
