"""The computer's move at a table. Whatever a player does wrong, the table gets a legal move."""

import logging

from tysiac.app.ports import Workers
from tysiac.app.tables.learner import Learner
from tysiac.app.tables.mode import Mode
from tysiac.bots.bot import LEARNER, SEARCHING, Bot
from tysiac.formats.events import MoveEvent
from tysiac.moves import Move
from tysiac.table.actions import moving
from tysiac.table.state import TableState

log = logging.getLogger(__name__)


def must_wait(workers: Workers, mode: Mode, state: TableState) -> bool:
    turn = state.game.turn
    return turn is not None and not workers.ready and mode.level_of(state, turn) in SEARCHING


async def computer_move(
    workers: Workers, mode: Mode, state: TableState, learner: Learner
) -> MoveEvent:
    game, terms = state.game, state.terms
    assert game.turn is not None
    if len(legal := game.legal_moves) == 1:
        return moving(game, legal[0])
    view = game.view(game.turn)
    if scripted := mode.scripted_move(len(game.deals) - 1, view):
        return moving(game, scripted)
    if must_wait(workers, mode, state):
        await workers.until_ready()
    level, chosen = mode.level_of(state, view.seat), None
    known = await learner.known(state) if level == LEARNER else {}
    try:
        chosen = await workers.choose(level, terms.seed, view, known)
        return moving(game, Move.parse(chosen))
    except Exception:
        log.exception("The computer in seat %d failed, choosing %s; playing on", view.seat, chosen)
    try:
        event = moving(game, Bot("beginner", 0).choose(view))
    except Exception:
        log.exception("So did the beginner")
        event = moving(game, legal[0])
    event["weaker"] = True
    return event
