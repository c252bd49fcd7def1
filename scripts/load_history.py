"""Shows whether a move slows down late in a long game, or with 100,000 games stored.

The four cases take turns move by move, so that a busy machine affects them all alike.
"""

import asyncio
import os
import sqlite3
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from scripts.load_player import BEHIND_PROXY, Player, percentile, wait_until_warm
from tests.web.process import Process
from tysiac import Game, Rules, shuffled
from tysiac.bots import Bot
from tysiac.storage import games, players
from tysiac.storage.database import FILE_NAME, Database
from tysiac.storage.tokens import new_id
from tysiac.tables import actions, founding
from tysiac.tables.state import Event

STORED = 100_000
LONG = 200
MOVES = 300
GAMES_EACH = 100


def store_game(folder: Path, token: str, game: Game, deals: int) -> str:
    """Store a game that beginners have played for so many deals, or to its end."""
    scores, bot = list(game.scores), Bot("beginner", 1)
    terms = games.Terms("solo", "beginner", game.rules.options(), True, True, 0, scores)
    events: list[Event] = []
    while len(game.deals) < deals and game.winner is None:
        cards = shuffled(len(game.deals))
        events.append({"type": "deal", "cards": " ".join(map(str, cards))})
        game = game.deal(cards)
        while game.turn is not None:
            move = bot.choose(game.view(game.turn))
            events.append(actions.move_event(game, move))
            game = game.play(move)
    with closing(Database.open(folder)) as database:
        player, table = database.run_now(players.register, token), new_id()
        database.run_now(founding.found, table, terms, {0: (player, None)}, None, events)
    return table


def fill(folder: Path) -> None:
    """Copy one finished game to 500, every move of it, under many names and owners."""
    table = store_game(folder, "model", Game(Rules(target=500)), LONG)
    with closing(sqlite3.connect(folder / FILE_NAME)) as file:
        file.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF")
        owners = [new_id() for _ in range(STORED // GAMES_EACH)]
        file.executemany("INSERT INTO players VALUES (?, NULL, 0)", zip(owners))
        row = file.execute("SELECT * FROM tables WHERE id = ?", [table]).fetchone()
        insert_table = f"INSERT INTO tables VALUES ({', '.join('?' * len(row))})"  # noqa: S608
        for number, copy in enumerate(sorted(new_id() for _ in range(STORED))):
            file.execute(insert_table, (copy, *row[1:]))
            file.execute(
                "INSERT INTO seats VALUES (?, 0, ?, NULL, 0)", (copy, owners[number % len(owners)])
            )
            file.execute(
                "INSERT INTO events SELECT ?, revision, at, body FROM events WHERE table_id = ?",
                (copy, table),
            )
        file.commit()
    with (folder / FILE_NAME).open("rb+") as written:
        os.fsync(written.fileno())
    print(f"{STORED} games stored in {(folder / FILE_NAME).stat().st_size / 1e9:.1f} GB")


async def compare(cases: dict[str, Player]) -> bool:
    times: dict[str, list[float]] = {title: [] for title in cases}
    for player in cases.values():
        await player.connect()
    for _ in range(MOVES):
        turn = time.perf_counter()
        for title, player in cases.items():
            await player.wait_for_turn()
            times[title].append(await player.timed_move())
            await player.wait_for_turn()
        await asyncio.sleep(turn + 0.025 - time.perf_counter())  # Within the message rate.
    for title, values in times.items():
        middle, late = (percentile(values, share) * 1000 for share in (0.5, 0.95))
        print(f"{title}: acknowledged in {middle:.2f} ms (median), {late:.2f} ms (p95)")
        await cases[title].socket.close()
    medians = [statistics.median(values) for values in times.values()]
    return max(medians) < 1.5 * medians[0]


def main() -> int:
    endless, cases = Game(Rules(), scores=(-50_000,) * 3), {}
    with ExitStack() as stack:
        for stored in (0, STORED):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            if stored:
                fill(folder)
            server = stack.enter_context(Process(folder, *BEHIND_PROXY))
            wait_until_warm(server.port)
            for deals in (1, LONG):
                player = Player(server.port, deals, "beginner")
                player.table = store_game(folder, player.token, endless, deals)
                cases[f"{stored} games stored, from deal {deals + 1}"] = player
        flat = asyncio.run(compare(cases))
    print("A move takes no longer." if flat else "A move has slowed by half or more.")
    return 0 if flat else 1
