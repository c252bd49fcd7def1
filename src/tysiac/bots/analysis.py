"""What the search makes of a position, in full, for the coach."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tysiac.bots.beliefs import Beliefs
from tysiac.bots.encoding import (
    actions_of,
    layout_of,
    move_of,
    place_of,
    repeated,
    setting,
    setting_of,
)
from tysiac.bots.instinct import Plan, as_rows, shortlist
from tysiac.bots.kernels.layouts import replay
from tysiac.bots.kernels.search import (
    BIDDER,
    EDGE,
    MADE,
    MADE_OWN,
    MEASURES,
    POINTS,
    WIN,
    WORTH,
    standing_odds,
    try_plans,
)
from tysiac.bots.kernels.state import HIDDEN, Floats
from tysiac.bots.knowledge import Knowledge
from tysiac.bots.levels import MASTER
from tysiac.bots.mind import WEIGHTS, mind_of, weights_for
from tysiac.bots.race import Race
from tysiac.bots.seeding import seed_for
from tysiac.deal import Deal
from tysiac.moves import Move
from tysiac.position import Phase
from tysiac.rules import Rules
from tysiac.scoring import Standing
from tysiac.view import View

_LAYOUTS = 1000
_PLAYOUTS = 1500
_PLANS = 8  # of bids, gifts and contracts; every card is tried
_PROSPECT_PLAYOUTS = 24
_PROSPECT_SLIPS = 2.0  # enough to vary the playouts; more would flatter every hand


@dataclass(frozen=True)
class Option:
    """What a move leads to, on average."""

    move: Move
    points: float
    """The seat's score for the deal."""
    edge: float
    """That, less the mean of the others' scores."""
    made: float
    """The chance that the deal's contract, whoever's it becomes, is made."""
    bidder: float
    """The chance that the seat is, or becomes, the bidder."""
    made_own: float
    """The chance that it is the bidder and makes the contract."""
    win: float
    """The seat's chance of winning the game."""
    playouts: int


@dataclass(frozen=True)
class Loss:
    """How far one move falls short of another, in edge and in chance of winning the game."""

    points: float
    points_error: float
    win: float
    win_error: float


class Analysis:
    """The moves tried, as ``options``, with the best for the game as a whole first."""

    def __init__(self, race: Race, plans: dict[Move, Plan]) -> None:
        self._race, self._plans = race, plans
        leader = race.leader()
        best = race.results[leader].mean(0)
        # Measured from the leader, so that a move dropped early is not judged on other layouts.
        means = {move: best - race.gap(plan, leader)[0] for move, plan in plans.items()}
        ranked = sorted(plans, key=lambda move: (plans[move] != leader, -means[move][WORTH]))
        self.options = tuple(self._option(move, means[move]) for move in ranked)

    def _option(self, move: Move, means: Floats) -> Option:
        points, edge = means[[POINTS, EDGE]].tolist()
        made, bidder, made_own, win = means[[MADE, BIDDER, MADE_OWN, WIN]].clip(0, 1).tolist()
        playouts = len(self._race.results[self._plans[move]])
        return Option(move, points, edge, made, bidder, min(made_own, bidder), win, playouts)

    def option(self, move: Move) -> Option:
        """Return the figures of a move that was tried, or raise ``KeyError``."""
        return {option.move: option for option in self.options}[move]

    def loss(self, move: Move, against: Move | None = None) -> Loss:
        """Compare a move with another, or with the best, on the layouts that both were tried on."""
        rival = against or self.options[0].move
        gaps, errors = self._race.gap(self._plans[move], self._plans[rival])
        return Loss(*map(float, (gaps[EDGE], errors[EDGE], gaps[WIN], errors[WIN])))


def analyse(
    view: View,
    effort: float = 1.0,
    seed: int = 0,
    include: Iterable[Move] = (),
    only: Iterable[Move] = (),
) -> Analysis:
    """Search the moves of the seat on turn: the likely ones and ``include``, or ``only`` those.

    Named moves are searched to the end. Others stop once they are clearly behind.
    """
    knowledge, mind = Knowledge(view), mind_of(weights_for(view.rules.players))
    only = tuple(only)
    named = (*only, *include)
    for move in named:
        if refusal := view.refusal(move):
            raise refusal
    most = len(view.legal_moves) if view.phase is Phase.PLAY else _PLANS
    likely = [] if only else list(shortlist(knowledge.states, mind, most, math.inf))
    moves = (*(move_of(view, plan) for plan in likely), *named)
    plans = {move: actions_of(move) for move in moves}
    rng = np.random.default_rng(seed_for(seed, view))
    beliefs = Beliefs.of(knowledge, mind, max(int(_LAYOUTS * effort), 1), MASTER.reading, rng)
    race = Race(beliefs, dict.fromkeys(plans.values(), 0.0), knowledge.place, mind, MASTER.slips)
    race.run(int(_PLAYOUTS * effort), rng, kept=[plans[move] for move in named])
    return Analysis(race, plans)


def win_chances(rules: Rules, standings: Sequence[Standing], dealer: int) -> tuple[float, ...]:
    """Return each seat's chance of winning among equal players, before a deal by ``dealer``."""
    mind, seats = mind_of(weights_for(rules.players)), range(rules.players)
    standing_odds(setting(rules, tuple(standings), dealer, rules.players), mind)
    return tuple(float(mind.values[(seat - dealer - 1) % rules.players]) for seat in seats)


def prospects(deal: Deal) -> tuple[float, ...]:
    """Return what each seat scores, on average, when the network plays a finished deal's cards."""
    if deal.phase is not Phase.OVER:
        raise ValueError("a deal in play is never looked at open")
    states, mind = setting_of(deal), mind_of(weights_for(deal.rules.players))
    replay(states, layout_of(deal), np.zeros(0, np.int64))
    picks, plan = np.zeros(_PROSPECT_PLAYOUTS, np.int64), as_rows([(HIDDEN,)])
    scratch, results = repeated(states, 1), np.empty((1, len(picks), MEASURES))
    scores = []
    for seat in range(deal.rules.players):
        place, stream = place_of(deal, seat), np.ones(1, np.int64)
        try_plans(states, picks, plan, place, scratch, mind, _PROSPECT_SLIPS, stream, results)
        scores.append(float(results[0, :, POINTS].mean()))
    return tuple(scores)


@cache
def version() -> str:
    """Return a mark that changes whenever the weights or the search do."""
    folder = Path(__file__).parent
    files = sorted([*WEIGHTS.glob("*.npz"), *folder.rglob("*.py")])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
