"""A game's review. The page asks for one deal at a time, and so draws it as it grows."""

from functools import partial

from tysiac.app.coaching.replay_mode import table_for
from tysiac.app.coaching.reviews import review_of
from tysiac.app.context import Context, handles
from tysiac.app.games.finished import OpenDeal, open_deal, open_game
from tysiac.app.tokens import new_id
from tysiac.bots import OPPONENTS
from tysiac.coach.outline import deal_row
from tysiac.coach.replay import positions, steps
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
from tysiac.table.opponents import computer_at
from tysiac.view import View, view_of

# Its table stores every deal that led up to its own, and other writes wait meanwhile.
LAST_TO_REPLAY = 500


@handles(GetOutline)
async def outline(context: Context, request: GetOutline) -> Outline:
    opened = await open_game(context, request.game)
    game = opened.game
    return {
        "id": request.game,
        "imported": opened.imported,
        "seat": opened.seat,
        "seats": opened.seats,
        "names": opened.names,
        "opponents": opened.opponents,
        "names_by_deal": by_deal(opened.lineups, len(game.deals)),
        "scores": game.scores,
        "winner": game.winner,
        "deals": [deal_row(deal) for deal in game.deals],
        "chances": await context.coach.winning_chances(game),
    }


@handles(GetSteps)
async def deal_steps(context: Context, request: GetSteps) -> DealSteps:
    opened = await open_deal(context, request.game, request.deal, request.seat)
    return {
        "id": request.game,
        "imported": opened.imported,
        "seat": opened.own_seat,
        "seats": opened.seats,
        "names": opened.note["names"],
        "opponents": opened.opponents,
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
        review = await review_of(context, request.game, request.deal, opened)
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


@handles(Retry)
async def retry(context: Context, request: Retry) -> Retried:
    opened = await open_deal(context, request.game, request.deal, request.seat)
    return await context.coach.mark(_view_at(opened, request.ply, opened.seat), request.move)


@handles(ExplainMove)
async def explain_move(context: Context, request: ExplainMove) -> MoveExplained:
    opened = await open_deal(context, request.game, request.deal, None)
    view = _view_at(opened, request.ply)
    seat, move = opened.deal.history[request.ply]
    verdict = await context.coach.judge(view, str(move))
    # Computers have no names, and the only person who may have none is a lone player.
    computer = seat != opened.own_seat and opened.note["names"][seat] is None
    slipped = computer and request.ply not in opened.note["played_out"] and verdict.grade.marked
    return {"seat": seat, "verdict": verdict, "slip": _slip(opened, seat) if slipped else None}


def _slip(opened: OpenDeal, seat: int) -> Phrase | None:
    """From `master` up, a computer searches as the coach does, and the two only disagree."""
    mover = computer_at(opened.level or "", opened.opponents, seat)
    if mover not in OPPONENTS[: OPPONENTS.index("master")]:
        return None
    if opened.opponents and opened.opponents[seat]:
        return Phrase("why.slip_of_opponent", {"seat": seat})
    return Phrase("why.slip", {"seat": seat, "level": Phrase(f"level.name.{mover}")})


@handles(GetPastExample)
async def past_example(context: Context, request: GetPastExample) -> Example:
    opened = await open_deal(context, request.game, request.deal, None)
    return await context.coach.example(_view_at(opened, request.ply), request.better, request.other)


def _view_at(opened: OpenDeal, ply: int, seat: int | None = None) -> View:
    """What a seat, or else the one on turn, could see before a move."""
    if not 0 <= ply < len(opened.deal.history):
        raise Refusal("bad_request")
    position, _ = list(positions(opened.deal))[ply]
    return view_of(position, opened.deal.history[ply][0] if seat is None else seat)


@handles(Replay)
async def replay(context: Context, request: Replay) -> Created:
    opened = await open_game(context, request.game, request.seat)
    game, seat = opened.game, opened.seat
    if not 1 <= request.deal <= len(game.deals):
        raise Refusal("no_such_deal")
    if seat not in game.deals[request.deal - 1].active:
        raise Refusal("bad_request")
    if request.deal > LAST_TO_REPLAY:
        raise Refusal("coach.too_late_to_replay", limit=LAST_TO_REPLAY)
    context.limit_rate()
    table_id, ports = new_id(), context.ports
    prepare = partial(table_for, ports, table_id, context.player, opened, request.deal)
    await context.store.run(await ports.workers.run("short", prepare))
    return {"id": table_id}
