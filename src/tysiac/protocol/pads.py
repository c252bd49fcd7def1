"""Requests about score pads. The page sends what was written down, and is sent it back scored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from tysiac.formats.pads import Pad
from tysiac.formats.structs import Options
from tysiac.protocol.base import Request
from tysiac.protocol.games import Created
from tysiac.protocol.sheet import SheetRow
from tysiac.rules import Rules

MarkKind = Literal["bolts", "bombs", "concessions", "barrel", "attempts", "falls", "silenced"]


class Marks(TypedDict):
    """One kind of mark beside the totals, and who has it."""

    kind: MarkKind
    limit: int | None
    """The count at which something happens to the player."""
    seats: list[tuple[int, int]]
    """Each seat that there is something to say about, with its count."""


@dataclass(frozen=True)
class PadWarning:
    """A message's code, with the seat and the number that it is about."""

    code: str
    seat: int | None = None
    number: int | None = None
    possible: bool = False
    """Whether it can happen after all, so that asking once is enough."""


class PadSheetRow(SheetRow):
    """A scored row. One that comes after the game's end is `uncounted`."""

    uncounted: bool


class StartCount(TypedDict):
    """A count to ask of each player, for a game that is under way."""

    name: Literal["bolts", "concessions", "attempts", "falls"]
    kind: MarkKind
    most: int
    from_total: int | None
    """It is asked only of a player who has this much."""


class PadQuestions(TypedDict):
    """What a pad's forms ask under some rules, besides what they always do."""

    start: list[StartCount]
    conceding: Literal["bombs", "concessions"] | None
    nines: bool
    """Whether a trick worth nothing saves a player from a bolt."""
    musik: Literal["with_marriage", "cards"] | None
    """What the dealer of four scores."""
    golden_deals: int
    """How many of the game's first deals are golden. They have no auction and no conceding."""
    golden_bid: int
    golden_raise: bool
    golden_made: bool
    """Whether it matters that a golden contract has been made."""


class PadSheet(TypedDict):
    """All that is worked out from a pad."""

    sheet: list[PadSheetRow]
    totals: list[int]
    counts: list[Marks]
    winner: int | None
    warnings: list[list[PadWarning]]
    """By row."""
    setup_warnings: list[PadWarning]


class ShownPad(PadSheet):
    """A stored pad, scored. A change to it must name its revision."""

    revision: str
    pad: Pad
    questions: PadQuestions


class ListedPad(TypedDict):
    """A pad in the list of a player's pads."""

    id: str
    names: Sequence[str]
    totals: list[int]
    updated: float


class ListPads(Request[list[ListedPad]]):
    """The player's pads, the latest first."""


class NewPad(Request[Created]):
    """Store a pad. A request that is repeated with its `key` makes one."""

    key: str
    pad: Pad


class PreviewPad(Request[PadSheet]):
    """Score a pad without storing it."""

    pad: Pad


class GetPadQuestions(Request[PadQuestions]):
    """For rules that are being chosen."""

    rules: Options

    def __post_init__(self) -> None:
        Rules.from_options(self.rules)  # Bad rules make a bad request, as they do in a pad.


class GetPad(Request[ShownPad]):
    """One of the player's pads."""

    id: str


class SavePad(Request[ShownPad]):
    """Rewrite a pad, unless it has changed since this revision."""

    id: str
    revision: str
    pad: Pad


class DeletePad(Request[None]):
    """Delete one of the player's pads."""

    id: str
