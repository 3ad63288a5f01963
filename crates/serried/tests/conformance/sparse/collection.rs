//! Matrices of the SuiteSparse Matrix Collection, against figures from SciPy. They need `SERRIED_TEST_DATA`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serried::io::{self, Contents, Values};
use serried::krylov::{Outcome, Stop};
use serried::sparse::{Ordering, Shift};
use serried_testkit::C64;

use super::harness::{Setup, Sparse};
use crate::harness::{Suite, Target};

const TOLERANCE: f64 = 1e-8;

/// A line of `reference.csv`, by the names of its columns.
type Reference = HashMap<String, String>;

pub(crate) fn register(suite: &mut Suite<'_>) {
    let (target, path) =
        (suite.target, std::any::type_name_of_val(&a_definite_matrix_has_its_reference_figures));
    let Some(data) = env::var_os("SERRIED_TEST_DATA") else {
        let run = || panic!("SERRIED_TEST_DATA is not set");
        return suite.ignored_if(true).add(path, "", Box::new(run));
    };
    let folder = PathBuf::from(data).join("matrices");
    let table = fs::read_to_string(folder.join("reference.csv")).expect("SERRIED_TEST_DATA has no matrices");
    let mut lines = table.lines().map(|line| line.split(',').map(String::from));
    let header = lines.next().unwrap();
    for reference in lines.map(|line| header.clone().zip(line).collect::<Reference>()) {
        if !matches!(reference["kind"].as_str(), "spd" | "hpd") {
            continue;
        }
        let mut blocks = vec![1, reference["block"].parse().unwrap()];
        blocks.dedup();
        for block in blocks {
            let work: usize = ["n", column(block, "cg_ic0", "cg_bic0")]
                .iter()
                .map(|&key| reference[key].parse::<usize>().unwrap())
                .product();
            let suffix = format!("::{}_b{block}", reference["name"]);
            let (folder, reference) = (folder.clone(), reference.clone());
            let run = move || a_definite_matrix_has_its_reference_figures(target, &folder, &reference, block);
            suite.ignored_if(target == Target::Emulator && work > 5000).add(path, &suffix, Box::new(run));
        }
    }
}

fn column(block: usize, scalar: &'static str, blocked: &'static str) -> &'static str {
    if block == 1 { scalar } else { blocked }
}

fn a_definite_matrix_has_its_reference_figures(
    target: Target,
    folder: &Path,
    reference: &Reference,
    block: usize,
) {
    let Contents::Sparse(triplets) = io::read(folder.join(&reference["file"])).unwrap() else {
        panic!("it is dense")
    };
    let values = match triplets.values() {
        Values::F64(values) => values.iter().map(C64::from).collect(),
        Values::C64(values) => values.clone(),
        _ => panic!("it is not in double precision"),
    };
    let mut a = Sparse(vec![Vec::new(); triplets.shape()[0]]);
    for (&[i, j], value) in triplets.positions().iter().zip(values) {
        a.0[i as usize].push((j as usize, value));
    }
    a.0.iter_mut().for_each(|row| row.sort_by_key(|&(j, _)| j));

    let setup = Setup::new(target, triplets.values().precision(), block);
    let figure = |scalar, blocked| reference[column(block, scalar, blocked)].parse::<f64>().ok();
    let break_row = figure("ic0_break_row", "bic0_break_row").map(|row| row as usize);
    assert_eq!(setup.factor(&a).1.map(|breakdown| breakdown.row), break_row);

    let stored = setup.upload(&a);
    let m = setup.ic0(&stored, &stored.analyze(Ordering::Natural), Shift::Auto).unwrap();
    assert_eq!(Some(m.shift()), figure("ic0_shift", "bic0_shift"));
    let (sum, expected) =
        (m.logdet().unwrap() / 2.0, figure("ic0_sum_log_diag", "bic0_sum_log_diag").unwrap());
    assert!((sum - expected).abs() < 1e-9 * a.n() as f64, "the sum of log L[i,i] is {sum}, not {expected}");

    let b = a.multiply(&vec![C64::ONE; a.n()]);
    let mut runs = vec![(m, figure("cg_ic0", "cg_bic0").unwrap())];
    if block == 1 {
        runs.push((setup.jacobi(&stored).unwrap(), reference["cg_jacobi"].parse().unwrap()));
    }
    for (m, expected) in runs {
        let (zeros, mut first_met) = (vec![C64::ZERO; a.n()], None);
        let progress =
            &mut |done, residual| first_met = first_met.or((residual <= TOLERANCE).then_some(done));
        let (x, report) =
            setup.cg_with_progress(&stored, [&b, &zeros], &m, Stop::relative(TOLERANCE), progress);
        let residuals = [a.residual(&x, &b), report.residual];
        // Rounding keeps the true residual of nos7 above the tolerance, and the reference counts the iterations
        // until the recurrence has met it.
        let iterations = if reference["name"] == "nos7" {
            assert_eq!(report.outcome, Outcome::Stagnation, "{report:?}");
            assert!(residuals.iter().all(|residual| (TOLERANCE..1e-7).contains(residual)), "{residuals:?}");
            first_met.unwrap()
        } else {
            assert_eq!(report.outcome, Outcome::Converged);
            assert!(
                residuals[1] <= TOLERANCE && (residuals[0] - residuals[1]).abs() < TOLERANCE / 100.0,
                "{residuals:?}"
            );
            report.iterations
        };
        assert!(
            (iterations as f64 - expected).abs() <= 0.05 * expected + 2.0,
            "{iterations} iterations, not {expected}"
        );
    }
}
