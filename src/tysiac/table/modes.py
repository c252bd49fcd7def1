"""The kinds of table. All that differs between them is here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tysiac.cards import Card
from tysiac.game import Game
from tysiac.moves import Move
from tysiac.practice import lesson
from tysiac.view import View

Deck = Sequence[Card | str] | str


class Terms(NamedTuple):
    """What is settled when a table is made, besides its rules."""

    mode: "Mode"
    level: str
    hints: bool
    take_backs: bool
    seed: int
    """The computers' own. It is never sent, and one seed keeps a forgotten card forgotten."""


@dataclass(frozen=True)
class Mode:
    """One kind of table. Its name is stored."""

    name: str
    with_friends: bool = False
    """Whether it waits for guests. If not, it deals at once, and allows hints and take-backs."""
    in_history: bool = True
    """If not, it is deleted once it has lain unused."""
    one_deal: bool = False
    guided: bool = False
    """Whether its first deal is the lesson's, and so no measure of the player."""
    in_five: bool = False
    """Whether its result goes into a five. Such a table waits for as long as it is unfinished."""

    def begin(self, wanted: Terms, game: Game) -> tuple[Terms, Game]:
        """The terms and the game that a table gets, when its host has asked for these."""
        return wanted if self.with_friends else wanted._replace(hints=True, take_backs=True), game

    def deck(self, number: int, shuffle: Callable[[int], Deck]) -> Deck:
        """The cards of a deal, counted from 0."""
        return shuffle(number)

    def scripted_move(self, number: int, view: View) -> Move | None:  # noqa: ARG002
        """The computer's move in a deal, counted from 0, if its level is not to choose."""
        return None

    @property
    def rematch(self) -> "Mode":
        return self if self.with_friends else SOLO


class _Lesson(Mode):
    def begin(self, wanted: Terms, game: Game) -> tuple[Terms, Game]:
        game = Game(lesson.RULES, lesson.DEALER)
        return super().begin(wanted._replace(level="beginner"), game)

    def deck(self, number: int, shuffle: Callable[[int], Deck]) -> Deck:
        return shuffle(number) if number else lesson.CARDS

    def scripted_move(self, number: int, view: View) -> Move | None:
        return None if number else lesson.choose(view)


SOLO = Mode("solo")
FRIENDS = Mode("friends", with_friends=True)
LESSON = _Lesson("lesson", guided=True)
PRACTICE = Mode("practice", in_history=False, one_deal=True)
FIVE = Mode("five", in_history=False, one_deal=True, in_five=True)
MODES = {mode.name: mode for mode in (SOLO, FRIENDS, LESSON, PRACTICE, FIVE)}
IN_HISTORY = [name for name, mode in MODES.items() if mode.in_history]
