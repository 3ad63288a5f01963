//! `Cholesky` and `Ldl`.

use serried::{Buffer, Error, Shape};
use serried_testkit::{C64, Matrix, Rng, in_triangle, kkt_inertia, residual};

use crate::harness::{
    Arrangement, Array, Case, Factorization, Family, Kind, Members, Outcome, Part, Sizes, Source, Suite,
    assert_error, is_nan, same_bits,
};

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.each(Family::All, Sizes::Kinds, a_borrowed_input_is_left_whole_and_the_other_triangle_is_zero);
    suite.each(Family::All, Sizes::Kinds, an_owned_input_is_factored_in_place);
    suite.each(Family::All, Sizes::Kinds, a_shift_is_added_to_the_diagonal);
    suite.each(Family::All, Sizes::Kinds, a_mask_refactors_only_its_members);
    suite.each(Family::All, Sizes::Kinds, failed_members_are_named_and_get_nan);
    suite.each(Family::Indefinite, Sizes::Exactly(17), a_shift_of_each_sign_corrects_the_inertia);
}

fn whole(case: &Case, count: usize) -> Array {
    case.array("inverse", Kind::Scalar(case.precision), Part::Whole, Shape::square(case.n).batch(count))
}

fn shift_array(case: &Case, shifts: &[Matrix]) -> Array {
    let shape = Shape::vector(shifts[0].rows()).batch(shifts.len());
    case.array("shift", Kind::Scalar(case.precision.real()), Part::Whole, shape).holding(shifts)
}

fn assert_solves(case: &Case, a: &[Matrix], x: Vec<Matrix>, b: &[Matrix]) {
    case.assert_solved(a, &Outcome { matrices: x, info: vec![0; a.len()] }, b);
}

/// Both triangles are there, and each is exactly the other's mirror image.
fn assert_whole_inverse(case: &Case, a: &Matrix, x: &Matrix, member: usize) {
    case.assert_small(residual::inverse(case.precision, a, x), "inverse", member);
    assert!(*x == x.adjoint(case.symmetry()), "{case}: the inverse of member {member} is not symmetric");
}

fn a_borrowed_input_is_left_whole_and_the_other_triangle_is_zero(case: &Case) {
    let scattered = Arrangement { members: Members::Offsets, gaps: [0, 1, 0], ..Arrangement::ROW_MAJOR };
    for case in &[case.clone(), case.arranged(scattered)] {
        let (a, b) = (case.matrices(case.count(), 1), case.right_hand_sides(case.count(), 2));
        let (input, mut x, mut inverse) = (case.triangles(&a), case.columns(&b), whole(case, a.len()));
        let factorization = case.factorization(&input);
        case.assert_planned_variant(a.len());
        factorization.check().unwrap();
        input.assert_unchanged();
        let factors = factorization.factors();
        case.assert_factored(&a, &factors);
        assert!(factors.matrices.iter().all(|factor| *factor == factor.triangle(case.uplo)), "{case}");

        assert_solves(case, &a, factorization.solve(&x).unwrap(), &b);
        x.assert_unchanged();
        factorization.solve_in_place(&mut x).unwrap();
        assert_solves(case, &a, x.read(), &b);

        factorization.inverse_into(&mut inverse).unwrap();
        inverse
            .read()
            .iter()
            .enumerate()
            .for_each(|(member, x)| assert_whole_inverse(case, &a[member], x, member));
        let is_whole =
            factorization.factors().matrices.iter().zip(&factors.matrices).all(|(x, y)| same_bits(x, y));
        assert!(is_whole, "{case}: a solve or an inversion has changed the factors");
    }
}

fn an_owned_input_is_factored_in_place(case: &Case) {
    let a = case.matrices(case.count(), 2);
    let marked = |a: &Matrix| {
        Matrix::from_fn(
            case.n,
            case.n,
            |i, j| if in_triangle(case.uplo, i, j) { a[(i, j)] } else { 9.0.into() },
        )
    };
    let factorization = case.factorization_in_place(&a.iter().map(marked).collect::<Vec<_>>());
    let factors = factorization.factors();
    case.assert_factored(&a, &factors);
    assert!(
        factors.matrices.iter().all(|factor| *factor == marked(factor)),
        "{case}: the other triangle has changed"
    );
    for (ours, lapacks) in factorization.logdet().unwrap().iter().zip(case.logdet(&factors)) {
        assert_eq!((ours.sign, ours.log_abs), (lapacks.sign, lapacks.log_abs), "{case}");
    }
}

fn a_shift_is_added_to_the_diagonal(case: &Case) {
    let (count, n, mut rng) = (case.count(), case.n, Rng::new(1, 0));
    let a = case.matrices(count, 3);
    let input = case.triangles(&a);
    let mut factorization = case.factorization(&input);
    for (rows, members) in [(n, count), (1, count), (n, 1), (1, 1)] {
        let shift =
            |_| Matrix::from_fn(rows, 1, |_, _| rng.between(-0.25, 0.75).into()).rounded(case.precision);
        let shifts: Vec<_> = (0..members).map(shift).collect();
        let on_device = shift_array(&case.arranged(Arrangement::PADDED), &shifts);
        let source = Source { a: &input, shift: Some(&on_device) };
        if members == count {
            factorization = case.factorization(source);
        } else {
            factorization.refactor(source, None).unwrap();
        }
        let mut shifted = a.clone();
        for (member, a) in shifted.iter_mut().enumerate() {
            (0..n).for_each(|k| a[(k, k)] += shifts[member % members][(k % rows, 0)]);
        }
        case.assert_factored(&shifted, &factorization.factors());
        on_device.assert_unchanged();
    }
    input.assert_unchanged();
}

