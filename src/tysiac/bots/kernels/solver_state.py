"""The records that the open-cards solver works on. Players are numbered in their order of play."""

from __future__ import annotations

from typing import Any

import numpy as np

Record = Any  # Numba passes a record as a bare pointer, and counts no references to it.

DECLARING = 24  # Added to a card to make the move that leads it and declares.
UNBOUNDED = 1000
TABLE_BITS = 15
_PLIES = 24


def _numbers(*names: str) -> list[tuple[Any, ...]]:
    return [(name, np.int64) for name in names]


_TRICK = _numbers(
    "turn",
    "trumps",
    "played",  # How many cards lie in the trick. The next four mean nothing until one does.
    "led",
    "best",
    "winner",
    "pot",
)
POSITION = np.dtype(
    [
        ("hands", np.int64, 3),
        *_TRICK,
        *_numbers(
            "leftovers",  # The points that go with the last trick.
            "silent",  # 1 where the lead now to be made may not declare.
            "hero",  # Whose points are counted.
            "low",  # The answer is clamped to low..high, and a narrow range is quicker.
            "high",
        ),
    ]
)
_PLY = np.dtype(
    [
        *_TRICK,
        *_numbers(
            "live",  # The cards still in all hands.
            "need",  # The question: can the hero take this many more points?
            "value",  # A bound that answers it, once no moves are left.
            "moves",  # Those not yet tried.
            "favoured",
            "first",
            "move",  # The one being tried, and what it gave the hero at once.
            "gain",
            "key",  # At a lead, its entry in the table and the bounds known before the search.
            "low",
            "high",
        ),
    ]
)
_ENTRY = np.dtype(
    [("key", np.int64), ("low", np.int16), ("high", np.int16), ("lead", np.int32)], align=True
)
SEARCH = np.dtype(
    [
        *_numbers("players", "head_trick", "trumping", "ace_marriage"),
        *_numbers("nodes", "hero", "leftovers", "silent_at"),
        ("hands", np.int64, 3),
        ("plies", _PLY, _PLIES + 1),
        ("table", _ENTRY, 1 << TABLE_BITS),
    ]
)
