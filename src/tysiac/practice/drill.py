"""The counting drill: what to ask a seat during the tricks, from its views alone.

A card is *out* if it has not been played, and the seat neither holds it nor has discarded it. With
two players it may lie face down. A card is *high* if no higher card of its suit is out, whether or
not it could be trumped.
"""

import random
from collections.abc import Callable, Collection, Iterable, Sequence

from tysiac.cards import PACK, Card, Rank
from tysiac.layouts import Layouts
from tysiac.moves import Kind
from tysiac.position import Phase
from tysiac.protocol.drill import DrillQuestion, Place, Topic
from tysiac.view import View

_FIRST_CHANCES = 2, 3, 5
"""After how many tricks each topic, in a shuffled order, may first come up."""
_MOST_TRICKS_TO_ADD = 4
_MOST_CHOICES = 5
"""More would not fit in a row on a phone."""
_AMOUNTS, _AMOUNTS_APART = 4, 10


def questions(views: Iterable[View]) -> dict[int, DrillQuestion]:
    """By ply, given a seat's views in order. Each topic comes up once at most, and one a turn."""
    turns = [view for view in views if view.phase is Phase.PLAY and view.turn == view.seat]
    chance = random.Random(str([view.hand for view in turns[:1]]))
    waiting = dict(zip(chance.sample(list(_ASKERS), len(_ASKERS)), _FIRST_CHANCES, strict=True))
    asked: dict[int, DrillQuestion] = {}
    for view in (view for view in turns if len(view.hand) > 1):
        due = (topic for topic, tricks in waiting.items() if len(view.tricks) >= tricks)
        if question := next(filter(None, (_ASKERS[topic](view, chance) for topic in due)), None):
            del waiting[question["topic"]]
            asked[len(view.history)] = question
    return asked


def _trumps(view: View, _: random.Random) -> DrillQuestion | None:
    suit = [card for card in PACK if card.suit is view.trumps]
    others = [card for card in suit if card not in view.hand]
    if len(others) < 2 or _out_of_sight(view).isdisjoint(suit):
        return None
    choices = range(min(len(others) + 1, _MOST_CHOICES))
    if (places := _places(view, suit)) is None or len(places["out"]) not in choices:
        return None
    return _question("trumps", choices, len(places["out"]), places)


def _high(view: View, chance: random.Random) -> DrillQuestion | None:
    """About a ten or a king that the hand and the last trick alone do not show to be high."""
    found = []
    in_sight = {*view.hand, *_played(view)} - _out_of_sight(view)
    for card in view.hand:
        above = [other for other in PACK if other.suit is card.suit and other < card]
        if card.rank not in (Rank.TEN, Rank.KING) or in_sight.issuperset(above):
            continue
        if places := _places(view, above):
            question = _question("high", (1, 0), int(not places["out"]), places)
            question["card"] = str(card)
            found.append(question)
    # A coin chooses the answer, so that neither is worth guessing.
    wanted = chance.randrange(2)
    fitting = [question for question in found if question["answer"] == wanted]
    return chance.choice(fitting) if fitting else None


def _needs(view: View, chance: random.Random) -> DrillQuestion | None:
    assert view.bidder is not None
    tricks = [trick for trick in view.tricks if trick.winner == view.bidder]
    needs = view.needed - view.points[view.bidder]
    if needs <= 0 or not 2 <= len(tricks) <= _MOST_TRICKS_TO_ADD:
        return None
    lowest = needs - _AMOUNTS_APART * chance.randrange(_AMOUNTS)
    while lowest <= 0:
        lowest += _AMOUNTS_APART
    amounts = range(lowest, lowest + _AMOUNTS * _AMOUNTS_APART, _AMOUNTS_APART)
    question = _question("needs", amounts, needs, {})
    question["tricks"] = [([str(card) for _, card in each.plays], each.points) for each in tricks]
    return question


_ASKERS: dict[Topic, Callable[[View, random.Random], DrillQuestion | None]] = {
    "trumps": _trumps,
    "high": _high,
    "needs": _needs,
}


def _question(
    topic: Topic, choices: Iterable[int], answer: int, places: dict[Place, list[Card]]
) -> DrillQuestion:
    return {
        "topic": topic,
        "card": None,
        "choices": list(choices),
        "answer": answer,
        "places": [(place, list(map(str, cards))) for place, cards in places.items() if cards],
        "tricks": [],
    }


def _played(view: View) -> set[Card]:
    return {card for plays in (*(t.plays for t in view.tricks), view.trick) for _, card in plays}


def _out_of_sight(view: View) -> set[Card]:
    """The played cards that must be remembered. The last trick can be looked at again."""
    return {card for trick in view.tricks[:-1] for _, card in trick.plays}


def _places(view: View, cards: Sequence[Card]) -> dict[Place, list[Card]] | None:
    """None if the play has shown that one of those out lies face down, and so is no threat."""
    discards = {
        card for _, move in view.history if move.kind is Kind.DISCARD for card in move.cards
    }
    seen: dict[Place, Collection[Card | None]] = {
        "played": _played(view),
        "yours": view.hand,
        "discarded": discards,
    }
    places = {place: [card for card in cards if card in there] for place, there in seen.items()}
    places["out"] = [card for card in cards if all(card not in there for there in seen.values())]
    layouts = Layouts(view)
    may_be_held = {card for seat in view.after(view.seat) for card in layouts.may_hold(seat)}
    return places if may_be_held.issuperset(places["out"]) else None
