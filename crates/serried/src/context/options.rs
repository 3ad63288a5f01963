//! A context's settings, and their defaults from the environment.

use std::env;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use serried_cpu::{Cpu, Tuning};

use crate::observe::{Settings, Sink};
use crate::{CheckNumerics, Error, Result};

/// Settings for [`Context::with_options`](crate::Context::with_options).
///
/// The log's lines go to the [file](Self::log_file) if there is one. Otherwise they are `tracing` events with the
/// targets `serried::trace`, `serried::bench`, `serried::profile` and `serried::numerics`, at the level `INFO` or,
/// for the check's warnings, `WARN`. A line that no subscriber wants goes to standard error.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    threads: Option<NonZeroUsize>,
    trace: Option<bool>,
    bench: Option<bool>,
    profile: Option<bool>,
    log_file: Option<PathBuf>,
    check: Option<CheckNumerics>,
}

impl Options {
    /// Limits a CPU context to this many threads. 0 is the default: `SERRIED_NUM_THREADS`, or every core.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = NonZeroUsize::new(threads);
        self
    }

    /// Whether each call is logged with its arguments and its kernels. The default is `trace` in `SERRIED_LOG`.
    #[must_use]
    pub fn log_trace(self, on: bool) -> Self {
        Self { trace: Some(on), ..self }
    }

    /// Whether each call logs a `serried bench` command that replays it. The default is `bench` in `SERRIED_LOG`.
    #[must_use]
    pub fn log_bench(self, on: bool) -> Self {
        Self { bench: Some(on), ..self }
    }

    /// Whether calls are counted and timed, for [`Context::profile`](crate::Context::profile) and for the log when
    /// the context is dropped. The default is `profile` in `SERRIED_LOG`.
    #[must_use]
    pub fn log_profile(self, on: bool) -> Self {
        Self { profile: Some(on), ..self }
    }

    /// Appends the log, and the check's warnings, to a file. The default is `SERRIED_LOG_FILE`.
    #[must_use]
    pub fn log_file(self, path: impl Into<PathBuf>) -> Self {
        Self { log_file: Some(path.into()), ..self }
    }

    /// Sets the numerics check. The default is `SERRIED_CHECK_NUMERICS`, or none.
    #[must_use]
    pub fn check_numerics(self, check: CheckNumerics) -> Self {
        Self { check: Some(check), ..self }
    }

    pub(crate) fn open_cpu(&self) -> Result<Cpu> {
        let threads = match self.threads {
            None => variable("SERRIED_NUM_THREADS", str::parse)?.and_then(NonZeroUsize::new),
            chosen => chosen,
        };
        let mut tuning = Tuning::default();
        tuning.isa = variable("SERRIED_CPU_ISA", str::parse)?.unwrap_or(tuning.isa);
        Cpu::new(threads, tuning)
    }

    pub(crate) fn open_log(&self) -> Result<Settings> {
        let listed = variable("SERRIED_LOG", parse_log)?.unwrap_or_default();
        let check = match self.check {
            None => variable("SERRIED_CHECK_NUMERICS", parse_check)?,
            chosen => chosen,
        };
        let mut settings = Settings {
            trace: self.trace.unwrap_or(listed.trace),
            bench: self.bench.unwrap_or(listed.bench),
            profile: self.profile.unwrap_or(listed.profile),
            check: check.unwrap_or_default(),
            sink: Sink::default(),
        };
        let (name, path) = match &self.log_file {
            Some(path) => ("the log file", Some(path.into())),
            None => ("SERRIED_LOG_FILE", env::var_os("SERRIED_LOG_FILE").filter(|path| !path.is_empty())),
        };
        if let Some(path) = path.filter(|_| settings.is_on()) {
            let refused = |cause| Error::File(format!("{name} is {path:?}: {cause}"));
            settings.sink = Sink::appending_to(path.as_ref()).map_err(refused)?;
        }
        Ok(settings)
    }
}

fn variable<T, E: Display>(name: &str, parse: fn(&str) -> Result<T, E>) -> Result<Option<T>> {
    let Some(text) = env::var_os(name).filter(|text| !text.is_empty()) else { return Ok(None) };
    let parsed = parse(text.to_string_lossy().trim());
    parsed.map(Some).map_err(|cause| Error::Argument(format!("{name} is {text:?}: {cause}")))
}

fn parse_log(text: &str) -> Result<Settings, &'static str> {
    let mut settings = Settings::default();
    for word in text.split(',') {
        match word.trim() {
            "trace" => settings.trace = true,
            "bench" => settings.bench = true,
            "profile" => settings.profile = true,
            "off" => {}
            _ => return Err("use any of trace, bench and profile, with commas between them, or off"),
        }
    }
    Ok(settings)
}

fn parse_check(text: &str) -> Result<CheckNumerics, &'static str> {
    match text {
        "off" => Ok(CheckNumerics::Off),
        "warn" => Ok(CheckNumerics::Warn),
        "fail" => Ok(CheckNumerics::Fail),
        _ => Err("use warn, fail or off"),
    }
}
