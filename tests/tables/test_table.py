"""What a table does by itself."""

import asyncio
import time
from types import SimpleNamespace

from tysiac import Rules, shuffled
from tysiac.storage.games import Terms
from tysiac.storage.journal import Entry
from tysiac.tables.setup import Timing
from tysiac.tables.state import State
from tysiac.tables.table import Room, Table

TERMS = Terms("friends", "club", Rules(players=2).options(), False, True, 1, [0, 0])


def after(state, *events):
    return state.after_all(
        Entry(state.revision + step, time.time(), event) for step, event in enumerate(events, 1)
    )


def test_a_request_that_lands_as_an_old_one_runs_out_gets_its_own_time(monkeypatch):
    first = after(
        State.new(TERMS),
        {"type": "join", "seat": 0, "name": "Ola"},
        {"type": "join", "seat": 1, "name": "Jan"},
        {"type": "deal", "cards": shuffled(seed=1)},
        {"type": "move", "move": "bid 100", "ply": 0},
        {"type": "ask", "seat": 0},
    )
    second = after(first, {"type": "move", "move": "bid 110", "ply": 1}, {"type": "ask", "seat": 1})
    stored = []

    async def append(appended):
        stored.extend(appended.entries)

    async def run():
        room = Room(None, SimpleNamespace(append=append), None, None, Timing(), None)
        table = Table("table", first, room)

        async def run_out(waiting, _delay):
            waiting.close()
            if table.state is first:
                table.state = second
                raise TimeoutError
            table.gone = True  # It is waiting again, so the test is over.

        monkeypatch.setattr(asyncio, "wait_for", run_out)
        table.drive()
        await table._driver
        return table.state

    assert asyncio.run(run()).asking == second.asking
    assert stored == []
