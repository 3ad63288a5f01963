//! Misuse is an error that names the argument and both values, and nothing is written.

use serried::lapack::{self, po_logdet, potrf, potri, potrs, sy_slogdet, sytrf, sytri, sytrs, trtri};
use serried::{
    Batch, BatchMut, BatchRef, Buffer, Cholesky, Context, Device, Diag, Error, Input, Layout, Ldl, Order,
    RaggedMember, Result, Shape, Strides, Uplo::Lower,
};

use crate::harness::{Plan, Suite, Target, assert_error};

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.once(each_routine_refuses_each_argument_that_does_not_fit);
    suite.once(each_routine_refuses_an_argument_of_another_context);
    suite.once(a_factorization_refuses_what_does_not_fit_and_keeps_its_factors);
    suite.once(a_view_must_stay_in_its_memory_and_a_mutable_one_must_not_overlap);
    suite.once(each_routine_names_the_member_of_a_ragged_batch_that_does_not_fit);
    suite.once(running_out_of_memory_is_an_error_that_the_context_survives);
    if suite.target.is_gpu() {
        suite.once(a_gpu_refuses_host_memory);
    } else {
        suite.once(a_device_that_is_named_never_falls_back);
    }
}

const COUNT: usize = 5;
const SQUARE: Shape = Shape::square(3).batch(COUNT);
const COLUMN: Shape = Shape::vector(3).batch(COUNT);

fn filled<T: serried::Data>(ctx: &Context, shape: Shape, value: T) -> Batch<T> {
    ctx.upload(&vec![value; shape.rows * shape.cols * shape.count], shape).unwrap()
}

/// The arguments of all the routines. Any routine that ran would change them.
struct Arguments {
    a: Batch<f64>,
    b: Batch<f64>,
    pivots: Batch<i32>,
    info: Buffer<i32>,
    sign: Buffer<f64>,
    log: Buffer<f64>,
    inertia: Buffer<serried::Inertia>,
    tolerance: Buffer<f64>,
}

type Routine = fn(&mut Arguments) -> Result<()>;

/// Each routine, with the names of its arguments after `a`.
const ROUTINES: [(&str, &[&str], Routine); 10] = [
    ("potrf", &["info"], |x| potrf(Lower, x.a.view_mut(), x.info.span_mut())),
    ("potrs", &["b"], |x| potrs(Lower, x.a.view(), x.b.view_mut())),
    ("potri", &["info"], |x| potri(Lower, x.a.view_mut(), x.info.span_mut())),
    ("trtri", &["info"], |x| trtri(Lower, Diag::NonUnit, x.a.view_mut(), x.info.span_mut())),
    ("po_logdet", &["logdet"], |x| po_logdet(x.a.view(), x.log.span_mut())),
    ("sytrf", &["pivots", "info"], |x| sytrf(Lower, x.a.view_mut(), x.pivots.view_mut(), x.info.span_mut())),
    ("sytrs", &["pivots", "b", "info"], |x| {
        sytrs(Lower, x.a.view(), x.pivots.view(), x.b.view_mut(), x.info.span_mut())
    }),
    ("sytri", &["pivots", "info"], |x| sytri(Lower, x.a.view_mut(), x.pivots.view(), x.info.span_mut())),
    ("inertia", &["pivots", "tolerance", "inertia", "info"], |x| {
        lapack::inertia(
            Lower,
            x.a.view(),
            x.pivots.view(),
            (&x.tolerance).into(),
            x.inertia.span_mut(),
            x.info.span_mut(),
        )
    }),
    ("sy_slogdet", &["pivots", "sign", "log_abs", "info"], |x| {
        sy_slogdet(Lower, x.a.view(), x.pivots.view(), x.sign.span_mut(), x.log.span_mut(), x.info.span_mut())
    }),
];

impl Arguments {
    /// Arguments that fit, but for the one that is named, which has this context and shape.
    fn with(ctx: &Context, odd: &str, (odd_ctx, odd_shape): (&Context, Shape)) -> Self {
        let place = |name: &str| if odd.starts_with(name) { (odd_ctx, odd_shape) } else { (ctx, COLUMN) };
        let matrices = |name| filled(place(name).0, place(name).1, 4.0);
        let flat = |name| Buffer::from_slice(place(name).0, &vec![4.0; place(name).1.count]).unwrap();
        Self {
            a: if odd == "a" { matrices("a") } else { filled(ctx, SQUARE, 4.0) },
            b: matrices("b"),
            pivots: filled(place("pivots").0, place("pivots").1, 3),
            info: Buffer::from_slice(place("info").0, &vec![-7; place("info").1.count]).unwrap(),
            sign: flat("sign"),
            log: flat("log"),
            inertia: Buffer::zeros(place("inertia").0, place("inertia").1.count).unwrap(),
            tolerance: flat("tolerance"),
        }
    }

