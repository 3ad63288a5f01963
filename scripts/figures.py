#!/usr/bin/env python3
"""Measures the figures of docs/performance.md for one device, and writes them into that page.

A figure is a block of commands, followed by a table between two comments. The first says how to lay it out:

    <!-- rows FIELD... -->           a row for each result
    <!-- grid ROW COLUMN CELL -->    a cell for each result, or for several, which a slash then parts
    <!-- printed -->                 whatever the commands print
    <!-- end -->

The commands run in the project's folder, with `serried` and `python3` from the PATH. Each result is also printed, as
JSON. The page is saved after each figure, so a run that is cut short keeps those that it has measured.
"""

import argparse
import json
import math
import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
FIGURE = re.compile(r"```sh\n(?P<commands>[^`]+)```\n\n<!-- (?P<layout>.+) -->\n(?P<table>(?s:.*?))<!-- end -->")
SOUND = 30

# A line of `serried bench --json`. It also has `case`, the comment after its command, and `first`, the line in the
# same place among that routine's under the figure's first command.
Run = dict[str, Any]


class Field(NamedTuple):
    """A heading, and the text for a run among those of its figure. A run without a text stays out of a grid."""

    heading: str
    text: Callable[[Run, list[Run]], str]


def digits(value: float) -> str:
    """Return three significant digits, or all that stand before the point."""
    return f"{value:,.{max(0, 2 - math.floor(math.log10(float(f'{value:.3g}'))))}f}" if value else "0"


def key(heading: str, name: str, form: str = "{}") -> Field:
    return Field(heading, lambda run, _: form.format(run[name]) if name in run else "")


def time(heading: str, name: str, unit: float, *, a_member: bool) -> Field:
    return Field(
        heading, lambda run, _: digits(run[name] / unit / (run["batch"] if a_member else 1)) if name in run else ""
    )


def speedup(heading: str, peer: Callable[[Run], float], ours: Callable[[Run], float]) -> Field:
    """It is blank where there is no peer, or its result was wrong."""
    return Field(heading, lambda run, _: digits(peer(run) / ours(run)) if run.get("speedup") else "")


def time_and_speedup(run: Run, runs: list[Run]) -> str:
    ours, ratio = (FIELDS[name].text(run, runs) for name in ("ns", "speedup"))
    return f"{ours} ({ratio})" if ratio else ours


def member_seconds(runs: list[Run], routine: str, n: int) -> float:
    return next(float(run["seconds"] / run["batch"]) for run in runs if (run["routine"], run["n"]) == (routine, n))


def cliff(run: Run, runs: list[Run]) -> str:
    """Return the time over the log-log interpolation between the powers of two on each side."""
    n, low = run["n"], 1 << run["n"].bit_length() - 1
    if n == low:
        return ""
    below, own, above = (member_seconds(runs, run["routine"], order) for order in (low, n, 2 * low))
    return f"{own / (below * (above / below) ** math.log2(n / low)):.2f}"


def over_factorization(run: Run, runs: list[Run]) -> str:
    """Return a fused call's time over that of its factorization, and of the inversion if it has one."""
    routine, n = run["routine"], run["n"]
    parts = [routine[:2] + step for step in (("trf", "tri") if routine.endswith("inv") else ("trf",))]
    if routine[2:] in ("trf", "tri"):
        return ""
    return f"{member_seconds(runs, routine, n) / sum(member_seconds(runs, part, n) for part in parts):.2f}"


def over_first(value: Callable[[Run], float]) -> Field:
    return Field("", lambda run, _: f"{value(run) / value(run['first']):.2f}" if "first" in run else "")


FIELDS = {
    "routine": key("Routine", "routine", "`{}`"),
    "case": key("Case", "case"),
    "n": key("n", "n"),
    "batch": key("Members", "batch", "{:,}"),
    "threads": key("Threads", "threads"),
    "nrhs": key("Columns", "nrhs"),
    "problem": key("Matrix", "problem"),
    "order": key("Order", "order"),
    "levels": key("Levels", "levels"),
    "precond": key("Preconditioner", "precond", "`{}`"),
    "iterations": key("Iterations", "iterations"),
    "ns": time("Serried", "seconds", 1e-9, a_member=True),
    "peer_ns": time("Peer", "peer_seconds", 1e-9, a_member=True),
    "us": time("Serried", "seconds", 1e-6, a_member=False),
    "peer_us": time("Peer", "peer_seconds", 1e-6, a_member=False),
    "ms": time("Serried", "seconds", 1e-3, a_member=False),
    "peer_ms": time("Peer", "peer_seconds", 1e-3, a_member=False),
    "analysis_ms": time("Our analysis", "analysis_seconds", 1e-3, a_member=False),
    "peer_analysis_ms": time("Its analysis", "peer_analysis_seconds", 1e-3, a_member=False),
    "host_us": time("The host", "host_seconds", 1e-6, a_member=False),
    "speedup": speedup("Speed-up", lambda run: run["peer_seconds"], lambda run: run["seconds"]),
    "over_twice_forward": speedup(
        "Over twice its forward solve", lambda run: 2 * run["peer_forward_seconds"], lambda run: run["seconds"]
    ),
    "with_analysis": speedup(
        "Speed-up with both",
        lambda run: run["peer_seconds"] + run.get("peer_analysis_seconds", 0),
        lambda run: run["seconds"] + run.get("analysis_seconds", 0),
    ),
    "floor": Field("Share of the floor", lambda run, _: f"{run['floor_seconds'] / run['seconds']:.0%}"),
    "ragged": Field("Over the uniform batches", lambda run, _: f"{run['seconds'] / run['uniform_seconds']:.2f}"),
    "ns_speedup": Field("", time_and_speedup),
    "cliff": Field("", cliff),
    "over_factorization": Field("", over_factorization),
    "over_first": over_first(lambda run: run["seconds"] / run["batch"]),
    "batch_over_first": over_first(lambda run: run["seconds"]),
    "under_first": over_first(lambda run: run["batch"] / run["seconds"]),
}


