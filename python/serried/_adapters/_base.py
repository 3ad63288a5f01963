"""What the extension asks of a framework, and NumPy's answers."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from .._dispatch import is_dask

Shape = tuple[int, ...]
#: Arrays, each with its DLPack capsule or its address.
Crossed = list[tuple[Any, Any]]


class Adapter:
    """NumPy's adapter, which the others override. Types go by NumPy's names."""

    name = "NumPy"
    mutable = True

    def locate(self, routine: str, array: Any) -> tuple[int | None, int]:
        """Return an array's GPU, or None for the CPU, and the handle of the stream to work on."""
        return None, 0

    def take(self, routine: str, name: str, value: Any, leader: Any) -> tuple["Adapter", Any, Any]:
        """Return an argument as an array, between its adapter and its capsule.

        The other adapters leave to this one what is not theirs. On a GPU it uploads lists and numbers, but no arrays.
        """
        if type(value) is np.ndarray:
            try:
                return HOST, value, value.__dlpack__(max_version=(1, 0))
            except BufferError:
                pass
        array = _host_array(routine, name, value)
        if isinstance(value, np.ndarray) or self.locate(routine, leader)[0] is None:
            return HOST, array, HOST.export(array)
        array = self.upload(array, leader)
        return self, array, self.export(array)

    def claim(self, routine: str, name: str, value: Any) -> None:
        """Get ready for an argument to be written in place, or raise if `take` would make a copy of it."""
        if not isinstance(value, np.ndarray):
            raise TypeError(f"{routine}: {name} is written in place, so it cannot be a {type(value).__name__}")
        if not _is_exportable(value):
            raise ValueError(f"{routine}: {name} is byte-swapped or not aligned, so it cannot be written: pass a copy")

    def export(self, array: Any) -> Any:
        """Return the capsule of an array that this adapter has made."""
        return array.__dlpack__(max_version=(1, 0))

    def empty(self, shape: Shape, dtype: str, like: Any) -> Any:
        """Return a new array in C's order, on the device of `like` and for its current stream."""
        return np.empty(shape, dtype)

    def allocate(self, shape: Shape, dtype: str, like: Any, ordinal: int | None) -> tuple[Any, Any]:
        """Return an `empty` array and its capsule, or its address if it is sure to be of that type and on that GPU."""
        array = self.empty(shape, dtype, like)
        return array, self.export(array)

    def upload(self, array: Any, like: Any) -> Any:
        """Return a NumPy array on the GPU of `like`."""
        raise NotImplementedError

    def finish(self, array: Any) -> Any:
        """Return an array that this adapter has made, and that has since been written, as the caller may use it."""
        return array

    def rearranged(self, array: Any, dtype: str, shape: Shape, axes: Sequence[int] | None) -> Any:
        """Return a copy in C's order, broadcast to `shape` and then permuted. A length of 1 takes the first."""
        lens = zip(array.shape[::-1], shape[::-1], strict=False)
        cuts = [slice(1) if wanted == 1 < has else slice(None) for has, wanted in lens]
        return self.copy(array[(..., *cuts[::-1])], dtype, shape, axes or range(len(shape)))

    def copy(self, array: Any, dtype: str, shape: Shape, axes: Sequence[int]) -> Any:
        """Do the same for an array that broadcasts to `shape`."""
        return np.broadcast_to(array, shape).transpose(axes).astype(dtype, order="C")

    def owner(self, ordinal: int) -> Any:
        """Return what keeps a GPU's current stream alive, if anything has to."""
        return None

    def has_double(self) -> bool:
        """Say whether arrays can be of double precision."""
        return True

    def protect(self, ordinal: int, stream: int, given: Crossed, made: Crossed) -> None:
        """Keep a call's memory from being reused before the work that is now on a GPU's stream has run."""
        raise NotImplementedError


HOST = Adapter()


def _is_exportable(array: Any) -> bool:
    return bool(array.dtype.isnative and all(stride % array.itemsize == 0 for stride in array.strides))


def _host_array(routine: str, name: str, value: Any) -> Any:
    """Return a NumPy array that DLPack can describe, copying only if need be."""
    if is_dask(value):
        raise TypeError(f"{routine} does not take Dask arrays, and {name} is one: compute it, or use map_blocks")
    if type(value).__module__.startswith(("scipy.sparse.", "cupyx.scipy.sparse.")):
        raise TypeError(f"{routine}: {name} is sparse: make it dense with toarray, or see serried.sparse")
    foreign = not isinstance(value, np.ndarray) and hasattr(value, "__dlpack_device__")
    if foreign and not hasattr(value, "__array__"):
        if value.__dlpack_device__()[0] != 1:
            raise TypeError(
                f"{routine}: {name} is a {type(value).__name__} that is not on the CPU: "
                "convert it with the from_dlpack of PyTorch, CuPy or JAX"
            )
        value = np.from_dlpack(value)
    array = np.asarray(value)
    if array.dtype.kind not in "biufc" or array.dtype.char in "gG":
        what = f"a {type(value).__name__}, which NumPy reads as " if array is not value else ""
        raise TypeError(
            f"{routine}: {name} is {what}{array.dtype.name}: convert it to float32, float64, complex64 or complex128"
        )
    return array if _is_exportable(array) else array.astype(array.dtype.newbyteorder("="), order="C")
