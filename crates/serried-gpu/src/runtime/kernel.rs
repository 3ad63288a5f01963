//! A kernel's identity: its source, and the constants that it is compiled for.

use std::hash::{Hash, Hasher};

use serried_core::Precision;

/// A file of CUDA C++ that is built into the library.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Source {
    /// Its path, which identifies it. A header is included by its file name alone.
    pub path: &'static str,
    /// Its text.
    pub text: &'static str,
}

/// The [`Source`] at a path that is relative to the calling file.
macro_rules! source {
    ($path:literal) => {
        $crate::runtime::Source { path: $path, text: include_str!($path) }
    };
}

pub(crate) use source;

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path && self.text.len() == other.text.len()
    }
}

impl Source {
    /// The last part of the path.
    pub fn file_name(&self) -> &'static str {
        self.path.rsplit_once('/').map_or(self.path, |(_, name)| name)
    }
}

/// One compiled form of one kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel {
    /// The file, which defines one kernel with the file's own name.
    pub source: Source,
    /// The element type.
    pub precision: Precision,
    /// Whether the mirror image of an entry is its conjugate.
    pub hermitian: bool,
    /// Whether the blocks of the result are row-major, for the kernels that are compiled for that.
    pub row_major: bool,
    /// The order of the matrices, or 0 where that is a run-time argument.
    pub order: u32,
    /// The lanes of a warp that share a matrix, or 0 where a block does.
    pub lanes: u32,
    /// The most threads that a block has.
    pub threads: u32,
    /// The size of the argument struct, which is asserted as the kernel is compiled.
    pub args_bytes: usize,
    /// The most shared memory that a launch brings, for a kernel that declares none.
    pub shared_bytes: u32,
    /// The constants that only this kernel has. The unused ones have no name.
    pub constants: [(&'static str, u32); 10],
}

/// Every launch looks its kernel up, so only the numbers that tell kernels apart are hashed, as one word.
impl Hash for Kernel {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let numbers =
            [self.source.text.len() as u32, self.precision as u32, self.order, self.lanes, self.threads];
        let numbers = numbers.into_iter().chain(self.constants.map(|(_, value)| value));
        state.write_u64(
            numbers.fold(0, |word: u64, number| word.wrapping_mul(131).wrapping_add(number.into())),
        );
    }
}

impl Kernel {
    /// A kernel with argument `A`, whose other constants are 0.
    pub fn new<A>(source: Source, precision: Precision, threads: usize) -> Self {
        Self {
            source,
            precision,
            hermitian: false,
            row_major: false,
            order: 0,
            lanes: 0,
            threads: threads as u32,
            args_bytes: size_of::<A>(),
            shared_bytes: 0,
            constants: Default::default(),
        }
    }

    /// The same kernel with one more constant of its own.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: usize) -> Self {
        let unused = self.constants.iter_mut().find(|(name, _)| name.is_empty());
        *unused.expect("there is room for every constant of every kernel") = (name, value as u32);
        self
    }

    /// The name of the kernel's function.
    pub fn entry(&self) -> &'static str {
        self.source.file_name().trim_end_matches(".cu")
    }

    /// The file to compile, and then every file that it includes. No other is part of its identity on disk.
    pub fn files(&self) -> impl Iterator<Item = Source> + use<> {
        let mut files = vec![crate::device::ENTRY, self.source];
        let mut searched = 0;
        while let Some(&Source { text, .. }) = files.get(searched) {
            for name in text.lines().filter_map(|line| line.strip_prefix("#include \"")?.strip_suffix('"')) {
                let header =
                    crate::HEADERS.iter().copied().flatten().find(|header| header.file_name() == name);
                files.extend(header.filter(|header| !files.contains(header)));
            }
            searched += 1;
        }
        files.into_iter()
    }

    /// Its constants, as a compiler's options.
    pub fn defines(&self) -> Vec<String> {
        let real = if self.precision.real() == Precision::F32 { "float" } else { "double" };
        let common = [
            format!("-DSOURCE=\"{}\"", self.source.file_name()),
            format!("-DENTRY={}", self.entry()),
            format!("-DREAL={real}"),
            format!("-DCOMPLEX={}", u8::from(self.precision.is_complex())),
            format!("-DHERMITIAN={}", u8::from(self.hermitian)),
            format!("-DROW_MAJOR={}", u8::from(self.row_major)),
            format!("-DORDER={}", self.order),
            format!("-DLANES={}", self.lanes),
            format!("-DTHREADS={}", self.threads),
            format!("-DARGS_BYTES={}", self.args_bytes),
            format!("-DSHARED_BYTES={}", self.shared_bytes),
        ];
        let own = self.constants.iter().filter(|(name, _)| !name.is_empty());
        common.into_iter().chain(own.map(|(name, value)| format!("-D{name}={value}"))).collect()
    }
}
