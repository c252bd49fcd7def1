"""The one thing to do after a game: a lesson's puzzles, the course, or else the ladder."""

from tysiac.app.practice import progress
from tysiac.app.store.port import Transaction
from tysiac.practice.puzzles import offered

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
