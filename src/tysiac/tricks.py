"""Tricks: which cards may be played to one, what a card does to it, and what a lead declares."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from tysiac.cards import ACE_MARRIAGE, ACES, COUPLES, MARRIAGES, Card, Suit, married_suits
from tysiac.rules import Rules

Play = tuple[int, Card]


class Trick(NamedTuple):
    """A finished trick: its ``(seat, card)`` pairs in the order played, and who took it."""

    plays: tuple[Play, ...]
    winner: int

    @property
    def points(self) -> int:
        """The card points in it."""
        return sum([card.points for _, card in self.plays])


class Marriage(NamedTuple):
    """A declared marriage. Four aces have no suit."""

    seat: int
    suit: Suit | None

    @property
    def points(self) -> int:
        """What it adds to the seat's points."""
        return ACE_MARRIAGE if self.suit is None else MARRIAGES[self.suit]


class BeforeCard(Protocol):
    """What a card is played to. A deal, a view and a position in a search each have these."""

    @property
    def active(self) -> tuple[int, ...]: ...
    @property
    def trick(self) -> tuple[Play, ...]: ...
    @property
    def trumps(self) -> Suit | None: ...
    @property
    def points(self) -> tuple[int, ...]: ...


AfterCard = tuple[
    int, tuple[Play, ...], Suit | None, tuple[int, ...], Marriage | None, Trick | None
]
"""The turn, trick, trumps and points; what the card declared; and the trick that it ended."""


def play_card(
    at: BeforeCard, seat: int, card: Card, *, declared: bool, leftovers: int = 0
) -> AfterCard:
    """Put a legal card on the trick. The deal's last card brings the points of the leftovers."""
    active, trumps, points, marriage = at.active, at.trumps, at.points, None
    trick = (*at.trick, (seat, card))
    if declared:
        marriage = Marriage(seat, None if card in ACES else card.suit)
        trumps, points = marriage.suit or trumps, _plus(points, seat, marriage.points)
    if len(trick) < len(active):
        turn = active[(active.index(seat) + 1) % len(active)]
        return turn, trick, trumps, points, marriage, None
    winner = winning(trick, trumps)[0]
    gathered = Trick(trick, winner)
    return (
        winner,
        (),
        trumps,
        _plus(points, winner, gathered.points + leftovers),
        marriage,
        gathered,
    )


def _plus(points: tuple[int, ...], seat: int, gain: int) -> tuple[int, ...]:
    changed = list(points)
    changed[seat] += gain
    return tuple(changed)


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
    if not trick or len(hand) == 1:
        return hand
    led = trick[0][1].suit
    if following := [card for card in hand if card.suit is led]:
        choice = rules.head_trick and len(following) > 1
        return (choice and _heading(following, trick, trumps)) or following
    if rules.trumping == "never":
        return hand
    held = [card for card in hand if card.suit is trumps]
    if rules.trumping == "always":
        return held or hand
    return _heading(held, trick, trumps) or (held if rules.trumping == "over" else None) or hand


def _heading(cards: Sequence[Card], trick: Sequence[Play], trumps: Suit | None) -> list[Card]:
    best = winning(trick, trumps)[1]
    return [card for card in cards if beats(card, best, trumps)]


def has_ace_marriage(rules: Rules, hand: Collection[Card]) -> bool:
    """Tell whether a hand holds four aces that count."""
    return rules.ace_marriage and all(ace in hand for ace in ACES)


def marriage_points(rules: Rules, hand: Collection[Card]) -> int:
    """Add up all that a hand could declare."""
    aces = ACE_MARRIAGE * has_ace_marriage(rules, hand)
    return aces + sum(map(MARRIAGES.__getitem__, married_suits(hand)))


def declares(rules: Rules, hand: Collection[Card], card: Card) -> bool:
    """Tell whether a card of the hand belongs to a marriage in it."""
    king, queen = COUPLES[card.suit]
    if card is king or card is queen:
        return king in hand and queen in hand
    return has_ace_marriage(rules, hand) and card in ACES
