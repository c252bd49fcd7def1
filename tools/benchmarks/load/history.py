"""Shows whether a long game or a long history slows a move, a review or the statistics.

The cases that are compared take turns, so that a busy machine affects them all alike.
"""

import asyncio
import os
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle, product
from pathlib import Path
from typing import Any

import httpx

from tools.benchmarks.load.client import BEHIND_PROXY, ScriptedPlayer, percentile, wait_until_warm
from tools.harness.process import Process
from tools.harness.stored import ENDLESS, store_game
from tysiac import Game, Rules
from tysiac.app import browsers
from tysiac.app.tokens import new_id, new_token
from tysiac.server.guard import COOKIE
from tysiac.storage.database import FILE_NAME, Database

STORED = 100_000
LONG = 200
MOVES = 300
GAMES_EACH = 100
HISTORY = 500
USUAL = 25
ASKED = 20
COPY_NOTES = """
    INSERT OR IGNORE INTO notes SELECT replace(key, :table, :copy), :copy, body, created
    FROM notes WHERE table_id = :table
"""


def stored_for(folder: Path, token: str, game: Game, deals: int) -> str:
    with closing(Database.open(folder)) as database:
        player = database.run_now(browsers.register, token, time.time())
        return database.run_now(store_game, player, game, deals)


def copy_table(file: sqlite3.Connection, table: str, owners: dict[str, str]) -> None:
    """Copy a table, every move of it, to each of these ids for its owner."""
    row = file.execute("SELECT * FROM tables WHERE id = ?", [table]).fetchone()
    insert_table = f"INSERT INTO tables VALUES ({', '.join('?' * len(row))})"  # noqa: S608
    for copy, owner in owners.items():
        file.execute(insert_table, (copy, *row[1:]))
        file.execute("INSERT INTO seats VALUES (?, 0, ?, NULL, 0)", (copy, owner))
        file.execute(
            "INSERT INTO events SELECT ?, revision, at, body FROM events WHERE table_id = ?",
            (copy, table),
        )


def fill(folder: Path) -> None:
    """Copy one finished game to 500, every move of it, under many names and owners."""
    table = stored_for(folder, "model", Game(Rules(target=500)), LONG)
    with closing(sqlite3.connect(folder / FILE_NAME)) as file:
        file.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF")
        owners = [new_id() for _ in range(STORED // GAMES_EACH)]
        file.executemany("INSERT INTO players (id, created) VALUES (?, 0)", zip(owners))
        copies = sorted(new_id() for _ in range(STORED))
        copy_table(file, table, dict(zip(copies, cycle(owners))))
        file.commit()
    with (folder / FILE_NAME).open("rb+") as written:
        os.fsync(written.fileno())
    print(f"{STORED} games stored in {(folder / FILE_NAME).stat().st_size / 1e9:.1f} GB")


async def compare(cases: dict[str, ScriptedPlayer]) -> bool:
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


def moves() -> bool:
    cases = {}
    with ExitStack() as stack:
        for stored in (0, STORED):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            if stored:
                fill(folder)
            server = stack.enter_context(Process(folder, *BEHIND_PROXY))
            wait_until_warm(server.port)
            for deals in (1, LONG):
                player = ScriptedPlayer(server.port, deals, "beginner")
                player.table = stored_for(folder, player.token, ENDLESS, deals)
                cases[f"{stored} games stored, from deal {deals + 1}"] = player
        flat = asyncio.run(compare(cases))
    print("A move takes no longer." if flat else "A move has slowed by half or more.")
    return flat


@contextmanager
def visit(folder: Path, token: str) -> Iterator[httpx.Client]:
    with Process(folder, *BEHIND_PROXY) as server:
        wait_until_warm(server.port)
        address = f"http://127.0.0.1:{server.port}"
        cookies = {COOKIE: token}
        with httpx.Client(base_url=address, cookies=cookies, timeout=60, trust_env=False) as page:
            yield page


def timed(page: httpx.Client, request: str, **fields: object) -> tuple[float, Any]:
    time.sleep(0.05)  # Within the request rate.
    start = time.perf_counter()
    answer = page.post(f"/api/{request}", json=fields).raise_for_status()
    return time.perf_counter() - start, answer.json()


def reviews() -> bool:
    """Times a deal's steps and its stored grades. The grading itself sees only the one deal."""
    token, cases = new_token(), {}
    with tempfile.TemporaryDirectory() as name:
        tables = {deals: stored_for(Path(name), token, ENDLESS, deals) for deals in (1, LONG)}
        with visit(Path(name), token) as page:
            for deals, table in tables.items():
                record = timed(page, "ExportGame", game=table)[1]["text"]
                imported = page.post("/api/ImportGames", content=record).json()["id"]
                for (kind, game), deal in product(
                    {"table": table, "record": imported}.items(), {1, deals}
                ):
                    cases[f"deal {deal} of a {kind} of {deals}"] = {"game": game, "deal": deal}
            times: dict[str, list[float]] = {title: [] for title in cases}
            for _, (title, place) in product(range(ASKED), cases.items()):
                times[title].append(
                    sum(timed(page, r, **place)[0] for r in ("GetSteps", "GetGrades"))
                )
    medians = {title: statistics.median(values) for title, values in times.items()}
    for title, median in medians.items():
        print(f"{title}: {median * 1000:.1f} ms (median), {times[title][0]:.2f} s the first time")
    flat = max(medians.values()) < 1.5 * min(medians.values())
    print("A review takes no longer." if flat else "A review has slowed by half or more.")
    return flat


def figures() -> bool:
    """Times the statistics of old games, and again once they are filled in and all reviewed."""
    token = new_token()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        table = stored_for(folder, token, Game(Rules()), USUAL)
        with closing(sqlite3.connect(folder / FILE_NAME)) as file, file:
            (owner,) = file.execute("SELECT player_id FROM seats").fetchone()
            copies = [new_id() for _ in range(HISTORY - 1)]
            copy_table(file, table, dict.fromkeys(copies, owner))
        with visit(folder, token) as page:
            start = time.perf_counter()
            times = [timed(page, "GetStatistics")]
            while times[-1][1]["unread"]:
                time.sleep(3)  # As the page does.
                times.append(timed(page, "GetStatistics"))
            filling = max(seconds for seconds, _ in times)
            print(
                f"{HISTORY} old games of {USUAL} deals: first answer in {times[0][0]:.2f} s,",
                end=" ",
            )
            print(f"slowest {filling:.2f} s, filled in after {time.perf_counter() - start:.0f} s")
            for deal in [deal for game, deal in times[-1][1]["ungraded"] if game == table]:
                timed(page, "GetGrades", game=table, deal=deal)
            with closing(sqlite3.connect(folder / FILE_NAME)) as file, file:
                file.executemany(COPY_NOTES, [{"table": table, "copy": copy} for copy in copies])
            times = [timed(page, "GetStatistics") for _ in range(ASKED)]
    slowest, last = max(seconds for seconds, _ in times), times[-1][1]
    counted = f"{last['facts']['deals']} deals, {last['overall']['decisions']} graded decisions"
    print(f"{HISTORY} games, {counted}: slowest of {ASKED} answers {slowest:.2f} s")
    return max(slowest, filling) < 1 and not last["ungraded"]


MEASURES = {"moves": moves, "reviews": reviews, "statistics": figures}


def run(measures: Iterable[str]) -> bool:
    missed = [name for name in measures if not MEASURES[name]()]
    return not missed
