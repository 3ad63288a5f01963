//! One contender's call, and its own copy of the operands.

use serried::{Precision, Shape};
use serried_testkit::C64;
use serried_testkit::blas::{Access, Factor, Role};

use super::{Problem, check};
use crate::Result;
use crate::bench::arrangement::Form;
use crate::bench::measure::Entrant;
use crate::bench::storage::{Geometry, Stored};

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
}

pub(super) struct Entry<'a> {
    pub(super) problem: &'a Problem,
    pub(super) step: Step,
    pub(super) operands: Vec<Stored>,
}

impl Problem {
    fn upload(&self, operand: usize, form: Form) -> Result<Stored> {
        let geometry = self.geometries[operand];
        // A matrix that is wholly overwritten starts as zeros, which cost the host nothing.
        let about = &self.operands[operand];
        let is_overwritten =
            about.role == Role::Matrix && !self.reads(about) && about.touched() == about.rows * about.cols;
        let members = if is_overwritten { 0 } else { self.period };
        let first = geometry.generate_entries(members, |member, i, j| self.input(member, operand, i, j))?;
        Ok(Stored::new(&self.ctx, geometry, form, &first)?)
    }

    /// An array with `value` for each member.
    fn upload_factor(&self, precision: Precision, value: C64) -> Result<Stored> {
        let geometry = Geometry::packed(Some(precision), Shape::vector(1).batch(self.count));
        Ok(Stored::new(&self.ctx, geometry, Form::Strided, &geometry.generate_entries(1, |_, _, _| value)?)?)
    }
}

impl<'a> Entry<'a> {
    pub(super) fn ours(problem: &'a Problem) -> Result<Self> {
        let Problem { call, factors, form, .. } = *problem;
        let [alpha, beta] = [0, 1].map(|which| {
            let precision = call.factors()[which].filter(|_| problem.device_scalars);
            precision.map(|precision| problem.upload_factor(precision, factors[which])).transpose()
        });
        let arrays = [alpha?, beta?];
        let step = Step::new("Serried".into(), move |operands| {
            let factor =
                |which: usize| arrays[which].as_ref().map_or(Factor::Host(factors[which]), Factor::Device);
            Ok(call.run([factor(0), factor(1)], operands)?)
        });
        Self::new(problem, Step { form, ..step }, |operand, form| problem.upload(operand, form))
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
            let mut stored =
                load(index, if operand.role == Role::Result { Form::Strided } else { step.form })?;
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
