"""A position as the network reads it: four suits described alike, and the table as a whole.

Every feature comes from `visible` or from public state, is never negative, and is mostly zero.
"""

from __future__ import annotations

import numpy as np

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.network.house_rules import describe_house_rules, next_concession_like
from tysiac.bots.kernels.network.shapes import SUIT_SIZE, TABLE
from tysiac.bots.kernels.rules.bits import (
    ACES,
    ALL,
    COUPLE,
    SUIT,
    card_points,
    count,
    lowest,
    marriage_points,
    marriage_value,
)
from tysiac.bots.kernels.rules.play import after
from tysiac.bots.kernels.rules.scoring import needed
from tysiac.bots.kernels.rules.state import BOMBA, NO_POINTS, NOBODY, PLAY, SUM, Floats, Ints, State
from tysiac.bots.kernels.visible import (
    may_hold,
    must_hold,
    own_discards,
    own_hand,
    seen_gift,
    seen_musik,
    unseen,
)

PATTERNS = 3**6

_PLANES = 15
_TERNARY = np.array([int(f"{cards:b}", 3) for cards in range(SUIT + 1)])
_BID = np.array([100, 110, 120, 130, 150, 180, 220, 300])
_SAID = np.array([0, 100, 110, 120, 130, 180])
_NEED = np.array([0, 1, 5, 10, 15, 20, 30, 40, 50, 60, 70, 80, 90, 100, 120, 150, 200, 300])
_SLACK = np.array([-200, -100, -80, -60, -40, -20, -1, 0, 5, 10, 15, 20, 30, 45, 60, 120])
_MARRIED_SLACK = np.array([-40, -1, 0, 10, 20, 30, 45, 60, 80, 100, 140, 220])
_TO_GO = np.array([0, 100, 120, 150, 200, 300, 500, 1000])
_LEAD = np.array([-500, -200, 0, 200, 500])


@inner
def between(x: Floats, at: int, knots: Ints, value: int) -> int:
    """Share a 1 between the two knots around a value, and return the next free feature."""
    below = 0
    for i in range(1, len(knots) - 1):
        below += value >= knots[i]
    part = min(max((value - knots[below]) / (knots[below + 1] - knots[below]), 0.0), 1.0)
    x[at + below], x[at + below + 1] = 1 - part, part
    return at + len(knots)


@inner
def flags(x: Floats, at: int, bits: int) -> None:
    """Set a feature for each bit."""
    while bits:
        x[at + lowest(bits)] = 1
        bits &= bits - 1


@inner
def pattern(hand: int, hidden: int, suit: int) -> int:
    """Number the way that a suit's cards are held, unseen or gone."""
    number: int = _TERNARY[hand >> 6 * suit & SUIT] + 2 * _TERNARY[hidden >> 6 * suit & SUIT]
    return number


