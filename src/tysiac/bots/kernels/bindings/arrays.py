"""The arrays that Python hands to the kernels. They are C arrays, which need no NumPy."""

from __future__ import annotations

from collections.abc import Collection
from ctypes import addressof, c_char, c_int64, sizeof
from functools import lru_cache
from typing import Any

Array = Any

_CACHE_LINE = 64


@lru_cache(maxsize=1024)
def array_type(kind: Any, length: int) -> Any:
    """Return the type of an array. ctypes is slow to make one, and soon forgets it."""
    return kind * length


def zeros(kind: Any, length: int) -> Array:
    """Return a new array."""
    return array_type(kind, length)()


def ints(numbers: Collection[int]) -> Array:
    """Return whole numbers as an array."""
    array = zeros(c_int64, len(numbers))
    array[:] = numbers
    return array


def over(kind: Any, data: bytearray) -> Array:
    """Return bytes as an array, which shares them."""
    return array_type(kind, len(data) // sizeof(kind)).from_buffer(data)


def first(array: Array, length: int) -> Array:
    """Return the start of an array, which shares its memory."""
    return array_type(array._type_, length).from_buffer(array)


def repeated(array: Array, count: int) -> Array:
    """Return copies of an array's first item."""
    return over(array._type_, bytearray(array[0]) * count)


def aligned(kind: Any, length: int) -> Array:
    """Return zeros that start a line of the processor's cache, where vectors load fastest."""
    room = bytearray(sizeof(kind) * length + _CACHE_LINE)
    skip = -addressof(c_char.from_buffer(room)) % _CACHE_LINE
    return array_type(kind, length).from_buffer(room, skip)
