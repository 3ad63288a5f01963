//! Input that is refused, with one line and nothing lost.

use std::fs;

use serried::Precision::{C64 as Z, F32, F64};
use serried_testkit::{C64, Matrix};

use crate::Folder;

const BANNER: &str = "%%MatrixMarket matrix coordinate real general\n";

#[test]
fn no_scaling_hides_an_asymmetry() {
    let folder = Folder::new();
    let unsymmetric = [
        [[4.0, 0.0, 0.0], [0.0, 1.0, 2.0], [0.0, 2.000_001, 1.0]],
        [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 1.0]],
        [[1.0, 1.0, 1.0], [1.0, 3.0, 1.0], [1.0, -1.0, 0.0]],
    ];
    for a in unsymmetric {
        for d in [[1.0, 1.0, 1.0], [1e30, 1.0, 1.0], [1.0, 1e-30, 1e30], [1e30, 1e30, 1e-30]] {
            let scaled = Matrix::from_fn(3, 3, |i, j| C64::from(a[i][j] * (d[i] * d[j])));
            folder.save("a.npy", F64, &[Matrix::identity(3), scaled]);
            folder.assert_refused(
                "solve a.npy --method ldl",
                "a.npy: member 1 is not symmetric: entry (2, 1) is ",
            );
            assert_eq!(folder.json("inspect a.npy", 0)["symmetry"], "general");
        }
    }
}

#[test]
fn one_triangle_of_a_general_file_is_not_mirrored() {
    let folder = Folder::new();
    folder.write("a.mtx", &format!("{BANNER}2 2 3\n1 1 2\n2 1 1\n2 2 2\n"));
    let cause =
        "the matrix is not symmetric: entry (2, 1) is 1.0 but entry (1, 2) is 0.0 (indices start at 1)";
    for method in ["cholesky", "ldl", "cg"] {
        folder
            .assert_refused(&format!("solve a.mtx --method {method}"), &format!("{cause}; use --method lu"));
    }
    assert!(folder.run("solve a.mtx").stdout.contains(&format!("lu, because {cause}")));
}

#[test]
fn entries_are_numbered_as_in_the_file_whatever_it_or_its_folder_is_called() {
    let folder = Folder::new();
    fs::create_dir(folder.path("from.mtx")).unwrap();
    folder.save("from.mtx/a.npy", F64, &[Matrix::diagonal(&[f64::NAN])]);
    folder.write("a.txt", &format!("{BANNER}1 1 1\n1 1 nan\n"));
    folder.assert_refused("solve from.mtx/a.npy", "entry (0, 0) is NaN (indices start at 0)");
    folder.assert_refused("solve a.txt", "entry (1, 1) is NaN (indices start at 1)");
}

#[test]
fn a_complex_batch_has_to_be_of_one_kind_for_ldl() {
    let folder = Folder::new();
    let hermitian = Matrix::from_rows(&[[C64::ZERO, C64::I], [-C64::I, C64::ZERO]]);
    let symmetric = Matrix::identity(2).map(|entry| entry * C64::I);
    folder.save("a.npy", Z, &[hermitian, symmetric.clone()]);
    let cause =
        "member 1 is not Hermitian: entry (0, 0) is 0.0+1.0i; and member 0 is not symmetric: entry (1, 0)";
    folder.assert_refused("solve a.npy --method ldl", cause);
    assert_eq!(folder.json("solve a.npy", 0)["method"], "lu");
    folder.save("a.npy", Z, &[symmetric]);
    folder.assert_refused("solve a.npy --method cholesky", "complex symmetric; use --method ldl");
}

