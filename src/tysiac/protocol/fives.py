"""Requests about fives: the deals of a day, a challenge or a rung. Days are like 2027-01-31."""

from collections.abc import Sequence
from dataclasses import field
from typing import TypedDict

from tysiac.formats.progress import DealScore
from tysiac.formats.structs import Options
from tysiac.protocol.base import Request
from tysiac.protocol.games import CalendarDay, Created
from tysiac.rules import Value


class Parting(TypedDict):
    """The first decision at which the player and the yardstick chose differently."""

    ply: int
    stage: str
    trick: int
    own: str
    master: str


class FiveRow(TypedDict):
    """A deal that the player has finished."""

    own: DealScore
    master: DealScore | None
    """The yardstick's: that is `master`, or a rung's opponent."""
    parting: Parting | None
    lost: float | None


class RivalColumn(TypedDict):
    """A friend's results. A deal's is held back until the player has finished it too."""

    sender: str
    name: str
    total: int
    """In a challenge, the one to beat. In a day, only of the deals that are shown."""
    played: int
    scores: Sequence[DealScore]
    other_engine: bool


class FiveSheet(TypedDict):
    """A player's five, as far as they have played it."""

    id: str
    day: str | None
    preset: str | None
    opponent: str | None
    """Whose rung it is."""
    others: Sequence[str]
    """Who holds the other seats in a rung."""
    rules: Options
    length: int
    received: bool
    """Whether it is a challenge that someone else made."""
    rows: list[FiveRow]
    in_play: bool
    """Whether the next deal has been begun."""
    rivals: list[RivalColumn]
    """The one whose link was opened last comes first."""


class GetFive(Request[FiveSheet]):
    """One of the player's challenges or rungs by its id, or a day's five as `DAY.PRESET`."""

    five: str


class PlayFive(Request[Created]):
    """The table of a five's deal, counted from 1: the next one, or a finished one to review."""

    five: str
    deal: int
    today: str
    """The player's day when the five was put before them, which may be just before midnight."""


class FivePlace(TypedDict):
    """A deal of a five, counted from 1."""

    deal: int
    sheet: FiveSheet


class GetFiveOfTable(Request[FivePlace]):
    """The five that a table is a deal of."""

    table: str


class CompareFive(Request[FiveSheet]):
    """Have the yardstick play a deal that the player has finished."""

    five: str
    deal: int


class GradeFive(Request[FiveSheet]):
    """Have the coach add up what the player lost in a finished deal."""

    five: str
    deal: int


class Calendar(TypedDict):
    """The days that have been begun."""

    first: str
    days: list[CalendarDay]
    streak: int
    longest: int


class GetCalendar(Request[Calendar]):
    """The streak is counted back from `today`."""

    today: str


class NewChallenge(Request[Created]):
    """Five fresh deals."""

    rules: dict[str, Value] = field(default_factory=dict)


class OpenChallenge(Request[FiveSheet]):
    """Take up the challenge in a link, or add a friend's answer to it, or their shared day."""

    code: str


class SendChallenge(Request[str]):
    """The code for the link to a finished challenge."""

    five: str
    name: str


class ShareDay(Request[str]):
    """The code for the link to the player's results in a day's five, as far as they go."""

    five: str
    name: str


class WeekRow(TypedDict):
    """Someone at the family's table. The player has an empty `sender` and no name."""

    sender: str
    name: str | None
    deals: int
    """Those that count: the player and at least one other have finished them."""
    points: int | None
    place: int | None


class WeekFive(TypedDict):
    """A five in which these people have played deals that the player has not."""

    day: str
    preset: str
    names: list[str]


class Week(TypedDict):
    """The family's standing from a Monday to a Sunday."""

    first: str
    last: str
    rows: list[WeekRow]
    """Everyone, with the leader first."""
    waiting: list[WeekFive]


class GetWeek(Request[Week]):
    """The week that a day is in."""

    day: str


class RemovePerson(Request[None]):
    """Take someone off the family's table, on every day."""

    sender: str


class ListedChallenge(TypedDict):
    """A challenge in a player's list."""

    id: str
    when: float
    deals: int
    done: bool
    total: int
    rivals: list[str]


class GetChallenges(Request[list[ListedChallenge]]):
    """The newest first."""
