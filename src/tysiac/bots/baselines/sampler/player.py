"""The sampler itself, and how it plays a card."""

from __future__ import annotations

import numpy as np

from tysiac.bots.baselines.sampler import bidding
from tysiac.bots.baselines.sampler.questions import after_moves
from tysiac.bots.baselines.sampler.stakes import played_out
from tysiac.bots.baselines.sampler.workspace import Ints, Workspace
from tysiac.moves import LOOK, REDEAL, Move
from tysiac.position import Phase
from tysiac.view import View

_CONTRACT_SHARE = 0.6  # Of the work on a card. The rest goes on the points at stake besides.
_CLOSE = 8  # Points of edge within which those other points can decide between two cards.
_SURE_ENDING = 3  # With more cards than this in hand, nobody plays as if they were open.


class Sampler:
    """Its budget is counted in solver nodes, and ``effort`` scales it."""

    def __init__(self, seed: int = 0, effort: float = 1.0) -> None:
        if not effort > 0:
            raise ValueError(f"effort must be above 0, not {effort!r}")
        self.seed, self.effort = seed, effort

    def choose(self, view: View) -> Move:
        """Return a move for the seat on turn."""
        if not view.legal_moves:
            raise ValueError(f"it is not seat {view.seat}'s turn")
        if len(view.legal_moves) == 1 or view.phase is Phase.TAKE:
            return view.legal_moves[0]
        if view.phase is Phase.DARK:
            return LOOK  # Most hands fall short of 120, and the dark doubles the loss.
        space = Workspace(view, self.seed, self.effort)
        if view.phase is Phase.AUCTION:
            return bidding.call(space)
        if view.phase is Phase.CONTRACT:
            return bidding.contract(space)
        return _card(space) if view.phase is Phase.PLAY else bidding.parting(space)


def _card(space: Workspace) -> Move:
    """Make or beat the contract first, and among cards that do it equally well, take the most."""
    view = space.view
    assert view.bidder is not None
    assert view.contract is not None
    moves = [move for move in view.legal_moves if move.cards]
    question = after_moves(view, space.hands, moves, view.bidder)
    targets = view.needed + _margins(space)[:, None]
    made = space.solver.reaches(question, targets, space.work * _CONTRACT_SHARE).mean(axis=0)
    bidding_seat = view.seat == view.bidder
    # A defender's edge is measured against the bidder and any other defender alike.
    swing = 2 * view.contract * (1 if bidding_seat else -1 / (len(view.active) - 1))
    edges = swing * made
    close = [index for index, edge in enumerate(edges) if edge >= edges.max() - _CLOSE]
    if len(close) == 1 and REDEAL not in view.legal_moves:
        return moves[close[0]]
    if not bidding_seat:
        question = after_moves(view, space.hands, moves, view.seat)
    points = space.solver.points(question[:, close], work=space.work_left).mean(axis=0)
    # Points that do not score for this seat still keep half as much from each of the others.
    scores = not bidding_seat and not view.rules.on_barrel(view.scores[view.seat])
    best = int(np.argmax(edges[close] + points * (1.0 if scores else 0.4)))
    if REDEAL in view.legal_moves:
        chance = made[close[best]]
        if played_out(view, view.contract, chance, space.defenders_points(chance)) < 0:
            return REDEAL
    return moves[close[best]]


def _margins(space: Workspace) -> Ints:
    """Move the target a little in every other layout, to prefer lines with points in hand."""
    spread = 3 * max(len(space.view.hand) - _SURE_ENDING, 0)
    margins = space.rng.integers(-spread, spread + 1, len(space.hands))
    margins[::2] = 0
    return margins
