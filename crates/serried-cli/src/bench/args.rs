//! The command line, and the problems that it asks for.

use std::num::NonZeroUsize;

use clap::builder::BoolishValueParser;
use serried::{Context, Device, Order, Precision, Uplo};

use super::problem::{Form, Problem};
use super::routines::{self, Routine};
use super::sparse;
use crate::{Error, Result};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The routines to time [default: all the dense ones, on strided batches]
    #[arg(value_name = "ROUTINE", value_parser = named)]
    routines: Vec<Named>,
    /// A routine by its rocSOLVER name: sytrf (one matrix), sytrf_batched (an array of pointers) or
    /// sytrf_strided_batched
    #[arg(short, long, value_name = "NAME", value_parser = function, conflicts_with = "routines")]
    function: Option<(&'static Routine, Form)>,
    /// The orders of the matrices
    #[arg(
        short = 'n',
        value_name = "N,N...",
        value_delimiter = ',',
        default_value = "4,8,16,32,64,128,256,512"
    )]
    orders: Vec<NonZeroUsize>,
    /// The number of members [default: as many as fill 512 MB on a GPU, up to 2^20, or 32 MB on the CPU]
    #[arg(long, visible_alias = "batch_count", value_name = "N")]
    batch: Option<NonZeroUsize>,
    /// The element types: s, d, c or z
    #[arg(short = 'r', long = "precision", value_name = "R,R...", value_delimiter = ',', value_parser = precision, default_value = "d")]
    precisions: Vec<Precision>,
    /// The triangle: L or U
    #[arg(long, value_name = "L|U", value_parser = uplo, default_value = "L")]
    uplo: Uplo,
    /// The number of right-hand sides of a solve
    #[arg(long, value_name = "N", default_value = "1")]
    nrhs: NonZeroUsize,
    /// The distance between the columns of a matrix, or between its rows with --row-major [default: n]
    #[arg(long, value_name = "N")]
    lda: Option<usize>,
    /// The distance between the matrices [default: lda * n]
    #[arg(long = "strideA", value_name = "N")]
    stride: Option<usize>,
    /// Give Serried row-major data. A peer takes only column-major data, and keeps it
    #[arg(long)]
    row_major: bool,
    /// Give the indefinite routines KKT matrices with a zero block, instead of uniform entries
    #[arg(long)]
    kkt: bool,
    /// The number of CPU threads, for the peer too [default: SERRIED_NUM_THREADS, or every core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Also time cuBLAS, cuSOLVER and cuSPARSE on a GPU, or OpenBLAS (SERRIED_PEER_LAPACK, or the system's) on the CPU
    #[arg(long)]
    pub(super) peers: bool,
    /// The number of timed calls, which follow two warm-up calls
    #[arg(short, long, value_name = "N", default_value = "7")]
    pub(super) iters: NonZeroUsize,
    /// Check the residual of every member, however long that takes, instead of those of a spread of them
    #[arg(short, long, value_name = "0|1", num_args = 0..=1, default_value = "0", default_missing_value = "1")]
    #[arg(action = clap::ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true, hide_default_value = true)]
    pub(super) verify: bool,
    /// Print only the microseconds that a call takes
    #[arg(long, value_name = "0|1", num_args = 0..=1, default_value = "0", default_missing_value = "1")]
    #[arg(action = clap::ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true, hide_default_value = true)]
    pub(super) perf: bool,
    /// Print the bytes of scratch that a call needs, and time nothing
    #[arg(long = "mem_query", value_name = "0|1", num_args = 0..=1, default_value = "0", default_missing_value = "1")]
    #[arg(action = clap::ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true, hide_default_value = true)]
    pub(super) mem_query: bool,
    /// Make three members singular, and check that they are reported
    #[arg(long, value_name = "0|1", num_args = 0..=1, default_value = "0", default_missing_value = "1")]
    #[arg(action = clap::ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true, hide_default_value = true)]
    singular: bool,
    #[command(flatten)]
    pub(super) sparse: sparse::Args,
}

#[derive(Clone, Copy, Debug)]
enum Named {
    Dense(&'static Routine),
    Sparse(sparse::Routine),
}

fn named(name: &str) -> Result<Named, String> {
    let all = sparse::Routine::ALL;
    if let Some(routine) = all.into_iter().find(|routine| routine.name() == name) {
        return Ok(Named::Sparse(routine));
    }
    let with_sparse = |dense| format!("{dense}, {}", all.map(sparse::Routine::name).join(", "));
    routines::find(name).map(Named::Dense).map_err(with_sparse)
}

fn function(name: &str) -> Result<(&'static Routine, Form), String> {
    let forms = [("_strided_batched", Form::Strided), ("_batched", Form::Pointers)];
    let batched = forms.into_iter().find_map(|(suffix, form)| Some((name.strip_suffix(suffix)?, form)));
    let (routine, form) = batched.unwrap_or((name, Form::Single));
    Ok((routines::find(routine)?, form))
}

fn precision(letter: &str) -> Result<Precision, &'static str> {
    let is_named = |precision: &Precision| precision.to_string().eq_ignore_ascii_case(letter);
    Precision::ALL.into_iter().find(is_named).ok_or("use s, d, c or z")
}

