//! The sparse routines.

use std::process::Output;

use serde_json::Value;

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
    for extent in ["--batch 1", "--batch 3 --nrhs 2"] {
        let records = |arguments: &str| records(&format!("{arguments} {extent} -r s,d,c,z -i 1 --perf"));
        let kernels =
            records("bsric0 bsrilu0 bsrsv bsrsm bsrmv bsrmm jacobi jacobi_lu jacobi_apply --grid 4,27,2");
        let factors =
            records("ic0 ic0_apply ilu0 ilu0_apply --elasticity cube --side 4 --order natural,color,rcm");
        let solves = records("cg bicgstab gmres --grid 5,7,2");
        assert_eq!([&kernels, &factors, &solves].map(Vec::len), [36, 48, 12]);
        kernels.iter().chain(&factors).for_each(|record| assert_sound(record, "residual"));
        solves.iter().for_each(|record| assert_converged(record, "residual"));
    }
}

fn assert_converged(record: &Value, key: &str) {
    let bound = if record["precision"] == "s" || record["precision"] == "c" { 2e-4 } else { 2e-8 };
    assert!((1e-16..bound).contains(&number(record, key)), "{key} in {record}");
}

#[test]
fn a_shorter_restart_takes_more_iterations() {
    let iterations = |restart: usize| {
        let record =
            &records(&format!("gmres --elasticity cube --side 4 --restart {restart} -i 1 --perf"))[0];
        assert!(record["restart"] == restart && record["precond"] == "ilu0", "{record}");
        number(record, "iterations")
    };
    assert!(iterations(3) > iterations(50));
}

#[test]
fn several_systems_are_timed_beside_a_loop_over_them() {
    let few = records(
        "cg bicgstab gmres --grid 4,7,1 --batch 3 --nrhs 2 --precond jacobi,ilu0 -i 1 --peers --perf",
    );
    assert_eq!(few.len(), 6);
    for record in &few {
        assert!(record["batch"] == 3 && record["nrhs"] == 2 && record["peer_members"] == 3, "{record}");
        assert!((number(record, "iterations") - number(record, "peer_iterations")).abs() <= 1.0, "{record}");
        assert_converged(record, "peer_residual");
    }

    let many = &records("bicgstab --grid 3,7,1 --batch 250 -r s -i 1 --peers")[0];
    assert_eq!(many["peer"], "a loop over Serried's bicgstab, scaled from 200 members");
    assert!(number(many, "mean_iterations") < number(many, "iterations"), "{many}");
    assert!(number(many, "speedup") > 0.0 && number(many, "floor_seconds") > 0.0, "{many}");
}

#[test]
fn a_better_preconditioner_takes_fewer_iterations() {
    let records =
        records("cg --elasticity beam --side 4 --order natural,color --precond ic0,jacobi,none -i 1");
    let [natural, color, jacobi, none] = &records[..] else { panic!("{records:?}") };
    assert!(natural["order"] == "natural" && color["order"] == "color" && jacobi["precond"] == "jacobi");
    assert!(number(natural, "analysis_seconds") > 0.0 && natural["n"] == 3 * 31 * 16, "{natural}");
    assert!([natural, jacobi, none].map(|record| number(record, "iterations")).is_sorted_by(|a, b| a < b));
    records.iter().for_each(|record| assert_converged(record, "residual"));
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
fn a_file_is_timed_unless_its_factorization_breaks_down() {
    let (status, table, _) = on_file("bsric0 cg", &["1 1 4", "2 1 1", "2 2 3", "3 3 2"]);
    let routines: Vec<_> = table.lines().skip(1).filter_map(|line| line.split(' ').next()).collect();
    assert_eq!((status, &routines[..]), (Some(0), &["routine", "bsric0", "cg"][..]));

    let (status, lines, stderr) = on_file("bsric0 bsrmv --json", &["1 1 4", "2 1 9", "2 2 3", "3 3 2"]);
    assert!(status == Some(1) && stderr.contains("negative") && lines.lines().count() == 1, "{stderr}");
    let (status, lines, stderr) = on_file("bsrilu0 gmres --json", &["1 1 4", "2 1 9", "2 2 3", "3 3 2"]);
    assert!(status == Some(0) && lines.lines().count() == 2, "{stderr}");
    let (status, _, stderr) = on_file("cg", &["1 1 4", "2 1 1", "3 3 2"]);
    assert!(status == Some(2) && stderr.contains("lacks a diagonal entry"), "{stderr}");
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text_in_json_and_out_of_the_replay_line() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "a \"é\" \\ $x.mtx");
    let (path, log) = (folder.path().join(name), folder.path().join("log"));
    std::fs::write(&path, "%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 4\n2 2 3\n").unwrap();
    let mut command = command(&device(), "bsrmv --perf --json -i 1 --mtx");
    let output =
        command.arg(&path).env("SERRIED_LOG", "bench").env("SERRIED_LOG_FILE", &log).output().unwrap();
    let record: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(record["problem"].as_str(), path.to_str());
    let replays = std::fs::read_to_string(log).unwrap();
    assert!(replays.contains("serried bench -f bsrmv") && !replays.contains("$x"), "{replays}");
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
        ("gmres --restart 0", "--restart"),
        ("bsrmm --nrhs 3000000000", "--nrhs is 3000000000"),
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
    for routines in [
        "bsrilu0 ic0 ic0_apply ilu0 ilu0_apply",
        "bsrsm --transposeA T",
        "bsrmm bsrsm ilu0_apply --nrhs 5 --uplo U --diag U",
    ] {
        let records = records(&format!("{routines} {problems} -i 1 --peers --perf"));
        records.iter().for_each(|record| assert_sound(record, "peer_residual"));
    }

    let solves = records(&format!("cg {problems} --precond ic0,ilu0,jacobi,none -i 1 --peers"));
    assert_eq!(solves.len(), 8);
    for record in &solves {
        assert!((number(record, "iterations") - number(record, "peer_iterations")).abs() <= 3.0, "{record}");
        assert!(number(record, "speedup") > 0.0, "{record}");
    }
}
