"""Searches a sample of the shipped puzzles again, with a seed that did not mine them."""

import random

from scripts.puzzles.answers import MARGIN, gaps
from tysiac.practice.puzzles import Puzzle, moves_in, shipped
from tysiac.view import view_of


def keeps_its_answer(puzzle: Puzzle, seed: int) -> bool:
    """Whether the answer is still a margin ahead of every move that is not accepted."""
    found, accepted = gaps(view_of(puzzle.position(), 0), seed), moves_in(puzzle.accepted)
    nearest_wrong = min(gap.points for move, gap in found.items() if move not in accepted)
    return next(iter(found)) in accepted and nearest_wrong - found[accepted[0]].points >= MARGIN


def check(count: int, seed: int) -> None:
    numbers = sorted(random.Random(seed).sample(list(shipped()), count))
    lost = [number for number in numbers if not keeps_its_answer(shipped()[number], seed)]
    print(f"{count - len(lost)} of {count} kept their answer. Lost: {lost or 'none'}")
