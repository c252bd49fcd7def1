"""What the opponent who learns has noticed of the player, and making her forget."""

from functools import partial

from tysiac.app.context import Context, handles
from tysiac.app.store.port import Transaction
from tysiac.app.tables import forgetting, watching
from tysiac.protocol.opponents import Forget, GetNoticed, Noticed, NoticedHabit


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
        deal, ply = read[habit.example[0]][0], habit.example[1]
        habits.append(
            {
                "title": habit.title,
                "count": habit.count_words,
                "example": habit.example_words,
                "theme": habit.theme,
                "game": deal.game,
                "deal": deal.number,
                "ply": ply,
            }
        )
    return {"watched": len(read), "forgotten": forgotten != forgetting.NEVER, "habits": habits}


@handles(Forget)
async def forget(context: Context, _: Forget) -> None:
    player, now = context.player, context.ports.clock.time()

    def store(db: Transaction) -> None:
        # Another device's clock may be ahead of this one's.
        begun = (row.created for _, row in watching.games_of(db, player, watching.MOST_GAMES))
        forgetting.note(db, player, max([now, *begun]))

    if player:
        await context.store.run(store)
