"""What one place can tell about the cards. Nothing here reads another's hand."""

from __future__ import annotations

from tysiac.bots.kernels.jit import inlined, inner
from tysiac.bots.kernels.rules.bits import ALL
from tysiac.bots.kernels.rules.play import after
from tysiac.bots.kernels.rules.state import DARK, FIRST_PARTING, HIDDEN, State


@inner
def own_hand(state: State, me: int) -> int:
    """Return the cards that a place is looking at."""
    hand: int = state.hands[me]
    return 0 if state.phase == DARK and me == state.turn else hand


@inner
def seen_musik(state: State, me: int) -> int:
    """Return the musik, if the place has seen it."""
    hidden = state.dark_hides_musik if state.dark else state.hide_musik_at_100 * (state.bid == 100)
    musik: int = state.musik
    return 0 if (hidden and me != state.bidder) or state.phase < FIRST_PARTING else musik


@inner
def seen_gift(state: State, me: int, to: int) -> int:
    """Return the card given to a place, if ``me`` saw it."""
    if state.seats == 2 or to == state.bidder or state.phase <= FIRST_PARTING:
        return 0
    card: int = state.parted[0 if to == after(state, state.bidder, 1) else 1]
    saw = state.open_gifts or me in (state.bidder, to)
    return 1 << card if saw and card != HIDDEN else 0


@inner
def own_discards(state: State, me: int) -> int:
    """Return the cards that the place itself has laid away."""
    cards = 0
    if state.seats == 2 and me == state.bidder:
        for i in range(2):
            cards |= 0 if state.parted[i] == HIDDEN else 1 << state.parted[i]
    return cards


@inner
def unseen(state: State, me: int) -> int:
    """Return the cards in other hands or face down."""
    gone: int = state.played[0] | state.played[1] | state.played[2]
    return ALL & ~(gone | own_hand(state, me) | own_discards(state, me))


@inlined
def surely_holds(state: State, me: int, other: int) -> int:
    """Return the cards that were seen to reach another hand, played since or not."""
    cards: int = state.shown[other] | seen_gift(state, me, other)
    if state.seats == 3 and other == state.bidder:
        # Once both gifts are accounted for, the rest of the musik has stayed with the bidder.
        third = 3 - me - other
        musik, gift = seen_musik(state, me), seen_gift(state, me, third)
        if gift or musik & (state.played[third] | state.shown[third]):
            cards |= musik & ~(gift | state.shown[third])
    return cards


@inlined
def may_hold(state: State, me: int, other: int) -> int:
    """Return the unseen cards that another place may hold, from the play and the gifts."""
    cards: int = unseen(state, me) & ~state.lacks[other]
    return cards & ~surely_holds(state, me, 3 - me - other) if state.seats == 3 else cards


@inlined
def must_hold(state: State, me: int, other: int) -> int:
    """Return the unseen cards that another place must hold."""
    cards = surely_holds(state, me, other)
    if state.seats == 3 and state.phase >= FIRST_PARTING:
        cards |= ~may_hold(state, me, 3 - me - other)
    return cards & unseen(state, me)
