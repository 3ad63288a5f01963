//! Refactoring allocates nothing, and a sparse solve little.

use std::sync::Arc;

use serried::sparse::{Analysis, BlockSize, Bsr, Ic0, Ordering, Shift};
use serried::test_hooks::{cpu_context, gpu_context};
use serried::{Buffer, Context, Layout, Ldl, Lu, Order, Precision, Shape, Uplo};
use serried_emulator::Emulator;
use serried_testkit::{Matrix, generate};

use crate::harness::meter::host_allocations;
use crate::harness::{Case, Family, Kind, Part, Plan, Sizes, Source, Suite, Target};
use crate::sparse::harness::{Forms, Precond, Setup};

pub(crate) fn register(suite: &mut Suite<'_>) {
    let double = Family::Where(|precision, _| precision.real() == Precision::F64);
    suite.each(
        double,
        Sizes::Listed(&[(Plan::Tuned, 3), (Plan::Tuned, 17), (Plan::Blocked, 9)]),
        refactoring_allocates_nothing,
    );
    suite.on_hardware().each(double, Sizes::Listed(&[(Plan::Tuned, 150)]), refactoring_allocates_nothing);
    suite.once(refactoring_and_solving_a_ragged_batch_allocate_nothing);
    suite.once(refactoring_and_solving_with_lu_allocate_nothing);
    suite.each_form(Forms::Few, refactoring_and_applying_a_preconditioner_allocate_nothing);
    if suite.target == Target::Emulator {
        suite.once(a_matrix_with_its_analysis_and_factor_takes_under_two_and_a_half_times_its_memory);
    }
}

/// A context whose memory is its own to count: on one thread, or on an emulator that nothing else uses.
pub(crate) fn lone_context(target: Target, plan: Plan) -> (Context, Option<Arc<Emulator>>) {
    let emulator = (target == Target::Emulator).then(Emulator::new);
    let (cpu, gpu) = plan.tunings();
    let ctx = match &emulator {
        Some(emulator) => gpu_context(emulator.gpu(), gpu).unwrap(),
        None if target.is_gpu() => target.context(plan),
        None => cpu_context(1, cpu).unwrap(),
    };
    (ctx, emulator)
}

/// A context, and the count of what it has allocated. The emulator itself allocates on the host, so there it is
/// device memory that is counted.
fn counted(target: Target, plan: Plan) -> (Context, impl Fn() -> usize) {
    let (ctx, emulator) = lone_context(target, plan);
    (ctx, move || emulator.as_deref().map_or_else(host_allocations, Emulator::allocations))
}

fn refactoring_allocates_nothing(case: &Case) {
    let (ctx, allocations) = counted(case.target, case.plan);
    let (case, count) = (&Case { ctx, ..case.clone() }, case.count());

    let a = case.matrices(count, 2);
    let (old, new) = (case.triangles(&case.matrices(count, 1)), case.triangles(&a));
    let shift = case.array("shift", Kind::Scalar(case.precision.real()), Part::Whole, Shape::vector(1));
    let shift = shift.holding(&[Matrix::filled(1, 1, 0.0)]);
    let mask = Buffer::from_slice(&case.ctx, &vec![true; count]).unwrap();

    let start = allocations();
    let mut factorization = case.factorization(&old);
    let made = allocations();
    assert!(made > start, "the count does not see the factors being allocated");
    factorization.refactor((&old).into(), None).unwrap();
    factorization.refactor(Source { a: &new, shift: Some(&shift) }, Some(&mask)).unwrap();
    assert_eq!(allocations(), made, "{case}");
    case.assert_factored(&a, &factorization.factors());
}

fn refactoring_and_solving_a_ragged_batch_allocate_nothing(target: Target) {
    let ((ctx, allocations), sizes) = (counted(target, Plan::Tuned), [3, 1, 8, 2, 4, 3]);
    let a = ctx.zeros::<f64>(Layout::ragged_square(&ctx, Order::RowMajor, &sizes).unwrap()).unwrap();
    let mut b = ctx.zeros(Layout::ragged_vector(&ctx, &sizes).unwrap()).unwrap();
    let mut ldl = Ldl::new(&a, Uplo::Lower).unwrap();
    let mut step = || {
        let before = allocations();
        ldl.refactor(&a).and_then(|()| ldl.solve_in_place(&mut b)).unwrap();
        allocations() - before
    };
    // The first solve finds the groups, and loads its kernels.
    assert_eq!([step(), step()][1], 0);
}

fn refactoring_and_solving_with_lu_allocate_nothing(target: Target) {
    for (plan, n) in [(Plan::Tuned, 3), (Plan::Blocked, 9)] {
        let (ctx, allocations) = counted(target, plan);
        let entries = generate::<f64>(n * n, 3, 1, |generator| generator.general(n, n));
        let a = ctx.upload(&entries, Shape::square(n).batch(3)).unwrap();
        let (mut lu, mut b) = (Lu::new(&a).unwrap(), ctx.zeros(Shape::vector(n).batch(3)).unwrap());
        let mut step = || {
            let before = allocations();
            lu.refactor(&a).unwrap();
            // A blocked solve takes scratch of its own.
            if plan == Plan::Tuned {
                lu.solve_in_place(&mut b).unwrap();
            }
            allocations() - before
        };
        assert_eq!([step(), step()][1], 0, "{plan:?}");
    }
}

fn refactoring_and_applying_a_preconditioner_allocate_nothing(setup: &Setup) {
    let (ctx, allocations) = counted(setup.target, Plan::Tuned);
    let setup = &Setup { ctx, ..setup.clone() };
    let a = setup.upload(&setup.definite(&setup.graph(), 1));
    let (analysis, n) = (a.analyze(Ordering::Color), a.pattern.order());
    let (x, mut y) = (setup.vector(&setup.random(n, 1)), setup.blank(n));
    let others = Precond::ALL.map(|kind| kind.build(setup, &a, &analysis).unwrap());
    for mut m in others.into_iter().chain([setup.ic0(&a, &analysis, Shift::Auto).unwrap()]) {
        // The first application loads its kernels.
        m.queue_apply(&x, &mut y).unwrap();
        let before = allocations();
        m.refactor(&a).unwrap();
        m.queue_apply(&x, &mut y).unwrap();
        assert_eq!(allocations(), before);
    }
}

fn a_matrix_with_its_analysis_and_factor_takes_under_two_and_a_half_times_its_memory(_: Target) {
    let emulator = Emulator::new();
    let ctx = gpu_context(emulator.gpu(), Plan::Tuned.tunings().1).unwrap();
    let in_use = || ctx.synchronize().map(|()| emulator.bytes_in_use() as f64).unwrap();
    let (cube, _) = serried_testkit::sparse::elasticity([8; 3], 0.3);
    let a = Bsr::from_bsr(&ctx, BlockSize::Fixed(3), &cube.offsets, &cube.columns, &cube.values).unwrap();
    let matrix = in_use();
    let analysis = Analysis::new(a.pattern(), Ordering::Natural).unwrap();
    let _factor = Ic0::new(&a, &analysis, Shift::Auto).unwrap();
    let ratio = in_use() / matrix;
    println!("{ratio:.2} times the matrix");
    assert!((2.0..2.5).contains(&ratio), "{ratio}");
}
