//! Where the lines go: a file, else a `tracing` subscriber that wants them, else standard error.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use tracing::Level;

/// A kind of line.
#[derive(Clone, Copy, Debug)]
pub(super) enum Channel {
    Trace,
    Bench,
    Profile,
    /// The counts of an operand that is sound.
    Counts,
    Warning,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sink(Option<Arc<File>>);

/// Gives a line to the subscriber, and says whether there is one that wants it.
macro_rules! offer {
    ($target:literal, $level:expr, $line:expr) => {{
        let wanted = tracing::event_enabled!(target: $target, $level);
        if wanted {
            tracing::event!(target: $target, $level, "{}", $line);
        }
        wanted
    }};
}

impl Sink {
    /// Contexts and processes may share the file, because each line is appended in one piece.
    pub(crate) fn appending_to(path: &Path) -> io::Result<Self> {
        File::options().append(true).create(true).open(path).map(|file| Self(Some(Arc::new(file))))
    }

    pub(super) fn write(&self, channel: Channel, line: &str) {
        let label = match channel {
            Channel::Trace => "serried trace: ",
            Channel::Bench => "",
            Channel::Profile => "serried profile: ",
            Channel::Counts | Channel::Warning => "serried numerics: ",
        };
        let labelled = format!("{label}{line}\n");
        let written = self.0.as_deref().is_some_and(|mut file| file.write_all(labelled.as_bytes()).is_ok())
            || match channel {
                Channel::Trace => offer!("serried::trace", Level::INFO, line),
                Channel::Bench => offer!("serried::bench", Level::INFO, line),
                Channel::Profile => offer!("serried::profile", Level::INFO, line),
                Channel::Counts => offer!("serried::numerics", Level::INFO, line),
                Channel::Warning => offer!("serried::numerics", Level::WARN, line),
            };
        if !written {
            // A log that cannot be written is no reason to fail the call.
            let _ = io::stderr().write_all(labelled.as_bytes());
        }
    }
}
