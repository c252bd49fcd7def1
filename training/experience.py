"""What one actor plays in one round."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from training.selfplay import LONGEST_GAME, Decisions, branch_deals, play_game
from training.tables import house_rules, opening
from tysiac.bots.kernels.network.shapes import ODDS_SIZE, Engine
from tysiac.bots.kernels.rules.state import STATE, Floats, Ints, States
from tysiac.rules import Rules

GAMES = 16
DECISIONS = 4096
OPENINGS = 0.3  # the share of branched deals that are a game's first


class Experience(NamedTuple):
    """Decisions for the playing network, and labelled standings for the odds network."""

    decisions: Decisions
    standings: tuple[Floats, Floats]
    deals: int


def gather(
    engine: Engine,
    players: int,
    rng: np.random.Generator,
    temperature: float,
    draw_rules: Callable[[random.Random, int], Rules] = house_rules,
    games: int = GAMES,
) -> Experience:
    """Play whole games, and then branch fresh deals from the standings that they went through."""
    stream = rng.integers(1 << 62, size=1)
    settings, standings = play_games(engine, players, rng, stream, draw_rules, games)
    decisions, scratch = Decisions.empty(DECISIONS), settings[:1].copy()
    deals, noted = branch_deals(settings, scratch, engine, stream, temperature, decisions)
    return Experience(Decisions(*(column[:noted] for column in decisions)), standings, deals)


def play_games(
    engine: Engine,
    players: int,
    rng: np.random.Generator,
    stream: Ints,
    draw_rules: Callable[[random.Random, int], Rules] = house_rules,
    games: int = GAMES,
) -> tuple[States, tuple[Floats, Floats]]:
    """Return settings for fresh deals, drawn from whole games, and those games' standings."""
    tables = random.Random(int(stream[0]))
    seen = np.zeros(games * LONGEST_GAME, STATE)
    features = np.zeros((len(seen), 4, ODDS_SIZE), np.float32)
    labels = np.zeros((len(seen), 4), np.float32)
    firsts, at = [], 0
    for _ in range(games):
        firsts.append(at)
        first = opening(draw_rules(tables, players))
        at += play_game(first, engine, stream, seen[at:], features[at:], labels[at:])
    rows = rng.integers(at, size=DECISIONS // 2)
    rows = np.where(rng.random(len(rows)) < OPENINGS, rng.choice(firsts, len(rows)), rows)
    return seen[rows], (features[:at].copy(), labels[:at].copy())
