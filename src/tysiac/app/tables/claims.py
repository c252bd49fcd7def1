"""Finding out whether the person on turn may play out the rest of the deal at once."""

import asyncio
from collections.abc import Callable, Set
from functools import partial

from tysiac.app.ports import Workers
from tysiac.table import claim
from tysiac.table.state import TableState
from tysiac.view import View


class ClaimSearch:
    """A short search answers at once. A longer one goes on in the background while it is wanted."""

    def __init__(
        self, workers: Workers, watched: Callable[[], bool], found: Callable[[int], None]
    ) -> None:
        """`watched` is asked from another thread too. `found` is told the seat of a late yes."""
        self._workers = workers
        self._watched = watched
        self._found = found
        self._position = self._searched = self._settled = -1
        self._search: asyncio.Task[None] | None = None

    def is_settled(self, state: TableState) -> bool:
        """As far as is known yet."""
        return self._settled == state.position and state.game.turn not in state.finishing

    def begin(self, state: TableState, seats: Set[int]) -> None:
        """Search this position, once, if one of these seats is on turn."""
        self._position, turn = state.position, state.game.turn
        if turn is None or turn not in seats or turn in state.finishing:
            return
        if self._searched == state.position:
            return
        self.cancel()
        view, self._searched = state.game.view(turn), state.position
        answer = claim.is_settled(view, claim.QUICK)
        if answer is None:
            self._search = asyncio.create_task(self._search_on(view, state.position))
        elif answer:
            self._settled = state.position

    def cancel(self) -> None:
        if self._search is not None:
            self._search.cancel()

    async def _search_on(self, view: View, position: int) -> None:
        def still_wanted() -> bool:
            self._workers.pause()
            return self._watched() and self._position == position

        search = partial(claim.is_settled, view, go_on=still_wanted)
        settled = await self._workers.run("claim", search)
        if self._position != position:
            return
        if not self._watched():
            self._searched = -1  # It was cut short; whoever comes back starts it again.
        elif settled:
            self._settled = position
            self._found(view.seat)
