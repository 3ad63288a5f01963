//! One way of doing a routine's job, Serried's or a peer's, and the memory that it works in.

use serried::{Batch, Buffer, Shape, Uplo};
use serried_testkit::Matrix;

use super::problem::Problem;
use super::storage::Stored;
use crate::Result;

/// A contender's own copy of a problem.
#[derive(Debug)]
pub(super) struct Data {
    /// Whether the `he` routines are meant, and not the `sy` ones.
    pub(super) conjugates: bool,
    pub(super) uplo: Uplo,
    pub(super) a: Stored,
    /// The right-hand sides, or the identity for a contender that asks for it. It may have no columns.
    pub(super) b: Stored,
    pub(super) pivots: Batch<i32>,
    pub(super) info: Buffer<i32>,
}

/// A call on the data. On a GPU it only queues work, on the context's stream.
pub(super) type Step = Box<dyn Fn(&mut Data) -> Result<()>>;

/// One member after a call.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member<'a> {
    pub(super) index: usize,
    /// The matrix that it started as.
    pub(super) input: &'a Matrix,
    pub(super) result: &'a Matrix,
    pub(super) pivots: &'a [i32],
}

/// LAPACK's scaled residual of one member.
pub(super) type Judge = fn(&Problem, Member<'_>) -> f64;

pub(super) struct Contender {
    pub(super) name: String,
    /// Runs once and is not timed: the factorization before a solve, say.
    pub(super) prepare: Option<Step>,
    /// What is timed.
    pub(super) steps: Vec<Step>,
    pub(super) judge: Judge,
    /// Whether `b` starts as the identity.
    pub(super) needs_identity: bool,
    /// Whether the result is left in `b`, and not in `a`.
    pub(super) answers_in_b: bool,
    /// Whether `info` says which members are singular.
    pub(super) reports: bool,
}

/// A routine of Serried's or of a peer's, under its name.
pub(super) struct Call {
    pub(super) name: String,
    pub(super) step: Step,
}

impl Call {
    pub(super) fn ours(step: fn(&mut Data) -> Result<()>) -> Self {
        Self { name: "Serried".into(), step: Box::new(step) }
    }
}

impl Contender {
    /// A call that overwrites `a` and sets `info`.
    pub(super) fn in_place(call: Call, judge: Judge) -> Self {
        let (name, steps) = (call.name, vec![call.step]);
        Self { name, prepare: None, steps, judge, needs_identity: false, answers_in_b: false, reports: true }
    }

    /// A call that overwrites `b`.
    pub(super) fn solving(call: Call, judge: Judge) -> Self {
        Self { answers_in_b: true, reports: false, ..Self::in_place(call, judge) }
    }

    pub(super) fn on_identity(self) -> Self {
        Self { needs_identity: true, ..self }
    }

    pub(super) fn after(self, preparation: Call) -> Self {
        Self { prepare: Some(preparation.step), ..self }
    }

    pub(super) fn then(mut self, call: Call) -> Self {
        self.name = format!("{} + {}", self.name, call.name);
        self.steps.push(call.step);
        self
    }

    /// Uploads the problem, whose matrices are `a`, and prepares it.
    pub(super) fn load(&self, problem: &Problem, a: &[u8]) -> Result<Data> {
        let Problem { ref ctx, form, uplo, n, count, .. } = *problem;
        let columns = problem.columns(if self.needs_identity { n } else { problem.nrhs });
        let b = match self.needs_identity {
            true => columns.generate(&|_| Matrix::identity(n))?,
            false => columns.generate(&|member| problem.right_hand_sides(member))?,
        };
        let mut data = Data {
            conjugates: problem.conjugates(),
            uplo,
            a: Stored::new(ctx, problem.geometry(), form, a)?,
            b: Stored::new(ctx, columns, form, &b)?,
            pivots: ctx.zeros(Shape::vector(n).batch(count))?,
            info: Buffer::zeros(ctx, count)?,
        };
        self.prepare.iter().try_for_each(|prepare| prepare(&mut data))?;
        data.a.save()?;
        data.b.save()?;
        // No call sets this, so a member that is skipped is seen.
        data.info.span_mut().copy_from_slice(&vec![i32::MIN; count])?;
        Ok(data)
    }
}
