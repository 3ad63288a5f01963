//! The sparse routines.

use std::process::Output;

use crate::{assert_refused, assert_sound, command, device, number, records};

#[test]
fn the_sparse_kernels_are_timed_and_checked_in_each_order() {
    let records = records("bsric0 bsrsv bsrmv --grid 5,7,2 --grid 4,27,3 --order natural,color -i 1");
    assert_eq!(records.len(), 12);
    // A level is a plane of the grid, or a colour.
    for (records, (n, levels)) in records.chunks(3).zip([(250, 13), (250, 2), (192, 22), (192, 8)]) {
        for (record, routine) in records.iter().zip(["bsric0", "bsrsv", "bsrmv"]) {
            assert!(
                record["routine"] == routine && record["n"] == n && record["levels"] == levels,
                "{record}"
            );
            assert!(number(record, "seconds") > 0.0 && number(record, "floor_seconds") > 0.0, "{record}");
            assert_sound(record, "residual");
        }
    }
}

#[test]
fn every_sparse_routine_is_sound_in_every_precision() {
    let kernels = records("bsric0 bsrsv bsrmv jacobi jacobi_apply --grid 4,27,2 -r s,d,c,z -i 1");
    let factors =
        records("ic0 ic0_apply --elasticity cube --side 4 --order natural,color,rcm -r s,d,c,z -i 1");
    assert_eq!((kernels.len(), factors.len()), (20, 24));
    kernels.iter().chain(&factors).for_each(|record| assert_sound(record, "residual"));
    for (record, bound) in records("cg --grid 5,7,2 -r s,d,c,z -i 1").iter().zip([2e-4, 2e-8, 2e-4, 2e-8]) {
        assert!((1e-16..bound).contains(&number(record, "residual")), "{record}");
    }
}

#[test]
fn a_better_preconditioner_takes_fewer_iterations() {
    let records =
        records("cg --elasticity beam --side 4 --order natural,color --precond ic0,jacobi,none -i 1");
    let [natural, color, jacobi, none] = &records[..] else { panic!("{records:?}") };
    assert!(natural["order"] == "natural" && color["order"] == "color" && jacobi["precond"] == "jacobi");
    assert!(number(natural, "analysis_seconds") > 0.0 && natural["n"] == 3 * 31 * 16, "{natural}");
    assert!([natural, jacobi, none].map(|record| number(record, "iterations")).is_sorted_by(|a, b| a < b));
    assert!(records.iter().all(|record| (1e-16..2e-8).contains(&number(record, "residual"))), "{records:?}");
}

/// Runs on a symmetric matrix of order 3 with these entries.
fn on_file(arguments: &str, entries: &[&str]) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.mtx");
    let header = "%%MatrixMarket matrix coordinate real symmetric";
    std::fs::write(&path, format!("{header}\n3 3 {}\n{}\n", entries.len(), entries.join("\n"))).unwrap();
    let Output { status, stdout, stderr } =
        command(&device(), arguments).arg("--mtx").arg(path).output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn a_file_is_timed_unless_it_is_not_definite() {
    let (status, table, _) = on_file("bsric0 cg", &["1 1 4", "2 1 1", "2 2 3", "3 3 2"]);
    let routines: Vec<_> = table.lines().skip(1).filter_map(|line| line.split(' ').next()).collect();
    assert_eq!((status, &routines[..]), (Some(0), &["routine", "bsric0", "cg"][..]));

    let (status, lines, stderr) = on_file("bsric0 bsrmv --json", &["1 1 4", "2 1 9", "2 2 3", "3 3 2"]);
    assert!(status == Some(1) && stderr.contains("negative") && lines.lines().count() == 1, "{stderr}");
    let (status, _, stderr) = on_file("cg", &["1 1 4", "2 1 1", "3 3 2"]);
    assert!(status == Some(2) && stderr.contains("lacks a diagonal entry"), "{stderr}");
}

#[test]
fn bad_sparse_arguments_are_named_before_anything_is_timed() {
    for (arguments, words) in [
        ("bsrmv -r s --peers", "only with -r d"),
        ("bsrmv --grid 4,9,3", "7 or 27"),
        ("bsrmv --grid 2000,7,1", "32-bit"),
        ("bsrsv --order rcm", "bsrsv takes natural or color"),
        ("cg --poisson 0.5", "below 0.5"),
        ("cg --side 1", "--side"),
        ("cg --mem_query", "for the dense routines"),
        ("potrf --grid 4,7,3", "for sparse routines"),
    ] {
        assert_refused(command(&device(), arguments), words);
    }
    assert_refused(command("cpu", "cg --peers"), "needs a GPU");
}

#[test]
fn cusparse_is_timed_and_checked() {
    if !device().starts_with("cuda") {
        return eprintln!("skipped: SERRIED_TEST_DEVICE is not cuda");
    }
    let problems = "--grid 6,7,2 --elasticity cube --side 6";
    let kernels = records(&format!("bsric0 bsrsv bsrmv {problems} --order natural,color -i 1 --peers"));
    assert_eq!(kernels.len(), 12);
    kernels.iter().for_each(|record| assert_sound(record, "peer_residual"));
    assert!(number(&kernels[1], "peer_forward_seconds") > 0.0);

    let solves = records(&format!("cg {problems} --precond ic0,jacobi,none -i 1 --peers"));
    assert_eq!(solves.len(), 6);
    for record in &solves {
        assert!((number(record, "iterations") - number(record, "peer_iterations")).abs() <= 3.0, "{record}");
        assert!(number(record, "speedup") > 0.0, "{record}");
    }
}
