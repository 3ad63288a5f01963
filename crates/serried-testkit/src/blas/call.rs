//! A routine with its type, sizes and flags, and the operands that follow from them.

use std::fmt;

use serried::{Diag, Op, Precision, Side, Uplo};

use super::operand::Pattern;
use super::routine::{Form, Kind, Storage};
use super::{Access, Operand, Parameter, Role, Routine};

/// A call, without its data. What the routine does not [take](Routine::takes) is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// The function.
    pub routine: Routine,
    /// The element type.
    pub precision: Precision,
    /// The rows of a level-2 routine's general matrix, or of a level-3 routine's general result.
    pub m: usize,
    /// Their columns, the order of a square matrix, or the length of a level-1 routine's vectors.
    pub n: usize,
    /// The inner size of a product, or the diagonals on one side of a square band.
    pub k: usize,
    /// The diagonals of a general band below the main one.
    pub kl: usize,
    /// Those above it.
    pub ku: usize,
    /// Where the special matrix stands.
    pub side: Side,
    /// Its stored triangle.
    pub uplo: Uplo,
    /// What is done to `a`, and in a rank update to `b` too.
    pub op_a: Op,
    /// What is done to `b`.
    pub op_b: Op,
    /// Whether a triangle's diagonal is stored.
    pub diag: Diag,
}

pub(super) fn transposes(op: Op) -> bool {
    matches!(op, Op::Transpose | Op::Adjoint)
}

impl Call {
    /// With `m`, `n` and `k` equal, and the first choice of each flag.
    pub fn new(routine: Routine, precision: Precision, n: usize) -> Self {
        let (side, uplo, op, diag) = (Side::Left, Uplo::Lower, Op::Plain, Diag::NonUnit);
        Self { routine, precision, m: n, n, k: n, kl: 0, ku: 0, side, uplo, op_a: op, op_b: op, diag }
    }

    /// The same call, with what is ignored set to what the formulas of its form assume.
    pub(super) fn settled(&self) -> Self {
        let takes = |parameter| self.routine.takes(parameter);
        Self {
            m: if takes(Parameter::M) { self.m } else { self.n },
            side: if takes(Parameter::Side) { self.side } else { Side::Left },
            op_a: if takes(Parameter::OpA) { self.op_a } else { Op::Plain },
            op_b: if takes(Parameter::OpB) { self.op_b } else { Op::Plain },
            diag: if takes(Parameter::Diag) { self.diag } else { Diag::NonUnit },
            ..*self
        }
    }

    /// The matrix that gives the routine its name.
    fn special(&self) -> Pattern {
        let Self { routine, m, n, k, uplo, .. } = *self;
        let (storage, kind) = (routine.storage(), routine.kind());
        if kind == Kind::General {
            let (kl, ku) = if storage == Storage::Band { (self.kl, self.ku) } else { (m, n) };
            return Pattern { storage, kl, ku, ..Pattern::general(m, n) };
        }
        let order = self.order();
        let width = if storage == Storage::Band { k } else { order };
        let (kl, ku) = if uplo == Uplo::Lower { (width, 0) } else { (0, width) };
        Pattern { m: order, n: order, storage, kind, uplo, kl, ku, unit: self.diag == Diag::Unit }
    }

    /// The order of a square matrix on the call's side.
    fn order(&self) -> usize {
        if self.side == Side::Left { self.m } else { self.n }
    }

    /// The arrays among the function's arguments, in their order.
    pub fn operands(&self) -> Vec<Operand> {
        use Access::{Read, Scaled, Update, Write};
        let call = self.settled();
        let Self { routine, precision, m, n, k, op_a, op_b, .. } = call;
        let new = |name, role, pattern: Pattern, access| {
            let (rows, cols) = pattern.stored_shape();
            Operand { name, rows, cols, precision: Some(precision), role, access, pattern }
        };
        let column = |name, role, len, access| new(name, role, Pattern::general(len, 1), access);
        let vector = |name, len, access| column(name, Role::Vector, len, access);
        let number = |name, access| column(name, Role::Small, 1, access);
        let param = |access| column("param", Role::Small, 5, access);
        let result = |precision| Operand { precision, ..column("result", Role::Result, 1, Write) };
        let special = |name, access| {
            let role = if routine.storage() == Storage::Packed { Role::Packed } else { Role::Matrix };
            new(name, role, call.special(), access)
        };
        let whole = |name, access| new(name, Role::Matrix, Pattern::general(m, n), access);
        let before = |op, rows, cols| if transposes(op) { (cols, rows) } else { (rows, cols) };
        let input = |name, (rows, cols)| new(name, Role::Matrix, Pattern::general(rows, cols), Read);
        let (x, y) = (|access| vector("x", n, access), |access| vector("y", n, access));
        let real = Some(precision.real());

        match routine.form() {
            Form::Norm => vec![x(Read), result(real)],
            Form::Position => vec![x(Read), result(None)],
            Form::Dot => vec![x(Read), y(Read), result(Some(precision))],
            Form::Axpy => vec![x(Read), y(Update)],
            Form::Copy => vec![x(Read), y(Write)],
            Form::Swap | Form::Rot => vec![x(Update), y(Update)],
            Form::Scal => vec![x(Update)],
            Form::Rotg => {
                let c = Operand { precision: real, ..number("c", Write) };
                vec![number("a", Update), number("b", Update), c, number("s", Write)]
            }
            Form::Rotm => vec![x(Update), y(Update), param(Read)],
            Form::Rotmg => {
                let [d1, d2, x1] = ["d1", "d2", "x1"].map(|name| number(name, Update));
                vec![d1, d2, x1, number("y1", Read), param(Write)]
            }
            Form::Mv => {
                let (rows, cols) = before(op_a, m, n);
                vec![special("a", Read), vector("x", cols, Read), vector("y", rows, Scaled)]
            }
            Form::Ger | Form::Rank2 => vec![vector("x", m, Read), y(Read), special("a", Update)],
            Form::Rank1 => vec![x(Read), special("a", Update)],
            Form::Tmv | Form::Tsv => vec![special("a", Read), x(Update)],
            Form::Gemm => {
                vec![input("a", before(op_a, m, k)), input("b", before(op_b, k, n)), special("c", Scaled)]
            }
            Form::Symm => vec![special("a", Read), whole("b", Read), whole("c", Scaled)],
            Form::RankK => vec![input("a", before(op_a, n, k)), special("c", Scaled)],
            Form::RankKx | Form::Rank2K => {
                vec![input("a", before(op_a, n, k)), input("b", before(op_a, n, k)), special("c", Scaled)]
            }
            Form::Trmm | Form::Trsm => vec![special("a", Read), whole("b", Update)],
            Form::TrmmInto => vec![special("a", Read), whole("b", Read), whole("c", Write)],
            Form::Geam => {
                vec![input("a", before(op_a, m, n)), input("b", before(op_b, m, n)), whole("c", Write)]
            }
            Form::Dgmm => vec![whole("a", Read), vector("x", call.order(), Read), whole("c", Write)],
        }
    }

