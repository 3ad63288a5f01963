//! Pivoted Cholesky: its factors, its ranks, its tolerance and its failures.

use serried::lapack::{self, NOT_FINITE, RANK_DEFICIENT, Routine};
use serried::{Buffer, Error, Layout, Order, Precision, Result, Shape, Uplo};
use serried_testkit::{C64, Class, Element, Matrix, Rng, Structure, Symmetry, residual, unit_roundoff};

use crate::harness::{
    Arrangement, Array, Case, Family, Kind, Part, Plan, Sizes, Suite, Target, assert_error, same_bits,
};

/// One order for each kernel.
pub(crate) const KERNELS: Sizes =
    Sizes::Listed(&[(Plan::Tuned, 3), (Plan::Tuned, 17), (Plan::Tuned, 33), (Plan::Blocked, 9)]);
const DEFAULT: f64 = -1.0;
/// Far from both the pivots and the rounding errors of a generated matrix of low rank.
const BETWEEN: f64 = 1.0;

pub(crate) fn register(suite: &mut Suite<'_>) {
    let sizes = if matches!(suite.target, Target::Cpu | Target::Cuda) { Sizes::Boundaries } else { KERNELS };
    suite.each(Family::Definite, sizes, each_member_gets_its_own_rank);
    let double = Family::Where(|precision, structure| {
        precision.real() == Precision::F64 && structure == Structure::Definite
    });
    let large = Sizes::Listed(&[(Plan::Tuned, 160), (Plan::Tuned, 300)]);
    if matches!(suite.target, Target::Cpu | Target::Cuda) {
        suite.each(double, large, each_member_gets_its_own_rank);
    }
    suite.each(Family::Definite, KERNELS, lapacks_classes_are_factored);
    suite.each(Family::Definite, KERNELS, a_smooth_kernel_matrix_has_a_low_rank);
    suite.each(Family::Definite, KERNELS, pivots_and_tolerances_follow_lapacks_rule);
    suite.each(Family::Definite, KERNELS, what_is_not_finite_fails_its_member_alone);
    suite.each(double, KERNELS, what_is_not_finite_is_found_between_gaps);
    let blocks = Sizes::Listed(&[(Plan::Tuned, 17), (Plan::Tuned, 33), (Plan::Blocked, 35)]);
    suite.each(double, blocks, any_layout_is_factored);
    if suite.target.is_gpu() {
        suite.each(double, KERNELS, it_is_replayed_on_new_data_with_no_scratch);
    }
    suite.once(ragged_and_empty_members_are_factored);
    suite.once(misuse_is_named_and_writes_nothing);
}

struct Arguments {
    a: Array,
    pivots: Array,
    rank: Array,
    info: Array,
}

#[derive(Debug)]
struct Pivoted {
    /// Its lower triangle, whichever the case has.
    l: Matrix,
    pivots: Vec<i32>,
    rank: usize,
    info: i32,
}

impl Arguments {
    fn new(case: &Case, a: &[Matrix]) -> Self {
        let pivots = case.array("pivots", Kind::Integer, Part::Whole, Shape::vector(case.n).batch(a.len()));
        Self { a: case.triangles(a), pivots, rank: case.blank_info(a.len()), info: case.blank_info(a.len()) }
    }

    /// One tolerance is given from the host, and more from the device.
    fn queue(&mut self, case: &Case, tolerances: &[f64]) -> Result<()> {
        typed!(case.precision, T => {
            let values: Vec<_> = tolerances.iter().map(|&x| <T as serried::Scalar>::Real::narrow(x.into())).collect();
            let on_device = (values.len() > 1).then(|| Buffer::from_slice(&case.ctx, &values)).transpose()?;
            let tolerance = on_device.as_ref().map_or(values[0].into(), Into::into);
            let Self { a, pivots, rank, info } = self;
            lapack::pstrf::<T>(case.uplo, a.view_mut(), pivots.view_mut(), rank.span_mut(), tolerance, info.span_mut())
        })
    }

