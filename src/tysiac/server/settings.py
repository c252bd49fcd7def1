"""How one server is set up, and the limits that it holds its clients to."""

from dataclasses import dataclass, field

from tysiac.server.site import Site


@dataclass(frozen=True)
class Rate:
    """A burst is allowed at once, and is earned back at so many a second."""

    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    """Each is well above what a household behind one address needs."""

    message_bytes: int = 4096
    body_bytes: int = 64 * 1024
    upload_bytes: int = 3 * 1024 * 1024
    saved_bytes: int = 16 * 1024 * 1024
    copy_bytes: int = 5 * 1024 * 1024
    requests: Rate = Rate(2000, 200)
    messages: Rate = Rate(300, 50)
    phrases: Rate = Rate(5, 0.5)
    new_tables: Rate = Rate(600, 600 / 3600)
    connections: int = 1000


@dataclass(frozen=True)
class Settings:
    """What the host chose."""

    public_url: str | None = None
    """The address that players use, with no path, when a proxy stands in front."""
    host_names: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)
    site: Site | None = None
    """The game that runs on the device, served in place of the plain page."""
