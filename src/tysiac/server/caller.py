"""What the app cannot know of a request: its cookie, its limits, and the server's addresses."""

import sys
from typing import Literal

from fastapi import Request

from tysiac.protocol.links import SharedLink
from tysiac.refusals import Refusal
from tysiac.server.network import is_loopback
from tysiac.server.services import services_of
from tysiac.server.throttle import client_of

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


class HttpCaller:
    """The app's `Caller`, for one request."""

    def __init__(self, request: Request) -> None:
        self.token: str = request.scope["token"]
        self._request = request
        self._services = services_of(request)

    def may_make_table(self) -> bool:
        return self._services.new_tables.allows(client_of(self._request.scope))

    def open_network(self) -> None:
        if not self._on_host_machine():
            raise Refusal("not_host_machine")
        self._services.network.open()

    def link(self, path: str) -> SharedLink:
        import segno

        url, network = self._request.url, self._services.network
        base, address = f"{url.scheme}://{url.netloc}", network.address
        reach: Literal["local", "network", "public"] = "network"
        if self._services.settings.public_url:
            base, reach = self._services.settings.public_url, "public"
        elif is_loopback(url.hostname or ""):
            if address is None:
                reach = "local"
            else:
                base = f"http://{f'[{address}]' if ':' in address else address}:{network.port}"
        return {
            "url": base + path,
            "qr": segno.make_qr(base + path, error="m").svg_data_uri(light="#fff", omitsize=True),
            "reach": reach,
            "can_open": reach == "local" and self._on_host_machine(),
            "address": None if reach == "public" else address or network.find_address(),
            "port": network.port,
            "system": _SYSTEM,
        }

    def _on_host_machine(self) -> bool:
        # Through a proxy everyone seems to come from this machine.
        client, headers = self._request.client, self._request.headers
        proxied = self._services.settings.public_url or "x-forwarded-for" in headers
        return not proxied and client is not None and is_loopback(client.host)
