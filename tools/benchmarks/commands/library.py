"""Prints the library's times, in seconds, as JSON. Either tree can run it, given some records."""

import json
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np

from tysiac import Game, View, dumps, loads, shuffled
from tysiac.bots import LEVELS, Bot
from tysiac.coach.hints import hint
from tysiac.coach.review import review_deal
from tysiac.env import env

SEED = 2028
Times = Iterator[tuple[str, float]]


def _mean(work: Callable[[Any], object], inputs: Sequence[Any]) -> float:
    started = process_time()
    for each in inputs:
        work(each)
    return (process_time() - started) / len(inputs)


def _positions(start: Game, deals: int) -> Iterator[Game]:
    """Each position of some deals that could come next."""
    for seed in range(SEED, SEED + deals):
        game = start.deal(shuffled(seed))
        while game.turn is not None:
            yield game
            game = game.play(Bot("beginner", seed).choose(_view(game)))


def _view(game: Game) -> View:
    return game.view(game.turn or 0)


def _record(text: str) -> Times:
    game = loads(text)
    size, games = f"{len(game.deals):,} deals", list(_positions(game, 100))
    yield f"loads, {size}", _mean(loads, [text] * 2)
    yield f"dumps, {size}", _mean(dumps, [game] * 2)
    yield f"a move after {size}", _mean(lambda each: each.play(each.legal_moves[0]), games)
    yield f"a view after {size}", _mean(_view, games)


def _players() -> Times:
    views = [view for view in map(_view, _positions(Game(), 3)) if view.legal_moves[1:]]
    _mean(hint, views[:1])  # Loads the kernels.
    for level in LEVELS:
        Bot(level, 0).choose(views[-1])
        yield f"a choice by {level}", _mean(Bot(level, SEED).choose, views)
    yield "a hint", _mean(hint, views[::2])
    *_, last = _positions(Game(), 4)
    deal = last.play(last.legal_moves[0]).deals[0]
    yield "one seat's review of a deal", _mean(lambda seat: review_deal(deal, seat), range(3))


def _environment() -> Times:
    table, rng = env(deals=200), random.Random(SEED)
    yield "PettingZoo: reset", _mean(table.reset, range(500))
    observing, stepping = [], []
    for agent in table.agent_iter():
        observing.append(_mean(table.observe, [agent]))
        seen, _, over, *_ = table.last()
        assert seen is not None
        action = None if over else rng.choice(np.flatnonzero(seen["action_mask"]).tolist())
        stepping.append(_mean(table.step, [action]))
    yield "PettingZoo: observe", sum(observing) / len(observing)
    yield "PettingZoo: step", sum(stepping) / len(stepping)


if __name__ == "__main__":
    records = (_record(Path(name).read_text(encoding="utf-8")) for name in sys.argv[1:])
    print(json.dumps(dict(row for rows in (*records, _players(), _environment()) for row in rows)))
