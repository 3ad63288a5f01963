//! No small limits: empty shapes, long batches, many right-hand sides, and offsets past 32 bits.

use serried::{Batch, BatchMut, BatchRef, Context, Data, Precision, Shape, Side, Span, SpanMut, Uplo, blas};
use serried_testkit::blas::{Access, Call, Factor, Memory, Operand, Routine, THRESHOLD};
use serried_testkit::{C64, decode, encode, spread};

use super::harness::{Problem, Setup, Types, any};
use crate::harness::{Arrangement, Members, Plan, Suite, Target};
use crate::limits::{ENORMOUS, first_period, tiled};

pub(crate) fn register(suite: &mut Suite<'_>) {
    use Routine::{Dgmm, Geam, Gemm, Gemv, Ger, Nrm2, Symm, Syr, Trmm, Trsm, Trsv};
    let single = Types::Only(Precision::F32);
    suite.each_routine(any, Types::Affordable, any_size_may_be_zero);
    suite.on_hardware().each_routine(any, single, all_of_524_281_members_are_done);
    let kinds = |routine| matches!(routine, Nrm2 | Gemv | Syr | Trsv | Gemm | Trmm | Trsm | Geam);
    suite.on_hardware().each_routine(kinds, single, all_of_65_536_members_are_done);
    let wide = |routine| matches!(routine, Gemv | Ger | Gemm | Symm | Trmm | Trsm | Geam | Dgmm);
    suite.on_hardware().each_routine(wide, single, all_of_524_281_rows_or_columns_are_done);
    let matrices = |routine: Routine| routine.level() > 1;
    suite.on_hardware().each_routine(matrices, Types::All, a_batch_that_fills_the_device_is_right);
    if suite.target == Target::Cuda {
        suite.once(more_than_2_to_the_31_elements_are_right_to_the_last);
    }
}

/// With `k = 0` a product still scales its result, and an empty vector reduces to 0.
fn any_size_may_be_zero(setup: &Setup) {
    let mut rng = setup.rng(1);
    for ctx in [&setup.tuned, &setup.forced] {
        for (sizes, count) in [([0, 4, 2], 5), ([3, 0, 2], 5), ([3, 4, 0], 5), ([0; 3], 5), ([3, 4, 2], 0)] {
            for members in [Members::Forwards, Members::Offsets, Members::Pointers] {
                let problem = Problem::new(setup.with_any_flags(setup.call(sizes), &mut rng), count, 1);
                problem.arranged(|_| Arrangement { members, ..Arrangement::BARE }).check(ctx);
            }
        }
    }
}

/// A packed batch of any type, held as 32-bit words.
struct Words(Batch<f32>, Shape);

impl Memory for Words {
    fn view<T: Data>(&self) -> BatchRef<'_, T> {
        BatchRef::new(self.span(), self.1).unwrap()
    }

    fn view_mut<T: Data>(&mut self) -> BatchMut<'_, T> {
        let shape = self.1;
        BatchMut::new(self.span_mut(), shape).unwrap()
    }

    fn span<T: Data>(&self) -> Span<'_, T> {
        let words = self.0.span();
        // SAFETY: the memory is ours, is aligned for any element, and holds `T`.
        unsafe {
            Span::from_raw_parts(words.context(), words.as_ptr().cast(), words.len() * 4 / size_of::<T>())
        }
    }

    fn span_mut<T: Data>(&mut self) -> SpanMut<'_, T> {
        let span = self.span::<T>();
        // SAFETY: the memory is borrowed exclusively.
        unsafe { SpanMut::from_raw_parts(span.context(), span.as_ptr().cast_mut(), span.len()) }
    }
}

