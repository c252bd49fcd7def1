"""The shipped puzzles: a line of `puzzles.txt` each, which `make puzzles` adds to.

A puzzle's number is its line's, and is in its link. So lines are never moved or deleted.
"""

from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

from tysiac.deal import Deal
from tysiac.formats.themes import Theme
from tysiac.game import Game
from tysiac.moves import Move
from tysiac.rules import Rules

FILE = Path(__file__).with_name("puzzles.txt")


class Puzzle(NamedTuple):
    """A deal for three as far as one decision, which is seat 0's. Moves have commas between."""

    seed: int
    """Of the deal that it was found in."""
    preset: str
    theme: Theme
    difficulty: int
    dealer: int
    scores: str
    cards: str
    moves: str
    accepted: str
    """The best comes first."""
    tempting: str
    """A wrong move that a computer player makes. A puzzle with none is retired."""

    @staticmethod
    def read(line: str) -> "Puzzle":
        seed, preset, theme, difficulty, dealer, *rest = line.split("|")
        return Puzzle(int(seed), preset, Theme(theme), int(difficulty), int(dealer), *rest)

    def line(self) -> str:
        return "|".join(map(str, self))

    def position(self) -> Deal:
        game = Game(Rules.preset(self.preset), self.dealer, map(int, self.scores.split()))
        return reduce(Deal.play, moves_in(self.moves), game.deal(self.cards).deals[0])


def moves_in(text: str) -> list[Move]:
    return [Move.parse(move) for move in text.split(",") if move]


@cache
def shipped() -> dict[int, Puzzle]:
    """By number."""
    return dict(enumerate(map(Puzzle.read, FILE.read_text("ascii").splitlines()), 1))


@cache
def offered() -> dict[int, Puzzle]:
    """Without the retired, which only their links still open."""
    return {number: puzzle for number, puzzle in shipped().items() if puzzle.tempting}
