"""What a hand is sure of without any search, which lets the solver stop early."""

from __future__ import annotations

from tysiac.bots.kernels.jit import inner
from tysiac.bots.kernels.rules.bits import (
    ACES,
    ALL,
    card_points,
    highest,
    lowest,
    marriage_points,
    points,
    suit_cards,
)
from tysiac.bots.kernels.rules.state import Record
from tysiac.bots.kernels.rules.tricks import declared_points
from tysiac.cards import ACE_MARRIAGE


@inner
def ceiling(search: Record, live: int) -> int:
    """Return the hero's points if every card still held, and every marriage, comes in."""
    hand = search.hands[search.hero] & live
    total: int = card_points(live) + search.leftovers + marriage_points(hand)
    return total + (ACE_MARRIAGE if search.ace_marriage and hand & ACES == ACES else 0)


@inner
def sure_points(search: Record, ply: Record, declares: int) -> int:
    """Return what the leader takes by cashing top cards, then declaring one of ``declares``."""
    hand = search.hands[ply.turn] & ply.live
    one = search.hands[1 if ply.turn == 0 else 0] & ply.live
    two = ply.live ^ hand ^ one
    trumps = suit_cards(ply.trumps)
    declared = threats = total = 0
    if declares:
        card = lowest(declares)
        declared = declared_points(card)
        hand &= ~(3 << card if card % 6 else ACES)
        threats = suit_cards(card // 6) & (1 << card) - 1 if card % 6 else ALL
    for step in range(4):
        suit = suit_cards(ply.trumps + step & 3)  # Trumps first: drawing them frees the rest.
        while hand & suit:
            top = lowest((hand | one | two) & suit)
            if not hand >> top & 1 or can_trump(one, suit, trumps) or can_trump(two, suit, trumps):
                break
            hand ^= 1 << top
            total += points(top)
            if one & suit:
                total += points(highest(one & suit))
                one ^= 1 << highest(one & suit)
            if two & suit:
                total += points(highest(two & suit))
                two ^= 1 << highest(two & suit)
    if not hand and not (one | two) & threats:  # Every trick is the leader's.
        total = card_points(ply.live) + search.leftovers
    return total + declared


@inner
def can_trump(hand: int, suit: int, trumps: int) -> bool:
    """Tell whether a hand has none of a suit's cards, and some of the trumps."""
    return (hand & suit == 0) & (hand & trumps != 0)
