//! Mixed calls: very many, from many threads, and while the memory runs out.

use std::thread;

use serried::krylov::{self, Stop};
use serried::sparse::{Analysis, BlockSize, Bsr, Ic0, Ilu0, Ordering, Shift, TinyPivots};
use serried::test_hooks::gpu_context;
use serried::{Batch, Buffer, Cholesky, Context, Eigh, Error, Input, Layout, Ldl, Lu, Op, Order, Qr, Result};
use serried::{Shape, Svd, Uplo, blas};
use serried_emulator::Emulator;

use crate::allocation::lone_context;
use crate::harness::meter::{Pool, host_bytes, resident_bytes};
use crate::harness::{Plan, Suite, Target};

pub(crate) fn register(suite: &mut Suite<'_>) {
    if suite.target == Target::Cuda {
        suite.alone(neither_the_gpu_nor_its_driver_holds_more_after_many_calls);
        suite.alone(a_full_gpu_is_an_error_and_works_again_once_it_has_room);
    } else {
        suite.once(memory_does_not_grow_over_many_calls);
    }
    suite.once(sixteen_threads_get_the_bits_of_one_on_one_context_or_on_many);
    if suite.target == Target::Emulator {
        suite.once(any_allocation_may_fail_and_the_context_still_works);
    }
}

const N: usize = 3;
const MEMBERS: usize = 5;

/// Work that makes all that it needs, and leaves only its result.
type Chore = fn(&Context) -> Result<Vec<f64>>;

const CHORES: [Chore; 10] = [
    |ctx| Ldl::new(matrices(ctx)?, Uplo::Lower)?.solve(&vectors(ctx)?)?.to_vec(),
    |ctx| Cholesky::new(Input::from(&matrices(ctx)?).auto_shift(), Uplo::Lower)?.inverse()?.to_vec(),
    |ctx| Lu::new(&matrices(ctx)?)?.slogdet()?.1.to_vec(),
    |ctx| Qr::new(&matrices(ctx)?)?.solve(&vectors(ctx)?)?.to_vec(),
    |ctx| Eigh::new(&matrices(ctx)?, Uplo::Lower)?.values().to_vec(),
    |ctx| Svd::thin(&matrices(ctx)?)?.values().to_vec(),
    |ctx| {
        let (a, mut c) = (matrices(ctx)?, matrices(ctx)?);
        blas::gemm(Op::Plain, Op::Plain, 2.0, a.view(), a.view(), 1.0, c.view_mut())?;
        c.to_vec()
    },
    |ctx| {
        let layout = Layout::ragged_square(ctx, Order::ColumnMajor, &[1, 2, 1])?;
        Ldl::new(ctx.upload(&[1.0, 0.0, 2.0, 2.0, 0.0, 3.0], layout)?, Uplo::Lower)?.slogdet()?.1.to_vec()
    },
    |ctx| {
        let (a, analysis, b, mut x) = sparse_system(ctx)?;
        let m = Ic0::new(&a, &analysis, Shift::Auto)?;
        assert!(krylov::cg(&a, &b, &mut x, &m, Stop::relative(1e-10))?.converged());
        x.to_vec()
    },
    |ctx| {
        let (a, analysis, b, mut x) = sparse_system(ctx)?;
        let m = Ilu0::new(&a, &analysis, TinyPivots::Keep)?;
        assert!(krylov::gmres(&a, &b, &mut x, &m, 4, Stop::relative(1e-10))?.converged());
        x.to_vec()
    },
];

/// An entry of a positive definite matrix.
fn entry(i: usize, j: usize) -> f64 {
    1.0 / (1 + i + j) as f64
}

fn matrices(ctx: &Context) -> Result<Batch<f64>> {
    let entries = Vec::from_iter((0..N * N * MEMBERS).map(|at| entry(at % N, at / N % N)));
    ctx.upload(&entries, Shape::square(N).batch(MEMBERS))
}

fn vectors(ctx: &Context) -> Result<Batch<f64>> {
    ctx.upload(&[1.0; N * MEMBERS], Shape::vector(N).batch(MEMBERS))
}

/// A matrix and its analysis, with `b` and `x`.
type SparseSystem = (Bsr<f64>, Analysis, Buffer<f64>, Buffer<f64>);

fn sparse_system(ctx: &Context) -> Result<SparseSystem> {
    let triplets = (0..N * N).map(|at| (at % N, at / N, entry(at % N, at / N)));
    let a = Bsr::from_triplets(ctx, N, BlockSize::Fixed(1), triplets)?;
    let analysis = Analysis::new(a.pattern(), Ordering::Natural)?;
    Ok((a, analysis, Buffer::from_slice(ctx, &[1.0; N])?, Buffer::zeros(ctx, N)?))
}

