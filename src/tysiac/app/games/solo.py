"""A game against the computer."""

from tysiac.app.tables.mode import Mode
from tysiac.game import Game
from tysiac.protocol.messages import Addon
from tysiac.table.state import TableState, Terms


class Solo(Mode):
    """One person, who may always have hints and take moves back."""

    kind = "solo"

    def set_up(self, wanted: Terms, game: Game) -> tuple[Terms, Game]:
        return wanted._replace(hints=True, take_backs=True), game

    def addons(self, state: TableState) -> list[Addon]:
        usual: list[Addon] = [*super().addons(state), "rating"]
        return [*usual, "learner"] if self.learns_the_player(state) else usual

    def rematch(self) -> Mode:
        return Solo()
