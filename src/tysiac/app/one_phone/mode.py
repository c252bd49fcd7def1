"""The table of people who pass one phone round."""

from collections.abc import Callable, Sequence

from tysiac.app.one_phone.public import skipped_move
from tysiac.app.one_phone.viewer import SharedViewer
from tysiac.app.tables.mode import Mode
from tysiac.app.tables.viewer import Viewer
from tysiac.protocol.games import NewTable
from tysiac.protocol.messages import Addon
from tysiac.refusals import Refusal
from tysiac.table import actions
from tysiac.table.actions import Events
from tysiac.table.names import clean_name
from tysiac.table.presence import Absences
from tysiac.table.state import TableState
from tysiac.table.timing import Timing


class OnePhone(Mode):
    """The player holds the first seat, and through it everyone's. Which is their own is unknown."""

    kind = "one_phone"
    own_play = False

    others: Sequence[str | None] = ()
    """The name in each seat after the first. A computer has none."""

    @classmethod
    def asked_for(cls, wish: NewTable, players: int) -> Mode:
        if len(wish.others) != players - 1:
            raise Refusal("phone.miscounted", needed=players, given=len(wish.others) + 1)
        others = [None if name is None else clean_name(name) for name in wish.others]
        names = [name.casefold() for name in (clean_name(wish.name or ""), *others) if name]
        if len(names) < 2:
            raise Refusal("phone.alone")
        if len(set(names)) < len(names):
            raise Refusal("phone.same_names")
        return cls(others)

    def companions(self) -> dict[int, str]:
        return {seat: name for seat, name in enumerate(self.others, 1) if name is not None}

    def viewer(self, seat: int) -> Viewer:
        return SharedViewer(seat)

    def addons(self, state: TableState) -> list[Addon]:
        return ["phone", "review", "coach"] if state.terms.hints else ["phone", "review"]

    def upkeep(self, state: TableState, _away: Callable[[], Absences], _: Timing) -> Events:
        if state.game.turn is None or state.computer_on_turn:
            return []
        move = skipped_move(state.game.deals[-1])
        return [actions.moving(state.game, move)] if move else []
