//! Replacing a plot in one step.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Error, Result};

/// Checks that a plot could be written to `path`, and changes nothing.
pub(crate) fn check(path: &Path) -> Result<()> {
    draft(path).map(drop).map_err(|cause| file_error(path, cause))
}

/// Replaces an earlier file whole, or leaves it whole.
pub(super) fn write(path: &Path, svg: &str) -> Result<()> {
    let written = draft(path).and_then(|(mut draft, target)| {
        draft.write_all(svg.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(target)?;
        Ok(())
    });
    written.map_err(|cause| file_error(path, cause))
}

/// A new file beside the one that `path` leads to, and the name that it is to take.
fn draft(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg")) {
        return Err(io::Error::other("the name of a plot must end in .svg"));
    }
    let target = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
    let earlier = fs::metadata(&target).ok();
    if earlier.as_ref().is_some_and(|earlier| !earlier.is_file() || earlier.permissions().readonly()) {
        return Err(io::Error::other("it exists, and is not a file that may be written"));
    }
    let folder = target.parent().unwrap_or(&target);
    let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(earlier) = earlier {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    Ok((draft, target))
}

fn file_error(path: &Path, cause: io::Error) -> Error {
    Error::Input(format!("{}: {cause}", path.display()))
}
