//! `--plot`.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::{assert_refused, command, device, has_peer, number};

fn plotting(folder: &TempDir, arguments: &str) -> Command {
    let mut command = command(&device(), arguments);
    command.current_dir(folder);
    command
}

/// The records of a run, and the panels of its plot.
fn run(arguments: &str) -> (Vec<Value>, Vec<String>) {
    let folder = TempDir::new().unwrap();
    let output = plotting(&folder, &format!("{arguments} -i 1 --json --plot p.svg")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let svg = fs::read_to_string(folder.path().join("p.svg")).unwrap();
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n") && !svg.contains("NaN"), "{svg}");
    let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap);
    (records.collect(), svg.split("<g ").skip(1).map(String::from).collect())
}

/// The points of each line, in pixels.
fn lines(panel: &str) -> Vec<Vec<[f64; 2]>> {
    let point = |text: &str| <[_; 2]>::from(text.split_once(',').unwrap()).map(|at| at.parse().unwrap());
    let points = |rest: &str| rest.split('"').next().unwrap().split(' ').map(point).collect();
    panel.split("points=\"").skip(1).map(points).collect()
}

#[test]
fn each_routine_has_a_panel_whose_axes_are_logarithmic() {
    let (records, panels) = run("potrf po_logdet -n 8,0,2,4,32 --batch 50");
    assert_eq!(panels.len(), 2);
    assert!(panels[0].contains(">dpotrf<") && panels[0].contains(">GFLOP/s<"));
    assert!(panels[1].contains(">dpo_logdet<") && panels[1].contains(">GB/s<"));

    let [floor, ours] = &lines(&panels[0])[..] else { panic!("{}", panels[0]) };
    assert_eq!(Vec::from_iter(ours.iter().map(|point| point[0])), [0.0, 77.5, 155.0, 310.0]);
    // The gap under the floor is the logarithm of the ratio of the times, to one scale.
    let faint_rules = panels[0].lines().find(|line| line.contains("#f1f1f1")).unwrap();
    let decades = faint_rules.matches('M').count() as f64 / 8.0;
    for (at, n) in [2, 4, 8, 32].into_iter().enumerate() {
        let record = records.iter().find(|record| record["n"] == n).unwrap();
        let ratio = number(record, "seconds") / number(record, "floor_seconds");
        assert!((ours[at][1] - floor[at][1] - ratio.log10() * 220.0 / decades).abs() < 0.2, "{record}");
    }
}

#[test]
fn a_peer_has_a_line_and_its_name() {
    if has_peer() {
        let (records, panels) = run("potrf -n 4,8 --batch 50 --peers");
        assert_eq!(lines(&panels[0]).len(), 3);
        assert!(panels[0].contains(records[1]["peer"].as_str().unwrap()));
    }
}

#[test]
fn a_refused_plot_times_nothing_and_leaves_an_earlier_one_whole() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("p.svg"), "earlier").unwrap();
    for (arguments, words) in [
        ("potrf --plot p.png", "must end in .svg"),
        ("potrf --plot nowhere/p.svg", "nowhere/p.svg: "),
        ("potrf --ragged 4,8 --plot p.svg", "cannot be used with"),
        ("bsrmv --grid 3,7,2 --plot p.svg", "for the dense routines"),
    ] {
        assert_refused(plotting(&folder, arguments), words);
        assert_eq!(fs::read(folder.path().join("p.svg")).unwrap(), b"earlier");
    }
}
