"""A table as its log leaves it. Its times are on the monotonic clock."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tysiac.edits import renamed, without_deal_in_play
from tysiac.formats.notes import Opponents
from tysiac.game import Game
from tysiac.protocol.sheet import SheetRow


class Terms(NamedTuple):
    """What is settled when a table is made, besides its rules."""

    level: str
    """Who plays a seat that has no opponent of its own."""
    hints: bool
    take_backs: bool
    seed: int
    """The computers' own. It is never sent, and one seed keeps a forgotten card forgotten."""
    opponents: Opponents = ()


class Seat(NamedTuple):
    """Who sits in one place. A seat that is not a person's is empty, then a computer's."""

    human: bool = False
    name: str | None = None
    stand_in: bool = False
    reissued: bool = False
    since: int = 1
    """The first deal that this person had a hand in."""


class Asking(NamedTuple):
    """An open request to take a move back."""

    seat: int
    agreed: frozenset[int]
    at: float
    revision: int


class Latecomer(NamedTuple):
    """Someone who has asked for a seat, and what has come of it."""

    name: str
    status: Literal["waiting", "promised", "refused", "lapsed"]
    at: float
    """When they asked."""
    seat: int | None = None
    """The one that is promised."""
    refused_in: int | None = None
    """They may not ask again until the deal after this one."""


class TableState(NamedTuple):
    """Everything about a table, the cards included."""

    terms: Terms
    game: Game
    seats: tuple[Seat, ...]
    with_friends: bool
    one_deal: bool
    guided_deals: int
    host: int = 0
    host_since: float = 0
    maker: int = 0
    """Whose table it is. Another is host only while they are away."""
    revision: int = 0
    position: int = 0
    """The revision that last changed the game. Chat and the like leave a move valid."""
    joined_at: float = 0
    waiting_since: float = 0
    decisions: tuple[tuple[int, int], ...] = ()
    """Each real choice that a person has made in this deal: the seat, and the move's place."""
    sheet: tuple[SheetRow, ...] = ()
    confirmed: frozenset[int] = frozenset()
    confirmed_at: float | None = None
    asking: Asking | None = None
    undone: frozenset[int] = frozenset()
    """The deals, counted from 1, in which a move was taken back."""
    weaker: bool = False
    """Whether the computers' level has failed in this deal, and a weaker player has moved."""
    stood_in: frozenset[tuple[int, int]] = frozenset()
    """The deal and the place of each move that the computer made for a person."""
    claims: Mapping[int, int] = {}
    """The deals that were played out at once, and from which move on."""
    finishing: Mapping[int, int] = {}
    """The seats that have left the rest of this deal to the computer, and from which move on."""
    latecomers: Mapping[str, Latecomer] = {}
    """By player."""
    departed: Mapping[str, str] = {}
    """Players who had a seat here, each with the type of the event that took it."""
    kept_out: frozenset[str] = frozenset()
    """Players whose seats were freed since an invitation was last cancelled."""
    guarded: bool = False
    """Whether a seat was ever freed. Its player could return as a stranger, so all must ask."""
    cancelled: int = 0
    """How many invitations have been cancelled."""
    again: Mapping[int, bool] = {}
    """Each seat's answer to a rematch."""
    rematch: str | None = None

    @property
    def started(self) -> bool:
        return bool(self.game.deals)

    @property
    def names(self) -> list[str | None]:
        """Computers have none, nor has a lone player who gave none."""
        return [seat.name for seat in self.seats]

    @property
    def humans(self) -> list[int]:
        """The seats that belong to people."""
        return [number for number, seat in enumerate(self.seats) if seat.human]

    @property
    def several_people(self) -> bool:
        """Whether they are at different devices, and so have to ask and wait for each other."""
        return self.with_friends and len(self.humans) > 1

    @property
    def shared_phone(self) -> bool:
        """Whether several people play on one device."""
        return not self.with_friends and len(self.humans) > 1

    @property
    def people(self) -> frozenset[int]:
        """The seats that people are playing for themselves."""
        return frozenset(n for n, seat in enumerate(self.seats) if seat.human and not seat.stand_in)

    @property
    def computer_on_turn(self) -> bool:
        turn = self.game.turn
        return turn is not None and (turn not in self.people or turn in self.finishing)

    @property
    def open_seats(self) -> list[int]:
        """The seats that someone with the invitation could have."""
        if not self.with_friends or self.game.winner is not None:
            return []
        promised = [late.seat for late in self.latecomers_who("promised").values()]
        return [n for n, seat in enumerate(self.seats) if not seat.human and n not in promised]

    @property
    def by_request(self) -> bool:
        """Whether a seat has to be asked for."""
        return self.started or self.guarded

    def latecomers_who(self, *statuses: str) -> dict[str, Latecomer]:
        return {player: late for player, late in self.latecomers.items() if late.status in statuses}

    def may_ask(self, player: str) -> bool:
        late = self.latecomers.get(player)
        return late is None or late.refused_in != len(self.game.deals)

    @property
    def between_deals(self) -> bool:
        """Whether a deal has ended and another is to come."""
        over = self.game.winner is not None or self.one_deal
        return self.started and self.game.turn is None and not over

    @property
    def played_out(self) -> frozenset[tuple[int, int]]:
        """The deal and the place of each move that was made by ending a deal at once."""
        return frozenset(
            (number, ply)
            for number, first in self.claims.items()
            for ply in range(first, len(self.game.deals[number - 1].history))
        )

    @property
    def finished(self) -> Game:
        """The part of the game that may be shown open: all but the deal in play."""
        called = (name or usual for name, usual in zip(self.names, self.game.names, strict=True))
        return renamed(without_deal_in_play(self.game), called)
