"""The request for the first screen."""

from tysiac.app.context import Context, handles
from tysiac.app.games import listing
from tysiac.app.home.screen import newcomers_screen
from tysiac.app.players import rule_sets
from tysiac.app.players.settings import name_of, settings_of
from tysiac.app.practice.calendar import days_of, kept_days
from tysiac.app.rating.current import rating_of
from tysiac.app.store.port import Transaction
from tysiac.app.tables.mode import MODES
from tysiac.practice.daily import days_now, streaks
from tysiac.protocol.home import GetHome, Home, UnfinishedGame
from tysiac.protocol.rule_book import rule_book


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
        days, todays = days_of(db, context.player), days_now(now)
        kept = kept_days(days)
        return {
            "name": name_of(db, context.player),
            "unfinished": unfinished,
            "sets": rule_sets.listed(rule_sets.read(settings_of(db, context.player))),
            "daily": [each for each in days if each["day"] in map(str, todays)],
            "streaks": {str(day): run for day in todays if (run := streaks(kept, day)[0])},
            "rating": rating_of(db, context.player),
            **rule_book(),
            "ready": ready,
        }

    return await context.store.read(own) if context.player else newcomers_screen(ready=ready)
