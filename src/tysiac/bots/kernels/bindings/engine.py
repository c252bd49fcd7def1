"""The networks' weights and scratch space, in the form that the kernels read."""

from __future__ import annotations

import threading
from ctypes import c_double, c_float, c_int16, c_int64, c_uint8, memmove, sizeof
from functools import cache
from pathlib import Path

from tysiac.bots.kernels.backends import packed_file, prepared
from tysiac.bots.kernels.bindings.arrays import Array, aligned, zeros
from tysiac.bots.kernels.network.shapes import ENTRIES, ENTRY, SIZE, WIDTH, WORK, Engine
from tysiac.bots.kernels.rules.state import ACTIONS

WEIGHTS = Path(__file__).parents[2] / "weights"
OPPONENTS = WEIGHTS / "opponents.npz"
"""How players of several styles choose, at a table of three or four."""

_ROW = c_int16 * WIDTH
_threads = threading.local()


def new_engine(packed: bytes) -> Engine:
    """Give packed weights some scratch space."""
    return _engine_with(_rows(packed))


def _rows(packed: bytes) -> Array:
    rows = aligned(_ROW, len(packed) // sizeof(_ROW))
    memmove(rows, packed, sizeof(rows))
    return rows


def _engine_with(rows: Array) -> Engine:
    arrays = Engine(
        rows,
        features=aligned(c_float, SIZE),
        work=aligned(c_int16, WORK),
        actions=zeros(c_int64, ACTIONS),
        values=zeros(c_double, ACTIONS),
        memo=aligned(ENTRY, ENTRIES),
        tags=aligned(c_uint8, ENTRIES),
    )
    return Engine(*map(prepared, arrays))


@cache
def _load(path: Path) -> Array:
    return _rows(packed_file(path))


@cache
def weights_for(players: int) -> Path:
    """Return the shipped weights for a table size."""
    return WEIGHTS / ("two.npz" if players == 2 else "three.npz")


def engine_of(path: Path) -> Engine:
    """Return this thread's engine for a weights file."""
    engines: dict[Path, Engine] = vars(_threads).setdefault("engines", {})
    if path not in engines:
        engines[path] = _engine_with(_load(path))
    return engines[path]
