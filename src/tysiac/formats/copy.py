"""The items of a device's copy on a server. A body is a key, a line break, and JSON.

A key is a kind and a name, such as `game ID`. After `game`, `pad`, `progress`, `setting` and `set`
comes a line of the saved file with that one thing in it, and after `gone` comes a `Gone`.
"""

from collections.abc import Iterable

from tysiac.formats.structs import Struct
from tysiac.formats.versions import version_after

MOST_MEGABYTES = 32
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_ITEMS = 20_000
BATCH_BYTES = 48 * 1024
"""A request or an answer takes no further item once it has this much."""


class Gone(Struct):
    """The versions of a game or a pad that are not to come back. A later version may."""

    names: tuple[str, ...]
    at: float
    deleted: bool = True
    """If not, its last deal was taken back, or a longer copy took its place."""


def undone(name: str, now: float) -> tuple[str, Gone]:
    """The key and the tombstone of one version that nobody deleted."""
    return f"undone {name}", Gone((name,), now, deleted=False)


def names_of(created: float, versions: Iterable[str]) -> list[str]:
    """What a game's or a pad's item is called at each version, on every device."""
    return [version_after(repr(float(created)), version) for version in versions]


def name_of(text: str) -> str:
    """What the item of something with no versions is called."""
    return version_after("", text)
