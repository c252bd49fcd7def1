"""What sets the levels above `beginner` apart."""

from __future__ import annotations

from tysiac.bots.kernels import OPPONENTS
from tysiac.bots.network_player import NetworkPlayer
from tysiac.bots.search.decision import Searcher

MASTER = Searcher(
    layouts=3000,
    playouts=2000,
    plans=12,
    margin=60,
    # The opponent model has its doubts built in, so it needs less added than the policy does.
    opponents=OPPONENTS,
    reading_temperature=2,
    playout_temperature=2,
    policy_error=8,
    policy_weight=0.08,
)
MASTER_FOR_TWO = Searcher(layouts=3000, playouts=2000, plans=8)  # which has no opponent model
EXPERT = Searcher(layouts=64, playouts=96, plans=2, margin=5)
CLUB = NetworkPlayer(
    forgets=0.1,
    misses_voids=0.2,
    counts_in=10,
    timidity=4,
    haste=6,
    reluctance=80,
    solves_endings=True,
    jumps=True,
)
CASUAL = NetworkPlayer(
    forgets=0.7, misses_voids=0.9, counts_in=40, timidity=45, haste=40, reluctance=80, jumps=True
)

STYLES: dict[str, NetworkPlayer | Searcher] = {
    "casual": CASUAL,
    "club": CLUB,
    "expert": EXPERT,
    "master": MASTER,
}
STYLES_FOR_TWO = STYLES | {"master": MASTER_FOR_TWO}
