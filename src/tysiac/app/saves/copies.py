"""Telling, at a cost that does not grow with their number, which copies lead to which."""

from collections import defaultdict
from collections.abc import Sequence


class Copies:
    """What a player has of the games, or the pads, that were begun at one moment."""

    def __init__(self) -> None:
        self.seen: set[str] = set()
        self._ids: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, versions: Sequence[str], replaceable_id: str | None) -> None:
        self.seen.update(versions)
        if versions and replaceable_id:
            self._ids[versions[-1]].append(replaceable_id)

    def has(self, versions: Sequence[str]) -> bool:
        """Whether this copy is here, or a later one."""
        return versions[-1] in self.seen

    def take_earlier(self, versions: Sequence[str]) -> list[str]:
        """The ids of the copies that this one has grown from. Each is given once."""
        return [copy for version in versions[:-1] for copy in self._ids.pop(version, ())]
