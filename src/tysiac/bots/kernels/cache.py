"""Keeping compiled kernels on disk. A file that cannot be read or written only costs a compile.

Numba's own cache trusts its files, and misses edits to the functions that a kernel calls.
"""

from __future__ import annotations

import hashlib
import os
import pickle
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core import caching, compiler, serialize
from numba.core.runtime import nrt

_IMPORT = re.compile(r"^from ((?:tysiac|training)[\w.]*) import", re.MULTILINE)
_WITH_CRC = 16 + zlib.MAX_WBITS  # damaged machine code must never be run
_may_compile = ContextVar("may_compile", default=True)
_compiler: Any = compiler
_runtime: Any = nrt.rtsys
_serialize: Any = serialize


class NotCached(Exception):
    """A kernel would have to be compiled."""


@contextmanager
def cached_only() -> Iterator[None]:
    """In this thread, raise `NotCached` instead of compiling."""
    token = _may_compile.set(False)
    try:
        yield
    finally:
        _may_compile.reset(token)


class KernelCache(caching.NullCache):
    """One kernel's files. Numba calls the two ``overload`` methods around each compile."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = function.__name__
        self._sources = _sources_of(function.__module__)
        self._base = Path(
            os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("tysiac")
        )

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        path = self._path(sig, target_context)
        try:
            saved = zlib.decompress(path.read_bytes(), _WITH_CRC)
        except (OSError, zlib.error):
            if _may_compile.get():
                return None
            raise NotCached(self._name) from None
        # Numba's own cache refreshes the context, which imports all that a compile would need.
        _runtime.initialize(target_context)
        parts = pickle.loads(saved)  # noqa: S301 - our own file, and it holds machine code anyway
        return _compiler.CompileResult._rebuild(target_context, *parts)  # noqa: SLF001

    def save_overload(self, sig: Any, cres: Any) -> None:
        assert not cres.library.has_dynamic_globals, "it holds addresses of this process"
        path = self._path(sig, cres.target_context)
        saved = _serialize.dumps(cres._reduce())  # noqa: SLF001
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(zlib.compress(saved, wbits=_WITH_CRC))

    def _path(self, signature: Any, context: Any) -> Path:
        processor = context.codegen().magic_tuple()
        folder = _digest((self._sources, sys.version, numba.__version__, processor))
        return self._base / "kernels" / folder / f"{self._name}-{_digest(signature)}.gz"


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


@cache
def _sources_of(module: str) -> str:
    """Return a digest of a module, and of all of ours that it imports, however indirectly."""
    sources: dict[str, bytes] = {}
    _collect(module, sources)
    return _digest(sorted(sources.items()))


def _collect(module: str, sources: dict[str, bytes]) -> None:
    path = getattr(sys.modules.get(module), "__file__", None)
    if path and module not in sources:
        sources[module] = Path(path).read_bytes()
        for imported in _IMPORT.findall(sources[module].decode()):
            _collect(imported, sources)
