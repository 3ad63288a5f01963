//! Every routine of `lapack` can be captured, and a replay on new data gives the bits of a call.

use std::collections::BTreeSet;

use serried::lapack::{self, Compute, EigenForm};
use serried::{Batch, Buffer, Context, Diag, Inertia, Norm, Op, Result, Shape, Side, Uplo};
use serried_testkit::generate;

use crate::harness::{Plan, Suite, Target};

pub(crate) fn register(suite: &mut Suite<'_>) {
    if suite.target == Target::Cpu {
        suite.once(the_list_has_every_public_routine);
    } else {
        suite.once(small_and_blocked_kernels_replay);
        suite.on_hardware().once(resident_and_split_kernels_replay);
    }
}

const MEMBERS: usize = 3;

struct Operands {
    /// Positive definite, so that every routine succeeds.
    a: Batch<f64>,
    other: Batch<f64>,
    b: Batch<f64>,
    vector: Batch<f64>,
    beside: Batch<f64>,
    nothing: Batch<f64>,
    /// Also the signs of determinants.
    norms: Buffer<f64>,
    values: Buffer<f64>,
    pivots: Batch<i32>,
    ranks: Buffer<i32>,
    counts: Buffer<Inertia>,
    info: Buffer<i32>,
}

impl Operands {
    fn new(ctx: &Context, n: usize) -> Result<Self> {
        let shape = |rows, cols| Shape::matrix(rows, cols).batch(MEMBERS);
        Ok(Self {
            a: ctx.zeros(shape(n, n))?,
            other: ctx.zeros(shape(n, n))?,
            b: ctx.zeros(shape(n, 2))?,
            vector: ctx.zeros(shape(n, 1))?,
            beside: ctx.zeros(shape(n - 1, 1))?,
            nothing: ctx.zeros(shape(n, 0))?,
            norms: Buffer::zeros(ctx, MEMBERS)?,
            values: Buffer::zeros(ctx, MEMBERS)?,
            pivots: ctx.zeros(shape(n, 1))?,
            ranks: Buffer::zeros(ctx, MEMBERS)?,
            counts: Buffer::zeros(ctx, MEMBERS)?,
            info: Buffer::zeros(ctx, MEMBERS)?,
        })
    }

    fn load(&mut self, data: &[Vec<f64>; 2]) -> Result<()> {
        let [a, other] = data;
        self.a.span_mut().copy_from_slice(a)?;
        for batch in [&mut self.other, &mut self.b, &mut self.vector, &mut self.beside] {
            let len = batch.span().len();
            batch.span_mut().copy_from_slice(&other[..len])?;
        }
        self.norms.span_mut().copy_from_slice(&[a[0]; MEMBERS])?;
        self.values.span_mut().copy_from_slice(&[0.0; MEMBERS])?;
        for mut span in [self.pivots.span_mut(), self.ranks.span_mut(), self.info.span_mut()] {
            span.copy_from_slice(&vec![0; span.span().len()])?;
        }
        self.counts.span_mut().copy_from_slice(&[Inertia::default(); MEMBERS])
    }

    /// All that a routine can write. A NaN makes it unequal to itself.
    fn read(&self) -> Result<impl PartialEq + use<>> {
        let numbers = [&self.a, &self.other, &self.b, &self.vector].map(|batch| batch.to_vec());
        let summaries = [self.norms.to_vec()?, self.values.to_vec()?];
        Ok((numbers, summaries, self.pivots.to_vec()?, self.ranks.to_vec()?, self.counts.to_vec()?))
    }
}

type Call = fn(&mut Operands) -> Result<()>;

/// The names of routines, with the name of the routine that prepares their operands, if any, and their calls.
macro_rules! routines {
    ($o:ident; $($($name:ident)|+ : $arguments:tt $(after $before:ident)?;)*) => {
        [$(routines!(@ $o, $($name)+, $arguments, concat!("" $(, stringify!($before))?))),*].concat()
    };
    (@ $o:ident, $($name:ident)+, $arguments:tt, $before:expr) => {
        vec![$((stringify!($name), $before, (|$o| lapack::$name $arguments) as Call)),+]
    };
}

