"""Tricks: who wins one, which cards may be played to it, and what a lead can declare."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tysiac.cards import ACE_MARRIAGE, ACES, COUPLES, MARRIAGES, Card, Suit, card_points
from tysiac.rules import Rules

Play = tuple[int, Card]


class Trick(NamedTuple):
    """A finished trick: its ``(seat, card)`` pairs in the order played, and who took it."""

    plays: tuple[Play, ...]
    winner: int

    @property
    def points(self) -> int:
        """The card points in it."""
        return card_points(card for _, card in self.plays)


class Marriage(NamedTuple):
    """A declared marriage. Four aces have no suit."""

    seat: int
    suit: Suit | None

    @property
    def points(self) -> int:
        """What it adds to the seat's points."""
        return ACE_MARRIAGE if self.suit is None else MARRIAGES[self.suit]


def beats(card: Card, best: Card, trumps: Suit | None) -> bool:
    """Tell whether a card heads a trick that ``best`` is winning."""
    return card.index < best.index if card.suit is best.suit else card.suit is trumps


def winning(trick: Sequence[Play], trumps: Suit | None) -> Play:
    """Return the play that is winning a trick so far."""
    best = trick[0]
    for play in trick[1:]:
        if beats(play[1], best[1], trumps):
            best = play
    return best


def playable(
    rules: Rules, hand: Sequence[Card], trick: Sequence[Play], trumps: Suit | None
) -> Sequence[Card]:
    """Return the cards of a hand that may be played to a trick."""
    if not trick:
        return hand
    led, best = trick[0][1].suit, winning(trick, trumps)[1]
    if following := [card for card in hand if card.suit is led]:
        heading = rules.head_trick and [card for card in following if beats(card, best, trumps)]
        return heading or following
    if rules.trumping == "never":
        return hand
    held = [card for card in hand if card.suit is trumps]
    if rules.trumping == "always":
        return held or hand
    heading = [card for card in held if beats(card, best, trumps)]
    return heading or (held if rules.trumping == "over" else None) or hand


def has_ace_marriage(rules: Rules, hand: Collection[Card]) -> bool:
    """Tell whether a hand holds four aces that count."""
    return rules.ace_marriage and all(ace in hand for ace in ACES)


def declares(rules: Rules, hand: Collection[Card], card: Card) -> bool:
    """Tell whether a card of the hand belongs to a marriage in it."""
    king, queen = COUPLES[card.suit]
    if card is king or card is queen:
        return king in hand and queen in hand
    return card in ACES and has_ace_marriage(rules, hand)
