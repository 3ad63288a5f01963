//! Making rotations over the whole range of numbers, and applying the modified ones.

use serried::Precision;
use serried_testkit::blas::{Call, Routine};
use serried_testkit::{C64, Matrix, round, unit_roundoff};

use super::harness::{Problem, Setup, Types};
use super::reductions::range;
use crate::harness::{Plan, Suite, Target, same_bits};

const NAN: f64 = f64::NAN;
/// In an expected result: still the NaN that it was.
const UNWRITTEN: f64 = NAN;

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.each_routine(|routine| routine == Routine::Rotg, Types::All, rotg_is_safe_over_the_whole_range);
    let rotm = |routine| routine == Routine::Rotm;
    suite.each_routine(rotm, Types::All, rotm_reads_only_what_its_flag_names);
    let rotmg = |routine| routine == Routine::Rotmg;
    suite.each_routine(rotmg, Types::All, rotmg_gives_the_known_answers);
    suite.each_routine(rotmg, Types::All, rotmg_follows_its_rules_for_degenerate_input);
    suite.each_routine(
        rotmg,
        Types::All,
        rotmg_annihilates_and_keeps_the_norm_for_weights_from_1e_30_to_1e30,
    );
}

/// A member for each row, which holds the first operands.
fn of_numbers<const N: usize>(setup: &Setup, rows: &[[C64; N]]) -> Problem {
    let mut problem = Problem::new(setup.call([1; 3]), rows.len(), 1);
    for (k, members) in problem.data.iter_mut().take(N).enumerate() {
        *members = rows.iter().map(|row| Matrix::filled(1, 1, round(setup.precision, row[k]))).collect();
    }
    problem
}

fn rotg_is_safe_over_the_whole_range(setup: &Setup) {
    let ((huge, tiny), mut rng) = (range(setup.precision), setup.rng(1));
    let (high, low) = (huge.sqrt(), tiny.sqrt());
    let scales = [0.0, tiny / 1e3, tiny, low / 4.0, low * 4.0, 1e-9, 1.0, high / 4.0, high * 4.0, huge / 2.5];
    let mut rows = Vec::new();
    for pair in scales.iter().flat_map(|&a| scales.map(|b| [a, b])) {
        for imaginary in [0.0, 1e-9, 1.0, 1.0] {
            let mut part = || rng.sign() * rng.between(0.25, 1.0);
            rows.push(pair.map(|scale| C64::new(part(), part() * imaginary) * scale));
        }
    }
    rows.extend([[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0]].map(|row| row.map(C64::from)));
    of_numbers(setup, &rows).check(&setup.tuned);
}

fn rotm_reads_only_what_its_flag_names(setup: &Setup) {
    let mut problem = Problem::new(setup.call([23; 3]), 4, 1);
    let params = [
        [-1.0, 2.0, 3.0, 4.0, 5.0],
        [0.0, NAN, 3.0, 4.0, NAN],
        [1.0, 2.0, NAN, NAN, 5.0],
        [-2.0, NAN, NAN, NAN, NAN],
    ];
    problem.data[2] = params.iter().map(|param| Matrix::from_columns(5, 1, param)).collect();
    // The identity does not multiply this by 0.
    problem.data[0][3][(0, 0)] = f64::INFINITY.into();
    problem.data[0][..3].fill(Matrix::filled(23, 1, 1.0));
    problem.data[1][..3].fill(Matrix::filled(23, 1, 10.0));
    let results = problem.check(&setup.tuned);
    let last = |k: usize| [0, 1, 2].map(|member| results[k][member][(22, 0)].re);
    assert_eq!([last(0), last(1)], [[42.0, 41.0, 12.0], [53.0, 13.0, 49.0]]);
}

/// From `d1, d2, x1, y1` come `d1', d2', x1'`, and the flag, `h11`, `h21`, `h12` and `h22`.
type Answer = ([f64; 4], [f64; 3], [f64; 5]);

fn assert_answers(setup: &Setup, answers: &[Answer]) {
    let inputs: Vec<_> = answers.iter().map(|(input, ..)| input.map(C64::from)).collect();
    let results = of_numbers(setup, &inputs).run(&setup.tuned);
    for (member, (input, weights, param)) in answers.iter().enumerate() {
        let actual: Vec<f64> =
            [0, 1, 2, 4].iter().flat_map(|&k| results[k][member].entries()).map(|x| x.re).collect();
        let close = |(x, y): (&f64, &f64)| {
            (x - y).abs() <= 8.0 * unit_roundoff(setup.precision) * y.abs() || (x.is_nan() && y.is_nan())
        };
        assert!(actual.iter().zip(weights.iter().chain(param)).all(close), "{input:?} gives {actual:?}");
    }
}

