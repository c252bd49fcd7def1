"""A seat's model: what one player adds to a network's values.

It has weights of its own for the network's last units, and for *traits*: plain facts about an
action, such as being the lowest card of its suit. People's rules of thumb are made of those, so
they are learnt from far fewer deals.
"""

from __future__ import annotations

import numpy as np

from tysiac.bots.kernels.jit import inlined, inner
from tysiac.bots.kernels.network.shapes import (
    BY_HEAD,
    BY_ROLE,
    BY_USE,
    CARD_HEADS,
    ROLES,
    TRAIT_COUNT,
    TRAITS,
    TRUNK,
    UNIT,
    WIDTH,
    Engine,
)
from tysiac.bots.kernels.rules.bits import (
    ACES,
    COUPLE,
    SUIT,
    card_points,
    count,
    marriage_points,
    married,
    points,
)
from tysiac.bots.kernels.rules.state import (
    AMOUNT,
    DECLARE,
    PLAY,
    SECOND_PARTING,
    STAY,
    Ints,
    State,
)
from tysiac.bots.kernels.visible import own_hand, unseen

_LAST_HEAD = CARD_HEADS + AMOUNT - STAY  # which all the contracts share


@inner
def cards_among(actions: Ints, number: int) -> int:
    """Return the cards that the first ``number`` of the actions play or part with."""
    cards = 0
    for i in range(number):
        cards |= 1 << actions[i] if actions[i] < DECLARE else 0
    return cards


@inlined
def _card_traits(state: State, work: Ints, card: int, offered: int) -> int:
    """Write a card's traits, and return the role that it is played in."""
    me, suit, rank = state.turn, card // 6, card % 6
    own, out = own_hand(state, me) >> 6 * suit & SUIT, unseen(state, me) >> 6 * suit & SUIT
    alike, above = offered >> 6 * suit & SUIT, (1 << rank) - 1
    ranks = (offered | offered >> 6 | offered >> 12 | offered >> 18) & SUIT
    beats = card < state.best if suit == state.best // 6 else suit == state.trumps
    work[TRAITS] = UNIT
    work[TRAITS + 1] = UNIT * (alike >> rank <= 1)
    work[TRAITS + 2] = UNIT * (alike & above == 0)
    work[TRAITS + 3] = UNIT * (out & above == 0)
    work[TRAITS + 4] = UNIT * (suit == state.trumps)
    work[TRAITS + 5] = UNIT * (married(own) >> rank & 1)
    work[TRAITS + 6] = UNIT * (count(own) == 1)
    work[TRAITS + 7] = UNIT // 3 * count(own)
    work[TRAITS + 8] = UNIT * (ranks >> rank == 1)
    work[TRAITS + 9] = UNIT * (ranks & above == 0)
    work[TRAITS + 10] = UNIT // 11 * points(card)
    work[TRAITS + 11] = UNIT * (state.in_trick > 0 and beats)
    work[TRAITS + 12] = UNIT // 3 * count(out)
    work[TRAITS + 13] = UNIT * (COUPLE >> rank & 1) * (out & COUPLE != 0)
    work[TRAITS + 14] = UNIT * (own & 1)
    work[TRAITS + 15] = UNIT // 3 * suit
    if state.phase != PLAY:
        return int(state.phase == SECOND_PARTING)
    if not state.in_trick:
        return 2 * int(me != state.bidder) + int(out & above == 0)
    side = 0 if me == state.bidder else 1 if state.winning == state.bidder else 2
    return 2 * side + int(state.in_trick == state.seats - 1)


@inner
def _call_traits(state: State, work: Ints, action: int) -> None:
    """Write how good the hand is: for doing anything but staying put, and for each point raised."""
    hand, half = own_hand(state, state.turn), TRAIT_COUNT // 2
    raised = 100 + 5 * (action - AMOUNT) - state.bid if action >= AMOUNT else 0
    unit = UNIT * (action != STAY) if action < AMOUNT else UNIT // 2 * (raised > 0)
    work[TRAITS] = unit
    work[TRAITS + 1] = unit * count(hand & ACES) // 2
    work[TRAITS + 2] = unit * count(hand & ACES << 1) // 2
    work[TRAITS + 3] = unit * count(hand & (hand & ACES) << 1)
    work[TRAITS + 4] = unit * marriage_points(hand) // 80
    work[TRAITS + 5] = unit * (married(hand) != 0)
    work[TRAITS + 6] = unit * card_points(hand) // 40
    work[TRAITS + 7] = unit * min(max(state.bid - 100, 0), 60) // 20
    for i in range(half):
        work[TRAITS + half + i] = np.int64(work[TRAITS + i]) * min(raised, 150) // 15


@inlined
def describe_action(
    state: State, work: Ints, action: int, head: int, offered: int
) -> tuple[int, int, int]:
    """Write an action's traits. Return where its weights are: by head, by use, and by role."""
    if action < STAY:
        use, role = head // 6, _card_traits(state, work, action % DECLARE, offered)
    else:
        _call_traits(state, work, action)
        use, role = CARD_HEADS // 6 + min(head, _LAST_HEAD) - CARD_HEADS, 0
    return (
        BY_HEAD + TRAIT_COUNT * min(head, _LAST_HEAD),
        BY_USE + TRAIT_COUNT * use,
        BY_ROLE + TRAIT_COUNT * (ROLES * use + role),
    )


@inner
def units_of(head: int) -> tuple[int, int]:
    """Return where a head's weights for the network's units are, and how many it has."""
    if head < CARD_HEADS:
        return head * WIDTH, WIDTH
    return CARD_HEADS * WIDTH + (head - CARD_HEADS) * TRUNK, TRUNK * (head < _LAST_HEAD)


@inlined
def traits_value(state: State, engine: Engine, action: int, head: int, offered: int) -> int:
    """Return what the seat makes of an action's traits, in the parts that a head counts in."""
    work, total = engine.work, 0
    for at in describe_action(state, work, action, head, offered):
        weights = engine.seat[np.uint64(at // WIDTH)]
        for i in range(TRAIT_COUNT):
            total += int(work[TRAITS + i]) * int(weights[np.uint64(at % WIDTH + i)])
    return total
