"""One browser's socket to its seat."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from tysiac.tables.audience import Watcher
from tysiac.tables.refusal import REFUSED, Refusal
from tysiac.tables.sheet import encode
from tysiac.tables.table import Table
from tysiac.web.context import Running, Services, visitor
from tysiac.web.orders import ORDERS, carry_out
from tysiac.web.throttle import Throttle, client_of

router = APIRouter()

# A browser this far behind is cut off; it reconnects and is sent the present.
_BACKLOG = 256


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, services: Services) -> None:
    client = client_of(socket.scope)
    await socket.accept()
    connection = _Connection(socket, services)
    services.connections[client] += 1
    try:
        await connection.serve(table_id, services.connections[client])
    finally:
        services.connections[client] -= 1
        if not services.connections[client]:
            del services.connections[client]


class _Connection:
    def __init__(self, socket: WebSocket, services: Running) -> None:
        self._socket = socket
        self._services = services
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._messages = Throttle(services.settings.limits.messages)
        self._phrases = Throttle(services.settings.limits.phrases)
        self._open = True

    async def serve(self, table_id: str, from_this_client: int) -> None:
        hall = self._services.tables
        try:
            if from_this_client > self._services.settings.limits.connections:
                raise Refusal("too_many_connections")
            player = await visitor(self._socket, self._services)
            table, watcher = await hall.watch(table_id, player or "", self._send)
        except REFUSED as error:
            refusal = Refusal.of(error)
            # The page keeps reconnecting through trouble, and stops when told that it is closed.
            kind = "closed" if refusal.reason == "no_table" else "trouble"
            self._send(encode({"type": kind, **refusal.json()}))
            self._send(None)
            await self._write()
            return
        writer = asyncio.create_task(self._write())
        try:
            await self._read(table, watcher)
        finally:
            hall.leave(table, watcher)
            self._send(None)
            await writer

    def _send(self, text: str | None) -> None:
        if self._open:
            self._open = text is not None and self._outbox.qsize() < _BACKLOG
            self._outbox.put_nowait(text if self._open else None)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The browser has already gone.
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()

    async def _read(self, table: Table, watcher: Watcher) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if not self._open:
                return
            self._send(encode(await self._reply(message.get("text") or "", table, watcher.seat)))

    async def _reply(self, text: str, table: Table, seat: int) -> dict[str, Any]:
        number = None
        try:
            order = ORDERS.validate_json(text)
            number = order.id
            if not self._messages.allows() or (order.type == "say" and not self._phrases.allows()):
                raise Refusal("too_fast")
            if order.type == "ping":
                return {"type": "pong"}
            revision = await carry_out(order, self._services.tables, table, seat)
        except ValidationError:
            refusal = Refusal("bad_request" if self._messages.allows() else "too_fast")
        except REFUSED as error:
            refusal = Refusal.of(error)
        else:
            return {"type": "ok", "id": number, "revision": revision}
        return {"type": "refused", "id": number, **refusal.json()}
