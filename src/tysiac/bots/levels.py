"""What sets the opponents above `beginner` apart."""

from __future__ import annotations

from dataclasses import replace

from tysiac.bots.habits import Habit, changes_suit, leads_no_ace, raises, spends_an_ace
from tysiac.bots.kernels import OPPONENTS
from tysiac.bots.network_player import NetworkPlayer
from tysiac.bots.search.decision import Searcher

_RELUCTANCE = 80  # points that a concession must save; a hopeless hand saves about 85


def _mannered(search: Searcher) -> Searcher:
    return replace(search, reluctance=_RELUCTANCE, jumps=True)


CHAMPION = Searcher(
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
    defences_found=0.4,
)
CHAMPION_FOR_TWO = Searcher(layouts=3000, playouts=2000, plans=8)  # which has no opponent model
MASTER = _mannered(CHAMPION)
EXPERT = _mannered(Searcher(layouts=64, playouts=96, plans=2, margin=5))
CLUB = NetworkPlayer(
    forgets=0.1,
    misses_voids=0.2,
    counts_in=10,
    timidity=4,
    haste=6,
    reluctance=_RELUCTANCE,
    solves_endings=True,
    jumps=True,
)
CASUAL = NetworkPlayer(
    forgets=0.7,
    misses_voids=0.9,
    counts_in=40,
    timidity=45,
    haste=40,
    reluctance=_RELUCTANCE,
    jumps=True,
)

STYLES: dict[str, NetworkPlayer | Searcher] = {
    "gambler": replace(CASUAL, timidity=-28),
    "hoarder": replace(CASUAL, timidity=25, haste=0, habit=Habit(spends_an_ace, 40)),
    "casual": CASUAL,
    "dreamer": replace(CASUAL, timidity=32, haste=20, forgets_trumps=True),
    "careful": replace(CLUB, timidity=30, habit=Habit(raises)),
    "hasty": replace(CLUB, timidity=18, habit=Habit(leads_no_ace)),
    "club": CLUB,
    "stubborn": replace(EXPERT, habit=Habit(changes_suit, 25)),
    "expert": EXPERT,
    "master": MASTER,
    "champion": CHAMPION,
}
STYLES_FOR_TWO = STYLES | {"master": _mannered(CHAMPION_FOR_TWO), "champion": CHAMPION_FOR_TWO}
