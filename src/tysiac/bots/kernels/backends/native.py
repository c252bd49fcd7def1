"""The entry points, compiled by Numba for this processor."""

from __future__ import annotations

from ctypes import Array
from functools import cache, lru_cache
from typing import Any

import numpy as np

from tysiac.bots.kernels import entry_points
from tysiac.bots.kernels.network.packing import packed_file

__all__ = ["call", "packed_file", "prepared"]

_dtype: Any = cache(np.dtype)  # Numba soon knows a record's type again, if it is the same object.


def call(name: str, *arguments: Any) -> Any:
    """Run an entry point."""
    return getattr(entry_points, name)(*map(prepared, arguments))


def prepared(argument: Any) -> Any:
    """Return a C array as a NumPy array over the same memory, and anything else as it is."""
    kind: Any = type(argument)
    if not (form := _form_of(kind)):
        return argument
    return np.ndarray(*form, buffer=argument)


@lru_cache(maxsize=1024)
def _form_of(kind: Any) -> tuple[tuple[int, ...], Any] | None:
    """Return the shape and the items' type, for the type of a C array."""
    shape = []
    while issubclass(kind, Array):
        shape.append(kind._length_)
        kind = kind._type_
    return (tuple(shape), _dtype(kind)) if shape else None
