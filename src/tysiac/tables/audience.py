"""The browsers that are watching one table, and keeping each of them current."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any

from tysiac.tables import rest
from tysiac.tables.refusal import Refusal
from tysiac.tables.setup import Timing
from tysiac.tables.sheet import encode
from tysiac.tables.state import Event, State
from tysiac.tables.telling import seat_json, table_json
from tysiac.view import View


@dataclass(eq=False)
class Watcher:
    """One connection to one seat. `send` must not block, and is given None to hang up."""

    seat: int
    send: Callable[[str | None], None]
    table: object = None
    sheet: object = None


class Audience:
    """Sends each watcher its seat's whole view, less the parts that it already has."""

    def __init__(self, table_id: str, state: State, timing: Timing, searches: Executor) -> None:
        self.watchers: set[Watcher] = set()
        self.present_until: dict[int, float] = {}
        """When each seat was last known to be connected to any server process."""
        self._id = table_id
        self._state = state
        self._timing = timing
        self._searches = searches
        self._shown: list[str] = []
        self._settled: tuple[int, bool] = (-1, False)
        self._search: asyncio.Future[bool | None] | None = None

    def add(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        watcher.send(self.message(watcher))
        self.show_presence()

    def remove(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.present_until[watcher.seat] = time.time()

    def show(self, state: State, event: Event | None) -> None:
        self._state = state
        if event is not None and event["type"] == "seat_moved":
            self.dismiss(Refusal("seat_moved"), event["seat"])
        for watcher in self.watchers:
            watcher.send(self.message(watcher, event))
        if state.shared:
            self._shown = self._attendance()

    def show_presence(self) -> None:
        if self._state.shared and self._shown != self._attendance():
            self.show(self._state, None)

    def tell(self, message: dict[str, Any]) -> None:
        for watcher in self.watchers:
            watcher.send(encode(message))

    def dismiss(self, why: Refusal, seat: int | None = None) -> None:
        for watcher in [w for w in self.watchers if seat in (None, w.seat)]:
            self.remove(watcher)
            watcher.send(encode({"type": "closed", **why.json()}))
            watcher.send(None)

    def message(self, watcher: Watcher, event: Event | None = None) -> str:
        state, now = self._state, time.time()
        view = state.game.view(watcher.seat)
        told = seat_json(state, view, event, settled=self._is_settled(view))
        told["presence"] = [self._presence(seat, now) for seat in range(len(state.seats))]
        due = state.confirmed_at and state.confirmed_at + self._timing.next_deal
        told["next_in"] = due and _seconds(due - now)
        table = (state.seats, state.started, state.taken_back, state.rematch)
        if watcher.table != table:
            watcher.table, told["table"] = table, table_json(self._id, state)
        if watcher.sheet is state.sheet:
            return encode(told)
        watcher.sheet = state.sheet
        return f'{encode(told)[:-1]},"sheet":[{",".join(state.sheet)}]}}'

    def patience(self, seat: int) -> float | None:
        wait: float | None = self._presence(seat, time.time())["stand_in_after"]
        return wait

    def _presence(self, seat: int, now: float) -> dict[str, Any]:
        """Whether a seat's player is there, and how long until the computer may stand in."""
        state, patience = self._state, self._timing.stand_in
        if not state.shared or not state.seats[seat].human:
            return {"state": "here", "stand_in_after": None}
        until = self.present_until.get(seat, state.joined_at)
        away = until <= now and all(watcher.seat != seat for watcher in self.watchers)
        silent = [until] if away else []
        if state.game.turn == seat and not state.asking:
            silent.append(state.waiting_since)
        if state.seats[seat].stand_in:
            return {"state": "away" if away else "idle", "stand_in_after": None}
        playing = state.started and state.game.winner is None
        wait = _seconds(min(silent) + patience - now) if silent and playing else None
        return {
            "state": "away" if away else "idle" if wait == 0 else "here",
            "stand_in_after": wait,
        }

    @property
    def settled(self) -> bool:
        """Whether the seat on turn may play out the rest."""
        turn = self._state.game.turn
        return turn is not None and self._is_settled(self._state.game.view(turn))

    def _attendance(self) -> list[str]:
        now = time.time()
        seats = (self._presence(seat, now) for seat in range(len(self._state.seats)))
        return [seat["state"] + "!" * (seat["stand_in_after"] == 0) for seat in seats]

    def _is_settled(self, view: View) -> bool:
        position = self._state.position
        if view.turn != view.seat:
            return False
        if self._settled[0] != position:
            answer = rest.is_settled(view, rest.QUICK)
            self._settled = (position, bool(answer))
            if self._search is not None:
                self._search.cancel()
            if answer is None:
                search = partial(rest.is_settled, view, go_on=partial(self._give_way, position))
                self._search = asyncio.get_running_loop().run_in_executor(self._searches, search)
                self._search.add_done_callback(lambda search: self._searched(position, search))
        return self._settled[1]

    def _give_way(self, position: int) -> bool:
        # A thread that never rests makes the event loop queue for the interpreter at every send.
        time.sleep(0.002)
        return bool(self.watchers) and self._state.position == position

    def _searched(self, position: int, search: asyncio.Future[bool | None]) -> None:
        if search.cancelled() or self._state.position != position:
            return
        if not self.watchers:
            self._settled = (-1, False)  # It was cut short; whoever comes back starts it again.
        elif search.result():
            self._settled = (position, True)
            # Only the seat on turn hears of it: a message to the others would tell them something.
            for watcher in self.watchers:
                if watcher.seat == self._state.game.turn:
                    watcher.send(self.message(watcher))


def _seconds(left: float) -> float:
    return max(0, round(left + 0.049, 1))