    fn read(&self, case: &Case) -> Vec<Pivoted> {
        let (rank, info) = (self.rank.read_integers().concat(), self.info.read_integers().concat());
        let member = |(b, (factor, pivots)): (usize, (Matrix, _))| {
            let l = if case.uplo == Uplo::Lower { factor } else { factor.adjoint(Symmetry::Hermitian) };
            Pivoted { l, pivots, rank: rank[b] as usize, info: info[b] }
        };
        self.a.read().into_iter().zip(self.pivots.read_integers()).enumerate().map(member).collect()
    }
}

fn factor(case: &Case, a: &[Matrix], tolerances: &[f64]) -> Vec<Pivoted> {
    let mut arguments = Arguments::new(case, a);
    arguments.queue(case, tolerances).unwrap();
    arguments.read(case)
}

/// Each factor gives its matrix back, took the largest pivots, and has exactly as many columns as its rank says.
#[track_caller]
fn assert_sound(case: &Case, a: &[Matrix], results: &[Pivoted]) {
    for (member, (a, Pivoted { l, pivots, rank, info })) in a.iter().zip(results).enumerate() {
        case.assert_small(
            residual::pivoted_cholesky(case.precision, Uplo::Lower, a, l, pivots),
            "factor",
            member,
        );
        assert_eq!(*info, if *rank < case.n { RANK_DEFICIENT } else { 0 }, "{case}: member {member}");
        assert!((*rank..case.n).all(|k| l.column(k).iter().all(|&x| x == C64::ZERO)), "{case}: {l:?}");
        let first = l.entries().first().map_or(0.0, |entry| entry.re);
        let rounding = residual::THRESHOLD * case.n as f64 * unit_roundoff(case.precision);
        for i in 0..case.n {
            let mut left = 0.0;
            for k in (0..(*rank).min(i + 1)).rev() {
                left += (l[(i, k)] / first).norm_sqr();
                assert!(l[(k, k)].re > 0.0 && l[(k, k)].im == 0.0, "{case}: member {member}, pivot {k}");
                assert!(left <= (l[(k, k)].re / first).powi(2) + rounding, "{case}: row {i} beats pivot {k}");
            }
        }
    }
}

/// Full, zero, and then every kind between.
fn rank_of(case: &Case, member: usize) -> usize {
    [case.n, 0, case.n / 2, case.n - 1, 1].get(member).copied().unwrap_or(7 * member % (case.n + 1))
}

fn of_all_ranks(case: &Case, seed: u64) -> Vec<Matrix> {
    case.draw(case.count().max(5), seed, |generator, member| {
        generator.semidefinite(case.n, rank_of(case, member))
    })
}

#[track_caller]
fn assert_ranked(case: &Case, a: &[Matrix], results: &[Pivoted]) {
    assert_sound(case, a, results);
    for (member, result) in results.iter().enumerate() {
        assert_eq!(result.rank, rank_of(case, member), "{case}: member {member}");
    }
}

pub(crate) fn each_member_gets_its_own_rank(case: &Case) {
    let a = of_all_ranks(case, 1);
    assert_ranked(case, &a, &factor(case, &a, &[BETWEEN]));
    case.assert_planned_variant(a.len());
}

fn lapacks_classes_are_factored(case: &Case) {
    let a = case
        .draw(Class::ALL.len(), 1, |generator, b| generator.of_class(Class::ALL[b], case.structure, case.n));
    let results = factor(case, &a, &[DEFAULT]);
    assert_sound(case, &a, &results);
    for (class, result) in
        Class::ALL.into_iter().zip(results).filter(|(class, _)| *class != Class::NearlySingular)
    {
        assert_eq!(result.rank, case.n - class.zero_row(case.n).iter().len(), "{case}: {class:?}");
    }
}

/// The squared-exponential covariance of `n` points in `[0, 1]`, with a phase if it is complex.
pub(crate) fn squared_exponential(precision: Precision, n: usize, length: f64) -> Matrix {
    let frequency = if precision.is_complex() { 3.0 } else { 0.0 };
    let entry =
        |distance: f64| C64::from_polar((-0.5 * (distance / length).powi(2)).exp(), frequency * distance);
    Matrix::from_fn(n, n, |i, j| entry((i as f64 - j as f64) / n as f64)).rounded(precision)
}

