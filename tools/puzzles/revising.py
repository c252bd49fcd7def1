"""Brings a shipped puzzle up to date with the engine and the coach. Its position never changes."""

from tools.puzzles.answers import is_excused, lesson, mistakes_among, near_moves
from tools.puzzles.difficulty import difficulty
from tysiac.practice.puzzles import Puzzle, moves_in
from tysiac.view import view_of


def revised(puzzle: Puzzle) -> Puzzle:
    """It is retired if its wrong move is no longer marked, or has no lesson."""
    view = view_of(puzzle.position(), 0)
    near = near_moves(view)
    mistakes = mistakes_among(view, near)
    accepted = [move for move in near if move not in mistakes] or list(near)[:1]
    for wrong in moves_in(puzzle.tempting):
        if wrong not in accepted and (theme := lesson(view, accepted[0], wrong)):
            rating = difficulty(view, accepted, wrong)
            return puzzle._replace(
                accepted=",".join(map(str, accepted)), theme=theme, difficulty=rating
            )
    earlier = moves_in(f"{puzzle.accepted},{puzzle.tempting}")
    excused = [m for m in earlier if m not in accepted and is_excused(view, accepted[0], m)]
    mistakes = mistakes_among(view, excused)
    accepted += [move for move in excused if move not in mistakes]
    return puzzle._replace(accepted=",".join(map(str, accepted)), tempting="")
