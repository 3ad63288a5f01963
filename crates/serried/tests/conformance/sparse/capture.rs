//! The sparse routines only queue work, so they replay on new values. What waits is an error under capture.

use serried::krylov::{self, Identity, Stop};
use serried::sparse::{Ordering, Shift, Status};
use serried::{Diag, Error, Op, Precision, Shape, Uplo};
use serried_testkit::C64;

use super::harness::{Forms, Precond, Setup};
use crate::harness::{Arrangement, Suite, Target, assert_error};

pub(crate) fn register(suite: &mut Suite<'_>) {
    if suite.target.is_gpu() {
        suite.each_form(Forms::Few, a_factorization_and_a_solve_replay_on_new_values);
        suite.each_form(Forms::Few, a_refactored_preconditioner_replays_on_new_values);
        suite.each_form(Forms::Few, a_batch_of_ilu0_and_its_columns_replay_on_new_values);
        suite.each_form(Forms::Few, a_product_and_a_preconditioner_replay_on_new_columns);
        suite.once(what_waits_is_an_error_under_capture);
    }
}

fn a_factorization_and_a_solve_replay_on_new_values(setup: &Setup) {
    for pattern in setup.graphs() {
        let first = setup.definite(&pattern, 1);
        let (mut stored, mut status) = (setup.upload(&first), Status::new(&setup.ctx).unwrap());
        let (analysis, mut x) = (stored.analyze(Ordering::Natural), setup.blank(first.n()));
        let mut work = || {
            stored.bsric0(&analysis, &mut status)?;
            stored.bsrsv(Uplo::Lower, Op::Adjoint, Diag::NonUnit, &analysis, &mut x)
        };
        work().unwrap();
        // SAFETY: the context is this trial's alone, and everything that is captured outlives the graph.
        let mut graph = unsafe { setup.ctx.capture(work) }.unwrap();

        // A replay has to reset the status, and whatever marks a row as finished.
        stored.write(&first.with_diagonal(1, -1.0));
        graph.replay().unwrap();
        assert_eq!(status.breakdown().unwrap().map(|breakdown| breakdown.row), Some(1));
        for seed in [2, 3] {
            let (a, b) = (setup.definite(&pattern, seed), setup.random(first.n(), seed));
            stored.write(&a);
            x.write(&b);
            graph.replay().unwrap();
            assert_eq!(status.check(), Ok(()));
            let factor = stored.read();
            setup.assert_factor(&a, &factor);
            setup.assert_solution(
                &factor.operand(Uplo::Lower, Op::Adjoint, Diag::NonUnit),
                &x.read(),
                &b,
                "a replay",
            );
        }
    }
}

fn a_batch_of_ilu0_and_its_columns_replay_on_new_values(setup: &Setup) {
    for members in [1, 3] {
        let draw =
            |first| Vec::from_iter((first..first + members).map(|seed| setup.general(&setup.graph(), seed)));
        let mut a = draw(0);
        let mut stored = setup.upload_batch(&a);
        let (analysis, mut status) = (stored.analyze(Ordering::Natural), stored.status());
        let shape = Shape::matrix(a[0].n(), 2).batch(a.len());
        let (b, mut x) = setup.random_array(shape, Arrangement::PACKED, 1);
        let mut work = || {
            stored.bsrilu0(&analysis, None, &mut status)?;
            stored.bsrsm((Uplo::Upper, Op::Plain, Diag::NonUnit), &analysis, &mut x)
        };
        work().unwrap();
        // SAFETY: the context is this trial's alone, and everything that is captured outlives the graph.
        let mut graph = unsafe { setup.ctx.capture(work) }.unwrap();

        let last = a.len() - 1;
        a[last] = a[last].spoiled(1, 0.0);
        stored.write_batch(&a);
        graph.replay().unwrap();
        assert_eq!(
            status.breakdown().unwrap().map(|breakdown| (breakdown.member, breakdown.row)),
            Some((last, 1))
        );

        let a = draw(7);
        stored.write_batch(&a);
        x.write(&b);
        graph.replay().unwrap();
        assert_eq!(status.check(), Ok(()));
        let factors = stored.read_batch();
        a.iter().zip(&factors).for_each(|(a, factors)| setup.assert_lu(a, factors));
        let upper = Vec::from_iter(factors.iter().map(|factors| factors.triangle(Uplo::Upper)));
        setup.assert_solutions(&upper, &x.read(), &b, "a replay");
    }
}