/// The members repeat the first `period`, which are judged. The others must have their bits.
pub(super) fn check_long_batch(ctx: &Context, call: Call, count: usize, period: usize) {
    let (operands, what) = (call.operands(), format!("{call}, {count} members"));
    let words = |operand: &Operand| operand.rows * operand.cols * operand.bytes() / 4;
    let place = |operand: &Operand, member: usize, i: usize, j: usize| {
        let start = ((member * operand.cols + j) * operand.rows + i) * operand.bytes();
        start..start + operand.bytes()
    };
    let pattern = |operand: &Operand| {
        let mut pattern = vec![0.0_f32; period * words(operand)];
        let elements = bytemuck::cast_slice_mut(&mut pattern).chunks_mut(operand.bytes());
        for (k, bytes) in elements.enumerate() {
            let (i, j, member) =
                (k % operand.rows, k / operand.rows % operand.cols, k / operand.rows / operand.cols);
            operand
                .precision
                .inspect(|&precision| encode(precision, call.input(1, member, operand, i, j), bytes));
        }
        pattern
    };
    let before: Vec<Vec<f32>> = operands.iter().map(pattern).collect();
    let upload = |(operand, pattern): (&Operand, &Vec<f32>)| {
        let shape = Shape::matrix(operand.rows, operand.cols).batch(count);
        Words(tiled(ctx, pattern, Shape::vector(words(operand)).batch(count)), shape)
    };
    let mut arrays: Vec<Words> = operands.iter().zip(&before).map(upload).collect();
    call.run(Problem::FACTORS.map(Factor::Host), &mut arrays).unwrap();

    let fetch = |k: usize| match operands[k].access {
        Access::Read => Vec::new(),
        _ => first_period(&what, operands[k].name, &arrays[k].0, before[k].len()),
    };
    let after: Vec<Vec<f32>> = (0..operands.len()).map(fetch).collect();
    for member in 0..period {
        let entry = |data: &[Vec<f32>], k: usize, i, j| {
            let bytes = &bytemuck::cast_slice(&data[k])[place(&operands[k], member, i, j)];
            let position = || C64::from(f64::from(bytemuck::pod_read_unaligned::<i32>(bytes)));
            operands[k].precision.map_or_else(position, |precision| decode(precision, bytes))
        };
        let (before, after) = (|k, i, j| entry(&before, k, i, j), |k, i, j| entry(&after, k, i, j));
        let error = call.error(Problem::FACTORS, &before, &after, 40_000);
        assert!(error < THRESHOLD, "{what}: member {member} has the error {error:.3e}");
    }
}

fn all_of_65_536_members_are_done(setup: &Setup) {
    check_long_batch(&setup.tuned, setup.call([10, 9, 9]), 65_536, 61);
    check_long_batch(&setup.forced, setup.call([5, 5, 2]), 65_536, 61);
}

fn all_of_524_281_members_are_done(setup: &Setup) {
    check_long_batch(
        &setup.tuned,
        setup.with_any_flags(setup.call([2, 2, 1]), &mut setup.rng(2)),
        524_281,
        251,
    );
}

fn all_of_524_281_rows_or_columns_are_done(setup: &Setup) {
    check_long_batch(&setup.tuned, setup.call([3, 524_281, 2]), 2, 1);
    check_long_batch(&setup.tuned, Call { side: Side::Right, ..setup.call([524_281, 3, 2]) }, 2, 1);
}

/// The widest tiles, the longest solves in one launch, and a thread to a member need many members.
fn a_batch_that_fills_the_device_is_right(setup: &Setup) {
    let mut rng = setup.rng(3);
    let batches: &[([usize; 3], usize)] = match (setup.target, setup.routine.level()) {
        (Target::Cuda, 2) => &[([41, 45, 9], 2200), ([150, 141, 135], 1100)],
        (Target::Cuda, _) => &[([41, 45, 37], 1100), ([250, 125, 37], 300)],
        _ => &[([27, 29, 17], 150)],
    };
    for &(sizes, count) in batches {
        check_long_batch(&setup.tuned, setup.with_any_flags(setup.call(sizes), &mut rng), count, 3);
    }
}

/// In a batch, in one matrix and in one vector.
fn more_than_2_to_the_31_elements_are_right_to_the_last(target: Target) {
    let (ctx, _alone) = (&target.context(Plan::Tuned), ENORMOUS.lock());
    for routine in [Routine::Syr, Routine::Gemv, Routine::Trsv] {
        check_long_batch(ctx, Call::new(routine, Precision::F32, 32), (1 << 21) + 5000, 61);
    }

    let n = 46_341;
    let x: Vec<f32> = (0..n).map(|i| (1 + i % 251) as f32).collect();
    let (vector, mut a) = (ctx.upload(&x, Shape::vector(n)).unwrap(), ctx.zeros(Shape::square(n)).unwrap());
    blas::syr(Uplo::Lower, 1.0, vector.view(), a.view_mut()).unwrap();
    blas::syr(Uplo::Upper, 2.0, vector.view(), a.view_mut()).unwrap();
    for j in spread(n, 100) {
        let column = a.span().slice(j * n..(j + 1) * n).unwrap().to_vec().unwrap();
        let factor = |i: usize| f32::from(u8::from(i >= j) + 2 * u8::from(i <= j));
        assert!((0..n).all(|i| column[i] == factor(i) * x[i] * x[j]), "syr: column {j} is wrong");
    }
    drop(a);

    let len = (1 << 31) + 5000;
    let (mut x, mut norm) =
        (ctx.zeros::<f32>(Shape::vector(len)).unwrap(), ctx.zeros(Shape::vector(1)).unwrap());
    x.span_mut().slice(0..1).unwrap().copy_from_slice(&[3.0]).unwrap();
    x.span_mut().slice(len - 1..len).unwrap().copy_from_slice(&[4.0]).unwrap();
    blas::scal(2.0, x.view_mut()).unwrap();
    blas::nrm2(x.view(), norm.span_mut()).unwrap();
    assert_eq!(norm.to_vec().unwrap(), [10.0]);
}
