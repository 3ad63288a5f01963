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
