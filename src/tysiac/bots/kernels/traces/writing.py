"""Noting a playout in its trace, which starts as zeros."""

from __future__ import annotations

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.rules.bits import lowest
from tysiac.bots.kernels.rules.play import act
from tysiac.bots.kernels.rules.state import (
    DECLARE,
    NO_POINTS,
    NOBODY,
    PLAY,
    PLAYED,
    REDEALT,
    STAY,
    Ints,
    State,
)
from tysiac.bots.kernels.rules.tricks import card_of
from tysiac.bots.kernels.traces.state import (
    BID,
    BOLTS,
    DEAL_BIDDER,
    DECLARED,
    FATES,
    GAME_WINNER,
    HOLDERS,
    IS_MADE,
    LAST_TRICK,
    LED,
    LENGTH,
    LOG,
    NEXT_TRICK,
    NO_PLACE,
    PLAYER_SHIFT,
    TAKEN,
    TENS,
    TRICKS,
    TRUMPED,
    UNITS,
    WON,
)


@inner
def note_start(state: State, trace: Ints) -> None:
    """Note where each card lies."""
    trace[NEXT_TRICK] = trace[LAST_TRICK] = NO_PLACE
    for card in range(FATES - HOLDERS):
        holder = NO_PLACE
        for place in range(state.seats):
            holder = place if state.hands[place] >> card & 1 else holder
        trace[HOLDERS + card] = holder


@inner
def act_noted(state: State, action: int, trace: Ints) -> None:
    """Take an action, and note it."""
    trace[LOG + trace[LENGTH]] = action
    trace[LENGTH] += 1
    is_card, lying = state.phase == PLAY and action < STAY, state.on_table
    if is_card:
        trace[TRICKS + card_of(action)] = state.tricks + 1 | LED * (state.in_trick == 0)
    act(state, action)
    if is_card and action >= DECLARE:
        trace[FATES + card_of(action)] = DECLARED
    if is_card and not state.in_trick:
        _note_trick(state, lying | 1 << card_of(action), trace)


@inner
def _note_trick(state: State, cards: int, trace: Ints) -> None:
    if trace[NEXT_TRICK] == NO_PLACE:
        trace[NEXT_TRICK] = state.turn
    trace[LAST_TRICK] = state.turn
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        player = (state.played[1] >> card & 1) + 2 * (state.played[2] >> card & 1)
        fate = state.turn | player << PLAYER_SHIFT | TAKEN | WON * (card == state.best)
        trumped = card // 6 == state.led and state.best // 6 != state.led
        trace[FATES + card] |= fate | TRUMPED * trumped


@inner
def note_end(start: State, settled: State, trace: Ints) -> None:
    """Note how the deal was scored."""
    trace[DEAL_BIDDER] = NO_PLACE if settled.ending == REDEALT else settled.bidder
    trace[GAME_WINNER] = NO_PLACE if settled.winner == NOBODY else settled.winner
    trace[IS_MADE], trace[BID] = settled.made, settled.bid // 5
    if settled.ending == PLAYED:
        points = settled.points[settled.bidder]
        trace[TENS], trace[UNITS] = points // 10, points % 10
    for place in range(settled.seats):
        # The count also drops at a fine, which is for a bolt, and when a trick clears it.
        change = settled.bolt_counts[place] - start.bolt_counts[place]
        taken = settled.points[place] if start.bolt_for == NO_POINTS else settled.won[place]
        trace[BOLTS + place] = change > 0 or (change < 0 and taken == 0)
