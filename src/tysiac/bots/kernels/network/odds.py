"""The chance of winning the game from the standings, and so what a deal's result is worth."""

from __future__ import annotations

import numpy as np

from tysiac.bots.kernels.arithmetic import exp
from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.network.features import flags
from tysiac.bots.kernels.network.house_rules import (
    conceding_like,
    describe_house_standing,
    wipe_threat,
)
from tysiac.bots.kernels.network.layers import clear, dot, layer, load
from tysiac.bots.kernels.network.policy import (
    ODDS_FIRST,
    ODDS_HEAD,
    ODDS_HEAD_PARTS,
    ODDS_PARTS,
    ODDS_SECOND,
)
from tysiac.bots.kernels.network.shapes import ODDS_SIZE, WIDTH, Engine
from tysiac.bots.kernels.rules.scoring import edge, settle
from tysiac.bots.kernels.rules.state import (
    BOMBA,
    NOBODY,
    PLAYED,
    REDEALT,
    Floats,
    Ints,
    State,
    States,
)

_GAME = 800.0  # about what a whole game is worth in points of edge, at its start

_OWN = np.array(
    [1600, 1200, 1000, 800, 650, 500, 400, 300, 250, 200, 160, 130, 120, 110, 100, 50, 0]
)
_OTHER = np.array([1400, 1000, 700, 450, 300, 200, 130, 100, 0])


@inner
def _ramps(x: Floats, at: int, knots: Ints, to_go: int) -> int:
    # Each ramp fills as the total passes it, which keeps the chances smooth.
    for i in range(len(knots) - 1):
        x[at + i] = min(max((knots[i] - to_go) / (knots[i] - knots[i + 1]), 0.0), 1.0)
    return at + len(knots) - 1


@inner
def describe_standing(state: State, x: Floats, me: int, first_hand: int) -> None:
    """Write one place's standing, and its rivals', into zeroed ``x[:ODDS_SIZE]``."""
    bits = 1 << state.players - 2 | 1 << 3 + (me - first_hand + state.players) % state.players
    bits |= (state.barrel > state.target) << 7 | (state.target - state.barrel > 150) << 8
    bits |= state.barrel_holds << 9 | state.barrel_knock_off << 10 | state.barrel_resets << 11
    bits |= (state.target == 1001) << 12 | (1 << conceding_like(state)) >> 1 << 13
    bits |= (state.bolts > 0) << 16 | state.first_lead_marriage << 17
    bits |= (1 - state.forced_opening) << 18
    bits |= (state.golden_round and state.number < state.players) << 19
    flags(x, 0, bits)
    x[20] = 1 / state.barrel_attempts if state.barrel_attempts else 0
    at = 21
    for step in range(state.players):
        place = (me + step) % state.players
        to_go = state.target - state.totals[place]
        at = _ramps(x, at, _OTHER, to_go) if step else _ramps(x, at, _OWN, to_go)
        if state.totals[place] >= state.barrel:
            x[at] = 1
            left = state.barrel_attempts - state.attempts[place]
            x[at + 1] = 1 / left if state.barrel_attempts else 0
        x[at + 2] = state.bolt_counts[place] / 2
        x[at + 3] = state.falls[place] / 2
        x[at + 4] = state.concede == BOMBA and state.bombs[place] == 0
        at += 5
    describe_house_standing(state, x, me)


@inner
def win_chances(state: State, engine: Engine, first_hand: int) -> None:
    """Put each place's chance of winning in ``engine.values``, before a deal to ``first_hand``."""
    work, total = engine.work, 0.0
    for place in range(state.players):
        clear(engine.features, 0, ODDS_SIZE)
        describe_standing(state, engine.features, place, first_hand)
        load(work, engine.features, ODDS_SIZE)
        clear(work, ODDS_SIZE, 2 * WIDTH)
        layer(work, engine.rows, ODDS_SIZE, WIDTH, 0, ODDS_SIZE, ODDS_FIRST)
        layer(work, engine.rows, ODDS_SIZE + WIDTH, WIDTH, ODDS_SIZE, WIDTH, ODDS_SECOND)
        logit = dot(work, engine.rows, ODDS_SIZE + WIDTH, WIDTH, ODDS_HEAD)
        engine.values[place] = exp(logit / (ODDS_PARTS * ODDS_HEAD_PARTS))
        total += engine.values[place]
    for place in range(state.players):
        engine.values[place] /= total


@inner
def win_chance(settled: State, engine: Engine, place: int) -> float:
    """Return a place's chance of winning the game after a settled deal."""
    if settled.winner != NOBODY:
        return 1.0 if settled.winner == place else 0.0
    win_chances(settled, engine, 0 if settled.ending == REDEALT else 1)
    chance: float = engine.values[place]
    return chance


@inner
def win_share(state: State) -> float:
    """Return how far to judge a deal by the chance of winning, rather than by edge.

    Far from the target the two agree, and edge is exact. Counts, such as of bombs and bolts, show
    only in the chance. A little edge always counts, so that a decided game is played properly.
    """
    leader = -10_000
    for place in range(state.players):
        leader = max(leader, state.totals[place])
    concessions = state.concede and state.concede_limit + state.concede_fine
    counted = state.concede == BOMBA or concessions or state.bolts or state.silence
    least = 0.7 if counted or wipe_threat(state) else 0.0
    share: float = min(max((800 - (state.target - leader)) / 450, least), 0.93)
    return share


@inner
def worth(points: float, chance: float, share: float) -> float:
    """Blend a deal's edge with the chance of winning that it leaves, in points."""
    return (1 - share) * points + share * _GAME * chance


@inner
def worth_to(settled: State, engine: Engine, place: int, share: float) -> float:
    """Return what a settled deal is worth to a place."""
    return worth(edge(settled, place), win_chance(settled, engine, place) if share else 0.0, share)


@inner
def scale(state: State, scratch: States, engine: Engine, place: int, share: float) -> float:
    """Return the factor that makes an ordinary contract swing `worth` as far as it swings edge.

    The network's values can then mean the same at every score.
    """
    if not share:
        return 1.0
    by_edge = by_worth = 0.0
    for bidder in range(state.seats):
        edges = worths = 0.0
        for made in range(2):
            scratch[0] = state
            trial = scratch[0]
            trial.ending, trial.bidder, trial.contract, trial.musik = PLAYED, bidder, 120, 0
            trial.dark = 0
            for other in range(state.seats):
                trial.points[other], trial.won[other] = 120 * made if other == bidder else 30, 1
            settle(trial)
            edges = edge(trial, place) - edges
            worths = worth_to(trial, engine, place, share) - worths
        by_edge += abs(edges)
        by_worth += abs(worths)
    return min((by_edge + 1) / (by_worth + 1), 10.0)
