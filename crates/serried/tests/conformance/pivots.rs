//! Pivots are chosen as LAPACK chooses them, and the caller's are checked before they are followed.

use serried::lapack::BAD_PIVOTS;
use serried::{Inertia, Precision, Uplo};
use serried_testkit::{C64, Matrix, Rng, Structure, Symmetry, residual};

use crate::harness::{Case, Factors, Family, Sizes, Suite, is_nan, same_bits};

pub(crate) fn register(suite: &mut Suite<'_>) {
    // In single precision, rounding would decide some close calls differently from the reference.
    let double = Family::Where(|precision, structure| {
        precision.real() == Precision::F64 && structure != Structure::Definite
    });
    suite.each(double, Sizes::Kinds, pivots_are_bunch_and_kaufmans);
    suite.each(Family::Indefinite, Sizes::Kinds, the_first_of_equal_candidates_wins);
    suite.each(Family::Indefinite, Sizes::Kinds, exactly_the_impossible_pivots_are_reported);
    suite.each(Family::Indefinite, Sizes::Exactly(2), zeros_and_an_unpaired_negative_are_reported);
    suite.each(Family::Indefinite, Sizes::Exactly(5), pivots_beyond_the_last_row_are_reported);
}

/// The pivots of Bunch and Kaufman's algorithm A, by elimination on the whole matrix.
fn reference_pivots(case: &Case, a: &Matrix) -> Vec<i32> {
    let alpha = (1.0 + 17f64.sqrt()) / 8.0;
    let (n, order, mut a) = (case.n, case.elimination_order(), a.clone());
    let (mut pivots, mut step) = (vec![0; n], 0);
    while step < n {
        let (k, active) = (order[step], &order[step..]);
        // The largest entry off the diagonal, and the lowest row that has it.
        let largest = |j: usize| {
            let candidates =
                (0..n).filter(|i| *i != j && active.contains(i)).map(|i| (a[(i, j)].l1_norm(), i));
            candidates.fold((0.0, j), |best, next| if next.0 > best.0 { next } else { best })
        };
        let (column, r) = largest(k);
        let (row, diagonal) = (largest(r).0, a[(k, k)].l1_norm());
        let (size, partner) = match () {
            () if diagonal >= alpha * column || diagonal * row >= alpha * column * column => (1, k),
            () if a[(r, r)].l1_norm() >= alpha * row => (1, r),
            () => (2, r),
        };
        active[..size]
            .iter()
            .for_each(|&i| pivots[i] = (partner as i32 + 1) * if size == 1 { 1 } else { -1 });

        let last = active[size - 1];
        let exchanged = |i| {
            if i == last {
                partner
            } else if i == partner {
                last
            } else {
                i
            }
        };
        let b = Matrix::from_fn(n, n, |i, j| a[(exchanged(i), exchanged(j))]);
        let determinant = b[(k, k)] * b[(last, last)] - b[(k, last)] * b[(last, k)];
        a = Matrix::from_fn(n, n, |i, j| match size {
            1 if column == 0.0 => b[(i, j)],
            1 => b[(i, j)] - b[(i, k)] * b[(k, j)] / b[(k, k)],
            _ => {
                let first = b[(last, last)] * b[(k, j)] - b[(k, last)] * b[(last, j)];
                let second = b[(k, k)] * b[(last, j)] - b[(last, k)] * b[(k, j)];
                b[(i, j)] - (b[(i, k)] * first + b[(i, last)] * second) / determinant
            }
        });
        step += size;
    }
    pivots
}

fn pivots_are_bunch_and_kaufmans(case: &Case) {
    let a = case.matrices(case.count().min(40), 1);
    for (member, (pivots, a)) in case.factor(&a).pivots.iter().zip(&a).enumerate() {
        assert_eq!(*pivots, reference_pivots(case, a), "{case}: member {member}");
    }
}

/// The steps before the tie eliminate nothing, so the tie is exact. `1 + i` ties with 2, as in LAPACK.
fn the_first_of_equal_candidates_wins(case: &Case) {
    let (mut rng, order) = (Rng::new(1, 0), case.elimination_order());
    let entries = [C64::ZERO, 1.0.into(), 2.0.into(), (-2.0).into(), C64::new(1.0, 1.0), C64::new(0.0, -2.0)];
    let choices = if case.precision.is_complex() { 6 } else { 4 };
    let steps: Vec<_> = (0..case.count().clamp(6, 60)).map(|_| rng.below(case.n - 2)).collect();
    let tied_at = |&step: &usize| {
        let mut a = Matrix::identity(case.n);
        for (done, &j) in order.iter().enumerate().skip(step) {
            order[done + 1..].iter().for_each(|&i| case.set(&mut a, (i, j), entries[rng.below(choices)]));
            a[(j, j)] = if done > step { 2.0 * rng.below(2) as f64 } else { 0.0 }.into();
        }
        a
    };
    let a: Vec<_> = steps.iter().map(tied_at).collect();
    let factors = case.factor(&a);
    for (member, &step) in steps.iter().enumerate() {
        let (k, expected) = (order[step], reference_pivots(case, &a[member]));
        assert_eq!(
            factors.pivots[member][k], expected[k],
            "{case}: row {k} of member {member}, {:?}",
            a[member]
        );
    }
}

