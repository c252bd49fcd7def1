"""A game or a pad has a list of versions, oldest first. Each is a hash of all that led to it."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import accumulate

from tysiac.game import Game

VERSION_LENGTH = 12


def version_after(before: str, change: str) -> str:
    return sha256(f"{before} {change}".encode(errors="replace")).hexdigest()[:VERSION_LENGTH]


def versions_of(changes: Iterable[str]) -> list[str]:
    return list(accumulate(changes, version_after, initial=""))[1:]


def game_versions(game: Game) -> list[str]:
    """One for each deal."""
    return versions_of(
        repr((game.rules, deal.dealer, deal.standings, deal.cards, deal.history))
        for deal in game.deals
    )
