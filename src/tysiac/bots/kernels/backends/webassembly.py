"""The entry points in a browser, as ``tools/site/kernels.py`` builds them.

They are a shared library to Pyodide, and so work on Python's own memory. Each takes the address of
one row of 64-bit words: a number as it is, and an array as its address and then its shape.
"""

from __future__ import annotations

import struct
from ctypes import CDLL, Array, addressof, c_int64
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

_FOLDER = "/engine"


def call(name: str, *arguments: Any) -> Any:
    """Run an entry point."""
    words: list[float] = []
    _add_words(words, arguments)
    layout = "".join(["d" if isinstance(word, float) else "q" for word in words])
    return _function(name)(struct.pack(layout, *words))


def prepared(argument: Any) -> Any:
    """Return an argument as it is."""
    return argument


def packed_file(path: Path) -> bytes:
    """Return the rows that the build packed from a shipped file of weights."""
    return Path(_FOLDER, f"{path.stem}.weights").read_bytes()


def _add_words(words: list[float], arguments: tuple[Any, ...]) -> None:
    for argument in arguments:
        if isinstance(argument, Array):
            kind: Any = type(argument)
            words += addressof(argument), *_shape(kind)
        elif isinstance(argument, tuple):
            _add_words(words, argument)
        else:
            words.append(argument)


@lru_cache(maxsize=256)
def _shape(kind: Any) -> tuple[int, ...]:
    return (kind._length_, *_shape(kind._type_)) if issubclass(kind, Array) else ()


@cache
def _function(name: str) -> Any:
    function = getattr(_library(), name)
    function.restype = c_int64
    return function


@cache
def _library() -> CDLL:
    try:
        return CDLL(f"{_FOLDER}/kernels-relaxed.wasm")
    except OSError:  # Not every browser has relaxed SIMD.
        return CDLL(f"{_FOLDER}/kernels.wasm")
