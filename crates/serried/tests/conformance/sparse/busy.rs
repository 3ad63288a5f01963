//! Kernels whose blocks wait for each other must finish when they get only a part of the GPU.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use serried::krylov::Stop;
use serried::sparse::{Ordering, Shift};
use serried::{Context, Op, Precision, Shape, blas};
use serried_testkit::C64;

use super::harness::Setup;
use crate::harness::{Plan, Suite, Target};

pub(crate) fn register(suite: &mut Suite<'_>) {
    if suite.target == Target::Cuda {
        suite.alone(factorizations_and_solves_finish_while_another_stream_fills_the_gpu);
    }
}

/// Keeps two streams full of products, one being refilled while the other runs, until the sender is dropped.
/// It returns how many products that took.
fn fill(ctx: &Context, wanted: &Receiver<()>) -> usize {
    let shape = Shape::square(2048).batch(4);
    let mut streams =
        [ctx.clone(), ctx.sibling().unwrap()].map(|ctx| [(); 2].map(|()| ctx.zeros(shape).unwrap()));
    let mut products = 0;
    while wanted.try_recv() != Err(TryRecvError::Disconnected) {
        let [a, c] = &mut streams[products % 2];
        c.context().synchronize().unwrap();
        blas::gemm(Op::Plain, Op::Plain, 1.0_f64, a.view(), a.view(), 0.0, c.view_mut()).unwrap();
        products += 1;
    }
    products
}

fn factor_and_solve(setup: &Setup) {
    for graph in setup.large_graphs() {
        setup.exercise(&graph);
        setup.exercise_lu(&graph);
        let a = setup.definite(&graph, 1);
        let (stored, b) = (setup.upload(&a), setup.random(a.n(), 1));
        let m = setup.ic0(&stored, &stored.analyze(Ordering::Natural), Shift::Auto).unwrap();
        let (x, _) = setup.cg(&stored, &b, &vec![C64::ZERO; a.n()], &m, Stop::relative(1e-8));
        assert!(a.residual(&x, &b) < 2e-8, "order {}", a.n());
    }
}

/// The sparse kernels compete with each other too.
fn factorizations_and_solves_finish_while_another_stream_fills_the_gpu(target: Target) {
    thread::scope(|scope| {
        let (want, wanted) = mpsc::sync_channel(0);
        let filler = scope.spawn(move || fill(&target.context(Plan::Tuned), &wanted));
        // Each is taken on one turn of its loop, so both streams are at work after the third.
        (0..3).for_each(|_| want.send(()).unwrap());
        thread::scope(|scope| {
            for block in [1, 3, 5, 9] {
                scope.spawn(move || factor_and_solve(&Setup::new(target, Precision::F64, block)));
            }
        });
        drop(want);
        assert!(filler.join().unwrap() > 3);
    });
}
