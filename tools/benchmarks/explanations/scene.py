"""One step of an explanation, in the real deal."""

from typing import Any

from tysiac.cards import ACES, COUPLES, PACK, Card, Suit
from tysiac.deal import Deal
from tysiac.moves import Kind
from tysiac.protocol.explanations import Explanation, Phrase

Cards = list[Card]


def details_of(phrase: Phrase) -> dict[str, Any]:
    """With cards as lists, and marriages as suits."""
    found: dict[str, Any] = {**phrase.details}
    for name, detail in phrase.details.items():
        if name.startswith("card"):
            found[name] = [Card.parse(card) for card in str(detail).split()]
        elif name in ("marriage", "suit") and isinstance(detail, Phrase):
            last = detail.key.rpartition(".")[2]
            found[name] = None if last == "aces" else Suit(last)
    return found


def halves(suit: Suit | None) -> set[Card]:
    return {*(COUPLES[suit] if suit else ACES)}


class Scene:
    """In a subclass, each public method is a test of the detail that it is given."""

    def __init__(self, deal: Deal, why: Explanation, step: Phrase) -> None:
        assert deal.turn is not None
        self._deal, self._me, self._steps = deal, deal.turn, why.sentences
        self._better, self._other = why.moves
        self.details = details_of(step)
        self._hand = {*deal.hands[self._me]}
        self._left = self._hand - {*self._better.seen}
        self._tricks = [*(trick.plays for trick in deal.tricks), deal.trick]
        gone = {card for trick in self._tricks for _, card in trick}
        own = (move for seat, move in deal.history if seat == self._me)
        gone |= {card for move in own if move.kind is Kind.DISCARD for card in move.seen}
        self._out = {*PACK} - gone - self._hand
