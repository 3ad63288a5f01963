//! What a dense routine expects of a batch beside its square matrices.

use serried_core::Operand;
use serried_core::lapack::Pivots;

use crate::Shape;
use crate::memory::{Group, View};

/// A batch whose sizes are checked against those of `a`, group by group, when the request runs.
#[derive(Clone, Copy)]
pub(crate) struct Argument<'a> {
    pub(super) name: &'static str,
    pub(super) view: Option<&'a View<'a>>,
    pub(super) fit: Fit,
}

/// The columns of an argument, which has the members and the rows of `a`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    Any,
    One,
    Square,
    /// One, of which a single row or a single member is repeated.
    Broadcast,
}

impl<'a> Argument<'a> {
    /// Any number of columns.
    pub(crate) fn columns(name: &'static str, view: impl Into<Option<&'a View<'a>>>) -> Self {
        Self { name, view: view.into(), fit: Fit::Any }
    }

    /// Matrices of the size of `a`.
    pub(crate) fn matrices(name: &'static str, view: impl Into<Option<&'a View<'a>>>) -> Self {
        Self { name, view: view.into(), fit: Fit::Square }
    }

    pub(crate) fn pivots(view: impl Into<Option<&'a View<'a>>>) -> Self {
        Self { name: "pivots", view: view.into(), fit: Fit::One }
    }

    /// A column for each member. A single row or a single member is repeated.
    pub(crate) fn broadcast(name: &'static str, view: impl Into<Option<&'a View<'a>>>) -> Self {
        Self { name, view: view.into(), fit: Fit::Broadcast }
    }

    /// Its part of a group, once that has been checked.
    pub(super) fn part(&self, group: Group) -> Checked {
        let Some(view) = self.view else { return Checked { at: Operand::ABSENT, cols: 0 } };
        let part = view.group(group);
        let mut at = part.operand;
        if self.fit == Fit::Broadcast && part.shape.rows == 1 {
            at.row_stride = 0;
        }
        Checked { at, cols: if part.shape.is_empty() { 0 } else { part.shape.cols } }
    }

    /// Says what is wrong with its part of a group whose matrices are of order `n`.
    pub(super) fn check(&self, group: Group, n: usize) -> Result<(), String> {
        let Some(view) = self.view else { return Ok(()) };
        let (name, Shape { rows, cols, .. }) = (self.name, view.group(group).shape);
        let needed = match self.fit {
            Fit::Broadcast if cols == 1 && (rows == 1 || rows == n) => return Ok(()),
            Fit::Broadcast => {
                return Err(format!(
                    "{name} is {rows} x {cols}, but a is {n} x {n}: it needs one column of 1 or {n} rows"
                ));
            }
            Fit::Any => cols,
            Fit::One => 1,
            Fit::Square => n,
        };
        if rows != n {
            return Err(format!("{name} has {rows} rows, but a is {n} x {n}"));
        }
        if cols != needed {
            return Err(format!("{name} has {cols} columns, but needs {needed}"));
        }
        Ok(())
    }
}

/// An argument that has passed its checks, for one group of members.
#[derive(Clone, Copy)]
pub(crate) struct Checked {
    /// [`Operand::ABSENT`] for an argument that was not given.
    pub(crate) at: Operand,
    /// 0 where it has no entries.
    pub(crate) cols: usize,
}

impl Checked {
    pub(crate) fn pivots(self) -> Pivots {
        Pivots::new(self.at)
    }
}
