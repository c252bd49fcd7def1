"""Scoring a finished deal: the compiled twin of `tysiac.scoring`."""

from __future__ import annotations

from tysiac.bots.kernels.bits import ACES, card_points, count, marriage_points
from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.state import (
    BOMBA,
    CONCEDED,
    IN_A_ROW,
    NOBODY,
    PLAYED,
    REDEALT,
    ROSPIS,
    SITTER_POINTS,
    State,
)

_SITTER = 3


@inner
def _played(state: State, place: int) -> int:
    if place == state.bidder:
        contract: int = state.contract if state.made else -state.contract
        return contract * (2 if state.dark or state.golden else 1)
    if place != _SITTER:
        score = state.points[place]
    elif state.sitter_scores == SITTER_POINTS:
        score = card_points(state.musik) + marriage_points(state.musik)
    else:
        score = 50 * count(state.musik & ACES) + marriage_points(state.musik)
    rounded: int = (score + state.rounding // 2) // state.rounding * state.rounding
    return rounded * (2 if state.golden else 1)


@inner
def _conceded(state: State, place: int) -> int:
    bid: int = state.bid
    if state.concede == BOMBA:
        free = place == state.bidder or state.bombs[state.bidder] == 0
        return 0 if free else 40 if state.players == 4 else 60
    if place == state.bidder:
        return -bid
    return 0 if place == _SITTER else 60 if state.concede == ROSPIS else (bid + 9) // 10 * 5


@inner
def _bolt_fine(state: State, place: int) -> int:
    if state.won[place]:
        state.bolt_counts[place] *= state.bolts != IN_A_ROW
    elif place != state.bidder and state.totals[place] < state.barrel:
        state.bolt_counts[place] = (state.bolt_counts[place] + 1) % 3
        return 0 if state.bolt_counts[place] else 120
    return 0


@inner
def _gain(state: State, place: int) -> int:
    before: int = state.totals[place]
    total = before
    if place == state.bidder or before < state.barrel:
        total += _played(state, place) if state.ending == PLAYED else _conceded(state, place)
    if state.bolts and state.ending == PLAYED and place != _SITTER:
        total -= _bolt_fine(state, place)
    if state.reset_555 and abs(total) == 555 and total < state.target:
        total = 0
    if state.barrel_holds and not (before >= state.barrel and total >= state.target):
        total = min(total, state.barrel)
    return total - before


@inner
def _winner(state: State) -> int:
    winner: int = state.bidder
    if state.made and state.totals[winner] >= state.target:
        return winner
    winner, best = NOBODY, state.target - 1
    for place in range(state.players):
        if state.totals[place] >= best:
            winner = place if state.totals[place] > best else NOBODY
            best = state.totals[place]
    return winner


@inner
def _barrel(state: State, place: int, arrival: bool) -> None:
    total = state.totals[place]
    if total - state.gains[place] < state.barrel:
        return
    if total >= state.barrel:
        state.attempts[place] += state.barrel_attempts > 0 and place != _SITTER
        spent = state.barrel_attempts > 0 and state.attempts[place] >= state.barrel_attempts
        if not (spent or (state.barrel_knock_off and arrival)):
            return
        total = state.barrel - 120
    state.attempts[place] = 0
    state.falls[place] += state.barrel_resets
    if state.falls[place] >= 3:
        total = state.falls[place] = 0
    state.gains[place] += total - state.totals[place]
    state.totals[place] = total


@inner
def settle(state: State) -> None:
    """Move the standings on, and fill in ``gains``, ``made`` and ``winner``."""
    state.made = state.ending == PLAYED and state.points[state.bidder] >= state.contract
    arrival = False
    for place in range(state.players):
        gain = 0 if state.ending == REDEALT else _gain(state, place)
        arrival |= state.totals[place] < state.barrel <= state.totals[place] + gain
        state.totals[place] += gain
        state.gains[place] = gain
    if state.ending == REDEALT:
        return
    state.number += 1
    if state.ending == CONCEDED and state.concede == BOMBA:
        state.bombs[state.bidder] += 1
    state.winner = _winner(state)
    if state.winner == NOBODY:
        for place in range(state.players):
            _barrel(state, place, arrival)


@inner
def edge(state: State, place: int) -> float:
    """Return a place's gain from a settled deal, less the mean of the others'."""
    total = 0
    for other in range(state.players):
        total += state.gains[other]
    lead: float = state.gains[place] - (total - state.gains[place]) / (state.players - 1)
    return lead
