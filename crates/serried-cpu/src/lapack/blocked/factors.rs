//! LAPACK's factors, in which exchanges and eliminations alternate, restated as `P L D mirror(L) Pᵀ` with one
//! permutation, so that `L` is an ordinary triangular matrix.

use faer::MatMut;
use faer::reborrow::ReborrowMut;
use serried_core::lapack::Pivots;
use serried_core::{Result, Symmetry};

use super::matrix::column_mut;
use crate::lapack::member::Strided;
use crate::lapack::pivot::{BlockInverse, Decoder, Numbering, Step};
use crate::number::Scalar;
use crate::scratch::Scratch;

/// `P` and `D⁻¹`. Both start as the identity.
pub(super) struct Blocks<T: Scalar> {
    steps: Scratch<Step<f64>>,
    origins: Scratch<usize>,
    inverses: Scratch<BlockInverse<T>>,
}

impl<T: Scalar> Blocks<T> {
    pub(super) fn new(n: usize) -> Result<Self> {
        let mut origins = Scratch::new(n, 0)?;
        (0..n).for_each(|k| origins[k] = k);
        let inverses = Scratch::new(n, BlockInverse::identity())?;
        Ok(Self { steps: Scratch::new(n, Step::plain(0))?, origins, inverses })
    }

    /// Reads a member's pivots, and says whether they are valid. `P` is a permutation either way.
    ///
    /// # Safety
    /// The pivots are part of a valid call of this order, which has this member.
    pub(super) unsafe fn decode(&mut self, pivots: &Pivots, member: usize) -> bool {
        let n = self.steps.len();
        let mut decoder = Decoder::new(Numbering::new(n, pivots.reversed));
        for k in 0..n {
            // SAFETY: the caller vouches for the member.
            self.steps[k] = decoder.next(unsafe { Strided::<i32>::new(&pivots.at, member).get(k, 0) }.into());
            self.origins[k] = k;
        }
        exchange(&mut self.origins, &self.steps, 0);
        !decoder.bad
    }

    /// The row of the caller's matrix that row `k` of `L` stands for.
    pub(super) fn origin(&self, k: usize) -> usize {
        self.origins[k]
    }

    /// Whether row `k` is a 1 x 1 block.
    pub(super) fn is_single(&self, k: usize) -> bool {
        !(self.steps[k].opens || self.steps[k].closes)
    }

    /// Takes `D` out of LAPACK's factors and leaves `L`.
    pub(super) fn extract(&mut self, mut a: MatMut<'_, T>, symmetry: Symmetry) {
        for (k, step) in self.steps.iter().enumerate() {
            let last = k + usize::from(step.opens);
            self.inverses[k] =
                BlockInverse::new([a[(k, k)], a[(last, k)], a[(last, last)]], step.opens, symmetry);
            a[(last, k)] = T::zero();
            a[(k, k)] = T::one();
            exchange(column_mut(a.rb_mut(), k), &self.steps, k + 1);
        }
    }

    /// `b = D⁻¹ b`, where the rows of `b` before `first` are zero and are not needed.
    pub(super) fn divide(&self, mut b: MatMut<'_, T>, first: usize, symmetry: Symmetry) {
        for j in 0..b.ncols() {
            let b = column_mut(b.rb_mut(), j);
            for k in first..b.len() {
                if self.steps[k].opens {
                    [b[k], b[k + 1]] = self.inverses[k].divide_column(b[k], b[k + 1], symmetry);
                } else if !self.steps[k].closes {
                    [b[k], _] = self.inverses[k].divide_column(b[k], T::zero(), symmetry);
                } else if k == first {
                    [_, b[k]] = self.inverses[k - 1].divide_column(T::zero(), b[k], symmetry);
                }
            }
        }
    }
}

/// Makes the exchanges of the steps from `first` on.
fn exchange<T>(entries: &mut [T], steps: &[Step<f64>], first: usize) {
    for (k, step) in steps.iter().enumerate().skip(first) {
        entries.swap(k + usize::from(step.opens), step.partner as u32 as usize);
    }
}
