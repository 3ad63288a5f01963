//! BiCGStab and GMRES on sparse files.

use std::fs;

use serde_json::json;
use serried::Precision::F64;
use serried_testkit::C64;

use crate::cg::{Entries, assert_solution_is_ones, chain, facts, number, residual};
use crate::{Folder, reference_matrices};

const METHODS: [&str; 2] = ["bicgstab", "gmres"];

/// Diffusion with a wind on a square grid, of order `side²`.
pub(crate) fn wind(side: usize, speed: impl Into<C64>) -> Entries {
    let (n, speed) = (side * side, speed.into());
    let pairs = (1..n).filter(|i| i % side != 0).map(|i| (i, i - 1)).chain((side..n).map(|i| (i, i - side)));
    let neighbours = pairs.flat_map(|(i, j)| [(i, j, -1.0 - speed), (j, i, -1.0 + speed)]);
    (0..n).map(|i| (i, i, 4.5.into())).chain(neighbours).collect()
}

#[test]
fn each_method_solves_with_each_preconditioner() {
    let folder = Folder::new();
    for (speed, precision) in [(C64::from(0.4), "d"), (C64::new(0.2, 0.3), "z")] {
        folder.save_sparse("a.mtx", 144, &wind(12, speed));
        for method in METHODS {
            let solve = |flags: &str, precond: &str| {
                let report = folder.json(&format!("solve a.mtx -o x.npy --method {method} {flags}"), 0);
                let keys = ["method", "precond", "precision", "outcome"];
                assert_eq!(facts(&report, keys), json!([method, precond, precision, "converged"]));
                assert_solution_is_ones(&folder);
                number(&report, "iterations")
            };
            let none = solve("--precond none", "none");
            assert!(solve("--precond jacobi --block-size 12", "jacobi") < none);
            for flags in ["", "--precond ilu0 --order natural", "--order rcm", "--order color --block-size 5"]
            {
                assert!(solve(flags, "ilu0") < none, "{method} {flags}");
            }
        }
    }
}

#[test]
fn auto_says_which_iteration_it_chose_and_why() {
    let folder = Folder::new();
    folder.save_sparse("large.mtx", 2025, &wind(45, 0.5));
    let text = folder.run("solve large.mtx -o x.npy").stdout;
    let reason = "bicgstab, because A is large and sparse, and the matrix is not symmetric: entry (2, 1)";
    assert!(text.contains(reason) && text.contains("ilu0 in "), "{text}");
    assert_solution_is_ones(&folder);

    folder.save_sparse("small.mtx", 16, &wind(4, 0.5));
    folder.save_sparse("definite.mtx", 16, &wind(4, 0.0));
    let cases = [
        ("small.mtx", json!(["lu", null, null])),
        ("small.mtx --tol 1e-6", json!(["bicgstab", "ilu0", null])),
        ("small.mtx --method gmres", json!(["gmres", "ilu0", 30])),
        ("small.mtx --restart 5 --precond jacobi", json!(["gmres", "jacobi", 5])),
        ("definite.mtx --precond ilu0", json!(["bicgstab", "ilu0", null])),
        ("definite.mtx --min-pivot 1e-9", json!(["bicgstab", "ilu0", null])),
        (
            "definite.mtx --restart 4000000000000 --precond ic0",
            json!(["gmres", "ic0", 4_000_000_000_000_u64]),
        ),
    ];
    for (arguments, expected) in cases {
        let report = folder.json(&format!("solve {arguments}"), 0);
        assert_eq!(facts(&report, ["method", "precond", "restart"]), expected, "{arguments}");
    }
}

#[test]
fn an_iteration_that_nobody_asked_for_gives_way_to_lu() {
    let (folder, n) = (Folder::new(), 2001);
    folder.save_sparse("a.mtx", n, &(0..n).map(|i| (i, (i + 9) % n, C64::ONE)).collect());
    let run = folder.run("solve a.mtx -o x.npy --json");
    assert_eq!(run.json(0)["method"], "lu");
    assert!(run.stderr.contains("falling back from bicgstab to a dense factorization"), "{}", run.stderr);
    assert_solution_is_ones(&folder);
    assert_eq!(folder.json("solve a.mtx --tol 1e-6", 1)["outcome"], "zero_pivot");
}

#[test]
fn several_right_hand_sides_have_their_own_solutions_and_lines() {
    let (folder, entries) = (Folder::new(), wind(9, 0.5));
    folder.save_sparse("a.mtx", 81, &entries);
    let b = |i: usize, k: usize| C64::from((((i * (k + 2)) % 7) as f64 - 3.0) * [1e-100, 1.0, 1e100][k]);
    folder.save_array("b.npy", F64, &[81, 3], (0..81 * 3).map(|at| b(at / 3, at % 3)));
    for method in METHODS {
        folder.json(&format!("solve a.mtx b.npy -o x.npy --method {method} --tol 1e-10 --plot p.svg"), 0);
        let (x, svg) = (folder.load("x.npy").2, fs::read_to_string(folder.path("p.svg")).unwrap());
        for k in 0..3 {
            let (x, b): (Vec<_>, Vec<_>) = (0..81).map(|i| (x[3 * i + k], b(i, k))).unzip();
            assert!(residual(&entries, &x, &b) <= 1e-10, "{method} {k}");
            assert!(svg.contains(method) && svg.contains(&format!("right-hand side {} of 3", k + 1)));
        }
    }
}

