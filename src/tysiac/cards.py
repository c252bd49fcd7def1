"""The 24 cards, what they are worth, and shuffling."""

from __future__ import annotations

import random
from collections.abc import Collection, Iterable
from enum import StrEnum
from operator import attrgetter
from typing import NoReturn

ACE_MARRIAGE = 200


class Suit(StrEnum):
    """A suit, from the richest marriage to the poorest."""

    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"
    SPADES = "S"


class Rank(StrEnum):
    """A rank, from high to low."""

    ACE = "A"
    TEN = "10"
    KING = "K"
    QUEEN = "Q"
    JACK = "J"
    NINE = "9"


SUITS = tuple(Suit)
RANKS = tuple(Rank)
POINTS = dict(zip(RANKS, (11, 10, 4, 3, 2, 0), strict=True))
MARRIAGES = dict(zip(SUITS, (100, 80, 60, 40), strict=True))

_by_text: dict[str, Card] = {}
_index = attrgetter("index")


class Card:
    """One card. Each exists once, and cards sort in the order of the pack."""

    __slots__ = ("index", "points", "rank", "suit", "text")

    rank: Rank
    suit: Suit
    points: int
    index: int
    text: str

    def __new__(cls, rank: str, suit: str) -> Card:
        """Return the card of that rank and suit."""
        rank, suit = Rank(rank), Suit(suit)
        if rank + suit not in _by_text:
            card = _by_text[rank + suit] = super().__new__(cls)
            index = SUITS.index(suit) * len(RANKS) + RANKS.index(rank)
            values = index, POINTS[rank], rank, suit, rank + suit
            for name, value in zip(cls.__slots__, values, strict=True):
                object.__setattr__(card, name, value)
        return _by_text[rank + suit]

    @staticmethod
    def parse(text: Card | str) -> Card:
        """Read a card such as ``AH`` or ``10d``, or raise ``ValueError``."""
        if isinstance(text, Card):
            return text
        card = isinstance(text, str) and (_by_text.get(text) or _by_text.get(text.strip().upper()))
        if not card:
            raise ValueError(
                f"{text!r} is not a card: write a rank (A 10 K Q J 9) and a suit (H D C S)"
            )
        return card

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Card({self.rank.value!r}, {self.suit.value!r})"

    def __hash__(self) -> int:
        # By place rather than by address, so that sets of cards keep one order in every process.
        return self.index

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index

    def __reduce__(self) -> tuple[type[Card], tuple[str, str]]:
        return Card, (self.rank.value, self.suit.value)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")


PACK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
ACES = tuple(card for card in PACK if card.rank is Rank.ACE)
NINES = tuple(card for card in PACK if card.rank is Rank.NINE)
COUPLES = {suit: (Card(Rank.KING, suit), Card(Rank.QUEEN, suit)) for suit in SUITS}
_COUPLES = [(suit, {king.text, queen.text}) for suit, (king, queen) in COUPLES.items()]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sort cards as `sorted` does, in a third of the time."""
    return tuple(sorted(cards, key=_index))


def cards_text(cards: Iterable[Card]) -> str:
    """Write cards with a space between them."""
    return " ".join([card.text for card in cards])


def card_points(cards: Iterable[Card]) -> int:
    """Add up the cards, without marriages."""
    return sum([card.points for card in cards])


def married_suits(cards: Collection[Card]) -> tuple[Suit, ...]:
    """Return the suits whose king and queen are both among the cards."""
    held = {card.text for card in cards}  # Far quicker to search than the cards themselves.
    return tuple([suit for suit, couple in _COUPLES if couple <= held])


def shuffled(seed: int | None = None) -> list[Card]:
    """Return the pack, shuffled by the operating system's generator or repeatably from a seed."""
    cards = list(PACK)
    (random.SystemRandom() if seed is None else random.Random(seed)).shuffle(cards)
    return cards
