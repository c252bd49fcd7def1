"""The unseen card or marriage that a gap hangs on, how likely it is, and the clue to it."""

from collections.abc import Iterator
from functools import partial
from math import sqrt
from typing import NamedTuple

from tysiac.auction import OPENING
from tysiac.bots.kernels import Traces
from tysiac.cards import COUPLES, SUITS, Card, Rank, Suit
from tysiac.coach.why.causes import Difference
from tysiac.coach.why.comparison import Comparison, Question
from tysiac.coach.why.events import Topic, opponents, unseen
from tysiac.coach.why.phrases import listed, marriage, phrase
from tysiac.protocol.explanations import Phrase
from tysiac.tricks import Play, beats, winning
from tysiac.view import View

MOST_OF = 0.75
"""How much of a cause, and of the gap, must lie in the layouts that meet a condition."""
BEYOND = 0.25
"""And by how much that must exceed their share of all layouts."""
ERRORS = 4.0
RARE, UNLIKELY, LIKELY = 0.05, 0.35, 0.6
LOW = (Rank.JACK, Rank.NINE)


class Condition(NamedTuple):
    """A seat holds some cards of a suit, or if none are named, has none of that suit."""

    seat: int
    suit: Suit
    cards: tuple[Card, ...]
    question: Question
    words: Phrase


def hangs_on(pair: Comparison, cause: Difference) -> list[Phrase]:
    """A sentence on where the cards must lie for a cause to matter, and one on its clue."""
    fits = [(_fit(pair, cause, each), each) for each in _conditions(pair, cause)]
    fit, condition = max(fits, key=lambda found: found[0], default=(0.0, None))
    if not fit or condition is None:
        return list(_shown_void(pair.view, cause))[:1]
    often = pair.often(pair.better, condition.question)
    clues = _clues(pair.view, condition, pair.frequency(pair.better, condition.question))
    return [phrase("why.when", holding=condition.words, often=often), *list(clues)[:1]]


def _conditions(pair: Comparison, cause: Difference) -> Iterator[Condition]:
    view, hidden = pair.view, unseen(pair.view)
    # A card of another suit may go with the gap as well, but only by filling up a hand.
    moved = {card.suit for card in (*pair.better.seen, *pair.other.seen)}
    involved = {*moved, cause.event.suit, view.trumps} if moved else {*SUITS}
    married = cause.event.topic is Topic.THEIR_MARRIAGE
    about_marriage = married or cause.event.topic is Topic.PARTNERS_MARRIAGE
    for seat in view.after(view.seat):
        for suit in SUITS:
            out = tuple(card for card in hidden if card.suit is suit)
            if {*COUPLES[suit]} <= {*out} and (seat in opponents(view) or about_marriage):
                words = phrase("why.holds.marriage", seat=seat, marriage=marriage(suit))
                both = partial(_holds, seat, COUPLES[suit])
                yield Condition(seat, suit, COUPLES[suit], both, words)
            if suit not in involved:
                continue
            telling = [card for card in out if card.rank not in LOW or suit is view.trumps]
            for card in (card for card in telling if card in COUPLES[suit] or not married):
                words = phrase("why.holds.card", seat=seat, card=str(card))
                yield Condition(seat, suit, (card,), partial(_holds, seat, (card,)), words)
            if len(out) > 1 and not married:
                words = phrase("why.holds.none", seat=seat, suit=Phrase(f"why.of_suit.{suit}"))
                yield Condition(seat, suit, (), partial(_lacks, seat, out), words)


def _holds(seat: int, cards: tuple[Card, ...], traces: Traces) -> int:
    found = traces.every
    for card in cards:
        found &= traces.held(seat, card)
    return found


def _lacks(seat: int, cards: tuple[Card, ...], traces: Traces) -> int:
    found = traces.every
    for card in cards:
        found &= ~traces.held(seat, card)
    return found


def _fit(pair: Comparison, cause: Difference, condition: Condition) -> float:
    """How much more of a cause a condition takes in than chance would give it, or 0 if little."""
    met = condition.question(pair.traces[pair.better])
    chance = met.bit_count() / pair.count
    inside = Difference(cause.event, cause.helped & met, cause.harmed & met).net / cause.net
    error = sqrt(chance * (1 - chance) * cause.changed.bit_count()) / cause.net
    beyond = min(inside, 1) - chance
    clear = chance > RARE and inside >= MOST_OF and beyond >= max(BEYOND, ERRORS * error)
    return beyond if clear and pair.share(met) >= MOST_OF else 0.0


def _clues(view: View, condition: Condition, chance: float) -> Iterator[Phrase]:
    seat, cards = condition.seat, condition.cards
    if not cards:
        gone = [play for trick in _tricks(view) for play in trick if play[0] == seat]
        if followed := [card for _, card in gone if card.suit is condition.suit]:
            yield phrase("why.clue.played", seat=seat, cards=listed(followed))
        return
    if seat == view.bidder and (shown := [card for card in cards if card in view.musik]):
        yield phrase("why.clue.musik", cards=listed(shown))
    if len(cards) == 1:
        yield from _not_headed(view, seat, cards[0])
    if len(cards) > 1 or cards[0].rank is Rank.ACE:
        named = max(view.bids[seat], (view.contract or 0) * (seat == view.bidder))
        if named > OPENING and chance > (UNLIKELY if len(cards) > 1 else LIKELY):
            yield phrase("why.clue.bid", seat=seat, number=named)
        elif not view.bids[seat] and view.passed[seat] and chance <= UNLIKELY:
            yield phrase("why.clue.passed", seat=seat)


def _not_headed(view: View, holder: int, card: Card) -> Iterator[Phrase]:
    """The tricks in which the third player followed low, where the card would have been best."""
    for number, trick in enumerate(_tricks(view), 1):
        for place, (seat, played) in enumerate(trick):
            followed = place and played.suit is card.suit is trick[0][1].suit
            if followed and seat not in (view.seat, holder):
                _, best = winning(trick[:place], None)
                ruffed = any(each.suit is not card.suit for _, each in trick[:place])
                if not ruffed and beats(card, best, None) and not beats(played, best, None):
                    yield phrase("why.clue.not_headed", seat=seat, number=number)


def _shown_void(view: View, cause: Difference) -> Iterator[Phrase]:
    """Where nothing is left to chance: an opponent has shown out of the suit that gets trumped."""
    suit = cause.event.suit
    for number, trick in enumerate(_tricks(view), 1):
        if cause.event.topic is Topic.TRUMPED and trick and trick[0][1].suit is suit:
            for seat, card in trick:
                if seat in opponents(view) and card.suit is not suit:
                    lacking = Phrase(f"why.of_suit.{suit}")
                    yield phrase("why.clue.void", seat=seat, suit=lacking, number=number)


def _tricks(view: View) -> list[tuple[Play, ...]]:
    return [*(trick.plays for trick in view.tricks), view.trick]
