"""One decision of an opponent that searches, from top to bottom: draw, weigh, race, choose."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from math import sqrt
from pathlib import Path

from tysiac.auction import OPENING
from tysiac.bots.habits import Habit
from tysiac.bots.kernels import Beliefs, DrawnLayouts, Knowledge, Playouts, SeatModel, policy_losses
from tysiac.bots.manners import bid_by_choice, with_jump
from tysiac.bots.search.best_defence import safer_contract
from tysiac.bots.search.conceding import needless_concession, saves_less
from tysiac.bots.search.endings import dominated
from tysiac.bots.seeding import seed_for
from tysiac.moves import CONCEDE, Kind, Move
from tysiac.position import Phase
from tysiac.view import View

READING_TEMPERATURE = 5.0  # in points: how loosely the others' past moves are read
PLAYOUT_TEMPERATURE = 4.5  # and how loosely they move in playouts

_BATCH = 48  # playouts of each move between two looks at the results
_SURE = 2.4  # standard errors behind, at which a move is dropped
_NEGLIGIBLE = 0.6  # points not worth more playouts, so that equal cards do not race for ever
_UNSEEN_SWING = 60  # a swing that the playouts so far may have happened to miss
_DEARER = 0.15  # of the work, given up for a known seat, whose network takes longer


@dataclass(frozen=True)
class Searcher:
    """Plays the policy's likeliest moves out on weighted layouts. The budgets count work."""

    layouts: int
    playouts: int
    plans: int = 6
    """The most moves tried."""
    margin: float = 30.0
    """A move that the policy expects to lose more points than this is not tried."""
    reading_temperature: float = READING_TEMPERATURE
    playout_temperature: float = PLAYOUT_TEMPERATURE
    policy_error: float = 5.0
    """How far, in points, the policy's values are taken to be off."""
    policy_weight: float = 0.15
    """What the policy still counts for after any number of playouts, which only guess too."""
    reluctance: float = 0.0
    """The points that conceding must save before it is thought of. With any, it bids as if there
    were no conceding, and plays out every deal that it chose to bid for."""
    defences_found: float = 0.0
    """How often the others are taken to find a defence to its contract that the playouts miss."""
    jumps: bool = False
    """Whether it makes jump bids."""
    habit: Habit | None = None
    weights: Path | None = None
    opponents: Path | None = None
    """The weights that two or three others are taken to play by, if not the seat's own."""

    def choose(self, view: View, seed: int, seats: Mapping[int, SeatModel] | None = None) -> Move:
        """Return the best move found. ``seats`` has the models of any that are no strangers."""
        best = self._search(view, seed, seats or {})
        return with_jump(view, best) if self.jumps else best

    def _search(self, view: View, seed: int, seats: Mapping[int, SeatModel]) -> Move:
        if self.reluctance and view.bidder is None:
            view = replace(view, rules=replace(view.rules, concede="no"))
        knowledge = Knowledge(view, self.weights)
        poor = dominated(knowledge) | needless_concession(knowledge)
        if self.reluctance and (bid_by_choice(view) or saves_less(knowledge, self.reluctance)):
            poor.add(CONCEDE)
        if self.habit:
            poor |= self.habit.given_up(view, policy_losses(knowledge, first_cards=1), poor)
        losses = shortlist(knowledge, self.plans, self.margin, without=poor)
        if len(losses) == 1:
            return next(iter(losses))
        others = self.opponents if view.rules.players > 2 else None
        stranger = SeatModel(others or knowledge.weights)
        models = {seat: seats.get(seat, stranger) for seat in view.after(view.seat)}
        effort = 1 - _DEARER * sum(model.weights != stranger.weights for model in models.values())
        # Draw layouts that fit all that the seat has seen.
        layouts = DrawnLayouts(knowledge, round(effort * self.layouts), seed_for(seed, view))
        # Weigh them by the moves that the others chose.
        beliefs = Beliefs(layouts, self.reading_temperature, models.__getitem__)
        # Race the moves on them. From the auction a playout takes about twice as long.
        playouts = Playouts(beliefs, self.playout_temperature)
        handicaps = {move: self.policy_weight * loss for move, loss in losses.items()}
        budget = round(effort * self.playouts) // (2 if view.bidder is None else 1)
        left = race(playouts, handicaps, budget)
        # Choose among those that are left.
        best = self._best(playouts, {move: losses[move] for move in left})
        if self.defences_found and best.kind is Kind.CONTRACT:
            return safer_contract(view, playouts, best, losses, self.defences_found)
        return best

    def _best(self, playouts: Playouts, losses: Mapping[Move, float]) -> Move:
        """Weigh the playouts against the policy, each by how exact it is."""
        favourite = min(losses, key=losses.__getitem__)

        def behind(move: Move) -> float:
            gap, error = playouts.gap(move, favourite)
            doubt = error.worth / self.policy_error
            weight = self.policy_weight + doubt * doubt
            return (gap.worth + weight * (losses[move] - losses[favourite])) / (1 + weight)

        return min(losses, key=behind)


def shortlist(
    knowledge: Knowledge, most: int, margin: float, without: Collection[Move] = ()
) -> dict[Move, float]:
    """Return the moves worth playing out: the best few that lose no more than ``margin``.

    The network has met few very strong hands, so every higher round contract is tried as well.
    """
    ranked = policy_losses(knowledge, first_cards=4)
    likely = [(move, loss) for move, loss in ranked.items() if move not in without][:most]
    listed = {move: loss for move, loss in likely if loss - likely[0][1] <= margin}
    if knowledge.view.phase is Phase.CONTRACT:
        floor = max(OPENING, *(move.number for move in listed))
        higher = [move for move in ranked if move.number > floor and move.number % 10 == 0]
        listed |= {move: min(ranked[move], margin) for move in higher}
    return listed


def race(
    playouts: Playouts, handicaps: Mapping[Move, float], budget: int, kept: Collection[Move] = ()
) -> list[Move]:
    """Play the moves out until one is left or the budget is spent, and return those left.

    Each starts behind by its handicap, in points. It drops out once it is clearly behind the
    leader, unless it is ``kept``.
    """
    left = list(handicaps)
    while True:
        playouts.add(left, _BATCH)
        budget -= _BATCH * len(left)
        worths = {move: playouts.worth(move) - handicaps[move] for move in left}
        leader = max(left, key=worths.__getitem__)
        count = playouts.count(leader)
        for move in set(left) - {leader, *kept}:
            variance = playouts.variance(move, leader) + _UNSEEN_SWING**2 / count
            if worths[leader] - worths[move] + _NEGLIGIBLE > _SURE * sqrt(variance / count):
                left.remove(move)
        if budget <= 0 or len(left) == 1:
            return left
