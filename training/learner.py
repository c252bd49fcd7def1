"""One round of learning: play with the averaged weights, and fit the live ones to what happened."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch

from training.experience import GAMES, Experience, gather
from training.fitter import Fitter
from training.model import Networks, regret
from training.selfplay import Decisions
from training.tables import house_rules, rare_rules
from tysiac.bots.kernels.bindings.engine import new_engine
from tysiac.bots.kernels.network.packing import packed
from tysiac.bots.kernels.network.shapes import ODDS_HOUSE_RULES, TABLE_HOUSE_RULES, Engine

BATCH = 2048
ODDS_BATCH = 16  # for each game that an actor plays in a round
ACTORS = 2  # threads that play while the last rounds are fitted
STEPS = 8  # batches fitted in a round
REMEMBERED = 160  # rounds that the batches are drawn from
AVERAGING = 0.02  # how far the averaged weights move to the live ones in a round

_SOURCES = 32
_HOUSE_RULE_ROWS = {
    "context": TABLE_HOUSE_RULES,
    "table": TABLE_HOUSE_RULES,
    "odds_first": ODDS_HOUSE_RULES,
}


class Learner:
    """Both networks, their optimisers, and their recent experience."""

    def __init__(self, players: int, seed: int) -> None:
        torch.manual_seed(seed)
        self.players = players
        self.live = Networks()
        self.averaged = copy.deepcopy(self.live)
        self.round = self.deals = 0
        self._fitter = Fitter(self.live)
        self._seed, self._draw_rules, self._games = seed, house_rules, GAMES
        self._experience: list[Experience] = []

    def keep_to_house_rules(self) -> None:
        """Fit only the rows of the house rules' own inputs, in games under those rules."""
        self.live.requires_grad_(False)
        matrices = [self.live.matrices[name].requires_grad_() for name in _HOUSE_RULE_ROWS]
        for matrix, first in zip(matrices, _HOUSE_RULE_ROWS.values(), strict=True):
            matrix.register_hook((torch.arange(len(matrix)) >= first)[:, None].mul)
        groups = [{"params": matrices[:-1], "speed": 2}, {"params": matrices[-1:], "speed": 6}]
        self._fitter.optimisers = (torch.optim.Adam(groups, betas=(0.9, 0.99)),)
        # What a count such as concessions is worth shows only over very many games.
        self._draw_rules, self._games = rare_rules, 6 * GAMES

    def engine(self) -> Engine:
        """Return the averaged weights, ready to play."""
        return new_engine(packed(self.averaged.exported()))

    def learn(self, rate: float, temperature: float) -> float:
        """Play and fit one round, and return the loss."""
        rng = np.random.default_rng([self._seed, self.round])
        with ThreadPoolExecutor(ACTORS) as pool:
            actors = [pool.submit(self._play, own, temperature) for own in rng.spawn(ACTORS)]
            steps = min(STEPS, len(self._experience) // ACTORS)
            loss = sum(self._fit(rng, rate) for _ in range(steps)) / max(steps, 1)
        fresh = [actor.result() for actor in actors]
        self._experience = (self._experience + fresh)[-REMEMBERED * ACTORS :]
        self.deals += sum(experience.deals for experience in fresh)
        self.round += 1
        with torch.no_grad():
            for slow, live in zip(self.averaged.parameters(), self.live.parameters(), strict=True):
                slow.lerp_(live, max(AVERAGING, 10 / (9 + self.round)))
        return loss

    def save(self, path: Path) -> None:
        """Write a checkpoint, whole or not at all."""
        parts = [part.state_dict() for part in self._parts()]
        partial = path.with_suffix(".partial")
        torch.save({"round": self.round, "deals": self.deals, "parts": parts}, partial)
        partial.replace(path)

    def restore(self, path: Path) -> None:
        """Go on from a checkpoint."""
        saved = torch.load(path, weights_only=True)
        self.round, self.deals = saved["round"], saved["deals"]
        for part, state in zip(self._parts(), saved["parts"], strict=True):
            part.load_state_dict(state)

    def adopt(self, path: Path, rounds: int) -> None:
        """Go on from playing weights that have had that many rounds."""
        self.round = rounds
        with np.load(path, allow_pickle=False) as weights:
            self.live.adopt(weights)
            self.averaged.adopt(weights)

    def _parts(self) -> tuple[Any, ...]:
        return self.live, self.averaged, *self._fitter.optimisers

    def _play(self, rng: np.random.Generator, temperature: float) -> Experience:
        return gather(self.engine(), self.players, rng, temperature, self._draw_rules, self._games)

    def _fit(self, rng: np.random.Generator, rate: float) -> float:
        sources = [self._experience[i] for i in rng.integers(len(self._experience), size=_SOURCES)]
        batch = Decisions(*_sample([source.decisions for source in sources], BATCH, rng))
        values, _ = self.live.values(batch, self._fitter.precision)
        loss = regret(values, batch)
        standings = [source.standings for source in sources]
        features, labels = _sample(standings, ODDS_BATCH * self._games, rng)
        empty_seat = features.sum(2) == 0
        logits = self.live.odds(features).masked_fill(empty_seat, -1e4)
        self._fitter.step(loss / 100 - (labels * logits.log_softmax(1)).sum(1).mean(), rate)
        return float(loss.detach())


def _sample(tables: Sequence[tuple[Any, ...]], size: int, rng: np.random.Generator) -> list[Any]:
    """Draw the same number of rows from each table, and return them as tensors by column."""
    picks = [rng.integers(len(table[0]), size=size // len(tables)) for table in tables]
    return [
        torch.from_numpy(np.concatenate([c[rows] for c, rows in zip(column, picks, strict=True)]))
        for column in zip(*tables, strict=True)
    ]
