"""Checks explanations: certainties by the real cards, and frequencies by a larger search."""

import random
from collections.abc import Iterator

from tysiac.bots.search.analysis import analyse
from tysiac.cards import ACES, COUPLES, Card, Rank, Suit, married_suits
from tysiac.coach.why.comparison import Comparison
from tysiac.deal import Deal
from tysiac.moves import Move
from tysiac.protocol.explanations import Explanation, Phrase

ENDINGS = 12
"""How many ways the real deal is played on, at random, to try a "never" or a "for certain"."""


def certainties(position: Deal, pair: Comparison, why: Explanation) -> Iterator[bool]:
    """Whether each such statement is true."""
    real = _Real(position, pair)
    for sentence in (*why.sentences, *(line.label for line in why.count)):
        check = getattr(real, sentence.key.removeprefix("why.").replace(".", "_"), None)
        if check:
            yield from check(**sentence.details)


def errors(pair: Comparison) -> Iterator[float]:
    """How far each frequency, as it was worded, lies from that in a larger search."""
    moves = pair.better, pair.other
    larger = analyse(pair.view, 10 * pair.analysis.effort, seed=100, only=moves).playouts
    traces = {move: larger.traces(move, larger.count(move)) for move in moves}
    for move, question, given, frequency in pair.stated:
        among = given(traces[move]) if given else traces[move].every
        yield abs((question(traces[move]) & among).bit_count() / among.bit_count() - frequency)


def _cards(text: str) -> list[Card]:
    return [Card.parse(card) for card in text.split()]


def _suit(named: Phrase) -> Suit | None:
    last = named.key.rsplit(".", 1)[1]
    return None if last == "aces" else Suit(last)


class _Real:
    """Each public method is named after a message, and takes its details."""

    def __init__(self, position: Deal, pair: Comparison) -> None:
        self._deal, self._pair, self._me = position, pair, pair.view.seat
        self._hand = position.hands[self._me]
        self._moves = {repr(pair.condition(move)): move for move in (pair.better, pair.other)}
        self._tricks = [*(trick.plays for trick in position.tricks), position.trick]

    def _ends(self, move: Move) -> Iterator[Deal]:
        for seed in range(ENDINGS):
            deal, rng = self._deal.play(move), random.Random(seed)
            while deal.turn is not None:
                deal = deal.play(rng.choice(deal.legal_moves))
            yield deal

    def _happens(self, event: Phrase, end: Deal) -> bool:
        me, details = self._me, event.details
        rivals = end.after(me) if end.bidder == me else (end.bidder,)
        card = Card.parse(str(details.get("card", "AH")))
        with_card = [trick for trick in end.tricks if (me, card) in trick.plays]
        lost = [trick for trick in with_card if trick.winner in rivals]
        match event.key.removeprefix("why.event.").removesuffix("_now"):
            case "own_made" | "own_missed" | "own_auction":
                return end.bidder == me
            case "declare":
                return (me, _suit(details["marriage"])) in end.marriages
            case "this_trick" | "their_trick":
                return end.tricks[len(self._deal.tricks)].winner == details.get("seat", me)
            case "wins":
                return any(trick.winner == me for trick in with_card)
            case "lost":
                return bool(lost)
            case "trumped":
                suits = [(t.plays[0][1].suit, dict(t.plays)[t.winner].suit) for t in lost]
                return any(led is card.suit is not best for led, best in suits)
        raise ValueError(f"{event.key} is never certain")

    def contrast(self, first, event, often, second, seldom):
        for condition, frequency in ((first, often), (second, seldom)):
            if frequency.key in ("why.surely", "why.never"):
                ends = self._ends(self._moves[repr(condition)])
                yield all(self._happens(event, e) == (frequency.key == "why.surely") for e in ends)

    def declare_now(self, points, **_):
        yield self._deal.play(self._pair.better).marriages[-1].points == points

    def declare_or_lose(self, points, second):
        declared = self._deal.play(self._pair.better).marriages[-1]
        ends = self._ends(self._moves[repr(second)])
        yield declared.points == points and all(declared not in end.marriages for end in ends)

    def do_keep_marriage(self, cards, marriage):
        halves = {*(COUPLES[suit] if (suit := _suit(marriage)) else ACES)}
        kept = self._deal.play(self._pair.better).hands[self._me]
        yield {*_cards(cards)} <= halves <= {*kept}

    def do_ace_is_out(self, cards):
        ace = Card(Rank.ACE, Card.parse(cards).suit)
        yield all(card is not ace for trick in self._tricks for _, card in trick)

    def do_nothing_sure(self, **_):
        yield not married_suits(self._hand) and {*ACES}.isdisjoint(self._hand)

    def do_no_entry(self, **_):
        yield {*ACES}.isdisjoint(self._hand) and not self._deal.rules.first_lead_marriage

    def do_only_as_bidder(self):
        ends = [end for end in self._ends(self._pair.other) if end.bidder != self._me]
        yield all(end.result.lines[self._me].change <= 0 for end in ends)

    def count_tricks(self, cards):
        """Led from the top, they win even if the others keep their high cards to the last."""
        for seat in self._deal.after(self._me):
            for suit in Suit:
                mine = [card for card in _cards(cards) if card.suit is suit]
                theirs = [card for card in self._deal.hands[seat] if card.suit is suit]
                if any(min(theirs) < card for card in mine[: len(theirs)]):
                    yield False
                    return
        yield {*_cards(cards)} <= {*self._hand}

    def clue_void(self, seat, suit, number):
        played = dict(self._tricks[number - 1])[seat]
        yield all(card.suit is not _suit(suit) for card in (played, *self._deal.hands[seat]))

    def clue_played(self, seat, cards):
        yield {(seat, card) for card in _cards(cards)} <= {p for t in self._tricks for p in t}

    def clue_musik(self, cards):
        yield {*_cards(cards)} <= {*self._deal.musik}

    def clue_bid(self, seat, number):
        yield any(mover == seat and move.number == number for mover, move in self._deal.history)

    def clue_passed(self, seat):
        yield self._deal.passed[seat] and not self._deal.bids[seat]

    def clue_not_headed(self, seat, number):
        trick = self._tricks[number - 1]
        place = [player for player, _ in trick].index(seat)
        yield any(card < trick[place][1] for _, card in trick[:place])
