//! Ten times the work takes about ten times the memory. The benchmark shows the same of time.

use serried::krylov::{self, Stop};
use serried::sparse::{Analysis, BlockSize, Bsr, Ic0, Ilu0, Ordering, Shift, TinyPivots};
use serried::{Buffer, Cholesky, Context, Eigh, Ldl, Lu, Qr, Result, Shape, Svd, Uplo};
use serried_testkit::generate;
use serried_testkit::sparse::grid;

use crate::allocation::lone_context;
use crate::harness::meter::{Pool, host_peak};
use crate::harness::{Plan, Suite, Target};

pub(crate) fn register(suite: &mut Suite<'_>) {
    suite.on_hardware().alone(memory_grows_no_faster_than_a_batch_or_a_sparse_matrix);
}

/// Work of the usual size, or of ten times that, and how many entries its matrices have.
type Job = fn(&Context, bool) -> Result<usize>;

fn dense(ctx: &Context, n: usize, count: usize) -> Result<usize> {
    let entries = generate::<f64>(n * n, count, 1, |generator| generator.definite(n));
    let a = ctx.upload(&entries, Shape::square(n).batch(count))?;
    let b = ctx.zeros(Shape::vector(n).batch(count))?;
    Ldl::new(&a, Uplo::Lower)?.solve(&b)?;
    Cholesky::new(&a, Uplo::Lower)?.inverse()?;
    Lu::new(&a)?.inverse()?;
    Qr::new(&a)?.solve(&b)?;
    Eigh::new(&a, Uplo::Lower)?.check()?;
    Svd::thin(&a)?.check()?;
    Ok(entries.len())
}

fn sparse(ctx: &Context, side: usize) -> Result<usize> {
    let blocks = grid(side, 27, 2, 1);
    let a = Bsr::from_triplets(ctx, blocks.order(), BlockSize::Auto, blocks.triplets())?;
    let (b, stop) = (Buffer::from_slice(ctx, &vec![1.0; blocks.order()])?, Stop::relative(1e-8));
    for ordering in [Ordering::Natural, Ordering::Rcm, Ordering::Color] {
        let (analysis, mut x) = (Analysis::new(a.pattern(), ordering)?, Buffer::zeros(ctx, b.len())?);
        assert!(krylov::cg(&a, &b, &mut x, &Ic0::new(&a, &analysis, Shift::Auto)?, stop)?.converged());
        let (m, mut x) = (Ilu0::new(&a, &analysis, TinyPivots::Keep)?, Buffer::zeros(ctx, b.len())?);
        assert!(krylov::gmres(&a, &b, &mut x, &m, 10, stop)?.converged());
    }
    Ok(blocks.values.len())
}

fn memory_grows_no_faster_than_a_batch_or_a_sparse_matrix(target: Target) {
    let jobs: [Job; 3] = [
        |ctx, tenfold| dense(ctx, 8, if tenfold { 10_000 } else { 1000 }),
        |ctx, tenfold| dense(ctx, 65, if tenfold { 80 } else { 8 }),
        |ctx, tenfold| sparse(ctx, if tenfold { 19 } else { 9 }),
    ];
    let (ctx, _) = lone_context(target, Plan::Tuned);
    let pool = (target == Target::Cuda).then(|| Pool::of(&ctx));
    for (index, job) in jobs.into_iter().enumerate() {
        // The first run loads the kernels, and leaves the thread its scratch.
        job(&ctx, false).unwrap();
        let [usual, tenfold] = [false, true].map(|tenfold| {
            let (mut entries, mut host) = (0, 0);
            let mut run = || host = host_peak(|| entries = job(&ctx, tenfold).unwrap());
            let device = match &pool {
                Some(pool) => pool.peak(run),
                None => {
                    run();
                    0
                }
            };
            [host, device].map(|bytes| bytes as f64 / entries as f64)
        });
        let growth =
            format!("job {index}: {usual:.1?} bytes an entry on host and device, then {tenfold:.1?}");
        println!("{growth}");
        assert!(usual[0] >= 8.0, "the matrices themselves are not counted in {growth}");
        assert!(usual.iter().zip(tenfold).all(|(usual, tenfold)| tenfold <= 1.25 * usual), "{growth}");
    }
}
