"""The copy of a device's games on a server: what the page asks the device, and it the server."""

from typing import TypedDict

from tysiac.formats.structs import Struct
from tysiac.protocol.base import Request


class CopyState(TypedDict):
    """How the copy stands, as far as this device knows."""

    on: bool
    deleting: bool
    """Whether it was turned off here, and the server has yet to hear of it."""
    copied: float | None
    """When the server last had everything."""
    full: bool
    """Whether something was left out for want of room."""
    megabytes: int
    """The limit."""


class GetCopy(Request[CopyState]):
    """It needs no connection."""


class SetCopy(Request[CopyState]):
    """Off deletes the copy and stops all the player's devices, from the next `CopyNow` on."""

    on: bool


class Copied(TypedDict):
    """What one `CopyNow` did."""

    state: CopyState
    sent: int
    arrived: int
    """How many things changed on the device."""
    settings: bool
    """Whether settings were among them."""
    more: bool
    """Whether there is more to do: it works in short spells."""


class CopyNow(Request[Copied]):
    """Bring what is new from the server, and send it what has changed here."""

    playing: bool = False
    """At a table it only sends, since what arrives could replace the game in play."""


class JoinHistory(Request[None]):
    """`TakeHistory`, for a device: it first collects all that its former player has."""

    token: str


class Item(Struct):
    """A game, a pad, a piece of progress or the settings, as a server keeps it."""

    name: str
    body: str
    """An empty one deletes the item."""
    replaces: tuple[str, ...] = ()
    """The names of its earlier versions."""


class Mark(Struct):
    """How far a device has read which copy."""

    copy: str = ""
    number: int = 0


class Exchanged(Struct):
    """What followed the device's mark, and its new one."""

    mark: Mark
    items: tuple[Item, ...] = ()
    behind: bool = False
    """Whether the device had more to read, so that nothing was stored."""
    left_out: tuple[str, ...] = ()
    """The names of the items that there was no room for."""
    on: bool = True


class Exchange(Request[Exchanged]):
    """Store these items, unless others have been stored since the mark."""

    mark: Mark
    items: tuple[Item, ...] = ()
    turn_on: bool | None = None


class ListServerGames(Request[dict[str, str]]):
    """What was played or written on the server itself, and is for the device: each key's stamp."""


class GetServerGames(Request[dict[str, Item | None]]):
    """The first few of these keys' items, or none for one that cannot be saved."""

    keys: tuple[str, ...]
