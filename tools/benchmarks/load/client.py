"""A scripted player for the load and kill runs. It only ever talks to this machine's loopback."""

import json
import random
import time
import urllib.request
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from tysiac.app.tokens import new_token
from tysiac.server.guard import COOKIE

# The runs stand in for a proxy, so that each player is limited as a client of its own.
BEHIND_PROXY = ("--trusted-proxy", "127.0.0.1")
Message = dict[str, Any]

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def call(port: int, path: str, body: Message | None = None, **headers: str) -> Message:
    request = urllib.request.Request(
        f"http://127.0.0.1:{port}{path}",
        None if body is None else json.dumps(body).encode(),
        {"content-type": "application/json", **headers},
    )
    with _direct.open(request, timeout=30) as response:
        answer: Message = json.load(response)
    return answer


def headers_of(number: int, token: str) -> dict[str, str]:
    return {
        "cookie": f"{COOKIE}={token}",
        "x-forwarded-for": f"10.0.{number // 256}.{number % 256}",
    }


def wait_until_warm(port: int) -> None:
    for _ in range(600):
        if call(port, "/health")["computers"] == "ready":
            return
        time.sleep(0.5)
    raise SystemExit("the computer players did not get ready")


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


class ScriptedPlayer:
    """Plays random legal cards and modest bids at one table after another."""

    socket: ClientConnection

    def __init__(self, port: int, number: int, level: str) -> None:
        self.token = new_token()
        self.table = ""
        self.view: Message = {}
        self.random = random.Random(number)
        self._port, self._level = port, level
        self._headers = headers_of(number, self.token)
        self.acknowledged_revision = 0

    def ask(self, request: str, **fields: object) -> Message:
        return call(self._port, f"/api/{request}", fields, **self._headers)

    def new_table(self) -> None:
        self.table = self.ask("NewTable", level=self._level)["id"]

    async def connect(self) -> None:
        self.socket = await connect(
            f"ws://127.0.0.1:{self._port}/api/tables/{self.table}/socket",
            additional_headers=self._headers,
            proxy=None,
            max_size=None,
        )
        await self.receive()

    async def receive(self) -> Message:
        message: Message = json.loads(await self.socket.recv())
        if message["type"] == "view":
            self.view = message
        return message

    async def wait_for_turn(self) -> None:
        while self.waiting:
            await self.receive()

    @property
    def waiting(self) -> bool:
        return self.view["game"]["turn"] not in (None, self.view["seat"])

    @property
    def finished(self) -> bool:
        return self.view["game"]["winner"] is not None

    def choose(self) -> Message:
        game = self.view["game"]
        if game["turn"] is None:
            return {"command": {"type": "next"}, "revision": self.view["revision"]}
        modest = game["phase"] in ("auction", "contract")
        move = game["legal"][0] if modest else self.random.choice(game["legal"])
        return {"command": {"type": "move", "move": move}, "revision": self.view["revision"]}

    async def send(self, order: Message) -> Message:
        """Send an order, and return the answer to it."""
        await self.socket.send(json.dumps(order))
        while (message := await self.receive())["type"] not in ("ok", "refused"):
            pass
        return message

    async def timed_move(self) -> float:
        """Make a move, and return the seconds until it was acknowledged."""
        order, start = self.choose(), time.perf_counter()
        answer = await self.send(order)
        if answer["type"] != "ok":
            raise SystemExit(f"{order} was refused: {answer}")
        self.acknowledged_revision = answer["revision"]
        return time.perf_counter() - start
