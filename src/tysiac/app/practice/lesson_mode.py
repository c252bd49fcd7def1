"""The table of the lesson."""

from collections.abc import Iterable

from tysiac.app.games.solo import Solo
from tysiac.app.store.rows import TableRow
from tysiac.bots import OPPONENTS
from tysiac.game import Game
from tysiac.moves import Move
from tysiac.practice import lesson
from tysiac.protocol.messages import Addon
from tysiac.table.actions import Deck, Shuffle
from tysiac.table.state import TableState, Terms
from tysiac.view import View


class Lesson(Solo):
    """An ordinary game against the two weakest, whose first deal is arranged and scripted."""

    kind = "lesson"
    guided_deals = 1

    def set_up(self, wanted: Terms, game: Game) -> tuple[Terms, Game]:
        terms = wanted._replace(level="beginner", opponents=(None, *OPPONENTS[:2]))
        return super().set_up(terms, lesson.game_under(game.rules))

    def resumed(self, unfinished: Iterable[TableRow]) -> TableRow | None:
        return next((row for row in unfinished if row.kind == self.kind and not row.deals), None)

    def deck(self, shuffle: Shuffle, number: int) -> Deck:
        return shuffle(number) if number else lesson.CARDS

    def scripted_move(self, number: int, view: View) -> Move | None:
        return None if number else lesson.choose(view)

    def addons(self, state: TableState) -> list[Addon]:
        return ["lesson"] if len(state.game.deals) == 1 else super().addons(state)
