//! The check of the dense factorizations.

use serried::{
    Batch, Buffer, CheckNumerics, Cholesky, Complex, Context, Diag, Input, Ldl, Result, Shape, Uplo, lapack,
};

use super::{INF, NAN};
use crate::harness::{Suite, Target};
use crate::observed::{Observed, found, place};

type Z = Complex<f64>;

const N: usize = 3;

pub(super) fn register(suite: &mut Suite<'_>) {
    suite.once(each_routine_reports_exactly_the_entries_that_it_reads);
    suite.once(a_summary_reads_beside_the_diagonal_only_within_a_block);
    suite.once(a_member_that_fails_is_left_to_its_info);
    suite.once(masked_members_are_passed_over_and_shifts_and_tolerances_are_not);
    suite.once(an_overflow_is_found_in_the_output);
}

/// A routine, and whether it reads a part (0 is the real one) of an entry that is `depth` into its triangle.
type Reader<'a> = (&'a str, &'a dyn Fn(&mut Batch<Z>) -> Result<()>, fn(usize, usize) -> bool);

fn each_routine_reports_exactly_the_entries_that_it_reads(target: Target) {
    let Observed { ctx, log } = Observed::checking(target, CheckNumerics::Fail);
    let ctx = &ctx;
    let info = || Buffer::zeros(ctx, 1).unwrap();
    let pivots = || ctx.upload(&[1, 2, 3], Shape::vector(N)).unwrap();
    let b = || ctx.zeros(Shape::vector(N)).unwrap();
    let log_abs = || Buffer::zeros(ctx, 1).unwrap();
    let whole = |_, _| true;
    let hermitian = |depth, part| depth > 0 || part == 0;
    for uplo in [Uplo::Lower, Uplo::Upper] {
        let readers: [Reader<'_>; 13] = [
            ("potrf", &|a| lapack::potrf(uplo, a.view_mut(), info().span_mut()), hermitian),
            ("potrs", &|a| lapack::potrs(uplo, a.view(), b().view_mut()), hermitian),
            ("potri", &|a| lapack::potri(uplo, a.view_mut(), info().span_mut()), whole),
            ("trtri", &|a| lapack::trtri(uplo, Diag::NonUnit, a.view_mut(), info().span_mut()), whole),
            ("trtri", &|a| lapack::trtri(uplo, Diag::Unit, a.view_mut(), info().span_mut()), |depth, _| {
                depth > 0
            }),
            ("po_logdet", &|a| lapack::po_logdet(a.view(), log_abs().span_mut()), |depth, part| {
                depth + part == 0
            }),
            ("sytrf", &|a| lapack::sytrf(uplo, a.view_mut(), pivots().view_mut(), info().span_mut()), whole),
            (
                "hetrf",
                &|a| lapack::hetrf(uplo, a.view_mut(), pivots().view_mut(), info().span_mut()),
                hermitian,
            ),
            (
                "sytrs",
                &|a| lapack::sytrs(uplo, a.view(), pivots().view(), b().view_mut(), info().span_mut()),
                whole,
            ),
            (
                "hetrs",
                &|a| lapack::hetrs(uplo, a.view(), pivots().view(), b().view_mut(), info().span_mut()),
                hermitian,
            ),
            ("sytri", &|a| lapack::sytri(uplo, a.view_mut(), pivots().view(), info().span_mut()), whole),
            ("hetri", &|a| lapack::hetri(uplo, a.view_mut(), pivots().view(), info().span_mut()), hermitian),
            ("hetrf", &|a| Ldl::new(&*a, uplo)?.inverse().map(drop), hermitian),
        ];
        for (routine, run, reads) in readers {
            let is_read = |i: usize, j: usize, part| {
                let (i, j) = if uplo == Uplo::Lower { (i, j) } else { (j, i) };
                i >= j && reads(i - j, part)
            };
            // NaN is in all that is not read, and in one part that is.
            let with_nan_at = |poisoned| {
                let part = |i, j, part| match is_read(i, j, part) && poisoned != Some((i, j, part)) {
                    true => f64::from(i == j && part == 0),
                    false => NAN,
                };
                let entries = (0..N * N).map(|at| Z::new(part(at % N, at / N, 0), part(at % N, at / N, 1)));
                ctx.upload(&entries.collect::<Vec<_>>(), Shape::square(N)).unwrap()
            };
            assert_eq!(run(&mut with_nan_at(None)), Ok(()), "{routine} {uplo:?}");
            let parts = (0..2 * N * N).map(|at| (at % N, at / N % N, at / N / N));
            for (i, j, part) in parts.filter(|&(i, j, part)| is_read(i, j, part)) {
                let found = found(run(&mut with_nan_at(Some((i, j, part)))));
                let told = (found.routine, found.operand, found.is_output, found.row, found.col, found.nan);
                assert_eq!(told, (routine, "a", false, i, j, 1), "{uplo:?}");
            }
        }
    }
    assert_eq!(log.take(), [""; 0]);
}

