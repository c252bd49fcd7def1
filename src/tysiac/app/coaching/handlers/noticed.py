"""What the opponent who learns has noticed of the player, and making her forget."""

import json
from dataclasses import replace
from functools import lru_cache, partial

from tysiac.app.context import Context, handles
from tysiac.app.store.port import Transaction
from tysiac.app.tables import forgetting, watching
from tysiac.protocol.explanations import Phrase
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
        example = habit.examples[0]
        for each in habit.examples:
            note = read[each.deal][0].note
            if words := await context.coach.run("hint", _confirmed, habit.habit, note, each.ply):
                example = replace(each, title=words[0], words=words[1])
                break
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
def _confirmed(habit: str, note: str, ply: int) -> tuple[Phrase, Phrase] | None:
    from tysiac.coach.noticing import confirmed

    return confirmed(habit, deal_of(json.loads(note)), ply)


@handles(Forget)
async def forget(context: Context, _: Forget) -> None:
    player, now = context.player, context.ports.clock.time()

    def store(db: Transaction) -> None:
        # Another device's clock may be ahead of this one's.
        begun = (row.created for _, row in watching.games_of(db, player, watching.MOST_GAMES))
        forgetting.note(db, player, max([now, *begun]))

    if player:
        await context.store.run(store)
