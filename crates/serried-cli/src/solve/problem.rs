//! The systems to solve, from files or generated, checked for shape and for special values.

use std::path::Path;

use rayon::prelude::*;
use serried::Precision;
use serried::io::{self, Contents};
use serried_testkit::{C64, Symmetry, generate};

use crate::number::{Number, show, type_name};
use crate::output::tuple;
use crate::{Error, Result};

/// `batch` systems `A X = B`, as they were given.
pub(super) struct Problem<T> {
    pub(super) source: Source,
    pub(super) batch: usize,
    pub(super) n: usize,
    pub(super) nrhs: usize,
    /// Row-major.
    pub(super) a: Vec<T>,
    /// Column-major.
    pub(super) b: Vec<T>,
    pub(super) b_shape: Vec<usize>,
    /// What `A` was rounded to, which a wider `B` does not change.
    pub(super) a_precision: Precision,
}

/// How messages refer to an input and to places in it.
pub(super) struct Source {
    pub(super) name: String,
    pub(super) is_batch: bool,
    /// The index of the first row, as the file's format has it.
    base: usize,
}

impl Source {
    fn new(path: &Path, is_batch: bool) -> Self {
        let name = path.display().to_string();
        Self { base: usize::from(name.to_lowercase().contains(".mtx")), name, is_batch }
    }

    pub(super) fn member(&self, member: usize) -> String {
        if self.is_batch { format!("member {member}") } else { "the matrix".into() }
    }

    pub(super) fn entry(&self, [row, col]: [usize; 2]) -> String {
        format!("entry ({}, {})", row + self.base, col + self.base)
    }

    pub(super) fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::Input(format!("{}: {cause}", self.name))
    }

    /// An error whose cause names an [`entry`](Self::entry).
    pub(super) fn entry_error(&self, cause: impl std::fmt::Display) -> Error {
        self.error(format_args!("{cause} (indices start at {})", self.base))
    }

    /// The row-major elements of `rows` x `cols` members, if all are finite.
    fn load<T: Number>(&self, contents: Contents, [rows, cols]: [usize; 2]) -> Result<Vec<T>> {
        let numbers = T::from_values(contents.into_dense().map_err(|cause| self.error(cause))?.into_values());
        let Some(at) = numbers.iter().position(|number| !number.widen().is_finite()) else {
            return Ok(numbers);
        };
        let (member, entry) = (self.member(at / cols / rows), self.entry([at / cols % rows, at % cols]));
        Err(self.entry_error(format!("{member} is not finite: {entry} is {}", show(numbers[at]))))
    }
}

/// Files whose shapes fit together.
pub(super) struct Files {
    a: (Source, Contents),
    b: Option<(Source, Contents)>,
    batch: usize,
    n: usize,
    nrhs: usize,
}

impl Files {
    pub(super) fn read(a_path: &Path, b_path: Option<&Path>) -> Result<Self> {
        let a = io::read(a_path)?;
        let source = Source::new(a_path, a.shape().len() == 3);
        let (batch, n) = match *a.shape() {
            [rows, cols] if rows == cols => (1, rows),
            [batch, rows, cols] if rows == cols => (batch, rows),
            ref shape => {
                let shape = tuple(shape);
                return Err(source
                    .error(format!("A must be square, (n, n) or (batch, n, n), but its shape is {shape}")));
            }
        };
        let mut files = Self { a: (source, a), b: None, batch, n, nrhs: 1 };
        if let Some(path) = b_path {
            let (source, b, vectors) =
                (Source::new(path, files.a.0.is_batch), io::read(path)?, files.vector_shape());
            files.nrhs = match b.shape().strip_prefix(&vectors[..]) {
                Some([]) => 1,
                Some(&[nrhs]) => nrhs,
                _ => {
                    let (found, a, vectors) = (tuple(b.shape()), tuple(files.a.1.shape()), tuple(&vectors));
                    let columns = vectors.trim_end_matches([',', ')']);
                    let cause = format!(
                        "B's shape is {found}, but for an A of {a} it must be {vectors} or {columns}, k)"
                    );
                    return Err(source.error(cause));
                }
            };
            files.b = Some((source, b));
        }
        Ok(files)
    }