@inner
def _plane(x: Floats, plane: int, cards: int) -> None:
    while cards:
        card = lowest(cards)
        x[card // 6 * (SUIT_SIZE - 6) + card + 6 * plane] = 1
        cards &= cards - 1


@inner
def _suits(state: State, x: Floats, me: int) -> None:
    hand, hidden = own_hand(state, me), unseen(state, me)
    best = 1 << state.best if state.in_trick else 0
    _plane(x, 0, hand)
    _plane(x, 1, state.played[me])
    _plane(x, 2, best)
    _plane(x, 3, state.on_table & ~best)
    _plane(x, 4, seen_musik(state, me))
    _plane(x, 5, seen_gift(state, me, me) | own_discards(state, me))
    for step in range(state.seats):
        place = after(state, me, step)
        holds = may_hold(state, me, place) if step else hand
        if step:
            _plane(x, 2 + 4 * step, hidden & ~holds)
            _plane(x, 3 + 4 * step, must_hold(state, me, place))
            _plane(x, 4 + 4 * step, state.played[place])
            _plane(x, 5 + 4 * step, seen_gift(state, me, place))
        for suit in range(4):
            at, couple = suit * SUIT_SIZE + 6 * _PLANES, COUPLE << 6 * suit
            x[at + step] = state.shown[place] & couple == couple
            # Which suit this is matters only while its marriage can still be declared.
            if holds & couple == couple:
                x[at + 3 + step] = x[at + 6 + suit] = 1
                x[at + 10 + step] = marriage_value(suit) / 60
    _plane(x, 14, hidden)
    if state.trumps >= 0:
        x[state.trumps * SUIT_SIZE + 6 * _PLANES + 13] = 1
    if state.in_trick:
        x[state.led * SUIT_SIZE + 6 * _PLANES + 14] = 1


@inner
def _relative(state: State, me: int, place: int) -> int:
    steps: int = place - me + (state.seats if place < me else 0)
    return steps


@inner
def _deal(state: State, x: Floats, at: int, me: int) -> int:
    """Describe the phase, the auction and the trick."""
    last = state.in_trick == state.seats - 1
    x[at] = 1
    x[at + 1 + (state.phase if state.phase < PLAY else PLAY + (state.in_trick > 0) + last)] = 1
    if state.bidder != NOBODY:
        x[at + 10 + _relative(state, me, state.bidder)] = 1
    x[at + 13 + me] = 1
    x[at + 16 + min(count(own_hand(state, me)), 10)] = 1
    x[at + 27] = state.trumps >= 0
    if state.in_trick:
        x[at + 27 + _relative(state, me, state.winning)] = 1
        x[at + 30] = state.pot / 15
        x[at + 31] = state.winning == state.bidder
    at = between(x, at + 32, _BID, state.contract or state.bid)
    x[at] = state.contract > state.bid
    for step in range(state.seats):
        place = after(state, me, step)
        between(x, at + 1 + 7 * step, _SAID, state.bids[place])
        x[at + 7 + 7 * step] = state.phase < PLAY and state.passed >> place & 1
    return at + 22


@inner
def _progress(state: State, x: Floats, at: int, me: int) -> int:
    """Describe how far the bidder has to go, and how much is left to win."""
    hand = own_hand(state, me)
    married = marriage_points(hand) + (200 if state.ace_marriage and hand & ACES == ACES else 0)
    x[at] = married / 100
    if state.phase < PLAY:
        x[at + 1] = card_points(hand) / 50
    else:
        gone = (state.played[0] | state.played[1] | state.played[2]) & ~state.on_table
        need = needed(state) - state.points[state.bidder]
        slack = card_points(ALL & ~gone) - need
        slacks = between(x, at + 2, _NEED, need)
        if need > 0:
            slacks = between(x, slacks, _SLACK, slack)
            if me == state.bidder:
                between(x, slacks, _MARRIED_SLACK, slack + married)
    return at + 2 + len(_NEED) + len(_SLACK) + len(_MARRIED_SLACK)


@inner
def _score(state: State, x: Floats, at: int, me: int) -> int:
    """Describe the totals, and what hangs on this deal."""
    rival = -10_000
    for place in range(state.players):
        rival = rival if place == me else max(rival, state.totals[place])
    at = between(x, at, _LEAD, state.totals[me] - rival)
    x[at] = state.bidder != NOBODY and (
        state.totals[state.bidder] + (state.contract or state.bid) >= state.target
    )
    for step in range(state.seats):
        place = after(state, me, step)
        total = state.totals[place]
        seat = between(x, at + 1 + 11 * step, _TO_GO, state.target - total)
        x[seat] = total >= state.barrel
        x[seat + 1] = total >= state.barrel and state.attempts[place] + 1 == state.barrel_attempts
        safe = state.points[place] if state.bolt_for == NO_POINTS else state.won[place]
        if state.bolts and not safe and total < state.barrel:
            double = state.double_bolts > 0 and state.golden + state.dark > 0
            x[seat + 2] = (1 + min(state.bolt_counts[place] + double, 2) ** 2) / 3
    return at + 34


@inner
def _rules(state: State, x: Floats, at: int, me: int) -> None:
    bits = (state.players == 2) | (state.players == 4) << 1 | (state.bid_step == 5) << 2
    bits |= (state.bid_limit == SUM) << 3 | (1 - state.forced_opening) << 4
    bits |= state.hide_musik_at_100 << 5
    bits |= state.open_gifts << 6 | (1 - state.head_trick) << 7 | state.first_lead_marriage << 8
    bits |= state.ace_marriage << 9 | state.barrel_holds << 10 | (state.barrel_attempts > 0) << 11
    bits |= state.dark << 12 | state.golden << 13 | (1 << state.trumping) >> 1 << 14
    if state.phase < PLAY:
        free_bomb = state.concede == BOMBA and state.bombs[me] == 0
        bits |= (1 << next_concession_like(state, me)) >> 1 << 17 | free_bomb << 20
    flags(x, at, bits)


@inner
def describe(state: State, x: Floats) -> None:
    """Write the position, as the place on turn sees it, into zeroed ``x[:SIZE]``."""
    me = state.turn
    _suits(state, x, me)
    _rules(state, x, _score(state, x, _progress(state, x, _deal(state, x, TABLE, me), me), me), me)
    describe_house_rules(state, x, me)
