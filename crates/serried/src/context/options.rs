//! A context's settings, and their defaults from the environment.

use std::env;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::str::FromStr;

use serried_cpu::{Cpu, Tuning};

use crate::{Error, Result};

/// Settings for [`Context::with_options`](crate::Context::with_options).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    threads: Option<NonZeroUsize>,
}

impl Options {
    /// Limits a CPU context to this many threads. 0 is the default: `SERRIED_NUM_THREADS`, or every core.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = NonZeroUsize::new(threads);
        self
    }

    pub(crate) fn open_cpu(&self) -> Result<Cpu> {
        let threads = match self.threads {
            None => variable("SERRIED_NUM_THREADS")?.and_then(NonZeroUsize::new),
            chosen => chosen,
        };
        let mut tuning = Tuning::default();
        tuning.isa = variable("SERRIED_CPU_ISA")?.unwrap_or(tuning.isa);
        Cpu::new(threads, tuning)
    }
}

fn variable<T: FromStr<Err: Display>>(name: &str) -> Result<Option<T>> {
    let Some(text) = env::var_os(name).filter(|text| !text.is_empty()) else { return Ok(None) };
    let parsed = text.to_string_lossy().trim().parse();
    parsed.map(Some).map_err(|cause| Error::Argument(format!("{name} is {text:?}: {cause}")))
}
