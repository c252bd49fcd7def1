"""Hints and the tutor. Both get the seat's view of the deal in play, and nothing else."""

from contextlib import suppress

from tysiac.app.context import Context, handles
from tysiac.app.store.port import ConflictError, StorageError, Transaction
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
    stopped = verdict.grade.clear
    # Were only its stops noted, the rating would be left with just the deals that had no mistake.
    if stopped or not await context.store.read(_has_help, turn, view.seat):
        await _note_help(context, HelpRow(turn.table, view.seat, turn.deal, turn.ply, verdict.loss))
    return verdict if stopped else None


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
    if state.shared_phone:
        if turn.seat is None or turn.seat not in state.people:
            raise Refusal("not_now")
        seat = turn.seat
    view = state.game.view(seat)
    if not view.legal_moves or (len(state.game.deals), len(view.history)) != (turn.deal, turn.ply):
        raise Refusal("not_now")
    return view


def _has_help(db: Transaction, turn: CheckMove, seat: int) -> bool:
    return db.first(HelpRow, table_id=turn.table, seat=seat, deal=turn.deal) is not None


async def _note_help(context: Context, row: HelpRow) -> None:
    # The first help at a turn is the one kept. It is given even if it cannot be noted.
    with suppress(ConflictError, StorageError):
        await context.store.run(lambda db: db.put(row, replace=False))
