//! The check of BLAS, against the test kit's own account of what each routine touches.

use serried::{
    BatchRef, Buffer, CheckNumerics, Diag, Layout, Op, Order, Precision, Shape, Side, Strides, Uplo, blas,
};
use serried_testkit::C64;
use serried_testkit::blas::{Access, Call, Operand, Parameter, Routine};

use super::{INF, NAN};
use crate::harness::{Suite, Target};
use crate::observed::{Observed, found, place, run_blas};

const POISON: C64 = C64::new(NAN, NAN);

pub(super) fn register(suite: &mut Suite<'_>) {
    suite.once(nothing_is_reported_that_a_routine_does_not_read);
    suite.once(all_is_counted_that_a_routine_reads);
    suite.once(nothing_is_reported_that_is_scaled_by_zero);
    suite.once(a_band_and_a_packed_triangle_are_reported_by_the_rows_and_columns_of_the_matrix);
    suite.once(the_place_in_a_transposed_or_reversed_operand_is_the_callers);
    suite.once(each_member_is_read_as_its_own_scalars_say);
    suite.once(what_countless_members_share_is_counted_for_each_and_scanned_once);
    suite.once(a_modified_rotation_is_read_as_its_flag_says);
    suite.once(a_real_result_that_overflows_is_found);
    // Anywhere else, this takes too long.
    suite.ignored_if(suite.target != Target::Cuda).once(rows_and_counts_have_64_bits);
}

/// Each routine with both choices of every flag, in a real and a complex type.
fn calls() -> impl Iterator<Item = Call> {
    let first = |routine| Call { m: 5, k: 2, kl: 1, ku: 2, ..Call::new(routine, Precision::F64, 4) };
    let second = move |routine: Routine| {
        let precision = if routine.has(Precision::C64) { Precision::C64 } else { Precision::F32 };
        let (side, uplo, op_a, op_b, diag) =
            (Side::Right, Uplo::Upper, Op::Adjoint, Op::Transpose, Diag::Unit);
        Call { precision, side, uplo, op_a, op_b, diag, ..first(routine) }
    };
    Routine::ALL.iter().flat_map(move |&routine| [first(routine), second(routine)])
}

/// A sound input, with NaN wherever the routine does not read.
fn poisoned_outside(call: &Call, operand: &Operand, member: usize, i: usize, j: usize) -> C64 {
    match call.input(1, member, operand, i, j) {
        _ if operand.access == Access::Write || !operand.touches(i, j) => POISON,
        value if operand.is_hermitian() && operand.is_diagonal(i, j) => C64::new(value.re, NAN),
        value => value,
    }
}

fn nothing_is_reported_that_a_routine_does_not_read(target: Target) {
    let Observed { ctx, log } = Observed::checking(target, CheckNumerics::Fail);
    for call in calls() {
        let entry = |operand: &Operand, member, i, j| poisoned_outside(&call, operand, member, i, j);
        assert_eq!(run_blas(&ctx, &call, [2.0, 0.5], &entry), Ok(()), "{call}");
    }
    assert_eq!(log.take(), [""; 0]);
}

fn all_is_counted_that_a_routine_reads(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    for call in calls() {
        for bad in call.operands().into_iter().filter(|operand| operand.access != Access::Write) {
            let entry = |operand: &Operand, member, i, j| match poisoned_outside(&call, operand, member, i, j)
            {
                _ if (operand.name, member) == (bad.name, 1) => POISON,
                value => value,
            };
            let found = found(run_blas(&ctx, &call, [2.0, 0.5], &entry));
            // A flag that is NaN names two entries.
            let read = if bad.name == "param" { 3 } else { bad.touched() as u64 };
            let told = (found.routine, found.operand, found.is_output, found.member, found.nan);
            assert_eq!(told, (call.routine.name(), bad.name, false, 1, read), "{call}");
        }
    }
}

fn nothing_is_reported_that_is_scaled_by_zero(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let scales = |routine: Routine| {
        routine.takes(Parameter::Alpha) && !matches!(routine, Routine::Rot | Routine::RotReal)
    };
    for call in calls().filter(|call| scales(call.routine)) {
        assert_eq!(run_blas(&ctx, &call, [0.0; 2], &|_, _, _, _| POISON), Ok(()), "{call}");
    }
}

fn a_band_and_a_packed_triangle_are_reported_by_the_rows_and_columns_of_the_matrix(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let with_nan = |at: usize, shape: Shape| {
        let entries = (0..shape.rows * shape.cols).map(|other| if other == at { NAN } else { 1.0 });
        ctx.upload(&entries.collect::<Vec<_>>(), shape).unwrap()
    };
    let (x, mut y) = (ctx.zeros(Shape::vector(4)).unwrap(), ctx.zeros(Shape::vector(4)).unwrap());
    // The last of the 4 diagonals is the one below the main one, and this is its entry in column 2.
    let band = with_nan(2 * 4 + 3, Shape::square(4));
    assert_eq!(
        place(blas::gbmv(Op::Transpose, 1, 1.0, band.view(), x.view(), 0.0, y.view_mut())),
        ("a", 0, 3, 2)
    );
    let packed = with_nan(7, Shape::vector(10));
    for (uplo, row, col) in [(Uplo::Lower, 2, 2), (Uplo::Upper, 1, 3)] {
        assert_eq!(
            place(blas::spmv(uplo, 1.0, packed.view(), x.view(), 0.0, y.view_mut())),
            ("a", 0, row, col)
        );
    }
}