fn a_smooth_kernel_matrix_has_a_low_rank(case: &Case) {
    let a = [squared_exponential(case.precision, case.n, 1.0)];
    let results = factor(case, &a, &[DEFAULT]);
    assert_sound(case, &a, &results);
    // The eigenvalues fall by about 13, 50, 80, 110 and so on, from each to the next.
    let expected = if case.precision.real() == Precision::F32 { 4..=6 } else { 8..=10 };
    assert!(
        expected.contains(&results[0].rank) || case.n == 3 && results[0].rank == 3,
        "{case}: {results:?}"
    );
}

fn pivots_and_tolerances_follow_lapacks_rule(case: &Case) {
    let (n, limit) = (case.n, 4.0 * case.n as f64 * unit_roundoff(case.precision));
    let ending = |last: [f64; 3]| Matrix::diagonal(&[&vec![0.0; n - 3][..], &last].concat());
    // The diagonal's last three entries, the tolerance, and which of them are taken, in order.
    let rows: [([f64; 3], f64, &[usize]); 8] = [
        ([limit, 1.5 * limit, 4.0], DEFAULT, &[2, 1]),
        ([limit, 1.5 * limit, 4.0], f64::NAN, &[2, 1]),
        ([limit, 0.0, 4.0], 0.0, &[2, 0]),
        ([4.0, 4.0, 4.0], DEFAULT, &[0, 1, 2]),
        ([1.0, 9.0, 4.0], 1.0, &[1, 2]),
        ([1.0, 9.0, 4.0], 100.0, &[1]),
        ([-9.0, 1.0, -4.0], DEFAULT, &[1]),
        ([-9.0, 0.0, -4.0], DEFAULT, &[]),
    ];
    let results = factor(case, &rows.map(|row| ending(row.0)), &rows.map(|row| row.1));
    for ((_, _, taken), result) in rows.iter().zip(results) {
        let expected: Vec<_> = taken.iter().map(|k| (n - 2 + k) as i32).collect();
        assert_eq!(result.pivots[..result.rank], expected, "{case}");
        assert_eq!(result.info, if taken.len() == n { 0 } else { RANK_DEFICIENT }, "{case}");
    }
}

fn what_is_not_finite_fails_its_member_alone(case: &Case) {
    let (n, values) = (case.n, [f64::NAN, f64::INFINITY, f64::NEG_INFINITY]);
    let places = [(0, 0), (n - 1, n - 1), (n - 1, 0), (n - 1, n - 2)];
    // Every other member is spoilt: each value in each place, at a full, a zero and a low rank.
    let rank = |member: usize| [n, 0, 1][member / 24];
    let clean = case.draw(72, 1, |generator, member| generator.semidefinite(n, rank(member)));
    let mut a = clean.clone();
    for (member, a) in a.iter_mut().enumerate() {
        if member % 2 == 1 {
            case.set(a, places[member / 2 % 4], values[member / 2 % 3]);
        } else if case.precision.is_complex() {
            (0..n).for_each(|k| a[(k, k)].im = f64::NAN);
        }
    }
    let (expected, results) = (factor(case, &clean, &[BETWEEN]), factor(case, &a, &[BETWEEN]));
    for (member, (mut result, expected)) in results.into_iter().zip(expected).enumerate() {
        if member % 2 == 1 {
            assert_eq!((result.info, result.rank), (NOT_FINITE, 0), "{case}: member {member}");
            assert!((0..n).all(|j| result.l.column(j)[j..].iter().all(|x| x.is_nan())), "{case}: {result:?}");
            result.pivots.sort_unstable();
            assert!(result.pivots.into_iter().eq(1..=n as i32), "{case}: member {member}");
        } else {
            assert!(same_bits(&result.l, &expected.l), "{case}: member {member}");
            assert_eq!(
                (result.pivots, result.rank, result.info),
                (expected.pivots, expected.rank, expected.info)
            );
        }
    }
}

