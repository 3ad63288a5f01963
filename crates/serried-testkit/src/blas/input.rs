//! Seeded inputs, entry by entry, so that a check of a huge batch needs no copy of them.

use super::routine::Form;
use super::{Call, Operand};
use crate::{C64, Rng, round};

impl Call {
    /// A stored entry of one member's operand, rounded to its type.
    ///
    /// Parts are uniform between -1 and 1, even the imaginary ones on a Hermitian diagonal. The triangle of a
    /// solve is well conditioned, the weights of `rotmg` are positive, and the flags of `rotm` take turns.
    pub fn input(&self, seed: u64, member: usize, operand: &Operand, row: usize, col: usize) -> C64 {
        let name = operand.name.bytes().fold(0, |code, letter| code << 8 | u64::from(letter));
        let array = Rng::new(seed ^ name.rotate_right(16), member as u64).bits();
        let mut rng = Rng::new(array, (col * operand.rows + row) as u64);
        let value = C64::new(rng.between(-1.0, 1.0), rng.between(-1.0, 1.0));
        let value = match (self.routine.form(), operand.name) {
            (Form::Tsv | Form::Trsm, "a") if operand.is_diagonal(row, col) => value + value.re.signum(),
            // This keeps the norm of what is off the diagonal near 1, where it would grow as the root of the order.
            (Form::Tsv | Form::Trsm, "a") => {
                let pattern = &operand.pattern;
                value / (pattern.n.min(pattern.kl + pattern.ku + 1) as f64).sqrt()
            }
            (Form::Rotm, "param") if row == 0 => [-1.0, 0.0, 1.0, -2.0][member % 4].into(),
            (Form::Rotmg, "d1" | "d2") => value + 1.5,
            _ => value,
        };
        operand.precision.map_or(C64::ZERO, |precision| round(precision, value))
    }
}
