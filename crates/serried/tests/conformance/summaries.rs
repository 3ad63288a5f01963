//! The inertia and the log-determinant.

use serried::{Inertia, Precision};
use serried_testkit::{C64, Matrix, Rng, Structure, Symmetry, kkt_inertia, unit_roundoff};

use crate::harness::{Case, Family, Sizes, Suite};

pub(crate) fn register(suite: &mut Suite<'_>) {
    let with_inertia = Family::Where(|precision, structure| match structure {
        Structure::Definite => false,
        Structure::Indefinite(symmetry) => symmetry == Symmetry::Hermitian || !precision.is_complex(),
    });
    suite.each(Family::All, Sizes::Kinds, a_known_spectrum_gives_the_inertia_and_determinant_at_any_scale);
    suite.each(with_inertia, Sizes::Kinds, kkt_matrices_have_their_constructed_inertia);
    suite.each(with_inertia, Sizes::Exactly(17), a_tolerance_shows_a_repeated_constraint);
    suite.each(with_inertia, Sizes::Exactly(3), a_tolerance_applies_to_the_eigenvalues_of_each_block);
    suite.each(Family::Indefinite, Sizes::Kinds, zero_and_nan_pivots_have_their_documented_summaries);
}

fn counts(positive: usize, negative: usize, zero: usize) -> (Inertia, i32) {
    (Inertia { positive: positive as i32, negative: negative as i32, zero: zero as i32 }, 0)
}

/// At the outer scales the determinant of even one block overflows or underflows.
fn a_known_spectrum_gives_the_inertia_and_determinant_at_any_scale(case: &Case) {
    let (mut rng, n) = (Rng::new(1, 0), case.n);
    let far = 2f64.powi(if case.precision.real() == Precision::F32 { 90 } else { 900 });
    let mut eigenvalue =
        |scale: f64| scale * rng.between(0.5, 2.0) * if case.is_definite() { 1.0 } else { rng.sign() };
    let scales = [1.0, far, far.recip()].into_iter().cycle().take(case.count().min(24));
    let spectra: Vec<Vec<f64>> = scales.map(|scale| (0..n).map(|_| eigenvalue(scale)).collect()).collect();

    // Turning a complex symmetric matrix gives its determinant a phase.
    let phase = if case.is_definite() || case.has_inertia() { C64::ONE } else { C64::cis(0.7) };
    let factors = case.factor(&case.draw(spectra.len(), 1, |generator, member| {
        generator
            .with_spectrum(&spectra[member], case.symmetry())
            .map(|value| value * phase)
            .rounded(case.precision)
    }));

    let negatives = |spectrum: &Vec<f64>| spectrum.iter().filter(|value| **value < 0.0).count();
    let eps = 30.0 * unit_roundoff(case.precision);
    for (summary, spectrum) in case.logdet(&factors).into_iter().zip(&spectra) {
        let log_abs: f64 = spectrum.iter().map(|value| value.abs().ln()).sum();
        let sign = phase.powi(n as i32) * (-1f64).powi(negatives(spectrum) as i32);
        assert!(
            (summary.log_abs - log_abs).abs() < eps * (n as f64 + log_abs.abs()),
            "{case}: {summary:?}, not {log_abs}"
        );
        assert!(
            (summary.sign - sign).norm() < eps * n as f64 && summary.info == 0,
            "{case}: {summary:?}, not {sign}"
        );
    }
    if case.has_inertia() {
        let expected: Vec<_> =
            spectra.iter().map(negatives).map(|negative| counts(n - negative, negative, 0)).collect();
        assert_eq!(case.inertia(&factors, &[0.0]), expected, "{case}");
    }
}

fn kkt_matrices_have_their_constructed_inertia(case: &Case) {
    let factors =
        case.factor(&case.draw(case.count(), 2, |generator, _| generator.kkt(case.n, case.symmetry())));
    assert_eq!(case.inertia(&factors, &[0.0]), vec![(kkt_inertia(case.n), 0); case.count()], "{case}");
}

/// Bunch-Kaufman does not bound `L`. So where the repeated row is eliminated early, its rounding errors can
/// become a pivot block that spoils the other counts, in LAPACK too. The zero shows either way.
fn a_tolerance_shows_a_repeated_constraint(case: &Case) {
    let a = case.draw(case.count(), 3, |generator, _| {
        generator.kkt_with_repeated_constraint(case.n, case.symmetry())
    });
    let largest = |a: &Matrix| a.entries().iter().map(|value| value.norm()).fold(0.0, f64::max);
    let tolerances: Vec<_> =
        a.iter().map(|a| case.n as f64 * 2.0 * unit_roundoff(case.precision) * largest(a)).collect();
    assert!(case.inertia(&case.factor(&a), &tolerances).iter().all(|(counts, _)| counts.zero > 0), "{case}");

    let constraints_last: Vec<_> = a.iter().map(|a| case.in_elimination_order(a)).collect();
    let expected = (Inertia { zero: 1, ..kkt_inertia(case.n - 1) }, 0);
    assert_eq!(case.inertia(&case.factor(&constraints_last), &tolerances), vec![expected; a.len()], "{case}");
}

/// The block's eigenvalues are 5 and -3, and the other pivot is 1/2.
fn a_tolerance_applies_to_the_eigenvalues_of_each_block(case: &Case) {
    let expected = [
        (f64::NAN, counts(2, 1, 0)),
        (-1.0, counts(2, 1, 0)),
        (0.49, counts(2, 1, 0)),
        (0.5, counts(1, 1, 1)),
        (2.9, counts(1, 1, 1)),
        (3.1, counts(1, 0, 2)),
        (4.9, counts(1, 0, 2)),
        (5.1, counts(0, 0, 3)),
        (f64::INFINITY, counts(0, 0, 3)),
    ];
    let factors =
        case.factor(&vec![Matrix::from_rows(&[[1., 4., 0.], [4., 1., 0.], [0., 0., 0.5]]); expected.len()]);
    assert_eq!(
        case.inertia(&factors, &expected.map(|(tolerance, _)| tolerance)),
        expected.map(|(_, counts)| counts),
        "{case}"
    );
    assert_eq!(case.inertia(&factors, &[3.1]), [counts(1, 0, 2); 9], "{case}");
}

fn zero_and_nan_pivots_have_their_documented_summaries(case: &Case) {
    let with = |pivot: f64| {
        Matrix::diagonal(&(0..case.n).map(|k| if k == 1 { pivot } else { -2.0 }).collect::<Vec<_>>())
    };
    let factors = case.as_factors(&[with(0.0), with(f64::NAN)]);
    let [singular, nan] = case.logdet(&factors)[..] else { unreachable!() };
    assert_eq!((singular.sign, singular.log_abs, singular.info), (C64::ZERO, f64::NEG_INFINITY, 0), "{case}");
    let mut zero_and_infinite = with(0.0);
    zero_and_infinite[(0, 0)] = f64::INFINITY.into();
    let both = &case.logdet(&case.as_factors(&[zero_and_infinite]))[0];
    assert_eq!((both.sign, both.log_abs), (C64::ZERO, f64::NEG_INFINITY), "{case}");
    assert!(nan.sign.is_nan() && nan.log_abs.is_nan() && nan.info == 0, "{case}: {nan:?}");
    if case.has_inertia() {
        assert_eq!(
            case.inertia(&factors, &[0.0]),
            [counts(0, case.n - 1, 1), counts(0, case.n - 1, 0)],
            "{case}"
        );
    }
}
