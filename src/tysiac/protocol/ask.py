"""Ask the coach: a deal at a real table, as one player enters it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypedDict

from tysiac.formats.pads import Start
from tysiac.formats.structs import Options, Struct
from tysiac.position import Cards
from tysiac.protocol.base import Request
from tysiac.protocol.coach import Example, Hint
from tysiac.protocol.games import Created
from tysiac.protocol.messages import DealView
from tysiac.protocol.sheet import SheetRow
from tysiac.refusals import Why

ME = 0
"""The seat of the player who asks."""
PLAY_ON = "play_on"
"""The entry for a bidder who does not concede, where nothing else shows it."""


class RealDeal(Struct):
    """All that has been entered. Nothing is stored, so each request brings it whole."""

    rules: Options
    dealer: int
    entries: tuple[str, ...] = ()
    """The answer to each question so far: a card, a move or `PLAY_ON`."""
    with_musik: bool = False
    """Whether the player has won the auction, and starts from the hand with the musik in it."""
    start: tuple[Start, ...] = ()
    """The totals and counts by seat, or empty for a game from nothing."""
    deals_before: int = 0
    golden_made: bool = False
    """Whether a contract was made in those deals, if the golden round is still going on."""


class Subject(StrEnum):
    """What a question is about."""

    HAND = "hand"
    FULL_HAND = "full_hand"
    """The hand with the musik in it."""
    OWN_MUSIK = "own_musik"
    """Which of those cards were the musik."""
    WINNING_BID = "winning_bid"
    DARK = "dark"
    AUCTION = "auction"
    MUSIK = "musik"
    GIVE = "give"
    DISCARD = "discard"
    PLAYING_ON = "playing_on"
    CONTRACT = "contract"
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True)
class Question:
    """What to enter next."""

    subject: Subject
    seat: int | None
    """Whose turn it is."""
    allowed: Sequence[str]
    refused: dict[str, Why]
    """Why not, for every other card and the first bid out of reach. `seat` is a player to name."""
    chosen: Cards = ()
    """The cards so far, for a question that takes several."""
    count: int = 1
    """How many it takes."""
    receiver: int | None = None
    """Who gets the gift that is asked about."""


class NextDeal(TypedDict):
    """Where a finished deal leaves the game."""

    dealer: int
    start: Sequence[Start]
    deals_before: int
    golden_made: bool


class Asked(TypedDict):
    """How a real deal stands."""

    question: Question
    game: DealView | None
    """None while the player's cards are being entered."""
    advice: bool
    """Whether the player has a choice to make."""
    score: SheetRow | None
    next: NextDeal | None
    """None until the deal is over, and if it has ended the game."""


class GetQuestion(Request[Asked]):
    """Check the entries, and say what comes next."""

    real: RealDeal


class GetAdvice(Request[Hint]):
    """The hint that the player would get at a table."""

    real: RealDeal


class GetAdviceExample(Request[Example]):
    """Two of the player's moves, played out on one typical layout."""

    real: RealDeal
    better: str
    other: str


class KeepRealDeal(Request[Created]):
    """Import a deal that was played out as a record, with a guess for what was never seen."""

    real: RealDeal
    names: tuple[str, ...]