    fn contents(&self) -> String {
        let numbers = [self.a.to_vec(), self.b.to_vec(), self.sign.to_vec(), self.log.to_vec()];
        format!("{:?}", (numbers, self.pivots.to_vec(), self.info.to_vec(), self.inertia.to_vec()))
    }

    #[track_caller]
    fn assert_refused(mut self, routine: Routine, kind: fn(String) -> Error, words: &[&str]) {
        let before = self.contents();
        assert_error(routine(&mut self), kind, words);
        assert_eq!(self.contents(), before, "{words:?}");
    }
}

fn each_routine_refuses_each_argument_that_does_not_fit(target: Target) {
    let ctx = &target.context(Plan::Tuned);
    for (name, arguments, routine) in ROUTINES {
        let refuses = |odd: &str, shape, words: &[&str]| {
            let words = [&[&*format!("{name}: {odd} ")], words].concat().join("\n");
            Arguments::with(ctx, odd, (ctx, shape)).assert_refused(
                routine,
                Error::Shape,
                &words.lines().collect::<Vec<_>>(),
            );
        };
        refuses("a", Shape::matrix(3, 4).batch(COUNT), &["3 x 4"]);
        for &odd in arguments {
            refuses(odd, COLUMN.batch(4), &["4", "5"]);
            refuses(odd, COLUMN.batch(6), &["6", "5"]);
            if ["b", "pivots"].contains(&odd) {
                refuses(odd, Shape::vector(2).batch(COUNT), &["2 rows", "3 x 3"]);
            }
        }
        if arguments.contains(&"pivots") {
            refuses("pivots", Shape::matrix(3, 2).batch(COUNT), &["2 columns"]);
        }

        let mut fitting = Arguments::with(ctx, "", (ctx, COLUMN));
        let before = fitting.contents();
        routine(&mut fitting).unwrap();
        assert_ne!(fitting.contents(), before, "{name} changes nothing, so a stray run would go unseen");
    }
}

fn each_routine_refuses_an_argument_of_another_context(target: Target) {
    let ctx = &target.context(Plan::Tuned);
    for other in [ctx.sibling().unwrap(), Target::Cpu.context(Plan::Tuned)] {
        for (name, arguments, routine) in ROUTINES {
            for odd in arguments {
                let words = [&*format!("{name}: {odd} "), "different contexts"];
                Arguments::with(ctx, odd, (&other, COLUMN)).assert_refused(routine, Error::Context, &words);
            }
        }
    }
}

fn a_factorization_refuses_what_does_not_fit_and_keeps_its_factors(target: Target) {
    let ctx = &target.context(Plan::Tuned);
    let (a, oblong) = (filled(ctx, SQUARE, 4.0), filled(ctx, Shape::matrix(3, 2).batch(COUNT), 4.0));
    let short = filled(ctx, Shape::vector(2).batch(COUNT), 1.0);
    assert_error(Ldl::new(&oblong, Lower), Error::Shape, &["Ldl", "3 x 2"]);
    assert_error(Cholesky::new(&oblong, Lower), Error::Shape, &["Cholesky", "3 x 2"]);
    assert_error(Ldl::new(Input::from(&a).shift(&short), Lower), Error::Shape, &["shift", "2 x 1", "3 x 3"]);

    let mut ldl = Ldl::new(&a, Lower).unwrap();
    let (before, other) = (ldl.factors().to_vec(), filled(ctx, SQUARE, 9.0));
    assert_error(ldl.refactor(&oblong), Error::Shape, &["refactor", "2 columns"]);
    assert_error(ldl.refactor(filled(ctx, SQUARE.batch(4), 9.0)), Error::Shape, &["4 members", "5"]);
    assert_error(ldl.refactor(Input::from(&other).shift(&short)), Error::Shape, &["shift"]);
    assert_error(
        ldl.refactor_where(&other, &Buffer::from_slice(ctx, &[true; 4]).unwrap()),
        Error::Shape,
        &["mask", "4", "5"],
    );
    assert_error(ldl.refactor(filled(&ctx.sibling().unwrap(), SQUARE, 9.0)), Error::Context, &["refactor"]);
    assert_error(ldl.solve(&short), Error::Shape, &["b has 2 rows", "3 x 3"]);
    assert_error(ldl.inverse_into(&mut filled(ctx, COLUMN, 1.0)), Error::Shape, &["inverse", "1 columns"]);
    assert_eq!(ldl.factors().to_vec(), before);
}

