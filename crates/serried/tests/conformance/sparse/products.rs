//! The product of a matrix and a vector.

use serried_testkit::C64;

use super::harness::{Forms, Setup};
use crate::harness::Suite;

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.each_form(Forms::All, a_product_has_a_small_residual_with_host_and_device_scalars);
    suite.each_form(Forms::Kinds, what_is_scaled_by_zero_is_not_read);
}

fn a_product_has_a_small_residual_with_host_and_device_scalars(setup: &Setup) {
    let graphs = setup.graphs();
    for index in 0..2 * graphs.len() {
        let (setup, seed) = (&setup.variation(index), index as u64);
        let mut graph = graphs[index / 2].clone().lopsided(seed);
        graph.0[1].clear();
        let a = setup.general(&graph, seed);
        let (stored, x, old) = (setup.upload(&a), setup.random(a.n(), 1), setup.random(a.n(), 2));
        let [alpha, beta] = [C64::new(-1.5, 0.25), C64::new(0.75, 2.0)].map(|value| setup.round(value));

        let (input, mut y) = (setup.vector(&x), setup.vector(&old));
        stored.bsrmv([alpha, beta], &input, &mut y).unwrap();
        let (result, addend) = (y.read(), Vec::from_iter(old.iter().map(|y| beta * y)));
        assert_eq!(a.wrong_row(setup.precision, alpha, &x, &addend, &result), None, "{setup}");

        y.write(&old);
        stored
            .bsrmv_with_device_scalars(&[alpha, beta].map(|value| setup.vector(&[value])), &input, &mut y)
            .unwrap();
        assert!(y.read() == result && input.read() == x, "{setup}");
    }
}

fn what_is_scaled_by_zero_is_not_read(setup: &Setup) {
    let setup = &setup.variation(1);
    let (a, two) = (setup.general(&setup.graph(), 1), C64::from(2.0));
    let (n, values) = (a.n(), setup.random(a.n(), 1));
    let (sound, nan) = (setup.upload(&a), setup.upload(&a.map(|_, _, _| f64::NAN.into())));
    for on_device in [false, true] {
        let multiply = |scalars: [C64; 2]| {
            let [(a, x), (_, mut y)] = scalars.map(|scalar| {
                if scalar == C64::ZERO { (&nan, setup.blank(n)) } else { (&sound, setup.vector(&values)) }
            });
            match on_device {
                true => a.bsrmv_with_device_scalars(&scalars.map(|value| setup.vector(&[value])), &x, &mut y),
                false => a.bsrmv(scalars, &x, &mut y),
            }
            .unwrap();
            y.read()
        };
        assert_eq!(a.wrong_row(setup.precision, two, &values, &[], &multiply([two, C64::ZERO])), None);
        assert_eq!(multiply([C64::ZERO, two]), Vec::from_iter(values.iter().map(|y| two * y)));
        assert_eq!(multiply([C64::ZERO; 2]), vec![C64::ZERO; n]);
    }
}
