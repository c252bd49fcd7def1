"""What sets the levels above `beginner` apart."""

from __future__ import annotations

from tysiac.bots.amateur import Amateur
from tysiac.bots.searcher import Searcher

MASTER = Searcher(layouts=8000, playouts=3600, plans=8)
EXPERT = Searcher(layouts=64, playouts=96, plans=2, margin=5)
CLUB = Amateur(forgets=0.1, misses_voids=0.2, counts_in=10, timidity=4)
CASUAL = Amateur(forgets=0.7, misses_voids=0.9, counts_in=40, timidity=45, haste=40)

STYLES: dict[str, Amateur | Searcher] = {
    "casual": CASUAL,
    "club": CLUB,
    "expert": EXPERT,
    "master": MASTER,
}
