//! The `serried` program, as a function, for the packages that offer it under a launcher of their own.

mod bench;
mod devices;
mod equilibrate;
mod files;
mod inspect;
mod number;
mod output;
mod plot;
mod solve;
mod symmetry;

use std::ffi::OsString;
use std::io;

use clap::Parser;
use serried::{Context, Device};

/// Linear algebra for many matrices at once, on a GPU or a CPU
#[derive(Debug, Parser)]
#[command(name = "serried", bin_name = "serried", version, after_help = EXIT_STATUSES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

const EXIT_STATUSES: &str =
    "The exit status is 0 for success, 1 for a numerical failure, and 2 for bad input.";

/// The flags that every command takes.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Options of every command")]
struct Global {
    /// Where to run: auto, cpu, cuda or cuda:N. Only auto falls back to the CPU
    #[arg(long, global = true, default_value_t)]
    device: Device,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

impl Global {
    fn context(&self) -> Result<Context> {
        Context::new(self.device).map_err(|error| match error {
            serried::Error::Unavailable(cause) => {
                Error::Input(format!("{} cannot be used: {cause}", self.device))
            }
            other => other.into(),
        })
    }
}

/// The bytes in a flag's number of gigabytes.
fn gigabytes(text: &str) -> Result<usize, &'static str> {
    let amount = text.parse::<f64>().ok().filter(|&amount| amount > 0.0);
    amount.map(|amount| (amount * 1e9).round() as usize).ok_or("use a positive number, such as 8 or 0.5")
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Solve A X = B, for one matrix or a batch of them
    Solve(solve::Args),
    /// Describe the matrix or the batch in a file
    Inspect(inspect::Args),
    /// Time routines, beside other libraries if asked, and check their results
    Bench(Box<bench::Args>),
    /// List the devices, and say why a GPU cannot be used
    Devices,
}

/// How a command that ran to its end went. It is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Success = 0,
    NumericalFailure = 1,
}

/// What stops a command. It is printed as one line, and the exit status is 2.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Library(#[from] serried::Error),
    #[error("{0}")]
    Input(String),
    #[error("cannot write to standard output: {0}")]
    Output(io::Error),
}

type Result<T, E = Error> = std::result::Result<T, E>;

/// The exit status after bad input, which is also clap's for a bad command line.
const BAD_INPUT: u8 = 2;

/// Runs the program on a command line, whose first word is the program's name, and returns its exit
/// status: 0 for success, 1 for a numerical failure, and 2 for bad input.
///
/// It writes to the standard output and the standard error of the process, and sends the library's
/// warnings there too, unless the process has a `tracing` subscriber already.
pub fn run(arguments: Vec<OsString>) -> u8 {
    let Cli { command, global } = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        // The help and the version come this way too. A reader that has gone needs neither.
        Err(message) => {
            let _ = message.print();
            return if message.use_stderr() { BAD_INPUT } else { Status::Success as u8 };
        }
    };
    let _ = tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_max_level(tracing::Level::WARN)
        .with_target(false)
        .without_time()
        .log_internal_errors(false)
        .try_init();
    let outcome = match &command {
        Command::Solve(args) => solve::run(args, &global),
        Command::Inspect(args) => inspect::run(args, &global),
        Command::Bench(args) => bench::run(args, &global),
        Command::Devices => devices::run(&global),
    };
    match outcome {
        Ok(status) => status as u8,
        Err(error) => {
            output::complain(error);
            BAD_INPUT
        }
    }
}
