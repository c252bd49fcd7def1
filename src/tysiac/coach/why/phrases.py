"""The small parts of the coach's sentences: cards, marriages, moves and frequencies."""

from collections.abc import Iterable

from tysiac.cards import Card, Suit
from tysiac.moves import Kind, Move
from tysiac.protocol.explanations import Phrase
from tysiac.view import View


def phrase(key: str, **details: int | str | Phrase) -> Phrase:
    return Phrase(key, details)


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
    details: dict[str, int | str | Phrase] = {"number": move.number} if move.number else {}
    if move.cards:
        details["cards"] = listed(move.seen)
    return Phrase(f"why.if.{move.kind}", details)


def in_words(frequency: float, *, fine: bool, short: bool) -> tuple[Phrase, float]:
    """A frequency in tenths or else in hundredths, and as rounded. A sample proves no certainty.

    The short form is the bare number, to follow a full one.
    """
    if fine:
        percent = min(max(round(100 * frequency), 1), 99)
        key = "why.short.percent" if short else "why.percent"
        return phrase(key, percent=percent), percent / 100
    tenths = round(10 * frequency)
    return Phrase(f"why.short.{tenths}" if short else f"why.tenths.{tenths}"), tenths / 10
