"""Finding the events that account for the gap between two moves, and saying how often they are."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from tysiac.bots.kernels import Traces
from tysiac.coach.why.comparison import COARSE_GAP, Comparison, Stated
from tysiac.coach.why.events import OWN_CARD, Happening, Topic, halves, own_marriages
from tysiac.coach.why.phrases import phrase
from tysiac.moves import Kind, Move
from tysiac.position import Phase
from tysiac.protocol.explanations import Phrase
from tysiac.tricks import beats, winning

ERRORS = 3.0
"""How far beyond chance a difference must be. Dozens of events are tried."""
LEAST_DIFFERENCE = 0.02
LEAST_SHARE = 0.35
"""Of the gap, which must arise in the playouts where the event differs."""


class Difference(NamedTuple):
    """An event, with the playouts where the better move fares better in it, and worse."""

    event: Happening
    helped: int
    harmed: int

    @property
    def net(self) -> int:
        return self.helped.bit_count() - self.harmed.bit_count()

    @property
    def changed(self) -> int:
        return self.helped | self.harmed


def causes(pair: Comparison, events: Iterable[Happening]) -> list[Difference]:
    """The events that tell the moves apart, from the one that accounts for the most."""
    found = [_cause(pair, event) for event in events]
    # Saving one ten at the price of the other explains nothing, so a topic must gain as a whole.
    totals: dict[Topic, float] = defaultdict(float)
    for cause in found:
        totals[cause.event.topic] += cause.event.single * abs(cause.event.points) * cause.net

    def weight(cause: Difference) -> float:
        own = abs(cause.event.points) * cause.net
        if not cause.event.single or cause.event.topic is Topic.SCORE:
            return own
        return own if 3 * totals[cause.event.topic] > own else 0.0

    clear = [cause for cause in found if _is_clear(pair, cause) and weight(cause)]
    return sorted(clear, key=weight, reverse=True)


def _cause(pair: Comparison, event: Happening) -> Difference:
    better, other = (event.question(pair.traces[move]) for move in (pair.better, pair.other))
    more, less = better & ~other, other & ~better
    return Difference(event, more, less) if event.points > 0 else Difference(event, less, more)


def _is_clear(pair: Comparison, cause: Difference) -> bool:
    least = max(ERRORS * sqrt(cause.changed.bit_count()), LEAST_DIFFERENCE * pair.count)
    # A card that the better move gives away cannot be lost later, but that is no merit.
    # Nor is it one that a card wins sooner than it would have, which `THIS_TRICK` would tell.
    trivial = cause.event.card in pair.better.cards and (
        pair.view.phase is not Phase.PLAY or cause.event.topic is Topic.WINS
    )
    return cause.net >= least and not trivial and pair.share(cause.changed) >= LEAST_SHARE


def declared(move: Move, event: Happening) -> bool:
    """Whether a move declares the marriage that an event is about."""
    return move.kind is Kind.MARRIAGE and move.card in halves(event.suit)


def contrast(pair: Comparison, cause: Difference) -> Phrase:
    """Both frequencies of an event, the higher first."""
    event = cause.event
    more, less = (pair.better, pair.other) if event.points > 0 else (pair.other, pair.better)
    if event.topic is Topic.OWN_MARRIAGE and declared(more, event):
        points = own_marriages(pair.view)[event.suit]
        if _is_certain(pair, less, event):
            return phrase("why.declare_or_lose", points=points, second=pair.condition(less))
        later = pair.often(less, event.question)
        return phrase("why.declare_now", points=points, second=pair.condition(less), often=later)
    high, low = (_frequency(pair, move, event) for move in (more, less))
    fine = high - low < COARSE_GAP

    def often(move: Move, frequency: float) -> Phrase:
        if _is_certain(pair, move, event):
            return phrase("why.surely" if frequency else "why.never")
        return pair.state(Stated(move, event.question, None, frequency), fine=fine)

    return phrase(
        "why.contrast",
        first=pair.condition(more),
        event=_told(pair, more, event),
        often=often(more, high),
        second=pair.condition(less),
        seldom=often(less, low),
    )


def result(pair: Comparison, cause: Difference) -> Phrase:
    """As `contrast`, but shorter where it can be, for a sentence that follows one."""
    event, better = cause.event, pair.better
    high, low = (_frequency(pair, move, event) for move in (better, pair.other))
    fine = high - low < COARSE_GAP
    # "Half the time instead of two" would not do.
    counted = fine or (round(10 * high) not in (5, 10) and round(10 * low) > 0)
    if event.topic is not Topic.CONTRACT or not counted:
        return contrast(pair, cause)
    return phrase(
        "why.result",
        first=pair.condition(better),
        event=event.words,
        often=pair.state(Stated(better, event.question, None, high), fine=fine),
        seldom=pair.state(Stated(pair.other, event.question, None, low), fine=fine, short=True),
    )


def _told(pair: Comparison, move: Move, event: Happening) -> Phrase:
    """An event after "if you play". What happens to that very card does not happen "later"."""
    if event.topic in OWN_CARD and pair.view.phase is Phase.PLAY and event.card == move.card:
        return Phrase(f"{event.words.key}_now", event.words.details)
    return event.words


def _frequency(pair: Comparison, move: Move, event: Happening) -> float:
    if event.topic is not Topic.CONTRACT:
        return pair.frequency(move, event.question)
    # The table beside the words shows this one, so both take it from the same place.
    made = pair.analysis.option(move).made
    return made if event.question is Traces.made else 1 - made


def _is_certain(pair: Comparison, move: Move, event: Happening) -> bool:
    """Whether the move itself settles the event, however the unseen cards lie."""
    view = pair.view
    if event.topic is Topic.OWN_BID:
        return move.kind is Kind.PASS
    if event.topic is Topic.OWN_MARRIAGE:
        return not {*move.cards}.isdisjoint(halves(event.suit))
    own_card = event.topic in OWN_CARD and event.card in move.cards
    if view.phase is not Phase.PLAY:
        return own_card
    mine = event.topic is Topic.THIS_TRICK and event.single
    if len(view.trick) == len(view.active) - 1:
        return own_card or event.topic is Topic.THIS_TRICK
    under = view.trick and not beats(move.card, winning(view.trick, view.trumps)[1], view.trumps)
    return bool(under) and (mine or (own_card and event.topic is Topic.WINS))
