"""One deal, with every card known, and how each move changes it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from tysiac.auction import DARK_BID, GOLDEN_BID, may_go_dark
from tysiac.cards import PACK, Card, card_points
from tysiac.choices import Choices
from tysiac.moves import Kind, Move
from tysiac.position import Cards, Phase, Position, active_seats
from tysiac.refusals import IllegalMove
from tysiac.rules import Rules
from tysiac.scoring import Ending, Standing, is_golden, settle, sitter_points
from tysiac.tricks import play_card

_T = TypeVar("_T")


@dataclass(frozen=True, kw_only=True)
class Deal(Position):
    """The whole truth of a deal. Players never get one: they get a `View`."""

    dealt: tuple[Cards, ...]
    """Each seat's first hand, sorted."""
    musiks: tuple[Cards, ...]
    hands: tuple[Cards, ...]
    discards: Cards = ()
    history: tuple[tuple[int, Move], ...] = ()

    @staticmethod
    def start(
        rules: Rules,
        dealer: int,
        standings: tuple[Standing, ...],
        number: int,
        cards: Iterable[Card | str] | str,
    ) -> Deal:
        """Deal a pack: the first hand's cards, each next player's, then the musiks."""
        pack, active = _whole_pack(cards), active_seats(rules, dealer)
        size = 10 if rules.players == 2 else 7
        by_seat = {s: tuple(sorted(pack[i * size : (i + 1) * size])) for i, s in enumerate(active)}
        hands = tuple(by_seat.get(seat, ()) for seat in range(rules.players))
        deal = Deal(
            rules=rules,
            dealer=dealer,
            standings=standings,
            number=number,
            active=active,
            bids=(0,) * rules.players,
            passed=(False,) * rules.players,
            points=(0,) * rules.players,
            phase=Phase.AUCTION,
            turn=active[0],
            dealt=hands,
            hands=hands,
            musiks=(pack[20:22], pack[22:]) if rules.players == 2 else (pack[21:],),
        )
        if is_golden(rules, number):
            golden = deal._with(golden=True, bids=_put(deal.bids, active[0], GOLDEN_BID))
            return golden._auction_won(active[0])
        if may_go_dark(rules, deal.scores, active[0]):
            return deal._with(phase=Phase.DARK)
        return deal

    @property
    def cards(self) -> Cards:
        """The pack that deals these hands again."""
        packets = (*(self.dealt[seat] for seat in self.active), *self.musiks)
        return tuple(card for packet in packets for card in packet)

    @property
    def musik(self) -> Cards:
        """The musik that the bidder took, if they have yet."""
        return () if self.taken is None else self.musiks[self.taken]

    @property
    def leftovers(self) -> Cards:
        """The cards that go with the last trick: two players' discards and other musik."""
        other = (card for i, musik in enumerate(self.musiks) if i != self.taken for card in musik)
        return (*self.discards, *other)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves open to the seat on turn."""
        return () if self.turn is None else self._choices(self.turn).legal()

    def restarted(self) -> Deal:
        """Return this deal as it stood before its first move."""
        return Deal.start(self.rules, self.dealer, self.standings, self.number, self.cards)

    def play(self, move: Move) -> Deal:
        """Return the deal after a move by the seat on turn, or raise ``IllegalMove``."""
        seat = self.turn
        if seat is None:
            raise IllegalMove("no_deal")
        if refusal := self._choices(seat).refusal(move):
            raise refusal
        deal = self._with(history=(*self.history, (seat, move)))
        match move.kind:
            case Kind.CARD | Kind.MARRIAGE:
                deal = deal._card(seat, move)
            case Kind.BID | Kind.PASS | Kind.DARK:
                deal = deal._call(seat, move)
            case Kind.LOOK:
                deal = deal._with(phase=Phase.AUCTION)
            case Kind.TAKE:
                deal = deal._take(seat, move.number - 1, Phase.DISCARD)
            case Kind.GIVE | Kind.DISCARD:
                deal = deal._part_with(seat, move)
            case Kind.CONTRACT:
                deal = deal._with(contract=move.number, phase=Phase.PLAY)
            case Kind.REDEAL:
                deal = deal._end(Ending.REDEAL)
            case Kind.CONCEDE:
                deal = deal._end(Ending.CONCEDED)
        return deal

    def _choices(self, seat: int) -> Choices:
        return Choices(self, seat, self.hands[seat], self.musik)

    def _with(self, **changes: Any) -> Deal:
        # Several times quicker than dataclasses.replace, and every move comes through here.
        deal = object.__new__(Deal)
        vars(deal).update(vars(self), **changes)
        return deal

    def _call(self, seat: int, move: Move) -> Deal:
        if move.kind is Kind.PASS:
            deal = self._with(passed=_put(self.passed, seat, value=True))
        else:
            dark = move.kind is Kind.DARK
            bids = _put(self.bids, seat, DARK_BID if dark else move.number)
            deal = self._with(bids=bids, dark=dark, phase=Phase.AUCTION)
        still_in = [other for other in (*self.after(seat), seat) if not deal.passed[other]]
        if not still_in:
            return deal._end(Ending.REDEAL)
        if len(still_in) == 1 and deal.bid:
            return deal._auction_won(still_in[0])
        return deal._with(turn=still_in[0])

    def _auction_won(self, seat: int) -> Deal:
        deal = self._with(bidder=seat, turn=seat, phase=Phase.TAKE)
        return deal if len(self.musiks) > 1 else deal._take(seat, 0, Phase.GIVE)

    def _take(self, seat: int, musik: int, phase: Phase) -> Deal:
        hand = tuple(sorted(self.hands[seat] + self.musiks[musik]))
        return self._with(hands=_put(self.hands, seat, hand), taken=musik, phase=phase)

    def _part_with(self, seat: int, move: Move) -> Deal:
        hands = _put(self.hands, seat, _without(self.hands[seat], move.seen))
        if move.kind is Kind.DISCARD:
            return self._with(hands=hands, discards=move.seen, phase=Phase.CONTRACT)
        for other, gift in zip(self.after(seat), move.seen, strict=True):
            hands = _put(hands, other, tuple(sorted((*hands[other], gift))))
        return self._with(hands=hands, phase=Phase.CONTRACT)

    def _card(self, seat: int, move: Move) -> Deal:
        hands = _put(self.hands, seat, _without(self.hands[seat], move.cards))
        last = not any(hands)
        leftovers = card_points(self.leftovers) if last else 0
        after = play_card(
            self, seat, move.card, declared=move.kind is Kind.MARRIAGE, leftovers=leftovers
        )
        deal = self._with(
            hands=hands,
            turn=after.turn,
            trick=after.trick,
            trumps=after.trumps,
            points=after.points,
            marriages=(*self.marriages, after.marriage) if after.marriage else self.marriages,
            tricks=(*self.tricks, after.gathered) if after.gathered else self.tricks,
        )
        return deal._end(Ending.PLAYED) if last else deal

    def _end(self, ending: Ending) -> Deal:
        seats, sitter = range(self.rules.players), self.sitter
        marriages = [sum(m.points for m in self.marriages if m.seat == seat) for seat in seats]
        cards = [self.points[seat] - marriages[seat] for seat in seats]
        if sitter is not None and ending is Ending.PLAYED:
            cards[sitter], marriages[sitter] = sitter_points(self.rules, self.musik)
        outcome = replace(
            self.outcome(ending),
            cards=tuple(cards),
            marriages=tuple(marriages),
            tricks=tuple(sum(trick.winner == seat for trick in self.tricks) for seat in seats),
        )
        result = settle(self.rules, self.standings, outcome)
        return self._with(phase=Phase.OVER, turn=None, result=result)


def _whole_pack(cards: Iterable[Card | str] | str) -> Cards:
    pack = tuple(map(Card.parse, cards.split() if isinstance(cards, str) else cards))
    if twice := [str(card) for card, count in Counter(pack).items() if count > 1]:
        raise ValueError(f"the pack holds {' '.join(twice)} more than once")
    if len(pack) != len(PACK):
        missing = " ".join(str(card) for card in PACK if card not in pack)
        raise ValueError(f"a deal takes 24 cards, not {len(pack)}: missing {missing}")
    return pack


def _put(values: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _without(hand: Cards, cards: tuple[Card | None, ...]) -> Cards:
    return tuple([card for card in hand if card not in cards])