#[test]
fn a_bad_pivot_is_named_and_can_be_replaced() {
    let folder = Folder::new();
    let mut absent = chain(30, 4.0, 1.0);
    absent.remove(0);
    let mut cancelled = chain(30, 4.0, 1.0);
    cancelled[1].2 = 0.25.into();
    let missing = "the pivot of row 1 is missing, since there is no entry (1, 1) (indices start at 1)";
    for (entries, precond, cause) in
        [(&absent, "ilu0", missing), (&absent, "jacobi", missing), (&cancelled, "ilu0", "of row 2 is zero")]
    {
        folder.save_sparse("a.mtx", 30, entries);
        let command = "solve a.mtx -o x.npy --method gmres --order natural --block-size 1";
        let run = folder.run(&format!("{command} --json --precond {precond}"));
        assert_eq!(facts(&run.json(1), ["outcome", "residual", "failed"]), json!(["zero_pivot", null, [0]]));
        assert!(run.stderr.contains(cause) && run.stderr.contains("use --method lu"), "{}", run.stderr);
        assert!(folder.load("x.npy").2.iter().all(|x| x.is_nan()));

        folder.json(&format!("{command} --min-pivot 1e-4"), 0);
        assert_solution_is_ones(&folder);
    }
}

#[test]
fn breakdown_and_stagnation_are_named_with_what_to_try() {
    let folder = Folder::new();
    // Every vector is orthogonal to its product with a skew matrix, and a cyclic shift needs a full basis.
    folder.save_sparse("skew.mtx", 2, &vec![(0, 1, C64::ONE), (1, 0, -C64::ONE)]);
    folder.save_sparse("shift.mtx", 20, &(0..20).map(|i| ((i + 1) % 20, i, C64::ONE)).collect());
    folder.save_array("e.npy", F64, &[20], (0..20).map(|i| f64::from(i == 0).into()));
    folder.save_sparse("a.mtx", 81, &wind(9, 0.3));
    let cases = [
        ("skew.mtx --method bicgstab", "breakdown", "broke down", "--method gmres"),
        ("shift.mtx e.npy --restart 5", "stagnation", "stagnates near 1.0e0", "a --restart above 5"),
        ("a.mtx --method gmres --tol 1e-30", "stagnation", "rounding keeps it", "raise --tol"),
        ("a.mtx --method bicgstab --max-iters 2", "iteration_limit", "limit of 2", "raise --max-iters"),
    ];
    for (arguments, outcome, cause, cure) in cases {
        let run = folder.run(&format!("solve {arguments} --precond none -o x.npy --json"));
        assert_eq!(facts(&run.json(1), ["converged", "outcome"]), json!([false, outcome]), "{arguments}");
        assert!(run.stderr.contains(cause) && run.stderr.contains(cure), "{}", run.stderr);
        assert!(folder.load("x.npy").2.iter().all(|x| x.is_finite()));
    }
    assert_eq!(folder.json("solve shift.mtx e.npy --restart 20 --precond none", 0)["iterations"], 20);
}

#[test]
fn flags_of_another_method_or_preconditioner_are_refused() {
    let folder = Folder::new();
    folder.save_sparse("a.mtx", 9, &wind(3, 0.5));
    let cases = [
        ("--method bicgstab --restart 5", "--restart applies only to --method gmres"),
        ("--method cg --precond ilu0", "--precond ilu0 applies only to --method bicgstab or gmres"),
        ("--method cg --min-pivot 0.1", "--min-pivot applies only to --method bicgstab or gmres"),
        ("--precond jacobi --min-pivot 0.1", "--min-pivot applies only to --precond ilu0"),
        ("--method gmres --precond ic0", "use --method lu, or --precond ilu0"),
        ("--precond ic0", "--precond ic0 does not apply, because the matrix is not symmetric"),
        ("--method cg", "use --method lu, bicgstab or gmres"),
    ];
    for (flags, cause) in cases {
        folder.assert_refused(&format!("solve a.mtx {flags}"), cause);
    }
    for flag in ["--restart 0", "--min-pivot 0", "--min-pivot inf"] {
        let run = folder.run(&format!("solve a.mtx {flag}"));
        assert!(run.status == 2 && run.stderr.contains("invalid value"), "{flag}: {}", run.stderr);
    }
}

#[test]
fn real_matrices_take_their_reference_iterations_or_need_pivoting() {
    for (folder, row) in reference_matrices().into_iter().filter(|(_, row)| row["kind"] == "unsym") {
        // SciPy's, with ILU(0) from the right.
        let expected = match &*row["name"] {
            "steam1" => [1.0, 2.0],
            "orsirr_1" => [31.0, 56.0],
            "olm1000" => [1.0, 1.0],
            "young1c" => [158.0, 999.0],
            name => {
                assert_eq!(name, "west0479");
                for method in METHODS {
                    let run = folder.run(&format!("solve a --method {method}"));
                    let is_named = run.stderr.contains("the pivot of row 1 is missing");
                    assert!(
                        run.status == 1 && is_named && run.stderr.contains("--method lu"),
                        "{}",
                        run.stderr
                    );
                }
                assert!(number(&folder.json("solve a --method lu", 0), "residual") < 1e-8);
                continue;
            }
        };
        for (method, iterations) in METHODS.into_iter().zip(expected) {
            let command = format!("solve a --method {method} --order natural --block-size {}", row["block"]);
            let report = folder.json(&command, 0);
            let is_near = (number(&report, "iterations") - iterations).abs() <= 0.2 * iterations + 1.0;
            assert!(is_near && number(&report, "residual") <= 1e-8, "{}: {report}", row["name"]);
        }
    }
}
