"""A page that is passed round. It is sent a hand only between a `look` and the turn passing on."""

from tysiac.app.one_phone.public import NOBODY, public_view
from tysiac.app.one_phone.turns import asked_turns, awaited, keeps_phone, recap
from tysiac.app.tables.viewer import Viewer
from tysiac.app.tokens import new_id
from tysiac.moves import LOOK
from tysiac.protocol.commands import Command
from tysiac.protocol.messages import Snapshot
from tysiac.refusals import Refusal
from tysiac.table import actions, seating
from tysiac.table.actions import Events, Shuffle
from tysiac.table.state import TableState
from tysiac.view import View


class SharedViewer(Viewer):
    """Its seat is `NOBODY` while the curtain is down, as it is on every new connection."""

    def __init__(self, seat: int) -> None:
        super().__init__(NOBODY)
        self._maker = self._near = seat

    def follow(self, state: TableState) -> View:
        if self.seat != NOBODY and not keeps_phone(state, self.seat):
            self.seat = NOBODY
        return public_view(state.game) if self.seat == NOBODY else super().follow(state)

    def amend(self, told: Snapshot, state: TableState) -> None:
        told["can"]["take_back"] = self._take_back(state) != []
        told["phone"] = {"near": self._near, "curtain": None}
        if self.seat == NOBODY and (seat := awaited(state)) is not None:
            told["phone"]["curtain"] = {"seat": seat, "recap": recap(state, seat)}

    def look(self, state: TableState, seat: int, revision: int) -> Events:
        actions.check_revision(state, revision)
        if seat != awaited(state):
            raise Refusal("not_now")
        self.seat = self._near = seat
        return []

    def events(
        self, state: TableState, command: Command, revision: int, shuffle: Shuffle
    ) -> Events | None:
        match command.type:
            case "move" | "play_out" if self.seat != NOBODY:
                return None
            case "next" if state.between_deals:
                actions.check_revision(state, revision)
                return [actions.next_deal(state, shuffle)]
            case "take_back":
                actions.check_revision(state, revision)
                if events := self._take_back(state):
                    return events
                raise Refusal("no_take_back")
            case "rematch":
                return seating.rematch(state, self._maker, new_id(), agree=True, now=True)
        raise Refusal("not_now")

    def _take_back(self, state: TableState) -> Events:
        """The last move that anyone was asked for, unless another is looking at their cards."""
        if not state.terms.take_backs or state.game.turn is None:
            return []
        for before in list(asked_turns(state))[-1:]:
            seat, move = state.game.deals[-1].history[ply := len(before.history)]
            # Whoever has looked must not get to bid in the dark.
            if self.seat in (seat, NOBODY) and move != LOOK:
                return [{"type": "take_back", "seat": seat, "ply": ply}]
        return []
