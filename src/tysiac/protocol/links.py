"""Requests about private links: invitations, a seat's link, and a history's."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from tysiac.formats.structs import Options
from tysiac.protocol.base import Request


class SharedLink(TypedDict):
    """A link for another device, and how far it reaches."""

    url: str
    qr: str
    reach: Literal["local", "network", "public"]
    can_open: bool
    """Whether this browser may open the server to the home network."""
    address: str | None
    port: int
    system: str


class OpenNetwork(Request[None]):
    """Let the home network reach the server."""


class Invite(Request[SharedLink]):
    """A table's invitation, the same each time that this browser asks, until it is cancelled."""

    table: str


class Invitation(TypedDict):
    """What the holder of an invitation may know of its table."""

    rules: Options
    level: str
    opponents: Sequence[str | None]
    hints: bool
    take_backs: bool
    host: str | None
    names: list[str | None]
    free: int
    started: bool
    over: bool
    by_request: bool
    """Whether a seat has to be asked for."""
    asked: Literal["waiting", "promised", "refused", "lapsed"] | None
    may_ask: bool
    deserted: bool
    """Whether everyone has been away for a while, so that nobody can answer."""
    table: str | None
    """Its id, if they have a seat there."""


class GetInvitation(Request[Invitation]):
    """Look at an invitation. A request for a seat lapses unless its sender keeps looking."""

    token: str


class Seated(TypedDict):
    """The table where the player now sits, or none while the host has to be asked."""

    id: str | None


class Join(Request[Seated]):
    """Take an empty seat, or ask the host for a computer's."""

    token: str
    name: str


class Withdraw(Request[None]):
    """Stop asking for a seat."""

    token: str


class MakeSeatLink(Request[SharedLink]):
    """A link that moves a seat: one's own or, for the host, a guest's."""

    table: str
    seat: int


class TakeSeat(Request[Seated]):
    """Spend a seat's link."""

    token: str


class MakeHistoryLink(Request[SharedLink]):
    """The link to the player's history. `afresh` first ends all earlier ones."""

    afresh: bool = False


class TakeHistory(Request[None]):
    """Join this browser, and all that it has, to the history that a link leads to."""

    token: str
