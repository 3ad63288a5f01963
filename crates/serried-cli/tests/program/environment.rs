//! The variables that turn on the call log and the numerics check.

use std::fs;

use crate::{Folder, Run};

/// Solves `[0 Lᵀ; L 0] x = 1`, where `L` is bidiagonal of order `m` and makes `x` about `2^(10 m)`.
fn solve(folder: &Folder, m: usize, variables: &[(&str, &str)]) -> Run {
    let (header, n) = ("%%MatrixMarket matrix", 2 * m);
    let rows: String = (2..=m).map(|i| format!("{0} {1} -1024\n{0} {i} 1\n", m + i, i - 1)).collect();
    folder.write(
        "a.mtx",
        &format!("{header} coordinate real symmetric\n{n} {n} {}\n{} 1 1\n{rows}", n - 1, m + 1),
    );
    folder.write("b.mtx", &format!("{header} array real general\n{n} 1\n{}", "1\n".repeat(n)));
    Run::of(folder.command("solve a.mtx b.mtx --method ldl --json").envs(variables.iter().copied()))
}

/// How many lines there are of each kind for the solves: replay, trace and profile. A run makes three, of which two
/// are shifted, and the profile has one line for them all.
fn solves(log: &str) -> [usize; 3] {
    ["serried bench -f sysv ", "serried trace: sysv ", "serried profile: sysv "]
        .map(|start| log.lines().filter(|line| line.starts_with(start)).count())
}

#[test]
fn each_kind_of_line_that_is_asked_for_goes_once_to_standard_error() {
    let cases = [
        ("bench", [3, 0, 0]),
        ("trace", [0, 3, 0]),
        ("profile", [0, 0, 1]),
        ("trace, bench,profile", [3, 3, 1]),
        ("off", [0; 3]),
        ("", [0; 3]),
    ];
    for (value, expected) in cases {
        let run = solve(&Folder::new(), 1, &[("SERRIED_LOG", value)]);
        run.json(0);
        assert_eq!(solves(&run.stderr), expected, "{value}: {}", run.stderr);
    }
}

#[test]
fn a_log_file_takes_the_lines_instead_and_is_appended_to() {
    let folder = Folder::new();
    for runs in 1..=2 {
        let run =
            solve(&folder, 1, &[("SERRIED_LOG", "trace,bench,profile"), ("SERRIED_LOG_FILE", "calls.log")]);
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
        assert_eq!(
            solves(&fs::read_to_string(folder.path("calls.log")).unwrap()),
            [3 * runs, 3 * runs, runs]
        );
    }
}

#[test]
fn a_bad_value_is_refused_by_name() {
    let cases: [&[_]; 3] = [
        &[("SERRIED_LOG", "trace,profil")],
        &[("SERRIED_CHECK_NUMERICS", "1")],
        &[("SERRIED_LOG_FILE", "absent/calls.log"), ("SERRIED_LOG", "trace")],
    ];
    for variables in cases {
        let (Run { status, stderr, .. }, (name, value)) = (solve(&Folder::new(), 1, variables), variables[0]);
        assert_eq!((status, stderr.lines().count()), (2, 1), "{stderr}");
        assert!(stderr.contains(&format!("{name} is {value:?}")), "{stderr}");
    }
}

#[test]
fn the_check_warns_once_or_stops_the_program() {
    for (check, status, reports) in [("off", 1, 0), ("warn", 1, 1), ("fail", 2, 1)] {
        let Run { status: given, stderr, .. } =
            solve(&Folder::new(), 110, &[("SERRIED_CHECK_NUMERICS", check)]);
        let overflows =
            stderr.lines().filter(|line| line.contains("sysv: output") && line.contains("in member 0"));
        assert_eq!((given, overflows.count()), (status, reports), "{check}: {stderr}");
    }
    let run = solve(&Folder::new(), 1, &[("SERRIED_CHECK_NUMERICS", "fail")]);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}
