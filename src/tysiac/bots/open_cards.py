"""Putting questions to the open-cards solver. Hands are bits, by place from the first hand."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tysiac.bots.kernels.bits import NO_TRUMPS
from tysiac.bots.kernels.solver import solve
from tysiac.bots.kernels.solver_state import POSITION, SEARCH, UNBOUNDED
from tysiac.cards import PACK, SUITS, Rank, card_points
from tysiac.moves import Kind, Move
from tysiac.position import Position
from tysiac.rules import OPTIONS, Rules
from tysiac.tricks import Marriage, winning

Ints = NDArray[np.int64]

_POINTS = np.array([card.points for card in PACK])
_LAYOUTS_A_CALL = 2


class Question(NamedTuple):
    """Positions, a row for each layout and a column for each choice, and whose points to count."""

    positions: NDArray[np.void]
    banked: Ints
    """The points that this hero already has in each."""

    def columns(self, chosen: ArrayLike) -> Question:
        """Return the question for some of the choices only."""
        index = np.asarray(chosen)
        return Question(self.positions[:, index], self.banked[:, index])


class Solver:
    """Solves positions under one set of rules, and remembers what it has learnt."""

    def __init__(self, rules: Rules) -> None:
        self._search = np.zeros(1, SEARCH)
        self._search["players"] = min(rules.players, 3)
        self._search["head_trick"] = rules.head_trick
        self._search["trumping"] = OPTIONS["trumping"].index(rules.trumping)
        self._search["ace_marriage"] = rules.ace_marriage
        self._nodes = self._search["nodes"]

    @property
    def nodes(self) -> int:
        """The positions visited so far, which is how work is counted."""
        return int(self._nodes[0])

    def points(
        self,
        question: Question,
        low: ArrayLike = 0,
        high: ArrayLike = UNBOUNDED,
        work: float | None = None,
    ) -> Ints:
        """Return the hero's points at the end, when all the others play against the hero.

        They are clamped to ``low..high``. With ``work``, the answer has only as many rows as
        about that many nodes could solve, and always some.
        """
        positions = np.array(question.positions, order="C")
        positions["low"] = np.maximum(np.asarray(low) - question.banked, 0)
        positions["high"] = np.asarray(high) - question.banked
        values = np.zeros(positions.shape, np.int64)
        layouts, choices = positions.shape
        done, started = 0, self.nodes
        while done < layouts and (work is None or not done or self.nodes - started < work):
            # Each call takes a quarter as many again, which keeps both overshoot and calls few.
            rows = slice(done, layouts if work is None else done + _LAYOUTS_A_CALL + done // 4)
            solve(self._search, positions[rows].ravel(), choices, values[rows].ravel())
            done = rows.stop
        clamped: Ints = np.clip(values + question.banked, low, high)[:done]
        return clamped

    def reaches(
        self, question: Question, target: ArrayLike, work: float | None = None
    ) -> NDArray[np.bool_]:
        """Tell whether the hero can be sure of ``target``, which is far quicker than `points`."""
        targets = np.broadcast_to(np.asarray(target), question.banked.shape)
        points = self.points(question, targets - 1, targets, work)
        return points >= targets[: len(points)]


def first_lead(rules: Rules, hands: Ints, bidder: int) -> Question:
    """Ask about the bidder's points before any card. ``hands`` is by layout, choice and place."""
    positions = np.zeros(hands.shape[:2], POSITION)
    positions["hands"] = hands
    positions["turn"] = positions["hero"] = bidder
    positions["trumps"] = NO_TRUMPS
    positions["silent"] = not rules.first_lead_marriage
    positions["leftovers"] = card_points(PACK) - _points_in(hands)
    return Question(positions, np.zeros(positions.shape, np.int64))


def after_moves(at: Position, hands: Ints, moves: Sequence[Move], hero: int) -> Question:
    """Ask about a seat's points after each card move. ``hands`` is by layout and place."""
    assert at.turn is not None
    row = np.zeros(len(moves), POSITION)
    gains = np.array([_play(at, move, hero, row[index]) for index, move in enumerate(moves)])
    positions = np.tile(row, (len(hands), 1))
    positions["hands"] = hands[:, None]
    positions["hands"][:, :, at.active.index(at.turn)] ^= [1 << m.card.index for m in moves]
    seen = sum(trick.points for trick in at.tricks) + card_points(card for _, card in at.trick)
    leftovers = (card_points(PACK) - seen - _points_in(hands))[:, None]
    # The deal's very last card leaves nothing to solve.
    over = ~positions["hands"].any(axis=2)
    positions["leftovers"] = np.where(over, 0, leftovers)
    banked = at.points[hero] + gains + leftovers * (over & (row["turn"] == row["hero"]))
    return Question(positions, banked)


def _play(at: Position, move: Move, hero: int, position: np.void) -> int:
    """Fill in the public part of the position after a move, and return the hero's gain by it."""
    assert at.turn is not None
    card, trumps, gain = move.card, at.trumps, 0
    if move.kind is Kind.MARRIAGE:
        marriage = Marriage(at.turn, None if card.rank is Rank.ACE else card.suit)
        trumps, gain = marriage.suit or trumps, marriage.points if at.turn == hero else 0
    trick = (*at.trick, (at.turn, card))
    winner, best = winning(trick, trumps)
    pot = card_points(played for _, played in trick)
    position["hero"] = at.active.index(hero)
    position["trumps"] = NO_TRUMPS if trumps is None else SUITS.index(trumps)
    if len(trick) == len(at.active):
        position["turn"] = at.active.index(winner)
        return gain + (pot if winner == hero else 0)
    position["turn"] = at.active.index(at.after(at.turn)[0])
    position["played"], position["pot"] = len(trick), pot
    position["led"] = SUITS.index(trick[0][1].suit)
    position["best"], position["winner"] = best.index, at.active.index(winner)
    return gain


def _points_in(hands: Ints) -> Ints:
    held = hands.sum(axis=-1, keepdims=True) >> np.arange(len(PACK)) & 1
    points: Ints = held @ _POINTS
    return points
