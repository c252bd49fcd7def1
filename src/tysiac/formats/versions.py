"""A game or a pad has a list of versions, oldest first. Each is a hash of all that led to it."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import accumulate

from tysiac.record.script import Script

VERSION_LENGTH = 12


def version_after(before: str, change: str) -> str:
    return sha256(f"{before} {change}".encode(errors="replace")).hexdigest()[:VERSION_LENGTH]


def versions_of(changes: Iterable[str]) -> list[str]:
    return list(accumulate(changes, version_after, initial=""))[1:]


def game_versions(script: Script) -> list[str]:
    """One for each deal. Names are no part of them, and nor is an option that comes later."""
    game = script.start
    start = repr((sorted(game.rules.changed_options().items()), game.dealer, game.scores))
    return versions_of([start, *(f"{cards}: {', '.join(m)}" for cards, m in script.deals)])[1:]
