//! LAPACK's factors, in which exchanges and eliminations alternate, restated as `P L D mirror(L) Pᵀ` with one
//! permutation, so that `L` is an ordinary triangular matrix.

use std::ops::{Deref, Range};
use std::slice;

use serried_core::lapack::Pivots;
use serried_core::{Result, Symmetry};

use crate::lapack::pivot::{BlockInverse, Decoder, Numbering, Step};
use crate::number::Scalar;
use crate::scratch::Scratch;
use crate::strided::Strided;

/// A member's pivots. There are none for Cholesky.
pub(super) struct Steps(Scratch<Step<f64>>);

impl Steps {
    pub(super) fn new(n: usize) -> Result<Self> {
        Scratch::new(n, Step::plain(0)).map(Self)
    }

    /// Reads a member's pivots, and says whether they are valid.
    ///
    /// # Safety
    /// The pivots are part of a valid call of this order, which has this member.
    pub(super) unsafe fn decode(&mut self, pivots: &Pivots, member: usize) -> bool {
        if self.is_empty() {
            return true;
        }
        let mut decoder = Decoder::new(Numbering::new(self.len(), pivots.reversed));
        // SAFETY: the caller vouches for the member.
        unsafe {
            let stored = Strided::<i32>::new(&pivots.at, member);
            for (k, step) in self.0.iter_mut().enumerate() {
                *step = decoder.next(stored.get(k, 0).into());
            }
        }
        !decoder.bad
    }

    /// Makes the exchanges of the steps from `first` on.
    fn exchange<T>(&self, entries: &mut [T], first: usize) {
        for (k, step) in self.iter().enumerate().skip(first) {
            entries.swap(k + usize::from(step.opens), step.partner());
        }
    }
}

impl Deref for Steps {
    type Target = [Step<f64>];

    fn deref(&self) -> &[Step<f64>] {
        &self.0
    }
}

/// `P` and `D⁻¹`.
pub(super) struct Blocks<T: Scalar> {
    origins: Scratch<usize>,
    /// For each row, the inverse of its block, and the step.
    inverses: Scratch<(BlockInverse<T>, Step<f64>)>,
    symmetry: Symmetry,
}

impl<T: Scalar> Blocks<T> {
    pub(super) fn new(n: usize) -> Result<Self> {
        let inverses = Scratch::new(n, (BlockInverse::identity(), Step::plain(0)))?;
        Ok(Self { origins: Scratch::new(n, 0)?, inverses, symmetry: Symmetry::Symmetric })
    }

    /// The row of the caller's matrix that each row of `L` stands for.
    pub(super) fn origins(&self) -> &[usize] {
        &self.origins
    }

    /// Whether row `k` is the second of a 2 x 2 block.
    pub(super) fn closes(&self, k: usize) -> bool {
        self.inverses[k].1.closes
    }

    /// Takes `P` and `D` out of LAPACK's factors and leaves `L`.
    ///
    /// # Safety
    /// `a` is a [`Matrix`](super::matrix::Matrix) of this order, and the steps are valid.
    pub(super) unsafe fn extract(&mut self, a: Strided<T>, steps: &Steps, symmetry: Symmetry) {
        self.symmetry = symmetry;
        for (k, &step) in steps.iter().enumerate() {
            let last = k + usize::from(step.opens);
            // SAFETY: the caller vouches for the matrix, and a block ends inside it.
            unsafe {
                let block = [a.get(k, k), a.get(last, k), a.get(last, last)];
                let inverse = if step.closes {
                    self.inverses[k - 1].0
                } else {
                    BlockInverse::new(block, step.opens, symmetry)
                };
                (self.origins[k], self.inverses[k]) = (k, (inverse, step));
                a.set(last, k, T::zero());
                a.set(k, k, T::one());
                steps.exchange(slice::from_raw_parts_mut(a.at(0, k), steps.len()), k + 1);
            }
        }
        steps.exchange(&mut self.origins, 0);
    }

    /// `b = D⁻¹ b` in some rows, which end with a whole block. Those before them are zero, and are not needed.
    ///
    /// # Safety
    /// `b` has an entry for each of the rows, and no more need be there.
    pub(super) unsafe fn divide(&self, b: *mut T, rows: Range<usize>) {
        // SAFETY: the caller vouches for the entries.
        let b = unsafe { slice::from_raw_parts_mut(b, rows.len()) };
        for (k, (inverse, step)) in self.inverses[rows].iter().enumerate() {
            if step.opens {
                [b[k], b[k + 1]] = inverse.divide_column(b[k], b[k + 1], self.symmetry);
            } else if !step.closes {
                [b[k], _] = inverse.divide_column(b[k], T::zero(), self.symmetry);
            } else if k == 0 {
                [_, b[k]] = inverse.divide_column(T::zero(), b[k], self.symmetry);
            }
        }
    }
}
