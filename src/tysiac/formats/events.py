"""What a table's log holds. A field that an earlier release did not write is `NotRequired`."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, NotRequired, TypedDict


class StoredOutcome(TypedDict):
    """The fields of `scoring.Outcome`."""

    ending: str
    bidder: int | None
    contract: int
    cards: Sequence[int]
    marriages: Sequence[int]
    tricks: Sequence[int]
    sitter: int | None
    dark: bool
    golden: bool
    last_golden: NotRequired[bool]
    allowance: NotRequired[int]


class StoredResult(TypedDict):
    """How a deal was scored. It stands even if later rules would score the deal differently."""

    outcome: StoredOutcome
    lines: Sequence[tuple[Sequence[int], Sequence[int], Sequence[tuple[str, int]]]]
    """Each seat's standing before and after, and the steps between. A missing count is 0."""
    winner: int | None


class DealEvent(TypedDict):
    """The 24 cards of the next deal."""

    type: Literal["deal"]
    cards: str


class WholeDealEvent(TypedDict):
    """A finished deal from a file, in place of all the events that would have played it."""

    type: Literal["whole_deal"]
    cards: str
    moves: list[str]
    result: StoredResult
    undone: NotRequired[bool]
    finishing: NotRequired[list[tuple[int, int]]]
    """Each seat that left the rest to the computer, and after how many moves."""
    claim: NotRequired[int]
    """After how many moves it was played out."""


class MoveEvent(TypedDict):
    """One move, made after `ply` others. `weaker` marks one made for a level that failed."""

    type: Literal["move"]
    move: str
    ply: int
    result: NotRequired[StoredResult]
    weaker: NotRequired[bool]


class PlayOutEvent(TypedDict):
    """All the moves that were left."""

    type: Literal["play_out"]
    seat: NotRequired[int]
    moves: list[str]
    ply: int
    result: StoredResult


class TakeBackEvent(TypedDict):
    """The deal goes back to its first `ply` moves."""

    type: Literal["take_back"]
    seat: int
    ply: int


class SeatEvent(TypedDict):
    """Something that needs no more than its seat.

    ``confirm`` is ready for the next deal. ``ask``, ``agree`` and ``declined`` are about a
    take-back. ``stand_in`` and ``back`` hand a seat to the computer and back. ``notice`` says that
    the host has made a link to a guest's seat. ``finish`` leaves the seat's cards to the computer
    for the rest of the deal.
    """

    type: Literal["confirm", "ask", "agree", "declined", "stand_in", "back", "notice", "finish"]
    seat: int
    lapsed: NotRequired[bool]


class SayEvent(TypedDict):
    """A stock phrase."""

    type: Literal["say"]
    seat: int
    phrase: str


class JoinEvent(TypedDict):
    """A person takes a seat."""

    type: Literal["join"]
    seat: int
    name: str | None
    player: NotRequired[str]
    host: NotRequired[bool]


class LeaveEvent(TypedDict):
    """A person gives up a seat, or the host frees it."""

    type: Literal["leave", "free_seat"]
    seat: int
    name: str | None
    player: str
    request_stands: NotRequired[bool]
    """Whether another's open request for a take-back goes on without this seat."""


class HostEvent(TypedDict):
    """A seat becomes the host's: until the table's maker is back or, `for_good`, in their place."""

    type: Literal["host"]
    seat: int
    for_good: NotRequired[bool]


class CancelEvent(TypedDict):
    """Every invitation so far stops working."""

    type: Literal["cancel_invitation"]


class SeatMovedEvent(TypedDict):
    """A seat goes from one player `to` another, who is the same person on another device."""

    type: Literal["seat_moved"]
    seat: int
    player: NotRequired[str]
    to: NotRequired[str]


class LatecomerEvent(TypedDict):
    """Someone asks for a computer's seat, or the host says no."""

    type: Literal["ask_seat", "refuse_seat"]
    player: str
    name: NotRequired[str]
    """Only the request has it."""


class PromiseEvent(TypedDict):
    """The host says yes in mid-deal. The latecomer sits down when the deal ends."""

    type: Literal["promise_seat"]
    player: str
    name: str
    seat: int


class WithdrawEvent(TypedDict):
    """A latecomer no longer asks for a seat, or their request has `lapsed`."""

    type: Literal["withdraw"]
    player: str
    name: str
    lapsed: NotRequired[bool]


class AgainEvent(TypedDict):
    """One seat's answer to a rematch. A yes that has `lapsed` leaves the seat with no answer."""

    type: Literal["again"]
    seat: int
    agree: bool
    lapsed: NotRequired[bool]


class RematchEvent(TypedDict):
    """The table that follows, and who sits at it."""

    type: Literal["rematch"]
    table: str
    seats: NotRequired[list[int]]


TableEvent = (
    DealEvent
    | WholeDealEvent
    | MoveEvent
    | PlayOutEvent
    | TakeBackEvent
    | SeatEvent
    | SayEvent
    | JoinEvent
    | LeaveEvent
    | HostEvent
    | CancelEvent
    | SeatMovedEvent
    | LatecomerEvent
    | PromiseEvent
    | WithdrawEvent
    | AgainEvent
    | RematchEvent
)


class Entry(NamedTuple):
    """An event, with its place in the log and its time."""

    revision: int
    at: float
    event: TableEvent
