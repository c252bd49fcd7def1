"""Compiling kernels, and keeping them on disk for the next start."""

from __future__ import annotations

import hashlib
import os
import re
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.extending import register_jitable

_F = TypeVar("_F", bound=Callable[..., Any])
_IMPORT = re.compile(r"^from ((?:tysiac|training)[\w.]*) import", re.MULTILINE)
_numba: Any = numba


def kernel(function: _F) -> _F:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk."""
    folder = _cache_folder(function.__module__)
    # Numba reads this setting as it decorates, so other code's kernels are left alone.
    before, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, str(folder or "")
    try:
        options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
        return cast("_F", _numba.njit(cache=folder is not None, **options)(function))
    finally:
        _numba.config.CACHE_DIR = before


def inner(function: _F) -> _F:
    """Let kernels call a function, which must not allocate. From Python it runs uncompiled."""
    jitable: Any = register_jitable
    return cast("_F", jitable(_nrt=False, error_model="numpy", fastmath=True)(function))


@cache
def _cache_folder(module: str) -> Path | None:
    # Numba misses edits to the files that a kernel calls into, so the name covers them all.
    sources: dict[str, bytes] = {}
    _collect(module, sources)
    digest = hashlib.sha256(b"".join(sources[name] for name in sorted(sources))).hexdigest()
    base = Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("tysiac"))
    folder = base / "kernels" / digest[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def _collect(module: str, sources: dict[str, bytes]) -> None:
    path = getattr(sys.modules.get(module), "__file__", None)
    if path and module not in sources:
        sources[module] = Path(path).read_bytes()
        for imported in _IMPORT.findall(sources[module].decode()):
            _collect(imported, sources)
