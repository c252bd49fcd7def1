"""A player's puzzle rating, on Elo's scale, and the puzzle that suits it."""

import hashlib
from collections.abc import Iterable, Mapping

from tysiac.formats.progress import PuzzleTry
from tysiac.practice.puzzles import Puzzle

START = 1000
EARLY_TRIES, EARLY_STEP, STEP = 10, 64, 24
"""The most that one puzzle moves a rating. It moves fast until it has found its level."""
OTHER_RULES = 400
"""A puzzle under another preset counts as this much farther from the rating."""
VARIETY = 128


def rating_of(tries: Iterable[PuzzleTry]) -> int:
    """It is never stored, so two devices' tries add up to one rating."""
    rating = START
    for number, each in enumerate(sorted(tries, key=lambda each: (each.at, each.number))):
        expected = 1 / (1 + 10 ** ((each.difficulty - rating) / 400))
        rating += round((EARLY_STEP if number < EARLY_TRIES else STEP) * (each.right - expected))
    return rating


def next_puzzle(
    puzzles: Mapping[int, Puzzle],
    tries: Mapping[int, PuzzleTry],
    preset: str,
    after: str | None = None,
) -> int:
    """A new one near the rating. With none left, an unsolved one, and last of all a solved one."""
    rating = rating_of(tries.values())

    def remoteness(number: int) -> tuple[bool, int, int]:
        puzzle, tried = puzzles[number], tries.get(number)
        chance = hashlib.sha256(f"{number} {len(tries)} {after!a}".encode()).digest()[0] % VARIETY
        far = abs(puzzle.difficulty - rating) + OTHER_RULES * (puzzle.preset != preset)
        if tried is not None:  # Among old ones, variety matters more than the rating.
            return str(number) == after, 1 + tried.solved, chance
        return str(number) == after, 0, far + chance

    return min(puzzles, key=remoteness)
