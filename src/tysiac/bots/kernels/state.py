"""A deal as one flat record, and moves as numbers.

Players are numbered by *place*: 0 is the first hand, and at a table of four the dealer is 3.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from tysiac.rules import OPTIONS

# Numba checks these as it compiles; the type checker cannot see inside records.
State = Any
States = Any
Ints = Any
Floats = Any

DARK, AUCTION, TAKE, FIRST_PARTING, SECOND_PARTING, CONTRACT, PLAY, OVER = range(8)
PLAYED, CONCEDED, REDEALT = range(3)
NOBODY = -1
NO_BARREL = 1 << 20

# Actions. 0 to 23 play, give or discard that card, and a library move may be two of them.
HIDDEN = -1
DECLARE = 24  # plus the card led
STAY, RAISE, REDEAL, CONCEDE = range(48, 52)  # pass, look or take; the next bid, or dark
AMOUNT = 52  # plus a fifth of what the bid or contract is over 100
ACTIONS = AMOUNT + 61

BOMBA, ROSPIS = map(OPTIONS["concede"].index, ("bomba", "rospis"))
IN_A_ROW = OPTIONS["bolts"].index("in_a_row")
AFTER_GIFTS = OPTIONS["four_nines"].index("after_gifts")
SUM = OPTIONS["bid_limit"].index("sum")
SITTER_POINTS = OPTIONS["sitter_scores"].index("points")

# A worded option is stored as its value's place in OPTIONS, so "no" is 0.
_SETTING = (*OPTIONS, "barrel", "seats", "number")
_STANDINGS = ("totals", "bolt_counts", "bombs", "attempts", "falls", "gains")
_SINGLE = (
    *("phase", "turn", "bid", "bidder", "passed", "dark", "golden", "contract"),
    *("musik", "other_musik", "trumps", "tricks", "ending", "made", "winner"),
    *("led", "best", "winning", "on_table", "in_trick"),
)
_BY_PLACE = (
    *("hands", "bids", "points", "won", "played"),
    "lacks",  # cards that the play has shown a place not to hold
    "shown",  # cards that a declaration has shown
    "parted",  # the two gifts or discards, in order
)
STATE = np.dtype(
    [(name, np.int64) for name in (*_SETTING, *_SINGLE)]
    + [(name, np.int64, 4) for name in _STANDINGS]
    + [(name, np.int64, 3) for name in _BY_PLACE],
    align=True,
)
