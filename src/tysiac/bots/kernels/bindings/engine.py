"""The networks' weights and scratch space, in the form that the kernels read."""

from __future__ import annotations

import threading
import zlib
from ctypes import c_double, c_float, c_int16, c_int64, c_uint8, memmove, sizeof
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tysiac.bots.kernels.backends import packed_file, prepared
from tysiac.bots.kernels.bindings.arrays import Array, aligned, over, zeros
from tysiac.bots.kernels.network.shapes import ENTRIES, ENTRY, SEAT_ROWS, SIZE, WIDTH, WORK, Engine
from tysiac.bots.kernels.rules.state import ACTIONS

WEIGHTS = Path(__file__).parents[2] / "weights"
OPPONENTS = WEIGHTS / "opponents.npz"
"""How players of several styles choose, at a table of three or four."""
KNOWN = WEIGHTS / "known.weights"
"""The rows of a `SeatModel` for each of our opponents."""

ROW = c_int16 * WIDTH
_threads = threading.local()


class SeatModel(NamedTuple):
    """How one seat chooses: a network, and the rows that the seat adds to it, if any."""

    weights: Path
    rows: bytes = b""


def new_engine(packed: bytes) -> Engine:
    """Give packed weights some scratch space."""
    return _engine_with(_rows(packed))


def _rows(packed: bytes) -> Array:
    rows = aligned(ROW, len(packed) // sizeof(ROW))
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
        seat=zeros(ROW, 1),
        mark=0,
    )
    return Engine(*map(prepared, arrays))


@cache
def _load(path: Path) -> Array:
    return _rows(packed_file(path))


@cache
def weights_for(players: int) -> Path:
    """Return the shipped weights for a table size."""
    return WEIGHTS / ("two.npz" if players == 2 else "three.npz")


def others_weights(players: int) -> Path:
    """Return the shipped weights that strangers are taken to play by."""
    return weights_for(players) if players == 2 else OPPONENTS


def seat_models(path: Path) -> list[SeatModel]:
    """Return the models in a file, which add to the policy for three."""
    packed, size = packed_file(path), SEAT_ROWS * sizeof(ROW)
    starts = range(0, len(packed), size)
    return [SeatModel(weights_for(3), packed[at : at + size]) for at in starts]


def seat_engine(model: SeatModel) -> Engine:
    """Return this thread's engine for a seat. Seats with the same network share its space."""
    engine = engine_of(model.weights)
    if not model.rows:
        return engine
    # The memo picks an entry by a key's high bits. A browser's calls take no larger number.
    mark = (zlib.crc32(model.rows) << 31 ^ zlib.adler32(model.rows)) | 1
    return engine._replace(seat=prepared(over(ROW, bytearray(model.rows))), mark=mark)


def engine_of(path: Path) -> Engine:
    """Return this thread's engine for a weights file."""
    engines: dict[Path, Engine] = vars(_threads).setdefault("engines", {})
    if path not in engines:
        engines[path] = _engine_with(_load(path))
    return engines[path]
