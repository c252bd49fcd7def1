"""A player's puzzle rating, on Elo's scale, and the puzzle that suits it."""

import zlib
from collections.abc import Iterable, Mapping

from tysiac.practice.puzzles import Puzzle
from tysiac.protocol.progress import PuzzleTry

START = 1000
EARLY_TRIES, EARLY_STEP, STEP = 10, 64, 24
"""The most that one puzzle moves a rating. It moves fast until it has found its level."""
OTHER_RULES = 400
"""A puzzle under another preset counts as this much farther from the rating."""
VARIETY = 150


def rating_of(tries: Iterable[PuzzleTry]) -> int:
    """It is never stored, so two devices' tries add up to one rating."""
    rating = START
    for number, each in enumerate(sorted(tries, key=lambda each: (each.at, each.number))):
        expected = 1 / (1 + 10 ** ((each.difficulty - rating) / 400))
        rating += round((EARLY_STEP if number < EARLY_TRIES else STEP) * (each.right - expected))
    return rating


def next_puzzle(puzzles: Mapping[int, Puzzle], tries: Mapping[int, PuzzleTry], preset: str) -> int:
    """A new one near the rating. With none left, an unsolved one, and last of all a solved one."""
    rating = rating_of(tries.values())

    def remoteness(number: int) -> tuple[int, int]:
        puzzle, tried = puzzles[number], tries.get(number)
        chance = zlib.crc32(f"{number} {len(tries)}".encode()) % VARIETY
        far = abs(puzzle.difficulty - rating) + OTHER_RULES * (puzzle.preset != preset)
        return 0 if tried is None else 1 + tried.solved, far + chance

    return min(puzzles, key=remoteness)
