//! Describing files and devices.

use serde_json::{Value, json};
use serried::Precision::{C32, F64};
use serried_testkit::{C64, Matrix};

use crate::{Folder, reference_matrices};

#[test]
fn a_sparse_file_is_described_without_being_made_dense() {
    let folder = Folder::new();
    folder.write(
        "a.mtx",
        "%%MatrixMarket matrix coordinate real symmetric\n2000000000 2000000000 2\n1 1 1\n2000000000 1 2",
    );
    let expected = json!({
        "rows": 2_000_000_000, "cols": 2_000_000_000, "batch": 1, "precision": "d", "nnz": 3, "non_finite": 0,
        "frobenius": 3.0, "symmetry": "symmetric", "block_size": 1,
    });
    assert_eq!(folder.json("inspect a.mtx", 0), expected);
}

#[test]
fn a_batch_is_described_as_a_whole() {
    let folder = Folder::new();
    folder.save("a.npy", C32, &vec![Matrix::filled(2, 3, C64::new(0.0, 2.0)); 6]);
    let report = folder.json("inspect a.npy", 0);
    let facts = ["batch", "rows", "cols", "nnz", "frobenius", "precision"].map(|key| &report[key]);
    assert_eq!(json!(facts), json!([6, 2, 3, 36, 12.0, "c"]));
    assert!(folder.run("inspect a.npy").stdout.contains("a batch of 6, each 2 x 3"));

    folder.save("a.npy", F64, &[Matrix::diagonal(&[f64::NAN, 1.0, f64::INFINITY])]);
    let report = folder.json("inspect a.npy", 0);
    assert_eq!(json!([report["non_finite"], report["frobenius"]]), json!([2, null]));

    folder.save_array("a.npy", F64, &[0, 3, 3], std::iter::empty());
    assert!(folder.run("inspect a.npy --json").stdout.contains(r#""frobenius":0.0,"#));
}

#[test]
fn the_symmetry_is_that_of_the_values_in_either_storage() {
    let folder = Folder::new();
    let cases =
        [("1 2", "symmetric"), ("1 -2", "hermitian"), ("-1 -2", "skew-symmetric"), ("2 1", "general")];
    for (mirror, symmetry) in cases {
        folder.write(
            "a",
            &format!("%%MatrixMarket matrix coordinate complex general\n2 2 2\n2 1 1 2\n1 2 {mirror}"),
        );
        folder.write(
            "b",
            &format!("%%MatrixMarket matrix array complex general\n2 2\n0 0\n1 2\n{mirror}\n0 0"),
        );
        assert_eq!(folder.json("inspect a", 0)["symmetry"], symmetry);
        assert_eq!(folder.json("inspect b", 0)["symmetry"], symmetry);
    }
}

#[test]
fn the_block_size_of_a_block_tridiagonal_pattern_is_found() {
    let folder = Folder::new();
    for size in 1..=8_usize {
        let n = 20 * size;
        let positions =
            (0..n * n).map(|at| (at / n, at % n)).filter(|(i, j)| (i / size).abs_diff(j / size) <= 1);
        let lines: Vec<_> = positions.map(|(i, j)| format!("{} {}\n", i + 1, j + 1)).collect();
        let banner = "%%MatrixMarket matrix coordinate pattern general";
        folder.write("a.mtx", &format!("{banner}\n{n} {n} {}\n{}", lines.len(), lines.concat()));
        assert_eq!(folder.json("inspect a.mtx", 0)["block_size"], size);
    }
}

#[test]
fn real_matrices_have_their_reference_size_and_symmetry() {
    for (folder, row) in reference_matrices() {
        let report = folder.json("inspect a", 0);
        let symmetry = match row["kind"].as_str() {
            "spd" | "kkt" => "symmetric",
            "hpd" => "hermitian",
            _ => "general",
        };
        assert_eq!([report["rows"].to_string(), report["nnz"].to_string()], [&*row["n"], &*row["nnz"]]);
        assert_eq!(report["symmetry"], symmetry, "{}", row["name"]);
    }
}

#[test]
fn each_device_is_described_or_has_a_reason() {
    let folder = Folder::new();
    let run = folder.run("devices --json --device auto");
    let devices: Vec<Value> = run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(json!([run.status, devices[0]["device"], devices[1]["device"]]), json!([0, "cpu", "cuda:0"]));
    for device in devices {
        let (key, status) = if device["usable"] == true { ("description", 0) } else { ("reason", 2) };
        assert!(!device[key].as_str().unwrap().is_empty());
        assert_eq!(
            folder.run(&format!("devices --device {}", device["device"].as_str().unwrap())).status,
            status
        );
    }
}
