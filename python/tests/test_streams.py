"""Queueing on the caller's stream, and what must stay alive meanwhile. Nearly all of these need a GPU."""

import gc
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from kinds import GPU_KINDS, Kind, assert_close, matrices, uniform

import serried
from serried import _holds, _native

N = 5
A, B = matrices("pos", (512,), N), uniform((512, N, 2))
X = np.linalg.solve(A, B)
BUSY_CYCLES = 400_000_000


def solve(a, b):
    return serried.solve(a, b, "pos", check=False)


class Streams:
    """Streams of either framework. PyTorch keeps them busy, and CuPy's are views of its own."""

    def __init__(self, name):
        self.kind, self.torch = Kind(name), Kind("torch-cuda").module
        # A kernel's first use waits for the GPU.
        solve(self.kind.array(A), self.kind.array(B))
        self.kind.array(A) * 2.0
        self.occupy(self.torch.cuda.default_stream(), 1)
        self.torch.cuda.synchronize()

    def occupy(self, stream, cycles=BUSY_CYCLES):
        with self.torch.cuda.stream(stream):
            self.torch.cuda._sleep(cycles)

    def using(self, stream):
        if self.kind.framework == "torch":
            return self.torch.cuda.stream(stream)
        cuda = self.kind.module.cuda
        return cuda.Stream.from_external(stream) if stream.cuda_stream else cuda.Stream.null


@pytest.fixture(params=["torch-cuda", "cupy-cuda"])
def streams(request):
    return Streams(request.param)


@pytest.mark.parametrize("default", [False, True])
def test_work_is_queued_on_the_current_stream_and_nothing_waits(streams, default):
    kind, cuda = streams.kind, streams.torch.cuda
    stream = cuda.default_stream() if default else cuda.Stream()
    with streams.using(stream):
        half, b = kind.array(A / 2), kind.array(B)
        solve(half * 2.0, b * 2.0)
        cuda.synchronize()
        streams.occupy(stream)
        x = solve(half * 2.0, b)
        assert not stream.query()
        assert_close(kind.host(x), X)


@pytest.mark.parametrize("copied", [False, True])
def test_an_input_of_another_stream_may_be_dropped_at_once(streams, copied):
    kind, side = streams.kind, streams.torch.cuda.Stream()
    values = np.round(8 * A).astype("int64") if copied else A
    a, b = kind.array(values), kind.array(B)
    with streams.using(side):
        solve(a, b)
        streams.torch.cuda.synchronize()
        streams.occupy(side)
        x = solve(a, b)
    del a, b
    # These would get the inputs' memory, on a stream that is not busy.
    rubbish = [kind.array(np.full_like(like, np.nan)) for like in (A, B, A, B)]
    assert not side.query()
    with streams.using(side):
        assert_close(kind.host(x), np.linalg.solve(values, B))
    del rubbish


def test_a_tensor_over_cupys_memory_may_be_dropped_at_once():
    streams, cupy = Streams("torch-cuda"), Kind("cupy-cuda")
    torch, side = streams.torch, streams.torch.cuda.Stream()
    a, b = torch.from_dlpack(cupy.array(A)), streams.kind.array(B)
    with torch.cuda.stream(side):
        solve(a, b)
        torch.cuda.synchronize()
        streams.occupy(side)
        x = solve(a, b)
    del a
    rubbish = [cupy.array(np.full_like(A, np.nan)) for _ in range(4)]
    side.synchronize()
    assert_close(streams.kind.host(x), X)
    del rubbish


def test_jax_takes_a_result_to_be_ready_only_once_the_work_has_run():
    streams = Streams("jax-cuda")
    kind, default = streams.kind, streams.torch.cuda.default_stream()
    a, b = kind.array(A), kind.array(B)
    (solve(a, b) * 2.0).block_until_ready()
    streams.occupy(default)
    x = solve(a, b)
    assert not default.query()
    a.delete()
    b.delete()
    rubbish = [kind.array(np.full_like(like, np.nan)) for like in (A, B, A, B)]
    assert_close(kind.host(x * 2.0), 2 * X)
    del rubbish


def test_jax_may_donate_an_input_that_is_still_to_be_read():
    streams = Streams("jax-cuda")
    kind, default = streams.kind, streams.torch.cuda.default_stream()
    spoil = kind.module.jit(lambda a: a * np.nan, donate_argnums=0)
    spoil(kind.array(A)).block_until_ready()
    a, b = kind.array(A), kind.array(B)
    streams.occupy(default)
    x = solve(a, b)
    assert not default.query()
    assert np.isnan(kind.host(spoil(a))).all()
    assert_close(kind.host(x), X)


def test_what_is_held_is_let_go_without_another_call():
    kind = Kind("cupy-cuda")
    pool = kind.module.cuda.MemoryPool()
    with kind.module.cuda.using_allocator(pool.malloc):
        x = solve(kind.array(A), kind.array(B))
    assert pool.used_bytes() >= x.nbytes
    del x
    gc.collect()
    deadline = time.monotonic() + 30
    while pool.used_bytes() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert pool.used_bytes() == 0


