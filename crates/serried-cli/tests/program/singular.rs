//! Members that have no solution, among others that do.

use serde_json::json;
use serried::Precision::{self, F64};
use serried_testkit::Symmetry::{Hermitian, Symmetric};
use serried_testkit::{C64, Generator, Matrix, generate};

use crate::{Folder, members, product};

#[test]
fn three_singular_members_among_100_000_are_named_and_the_rest_solved() {
    const COUNT: usize = 100_000;
    let mut a: Vec<f64> = generate(24 * 24, COUNT, 3, |g| g.kkt(24, Hermitian));
    let singular = [0, 65_536, COUNT - 1];
    for (member, copied) in singular.into_iter().zip([Some(17), None, Some(22)]) {
        // The last constraint becomes a copy of another, or zero.
        let k = &mut a[member * 24 * 24..][..24 * 24];
        for j in 0..16 {
            let entry = copied.map_or(0.0, |row| k[row * 24 + j]);
            (k[23 * 24 + j], k[j * 24 + 23]) = (entry, entry);
        }
    }
    let folder = Folder::new();
    folder.save_array("a.npy", F64, &[COUNT, 24, 24], a.into_iter().map(C64::from));

    let run = folder.run("solve a.npy -o x.npy --json");
    let report = run.json(1);
    assert_eq!(run.stderr, "serried: a.npy: members 0, 65536, 99999 are singular\n");
    assert_eq!(report["failed"], json!(singular));
    assert!(report["residual"].as_f64().unwrap() < 1e-14);
    let (_, shape, x) = folder.load("x.npy");
    assert_eq!(shape, [COUNT, 24]);
    for (member, x) in x.chunks(24).enumerate() {
        let is_singular = singular.contains(&member);
        assert_eq!(report["inertia"][member], json!(if is_singular { [16, 7, 1] } else { [16, 8, 0] }));
        assert!(
            x.iter().all(|x| if is_singular { x.is_nan() } else { (x - 1.0).norm() < 1e-13 }),
            "{member}"
        );
    }
}

/// `[G Gᴴ, Aᴴ; A, 0]` with dense random blocks, whose last constraint is a combination of the first two.
fn kkt_with_dependent_constraint(g: &mut Generator, weights: [f64; 2]) -> Matrix {
    let (root, a) = (g.general(16, 32), g.general(8, 16));
    let h = product(&root, &root.adjoint(Hermitian));
    let constraint = |i, j| if i == 7 { weights[0] * a[(0, j)] + weights[1] * a[(1, j)] } else { a[(i, j)] };
    let lower = Matrix::from_fn(24, 24, |i, j| match (i, j) {
        (..16, ..16) => h[(i, j)] / 32.0,
        (_, ..16) => constraint(i - 16, j),
        _ => C64::ZERO,
    });
    lower.mirrored(serried::Uplo::Lower, Hermitian)
}

#[test]
fn rounding_does_not_hide_a_dependent_constraint() {
    let folder = Folder::new();
    for precision in Precision::ALL {
        for weights in [[1.0, 0.0], [0.3, -0.7]] {
            folder.save(
                "a.npy",
                precision,
                &members(precision, 500, |g| kkt_with_dependent_constraint(g, weights)),
            );
            let report = folder.json("solve a.npy", 1);
            assert_eq!(report["inertia"], json!(vec![[16, 7, 1]; 500]), "{precision} {weights:?}");
            assert_eq!(report["residual"], json!(null));
        }
    }
}

#[test]
fn a_tiny_two_by_two_pivot_is_one_zero_eigenvalue() {
    // Eliminating the first row leaves [0 e 0; e 0 1; 0 1 1], whose leading block Bunch-Kaufman takes whole.
    let e = f64::EPSILON;
    let a = [[1.0, 1.0, 1.0, 0.0], [1.0, 1.0, 1.0 + e, 0.0], [1.0, 1.0 + e, 1.0, 1.0], [0.0, 0.0, 1.0, 1.0]];
    let folder = Folder::new();
    folder.save("a.npy", F64, &[Matrix::from_rows(&a)]);
    assert_eq!(folder.json("solve a.npy", 1)["inertia"], json!([[2, 1, 1]]));
}

#[test]
fn rounding_does_not_pass_a_semidefinite_member_as_definite() {
    let folder = Folder::new();
    for precision in Precision::ALL {
        for (n, rank) in [(2, 1), (5, 4), (24, 20), (40, 30)] {
            let gram = |g: &mut Generator| {
                let root = g.general(n, rank);
                product(&root, &root.adjoint(Hermitian))
            };
            folder.save("a.npy", precision, &members(precision, 200, gram));
            assert_eq!(folder.json("solve a.npy", 1)["inertia"], json!(vec![[rank, 0, n - rank]; 200]));
            assert_eq!(
                folder.json("solve a.npy --method cholesky", 1)["failed"],
                json!(Vec::from_iter(0..200))
            );
        }
    }
}

#[test]
fn a_singular_complex_symmetric_member_is_named_too() {
    let folder = Folder::new();
    for precision in [Precision::C32, Precision::C64] {
        let mut a = members(precision, 100, |g| {
            let root = g.general(9, 8);
            product(&root, &root.adjoint(Symmetric))
        });
        a[0] = Generator::new(precision, 0, 0).kkt(9, Symmetric);
        folder.save("a.npy", precision, &a);
        let run = folder.run("solve a.npy --json");
        assert_eq!(run.json(1)["failed"], json!(Vec::from_iter(1..100)));
        let cure = if precision == Precision::C32 { " in single precision: try double" } else { "" };
        let ending = format!("20, and 79 more (--json lists all) are singular{cure}\n");
        assert!(run.stderr.ends_with(&ending), "{}", run.stderr);
    }
}

#[test]
fn a_solution_out_of_range_is_a_failure() {
    let folder = Folder::new();
    let batch = |values: [f64; 3]| values.map(|value| Matrix::diagonal(&[value]));
    folder.save("a.npy", F64, &batch([1e-300, 4.0, 1e300]));
    folder.save("b.npy", F64, &batch([1e300, 2.0, 1e-300]));
    let run = folder.run("solve a.npy b.npy -o x.npy --json");
    assert_eq!(run.json(1)["failed"], json!([0, 2]));
    assert!(run.stderr.contains("members 0, 2 are not solvable within the range"), "{}", run.stderr);
    let x = folder.load("x.npy").2;
    assert!(x[0].is_nan() && x[1] == 0.5.into() && x[2].is_nan());
}
