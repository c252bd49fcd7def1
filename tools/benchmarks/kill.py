"""Kills a busy server of its own again and again: python -m tools.benchmarks.kill sqlite|postgres

Afterwards the log must hold every move that was acknowledged or shown, and none twice. After
each kill, a device's copy must hold all that was acknowledged, and a batch whole or not at all.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPException
from pathlib import Path
from typing import cast
from urllib.error import HTTPError

from websockets.exceptions import WebSocketException

from tools.benchmarks.load.client import BEHIND_PROXY, Message, ScriptedPlayer
from tools.benchmarks.load.device import Device
from tools.harness.postgres import Cluster
from tools.harness.process import Process
from tysiac.app import features  # noqa: F401 - registers the kinds of table
from tysiac.app.ports import Ports, Workers
from tysiac.app.tables import stored
from tysiac.app.tokens import new_token
from tysiac.storage.database import Database

TABLES, DEVICES = 20, 4
Place = tuple[str, int]


class Witness(ScriptedPlayer):
    """Remembers, by table and revision, what it sent and what it was told had happened."""

    def __init__(self, port: int, number: int) -> None:
        super().__init__(port, number, "beginner")
        self.sent: dict[Place, str] = {}
        self.told: dict[Place, str] = {}
        self.counts: Counter[str] = Counter()
        self._unanswered: Message | None = None

    async def receive(self) -> Message:
        message = await super().receive()
        if last := message.get("last"):
            self.told[self.table, message["revision"]] = last.get("move", "deal")
        return message

    async def play(self) -> None:
        with suppress(OSError, WebSocketException, HTTPException):
            await self.connect()
            if self._unanswered:
                # It may or may not have been stored; sending it again must not make two of it.
                self.counts[f"sent again: {await self._order(self._unanswered)}"] += 1
            while True:
                await self._turn()

    async def _turn(self) -> None:
        if self.finished:
            await self.socket.close()
            await asyncio.to_thread(self.new_table)
            await self.connect()
        await self.wait_for_turn()
        if not self.finished and (answer := await self._order(self.choose())) != "ok":
            raise SystemExit(f"a move was refused: {answer}")

    async def _order(self, order: Message) -> str:
        move = self.sent[self.table, order["revision"] + 1] = order["command"].get("move", "deal")
        self._unanswered = order
        answer = await self.send(order)
        self._unanswered = None
        if answer["type"] != "ok":
            return str(answer["reason"])
        self.told[self.table, answer["revision"]] = move
        self.counts["acknowledged"] += 1
        return "ok"


class Copier(Device):
    """Sends new versions of its games without a pause, and remembers what the server must have."""

    def __init__(self, port: int, number: int) -> None:
        super().__init__(port, number, new_token())
        self.counts: Counter[str] = Counter()
        self._kept: dict[str, str] = {}
        self._unanswered: list[Message] = []

    def copy(self) -> None:
        """Until the server is killed."""
        try:
            while True:
                game = self.random.randrange(50)
                many = self.random.random() < 0.25
                self._unanswered = self.batch(game) if many else [self.next_version(game)]
                self.send(self._unanswered)
                self._kept = self._with_unanswered()
                self.counts["items acknowledged"] += len(self._unanswered)
        except HTTPError:
            raise
        except (OSError, HTTPException):
            return

    def audit(self) -> None:
        found, without, whole = self.read_all(), self._kept, self._with_unanswered()
        if found in (without, whole):
            self.counts[f"batch under way {'stored' if found == whole else 'not stored'}"] += 1
        # Its being stored or not leaves the others as they were.
        self.counts["items lost"] += len((without.items() & whole.items()) - found.items())
        self.counts["copies half-stored"] += found not in (without, whole)
        self._kept = found

    def _with_unanswered(self) -> dict[str, str]:
        replaced = {name for item in self._unanswered for name in item["replaces"]}
        kept = {name: body for name, body in self._kept.items() if name not in replaced}
        return kept | {item["name"]: item["body"] for item in self._unanswered}


def audit(database: Database, witness: Witness) -> Counter[str]:
    found: Counter[str] = Counter()
    ports = Ports(database, cast("Workers", None))  # Reading a table needs none.
    for table in {table for table, _ in witness.told}:
        entries = database.run_now(stored.entries, table, 0)
        log = {
            entry.revision: str(entry.event.get("move", entry.event["type"])) for entry in entries
        }
        told = {revision: move for (at, revision), move in witness.told.items() if at == table}
        # Gifts between the computers are told with their cards hidden.
        found["lost"] += sum(
            not log.get(revision, "").startswith("give" if "??" in move else move)
            for revision, move in told.items()
        )
        state = database.run_now(stored.load, ports, table)
        replayed = [play for deal in state.game.deals for play in deal.history]
        moves = [entry for entry in entries if entry.event["type"] == "move"]
        found["repeated"] += len(moves) - len(replayed)
        found["repeated"] += sum(
            seat == 0 and witness.sent.get((table, entry.revision)) != str(move)
            for entry, (seat, move) in zip(moves, replayed, strict=False)
        )
        found["stored"] += len(moves)
    return found


def acknowledged(witnesses: list[Witness]) -> int:
    return sum(witness.counts["acknowledged"] for witness in witnesses)


async def run(server: Process, kills: int, copiers: list[Copier]) -> list[Witness]:
    witnesses, chance = [Witness(server.port, n) for n in range(TABLES)], random.Random(0)
    for witness in witnesses:
        witness.new_table()
    loop, threads = asyncio.get_running_loop(), ThreadPoolExecutor(DEVICES)
    for kill in range(kills):
        copying = (loop.run_in_executor(threads, copier.copy) for copier in copiers)
        playing = asyncio.gather(*(witness.play() for witness in witnesses), *copying)
        enough = acknowledged(witnesses) + chance.randint(50, 150)
        async with asyncio.timeout(120):
            while acknowledged(witnesses) < enough and not playing.done():
                await asyncio.wait([playing], timeout=0.01)
        await asyncio.to_thread(server.kill)
        await asyncio.wait_for(playing, 60)
        server.start()
        for copier in copiers:
            copier.audit()
        print(f"\rkill {kill + 1} of {kills}", end="", file=sys.stderr)
    print(file=sys.stderr)
    return witnesses


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=["sqlite", "postgres"])
    parser.add_argument("--kills", type=int, choices=range(1, 1001), metavar="1..1000", default=100)
    given = parser.parse_args()
    with ExitStack() as stack:
        folder, url = Path(stack.enter_context(tempfile.TemporaryDirectory())), None
        if given.database == "postgres":
            url = stack.enter_context(Cluster(durable=True)).new_database()
        arguments = (*BEHIND_PROXY, *(["--database", url] if url else []))
        with Process(folder, *arguments) as server:
            copiers = [Copier(server.port, TABLES + number) for number in range(DEVICES)]
            witnesses = asyncio.run(run(server, given.kills, copiers))
        database, totals = stack.enter_context(closing(Database.open(folder, url))), Counter[str]()
        for witness in witnesses:
            totals.update(witness.counts)
            totals.update(audit(database, witness))
        for copier in copiers:
            totals.update(copier.counts)
    print(f"{given.kills} kills on {given.database}")
    for title, count in sorted(totals.items()):
        print(f"  {title}: {count}")
    faults = ("lost", "repeated", "items lost", "copies half-stored")
    busy = totals["acknowledged"] and totals["items acknowledged"]
    return 0 if busy and not any(totals[fault] for fault in faults) else 1


if __name__ == "__main__":
    sys.exit(main())
