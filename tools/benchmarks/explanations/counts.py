"""Tests of what a step says about points, bids and totals."""

from collections.abc import Iterator

from tools.benchmarks.explanations.scene import Scene, details_of, halves
from tysiac.cards import ACE_MARRIAGE, ACES, MARRIAGES, PACK, Card, Suit, card_points, married_suits
from tysiac.moves import CONCEDE
from tysiac.protocol.explanations import Phrase
from tysiac.scoring import points_needed
from tysiac.tricks import marriage_points


def _parts(phrase: Phrase) -> Iterator[Phrase]:
    if phrase.key.startswith("why.join."):
        yield from (p for each in details_of(phrase).values() for p in _parts(each))
    else:
        yield phrase


def _sum(parts: Phrase) -> int:
    return sum(details_of(part).get("points", card_points(PACK)) for part in _parts(parts))


class CountTests(Scene):
    """A contract is counted with the cards that stay, whichever move is the gift."""

    @property
    def _counted(self) -> set[Card]:
        parted = {*self._better.seen, *self._other.seen}
        return self._hand if self._deal.phase == "play" else self._hand - parted

    def _are_sure(self, cards: set[Card]) -> bool:
        """Led from the top they win, however the rest lie."""
        for suit in Suit:
            mine = sorted(card for card in cards if card.suit is suit)
            theirs = [card for card in PACK if card.suit is suit and card not in self._counted]
            if any(min(theirs) < card for card in mine[: len(theirs)]):
                return False
        return True

    def counted(self, parts: Phrase) -> bool:
        for part in _parts(parts):
            details = details_of(part)
            cards = {*details.get("cards", ())}
            if "marriage" in details:
                cards = halves(details["marriage"])
                if details["points"] != MARRIAGES.get(details["marriage"], ACE_MARRIAGE):
                    return False
            if not cards <= self._counted or (
                part.key == "why.part.tricks" and not self._are_sure(cards)
            ):
                return False
        return True

    def all_sure(self, _: None) -> bool:
        return self._are_sure(self._counted)

    def summed(self, total: int) -> bool:
        return total == _sum(self.details["parts"])

    def _count(self) -> int:
        steps = (s for s in self._steps if s.key.startswith(("why.line.count", "why.line.every_t")))
        return next((_sum(details_of(step)["parts"]) for step in steps), 0)

    def rest(self, points: int) -> bool:
        named = [move.number for move in (self._better, self._other) if move.number]
        return self._count() + points in (named or [self._deal.bid])

    def own(self, points: int) -> bool:
        parts = [details_of(part) for part in _parts(details_of(self._steps[0])["parts"])]
        return points == sum(
            card_points(p["cards"]) if "cards" in p else p["points"] for p in parts
        )

    def last_stretch(self, _: None) -> bool:
        return bool(self._after() >= self.details["total"] == self._deal.rules.barrel)

    def covered(self, number: int) -> bool:
        return self._count() >= number

    def needed(self, points: int) -> bool:
        deal, seat = self._deal, int(self.details.get("seat", self._me))
        return seat == deal.bidder and points == deal.needed - deal.points[seat]

    def made(self, _: None) -> bool:
        return self._deal.points[self._deal.bidder or 0] >= self._deal.needed

    def aceless(self, _: None) -> bool:
        return self._counted.isdisjoint(ACES)

    def unmarried(self, _: None) -> bool:
        return not marriage_points(self._deal.rules, self._counted)

    def bare(self, _: None) -> bool:
        return self.aceless(None) and self.unmarried(None)

    def two_marriages(self, _: None) -> bool:
        aces = self._deal.rules.ace_marriage and {*ACES} <= self._counted
        return len(married_suits(self._counted)) + aces > 1

    def two_players(self, _: None) -> bool:
        return self._deal.rules.players == 2

    def bolts(self, _: None) -> bool:
        return self._deal.rules.bolts != "no"

    def most(self, points: int) -> bool:
        return points == card_points(PACK) + marriage_points(self._deal.rules, self._counted)

    def nearly_all(self, number: int) -> bool:
        most = card_points(PACK) + marriage_points(self._deal.rules, self._counted)
        return 0 <= most - points_needed(self._deal.rules, number) < 15

    def spare(self, points: int | None) -> bool:
        return self.most(points_needed(self._deal.rules, self.details["number"]) + (points or 0))

    def leader(self, seat: int) -> bool:
        return bool(self._deal.bids[seat] == self._deal.bid == self.details["number"])

    def forced_to_open(self, _: None) -> bool:
        deal, first = self._deal, self._deal.active[0]
        stuck = self.details["seat"] == first == deal.play(self._better).bidder
        return deal.rules.forced_opening and bool(stuck)

    def total(self, total: int) -> bool:
        return total == self._deal.scores[int(self.details.get("seat", self._me))]

    def _after(self) -> int:
        doubled = self._deal.golden or self._deal.dark
        return int(self._deal.scores[self._me] + self.details["number"] * (1 + doubled))

    def reaches_target(self, _: None) -> bool:
        return self._after() >= self._deal.rules.target

    def lands_on_555(self, _: None) -> bool:
        return self._deal.rules.reset_555 and self._after() == 555

    def reaches_barrel(self, _: None) -> bool:
        rules = self._deal.rules
        return rules.barrel_holds and bool(self._after() >= self.details["total"] == rules.barrel)

    def on_barrel(self, _: None) -> bool:
        return self._deal.rules.on_barrel(self._deal.scores[self.details.get("seat", self._me)])

    def limit(self, _: None) -> bool:
        return bool(self.details["number"] == 120) and self._deal.rules.bid_limit != "none"

    def conceded(self, points: int) -> bool:
        result = self._deal.play(CONCEDE).result
        assert result is not None
        return any(result.lines[seat].change == points for seat in self._deal.after(self._me))