fn routines() -> Vec<(&'static str, &'static str, Call)> {
    const L: Uplo = Uplo::Lower;
    const FORM: EigenForm = EigenForm::BAx;
    routines! { o;
        potrf: (L, o.a.view_mut(), o.info.span_mut());
        potrs: (L, o.a.view(), o.b.view_mut()) after potrf;
        potri: (L, o.a.view_mut(), o.info.span_mut()) after potrf;
        po_logdet: (o.a.view(), o.values.span_mut()) after potrf;
        pocon: (L, o.a.view(), o.norms.span(), o.values.span_mut()) after potrf;
        trtri: (L, Diag::NonUnit, o.a.view_mut(), o.info.span_mut());
        posv: (L, o.a.view_mut(), o.b.view_mut(), o.info.span_mut());
        po_solve: (L, o.a.view(), o.b.view_mut(), o.info.span_mut());
        poinv: (L, o.a.view_mut(), Some(o.values.span_mut()), o.info.span_mut());
        pstrf: (L, o.a.view_mut(), o.pivots.view_mut(), o.ranks.span_mut(), 0.0.into(), o.info.span_mut());

        sytrf | hetrf: (L, o.a.view_mut(), o.pivots.view_mut(), o.info.span_mut());
        sytrs | hetrs: (L, o.a.view(), o.pivots.view(), o.b.view_mut(), o.info.span_mut()) after sytrf;
        sytri | hetri: (L, o.a.view_mut(), o.pivots.view(), o.info.span_mut()) after sytrf;
        inertia: (L, o.a.view(), o.pivots.view(), 0.0.into(), o.counts.span_mut(), o.info.span_mut()) after sytrf;
        sy_slogdet | he_slogdet: (
            L, o.a.view(), o.pivots.view(), o.norms.span_mut(), o.values.span_mut(), o.info.span_mut()
        ) after sytrf;
        sycon | hecon: (
            L, o.a.view(), o.pivots.view(), o.norms.span(), o.values.span_mut(), o.info.span_mut()
        ) after sytrf;
        sysv | hesv: (L, o.a.view_mut(), o.pivots.view_mut(), o.b.view_mut(), None, o.info.span_mut());
        sy_solve | he_solve: (
            L, o.a.view(), o.b.view_mut(), Some((0.0.into(), o.counts.span_mut())), o.info.span_mut()
        );

        getrf: (o.a.view_mut(), o.pivots.view_mut(), o.info.span_mut());
        getrs: (Op::Plain, o.a.view(), o.pivots.view(), o.b.view_mut(), o.info.span_mut()) after getrf;
        getri: (o.a.view_mut(), o.pivots.view(), o.info.span_mut()) after getrf;
        ge_slogdet: (
            o.a.view(), o.pivots.view(), o.norms.span_mut(), o.values.span_mut(), o.info.span_mut()
        ) after getrf;
        gecon: (Norm::One, o.a.view(), o.norms.span(), o.values.span_mut()) after getrf;
        getrf_unpivoted: (o.a.view_mut(), o.info.span_mut());
        getrs_unpivoted: (Op::Plain, o.a.view(), o.b.view_mut()) after getrf_unpivoted;
        gesv: (o.a.view_mut(), o.pivots.view_mut(), o.b.view_mut(), o.info.span_mut());
        ge_solve: (o.a.view(), o.b.view_mut(), o.info.span_mut());
        lange: (Norm::One, o.a.view(), o.norms.span_mut());
        lansy | lanhe: (L, o.a.view(), o.norms.span_mut());

        geqrf: (o.a.view_mut(), o.vector.view_mut());
        orgqr | ungqr: (o.a.view_mut(), o.vector.view()) after geqrf;
        ormqr | unmqr: (Side::Left, Op::Plain, o.a.view(), o.vector.view(), o.b.view_mut()) after geqrf;
        geqrs: (Op::Plain, o.a.view(), o.vector.view(), o.b.view_mut(), 0.0, o.info.span_mut()) after geqrf;
        gels: (Op::Plain, o.a.view_mut(), o.vector.view_mut(), o.b.view_mut(), 0.0, o.info.span_mut());

        syev | heev: (Compute::Vectors, L, o.a.view_mut(), o.vector.view_mut(), o.info.span_mut());
        heev_into: (L, o.a.view(), o.vector.view_mut(), Some(o.other.view_mut()), o.info.span_mut());
        sygv | hegv: (
            FORM, Compute::Vectors, L, o.a.view_mut(), o.other.view_mut(), o.vector.view_mut(), o.info.span_mut()
        );
        hegv_into: (FORM, L, o.a.view(), o.other.view(), o.vector.view_mut(), None, o.info.span_mut());
        gesvd: (o.a.view(), o.vector.view_mut(), Some(o.other.view_mut()), None, o.info.span_mut());

        gtsv: (o.beside.view(), o.vector.view(), o.beside.view(), o.b.view_mut(), o.info.span_mut());
        poblttrf: (o.a.view_mut(), o.nothing.view_mut(), o.info.span_mut());
        poblttrs: (o.a.view(), o.nothing.view(), o.b.view_mut()) after poblttrf;
    }
}

fn replay_each(ctx: &Context, n: usize) -> Result<()> {
    let (routines, mut operands) = (routines(), Operands::new(ctx, n)?);
    let draw = |seed| generate::<f64>(n * n, MEMBERS, seed, |generator| generator.definite(n));
    let [old, new] = [[1, 2], [3, 4]].map(|seeds| seeds.map(draw));
    for &(name, before, call) in &routines {
        let prepare = |operands: &mut Operands, data| {
            operands.load(data)?;
            routines
                .iter()
                .filter(|routine| routine.0 == before)
                .try_for_each(|routine| routine.2(operands))?;
            operands.read()
        };
        let untouched = prepare(&mut operands, &old)?;
        // SAFETY: the context is this trial's alone, and the operands outlive the graph.
        let mut graph = unsafe { ctx.capture(|| call(&mut operands)) }?;
        assert!(operands.read()? == untouched, "{name} of order {n} ran during its capture");

        let untouched = prepare(&mut operands, &new)?;
        call(&mut operands)?;
        let expected = operands.read()?;
        assert!(expected != untouched && operands.info.to_vec()? == [0; MEMBERS], "{name} of order {n}");
        for _ in 0..2 {
            prepare(&mut operands, &new)?;
            graph.replay()?;
            assert!(operands.read()? == expected, "{name} of order {n} differs in its replay");
        }
    }
    Ok(())
}

fn small_and_blocked_kernels_replay(target: Target) {
    replay_each(&target.context(Plan::Tuned), 3).unwrap();
    replay_each(&target.context(Plan::Blocked), 7).unwrap();
}

fn resident_and_split_kernels_replay(target: Target) {
    for n in [65, 257] {
        replay_each(&target.context(Plan::Tuned), n).unwrap();
    }
}

fn the_list_has_every_public_routine(_: Target) {
    let functions = include_str!("../../../../surface/rust.txt").lines().filter_map(|line| {
        let (name, item) = line.strip_prefix("lapack::")?.split_once(": ")?;
        (item.starts_with("pub fn") && !name.contains(':') && name != "scratch_bytes").then_some(name)
    });
    assert_eq!(BTreeSet::from_iter(routines().into_iter().map(|routine| routine.0)), functions.collect());
}
