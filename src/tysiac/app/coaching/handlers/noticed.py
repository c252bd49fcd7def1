"""What the opponent who learns has noticed of the player, and making her forget."""

import json
from functools import lru_cache, partial

from tysiac.app.context import Context, handles
from tysiac.app.store.port import Transaction
from tysiac.app.tables import forgetting, watching
from tysiac.protocol.opponents import Forget, GetNoticed, Noticed, NoticedHabit
from tysiac.table.notes import deal_of


@handles(GetNoticed)
async def get_noticed(context: Context, _: GetNoticed) -> Noticed:
    ports, player = context.ports, context.player
    forgotten = await context.store.read(forgetting.time_of, player)
    await ports.workers.until_ready()
    from tysiac.bots.learning import REMEMBERED
    from tysiac.coach.noticing import noticed, sightings

    deals = await watching.latest(ports, player, forgotten, REMEMBERED, lambda _: True)
    read = await watching.read(ports.workers, sightings, deals)
    habits: list[NoticedHabit] = []
    for habit in await ports.workers.run("short", partial(noticed, [seen for _, seen in read])):
        # Its link opens the review, which should agree that the move was a slip.
        for example in habit.examples:
            if await context.coach.run("hint", _is_marked, read[example.deal][0].note, example.ply):
                break
        else:
            example = habit.examples[0]
        deal = read[example.deal][0]
        habits.append(
            {
                "title": example.title,
                "count": habit.count_words,
                "example": example.words,
                "theme": habit.theme,
                "game": deal.game,
                "deal": deal.number,
                "ply": example.ply,
            }
        )
    return {"watched": len(read), "forgotten": forgotten != forgetting.NEVER, "habits": habits}


@lru_cache(maxsize=256)  # The examples seldom change between two looks.
def _is_marked(note: str, ply: int) -> bool:
    from tysiac.coach.review import graded

    deal = deal_of(json.loads(note))
    *before, move = (move for _, move in deal.history[: ply + 1])
    return graded(deal.restarted().played(before), move).verdict.grade.marked


@handles(Forget)
async def forget(context: Context, _: Forget) -> None:
    player, now = context.player, context.ports.clock.time()

    def store(db: Transaction) -> None:
        # Another device's clock may be ahead of this one's.
        begun = (row.created for _, row in watching.games_of(db, player, watching.MOST_GAMES))
        forgetting.note(db, player, max([now, *begun]))

    if player:
        await context.store.run(store)
