"""What the search makes of a position, in full, for the coach."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from operator import sub

from tysiac.bots.kernels import Beliefs, DrawnLayouts, Knowledge, Measures, Playouts, mean_score
from tysiac.bots.search.contracts import as_well_as_higher
from tysiac.bots.search.decision import PLAYOUT_TEMPERATURE, READING_TEMPERATURE, race, shortlist
from tysiac.bots.seeding import seed_for
from tysiac.deal import Deal
from tysiac.moves import Move
from tysiac.position import Phase
from tysiac.view import View

_LAYOUTS = 1000
_PLAYOUTS = 1500
_MOVES = 8  # of bids, gifts and contracts; every card is tried
_PROSPECT_PLAYOUTS = 24
_PROSPECT_TEMPERATURE = 2.0  # enough to vary the playouts; more would flatter every hand


@dataclass(frozen=True)
class MoveOption:
    """What a move leads to, on average."""

    move: Move
    points: float
    """The seat's score for the deal."""
    edge: float
    """That, less the mean of the others' scores."""
    made: float
    """The chance that the deal's contract, whoever's it becomes, is made."""
    bidder: float
    """The chance that the seat is, or becomes, the bidder."""
    made_own: float
    """The chance that it is the bidder and makes the contract."""
    win: float
    """The seat's chance of winning the game."""
    playouts: int


@dataclass(frozen=True)
class Loss:
    """How far one move falls short of another, in edge and in chance of winning the game."""

    points: float
    points_error: float
    win: float
    win_error: float


class Analysis:
    """The moves tried, as ``options``, with the best for the game as a whole first."""

    def __init__(
        self, view: View, playouts: Playouts, moves: Iterable[Move], leader: Move, effort: float
    ) -> None:
        self._view, self.playouts, self._leader, self.effort = view, playouts, leader, effort
        self._rank(moves)

    def _rank(self, moves: Iterable[Move]) -> None:
        playouts, leader = self.playouts, self._leader
        best = playouts.means(leader)
        # Measured from the leader, so that a move dropped early is not judged on other layouts.
        means = {move: Measures(*map(sub, best, playouts.gap(move, leader)[0])) for move in moves}
        self._mended = as_well_as_higher(self._view, means)
        means |= self._mended
        self.worths = {move: measures.worth for move, measures in means.items()}
        ranked = sorted(means, key=lambda move: (-means[move].worth, move != leader))
        self.options = tuple(self._option(move, means[move]) for move in ranked)

    def top_up(self, moves: Collection[Move], least: int) -> bool:
        """Play some moves out at least so often, and rank again. Tell whether any fell short."""
        short = [move for move in (*moves, self._leader) if self.playouts.count(move) < least]
        for move in short:
            self.playouts.top_up(move, least)
        if short:
            self._rank(dict.fromkeys((*self.worths, *moves)))
        return bool(short)

    def _option(self, move: Move, means: Measures) -> MoveOption:
        chances = means.made, means.bidder, min(means.made_own, means.bidder), means.win
        made, bidder, made_own, win = (min(max(chance, 0.0), 1.0) for chance in chances)
        count = self.playouts.count(move)
        return MoveOption(move, means.points, means.edge, made, bidder, made_own, win, count)

    def option(self, move: Move) -> MoveOption:
        """Return the figures of a move that was tried, or raise ``KeyError``."""
        return {option.move: option for option in self.options}[move]

    def loss(self, move: Move, against: Move | None = None) -> Loss:
        """Compare a move with another, or with the best, on the layouts that both were tried on."""
        against = against or self.options[0].move
        gap, error = self.playouts.gap(move, against)
        if move in self._mended or against in self._mended:
            own, rival = self.option(move), self.option(against)
            gap = gap._replace(edge=rival.edge - own.edge, win=rival.win - own.win)
        return Loss(gap.edge, error.edge, gap.win, error.win)


def analyse(
    view: View,
    effort: float = 1.0,
    seed: int = 0,
    include: Iterable[Move] = (),
    only: Iterable[Move] = (),
) -> Analysis:
    """Search the moves of the seat on turn: the likely ones and ``include``, or ``only`` those.

    Named moves are searched to the end. Others stop once they are clearly behind.
    """
    knowledge, only = Knowledge(view), tuple(only)
    named = (*only, *include)
    for move in named:
        if refusal := view.refusal(move):
            raise refusal
    most = len(view.legal_moves) if view.phase is Phase.PLAY else _MOVES
    moves = dict.fromkeys((*(() if only else shortlist(knowledge, most, math.inf)), *named), 0.0)
    layouts = DrawnLayouts(knowledge, max(int(_LAYOUTS * effort), 1), seed_for(seed, view))
    playouts = Playouts(Beliefs(layouts, READING_TEMPERATURE), PLAYOUT_TEMPERATURE)
    left = race(playouts, moves, int(_PLAYOUTS * effort), kept=named)
    return Analysis(view, playouts, moves, max(left, key=playouts.worth), effort)


def prospects(deal: Deal) -> tuple[float, ...]:
    """Return what each seat scores, on average, when the network plays a finished deal's cards."""
    if deal.phase is not Phase.OVER:
        raise ValueError("a deal in play is never looked at open")
    seats = range(deal.rules.players)
    return tuple(mean_score(deal, s, _PROSPECT_PLAYOUTS, _PROSPECT_TEMPERATURE) for s in seats)
