"""One browser's socket to its seat."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from tysiac.formats.structs import encode
from tysiac.protocol.messages import TableMessage
from tysiac.refusals import Refusal
from tysiac.server.services import services_of
from tysiac.server.throttle import Throttle, client_of

router = APIRouter()

# A browser this far behind is cut off; it reconnects and is sent the present.
_BACKLOG = 256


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
            else:
                token = self._socket.scope["token"]
                await app.serve(token, table_id, self._send, self._texts(), self._throttle)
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

    async def _texts(self) -> AsyncIterator[str]:
        while (frame := await self._socket.receive())["type"] == "websocket.receive" and self._open:
            yield frame.get("text") or ""

    def _throttle(self, command: str | None) -> None:
        if not self._messages.allows() or (command == "say" and not self._phrases.allows()):
            raise Refusal("too_fast")
