"""The checks on every request (host, origin, rate and size) and the headers that it gets back."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, cookie_parser
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tysiac.app.tokens import is_token, new_token
from tysiac.refusals import Refusal
from tysiac.server.settings import Settings
from tysiac.server.throttle import Throttle, client_of

COOKIE = "tysiac"
_COOKIE_SECONDS = 400 * 24 * 3600
_HOST = re.compile(r"([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?")
_WITHOUT_COOKIE = (
    *("/static/", "/messages/", "/health", "/favicon", "/apple-touch", "/manifest"),
    *("/build-", "/service-worker"),
)
# An installed site asks for no page. It makes the second of these even with the copy turned off.
_RENEWING = ("/api/Exchange", "/api/ListServerGames")
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; connect-src 'self' "
)
# For proxies and logs. The page goes by a refusal's reason.
_STATUS = {
    "wrong_origin": 403,
    "not_found": 404,
    "too_large": 413,
    "too_fast": 429,
    "storage_damaged": 500,
    "storage_down": 503,
    "disk_full": 507,
}
_HEADERS = (
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
)


def refusal_response(refusal: Refusal) -> JSONResponse:
    status = _STATUS.get(refusal.code, 400)
    return JSONResponse(
        refusal.why(), status, {"retry-after": "5"} if status in (429, 503) else None
    )


class Guard:
    """Leaves the browser's token in ``scope["token"]``, giving it one if it came without."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._limits = settings.limits
        self._uploads = {
            "/api/ImportGames": settings.limits.upload_bytes,
            "/api/CheckGames": settings.limits.saved_bytes,
            "/api/LoadGames": settings.limits.saved_bytes,
            "/api/Exchange": settings.limits.copy_bytes,
        }
        self._scripts = "; script-src 'self' 'wasm-unsafe-eval'" if settings.site else ""
        self._public = settings.public_url
        self._requests = Throttle(settings.limits.requests)
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine.partition('.')[0]}.local"}
        self._names |= {name.lower() for name in settings.host_names}
        if self._public:
            self._names.add(urlsplit(self._public).hostname or "")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        sent = cookie_parser(headers.get("cookie", "")).get(COOKIE, "")
        scope["token"] = sent if is_token(sent) else new_token()
        try:
            host = self._check(scope, headers)
            if scope["type"] == "http":
                send = self._with_headers(scope, send, host, known=scope["token"] == sent)
                receive = await self._within_size(scope, headers, receive)
        except ClientDisconnect:
            return None
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await refusal_response(refusal)(scope, receive, send)
        return await self._app(scope, receive, send)

    def _check(self, scope: Scope, headers: Headers) -> str:
        host = headers.get("host", "").lower()
        # Another site reaches a local server under a name of its own, never as a bare address.
        named = _HOST.fullmatch(host)
        if named is None or not (named[1] in self._names or _is_address(named[1])):
            raise Refusal("wrong_host", host=host[:100])
        if not self._requests.allows(client_of(scope)):
            raise Refusal("too_fast")
        if scope["path"].startswith("/api/") or scope.get("method") not in ("GET", "HEAD"):
            origin = headers.get("origin")
            own = (f"http://{host}", f"https://{host}", self._public)
            foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
            if foreign if origin is None else origin.lower() not in own:
                raise Refusal("wrong_origin")
        return host

    async def _within_size(self, scope: Scope, headers: Headers, receive: Receive) -> Receive:
        """Read the body up to its limit, and return a way for the route to read it again."""
        if scope["method"] in ("GET", "HEAD"):
            return receive
        limit = self._uploads.get(scope["path"], self._limits.body_bytes)
        body, more = bytearray(), True
        while more:
            if int(headers.get("content-length", 0)) > limit:
                raise Refusal("too_large")
            message = await receive()
            if message["type"] != "http.request":
                raise ClientDisconnect
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > limit:
                raise Refusal("too_large")
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return again

    def _with_headers(self, scope: Scope, send: Send, host: str, *, known: bool) -> Send:
        # Older Safari does not count a socket to the page's own host as 'self'.
        policy = f"{_POLICY}ws://{host} wss://{host}{self._scripts}"
        added = [*_HEADERS, (b"content-security-policy", policy.encode())]
        api = scope["path"].startswith("/api/")
        if api:
            added.append((b"cache-control", b"no-store"))
        # Each page renews the cookie, so a player who keeps coming never loses their games.
        renews = not api or scope["path"] in _RENEWING
        if (renews or not known) and not scope["path"].startswith(_WITHOUT_COOKIE):
            secure = scope["scheme"] == "https" or self._public == f"https://{host}"
            cookie = f"{COOKIE}={scope['token']}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly"
            added.append((b"set-cookie", f"{cookie}; SameSite=Lax{'; Secure' * secure}".encode()))

        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        return sending


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True
