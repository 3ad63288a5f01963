//! Telling the call log and the numerics check what a request does.

use serried_core::Coefficient;
use serried_core::blas::{Job, Rotate, Rotation};

use super::argument::{Argument, Part, Storage};
use super::request::{Lowered, Request, has_work};
use super::sizes::Dim;
use crate::observe::{Description, Group};

impl<const N: usize> Request<'_, N> {
    pub(super) fn describe(&self, groups: &[Lowered<N>]) -> Description {
        let mut description = Description::new(self.routine, self.precision());
        if let Some(side) = self.side {
            description.side(side);
        }
        if let Some(uplo) = self.arguments.iter().find_map(Argument::uplo) {
            description.uplo(uplo);
        }
        let ops = self.arguments.iter().filter_map(|argument| argument.op);
        for (op, flag) in ops.zip([Description::op_a, Description::op_b]) {
            flag(&mut description, op);
        }
        if let Part::Triangle(_, diag) = self.arguments[0].part {
            description.diag(diag);
        }
        for (name, scalars) in self.scalars {
            description.scalar(name, scalars.coefficient);
        }
        for lowered in groups {
            let group = description.group(lowered.call.members);
            self.describe_sizes(lowered, group);
            self.describe_arguments(lowered, group);
        }
        description
    }

    fn describe_sizes(&self, lowered: &Lowered<N>, group: &mut Group) {
        for (name, dim) in [("m", Dim::M), ("n", Dim::N), ("k", Dim::K)] {
            if let Some(size) = lowered.sizes.get(dim) {
                group.size(name, size);
            }
        }
        for (argument, view) in self.arguments.iter().zip(&lowered.views) {
            let Storage::Band { kl } = argument.storage else { continue };
            let others = view.shape.rows.saturating_sub(1).saturating_sub(kl);
            match argument.part {
                Part::Whole => group.size("kl", kl).size("ku", others),
                _ => group.size("k", others),
            };
        }
    }

    fn describe_arguments(&self, lowered: &Lowered<N>, group: &mut Group) {
        let job = &lowered.call.job;
        for (argument, view) in self.arguments.iter().zip(&lowered.views) {
            let Some(precision) = argument.precision else { continue };
            let stored = argument.as_stored(view, &lowered.sizes);
            let described = group.operand(argument.name, view.operand, view.shape.rows, view.shape.cols);
            described.holding(stored.matrix, stored.rows, stored.cols);
            if precision != self.precision() {
                described.real();
            }
            match (argument.update, job) {
                _ if !has_work(&lowered.call) => continue,
                (None, _) => described.read_times(argument.factor),
                (Some(_), Job::Multiply(product)) if product.k == 0 => {
                    described.updated(Coefficient::ZERO, argument.factor)
                }
                (Some(update), _) => described.updated(update, argument.factor),
            };
            if argument.dims[0] == Dim::PARAM {
                described.rotation_entries();
            } else if let Job::Rotate(Rotate { rotation: Rotation::Modified, param, .. }) = job {
                described.rotated_by(*param);
            }
        }
    }
}
