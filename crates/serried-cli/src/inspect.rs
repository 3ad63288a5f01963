//! `serried inspect`: what a file holds.

use std::path::PathBuf;

use rayon::prelude::*;
use serde_json::json;
use serried::io::{self, Contents};
use serried_testkit::Element;

use crate::equilibrate::Equilibrator;
use crate::number::{norm, type_name, with_numbers};
use crate::output::{self, grouped};
use crate::symmetry::{self, Dense, Relation};
use crate::{Error, Global, Result, Status};

const MAX_BLOCK_SIZE: usize = 8;

/// How many positions whole blocks may take up for each stored entry.
const MAX_FILL: f64 = 1.25;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A Matrix Market (.mtx, .mtx.gz) or NumPy (.npy) file
    file: PathBuf,
}

pub(crate) fn run(args: &Args, global: &Global) -> Result<Status> {
    let name = args.file.display();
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
    let (storage, block_size) = match &contents {
        Contents::Sparse(triplets) => {
            ("sparse", block_size(nnz, |size| count_blocks(triplets.positions(), size)))
        }
        _ => ("dense", block_size(rows * cols, |size| rows.div_ceil(size) * cols.div_ceil(size))),
    };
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
        return symmetry::of_sparse(triplets, numbers, relations);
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

/// The largest size whose aligned square blocks cover the pattern with little fill.
fn block_size(entries: usize, blocks: impl Fn(usize) -> usize) -> usize {
    let is_snug = |&size: &usize| blocks(size) as f64 * (size * size) as f64 <= MAX_FILL * entries as f64;
    if entries == 0 { 1 } else { (2..=MAX_BLOCK_SIZE).rev().find(is_snug).unwrap_or(1) }
}

fn count_blocks(positions: &[[i32; 2]], size: usize) -> usize {
    let mut blocks: Vec<_> =
        positions.iter().map(|position| position.map(|index| index / size as i32)).collect();
    blocks.par_sort_unstable();
    blocks.dedup();
    blocks.len()
}
