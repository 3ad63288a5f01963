//! Batches whose members each have their own order.

use serried::{
    Batch, Buffer, Cholesky, Diag, Error, Input, Layout, Ldl, Order, Precision, Result, Scalar, Uplo, lapack,
};
use serried_testkit::Structure::{Definite, Indefinite};
use serried_testkit::Symmetry::{Hermitian, Symmetric};
use serried_testkit::{C64, Element, Matrix, Rng, residual};

use crate::harness::{Case, Factors, Family, Outcome, Plan, Scattered, Sizes, Suite, Target, is_nan};

pub(crate) fn register(suite: &mut Suite<'_>) {
    let sizes = Sizes::Listed(&[(Plan::Tuned, 33), (Plan::Blocked, 9)]);
    suite.each(Family::All, sizes, members_of_many_orders_get_their_own_results);
    let double = Family::Where(|precision, _| precision.real() == Precision::F64);
    suite.each(double, sizes, a_factorization_takes_ragged_matrices_shifts_and_right_hand_sides);
    if suite.target.is_gpu() {
        let real = Family::Where(|precision, _| precision == Precision::F64);
        suite.each(real, sizes, a_graph_of_overlapping_groups_replays_on_new_data);
        suite.once(too_little_scratch_for_one_order_leaves_every_member_untouched);
    }
}

fn too_little_scratch_for_one_order_leaves_every_member_untouched(target: Target) {
    let ctx = target.context(Plan::Tuned);
    let (sizes, before) = ([3, 600], vec![2.0_f64; 3 * 3 + 600 * 600]);
    let mut a =
        ctx.upload(&before, Layout::ragged_square(&ctx, Order::ColumnMajor, &sizes).unwrap()).unwrap();
    let mut pivots = ctx.zeros(Layout::ragged_vector(&ctx, &sizes).unwrap()).unwrap();
    let (mut info, mut scratch) = (Buffer::zeros(&ctx, 2).unwrap(), Buffer::zeros(&ctx, 16).unwrap());
    let factor = || lapack::sytrf(Uplo::Lower, a.view_mut(), pivots.view_mut(), info.span_mut());
    let outcome = ctx.with_scratch(scratch.span_mut(), factor);
    assert!(matches!(outcome, Err(Error::OutOfMemory(_))), "{outcome:?}");
    assert_eq!(a.to_vec().unwrap(), before);
}

trait Number: Scalar<Real: Element> + Element {}

impl<T: Scalar<Real: Element> + Element> Number for T {}

/// Members of every order up to the case's that has a kind of kernel of its own, with from 0 to 3 right-hand
/// sides. The last, which is 3 x 3, fails at its second row.
struct Problem {
    a: Vec<Matrix>,
    b: Vec<Matrix>,
}

impl Problem {
    fn new(case: &Case, seed: u64) -> Self {
        let is_used = |&n: &usize| {
            n <= case.n && (n == 0 || case.plan == Plan::Blocked || case.target.affords(case.precision, n))
        };
        let orders: Vec<_> = [0, 1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33].into_iter().filter(is_used).collect();
        let mut rng = Rng::new(1, case.uplo as u64);
        let mut sizes: Vec<_> = (0..4 * case.count()).map(|_| orders[rng.below(orders.len() - 1)]).collect();
        sizes.extend(orders.iter().chain(&[3]));
        let mut a = case.draw(sizes.len(), seed, |generator, member| match case.structure {
            Definite => generator.definite(sizes[member]),
            Indefinite(symmetry) => generator.symmetric(sizes[member], symmetry),
        });
        a[sizes.len() - 1] = Matrix::diagonal(&[1.0, 0.0, 1.0]);
        let b = case.draw(sizes.len(), seed + 99, |generator, member| {
            generator.general(sizes[member], [1, 3, 1, 0][(member + 1) % 4])
        });
        Self { a, b }
    }

