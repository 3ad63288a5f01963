//! Systems that have a solution.

use serde_json::json;
use serried::Precision::{self, C64 as Z, F32, F64};
use serried_testkit::Symmetry::{Hermitian, Symmetric};
use serried_testkit::{C64, Generator, Matrix, Rng, unit_roundoff};

use crate::lu::rows_rotated;
use crate::{Folder, Run, by_rows, device, members, product, reference_matrices};

#[track_caller]
pub(crate) fn assert_close(found: &[C64], expected: impl Iterator<Item = C64>, tolerance: f64) {
    let expected: Vec<_> = expected.collect();
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        assert!((found - expected).norm() <= tolerance, "{found} is not {expected}");
    }
}

#[test]
fn with_no_file_a_generated_batch_is_solved() {
    let run = Folder::new().run("solve");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    for fact in
        ["100,000 systems of order 24", "ldl, because", "16 positive, 8 negative, 0 zero in every member"]
    {
        assert!(run.stdout.contains(fact), "{}", run.stdout);
    }
}

#[test]
fn each_kind_of_matrix_gets_its_method_and_its_solution_in_its_own_precision() {
    let folder = Folder::new();
    for precision in Precision::ALL {
        let symmetric_inertia = if precision.is_complex() { json!(null) } else { json!(vec![[6, 3, 0]; 5]) };
        let kinds = [
            (members(precision, 5, |g| g.definite(9)), "cholesky", json!(vec![[9, 0, 0]; 5])),
            (members(precision, 5, |g| g.kkt(9, Hermitian)), "ldl", json!(vec![[6, 3, 0]; 5])),
            (members(precision, 5, |g| g.kkt(9, Symmetric)), "ldl", symmetric_inertia),
            (members(precision, 5, |g| rows_rotated(&g.kkt(9, Hermitian))), "lu", json!(null)),
        ];
        for (a, method, inertia) in kinds {
            let x = members(precision, 5, |g| g.general(9, 3));
            folder.save("a.npy", precision, &a);
            folder.save(
                "b.npy",
                precision,
                &a.iter().zip(&x).map(|(a, x)| product(a, x)).collect::<Vec<_>>(),
            );
            let report = folder.json("solve a.npy b.npy -o x.npy", 0);
            assert_eq!((&report["method"], &report["inertia"]), (&json!(method), &inertia));
            assert_eq!(json!([report["n"], report["batch"], report["failed"]]), json!([9, 5, []]));
            assert!(report["device"].as_str().unwrap().starts_with(&device()));
            assert!(report["seconds"].as_f64().unwrap() > 0.0);
            assert!(report["backward_error"].as_f64().unwrap() <= 8.0 * unit_roundoff(precision));

            let (found_precision, shape, found) = folder.load("x.npy");
            assert_eq!((found_precision, shape), (precision, vec![5, 9, 3]));
            assert_close(&found, x.iter().flat_map(by_rows), 100.0 * unit_roundoff(precision));
        }
    }
}

#[test]
fn the_reported_errors_are_those_of_the_written_solution() {
    let folder = Folder::new();
    let (a, b) = (members(F32, 1, |g| g.kkt(12, Hermitian)), members(F32, 1, |g| g.general(12, 1)));
    folder.save("a.npy", F32, &a);
    folder.save("b.npy", F32, &b);
    let report = folder.json("solve a.npy b.npy -o x.npy", 0);

    let (a, b, x) = (&a[0], &b[0], Matrix::from_columns(12, 1, &folder.load("x.npy").2));
    let ax = product(a, &x);
    let r = Matrix::from_fn(12, 1, |i, _| b[(i, 0)] - ax[(i, 0)]);
    let length = |v: &Matrix| by_rows(v).map(|entry| entry.norm_sqr()).sum::<f64>().sqrt();
    let largest = |v: &Matrix| by_rows(v).map(C64::norm).fold(0.0, f64::max);
    let backward_error = largest(&r) / (a.norm() * largest(&x) + largest(b));
    for (key, expected) in [("residual", length(&r) / length(b)), ("backward_error", backward_error)] {
        assert!((report[key].as_f64().unwrap() / expected - 1.0).abs() < 1e-6, "{key}: {report}");
    }
}

