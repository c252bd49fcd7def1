"""Holding an example against the coach's search, since its link opens the review."""

from tysiac.coach.noticing.naming import worded
from tysiac.coach.noticing.signs import SIGNS, Turn
from tysiac.coach.review import graded
from tysiac.deal import Deal
from tysiac.moves import CONCEDE, REDEAL
from tysiac.protocol.explanations import Phrase
from tysiac.view import view_of


def confirmed(habit: str, deal: Deal, ply: int) -> tuple[Phrase, Phrase] | None:
    """Return a title and words with the review's better move, if it finds the same fault."""
    *before, move = (move for _, move in deal.history[: ply + 1])
    at, sign = deal.restarted().played(before), SIGNS[habit]
    verdict = graded(at, move).verdict
    if not verdict.grade.marked:
        return None
    turn = Turn(view_of(at, deal.history[ply][0]), verdict.better[0].move)
    if turn.best in (CONCEDE, REDEAL) or not sign.shows(turn, move) or sign.shows(turn, turn.best):
        return None
    return worded(habit, sign.told(turn, move))
