//! Matrix Market and NumPy files.
//!
//! ```
//! use serried::io::{self, Array, Values};
//!
//! let folder = tempfile::tempdir().unwrap();
//! let path = folder.path().join("a.mtx");
//! let a = Array::new(&[2, 2], Values::F64(vec![1.0, 2.0, 3.0, 4.0]))?;
//! io::write(&path, &a)?;
//! assert_eq!(io::read(&path)?.into_dense()?, a);
//! # Ok::<(), serried::Error>(())
//! ```

mod contents;
mod draft;
mod lines;
mod mtx;
mod npy;
mod output;

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use serried_core::{Error, Result};

#[doc(hidden)]
pub use contents::is_available;
pub use contents::{Array, Contents, Triplets, Values};
#[doc(hidden)]
pub use draft::Draft;
#[doc(hidden)]
pub use output::check_output;
pub use output::write;

const BUFFER_BYTES: usize = 1 << 17;

/// No deflate stream expands by more than this.
const MAX_DEFLATE_RATIO: u64 = 1032;

/// Reads a Matrix Market or a NumPy `.npy` file, compressed with gzip or not. The first bytes tell
/// which it is, whatever its name.
///
/// The triangle that a symmetric, skew-symmetric or Hermitian file leaves out is filled in, and
/// repeated entries are summed. Matrix Market values are `f64` or `Complex<f64>`. A NumPy array keeps
/// its precision, except that integers and booleans become `f64`. NaN and infinities are kept.
///
/// # Errors
/// [`Error::File`], which names the file and, in a text file, the line.
pub fn read(path: impl AsRef<Path>) -> Result<Contents> {
    let path = path.as_ref();
    open(path).map_err(|cause| file_error(path, &cause))
}

fn open(path: &Path) -> io::Result<Contents> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    // A pipe has no size to hold a header against.
    let size = if metadata.is_file() { metadata.len() } else { u64::MAX };
    let mut reader = BufReader::with_capacity(BUFFER_BYTES, file);
    if reader.fill_buf()?.starts_with(b"\x1f\x8b") {
        let inflated = BufReader::with_capacity(BUFFER_BYTES, MultiGzDecoder::new(reader));
        return parse(inflated, size.saturating_mul(MAX_DEFLATE_RATIO));
    }
    parse(reader, size)
}

/// Parses a stream that has at most `max_bytes` bytes.
fn parse(mut reader: impl BufRead, max_bytes: u64) -> io::Result<Contents> {
    let start = reader.fill_buf()?;
    if start.starts_with(b"\x93NUMPY") {
        npy::read(reader, max_bytes).map(Contents::Dense)
    } else if let Some(cause) = other_format(start) {
        Err(malformed(cause))
    } else {
        mtx::read(reader, max_bytes)
    }
}

/// What to say of a file that starts like this, if it is of a kind that matrices often come in.
fn other_format(start: &[u8]) -> Option<&'static str> {
    match start {
        [b'P', b'K', 3, 4, ..] => Some(
            "this is a zip archive, such as .npz; save one array with numpy.save, or a sparse matrix with \
             scipy.io.mmwrite",
        ),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Some("this is UTF-16 text; save it as UTF-8"),
        _ if start.get(256..)?.starts_with(b"\0ustar") => Some("this is a tar archive; unpack it first"),
        _ => None,
    }
}

fn malformed(cause: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.into())
}

fn file_error(path: &Path, cause: &io::Error) -> Error {
    Error::File(format!("{}: {cause}", path.display()))
}
