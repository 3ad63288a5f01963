//! Memory lives as long as the work queued on it, and contexts can be shared.

use std::thread;

use serried::{Buffer, Context, Error, Ldl, Precision, Shape, Uplo};
use serried_testkit::{Matrix, Structure, Symmetry, generate, residual, spread};

use crate::harness::{Case, Family, Plan, Sizes, Suite, Target, assert_error, same_bits};

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.once(buffers_can_be_dropped_while_their_work_is_queued);
    suite.once(a_buffer_keeps_its_context_alive);
    suite.once(a_moved_buffer_carries_its_queued_work_along);
    let double = Family::Where(|precision, _| precision == Precision::F64);
    suite.each(
        double,
        Sizes::Listed(&[(Plan::Tuned, 8), (Plan::Blocked, 7)]),
        threads_that_share_a_context_get_their_own_results,
    );
    if suite.target.is_gpu() {
        suite.once(a_buffer_does_not_move_to_another_device);
    }
    if suite.target == Target::Cuda {
        suite.once(a_borrowed_stream_orders_the_work_and_outlives_its_borrower);
        suite.once(the_callers_cuda_context_is_restored);
    }
}

const N: usize = 17;

/// Systems that keep a GPU busy for longer than the host takes to queue the next call.
struct Systems {
    count: usize,
    a: Vec<f64>,
    b: Vec<f64>,
}

impl Systems {
    fn new(target: Target) -> Self {
        let count = if target == Target::Cuda { 50_000 } else { 9 };
        let a = generate(N * N, count, 1, |generator| generator.kkt(N, Symmetry::Symmetric));
        Self { count, a, b: generate(N, count, 2, |generator| generator.general(N, 1)) }
    }

    /// Queues a solve, and drops everything but the solutions.
    fn queue(&self, ctx: &Context) -> serried::Batch<f64> {
        let a = ctx.upload(&self.a, Shape::square(N).batch(self.count)).unwrap();
        let b = ctx.upload(&self.b, Shape::vector(N).batch(self.count)).unwrap();
        let ldl = Ldl::new(&a, Uplo::Lower).unwrap();
        drop(a);
        ldl.solve(&b).unwrap()
    }

    fn assert_solved_by(&self, x: &[f64]) {
        for member in spread(self.count, 500) {
            let [x, b] = [x, &self.b].map(|data| Matrix::from_columns(N, 1, &data[member * N..]));
            let residual = residual::solve(
                Precision::F64,
                &Matrix::from_columns(N, N, &self.a[member * N * N..]),
                &x,
                &b,
            );
            assert!(residual < residual::THRESHOLD, "member {member} has the residual {residual}");
        }
    }
}

/// Another stream then zeroes new memory of the same sizes, which it would be handed if a drop freed at once.
fn buffers_can_be_dropped_while_their_work_is_queued(target: Target) {
    let (systems, ctx) = (Systems::new(target), target.context(Plan::Tuned));
    let other = ctx.sibling().unwrap();
    for _ in 0..3 {
        let x = systems.queue(&ctx);
        let sizes = [systems.a.len(), systems.a.len(), systems.b.len()];
        let _reused = [&other, &ctx].map(|ctx| sizes.map(|len| Buffer::<f64>::zeros(ctx, len).unwrap()));
        systems.assert_solved_by(&x.to_vec().unwrap());
    }
}

fn a_buffer_keeps_its_context_alive(target: Target) {
    let systems = Systems::new(target);
    let x = systems.queue(&target.context(Plan::Tuned));
    systems.assert_solved_by(&thread::spawn(move || x.to_vec()).join().unwrap().unwrap());
}

fn a_moved_buffer_carries_its_queued_work_along(target: Target) {
    let (systems, first) = (Systems::new(target), target.context(Plan::Tuned));
    let second = first.sibling().unwrap();
    for _ in 0..3 {
        let mut copy = Buffer::zeros(&second, systems.b.len()).unwrap();
        let mut x = systems.queue(&first);
        assert_error(copy.span_mut().copy_from(x.span()), Error::Context, &["another context"]);
        x.move_to(&second).unwrap();
        assert_eq!(x.context(), &second);
        copy.span_mut().copy_from(x.span()).unwrap();
        drop(x);
        systems.assert_solved_by(&copy.to_vec().unwrap());
    }
}

fn a_buffer_does_not_move_to_another_device(target: Target) {
    let (gpu, cpu) = (target.context(Plan::Tuned), Target::Cpu.context(Plan::Tuned));
    for (from, to) in [(&gpu, &cpu), (&cpu, &gpu)] {
        let mut buffer = Buffer::from_slice(from, &[1, 2]).unwrap();
        assert_error(buffer.move_to(to), Error::Context, &["cpu", "cuda"]);
        assert_eq!((buffer.context(), buffer.to_vec()), (from, Ok(vec![1, 2])));
    }
}

fn threads_that_share_a_context_get_their_own_results(case: &Case) {
    let inverses = |seed| case.invert(&case.exercise(&case.matrices(case.count(), seed), &[1])).matrices;
    let shared: Vec<Vec<_>> = thread::scope(|scope| {
        let rounds = if case.target == Target::Emulator { 1 } else { 8 };
        let threads: Vec<_> =
            (0..4).map(|seed| scope.spawn(move || (0..rounds).map(|_| inverses(seed)).collect())).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    for (seed, rounds) in (0..).zip(shared) {
        let alone = inverses(seed);
        assert!(
            rounds.iter().all(|round| round.iter().zip(&alone).all(|(x, y)| same_bits(x, y))),
            "{case}: thread {seed}"
        );
    }
}

fn a_borrowed_stream_orders_the_work_and_outlives_its_borrower(target: Target) {
    let (systems, owner) = (Systems::new(target), target.context(Plan::Tuned));
    for stream in [owner.cuda_stream().unwrap(), std::ptr::null_mut()] {
        // SAFETY: the stream is the default one or the owner's, and the owner outlives the loop.
        let borrower = unsafe { Context::with_cuda_stream(0, stream) }.unwrap();
        assert_eq!(borrower.cuda_stream(), Some(stream));
        let x = systems.queue(&borrower);
        let reader = if stream.is_null() { &borrower } else { &owner };
        // SAFETY: `x` outlives the download, which is queued on the same stream as the solve.
        let seen = unsafe { serried::Span::from_raw_parts(reader, x.span().as_ptr(), x.span().len()) };
        systems.assert_solved_by(&seen.to_vec().unwrap());
    }
    systems.assert_solved_by(&systems.queue(&owner).to_vec().unwrap());
}

/// A new thread has no current CUDA context, and must still have none afterwards.
fn the_callers_cuda_context_is_restored(target: Target) {
    let work = move || {
        Case::new(target, Plan::Tuned, Structure::Definite, 3).exercise_family(5, &[1]);
        let mut current = std::ptr::dangling_mut::<std::ffi::c_void>();
        // SAFETY: the driver is already loaded, and this is the signature of `cuCtxGetCurrent`.
        let status = unsafe {
            let driver =
                libloading::Library::new(if cfg!(windows) { "nvcuda.dll" } else { "libcuda.so.1" }).unwrap();
            driver.get::<unsafe extern "C" fn(*mut *mut std::ffi::c_void) -> i32>("cuCtxGetCurrent").unwrap()(
                &mut current,
            )
        };
        assert_eq!((status, current), (0, std::ptr::null_mut()));
    };
    thread::spawn(work).join().unwrap();
}
