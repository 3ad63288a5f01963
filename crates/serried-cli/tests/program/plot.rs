//! The pictures of a pattern and of an iteration.

use std::fs;

use serried::Precision::F64;
use serried_testkit::{C64, Matrix};

use crate::Folder;
use crate::cg::chain;

fn read(folder: &Folder) -> String {
    let svg = fs::read_to_string(folder.path("p.svg")).unwrap();
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n") && !svg.contains("NaN"), "{svg}");
    svg
}

#[test]
fn an_entry_is_drawn_at_its_row_and_column_in_either_storage() {
    let folder = Folder::new();
    folder.save_sparse("a.mtx", 2, &vec![(0, 1, C64::ONE)]);
    folder.save("a.npy", F64, &[Matrix::filled(2, 2, 0.0), Matrix::from_rows(&[[0.0, 1.0], [0.0, 0.0]])]);
    for name in ["a.mtx", "a.npy"] {
        folder.json(&format!("inspect {name} --plot p.svg"), 0);
        assert!(read(&folder).contains(r#"d="M300.0 0.0H600.0V300.0H300.0z""#), "{name}");
    }
    folder.save_sparse("a.mtx", 0, &Vec::new());
    folder.json("inspect a.mtx --plot p.svg", 0);
    assert!(read(&folder).contains("0 x 0, 0 entries"));
}

#[test]
fn a_large_matrix_and_a_long_history_give_small_files() {
    let folder = Folder::new();
    folder.save_sparse("a.mtx", 5000, &chain(5000, 2.0, -1.0));
    folder.json("inspect a.mtx --plot p.svg", 0);
    assert!(read(&folder).len() < 20_000);
    assert!(folder.json("solve a.mtx --precond none --plot p.svg", 0)["iterations"].as_u64().unwrap() > 2000);
    assert!(read(&folder).len() < 20_000);
}

#[test]
fn the_history_has_a_point_for_each_iteration_even_without_convergence() {
    let folder = Folder::new();
    folder.save_sparse("a.mtx", 99, &chain(99, 2.0, -1.0));
    folder.save_array("b.npy", F64, &[99, 2], (0..198).map(|at| C64::from(f64::from(at % 5))));
    folder.json("solve a.mtx b.npy --precond none --max-iters 7 --plot p.svg", 1);
    let svg = read(&folder);
    let lines = svg.lines().filter(|line| line.starts_with("<polyline") && line.matches(',').count() == 8);
    assert_eq!(lines.count(), 2);
    assert!(svg.contains("right-hand side 2 of 2") && svg.contains("7 iterations: iteration limit"));
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let (folder, name) = (Folder::new(), "<b>&\u{1}.mtx");
    folder.save_sparse(name, 3, &chain(3, 2.0, -1.0));
    for command in ["inspect", "solve"] {
        folder.json(&format!("{command} {name} --plot p.svg"), 0);
        assert!(read(&folder).contains(">&lt;b&gt;&amp;\u{fffd}.mtx</text>"));
    }
}

#[test]
fn a_refused_plot_leaves_every_file_whole() {
    let folder = Folder::new();
    folder.write("p.svg", "earlier");
    folder.write("bad.mtx", "not a matrix");
    folder.save_sparse("a.svg", 3, &chain(3, 2.0, -1.0));
    let cases = [
        ("bad.mtx --plot p.svg", "bad.mtx: "),
        ("a.svg --plot p.png", "p.png: the name of a plot must end in .svg"),
        ("a.svg --plot nowhere/p.svg", "nowhere/p.svg: "),
        ("a.svg --plot ./a.svg", "a.svg: the plot would overwrite this input"),
    ];
    for (arguments, cause) in cases {
        for command in ["inspect", "solve -o x.npy"] {
            folder.assert_refused(&format!("{command} {arguments}"), cause);
            assert_eq!(fs::read(folder.path("p.svg")).unwrap(), b"earlier");
            assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3);
        }
    }
}
