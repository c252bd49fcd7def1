"""Rate the opponents by matches, and print the table of `tysiac.bots.ratings`.

Each match is kept as it goes, so a stopped run goes on.
"""

import argparse
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from tysiac import Rules
from tysiac.arena.intervals import ratio
from tysiac.arena.match import Match
from tysiac.arena.runner import cores, run
from tysiac.bots import OPPONENTS
from tysiac.bots.bot import SEARCHING
from tysiac.bots.ratings import MEAN, PER_POINT, Rating
from tysiac.bots.version import ENGINE_VERSION

SEED = 202_700  # never used for tuning; each match adds its own number
# Each deal starts a game, so under the Polish rules as they are every bomba would be the free one.
RULES = {"standard": Rules(), "polish": Rules.preset("polish", concede="bomba_60")}
PAIRINGS = [pair for step in (3, 1) for pair in zip(OPPONENTS[step:], OPPONENTS, strict=False)]
"""Everyone meets the opponent three rungs below, and the next one down."""

Edges = Mapping[tuple[str, str], tuple[float, float]]
"""The first player's edge in each pairing, and half the width of its interval."""


def deals_for(a: str, b: str) -> int:
    """Return the length of a match. The slower its players, the shorter."""
    if b == "master":
        return 150
    if a in ("master", "champion"):
        return 400
    return 800 if a in SEARCHING else 1600


def edge(a: str, b: str, workers: int) -> tuple[float, float]:
    """Play first deals of games, with ``a`` in every seat, half under each of the `RULES`."""
    deals: dict[tuple[str, int], float] = {}
    for place, (name, rules) in enumerate(RULES.items()):
        seed = SEED + PAIRINGS.index((a, b)) * len(RULES) + place
        games = deals_for(a, b) // len(RULES) * rules.players
        journal = Path("runs", "ratings", ENGINE_VERSION, f"{a}-{b}-{name}.jsonl")
        journal.parent.mkdir(parents=True, exist_ok=True)
        for played in run(Match(a, b, "games", games, rules, seed, max_deals=1), workers, journal):
            deal = name, played.number // rules.players
            deals[deal] = deals.get(deal, 0) + played.edge / rules.players
    found = ratio([(each, 1) for each in deals.values()])
    assert found is not None
    assert found["high"] is not None
    return found["value"], found["high"] - found["value"]


def fit(edges: Edges) -> dict[str, Rating]:
    """Find the ratings whose differences come nearest to the edges, by weighted least squares.

    Where the edges disagree by more than chance, the intervals are widened to match.
    """
    values, margins = np.array(list(edges.values())).T
    signs = np.array([[(each == a) - (each == b) for each in OPPONENTS] for a, b in edges])
    design, targets = signs / margins[:, None], values / margins
    solver = np.linalg.pinv(design)  # Of all equal fits, it gives the one whose mean is 0.
    strengths = solver @ targets
    freedom = len(edges) - len(OPPONENTS) + 1
    misfit = 1.96 * np.linalg.norm(design @ strengths - targets) / np.sqrt(freedom)
    widths = np.linalg.norm(solver, axis=1) * max(1, misfit)
    return {
        each: Rating(round(MEAN + PER_POINT * strength), round(PER_POINT * width))
        for each, strength, width in zip(OPPONENTS, strengths, widths, strict=True)
    }


def main() -> None:
    """Print each match's edge, and then the ratings."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=cores())
    workers, edges = parser.parse_args().workers, {}
    for a, b in PAIRINGS:
        value, margin = edges[a, b] = edge(a, b, workers)
        print(f"{a} against {b}, {deals_for(a, b)} deals: {value:+.1f} ± {margin:.1f}", flush=True)
    for each, (value, margin) in fit(edges).items():
        print(f'    "{each}": Rating({value}, {margin}),')


if __name__ == "__main__":
    main()
