"""Checks the shipped puzzles against a search with another seed, and against the coach."""

import random
from collections.abc import Iterable

from tools.puzzles.answers import MARGIN, gaps, mistakes_among
from tysiac.moves import Move
from tysiac.practice.puzzles import Puzzle, moves_in, offered, shipped
from tysiac.view import view_of


def keeps_its_answer(puzzle: Puzzle, seed: int) -> bool:
    """Whether every move that is not accepted is still a margin behind, or is a mistake."""
    view, accepted = view_of(puzzle.position(), 0), moves_in(puzzle.accepted)
    found = gaps(view, seed)
    limit = found[accepted[0]].points + MARGIN
    near = [move for move, gap in found.items() if move not in accepted and gap.points < limit]
    return next(iter(found)) in accepted and mistakes_among(view, near) == near


def accepted_mistakes(numbers: Iterable[int]) -> dict[int, list[Move]]:
    """By the puzzle's number, for those that have any."""
    found = {}
    for number in numbers:
        puzzle = shipped()[number]
        if mistakes := mistakes_among(view_of(puzzle.position(), 0), moves_in(puzzle.accepted)):
            found[number] = mistakes
    return found


def check(count: int, seed: int) -> None:
    numbers = sorted(random.Random(seed).sample(list(offered()), count))
    lost = [number for number in numbers if not keeps_its_answer(shipped()[number], seed)]
    print(f"{count - len(lost)} of {count} kept their answer. Lost: {lost or 'none'}")
