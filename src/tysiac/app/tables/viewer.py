"""Whose cards one page is shown, and whose moves it makes."""

from tysiac.protocol.commands import Command
from tysiac.protocol.messages import Snapshot
from tysiac.refusals import Refusal
from tysiac.table.actions import Events, Shuffle
from tysiac.table.state import TableState
from tysiac.view import View


class Viewer:
    """The player's own seat, always. A mode whose page serves several seats has a subclass."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def follow(self, state: TableState) -> View:
        """What the page may know, now that the table has come to this."""
        return state.game.view(self.seat)

    def amend(self, _told: Snapshot, _state: TableState, /) -> None:
        """Add what is the mode's own to a snapshot."""

    def look(self, _state: TableState, _seat: int, _revision: int, /) -> Events:
        """Turn to another seat's cards. It stores nothing."""
        raise Refusal("not_now")

    def events(
        self, _state: TableState, _command: Command, _at: int, _: Shuffle, /
    ) -> Events | None:
        """What a command at a revision does, if not what it does at any other table."""
        return None
