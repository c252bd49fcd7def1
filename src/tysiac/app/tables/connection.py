"""One page's connection to its seat: what each command does to the table."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import assert_never

from tysiac.app.tables import stored
from tysiac.app.tables.registry import Registry
from tysiac.app.tables.subscribers import Subscriber
from tysiac.app.tables.table import Table
from tysiac.app.tokens import new_id
from tysiac.formats.structs import parse
from tysiac.protocol.commands import Command, Envelope
from tysiac.protocol.messages import Reply
from tysiac.refusals import IllegalMove, Refusal
from tysiac.table import actions, seating
from tysiac.table.actions import Events
from tysiac.table.state import TableState

OnCommand = Callable[[str | None], None]
"""Hears each command's type first, or None if it is malformed, and may refuse it."""


class Connection:
    """Commands are carried out one at a time, in the order sent."""

    def __init__(self, tables: Registry, table: Table, subscriber: Subscriber) -> None:
        self._tables = tables
        self._ports = tables.ports
        self._table = table
        self._subscriber = subscriber

    def close(self) -> None:
        self._tables.unsubscribe(self._table, self._subscriber)

    async def reply(self, text: str, on_command: OnCommand) -> Reply:
        """Reply once the command is stored, or with why it was refused."""
        envelope = None
        with suppress(Refusal):
            envelope = parse(Envelope, text)
        number = envelope.id if envelope else None
        try:
            on_command(envelope.command.type if envelope else None)
            if envelope is None:
                raise Refusal("bad_request")
            if envelope.command.type == "ping":
                return {"type": "pong"}
            state = await self._act(envelope.command, envelope.revision)
        except (Refusal, IllegalMove) as error:
            refusal = error if isinstance(error, Refusal) else Refusal.of(error)
            return {"type": "refused", "id": number, **refusal.why()}
        return {"type": "ok", "id": number, "revision": state.revision}

    async def _act(self, command: Command, revision: int) -> TableState:
        owners = {}
        if command.type == "move" and command.auto:
            await self._hesitate()
        if command.type == "leave":
            owners = await self._ports.store.read(stored.owners, self._table.id)
        state = await self._table.act(partial(self._events, command, revision, owners))
        if command.type == "look":
            self._table.show_again(self._subscriber)
        return state

    def _events(  # noqa: C901, PLR0911, PLR0912 - a case for each command
        self, command: Command, revision: int, owners: dict[int, str], state: TableState
    ) -> Events:
        viewer, table = self._subscriber.viewer, self._table
        if not state.seats[self._subscriber.seat].human:  # Freed while the command was on its way.
            raise Refusal("stale")
        if command.type == "look":
            return viewer.look(state, command.seat, revision)
        if (events := viewer.events(state, command, revision, table.shuffle)) is not None:
            return events
        seat = viewer.seat
        match command.type:
            case "move":
                return actions.move(state, seat, revision, command.move, auto=command.auto)
            case "start":
                return actions.start(state, seat, table.shuffle)
            case "next":
                return actions.confirm(state, seat, revision, table.shuffle)
            case "play_out":
                return actions.play_out(state, seat, revision, settled=table.is_settled(state))
            case "take_back":
                return actions.take_back(state, seat, revision)
            case "answer":
                return actions.answer(state, seat, revision, agree=command.agree)
            case "stand_in":
                return actions.stand_in(state, seat, command.seat, table.subscribers.patience)
            case "back":
                return actions.back(state, seat)
            case "leave":
                return seating.leave(state, seat, command.seat, owners.get(command.seat, ""))
            case "admit":
                return seating.admit(state, seat, command.name, command.seat)
            case "rematch":
                return seating.rematch(state, seat, new_id(), agree=command.agree, now=command.now)
            case "cancel_invitation":
                return seating.cancel_invitation(state, seat)
            case "say":
                return [{"type": "say", "seat": seat, "phrase": command.phrase}]
            case _:
                assert_never(command.type)

    async def _hesitate(self) -> None:
        """An instant card would tell friends that it was the only one allowed."""
        state, ports = self._table.state, self._ports
        if state.several_people and len(state.game.view(self._subscriber.seat).hand) > 1:
            await ports.clock.sleep(random.Random(ports.decks.seed()).uniform(*ports.timing.forced))
