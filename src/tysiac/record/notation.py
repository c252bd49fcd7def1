"""Cards and moves as people type them, in a record or at the terminal's prompt."""

import re
from collections.abc import Iterator, Mapping

from tysiac.cards import PACK, Card, Rank, Suit
from tysiac.moves import CARD_COUNTS, NUMBERED, Kind, Move
from tysiac.record.lines import tidy

# Latin, Polish and Cyrillic. The Latin T is the ten; the Cyrillic Т is the ace.
_RANKS = {
    Rank.ACE: ("a", "т", "а"),
    Rank.TEN: ("10", "t"),
    Rank.KING: ("k", "к"),
    Rank.QUEEN: ("q", "d", "д"),
    Rank.JACK: ("j", "w", "в"),
    Rank.NINE: ("9",),
}
# Polish initials are left out: kier and karo share theirs.
_SIGNS = {Suit.HEARTS: "♥♡❤", Suit.DIAMONDS: "♦♢", Suit.CLUBS: "♣♧", Suit.SPADES: "♠♤"}
_LETTERS = {Suit.HEARTS: "hч", Suit.DIAMONDS: "dб", Suit.CLUBS: "cт", Suit.SPADES: "sп"}
CARDS = {
    spelling: card
    for card in PACK
    for rank in _RANKS[card.rank]
    for spelling in (
        *(rank + suit for suit in _LETTERS[card.suit] + _SIGNS[card.suit]),
        *(sign + rank for sign in _SIGNS[card.suit]),
    )
}
VERBS = {kind.value: kind for kind in Kind if kind is not Kind.CARD} | {
    "pas": Kind.PASS,
    "пас": Kind.PASS,
}


class Unreadable(ValueError):
    """Words that are no card or move. ``reason`` is the record's code for that."""

    def __init__(self, reason: str, text: str) -> None:
        super().__init__(text)
        self.reason = reason
        self.text = text


def words(text: str) -> list[str]:
    """Split at spaces, commas and semicolons."""
    return tidy(re.sub("[,;]", " ", text)).split()


def read_number(word: str) -> int | None:
    """Return the whole number that a word spells, if it does."""
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else None


def read_card(word: str) -> Card:
    """Read one card."""
    if word.lower() not in CARDS:
        raise Unreadable("not_a_card", word)
    return CARDS[word.lower()]


def read_moves(text: str, verbs: Mapping[str, Kind] = VERBS) -> Iterator[Move]:
    """Yield the moves in a line. Each move's first word says how many more belong to it."""
    rest = iter(words(text))
    for first in rest:
        kind = verbs.get(first.lower())
        if kind is None:
            if first.isdigit() or len(first) > 3:
                raise Unreadable("not_a_move", first)
            yield Move(Kind.CARD, (read_card(first),))
        elif kind in NUMBERED:
            amount = next(rest, "")
            if (number := read_number(amount)) is None:
                raise Unreadable("not_a_move", f"{first} {amount}".strip())
            yield Move(kind, number=number)
        else:
            cards = [next(rest, "") for _ in range(CARD_COUNTS.get(kind, 0))]
            if not all(cards):
                raise Unreadable("not_a_move", " ".join([first, *cards]).strip())
            yield Move(kind, tuple(map(read_card, cards)))
