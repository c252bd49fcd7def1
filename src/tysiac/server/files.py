"""The page's files and messages, or the site's, and the screen that an address leads to."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from tysiac.language import LANGUAGES, catalogue
from tysiac.refusals import Refusal
from tysiac.server.content import TYPES, Content
from tysiac.server.services import services_of
from tysiac.server.site import INDEX, STATIC, WORKER, Site

# The first word of each screen's address. A list in JSON would cost the page one more request.
_SCREENS = set(re.findall(r'(?m)^ *"/([\w-]*)', (STATIC / "routes.js").read_text(encoding="utf-8")))
# The page drops the punctuation that a sentence has left after a link.
_FIRST_WORD = re.compile(r"(\w*+(?:-\w++)*+)(/|\W*(&|$))")
_SITE_ADDRESS = re.compile(r"(?:^|&)at=(?:/|%2[Ff])(\w[^&]*)")
_AT_THE_ROOT = ("favicon.ico", "apple-touch-icon.png", "manifest.webmanifest")
_PRIVATE = "private, no-cache"
_FOR_GOOD = "public, max-age=31536000, immutable"
# A browser keeps the worker of a site that is gone, and with it that site, unless it gets another.
# This one leaves pages to the server, and still gives an open tab its files.
_RETIRING_WORKER = Content(
    b"""addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate") registration.unregister();
  else if (url.includes("/build-"))
    event.respondWith(caches.match(url, { ignoreVary: true }).then((kept) => kept ?? fetch(url)));
});
""",
    ".js",
)

router = APIRouter()


# With a site too, for a page that has been open since before the server had it.
@router.api_route("/static/{name:path}", methods=["GET", "HEAD"])
async def static(name: str, request: Request) -> Response:
    return await _static(name).response(request)


@router.get("/messages/{language}.json")
async def messages(language: str, request: Request) -> Response:
    if language not in LANGUAGES:
        raise Refusal("not_found")
    return await _messages(language).response(request)


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def page(path: str, request: Request) -> Response:
    site = services_of(request).settings.site
    if site and (answer := await _from_site(site, path, request)):
        return answer
    if path in _AT_THE_ROOT:
        return await _static(path).response(request)
    if path == WORKER:
        return await _RETIRING_WORKER.response(request)
    is_screen = (first := _FIRST_WORD.match(path)) and first[1] in _SCREENS
    if not is_screen and "text/html" not in request.headers.get("accept", ""):
        raise Refusal("not_found")
    query = request.scope["query_string"].decode("latin-1")
    if site:  # It has one page, which also says that there is no such screen.
        return _redirect(
            f"/?at={request.scope['raw_path'].decode('latin-1')}{query and '&'}{query}"
        )
    if not path and (at := _SITE_ADDRESS.search(query)):  # A link from when there was a site.
        rest = (query[: at.start()] + query[at.end() :]).lstrip("&")
        return _redirect(f"/{re.sub('%2[Ff]', '/', at[1])}{rest and '?'}{rest}")
    if is_screen:
        return await _static(INDEX).response(request, _PRIVATE)
    return Response(_static(INDEX).plain, 404, media_type="text/html")


async def _from_site(site: Site, path: str, request: Request) -> Response | None:
    name = path or INDEX
    if name in (INDEX, WORKER):
        await site.refresh()
    if (file := site.file(name)) is None:
        return None
    caching = _PRIVATE if name == INDEX else _FOR_GOOD if "/" in name else "no-cache"
    return await file.response(request, caching)


def _redirect(address: str) -> Response:
    """Never for good, since the host may turn the site on or off."""
    return Response(status_code=302, headers={"location": address, "cache-control": "no-store"})


def _static(name: str) -> Content:
    # Checked as text first: on Windows, merely resolving some names reaches another machine.
    if name.startswith("/") or any(sign in name for sign in ("..", "\\", ":", "\0")):
        raise Refusal("not_found")
    path = STATIC / name
    try:
        if path.suffix in TYPES:
            return _read(path, path.stat().st_mtime_ns)
    except OSError:
        pass
    raise Refusal("not_found")


@lru_cache(maxsize=1024)
def _read(path: Path, _changed: int) -> Content:
    return Content(path.read_bytes(), path.suffix)


@cache
def _messages(language: str) -> Content:
    text = json.dumps(catalogue(language), ensure_ascii=False, separators=(",", ":"))
    return Content(text.encode(), ".json")
