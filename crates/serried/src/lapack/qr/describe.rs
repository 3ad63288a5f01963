//! What each routine of this family reads and writes, in the caller's terms, which its job no longer has.

use serried_core::Coefficient;
use serried_core::blas::Matrix;

use super::task::{Action, Task, transposes};
use crate::lapack::describe::is_in_place;
use crate::memory::{Group, View};
use crate::observe::{self, Argument, Description, Family};
use crate::{Diag, Shape, Uplo};

impl Task<'_> {
    /// The call on these groups, of which there is at least one.
    pub(super) fn describe(&self, groups: &[Group]) -> Description {
        let mut description = Description::new(self.name(), self.precision);
        description.family(Family::Lapack);
        match self.action {
            Action::Factor { .. } | Action::Generate { .. } => &mut description,
            Action::Apply { side, op, .. } => description.side(side).op_a(op),
            Action::Solve { op, tolerance, .. } => {
                description.op_a(op).scalar("tolerance", Coefficient::host(tolerance, 0.0))
            }
        };
        for &group in groups {
            self.describe_group(&mut Operands { described: description.group(group.members), group });
        }
        description
    }

    /// The `lapack` routine that does the same.
    fn name(&self) -> &'static str {
        let unitary = self.precision.is_complex();
        match self.action {
            Action::Factor { .. } => "geqrf",
            Action::Generate { .. } if unitary => "ungqr",
            Action::Generate { .. } => "orgqr",
            Action::Apply { .. } if unitary => "unmqr",
            Action::Apply { .. } => "ormqr",
            Action::Solve { factor: true, .. } => "gels",
            Action::Solve { .. } => "geqrs",
        }
    }

    fn describe_group(&self, operands: &mut Operands<'_>) {
        let (a, tau) = (&self.a, self.tau);
        let (Shape { rows: m, cols: n, .. }, k) = (operands.shape(a), operands.shape(tau).rows);
        // Only `gels` turns a wide member by itself, so any other routine is replayed on a tall one.
        let (rows, cols) = if self.turns && self.name() != "gels" { (m.max(n), m.min(n)) } else { (m, n) };
        match self.action {
            Action::Factor { src } => {
                operands.described.size("m", rows).size("n", cols);
                operands.source(("a", src), ("factors", a)).written();
                operands.add("tau", tau).written();
            }
            Action::Generate { dst } => {
                let cols = operands.shape(dst).cols;
                operands.described.size("m", m).size("n", cols).size("k", k);
                operands.reflectors(a, tau, Coefficient::ONE);
                operands.add("q", dst).written();
            }
            Action::Apply { c, .. } => {
                let shape @ Shape { rows, cols, .. } = operands.shape(c);
                operands.described.size("m", rows).size("n", cols).size("k", k);
                operands.reflectors(a, tau, Coefficient::host(f64::from(!shape.is_empty()), 0.0));
                operands.add("c", c).read().written();
            }
            Action::Solve { op, factor, src, dst, .. } => {
                let (equations, nrhs) = (if transposes(op) { n } else { m }, operands.shape(dst).cols);
                operands.described.size("m", rows).size("n", cols).size("nrhs", nrhs);
                for (name, view) in [("a", a), ("tau", tau)] {
                    let argument = operands.add(name, view);
                    if name == "a" || !factor {
                        argument.read();
                    }
                    if factor {
                        argument.written();
                    }
                }
                // Fewer rows may be read than are written, so the two are listed apart even in place.
                let at = src.group(operands.group).operand;
                operands.add("b", src).holding(Matrix::general(at), equations, nrhs).read();
                operands.add("x", dst).written_unless(self.info);
            }
        }
    }
}

struct Operands<'a> {
    described: &'a mut observe::Group,
    group: Group,
}

impl Operands<'_> {
    fn shape(&self, view: &View<'_>) -> Shape {
        view.group(self.group).shape
    }

    fn add(&mut self, name: &'static str, view: &View<'_>) -> &mut Argument {
        let part = view.group(self.group);
        self.described.operand(name, part.operand, part.shape.rows, part.shape.cols)
    }

    /// Adds what is read, and returns what is written, which may be the same.
    fn source(&mut self, src: (&'static str, &View<'_>), dst: (&'static str, &View<'_>)) -> &mut Argument {
        if is_in_place(src.1.group(self.group).operand, dst.1.group(self.group).operand) {
            return self.add(src.0, src.1).read();
        }
        self.add(src.0, src.1).read();
        self.add(dst.0, dst.1)
    }

    /// Adds the vectors below the diagonal and their factors, which are read unless `used` is 0.
    fn reflectors(&mut self, a: &View<'_>, tau: &View<'_>, used: Coefficient) {
        let (part, k) = (a.group(self.group), self.shape(tau).rows);
        let vectors = Matrix::general(part.operand).triangular(Uplo::Lower, Diag::Unit);
        self.add("a", a).holding(vectors, part.shape.rows, k).read_times(used);
        self.add("tau", tau).read_times(used);
    }
}