    /// The shape of one right-hand side for each member.
    fn vector_shape(&self) -> Vec<usize> {
        self.a.1.shape().split_last().map_or(Vec::new(), |(_, leading)| leading.to_vec())
    }

    /// The narrowest type that holds both `A` and `B`.
    pub(super) fn precision(&self) -> Precision {
        let precisions =
            || [&self.a].into_iter().chain(&self.b).map(|(_, contents)| contents.values().precision());
        match (precisions().any(Precision::is_complex), precisions().any(|one| one.real() == Precision::F64))
        {
            (false, false) => Precision::F32,
            (false, true) => Precision::F64,
            (true, false) => Precision::C32,
            (true, true) => Precision::C64,
        }
    }

    pub(super) fn into_problem<T: Number>(self) -> Result<Problem<T>> {
        self.check_memory(T::PRECISION)?;
        let b_shape = self.b.as_ref().map_or(self.vector_shape(), |(_, b)| b.shape().to_vec());
        let Self { a: (source, a), b, batch, n, nrhs } = self;
        let a_precision = a.values().precision();
        let a = source.load(a, [n, n])?;
        let b = match b {
            Some((source, b)) => transposed(source.load(b, [n, nrhs])?, n, nrhs),
            None => row_sums(&a, n),
        };
        if let Some(at) = b.iter().position(|sum: &T| !sum.widen().is_finite()) {
            let member = source.member(at / n);
            return Err(
                source.error(format!("{member} times a vector of ones overflows; give a right-hand side"))
            );
        }
        Ok(Problem { source, batch, n, nrhs, a, b, b_shape, a_precision })
    }

    /// Asks for all that the solve will need at once, so that a hopeless one ends here with a message.
    fn check_memory(&self, precision: Precision) -> Result<()> {
        let [batch, n, nrhs] = [self.batch, self.n, self.nrhs].map(|length| length as f64);
        // The matrices as given, scaled and factored; five arrays like B; and the verdict on each member.
        let bytes = batch * ((3.0 * n * n + 5.0 * n * nrhs) * precision.bytes() as f64 + 64.0);
        let mut probe = Vec::<u8>::new();
        let granted = probe.try_reserve_exact(bytes as usize).is_ok();
        std::hint::black_box(probe);
        if granted {
            return Ok(());
        }
        let (shape, element, gigabytes) = (tuple(self.a.1.shape()), type_name(precision), bytes / 1e9);
        let cause = format!(
            "a dense solve of shape {shape} in {element} takes {gigabytes:.1} GB, which does not fit in memory"
        );
        Err(self.a.0.error(cause))
    }
}

impl Problem<f64> {
    /// What an optimiser has to solve at each Newton step.
    pub(super) fn generated() -> Self {
        let (batch, n) = (100_000, 24);
        let a = generate(n * n, batch, 0, |generator| generator.kkt(n, Symmetry::Hermitian));
        let source = Source { name: "generated KKT systems".into(), is_batch: true, base: 0 };
        let b = row_sums(&a, n);
        Self { source, batch, n, nrhs: 1, a, b, b_shape: vec![batch, n], a_precision: Precision::F64 }
    }
}

fn row_sums<T: Number>(a: &[T], n: usize) -> Vec<T> {
    a.par_chunks(n.max(1)).map(|row| T::narrow(row.iter().map(|entry| entry.widen()).sum::<C64>())).collect()
}

/// Transposes each member, given as `rows` runs of `cols` elements.
pub(super) fn transposed<T: Copy>(members: Vec<T>, rows: usize, cols: usize) -> Vec<T> {
    if rows <= 1 || cols <= 1 {
        return members;
    }
    let order = || (0..cols).flat_map(|col| (0..rows).map(move |row| row * cols + col));
    members.chunks(rows * cols).flat_map(|member| order().map(|at| member[at])).collect()
}
