//! `--ragged`.

use serde_json::json;

use crate::{assert_refused, assert_sound, command, device, number, records, stdout};

#[test]
fn every_routine_times_and_checks_a_ragged_batch_beside_its_uniform_ones() {
    for flags in ["-r d", "-r c --row-major --uplo U --nrhs 2"] {
        let records = records(&format!("lapack blas --ragged 3,6 --batch 23 -i 1 --perf {flags}"));
        let sized =
            records.iter().filter(|record| record["routine"] != "rotg" && record["routine"] != "rotmg");
        assert!(sized.clone().count() > 40);
        for record in sized {
            assert_eq!(
                (&record["ragged"], &record["n"], &record["batch"]),
                (&json!([3, 6]), &json!(6), &json!(23))
            );
            assert_sound(record, "residual");
            assert_sound(record, "uniform_residual");
            let ratio = number(record, "seconds") / number(record, "uniform_seconds");
            assert!((number(record, "ragged_ratio") / ratio - 1.0).abs() < 1e-9, "{record}");
            assert!(record.get("peer").is_none(), "{record}");
        }
    }
}

#[test]
fn a_ragged_batch_may_have_empty_members_and_fewer_members_than_orders() {
    for arguments in ["--ragged 0,3 --batch 9", "--ragged 1,40 --batch 3", "--ragged 5,5 --batch 1"] {
        let table = stdout(&format!("sytrs gemm {arguments} -i 1"));
        let rows = table.lines().filter(|line| line.ends_with("the uniform batches"));
        assert_eq!(rows.count(), 2, "{table}");
    }
}

#[test]
fn what_cannot_be_ragged_is_refused() {
    for (arguments, words) in [
        ("--ragged 9,4", "the lower first"),
        ("--ragged 4", "two orders"),
        ("--ragged 4,9 -n 5", "cannot be used with"),
        ("--ragged 4,9 --lda 9", "cannot be used with"),
        ("--ragged 4,9 --batch 0", "--batch is 0"),
        ("--ragged 4,9 --batch 2000000000", "--ragged takes 1 to"),
        ("cg --ragged 4,9", "not for cg"),
    ] {
        assert_refused(command(&device(), arguments), words);
    }
}

#[test]
fn only_a_gpu_has_a_time_for_the_host() {
    for record in records("sytrf gemv -n 8 --batch 100 -i 1 --perf") {
        match device().as_str() {
            "cpu" => assert!(record.get("host_seconds").is_none(), "{record}"),
            _ => assert!(number(&record, "host_seconds") > 0.0, "{record}"),
        }
    }
}
