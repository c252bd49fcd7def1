"""A file as it is sent: compressed once, and revalidated by its content."""

import asyncio
import gzip
import hashlib
from collections.abc import AsyncIterator
from concurrent.futures import Future, ThreadPoolExecutor

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

# Not the system's own table, which on Windows can call a script plain text.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
_PIECE = 256 * 1024
# The site's engine takes a second to compress, which no move should wait for.
_packer = ThreadPoolExecutor(1, "gzip")


class Content:
    """The bytes of a file whose name ends in `suffix`."""

    def __init__(self, plain: bytes, suffix: str) -> None:
        self.plain = plain
        self._type = TYPES.get(suffix, "application/octet-stream")
        self._tag = f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
        self._packed: Future[bytes] | None = None

    async def response(self, request: Request, caching: str = "no-cache") -> Response:
        # Always revalidating means that an upgrade never mixes old scripts with new.
        headers = {"etag": self._tag, "cache-control": caching, "vary": "accept-encoding"}
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        body = self.plain
        if "gzip" in request.headers.get("accept-encoding", ""):
            packed = await self._pack()
            if len(packed) < len(body):
                body, headers["content-encoding"] = packed, "gzip"
        if len(body) <= _PIECE or request.method == "HEAD":
            return Response(body, 200, headers, self._type)
        headers["content-length"] = str(len(body))
        return StreamingResponse(_pieces(body), 200, headers, self._type)

    async def _pack(self) -> bytes:
        if self._packed is None:
            if len(self.plain) <= _PIECE:  # It need not queue behind the engine.
                self._packed = Future()
                self._packed.set_result(gzip.compress(self.plain, mtime=0))
            else:
                self._packed = _packer.submit(gzip.compress, self.plain, 6, mtime=0)
        if not self._packed.done():
            await asyncio.shield(asyncio.wrap_future(self._packed))
        return self._packed.result()


async def _pieces(body: bytes) -> AsyncIterator[bytes]:
    """A slow phone then holds up one piece in memory, and not a copy of the whole."""
    for start in range(0, len(body), _PIECE):
        yield body[start : start + _PIECE]
        await asyncio.sleep(0)
