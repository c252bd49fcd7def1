"""Ask the coach about a deal at a real table. Only a deal that is kept for a review is stored."""

from dataclasses import replace
from functools import partial, reduce

from tysiac.app.context import Context, handles
from tysiac.app.games.importing import import_file
from tysiac.coach.asking.entered import Entered
from tysiac.coach.asking.entries import follow
from tysiac.coach.asking.questions import question
from tysiac.deal import Deal
from tysiac.formats.pads import MOST_COUNT, Start
from tysiac.game import Game
from tysiac.position import Phase
from tysiac.protocol.ask import (
    Asked,
    GetAdvice,
    GetAdviceExample,
    GetQuestion,
    KeepRealDeal,
    NextDeal,
    RealDeal,
    Subject,
)
from tysiac.protocol.coach import Example, Hint
from tysiac.protocol.games import Created
from tysiac.protocol.sheet import sheet_row
from tysiac.record import dumps
from tysiac.refusals import Refusal
from tysiac.rules import Rules
from tysiac.scoring import Ending, Result, Standing
from tysiac.table.snapshot import deal_view
from tysiac.view import View

_NO_BOARD = (Subject.HAND, Subject.FULL_HAND, Subject.OWN_MUSIK, Subject.WINNING_BID)


@handles(GetQuestion)
async def get_question(context: Context, request: GetQuestion) -> Asked:
    return await context.ports.workers.run("short", partial(_asked, request.real))


@handles(GetAdvice)
async def get_advice(context: Context, request: GetAdvice) -> Hint:
    view = await context.ports.workers.run("short", partial(_view, request.real))
    return await context.coach.hint(view)


@handles(GetAdviceExample)
async def get_example(context: Context, request: GetAdviceExample) -> Example:
    view = await context.ports.workers.run("short", partial(_view, request.real))
    return await context.coach.example(view, request.better, request.other)


@handles(KeepRealDeal)
async def keep(context: Context, request: KeepRealDeal) -> Created:
    record = await context.ports.workers.run("short", partial(_record, request))
    imported = await import_file(context, record.encode())
    return {"id": imported["id"]}


def _view(real: RealDeal) -> View:
    entered = follow(real)
    if not entered.has_choice:
        raise Refusal("not_now")
    return entered.view


def _asked(real: RealDeal) -> Asked:
    entered = follow(real)
    deal, subject = entered.deal, entered.subject
    result = deal.result if subject is Subject.OVER else None
    return {
        "question": question(entered),
        "game": None if subject in _NO_BOARD else deal_view(_known(entered), 1, deal.dealer),
        "advice": entered.has_choice,
        "score": sheet_row(deal.number + 1, deal.dealer, result) if result else None,
        "next": _next(deal, result) if result and result.winner is None else None,
    }


def _known(entered: Entered) -> View:
    """The view, less the made-up cards that it has before the musik is entered and at the end."""
    view = entered.view
    if view.phase is Phase.OVER:
        return replace(view, hand=(), musik=entered.musik, history=())
    if entered.subject is Subject.MUSIK:
        return replace(view, hand=entered.hand, musik=entered.musik, legal_moves=())
    return view


def _next(deal: Deal, result: Result) -> NextDeal:
    scored = result.outcome.ending is not Ending.REDEAL
    return {
        "dealer": (deal.dealer + scored) % deal.rules.players,
        "start": list(map(_start, result.standings)),
        "deals_before": min(deal.number + scored, MOST_COUNT),
        "golden_made": any(standing.golden_made for standing in result.standings),
    }


def _start(standing: Standing) -> Start:
    return Start(
        total=standing.total,
        bolts=standing.bolts,
        concessions=max(standing.bombs, standing.concessions),
        attempts=standing.attempts,
        falls=standing.falls,
    )


def _record(request: KeepRealDeal) -> str:
    entered = follow(request.real)
    deal = entered.deal
    if entered.subject is not Subject.OVER or not deal.tricks:
        raise Refusal("ask.not_played")
    # A record starts at a game's first deal, which would be golden.
    rules = Rules.from_options(deal.rules.options() | {"golden_round": deal.golden})
    try:
        game = Game(rules, deal.dealer, deal.scores, request.names)
        return dumps(reduce(Game.play, (move for _, move in deal.history), game.deal(deal.cards)))
    except ValueError as error:  # The names are not one for each seat, or cannot be written.
        raise Refusal.caused_by("ask.bad_table", error) from None