fn the_place_in_a_transposed_or_reversed_operand_is_the_callers(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let by_rows = Layout::contiguous(Shape::matrix(2, 3), Order::RowMajor);
    let a = ctx.upload(&[1.0, 1.0, NAN, 1.0, INF, 1.0], by_rows).unwrap();
    let (b, mut c) = (ctx.zeros(Shape::square(2)).unwrap(), ctx.zeros(Shape::matrix(3, 2)).unwrap());
    let product = blas::gemm(Op::Transpose, Op::Plain, 1.0, a.view(), b.view(), 0.0, c.view_mut());
    assert_eq!(place(product), ("a", 0, 1, 1));

    let backwards = Layout::strided(Shape::vector(3), Strides { row: -2, col: 0 }, 0).offset(4);
    let mut x = ctx.upload(&[INF, NAN, 1.0, NAN, 1.0], backwards).unwrap();
    assert_eq!(place(blas::scal(2.0, x.view_mut())), ("x", 0, 2, 0));
}

fn each_member_is_read_as_its_own_scalars_say(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let numbers = |values: [f64; 4]| ctx.upload(&values, Shape::square(1).batch(4)).unwrap();
    let gemv = |alpha, a, beta, y| {
        let (alpha, a, beta, mut y) = (numbers(alpha), numbers(a), numbers(beta), numbers(y));
        blas::gemv(Op::Plain, alpha.span(), a.view(), a.view(), beta.span(), y.view_mut())
    };
    // Member 0 reads only y, 1 only a and x, 2 is not touched, and 3 reads everything.
    let (alpha, beta) = ([0.0, 2.0, 0.0, 2.0], [2.0, 0.0, 1.0, 1.0]);
    gemv(alpha, [NAN, 1.0, NAN, 1.0], beta, [1.0, NAN, NAN, 1.0]).unwrap();
    let [in_a, in_y] =
        [gemv(alpha, [NAN; 4], beta, [1.0; 4]), gemv(alpha, [1.0; 4], beta, [NAN; 4])].map(found);
    assert_eq!(
        [(in_a.operand, in_a.member, in_a.nan), (in_y.operand, in_y.member, in_y.nan)],
        [("a", 1, 2), ("y", 0, 2)]
    );
    assert_eq!(place(gemv([1.0, 1.0, INF, 1.0], [1.0; 4], beta, [1.0; 4])), ("alpha", 2, 0, 0));

    // The real scalars of a complex routine lie closer together than its elements.
    let (mut x, factors) =
        (ctx.upload(&[POISON; 4], Shape::vector(1).batch(4)).unwrap(), numbers([0.0, 0.0, 0.0, 2.0]));
    assert_eq!(place(blas::scal_real(factors.span(), x.view_mut())), ("x", 3, 0, 0));
    assert_eq!(
        place(blas::scal_real(numbers([0.0, NAN, 0.0, 0.0]).span(), x.view_mut())),
        ("alpha", 1, 0, 0)
    );
}

fn what_countless_members_share_is_counted_for_each_and_scanned_once(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let numbers = Buffer::from_slice(&ctx, &[2.0, NAN]).unwrap();
    let number = |index: usize| numbers.span().slice(index..index + 1).unwrap();
    let mut nothing = ctx.zeros::<f64>(Shape::vector(0).batch(usize::MAX)).unwrap();
    assert_eq!(blas::scal(number(0), nothing.view_mut()), Ok(()));
    let alpha = found(blas::scal(number(1), nothing.view_mut()));
    assert_eq!((alpha.operand, alpha.member, alpha.nan), ("alpha", 0, usize::MAX as u64));

    let shared = Layout::strided(Shape::vector(2).batch(3), Strides { row: 1, col: 0 }, 0);
    let x = BatchRef::new(numbers.span(), shared).unwrap();
    let x = found(blas::asum(x, Buffer::zeros(&ctx, 3).unwrap().span_mut()));
    assert_eq!((x.operand, x.member, x.row, x.nan), ("x", 0, 1, 3));
}

fn a_modified_rotation_is_read_as_its_flag_says(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let rotm = |x: f64, param: [f64; 5]| {
        let [mut x, mut y] = [x, 1.0].map(|value| ctx.upload(&[value], Shape::vector(1)).unwrap());
        blas::rotm(x.view_mut(), y.view_mut(), ctx.upload(&param, Shape::vector(5)).unwrap().view())
    };
    rotm(NAN, [-2.0, NAN, NAN, NAN, NAN]).unwrap();
    rotm(1.0, [0.0, NAN, 1.0, 1.0, NAN]).unwrap();
    rotm(1.0, [1.0, 1.0, NAN, NAN, 1.0]).unwrap();
    for (flag, first, count) in [(-1.0, 1, 4), (0.0, 2, 2), (1.0, 1, 2)] {
        let found = found(rotm(1.0, [flag, NAN, NAN, NAN, NAN]));
        assert_eq!((found.operand, found.row, found.nan), ("param", first, count));
    }
}

fn a_real_result_that_overflows_is_found(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let x =
        ctx.upload(&[C64::ONE, C64::ONE, C64::new(f64::MAX, f64::MAX)], Shape::vector(1).batch(3)).unwrap();
    let result = blas::asum(x.view(), Buffer::zeros(&ctx, 3).unwrap().span_mut());
    assert!(found(result.clone()).is_output);
    assert_eq!(place(result), ("result", 2, 0, 0));
}

fn rows_and_counts_have_64_bits(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let (n, entries) = ((1 << 32) + 3, Buffer::from_slice(&ctx, &[f32::INFINITY]).unwrap());
    let x = BatchRef::new(entries.span(), Layout::strided(Shape::vector(n), Strides { row: 0, col: 0 }, 0))
        .unwrap();
    let found = found(blas::asum(x, Buffer::zeros(&ctx, 1).unwrap().span_mut()));
    assert_eq!((found.row, found.infinite), (0, n as u64));
}
