"""What a lesson is made of. Moves are text, with commas between, and the learner is seat 0."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from tysiac.cards import PACK
from tysiac.deal import Deal
from tysiac.formats.themes import Theme
from tysiac.game import Game
from tysiac.moves import Kind, Move
from tysiac.practice.puzzles import moves_in
from tysiac.rules import Rules
from tysiac.view import View

ME, LEFT, RIGHT = 0, 1, 2


class Task(NamedTuple):
    """One move for the learner to find."""

    key: str
    """Under `course.task.KEY` are the question, the reason to try again, and why it is right."""
    right: str
    """The deal goes on with the first."""
    then: str = ""
    """The moves that follow, up to the next task."""
    cards: str = ""
    """What the messages name as {card1}, {card2} and so on, with commas between."""
    among: str = ""
    """The moves to choose from, if not all the legal ones."""
    rules: tuple[str, ...] = ()
    """The paragraphs of the rules to show after it, of which the page picks those in force."""

    def right_moves(self) -> list[Move]:
        """Two gifts are right whichever opponent gets which."""
        moves = moves_in(self.right)
        gifts = (move for move in moves if move.kind is Kind.GIVE)
        return moves + [Move.parse(f"give {gift.cards[1]} {gift.cards[0]}") for gift in gifts]

    def choices(self, view: View) -> list[Move]:
        """A lesson is about playing the hand, so it offers no way to throw it in."""
        ways_out = Kind.CONCEDE, Kind.REDEAL
        return moves_in(self.among) or [m for m in view.legal_moves if m.kind not in ways_out]


class Scene(NamedTuple):
    """A deal for three, and the tasks that it sets one after another."""

    hands: tuple[str, str, str]
    """As dealt, from the learner clockwise. The other three cards are the musik."""
    first_hand: int
    moves: str
    """Those before the first task."""
    tasks: tuple[Task, ...]
    scores: tuple[int, int, int] = (0, 0, 0)

    def positions(self, rules: Rules) -> Iterator[Deal]:
        """The deal at each task, and after the last. Raises `IllegalMove` if it is forbidden."""
        held = " ".join(self.hands[self.first_hand :] + self.hands[: self.first_hand]).split()
        cards = [*held, *(str(card) for card in PACK if str(card) not in held)]
        deal = Game(rules, (self.first_hand - 1) % 3, self.scores).deal(cards).deals[0]
        deal = reduce(Deal.play, moves_in(self.moves), deal)
        for task in self.tasks:
            yield deal
            deal = reduce(Deal.play, moves_in(task.then), deal.play(task.right_moves()[0]))
        yield deal


class Lesson(NamedTuple):
    """A few moves on one idea. Its name is in addresses and in stored progress."""

    name: str
    themes: tuple[Theme, ...]
    """If it is named after the first, it has that theme's title and idea."""
    scenes: tuple[Scene, ...]
    rules: tuple[str, ...] = ()
    """The paragraphs of the rules to read first."""

    @staticmethod
    def on(theme: Theme, *scenes: Scene, also: tuple[Theme, ...] = ()) -> "Lesson":
        return Lesson(theme.value, (theme, *also), scenes)
