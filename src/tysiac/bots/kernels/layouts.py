"""Drawing ways that the cards could lie, given all that one place has seen."""

from __future__ import annotations

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.randomness import draw, draw_card
from tysiac.bots.kernels.rules.bits import count
from tysiac.bots.kernels.rules.choices import bid_limit
from tysiac.bots.kernels.rules.play import after
from tysiac.bots.kernels.rules.state import (
    CONTRACT,
    FIRST_PARTING,
    HIDDEN,
    MUSIK,
    NOW,
    OTHER_MUSIK,
    PARTED,
    PLAY,
    Ints,
    State,
)
from tysiac.bots.kernels.visible import (
    must_hold,
    own_discards,
    own_hand,
    seen_gift,
    seen_musik,
    unseen,
)


@inner
def _hand_size(state: State, place: int) -> int:
    size = 10 if state.seats == 2 else 8 if state.phase >= CONTRACT else 7
    return size - count(state.played[place])


@inner
def _deal_hands(state: State, me: int, rng: Ints, layout: Ints) -> int:
    """Fill in the hands as they are now, and return the cards left face down."""
    rest = unseen(state, me)
    for place in range(state.seats):
        hand = own_hand(state, me) if place == me else must_hold(state, me, place)
        layout[NOW + place] = hand
        rest &= ~hand
    for place in range(state.seats):
        missing = _hand_size(state, place) - count(layout[NOW + place])
        drawn = draw(rng, rest & ~state.lacks[place], missing)
        layout[NOW + place] |= drawn
        layout[place] = layout[NOW + place] | state.played[place]
        rest &= ~drawn
    return rest


@inner
def _undo_musik(state: State, me: int, rng: Ints, layout: Ints, rest: int) -> bool:
    """Turn the hands of the first lead back into the hands dealt, if the musik allows."""
    size, bidder = 3 if state.seats == 3 else 2, state.bidder
    for i in range(2):
        card = HIDDEN
        if state.phase > FIRST_PARTING + i and state.seats == 3:
            to = after(state, bidder, 1 + i)
            card = draw_card(rng, seen_gift(state, me, to) or layout[to])
            layout[to] &= ~(1 << card)
        elif state.phase > FIRST_PARTING + i:
            card = state.parted[i] if own_discards(state, me) else draw_card(rng, rest)
            rest &= ~(1 << card)
        if card != HIDDEN:
            layout[bidder] |= 1 << card
        layout[PARTED + i] = card
    taken = state.phase >= FIRST_PARTING
    musik = seen_musik(state, me) or draw(rng, layout[bidder] if taken else rest, size)
    layout[MUSIK], layout[OTHER_MUSIK] = musik, rest & ~musik
    if taken:
        if musik & ~layout[bidder]:
            return False
        layout[bidder] &= ~musik
    return True


@inner
def _bids_fit(state: State, layout: Ints) -> bool:
    for place in range(state.seats):
        if state.bids[place] > 120 and state.bids[place] > bid_limit(state, layout[place]):
            return False
    if state.phase == PLAY and state.contract > state.bid:
        kept = layout[NOW + state.bidder] | state.played[state.bidder]
        return bool(state.contract <= bid_limit(state, kept))
    return True


@inner
def try_layout(state: State, rng: Ints, layout: Ints) -> bool:
    """Draw a layout for the place on turn, and tell whether it fits all that the place has seen."""
    rest = _deal_hands(state, state.turn, rng, layout)
    return _undo_musik(state, state.turn, rng, layout, rest) and _bids_fit(state, layout)


@inner
def as_laid(state: State, layout: Ints, action: int) -> int:
    """Return an action of the history, with a hidden card taken from the layout."""
    if action == HIDDEN:
        action = layout[PARTED + state.phase - FIRST_PARTING]
    return action
