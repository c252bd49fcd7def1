"""Compiling kernels, and running the brief ones without."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from tysiac.bots.kernels.cache import KernelCache

_F = TypeVar("_F", bound=Callable[..., Any])
_numba: Any = numba
_as_python = ContextVar("as_python", default=False)


def kernel(function: _F) -> _F:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk."""
    compiled = _numba.njit(function, nogil=True, error_model="numpy", no_cfunc_wrapper=True)
    compiled._cache = KernelCache(function)  # noqa: SLF001 - Numba takes no cache as an option
    return cast("_F", compiled)


def brief_kernel(function: _F) -> _F:
    """Make a `kernel` that obeys `uncompiled`. Its first argument is the states."""
    compiled = kernel(function)

    @wraps(function)
    def run(states: Any, *others: Any) -> Any:
        if not _as_python.get():
            return compiled(states, *others)
        with np.errstate(over="ignore"):  # Whole numbers wrap round, as they do compiled.
            return function(states.view(np.recarray), *others)

    return cast("_F", run)


@contextmanager
def uncompiled() -> Iterator[None]:
    """In this thread, run the brief kernels as plain Python: slowly, but with no wait."""
    token = _as_python.set(True)
    try:
        yield
    finally:
        _as_python.reset(token)


def inner(function: _F, **options: bool) -> _F:
    """Let kernels call a function, which must not allocate. From Python it runs uncompiled.

    There is no ``fastmath``, since real numbers must round alike on every processor.
    """
    jitable: Any = register_jitable
    return cast("_F", jitable(_nrt=False, error_model="numpy", **options)(function))


def inlined(function: _F) -> _F:
    """Make an `inner` function that is compiled into each caller, where a call would be felt."""
    return inner(function, forceinline=True)


def flattened(function: _F) -> _F:
    """As `inlined`, for a large function. All that it calls is compiled into it too.

    The build for WebAssembly optimises all the kernels as one, so there it would only add bytes.
    """
    return inner(function, forceinline=_numba.config.OPT > 0)
