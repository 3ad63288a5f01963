"""PyTorch's tensors."""

import functools
import math
from collections.abc import Sequence
from typing import Any

import torch
from torch.utils.dlpack import to_dlpack

from .. import _holds
from .._dispatch import differentiated
from ._base import Adapter, Crossed, Shape

_DTYPES = {
    name: getattr(torch, name) for name in ("float32", "float64", "complex64", "complex128", "int32", "int64", "bool")
}
# What PyTorch's compiled code calls, because the public functions take about as long as a launch.
# A build for the CPU lacks the first two.
_current_handle: Any = getattr(torch._C, "_cuda_getCurrentRawStream", None)
_current_device: Any = getattr(torch._C, "_cuda_getDevice", None)
_empty_on_current_device = torch._C._dynamo.guards._empty_strided_cuda


@functools.lru_cache(maxsize=128)
def _strides(shape: Shape) -> Shape:
    return tuple(math.prod(max(length, 1) for length in shape[axis + 1 :]) for axis in range(len(shape)))


@functools.lru_cache(maxsize=128)
def _current_stream(ordinal: int, handle: int) -> Any:
    """Return the current stream, whose handle the caller knows."""
    return torch.cuda.current_stream(ordinal)


def _is_lazy(tensor: Any) -> Any:
    """Say whether a tensor's values are not those in its memory, which DLPack cannot express."""
    return tensor.is_conj() or tensor.is_neg() or tensor._is_zerotensor()


class _Torch(Adapter):
    name = "PyTorch"

    def locate(self, routine: str, array: Any) -> tuple[int | None, int]:
        if not array.is_cuda or torch.version.hip:
            return None, 0
        ordinal = array.get_device()
        return ordinal, _current_handle(ordinal)

    def take(self, routine: str, name: str, value: Any, leader: Any) -> tuple[Adapter, Any, Any]:
        if not isinstance(value, torch.Tensor):
            return super().take(routine, name, value, leader)
        if differentiated(value):
            raise RuntimeError(
                f"{routine} has no derivative, and {name} needs one: detach it, or call this under torch.no_grad()"
            )
        try:
            # The caller's tensor is the one to protect, even if a copy is what is read.
            return self, value, to_dlpack(torch.empty_like(value).copy_(value) if _is_lazy(value) else value)
        except (BufferError, RuntimeError) as error:
            if torch._C._are_functorch_transforms_active():
                raise TypeError(f"{routine} does not work under torch.func or vmap: pass the whole batch") from error
            raise TypeError(f"{routine}: {name} must be a dense tensor on the CPU or an NVIDIA GPU") from error

    def claim(self, routine: str, name: str, value: Any) -> None:
        if not isinstance(value, torch.Tensor):
            return super().claim(routine, name, value)
        if _is_lazy(value):
            raise ValueError(f"{routine}: {name} is lazily conjugated or negated, so it cannot be written: clone it")
        # Autograd must learn that a tensor which it has saved has changed.
        torch.autograd.graph.increment_version(value)
        return None

    export = staticmethod(to_dlpack)

    def empty(self, shape: Shape, dtype: str, like: Any) -> Any:
        return like.new_empty(shape, dtype=_DTYPES[dtype])

    def allocate(self, shape: Shape, dtype: str, like: Any, ordinal: int | None) -> tuple[Any, Any]:
        if ordinal is not None and ordinal == _current_device():
            tensor = _empty_on_current_device(shape, _strides(shape), _DTYPES[dtype])
        elif like.is_cpu:
            tensor = self.empty(shape, dtype, like)
        else:
            return super().allocate(shape, dtype, like, ordinal)
        return tensor, tensor.data_ptr()

    def upload(self, array: Any, like: Any) -> Any:
        tensor = torch.from_numpy(array.copy())
        # Filling neither waits nor spoils a capture.
        return like.new_full((), array.item(), dtype=tensor.dtype) if array.ndim == 0 else tensor.to(like.device)

    def copy(self, array: Any, dtype: str, shape: Shape, axes: Sequence[int]) -> Any:
        source = array.detach().expand(shape).permute(tuple(axes))
        return self.empty(tuple(source.shape), dtype, array).copy_(source)

    def protect(self, ordinal: int, stream: int, given: Crossed, made: Crossed) -> None:
        current = _current_stream(ordinal, stream)
        for tensor, _ in given:
            storage = tensor.untyped_storage()
            if storage.resizable():
                tensor.record_stream(current)
            else:
                # The memory is another library's, of which PyTorch's allocator knows nothing.
                _holds.hold(ordinal, stream, [(storage.data_ptr(), storage.nbytes(), storage)])


ADAPTER = _Torch()
