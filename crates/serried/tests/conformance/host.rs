//! Batches in host memory go through a device in chunks, and come back as if they had gone whole.

use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};

use bytemuck::cast_slice;
use serried::host::{Chunks, HostMut, HostRef, Link, Stopped};
use serried::test_hooks::gpu_context;
use serried::{Buffer, Context, Error, Ldl, Precision, Result, Scalar, Shape, Uplo, blas, lapack};
use serried_emulator::Emulator;
use serried_testkit::{Element, Symmetry, generate};

use crate::harness::{Plan, Suite, Target, assert_error};

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.once(chunks_give_the_bits_and_the_failures_of_the_whole_batch);
    suite.once(each_kind_of_array_travels_as_it_says);
    suite.once(chunks_of_many_pieces_arrive_whole);
    suite.once(an_error_leaves_the_members_before_it_done_and_the_rest_untouched);
    suite.once(misuse_is_refused_before_any_work);
    suite.once(empty_batches_and_members_succeed);
    suite.once(only_a_gpu_has_a_link);
    if suite.target == Target::Cpu {
        suite.once(the_cpu_works_in_the_slices);
    }
    if suite.target.is_gpu() {
        suite.once(a_run_is_refused_under_capture);
    }
    if suite.target == Target::Emulator {
        suite.once(a_batch_larger_than_the_device_is_solved);
        suite.once(nothing_leaks_however_a_run_ends);
    }
}

const N: usize = 3;
const COUNT: usize = 50;
const SINGULAR: [usize; 3] = [0, 31, COUNT - 1];
const A: Shape = Shape::square(N).batch(COUNT);
const B: Shape = Shape::vector(N).batch(COUNT);

fn systems<T: Element>() -> (Vec<T>, Vec<T>) {
    let mut a = generate(N * N, COUNT, 1, |generator| generator.symmetric(N, Symmetry::Symmetric));
    SINGULAR.iter().for_each(|member| a[member * N * N..][..N * N].fill(T::zeroed()));
    (a, generate(N, COUNT, 2, |generator| generator.general(N, 1)))
}

fn failed(info: &[i32]) -> Vec<usize> {
    (0..info.len()).filter(|&member| info[member] != 0).collect()
}

/// Each member is its own number.
fn numbers() -> Vec<f64> {
    (0..COUNT).map(|member| member as f64).collect()
}

fn each(count: usize) -> Shape {
    Shape::vector(1).batch(count)
}

fn chunks_give_the_bits_and_the_failures_of_the_whole_batch(target: Target) {
    fn check<T: Scalar + Element>(ctx: &Context, uplo: Uplo) {
        let (a, b) = systems::<T>();
        let whole = Ldl::symmetric(ctx.upload(&a, A).unwrap(), uplo).unwrap();
        // One, two and three slots of one member; uneven chunks; and a single chunk.
        let member = N * N * size_of::<T>() + N * size_of::<T>() + 2 * (N + 1) * size_of::<i32>();
        for room in [1, 2, 3, 22, 1000] {
            let (mut factors, mut x) = (a.clone(), b.clone());
            let (mut pivots, mut info, mut seen) = (vec![7; N * COUNT], vec![7; COUNT], Vec::new());
            let arrays = (
                HostMut::in_out(&mut factors, A),
                HostMut::output(&mut pivots, B),
                HostMut::in_out(&mut x, B),
                &mut info[..],
            );
            let chunks = Chunks::new(ctx).device_memory(room * member).reserve((N + 1) * size_of::<i32>());
            let outcome = chunks.run(arrays, |members, (mut a, mut pivots, x, info)| {
                assert!(members.len() <= room && a.shape() == A.batch(members.len()));
                let mut second_info = Buffer::zeros(ctx, members.len())?;
                seen.extend(members);
                lapack::sytrf(uplo, a.view_mut(), pivots.view_mut(), info)?;
                lapack::sytrs(uplo, a.view(), pivots.view(), x, second_info.span_mut())
            });
            assert_eq!(outcome, Ok(()));
            assert!(seen.into_iter().eq(0..COUNT));
            assert_eq!(failed(&info), SINGULAR);
            assert_eq!((info, pivots), (whole.info().to_vec().unwrap(), whole.pivots().to_vec().unwrap()));
            assert_eq!(
                cast_slice::<T, u8>(&factors),
                cast_slice::<T, u8>(&whole.factors().to_vec().unwrap())
            );
            let expected = whole.solve(&ctx.upload(&b, B).unwrap()).unwrap().to_vec().unwrap();
            for member in (0..COUNT).filter(|member| !SINGULAR.contains(member)) {
                assert_eq!(x[member * N..][..N], expected[member * N..][..N], "member {member}");
            }
        }
    }
    let ctx = target.context(Plan::Tuned);
    for (precision, uplo) in Precision::ALL.into_iter().zip([Uplo::Lower, Uplo::Upper].repeat(2)) {
        typed!(precision, T => check::<T>(&ctx, uplo));
    }
}

