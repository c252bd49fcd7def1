"""Ten keen years, as rows: a few real games and a five are played, and then copied under new names.

Only the latest games have their moves and reviews, since a browser would take many minutes to
store five million rows, and no screen reads those of a game that is not opened.
"""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count, cycle, islice
from typing import Any

from tools.harness.stored import played_events
from tysiac import Game, Rules, dumps
from tysiac.app import browsers
from tysiac.app.application import App
from tysiac.app.coaching import mistakes
from tysiac.app.games.solo import Solo
from tysiac.app.ports import Ports
from tysiac.app.practice import progress
from tysiac.app.store.memory import MemoryStore
from tysiac.app.store.port import Transaction
from tysiac.app.store.rows import EventRow, ImportRow, NoteRow, PadRow, Row, SeatRow, TableRow
from tysiac.app.tables import create, stored
from tysiac.app.tokens import new_id
from tysiac.bots import OPPONENTS
from tysiac.device.host import DeviceCaller
from tysiac.formats.kept_pad import KeptPad
from tysiac.formats.pads import Pad, PadDeal
from tysiac.formats.progress import DayResult, Five, Progress, PuzzleTry, Sender
from tysiac.formats.structs import encode
from tysiac.practice.puzzles import shipped
from tysiac.server.workers import Threads
from tysiac.table.state import Terms

GAMES, WITH_FRIENDS, WHOLE, IN_STATISTICS = 5000, 300, 5, 500
DAYS, RUNGS, CHALLENGES, FAMILY, PADS = 3250, 200, 200, 3, 50
DAY = 24 * 3600
USUAL_DEALS = range(20, 31)
PAD = Pad(
    names=("Ola", "Jan", "Ewa"),
    rules=Rules().options(),
    dealer=0,
    rows=tuple(
        PadDeal(dealer=n % 3, bidder=(n + 1) % 3, contract=100, cards=(40, 40, 40))
        for n in range(25)
    ),
)


def day_of(when: float) -> str:
    return str(datetime.fromtimestamp(when, UTC).date())


def ten_years() -> list[Row]:
    """All of one player's rows, parents first. The player is whoever has a device's token."""
    return asyncio.run(_made())


async def _made() -> list[Row]:
    store, now = MemoryStore(), time.time()
    app = App(Ports(store, Threads()))
    player = await store.run(browsers.register, DeviceCaller.token, now - 10 * 365 * DAY)
    table = await _reviewed_game(app, player)
    five = await _graded_five(app, player, day_of(now - DAY))
    game = (await store.read(stored.load, app.ports, table)).game
    await app.close()

    def grow(db: Transaction) -> list[Row]:
        db.delete(TableRow, kind="five")
        progress.merge(db, player, _progress(db, player, five, now))
        copies = list(_games(db, table, dumps(game), now))
        ids = [new_id() for _ in range(PADS)]
        copies += [PadRow(each, player, KeptPad.new(PAD, each).body(), now, now) for each in ids]
        db.delete(TableRow, id=table)
        return [*(row for kind in Row.__subclasses__() for row in db.find(kind)), *copies]

    return await store.run(grow)


async def _ask(app: App, name: str, /, **fields: object) -> Any:
    return await app.answer(DeviceCaller(), name, encode(fields).encode())


async def _reviewed_game(app: App, player: str) -> str:
    """Beginners play it, from totals that let it end in the usual number of deals."""
    for total in count(0, 50):
        start = Game(Rules(), scores=(total,) * 3)
        events = played_events(start, USUAL_DEALS.stop)
        if (deals := sum(event["type"] == "deal" for event in events)) in USUAL_DEALS:
            break
    table, terms = new_id(), Terms("club", hints=True, take_backs=True, seed=1)
    people = {0: (player, None)}
    await app.ports.store.run(create.table(table, Solo(), terms, start, people, events, 0))
    for deal in range(1, deals + 1):
        await _ask(app, "GetGrades", game=table, deal=deal)
    return table


