//! What the commands agree on about the files that they are given.

use std::borrow::Cow;
use std::fs;
use std::path::Path;

use serried::io::Contents;
use serried_testkit::{C64, Element};

use crate::number::with_numbers;
use crate::{Error, Result};

/// The number of the first row, as the file's format has it. NumPy names its files itself, while Matrix Market's go by
/// many names.
pub(crate) fn index_base(path: &Path) -> usize {
    usize::from(!path.file_name().unwrap_or_default().to_string_lossy().to_lowercase().contains(".npy"))
}

/// Refuses an `output`, which a message calls `what`, that is the same file as `input`.
pub(crate) fn protect(input: &Path, output: &Path, what: &str) -> Result<()> {
    match (fs::canonicalize(input), fs::canonicalize(output)) {
        (Ok(read), Ok(written)) if read == written => {
            Err(Error::Input(format!("{}: the {what} would overwrite this input", input.display())))
        }
        _ => Ok(()),
    }
}

/// The entries that a sparse file stores, or row by row those of a dense one that are not zero in every member.
pub(crate) fn pattern(contents: &Contents, [rows, cols]: [usize; 2]) -> Cow<'_, [[i32; 2]]> {
    if let Contents::Sparse(triplets) = contents {
        return triplets.positions().into();
    }
    let position = |at: usize| Some([(at / cols).try_into().ok()?, (at % cols).try_into().ok()?]);
    with_numbers!(contents.values(), |numbers| {
        let size = rows.saturating_mul(cols).min(numbers.len());
        let is_used = |&at: &usize| numbers[at..].iter().step_by(size).any(|one| one.widen() != C64::ZERO);
        (0..size).filter(is_used).filter_map(position).collect()
    })
}
