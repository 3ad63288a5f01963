//! The automatic shift of a Cholesky factorization.

use serried::test_hooks::observed_context;
use serried::{Buffer, Cholesky, Error, Input, Layout, Ldl, Options, Order, Precision, Scalar, Shape, Uplo};
use serried_testkit::{C64, Element, Matrix, Structure, Symmetry, residual, round};

use crate::harness::{Case, Family, Outcome, Plan, Suite, Target, assert_error, same_bits};
use crate::semidefinite::{KERNELS, squared_exponential};

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.each(Family::Definite, KERNELS, each_member_gets_the_first_shift_that_works);
    let double =
        Family::Where(|precision, structure| (precision, structure) == (Precision::F64, Structure::Definite));
    suite.each(double, KERNELS, a_masked_refactorization_shifts_and_solves_only_its_members);
    if suite.target.is_gpu() {
        suite.each(double, KERNELS, the_attempts_are_replayed_on_new_data);
    }
    suite.once(a_ragged_batch_by_value_is_shifted_in_one_logged_call);
    suite.once(an_indefinite_factorization_refuses_it);
}

/// A matrix whose least eigenvalue is `-deficit` times the largest entry of its diagonal, which is `scale`.
fn short_by(case: &Case, deficit: f64, scale: f64) -> Matrix {
    let entry = |i, j| scale * if i == j { 1.0 } else { 1.0 + deficit };
    Matrix::from_fn(case.n, case.n, |i, j| entry(i, j).into()).rounded(case.precision)
}

/// The factors, the shifts and the `info`.
fn results<T: Scalar<Real: Element> + Element>(cholesky: &Cholesky<T>) -> Vec<(Matrix, f64, i32)> {
    let (n, factors) = (cholesky.factors().shape().rows, cholesky.factors().to_vec().unwrap());
    let (shifts, info) = (cholesky.shift().unwrap().to_vec().unwrap(), cholesky.info().to_vec().unwrap());
    (0..info.len())
        .map(|b| (Matrix::from_columns(n, n, &factors[b * n * n..]), shifts[b].widen().re, info[b]))
        .collect()
}

fn shifted(a: &Matrix, shift: f64) -> Matrix {
    a.clone() - &Matrix::diagonal(&vec![-shift; a.rows()])
}

#[track_caller]
fn assert_factored(case: &Case, a: &[Matrix], results: &[(Matrix, f64, i32)]) {
    for (member, (a, (factor, shift, info))) in a.iter().zip(results).enumerate() {
        assert_eq!(*info, 0, "{case}: member {member}");
        case.assert_small(
            residual::cholesky(case.precision, case.uplo, &shifted(a, *shift), factor),
            "factor",
            member,
        );
    }
}

pub(crate) fn each_member_gets_the_first_shift_that_works(case: &Case) {
    let mut with_nan = case.matrices(1, 2).remove(0);
    case.set(&mut with_nan, (case.n - 1, 0), f64::NAN);
    let a = [
        case.matrices(1, 1).remove(0),
        short_by(case, 3e-4, 1024.0),
        short_by(case, 3e-3, 1.0 / 1024.0),
        squared_exponential(case.precision, case.n, 50.0),
        case.draw(1, 3, |generator, _| generator.semidefinite(case.n, 1)).remove(0),
        short_by(case, 3e-2, 4.0),
        Matrix::filled(case.n, case.n, 0.0),
        with_nan,
    ];
    let stored = case.triangles(&a);
    let results = typed!(case.precision, T => {
        results(&Cholesky::<T>::new(Input::from(stored.view()).auto_shift(), case.uplo).unwrap())
    });
    stored.assert_unchanged();
    assert_factored(case, &a[..5], &results);

    let (shifts, info): (Vec<_>, Vec<_>) = results.iter().map(|&(_, shift, info)| (shift, info)).unzip();
    let expected = [0.0, 1e-3 * 1024.0, 1e-2 / 1024.0, 1e-2 * 4.0, 0.0];
    assert_eq!(
        [0, 1, 2, 5, 6].map(|b| shifts[b]),
        expected.map(|x| round(case.precision, x.into()).re),
        "{case}"
    );
    let rounding = if case.precision.real() == Precision::F32 { 1.1e-5 } else { 1.1e-12 };
    assert!(shifts[3] < rounding && shifts[4] < rounding * a[4].norm(), "{case}: {shifts:?}");
    assert_eq!(info[5..], [2, 1, case.n as i32], "{case}");
    let plain = case.factorization(&stored).factors();
    assert!(same_bits(&results[0].0, &plain.matrices[0]), "{case}");
    assert!(same_bits(&results[1].0, &results[1].0.triangle(case.uplo)), "{case}");
}

