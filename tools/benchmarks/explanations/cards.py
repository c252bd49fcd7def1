"""Tests of what a step says about cards, marriages and players."""

from tools.benchmarks.explanations.scene import Cards, Scene, details_of, halves
from tysiac.cards import ACE_MARRIAGE, ACES, MARRIAGES, Card, Suit, card_points, married_suits
from tysiac.moves import Kind, Move
from tysiac.tricks import beats, marriage_points, playable, winning


class CardTests(Scene):
    """`card` is the one that the others are compared with."""

    @property
    def _card(self) -> Card:
        card: Card = self.details["card"][0]
        return card

    def _over(self, card: Card) -> set[Card]:
        return {each for each in self._out if beats(each, card, None)}

    def _trumps(self) -> Suit | None:
        move = self._better if self._card in self._better.cards else self._other
        return self._deal.play(move).trumps

    def _lacking(self) -> int:
        """What the bidder still needs, beyond the points in this trick."""
        deal = self._deal
        return deal.needed - deal.points[deal.bidder or 0] - card_points(c for _, c in deal.trick)

    def mine(self, cards: Cards) -> bool:
        return {*cards} <= self._hand

    def left(self, cards: Cards) -> bool:
        return {*cards} <= self._left

    def out(self, cards: Cards) -> bool:
        return {*cards} <= self._out

    def played(self, cards: Cards) -> bool:
        return {*cards} <= {*self._better.seen}

    def led(self, cards: Cards) -> bool:
        return self.played(cards) and not self._deal.trick and self._deal.phase == "play"

    def other(self, cards: Cards) -> bool:
        return {*cards} <= {*self._other.seen}

    def kept(self, cards: Cards) -> bool:
        return self.other(cards) and self.left(cards)

    def declares(self, cards: Cards) -> bool:
        return self.led(cards) and self._better.kind is Kind.MARRIAGE

    def high(self, cards: Cards) -> bool:
        return not any(map(self._over, cards))

    def run(self, cards: Cards) -> bool:
        """Led from the top, none meets a higher card, however the rest lie."""
        theirs = [card for card in self._out if card.suit is cards[0].suit]
        return self.high(sorted(cards)[: len(theirs)])

    def ace(self, cards: Cards) -> bool:
        return {*cards} <= {*ACES}

    def above(self, cards: Cards) -> bool:
        return {*cards} <= self._over(self._card)

    def all_above(self, cards: Cards) -> bool:
        return {*cards} == self._over(self._card)

    def suit_out(self, cards: Cards) -> bool:
        return {*cards} == {card for card in self._out if card.suit is self._card.suit}

    def promoted(self, _: Cards) -> bool:
        """An earlier step has named the one card above it."""
        return any({*details_of(s).get("cards", ())} == self._over(self._card) for s in self._steps)

    def forced(self, cards: Cards) -> bool:
        """With any cards of the suit beside it, whatever the player before does."""
        after = self._deal.play(self._better)
        suit = [card for card in self._out if card.suit is self._card.suit]
        tricks = [after.trick, *((*after.trick, (0, card)) for card in self._out - {*cards})]
        return all([*playable(after.rules, suit, each, after.trumps)] == cards for each in tricks)

    def heads(self, cards: Cards) -> bool:
        return winning((*self._deal.trick, (self._me, cards[0])), self._deal.trumps)[0] == self._me

    def winning(self, cards: Cards) -> bool:
        return winning(self._deal.trick, self._deal.trumps) == (self.details["seat"], cards[0])

    def next_out(self, cards: Cards) -> bool:
        return cards == sorted(card for card in self._out if card.suit is self._card.suit)[:1]

    def gone(self, suit: Suit) -> bool:
        return all(card.suit is not suit for card in self._out)

    def no_trumps_out(self, _: None) -> bool:
        return all(card.suit is not self._deal.trumps for card in self._out)

    def untrumpable(self, _: None) -> bool:
        return self._better.card.suit is self._deal.trumps or self.no_trumps_out(None)

    def higher(self, cards: Cards) -> bool:
        return beats(cards[0], self._card, None)

    def taker(self, seat: int) -> bool:
        return self._deal.play(self._other).tricks[len(self._deal.tricks)].winner == seat

    def makes(self, points: int) -> bool:
        return self._me == self._deal.bidder and points >= self._lacking()

    def loses(self, cards: Cards) -> bool:
        return not self.heads(cards)

    def certain(self, cards: Cards) -> bool:
        """It takes the trick, and with it the contract."""
        last = len(self._deal.trick) == len(self._deal.active) - 1
        safe = last or not any(beats(each, cards[0], self._deal.trumps) for each in self._out)
        return safe and self.heads(cards) and cards[0].points >= self._lacking()

    def enough_for_them(self, cards: Cards) -> bool:
        return cards[0].points >= self._lacking()

    def cheaper(self, cards: Cards) -> bool:
        return bool(cards[0].points < self.details["card_kept"][0].points)

    def played_points(self, points: int) -> bool:
        return points == self._better.card.points

    def trump(self, cards: Cards) -> bool:
        return cards[0].suit is self._trumps()

    def plain(self, cards: Cards) -> bool:
        return not self.trump(cards)

    def trumps_out(self, cards: Cards) -> bool:
        return {*cards} == {card for card in self._out if card.suit is self._trumps()}

    def couple_out(self, cards: Cards) -> bool:
        return self.out(cards) and {*cards} == halves(self._card.suit)

    def other_half(self, cards: Cards) -> bool:
        return {*cards, self._card} == halves(self._card.suit)

    def guarded(self, cards: Cards) -> bool:
        (ward,) = cards
        return self.left(cards) and beats(ward, self._card, None) and len(self._over(ward)) == 1

    def of_card(self, suit: Suit) -> bool:
        return self._card.suit is suit

    def emptied(self, suit: Suit) -> bool:
        return all(card.suit is not suit for card in self._left)

    def longer(self, suit: Suit) -> bool:
        suits = [card.suit for card in self._hand]
        return suits.count(suit) > suits.count(self._better.card.suit)

    def unplayed(self, suit: Suit) -> bool:
        return halves(suit) <= self._out | {*self._better.seen, *self._other.seen}

    def married(self, suit: Suit) -> bool:
        return suit in married_suits(self._left)

    def married_still(self, _: None) -> bool:
        return marriage_points(self._deal.rules, self._left) > 0

    def whole(self, suit: Suit | None) -> bool:
        return halves(suit) <= self._left

    def broken(self, suit: Suit | None) -> bool:
        return halves(suit) <= self._hand and not self.whole(suit)

    def blocked(self, suit: Suit) -> bool:
        return not halves(suit).isdisjoint(self._left)

    def _declares(self, move: Move, suit: Suit | None) -> bool:
        return self._deal.play(move).marriages[len(self._deal.marriages) :] == ((self._me, suit),)

    def declared(self, suit: Suit | None) -> bool:
        return self._declares(self._better, suit)

    def declined(self, suit: Suit | None) -> bool:
        return self._declares(self._other, suit) and not self.declared(suit)

    def worth(self, points: int) -> bool:
        return points == MARRIAGES.get(self.details["marriage"], ACE_MARRIAGE)

    def cashed(self, number: int) -> bool:
        """The first step's cards and marriage make the contract, with no trumps to fear."""
        first = details_of(self._steps[0])
        points = card_points(first["cards"]) + MARRIAGES.get(first["marriage"], ACE_MARRIAGE)
        return number == self._deal.contract and not self._deal.trumps and points >= self._lacking()

    def void(self, seat: int) -> bool:
        suit = self.details["suit"]
        shown = (dict(t).get(seat) for t in self._tricks if t and t[0][1].suit is suit)
        return any(card and card.suit is not suit for card in shown)

    def defender(self, seat: int) -> bool:
        return seat in self._deal.after(self._me) and seat != self._deal.bidder

    def partner(self, seat: int) -> bool:
        return self.defender(seat) and self._me != self._deal.bidder

    def receiver(self, seat: int) -> bool:
        return self._card in self._deal.play(self._better).hands[seat]