    /// The types of `alpha` and `beta`, where the routine takes them.
    pub fn factors(&self) -> [Option<Precision>; 2] {
        use Routine::{Her, Her2k, Herk, Herkx, Hpr, Rot, RotReal, ScalReal};
        let factor = |parameter, real| {
            self.routine.takes(parameter).then_some(if real { self.precision.real() } else { self.precision })
        };
        [
            factor(Parameter::Alpha, matches!(self.routine, ScalReal | Rot | RotReal | Her | Hpr | Herk)),
            factor(Parameter::Beta, matches!(self.routine, RotReal | Herk | Herkx | Her2k)),
        ]
    }

    /// The leading term of one member's real additions and multiplications.
    pub fn flops(&self) -> f64 {
        let call = self.settled();
        let [m, n, k, order] = [call.m, call.n, call.k, call.order()].map(|size| size as f64);
        let stored = || {
            let pattern = Pattern { unit: false, ..call.special() };
            Operand { pattern, ..self.operands()[0] }.touched() as f64
        };
        // What a multiplication with its addition, one without, and an operation on each part cost.
        let (fused, product, parts) =
            if self.precision.is_complex() { (8.0, 6.0, 2.0) } else { (2.0, 1.0, 1.0) };
        match self.routine.form() {
            Form::Copy | Form::Swap => 0.0,
            Form::Norm if self.routine == Routine::Nrm2 => 2.0 * parts * n,
            Form::Norm | Form::Position => parts * n,
            Form::Scal if self.routine == Routine::ScalReal => parts * n,
            Form::Scal => product * n,
            Form::Dot | Form::Axpy => fused * n,
            Form::Rot if self.routine == Routine::Rot => 2.0 * (parts + fused) * n,
            Form::Rot | Form::Rotm => 6.0 * parts * n,
            Form::Rotg => 6.0 * parts,
            Form::Rotmg => 11.0,
            Form::Mv if self.routine.kind() != Kind::General => fused * (2.0 * stored() - n),
            Form::Mv | Form::Ger | Form::Rank1 | Form::Tmv | Form::Tsv => fused * stored(),
            Form::Rank2 => 2.0 * fused * stored(),
            Form::Gemm | Form::RankK | Form::RankKx => fused * k * stored(),
            Form::Rank2K => 2.0 * fused * k * stored(),
            Form::Symm => fused * m * n * order,
            Form::Trmm | Form::TrmmInto | Form::Trsm => fused * m * n * order / 2.0,
            Form::Geam => (product + fused) * m * n,
            Form::Dgmm => product * m * n,
        }
    }
}

/// Prints the name with its type's letter, and the sizes and flags that the routine takes.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.precision, self.routine.name())?;
        let values: [(Parameter, &str, &dyn fmt::Debug); 10] = [
            (Parameter::M, "m", &self.m),
            (Parameter::N, "n", &self.n),
            (Parameter::K, "k", &self.k),
            (Parameter::Kl, "kl", &self.kl),
            (Parameter::Ku, "ku", &self.ku),
            (Parameter::Side, "side", &self.side),
            (Parameter::Uplo, "uplo", &self.uplo),
            (Parameter::OpA, "op_a", &self.op_a),
            (Parameter::OpB, "op_b", &self.op_b),
            (Parameter::Diag, "diag", &self.diag),
        ];
        let mut taken = values.iter().filter(|(parameter, ..)| self.routine.takes(*parameter));
        taken.try_for_each(|(_, name, value)| write!(f, " {name}={value:?}"))
    }
}
