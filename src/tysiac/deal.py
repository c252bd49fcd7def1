"""One deal, with every card known, and how each move changes it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from tysiac.auction import DARK_BID, GOLDEN_BID, may_go_dark
from tysiac.cards import PACK, Card, card_points, in_order
from tysiac.choices import Choices
from tysiac.moves import Kind, Move
from tysiac.position import Cards, Phase, Position, active_seats
from tysiac.refusals import IllegalMove
from tysiac.rules import Rules
from tysiac.scoring import Ending, Standing, is_golden, settle, sitter_points
from tysiac.tricks import play_card, playable

_T = TypeVar("_T")
# Python 3.11 is slow to look a member up, and most moves need these.
_CARD, _PLAY = Kind.CARD, Phase.PLAY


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
        hands: tuple[Cards, ...] = ((),) * rules.players
        for place, seat in enumerate(active):
            hands = _put(hands, seat, in_order(pack[place * size : (place + 1) * size]))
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
            deal._set(golden=True, bids=_put(deal.bids, active[0], GOLDEN_BID))
            deal._auction_won(active[0])
        elif may_go_dark(rules, deal.scores, active[0]):
            deal._set(phase=Phase.DARK)
        return deal

    @property
    def cards(self) -> Cards:
        """The pack that deals these hands again."""
        return sum([*(self.dealt[seat] for seat in self.active), *self.musiks], ())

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
        return self.played((move,))

    def played(self, moves: Iterable[Move]) -> Deal:
        """Return the deal after these moves, or raise ``IllegalMove``."""
        # The steps below change this one copy, which nobody else has yet.
        deal = object.__new__(Deal)
        object.__setattr__(deal, "__dict__", vars(self).copy())
        made = []
        for move in moves:
            seat = deal.turn
            if seat is None:
                raise IllegalMove("no_deal")
            if (
                move.kind is _CARD
                and deal.phase is _PLAY
                and (card := move.cards[0])
                and card in playable(deal.rules, deal.hands[seat], deal.trick, deal.trumps)
            ):
                deal._card(seat, card, declared=False)
            elif refusal := deal._choices(seat).refusal(move):
                raise refusal
            else:
                deal._make(seat, move)
            made.append((seat, move))
        deal._set(history=(*self.history, *made))
        return deal

    def _choices(self, seat: int) -> Choices:
        return Choices(self, seat, self.hands[seat], self.musik)

    def _set(self, **changes: Any) -> None:
        vars(self).update(changes)

    def _make(self, seat: int, move: Move) -> None:
        match move.kind:
            case Kind.BID | Kind.PASS | Kind.DARK:
                self._call(seat, move)
            case Kind.GIVE | Kind.DISCARD:
                self._part_with(seat, move)
            case Kind.CONTRACT:
                self._set(contract=move.number, phase=Phase.PLAY)
            case Kind.CARD | Kind.MARRIAGE:
                self._card(seat, move.card, declared=move.kind is Kind.MARRIAGE)
            case Kind.LOOK:
                self._set(phase=Phase.AUCTION)
            case Kind.TAKE:
                self._take(seat, move.number - 1, Phase.DISCARD)
            case Kind.REDEAL:
                self._end(Ending.REDEAL)
            case Kind.CONCEDE:
                self._end(Ending.CONCEDED)

    def _call(self, seat: int, move: Move) -> None:
        if move.kind is Kind.PASS:
            self._set(passed=_put(self.passed, seat, value=True))
        else:
            dark = move.kind is Kind.DARK
            bids = _put(self.bids, seat, DARK_BID if dark else move.number)
            self._set(bids=bids, dark=dark, phase=Phase.AUCTION)
        still_in = [other for other in (*self.after(seat), seat) if not self.passed[other]]
        if not still_in:
            self._end(Ending.REDEAL)
        elif len(still_in) == 1 and self.bid:
            self._auction_won(still_in[0])
        else:
            self._set(turn=still_in[0])

    def _auction_won(self, seat: int) -> None:
        self._set(bidder=seat, turn=seat, phase=Phase.TAKE)
        if len(self.musiks) == 1:
            self._take(seat, 0, Phase.GIVE)

    def _take(self, seat: int, musik: int, phase: Phase) -> None:
        hand = in_order(self.hands[seat] + self.musiks[musik])
        self._set(hands=_put(self.hands, seat, hand), taken=musik, phase=phase)

    def _part_with(self, seat: int, move: Move) -> None:
        hands, cards = self.hands, move.seen
        for card in cards:
            hands = _without(hands, seat, card)
        if move.kind is Kind.DISCARD:
            self._set(discards=cards)
        else:
            for other, gift in zip(self.after(seat), cards, strict=True):
                hands = _put(hands, other, in_order((*hands[other], gift)))
        self._set(hands=hands, phase=Phase.CONTRACT)

    def _card(self, seat: int, card: Card, *, declared: bool) -> None:
        now = self.__dict__
        now["hands"] = hands = _without(self.hands, seat, card)
        last = not (hands[seat] or any(hands))
        leftovers = card_points(self.leftovers) if last else 0
        now["turn"], now["trick"], now["trumps"], now["points"], marriage, gathered = play_card(
            self, seat, card, declared=declared, leftovers=leftovers
        )
        if marriage:
            now["marriages"] += (marriage,)
        if gathered:
            now["tricks"] += (gathered,)
        if last:
            self._end(Ending.PLAYED)

    def _end(self, ending: Ending) -> None:
        cards, sitter = list(self.points), self.sitter
        marriages, tricks = [0] * len(cards), [0] * len(cards)
        for marriage in self.marriages:
            marriages[marriage.seat] += marriage.points
            cards[marriage.seat] -= marriage.points
        for trick in self.tricks:
            tricks[trick.winner] += 1
        if sitter is not None and ending is Ending.PLAYED:
            cards[sitter], marriages[sitter] = sitter_points(self.rules, self.musik)
        outcome = self.outcome(ending, tuple(cards), tuple(marriages), tuple(tricks))
        self._set(phase=Phase.OVER, turn=None, result=settle(self.rules, self.standings, outcome))


def _whole_pack(cards: Iterable[Card | str] | str) -> Cards:
    pack = tuple(map(Card.parse, cards.split() if isinstance(cards, str) else cards))
    if in_order(pack) == PACK:
        return pack
    if twice := [str(card) for card, count in Counter(pack).items() if count > 1]:
        raise ValueError(f"the pack holds {' '.join(twice)} more than once")
    missing = " ".join(str(card) for card in PACK if card not in pack)
    raise ValueError(f"a deal takes 24 cards, not {len(pack)}: missing {missing}")


def _put(values: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)


def _without(hands: tuple[Cards, ...], seat: int, card: Card) -> tuple[Cards, ...]:
    hand, changed = list(hands[seat]), list(hands)
    hand.remove(card)
    changed[seat] = tuple(hand)
    return tuple(changed)
