"""A tab as the device's host sees it: messages in and out, and a second worker."""

import asyncio
import json
from itertools import count

from tests.app.host import ChosenDecks
from tysiac.app.ports import Ports
from tysiac.device.host import DeviceHost
from tysiac.device.workers import work
from tysiac.table.timing import Timing


def _ports(store, workers):
    timing = Timing(retry=0.01, takeover=0.01)
    return Ports(store, workers, decks=ChosenDecks((), None, None), timing=timing)


class Tab:
    """Make it on a running loop. Jobs for the second worker wait while `holding` is set."""

    def __init__(self, database, fetch=None):
        self.heard, self.held, self.holding = [], [], False
        self.view, self.connected, self.tries = None, True, 0
        self._news, self._ids = asyncio.Event(), count(1)
        self.host = DeviceHost(self._hear, database, fetch, self._get_rest, _ports)
        database.listeners.append(lambda tables: self.send(type="changed", tables=tables))

    async def _get_rest(self):
        self.tries += 1
        self._news.set()
        return self.connected

    def send(self, file=None, **message):
        self.host.receive(json.dumps(message), file)

    def _hear(self, text):
        report = json.loads(text)
        self.heard.append(report)
        if report["type"] == "job":
            self.held.append(report)
            if not self.holding:
                self.work()
        if (report.get("message") or {}).get("type") == "view":
            self.view = report["message"]
        self._news.set()

    def work(self):
        job = self.held.pop(0)
        self.send(type="done", id=job["id"], outcome=work(job["job"]))

    async def until(self, condition):
        async with asyncio.timeout(120):
            while not (found := condition()):
                self._news.clear()
                await self._news.wait()
        return found

    async def ask(self, name, /, file=None, **fields):
        return await self.post(name, json.dumps(fields), file)

    async def post(self, name, body, file=None):
        number = next(self._ids)
        self.send(file, type="call", id=number, name=name, body=body)
        return await self._next(lambda said: said["type"] == "answer" and said["id"] == number)

    async def call(self, name, /, **fields):
        return (await self.ask(name, **fields))["answer"]

    async def sit(self, table=None, **wish):
        self.table = table or (await self.call("NewTable", level="beginner", **wish))["id"]
        self.view, self._socket = None, next(self._ids)
        self.send(type="open", id=self._socket, table=self.table)
        await self.turn()

    async def turn(self, after=-1):
        await self.until(
            lambda: (
                self.view
                and self.view["revision"] > after
                and self.view["game"]["turn"] in (0, None)
            )
        )

    async def command(self, command):
        envelope = {"id": next(self._ids), "revision": self.view["revision"], "command": command}
        return await self.reply_to(json.dumps(envelope))

    async def reply_to(self, text):
        self.send(type="send", id=self._socket, text=text)
        replies = ("ok", "refused", "pong")
        said = await self._next(lambda said: (said.get("message") or {}).get("type") in replies)
        return said["message"]

    async def move(self):
        before, legal = self.view["revision"], self.view["game"]["legal"]
        reply = await self.command(
            {"type": "move", "move": legal[0]} if legal else {"type": "next"}
        )
        if reply["type"] == "ok":
            await self.turn(before)
        return reply

    async def play_deal(self):
        while (await self.move())["type"] == "ok" and self.view["game"]["turn"] is not None:
            pass

    async def _next(self, wanted):
        start = len(self.heard)
        return await self.until(lambda: next(filter(wanted, self.heard[start:]), None))
