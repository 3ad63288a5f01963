//! A member's bits depend neither on its position nor on its neighbours, and are the same every time.

use serried_testkit::Matrix;

use super::harness::Source::Each;
use super::harness::{Problem, Setup, Types, any};
use crate::harness::{Suite, same_bits};

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.each_routine(any, Types::Affordable, position_and_neighbours_change_no_bit);
}

fn position_and_neighbours_change_no_bit(setup: &Setup) {
    let mut rng = setup.rng(1);
    for (ctx, call) in setup.kinds() {
        let (call, count) = (setup.with_any_flags(call, &mut rng), setup.count(&call).max(6));
        let problem = Problem::new(call, count, 1).scaled([Each; 2], |_| Problem::FACTORS);
        let first = problem.run(ctx);

        // The odd members become NaN, 0 or infinite, and so do their scalars.
        let order = rng.permutation(count);
        let mut mixed = problem.clone();
        for (position, &member) in order.iter().enumerate() {
            let hostile = (member % 2 == 1).then(|| [f64::NAN, 0.0, f64::INFINITY][member / 2 % 3]);
            mixed.factors[position] = hostile.map_or(Problem::FACTORS, |value| [value.into(); 2]);
            for (mixed, data) in mixed.data.iter_mut().zip(&problem.data) {
                let filled = |value| Matrix::filled(data[0].rows(), data[0].cols(), value);
                mixed[position] = hostile.map_or_else(|| data[member].clone(), filled);
            }
        }
        let (second, again) = (mixed.run(ctx), problem.run(ctx));

        for (k, operand) in problem.operands.iter().enumerate() {
            for (position, &member) in order.iter().enumerate() {
                let (name, expected) = (operand.name, &first[k][member]);
                assert!(
                    same_bits(expected, &again[k][member]),
                    "{problem}: {name} of {member} is not repeated"
                );
                assert!(
                    member % 2 == 1 || same_bits(expected, &second[k][position]),
                    "{problem}: {name} of member {member} differs at position {position}"
                );
            }
        }
    }
}