/// Members 0 and 1 fail at first, and only 0 is refactored.
fn a_mask_refactors_only_its_members(case: &Case) {
    let (count, mut rng) = (case.count().max(4), Rng::new(2, 0));
    let mut old = case.matrices(count, 4);
    old[..2].fill(Matrix::filled(case.n, case.n, 0.0));
    let mut factorization = case.factorization(&case.triangles(&old));
    let before = factorization.factors();

    // After the first members comes a run of each kind, which whole warps and vectors fall in.
    let is_chosen = |member| {
        if member < 2 {
            member == 0
        } else if member < 40 {
            rng.below(2) == 0
        } else {
            member >= 100
        }
    };
    let mask: Vec<bool> = (0..count).map(is_chosen).collect();
    let mut new = case.matrices(count, 5);
    (0..count)
        .filter(|&member| !mask[member])
        .for_each(|member| new[member] = Matrix::filled(case.n, case.n, f64::NAN));
    let on_device = Buffer::from_slice(&case.ctx, &mask).unwrap();
    factorization.refactor((&case.triangles(&new)).into(), Some(&on_device)).unwrap();

    let after = factorization.factors();
    for (member, new) in new.iter().enumerate() {
        if mask[member] {
            assert_eq!(after.info[member], 0, "{case}: member {member}");
            case.assert_small(case.factor_residual(new, &after, member), "factorization", member);
        } else {
            assert!(
                same_bits(&after.matrices[member], &before.matrices[member]),
                "{case}: member {member} has changed"
            );
            assert_eq!(
                (&after.pivots[member], after.info[member]),
                (&before.pivots[member], before.info[member]),
                "{case}"
            );
        }
    }
    assert_eq!(failed_members(&*factorization), [1], "{case}");
}

fn failed_members(factorization: &dyn Factorization) -> Vec<usize> {
    let Err(Error::Numerical(failures)) = factorization.check() else { panic!("no member has failed") };
    let info = factorization.factors().info;
    assert!(failures.members().iter().all(|failure| failure.info == info[failure.member]));
    failures.members().iter().map(|failure| failure.member).collect()
}

fn failed_members_are_named_and_get_nan(case: &Case) {
    let count = case.count().max(4);
    let (good, b) = (case.matrices(count, 6), case.right_hand_sides(count, 2));
    let (singular, nan, mut a) = (1, count - 1, good.clone());
    a[singular].zero_row_and_column(case.n / 2);
    a[nan][(case.n - 1, case.n - 1)] = f64::NAN.into();
    let mut factorization = case.factorization(&case.triangles(&a));
    assert_eq!(failed_members(&*factorization), [singular, nan], "{case}");

    let mut in_place = case.columns(&b);
    factorization.solve_in_place(&mut in_place).unwrap();
    let solutions = [in_place.read(), factorization.solve(&case.columns(&b)).unwrap()];
    let (inverses, summaries) = (factorization.inverse().unwrap(), factorization.logdet().unwrap());
    for (member, a) in a.iter().enumerate() {
        if [singular, nan].contains(&member) {
            assert!(solutions.iter().all(|x| is_nan(&x[member])), "{case}: member {member} has a solution");
            assert!(is_nan(&inverses[member]), "{case}: member {member} has an inverse");
        } else {
            for x in &solutions {
                case.assert_small(
                    residual::solve(case.precision, a, &x[member], &b[member]),
                    "solution",
                    member,
                );
            }
            assert_whole_inverse(case, a, &inverses[member], member);
            assert!(summaries[member].log_abs.is_finite(), "{case}: member {member}");
        }
    }
    assert!(summaries[nan].log_abs.is_nan(), "{case}");
    match summaries[singular] {
        summary if case.is_definite() => assert!(summary.log_abs.is_nan(), "{case}"),
        summary => assert_eq!((summary.sign, summary.log_abs), (C64::ZERO, f64::NEG_INFINITY), "{case}"),
    }

    // Good values make it forget.
    factorization.refactor((&case.triangles(&good)).into(), None).unwrap();
    factorization.check().unwrap();
    assert_solves(case, &good, factorization.solve(&case.columns(&b)).unwrap(), &b);
}

fn a_shift_of_each_sign_corrects_the_inertia(case: &Case) {
    let (n, count, regular) = (case.n, case.count(), kkt_inertia(case.n - 1));
    let a = case.triangles(&case.draw(count, 7, |generator, _| {
        case.in_elimination_order(&generator.kkt_with_repeated_constraint(n, case.symmetry()))
    }));
    let mut ldl = case.factorization(&a);
    if !case.has_inertia() {
        return assert_error(ldl.inertia(None), Error::Unsupported, &["complex symmetric"]);
    }
    assert_eq!(
        ldl.inertia(Some(1e-4)).unwrap(),
        vec![serried::Inertia { zero: 1, ..regular }; count],
        "{case}"
    );

    let order = case.elimination_order();
    let shift =
        Matrix::from_fn(n, 1, |k, _| if order[k] < regular.positive as usize { 0.01 } else { -0.01 }.into());
    ldl.refactor(Source { a: &a, shift: Some(&shift_array(case, &[shift])) }, None).unwrap();
    let corrected = vec![serried::Inertia { negative: regular.negative + 1, ..regular }; count];
    assert_eq!(
        [ldl.inertia(None).unwrap(), ldl.inertia(Some(1e-4)).unwrap()],
        [corrected.clone(), corrected],
        "{case}"
    );
}
