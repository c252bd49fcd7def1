"""A game's review. The page asks for one deal at a time, and so draws it as it grows."""

from contextlib import suppress
from functools import partial

from tysiac.app import notes
from tysiac.app.context import Context, handles
from tysiac.app.practice import progress
from tysiac.app.requests.hints import judged, played_out
from tysiac.app.store.port import ConflictError, StorageError
from tysiac.app.study import OpenDeal, open_deal, open_game
from tysiac.app.tables import create
from tysiac.app.tokens import new_id
from tysiac.bots import LEVELS
from tysiac.coach.outline import deal_row
from tysiac.coach.replay import positions, steps
from tysiac.formats.notes import note_key
from tysiac.practice.mistakes import mistakes_in
from tysiac.protocol.base import plain
from tysiac.protocol.coach import (
    DealReview,
    DealSteps,
    Example,
    ExplainMove,
    GetGrades,
    GetOutline,
    GetPastExample,
    GetSteps,
    Grades,
    MoveExplained,
    Outline,
    Replay,
    Retried,
    Retry,
)
from tysiac.protocol.explanations import Phrase
from tysiac.protocol.games import Created
from tysiac.refusals import Refusal
from tysiac.table.lineups import by_deal
from tysiac.view import View, view_of

# A practice table stores every deal that led up to its own, and other writes wait meanwhile.
LAST_TO_REPLAY = 500


@handles(GetOutline)
async def outline(context: Context, request: GetOutline) -> Outline:
    game, seat, names, imported, _, lineups = await open_game(context, request.game)
    await context.ports.workers.until_ready()
    from tysiac.coach.review import winning_chances  # Not sooner, since it loads the kernels.

    return {
        "id": request.game,
        "imported": imported,
        "seat": seat,
        "names": names,
        "names_by_deal": by_deal(lineups, len(game.deals)),
        "scores": game.scores,
        "winner": game.winner,
        "deals": [deal_row(deal) for deal in game.deals],
        "chances": await context.ports.workers.run("short", partial(winning_chances, game)),
    }


@handles(GetSteps)
async def deal_steps(context: Context, request: GetSteps) -> DealSteps:
    opened = await open_deal(context, request.game, request.deal, request.seat)
    return {
        "id": request.game,
        "imported": opened.imported,
        "seat": opened.own_seat,
        "names": opened.note["names"],
        "deals": opened.deals,
        "row": deal_row(opened.deal),
        "steps": await context.ports.workers.run("short", partial(steps, opened.deal, opened.seat)),
        "earlier": opened.earlier,
        "stood_in": opened.note["stood_in"],
        "played_out": opened.note["played_out"],
    }


@handles(GetGrades)
async def grades(context: Context, request: GetGrades) -> Grades:
    opened = await open_deal(context, request.game, request.deal, request.seat)
    if opened.earlier:
        review = DealReview((), None, Phrase("review.left_out.earlier"), None)
    else:
        review = await _review(context, request, opened)
    movers = {
        seat for ply, (seat, _) in enumerate(opened.deal.history) if ply in opened.note["stood_in"]
    }
    return {
        "decisions": review.decisions,
        "split": review.split,
        "left_out": "earlier" if opened.earlier else "stood_in" if opened.seat in movers else None,
        "summary": review.summary,
        "costliest": review.costliest,
    }


async def _review(context: Context, request: GetGrades, opened: OpenDeal) -> DealReview:
    await context.ports.workers.until_ready()
    from tysiac.coach.review import review_deal, stamp

    deal, place = opened.deal, (opened.seat, request.deal)
    left_out = frozenset((*opened.note["stood_in"], *opened.note["played_out"]))
    key, stamped = note_key(request.game, "review", *place), stamp(deal, left_out)
    stored = await context.store.read(notes.read, key)
    if stored and stored["stamp"] == stamped:
        return DealReview(**stored["review"])  # Its parts stay JSON, which is sent the same.
    review = await context.coach.ask(
        "review", context.player, review_deal, deal, opened.seat, left_out
    )
    # Statistics read the losses alone, and keep them when a new coach makes the review stale.
    losses = [(d.ply, d.stage, d.verdict.loss, d.verdict.theme) for d in review.decisions]
    made = {
        key: {"stamp": stamped, "review": review},
        note_key(request.game, "losses", *place): losses,
    }
    await notes.save(
        context.ports, request.game, plain(made), imported=opened.imported, replace=True
    )
    found = mistakes_in(deal, review.decisions, context.ports.clock.time())
    if found and not opened.imported:  # A record may be anyone's game.
        with suppress(ConflictError, StorageError):  # As with the notes, the review is still good.
            await context.store.run(progress.add_mistakes, context.player, found)
    return review


@handles(Retry)
async def retry(context: Context, request: Retry) -> Retried:
    opened = await open_deal(context, request.game, request.deal, request.seat)
    verdict = await judged(context, _view_at(opened, request.ply, opened.seat), request.move)
    from tysiac.coach.grades import as_good_as_best

    return {"accepted": as_good_as_best(verdict), "verdict": verdict}


@handles(ExplainMove)
async def explain_move(context: Context, request: ExplainMove) -> MoveExplained:
    opened = await open_deal(context, request.game, request.deal, None)
    view = _view_at(opened, request.ply)
    seat, move = opened.deal.history[request.ply]
    verdict, slip = await judged(context, view, str(move)), None
    # Computers have no names, and the only person who may have none is a lone player.
    computer = seat != opened.own_seat and opened.note["names"][seat] is None
    chosen = request.ply not in opened.note["played_out"]
    if computer and chosen and verdict.grade.marked and opened.level in LEVELS[:-1]:
        slip = Phrase("why.slip", {"seat": seat, "level": Phrase(f"level.name.{opened.level}")})
    return {"seat": seat, "verdict": verdict, "slip": slip}


@handles(GetPastExample)
async def past_example(context: Context, request: GetPastExample) -> Example:
    opened = await open_deal(context, request.game, request.deal, None)
    return await played_out(context, _view_at(opened, request.ply), request.better, request.other)


def _view_at(opened: OpenDeal, ply: int, seat: int | None = None) -> View:
    """What a seat, or else the one on turn, could see before a move."""
    if not 0 <= ply < len(opened.deal.history):
        raise Refusal("bad_request")
    position, _ = list(positions(opened.deal))[ply]
    return view_of(position, opened.deal.history[ply][0] if seat is None else seat)


@handles(Replay)
async def replay(context: Context, request: Replay) -> Created:
    game, seat, _, _, level, _ = await open_game(context, request.game, request.seat)
    if not 1 <= request.deal <= len(game.deals):
        raise Refusal("no_such_deal")
    if seat not in game.deals[request.deal - 1].active:
        raise Refusal("bad_request")
    if request.deal > LAST_TO_REPLAY:
        raise Refusal("coach.too_late_to_replay", limit=LAST_TO_REPLAY)
    if not context.caller.may_make_table():
        raise Refusal("too_fast")
    table_id, ports, player = new_id(), context.ports, context.player
    await context.store.run(
        create.practice, ports, table_id, player, seat, level, game, request.deal
    )
    return {"id": table_id}
