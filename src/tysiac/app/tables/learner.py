"""What the opponent who learns knows of the others at one table.

`tysiac.bots.learning` loads the kernels, so it is imported only once they are ready.
"""

import asyncio
import logging
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tysiac.app.ports import Known, Ports
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import TableRow
from tysiac.app.tables import forgetting, stored, watching
from tysiac.app.tables.mode import Mode
from tysiac.app.tables.watching import StoredDeal
from tysiac.cards import cards_text
from tysiac.refusals import Refusal
from tysiac.table.opponents import computer_at
from tysiac.table.state import TableState

if TYPE_CHECKING:
    from tysiac.bots.learning import SeatModel, Watched

log = logging.getLogger(__name__)


class _Memory(NamedTuple):
    """What has been read of the player's deals."""

    player: str
    forgotten: float
    table: TableRow
    deals: "list[tuple[StoredDeal, Watched]]"
    """Oldest first, with this table's last."""
    finished: int = 0
    """How many of this table's deals have been read."""


class Learner:
    """The model follows from the stored deals alone, so she waits for it and never moves without.

    The player's other games are read when they sit down, and after that only each new deal.
    """

    def __init__(self, ports: Ports, table_id: str, mode: Mode) -> None:
        self._ports, self._table_id, self._mode = ports, table_id, mode
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[object]] = set()
        self._memory: _Memory | None = None
        self._outdated = False
        self._fit: tuple[list[Watched], SeatModel | None] = [], None

    def prepare(self, state: TableState, *, afresh: bool = False) -> None:
        """Catch up in the background, so that her next move need not wait."""
        self._outdated |= afresh
        if self._mode.learns_the_player(state) and state.game.winner is None:
            task = asyncio.create_task(self._model(state))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def known(self, state: TableState) -> Known:
        """A five or a drill is the same for everyone, and she has seen a replayed deal's cards."""
        if self._mode.one_deal:
            return {}
        level, opponents = state.terms.level, state.terms.opponents
        computers = {
            number: computer_at(level, opponents, number)
            for number, seat in enumerate(state.seats)
            if not seat.human and number != state.game.turn
        }
        model = await self._model(state) if self._mode.learns_the_player(state) else None
        return computers if model is None else {**computers, state.humans[0]: model}

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _model(self, state: TableState) -> "SeatModel | None":
        async with self._lock:
            try:
                await self._until_ready()
                if self._outdated:
                    self._memory, self._outdated = None, False
                self._memory = await self._caught_up(state)
                return await self._fitted(state, self._memory)
            except Exception:
                log.exception("The player's deals could not be learnt; playing on without them")
                return None

    async def _until_ready(self) -> None:
        """A device with no connection refuses. She could not move there either."""
        while True:
            try:
                return await self._ports.workers.until_ready()
            except Refusal:
                await self._ports.clock.sleep(self._ports.timing.retry)

    async def _caught_up(self, state: TableState) -> _Memory:
        """As far as this state goes, though the store may hold a deal that it has taken back."""
        from tysiac.bots.learning import REMEMBERED, watched

        ports, memory, finished = self._ports, self._memory, len(state.sheet)
        if (
            memory is None
            or memory.finished > finished
            # She may have been told to forget in another tab, or on another device.
            or memory.forgotten != await ports.store.read(forgetting.time_of, memory.player)
        ):
            memory = await self._other_games(state)
        if memory.finished == finished or memory.table.created <= memory.forgotten:
            return memory
        numbers = range(memory.finished + 1, finished + 1)
        new = await watching.of_game(ports, memory.table, state.humans[0], numbers, REMEMBERED)
        deals = memory.deals + await watching.read(ports.workers, watched, new)
        return memory._replace(deals=deals[-REMEMBERED:], finished=finished)

    async def _other_games(self, state: TableState) -> _Memory:
        from tysiac.bots.learning import REMEMBERED, watched

        def of_table(db: Transaction) -> tuple[str, float, TableRow]:
            player = stored.owners(db, self._table_id).get(state.humans[0], "")
            return player, forgetting.time_of(db, player), stored.table_row(db, self._table_id)

        def alike(row: TableRow) -> bool:
            return row.id != self._table_id and (len(row.scores) == 2) == (len(state.seats) == 2)

        player, forgotten, table = await self._ports.store.read(of_table)
        deals = await watching.latest(self._ports, player, forgotten, REMEMBERED, alike)
        read = await watching.read(self._ports.workers, watched, deals)
        return _Memory(player, forgotten, table, read)

    async def _fitted(self, state: TableState, memory: _Memory) -> "SeatModel | None":
        from tysiac.bots.learning import fitted

        deals = memory.deals
        # A copy of this game, loaded from a file, may hold the deal that was taken back.
        if state.game.turn is not None and len(state.game.deals) in state.undone:
            in_play = cards_text(state.game.deals[-1].cards)
            deals = [(deal, seen) for deal, seen in deals if in_play not in deal.note]
        if (wanted := [seen for _, seen in deals]) != self._fit[0]:
            job = partial(fitted, wanted, len(state.seats))
            self._fit = wanted, await self._ports.workers.run("short", job) if wanted else None
        return self._fit[1]