fn a_masked_refactorization_shifts_and_solves_only_its_members(case: &Case) {
    // The last member needs the last attempt, so the first call ends with its flag set.
    let first = [3e-7, 3e-7, 3e-7, 3e-3].map(|deficit| short_by(case, deficit, 1.0));
    let second = [3e-5, 3e-5, -0.5, -0.5].map(|deficit| short_by(case, deficit, 1.0));
    let (old, new) = (case.triangles(&first), case.triangles(&second));
    let mut cholesky = Cholesky::<f64>::new(old.view(), case.uplo).unwrap();
    assert!(cholesky.shift().is_none() && cholesky.check().is_err());
    cholesky.refactor(Input::from(old.view()).auto_shift()).unwrap();

    let mask = |flags: [bool; 4]| Buffer::from_slice(&case.ctx, &flags).unwrap();
    let b = case.right_hand_sides(4, 2);
    let mut x = case.columns(&b);
    let input = Input::from(new.view()).auto_shift().solving(x.view_mut());
    cholesky.refactor_where(input, &mask([true, false, true, false])).unwrap();
    let after = results(&cholesky);
    assert_factored(case, &[&second[0], &first[1], &second[2], &first[3]].map(Matrix::clone), &after);
    assert_eq!(cholesky.shift().unwrap().to_vec().unwrap(), [1e-4, 1e-6, 0.0, 1e-2], "{case}");
    let x = x.read();
    assert!(same_bits(&x[1], &b[1]) && same_bits(&x[3], &b[3]), "{case}");
    let solved = Outcome { matrices: vec![x[0].clone(), x[2].clone()], info: vec![0; 2] };
    case.assert_solved(
        &[shifted(&second[0], 1e-4), second[2].clone()],
        &solved,
        &[b[0].clone(), b[2].clone()],
    );

    cholesky.refactor_where(new.view(), &mask([true, false, false, true])).unwrap();
    assert_eq!(cholesky.shift().unwrap().to_vec().unwrap(), [0.0, 1e-6, 0.0, 0.0], "{case}");
    assert_eq!(cholesky.info().to_vec().unwrap(), [2, 0, 0, 0], "{case}");
}

fn the_attempts_are_replayed_on_new_data(case: &Case) {
    let data = |deficits: [f64; 3]| deficits.map(|deficit| short_by(case, deficit, 1.0));
    let mut stored = case.triangles(&data([3e-3, -0.5, 0.5]));
    let mut cholesky = Cholesky::<f64>::new(Input::from(stored.view()).auto_shift(), case.uplo).unwrap();
    // SAFETY: the context is this trial's alone, and the arrays outlive the graph.
    let mut graph =
        unsafe { case.ctx.capture(|| cholesky.refactor(Input::from(stored.view()).auto_shift())) }.unwrap();
    for (deficits, shifts) in
        [([-0.5, 3e-9, 3e-5], [0.0, 1e-8, 1e-4]), ([3e-11, -0.5, -0.5], [1e-10, 0.0, 0.0])]
    {
        stored.write(&data(deficits));
        graph.replay().unwrap();
        assert_factored(case, &data(deficits), &results(&cholesky));
        assert_eq!(cholesky.shift().unwrap().to_vec().unwrap(), shifts, "{case}");
    }
}

fn a_ragged_batch_by_value_is_shifted_in_one_logged_call(target: Target) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let options = Options::default().log_profile(true).log_file(file.path());
    let ctx = observed_context(&target.context(Plan::Tuned), &options).unwrap();
    let layout = Layout::ragged_square(&ctx, Order::ColumnMajor, &[3, 0, 1]).unwrap();
    let a = ctx.upload(&[4.0; 10], layout).unwrap();
    let cholesky = Cholesky::new(Input::from(a).auto_shift(), Uplo::Lower).unwrap();
    cholesky.check().unwrap();
    assert_eq!(cholesky.shift().unwrap().to_vec().unwrap(), [4e-14, 0.0, 0.0]);
    let l = Matrix::from_columns(3, 3, &cholesky.factors().to_vec().unwrap());
    let error = &l * &l.adjoint(Symmetry::Hermitian) - &shifted(&Matrix::filled(3, 3, 4.0), 4e-14);
    assert!(error.norm() < 1e-14, "{l:?}");
    let calls: Vec<_> = ctx.profile().unwrap().iter().map(|timing| (timing.routine, timing.calls)).collect();
    assert_eq!(calls, [("potrf", 1)]);
}

fn an_indefinite_factorization_refuses_it(target: Target) {
    let a = target.context(Plan::Tuned).zeros::<C64>(Shape::square(3)).unwrap();
    assert_error(
        Ldl::new(Input::from(&a).auto_shift(), Uplo::Lower),
        Error::Unsupported,
        &["Ldl", "only Cholesky"],
    );
}
