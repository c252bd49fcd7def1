"""Rate limits, as a bucket of tokens for each client."""

import ipaddress
import time
from functools import lru_cache

from starlette.types import Scope

from tysiac.server.settings import Rate

_MOST_CLIENTS = 50_000


class Throttle:
    """Remembers the most recent clients only, so it cannot be made to grow without end."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, client: str = "") -> bool:
        now, burst = time.monotonic(), self._rate.burst
        tokens, then = self._buckets.pop(client, (burst, now))
        tokens = min(burst, tokens + (now - then) * self._rate.per_second)
        self._buckets[client] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > _MOST_CLIENTS:
            self._buckets = dict(list(self._buckets.items())[_MOST_CLIENTS // 2 :])
        return tokens >= 1


def client_of(scope: Scope) -> str:
    """Who a request counts against."""
    return _network(scope["client"][0]) if scope.get("client") else ""


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    # One household holds a whole /64.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