fn each_kind_of_array_travels_as_it_says(target: Target) {
    let ctx = target.context(Plan::Tuned);
    let (input, mut consumed, mut kept, mut output) = (numbers(), numbers(), numbers(), numbers());
    let (flags, mut marks) = (Vec::from_iter((0..COUNT).map(|member| member % 3 == 0)), numbers());
    let arrays = (
        HostRef::new(&input, each(COUNT)),
        HostMut::consumed(&mut consumed, each(COUNT)),
        HostMut::in_out(&mut kept, each(COUNT)),
        HostMut::output(&mut output, each(COUNT)),
        (&flags[..], &mut marks[..]),
    );
    let chunks = Chunks::new(&ctx).device_memory(500);
    let outcome = chunks.run(arrays, |members, (input, mut consumed, kept, output, (theirs, marks))| {
        assert_eq!(theirs.to_vec()?, flags[members.clone()]);
        assert_eq!(marks.span().to_vec()?, numbers()[members]);
        blas::axpy(1.0, input, consumed.view_mut())?;
        blas::axpy(1.0, consumed.view(), kept)?;
        blas::axpy(2.0, consumed.view(), output)
    });
    assert_eq!(outcome, Ok(()));
    let times = |factor: f64| Vec::from_iter(numbers().into_iter().map(|number| factor * number));
    assert_eq!((kept, output, marks), (times(3.0), times(4.0), numbers()));
}

fn chunks_of_many_pieces_arrive_whole(target: Target) {
    let ctx = target.context(Plan::Tuned);
    // Four chunks, each of two whole pieces and a short one.
    let count = 4 * ((1 << 20) + 1001);
    let from = Vec::from_iter(0..count as i64);
    for threads in [1, 5] {
        let mut to = vec![-1; count];
        let chunks = Chunks::new(&ctx).threads(threads).device_memory(3 * 16 * count / 4);
        chunks.run((&from[..], &mut to[..]), |_, (from, mut to)| to.copy_from(from)).unwrap();
        assert!(to == from);
    }
}

/// Doubles the members, but calls `at_the_end` in place of any chunk from member 30 on.
fn double_until(
    ctx: &Context,
    room: usize,
    x: &mut [f64],
    at_the_end: impl Fn(Range<usize>) -> Result<()>,
) -> Result<(), Stopped> {
    Chunks::new(ctx).device_memory(8 * room).run(HostMut::in_out(x, each(COUNT)), |members, x| {
        if members.start < 30 { blas::scal(2.0, x) } else { at_the_end(members) }
    })
}

fn an_error_leaves_the_members_before_it_done_and_the_rest_untouched(target: Target) {
    let (ctx, refusal) = (target.context(Plan::Tuned), |first: usize| Error::Argument(format!("at {first}")));
    for room in [1, 2, 3, 13] {
        let mut x = numbers();
        let stopped = double_until(&ctx, room, &mut x, |members| Err(refusal(members.start))).unwrap_err();
        let done = stopped.done;
        assert!((30..30 + room).contains(&done) && stopped.cause == refusal(done), "{stopped:?}");
        assert!(stopped.to_string().starts_with(&format!("members 0..{done} are done")), "{stopped}");
        assert!((0..COUNT).all(|member| x[member] == (member * if member < done { 2 } else { 1 }) as f64));
    }
}

fn misuse_is_refused_before_any_work(target: Target) {
    let (ctx, mut x) = (target.context(Plan::Tuned), numbers());
    let mut attempt = |limit, shape, others| {
        let arrays = (HostMut::output(&mut x, shape), &numbers()[..others]);
        let outcome = Chunks::new(&ctx).device_memory(limit).run(arrays, |_, _| panic!("the work ran"));
        outcome.map_err(|stopped: Stopped| stopped.cause)
    };
    assert_error(attempt(99, each(COUNT), 49), Error::Shape, &["array 1 has 49 members", "50"]);
    assert_error(attempt(99, each(49), 49), Error::Layout, &["array 0 has 50 elements", "49 members"]);
    assert_error(attempt(99, Shape::square(usize::MAX).batch(2), 2), Error::Layout, &["array 0"]);
    assert_error(attempt(15, each(COUNT), COUNT), Error::OutOfMemory, &["16 bytes", "is 15"]);
    assert_eq!(x, numbers());
}

