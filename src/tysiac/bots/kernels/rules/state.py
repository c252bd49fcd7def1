"""A deal as one flat record, and moves as numbers.

Players are numbered by *place*: 0 is the first hand, and at a table of four the dealer is 3.
"""

from __future__ import annotations

from ctypes import Structure, c_int64
from typing import Any

from tysiac.rules import OPTIONS

# Numba checks these as it compiles; the type checker cannot see inside records.
Record = Any  # passed as a bare pointer, with no references counted
State = Any
States = Any
Ints = Any
Floats = Any

DARK, AUCTION, TAKE, FIRST_PARTING, SECOND_PARTING, CONTRACT, PLAY, OVER = range(8)
PLAYED, CONCEDED, REDEALT = range(3)
NOBODY = NO_TRUMPS = -1
NO_BARREL = 1 << 20

# Actions. 0 to 23 play, give or discard that card, and a library move may be two of them.
HIDDEN = -1
DECLARE = 24  # plus the card led
STAY, RAISE, REDEAL, CONCEDE = range(48, 52)  # pass, look or take; the next bid, or dark
AMOUNT = 52  # plus a fifth of what the bid or contract is over 100
ACTIONS = AMOUNT + 61

# A layout is one row: the three first hands, the musik taken, the other one, the two cards that
# the bidder parted with, and then the three hands as they are now.
MUSIK, OTHER_MUSIK, PARTED, NOW, LAYOUT = 3, 4, 5, 7, 10

BOMBA, ROSPIS, ROSPIS_HALF, BOMBA_60 = map(
    OPTIONS["concede"].index, ("bomba", "rospis", "rospis_half", "bomba_60")
)
IN_A_ROW = OPTIONS["bolts"].index("in_a_row")
NO_POINTS = OPTIONS["bolt_for"].index("no_points")
CONTRACTS = OPTIONS["barrel_counts"].index("contracts")
AFTER_GIFTS = OPTIONS["four_nines"].index("after_gifts")
SUM, NO_LIMIT = map(OPTIONS["bid_limit"].index, ("sum", "none"))
SITTER_POINTS, SITTER_ACES_40, SITTER_CARDS, SITTER_NOTHING = map(
    OPTIONS["sitter_scores"].index, ("points", "aces_40", "cards", "nothing")
)

# A worded option is stored as its value's place in OPTIONS, so "no" is 0.
RULES = (*OPTIONS, "barrel", "seats")
TRICK = (
    "turn",
    "trumps",
    "pot",  # the points that lie in it
    "in_trick",  # how many cards do; the next three mean nothing until one does
    *("led", "best", "winning"),
)
# The fields of `tysiac.scoring.Standing`, in its order.
STANDING = ("totals", "bolt_counts", "bombs", "attempts", "falls", "concessions", "golden_made")
_SINGLE = (
    *("number", "phase", "bid", "bidder", "passed", "dark", "golden", "contract"),
    *("musik", "other_musik", "on_table", "tricks", "ending", "made", "winner"),
)
_BY_PLACE = (
    *("hands", "bids", "points", "won", "played"),
    "lacks",  # cards that the play has shown a place not to hold
    "shown",  # cards that a declaration has shown
    "parted",  # the two gifts or discards, in order
)


def numbers(*names: str) -> list[tuple[str, Any]]:
    """Return a record's fields for one whole number each."""
    return [(name, c_int64) for name in names]


def record(*fields: tuple[str, Any]) -> Any:
    """Return a C structure, which NumPy takes as the type of a record too."""
    return type("Record", (Structure,), {"_fields_": fields})


STATE = record(
    *numbers(*RULES, *TRICK, *_SINGLE),
    *((name, c_int64 * 4) for name in (*STANDING, "gains")),
    *((name, c_int64 * 3) for name in _BY_PLACE),
)
