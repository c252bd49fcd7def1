"""Whether the rest of a deal is a formality.

It is when, in every layout that the seat could be facing, no choice by anyone can change any
score. The answer comes from the seat's view alone, so offering to play it out tells nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from tysiac.cards import ACES, COUPLES, Card, Suit, card_points, married_suits
from tysiac.choices import Choices, why_no_declaring
from tysiac.layouts import Hands, Layouts
from tysiac.position import Phase
from tysiac.scoring import Ending, is_bolt, is_frozen, rounded, settle, sitter_points
from tysiac.tricks import Play, beats, declares, marriage_points, play_card, playable
from tysiac.view import View

QUICK = 250
THOROUGH = 150_000
_SAMPLES = 8
_BETWEEN_BREAKS = 50
_FEW_VERDICTS = 4
_RICHEST_MUSIKS = (ACES[:3], (ACES[0], *COUPLES[Suit.HEARTS]))

_Verdict = tuple[int, bool]
"""One seat's points, and whether it took a trick. One stands for all that score alike."""
_Bounds = tuple[int, int, int, tuple[bool, ...]]
"""A seat, its least and most points, and whether it may end with a trick or without."""


class _OutOfWork(Exception):
    pass


class _Node(NamedTuple):
    active: tuple[int, ...]
    hands: Hands
    turn: int
    trick: tuple[Play, ...]
    trumps: Suit | None
    points: tuple[int, ...]
    took: tuple[bool, ...]
    left: int
    """Card points that have yet to be played, with the leftovers."""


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
        self._needed = view.needed
        self._layouts = Layouts(view)
        self._known: dict[tuple[_Verdict, ...], Hashable] = {}
        self._seen: set[_Node] = set()
        self._examples: dict[Hashable, _Verdict] = {}
        self._ranges: dict[_Bounds, set[_Verdict]] = {}

    def settled(self) -> bool:
        view, layouts = self._view, self._layouts
        took = {trick.winner for trick in view.tricks}
        seats = range(self._rules.players)
        start = _Node(
            active=view.active,
            hands=tuple(map(layouts.may_hold, seats)),
            turn=view.seat,
            trick=view.trick,
            trumps=view.trumps,
            points=view.points,
            took=tuple(seat in took for seat in seats),
            left=120 - card_points(layouts.played),
        )
        # Hands that hold all that they might are a bound on every layout at once.
        redealers = _redealers(view, start.hands)
        if not redealers and self._foregone(start) is not None:
            return True
        # A few quick lines in unlike layouts nearly always show a choice that matters.
        for hands in self._fitting(layouts.samples(_SAMPLES)):
            if not _alike(self._trials(start._replace(hands=hands))):
                return False
        for hands in self._fitting(layouts.candidates()):
            self._seen.clear()
            if redealers and _redealers(view, hands):
                return False
            if not _alike(self._endings(start._replace(hands=hands))):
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
                declared = (
                    pick < 0 and self._may_declare(node) and declares(self._rules, hand, card)
                )
                node = self._after(node, card, declared=declared)
            yield self._foregone(node)

    def _may_declare(self, node: _Node) -> bool:
        return not why_no_declaring(self._rules, node.trick, first_trick=True not in node.took)

    def _spend(self) -> None:
        self._work -= 1
        if self._work < 0 or not (self._work % _BETWEEN_BREAKS or self._go_on()):
            raise _OutOfWork

    def _endings(self, node: _Node) -> Iterator[Hashable]:
        """The scores that the deal can end with from here, with repeats."""
        if not node.trick:
            known = len(self._seen)
            self._seen.add(node)  # Hashing a node is dear, so it is done once.
            if len(self._seen) == known:
                return
            if (scores := self._foregone(node)) is not None:
                yield scores
                return
        hand, may_declare = node.hands[node.turn], self._may_declare(node)
        for card in playable(self._rules, hand, node.trick, node.trumps):
            yield from self._endings(self._after(node, card, declared=False))
            if may_declare and declares(self._rules, hand, card):
                yield from self._endings(self._after(node, card, declared=True))

    def _after(self, node: _Node, card: Card, *, declared: bool) -> _Node:
        self._spend()
        seat, hands, left = node.turn, list(node.hands), node.left - card.points
        hands[seat] = tuple([held for held in hands[seat] if held is not card])
        leftovers = 0 if any(hands) else left
        turn, trick, trumps, points, _, gathered = play_card(
            node, seat, card, declared=declared, leftovers=leftovers
        )
        took = (*node.took[:turn], True, *node.took[turn + 1 :]) if gathered else node.took
        return _Node(node.active, tuple(hands), turn, trick, trumps, points, took, left - leftovers)

    def _foregone(self, node: _Node) -> Hashable | None:
        """The deal's scores, if bounds on each seat's points leave only one possibility."""
        sweeps = not node.trick and _sweeps(node)
        left = node.left + card_points([card for _, card in node.trick])
        by_seat = []
        for seat, (least, took) in enumerate(zip(node.points, node.took, strict=True)):
            bounds: _Bounds = seat, least, least, (took,)
            if seat in self._view.active and (not sweeps or seat == node.turn):
                most = least + left + marriage_points(self._rules, node.hands[seat])
                tricks = (True,) if took or sweeps else (False, True)
                bounds = seat, least + left * sweeps, most, tricks
            if bounds not in self._ranges:
                self._ranges[bounds] = self._verdicts(*bounds)
            if len(verdicts := self._ranges[bounds]) > _FEW_VERDICTS:
                return None
            by_seat.append(verdicts)
        scores = map(self._scores, product(*by_seat))
        return self._scores(next(product(*by_seat))) if _alike(scores) else None

    def _verdicts(self, seat: int, least: int, most: int, took: tuple[bool, ...]) -> set[_Verdict]:
        """The ways that a seat can be scored between these bounds, or more than a few of them."""
        view, rules, found = self._view, self._rules, set[_Verdict]()
        bidding, frozen = seat == view.bidder, is_frozen(rules, view.standings[seat].total)
        step = most + 1 if bidding or frozen else rules.rounding
        for points in {least, *range(least + 1, most, step), most}:
            worth = points >= self._needed if bidding else 0 if frozen else rounded(rules, points)
            for tricks in took:
                scored = seat, worth, is_bolt(rules, points, tricks)
                found.add(self._examples.setdefault(scored, (points, tricks)))
            if len(found) > _FEW_VERDICTS:
                break
        return found

    def _scores(self, verdicts: tuple[_Verdict, ...]) -> Hashable:
        if verdicts not in self._known:
            view = self._view
            shares = [0]
            if view.sitter is not None:
                # A musik that is still hidden may be worth nothing, or win the sitter the game.
                musiks = (view.musik,) if view.musik else _RICHEST_MUSIKS
                most = max(sum(sitter_points(view.rules, musik)) for musik in musiks)
                shares = [most] if view.musik else [0, most]
            self._known[verdicts] = tuple(_settled(view, verdicts, share) for share in shares)
        return self._known[verdicts]


def _redealers(view: View, hands: Hands) -> list[int]:
    """The seats that could ask for a redeal when this trick comes round to them."""
    at = view if view.trick else replace(view, trick=((view.seat, view.hand[0]),))
    waiting = at.after(at.trick[0][0])[len(at.trick) - 1 :]
    return [seat for seat in waiting if Choices(at, seat, hands[seat], at.musik).redeal_cause()]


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
    outcome = replace(
        view.outcome(Ending.PLAYED),
        cards=tuple(share if seat == sitter else told[0] for seat, told in enumerate(verdicts)),
        marriages=(0,) * len(verdicts),
        tricks=tuple(took for _, took in verdicts),
    )
    result = settle(view.rules, view.standings, outcome)
    return result.standings, result.winner
