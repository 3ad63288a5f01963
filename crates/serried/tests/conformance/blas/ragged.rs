//! Any operand may be ragged, and each member then gets what it would have got alone.

use serried::test_hooks::gpu_context;
use serried::{Context, Error, Precision};
use serried_emulator::Emulator;
use serried_testkit::Rng;
use serried_testkit::blas::{Call, Role, Routine};

use super::harness::{Setup, Types, any, pick};
use super::listed::{Listed, Mixed};
use crate::harness::{Plan, Suite, Target, assert_error};

pub(crate) fn register(suite: &mut Suite<'_>) {
    let target = suite.target;
    suite.each_routine(any, Types::Affordable, members_of_many_sizes_get_their_own_results);
    suite.once(one_member_that_does_not_fit_is_named_and_no_other_is_written);
    if target.is_gpu() {
        suite.once(groups_that_one_layout_has_are_captured_at_the_first_call);
        suite.once(groups_that_need_an_upload_are_captured_from_the_second_call_on);
    }
    if target == Target::Emulator {
        suite.once(a_repeated_call_allocates_nothing_on_the_device);
    }
}

const COUNT: usize = 20;

fn members_of_many_sizes_get_their_own_results(setup: &Setup) {
    let rng = &mut setup.rng(1);
    for ctx in [&setup.tuned, &setup.forced] {
        // With only some of the sizes varying, ragged operands meet uniform ones.
        for varies in [[true; 3], [true, false, false], [false, true, false], [false, false, true]] {
            let flags = Call { kl: rng.below(3), ..setup.with_any_flags(setup.call([0; 3]), rng) };
            let member = |_| {
                let [m, n, k] = varies.map(|varies| if varies { pick(rng, &[0, 1, 5, 5, 7]) } else { 5 });
                Call { m, n, k, ku: k / 2, ..flags }
            };
            let calls = (0..COUNT).map(member).collect();
            let mut problem = Mixed::new(ctx, calls, rng, |rng| rng.below(3) == 0);
            problem.queue().unwrap();
            problem.assert_solved();
        }
    }
}

fn one_member_that_does_not_fit_is_named_and_no_other_is_written(target: Target) {
    let (ctx, rng) = (target.context(Plan::Tuned), &mut Rng::new(1, 0));
    for &routine in Routine::ALL {
        let calls: Vec<_> =
            (0..COUNT).map(|member| Call::new(routine, Precision::F64, 2 + member % 3)).collect();
        // A vector or a number can have no second column, and the last matrix has its rows from the others.
        let is_column = |role| matches!(role, Role::Vector | Role::Small);
        let operands = calls[0].operands();
        let position =
            operands.iter().rposition(|operand| is_column(operand.role)).unwrap_or(operands.len() - 1);
        let mut sizes: Vec<_> = calls
            .iter()
            .map(|call| call.operands()[position])
            .map(|operand| (operand.rows, operand.cols))
            .collect();
        // It is the largest, so that its group comes after those that fit.
        let (rows, cols) = &mut sizes[17];
        let wrong = if is_column(operands[position].role) { cols } else { rows };
        *wrong += 1;
        let wrong = wrong.to_string();
        let mut problem = Mixed::new(&ctx, calls, rng, |_| true);
        problem.arrays[position] = Listed::ragged(&ctx, operands[position].precision, &sizes, rng);
        let words = [routine.name(), "member 17", operands[position].name, &wrong];
        assert_error(problem.queue(), Error::Shape, &words);
        problem.assert_unchanged();
    }
}

/// `gemm` of members that share `m`, `n` or `k` with some others, so that no operand has all three.
fn crossed_sizes(ctx: &Context) -> Mixed {
    let size = |member: usize, bit: usize| [5, 7][member >> bit & 1];
    let call =
        |b| Call { m: size(b, 0), k: size(b, 1), ..Call::new(Routine::Gemm, Precision::C64, size(b, 2)) };
    Mixed::new(ctx, (0..COUNT).map(call).collect(), &mut Rng::new(1, 0), |_| true)
}

fn assert_replays(ctx: &Context, problem: &mut Mixed) {
    problem.draw(2);
    // SAFETY: the context is this trial's alone, and the arrays and their layouts outlive the graph.
    let mut graph = unsafe { ctx.capture(|| problem.queue()) }.unwrap();
    problem.assert_unchanged();
    // Other layouts come and go meanwhile.
    crossed_sizes(ctx).queue().unwrap();
    for seed in [3, 4] {
        problem.draw(seed);
        graph.replay().unwrap();
        problem.assert_solved();
    }
}

fn groups_that_one_layout_has_are_captured_at_the_first_call(target: Target) {
    let ctx = target.context(Plan::Tuned);
    // No two matrices have one size, so nothing can divide their groups.
    let call = |member: usize| Call {
        m: 5 + member % 2,
        ..Call::new(Routine::Gemv, Precision::C64, 5 + member / 2)
    };
    let problem = || Mixed::new(&ctx, (0..6).map(call).collect(), &mut Rng::new(1, 0), |_| true);
    // This loads the kernels, with layouts of its own.
    problem().queue().unwrap();
    assert_replays(&ctx, &mut problem());
}

fn groups_that_need_an_upload_are_captured_from_the_second_call_on(target: Target) {
    let ctx = target.context(Plan::Tuned);
    let mut problem = crossed_sizes(&ctx);
    // SAFETY: the context is this trial's alone, and there is no graph to replay.
    let refused = unsafe { ctx.capture(|| problem.queue()) };
    assert_error(refused, Error::Capturing, &["gemm", "ragged", "once beforehand"]);
    problem.assert_unchanged();
    problem.queue().unwrap();
    problem.assert_solved();
    assert_replays(&ctx, &mut problem);
}

fn a_repeated_call_allocates_nothing_on_the_device(_: Target) {
    let emulator = Emulator::new();
    let ctx = gpu_context(emulator.gpu(), Plan::Tuned.tunings().1).unwrap();
    let mut problem = crossed_sizes(&ctx);
    let mut allocations = || {
        let before = emulator.allocations();
        problem.queue().unwrap();
        emulator.allocations() - before
    };
    assert_eq!([allocations(), allocations()], [1, 0]);
}