#[test]
fn special_values_are_named_by_member_and_position() {
    let folder = Folder::new();
    folder.save("good.npy", F32, &[Matrix::identity(2), Matrix::identity(2)]);
    for (value, name) in [(f64::NAN, "NaN"), (f64::NEG_INFINITY, "-inf")] {
        folder.save("bad.npy", F32, &[Matrix::identity(2), Matrix::from_rows(&[[1.0, value], [0.0, 1.0]])]);
        let cause = format!("bad.npy: member 1 is not finite: entry (0, 1) is {name} (indices start at 0)");
        folder.assert_refused("solve bad.npy", &cause);
        folder.assert_refused("solve good.npy bad.npy", &cause);
    }
    folder.save("big.npy", F32, &[Matrix::filled(2, 2, 3e38)]);
    folder.assert_refused("solve big.npy", "member 0 times a vector of ones overflows");
}

#[test]
fn shapes_that_do_not_fit_are_named() {
    let folder = Folder::new();
    let shapes: [(&str, &[usize]); 5] =
        [("v", &[3]), ("wide", &[2, 3]), ("square", &[2, 2]), ("batch", &[5, 3, 3]), ("deep", &[1, 1, 1, 1])];
    for (name, shape) in shapes {
        folder.save_array(&format!("{name}.npy"), F64, shape, (0..shape.iter().product()).map(|_| C64::ONE));
    }
    folder.assert_refused("solve v.npy", "v.npy: A must be (m, n) or (batch, m, n), but its shape is (3,)");
    for flag in ["--method cholesky", "--method ldl", "--method lu", "--method cg"] {
        let cause = format!("wide.npy: {flag} needs a square A, but its shape is (2, 3); use --method qr");
        folder.assert_refused(&format!("solve wide.npy {flag}"), &cause);
    }
    folder.assert_refused("solve wide.npy --tol 1e-3", "--tol needs a square A");
    folder.assert_refused("solve square.npy --method qr --tol 1e-3", "--tol applies only to --method cg");
    folder.assert_refused("solve wide.npy v.npy", "for an A of (2, 3) it must be (2,) or (2, k)");
    folder.assert_refused("solve deep.npy", "its shape is (1, 1, 1, 1)");
    folder.assert_refused("inspect deep.npy", "the shape (1, 1, 1, 1)");
    folder.assert_refused(
        "solve square.npy v.npy",
        "v.npy: B's shape is (3,), but for an A of (2, 2) it must be (2,) or (2, k)",
    );
    folder.assert_refused("solve batch.npy wide.npy", "must be (5, 3) or (5, 3, k), or (3,) for all");
}

#[test]
fn bad_input_leaves_every_file_whole() {
    let folder = Folder::new();
    folder.write("x.npy", "earlier");
    folder.write("good.mtx", &format!("{BANNER}1 1 1\n1 1 2\n"));
    folder.write("comma.mtx", &format!("{BANNER}1 1 1\n1 1 2,5\n"));
    folder.write("skew.mtx", &format!("{BANNER}2 2 2\n1 2 1\n2 1 -1\n"));
    folder.write("huge.mtx", &format!("{BANNER}1000000000 1000000000 1\n1 1 2\n"));
    let cases = [
        ("missing.mtx -o x.npy", "missing.mtx: "),
        ("comma.mtx -o x.npy", "comma.mtx: line 3: \"2,5\" is not a number"),
        ("good.mtx comma.mtx -o x.npy", "comma.mtx: line 3"),
        ("skew.mtx -o x.npy --method ldl", "not symmetric"),
        ("huge.mtx -o x.npy", "does not fit in memory"),
        ("good.mtx -o x.npy --device cuda:999", "cuda:999 cannot be used: "),
        ("good.mtx -o x.csv", "x.csv: the name of an output file must end in .npy, .mtx or .mtx.gz"),
        ("good.mtx -o nowhere/x.npy", "nowhere/x.npy: "),
        ("good.mtx -o ./good.mtx", "good.mtx: the solution would overwrite this input"),
    ];
    for (arguments, cause) in cases {
        folder.assert_refused(&format!("solve {arguments}"), cause);
        assert_eq!(fs::read(folder.path("x.npy")).unwrap(), b"earlier");
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 5);
    }
    assert_eq!(folder.run("solve good.mtx --method guess").status, 2);
}
