"""What one seat can work out, during the tricks, about how the unseen cards lie.

It is only what the rules in force prove, and never a guess from how well the others play.
"""

import random
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from math import comb

from tysiac.auction import UNMARRIED_LIMIT, bid_limit
from tysiac.cards import ACES, COUPLES, PACK, Card
from tysiac.moves import Kind
from tysiac.position import Cards
from tysiac.tricks import playable
from tysiac.view import View

Hands = tuple[Cards, ...]


class Layouts:
    """The unseen cards lie in two places: two opponents' hands, or one hand and the table."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._others = view.after(view.seat)
        self._played: list[list[Card]] = [[] for _ in view.bids]
        self._tricks = [*(trick.plays for trick in view.tricks), view.trick]
        for trick in self._tricks:
            for seat, card in trick:
                self._played[seat].append(card)
        self._giver, self._parted = next(
            (seat, move.cards) for seat, move in view.history if len(move.cards) == 2
        )
        self.played = [card for cards in self._played for card in cards]
        seen = {*view.hand, *self.played}
        self._unplayed = [card for card in PACK if card not in seen]
        self._may = {seat: set(self._unplayed) for seat in self._others}
        self._held: set[Card] = set()
        self._rule_out_by_play()
        self._place_known_cards()
        # A layout is a choice of the cards that fill the first opponent's hand.
        first, *second = self._others
        may = self._may[first]
        self._sure = may - self._may[second[0]] if second else may & self._held
        self._free = sorted(may - self._sure)
        self._room = view.hand_sizes[first] - len(self._sure)

    def may_hold(self, seat: int) -> Cards:
        """Every card that the play, the marriages, the gifts and the musik allow a seat."""
        return self.view.hand if seat == self.view.seat else tuple(self._may.get(seat, ()))

    def candidates(self) -> Iterator[Hands]:
        """The layouts that fit the tricks. `fits` checks each against the musik and the bidding."""
        return map(self._hands, combinations(self._free, self._room))

    def samples(self, most: int) -> Iterator[Hands]:
        """A few candidates that are unlike each other, the same ones each time."""
        chance = random.Random(0)
        for _ in range(min(most, comb(len(self._free), self._room) // 2)):
            yield self._hands(chance.sample(self._free, self._room))

    def _hands(self, chosen: Iterable[Card]) -> Hands:
        first = self._others[0]
        hands: list[Cards] = [() for _ in self._played]
        hands[self.view.seat], hands[first] = self.view.hand, (*self._sure, *chosen)
        for second in self._others[1:]:
            hands[second] = tuple(card for card in self._unplayed if card not in hands[first])
        return tuple(hands)

    def fits(self, hands: Hands) -> bool:
        """Whether some deal, gifts and discards lead to these hands with every bid allowed."""
        view, bidder = self.view, self._giver
        kept = [{*hand, *played} for hand, played in zip(hands, self._played, strict=True)]
        contract = view.contract or 0
        if contract > view.bid and not self._allows(kept[bidder], contract):
            return False
        defenders = view.after(bidder)
        for parted in self._partings(kept):
            dealt = {seat: kept[seat].difference(parted) for seat in defenders}
            taken = kept[bidder].union(parted)
            dealt[bidder] = taken.difference(view.musik)
            if taken.issuperset(view.musik) and all(
                self._allows(hand, view.bids[seat]) for seat, hand in dealt.items()
            ):
                return True
        return False

    def _allows(self, hand: set[Card], amount: int) -> bool:
        return amount <= UNMARRIED_LIMIT or amount <= bid_limit(self.view.rules, hand)

    def _partings(self, kept: list[set[Card]]) -> Iterator[Cards]:
        if len(self._others) == 2:
            gifts = zip(self.view.after(self._giver), self._parted, strict=True)
            return product(*(kept[seat] if card is None else (card,) for seat, card in gifts))
        if self._giver == self.view.seat:
            return iter([tuple(card for card in self._parted if card)])
        return combinations(set(self._unplayed) - kept[self._giver], 2)

    def _rule_out_by_play(self) -> None:
        view, trumps, marriages = self.view, None, iter(self.view.marriages)
        leads = [move for _, move in view.history if len(move.cards) == 1][:: len(view.active)]
        for lead, trick in zip(leads, self._tricks, strict=False):
            if lead.kind is Kind.MARRIAGE:
                trumps = next(marriages).suit or trumps
            suits = (lead.card.suit, trumps)
            for place, (seat, played) in enumerate(trick):
                if place == 0 or seat == view.seat:
                    continue
                before = trick[:place]
                # A card that would have made the play illegal cannot have been in the hand.
                self._may[seat] -= {
                    card
                    for card in self._may[seat]
                    if card.suit in suits
                    and playable(view.rules, (played, card), before, trumps)[0] is not played
                }

    def _place_known_cards(self) -> None:
        view = self.view
        places: list[tuple[int | None, Card | None]] = [
            (marriage.seat, card)
            for marriage in view.marriages
            for card in (COUPLES[marriage.suit] if marriage.suit else ACES)
        ]
        receivers = view.after(self._giver) if len(self._others) == 2 else (None, None)
        places += zip(receivers, self._parted, strict=True)
        if view.seat != self._giver and len(self._others) == 2:
            (third,) = set(self._others) - {self._giver}
            # Once the other defender's gift is known, the rest of the musik is the bidder's.
            theirs = {card for owner, card in places if owner == third}.union(self._played[third])
            if self._parted[receivers.index(third)] or not theirs.isdisjoint(view.musik):
                places += [(self._giver, card) for card in view.musik if card not in theirs]
        for owner, card in places:
            if card is None:
                continue
            self._held.add(card)
            for seat, cards in self._may.items():
                if seat != owner:
                    cards.discard(card)
