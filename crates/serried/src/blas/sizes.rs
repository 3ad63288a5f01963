//! Finding a call's `m`, `n` and `k` in its arguments: the first to have one sets it, and the others must agree.

use super::argument::{Argument, Storage};
use crate::{Shape, Side};

/// The rows or the columns that an argument must have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dim {
    M,
    N,
    K,
    Exactly(u8),
}

impl Dim {
    pub(super) const ONE: Self = Self::Exactly(1);
    /// The flag of a modified rotation, and the four entries of its `H`.
    pub(super) const PARAM: Self = Self::Exactly(5);

    /// The order of what multiplies an `m` x `n` matrix from this side.
    pub(super) fn order_on(side: Side) -> Self {
        match side {
            Side::Left => Self::M,
            Side::Right => Self::N,
        }
    }

    fn index(self) -> Option<usize> {
        [Self::M, Self::N, Self::K].iter().position(|&dim| dim == self)
    }
}

/// A size, and the argument and axis that have it.
#[derive(Clone, Copy)]
struct Found {
    len: usize,
    name: &'static str,
    axis: usize,
}

impl std::fmt::Display for Found {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let plural = if self.len == 1 { "" } else { "s" };
        write!(f, "{} has {} {}{plural}", self.name, self.len, ["row", "column"][self.axis])
    }
}

/// The sizes of a call on one group of members.
#[derive(Clone, Copy, Default)]
pub(super) struct Sizes([Option<Found>; 3]);

impl Sizes {
    /// Checks the arguments, which have these shapes, against each other. An error is the problem, in words.
    pub(super) fn find(arguments: &[Argument<'_>], shapes: &[Shape], limit: usize) -> Result<Self, String> {
        let mut sizes = Self::default();
        for (argument, &Shape { rows, cols, .. }) in arguments.iter().zip(shapes) {
            let (name, dims) = (argument.name, argument.dims);
            let mut meet = |dim, len, axis| sizes.meet(dim, Found { len, name, axis }, limit);
            match argument.storage {
                Storage::Full if rows != cols && dims[0] == dims[1] && dims[0] != Dim::ONE => {
                    return Err(format!("{name} is {rows} x {cols}, not square"));
                }
                Storage::Full => meet(dims[0], rows, 0).and_then(|()| meet(dims[1], cols, 1))?,
                Storage::Band { kl } if rows <= kl && cols > 0 => {
                    let cause = if kl == 0 { "its main diagonal".into() } else { format!("kl = {kl}") };
                    let (given, needed) = (Found { len: rows, name, axis: 0 }, kl as u128 + 1);
                    return Err(format!("{given}, but a band needs at least {needed} for {cause}"));
                }
                Storage::Band { .. } => meet(dims[1], cols, 1)?,
                Storage::Packed => meet(Dim::ONE, cols, 1)?,
            }
        }
        // A packed triangle has its order from a vector, which may come after it.
        for (argument, shape) in arguments.iter().zip(shapes).filter(|(a, _)| a.storage == Storage::Packed) {
            let order = sizes.found(argument.dims[0]).expect("a packed triangle comes with a vector");
            let needed = order.len as u128 * (order.len as u128 + 1) / 2;
            if shape.rows as u128 != needed {
                let given = Found { len: shape.rows, name: argument.name, axis: 0 };
                return Err(format!("{given}, but {order}, so the packed triangle needs {needed}"));
            }
        }
        Ok(sizes)
    }

    fn meet(&mut self, dim: Dim, given: Found, limit: usize) -> Result<(), String> {
        let Some(index) = dim.index() else {
            let needed = self.len(dim);
            return if given.len == needed { Ok(()) } else { Err(format!("{given}, but needs {needed}")) };
        };
        match self.0[index].get_or_insert(given) {
            first if first.len != given.len => Err(format!("{given}, but {first}")),
            _ if given.len > limit => Err(format!("{given}, but the limit is {limit}")),
            _ => Ok(()),
        }
    }

    fn found(&self, dim: Dim) -> Option<Found> {
        self.0[dim.index()?]
    }

    /// A size, if the routine has it.
    pub(super) fn get(&self, dim: Dim) -> Option<usize> {
        match dim {
            Dim::Exactly(len) => Some(len.into()),
            _ => self.found(dim).map(|found| found.len),
        }
    }

    pub(super) fn len(&self, dim: Dim) -> usize {
        self.get(dim).expect("some argument of each routine has each of its sizes in full")
    }
}
