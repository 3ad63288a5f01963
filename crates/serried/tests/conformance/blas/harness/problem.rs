//! A call with its data on the host, and the same on a device.
//!
//! On the device, all that the routine must not read is poison: what is not stored, what is only written, what
//! is scaled by zero, and the imaginary parts of a Hermitian diagonal.

use std::fmt;

use serried::test_hooks::last_variant;
use serried::{Context, Result, Shape};
use serried_testkit::blas::{Access, Call, Factor, Operand, Role, Routine, THRESHOLD};
use serried_testkit::{C64, Matrix, round};

use crate::harness::{Arrangement, Array, Kind, Members, Part};

/// Where a scalar comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Host,
    /// One number on the device.
    Shared,
    /// A number on the device for each member.
    Each,
}

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) call: Call,
    pub(crate) operands: Vec<Operand>,
    /// The arrays as they are stored, by operand and then by member.
    pub(crate) data: Vec<Vec<Matrix>>,
    /// Each member's `alpha` and `beta`.
    pub(crate) factors: Vec<[C64; 2]>,
    sources: [Source; 2],
    arrangements: Vec<Arrangement>,
}

/// A problem on a device.
#[derive(Debug)]
pub(crate) struct Staged {
    pub(crate) problem: Problem,
    pub(crate) arrays: Vec<Array>,
    factors: [Option<Array>; 2],
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} members, scalars {:?}", self.call, self.count(), self.sources)?;
        let arranged = self.operands.iter().zip(&self.arrangements);
        (arranged.filter(|(_, arrangement)| **arrangement != Arrangement::PACKED))
            .try_for_each(|(operand, arrangement)| write!(f, "\n  {}: {arrangement:?}", operand.name))
    }
}

impl Problem {
    pub(crate) const FACTORS: [C64; 2] = [C64::new(0.7, -0.4), C64::new(-1.3, 0.6)];
    /// The most entries of a result that are judged. The others are only checked for NaN.
    const SAMPLES: usize = 6000;

    /// Random data in packed arrays, with scalars from the host.
    pub(crate) fn new(call: Call, count: usize, seed: u64) -> Self {
        let operands = call.operands();
        let draw = |operand: &Operand, member| {
            Matrix::from_fn(operand.rows, operand.cols, |i, j| call.input(seed, member, operand, i, j))
        };
        let data = operands.iter().map(|operand| (0..count).map(|b| draw(operand, b)).collect()).collect();
        let (factors, arrangements) = (vec![Self::FACTORS; count], vec![Arrangement::PACKED; operands.len()]);
        Self { call, operands, data, factors, sources: [Source::Host; 2], arrangements }
    }

    pub(crate) fn count(&self) -> usize {
        self.factors.len()
    }

    /// Where a layout makes entries share an element, they get one value. A result stays a flat span.
    pub(crate) fn arranged(mut self, mut arrange: impl FnMut(&Operand) -> Arrangement) -> Self {
        for (k, operand) in self.operands.iter().enumerate() {
            let mut arrangement = arrange(operand);
            if operand.role == Role::Result {
                arrangement = Arrangement { guard: arrangement.guard, ..Arrangement::PACKED };
            }
            let members = &mut self.data[k];
            if arrangement.members == Members::Broadcast {
                (1..members.len()).for_each(|member| members[member] = members[0].clone());
            }
            for member in members.iter_mut().filter(|_| arrangement.repeats_rows) {
                *member = Matrix::from_fn(operand.rows, operand.cols, |_, j| member[(0, j)]);
            }
            self.arrangements[k] = arrangement;
        }
        self
    }

    /// With each member's scalars, of which only member 0's count unless there is one for each.
    pub(crate) fn scaled(self, sources: [Source; 2], factors: impl Fn(usize) -> [C64; 2]) -> Self {
        let of = |member| [0, 1].map(|k| factors(if sources[k] == Source::Each { member } else { 0 })[k]);
        Self { sources, factors: (0..self.count()).map(of).collect(), ..self }
    }

    fn is_unread(&self, operand: &Operand, member: usize) -> bool {
        use Routine::{Geam, Rot, RotReal, Scal, ScalReal, Trmm, Trsm};
        let types = self.call.factors();
        let is_zero = |k: usize| types[k].is_some_and(|to| round(to, self.factors[member][k]) == C64::ZERO);
        match (operand.access, self.call.routine) {
            (Access::Write, _) => true,
            (_, Rot | RotReal) => false,
            (Access::Scaled, _) => is_zero(1),
            (Access::Read, Geam) if operand.name == "b" => is_zero(1),
            (Access::Read, _) | (Access::Update, Scal | ScalReal | Trmm | Trsm) => is_zero(0),
            (Access::Update, _) => false,
        }
    }

    fn poisoned(&self) -> Self {
        let mut poisoned = self.clone();
        for (k, operand) in self.operands.iter().enumerate() {
            let shared = self.arrangements[k].members == Members::Broadcast;
            let complex = self.call.precision.is_complex();
            for (member, array) in poisoned.data[k].iter_mut().enumerate() {
                if !shared && self.is_unread(operand, member) {
                    let nan = C64::new(f64::NAN, if complex { f64::NAN } else { 0.0 });
                    let poison = if operand.precision.is_some() { nan } else { (-7.0).into() };
                    *array = Matrix::filled(operand.rows, operand.cols, poison);
                } else if operand.is_hermitian() && complex {
                    let imaginary =
                        |i, j| if operand.is_diagonal(i, j) { f64::NAN } else { array[(i, j)].im };
                    let entry = |i, j| C64::new(array[(i, j)].re, imaginary(i, j));
                    *array = Matrix::from_fn(operand.rows, operand.cols, entry);
                }
            }
        }
        poisoned
    }