    /// The members that do not fail.
    fn sound(&self) -> &[Matrix] {
        &self.a[..self.a.len() - 1]
    }

    fn outcome(&self, matrices: Vec<Matrix>, info: &[i32]) -> Outcome {
        Outcome { matrices, info: info[..self.sound().len()].to_vec() }
    }

    /// Checks the solutions of a factorization, which gives the member that failed NaN.
    fn assert_solved(&self, case: &Case, x: Vec<Matrix>) {
        assert!(is_nan(&x[self.sound().len()]), "{case}");
        case.assert_solved(self.sound(), &self.outcome(x, &vec![0; self.a.len()]), &self.b);
    }
}

fn widened<T: Number>(buffer: &Buffer<T>) -> Result<Vec<C64>> {
    Ok(buffer.to_vec()?.into_iter().map(T::widen).collect())
}

/// The members of a batch of the sizes of `like` that are column-major and back to back.
fn unpacked<T: Number>(batch: &Batch<T>, like: &[Matrix]) -> Result<Vec<Matrix>> {
    let mut entries = batch.to_vec()?.into_iter();
    let member = |like: &Matrix| {
        let entries: Vec<_> = entries.by_ref().take(like.entries().len()).collect();
        Matrix::from_columns(like.rows(), like.cols(), &entries)
    };
    let members = like.iter().map(member).collect();
    assert_eq!(entries.len(), 0);
    Ok(members)
}

fn members_of_many_orders_get_their_own_results(case: &Case) {
    for order in [Order::ColumnMajor, Order::RowMajor] {
        typed!(case.precision, T => exercise_routines::<T>(case, &Problem::new(case, 1), order)).unwrap();
    }
}

