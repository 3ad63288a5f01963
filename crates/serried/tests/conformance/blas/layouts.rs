//! Each operand may be laid out in any way, whatever the layouts of the others.

use serried::Precision;
use serried_testkit::blas::{Access, Call, Role};

use super::harness::{Setup, Types, any};
use crate::harness::{Arrangement, Members, Suite, Target};

pub(crate) fn register(suite: &mut Suite<'_>) {
    let types = if suite.target == Target::Emulator { Types::Only(Precision::F64) } else { Types::All };
    let has_input = |routine| {
        Call::new(routine, Precision::F64, 1).operands().iter().any(|operand| operand.access == Access::Read)
    };
    suite.each_routine(any, types, each_form_of_batch_agrees_with_the_reference);
    suite.each_routine(any, types, operands_in_different_layouts_agree);
    suite.each_routine(has_input, types, an_input_may_have_a_stride_of_zero);
}

fn each_form_of_batch_agrees_with_the_reference(setup: &Setup) {
    let (mut rng, packed) = (setup.rng(1), Arrangement::PACKED);
    let arrangements = [
        Arrangement::PADDED,
        Arrangement::ROW_MAJOR,
        Arrangement { members: Members::Offsets, ..Arrangement::BARE },
        Arrangement { members: Members::Pointers, ..Arrangement::PADDED },
        Arrangement { members: Members::Interleaved, ..packed },
        // The increments -1 and -3.
        Arrangement { reversed: [true, false], ..packed },
        Arrangement { reversed: [true, true], gaps: [2, 1, 0], members: Members::Backwards, ..packed },
    ];
    for (ctx, call) in setup.kinds().into_iter().filter(|(_, call)| call.n <= 32) {
        for arrangement in arrangements {
            setup.problem(setup.with_any_flags(call, &mut rng)).arranged(|_| arrangement).check(ctx);
        }
    }
}

fn operands_in_different_layouts_agree(setup: &Setup) {
    let mut rng = setup.rng(2);
    for (ctx, call) in setup.kinds() {
        for _ in 0..if call.n > 32 { 2 } else { 4 } {
            let call = setup.with_any_flags(call, &mut rng);
            setup.problem(call).arranged(|_| Arrangement::random(&mut rng)).check(ctx);
        }
    }
}

/// Each input in turn is shared by all members, and each vector is also one number over and over.
fn an_input_may_have_a_stride_of_zero(setup: &Setup) {
    let mut rng = setup.rng(3);
    let shared = Arrangement { members: Members::Broadcast, ..Arrangement::BARE };
    let repeated = Arrangement { repeats_rows: true, ..Arrangement::BARE };
    for (ctx, call) in setup.kinds().into_iter().filter(|(_, call)| call.n <= 32) {
        for input in call.operands().iter().filter(|operand| operand.access == Access::Read) {
            for &arrangement in &[shared, repeated][..1 + usize::from(input.role == Role::Vector)] {
                let problem = setup.problem(setup.with_any_flags(call, &mut rng));
                let of = |name| if name == input.name { arrangement } else { Arrangement::PACKED };
                problem.arranged(|operand| of(operand.name)).check(ctx);
            }
        }
    }
}
