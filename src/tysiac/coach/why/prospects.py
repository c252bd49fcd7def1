"""What the seat's hand does as bidder: where a contract's points come from, and why it fails."""

from collections.abc import Iterator

from tysiac.bots.kernels import Traces
from tysiac.cards import COUPLES, Card, card_points
from tysiac.coach.why.comparison import Comparison, union
from tysiac.coach.why.counting import ALL_CARDS, Count
from tysiac.coach.why.facts import halves, of_suit
from tysiac.coach.why.phrases import listed, marriage, phrase, say
from tysiac.moves import Move
from tysiac.protocol.explanations import Phrase
from tysiac.scoring import points_needed

Steps = tuple[Phrase, ...]
TIGHT = 30
"""With no more card points than this to spare, players count their losers and not their winners."""
RICH_TRICK = 12
"""The most that usually falls to a late trick."""
SLACK = 20
"""What a hand often takes beyond its count."""


class Prospects:
    """After one of two moves, for a contract of `number`."""

    def __init__(self, pair: Comparison, move: Move, number: int) -> None:
        self.pair, self.number, self.facts, self.me = pair, number, pair.facts, pair.view.seat
        self.traces: Traces = pair.good if move == pair.better else pair.bad
        self.count = Count(pair.facts, move.seen)
        self.bidding = pair.view.bidder is None
        self.mine = self.traces.bidder(self.me)
        self.made = self.mine & self.traces.made()
        self.missed = self.mine & ~self.made
        self.conceded = self.mine & ~self.traces.played_out()
        needed = points_needed(pair.view.rules, number)
        self.spare = ALL_CARDS + sum(self.count.marriages.values()) - needed

    def halves_held(self) -> list[Card]:
        """Kings and queens whose partner the musik may hold."""
        hand = self.count.hand
        return [
            c for pair in COUPLES.values() for c in pair if c in hand and not {*pair} <= {*hand}
        ]

    def completed(self) -> int:
        """Where the seat declares a marriage that it holds only half of now."""
        return union(self.traces.declares(self.me, COUPLES[c.suit]) for c in self.halves_held())

    def _hopes(self) -> list[Card]:
        """The cards that would complete a marriage, if that is how the contract is usually made."""
        if not self.bidding or not self.pair.mostly(self.completed(), self.made):
            return []
        return [c for half in self.halves_held() for c in COUPLES[half.suit] if c != half]

    def sources(self) -> Iterator[Steps]:
        """The count, and then where the rest comes from when the contract is made."""
        count, lacking = self.count, self.number - self.count.total
        if lacking <= 0:
            waits = self.bidding and not count.has_entry
            yield (count.step(), say("musik_for_entry")) if waits else (count.step(),)
            return
        if not self.bidding and 0 <= self.spare < RICH_TRICK:
            yield count.step(), say("nearly_all", number=self.number)
        if hopes := self._hopes():
            yield count.step(), say("musik_may_pair", cards=hopes)
        doubtful = (
            card
            for card in count.hand
            if card not in count.sure
            if len(self.facts.above(card)) < len(of_suit(count.hand, card.suit)) + self.bidding
        )
        likely = [c for c in doubtful if self.pair.mostly(self.traces.wins(self.me, c), self.made)]
        if likely:
            trumps = any({card.suit for card in likely} == {suit} for suit in count.marriages)
            how = phrase("why.part.trumps" if trumps else "why.part.later", cards=listed(likely))
            enough = card_points(likely) + RICH_TRICK * len(likely) >= lacking
            key = "rest_and_musik" if self.bidding else "rest_from" if enough else "rest_and_falls"
            yield count.step(), say(key, parts=how)
        if self.bidding:
            yield count.step(), say("rest_from_musik", points=lacking)
        elif count.sure:
            yield count.step(), say("rest_falls", points=lacking)

    def faults(self, lower: int = 0) -> Iterator[Steps]:
        """Why the contract is missed where a `lower` one is not, the most particular first."""
        count, number = self.count, self.number
        played = self.missed & ~self.conceded or self.missed
        if not self.bidding and self.spare < 0:
            yield (say("out_of_reach", number=number, points=number + self.spare),)
        yield from self._undeclared(played, lower)
        dangers = list(self._dangers(played))
        if not self.bidding and 0 <= self.spare <= TIGHT:
            key = "tight" if count.marriages else "tight_unmarried"
            tight = say(key, number=number, count=self.spare)
            yield (tight if self.spare else say("every_point", number=number), *dangers)
        if not self.bidding and count.own < number <= count.total:
            yield count.step(), say("thin", points=count.own, number=number)
        elif count.total >= number:
            yield from [(count.step(), *dangers)] * bool(dangers)
        elif not self.bidding:
            yield count.step(), say("short", number=number, points=number - count.total), *dangers
        else:
            if hopes := self._hopes():
                yield count.step(), say("needs_pairing", number=number, cards=hopes)
            yield count.step(), say("needs_musik", number=number, points=number - count.total)

    def _undeclared(self, missed: int, lower: int) -> Iterator[Steps]:
        count = self.count
        for suit, points in reversed(count.marriages.items()):
            without = count.total - points
            vital = (without < self.number or self.spare < points) and lower <= without + SLACK
            if vital and self.pair.mostly(~self.traces.declares(self.me, halves(suit)), missed):
                needs = say("needs_marriage", number=self.number, marriage=marriage(suit))
                if not count.has_entry:
                    yield needs, say("no_entry")
                elif len(count.marriages) > 1:
                    yield needs, say("second_needs_lead")

    def _dangers(self, missed: int) -> Iterator[Phrase]:
        """The cards that take tricks from the seat when it misses, and what that leads to."""
        traces, facts, count, mostly = self.traces, self.facts, self.count, self.pair.mostly
        lost = {
            top: union(traces.wins(seat, top) for seat in facts.others)
            for top in facts.out
            if any(top < card for card in of_suit(count.hand, top.suit))
        }
        tops = [top for top, playouts in lost.items() if mostly(playouts, missed, 0.25)]
        if mostly(union(lost[top] for top in tops), missed):
            yield say("losers", cards=tops)
        couples = [card for couple in COUPLES.values() for card in couple]
        if mostly(union(traces.declares(seat, couples) for seat in facts.others), missed):
            yield say("their_trumps")
