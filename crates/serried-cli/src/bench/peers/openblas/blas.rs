//! OpenBLAS's BLAS. Fortran takes everything by reference and in one order, so one loop serves for every routine.

use std::ffi::c_int;
use std::ops::Range;

use serried::Op;
use serried_testkit::blas::{Call, Parameter, Role};

use super::OpenBlas;
use crate::Result;
use crate::bench::blas::{Problem, Step};
use crate::bench::operation::Lettered;
use crate::bench::peers::{HostScalar, standard};
use crate::bench::storage::{Foreign, Stored};

/// The routines whose arguments are their options, their sizes, alpha and their operands, with beta before the
/// last. Each takes the operands that Serried's takes, in the same order.
const REGULAR: &str = "axpy copy swap scal rotm gemv gbmv symv hemv sbmv hbmv spmv hpmv ger gerc syr her spr hpr \
    syr2 her2 spr2 hpr2 trmv tbmv tpmv trsv tbsv tpsv gemm gemmt symm hemm syrk herk syr2k her2k trmm trsm";

/// An address, or the length of a string.
type Word = usize;

/// Its name in Fortran, if BLAS has the routine with these operands and this operation.
fn fortran_name(problem: &Problem) -> Option<String> {
    let Call { routine, precision, op_a, .. } = problem.call;
    let name = REGULAR.split(' ').find(|&name| name == routine.name())?;
    match (name, precision.is_complex()) {
        // It does nothing with a negative increment.
        ("scal", _) if problem.geometries[0].strides.row < 0 => None,
        ("syrk" | "syr2k", true) if op_a == Op::Adjoint => None,
        ("herk" | "her2k", true) if op_a == Op::Transpose => None,
        ("sbmv" | "syr2" | "spr2", true) => None,
        ("ger", true) => Some("geru".into()),
        ("gerc", false) => Some("ger".into()),
        (_, false) if name.starts_with('h') => Some(name.replace("he", "sy").replace('h', "s")),
        _ => Some(name.into()),
    }
}

fn address<T>(value: &T) -> Word {
    std::ptr::from_ref(value).expose_provenance()
}

/// Calls `function` for each of `members`. Each argument is a word, and what it grows by from one to the next.
///
/// # Safety
/// The function takes these arguments, and they are valid for these members.
unsafe fn repeat(function: unsafe extern "C" fn(), arguments: &[(Word, usize)], members: Range<usize>) {
    macro_rules! word {
        ($name:ident) => {
            Word
        };
    }
    macro_rules! by_arity {
        () => {};
        ($first:ident $($rest:ident)*) => {
            if let &[$first, $($rest),*] = arguments {
                type Function = unsafe extern "C" fn(Word, $(word!($rest)),*);
                // SAFETY: the caller vouches for the arguments, and an address is passed as a word is.
                return unsafe {
                    let function = std::mem::transmute::<unsafe extern "C" fn(), Function>(function);
                    members.for_each(|at| function($first.0 + at * $first.1, $($rest.0 + at * $rest.1),*));
                };
            }
            by_arity!($($rest)*);
        };
    }
    by_arity!(a b c d e f g h i j k l m n o p);
    unreachable!("no routine has {} arguments", arguments.len());
}

impl OpenBlas {
    pub(in crate::bench::peers) fn step(&self, problem: &Problem) -> Result<Option<Step>> {
        let Call { routine, precision, m, n, k, kl, ku, side, uplo, op_a, op_b, diag } = problem.call;
        let letter = |op| standard(op, precision).map(Lettered::letter);
        let options = [
            (Parameter::Side, Some(side.letter())),
            (Parameter::Uplo, Some(uplo.letter())),
            (Parameter::OpA, letter(op_a)),
            (Parameter::OpB, letter(op_b)),
            (Parameter::Diag, Some(diag.letter())),
        ];
        let taken = options.into_iter().filter(|&(parameter, _)| routine.takes(parameter));
        let letters: Option<Vec<u8>> = taken.map(|(_, letter)| letter).collect();
        let Some((name, letters)) = fortran_name(problem).zip(letters) else { return Ok(None) };
        // SAFETY: `repeat` gives it its true type before it is called.
        let (name, function) = match unsafe { self.routine(precision, &name) } {
            // It is not in OpenBLAS before 0.3.22.
            Err(_) if name == "gemmt" => return Ok(None),
            found => found?,
        };

        let sizes = [
            (Parameter::M, m),
            (Parameter::N, n),
            (Parameter::K, k),
            (Parameter::Kl, kl),
            (Parameter::Ku, ku),
        ];
        let taken = sizes.into_iter().filter(|&(parameter, _)| routine.takes(parameter));
        let sizes: Vec<_> = taken.map(|(_, size)| size as c_int).collect();
        let [alpha, beta] = [0, 1].map(|which| {
            problem.call.factors()[which].map(|kind| HostScalar::new(kind, problem.factors[which]))
        });
        let roles: Vec<_> = problem.operands.iter().map(|operand| operand.role).collect();
        let team = self.team(&problem.ctx, problem.count)?;

        Ok(Some(Step::new(name, move |operands: &mut [Stored]| {
            let operands: Vec<Foreign> = operands.iter_mut().map(Stored::foreign).collect();
            let fixed =
                letters.iter().map(address).chain(sizes.iter().map(address)).chain(alpha.iter().map(address));
            let mut arguments: Vec<_> = fixed.map(|word| (word, 0)).collect();
            for (at, (operand, role)) in operands.iter().zip(&roles).enumerate() {
                arguments
                    .extend(beta.iter().filter(|_| at + 1 == roles.len()).map(|beta| (address(beta), 0)));
                arguments
                    .push((operand.first.expose_provenance(), operand.stride as usize * precision.bytes()));
                match role {
                    Role::Matrix => arguments.push((address(&operand.ld), 0)),
                    Role::Vector => arguments.push((address(&operand.increment), 0)),
                    _ => {}
                }
            }
            arguments.extend(letters.iter().map(|_| (1, 0)));
            // SAFETY: the routine is a regular one, the operands are the problem's, and the threads' members differ.
            team.run(&|members| unsafe { repeat(function, &arguments, members) });
            Ok(())
        })))
    }
}
