//! Analyses, and the preconditioners that stand on them.

use std::thread;

use serried::krylov::Operator;
use serried::sparse::{Analysis, BlockSize, Bsr, Ic0, Op, Ordering, Shift};
use serried::{Buffer, Diag, Precision, Uplo};
use serried_testkit::residual::{self, THRESHOLD};
use serried_testkit::{C64, Matrix, unit_roundoff};

use super::harness::{Forms, Graph, ORDERINGS, Setup, Sparse};
use crate::harness::{Plan, Suite, Target};

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.once(levels_are_counted_in_the_ordering_that_was_asked_for);
    suite.each_form(Forms::Kinds, in_natural_order_ic0_divides_by_the_shifted_factor_and_its_adjoint);
    suite.each_form(Forms::Kinds, where_nothing_fills_ic0_is_exact_in_every_ordering);
    suite.each_form(Forms::Few, in_every_ordering_ic0_agrees_with_the_matrix_on_its_pattern);
    suite.each_form(Forms::Kinds, block_jacobi_divides_by_the_diagonal_blocks);
    suite.each_form(Forms::Few, a_refactorization_has_the_bits_of_a_new_one);
    suite.each_form(Forms::Few, users_of_one_analysis_do_not_disturb_each_other);
    suite.once(threads_that_share_a_factor_each_get_their_own_solution);
}

fn levels_are_counted_in_the_ordering_that_was_asked_for(target: Target) {
    let setup = Setup::new(target, Precision::F64, 2);
    let levels = |graph: &Graph| {
        let a = setup.upload(&setup.definite(graph, 1));
        assert_ne!(a.analyze(Ordering::Auto).ordering(), Ordering::Auto);
        ORDERINGS.map(|ordering| {
            let analysis = a.analyze(ordering);
            assert_eq!(analysis.ordering(), ordering);
            analysis.levels()
        })
    };
    assert_eq!(levels(&Graph::band(9, 0)), [1, 1, 1]);
    assert_eq!(levels(&Graph::band(9, 8)), [9, 9, 9]);
    // The diagonal planes of a cube, from one corner to the other, or its red and black nodes.
    assert_eq!(levels(&Graph::grid(5, 7)), [13, 13, 2]);
    // Cuthill-McKee finds the chain again.
    let [natural, rcm, color] = levels(&Graph::band(100, 1).shuffled(1));
    assert!(natural < 10 && rcm == 100 && color <= 3, "{natural}, {rcm} and {color} levels");
}

fn column(values: &[C64]) -> Matrix {
    Matrix::from_columns(values.len(), 1, values)
}

#[track_caller]
fn assert_divides(setup: &Setup, m: &Matrix, x: &[C64], b: &[C64], what: &str) {
    let residual = residual::solve(setup.precision, m, &column(x), &column(b));
    assert!(residual < THRESHOLD, "{setup}: {what} has the residual {residual:.3e}");
}

fn in_natural_order_ic0_divides_by_the_shifted_factor_and_its_adjoint(setup: &Setup) {
    for (index, graph) in setup.graphs().iter().enumerate() {
        let (setup, shift) = (&setup.variation(index + 1), [0.25, 0.0][index % 2]);
        let a = setup.definite(graph, 1);
        let (stored, b) = (setup.upload(&a), setup.random(a.n(), 1));
        let m = setup.ic0(&stored, &stored.analyze(Ordering::Natural), Shift::Fixed(shift)).unwrap();
        let (x, factor) = (m.apply(&b), setup.factor(&a.shifted(shift)).0);
        setup.assert_factor(&a.shifted(shift), &factor);

        let [l, adjoint] = [Op::Plain, Op::Adjoint].map(|op| factor.operand(Uplo::Lower, op, Diag::NonUnit));
        let error = (column(&l.multiply(&adjoint.multiply(&x))) - &column(&b)).norm();
        let bound = THRESHOLD * unit_roundoff(setup.precision);
        assert!(error < bound * a.shifted(shift).dense().norm() * column(&x).norm(), "{setup}: {error:e}");
        // The rows that pad the last block are shifted too, and must not count.
        let error = (m.logdet().unwrap() - factor.logdet_of_product()).abs();
        assert!(error < bound * a.n() as f64, "{setup}: the determinant is off by {error:e}");
        assert!(stored.read() == a, "{setup}: the matrix was changed");
    }
}

fn where_nothing_fills_ic0_is_exact_in_every_ordering(setup: &Setup) {
    let graph = if setup.block <= 8 { Graph::cliques(43, 9) } else { Graph::cliques(5, 2) }.shuffled(1);
    for (index, ordering) in [Ordering::Auto].into_iter().chain(ORDERINGS).enumerate() {
        let setup = &setup.variation(index + 1);
        let a = setup.definite(&graph, 1);
        let (stored, b) = (setup.upload(&a), setup.random(a.n(), 1));
        let m = setup.ic0(&stored, &stored.analyze(ordering), Shift::Auto).unwrap();
        assert_divides(setup, &a.dense(), &m.apply(&b), &b, &format!("the {ordering} order"));
    }
}

/// Gauss-Jordan elimination, which a definite matrix allows without pivoting. Also gives the log-determinant.
fn invert(mut a: Matrix) -> (Matrix, f64) {
    let (n, mut logdet) = (a.rows(), 0.0);
    for k in 0..n {
        let pivot = std::mem::replace(&mut a[(k, k)], C64::ONE);
        logdet += pivot.re.ln();
        (0..n).for_each(|j| a[(k, j)] /= pivot);
        for i in (0..n).filter(|&i| i != k) {
            let weight = std::mem::take(&mut a[(i, k)]);
            (0..n).for_each(|j| a[(i, j)] = a[(i, j)] - weight * a[(k, j)]);
        }
    }
    (a, logdet)
}

