"""The records that the open-cards solver works on. Players are numbered in their order of play."""

from __future__ import annotations

from ctypes import c_int16, c_int32, c_int64

from tysiac.bots.kernels.rules.state import RULES, TRICK, numbers, record

UNBOUNDED = 1000
NO_GUESS = -1
TABLE_BITS = 15
_PLIES = 24

POSITION = record(
    ("hands", c_int64 * 3),
    ("trick", c_int64 * 3),  # The actions from the lead on, filled up with HIDDEN.
    *numbers(
        "leader",
        "trumps",
        "leftovers",  # The points that go with the last trick.
        "silent",  # 1 where the lead now to be made may not declare.
        "hero",  # The player whose points are counted.
        "banked",  # What the hero had before those actions.
        "low",  # The answer is clamped to low..high, and a narrow range is quicker.
        "high",
    ),
)
_PLY = record(
    *numbers(
        *TRICK,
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
    )
)
_ENTRY = record(("key", c_int64), ("low", c_int16), ("high", c_int16), ("lead", c_int32))
SEARCH = record(
    *numbers(*RULES, "nodes", "hero", "leftovers", "silent_at"),
    ("hands", c_int64 * 3),
    ("plies", _PLY * (_PLIES + 1)),
    ("table", _ENTRY * (1 << TABLE_BITS)),
)
