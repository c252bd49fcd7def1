"""Hints and the tutor. Both get the seat's view of the deal in play, and nothing else."""

from contextlib import suppress

from tysiac.app.context import Context, handles
from tysiac.app.store.port import ConflictError, StorageError
from tysiac.app.store.rows import HelpRow
from tysiac.protocol.coach import CheckMove, Example, GetExample, GetHint, GetReady, Hint, Verdict
from tysiac.refusals import Refusal
from tysiac.view import View


@handles(GetReady)
async def ready(context: Context, _: GetReady) -> bool:
    return context.ports.workers.ready


@handles(GetHint)
async def get_hint(context: Context, turn: GetHint) -> Hint:
    view = await _view(context, turn)
    advice = await context.coach.hint(view)
    await _note_help(context, HelpRow(turn.table, view.seat, turn.deal, turn.ply, None))
    return advice


@handles(CheckMove)
async def check_move(context: Context, turn: CheckMove) -> Verdict | None:
    view = await _view(context, turn)
    verdict = await context.coach.judge(view, turn.move)
    if not verdict.grade.clear:
        return None
    await _note_help(context, HelpRow(turn.table, view.seat, turn.deal, turn.ply, verdict.loss))
    return verdict


@handles(GetExample)
async def get_example(context: Context, turn: GetExample) -> Example:
    view = await _view(context, turn)
    lines = await context.coach.example(view, turn.better, turn.other)
    await _note_help(context, HelpRow(turn.table, view.seat, turn.deal, turn.ply, None))
    return lines


async def _view(context: Context, turn: GetHint | CheckMove | GetExample) -> View:
    state, seat = await context.tables.state_for(turn.table, context.player)
    if not state.terms.hints:
        raise Refusal("coach.no_hints")
    view = state.game.view(seat)
    if not view.legal_moves or (len(state.game.deals), len(view.history)) != (turn.deal, turn.ply):
        raise Refusal("not_now")
    return view


async def _note_help(context: Context, row: HelpRow) -> None:
    # Only the statistics read the first help at a turn, so it is given even if it cannot be noted.
    with suppress(ConflictError, StorageError):
        await context.store.run(lambda db: db.put(row, replace=False))
