"""Which cards head a trick, and which may be played to it."""

from __future__ import annotations

from tysiac.bots.kernels.bits import suit_cards
from tysiac.bots.kernels.jit import inner
from tysiac.rules import OPTIONS

ALWAYS, OVER, TO_WIN, NEVER = map(OPTIONS["trumping"].index, ("always", "over", "to_win", "never"))


@inner
def beaters(best: int, trumps: int) -> int:
    """Return the cards that head a trick which ``best`` is winning."""
    suit = best // 6
    higher = suit_cards(suit) & (1 << best) - 1
    return higher if suit == trumps else higher | suit_cards(trumps)


@inner
def playable(hand: int, led: int, best: int, trumps: int, head_trick: int, trumping: int) -> int:
    """Return the cards of a hand that may follow a lead of the suit ``led``."""
    following = hand & suit_cards(led)
    if following:
        heading = following & beaters(best, trumps) if head_trick else 0
        return heading or following
    held = hand & suit_cards(trumps)
    if not held or trumping == NEVER:
        return hand
    if trumping == ALWAYS:
        return held
    return held & beaters(best, trumps) or (held if trumping == OVER else hand)


@inner
def ruled_out(card: int, led: int, best: int, trumps: int, head_trick: int, trumping: int) -> int:
    """Return the cards that a player cannot hold, if ``card`` was a legal way to follow."""
    heading, suit = beaters(best, trumps), suit_cards(led)
    headed = heading >> card & 1
    if suit >> card & 1:
        return heading & suit if head_trick and not headed else 0
    trump_cards = suit_cards(trumps)
    if trumping == NEVER or headed:
        return suit
    if trumping == TO_WIN:
        return suit | heading & trump_cards
    if not trump_cards >> card & 1:
        return suit | trump_cards
    return suit | heading & trump_cards if trumping == OVER else suit