    pub(crate) fn stage(&self, ctx: &Context) -> Staged {
        let array = |(operand, &arrangement): (&Operand, &Arrangement)| {
            let kind = operand.precision.map_or(Kind::Integer, Kind::Scalar);
            let shape = Shape::matrix(operand.rows, operand.cols).batch(self.count());
            Array::new(ctx, format!("{self}: {}", operand.name), kind, Part::Of(*operand), shape, arrangement)
        };
        let factor = |k: usize| {
            let kind = Kind::Scalar(self.call.factors()[k].filter(|_| self.sources[k] != Source::Host)?);
            let shape =
                Shape::vector(1).batch(if self.sources[k] == Source::Each { self.count() } else { 1 });
            Some(Array::new(
                ctx,
                format!("{self}: scalar {k}"),
                kind,
                Part::Whole,
                shape,
                Arrangement::PACKED,
            ))
        };
        let arrays = self.operands.iter().zip(&self.arrangements).map(array).collect();
        let mut staged = Staged { problem: self.poisoned(), arrays, factors: [0, 1].map(factor) };
        staged.upload();
        staged
    }

    /// What the routine leaves, by operand and then by member.
    pub(crate) fn run(&self, ctx: &Context) -> Vec<Vec<Matrix>> {
        self.queued(ctx).results()
    }

    /// The same, once it has been judged.
    pub(crate) fn check(&self, ctx: &Context) -> Vec<Vec<Matrix>> {
        self.queued(ctx).judge()
    }

    fn queued(&self, ctx: &Context) -> Staged {
        let mut staged = self.stage(ctx);
        staged.queue().unwrap_or_else(|error| panic!("{self}: {error}"));
        staged
    }
}

impl Staged {
    /// Puts other data of the same shapes into the same memory.
    pub(crate) fn refill(&mut self, problem: &Problem) {
        self.problem = problem.poisoned();
        self.upload();
    }

    fn upload(&mut self) {
        let Problem { data, factors, sources, .. } = &self.problem;
        self.arrays.iter_mut().zip(data).for_each(|(array, members)| array.write(members));
        for (k, array) in self.factors.iter_mut().enumerate() {
            let values = factors.iter().take(if sources[k] == Source::Each { factors.len() } else { 1 });
            if let Some(array) = array {
                array.write(&values.map(|pair| Matrix::filled(1, 1, pair[k])).collect::<Vec<_>>());
            }
        }
    }

    pub(crate) fn queue(&mut self) -> Result<()> {
        let host = self.problem.factors.first().unwrap_or(&Problem::FACTORS);
        let factors = [0, 1].map(|k| self.factors[k].as_ref().map_or(Factor::Host(host[k]), Factor::Device));
        self.problem.call.run(factors, &mut self.arrays)
    }

    /// Every operand. It asserts that nothing has changed that was not to be written.
    pub(crate) fn results(&self) -> Vec<Vec<Matrix>> {
        self.factors.iter().flatten().for_each(Array::assert_unchanged);
        let fetch = |(k, array): (usize, &Array)| {
            if self.problem.operands[k].access != Access::Read {
                return array.read();
            }
            array.assert_unchanged();
            self.problem.data[k].clone()
        };
        self.arrays.iter().enumerate().map(fetch).collect()
    }

    /// [`results`](Self::results), which are those of the reference.
    pub(crate) fn judge(&self) -> Vec<Vec<Matrix>> {
        let (problem, after) = (&self.problem, self.results());
        for (member, &factors) in problem.factors.iter().enumerate() {
            let has_nan = |k: usize| after[k][member].entries().iter().any(|value| value.re.is_nan());
            let is_sampled = |operand: &Operand| {
                operand.access != Access::Read && operand.rows * operand.cols > Problem::SAMPLES
            };
            let spoilt =
                problem.operands.iter().enumerate().any(|(k, operand)| is_sampled(operand) && has_nan(k));
            let error = problem.call.error(
                factors,
                &|k, i, j| problem.data[k][member][(i, j)],
                &|k, i, j| after[k][member][(i, j)],
                Problem::SAMPLES,
            );
            assert!(
                error < THRESHOLD && !spoilt,
                "{problem}\n  by {}: member {member}, with the scalars {factors:?}, has the error {error:.3e}{}",
                last_variant(),
                self.listing(&after, member)
            );
        }
        after
    }

    /// A member's operands, where they are small enough to read.
    fn listing(&self, after: &[Vec<Matrix>], member: usize) -> String {
        let text =
            |matrix: &Matrix| matrix.entries().iter().map(|value| format!(" {value:e}")).collect::<String>();
        let small =
            self.problem.operands.iter().enumerate().filter(|(_, operand)| operand.rows * operand.cols <= 16);
        let line = |(k, operand): (usize, &Operand)| {
            format!(
                "\n  {}:{}\n    ->{}",
                operand.name,
                text(&self.problem.data[k][member]),
                text(&after[k][member])
            )
        };
        small.map(line).collect()
    }
}
