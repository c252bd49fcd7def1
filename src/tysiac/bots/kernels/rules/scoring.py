"""Scoring a finished deal: the compiled form of `tysiac.scoring`."""

from __future__ import annotations

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.rules.bits import ACES, card_points, count, marriage_points
from tysiac.bots.kernels.rules.state import (
    BOMBA,
    BOMBA_60,
    CONCEDED,
    CONTRACTS,
    IN_A_ROW,
    NO_POINTS,
    NOBODY,
    PLAYED,
    REDEALT,
    ROSPIS_HALF,
    SITTER_ACES_40,
    SITTER_CARDS,
    SITTER_NOTHING,
    SITTER_POINTS,
    State,
)

_SITTER = 3


@inner
def _most_rounded_up(state: State) -> int:
    most: int = 4 if state.five_rounds_down and state.rounding == 10 else state.rounding // 2
    return most


@inner
def needed(state: State) -> int:
    """Return the fewest cards and marriages that make the contract."""
    points: int = state.contract
    if state.round_bidder:
        points += points % state.rounding - _most_rounded_up(state)  # the remainder is 0 or 5
    return points


@inner
def concession_is_fined(state: State, place: int) -> bool:
    """Tell whether a place's next concession would cost the fine."""
    return bool(state.concede_fine and state.concessions[place] % 3 == 2)


@inner
def _sitter_points(state: State) -> int:
    way, musik = state.sitter_scores, state.musik
    if way == SITTER_NOTHING:
        return 0
    if way == SITTER_CARDS:
        return card_points(musik)
    if way == SITTER_POINTS:
        return card_points(musik) + marriage_points(musik)
    return (40 if way == SITTER_ACES_40 else 50) * count(musik & ACES) + marriage_points(musik)


@inner
def _played(state: State, place: int) -> int:
    if place == state.bidder:
        limited = state.barrel_attempts > 0 and state.totals[place] >= state.barrel
        if limited and state.barrel_free_misses and not state.made:
            return 0
        contract: int = state.contract if state.made else -state.contract
        return contract * (2 if state.dark or state.golden else 1)
    score = _sitter_points(state) if place == _SITTER else state.points[place]
    rounded: int = (score + _most_rounded_up(state)) // state.rounding * state.rounding
    return rounded * (2 if state.golden else 1)


@inner
def _is_bomba(state: State) -> bool:
    return bool(state.concede in (BOMBA, BOMBA_60))


@inner
def _conceded(state: State, place: int) -> int:
    bid: int = state.bid
    if place == state.bidder:
        fine: int = state.fine if concession_is_fined(state, place) else 0
        return -fine if _is_bomba(state) else -fine - bid
    if state.concede == BOMBA:
        return 0 if state.bombs[state.bidder] == 0 else 40 if state.players == 4 else 60
    return 0 if place == _SITTER else (bid + 9) // 10 * 5 if state.concede == ROSPIS_HALF else 60


@inner
def _bolt_fine(state: State, place: int) -> int:
    if state.points[place] if state.bolt_for == NO_POINTS else state.won[place]:
        state.bolt_counts[place] *= state.bolts != IN_A_ROW
    elif (place != state.bidder or state.bidder_bolts) and state.totals[place] < state.barrel:
        state.bolt_counts[place] += 2 if state.double_bolts and (state.golden or state.dark) else 1
        if state.bolt_counts[place] >= 3:
            state.bolt_counts[place] = 0
            fine: int = state.fine
            return fine
    return 0


@inner
def _gain(state: State, place: int) -> int:
    before: int = state.totals[place]
    total = before
    if place == state.bidder or before < state.barrel:
        total += _played(state, place) if state.ending == PLAYED else _conceded(state, place)
    if state.bolts and state.ending == PLAYED and place != _SITTER:
        total -= _bolt_fine(state, place)
    resets = total == 555 or (total == -555 and state.reset_minus_555 > 0)
    if state.reset_555 and resets and total < state.target:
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
        tried = place == state.bidder if state.barrel_counts == CONTRACTS else place != _SITTER
        state.attempts[place] += state.barrel_attempts > 0 and tried
        spent = state.barrel_attempts > 0 and state.attempts[place] >= state.barrel_attempts
        if not (spent or (state.barrel_knock_off and arrival)):
            return
        total = state.barrel - state.fine
    state.attempts[place] = 0
    state.falls[place] += state.barrel_resets
    if state.falls[place] >= 3:
        total = state.falls[place] = 0
    state.gains[place] += total - state.totals[place]
    state.totals[place] = total


@inner
def _golden_wipe(state: State) -> None:
    state.golden_made[state.bidder] |= state.made
    if state.number < state.players:
        return
    made = 0
    for place in range(state.players):
        made |= state.golden_made[place]
        state.golden_made[place] = 0
    if not made and state.winner == NOBODY:
        for place in range(state.players):
            state.gains[place] -= state.totals[place]
            state.totals[place] = state.attempts[place] = 0


@inner
def settle(state: State) -> None:
    """Move the standings on, and fill in ``gains``, ``made`` and ``winner``."""
    state.made = state.ending == PLAYED and state.points[state.bidder] >= needed(state)
    arrival = False
    for place in range(state.players):
        gain = 0 if state.ending == REDEALT else _gain(state, place)
        arrival |= state.totals[place] < state.barrel <= state.totals[place] + gain
        state.totals[place] += gain
        state.gains[place] = gain
    if state.ending == REDEALT:
        return
    state.number += 1
    if state.ending == CONCEDED:
        state.bombs[state.bidder] += _is_bomba(state)
        state.concessions[state.bidder] += state.concede_limit + state.concede_fine > 0
    state.winner = _winner(state)
    if state.winner == NOBODY:
        for place in range(state.players):
            _barrel(state, place, arrival)
    if state.golden_wipe and state.golden:
        _golden_wipe(state)


@inner
def edge(state: State, place: int) -> float:
    """Return a place's gain from a settled deal, less the mean of the others'."""
    total = 0
    for other in range(state.players):
        total += state.gains[other]
    lead: float = state.gains[place] - (total - state.gains[place]) / (state.players - 1)
    return lead
