"""The page's files and messages: compressed once, and revalidated by their content."""

import gzip
import hashlib
import json
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from tysiac.language import LANGUAGES, catalogue
from tysiac.refusals import Refusal

STATIC = Path(__file__).resolve().parent.with_name("page")

# The first word of each screen's address. A list in JSON would cost the page one more request.
_SCREENS = set(re.findall(r'(?m)^ *"/(\w*)', (STATIC / "routes.js").read_text(encoding="utf-8")))
# The page drops the punctuation that a sentence has left after a link.
_FIRST_WORD = re.compile(r"(\w*+)(/|\W*(&|$))")
_AT_THE_ROOT = ("favicon.ico", "apple-touch-icon.png", "manifest.webmanifest")
# Not the system's own table, which on Windows can call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
}

router = APIRouter()


class _File(NamedTuple):
    plain: bytes
    packed: bytes
    tag: str
    media_type: str


@router.api_route("/static/{name:path}", methods=["GET", "HEAD"])
async def static(name: str, request: Request) -> Response:
    return _respond(request, _static(name))


@router.get("/messages/{language}.json")
async def messages(language: str, request: Request) -> Response:
    if language not in LANGUAGES:
        raise Refusal("not_found")
    return _respond(request, _messages(language))


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def page(path: str, request: Request) -> Response:
    if path in _AT_THE_ROOT:
        return _respond(request, _static(path))
    if (first := _FIRST_WORD.match(path)) and first[1] in _SCREENS:
        return _respond(request, _static("index.html"), "private, no-cache")
    if "text/html" not in request.headers.get("accept", ""):
        raise Refusal("not_found")
    return Response(_static("index.html").plain, 404, media_type="text/html")


def _static(name: str) -> _File:
    # Checked as text first: on Windows, merely resolving some names reaches another machine.
    if name.startswith("/") or any(sign in name for sign in ("..", "\\", ":", "\0")):
        raise Refusal("not_found")
    path = STATIC / name
    try:
        if path.suffix in _TYPES:
            return _read(path, path.stat().st_mtime_ns)
    except OSError:
        pass
    raise Refusal("not_found")


@lru_cache(maxsize=1024)
def _read(path: Path, _changed: int) -> _File:
    return _prepared(path.read_bytes(), _TYPES[path.suffix])


@cache
def _messages(language: str) -> _File:
    text = json.dumps(catalogue(language), ensure_ascii=False, separators=(",", ":"))
    return _prepared(text.encode(), _TYPES[".json"])


def _prepared(content: bytes, media_type: str) -> _File:
    tag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
    return _File(content, gzip.compress(content, mtime=0), tag, media_type)


def _respond(request: Request, file: _File, caching: str = "no-cache") -> Response:
    # Always revalidating means that an upgrade never mixes old scripts with new.
    headers = {"etag": file.tag, "cache-control": caching, "vary": "accept-encoding"}
    if file.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.packed) < len(file.plain):
        return Response(file.packed, 200, {**headers, "content-encoding": "gzip"}, file.media_type)
    return Response(file.plain, 200, headers, file.media_type)
