"""Tricks: what may be played to one, and what a card does to it.

A deal's state and the solver's records share this code. ``rules`` is any record with the fields
``RULES``, and ``trick`` any with the fields ``TRICK``.
"""

from __future__ import annotations

from tysiac.bots.kernels.jit import inlined, inner
from tysiac.bots.kernels.rules.bits import ACES, marriage_value, married, points, suit_cards
from tysiac.bots.kernels.rules.state import DECLARE, Record
from tysiac.cards import ACE_MARRIAGE
from tysiac.rules import OPTIONS

ALWAYS, OVER, TO_WIN, NEVER = map(OPTIONS["trumping"].index, ("always", "over", "to_win", "never"))


@inner
def beaters(best: int, trumps: int) -> int:
    """Return the cards that head a trick which ``best`` is winning."""
    suit = best // 6
    higher = suit_cards(suit) & (1 << best) - 1
    return higher if suit == trumps else higher | suit_cards(trumps)


@inlined
def playable(hand: int, trick: Record, rules: Record) -> int:
    """Return the cards of a hand that may follow in a trick."""
    following = hand & suit_cards(trick.led)
    if following:
        heading = following & beaters(trick.best, trick.trumps) if rules.head_trick else 0
        return heading or following
    held = hand & suit_cards(trick.trumps)
    if not held or rules.trumping == NEVER:
        return hand
    if rules.trumping == ALWAYS:
        return held
    return held & beaters(trick.best, trick.trumps) or (held if rules.trumping == OVER else hand)


@inner
def ruled_out(card: int, trick: Record, rules: Record) -> int:
    """Return the cards that a player cannot hold, if ``card`` was a legal way to follow."""
    heading, suit = beaters(trick.best, trick.trumps), suit_cards(trick.led)
    headed = heading >> card & 1
    if suit >> card & 1:
        return heading & suit if rules.head_trick and not headed else 0
    trump_cards = suit_cards(trick.trumps)
    if rules.trumping == NEVER or headed:
        return suit
    if rules.trumping == TO_WIN:
        return suit | heading & trump_cards
    if not trump_cards >> card & 1:
        return suit | trump_cards
    return suit | heading & trump_cards if rules.trumping == OVER else suit


@inner
def declarable(hand: int, rules: Record) -> int:
    """Return the cards of a hand that can be led with a declaration."""
    return married(hand) | (ACES if rules.ace_marriage and hand & ACES == ACES else 0)


@inner
def declared_points(card: int) -> int:
    """Return what declaring with a card is worth."""
    return marriage_value(card // 6) if card % 6 else ACE_MARRIAGE


@inner
def card_of(action: int) -> int:
    """Return the card that an action plays, with a declaration or without."""
    return action - DECLARE if action >= DECLARE else action


@inlined
def advance(trick: Record, then: Record, seats: int, action: int) -> tuple[int, int]:
    """Play a card, and write the trick as it then stands to ``then``, which may be ``trick``.

    Returns the points that the player declared, and those that the next to lead has just taken.
    """
    card, place, trumps, declared = card_of(action), trick.turn, trick.trumps, 0
    if action >= DECLARE:
        declared = declared_points(card)
        trumps = card // 6 if card % 6 else trumps
    best, winning = trick.best, trick.winning
    if not trick.in_trick or beaters(best, trumps) >> card & 1:
        best, winning = card, place
    led = trick.led if trick.in_trick else card // 6
    pot, in_trick = trick.pot + points(card), trick.in_trick + 1
    then.trumps, then.led, then.best, then.winning = trumps, led, best, winning
    if in_trick == seats:
        then.turn, then.pot, then.in_trick = winning, 0, 0
        return declared, pot
    then.turn, then.pot, then.in_trick = place + 1 if place + 1 < seats else 0, pot, in_trick
    return declared, 0
