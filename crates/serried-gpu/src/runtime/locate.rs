//! Where NVRTC may be installed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The major versions of CUDA that the kernels compile with, newest first.
const VERSIONS: [u32; 2] = [13, 12];

/// The files to try, in order. A bare name is for the system's loader to find.
///
/// `SERRIED_NVRTC` is final where it is set. Otherwise come the system, a CUDA toolkit, and pip's wheels in
/// the Python environments that `variable` leads to.
pub(super) fn nvrtc_candidates(variable: impl Fn(&str) -> Option<OsString>) -> Vec<PathBuf> {
    let path = |name: &str| variable(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let names = VERSIONS.map(|major| PathBuf::from(format!("libnvrtc.so.{major}")));
    let within = |folder: PathBuf| names.clone().map(|name| folder.join(name));
    match path("SERRIED_NVRTC") {
        Some(folder) if folder.is_dir() => return within(folder).into(),
        Some(file) => return vec![file],
        None => {}
    }

    let toolkits =
        [path("CUDA_HOME"), path("CUDA_PATH"), Some("/usr/local/cuda".into()), path("CONDA_PREFIX")];
    let toolkits = toolkits.into_iter().flatten().flat_map(|root| [root.join("lib64"), root.join("lib")]);

    let search_path = variable("PATH").unwrap_or_default();
    let interpreters =
        env::split_paths(&search_path).filter(|bin| bin.is_absolute() && bin.join("python3").exists());
    let prefixes = [path("VIRTUAL_ENV"), path("CONDA_PREFIX"), path("HOME").map(|home| home.join(".local"))];
    let prefixes =
        prefixes.into_iter().flatten().chain(interpreters.filter_map(|bin| Some(bin.parent()?.into())));
    let wheels = prefixes
        .flat_map(|prefix| entries_starting(&prefix.join("lib"), "python3"))
        .flat_map(|python| [python.join("site-packages"), python.join("dist-packages")])
        .flat_map(|packages| [packages.join("nvidia/cu13/lib"), packages.join("nvidia/cuda_nvrtc/lib")]);

    names
        .iter()
        .cloned()
        .chain(toolkits.chain(wheels).flat_map(within).filter(|file| file.exists()))
        .collect()
}

/// The entries of a folder whose names start with `prefix`, sorted.
pub(super) fn entries_starting(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let matching = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
    let mut paths: Vec<_> = matching.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    fn install(root: &Path, file: &str) -> PathBuf {
        let path = root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, "").unwrap();
        path
    }

    #[test]
    fn the_system_comes_first_then_a_toolkit_then_a_wheel() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        let toolkit = install(root, "cuda/lib64/libnvrtc.so.12");
        let wheel = install(root, "venv/lib/python3.12/site-packages/nvidia/cu13/lib/libnvrtc.so.13");
        install(root, "venv/bin/python3");
        let mut found = nvrtc_candidates(|name| match name {
            "CUDA_HOME" => Some(root.join("cuda").into()),
            "PATH" => Some(root.join("venv/bin").into()),
            _ => None,
        });
        found.retain(|path| !path.starts_with("/usr/local/cuda"));
        assert_eq!(found, ["libnvrtc.so.13".into(), "libnvrtc.so.12".into(), toolkit, wheel]);
    }

    #[test]
    fn the_variable_names_a_file_or_a_folder_and_is_final() {
        let root = tempfile::tempdir().unwrap();
        let file = install(root.path(), "libnvrtc.so.13");
        let given = |path: &Path| nvrtc_candidates(|name| (name == "SERRIED_NVRTC").then(|| path.into()));
        assert_eq!(given(&file), [file.as_path()]);
        assert_eq!(given(root.path()), [file, root.path().join("libnvrtc.so.12")]);
    }
}
