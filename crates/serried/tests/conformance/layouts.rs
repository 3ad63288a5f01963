//! Any layout gives a right answer, and only what it names is touched.

use serried::{Buffer, Order, Precision, Shape, SpanMut, Uplo, lapack};
use serried_testkit::Rng;

use crate::harness::{Arrangement, Case, Family, Members, Plan, Sizes, Suite, Target};

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.each(Family::All, Sizes::Kinds, each_kind_of_layout_gives_small_residuals);
    suite.each(Family::All, Sizes::Kinds, one_factorization_can_serve_every_member);
    suite.each(
        Family::All,
        Sizes::Listed(&[(Plan::Tuned, 40), (Plan::Blocked, 11)]),
        random_shapes_and_strides_give_small_residuals,
    );
    suite.once(a_transposed_view_exchanges_the_triangles);
    if !suite.target.is_gpu() {
        suite.once(the_cpu_works_in_the_callers_slices);
    }
}

fn each_kind_of_layout_gives_small_residuals(case: &Case) {
    const PACKED: Arrangement = Arrangement::PACKED;
    let kinds = [
        Arrangement::ROW_MAJOR,
        Arrangement::PADDED,
        Arrangement { members: Members::Pointers, ..Arrangement::BARE },
        Arrangement { members: Members::Backwards, reversed: [true, true], ..Arrangement::BARE },
        Arrangement { members: Members::Offsets, order: Order::RowMajor, ..Arrangement::PADDED },
        Arrangement { members: Members::Interleaved, ..PACKED },
        Arrangement { gaps: [1, 0, 0], reversed: [true, false], ..PACKED },
        Arrangement { inset: true, ..PACKED },
        Arrangement { guard: 1, ..PACKED },
        Arrangement { gaps: [0, 0, 1], ..PACKED },
        Arrangement::BARE,
    ];
    // Addresses are worked out by code that all types share, so the slow emulator tries them all in one.
    let tried =
        if case.target == Target::Emulator && case.precision != Precision::F64 { 2 } else { kinds.len() };
    for arrangement in &kinds[..tried] {
        case.arranged(*arrangement)
            .exercise_family(case.count().min(if case.n > 8 { 19 } else { 37 }), &[1, 2]);
    }
}

fn one_factorization_can_serve_every_member(case: &Case) {
    let (count, one) = (case.count(), case.matrices(1, 1));
    let (a, factors) = (vec![one[0].clone(); count], case.factor(&one));
    let shared = case.arranged(Arrangement { members: Members::Broadcast, ..Arrangement::BARE });
    let stored = shared.triangles(&vec![factors.matrices[0].clone(); count]);
    let b = case.right_hand_sides(count, 2);
    case.assert_solved(
        &a,
        &case.solve_arrays(&stored, &shared.pivots(&vec![factors.pivots[0].clone(); count]), &b),
        &b,
    );
}

/// The case's order is the largest that is drawn. Each argument of the solve has a layout of its own.
fn random_shapes_and_strides_give_small_residuals(case: &Case) {
    let is_compiled = |&n: &usize| {
        case.precision == Precision::F64
            || n > 32
            || matches!(n, 0..=5 | 8 | 9 | 12 | 13 | 16 | 17 | 24 | 25 | 32)
    };
    let is_affordable =
        |n: &usize| case.plan == Plan::Blocked || (is_compiled(n) && case.target.affords(case.precision, *n));
    let orders: Vec<_> = (0..=case.n).filter(is_affordable).collect();
    for round in 0..if case.target == Target::Emulator { 3 } else { 24 } {
        let mut rng = Rng::new(round, case.precision as u64 * 2 + case.uplo as u64);
        let sized = Case { n: orders[rng.below(orders.len())], ..case.clone() };
        let (count, nrhs) = (1 + rng.below(sized.count().min(70)), 1 + rng.below(6));
        let mut any_layout = || sized.arranged(Arrangement::random(&mut rng));

        let (a, b) = (sized.matrices(count, round), sized.right_hand_sides(count, nrhs));
        let case = any_layout();
        let factors = case.exercise(&a, &[]);
        if case.is_definite() {
            case.exercise_trtri(serried::Diag::NonUnit, &factors.matrices);
        }
        let logs = [&case, &sized]
            .map(|case| case.logdet(&factors).iter().map(|summary| summary.log_abs).collect::<Vec<_>>());
        let is_close = |(x, y): (&f64, &f64)| (x - y).abs() <= 1e-5 * y.abs().max(1.0);
        assert!(logs[0].iter().zip(&logs[1]).all(is_close), "{case}: {logs:?}");

        let (stored, pivots) =
            (any_layout().triangles(&factors.matrices), any_layout().pivots(&factors.pivots));
        let case = any_layout();
        case.assert_solved(&a, &case.solve_arrays(&stored, &pivots, &b), &b);
    }
}

fn a_transposed_view_exchanges_the_triangles(target: Target) {
    let ctx = target.context(Plan::Tuned);
    let mut a = ctx.upload(&[4.0, 2.0, -1.0, 10.0], Shape::square(2)).unwrap();
    let mut info = Buffer::zeros(&ctx, 1).unwrap();
    lapack::potrf(Uplo::Upper, a.view_mut().transposed().unwrap(), info.span_mut()).unwrap();
    assert_eq!(a.to_vec().unwrap(), [2.0, 1.0, -1.0, 3.0]);
}

fn the_cpu_works_in_the_callers_slices(target: Target) {
    let ctx = target.context(Plan::Tuned);
    let (mut a, mut info) = ([4.0, 2.0, -1.0, 10.0], [7]);
    let view = ctx.view_mut(&mut a, Shape::square(2)).unwrap();
    lapack::potrf(Uplo::Lower, view, SpanMut::from_host(&ctx, &mut info).unwrap()).unwrap();
    assert_eq!((a, info), ([2.0, 1.0, -1.0, 3.0], [0]));
}
