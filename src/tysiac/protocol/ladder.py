"""Requests about the ladder. A rung is a five against one opponent, played as any five is."""

from collections.abc import Sequence
from dataclasses import field
from typing import TypedDict

from tysiac.protocol.base import Request
from tysiac.protocol.fives import FiveSheet
from tysiac.rules import Value


class Match(TypedDict):
    """A finished rung: its five, and how far ahead the player ended."""

    five: str
    lead: int


class RungRecord(TypedDict):
    """How the player has fared against one opponent."""

    opponent: str
    rating: int
    neighbours: Sequence[str]
    """Who holds the other seats. A smaller table takes the first of them."""
    played: int
    won: int
    latest: Match | None
    unfinished: str | None
    """The five that awaits its next deal."""


class GetLadder(Request[list[RungRecord]]):
    """The weakest opponent first. A rung that was left at its last card is settled."""


class StartRung(Request[FiveSheet]):
    """Five fresh deals against an opponent, unless a rung against them is unfinished."""

    opponent: str
    rules: dict[str, Value] = field(default_factory=dict)
