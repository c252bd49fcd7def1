"""The counting drill's questions."""

from itertools import accumulate

from tysiac.app.context import Context, handles
from tysiac.app.practice.drill_mode import Drill
from tysiac.app.tables import stored
from tysiac.deal import Deal
from tysiac.practice.drill import questions
from tysiac.protocol.drill import DrillQuestion, GetDrillQuestion
from tysiac.refusals import Refusal
from tysiac.view import view_of


@handles(GetDrillQuestion)
async def question(context: Context, request: GetDrillQuestion) -> DrillQuestion | None:
    state, seat = await context.tables.state_for(request.table, context.player)
    if (await context.store.read(stored.table_row, request.table)).kind != Drill.kind:
        raise Refusal("drill.not_here")
    deal = state.game.deals[0]
    first = Deal.start(deal.rules, deal.dealer, deal.standings, deal.number, deal.cards)
    so_far = accumulate((move for _, move in deal.history), Deal.play, initial=first)
    views = [view_of(each, seat) for each in so_far if each.turn == seat]
    return questions(views).get(request.ply)
