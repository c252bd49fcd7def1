"""The inputs for house rules that only some tables play.

All are 0 under the standard, Polish and Russian rules, so their rows of weights can be trained
alone. Where a rule is like one that the networks know well, they are told of that one instead.
"""

from __future__ import annotations

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.network.shapes import ODDS_HOUSE_RULES, TABLE, TABLE_HOUSE_RULES
from tysiac.bots.kernels.rules.choices import concessions_left, married_limit, silenced
from tysiac.bots.kernels.rules.play import after
from tysiac.bots.kernels.rules.scoring import concession_is_fined
from tysiac.bots.kernels.rules.state import (
    AUCTION,
    BOMBA,
    BOMBA_60,
    CONTRACTS,
    DARK,
    NO_LIMIT,
    NO_POINTS,
    PLAY,
    ROSPIS,
    Floats,
    State,
)


@inner
def conceding_like(state: State) -> int:
    """Return the kind of conceding that the networks know the table's by."""
    kind: int = BOMBA if state.concede == BOMBA_60 else state.concede
    return kind


@inner
def next_concession_like(state: State, place: int) -> int:
    """Return the kind of conceding that costs about what a place's next concession would."""
    if not concessions_left(state, place):
        return 0
    kind = conceding_like(state)
    return ROSPIS if kind == BOMBA and concession_is_fined(state, place) else kind


@inner
def _has_attempts(state: State, place: int) -> bool:
    return bool(state.barrel_attempts > 0 and state.totals[place] >= state.barrel)


@inner
def wipe_threat(state: State) -> float:
    """Return how near the golden round is to wiping the totals, from 0 to 1."""
    if not (state.golden_wipe and state.golden_round and state.number < state.players):
        return 0.0
    for place in range(state.players):
        if state.golden_made[place]:
            return 0.0
    threat: float = (state.number + 1) / state.players
    return threat


@inner
def _before_the_tricks(state: State, x: Floats, at: int, me: int) -> None:
    unlimited = state.bid_limit == NO_LIMIT
    over_120 = state.phase == AUCTION and state.bid >= 120
    x[at] = unlimited
    x[at + 1] = unlimited and over_120 and married_limit(state, state.hands[me]) == 120
    if state.concede:
        x[at + 2] = concession_is_fined(state, me)
        x[at + 3] = state.concede_fine > 0 and not concession_is_fined(state, me)
        left = concessions_left(state, me)
        x[at + 4] = 1 / left if state.concede_limit and left else 0
        x[at + 5] = state.concede == BOMBA_60
        x[at + 6] = state.concede_on_barrel > 0 and _has_attempts(state, me)
    for step in range(1, state.seats):
        x[at + 6 + step] = silenced(state, after(state, me, step))
    x[at + 9] = state.silence > 0 and -120 < state.totals[me] <= 0
    x[at + 10] = state.barrel_unopposed > 0 and state.totals[0] >= state.barrel
    x[at + 11] = state.musik_two_nines
    x[at + 12] = state.musik_redeal_at_100 > 0 and state.poor_musik + state.musik_two_nines > 0
    x[at + 13] = state.round_bidder


@inner
def describe_house_rules(state: State, x: Floats, me: int) -> None:
    """Write the policy's inputs."""
    at = TABLE + TABLE_HOUSE_RULES
    for place in range(state.players):
        if _has_attempts(state, place):
            x[at + (place != me)] = state.barrel_free_misses
            x[at + 2 + (place != me)] = state.barrel_counts == CONTRACTS
    x[at + 4] = state.dark_hides_musik > 0 and (state.dark > 0 or state.phase == DARK)
    x[at + 5] = wipe_threat(state)
    if state.bolts:
        x[at + 6] = state.bolt_for == NO_POINTS
        x[at + 7] = state.double_bolts > 0 and state.golden + state.dark > 0
    if state.phase < PLAY:
        _before_the_tricks(state, x, at + 8, me)


@inner
def describe_house_standing(state: State, x: Floats, me: int) -> None:
    """Write the inputs of the network that gives the chances of winning."""
    at, threat, limited = ODDS_HOUSE_RULES, wipe_threat(state), state.barrel_attempts > 0
    x[at] = limited and state.barrel_free_misses > 0
    x[at + 1] = limited and state.barrel_counts == CONTRACTS
    x[at + 2], x[at + 3], x[at + 4] = state.silence, state.barrel_unopposed, state.fine < 120
    x[at + 5], x[at + 6] = state.concede == BOMBA_60, state.bid_limit == NO_LIMIT
    at += 7
    for step in range(state.players):
        place = (me + step) % state.players
        total = state.totals[place]
        x[at] = silenced(state, place)
        if state.concede:
            x[at + 1] = state.concede_fine * (state.concessions[place] % 3) / 2
            x[at + 2] = concessions_left(state, place) / 3 if state.concede_limit else 0
        if total >= state.barrel:
            x[at + 3], x[at + 4] = x[ODDS_HOUSE_RULES], x[ODDS_HOUSE_RULES + 1]
            x[at + 5] = state.barrel_unopposed
        x[at + 6 + (total < 0)] = threat * min(abs(total) / 240, 2.0)
        at += 8
