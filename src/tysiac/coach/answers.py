"""What the server asks of the coach, answered in JSON values. Importing this loads the kernels."""

from typing import Any

from tysiac.coach.grades import INACCURACY, Grade, judge
from tysiac.coach.hints import hint
from tysiac.coach.plain import plain
from tysiac.coach.review import review_deal, stamp, winning_chances
from tysiac.deal import Deal
from tysiac.game import Game
from tysiac.moves import Move
from tysiac.view import View

__all__ = ["advice", "chances", "clear_mistake", "retry", "review", "stamp"]


def advice(view: View) -> Any:
    return plain(hint(view))


def clear_mistake(view: View, move: Move) -> Any:
    """The verdict on a move that the tutor should stop, or else None."""
    verdict = judge(view, move)
    return plain(verdict) if verdict.grade.clear else None


def retry(view: View, move: Move) -> Any:
    verdict = judge(view, move)
    # A loss that is unproven but may well be large is not "about as good".
    close = verdict.grade is Grade.GOOD and verdict.cost < 2 * INACCURACY
    return {"accepted": close or verdict.grade is Grade.BEST, "verdict": plain(verdict)}


def review(deal: Deal, seat: int) -> Any:
    return plain(review_deal(deal, seat))


def chances(game: Game) -> Any:
    return plain(winning_chances(game))
