//! Scalars from the host, one on the device, and one for each member. Whatever a 0 scales holds NaN.

use serried_testkit::C64;
use serried_testkit::blas::{Parameter, Routine};

use super::harness::Source::{Each, Host, Shared};
use super::harness::{Problem, Setup, Types};
use crate::harness::Suite;

pub(crate) fn register(suite: &mut Suite<'_>) {
    let scaled = |routine: Routine| routine.takes(Parameter::Alpha);
    suite.each_routine(scaled, Types::Affordable, each_member_has_its_own_scalars);
    suite.each_routine(scaled, Types::Affordable, zero_and_one_mean_the_same_from_the_host_and_the_device);
}

/// Each pair of 0, 1 and a number that differs from member to member. Some of those are real or imaginary.
fn pair(index: usize) -> [C64; 2] {
    let turn = [C64::new(0.9, 0.3), C64::I, -C64::ONE, C64::new(1.0, 0.5)][index % 4];
    let choose = |choice: usize, scale: f64| [turn * scale, C64::ZERO, C64::ONE][choice % 3];
    [choose(index, 1.0 + index as f64 / 8.0), choose(index / 3, 0.6)]
}

fn each_member_has_its_own_scalars(setup: &Setup) {
    let mut rng = setup.rng(1);
    for (ctx, call) in setup.kinds() {
        let call = setup.with_any_flags(call, &mut rng);
        Problem::new(call, setup.count(&call).max(9), 1).scaled([Each, Each], pair).check(ctx);
        for sources in [[Each, Host], [Shared, Each]].into_iter().filter(|_| call.n <= 32) {
            Problem::new(call, 4, 2).scaled(sources, pair).check(ctx);
        }
    }
}

fn zero_and_one_mean_the_same_from_the_host_and_the_device(setup: &Setup) {
    let mut rng = setup.rng(2);
    let pairs = if setup.routine.takes(Parameter::Beta) { 9 } else { 3 };
    for (ctx, call) in setup.kinds().into_iter().filter(|(_, call)| call.n <= 32) {
        for index in 0..pairs {
            let problem = Problem::new(setup.with_any_flags(call, &mut rng), 2, 1);
            for source in [Host, Shared] {
                problem.clone().scaled([source; 2], |_| pair(index)).check(ctx);
            }
        }
    }
}
