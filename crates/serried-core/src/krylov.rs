//! The vector steps of conjugate gradients. These structs cross to the GPU's kernel as they are.
//!
//! Every coefficient of the method is real, and so is every inner product that it needs. A complex vector is
//! therefore a real one of twice the length here.
//!
//! A sum is left as `parts` partial sums in `f64`, which whoever needs it adds in a fixed order. A step never writes
//! the sums or the [`State`] that it reads, so the blocks of a GPU need not wait for each other.

use crate::Precision;

/// The number of iterations whose residuals a [`Board`] holds.
pub const WINDOW: usize = 16;

/// One step.
///
/// A back end may rely on this: every address that the step names is valid on its device, for `len` elements or
/// `parts` sums; what is written overlaps nothing else that it names; and `parts` is the back end's own choice.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The element type, which is real.
    pub precision: Precision,
    /// The step and its operands.
    pub job: Job,
}

/// What to do with the operands of a [`Job`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum Step {
    /// `squares` gets parts of the largest `|u[i]|` that is not NaN, or zero.
    Largest,
    /// `r = scale u - v`, where a null `v` is zero, and `squares = r·r`.
    Difference,
    /// `products = u·v`, if the board's `turned` state is running.
    Dot,
    /// With `products = u·v`, for the direction `u` and its image `v`: `advanced` is [`State::advance`] of `turned`.
    /// If that is running, `x += alpha u / scale`, `r -= alpha v` and `squares = r·r`.
    Advance,
    /// With `squares = r·r` and `products = r·u`, for the preconditioned residual `u`: `turned` is [`State::turn`] of
    /// `advanced`. If that is running, `x = u + beta x`, where `x` is the direction, and is not read if `beta` is
    /// zero. If `advanced` is running, the residual goes in the history.
    Turn,
}

/// A step's operands. It ignores those that it does not name.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Job {
    /// The step.
    pub step: Step,
    /// The length of the vectors.
    pub len: usize,
    /// The number of partial sums.
    pub parts: usize,
    /// A vector that is read.
    pub u: *const u8,
    /// Another, which may be the same.
    pub v: *const u8,
    /// A vector that is updated.
    pub x: *mut u8,
    /// The residual.
    pub r: *mut u8,
    /// The parts of an inner product.
    pub products: *mut f64,
    /// The parts of a squared norm.
    pub squares: *mut f64,
    /// The scalars.
    pub board: *mut Board,
    /// The power of two by which the residual is scaled. It and its reciprocal are normal in the element type.
    pub scale: f64,
    /// The norm of the scaled right-hand side.
    pub norm: f64,
    /// The relative residual at which to stop.
    pub target: f64,
}

/// All that the host reads when it looks at an iteration.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Board {
    /// The state after [`Step::Advance`].
    pub advanced: State,
    /// The state after [`Step::Turn`].
    pub turned: State,
    /// The relative residual after iteration `k`, at `k % WINDOW`.
    pub history: [f64; WINDOW],
}

/// Whether the recurrence goes on, or why not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(i64)]
pub enum Verdict {
    /// It goes on.
    #[default]
    Running,
    /// Its residual has met the target.
    Met,
    /// The matrix or the preconditioner is not positive definite.
    Indefinite,
    /// A sum is infinite or NaN.
    NotFinite,
}

/// The scalars of the recurrence.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct State {
    /// The product of the residual and its preconditioned form, or zero before the first direction.
    pub rho: f64,
    /// The number of times that the solution has been updated.
    pub iterations: usize,
    /// Once it is not running, the state never changes.
    pub verdict: Verdict,
}

impl Verdict {
    /// The verdict on a quadratic form, which should be positive.
    fn on_form(value: f64) -> Self {
        match value {
            _ if !value.is_finite() => Self::NotFinite,
            ..=0.0 => Self::Indefinite,
            _ => Self::Running,
        }
    }
}

impl State {
    /// Whether the recurrence goes on.
    pub fn is_running(&self) -> bool {
        self.verdict == Verdict::Running
    }

    /// The next state and `alpha`, given the product of the direction and its image.
    pub fn advance(self, curvature: f64) -> (Self, f64) {
        let verdict = if self.is_running() { Verdict::on_form(curvature) } else { self.verdict };
        let iterations = self.iterations + usize::from(verdict == Verdict::Running);
        (Self { iterations, verdict, ..self }, self.rho / curvature)
    }

    /// The next state and `beta`, given the relative residual and the new `rho`.
    pub fn turn(self, residual: f64, target: f64, rho: f64) -> (Self, f64) {
        if !self.is_running() {
            return (self, 0.0);
        }
        let verdict = if residual <= target { Verdict::Met } else { Verdict::on_form(rho) };
        (Self { rho, verdict, ..self }, if self.rho == 0.0 { 0.0 } else { rho / self.rho })
    }
}