fn empty_batches_and_members_succeed(target: Target) {
    let ctx = target.context(Plan::Tuned);
    for shape in [Shape::square(usize::MAX).batch(0), Shape::square(0).batch(5)] {
        let mut seen = 0;
        let outcome = Chunks::new(&ctx).run(HostMut::<f64>::in_out(&mut [], shape), |members, a| {
            seen += members.len();
            lapack::potrf(Uplo::Lower, a, Buffer::zeros(&ctx, members.len())?.span_mut())
        });
        assert_eq!((outcome, seen), (Ok(()), shape.count));
    }
}

fn only_a_gpu_has_a_link(target: Target) {
    match Link::measure(&target.context(Plan::Tuned)) {
        Ok(link) => assert!(target.is_gpu() && [link.upload, link.download].map(f64::is_normal) == [true; 2]),
        refused => {
            assert!(!target.is_gpu(), "{refused:?}");
            assert_error(refused, Error::Unsupported, &["no link"]);
        }
    }
}

fn the_cpu_works_in_the_slices(target: Target) {
    let (ctx, x) = (target.context(Plan::Tuned), numbers());
    let outcome = Chunks::new(&ctx).run(&x[..], |members, span| -> Result<()> {
        assert_eq!((members, span.as_ptr()), (0..COUNT, x.as_ptr()));
        Ok(())
    });
    assert_eq!(outcome, Ok(()));
}

fn a_run_is_refused_under_capture(target: Target) {
    let ctx = target.context(Plan::Tuned);
    let run = || double_until(&ctx, COUNT, &mut numbers(), |_| Ok(())).map_err(|stopped| stopped.cause);
    // SAFETY: nothing is captured.
    assert_error(unsafe { ctx.capture(run) }, Error::Capturing, &["captured"]);
}

fn a_batch_larger_than_the_device_is_solved(target: Target) {
    let ((a, b), small) = (systems::<f64>(), Emulator::with_memory(2000));
    let ctx = gpu_context(small.gpu(), Plan::Tuned.tunings().1).unwrap();
    assert_error(ctx.upload(&a, A), Error::OutOfMemory, &["3600 bytes"]);

    let (mut x, mut info) = (b.clone(), vec![0; COUNT]);
    let arrays = (HostRef::new(&a, A), HostMut::in_out(&mut x, B), &mut info[..]);
    let outcome = Chunks::new(&ctx).run(arrays, |_, (a, x, mut info)| {
        let ldl = Ldl::new(a, Uplo::Lower)?;
        info.copy_from(ldl.info().span())?;
        ldl.solve_in_place(x)
    });
    assert_eq!((outcome, failed(&info)), (Ok(()), SINGULAR.into()));

    let large = target.context(Plan::Tuned);
    let whole = Ldl::new(large.upload(&a, A).unwrap(), Uplo::Lower).unwrap();
    let expected = whole.solve(&large.upload(&b, B).unwrap()).unwrap().to_vec().unwrap();
    assert_eq!(cast_slice::<f64, u64>(&x), cast_slice::<f64, u64>(&expected));
}

fn nothing_leaks_however_a_run_ends(_: Target) {
    let emulator = Emulator::new();
    let ctx = gpu_context(emulator.gpu(), Plan::Tuned.tunings().1).unwrap();
    let held = || ctx.synchronize().map(|()| (emulator.bytes_in_use(), emulator.bytes_pinned())).unwrap();
    // One pinned buffer for each direction, which later runs use again.
    let idle = (0, 8 << 20);
    assert_eq!((double_until(&ctx, 9, &mut numbers(), |_| Ok(())), held()), (Ok(()), idle));
    assert!(double_until(&ctx, 9, &mut numbers(), |_| Err(Error::Argument(String::new()))).is_err());
    assert_eq!(held(), idle);

    // The copies that were under way have finished by the time that a panic leaves the run.
    let mut x = numbers();
    let run = || double_until(&ctx, 9, &mut x, |_| panic::resume_unwind(Box::new(())));
    assert!(panic::catch_unwind(AssertUnwindSafe(run)).is_err());
    assert_eq!((x[29], x[30], held()), (58.0, 30.0, idle));
    drop(ctx);
    assert_eq!(emulator.bytes_pinned(), 0);
}
