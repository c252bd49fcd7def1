"""Opening a server that listens on this machine alone to the home network, while it runs."""

import ipaddress
import os
import socket
from collections.abc import Callable
from dataclasses import dataclass

from tysiac.refusals import Refusal

# Bridges to containers and virtual machines, and tunnels: no phone is on the other side.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vmware", "virtualbox", "bridge"),
    *("tun", "tap", "utun", "wg", "zt", "tailscale", "ppp"),
)
_WIRELESS = ("wl", "wi-fi", "wifi", "en0")


def home_address() -> str | None:
    """This machine's private address on the home network, read from its own interfaces."""
    import psutil

    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (not name.lower().startswith(_WIRELESS), not entry.address.startswith("192.168."), entry)
        for name, entries in psutil.net_if_addrs().items()
        if name in up and not name.lower().startswith(_VIRTUAL)
        for entry in entries
        if entry.family == socket.AF_INET and _is_home(entry.address)
    ]
    return str(min(found, key=lambda choice: choice[:2])[2].address) if found else None


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def listening_socket(host: str, port: int) -> socket.socket:
    """Raises `OSError` if the port is taken or the address is not this machine's."""
    family, kind, protocol, _, address = socket.getaddrinfo(
        host,
        port,
        type=socket.SOCK_STREAM,
        family=socket.AF_INET6 if ":" in host else socket.AF_INET,
    )[0]
    listener = socket.socket(family, kind, protocol)
    try:
        # On Windows this option would let two servers share the port.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen(2048)
    except OSError:
        listener.close()
        raise
    return listener


@dataclass
class Network:
    """Where the server can be reached."""

    host: str
    port: int
    find_address: Callable[[], str | None] = home_address
    serve: Callable[[socket.socket], None] | None = None
    """Starts answering on one more socket."""
    on_open: Callable[[str], object] | None = None
    opened: str | None = None

    @property
    def address(self) -> str | None:
        """The address at which other devices reach this server, if they can."""
        if is_loopback(self.host):
            # A laptop that has moved to another network must be opened again.
            return self.opened if self.opened and self.opened == self.find_address() else None
        return self.find_address() if self.host in ("0.0.0.0", "::") else self.host  # noqa: S104

    def open(self) -> None:
        if self.address is not None:
            return
        address = self.find_address()
        if address is None or self.serve is None:
            raise Refusal("no_network")
        try:
            self.serve(listening_socket(address, self.port))
        except OSError as error:
            raise Refusal("cannot_listen", address=f"{address}:{self.port}") from error
        self.opened = address
        if self.on_open is not None:
            self.on_open(address)


def _is_home(text: str) -> bool:
    address = ipaddress.ip_address(text)
    return address.is_private and not (address.is_loopback or address.is_link_local)