fn uplo(letter: &str) -> Result<Uplo, &'static str> {
    match letter {
        "L" | "l" => Ok(Uplo::Lower),
        "U" | "u" => Ok(Uplo::Upper),
        _ => Err("use L or U"),
    }
}

/// Enough members that no cache holds them.
fn full_batch(ctx: &Context, precision: Precision, n: usize) -> usize {
    let (bytes, most) = if ctx.device() == Device::Cpu { (1 << 25, usize::MAX) } else { (1 << 29, 1 << 20) };
    (bytes / precision.bytes() / n / n).clamp(1, most)
}

impl Args {
    /// 0 leaves the choice to the library.
    pub(super) fn threads(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }

    /// The matrices of the sparse routines that were named.
    pub(super) fn jobs(&self, ctx: &Context) -> Result<Vec<sparse::Job>> {
        let sparse = |named: &Named| if let Named::Sparse(routine) = *named { Some(routine) } else { None };
        let routines: Vec<_> = self.routines.iter().filter_map(sparse).collect();
        if let Some(name) = routines.first().map(|routine| routine.name()) {
            if self.precisions != [Precision::F64] {
                return Err(Error::Input(format!("{name} is timed only with -r d")));
            }
            if self.mem_query {
                return Err(Error::Input(format!("--mem_query is for the dense routines, not for {name}")));
            }
        }
        self.sparse.jobs(ctx.device(), &routines)
    }

    /// Every dense combination that was asked for. All are checked before the first is timed.
    pub(super) fn problems(&self, ctx: &Context) -> Result<Vec<Problem>> {
        let dense = |named: &Named| if let Named::Dense(routine) = *named { Some(routine) } else { None };
        let mut problems = Vec::new();
        for &precision in &self.precisions {
            let chosen: Vec<_> = match self.function {
                Some(function) => vec![function],
                None if self.routines.is_empty() => {
                    routines::distinct(precision).map(|routine| (routine, Form::Strided)).collect()
                }
                None => {
                    self.routines.iter().filter_map(dense).map(|routine| (routine, Form::Strided)).collect()
                }
            };
            for (routine, form) in chosen {
                for n in &self.orders {
                    problems.push(self.problem(ctx, routine, form, precision, n.get())?);
                }
            }
        }
        Ok(problems)
    }

    fn problem(
        &self,
        ctx: &Context,
        routine: &'static Routine,
        form: Form,
        precision: Precision,
        n: usize,
    ) -> Result<Problem> {
        let count = match (form, self.batch.map(usize::from)) {
            (Form::Single, None | Some(1)) => 1,
            (Form::Single, Some(count)) => {
                let name = routine.name;
                return Err(Error::Input(format!(
                    "-f {name} is for one matrix: for {count}, use -f {name}_strided_batched"
                )));
            }
            (_, count) => count.unwrap_or_else(|| full_batch(ctx, precision, n)),
        };
        let lda = self.lda.unwrap_or(n);
        if lda < n {
            return Err(Error::Input(format!("--lda is {lda}, which is less than n = {n}")));
        }
        let stride = self.stride.unwrap_or(lda.saturating_mul(n));
        if stride < lda.saturating_mul(n) {
            return Err(Error::Input(format!(
                "--strideA is {stride}, which is less than lda * n = {lda} * {n}"
            )));
        }

        // The peers take their sizes as 32-bit integers.
        let nrhs = if routine.is_solve() { self.nrhs.get() } else { 0 };
        let sizes = [("-n", n), ("--lda", lda), ("--nrhs", nrhs), ("--batch", count)];
        if let Some((flag, size)) = sizes.into_iter().find(|&(_, size)| i32::try_from(size).is_err()) {
            return Err(Error::Input(format!("{flag} is {size}, but the limit is {}", i32::MAX)));
        }
        let order = if self.row_major { Order::RowMajor } else { Order::ColumnMajor };
        let (uplo, kkt, singular) = (self.uplo, self.kkt, self.singular);
        Ok(Problem {
            ctx: ctx.clone(),
            routine,
            form,
            precision,
            uplo,
            order,
            n,
            nrhs,
            count,
            lda,
            stride,
            kkt,
            singular,
        })
    }
}
