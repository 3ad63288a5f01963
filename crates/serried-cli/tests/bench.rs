//! Runs `serried bench` on tiny batches.
//!
//! `SERRIED_TEST_DEVICE` names the device (the CPU by default), and `SERRIED_TEST_PROGRAM` the executable.

use std::env;
use std::process::{Command, Output};

use serde_json::Value;

fn device() -> String {
    env::var("SERRIED_TEST_DEVICE").unwrap_or("cpu".into())
}

fn command(device: &str, arguments: &str) -> Command {
    let mut command =
        Command::new(env::var_os("SERRIED_TEST_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_serried").into()));
    command.args(["bench", "--device", device]).args(arguments.split(' '));
    command
}

/// The standard output of a run that succeeds without a word on standard error.
fn stdout(arguments: &str) -> String {
    let Output { status, stdout, stderr } = command(&device(), arguments).output().unwrap();
    assert!(
        status.success() && stderr.is_empty(),
        "{arguments}: {status}: {}",
        String::from_utf8_lossy(&stderr)
    );
    String::from_utf8(stdout).unwrap()
}

fn records(arguments: &str) -> Vec<Value> {
    stdout(&format!("{arguments} --json")).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn number(record: &Value, key: &str) -> f64 {
    record[key].as_f64().unwrap_or_else(|| panic!("{key} is not a number in {record}"))
}

/// A residual of exactly 0 would mean that nothing was checked.
fn assert_sound(record: &Value, key: &str) {
    assert!(number(record, key) > 0.0 && number(record, key) < 30.0, "{key} in {record}");
}

fn assert_refused(mut command: Command, words: &str) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let stderr = String::from_utf8(stderr).unwrap();
    assert!(
        status.code() == Some(2) && stdout.is_empty() && stderr.contains(words),
        "{command:?}: {status}: {stderr}"
    );
}

#[test]
fn every_routine_in_every_precision_is_timed_and_checked() {
    let records = records("-r s,d,c,z -n 5,34 --batch 19 -i 2 --threads 1");
    assert_eq!(records.len(), 2 * (7 + 7 + 10 + 10));
    for record in &records {
        assert!(
            record["device"].as_str().unwrap().starts_with(&device()) && record["peer"].is_null(),
            "{record}"
        );
        assert_eq!((number(record, "batch"), number(record, "threads")), (19.0, 1.0));
        assert!(number(record, "seconds") > 0.0 && number(record, "floor_seconds") > 0.0, "{record}");
        assert_sound(record, "residual");
    }
    assert_eq!([&records[0]["routine"], &records[0]["precision"]], ["sytrf", "s"]);
}

#[test]
fn every_layout_and_input_gives_sound_results() {
    for flags in ["--uplo U", "--row-major --nrhs 3", "--lda 9 --strideA 50 --kkt", "--singular 1 -v 1"] {
        let records = records(&format!("-r d,z -n 5 --batch 19 -i 1 {flags}"));
        assert_eq!(records.len(), 17);
        records.iter().for_each(|record| assert_sound(record, "residual"));
    }
}

#[test]
fn rocsolvers_names_choose_the_form_of_the_batch() {
    for (flags, batch) in
        [("sytrs", 1), ("sytrs_batched --batch_count 7", 7), ("sytrs_strided_batched --batch_count 9", 9)]
    {
        let [record] = &records(&format!("-f {flags} -r d -n 5 --nrhs 2 --lda 6 --iters 1 --verify 1"))[..]
        else {
            panic!()
        };
        assert!(record["routine"] == "sytrs" && record["batch"] == batch && record["nrhs"] == 2, "{record}");
        assert_sound(record, "residual");
    }
}

#[test]
fn a_memory_query_shows_the_default_batch_and_times_nothing() {
    let records = records("sytrf -n 4,32 --mem_query 1");
    let batches = if device() == "cpu" { [1 << 18, 1 << 12] } else { [1 << 20, 1 << 16] };
    assert_eq!([&records[0]["batch"], &records[1]["batch"]], batches);
    assert!(records.iter().all(|record| record["scratch_bytes"] == 0 && record["seconds"].is_null()));
}

#[test]
fn without_json_it_prints_a_table_or_with_perf_one_number() {
    let table = stdout("potrf -n 5 --batch 1200 -i 1");
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split_whitespace().take(3).collect()).collect();
    assert_eq!(rows[1..], [["routine", "n", "batch"], ["dpotrf", "5", "1,200"]]);
    assert!(stdout("-f potrf -n 5 --perf 1").trim().parse::<f64>().unwrap() > 0.0);
}

#[test]
fn bad_arguments_are_named_before_anything_is_timed() {
    for (arguments, words) in [
        ("getrf", "the routines are sytrf, hetrf"),
        ("-f potrf_strided", "the routines are"),
        ("-f potrf --batch_count 3", "use -f potrf_strided_batched"),
        ("-n 4,8 --lda 6", "--lda is 6, which is less than n = 8"),
        ("-n 4 --strideA 15", "--strideA is 15"),
        ("-n 0", "-n"),
        ("-n 3000000000", "-n is 3000000000"),
        ("-n 2000000000 --json", "no room"),
        ("-r h", "use s, d, c or z"),
        ("--uplo X", "use L or U"),
        ("-i 0", "--iters"),
    ] {
        assert_refused(command(&device(), arguments), words);
    }
}

#[test]
fn a_missing_peer_is_an_error_with_its_cure() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command("cpu", "potrf -n 4 --peers");
    command.env("SERRIED_PEER_LAPACK", folder.path().join("absent.so"));
    assert_refused(command, "set SERRIED_PEER_LAPACK");
}

#[test]
fn every_peer_is_timed_and_checked() {
    if device() == "cpu" && env::var_os("SERRIED_PEER_LAPACK").is_none() {
        return eprintln!("skipped: SERRIED_PEER_LAPACK does not name an OpenBLAS");
    }
    for flags in ["--threads 1", "--threads 3 --uplo U --nrhs 2 --lda 36 --row-major", "--singular"] {
        let records = records(&format!("-r s,d,c,z -n 5,34 --batch 19 -i 1 --peers {flags}"));
        assert_eq!(records.len(), 68);
        for record in &records {
            assert_sound(record, "peer_residual");
            let ratio = number(record, "peer_seconds") / number(record, "seconds");
            assert!(
                (number(record, "speedup") / ratio - 1.0).abs() < 1e-9 && record["peer"].is_string(),
                "{record}"
            );
        }
    }
}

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
        ("bsrmv -r s", "only with -r d"),
        ("bsrmv --grid 4,9,3", "7 or 27"),
        ("bsrmv --grid 2000,7,1", "32-bit"),
        ("bsrsv --order rcm", "bsrsv takes natural or color"),
        ("cg --poisson 0.5", "below 0.5"),
        ("cg --side 1", "--side"),
        ("cg --mem_query", "for the dense routines"),
        ("potrf --grid 4,7,3", "name one of bsric0"),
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
