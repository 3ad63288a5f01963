//! A member's bits depend neither on its position nor on its neighbours, and are the same every time.

use serried::test_hooks::cpu_context;
use serried::{BatchRef, Buffer, Diag, Layout, Order, Precision, Shape, Uplo, lapack};
use serried_testkit::{Matrix, Rng, Structure, generate, residual};

use crate::harness::{Case, Family, Plan, Sizes, Suite, Target, same_bits};

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.each(Family::All, Sizes::Kinds, position_and_neighbours_change_no_bit);
    let dpotrf =
        Family::Where(|precision, structure| precision == Precision::F64 && structure == Structure::Definite);
    let sizes = Sizes::Listed(&[(Plan::Tuned, 4), (Plan::Tuned, 17), (Plan::Blocked, 9)]);
    suite.on_hardware().each(dpotrf, sizes, twenty_runs_of_a_large_batch_give_the_same_bits);
    if !suite.target.is_gpu() {
        suite.each(Family::All, Sizes::Listed(&[(Plan::Blocked, 37)]), threads_within_a_matrix_change_no_bit);
    }
    if suite.target == Target::Cuda {
        suite.once(a_short_last_chunk_gives_the_bits_of_the_others);
    }
    if suite.target == Target::Cpu {
        let double = Family::Where(|precision, _| precision == Precision::F64);
        suite.each(double, Sizes::Listed(&[(Plan::Tuned, 400)]), threads_within_a_matrix_change_no_bit);
    }
}

/// Everything that the family computes, by member, with the name of each result.
fn results(case: &Case, a: &[Matrix], b: &[Matrix]) -> Vec<Vec<(&'static str, Matrix)>> {
    let factors = case.factor(a);
    let (x, inverses, summaries) = (case.solve(&factors, b), case.invert(&factors), case.logdet(&factors));
    let triangular = case.is_definite().then(|| case.trtri(Diag::NonUnit, a));
    let of_member = |member: usize| {
        let integers = [&factors.pivots[member][..], &[factors.info[member], inverses.info[member]]].concat();
        let mut results = vec![
            ("pivots or info", Matrix::from_fn(integers.len(), 1, |i, _| f64::from(integers[i]).into())),
            ("factor", factors.matrices[member].clone()),
            ("solution", x.matrices[member].clone()),
            ("inverse", inverses.matrices[member].clone()),
            ("determinant", Matrix::from_rows(&[[summaries[member].sign, summaries[member].log_abs.into()]])),
        ];
        results.extend(
            triangular.iter().map(|inverses| ("triangular inverse", inverses.matrices[member].clone())),
        );
        results
    };
    (0..a.len()).map(of_member).collect()
}

fn position_and_neighbours_change_no_bit(case: &Case) {
    // Enough that a block or a thread takes several members in turn.
    let (count, n) = (case.count().max(if case.plan == Plan::Blocked { 20 } else { 8 }), case.n);
    let (mut a, b) = (case.matrices(count, 1), case.right_hand_sides(count, 1));
    // Exact zeros show an update that is made for a neighbour's sake, by their signs.
    a[0] = Matrix::identity(n).map(|value| if value.re == 0.0 { -value } else { value });
    let first = results(case, &a, &b);

    let order = Rng::new(1, 0).permutation(count);
    let least = if case.precision.real() == Precision::F32 { 1e-41 } else { 1e-310 };
    let hostile = |member: usize| match member / 2 % 4 {
        0 => Matrix::filled(n, n, f64::NAN),
        1 => Matrix::filled(n, n, 0.0),
        2 => a[member].clone().map(|value| value * least).rounded(case.precision),
        _ => Matrix::filled(n, n, f64::INFINITY),
    };
    let mixed: Vec<_> = order
        .iter()
        .map(|&member| if member % 2 == 0 { a[member].clone() } else { hostile(member) })
        .collect();
    let second = results(case, &mixed, &order.iter().map(|&member| b[member].clone()).collect::<Vec<_>>());

    for (position, &member) in order.iter().enumerate().filter(|(_, member)| *member % 2 == 0) {
        for ((what, before), (_, now)) in first[member].iter().zip(&second[position]) {
            assert!(
                same_bits(before, now),
                "{case}: the {what} of member {member} differs at position {position}"
            );
        }
    }
}

fn threads_within_a_matrix_change_no_bit(case: &Case) {
    let (a, b) = (case.matrices(1, 1), case.right_hand_sides(1, 70));
    let mut tuning = case.plan.tunings().0;
    if let Target::OtherIsa(isa) = case.target {
        tuning.isa = isa;
    }
    let [alone, shared] =
        [1, 3].map(|threads| Case { ctx: cpu_context(threads, tuning).unwrap(), ..case.clone() });
    for ((what, one), (_, three)) in results(&alone, &a, &b)[0].iter().zip(&results(&shared, &a, &b)[0]) {
        assert!(same_bits(one, three), "{case}: the {what} depends on the threads");
    }
    shared.exercise(&a, &[70]);
}

fn twenty_runs_of_a_large_batch_give_the_same_bits(case: &Case) {
    let (n, count) = (case.n, 10_240);
    let a: Vec<f64> = generate(n * n, count, 2, |generator| generator.definite(n));
    let run = || {
        let mut factors = case.ctx.upload(&a, Shape::square(n).batch(count)).unwrap();
        let mut info = Buffer::from_slice(&case.ctx, &vec![-7; count]).unwrap();
        lapack::potrf(case.uplo, factors.view_mut(), info.span_mut()).unwrap();
        assert!(info.to_vec().unwrap() == vec![0; count], "{case}");
        factors.to_vec().unwrap()
    };
    let first = run();
    for (member, (a, factor)) in a.chunks(n * n).zip(first.chunks(n * n)).enumerate() {
        let [a, factor] = [a, factor].map(|data| Matrix::from_columns(n, n, data));
        case.assert_small(
            residual::cholesky(Precision::F64, case.uplo, &a, &factor),
            "factorization",
            member,
        );
    }
    for repeat in 1..20 {
        assert!(
            bytemuck::cast_slice::<f64, u64>(&run()) == bytemuck::cast_slice::<f64, u64>(&first),
            "{case}: run {repeat} differs"
        );
    }
}

/// The factors of 93 of these members fill the scratch, and one member alone would take another plan.
fn a_short_last_chunk_gives_the_bits_of_the_others(target: Target) {
    let (ctx, n, count) = (target.context(Plan::Tuned), 600, 94);
    let entry = |e: usize| if e % n == e / n { 20.0 } else { 1.0 / (1 + (e % n).abs_diff(e / n)) as f64 };
    let matrix = Buffer::from_slice(&ctx, &Vec::from_iter((0..n * n).map(entry))).unwrap();
    let shared = Layout::strided(Shape::square(n).batch(count), Order::ColumnMajor.strides(n), 0);
    let a = BatchRef::new(matrix.span(), shared).unwrap();
    let mut x = ctx.upload(&vec![1.0; n * count], Shape::vector(n).batch(count)).unwrap();
    let mut info = Buffer::zeros(&ctx, count).unwrap();
    lapack::po_solve(Uplo::Lower, a, x.view_mut(), info.span_mut()).unwrap();
    let x = x.to_vec().unwrap();
    assert!(x.chunks(n).all(|member| member == &x[..n]));
}
