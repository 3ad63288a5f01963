"""Times Serried from Python against PyTorch on a GPU, and against NumPy on one CPU thread.

Prints Markdown tables. The data is random and in double precision, and every result that is timed is checked.
"""

import argparse
import os
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal, NamedTuple

# The libraries read these as they load.
for variable in ("SERRIED_NUM_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"

import numpy as np  # noqa: E402

import serried  # noqa: E402

Call = Callable[[], Any]
WARM_UPS, REPEATS = 2, 7
MOST_MEMBERS = 1 << 20


class Contest(NamedTuple):
    """Two ways to one result, and how to find its scaled residual."""

    name: str
    ours: Call
    peer_name: str
    peer: Call
    residual: Callable[[Any], float]


def scaled_residual(a: Any, x: Any, b: Any) -> float:
    """Return the worst member's norm(b - a x) / (n norm(a) norm(x) eps), as LAPACK's tests do."""

    def norm(m: Any) -> Any:
        return (m * m).sum((-2, -1)) ** 0.5

    return float((norm(b - a @ x) / (norm(a) * norm(x))).max() / (a.shape[-1] * 2.0**-53))


def verify(contest: Contest, *results: Any) -> None:
    for result in results:
        if not (residual := contest.residual(result)) < 30:
            raise SystemExit(f"{contest.name}: a result has the scaled residual {residual}")


def gpu_contests(torch: Any, n: int, batch: int) -> Iterator[Contest]:
    def uniform(columns: int) -> Any:
        return 2 * torch.rand(batch, n, columns, dtype=torch.float64, device="cuda") - 1

    general, b, identity = uniform(n), uniform(1), torch.eye(n, dtype=torch.float64, device="cuda")
    definite, indefinite = general @ general.mT + identity, general.tril() + general.tril(-1).mT
    factor = serried.cholesky(definite)
    yield Contest(
        "cholesky",
        lambda: serried.cholesky(definite, check=False),
        "torch.linalg.cholesky_ex",
        lambda: torch.linalg.cholesky_ex(definite)[0],
        lambda lower: scaled_residual(lower, lower.mT, definite),
    )
    yield Contest(
        "cholesky_inverse",
        lambda: serried.cholesky_inverse(factor, check=False),
        "torch.cholesky_inverse",
        lambda: torch.cholesky_inverse(factor),
        lambda inverse: scaled_residual(definite, inverse, identity),
    )
    systems: dict[Literal["sym", "gen"], Any] = {"sym": indefinite, "gen": general}
    for assume_a, a in systems.items():
        yield Contest(
            f'solve, "{assume_a}"',
            partial(serried.solve, a, b, assume_a, check=False),
            "torch.linalg.solve_ex",
            partial(lambda a: torch.linalg.solve_ex(a, b)[0], a),
            partial(scaled_residual, a, b=b),
        )
    yield Contest(
        "inv",
        lambda: serried.inv(general, check=False),
        "torch.linalg.inv_ex",
        lambda: torch.linalg.inv_ex(general)[0],
        lambda inverse: scaled_residual(general, inverse, identity),
    )
    # Rounding moves the logarithm by up to n eps times the condition number, which is at most the trace here.
    logdet, trace = 2 * factor.diagonal(dim1=-2, dim2=-1).log().sum(-1), definite.diagonal(dim1=-2, dim2=-1).sum(-1)
    yield Contest(
        "slogdet",
        lambda: serried.slogdet(definite, check=False)[1],
        "torch.linalg.slogdet",
        lambda: torch.linalg.slogdet(definite)[1],
        lambda result: float(((result - logdet).abs() / trace).max()) / (n * 2.0**-53),
    )


def cpu_contests(n: int, batch: int) -> Iterator[Contest]:
    rng = np.random.default_rng(0)
    general, b = rng.uniform(-1, 1, (batch, n, n)), rng.uniform(-1, 1, (batch, n, 1))
    definite = general @ general.mT + np.eye(n)
    yield Contest(
        "cholesky",
        lambda: serried.cholesky(definite),
        "numpy.linalg.cholesky",
        lambda: np.linalg.cholesky(definite),
        lambda lower: scaled_residual(lower, lower.mT, definite),
    )
    yield Contest(
        "solve",
        lambda: serried.solve(general, b),
        "numpy.linalg.solve",
        lambda: np.linalg.solve(general, b),
        lambda x: scaled_residual(general, x, b),
    )


def time_on_gpu(torch: Any, contest: Contest) -> list[float]:
    """Return each side's median seconds between two events on the stream."""
    medians = []
    for call in (contest.ours, contest.peer):
        seconds = []
        for _ in range(WARM_UPS + REPEATS):
            start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
            start.record()
            result = call()
            end.record()
            end.synchronize()
            seconds.append(start.elapsed_time(end) / 1e3)
        verify(contest, result)
        medians.append(statistics.median(seconds[WARM_UPS:]))
    return medians


def time_on_cpu(contest: Contest) -> list[float]:
    """Return each side's least seconds. They take turns, since a shared host has slow phases."""
    seconds, results = np.empty((WARM_UPS + REPEATS, 2)), [None, None]
    for repeat, side in np.ndindex(seconds.shape):
        results[side] = None
        start = time.perf_counter()
        results[side] = (contest.ours, contest.peer)[side]()
        seconds[repeat, side] = time.perf_counter() - start
    verify(contest, *results)
    return list(seconds[WARM_UPS:].min(axis=0))


def time_on_host(torch: Any, contest: Contest) -> list[float]:
    """Return each side's median seconds to queue a call, from bursts too short to fill the stream's queue."""
    medians, burst = [], 100
    for call in (contest.ours, contest.peer):
        seconds = []
        for _ in range(WARM_UPS + REPEATS):
            torch.cuda.synchronize()
            start = time.perf_counter()
            for _ in range(burst):
                result = call()
            seconds.append((time.perf_counter() - start) / burst)
        verify(contest, result)
        medians.append(statistics.median(seconds[WARM_UPS:]))
    return medians


def start_table(title: str, unit: str) -> None:
    print(f"\n{title}\n\n| Function | n | Members | Serried, {unit} | Peer | Peer, {unit} | Speed-up |")
    print("|---|--:|--:|--:|---|--:|--:|")


def print_row(contest: Contest, n: int, batch: int, seconds: list[float], unit: float) -> None:
    ours, peer = (value / unit for value in seconds)
    cells = contest.name, n, f"{batch:,}", f"{ours:.2f}", f"`{contest.peer_name}`", f"{peer:.2f}"
    print("|", " | ".join(map(str, cells)), f"| {peer / ours:.1f} |", flush=True)


def members(n: int, megabytes: float) -> int:
    return max(1, min(MOST_MEMBERS, int(megabytes * 2**20) // (8 * n * n)))


def compare_on_gpu(sizes: list[int], megabytes: float) -> None:
    import torch

    torch.manual_seed(0)
    start_table(f"{torch.cuda.get_device_name()}, PyTorch {torch.__version__}, `check=False`:", "ns a member")
    for n in sizes:
        batch = members(n, megabytes)
        for contest in gpu_contests(torch, n, batch):
            print_row(contest, n, batch, time_on_gpu(torch, contest), 1e-9 * batch)

    start_table("Host time, `check=False`:", "µs a call")
    for contest in gpu_contests(torch, sizes[0], 100):
        print_row(contest, sizes[0], 100, time_on_host(torch, contest), 1e-6)


def compare_on_cpu(sizes: list[int], megabytes: float) -> None:
    start_table(f"One CPU thread, NumPy {np.__version__}:", "ns a member")
    for n in sizes:
        batch = members(n, megabytes)
        for contest in cpu_contests(n, batch):
            print_row(contest, n, batch, time_on_cpu(contest), 1e-9 * batch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("device", choices=["cpu", "cuda"])
    parser.add_argument("-n", type=int, nargs="+", help="the orders (default: 8 on the CPU, 8 and 32 on a GPU)")
    parser.add_argument("--megabytes", type=float, help="of a batch (default: 32 on the CPU, 512 on a GPU)")
    options = parser.parse_args()
    if options.device == "cuda":
        compare_on_gpu(options.n or [8, 32], options.megabytes or 512)
    else:
        compare_on_cpu(options.n or [8], options.megabytes or 32)


if __name__ == "__main__":
    main()