fn a_refactored_preconditioner_replays_on_new_values(setup: &Setup) {
    let first = setup.definite(&setup.graph(), 1);
    let (mut stored, n) = (setup.upload(&first), first.n());
    let analysis = stored.analyze(Ordering::Color);
    let build = |kind: Precond, a: &_| match kind {
        Precond::Ic0 => setup.ic0(a, &analysis, Shift::Fixed(0.125)).unwrap(),
        _ => kind.build(setup, a, &analysis).unwrap(),
    };
    for kind in Precond::ALL {
        let mut m = build(kind, &stored);
        let (mut x, mut product, mut y) = (setup.blank(n), setup.blank(n), setup.blank(n));
        let mut work = || {
            m.refactor(&stored)?;
            stored.bsrmv([C64::ONE, C64::ZERO], &x, &mut product)?;
            m.queue_apply(&product, &mut y)
        };
        work().unwrap();
        // SAFETY: the context is this trial's alone, and everything that is captured outlives the graph.
        let mut graph = unsafe { setup.ctx.capture(work) }.unwrap();
        for seed in [2, 3] {
            let (a, values) = (setup.definite(&setup.graph(), seed), setup.random(n, seed));
            stored.write(&a);
            x.write(&values);
            graph.replay().unwrap();
            setup.assert_solution(&a, &values, &product.read(), "a replayed product");
            assert_eq!(y.read(), build(kind, &stored).apply(&product.read()), "{kind:?}");
        }
    }
}

fn a_product_and_a_preconditioner_replay_on_new_columns(setup: &Setup) {
    let a = [1, 2].map(|seed| setup.definite(&setup.graph(), seed));
    let (stored, shape) = (setup.upload_batch(&a), Shape::matrix(a[0].n(), 3).batch(a.len()));
    let analysis = stored.analyze(Ordering::Color);
    for kind in Precond::ALL {
        let m = kind.build(setup, &stored, &analysis).unwrap();
        let (_, mut x) = setup.random_array(shape, Arrangement::PACKED, 1);
        let [mut product, mut y, mut direct] = [(); 3].map(|()| setup.array(shape, Arrangement::PACKED));
        let work = || {
            stored.bsrmm([C64::ONE, C64::ZERO], &x, &mut product)?;
            m.apply_many(&product, &mut y)
        };
        // SAFETY: the context is this trial's alone, and everything that is captured outlives the graph.
        let mut graph = unsafe { setup.ctx.capture(work) }.unwrap();
        let (values, _) = setup.random_array(shape, Arrangement::PACKED, 2);
        x.write(&values);
        graph.replay().unwrap();
        setup.assert_solutions(&a, &values, &product.read(), "a replayed product");
        m.apply_many(&product, &mut direct).unwrap();
        assert_eq!(y.read(), direct.read(), "{kind:?}");
    }
}

fn what_waits_is_an_error_under_capture(target: Target) {
    let setup = Setup::new(target, Precision::F64, 1);
    let mut stored = setup.upload(&setup.definite(&setup.graph(), 1));
    let (analysis, mut status) = (stored.analyze(Ordering::Natural), Status::new(&setup.ctx).unwrap());
    let (mut m, b) =
        (setup.ic0(&stored, &analysis, Shift::Auto).unwrap(), setup.random(stored.pattern.order(), 1));
    let (given, mut x, expected) = (setup.vector(&b), setup.blank(b.len()), m.apply(&b));
    let work = || {
        assert_error(status.check(), Error::Capturing, &[]);
        // The first ILU(0) has to schedule both triangles.
        assert_error(stored.bsrilu0(&analysis, None, &mut status), Error::Capturing, &[]);
        assert_error(m.logdet(), Error::Capturing, &[]);
        assert_error(m.refactor(&stored), Error::Capturing, &[]);
        let report =
            krylov::cg(&stored.view::<f64>(), given.span(), x.span_mut(), &Identity, Stop::relative(1e-8));
        assert_error(report, Error::Capturing, &[]);
        m.queue_apply(&given, &mut x)
    };
    // SAFETY: the context is this trial's alone, and everything that is captured outlives the graph.
    unsafe { setup.ctx.capture(work) }.unwrap().replay().unwrap();
    assert_eq!(x.read(), expected);
}
