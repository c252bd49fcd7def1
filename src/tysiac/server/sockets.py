"""One browser's socket to its seat."""

import asyncio
from contextlib import closing, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from tysiac.app.tables.connection import Connection
from tysiac.formats.structs import encode
from tysiac.protocol.commands import Envelope
from tysiac.protocol.messages import Reply, TableMessage
from tysiac.refusals import Refusal
from tysiac.server.services import services_of
from tysiac.server.throttle import Throttle, client_of

router = APIRouter()

# A browser this far behind is cut off; it reconnects and is sent the present.
_BACKLOG = 256
_ENVELOPE = TypeAdapter(Envelope)


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    client, connections = client_of(socket.scope), services_of(socket).connections
    await socket.accept()
    connections[client] += 1
    try:
        await _Socket(socket).serve(table_id, connections[client])
    finally:
        connections[client] -= 1
        if not connections[client]:
            del connections[client]


class _Socket:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._limits = services_of(socket).settings.limits
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._messages = Throttle(self._limits.messages)
        self._phrases = Throttle(self._limits.phrases)
        self._open = True

    async def serve(self, table_id: str, from_this_client: int) -> None:
        writer, app = asyncio.create_task(self._write()), services_of(self._socket).app
        try:
            if from_this_client > self._limits.connections:
                self._send({"type": "trouble", **Refusal("too_many_connections").why()})
            elif connection := await app.watch(self._socket.scope["token"], table_id, self._send):
                with closing(connection):
                    await self._read(connection)
        finally:
            self._send(None)
            await writer

    def _send(self, message: TableMessage | None) -> None:
        if self._open:
            self._open = message is not None and self._outbox.qsize() < _BACKLOG
            self._outbox.put_nowait(encode(message) if self._open else None)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The browser has already gone.
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()

    async def _read(self, connection: Connection) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if not self._open:
                return
            self._send(await self._reply(message.get("text") or "", connection))

    async def _reply(self, text: str, connection: Connection) -> Reply:
        in_time = self._messages.allows()
        try:
            envelope = _ENVELOPE.validate_json(text, strict=True)
        except ValidationError:
            why = Refusal("bad_request" if in_time else "too_fast").why()
            return {"type": "refused", "id": None, **why}
        if not in_time or (envelope.command.type == "say" and not self._phrases.allows()):
            return {"type": "refused", "id": envelope.id, **Refusal("too_fast").why()}
        return await connection.carry_out(envelope)
