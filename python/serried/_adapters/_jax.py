"""JAX's arrays, outside its transformations.

JAX has neither a current stream nor writable arrays. So the work goes on the legacy default stream, and is written to
an array that JAX has allocated and that nobody else sees. The caller gets a new view of that memory, through DLPack,
which JAX takes to be ready when the work has run.
"""

from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp

from .. import _native
from ._base import Adapter, Crossed, Shape

_LEGACY_STREAM = 1
_CUDA = 2
# As far as JAX knows this reads all the arrays, once the first is ready. It reuses none of their memory before.
_use_after = jax.jit(lambda signal, *arrays: signal + 1, keep_unused=True)


class _Written:
    """An array that has been written behind JAX's back, as DLPack's producer."""

    def __init__(self, array: Any) -> None:
        self._array = array

    def __dlpack_device__(self) -> Any:
        return self._array.__dlpack_device__()

    def __dlpack__(self, *, stream: int | None = None, **_: Any) -> Any:
        kind, ordinal = self.__dlpack_device__()
        if kind == _CUDA and stream is not None:
            _native.order_streams(ordinal, _LEGACY_STREAM, stream)
        elif kind == _CUDA and (event := _native.Event.record(ordinal, _LEGACY_STREAM)):
            event.wait()
        return self._array.__dlpack__(stream=stream)


class _Jax(Adapter):
    name = "JAX"
    mutable = False

    def locate(self, routine: str, array: Any) -> tuple[int | None, int]:
        _require_concrete(routine, array)
        kind, ordinal = array.__dlpack_device__()
        return (ordinal, _LEGACY_STREAM) if kind == _CUDA else (None, 0)

    def take(self, routine: str, name: str, value: Any, leader: Any) -> tuple[Adapter, Any, Any]:
        if not isinstance(value, jax.Array):
            return super().take(routine, name, value, leader)
        _require_concrete(routine, value)
        return self, value, self.export(value)

    def claim(self, routine: str, name: str, value: Any) -> None:
        if isinstance(value, jax.Array):
            raise TypeError(f"{routine}: {name} is a JAX array, which cannot be written in place")
        super().claim(routine, name, value)

    def export(self, array: Any) -> Any:
        _require_concrete("serried", array)
        if array.__dlpack_device__()[0] == _CUDA:
            return array.__dlpack__(stream=_LEGACY_STREAM)
        return array.block_until_ready().__dlpack__()

    def empty(self, shape: Shape, dtype: str, like: Any) -> Any:
        (device,) = like.devices()
        return jnp.zeros(shape, dtype, device=device)

    def upload(self, array: Any, like: Any) -> Any:
        return jax.device_put(array, *like.devices())

    def finish(self, array: Any) -> Any:
        (device,) = array.devices()
        return jax.dlpack.from_dlpack(_Written(array), device) if array.size else array

    def copy(self, array: Any, dtype: str, shape: Shape, axes: Sequence[int]) -> Any:
        return jnp.array(jnp.broadcast_to(array, shape).transpose(tuple(axes)), dtype, copy=True)

    def has_double(self) -> bool:
        return bool(jax.dtypes.canonicalize_dtype("float64") == "float64")

    def protect(self, ordinal: int, stream: int, given: Crossed, made: Crossed) -> None:
        # Holding the capsules instead would make it an error to donate an input.
        if arrays := [array for array, _ in given + made]:
            _use_after(self.finish(self.empty((), "int32", arrays[0])), *arrays)


def _require_concrete(routine: str, array: Any) -> None:
    if isinstance(array, jax.core.Tracer):
        raise TypeError(
            f"{routine}: JAX is supported only eagerly, not under jit, grad or vmap: "
            "call it outside the transformed function, with the batch in the leading dimensions"
        )
    if len(array.devices()) != 1:
        raise ValueError(f"{routine}: an array is sharded over several devices: put it on one with jax.device_put")


ADAPTER = _Jax()
