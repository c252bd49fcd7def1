"""The requests for the first screen."""

from tysiac.app.context import Context, handles
from tysiac.app.games import listing
from tysiac.app.home.screen import first_screen
from tysiac.app.players import rule_sets
from tysiac.app.players.settings import name_of, settings_of
from tysiac.app.practice.calendar import days_of, kept_days, latest_days
from tysiac.app.rating.current import rating_of
from tysiac.app.store.port import Transaction
from tysiac.app.tables.mode import MODES
from tysiac.practice.daily import days_now, going_on, runs_of
from tysiac.protocol.home import Achievements, GetAchievements, GetHome, Home, UnfinishedGame


@handles(GetHome)
async def home(context: Context, _: GetHome) -> Home:
    ready, now = context.ports.workers.ready, context.ports.clock.time()

    def own(db: Transaction) -> Home:
        games = listing.unfinished(db, context.player, context.ports.unfinished_tables)
        unfinished: list[UnfinishedGame] = [
            {
                **listed,
                "started": row.started,
                "target": int(row.rules["target"]),
                "guided": row.deals < MODES[row.kind].guided_deals,
            }
            for listed, (_, row) in zip(listing.of_tables(db, games), games, strict=True)
        ]
        sets = rule_sets.read(settings_of(db, context.player))
        name, daily = name_of(db, context.player), latest_days(db, context.player, now)
        return first_screen(name, unfinished, rule_sets.listed(sets), daily, ready=ready)

    return await context.store.read(own) if context.player else first_screen(None, [], ready=ready)


@handles(GetAchievements)
async def achievements(context: Context, _: GetAchievements) -> Achievements:
    todays = days_now(context.ports.clock.time())
    runs = runs_of(kept_days(await context.store.read(days_of, context.player)))
    return {
        "rating": await context.store.read(rating_of, context.player),
        "streaks": {str(day): run for day in todays if (run := going_on(runs, day))},
    }
