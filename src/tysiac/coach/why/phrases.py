"""The small parts of the coach's sentences: cards, marriages, moves and frequencies."""

from collections.abc import Iterable, Sequence
from functools import reduce

from tysiac.cards import Card, Suit
from tysiac.moves import Kind, Move
from tysiac.protocol.explanations import Phrase
from tysiac.view import View


def phrase(key: str, **details: int | str | Phrase) -> Phrase:
    return Phrase(key, details)


def say(step: str, **details: int | Phrase | Card | Sequence[Card] | None) -> Phrase:
    """A step of a line."""
    worded: dict[str, int | str | Phrase] = {}
    for name, detail in details.items():
        assert detail is not None, name
        cards = [detail] if isinstance(detail, Card) else detail
        worded[name] = cards if isinstance(cards, int | Phrase) else listed(cards)
    return Phrase(f"why.line.{step}", worded)


def joined(word: str, parts: Sequence[Phrase]) -> Phrase:
    """As a list, with `and` or `or` before the last."""
    *most, last = parts
    if not most:
        return last
    first = reduce(lambda one, other: phrase("why.join.comma", first=one, second=other), most)
    return phrase(f"why.join.{word}", first=first, second=last)


def suit_name(suit: Suit) -> Phrase:
    return Phrase(f"why.of_suit.{suit}")


def listed(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def signed(points: float) -> str:
    return f"{round(points):+}".replace("-", "\N{MINUS SIGN}") if round(points) else "0"


def marriage(suit: Suit | None) -> Phrase:
    return Phrase(f"cards.marriage.{suit or 'aces'}")


def if_made(view: View, move: Move, rival: Move) -> Phrase:
    """A move as a condition: "if you pass". Gifts name who gets what where the rival only swaps."""
    if move.kind is Kind.GIVE and move.cards == rival.cards[::-1]:
        return phrase("why.if.gets", seat=view.after(view.seat)[0], card=str(move.card))
    if rival.kind is Kind.MARRIAGE and move.cards == rival.cards:
        return phrase("why.if.undeclared", cards=str(move.card))
    details: dict[str, int | str | Phrase] = {"number": move.number} if move.number else {}
    if move.cards:
        details["cards"] = listed(move.seen)
    return Phrase(f"why.if.{move.kind}", details)


def tenths(frequency: float) -> int:
    return round(10 * frequency)


def in_words(frequency: float) -> Phrase:
    """A sample proves no certainty, so the ends of the scale are "rarely" and "nearly always"."""
    return Phrase(f"why.tenths.{tenths(frequency)}")