fn what_is_not_finite_is_found_between_gaps(case: &Case) {
    what_is_not_finite_fails_its_member_alone(
        &case.arranged(Arrangement { gaps: [1, 2, 0], ..Arrangement::PADDED }),
    );
}

fn any_layout_is_factored(case: &Case) {
    let mut rng = Rng::new(1, case.n as u64);
    let random = [(); 3].map(|()| Arrangement::random(&mut rng));
    for arrangement in [Arrangement::ROW_MAJOR, Arrangement::PADDED].into_iter().chain(random) {
        each_member_gets_its_own_rank(&case.arranged(arrangement));
    }
}

fn it_is_replayed_on_new_data_with_no_scratch(case: &Case) {
    let mut arguments = Arguments::new(case, &of_all_ranks(case, 1));
    assert_eq!(lapack::scratch_bytes::<C64>(&case.ctx, Routine::Pstrf, Shape::square(case.n).batch(99)), 0);
    let mut none = Buffer::zeros(&case.ctx, 0).unwrap();
    case.ctx.with_scratch(none.span_mut(), || arguments.queue(case, &[BETWEEN])).unwrap();
    // SAFETY: the context is this trial's alone, and the arrays outlive the graph.
    let mut graph = unsafe { case.ctx.capture(|| arguments.queue(case, &[BETWEEN])) }.unwrap();
    let a = of_all_ranks(case, 2);
    arguments.a.write(&a);
    graph.replay().unwrap();
    assert_ranked(case, &a, &arguments.read(case));
}

fn ragged_and_empty_members_are_factored(target: Target) {
    let (ctx, sizes) = (target.context(Plan::Tuned), [3, 0, 33, 3]);
    let fours = vec![4.0; sizes.iter().map(|n| n * n).sum()];
    let mut a = ctx.upload(&fours, Layout::ragged_square(&ctx, Order::ColumnMajor, &sizes).unwrap()).unwrap();
    let mut pivots = ctx.zeros(Layout::ragged_vector(&ctx, &sizes).unwrap()).unwrap();
    let [mut rank, mut info] = [(); 2].map(|()| Buffer::from_slice(&ctx, &[9; 4]).unwrap());
    lapack::pstrf(
        Uplo::Lower,
        a.view_mut(),
        pivots.view_mut(),
        rank.span_mut(),
        DEFAULT.into(),
        info.span_mut(),
    )
    .unwrap();
    assert_eq!([rank.to_vec().unwrap(), info.to_vec().unwrap()], [[1, 0, 1, 1]; 2]);
    assert_eq!(a.to_vec().unwrap()[..9], [2.0, 2.0, 2.0, 4.0, 0.0, 0.0, 4.0, 4.0, 0.0]);
    assert!(pivots.to_vec().unwrap().into_iter().eq(sizes.into_iter().flat_map(|n| 1..=n as i32)));
}

fn misuse_is_named_and_writes_nothing(target: Target) {
    let case = &Case::new(target, Plan::Tuned, Structure::Definite, 3);
    let good = || Arguments::new(case, &case.matrices(3, 1));
    let short = case.array("pivots", Kind::Integer, Part::Whole, Shape::vector(2).batch(3));
    for (mut arguments, tolerances, words) in [
        (Arguments { rank: case.blank_info(2), ..good() }, &[DEFAULT][..], "rank has 2 entries"),
        (Arguments { info: case.blank_info(4), ..good() }, &[DEFAULT], "info has 4 entries"),
        (Arguments { pivots: short, ..good() }, &[DEFAULT], "pivots has 2 rows"),
        (good(), &[DEFAULT; 2], "tolerance has 2 entries"),
    ] {
        assert_error(arguments.queue(case, tolerances), Error::Shape, &["pstrf", words]);
        [arguments.a, arguments.pivots, arguments.rank, arguments.info]
            .iter()
            .for_each(Array::assert_unchanged);
    }
}
