"""Keeps memory alive until queued work has used it, for the allocators that cannot be told of a stream."""

import threading
import time
from collections import OrderedDict
from collections.abc import Iterable
from typing import Any

from ._native import Event

# A host that runs far ahead of the GPU would otherwise hold every temporary input of a loop.
_MOST_BYTES = 2 << 30
_POLL_SECONDS = 0.005

# For each GPU and stream, oldest first: the key of a block, and its last event, its size and its owner.
_held: dict[tuple[int, int], OrderedDict[int, tuple[Event, int, Any]]] = {}
_bytes: dict[tuple[int, int], int] = {}
_lock = threading.RLock()
_watcher: threading.Thread | None = None


def hold(ordinal: int, stream: int, blocks: Iterable[tuple[int, int, Any]]) -> bool:
    """Hold blocks of memory, each a key, a size and an owner, until what is now on the stream has run.

    Returns False, and holds nothing, if the stream is being captured into a graph.
    """
    global _watcher
    place = ordinal, stream
    with _lock:
        # Outside the lock, a thread could put its event in the place of another thread's later one.
        event = Event.record(ordinal, stream)
        if event is None:
            return False
        held = _held.get(place) or _held.setdefault(place, OrderedDict())
        earlier, added = _bytes.get(place, 0), 0
        for key, size, owner in blocks:
            if key in held:
                earlier -= held.pop(key)[1]
            held[key] = event, size, owner
            added += size
        _bytes[place] = earlier + added
        oldest = next(iter(held.values()))[0] if earlier > _MOST_BYTES else None
        if _watcher is None:
            _watcher = threading.Thread(target=_watch, name="serried-holds", daemon=True)
            _watcher.start()
    if oldest is not None:
        oldest.wait()
        _release()
    return True


def _release() -> None:
    """Let go of the blocks whose work has run."""
    with _lock:
        for place, held in list(_held.items()):
            while held and next(iter(held.values()))[0].passed():
                _bytes[place] -= held.popitem(last=False)[1][1]
            if not held:
                del _held[place], _bytes[place]


def _watch() -> None:
    """Release blocks until none is left, so that memory comes back without a further call."""
    global _watcher
    while True:
        time.sleep(_POLL_SECONDS)
        with _lock:
            _release()
            if not _held:
                _watcher = None
                return