/// The factor is private, so its product is found by inverting the preconditioner's columns.
fn in_every_ordering_ic0_agrees_with_the_matrix_on_its_pattern(setup: &Setup) {
    let setup = &setup.variation(1);
    let ring = Graph::from_edges(5, [(1, 0), (2, 1), (3, 2), (4, 3), (4, 0), (2, 0)]);
    let a = setup.definite(&if setup.block == 1 { Graph::random(24, 60, 1) } else { ring.shuffled(1) }, 1);
    let (stored, n) = (setup.upload(&a), a.n());
    for ordering in ORDERINGS {
        let m = setup.ic0(&stored, &stored.analyze(ordering), Shift::Fixed(0.0)).unwrap();
        let columns: Vec<_> = (0..n).flat_map(|j| m.apply(Matrix::identity(n).column(j))).collect();
        let inverse = Matrix::from_columns(n, n, &columns);
        let (product, logdet) = invert(inverse.clone());
        let bound = THRESHOLD * unit_roundoff(setup.precision) * product.norm() * inverse.norm();

        let on_pattern = a.map(|i, j, value| product[(i, j)] - value).dense().norm();
        assert!(on_pattern < bound * product.norm(), "{ordering}: off by {on_pattern:e}");
        assert!((product - &a.dense()).norm() > 1e-3, "{ordering}: no fill was dropped");
        assert!((m.logdet().unwrap() + logdet).abs() < bound * n as f64, "{ordering}");
    }
}

fn block_jacobi_divides_by_the_diagonal_blocks(setup: &Setup) {
    for index in [0, 1] {
        let setup = &setup.variation(index);
        let a = setup.definite(&setup.graph(), 1);
        let (m, b) = (setup.jacobi(&setup.upload(&a)).unwrap(), setup.random(a.n(), 1));
        let blocks = a.filter_map(&|i, j, value| (i / setup.block == j / setup.block).then_some(value));
        assert_eq!(m.check(), Ok(()));
        assert_divides(setup, &blocks.dense(), &m.apply(&b), &b, "block Jacobi");
    }
}

fn a_refactorization_has_the_bits_of_a_new_one(setup: &Setup) {
    let [old, new] = [1, 2].map(|seed| setup.definite(&setup.graph(), seed));
    let (mut stored, b) = (setup.upload(&old), setup.random(old.n(), 1));
    let analysis = stored.analyze(Ordering::Color);
    let build = |a: &_| [setup.ic0(a, &analysis, Shift::Fixed(0.125)).unwrap(), setup.jacobi(a).unwrap()];
    let kept = build(&stored);
    stored.write(&new);
    for (mut kept, fresh) in kept.into_iter().zip(build(&stored)) {
        assert_ne!(kept.apply(&b), fresh.apply(&b), "a preconditioner followed its matrix unasked");
        kept.refactor(&stored).unwrap();
        assert_eq!(kept.apply(&b), fresh.apply(&b));
    }
}

fn users_of_one_analysis_do_not_disturb_each_other(setup: &Setup) {
    let matrices: [Sparse; 2] = [1, 2].map(|seed| setup.definite(&setup.graph(), seed));
    let (mut stored, b) = (setup.upload(&matrices[0]), setup.random(matrices[0].n(), 1));
    let analysis = stored.analyze(Ordering::Rcm);
    let mut first = setup.ic0(&stored, &analysis, Shift::Auto).unwrap();
    let expected = first.apply(&b);

    stored.write(&matrices[1].with_diagonal(0, -1.0));
    let second = setup.ic0(&stored, &analysis, Shift::Fixed(0.0)).unwrap();
    assert!(second.check().is_err() && first.check().is_ok());
    drop((second, analysis));
    stored.write(&matrices[1]);
    setup.ic0(&stored, &stored.analyze(Ordering::Color), Shift::Auto).unwrap().apply(&b);
    assert_eq!(first.apply(&b), expected);

    stored.write(&matrices[0]);
    first.refactor(&stored).unwrap();
    drop(stored);
    assert_eq!(first.apply(&b), expected);
}

fn threads_that_share_a_factor_each_get_their_own_solution(target: Target) {
    let (ctx, grid) = (target.context(Plan::Tuned), serried_testkit::sparse::grid(3, 7, 3, 1));
    let a = Bsr::from_bsr(&ctx, BlockSize::Fixed(3), &grid.offsets, &grid.columns, &grid.values).unwrap();
    let m = Ic0::new(&a, &Analysis::new(a.pattern(), Ordering::Natural).unwrap(), Shift::Auto).unwrap();
    let apply = |seed: usize| {
        let x: Vec<_> = (0..grid.order()).map(|i| ((seed + i) as f64).sin()).collect();
        let (x, mut y) = (Buffer::from_slice(&ctx, &x).unwrap(), Buffer::zeros(&ctx, grid.order()).unwrap());
        m.apply(x.span(), y.span_mut()).unwrap();
        y.to_vec().unwrap()
    };
    thread::scope(|scope| {
        for (seed, alone) in (0..4).map(apply).collect::<Vec<_>>().into_iter().enumerate() {
            scope.spawn(move || (0..20).for_each(|_| assert_eq!(apply(seed), alone)));
        }
    });
}
