"""The pages that are watching one table, and keeping each of them current."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tysiac.app.ports import Ports
from tysiac.app.store.rows import NO_SEAT, PresenceRow
from tysiac.app.tables.mode import Mode
from tysiac.app.tables.stored import closed
from tysiac.app.tables.viewer import Viewer
from tysiac.formats.events import TableEvent
from tysiac.protocol.messages import Presence, Snapshot, TableMessage
from tysiac.refusals import Refusal
from tysiac.table.presence import Absences, presence, seconds_left
from tysiac.table.snapshot import snapshot, table_info, table_key
from tysiac.table.state import TableState

Send = Callable[[TableMessage | None], None]
"""It must not block, and is given None to hang up."""


@dataclass(eq=False)
class Subscriber:
    """One page's connection to one seat, and the slow-changing parts that it already has."""

    seat: int
    send: Send
    viewer: Viewer
    table: object = None
    sheet: object = None


class Subscribers:
    """Sends each subscriber its seat's whole snapshot, less the parts that it already has."""

    def __init__(
        self,
        ports: Ports,
        table_id: str,
        mode: Mode,
        state: TableState,
        settled: Callable[[TableState], bool],
    ) -> None:
        self.all: set[Subscriber] = set()
        self._ports = ports
        self._id = table_id
        self._mode = mode
        self._state = state
        self._settled = settled
        self._opened = ports.clock.monotonic()
        self._left: dict[int, float] = {}
        """When each seat was last connected to this process."""
        self._leases: dict[PresenceRow, float] = {}
        self._shown: list[tuple[str, bool]] = []

    def any(self) -> bool:
        return bool(self.all)

    def seats(self) -> set[int]:
        """Those whose cards are being shown."""
        return {subscriber.viewer.seat for subscriber in self.all}

    def add(self, subscriber: Subscriber) -> None:
        self.all.add(subscriber)
        subscriber.send(self.snapshot(subscriber))
        self.show_presence()

    def remove(self, subscriber: Subscriber) -> None:
        self.all.discard(subscriber)
        self._left[subscriber.seat] = self._ports.clock.monotonic()

    def note_leases(self, rows: Iterable[PresenceRow], longest: float, process: str) -> None:
        # Converted once: a lease from before the clock was set back would otherwise never end.
        convert = self._ports.clock.monotonic_of
        self._leases = {
            row: self._leases.get(row) or convert(row.until, longest * row.connected)
            for row in rows
            # What this process saw for itself is known better than from the time of day.
            if row.process != process or not (row.connected or row.seat in self._left)
        }
        self.show_presence()

    def show(self, state: TableState, event: TableEvent | None) -> None:
        self._state = state
        if event and (event["type"] == "seat_moved" or event["type"] in ("leave", "free_seat")):
            self.dismiss(closed(event["type"]), event["seat"])
        for subscriber in self.all:
            subscriber.send(self.snapshot(subscriber, event))
        if state.several_people:
            self._shown = self._who_is_here()

    def show_presence(self) -> None:
        if self._state.several_people and self._shown != self._who_is_here():
            self.show(self._state, None)

    def show_seat(self, seat: int) -> None:
        """For news that is one seat's alone: a message to the others would tell them something."""
        for subscriber in self.all:
            if subscriber.viewer.seat == seat:
                subscriber.send(self.snapshot(subscriber))

    def tell(self, message: TableMessage) -> None:
        for subscriber in self.all:
            subscriber.send(message)

    def dismiss(self, refusal: Refusal, seat: int | None = None) -> None:
        for subscriber in [each for each in self.all if seat in (None, each.seat)]:
            self.remove(subscriber)
            subscriber.send({"type": "closed", **refusal.why()})
            subscriber.send(None)

    def snapshot(self, subscriber: Subscriber, event: TableEvent | None = None) -> Snapshot:
        state, next_in = self._state, None
        if state.confirmed_at:
            due = state.confirmed_at + self._ports.timing.next_deal
            next_in = seconds_left(due - self._ports.clock.monotonic())
        view = subscriber.viewer.follow(state)
        settled, there = view.turn == view.seat and self._settled(state), self._presence()
        told = snapshot(state, view, event, settled=settled, presence=there, next_in=next_in)
        addons = self._mode.addons(state)
        if subscriber.table != (key := (table_key(state), addons)):
            subscriber.table = key
            told["table"] = table_info(self._id, state, subscriber.seat, addons)
        if subscriber.sheet is not state.sheet:
            subscriber.sheet = told["sheet"] = state.sheet
        subscriber.viewer.amend(told, state)
        return told

    def patience(self, seat: int) -> float | None:
        return self._presence()[seat]["stand_in_after"]

    def absences(self) -> Absences:
        """None began before this process opened the table, since after a restart all are away."""
        now, opened = self._ports.clock.monotonic(), self._opened
        looked = {row.process: at for row, at in self._leases.items() if row.seat == NO_SEAT}
        return Absences(
            now,
            self.seats(),
            {seat: max(since, opened) for seat, since in self._away_since(now).items()},
            {
                player: max(looked.get(player, opened), late.at, opened)
                for player, late in self._state.latecomers_who("waiting").items()
            },
        )

    def _away_since(self, now: float) -> dict[int, float]:
        connected = self.seats()
        seen = [*self._left.items(), *((row.seat, until) for row, until in self._leases.items())]
        until, joined = dict(sorted(seen)), self._state.joined_at
        # A newcomer has not been away since the seat's last holder left.
        since = {seat: max(until.get(seat, joined), joined) for seat in self._state.humans}
        return {seat: at for seat, at in since.items() if at <= now and seat not in connected}

    def _presence(self) -> list[Presence]:
        state, now = self._state, self._ports.clock.monotonic()
        away, patience = self._away_since(now), self._ports.timing.stand_in
        return [presence(state, n, away.get(n), now, patience) for n in range(len(state.seats))]

    def _who_is_here(self) -> list[tuple[str, bool]]:
        return [(seat["state"], seat["stand_in_after"] == 0) for seat in self._presence()]
