"""scripts/figures.py, over a stand-in for the program that prints the results it is given."""

import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPT = ROOT / "scripts/figures.py"

# `serried NAME` prints the file NAME.0 at its first call, then NAME.1 and so on. Its status is NAME.status, or 0.
STAND_IN = """#!/bin/sh
cd "$(dirname "$0")"
touch "$1.calls"
cat "$1.$(wc -l <"$1.calls")"
echo >>"$1.calls"
exit "$(cat "$1.status" 2>/dev/null || echo 0)"
"""


def run(routine, n, ns, peer_ns=None, **more):
    result = {"routine": routine, "n": n, "batch": 1000, "seconds": ns * 1e-6, "residual": 1.0}
    if peer_ns:
        result |= {"peer_seconds": peer_ns * 1e-6, "peer_residual": 1.0, "speedup": peer_ns / ns}
    return result | more


def figure(commands, layout, table="old"):
    return f"```sh\n{commands}\n```\n\n<!-- {layout} -->\n\n{table}\n\n<!-- end -->\n"


@pytest.fixture
def measure(tmp_path):
    """Return the exit status and the new page. Each keyword is a command, with a list of results for each round."""
    (tmp_path / "serried").write_text(STAND_IN)
    (tmp_path / "serried").chmod(0o755)

    def measure(text, **commands):
        for name, rounds in commands.items():
            for count, runs in enumerate(rounds):
                (tmp_path / f"{name}.{count}").write_text("".join(json.dumps(each) + "\n" for each in runs))
        page = tmp_path / "page.md"
        page.write_text(text)
        rounds = max(map(len, commands.values()), default=1)
        command = [sys.executable, SCRIPT, "cpu", "--page", page, "--rounds", str(rounds)]
        done = subprocess.run(command, env=os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"})
        return done.returncode, page.read_text()

    return measure


def test_rows_get_the_least_times_and_the_other_device_is_left_alone(measure):
    layout, other = "rows routine n ns peer_ns speedup", figure("serried a --device cuda", "rows n")
    rounds = [
        [run("potrf", 4, 0.5, 3), run("potrf", 8, 2000, 9999.6)],
        [run("potrf", 4, 0.25, 4), run("potrf", 8, 3000, 12000)],
    ]
    table = (
        "| Routine | n | Serried | Peer | Speed-up |\n|---|---|---|---|---|\n"
        "| `potrf` | 4 | 0.250 | 3.00 | 12.0 |\n|  | 8 | 2,000 | 10,000 | 5.00 |"
    )
    assert measure(figure("serried a", layout) + other, a=rounds) == (0, figure("serried a", layout, table) + other)


@pytest.mark.parametrize(
    ("commands", "layout", "table"),
    [
        # Midway between 4 and 8 on logarithmic axes, a cubic cost would be 125 / 64 of that at 4.
        ("serried a", "grid routine n cliff", "| n | 5 |\n|---|---|\n| `potrf` | 2.00 |"),
        ("serried b", "grid routine n over_factorization", "| n | 4 |\n|---|---|\n| `posv` | 1.25 |"),
        ("serried d", "grid routine n over_factorization", "| n | 4 |\n|---|---|\n| `poinv` | 0.75 |"),
        # The second command has twice the members, as a type of half the size gets.
        ("serried d\nserried e", "grid routine n over_first", "| n | 4 |\n|---|---|\n| `potri` | 0.75 |"),
        ("serried d\nserried e", "grid routine n batch_over_first", "| n | 4 |\n|---|---|\n| `potri` | 1.50 |"),
        (
            "serried b\nserried c    # Slower",
            "grid case routine over_first",
            "| Case | `potrf` | `posv` |\n|---|---|---|\n| Slower | 3.00 | 2.00 |",
        ),
        ("serried a", "grid batch routine ns", "| Members | `potrf` |\n|---|---|\n| 1,000 | 64.0 / 250 / 512 |"),
        ("echo '| a |'", "printed", "| a |"),
    ],
)
def test_a_layout_gives_its_table(measure, commands, layout, table):
    results = {
        "a": [[run("potrf", 4, 64), run("potrf", 5, 250), run("potrf", 8, 512)]],
        "b": [[run("potrf", 4, 8), run("posv", 4, 10)]],
        "c": [[run("potrf", 4, 24), run("posv", 4, 20)]],
        "d": [[run("potrf", 4, 8), run("potri", 4, 12), run("poinv", 4, 15)]],
        "e": [[run("potri", 4, 18, batch=2000)]],
    }
    assert measure(figure(commands, layout), **results) == (0, figure(commands, layout, table))


def test_a_wrong_peer_only_loses_its_speedup(measure, tmp_path):
    (tmp_path / "a.status").write_text("1")
    results = [[run("gesvd", 4, 1, 9, peer_residual=31.0, speedup=None)]]
    new = figure("serried a", "rows ns speedup", "| Serried | Speed-up |\n|---|---|\n| 1.00 |  |")
    assert measure(figure("serried a", "rows ns speedup"), a=results) == (0, new)


@pytest.mark.parametrize(
    ("status", "residuals"),
    [(1, {"residual": 31.0}), (1, {"residual": None, "peer_residual": 31.0}), (1, {}), (2, {"peer_residual": 31.0})],
)
def test_any_other_failure_keeps_the_old_table(measure, tmp_path, status, residuals):
    (tmp_path / "a.status").write_text(str(status))
    page = figure("serried a", "rows ns")
    assert measure(page, a=[[run("gesvd", 4, 1, 9, **residuals)]]) == (1, page)


def test_each_figure_of_the_manual_has_known_fields_and_a_table():
    script, page = runpy.run_path(str(SCRIPT)), (ROOT / "docs/performance.md").read_text()
    figures = list(script["FIGURE"].finditer(page))
    assert len(figures) == page.count("<!-- end -->")
    for each in figures:
        kind, *names = each["layout"].split()
        assert kind in ("rows", "grid", "printed")
        assert set(names) <= set(script["FIELDS"])
        assert "|---" in each["table"], each["commands"]
