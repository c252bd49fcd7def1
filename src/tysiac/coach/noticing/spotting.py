"""The chances that a seat had to show a habit in one deal, each judged on its view at the time."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tysiac.bots.kernels import Knowledge, policy_losses
from tysiac.coach.noticing.signs import SIGNS, Turn
from tysiac.deal import Deal
from tysiac.moves import CONCEDE, REDEAL, Move
from tysiac.position import Phase, as_dealt
from tysiac.view import View, view_of

_RAREST = 0.01  # `master` differs from the network this often, however sure that is
_SIGNS_IN = {
    phase: {habit: sign for habit, sign in SIGNS.items() if phase in sign.phases} for phase in Phase
}


class Sighting(NamedTuple):
    """A turn at which a move that shows a habit was open to the seat, and would lose points."""

    habit: str
    ply: int
    least: float
    """The points that the cheapest such move would lose, by the network."""
    cost: float = 0.0
    """The points that the move made lost, if it was one of them."""
    told: tuple[tuple[str, int | str], ...] = ()
    """The details for its words, if it was made."""

    @property
    def shown(self) -> bool:
        return self.cost > 0

    @property
    def usual(self) -> float:
        """The chance that a strong player would make such a move there."""
        ratio = self.least / SIGNS[self.habit].doubt
        return _RAREST + 0.5 / (1 + ratio * ratio)


def sightings(deal: Deal | View, seat: int, left_out: Collection[int] = ()) -> tuple[Sighting, ...]:
    """Of a finished deal, less the plies at which the seat did not choose its move."""
    at = _start_of(deal)
    if seat not in range(deal.rules.players):
        raise ValueError(f"there is no seat {seat} at a table of {deal.rules.players}")
    found, moves = list[Sighting](), [move for _, move in deal.history]
    for ply, (mover, move) in enumerate(deal.history):
        if mover == seat and ply not in left_out:
            at = at.played(moves[len(at.history) : ply])
            found += _at_turn(view_of(at, seat), move)
    return tuple(found)


def _start_of(deal: Deal | View) -> Deal:
    dealer, standings = as_dealt(deal)
    cards = sum([*(deal.dealt[seat] for seat in deal.active), *deal.musiks], ())
    return Deal.start(deal.rules, dealer, standings, deal.number, cards)


def _at_turn(view: View, made: Move) -> Iterator[Sighting]:
    signs = _SIGNS_IN[view.phase]
    if not signs or len(view.legal_moves) == 1 or made == REDEAL:
        return
    losses = _losses(view)
    turn, ply = Turn(view, next(iter(losses))), len(view.history)
    if turn.best in (CONCEDE, REDEAL):
        return  # Playing on is no fault, and beside that every move would look like one.
    valued = made if made in losses else _next_below(made, losses)
    for habit, sign in signs.items():
        poor = (move for move, loss in losses.items() if loss >= sign.slip and move != REDEAL)
        if slips := [move for move in poor if sign.shows(turn, move)]:
            least = min(losses[move] for move in slips)
            if valued in slips:
                told = tuple(sign.told(turn, made).items())
                yield Sighting(habit, ply, least, losses[valued], told)
            else:
                yield Sighting(habit, ply, least)


def _losses(view: View) -> dict[Move, float]:
    """By the network, with its own move first."""
    knowledge = Knowledge(view)
    losses = policy_losses(knowledge, first_cards=len(view.hand) if view.phase is Phase.GIVE else 1)
    if view.phase is not Phase.AUCTION or view.rules.concede == "no":
        return losses
    # Some bid only what they mean to play, and some bid in order to concede. Neither is a fault.
    knowledge.ignore_conceding()
    return {move: min(loss, losses[move]) for move, loss in policy_losses(knowledge, 1).items()}


def _next_below(made: Move, valued: Collection[Move]) -> Move:
    """The network values no jump and no wild contract, so those lose what the next below does."""
    lower = (move for move in valued if move.kind is made.kind and move.number < made.number)
    return max(lower, key=lambda move: move.number, default=made)
