"""The computer players' moves. Whatever a player does wrong, the table gets a legal move."""

import asyncio
import logging
import os
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from tysiac.bots import Bot
from tysiac.moves import Move
from tysiac.tables.setup import Player
from tysiac.tables.state import State
from tysiac.tables.warming import Warming
from tysiac.view import View

log = logging.getLogger(__name__)

# The other levels answer sooner than a thread could be woken.
_SEARCHING = ("expert", "master")


class Computers:
    """Serves every table. A player gets a seat's view, and a seed that is never stored or sent."""

    def __init__(self, make: Callable[[str, int], Player] | None, warming: Warming) -> None:
        self._make: Callable[[str, int], Player] = make or Bot
        self._warming = warming
        # One seed throughout, so that a card a player has forgotten stays forgotten.
        self._seed = secrets.randbits(31)
        self._threads = ThreadPoolExecutor(os.cpu_count(), "think")

    def must_wait(self, state: State) -> bool:
        return not self._warming.ready and state.terms.level != "beginner"

    async def choose(self, state: State) -> Move:
        turn, level = state.game.turn, state.terms.level
        assert turn is not None
        if len(legal := state.game.legal_moves) == 1:
            return legal[0]
        view = state.game.view(turn)
        if state.terms.kind == "lesson" and len(state.game.deals) == 1:
            from tysiac.tables import lesson

            return _legal_move(view, lesson.choose)
        if self.must_wait(state):
            await self._warming.wait()

        def choose(view: View) -> Move | str:
            return self._make(level, self._seed).choose(view)

        if level not in _SEARCHING:
            return _legal_move(view, choose)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, _legal_move, view, choose)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _by_rule_of_thumb(view: View) -> Move | str:
    return Bot("beginner", 0).choose(view)


def _legal_move(view: View, choose: Callable[[View], Move | str]) -> Move:
    for attempt in (choose, _by_rule_of_thumb):
        try:
            move = Move.parse(attempt(view))
        except Exception:
            log.exception("The computer player in seat %d failed; playing on", view.seat)
            continue
        if move in view.legal_moves:
            return move
        log.error("The computer player in seat %d chose %s illegally; playing on", view.seat, move)
    return view.legal_moves[0]
