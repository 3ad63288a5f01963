//! The operations that routines of levels 2 and 3 come down to.
//!
//! Their callers state sizes that fit the operation, and make whatever is written with
//! [`output`](super::argument::output), so that it is borrowed exclusively.

use serried_core::blas::{Job, Multiply, Triangular};
use serried_core::{Call, Coefficient};

use super::argument::{Argument, Checked};
use super::request::Request;
use super::sizes::Dim::{self, M, N};
use crate::memory::RawScalars;
use crate::{Op, Result, Side};

/// `C = alpha A B + beta C`, with its factors but not yet its matrices.
#[derive(Clone, Copy)]
pub(super) struct Product<'a> {
    routine: &'static str,
    /// `alpha`, and then `beta` unless the routine has it built in.
    scalars: [(&'static str, RawScalars<'a>); 2],
    given: usize,
    side: Option<Side>,
    both_ways: bool,
}

impl<'a> Product<'a> {
    pub(super) fn new(routine: &'static str, alpha: RawScalars<'a>, beta: RawScalars<'a>) -> Self {
        Self { routine, scalars: [("alpha", alpha), ("beta", beta)], given: 2, side: None, both_ways: false }
    }

    /// With a `beta` of 1.
    pub(super) fn added(routine: &'static str, alpha: RawScalars<'a>) -> Self {
        Self {
            given: 1,
            ..Self::new(routine, alpha, RawScalars { coefficient: Coefficient::ONE, array: None })
        }
    }

    /// With a `beta` of 0.
    pub(super) fn assigned(routine: &'static str, alpha: RawScalars<'a>) -> Self {
        Self {
            given: 1,
            ..Self::new(routine, alpha, RawScalars { coefficient: Coefficient::ZERO, array: None })
        }
    }

    /// Adds the product's mirror image as well.
    pub(super) fn both_ways(self) -> Self {
        Self { both_ways: true, ..self }
    }

    pub(super) fn run(&self, a: Argument<'_>, b: Argument<'_>, c: Argument<'_>) -> Result<()> {
        let [alpha, beta] = self.coefficients();
        let arguments = [a.times(alpha), b.times(alpha), c.times(beta).plus(alpha)];
        self.submit(arguments, &|operands| self.job(operands.map(|operand| on_the_left(self.side, operand))))
    }

    /// With a square `A` on one side of `B`.
    pub(super) fn run_on_side(
        self,
        side: Side,
        a: Argument<'_>,
        b: Argument<'_>,
        c: Argument<'_>,
    ) -> Result<()> {
        Self { side: Some(side), ..self }.run(a.square(Dim::order_on(side)), b.sized(M, N), c.sized(M, N))
    }

    /// With `B` the mirror image of `b`, as the triangle `c` has it.
    pub(super) fn run_mirrored(&self, a: Argument<'_>, b: Argument<'_>, c: Argument<'_>) -> Result<()> {
        self.run(a, b.then(c.mirror()), c)
    }

    /// With `B` the mirror image of `A`.
    pub(super) fn run_squared(&self, a: Argument<'_>, c: Argument<'_>) -> Result<()> {
        let [alpha, beta] = self.coefficients();
        let hermitian = c.mirror() == Op::Adjoint;
        self.submit([a.times(alpha), c.times(beta).plus(alpha)], &|[a, c]| {
            let b = a.transposed();
            self.job([a, if hermitian { Checked { matrix: b.matrix.conjugated(), ..b } } else { b }, c])
        })
    }

    fn coefficients(&self) -> [Coefficient; 2] {
        self.scalars.map(|(_, scalars)| scalars.coefficient)
    }

    fn job(&self, [a, b, c]: [Checked; 3]) -> Job {
        let ([alpha, beta], both_ways) = (self.coefficients(), self.both_ways);
        let (m, n, k) = (c.rows, c.cols, a.cols);
        assert_eq!([a.rows, b.rows, b.cols], [m, k, n], "{} states sizes that do not fit", self.routine);
        Job::Multiply(Multiply { m, n, k, alpha, a: a.matrix, b: b.matrix, beta, c: c.matrix, both_ways })
    }

    fn submit<const COUNT: usize>(
        &self,
        arguments: [Argument<'_>; COUNT],
        job: &dyn Fn([Checked; COUNT]) -> Job,
    ) -> Result<()> {
        let request = Request::new(self.routine, &self.scalars[..self.given], arguments, job);
        // SAFETY: the job has asserted that its sizes fit, and writes only the last argument, an output.
        unsafe { Request { side: self.side, limit: Call::MAX_ORDER, ..request }.run() }
    }
}

/// A product with its special matrix on the right is the transpose of one with it on the left.
pub(super) fn on_the_left(side: Option<Side>, operand: Checked) -> Checked {
    if side == Some(Side::Right) { operand.transposed() } else { operand }
}

/// `B = alpha A B` or `B = alpha A⁻¹ B`, as `kind` says. Level 2 has neither a side nor an `alpha`.
pub(super) fn in_place(
    routine: &'static str,
    kind: fn(Triangular) -> Job,
    level3: Option<(Side, RawScalars<'_>)>,
    a: Argument<'_>,
    b: Argument<'_>,
) -> Result<()> {
    let (side, scalar) = level3.map(|(side, alpha)| (side, ("alpha", alpha))).unzip();
    let alpha = scalar.map_or(Coefficient::ONE, |(_, alpha)| alpha.coefficient);
    let job = |operands: [Checked; 2]| {
        let [a, b] = operands.map(|operand| on_the_left(side, operand));
        assert_eq!([a.rows, a.cols], [b.rows; 2], "{routine} states sizes that do not fit");
        kind(Triangular { m: b.rows, n: b.cols, alpha, a: a.matrix, b: b.at() })
    };
    let request = Request::new(routine, scalar.as_slice(), [a.times(alpha), b.times(alpha)], &job);
    // SAFETY: the job has asserted that its sizes fit, and writes only `b`, an output.
    unsafe { Request { side, limit: Call::MAX_ORDER, ..request }.run() }
}