fn exercise_routines<T: Number>(case: &Case, problem: &Problem, order: Order) -> Result<()> {
    let (ctx, uplo, count, rng) = (&case.ctx, case.uplo, problem.a.len(), &mut Rng::new(2, order as u64));
    let columns: Vec<_> = problem.a.iter().map(|a| Matrix::filled(a.rows(), 1, 0.0)).collect();
    let [at_a, at_b, at_pivots] = [(Some(uplo), &problem.a), (None, &problem.b), (None, &columns)]
        .map(|(uplo, matrices)| Scattered::new(order, uplo, matrices, rng));
    let (mut a, mut b) = (at_a.upload::<T>(ctx, &problem.a), at_b.upload::<T>(ctx, &problem.b));
    let integers: Vec<_> = at_pivots.pack(&columns).iter().map(|entry| entry.re as i32).collect();
    let mut pivots = ctx.upload(&integers, at_pivots.layout(ctx))?;
    let blank = || Buffer::from_slice(ctx, &vec![-7; count]);

    let mut info = blank()?;
    match case.structure {
        Definite => lapack::potrf(uplo, a.view_mut(), info.span_mut()),
        Indefinite(Symmetric) => lapack::sytrf(uplo, a.view_mut(), pivots.view_mut(), info.span_mut()),
        Indefinite(Hermitian) => lapack::hetrf(uplo, a.view_mut(), pivots.view_mut(), info.span_mut()),
    }?;
    let chosen = at_pivots.unpack(&Vec::from_iter(pivots.to_vec()?.into_iter().map(|p| f64::from(p).into())));
    let chosen = chosen.iter().map(|column| column.entries().iter().map(|p| p.re as i32).collect());
    let chosen = chosen.map(|column| if case.is_definite() { Vec::new() } else { column }).collect();
    let mut factors = Factors { matrices: at_a.download(&a), pivots: chosen, info: info.to_vec()? };
    assert_eq!(factors.info.pop(), Some(2), "{case}");
    case.assert_factored(problem.sound(), &factors);

    let mut info = if case.is_definite() { Buffer::zeros(ctx, count)? } else { blank()? };
    match case.structure {
        Definite => lapack::potrs(uplo, a.view(), b.view_mut()),
        Indefinite(Symmetric) => lapack::sytrs(uplo, a.view(), pivots.view(), b.view_mut(), info.span_mut()),
        Indefinite(Hermitian) => lapack::hetrs(uplo, a.view(), pivots.view(), b.view_mut(), info.span_mut()),
    }?;
    case.assert_solved(problem.sound(), &problem.outcome(at_b.download(&b), &info.to_vec()?), &problem.b);

    let mut signs = Buffer::from_slice(ctx, &vec![T::narrow(C64::ONE); count])?;
    let (mut logs, mut inertias) = (Buffer::zeros(ctx, count)?, Buffer::zeros(ctx, count)?);
    let (sign, log_abs) = (signs.span_mut(), logs.span_mut());
    match case.structure {
        Definite => lapack::po_logdet(a.view(), log_abs),
        Indefinite(Symmetric) => {
            lapack::sy_slogdet(uplo, a.view(), pivots.view(), sign, log_abs, info.span_mut())
        }
        Indefinite(Hermitian) => {
            lapack::he_slogdet(uplo, a.view(), pivots.view(), sign, log_abs, info.span_mut())
        }
    }?;
    if case.has_inertia() {
        let tolerance = T::Real::default().into();
        lapack::inertia(uplo, a.view(), pivots.view(), tolerance, inertias.span_mut(), info.span_mut())?;
    }
    assert_summarized(case, &factors, [widened(&signs)?, widened(&logs)?], &inertias.to_vec()?);

    let mut info = blank()?;
    if case.is_definite() {
        let mut inverses = at_a.upload::<T>(ctx, &factors.matrices);
        lapack::trtri(uplo, Diag::NonUnit, inverses.view_mut(), info.span_mut())?;
        for (member, x) in at_a.download(&inverses)[..count - 1].iter().enumerate() {
            let l = &factors.matrices[member];
            let residual = residual::triangular_inverse(case.precision, uplo, Diag::NonUnit, l, x);
            case.assert_small(residual, "triangular inverse", member);
        }
    }
    match case.structure {
        Definite => lapack::potri(uplo, a.view_mut(), info.span_mut()),
        Indefinite(Symmetric) => lapack::sytri(uplo, a.view_mut(), pivots.view(), info.span_mut()),
        Indefinite(Hermitian) => lapack::hetri(uplo, a.view_mut(), pivots.view(), info.span_mut()),
    }?;
    case.assert_inverted(problem.sound(), &problem.outcome(at_a.download(&a), &info.to_vec()?));
    Ok(())
}

/// Each member that was factored has the summary that it has alone.
fn assert_summarized(
    case: &Case,
    factors: &Factors,
    [signs, logs]: [Vec<C64>; 2],
    inertias: &[serried::Inertia],
) {
    for member in 0..factors.info.len() {
        let (matrix, pivots) = (factors.matrices[member].clone(), factors.pivots[member].clone());
        let case = Case { n: matrix.rows(), ..case.clone() };
        let alone = Factors { matrices: vec![matrix], pivots: vec![pivots], info: vec![0] };
        let expected = case.logdet(&alone)[0];
        let summary = |sign: C64, log_abs: C64| Matrix::from_rows(&[[sign, log_abs]]);
        case.assert_close(
            &summary(signs[member], logs[member]),
            &summary(expected.sign, expected.log_abs.into()),
        );
        if case.has_inertia() {
            assert_eq!(inertias[member], case.inertia(&alone, &[0.0])[0].0, "{case}");
        }
    }
}

/// Evaluates `$body` with `$factorization` as the case's factorization of `$input`.
macro_rules! factored {
    ($case:expr, $input:expr, $factorization:pat => $body:expr) => {
        match $case.structure {
            Definite => {
                let $factorization = Cholesky::new($input, $case.uplo)?;
                $body
            }
            Indefinite(symmetry) => {
                let new = if symmetry == Hermitian { Ldl::new } else { Ldl::symmetric };
                let $factorization = new($input, $case.uplo)?;
                $body
            }
        }
    };
}

