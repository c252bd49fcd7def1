"""Reads the page's messages, calls the app, and answers. page/device/engine.js is the other end."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from dataclasses import replace
from itertools import count
from typing import Any, NoReturn

from tysiac.app.application import App
from tysiac.app.ports import Ports, Workers
from tysiac.app.store.port import Store
from tysiac.device.store import BrowserDatabase, DeviceStore
from tysiac.device.workers import DeviceWorkers
from tysiac.formats.structs import encode
from tysiac.protocol.messages import TableMessage
from tysiac.refusals import Refusal

log = logging.getLogger(__name__)


class DeviceCaller:
    """The app's `Caller`: a device has one player, and no address that another could reach."""

    token = "device"  # noqa: S105 - stored games are found by it, and it guards nothing

    def may_make_table(self) -> bool:
        return True

    def link(self, _path: str) -> NoReturn:
        raise Refusal("device.needs_server")

    def open_network(self) -> NoReturn:
        raise Refusal("device.needs_server")


class DeviceHost:
    """One tab's app. Make it on a running event loop."""

    def __init__(
        self,
        post: Callable[[str], object],
        database: BrowserDatabase,
        fetch: Callable[[str, str], Awaitable[str]],
        get_rest: Callable[[], Awaitable[bool]],
        ports: Callable[[Store, Workers], Ports] = Ports,
    ) -> None:
        self._to_page = post
        self._store = DeviceStore(database, lambda fault: self._post(type="fault", fault=fault))
        self._fetch = fetch
        made = ports(self._store, DeviceWorkers(self._in_second_worker, get_rest))
        self.app = App(replace(made, server=self._ask_server))
        self._sockets: dict[int, asyncio.Queue[str | None]] = {}
        self._jobs: dict[int, asyncio.Future[str | None]] = {}
        self._job_ids = count()
        self._tasks: set[asyncio.Task[None]] = set()

    def receive(self, text: str, file: memoryview | None = None) -> None:
        """An upload's bytes come beside its message, and are the request's body."""
        match json.loads(text):
            case {"type": "call", "id": number, "name": name, "body": body}:
                sent = body.encode() if file is None else bytes(file)
                self._spawn(self._answer(number, name, sent))
            case {"type": "open", "id": number, "table": table_id}:
                self._sockets[number] = asyncio.Queue()
                self._spawn(self._serve(number, table_id))
            case {"type": "send", "id": number, "text": command} if number in self._sockets:
                self._sockets[number].put_nowait(command)
            case {"type": "done", "id": number, "outcome": outcome}:
                if not (job := self._jobs.pop(number)).cancelled():
                    job.set_result(outcome)
            case {"type": "changed", "tables": tables}:
                for table_id in tables:
                    self._store.hear(table_id)
            case {"type": "alive"}:
                self._post(type="alive")
            case {"type": "stop_saving"}:
                self._store.stop_saving()

    async def _answer(self, number: int, name: str, body: bytes) -> None:
        try:
            answer = await self.app.answer(DeviceCaller(), name, body)
            self._post(type="answer", id=number, answer=answer)
        except Refusal as refusal:
            self._post(type="answer", id=number, refusal=refusal.why())
        except Exception:
            log.exception("%s failed", name)
            self._post(type="answer", id=number, refusal=Refusal("app.failed").why())

    async def _serve(self, number: int, table_id: str) -> None:
        """As on a socket, either side hangs up by sending nothing."""

        def send(message: TableMessage | None) -> None:
            self._post(type="message", id=number, message=message)

        async def texts() -> AsyncIterator[str]:
            while (text := await self._sockets[number].get()) is not None:
                yield text

        try:
            await self.app.serve(DeviceCaller.token, table_id, send, texts(), self._catch_up)
        except Exception:
            log.exception("A table failed")
        finally:
            del self._sockets[number]
            send(None)

    def _catch_up(self, command: str | None) -> None:
        if command == "ping":
            self._store.hear(None)  # A tab that was asleep may have missed the others' news.

    async def _ask_server(self, name: str, body: str) -> object:
        said = json.loads(await self._fetch(name, body))
        if why := said.get("refusal"):
            raise Refusal(f"{why['area']}.{why['reason']}", **why["details"])
        return said["answer"]

    async def _in_second_worker(self, job: str) -> str:
        number = next(self._job_ids)
        done = self._jobs[number] = asyncio.get_running_loop().create_future()
        self._post(type="job", id=number, job=job)
        outcome: str | None = await done
        if outcome is None:  # The second worker died.
            raise Refusal("app.failed")
        return outcome

    def _post(self, **message: object) -> None:
        self._to_page(encode(message))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
