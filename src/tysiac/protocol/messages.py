"""What a table sends to the page that is watching it."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from tysiac.cards import Suit
from tysiac.formats.structs import Options
from tysiac.position import Phase
from tysiac.protocol.sheet import Counts, SheetLine, SheetRow
from tysiac.refusals import Why

Turns = list[tuple[int, str]]
"""Seats, each with the text of its move or card."""
Addon = Literal[
    "coach", "review", "replay", "friends", "lesson", "five", "rating", "drill", "phone", "learner"
]


class ModeInfo(TypedDict):
    """What the page needs to know of a table's kind."""

    with_friends: bool
    one_deal: bool


class SeatInfo(TypedDict):
    """Who sits in one place."""

    name: str | None
    kind: Literal["human", "computer", "empty"]
    stand_in: bool
    reissued: bool


class TableInfo(TypedDict):
    """What a table was made with, and who sits at it."""

    id: str
    mode: ModeInfo
    addons: list[Addon]
    """The names of what the page adds to the bare table."""
    level: str
    opponents: Sequence[str | None]
    """By seat, who plays when no person does. It is empty if the table has only a level."""
    rules: Options
    barrel: int | None
    host: int
    maker: int
    """Who made the table. They are its host whenever they are there."""
    cancelled: int
    """How many invitations have been cancelled."""
    started: bool
    hints: bool
    take_backs: bool
    taken_back: bool
    rematch: str | None
    """The table that follows, if this seat has a place at it."""
    seats: list[SeatInfo]


class MarriageInfo(TypedDict):
    """A declared marriage. Four aces have no suit."""

    seat: int
    suit: Suit | None
    points: int


class LastTrick(TypedDict):
    """The trick that was gathered last."""

    cards: Turns
    winner: int


class Concession(TypedDict):
    """What conceding now would do to each seat."""

    lines: list[SheetLine]
    left: int | None
    """How many more times the seat could then concede, if there is a limit."""


class DealView(TypedDict):
    """One seat's view of a deal."""

    deal: int
    phase: Phase
    dealer: int
    sitter: int | None
    turn: int | None
    winner: int | None
    golden: bool
    dark: bool
    scores: Sequence[int]
    standings: list[Counts]
    on_barrel: list[bool]
    silenced: list[bool]
    hand: list[str]
    hand_sizes: Sequence[int]
    musik: list[str]
    musik_sizes: list[int]
    received: list[str]
    bid: int | None
    bids: Sequence[int]
    bidder: int | None
    """Who has bid highest so far."""
    auction_over: bool
    passed: Sequence[bool]
    contract: int | None
    needed: int
    """The points that make the contract, or the bid until there is one."""
    trumps: Suit | None
    marriages: list[MarriageInfo]
    trick: Turns
    last_trick: LastTrick | None
    tricks: list[int]
    points: Sequence[int]
    history: Turns
    legal: list[str]
    refused: dict[str, Why]
    """The moves that a player may reach for and cannot make."""
    redeal_cause: str | None
    """The option that lets this seat ask for a redeal now."""
    concession: Concession | None


class OpenCards(TypedDict):
    """Every card of a deal that is over."""

    hands: list[list[str]]
    musiks: list[list[str]]


class DealSummary(SheetRow):
    """The deal that has just ended."""

    open: OpenCards
    redeal_cause: str | None


class News(TypedDict):
    """The event that led to a snapshot, as far as this seat may know it."""

    type: str
    seat: NotRequired[int]
    move: NotRequired[str]
    phrase: NotRequired[str]
    name: NotRequired[str | None]
    lapsed: NotRequired[bool]


class Offers(TypedDict):
    """What the seat may do besides moving."""

    take_back: bool
    play_out: bool
    next: bool


class TakeBackRequest(TypedDict):
    """Who asks to take which move back, and who has agreed."""

    seat: int
    move: str
    agreed: list[int]


class RematchAnswers(TypedDict):
    """Each seat's yes or no to another game, if it has answered."""

    answers: list[bool | None]
    begun: bool


class Presence(TypedDict):
    """Whether a seat's player is there, and the seconds until the computer may stand in."""

    state: Literal["here", "away", "idle"]
    stand_in_after: float | None


class RecapTrick(TypedDict):
    """A trick. One that is still being played has no winner."""

    cards: Turns
    winner: int | None
    marriage: int | None
    """Which of the deal's marriages its lead declared."""


class Recap(TypedDict):
    """What everyone has seen since a person's last turn. The flags say which steps were made."""

    first: bool
    """Whether they have had no turn in this deal."""
    calls: Turns
    """Each seat's latest in the auction."""
    musik: bool
    contract: bool
    """With the gifts or the discards before it."""
    tricks: list[RecapTrick]


class Curtain(TypedDict):
    """Whom the phone is to be passed to."""

    seat: int
    recap: Recap


class SharedPhone(TypedDict):
    """While nobody has asked for their cards, the snapshot is public and its `seat` is -1."""

    near: int
    """Who looked last, and so sits at the near side of the table."""
    curtain: Curtain | None


class Snapshot(TypedDict):
    """All that one seat is shown. `table` and `sheet` are sent only when they change."""

    type: Literal["view"]
    revision: int
    seat: int
    last: News | None
    game: DealView | None
    summary: DealSummary | None
    can: Offers
    confirmed: list[int]
    next_in: float | None
    asking: TakeBackRequest | None
    latecomers: list[str]
    """Those who await the host's answer."""
    promised: list[tuple[int, str]]
    """Each seat that goes to a latecomer when this deal ends."""
    again: RematchAnswers | None
    weaker: bool
    """Whether a weaker player has moved in this deal for a level that failed."""
    finishing: bool
    """Whether the computer is playing this seat's cards to the end of the deal."""
    presence: list[Presence]
    phone: NotRequired[SharedPhone]
    table: NotRequired[TableInfo]
    sheet: NotRequired[Sequence[SheetRow]]


class Accepted(TypedDict):
    """A command is stored, and has brought the table to this revision."""

    type: Literal["ok"]
    id: int | None
    revision: int


class Refused(Why):
    """A command changed nothing."""

    type: Literal["refused"]
    id: int | None


class Trouble(Why):
    """The page keeps reconnecting through ``trouble``, and stops at ``closed``."""

    type: Literal["trouble", "closed"]


class Compiling(TypedDict):
    """The computer's move has to wait for the first compile, or no longer does."""

    type: Literal["warming"]
    ready: bool


class Pong(TypedDict):
    """The answer to a ping."""

    type: Literal["pong"]


Reply = Accepted | Refused | Pong
TableMessage = Snapshot | Reply | Trouble | Compiling