/// Every chore once, from the one at `first`, with the results in the usual order.
fn round(ctx: &Context, first: usize) -> Vec<Vec<f64>> {
    let chores = CHORES.iter().cycle().skip(first).take(CHORES.len());
    let mut results = Vec::from_iter(chores.map(|chore| chore(ctx).unwrap()));
    results.rotate_right(first % CHORES.len());
    results
}

/// What `measure` says before and after so many chores. By then the scratch that a thread keeps has settled.
fn around<M>(ctx: &Context, chores: usize, measure: impl Fn() -> M) -> [M; 2] {
    let expected = round(ctx, 0);
    [chores / 10, chores].map(|chores| {
        (0..(chores / CHORES.len()).max(CHORES.len()))
            .for_each(|first| assert_eq!(round(ctx, first), expected));
        ctx.synchronize().unwrap();
        measure()
    })
}

/// The emulator's own heap changes as it runs, so there it is the device's memory that is watched.
fn memory_does_not_grow_over_many_calls(target: Target) {
    let [before, after] = match lone_context(target, Plan::Tuned) {
        (ctx, Some(emulator)) => around(&ctx, 100, || emulator.bytes_in_use() as isize),
        (ctx, None) => around(&ctx, 100_000, host_bytes),
    };
    assert_eq!(after, before);
}

/// The driver's own allocations show only in the resident memory, which moves by pages. The least block that it
/// could lose in each chore would add 3 MB.
fn neither_the_gpu_nor_its_driver_holds_more_after_many_calls(target: Target) {
    let ctx = target.context(Plan::Tuned);
    let pool = Pool::of(&ctx);
    let [before, after] =
        around(&ctx, 100_000, || (host_bytes(), pool.used(), pool.reserved(), resident_bytes()));
    println!("the heap, the pool's use and size, and the process: {before:?} bytes, then {after:?}");
    assert_eq!((after.0, after.1), (before.0, before.1));
    assert!(after.2 <= before.2 && after.3 < before.3 + (1 << 20), "{before:?}, then {after:?}");
}

fn a_full_gpu_is_an_error_and_works_again_once_it_has_room(target: Target) {
    let ctx = target.context(Plan::Tuned);
    let (expected, mut ballast) = (round(&ctx, 0), Vec::new());
    let a = ctx.zeros::<f64>(Shape::square(N).batch(1 << 20)).unwrap();
    for bytes in [1 << 32, 1 << 26] {
        let refusal = loop {
            match Buffer::<u8>::zeros(&ctx, bytes) {
                Ok(buffer) => ballast.push(buffer),
                Err(refusal) => break refusal,
            }
        };
        assert!(matches!(refusal, Error::OutOfMemory(_)), "{refusal:?}");
    }
    assert!(matches!(Ldl::new(&a, Uplo::Lower), Err(Error::OutOfMemory(_))));
    drop(ballast);
    assert_eq!(round(&ctx, 0), expected);
}

fn sixteen_threads_get_the_bits_of_one_on_one_context_or_on_many(target: Target) {
    let (shared, rounds) = (&target.context(Plan::Tuned), if target == Target::Emulator { 1 } else { 20 });
    let expected = &round(shared, 0);
    for shares in [true, false] {
        thread::scope(|scope| {
            for first in 0..16 {
                scope.spawn(move || {
                    let ctx = if shares { shared.clone() } else { target.context(Plan::Tuned) };
                    (0..rounds).for_each(|_| assert_eq!(&round(&ctx, first), expected));
                });
            }
        });
    }
}

fn any_allocation_may_fail_and_the_context_still_works(_: Target) {
    let emulator = Emulator::new();
    for plan in [Plan::Tuned, Plan::Blocked] {
        let ctx = gpu_context(emulator.gpu(), plan.tunings().1).unwrap();
        for (index, chore) in CHORES.into_iter().enumerate() {
            let before = emulator.allocations();
            let expected = chore(&ctx).unwrap();
            for granted in 0..emulator.allocations() - before {
                let outcome = emulator.exhausted_after(granted, || chore(&ctx));
                assert!(
                    matches!(outcome, Err(Error::OutOfMemory(_))),
                    "chore {index}, {granted}: {outcome:?}"
                );
                ctx.synchronize().unwrap();
                assert_eq!(emulator.bytes_in_use(), 0, "chore {index}, {granted}");
            }
            assert_eq!(chore(&ctx).unwrap(), expected);
        }
    }
}