async def _graded_five(app: App, player: str, day: str) -> Five:
    name = f"{day}.standard"
    for deal in range(1, 6):
        table = await _ask(app, "PlayFive", five=name, deal=deal, today=day)
        heard: asyncio.Queue[Any] = asyncio.Queue()
        line = await app.watch(DeviceCaller.token, table["id"], heard.put_nowait)
        assert line
        with closing(line):
            while (game := (view := await heard.get())["game"])["turn"] is not None:
                if game["legal"]:
                    move = {"type": "move", "move": str(game["legal"][0])}
                    sent = {"revision": view["revision"], "command": move}
                    await line.reply(encode(sent), lambda _: None)
        await _ask(app, "CompareFive", five=name, deal=deal)
        await _ask(app, "GradeFive", five=name, deal=deal)
    five = await app.ports.store.read(progress.five_of, player, name)
    assert five
    return five


def _progress(db: Transaction, player: str, played: Five, now: float) -> Progress:
    """A puzzle has one row however often it is tried, so 10,000 tries are a row for each."""
    deals = tuple(replace(deal, seed=played.seed) for deal in played.deals)
    model = replace(played, deals=deals, tables="")
    days = {day_of(now - back * DAY): now - back * DAY for back in range(2, DAYS + 1)}
    fives = [replace(model, seed=f"{d}.standard", day=d, created=at) for d, at in days.items()]
    for n, opponent in enumerate(islice(cycle(OPPONENTS), RUNGS + CHALLENGES), 1):
        other = replace(model, seed=new_id(), day=None, created=now - n * 9 * DAY, on_its_day=False)
        fives.append(replace(other, opponent=opponent) if n % 2 else replace(other, own=True))
    senders = [Sender(n * 8, n * 8, 1, name=n.upper(), opened=now) for n in "abcdefgh"[:FAMILY]]
    scores = tuple(deal.own.score for deal in deals)
    found = cycle(mistakes.of_player(db, player).values())
    return Progress(
        fives=tuple(fives),
        tries=tuple(
            PuzzleTry(n, puzzle.difficulty, now - n * DAY, n % 2 == 0, n % 3 > 0)
            for n, puzzle in shipped().items()
        ),
        # Its id is made from its text, and spaces after the cards make no other difference.
        mistakes=tuple(
            replace(each, cards=each.cards + " " * n, at=now - n * DAY)
            for n, each in enumerate(islice(found, mistakes.MOST_MISTAKES))
        ),
        senders=tuple(senders),
        results=tuple(
            DayResult(f"{day}.standard", sender.id, model.engine, scores, at)
            for day, at in {**days, day_of(now): now}.items()
            for sender in senders
        ),
    )


def _games(db: Transaction, model: str, record: str, now: float) -> Iterator[Row]:
    """The newest first. Those with friends are records, as they are on a device."""
    (table,), (seat,) = db.find(TableRow, id=model), db.find(SeatRow, table_id=model)
    events, notes = db.find(EventRow, table_id=model), db.find(NoteRow, table_id=model)
    title: dict[str, object] = {"names": PAD.names, "scores": table.scores, "winner": table.winner}
    title |= {"deals": table.deals, "lineups": [[1, PAD.names]]}
    figures = [json.loads(note.body)["seats"][0] for note in notes if ":figures:" in note.key]
    for n in range(GAMES):
        game, when = new_id(), now - (n + 1) * DAY * 365 * 10 / GAMES
        record_only = (n + 1) % (GAMES // WITH_FRIENDS + 1) == 0
        if record_only:
            share = {"updated": when, "undone": [], "helps": [], "facts": figures}
            yield ImportRow(game, seat.player_id, 0, encode(title), when, record)
            yield NoteRow(f"{game}:share", None, encode(share), when)
        else:
            opponents = [None, OPPONENTS[n % 12], OPPONENTS[(n + 1 + n % 5) % 12]]
            yield replace(table, id=game, created=when, updated=when, opponents=opponents)
            yield replace(seat, table_id=game)
        if n < WHOLE:
            yield from (replace(event, table_id=game) for event in events)
        for note in notes if n < IN_STATISTICS else ():
            if n < WHOLE or ":figures:" in note.key or ":losses:" in note.key:
                owner = None if record_only else game
                yield replace(note, key=note.key.replace(model, game), table_id=owner)