#[test]
fn x_has_the_shape_of_b() {
    let folder = Folder::new();
    // With every length equal, only the number of dimensions tells the forms apart.
    let cases: [(&[usize], &[usize]); 5] = [
        (&[2, 2], &[2]),
        (&[2, 2], &[2, 2]),
        (&[2, 2, 2], &[2, 2]),
        (&[2, 2, 2], &[2, 2, 2]),
        (&[2, 2], &[2, 0]),
    ];
    for (a_shape, b_shape) in cases {
        let exchanges = [0.0, 1.0, 1.0, 0.0].into_iter().cycle().map(C64::from);
        folder.save_array("a.npy", F64, a_shape, exchanges.take(a_shape.iter().product()));
        let count = b_shape.iter().product();
        folder.save_array("b.npy", F64, b_shape, (0..count).map(|at| C64::from(at as f64)));
        folder.json("solve a.npy b.npy -o x.npy", 0);
        let (_, shape, x) = folder.load("x.npy");
        assert_eq!(shape, b_shape);
        let row_stride = if b_shape.len() == a_shape.len() { 2 } else { 1 };
        assert_close(&x, (0..count).map(|at| C64::from((at ^ row_stride) as f64)), 0.0);
    }
}

#[test]
fn empty_shapes_succeed() {
    let folder = Folder::new();
    for shape in [&[0, 0][..], &[0, 3, 3], &[3, 0, 0]] {
        folder.save_array("a.npy", F64, shape, std::iter::empty());
        for method in ["auto", "lu"] {
            assert_eq!(
                folder.json(&format!("solve a.npy -o x.npy --method {method}"), 0)["failed"],
                json!([])
            );
            assert_eq!(folder.load("x.npy").1, shape[..shape.len() - 1]);
        }
    }
}

#[test]
fn a_complex_b_widens_a_real_a() {
    let folder = Folder::new();
    folder.save_array("a.npy", F32, &[2, 2], [0.0, 2.0, 2.0, 0.0].map(C64::from).into_iter());
    folder.write("b.mtx", "%%MatrixMarket matrix array complex general\n2 1\n0.2 4\n6 -8\n");
    assert_eq!(folder.json("solve a.npy b.mtx -o x.mtx", 0)["inertia"], json!([[1, 1, 0]]));
    assert_eq!(folder.load("x.mtx"), (Z, vec![2, 1], vec![C64::new(3.0, -4.0), C64::new(0.1, 2.0)]));
}

#[test]
fn a_positive_diagonal_does_not_hide_an_indefinite_member() {
    let folder = Folder::new();
    folder.save("a.npy", F64, &[Matrix::identity(2), Matrix::from_rows(&[[1.0, 2.0], [2.0, 1.0]])]);
    assert!(folder.run("solve a.npy").stdout.contains("ldl, because member 1 is not positive definite"));
    assert_eq!(folder.json("solve a.npy", 0)["inertia"], json!([[2, 0, 0], [1, 1, 0]]));

    let run = folder.run("solve a.npy --method cholesky --json -o x.npy");
    assert_eq!(run.json(1)["failed"], json!([1]));
    assert_eq!(run.stderr, "serried: a.npy: member 1 is not positive definite\n");
    let x = folder.load("x.npy").2;
    assert!(x[..2] == [C64::ONE; 2] && x[2..].iter().all(|entry| entry.is_nan()));

    folder.save("a.npy", F64, &[Matrix::identity(2)]);
    assert_eq!(folder.json("solve a.npy --method ldl", 0)["method"], "ldl");
}

#[test]
fn the_units_of_the_unknowns_change_nothing() {
    let folder = Folder::new();
    for (precision, decades) in [(F64, 100.0), (F32, 12.0)] {
        let mut rng = Rng::new(2, 0);
        let mut units: Vec<Vec<f64>> =
            (0..50).map(|_| (0..24).map(|_| 10_f64.powf(rng.between(-decades, decades))).collect()).collect();
        // A tiny objective: every row still has an entry near 1.
        units[0] = (0..24).map(|i| if i < 16 { 1e-10 } else { 1e10 }).collect();
        let (mut a, mut b) = (Vec::new(), Vec::new());
        for (k, d) in members(F64, 50, |g| g.kkt(24, Hermitian)).iter().zip(&units) {
            a.push(Matrix::from_fn(24, 24, |i, j| k[(i, j)] * (d[i] * d[j])));
            b.push(Matrix::from_fn(24, 1, |i, _| k.column(i).iter().sum::<C64>() * d[i]));
        }
        folder.save("a.npy", precision, &a);
        folder.save("b.npy", precision, &b);
        assert_eq!(folder.json("solve a.npy b.npy -o x.npy", 0)["inertia"], json!(vec![[16, 8, 0]; 50]));
        let x: Vec<_> = folder.load("x.npy").2.iter().zip(units.concat()).map(|(x, d)| x * d).collect();
        assert_close(&x, std::iter::repeat_n(C64::ONE, 50 * 24), 1000.0 * unit_roundoff(precision));
    }
}

#[test]
fn scaling_costs_no_backward_stability() {
    let folder = Folder::new();
    let small_objective = |g: &mut Generator| {
        let k = g.kkt(24, Hermitian);
        Matrix::from_fn(24, 24, |i, j| k[(i, j)] * if i.max(j) < 16 { 1e-9 } else { 1.0 })
    };
    folder.save("a.npy", F64, &members(F64, 50, small_objective));
    assert!(folder.json("solve a.npy", 0)["backward_error"].as_f64().unwrap() < 1e-15);
}

