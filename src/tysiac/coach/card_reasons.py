"""Reasons for playing a card. Each holds in every layout that the seat could be facing."""

from collections.abc import Iterator

from tysiac.bots.knowledge import Knowledge
from tysiac.cards import ACE_MARRIAGE, COUPLES, MARRIAGES, Card, Rank, card_points, married_suits
from tysiac.coach.reasons import Reason
from tysiac.moves import Kind, Move
from tysiac.tricks import beats, winning
from tysiac.view import View


def card_reasons(view: View, move: Move) -> Iterator[Reason]:
    play = _Play(view, move)
    yield from play.gains()
    yield from play.following() if view.trick else play.leading()
    yield from play.keeps()


class _Play:
    """A card as it would lie on the trick."""

    def __init__(self, view: View, move: Move) -> None:
        self.view, self.card = view, move.card
        self.declares = move.kind is Kind.MARRIAGE
        self.aces = self.declares and self.card.rank is Rank.ACE
        self.trumps = self.card.suit if self.declares and not self.aces else view.trumps
        self.kept = [card for card in view.hand if card is not self.card]
        self.others = {other.card for other in view.legal_moves if other.cards} - {self.card}
        self.trick = (*view.trick, (view.seat, self.card))
        self.leader, self.best = winning(self.trick, self.trumps)
        knowledge = Knowledge(view)
        self.possible = {seat: knowledge.may_hold(seat) for seat in view.after(view.seat)}
        to_play = view.after(view.seat)[: len(view.active) - len(self.trick)]
        self.settled = not any(self._may_beat(seat, self.best) for seat in to_play)
        self.wins = self.settled and self.leader == view.seat

    def _may_beat(self, seat: int, card: Card) -> bool:
        return any(beats(other, card, self.trumps) for other in self.possible[seat])

    def gains(self) -> Iterator[Reason]:
        view, gain = self.view, 0
        if self.declares:
            gain = ACE_MARRIAGE if self.aces else MARRIAGES[self.card.suit]
            marriage = "aces" if self.aces else self.card.suit
            yield Reason("declares", {"marriage": marriage, "points": gain})
        if self.wins:
            gain += card_points(card for _, card in self.trick)
        if view.seat == view.bidder and 0 < (view.contract or 0) - view.points[view.seat] <= gain:
            yield Reason("makes_contract")
        if self.wins and (married := married_suits(self.kept)):
            yield Reason("wins_to_declare", {"marriage": married[0]})
        elif self.wins:
            yield Reason("wins_trick")

    def leading(self) -> Iterator[Reason]:
        view, suit = self.view, self.card.suit
        holders = [s for s, cards in self.possible.items() if any(c.suit is suit for c in cards)]
        higher = any(
            card.suit is suit and card < self.card
            for cards in self.possible.values()
            for card in cards
        )
        if suit is view.trumps and holders and view.seat == view.bidder and not self.declares:
            yield Reason("draws_trumps")
        if not self.wins and not higher and holders and self.card.rank is not Rank.ACE:
            yield Reason("top_card", {"suit": suit})
        if view.bidder is not None and view.bidder not in (view.seat, *holders):
            yield Reason("bidder_void", {"suit": suit})
        if not self.wins and higher and self._cheapest():
            yield Reason("cheap_lead")

    def following(self) -> Iterator[Reason]:
        view = self.view
        if self.leader == view.seat:
            return
        partner = view.bidder not in (view.seat, self.leader)
        if partner and self.settled and any(self.card.points > c.points for c in self.others):
            yield Reason("feeds_partner", {"seat": self.leader, "points": self.card.points})
        elif not (partner and self.settled) and self._cheapest():
            yield Reason("gives_least")

    def keeps(self) -> Iterator[Reason]:
        """What another legal card would have given up."""
        for suit in married_suits(self.kept):
            if self.others & {*COUPLES[suit]} and self.view.trick:
                yield Reason("keeps_marriage", {"marriage": suit})
                break
        for ten in (card for card in self.kept if card.rank is Rank.TEN):
            guards = [card for card in self.kept if card.suit is ten.suit and card is not ten]
            ace_out = any(Card(Rank.ACE, ten.suit) in cards for cards in self.possible.values())
            spare = self.card.suit is not ten.suit and len(guards) == 1
            if spare and ace_out and guards[0] in self.others and self.view.trick:
                yield Reason("guards_ten", {"suit": ten.suit})

    def _cheapest(self) -> bool:
        points = [card.points for card in self.others]
        return bool(points) and self.card.points <= min(points) and self.card.points < max(points)
