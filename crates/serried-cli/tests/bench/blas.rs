//! The BLAS routines.

use serried_testkit::blas::Routine;

use crate::{assert_refused, assert_sound, command, device, has_peer, number, records};

const FLAGS: [&str; 3] = [
    "--threads 1",
    "-m 7 -k 3 --kl 2 --ku 1 --side R --uplo U --transposeA T --transposeB C --diag U --alpha=-0.7 --beta 0.3 \
     --lda 9 --ldb 8 --ldc 10 --strideA 100 --incx=-2 --incy 3 --threads 3",
    "-m 3 -k 6 --transposeA C --alpha 0.7 --alphai 0.2 --beta=-1.1 --betai 0.4 --row-major --device-scalars",
];

#[test]
fn every_routine_is_sound_with_every_kind_of_flag() {
    for flags in FLAGS {
        let records = records(&format!("blas -r s,z -n 5 --batch 19 -i 1 {flags}"));
        assert!(
            Routine::ALL.iter().all(|routine| records.iter().any(|one| one["routine"] == routine.name()))
        );
        for record in &records {
            assert_sound(record, "residual");
            assert!(number(record, "seconds") > 0.0 && number(record, "floor_seconds") > 0.0, "{record}");
        }
    }
}

#[test]
fn members_that_repeat_and_an_input_that_is_shared_are_checked() {
    for flags in ["--batch 9000", "--batch 9 --strideA 0 --incx 0 --verify"] {
        let records = records(&format!("gemv dgmm -n 3 -i 1 {flags}"));
        assert_eq!(records.len(), 2);
        records.iter().for_each(|record| assert_sound(record, "residual"));
    }
}

#[test]
fn large_members_whose_columns_repeat_are_checked() {
    let records = records("gemv ger -m 700 -n 800 --lda 701 --batch 2 -i 1 --perf");
    assert_eq!(records.len(), 2);
    records.iter().for_each(|record| assert_sound(record, "residual"));
}

#[test]
fn the_default_batch_fills_its_largest_operand() {
    let records = records("gemm syr axpy rotmg -n 4 --mem_query");
    let batches = if device() == "cpu" {
        [1 << 18, 1 << 18, 1 << 20, (1 << 25) / 40]
    } else {
        [1 << 20, 1 << 20, 1 << 24, 1 << 24]
    };
    assert_eq!(records.iter().map(|record| number(record, "batch") as u32).collect::<Vec<_>>(), batches);
}

#[test]
fn the_peers_are_timed_and_checked_on_one_matrix_and_on_a_batch() {
    if !has_peer() {
        return;
    }
    for (flags, batch) in FLAGS.into_iter().flat_map(|flags| [(flags, 1), (flags, 19)]) {
        let records = records(&format!("blas -r s,d,c,z -n 5 --batch {batch} -i 1 --peers --perf {flags}"));
        for record in &records {
            // cuBLAS's stand-in for a batch of syr takes only packed vectors.
            let names = if flags.contains("--incx") {
                &["gemv", "gemm", "trsm"][..]
            } else {
                &["gemv", "gemm", "trsm", "syr"]
            };
            if names.iter().any(|name| record["routine"] == *name) || !record["peer"].is_null() {
                assert!(
                    number(record, "peer_residual") < 30.0 && number(record, "speedup") > 0.0,
                    "{record}"
                );
            }
        }
    }
}

#[test]
fn bad_blas_arguments_are_named_before_anything_is_timed() {
    for (arguments, words) in [
        ("rotmg -r d,z", "rotmg is for real numbers"),
        ("gemm -n 4 -k 9 --ldb 8", "--ldb is 8, but b has 9 rows"),
        ("gemv -m 2 -n 4 --lda 3 --row-major", "--lda is 3, but a has 4 columns"),
        ("syr -n 4 --strideA 0", "--strideA is 0"),
        ("axpy --incy 0", "--incy is 0, but y is written"),
        ("gemm -k 3000000000", "-k is 3000000000"),
        ("spr -n 2000000000 --perf", "no room"),
        ("trsm --side X", "use L or R"),
        ("gemm --transposeB H", "use N, T, C or R"),
    ] {
        assert_refused(command(&device(), arguments), words);
    }
}
