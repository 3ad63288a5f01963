//! `serried inspect`: what a file holds.

use std::path::PathBuf;

use rayon::prelude::*;
use serde_json::json;
use serried::io::{self, Contents};
use serried::sparse::detect_block_size;
use serried_testkit::Element;

use crate::equilibrate::Equilibrator;
use crate::number::{norm, type_name, with_numbers};
use crate::output::{self, grouped};
use crate::symmetry::{self, Dense, Relation, Sparse};
use crate::{Error, Global, Result, Status, files, plot};

/// Looking for blocks takes memory for each row. Above this order, a file needs an entry a row to be worth it.
const LARGEST_EMPTY_ORDER: usize = 1 << 24;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A Matrix Market (.mtx, .mtx.gz) or NumPy (.npy) file
    file: PathBuf,
    /// Draw where the matrix has entries
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, global: &Global) -> Result<Status> {
    let name = args.file.display();
    if let Some(path) = &args.plot {
        files::protect(&args.file, path, "plot")?;
        plot::check(path)?;
    }
    let contents = io::read(&args.file)?;
    let [batch, rows, cols] = match *contents.shape() {
        [rows] => [1, rows, 1],
        [rows, cols] => [1, rows, cols],
        [batch, rows, cols] => [batch, rows, cols],
        ref shape => {
            let shape = output::tuple(shape);
            return Err(Error::Input(format!(
                "{name}: the shape {shape} is not a vector, a matrix or a batch"
            )));
        }
    };
    let (nnz, frobenius, non_finite) = with_numbers!(contents.values(), |numbers| {
        let wide = numbers.iter().map(|number| number.widen());
        (numbers.len(), norm(wide.clone()), wide.filter(|number| !number.is_finite()).count())
    });
    let relation = (rows == cols && non_finite == 0)
        .then(|| with_numbers!(contents.values(), |numbers| relation(&contents, numbers, rows)));
    let symmetry = match relation.flatten() {
        Some(Relation::Symmetric) => "symmetric",
        Some(Relation::Hermitian) => "hermitian",
        Some(Relation::Skew) => "skew-symmetric",
        None => "general",
    };
    let storage = if matches!(contents, Contents::Sparse(_)) { "sparse" } else { "dense" };
    let pattern = files::pattern(&contents, [rows, cols]);
    let order = rows.max(cols);
    let block_size =
        if order > pattern.len().max(LARGEST_EMPTY_ORDER) { 1 } else { detect_block_size(order, &pattern) };
    if let Some(path) = &args.plot {
        plot::pattern(path, &name.to_string(), [rows, cols], files::index_base(&args.file), &pattern)?;
    }
    let precision = contents.values().precision();

    if global.json {
        output::print(json!({
            "rows": rows, "cols": cols, "batch": batch, "precision": precision.to_string(), "nnz": nnz,
            "non_finite": non_finite, "frobenius": frobenius, "symmetry": symmetry, "block_size": block_size,
        }))?;
        return Ok(Status::Success);
    }
    let members = if contents.shape().len() == 3 {
        format!("a batch of {}, each ", grouped(batch))
    } else {
        String::new()
    };
    let mut table = vec![
        ("shape", format!("{members}{rows} x {cols}")),
        ("storage", format!("{storage}, {}", type_name(precision))),
        ("entries", grouped(nnz)),
        ("frobenius norm", format!("{frobenius:.6e}")),
        ("symmetry", symmetry.to_string()),
        ("block size", block_size.to_string()),
    ];
    if non_finite > 0 {
        table.push(("NaN or infinite", grouped(non_finite)));
    }
    output::table(name, &table)?;
    Ok(Status::Success)
}

/// The relation that holds in every member, each of order `n`.
fn relation<T: Element>(contents: &Contents, numbers: &[T], n: usize) -> Option<Relation> {
    let relations: &[_] = if T::precision().is_complex() {
        &[Relation::Hermitian, Relation::Symmetric, Relation::Skew]
    } else {
        &[Relation::Symmetric, Relation::Skew]
    };
    if let Contents::Sparse(triplets) = contents {
        let sparse = Sparse::new(triplets.positions(), numbers);
        return relations
            .iter()
            .copied()
            .find(|&relation| sparse.violation(relation, T::precision()).is_none());
    }
    if numbers.is_empty() {
        return Some(relations[0]);
    }
    let mut exponents = vec![0; numbers.len() / n];
    (numbers.par_chunks(n * n).zip(exponents.par_chunks_mut(n)))
        .for_each_init(Equilibrator::default, |equilibrator, (a, s)| {
            symmetry::equilibrate_dense(equilibrator, a, s)
        });
    relations.iter().copied().find(|&relation| {
        (numbers.par_chunks(n * n).zip(exponents.par_chunks(n))).all(|(entries, exponents)| {
            Dense { entries, exponents }.violation(relation, T::precision()).is_none()
        })
    })
}
