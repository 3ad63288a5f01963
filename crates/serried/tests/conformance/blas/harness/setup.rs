//! One routine in one type on one target, and the calls that its trials make.

use std::any::type_name_of_val;

use serried::{Context, Diag, Op, Precision, Side, Uplo};
use serried_testkit::Rng;
use serried_testkit::blas::{Call, Parameter, Routine};

use super::Problem;
use crate::harness::{Plan, Suite, Target};

const SIDES: [Side; 2] = [Side::Left, Side::Right];
const UPLOS: [Uplo; 2] = [Uplo::Lower, Uplo::Upper];
const OPS: [Op; 4] = [Op::Plain, Op::Transpose, Op::Conjugate, Op::Adjoint];
const DIAGS: [Diag; 2] = [Diag::NonUnit, Diag::Unit];

/// Which element types a test is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Types {
    All,
    /// All, but on the emulator, which compiles each kernel for each type, only `f64` and its complex form.
    Affordable,
    Only(Precision),
}

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub(crate) target: Target,
    pub(crate) routine: Routine,
    pub(crate) precision: Precision,
    pub(crate) tuned: Context,
    /// It takes the plans of large sizes at every size.
    pub(crate) forced: Context,
}

/// For a test of every routine.
pub(crate) fn any(_: Routine) -> bool {
    true
}

pub(crate) fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())]
}

impl Suite<'_> {
    /// A trial for each type of each routine that `accepts` accepts.
    pub(crate) fn each_routine(
        &mut self,
        accepts: fn(Routine) -> bool,
        types: Types,
        test: impl Fn(&Setup) + Sync + 'static,
    ) {
        let (target, path) = (self.target, type_name_of_val(&test));
        let test: &'static (dyn Fn(&Setup) + Sync) = Box::leak(Box::new(test));
        let wanted = |precision: &Precision| match types {
            Types::All => true,
            Types::Affordable => target != Target::Emulator || precision.real() == Precision::F64,
            Types::Only(only) => *precision == only,
        };
        for precision in Precision::ALL.into_iter().filter(wanted) {
            for &routine in Routine::ALL.iter().filter(|&&routine| routine.has(precision) && accepts(routine))
            {
                let run = move || test(&Setup::new(target, routine, precision));
                self.add(path, &format!("::{precision}{}", routine.name()), Box::new(run));
            }
        }
    }
}

impl Setup {
    pub(crate) fn new(target: Target, routine: Routine, precision: Precision) -> Self {
        let [tuned, forced] = [Plan::Tuned, Plan::Blocked].map(|plan| target.context(plan));
        Self { target, routine, precision, tuned, forced }
    }

    /// Numbers of this trial's own.
    pub(crate) fn rng(&self, seed: u64) -> Rng {
        Rng::new(seed, 4 * self.routine as u64 + self.precision as u64)
    }

    /// A call of these sizes. A band gets about `k` diagonals, and a general one more above than below.
    pub(crate) fn call(&self, [m, n, k]: [usize; 3]) -> Call {
        Call { m, k, kl: k / 3, ku: k - k / 3, ..Call::new(self.routine, self.precision, n) }
    }

    /// A call, and its context, for each kind of kernel: tiny, small, forced to be split, and large.
    pub(crate) fn kinds(&self) -> Vec<(&Context, Call)> {
        let mut kinds =
            vec![(&self.tuned, [3, 4, 2]), (&self.tuned, [19, 23, 13]), (&self.forced, [11, 9, 10])];
        if matches!(self.target, Target::Cpu | Target::Cuda) {
            kinds.push((&self.tuned, [70, 67, 35]));
        }
        kinds.into_iter().map(|(ctx, sizes)| (ctx, self.call(sizes))).collect()
    }

    /// The call under each combination of the flags that its routine takes.
    pub(crate) fn with_every_flag(&self, call: Call) -> Vec<Call> {
        let mut calls = vec![call];
        let mut vary = |parameter, choices: usize, set: fn(&mut Call, usize)| {
            if self.routine.takes(parameter) {
                calls = calls.repeat(choices);
                let each = calls.len() / choices;
                calls.iter_mut().enumerate().for_each(|(index, call)| set(call, index / each));
            }
        };
        vary(Parameter::Side, 2, |call, choice| call.side = SIDES[choice]);
        vary(Parameter::Uplo, 2, |call, choice| call.uplo = UPLOS[choice]);
        vary(Parameter::OpA, 4, |call, choice| call.op_a = OPS[choice]);
        vary(Parameter::OpB, 4, |call, choice| call.op_b = OPS[choice]);
        vary(Parameter::Diag, 2, |call, choice| call.diag = DIAGS[choice]);
        calls
    }

    pub(crate) fn with_any_flags(&self, call: Call, rng: &mut Rng) -> Call {
        pick(rng, &self.with_every_flag(call))
    }

    /// A number of members that, where they are small, fills several warps or vectors and leaves a tail.
    pub(crate) fn count(&self, call: &Call) -> usize {
        let largest = call.operands().iter().map(|operand| operand.rows.max(operand.cols)).max();
        match (largest.unwrap_or(0), self.target) {
            (..=5, Target::Emulator) => 11,
            (..=5, _) => 37,
            (..=32, Target::Cpu | Target::Cuda) => 5,
            _ => 2,
        }
    }

    /// Random data for a call.
    pub(crate) fn problem(&self, call: Call) -> Problem {
        Problem::new(call, self.count(&call), 1)
    }
}