def markdown(headings: list[str], rows: Iterable[list[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |\n" for cells in (headings, *rows))
    return head + "|---" * len(headings) + "|\n" + "".join(body)


def rows(fields: list[Field], runs: list[Run]) -> str:
    """A first cell that repeats the one above is left blank."""
    lines = [[field.text(run, runs) for field in fields] for run in runs]
    above = ["", *(line[0] for line in lines)]
    return markdown(
        [field.heading for field in fields],
        (["" if first == before else first, *rest] for (first, *rest), before in zip(lines, above, strict=False)),
    )


def grid(fields: list[Field], runs: list[Run]) -> str:
    cells: dict[str, dict[str, list[str]]] = {}
    columns: dict[str, None] = {}
    for run in runs:
        row, column, text = (field.text(run, runs) for field in fields)
        if text:
            cells.setdefault(row, {}).setdefault(column, []).append(text)
            columns[column] = None
    return markdown(
        [fields[1].heading if fields[1] is FIELDS["n"] else fields[0].heading, *columns],
        ([row, *(" / ".join(line.get(column, [])) for column in columns)] for row, line in cells.items()),
    )


def shell(command: str) -> subprocess.CompletedProcess[str]:
    print(command, file=sys.stderr, flush=True)
    return subprocess.run(command, shell=True, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def is_wrong(run: Run, residual: str) -> bool:
    return residual in run and (run[residual] is None or not run[residual] < SOUND)


def bench(command: str) -> list[Run]:
    """Return a command's results. It may fail only because a peer's is wrong."""
    done = shell(command + " --json")
    runs = [json.loads(line) for line in done.stdout.splitlines()]
    is_excused = done.returncode == 1 and any(is_wrong(run, "peer_residual") for run in runs)
    if not is_excused or any(is_wrong(run, "residual") for run in runs):
        done.check_returncode()
    return runs


def fastest(rounds: Iterable[Run]) -> Run:
    """Return one result with the least of each time, and a speed-up only if every round had one."""
    first, *others = rounds
    run = {
        name: min([value, *(other[name] for other in others)]) if name.endswith("seconds") else value
        for name, value in first.items()
    }
    if "speedup" in run:
        is_sound = all(each["speedup"] for each in (first, *others))
        run["speedup"] = run["peer_seconds"] / run["seconds"] if is_sound else None
    return run


def measure(lines: list[str], rounds: int) -> Iterator[Run]:
    exports = "".join(f"{line}; " for line in lines if line.startswith("export "))
    commands, _, cases = zip(*(line.partition("# ") for line in lines if not line.startswith("export ")), strict=True)
    results = zip(*([bench(exports + command.strip()) for command in commands] for _ in range(rounds)), strict=True)
    firsts: list[Run] = []
    for case, result in zip(cases, results, strict=True):
        runs = [fastest(each) | {"case": case} for each in zip(*result, strict=True)]
        unmatched = list(firsts)
        for run in runs:
            print(json.dumps(run), flush=True)
            place = next((at for at, first in enumerate(unmatched) if first["routine"] == run["routine"]), None)
            yield run if place is None else run | {"first": unmatched.pop(place)}
        firsts = firsts or runs


def table(commands: str, layout: str, rounds: int) -> str:
    kind, *names = layout.split()
    if kind == "printed":
        done = shell(commands)
        done.check_returncode()
        return done.stdout.strip() + "\n"
    lay_out, fields = {"rows": rows, "grid": grid}[kind], [FIELDS[name] for name in names]
    return lay_out(fields, list(measure(commands.splitlines(), rounds)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("device", choices=["cpu", "cuda"])
    parser.add_argument("--only", default="", help="a regular expression that a figure's commands must contain")
    parser.add_argument("--rounds", type=int, default=1, help="how often a figure is measured; the least times stand")
    parser.add_argument("--page", type=Path, default=ROOT / "docs/performance.md")
    options = parser.parse_args()

    page, failures = options.page.read_text(), 0
    # From the last to the first, so that a new table does not move those that are still to come.
    for figure in reversed(list(FIGURE.finditer(page))):
        device = "cuda" if "cuda" in figure["commands"].split() else "cpu"
        if device == options.device and re.search(options.only, figure["commands"]):
            try:
                new = table(figure["commands"], figure["layout"], options.rounds)
            except subprocess.CalledProcessError as error:
                print(f"The old figure stays. {error}", file=sys.stderr)
                failures += 1
                continue
            page = page[: figure.start("table")] + f"\n{new}\n" + page[figure.end("table") :]
            options.page.write_text(page)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
