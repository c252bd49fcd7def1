"""The entry points in a browser, as ``tools/site/kernels.py`` builds them.

They are a shared library to Pyodide, and so work on Python's own memory. Each takes the address of
one row of 64-bit words: a number as it is, and an array as its address and then its shape.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from ctypes import CDLL, Array, addressof, c_int64
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = "/engine"


def call(name: str, *arguments: Any) -> Any:
    """Run an entry point."""
    words = list(_words(arguments))
    layout = "".join("d" if isinstance(word, float) else "q" for word in words)
    function = getattr(_library(), name)
    function.restype = c_int64
    return function(struct.pack(layout, *words))


def prepared(argument: Any) -> Any:
    """Return an argument as it is."""
    return argument


def packed_file(path: Path) -> bytes:
    """Return the rows that the build packed from a shipped file of weights."""
    return Path(_FOLDER, f"{path.stem}.weights").read_bytes()


def _words(argument: Any) -> Iterator[float]:
    if isinstance(argument, tuple):
        for part in argument:
            yield from _words(part)
    elif isinstance(argument, Array):
        yield addressof(argument)
        kind: Any = type(argument)
        while issubclass(kind, Array):
            yield kind._length_
            kind = kind._type_
    else:
        yield argument


@cache
def _library() -> CDLL:
    try:
        return CDLL(f"{_FOLDER}/kernels-relaxed.wasm")
    except OSError:  # Not every browser has relaxed SIMD.
        return CDLL(f"{_FOLDER}/kernels.wasm")