fn a_summary_reads_beside_the_diagonal_only_within_a_block(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let a = ctx.upload(&[NAN; 25], Shape::square(5)).unwrap();
    for (uplo, pivots) in [(Uplo::Lower, [1, -5, -5, -5, -5]), (Uplo::Upper, [1, -1, -1, -1, -1])] {
        let pivots = ctx.upload(&pivots, Shape::vector(5)).unwrap();
        let inertia = |a: &Batch<f64>| {
            let (mut counts, mut info) = (Buffer::zeros(&ctx, 1)?, Buffer::zeros(&ctx, 1)?);
            lapack::inertia(uplo, a.view(), pivots.view(), 0.0.into(), counts.span_mut(), info.span_mut())
        };
        assert_eq!(found(inertia(&a)).nan, 5 + 2);
        let in_block = |at: usize| (at % 5).div_ceil(2) == (at / 5).div_ceil(2);
        let d: Vec<_> = (0..25).map(|at| if in_block(at) { 1.0 } else { NAN }).collect();
        inertia(&ctx.upload(&d, Shape::square(5)).unwrap()).unwrap();
    }
}

fn diagonals(ctx: &Context, members: &[[f64; N]]) -> Batch<f64> {
    let entries = |d: &[f64; N]| [d[0], 0.0, 0.0, 0.0, d[1], 0.0, 0.0, 0.0, d[2]];
    let data: Vec<_> = members.iter().flat_map(entries).collect();
    ctx.upload(&data, Shape::square(N).batch(members.len())).unwrap()
}

fn a_member_that_fails_is_left_to_its_info(target: Target) {
    let Observed { ctx, log } = Observed::checking(target, CheckNumerics::Fail);
    let a = diagonals(&ctx, &[[1.0; N], [1.0, 0.0, -1.0]]);
    let b = ctx.upload(&[1.0; 2 * N], Shape::vector(N).batch(2)).unwrap();
    let (cholesky, ldl) = (Cholesky::new(&a, Uplo::Lower).unwrap(), Ldl::new(&a, Uplo::Lower).unwrap());
    assert!(cholesky.check().is_err() && ldl.check().is_err());
    assert!(cholesky.logdet().unwrap().to_vec().unwrap()[1].is_nan());
    assert_eq!(ldl.slogdet().unwrap().1.to_vec().unwrap(), [0.0, -INF]);
    for x in [cholesky.solve(&b), ldl.solve(&b), cholesky.inverse(), ldl.inverse()].map(Result::unwrap) {
        assert!(x.to_vec().unwrap().last().unwrap().is_nan());
        // The next routine to read that member finds it.
        let sound = Cholesky::new(diagonals(&ctx, &[[1.0; N]; 2]), Uplo::Lower).unwrap();
        assert_eq!(place(sound.solve(&x)), ("b", 1, 0, 0));
    }

    let (mut b, mut info) = (b, Buffer::zeros(&ctx, 2).unwrap());
    let pivots = ctx.upload(&[1, 2, 3, 9, 9, 9], Shape::vector(N).batch(2)).unwrap();
    lapack::sytrs(Uplo::Lower, a.view(), pivots.view(), b.view_mut(), info.span_mut()).unwrap();
    assert_eq!(info.to_vec().unwrap(), [0, lapack::BAD_PIVOTS]);
    assert_eq!(log.take(), [""; 0]);
}

fn masked_members_are_passed_over_and_shifts_and_tolerances_are_not(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let (sound, bad) = (diagonals(&ctx, &[[1.0; N]; 2]), diagonals(&ctx, &[[4.0; N], [4.0, NAN, 4.0]]));
    let mut ldl = Ldl::new(&sound, Uplo::Lower).unwrap();
    let mask = |second| Buffer::from_slice(&ctx, &[true, second]).unwrap();
    assert_eq!(place(ldl.refactor_where(&bad, &mask(true))), ("a", 1, 1, 1));
    assert_eq!(ldl.factors().to_vec(), sound.to_vec());
    ldl.refactor_where(&bad, &mask(false)).unwrap();
    assert_eq!(ldl.factors().to_vec(), diagonals(&ctx, &[[4.0; N], [1.0; N]]).to_vec());

    let shift = ctx.upload(&[0.0, 0.0, 0.0, 0.0, 0.0, INF], Shape::vector(N).batch(2)).unwrap();
    assert_eq!(place(ldl.refactor(Input::from(&sound).shift(&shift))), ("shift", 1, 2, 0));
    ldl.refactor_where(Input::from(&sound).shift(&shift), &mask(false)).unwrap();
    let tolerances = Buffer::from_slice(&ctx, &[0.0, NAN]).unwrap();
    assert_eq!(place(ldl.inertia_with_tolerance(&tolerances)), ("tolerance", 1, 0, 0));
    assert_eq!(place(ldl.inertia_with_tolerance(NAN)), ("tolerance", 0, 0, 0));
}

fn an_overflow_is_found_in_the_output(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let a = ctx.upload(&[1.0, 1e-300], Shape::square(1).batch(2)).unwrap();
    let b = ctx.upload(&[1.0, 1.0, 1.0, 1e300], Shape::matrix(1, 2).batch(2)).unwrap();
    let result = Cholesky::new(&a, Uplo::Lower).unwrap().solve(&b).map(drop);
    assert!(found(result.clone()).is_output);
    assert_eq!(place(result), ("x", 1, 0, 1));

    let (l, mut logdet) = (diagonals(&ctx, &[[1.0; N], [1.0, 0.0, 1.0]]), Buffer::zeros(&ctx, 2).unwrap());
    assert_eq!(place(lapack::po_logdet(l.view(), logdet.span_mut())), ("logdet", 1, 0, 0));
}
