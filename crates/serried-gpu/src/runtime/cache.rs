//! Compiled kernels on disk. The cache is disposable: anything wrong with it only costs a compilation.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use serried_core::Result;
use sha2::{Digest, Sha256};

/// A folder of entries, each named by the hash of all that it was built from and led by its own checksum.
#[derive(Clone, Debug)]
pub struct DiskCache {
    folder: Option<PathBuf>,
}

impl DiskCache {
    /// `SERRIED_CACHE_DIR`, or `serried` in the user's cache folder.
    pub fn from_environment() -> Self {
        let path = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let user = || path("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
        Self { folder: path("SERRIED_CACHE_DIR").or_else(|| Some(user()?.join("serried"))) }
    }

    /// The entry that was built from `inputs`, or else the result of `build`, which is then stored.
    pub fn get_or_build<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a str>,
        build: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let Some(folder) = &self.folder else { return build() };
        let key =
            inputs.into_iter().fold(Sha256::new(), |key, input| key.chain_update(input).chain_update([0]));
        let path = folder.join(format!("{:x}.kernel", key.finalize()));
        if let Some(entry) = read(&path) {
            return Ok(entry);
        }
        let entry = build()?;
        if let Err(cause) = write(folder, &path, &entry) {
            tracing::debug!("cannot keep a compiled kernel in {}: {cause}", folder.display());
        }
        Ok(entry)
    }
}

fn read(path: &Path) -> Option<Vec<u8>> {
    let file = fs::read(path).ok()?;
    let (checksum, entry) = file.split_at_checked(Sha256::output_size())?;
    (Sha256::digest(entry)[..] == *checksum).then(|| entry.to_vec())
}

/// Other processes see the whole entry or none of it.
fn write(folder: &Path, path: &Path, entry: &[u8]) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&Sha256::digest(entry))?;
    file.write_all(entry)?;
    file.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fetch(cache: &DiskCache, inputs: &[&str], fresh: u8) -> u8 {
        cache.get_or_build(inputs.iter().copied(), || Ok(vec![fresh; 100])).unwrap()[99]
    }

    #[test]
    fn an_entry_is_built_once_for_each_set_of_inputs() {
        let folder = tempfile::tempdir().unwrap();
        let cache = DiskCache { folder: Some(folder.path().join("made/on/demand")) };
        assert_eq!(fetch(&cache, &["ab", "c"], 1), 1);
        assert_eq!(fetch(&cache, &["ab", "c"], 2), 1);
        assert_eq!(fetch(&cache, &["a", "bc"], 3), 3);
    }

    #[test]
    fn a_damaged_entry_is_built_again() {
        let folder = tempfile::tempdir().unwrap();
        let cache = DiskCache { folder: Some(folder.path().into()) };
        fetch(&cache, &["key"], 1);
        let path = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
        for (fresh, kept) in [(2, 0), (3, 131)] {
            fs::write(&path, &fs::read(&path).unwrap()[..kept]).unwrap();
            assert_eq!(fetch(&cache, &["key"], fresh), fresh);
        }
        assert_eq!(fetch(&cache, &["key"], 4), 3);
    }

    #[test]
    fn a_folder_that_cannot_be_written_only_costs_the_build() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let cache = DiskCache { folder: Some(file.path().join("below a file")) };
        assert_eq!((fetch(&cache, &["key"], 1), fetch(&cache, &["key"], 2)), (1, 2));
    }
}
