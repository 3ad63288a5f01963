//! Replacing a file in one step.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use serried_core::Result;
use tempfile::NamedTempFile;

use super::{Array, BUFFER_BYTES, file_error, malformed, mtx, npy};

/// Writes `array` in the format that the name ends with: `.npy`, `.mtx` or `.mtx.gz`.
///
/// The data goes to a new file in the same folder, which then takes the name. So an earlier file is
/// replaced whole or left whole. Matrix Market stores a vector as one column.
///
/// # Errors
/// [`Error::File`](serried_core::Error::File) if the name has another ending, if a Matrix Market file
/// would need more than two dimensions, or if the file cannot be written.
pub fn write(path: impl AsRef<Path>, array: &Array) -> Result<()> {
    let path = path.as_ref();
    Output::create(path, array.shape())
        .and_then(|output| output.commit(array))
        .map_err(|cause| file_error(path, &cause))
}

/// Checks that [`write()`] would accept `path` for an array of this shape, and changes nothing. Call it
/// before a long computation.
///
/// # Errors
/// Those of [`write()`].
pub fn check_output(path: impl AsRef<Path>, shape: &[usize]) -> Result<()> {
    let path = path.as_ref();
    Output::create(path, shape).map(drop).map_err(|cause| file_error(path, &cause))
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Npy,
    Mtx,
    MtxGz,
}

struct Output {
    format: Format,
    draft: NamedTempFile,
    target: PathBuf,
}

impl Output {
    fn create(path: &Path, shape: &[usize]) -> io::Result<Self> {
        let name = path.to_string_lossy().to_lowercase();
        let endings = [(".npy", Format::Npy), (".mtx", Format::Mtx), (".mtx.gz", Format::MtxGz)];
        let Some((_, format)) = endings.into_iter().find(|(ending, _)| name.ends_with(ending)) else {
            return Err(malformed("the name of an output file must end in .npy, .mtx or .mtx.gz"));
        };
        if format != Format::Npy && shape.len() > 2 {
            return Err(malformed(format!(
                "Matrix Market cannot hold an array of shape {shape:?}; use .npy"
            )));
        }

        // A symbolic link stays one: it is the file behind it that is replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let earlier = fs::metadata(&target).ok();
        if earlier.as_ref().is_some_and(|earlier| !earlier.is_file() || earlier.permissions().readonly()) {
            return Err(malformed("it exists, and is not a file that may be written"));
        }
        let folder = target.parent().unwrap_or(&target);
        let draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
        if let Some(earlier) = earlier {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        Ok(Self { format, draft, target })
    }

    fn commit(self, array: &Array) -> io::Result<()> {
        let mut file = BufWriter::with_capacity(BUFFER_BYTES, self.draft.as_file());
        match self.format {
            Format::Npy => npy::write(&mut file, array)?,
            Format::Mtx => mtx::write(&mut file, array)?,
            Format::MtxGz => {
                let mut text = BufWriter::new(GzEncoder::new(&mut file, Compression::default()));
                mtx::write(&mut text, array)?;
                text.into_inner()?.finish()?;
            }
        }
        file.flush()?;
        drop(file);
        self.draft.as_file().sync_all()?;
        self.draft.persist(&self.target)?;
        Ok(())
    }
}
