"""What is stored of a player's fives, puzzles and course, in the store and in *Save my games*."""

from dataclasses import replace
from typing import Literal

from tysiac.formats.grades import Graded
from tysiac.formats.structs import Struct
from tysiac.rules import Rules, Value

DEALS_IN_FIVE = 5


class DealScore(Struct):
    """How one deal of a five ended, for the player in seat 0."""

    ending: Literal["made", "missed", "conceded", "redeal"]
    bidder: int | None
    contract: int
    change: int
    """The player's own score."""
    net: int
    """That, less the mean of the others'."""


class Playing(Struct):
    """One way that a deal was played."""

    moves: tuple[str, ...]
    score: DealScore


class FiveDeal(Struct):
    """A finished deal. What may be None is worked out when it is first asked for."""

    own: Playing
    chosen: int
    """How many of its moves came before the rest was left to the computer."""
    master: Playing | None = None
    """As `master` played it, or in a rung its opponent."""
    lost: float | None = None
    """The points that the player's decisions lost, by the coach's reckoning."""
    graded: tuple[Graded, ...] | None = None
    seed: str = ""
    """Each deal of a rung has its own, which stays with its table until the deal is over."""
    at: float | None = None
    """When it was finished. Earlier releases did not say."""


class Rival(Struct):
    """Someone's results in a challenge, as their link gave them."""

    sender: str
    name: str
    engine: str
    scores: tuple[DealScore, ...]
    opened: float | None = None
    """When the player last opened that link. Earlier releases did not say."""


class Five(Struct):
    """A player's one attempt at five deals."""

    seed: str
    """A rung's only names it."""
    rules: dict[str, Value]
    """The options that are not standard."""
    engine: str
    created: float
    day: str | None = None
    """Whose daily it is. A challenge or a rung has none."""
    on_its_day: bool = False
    """Whether it was begun on that day, by the player's calendar."""
    deals: tuple[FiveDeal, ...] = ()
    sender: str = ""
    """Tells the player's own link to a challenge from a friend's."""
    rivals: tuple[Rival, ...] = ()
    tables: str = ""
    """What its tables' ids are made from. It stays on its host."""
    own: bool = False
    """Whether the player made this challenge."""
    opponent: str | None = None
    """Whose rung of the ladder it is."""
    others: tuple[str, ...] = ()
    """Who holds the other seats in a rung, clockwise from the player's left."""


class PuzzleTry(Struct):
    """The first answer to a shipped puzzle, and whether any answer since was right."""

    number: int
    difficulty: int
    at: float
    right: bool
    solved: bool


class Mistake(Struct):
    """One of the player's own decisions, to be asked again. It outlasts its game."""

    rules: dict[str, Value]
    dealer: int
    standings: tuple[tuple[int, ...], ...]
    number: int
    cards: str
    moves: tuple[str, ...]
    played: str
    at: float
    """When it was found, or last asked."""
    misses: int = 0
    solved: bool = False


class Step(Struct):
    """A step of the course, and when it was first finished."""

    name: str
    at: float


class Sender(Struct):
    """A lasting id in shared days: the player's own, or that of someone at the family's table."""

    id: str
    same: str
    """The least id that is known to be the same person's."""
    added: float
    own: bool = False
    name: str = ""
    named: float = 0
    """When the link that gave the name was made."""
    opened: float = 0
    """When the player last opened one of their links."""
    removed: float = 0
    """It stays, so that no merge brings back what was opened before it."""


class DayResult(Struct):
    """Someone's results in a day's five, as far as they had played it when they sent the link."""

    five: str
    sender: str
    engine: str
    scores: tuple[DealScore, ...]
    opened: float


class Progress(Struct):
    """Some of a player's progress."""

    fives: tuple[Five, ...] = ()
    tries: tuple[PuzzleTry, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    steps: tuple[Step, ...] = ()
    senders: tuple[Sender, ...] = ()
    results: tuple[DayResult, ...] = ()
    forgettings: tuple[float, ...] = ()
    """When the player told the opponent who learns to forget. The latest counts."""


def rules_for_five(rules: Rules) -> Rules:
    """Every deal is a game's first, and a golden round would leave none of them an auction."""
    return replace(rules, golden_round=False)
