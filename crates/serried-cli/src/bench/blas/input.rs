//! The operands before a call. They repeat, so that the host draws and uploads only their start.

use serried::Shape;
use serried_testkit::C64;
use serried_testkit::blas::{Role, Routine};

use super::Problem;
use crate::bench::arrangement::Form;
use crate::bench::storage::{Geometry, Stored};
use crate::{Error, Result};

const SEED: u64 = 1;
/// About the most bytes of an operand that are drawn.
const DRAWN: usize = 1 << 22;
/// Primes, so that no kernel's grouping of members or columns falls in step with them.
const MEMBER_PERIODS: [usize; 5] = [4093, 509, 61, 7, 3];
const COLUMN_PERIOD: usize = 61;

/// The members repeat after this many.
pub(super) fn period(geometries: &[Geometry]) -> usize {
    let largest = geometries.iter().map(Geometry::member_bytes).max().unwrap_or(0);
    let [.., least] = MEMBER_PERIODS;
    MEMBER_PERIODS.into_iter().find(|&period| largest <= DRAWN / period).unwrap_or(least)
}

impl Problem {
    /// Whether it is the columns of an operand that repeat, from one large member on into the next. A triangle that
    /// is solved with needs its diagonal.
    #[inline]
    fn repeats_columns(&self, operand: usize) -> bool {
        let geometry @ Geometry { shape, strides, stride, .. } = self.geometries[operand];
        let is_solved_with =
            operand == 0 && matches!(self.call.routine, Routine::Trsv | Routine::Tbsv | Routine::Trsm);
        stride > DRAWN / geometry.element_bytes()
            && shape.cols > COLUMN_PERIOD
            && strides.row == 1
            && stride == shape.cols * strides.col.unsigned_abs()
            && !is_solved_with
    }

    /// A stored entry.
    #[inline]
    pub(super) fn input(&self, member: usize, operand: usize, i: usize, j: usize) -> C64 {
        let Geometry { shape, strides, stride, .. } = self.geometries[operand];
        let (member, j) = match stride {
            0 => (0, j),
            _ if self.repeats_columns(operand) => (0, (member * shape.cols + j) % COLUMN_PERIOD),
            _ => (member % self.period, j),
        };
        // Every fourth member drawn for `rotm` has the identity, which leaves nothing to time.
        let member = if self.call.routine == Routine::Rotm { member + member / 3 } else { member };
        self.call.input(SEED, member, &self.operands[operand], if strides.row == 0 { 0 } else { i }, j)
    }

    /// Refuses operands that are larger than the host's memory, before the first of them is drawn.
    pub(super) fn check_room(&self) -> Result<()> {
        let bytes = self.geometries.iter().map(Geometry::bytes).fold(0, usize::saturating_add);
        let no_room = |_| Error::Input(format!("there is no room for {}, batch {}", self.call, self.count));
        Vec::<u8>::new().try_reserve_exact(bytes).map_err(no_room)
    }

    pub(super) fn upload(&self, operand: usize, form: Form) -> Result<Stored> {
        let geometry = self.geometries[operand];
        let start = match self.repeats_columns(operand) {
            true => {
                let stride = COLUMN_PERIOD * geometry.strides.col.unsigned_abs();
                Geometry { shape: Shape::matrix(geometry.shape.rows, COLUMN_PERIOD), stride, ..geometry }
            }
            false => geometry,
        };
        let first = start.generate_entries(self.period, |member, i, j| self.input(member, operand, i, j))?;
        let form = if self.operands[operand].role == Role::Result { Form::Strided } else { form };
        Ok(Stored::new(&self.ctx, geometry, form, &first)?)
    }

    /// Alpha (0) or beta (1) as an array with a value for each member, if the routine is to be given one.
    pub(super) fn upload_factor(&self, which: usize) -> Result<Option<Stored>> {
        let Some(precision) = self.call.factors()[which].filter(|_| self.device_scalars) else {
            return Ok(None);
        };
        let geometry = Geometry::packed(Some(precision), Shape::vector(1).batch(self.count));
        let first = geometry.generate_entries(1, |_, _, _| self.factors[which])?;
        Ok(Some(Stored::new(&self.ctx, geometry, Form::Strided, &first)?))
    }
}
