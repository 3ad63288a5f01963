//! One contender's call, and its own copy of the operands.

use serried_testkit::blas::{Access, Factor};

use super::{Problem, check};
use crate::Result;
use crate::bench::arrangement::Form;
use crate::bench::measure::Entrant;
use crate::bench::storage::Stored;

type Run = dyn Fn(&mut [Stored]) -> Result<()>;

/// A way to do one problem's job, which is only ever run on that problem's operands.
pub(in crate::bench) struct Step {
    pub(in crate::bench) name: String,
    /// How it is told where the members are.
    pub(in crate::bench) form: Form,
    /// Whether it also writes the triangle that the routine leaves alone.
    pub(in crate::bench) spills: bool,
    pub(in crate::bench) run: Box<Run>,
}

impl Step {
    pub(in crate::bench) fn new(name: String, run: impl Fn(&mut [Stored]) -> Result<()> + 'static) -> Self {
        Self { name, form: Form::Strided, spills: false, run: Box::new(run) }
    }

    pub(super) fn ours(problem: &Problem) -> Result<Self> {
        let Problem { call, factors, form, .. } = *problem;
        let arrays = [problem.upload_factor(0)?, problem.upload_factor(1)?];
        let step = Self::new("Serried".into(), move |operands| {
            let factor =
                |which: usize| arrays[which].as_ref().map_or(Factor::Host(factors[which]), Factor::Device);
            Ok(call.run([factor(0), factor(1)], operands)?)
        });
        Ok(Self { form, ..step })
    }
}

pub(in crate::bench) struct Entry<'a> {
    pub(super) problem: &'a Problem,
    pub(super) step: Step,
    pub(super) operands: Vec<Stored>,
}

impl<'a> Entry<'a> {
    pub(super) fn ours(problem: &'a Problem) -> Result<Self> {
        problem.check_room()?;
        Self::new(problem, Step::ours(problem)?, |operand, form| problem.upload(operand, form))
    }

    /// A peer's entry, made before the first call so that it can copy the operands that lie alike.
    pub(super) fn rival(&self, problem: &'a Problem, step: Step) -> Result<Self> {
        Self::new(problem, step, |operand, form| match &self.operands[operand] {
            ours if *ours.geometry() == problem.geometries[operand] => Ok(ours.copy(form)?),
            _ => problem.upload(operand, form),
        })
    }

    fn new(problem: &'a Problem, step: Step, load: impl Fn(usize, Form) -> Result<Stored>) -> Result<Self> {
        let mut operands = Vec::new();
        for (index, operand) in problem.operands.iter().enumerate() {
            let mut stored = load(index, step.form)?;
            if operand.access != Access::Read {
                stored.save()?;
            }
            operands.push(stored);
        }
        Ok(Self { problem, step, operands })
    }
}

impl Entrant for Entry<'_> {
    fn name(&self) -> &str {
        &self.step.name
    }

    fn restore(&mut self) -> Result<()> {
        Ok(self.operands.iter_mut().try_for_each(Stored::restore)?)
    }

    fn call(&mut self) -> Result<()> {
        (self.step.run)(&mut self.operands)
    }

    fn residual(&self, checks_all: bool) -> Result<f64> {
        check::worst_residual(self, checks_all)
    }
}
