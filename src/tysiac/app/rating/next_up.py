"""The one thing to do after a game: a lesson's puzzles, the course, or else the ladder."""

from tysiac.app.course.path import next_step
from tysiac.app.practice import progress
from tysiac.app.store.port import Transaction
from tysiac.bots.ratings import RATINGS
from tysiac.practice.puzzles import offered
from tysiac.protocol.course import CourseStep

_WORTH_PRACTISING = 15.0
"""In points: at least a mistake."""
_ENOUGH_PUZZLES, _WEEK = 5, 7 * 24 * 3600


def needs_practice(db: Transaction, player: str, theme: str, cost: float, now: float) -> bool:
    """Whether a lesson was dear, and has fresh puzzles that the player has not just been doing."""
    if cost < _WORTH_PRACTISING:
        return False
    puzzles = {number for number, puzzle in offered().items() if puzzle.theme == theme}
    tries = [each for number, each in progress.tries_of(db, player).items() if number in puzzles]
    lately = sum(now - each.at < _WEEK for each in tries)
    return len(tries) < len(puzzles) and lately < _ENOUGH_PUZZLES


def step_for(db: Transaction, player: str, rating: int | None) -> CourseStep | None:
    """A sound player who has never opened the course is not sent to its first chapter."""
    sound = rating is not None and rating >= RATINGS["casual"].value
    return None if sound and not progress.finished(db, player) else next_step(db, player)
