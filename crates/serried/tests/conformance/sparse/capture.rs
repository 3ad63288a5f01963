//! The sparse routines only queue work, so they replay on new values. What waits is an error under capture.

use serried::krylov::{self, Identity, Stop};
use serried::sparse::{Op, Ordering, Shift, Status};
use serried::{Diag, Error, Precision, Uplo};
use serried_testkit::C64;

use super::harness::{Forms, Setup};
use crate::harness::{Suite, Target, assert_error};

pub(crate) fn register(suite: &mut Suite<'_>) {
    if suite.target.is_gpu() {
        suite.each_form(Forms::Few, a_factorization_and_a_solve_replay_on_new_values);
        suite.each_form(Forms::Few, a_refactored_preconditioner_replays_on_new_values);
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

fn a_refactored_preconditioner_replays_on_new_values(setup: &Setup) {
    let first = setup.definite(&setup.graph(), 1);
    let (mut stored, n) = (setup.upload(&first), first.n());
    let analysis = stored.analyze(Ordering::Color);
    let build = |a: &_| [setup.ic0(a, &analysis, Shift::Fixed(0.125)).unwrap(), setup.jacobi(a).unwrap()];
    for (index, mut m) in build(&stored).into_iter().enumerate() {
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
            assert_eq!(y.read(), build(&stored)[index].apply(&product.read()));
        }
    }
}

fn what_waits_is_an_error_under_capture(target: Target) {
    let setup = Setup::new(target, Precision::F64, 1);
    let stored = setup.upload(&setup.definite(&setup.graph(), 1));
    let (analysis, status) = (stored.analyze(Ordering::Natural), Status::new(&setup.ctx).unwrap());
    let (mut m, b) =
        (setup.ic0(&stored, &analysis, Shift::Auto).unwrap(), setup.random(stored.pattern.order(), 1));
    let (given, mut x, expected) = (setup.vector(&b), setup.blank(b.len()), m.apply(&b));
    let work = || {
        assert_error(status.check(), Error::Capturing, &[]);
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
