//! The systems to solve, from files or generated, checked for shape and for special values.

use std::path::Path;

use rayon::prelude::*;
use serried::Precision;
use serried::io::{self, Array, Contents, Values};
use serried_testkit::{C64, Symmetry, generate};

use super::entries::Entries;
use super::source::Source;
use crate::Result;
use crate::number::{Number, type_name};
use crate::output::{counted, grouped, tuple};

/// `batch` systems `A X = B`, as they were given.
pub(super) struct Problem<T> {
    pub(super) source: Source,
    pub(super) batch: usize,
    /// The equations and the unknowns.
    pub(super) m: usize,
    pub(super) n: usize,
    pub(super) nrhs: usize,
    /// Row-major.
    pub(super) a: Vec<T>,
    /// Column-major.
    pub(super) b: Vec<T>,
    pub(super) x_shape: Vec<usize>,
    /// What `A` was rounded to, which a wider `B` does not change.
    pub(super) a_precision: Precision,
}

/// Those of `batch` systems with `m` equations, `n` unknowns and `nrhs` right-hand sides.
#[derive(Clone)]
pub(super) struct Sizes {
    pub(super) batch: usize,
    pub(super) m: usize,
    pub(super) n: usize,
    pub(super) nrhs: usize,
    /// The shape of `B`, with a row for each unknown.
    pub(super) x_shape: Vec<usize>,
}

impl Sizes {
    /// Column-major solutions, as a file has them.
    pub(super) fn arrange<T: Number>(&self, x: Vec<T>) -> Result<Array> {
        Ok(Array::new(&self.x_shape, T::into_values(transposed(x, self.nrhs, self.n)))?)
    }

    /// Column-major right-hand sides for each member, from a file that may have one vector for them all.
    pub(super) fn load_sides<T: Number>(&self, source: &Source, b: Contents) -> Result<Vec<T>> {
        let sides = transposed(source.load(b, [self.m, self.nrhs])?, self.m, self.nrhs);
        Ok(if source.is_batch || self.batch == 1 { sides } else { sides.repeat(self.batch) })
    }

    pub(super) fn in_words(&self, precision: Precision) -> String {
        let Self { batch, m, n, nrhs, .. } = *self;
        let shape = if m == n { format!("order {n}") } else { format!("{m} x {n}") };
        let sides = if nrhs == 1 { String::new() } else { format!(", {}", counted(nrhs, "right-hand side")) };
        format!("{} of {shape}, {}{sides}", counted(batch, "system"), type_name(precision))
    }
}

/// Files whose shapes fit together.
pub(super) struct Files {
    pub(super) a: (Source, Contents),
    /// Those of each member, if `a` is only the pattern of a batch.
    values: Option<Array>,
    /// That of `a`, or of the batch on its pattern.
    a_shape: Vec<usize>,
    pub(super) b: Option<(Source, Contents)>,
    pub(super) sizes: Sizes,
}

impl Files {
    pub(super) fn read(a_path: &Path, values_path: Option<&Path>, b_path: Option<&Path>) -> Result<Self> {
        let a = io::read(a_path)?;
        let values = values_path.map(|path| read_values(path, a_path, &a)).transpose()?;
        let members = values.as_ref().map(|values| values.shape()[0]);
        let a_shape = Vec::from_iter(members.into_iter().chain(a.shape().iter().copied()));
        let mut source = Source::new(a_path, a_shape.len() == 3);
        if let Some(path) = values_path {
            source.name += &format!(" with {}", path.display());
        }
        let (batch, m, n) = match a_shape[..] {
            [m, n] => (1, m, n),
            [batch, m, n] => (batch, m, n),
            _ => {
                let shape = tuple(&a_shape);
                return Err(
                    source.error(format!("A must be (m, n) or (batch, m, n), but its shape is {shape}"))
                );
            }
        };
        // The shape of one right-hand side for each member.
        let vectors = &a_shape[..a_shape.len() - 1];
        let (mut b, mut sizes) = (None, Sizes { batch, m, n, nrhs: 1, x_shape: vectors.to_vec() });
        if let Some(path) = b_path {
            let sides = io::read(path)?;
            let is_shared = sides.shape() == [m];
            let (source, sides) = b.insert((Source::new(path, source.is_batch && !is_shared), sides));
            match sides.shape().strip_prefix(vectors) {
                Some([]) => {}
                None if is_shared => {}
                Some(&[nrhs]) => (sizes.nrhs, sizes.x_shape) = (nrhs, sides.shape().to_vec()),
                _ => {
                    let (found, a, vectors) = (tuple(sides.shape()), tuple(&a_shape), tuple(vectors));
                    let columns = vectors.trim_end_matches([',', ')']);
                    let shared = if source.is_batch { format!(", or ({m},) for all") } else { String::new() };
                    let cause = format!(
                        "B's shape is {found}, but for an A of {a} it must be {vectors} or {columns}, k){shared}"
                    );
                    return Err(source.error(cause));
                }
            }
        }
        sizes.x_shape[usize::from(source.is_batch)] = n;
        Ok(Self { a: (source, a), values, a_shape, b, sizes })
    }

    /// Whether the values of `A` come from a file of their own, where they are in the order of their positions.
    pub(super) fn has_values(&self) -> bool {
        self.values.is_some()
    }

    pub(super) fn a_values(&self) -> &Values {
        self.values.as_ref().map_or(self.a.1.values(), Array::values)
    }

