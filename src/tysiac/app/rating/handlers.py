"""The requests for the rating. The page has the deals graded, so that leaving a screen stops it."""

from tysiac.app.context import Context, handles
from tysiac.app.practice import ladder, progress
from tysiac.app.practice.five_mode import table_for
from tysiac.app.practice.sheet import find
from tysiac.app.rating import current, recent
from tysiac.app.rating.change import change_of, reviewed_costs
from tysiac.app.store.port import Transaction
from tysiac.app.tables import stored
from tysiac.app.tables.mode import kinds_of_own_play
from tysiac.bots import OPPONENTS
from tysiac.bots.ratings import RATINGS
from tysiac.protocol.rating import (
    GetRating,
    GetRatingChange,
    GetRatingHistory,
    GetUngraded,
    PlayerRating,
    RatingChange,
    RatingHistory,
    Ungraded,
)
from tysiac.refusals import Refusal

_HISTORY_REACH = 2000


@handles(GetRating)
async def get_rating(context: Context, _: GetRating) -> PlayerRating:
    return await context.store.read(current.rating_of, context.player)


@handles(GetUngraded)
async def get_ungraded(context: Context, _: GetUngraded) -> list[Ungraded]:
    deals = await context.store.read(recent.recent_deals, context.player)
    context.backlog.add(deal.game for deal in reversed(deals) if deal.unread and deal.game)
    return current.lacking(deals)


@handles(GetRatingHistory)
async def get_history(context: Context, _: GetRatingHistory) -> RatingHistory:
    deals = await context.store.read(recent.recent_deals, context.player, _HISTORY_REACH)
    beaten = await context.store.read(ladder.beaten, context.player)
    return {
        "rating": current.rated(deals[-recent.REACH :], beaten),
        "points": current.over_time(deals),
        "opponents": {opponent: RATINGS[opponent].value for opponent in OPPONENTS},
    }


@handles(GetRatingChange)
async def get_change(context: Context, request: GetRatingChange) -> RatingChange:
    player, now = context.player, context.ports.clock.time()

    def after_game(db: Transaction, game: str, seat: int) -> RatingChange:
        row = stored.table_row(db, game)
        if row.kind not in kinds_of_own_play():
            raise Refusal("bad_request")
        costs = reviewed_costs(db, game, seat, row.deals)
        return change_of(db, player, recent.of_games(db, [(seat, row)]), costs, now)

    def after_five(db: Transaction, name: str) -> RatingChange:
        return change_of(db, player, recent.of_five(name, find(db, player, name, now)), {}, now)

    def table_of(db: Transaction, name: str, deal: int) -> str:
        """It may have expired, or have been played on another device."""
        progress.lock(db, player)
        return table_for(db, player, find(db, player, name, now), deal, context.ports)

    if request.game is not None and request.five is None:
        seat = await context.tables.seat_of(request.game, player)
        return await context.store.read(after_game, request.game, seat)
    if request.five is not None and request.game is None:
        change = await context.store.read(after_five, request.five)
        if lesson := change["lesson"]:
            lesson["table"] = await context.store.run(table_of, request.five, lesson["deal"])
        return change
    raise Refusal("bad_request")
