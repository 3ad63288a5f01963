//! Speed against the order of the matrices, on logarithmic axes, with a panel for each routine.

use std::path::Path;

use super::chart::{self, Axis, Chart, Stroke};
use super::{LINES, file};
use crate::Result;

const OURS: Stroke = Stroke::Marked(LINES[0]);
const PEER: Stroke = Stroke::Marked(LINES[1]);
const FLOOR: Stroke = Stroke::Dashed("#555");

/// One routine at one order.
#[derive(Debug)]
pub(crate) struct Point {
    /// The panel that it belongs to.
    pub(crate) routine: String,
    pub(crate) n: usize,
    pub(crate) flops: f64,
    pub(crate) bytes: f64,
    /// In seconds, as are the other two. A time that is missing or 0 is not drawn.
    pub(crate) ours: Option<f64>,
    pub(crate) peer: Option<f64>,
    pub(crate) floor: f64,
    pub(crate) peer_name: Option<String>,
}

/// Draws the routines in the order of their first points.
pub(crate) fn speed(path: &Path, title: &str, points: &[Point]) -> Result<()> {
    let mut routines: Vec<Vec<&Point>> = Vec::new();
    for point in points {
        match routines.iter_mut().find(|others| others[0].routine == point.routine) {
            Some(others) => others.push(point),
            None => routines.push(vec![point]),
        }
    }
    let mut legend = vec![("Serried", OURS)];
    legend.extend(points.iter().any(|point| point.peer.is_some()).then_some(("peer", PEER)));
    legend.push(("floor: the machine's limit", FLOOR));
    file::write(path, &chart::sheet(title, &legend, routines.into_iter().map(panel).collect()))
}

fn panel(mut points: Vec<&Point>) -> Chart {
    points.sort_by_key(|point| point.n);
    let computes = points.iter().any(|point| point.flops > 0.0);
    let line = |seconds: fn(&Point) -> Option<f64>| {
        let place = |point: &&Point| {
            let work = if computes { point.flops } else { point.bytes };
            Some([(point.n as f64).log2(), (work / seconds(point)? / 1e9).log10()])
        };
        Vec::from_iter(points.iter().filter_map(place).filter(|[x, y]| x.is_finite() && y.is_finite()))
    };
    let lines = [
        (FLOOR, line(|point| Some(point.floor))),
        (PEER, line(|point| point.peer)),
        (OURS, line(|point| point.ours)),
    ];
    // Whole powers, so that each end has its label.
    let ends = |axis: usize| {
        let values = || lines.iter().flat_map(|(_, line)| line).map(|point| point[axis]);
        let low = values().reduce(f64::min).unwrap_or(0.0).floor();
        [low, values().fold(low + 1.0, f64::max).ceil()]
    };
    let [low, high] = ends(1);
    let x = Axis { name: "n", ends: ends(0), pixels: 310.0, label: |power| (1_u64 << power).to_string() };
    let y = Axis {
        name: if computes { "GFLOP/s" } else { "GB/s" },
        ends: [high, low],
        pixels: 220.0,
        label: |power| format!("{:.*}", power.min(0).unsigned_abs() as usize, 10_f64.powi(power as i32)),
    };
    let peer = points.iter().rev().find_map(|point| point.peer_name.as_ref());
    let subtitle = peer.map_or(String::new(), |name| format!("peer: {name}"));
    let mut chart = Chart::new([&points[0].routine, &subtitle], x, y);
    chart.rule_decades();
    lines.iter().filter(|(_, line)| !line.is_empty()).for_each(|(stroke, line)| chart.draw(*stroke, line));
    chart
}