/// Every routine that takes pivots reports the members whose pivots are impossible, and does the others.
fn assert_reported(case: &Case, factors: &Factors) {
    let count = factors.pivots.len();
    let (solved, inverted) = (case.solve(factors, &case.right_hand_sides(count, 2)), case.invert(factors));
    let (summaries, inertia) =
        (case.logdet(factors), case.has_inertia().then(|| case.inertia(factors, &[0.0])));
    for (member, pivots) in factors.pivots.iter().enumerate() {
        let is_bad = !residual::pivots_are_valid(case.uplo, pivots);
        let (summary, expected) = (summaries[member], if is_bad { BAD_PIVOTS } else { 0 });
        assert_eq!(
            [solved.info[member], inverted.info[member], summary.info],
            [expected; 3],
            "{case}: {pivots:?}"
        );
        let x = &solved.matrices[member];
        assert!(if is_bad { is_nan(x) } else { x.is_finite() }, "{case}: {pivots:?} gave {x:?}");
        assert_eq!(
            same_bits(&inverted.matrices[member], &factors.matrices[member]),
            is_bad,
            "{case}: {pivots:?}"
        );
        assert_eq!([summary.sign.re.is_nan(), summary.log_abs.is_nan()], [is_bad; 2], "{case}: {pivots:?}");
        if let Some((counts, info)) = inertia.as_ref().map(|inertia| inertia[member]) {
            assert_eq!((counts == Inertia::default(), info), (is_bad, expected), "{case}: {pivots:?}");
        }
    }
}

/// Factors that any valid pivots can go with: no block of them is singular.
fn factors_with(case: &Case, pivots: Vec<Vec<i32>>) -> Factors {
    let matrices = case.draw(pivots.len(), 2, |generator, _| {
        generator.symmetric(case.n, Symmetry::Hermitian).map(|x| x * 0.25)
    });
    let shifted: Vec<_> =
        matrices.into_iter().map(|a| (a - &Matrix::identity(case.n)).rounded(case.precision)).collect();
    Factors { pivots, ..case.as_factors(&shifted) }
}

fn exactly_the_impossible_pivots_are_reported(case: &Case) {
    let (mut rng, n) = (Rng::new(2, 0), case.n as i32);
    let mut pivots = case.factor(&case.matrices(case.count().max(12), 3)).pivots;
    for (member, pivots) in pivots.iter_mut().enumerate() {
        let (k, any_row) = (rng.below(case.n), rng.below(case.n) as i32 + 1);
        pivots[k] =
            [pivots[k], 0, n + 1, -n - 1, i32::MAX, i32::MIN, -pivots[k], any_row, -any_row][member % 9];
    }
    // A run of equal negatives pairs up from the first row that is eliminated, if its length is even.
    let last = if case.uplo == Uplo::Lower { n } else { 1 };
    pivots.push(vec![-last; case.n]);
    // A pair may exchange its second row with itself, but not with its first.
    for pair in case.elimination_order().windows(2).step_by(case.n - 2) {
        for partner in pair {
            let entry = |k: usize| if pair.contains(&k) { -(*partner as i32) - 1 } else { k as i32 + 1 };
            pivots.push((0..case.n).map(entry).collect());
        }
    }
    assert_reported(case, &factors_with(case, pivots));
}

fn zeros_and_an_unpaired_negative_are_reported(case: &Case) {
    let pivots =
        [[0, 0], [1, -2], [-1, 2], [-2, 2], [-1, -2], [-1, -1], [-2, -2], [1, 2], [2, 2], [1, 1], [2, 1]];
    assert_reported(case, &factors_with(case, pivots.map(Vec::from).into()));
}

fn pivots_beyond_the_last_row_are_reported(case: &Case) {
    assert_reported(case, &factors_with(case, vec![vec![2, 3, 5, 7, 11], vec![1, 2, 3, 4, 5]]));
}