/// The third needs two steps of rescaling, at the second of which many libraries spoil `H`.
fn rotmg_gives_the_known_answers(setup: &Setup) {
    let two = |power| 2.0_f64.powi(power);
    let answers = [
        (
            [1.6e9, 8e8, 8.0, 7.0],
            [68.96627824858757, 34.483139124293785, 45312.0],
            [-1.0, 4096.0, -3584.0, 1792.0, 4096.0],
        ),
        ([two(26), two(26), 1.0, 2.0], [3.2, 3.2, 10240.0], [-1.0, 2048.0, -4096.0, 4096.0, 2048.0]),
        (
            [two(50), 1.0, 1.0, 1.0],
            [3.9999999999999964, 0.9999999999999991, 16777216.000000015],
            [-1.0, two(24), -1.0, two(-26), 1.0],
        ),
        (
            [two(-30), two(-30), 1.0, 1.0],
            [two(-7), two(-7), two(-11)],
            [-1.0, two(-12), -two(-12), two(-12), two(-12)],
        ),
        ([1.0, 1.0, 2.0, 1.0], [0.8, 0.8, 2.5], [0.0, UNWRITTEN, -0.5, 0.5, UNWRITTEN]),
        ([1.0, 1.0, 1.0, 2.0], [0.8, 0.8, 2.5], [1.0, 0.5, UNWRITTEN, UNWRITTEN, 0.5]),
    ];
    assert_answers(setup, &answers);
}

fn rotmg_follows_its_rules_for_degenerate_input(setup: &Setup) {
    let identity = [-2.0, UNWRITTEN, UNWRITTEN, UNWRITTEN, UNWRITTEN];
    let zeros = |input| (input, [0.0; 3], [-1.0, 0.0, 0.0, 0.0, 0.0]);
    let mut answers = vec![
        ([1.0, 1.0, 1.0, 0.0], [1.0; 3], identity),
        ([2.0, 0.0, 3.0, 4.0], [2.0, 0.0, 3.0], identity),
        zeros([-1.0, 1.0, 1.0, 1.0]),
        zeros([-1.0, 1.0, 1.0, 0.0]),
        zeros([1.0, -1.0, 1.0, 2.0]),
        // A weight of 0 cannot be rescaled into range.
        ([0.0, 2.0, 3.0, 4.0], [2.0, 0.0, 4.0], [1.0, 0.0, UNWRITTEN, UNWRITTEN, 0.75]),
        // A row that is taken away.
        ([1.0, -1.0, 2.0, 1.0], [4.0 / 3.0, -4.0 / 3.0, 1.5], [0.0, UNWRITTEN, -0.5, -0.5, UNWRITTEN]),
    ];
    if setup.precision == Precision::F64 {
        // `1 - h12 h21` rounds to 0.
        answers.push(zeros([1.0, -0.034293552812071325, 5.0, 27.0]));
    }
    for (place, value) in
        (0..4).flat_map(|place| [NAN, f64::INFINITY, f64::NEG_INFINITY].map(|value| (place, value)))
    {
        for mut input in [[1.0, 2.0, 3.0, 4.0], [-1.0, 0.0, 3.0, 0.0]] {
            input[place] = value;
            answers.push((input, [NAN; 3], [-1.0, NAN, NAN, NAN, NAN]));
        }
    }
    assert_answers(setup, &answers);
}

/// `rotm` then annihilates `y1` with that `H`, and every back end has the same bits as the CPU.
fn rotmg_annihilates_and_keeps_the_norm_for_weights_from_1e_30_to_1e30(setup: &Setup) {
    let mut rng = setup.rng(1);
    let mut draw = |_| {
        let [d1, d2] = [(); 2].map(|()| 10.0_f64.powf(rng.between(-30.0, 30.0)));
        let [x1, y1] = [(); 2].map(|()| rng.sign() * 10.0_f64.powf(rng.between(-2.0, 2.0)));
        [d1, d2, x1, y1].map(C64::from)
    };
    let problem = of_numbers(setup, &(0..3000).map(&mut draw).collect::<Vec<_>>());
    let results = problem.check(&setup.tuned);
    let in_range = |d: &Matrix| d[(0, 0)].re.log2().abs() < 24.0;
    assert!(results[..2].iter().flatten().all(in_range), "a weight was not rescaled");
    let on_cpu = problem.run(&Target::Cpu.context(Plan::Tuned));
    assert!(results.concat().iter().zip(&on_cpu.concat()).all(|(x, y)| same_bits(x, y)), "the CPU differs");

    let mut applied = Problem::new(Call::new(Routine::Rotm, setup.precision, 1), problem.count(), 1);
    applied.data = vec![problem.data[2].clone(), problem.data[3].clone(), results[4].clone()];
    applied.check(&setup.tuned);
}