fn a_factorization_takes_ragged_matrices_shifts_and_right_hand_sides(case: &Case) {
    match case.precision {
        Precision::F64 => exercise_factorization::<f64>(case),
        _ => exercise_factorization::<C64>(case),
    }
    .unwrap();
}

fn exercise_factorization<T: Number>(case: &Case) -> Result<()> {
    let (ctx, problem, rng) = (&case.ctx, Problem::new(case, 1), &mut Rng::new(2, 0));
    // Every other member has one number for its whole diagonal.
    let shift = |(member, a): (usize, &Matrix)| {
        Matrix::from_fn([1, a.rows()][member % 2], 1, |i, _| ((i + member) as f64 / 64.0).into())
    };
    let shifts: Vec<_> = problem.a.iter().enumerate().map(shift).collect();
    let unshift = |(a, shift): (&Matrix, &Matrix)| {
        let diagonal: Vec<_> = (0..a.rows()).map(|i| shift[(i % shift.rows(), 0)].re).collect();
        a.clone() - &Matrix::diagonal(&diagonal)
    };
    let unshifted: Vec<_> = problem.a.iter().zip(&shifts).map(unshift).collect();
    let [at_a, at_b, at_shifts] = [(Some(case.uplo), &unshifted), (None, &problem.b), (None, &shifts)]
        .map(|(uplo, matrices)| Scattered::new(Order::RowMajor, uplo, matrices, rng));
    let (a, mut b) = (at_a.upload::<T>(ctx, &unshifted), at_b.upload::<T>(ctx, &problem.b));
    let shifts = at_shifts.upload::<T::Real>(ctx, &shifts);
    let (x, mut inverses) = factored!(case, Input::from(&a).shift(&shifts), factorization => {
        let x = factorization.solve(&b)?;
        factorization.solve_in_place(&mut b)?;
        (unpacked(&x, &problem.b)?, unpacked(&factorization.inverse()?, &problem.a)?)
    });
    problem.assert_solved(case, x);
    problem.assert_solved(case, at_b.download(&b));
    assert!(is_nan(&inverses.pop().unwrap()), "{case}");
    for (member, (a, x)) in problem.a.iter().zip(&inverses).enumerate() {
        case.assert_small(residual::inverse(case.precision, a, x), "inverse", member);
    }
    Ok(())
}

fn a_graph_of_overlapping_groups_replays_on_new_data(case: &Case) {
    replay(case).unwrap();
}

fn replay(case: &Case) -> Result<()> {
    let (ctx, first, rng) = (&case.ctx, Problem::new(case, 1), &mut Rng::new(2, 0));
    let [at_a, at_b] = [(Some(case.uplo), &first.a), (None, &first.b)]
        .map(|(uplo, matrices)| Scattered::new(Order::ColumnMajor, uplo, matrices, rng));
    let (mut a, mut b) = (at_a.upload::<f64>(ctx, &first.a), at_b.upload::<f64>(ctx, &first.b));
    factored!(case, at_a.upload::<f64>(ctx, &first.a), mut factorization => {
        let mut queue = || factorization.refactor(&a).and_then(|()| factorization.solve_in_place(&mut b));
        queue()?;
        // SAFETY: the context is this trial's alone, and the batches and the factorization outlive the graph.
        let mut graph = unsafe { ctx.capture(queue) }?;
        first.assert_solved(case, at_b.download(&b));
        for problem in [2, 3].map(|seed| Problem::new(case, seed)) {
            a.span_mut().copy_from(at_a.upload(ctx, &problem.a).span())?;
            b.span_mut().copy_from(at_b.upload(ctx, &problem.b).span())?;
            graph.replay()?;
            problem.assert_solved(case, at_b.download(&b));
        }
    });
    Ok(())
}
