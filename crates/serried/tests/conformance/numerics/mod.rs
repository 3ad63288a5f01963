//! The numerics check finds what a routine reads or writes, where it is, and nothing else.

mod blas;
mod dense;
mod sparse;

use serried::{
    Buffer, CheckNumerics, Cholesky, Error, Layout, Order, Precision, Shape, Strides, Uplo, lapack,
};
use serried_testkit::{C64, Element};

use crate::harness::{Suite, Target, assert_error};
use crate::observed::{Observed, found, place, quiet};

const NAN: f64 = f64::NAN;
const INF: f64 = f64::INFINITY;

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.once(the_counts_and_the_first_place_are_exact_in_every_type_and_layout);
    suite.once(a_ragged_batch_is_reported_as_a_whole);
    suite.once(a_warning_names_inputs_and_outputs_and_the_call_runs);
    suite.once(subnormals_only_warn_and_zeros_are_only_traced);
    if suite.target.is_gpu() {
        suite.once(the_check_is_an_error_under_capture);
    }
    blas::register(suite);
    dense::register(suite);
    sparse::register(suite);
}

/// The sizes are enough for several blocks, which each go round several times, and for the CPU's threads.
fn the_counts_and_the_first_place_are_exact_in_every_type_and_layout(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let (n, count) = (37, if target == Target::Emulator { 30 } else { 3000 });
    let shape = Shape::square(n).batch(count);
    let interleaved = Strides { row: count as isize, col: (count * n) as isize };
    let layouts = [
        (Order::ColumnMajor.strides(n + 1), n * n + n),
        (Order::RowMajor.strides(n), n * n),
        (interleaved, 1),
    ];
    for (precision, (strides, step)) in
        Precision::ALL.into_iter().flat_map(|p| layouts.map(|layout| (p, layout)))
    {
        let tiny = if precision.real() == Precision::F32 { 1e-40 } else { 1e-310 };
        let largest = if precision.real() == Precision::F32 { f32::MAX.into() } else { f64::MAX };
        // A complex entry has its special value in the imaginary part, beside a real part that must not hide it.
        let special = |value: f64| if precision.is_complex() { C64::new(1.0, value) } else { value.into() };
        let entry = |member: usize, i: usize, j: usize| match (member, i, j) {
            _ if i < j => NAN.into(),
            (17, 30, 2) | (17, 36, 35) => special(-INF),
            (17, 4, 3) | (17, 31, 2) | (18, 1, 0) => special(NAN),
            (_, 9, 8) => special(-tiny),
            (_, 20, _) => (-0.0).into(),
            (_, 21, _) => C64::new(largest, -largest),
            _ if i == j => C64::new(1.0, NAN),
            _ => C64::ONE,
        };
        let layout = Layout::strided(shape, strides, step as isize);
        let mut data = vec![C64::new(NAN, NAN); layout.required_len().unwrap()];
        for (member, at) in (0..count).flat_map(|member| (0..n * n).map(move |at| (member, at))) {
            let (i, j) = (at % n, at / n);
            data[member * step + i * strides.row as usize + j * strides.col as usize] = entry(member, i, j);
        }
        let found = typed!(precision, T => {
            let a = ctx.upload(&data.iter().copied().map(T::narrow).collect::<Vec<_>>(), layout).unwrap();
            found(Cholesky::new(&a, Uplo::Lower))
        });
        let counts = format!("3 NaN, 2 Inf, {count} subnormal, {} zero", 21 * count);
        assert_eq!(
            found.to_string(),
            format!("potrf: input a has Inf in member 17 at row 30, column 2 ({counts})")
        );
        assert_eq!((found.is_output, found.is_nan, found.nan, found.infinite), (false, false, 3, 2));
    }
}

fn a_ragged_batch_is_reported_as_a_whole(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Fail);
    let layout = Layout::ragged_square(&ctx, Order::ColumnMajor, &[1, 2, 0, 1, 2]).unwrap();
    let data = [4.0, 4.0, 0.0, NAN, INF, NAN, 4.0, 0.0, NAN, 4.0];
    let (mut a, mut info) = (ctx.upload(&data, layout).unwrap(), Buffer::from_slice(&ctx, &[7; 5]).unwrap());
    let result = lapack::potrf(Uplo::Lower, a.view_mut(), info.span_mut());
    assert_eq!(place(result.clone()), ("a", 1, 1, 1));
    let found = found(result);
    assert_eq!((found.nan, found.infinite, found.zero), (1, 1, 2));
    // Not even a size that is sound has been factored.
    assert!(a.to_vec().unwrap().iter().map(|x| x.to_bits()).eq(data.map(f64::to_bits)));
    assert_eq!(info.to_vec().unwrap(), [7; 5]);
}

fn a_warning_names_inputs_and_outputs_and_the_call_runs(target: Target) {
    let Observed { ctx, log } = Observed::checking(target, CheckNumerics::Warn);
    let l = ctx.upload(&[2.0, 2.0], Shape::square(1).batch(2)).unwrap();
    let mut b = ctx.upload(&[8.0, INF], Shape::vector(1).batch(2)).unwrap();
    lapack::potrs(Uplo::Lower, l.view(), b.view_mut()).unwrap();
    assert_eq!(b.to_vec().unwrap(), [2.0, INF]);
    let place = "b has Inf in member 1 at row 0, column 0 (0 NaN, 1 Inf, 0 subnormal, 0 zero)";
    assert_eq!(
        log.take(),
        ["input", "output"].map(|role| format!("serried numerics: potrs: {role} {place}"))
    );
}

fn subnormals_only_warn_and_zeros_are_only_traced(target: Target) {
    for trace in [false, true] {
        let Observed { ctx, log } =
            Observed::new(target, quiet().check_numerics(CheckNumerics::Fail).log_trace(trace));
        let l = ctx.upload(&[1.0], Shape::square(1)).unwrap();
        let mut b = ctx.upload(&[0.0, 1e-310, 0.0, f64::MIN_POSITIVE], Shape::matrix(1, 4)).unwrap();
        lapack::potrs(Uplo::Lower, l.view(), b.view_mut()).unwrap();
        let lines = log.take();
        let said: Vec<_> =
            lines.iter().filter_map(|line| line.strip_prefix("serried numerics: potrs: ")).collect();
        let all = [
            "input a is finite (0 subnormal, 0 zero)",
            "input b is finite (1 subnormal, 2 zero)",
            "output b is finite (1 subnormal, 2 zero)",
        ];
        assert_eq!(said, all[usize::from(!trace)..]);
    }
}

fn the_check_is_an_error_under_capture(target: Target) {
    let Observed { ctx, log: _log } = Observed::checking(target, CheckNumerics::Warn);
    let a = ctx.upload(&[4.0], Shape::square(1)).unwrap();
    let mut cholesky = Cholesky::new(&a, Uplo::Lower).unwrap();
    // SAFETY: the context is this trial's alone, and no graph comes of it.
    let captured = unsafe { ctx.capture(|| cholesky.refactor(&a)) };
    assert_error(captured, Error::Capturing, &["numerics", "potrf"]);
    cholesky.refactor(&a).unwrap();
}
