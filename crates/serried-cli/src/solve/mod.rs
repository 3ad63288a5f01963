//! `serried solve`: read, equilibrate, judge, factor, solve, refine, report.

mod factor;
mod problem;
mod refine;
mod report;
mod scaled;

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use serried::io::{self, Array};
use serried::{Complex, Context, Device, Precision};

use crate::number::Number;
use crate::{Error, Global, Result, Status};
use factor::Factorization;
use problem::{Files, Problem};
use report::Report;
use scaled::Scaled;

#[derive(Debug, clap::Args)]
#[command(after_long_help = RULES)]
pub(crate) struct Args {
    /// The matrix (.mtx, .mtx.gz or .npy), or a .npy of shape (batch, n, n) [default: 100,000 generated KKT systems]
    a: Option<PathBuf>,
    /// Right-hand sides: (n) or (n, k); for a batch, (batch, n) or (batch, n, k) [default: A times ones]
    b: Option<PathBuf>,
    /// Write the solution, in B's shape, to a .npy, .mtx or .mtx.gz file
    #[arg(short, long, value_name = "X")]
    output: Option<PathBuf>,
    /// The factorization
    #[arg(long, value_enum, default_value_t)]
    method: Method,
}

const RULES: &str = "\
Each member is first scaled by powers of two, which is exact, so that its entries are at most
about 1 and every row has one near 1 in a column of its own. Then:

  It is symmetric if each entry is within 1e-12 of its mirror image (1e-5 in single precision),
  measured against the two diagonal entries, or against the two rows both scaled and as given.
  If it is not, nothing is solved, and the exit status is 2.

  It is singular if an eigenvalue or a pivot is within 8 sqrt(n) eps of zero. Its solution is NaN,
  the other members are solved and written, and the exit status is 1.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    /// Cholesky if every member is positive definite, and otherwise ldl
    #[default]
    Auto,
    /// Cholesky. A member that is not positive definite fails
    Cholesky,
    /// L D L^T with Bunch-Kaufman pivoting
    Ldl,
}

pub(crate) fn run(args: &Args, global: &Global) -> Result<Status> {
    let start = Instant::now();
    let ctx = global.context()?;
    if ctx.device() == Device::Cpu {
        // The passes on the host keep to the library's limit on threads.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(ctx.threads()).build_global();
        pool.map_err(|cause| Error::Input(format!("cannot start {} threads: {cause}", ctx.threads())))?;
    }
    if let Some(output) = args.output.as_ref().and_then(|output| fs::canonicalize(output).ok()) {
        let mut inputs = [&args.a, &args.b].into_iter().flatten();
        if let Some(input) = inputs.find(|input| fs::canonicalize(input).is_ok_and(|input| input == output)) {
            return Err(Error::Input(format!(
                "{}: the solution would overwrite this input",
                input.display()
            )));
        }
    }
    let report = match &args.a {
        None => solve(&ctx, Problem::generated(), args),
        Some(a) => {
            let files = Files::read(a, args.b.as_deref())?;
            match files.precision() {
                Precision::F32 => solve::<f32>(&ctx, files.into_problem()?, args),
                Precision::F64 => solve::<f64>(&ctx, files.into_problem()?, args),
                Precision::C32 => solve::<Complex<f32>>(&ctx, files.into_problem()?, args),
                Precision::C64 => solve::<Complex<f64>>(&ctx, files.into_problem()?, args),
            }
        }
    }?;
    if global.json { report.print_json(&ctx) } else { report.print_text(&ctx, start.elapsed()) }?;
    Ok(report.name_failures())
}

fn solve<T: Number>(ctx: &Context, problem: Problem<T>, args: &Args) -> Result<Report> {
    if let Some(path) = &args.output {
        io::check_output(path, &problem.b_shape)?;
    }
    let scaled = Scaled::new(&problem)?;
    let mut factorization = Factorization::new(ctx, &scaled, args.method)?;
    let mut solution = refine::solve(ctx, &scaled, &factorization)?;
    if solution.has_stalled() {
        let scaled = scaled.mildly();
        factorization.refactor(&scaled.upload(ctx)?)?;
        solution.improve(refine::solve(ctx, &scaled, &factorization)?);
    }
    if let Some(path) = &args.output {
        let x = problem::transposed(solution.x, problem.nrhs, problem.n);
        io::write(path, &Array::new(&problem.b_shape, T::into_values(x))?)?;
    }
    Ok(Report {
        name: problem.source.name,
        precision: T::PRECISION,
        n: problem.n,
        nrhs: problem.nrhs,
        method: factorization.method(),
        reason: factorization.reason,
        inertia: factorization.inertia,
        outcomes: solution.outcomes,
        refinements: solution.refinements,
        time: factorization.time + solution.time,
        output: args.output.clone(),
    })
}
