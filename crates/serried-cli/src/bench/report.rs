//! What is printed.

use serde_json::{Value, json};
use serried::{Context, Order, Shape, Uplo, lapack};

use super::measure::Record;
use super::problem::Problem;
use crate::output::{duration, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Table,
    Json,
    /// One number a line, as scripts for rocsolver-bench expect.
    Microseconds,
}

/// The keys that say what was run, followed by those of `results`.
fn object(problem: &Problem, results: impl IntoIterator<Item = (&'static str, Value)>) -> String {
    let mut object = json!({
        "routine": problem.routine.name,
        "device": problem.ctx.device().to_string(),
        "precision": problem.precision.to_string(),
        "n": problem.n,
        "batch": problem.count,
        "threads": problem.ctx.threads(),
        "uplo": if problem.uplo == Uplo::Lower { "L" } else { "U" },
    });
    if problem.routine.is_solve() {
        object["nrhs"] = problem.nrhs.into();
    }
    object["row_major"] = (problem.order == Order::RowMajor).into();
    results.into_iter().for_each(|(key, value)| object[key] = value);
    object.to_string()
}

/// The keys that every timed routine has.
pub(super) fn results(record: &Record, floor_seconds: f64) -> impl Iterator<Item = (&'static str, Value)> {
    let Record { ours, peer } = record;
    let own = [("seconds", ours.seconds), ("residual", ours.residual), ("floor_seconds", floor_seconds)];
    let peers = peer.iter().flat_map(|peer| {
        [
            ("peer", json!(peer.name)),
            ("peer_seconds", json!(peer.seconds)),
            ("peer_residual", json!(peer.residual)),
            ("speedup", json!(record.speedup())),
        ]
    });
    own.into_iter().map(|(key, value)| (key, json!(value))).chain(peers)
}

/// The line above a table.
pub(super) fn machine(ctx: &Context, bandwidth: f64) -> String {
    format!("{}: {}; a copy moves {:.0} GB/s", ctx.device(), ctx.description(), bandwidth / 1e9)
}

pub(super) fn speedup(record: &Record) -> String {
    record.speedup().map_or("-".into(), |speedup| format!("{speedup:.2}x"))
}

fn row([routine, n, batch, call, member, floor, residual]: [&str; 7], peer: Option<[&str; 3]>) -> String {
    let peer =
        peer.map_or(String::new(), |[speedup, time, name]| format!(" {speedup:>8} {time:>12}  {name}"));
    format!("{routine:<7} {n:>5} {batch:>10} {call:>9} {member:>9} {floor:>8} {residual:>8}{peer}")
}

impl Format {
    pub(super) fn heading(self, ctx: &Context, bandwidth: f64, has_peer: bool) -> Option<String> {
        let titles = ["routine", "n", "batch", "a call", "a member", "of floor", "residual"];
        let titles = row(titles, has_peer.then_some(["speedup", "peer, member", "peer"]));
        (self == Self::Table).then(|| format!("{}\n{titles}", machine(ctx, bandwidth)))
    }

    pub(super) fn record(self, problem: &Problem, record: &Record, floor_seconds: f64) -> String {
        let Record { ours, peer } = record;
        match self {
            Self::Microseconds => format!("{:.3}", ours.seconds * 1e6),
            Self::Json => object(problem, results(record, floor_seconds)),
            Self::Table => {
                let each = |seconds: f64| duration(seconds / problem.count as f64);
                let own = [
                    format!("{}{}", problem.precision, problem.routine.name),
                    problem.n.to_string(),
                    grouped(problem.count),
                    duration(ours.seconds),
                    each(ours.seconds),
                    format!("{:.0}%", 100.0 * floor_seconds / ours.seconds),
                    format!("{:.2}", ours.residual),
                ];
                let speedup = speedup(record);
                let peer = peer.as_ref().map(|peer| (each(peer.seconds), &*peer.name));
                row(
                    own.each_ref().map(String::as_str),
                    peer.as_ref().map(|(time, name)| [&*speedup, time, name]),
                )
            }
        }
    }

    /// The answer to `--mem_query`.
    pub(super) fn scratch(self, problem: &Problem) -> String {
        let cols = if problem.routine.is_solve() { problem.nrhs } else { problem.n };
        let shape = Shape::matrix(problem.n, cols).batch(problem.count);
        let bytes = typed!(problem.precision, T => lapack::scratch_bytes::<T>(&problem.ctx, problem.routine.family, shape));
        match self {
            Self::Json => object(problem, [("scratch_bytes", bytes.into())]),
            Self::Microseconds => bytes.to_string(),
            Self::Table => {
                format!("{problem}, batch {}: {} bytes of scratch", grouped(problem.count), grouped(bytes))
            }
        }
    }
}