#[test]
fn a_long_chain_of_constraints_is_solved_accurately() {
    // x[k + 1] = F x[k] for 100 steps, where the powers of F shrink but those of |F| grow.
    let f = [[2.0, -2.0], [1.5, -1.5]];
    let lower = Matrix::from_fn(400, 400, |i, j| match i.checked_sub(200) {
        None if i == j => C64::ONE,
        Some(row) if row == j => C64::ONE,
        Some(row) if row / 2 == j / 2 + 1 => C64::from(-f[row % 2][j % 2]),
        _ => C64::ZERO,
    });
    let folder = Folder::new();
    folder.save("a.npy", F64, &[lower.mirrored(serried::Uplo::Lower, Hermitian)]);
    assert_eq!(folder.json("solve a.npy -o x.npy", 0)["inertia"], json!([[200, 200, 0]]));
    assert_close(&folder.load("x.npy").2, [C64::ONE; 400].into_iter(), 1e-12);
    folder.json("solve a.npy -o x.npy --method lu", 0);
    assert_close(&folder.load("x.npy").2, [C64::ONE; 400].into_iter(), 1e-12);
}

#[test]
fn a_graded_diagonal_is_not_singular() {
    let folder = Folder::new();
    for diagonal in [[1.0, 1e-20], [1e300, -1e-300], [1e-320, 5e-324]] {
        folder.save("a.npy", F64, &[Matrix::diagonal(&diagonal)]);
        for method in ["auto", "lu"] {
            folder.json(&format!("solve a.npy -o x.npy --method {method}"), 0);
            assert_close(&folder.load("x.npy").2, [C64::ONE; 2].into_iter(), 1e-15);
        }
    }
}

#[test]
fn an_assembled_matrix_counts_as_symmetric() {
    let folder = Folder::new();
    // Rounding in one pair; and noise with no mirror entry, both beside the diagonal and in the zero block.
    let entries = "1 1 4e9\n2 2 3e9\n1 2 1e9\n2 1 1.0000000000000002e9\n3 1 1\n1 3 1\n4 2 1\n2 4 1\n3 2 1e-17\n4 3 1e-26";
    folder.write("a.mtx", &format!("%%MatrixMarket matrix coordinate real general\n4 4 10\n{entries}"));
    assert_eq!(folder.json("solve a.mtx", 0)["inertia"], json!([[2, 2, 0]]));
    assert_eq!(folder.json("inspect a.mtx", 0)["symmetry"], "symmetric");
}

#[test]
fn real_matrices_give_their_reference_inertia() {
    for (folder, row) in reference_matrices() {
        let number = |column: &str| row[column].parse::<u32>().unwrap();
        let (method, inertia) = match row["kind"].as_str() {
            "kkt" => ("ldl", [number("inertia_pos"), number("inertia_neg"), number("inertia_zero")]),
            "spd" | "hpd" if number("n") < 1500 => ("cholesky", [number("n"), 0, 0]),
            _ => continue,
        };
        let report = folder.json("solve a", 0);
        assert_eq!(
            json!([report["method"], report["inertia"]]),
            json!([method, [inertia]]),
            "{}",
            row["name"]
        );
        assert!(report["backward_error"].as_f64().unwrap() < 1e-15, "{}: {report}", row["name"]);
    }
}

#[test]
fn a_file_as_windows_saves_it_is_solved_in_a_folder_with_spaces_and_accents() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("déjà vu")).unwrap();
    let (a, x) = ("déjà vu/mon système.MTX", "déjà vu/le résultat.npy");
    folder.write(a, "\u{feff}%%MatrixMarket Matrix Array Real General\r\n\r\n1\t1\r\n4\r\n");
    folder.save_array("b.npy", F64, &[1], [C64::ONE].into_iter());
    Run::of(folder.command("solve --json").args([a, "b.npy", "-o", x])).json(0);
    assert_close(&folder.load(x).2, [C64::from(0.25)].into_iter(), 1e-15);
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_the_solution() {
    let folder = Folder::new();
    folder.save("a.npy", F64, &[Matrix::identity(1), Matrix::diagonal(&[0.0])]);
    for (arguments, status) in
        [("solve a.npy -o x.npy", 1), ("inspect a.npy", 0), ("devices", 0), ("solve none", 2)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = folder.command(arguments).stderr(writer.try_clone().unwrap()).stdout(writer).status();
        assert_eq!(ended.unwrap().code(), Some(status), "{arguments}");
    }
    assert_eq!(folder.load("x.npy").2[0], C64::ONE);
}
