"""Moves, and their text."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from tysiac.cards import PACK, Card
from tysiac.refusals import IllegalMove

UNSEEN = "??"


class Kind(StrEnum):
    """What a move does. Each value but ``card`` is the move's first word."""

    DARK = "dark"
    LOOK = "look"
    BID = "bid"
    PASS = "pass"  # noqa: S105 - a call in the auction, not a password
    TAKE = "take"
    GIVE = "give"
    DISCARD = "discard"
    CONTRACT = "contract"
    CARD = "card"
    MARRIAGE = "marriage"
    REDEAL = "redeal"
    CONCEDE = "concede"


_CARD = Kind.CARD  # Python 3.11 is slow to look a member up.
_KINDS = {kind: kind for kind in Kind}
_CARDS_OR_UNSEEN = frozenset((*PACK, None))
NUMBERED = (Kind.BID, Kind.TAKE, Kind.CONTRACT)
CARD_COUNTS = {Kind.GIVE: 2, Kind.DISCARD: 2, Kind.CARD: 1, Kind.MARRIAGE: 1}


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """One turn. In a view's history, a card that the seat did not see is ``None``."""

    kind: Kind
    cards: tuple[Card | None, ...] = ()
    number: int = 0

    def __post_init__(self) -> None:
        # The rules compare kinds and cards by identity, and a record must be able to write any
        # move that they accept, so a move made by hand is brought to the one form or refused.
        kind, cards, number = _KINDS.get(self.kind), tuple(self.cards), self.number
        if (
            kind is None
            or len(cards) != CARD_COUNTS.get(kind, 0)
            or not _CARDS_OR_UNSEEN.issuperset(cards)
            or type(number) is not int
            or (number and kind not in NUMBERED)
        ):
            raise ValueError(f"not the parts of a move: {self.kind!r}, {cards!r}, {number!r}")
        object.__setattr__(self, "kind", kind)
        in_order = kind is Kind.DISCARD and None not in cards
        object.__setattr__(self, "cards", tuple(sorted(self.seen)) if in_order else cards)

    @staticmethod
    def parse(text: Move | Card | str) -> Move:
        """Read a move such as ``bid 110`` or ``marriage QH``, or raise ``IllegalMove``."""
        if isinstance(text, Move):
            return text
        try:
            return _SPELLED.get(said := str(text)) or _read(said.lower().split())
        except ValueError:
            raise IllegalMove("unreadable", text=repr(text)[:60]) from None

    @property
    def seen(self) -> tuple[Card, ...]:
        """The move's cards, less any that are unseen."""
        return tuple([card for card in self.cards if card is not None])

    @property
    def card(self) -> Card:
        """The card played, by a move that plays one."""
        card = self.cards[0]
        if card is None:
            raise IllegalMove("not_in_hand", card=UNSEEN)
        return card

    def __str__(self) -> str:
        if self.kind is _CARD:
            return card.text if (card := self.cards[0]) else UNSEEN
        if self.kind in NUMBERED:
            return " ".join((self.kind, str(self.number)))
        return " ".join([self.kind, *[card.text if card else UNSEEN for card in self.cards]])

    def __repr__(self) -> str:
        return f"<Move {self}>"


def _read(words: list[str]) -> Move:
    first, *rest = words
    if not rest and first.upper() in _SPELLED:
        return _SPELLED[first.upper()]
    kind = Kind(first)
    if kind is Kind.CARD:
        raise ValueError(first)
    if kind in NUMBERED:
        (number,) = rest
        if not (number.isascii() and number.isdigit()):
            raise ValueError(number)
        return Move(kind, number=int(number))
    if len(rest) != CARD_COUNTS.get(kind, 0):
        raise ValueError(rest)
    return with_cards(kind, *map(Card.parse, rest))


@cache
def with_cards(kind: Kind, *cards: Card) -> Move:
    """Return a move that has no number. There are only so many, so each is made once."""
    return Move(kind, cards)


DARK, LOOK, PASS = Move(Kind.DARK), Move(Kind.LOOK), Move(Kind.PASS)
REDEAL, CONCEDE = Move(Kind.REDEAL), Move(Kind.CONCEDE)
PLAYS = {card: Move(Kind.CARD, (card,)) for card in PACK}
BIDS = {number: Move(Kind.BID, number=number) for number in range(100, 401, 5)}
CONTRACTS = {number: Move(Kind.CONTRACT, number=number) for number in BIDS}
_SPELLED = {str(move): move for each in (PLAYS, BIDS, CONTRACTS) for move in each.values()}
_SPELLED["pass"] = PASS
