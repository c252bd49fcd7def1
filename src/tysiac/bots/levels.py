"""What sets the levels above `beginner` apart."""

from __future__ import annotations

from tysiac.bots.amateur import Amateur
from tysiac.bots.searcher import Searcher

MASTER = Searcher(layouts=1500, playouts=2400, plans=8)
EXPERT = Searcher(layouts=100, playouts=96, plans=2, margin=6)
CLUB = Amateur(forgets=0.1, misses_voids=0.2, counts_in=10, timidity=5)
CASUAL = Amateur(forgets=0.5, misses_voids=0.8, counts_in=30, timidity=25)

STYLES: dict[str, Amateur | Searcher] = {
    "casual": CASUAL,
    "club": CLUB,
    "expert": EXPERT,
    "master": MASTER,
}
