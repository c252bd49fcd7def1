"""Whether the rest of a deal is a formality.

It is when, in every layout that the seat could be facing, no choice by anyone can change any
score. The answer comes from the seat's view alone, so offering to play it out tells nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from tysiac.cards import (
    ACE_MARRIAGE,
    ACES,
    MARRIAGES,
    NINES,
    Card,
    Suit,
    card_points,
    married_suits,
)
from tysiac.position import Phase
from tysiac.scoring import Outcome, rounded, settle, sitter_points
from tysiac.tables.layouts import Hands, Layouts
from tysiac.tricks import Marriage, Play, beats, declares, has_ace_marriage, playable, winning
from tysiac.view import View

QUICK = 250
THOROUGH = 150_000
_SAMPLES = 8
_BETWEEN_BREAKS = 50
_FEW_VERDICTS = 4
_RICHEST_MUSIK = 150

_Verdict = tuple[int, bool]
"""What scoring reads of one seat: its points, as far as they matter, and if it took a trick."""


class _OutOfWork(Exception):
    pass


class _Node(NamedTuple):
    hands: Hands
    turn: int
    trick: tuple[Play, ...]
    trumps: Suit | None
    points: tuple[int, ...]
    took: tuple[bool, ...]
    left: int
    """Card points that nobody has gathered yet."""


def is_settled(
    view: View, work: int = THOROUGH, go_on: Callable[[], bool] = lambda: True
) -> bool | None:
    """Decide for the seat on turn, or return None after trying `work` cards and layouts.

    `go_on` is asked every so often, and may pause the search or end it.
    """
    if view.phase is not Phase.PLAY or view.turn != view.seat or len(view.hand) < 2:
        return False
    try:
        return _Search(view, work, go_on).settled()
    except _OutOfWork:
        return None


class _Search:
    def __init__(self, view: View, work: int, go_on: Callable[[], bool]) -> None:
        self._go_on = go_on
        self._view, self._rules, self._work = view, view.rules, work
        self._layouts = Layouts(view)
        self._known: dict[tuple[_Verdict, ...], Hashable] = {}
        self._seen: set[_Node] = set()

    def settled(self) -> bool:
        view, layouts = self._view, self._layouts
        took = {trick.winner for trick in view.tricks}
        seats = range(self._rules.players)
        start = _Node(
            hands=tuple(map(layouts.may_hold, seats)),
            turn=view.seat,
            trick=view.trick,
            trumps=view.trumps,
            points=view.points,
            took=tuple(seat in took for seat in seats),
            left=120 - sum(trick.points for trick in view.tricks),
        )
        # Hands that hold all that they might are a bound on every layout at once.
        if not self._redeal_open(start.hands) and self._foregone(start) is not None:
            return True
        # A few quick lines in unlike layouts nearly always show a choice that matters.
        for hands in self._fitting(layouts.samples(_SAMPLES)):
            if not _alike(self._trials(start._replace(hands=hands))):
                return False
        for hands in self._fitting(layouts.candidates()):
            self._seen.clear()
            if self._redeal_open(hands) or not _alike(self._endings(start._replace(hands=hands))):
                return False
        return True

    def _fitting(self, candidates: Iterable[Hands]) -> Iterator[Hands]:
        for hands in candidates:
            self._spend()
            if self._layouts.fits(hands):
                yield hands

    def _trials(self, start: _Node) -> Iterator[Hashable]:
        for pick in (0, -1, 1):
            node = start
            while hand := node.hands[node.turn]:
                cards = playable(self._rules, hand, node.trick, node.trumps)
                card = cards[pick % len(cards)]
                node = self._after(node, card, declared=pick < 0 and self._declarable(node, card))
            yield self._foregone(node)

    def _declarable(self, node: _Node, card: Card) -> bool:
        allowed = not node.trick and (any(node.took) or self._rules.first_lead_marriage)
        return allowed and declares(self._rules, node.hands[node.turn], card)

    def _spend(self) -> None:
        self._work -= 1
        if self._work < 0 or not (self._work % _BETWEEN_BREAKS or self._go_on()):
            raise _OutOfWork

    def _redeal_open(self, hands: Hands) -> bool:
        view = self._view
        if view.tricks or view.golden or self._rules.four_nines != "after_gifts":
            return False
        waiting = set(view.active) - {view.bidder} - {seat for seat, _ in view.trick}
        return any(all(nine in hands[seat] for nine in NINES) for seat in waiting)

    def _endings(self, node: _Node) -> Iterator[Hashable]:
        """The scores that the deal can end with from here, with repeats."""
        if not node.trick:
            if node in self._seen:
                return
            self._seen.add(node)
            if (scores := self._foregone(node)) is not None:
                yield scores
                return
        for card in playable(self._rules, node.hands[node.turn], node.trick, node.trumps):
            yield from self._endings(self._after(node, card, declared=False))
            if self._declarable(node, card):
                yield from self._endings(self._after(node, card, declared=True))

    def _after(self, node: _Node, card: Card, *, declared: bool) -> _Node:
        self._spend()
        seat, trumps = node.turn, node.trumps
        hands, points, took = list(node.hands), list(node.points), list(node.took)
        hands[seat] = tuple(held for held in hands[seat] if held is not card)
        trick, turn = (*node.trick, (seat, card)), self._view.after(seat)[0]
        if declared:
            marriage = Marriage(seat, None if card in ACES else card.suit)
            points[seat] += marriage.points
            trumps = marriage.suit or trumps
        won = 0
        if len(trick) == len(self._view.active):
            turn = winning(trick, trumps)[0]
            won = card_points(played for _, played in trick) if hands[turn] else node.left
            points[turn] += won
            took[turn], trick = True, ()
        return _Node(tuple(hands), turn, trick, trumps, tuple(points), tuple(took), node.left - won)

    def _foregone(self, node: _Node) -> Hashable | None:
        """The deal's scores, if bounds on each seat's points leave only one possibility."""
        sweeps = not node.trick and _sweeps(node)
        by_seat = []
        for seat, (least, took) in enumerate(zip(node.points, node.took, strict=True)):
            if seat not in self._view.active or (sweeps and seat != node.turn):
                verdicts = self._verdicts(seat, least, least, {took})
            else:
                most = least + node.left + self._undeclared(node.hands[seat])
                tricks = {took or sweeps, True}
                verdicts = self._verdicts(seat, least + node.left * sweeps, most, tricks)
            if len(verdicts) > _FEW_VERDICTS:
                return None
            by_seat.append(verdicts)
        if not _alike(map(self._scores, product(*by_seat))):
            return None
        return self._scores(tuple(verdicts[0] for verdicts in by_seat))

    def _undeclared(self, hand: tuple[Card, ...]) -> int:
        aces = ACE_MARRIAGE * has_ace_marriage(self._rules, hand)
        return aces + sum(MARRIAGES[suit] for suit in married_suits(hand))

    def _verdicts(self, seat: int, least: int, most: int, took: set[bool]) -> list[_Verdict]:
        view, rules = self._view, self._rules
        points: Iterable[int]
        if seat == view.bidder:
            contract = view.contract or 0
            points = {contract if bound >= contract else 0 for bound in (least, most)}
        elif rules.on_barrel(view.standings[seat].total):
            points = (0,)
        else:
            points = range(rounded(rules, least), rounded(rules, most) + 1, rules.rounding)
        return list(product(points, (True,) if rules.bolts == "no" else took))

    def _scores(self, verdicts: tuple[_Verdict, ...]) -> Hashable:
        if verdicts not in self._known:
            view = self._view
            shares = [0]
            if view.sitter is not None:
                # A musik that is still hidden may be worth nothing, or win the sitter the game.
                seen = [sum(sitter_points(view.rules, view.musik))]
                shares = seen if view.musik else [0, _RICHEST_MUSIK]
            self._known[verdicts] = tuple(_settled(view, verdicts, share) for share in shares)
        return self._known[verdicts]


def _alike(scores: Iterator[Hashable]) -> bool:
    first = next(scores)
    return all(other == first for other in scores)


def _sweeps(node: _Node) -> bool:
    """Whether the leader takes every trick left, whatever anyone plays or declares."""
    hand = node.hands[node.turn]
    others = [card for seat, held in enumerate(node.hands) if seat != node.turn for card in held]
    return not any(
        beats(other, card, trumps)
        for trumps in (node.trumps, *married_suits(hand))
        for card in hand
        for other in others
    )


def _settled(view: View, verdicts: tuple[_Verdict, ...], share: int) -> Hashable:
    sitter = view.sitter
    outcome = Outcome(
        bidder=view.bidder,
        contract=view.contract or 0,
        cards=tuple(share if seat == sitter else told[0] for seat, told in enumerate(verdicts)),
        marriages=(0,) * len(verdicts),
        tricks=tuple(took for _, took in verdicts),
        sitter=sitter,
        dark=view.dark,
        golden=view.golden,
    )
    result = settle(view.rules, view.standings, outcome)
    return result.standings, result.winner