    /// Refuses a rectangular `A`, if a flag needs a square one.
    pub(super) fn check_square(&self, flag: Option<&str>) -> Result<()> {
        let Some(flag) = flag.filter(|_| self.sizes.m != self.sizes.n) else { return Ok(()) };
        let shape = tuple(&self.a_shape);
        Err(self.a.0.error(format!("{flag} needs a square A, but its shape is {shape}; use --method qr")))
    }

    /// The narrowest type that holds both `A` and `B`.
    pub(super) fn precision(&self) -> Precision {
        let b = self.b.as_ref().map(|(_, b)| b.values());
        let precisions = || b.into_iter().chain([self.a_values()]).map(Values::precision);
        match (precisions().any(Precision::is_complex), precisions().any(|one| one.real() == Precision::F64))
        {
            (false, false) => Precision::F32,
            (false, true) => Precision::F64,
            (true, false) => Precision::C32,
            (true, true) => Precision::C64,
        }
    }

    pub(super) fn into_problem<T: Number>(self) -> Result<Problem<T>> {
        self.check_room_for_dense()?;
        let a_precision = self.a_values().precision();
        let scattered =
            self.has_values().then(|| Entries::new(&self).map(|entries| entries.to_dense())).transpose()?;
        let Self { a: (source, a), b, sizes, .. } = self;
        let Sizes { batch, m, n, nrhs, .. } = sizes;
        let a = scattered.map_or_else(|| source.load(a, [m, n]), Ok)?;
        let b = match b {
            Some((source, b)) => sizes.load_sides(&source, b)?,
            None => row_sums(&a, [batch * m, n]),
        };
        source.check_row_sums(&b, m)?;
        Ok(Problem { source, batch, m, n, nrhs, a, b, x_shape: sizes.x_shape, a_precision })
    }

    pub(super) fn check_room_for_dense(&self) -> Result<()> {
        let Sizes { batch, m, n, nrhs, .. } = self.sizes;
        let [batch, m, n, nrhs] = [batch, m, n, nrhs.max(1)].map(|length| length as f64);
        // The matrices as given, scaled and factored; five arrays like B; and the verdict on each member.
        let elements = batch * (3.0 * m * n + 5.0 * m.max(n) * nrhs + 16.0);
        let held = if matches!(self.a.1, Contents::Dense(_)) { batch * m * n } else { 0.0 };
        self.check_room("a dense", self.precision(), elements, held)
    }

    /// Asks at once for all the `elements` that a solve needs, so that a hopeless one ends here with a
    /// message. `held` of them are in memory already.
    pub(super) fn check_room(
        &self,
        kind: &str,
        precision: Precision,
        elements: f64,
        held: f64,
    ) -> Result<()> {
        let [bytes, more] = [elements, elements - held].map(|count| count * precision.bytes() as f64);
        let mut probe = Vec::<u8>::new();
        let fits = io::is_available(more) && probe.try_reserve_exact(more as usize).is_ok();
        std::hint::black_box(probe);
        if fits {
            return Ok(());
        }
        let (shape, element, gigabytes) = (tuple(&self.a_shape), type_name(precision), bytes / 1e9);
        let cause = format!(
            "{kind} solve of shape {shape} in {element} takes {gigabytes:.1} GB, which does not fit in memory"
        );
        Err(self.a.0.error(cause))
    }
}

/// Reads each member's values for the entries of `a`.
fn read_values(path: &Path, a_path: &Path, a: &Contents) -> Result<Array> {
    let Contents::Sparse(pattern) = a else {
        let cause = "--values needs a Matrix Market coordinate file for the pattern, and this file is dense";
        return Err(Source::new(a_path, false).error(cause));
    };
    let (source, values, entries) = (Source::new(path, true), io::read(path)?, pattern.positions().len());
    if !matches!(*values.shape(), [_, found] if found == entries) {
        return Err(source.error(format!(
            "the shape of the values is {}, but must be (batch, {entries}): {} has {} entries in both \
             triangles, which are taken by row and then by column",
            tuple(values.shape()),
            a_path.display(),
            grouped(entries)
        )));
    }
    values.into_dense().map_err(|cause| source.error(cause))
}

impl Problem<f64> {
    /// What an optimiser has to solve at each Newton step.
    pub(super) fn generated() -> Self {
        let (batch, n) = (100_000, 24);
        let a = generate(n * n, batch, 0, |generator| generator.kkt(n, Symmetry::Hermitian));
        let source = Source { name: "generated KKT systems".into(), is_batch: true, base: 0 };
        let b = row_sums(&a, [batch * n, n]);
        Self { source, batch, m: n, n, nrhs: 1, a, b, x_shape: vec![batch, n], a_precision: Precision::F64 }
    }
}

fn row_sums<T: Number>(a: &[T], [rows, cols]: [usize; 2]) -> Vec<T> {
    let sum = |row: usize| a[row * cols..][..cols].iter().map(|entry| entry.widen()).sum::<C64>();
    (0..rows).into_par_iter().map(sum).map(T::narrow).collect()
}

/// Transposes each member, given as `rows` runs of `cols` elements.
pub(super) fn transposed<T: Copy>(members: Vec<T>, rows: usize, cols: usize) -> Vec<T> {
    if rows <= 1 || cols <= 1 {
        return members;
    }
    let order = || (0..cols).flat_map(|col| (0..rows).map(move |row| row * cols + col));
    members.chunks(rows * cols).flat_map(|member| order().map(|at| member[at])).collect()
}