def test_a_host_that_runs_ahead_holds_only_so_much(monkeypatch):
    streams = Streams("cupy-cuda")
    cupy, a, b = streams.kind.module, streams.kind.array(A), streams.kind.array(B)
    monkeypatch.setattr(_holds, "_MOST_BYTES", 4 * A.nbytes)
    pool = cupy.cuda.MemoryPool()
    with cupy.cuda.using_allocator(pool.malloc):
        streams.occupy(streams.torch.cuda.default_stream())
        for _ in range(100):
            solve(a * 2.0, b)
    assert pool.total_bytes() < 12 * A.nbytes


def test_a_block_that_two_threads_use_is_held_until_the_later_work_has_run(monkeypatch):
    events = []

    class Event:
        """The first is slow to come back, which lets the other thread overtake it if anything can."""

        has_passed = False

        @classmethod
        def record(cls, *_):
            events.append(event := cls())
            if len(events) == 1:
                other.start()
                other.join(0.2)
            return event

        def passed(self):
            return self.has_passed

    monkeypatch.setattr(_holds, "Event", Event)
    blocks = [(1, 8, np.zeros(1))]
    owner, other = weakref.ref(blocks[0][2]), threading.Thread(target=_holds.hold, args=(-1, 0, blocks))
    _holds.hold(-1, 0, blocks)
    other.join()
    blocks.clear()
    alive = []
    for event in events:
        event.has_passed = True
        _holds._release()
        alive.append(owner() is not None)
    assert alive == [True, False]


def test_a_cupy_graph_replays_on_new_values_and_a_check_under_capture_is_explained():
    kind = Kind("cupy-cuda-side")
    with kind.stream as stream:
        a, b = kind.array(2 * A), kind.array(B)
        serried.solve(a, b, "pos")
        stream.begin_capture()
        x = solve(a, b)
        with pytest.raises(RuntimeError, match="pass check=False"):
            serried.solve(a, b, "pos")
        graph = stream.end_capture()
        a[...] = kind.array(A)
        bystander = kind.array(np.full(len(A), 7, "int32"))
        graph.launch(stream)
        assert_close(kind.host(x), X)
        assert (kind.host(bystander) == 7).all()


def test_a_cupy_graph_keeps_the_room_of_a_number_that_it_uploads():
    kind = Kind("cupy-cuda-side")
    with kind.stream as stream:
        a = kind.array(A)
        serried.cho_factor(a, shift=2.0)
        stream.begin_capture()
        shifted = serried.cho_factor(a, shift=2.0, check=False)
        graph = stream.end_capture()
        bystanders = [kind.array(np.full(1, 7.0)) for _ in range(16)]
        graph.launch(stream)
        assert_close(kind.host(shifted.factor), np.linalg.cholesky(A + 2 * np.eye(N)))
        assert all(kind.host(bystander) == 7 for bystander in bystanders)


def test_the_default_stream_of_a_thread_works():
    kind = Kind("cupy-cuda")
    with kind.module.cuda.Stream.ptds:
        assert_close(kind.host(solve(kind.array(A / 2) * 2.0, kind.array(B))), X)


def test_short_lived_streams_leave_a_bounded_number_of_contexts():
    kind = Kind("cupy-cuda")
    for _ in range(2):
        for stream in [kind.module.cuda.Stream() for _ in range(80)]:
            with stream:
                assert_close(kind.host(solve(kind.array(A), kind.array(B))), X)
    assert _native.close_contexts() == 64


@pytest.mark.parametrize("name", GPU_KINDS)
def test_threads_may_share_a_stream_or_have_their_own(name):
    def work(scale):
        kind = Kind(name)
        with kind.stream:
            for _ in range(10):
                assert_close(kind.host(solve(kind.array(A / scale), kind.array(B))) / scale, X)

    Kind(name)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, [1, 2, 4, 8]))


def test_managed_memory_is_the_gpus():
    kind = Kind("cupy-cuda")
    with kind.module.cuda.using_allocator(kind.module.cuda.malloc_managed):
        a = kind.array(A)
        assert_close(kind.host(solve(a, kind.array(B))), X)
    assert_close(kind.host(solve(a, kind.array(B))), X)


def test_pinned_memory_is_the_cpus():
    Kind("torch-cuda")
    kind = Kind("torch-cpu")
    assert_close(kind.host(solve(kind.array(A).pin_memory(), kind.array(B))), X)


@pytest.mark.parametrize("name", ["torch-cuda", "cupy-cuda", "jax-cuda"])
def test_a_host_array_is_never_moved_silently(name):
    kind = Kind(name)
    hosts = [B] if kind.framework == "cupy" else [B, Kind(f"{kind.framework}-cpu").array(B)]
    for b in hosts:
        with pytest.raises(ValueError, match="b is on cpu, but another argument is on cuda:0: move them"):
            solve(kind.array(A), b)