fn a_view_must_stay_in_its_memory_and_a_mutable_one_must_not_overlap(target: Target) {
    let ctx = &target.context(Plan::Tuned);
    let mut memory = Buffer::<f64>::zeros(ctx, 45).unwrap();
    let packed = Order::ColumnMajor.strides(3);
    let table = |offsets: &[usize]| Layout::from_offsets(ctx, SQUARE.batch(2), packed, offsets).unwrap();
    let ragged = |offsets: [usize; 2]| {
        Layout::ragged(
            ctx,
            Order::RowMajor,
            &offsets.map(|offset| RaggedMember { offset, rows: 3, cols: 3, ld: 3 }),
        )
        .unwrap()
    };

    let outside = [
        Layout::from(SQUARE).offset(1),
        Layout::strided(SQUARE, packed, -9).offset(35),
        Layout::strided(SQUARE, Strides { row: isize::MAX, col: isize::MIN }, 9),
        Layout::from(SQUARE.batch(usize::MAX)),
        table(&[0, 37]),
        table(&[0, usize::MAX]),
        ragged([0, 37]),
        ragged([0, usize::MAX]),
    ];
    for layout in outside {
        assert_error(BatchRef::new(memory.span(), &layout), Error::Layout, &[]);
        assert_error(BatchMut::new(memory.span_mut(), &layout), Error::Layout, &[]);
    }

    let overlapping = [
        Layout::strided(SQUARE, packed, 0),
        Layout::strided(SQUARE, packed, 8),
        Layout::strided(SQUARE, Order::ColumnMajor.strides(2), 9),
        table(&[9, 1]),
        ragged([9, 1]),
    ];
    for layout in overlapping {
        BatchRef::new(memory.span(), &layout).unwrap();
        assert_error(BatchMut::new(memory.span_mut(), &layout), Error::Layout, &["overlap"]);
    }

    let foreign = Buffer::<f64>::zeros(&ctx.sibling().unwrap(), 45).unwrap();
    assert_error(BatchRef::new(foreign.span(), table(&[0, 9])), Error::Context, &["another context"]);
    assert_error(ctx.upload(&[0.0; 45], Shape::square(3)), Error::Layout, &["45", "9"]);
    assert_error(
        BatchRef::new(memory.span(), SQUARE).unwrap().submatrix(1..4, 0..3),
        Error::Shape,
        &["1..4", "3 rows"],
    );
}

fn each_routine_names_the_member_of_a_ragged_batch_that_does_not_fit(target: Target) {
    let ctx = &target.context(Plan::Tuned);
    for (name, _, routine) in ROUTINES
        .into_iter()
        .filter(|(_, arguments, _)| arguments.contains(&"pivots") || arguments.contains(&"b"))
    {
        let layout = Layout::ragged_square(ctx, Order::ColumnMajor, &[3, 1, 3, 2, 3]).unwrap();
        let arguments = Arguments {
            a: ctx.upload(&[4.0; 32], layout).unwrap(),
            ..Arguments::with(ctx, "", (ctx, COLUMN))
        };
        arguments.assert_refused(routine, Error::Shape, &[name, "in member 1", "3 rows", "1 x 1"]);
    }
}

fn running_out_of_memory_is_an_error_that_the_context_survives(target: Target) {
    let ctx = &target.context(Plan::Tuned);
    for len in [1 << 55, usize::MAX / 8, usize::MAX] {
        assert_error(Buffer::<f64>::zeros(ctx, len), Error::OutOfMemory, &[]);
    }
    assert_eq!(
        Cholesky::new(filled(ctx, Shape::square(1), 4.0), Lower).unwrap().factors().to_vec(),
        Ok(vec![2.0])
    );
}

fn a_gpu_refuses_host_memory(target: Target) {
    let ctx = &target.context(Plan::Tuned);
    assert_error(ctx.view(&[1.0], Shape::square(1)), Error::Context, &["host memory"]);
    assert_error(ctx.view_mut(&mut [1.0], Shape::square(1)), Error::Context, &["host memory"]);
}

fn a_device_that_is_named_never_falls_back(_: Target) {
    assert_error(Context::new(Device::Cuda(9999)), Error::Unavailable, &[]);
    let expected = if Context::new(Device::Cuda(0)).is_ok() { Device::Cuda(0) } else { Device::Cpu };
    assert_eq!(Context::new(Device::Auto).unwrap().device(), expected);
}
