"""What everyone at the table knows. A deal adds the secrets, and a view adds one seat's share."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from tysiac.auction import OPENING
from tysiac.cards import Card, Suit
from tysiac.rules import Rules
from tysiac.scoring import Ending, Outcome, Result, Standing, is_last_golden, points_needed
from tysiac.tricks import Marriage, Play, Trick


class Phase(StrEnum):
    """What the player on turn must do. ``over`` is also the time before the first deal."""

    DARK = "dark"
    AUCTION = "auction"
    TAKE = "take"
    GIVE = "give"
    DISCARD = "discard"
    CONTRACT = "contract"
    PLAY = "play"
    OVER = "over"


Cards = tuple[Card, ...]


@dataclass(frozen=True, kw_only=True)
class Position:
    """The public state of a deal. Tuples of one value a player are by seat."""

    rules: Rules
    dealer: int
    standings: tuple[Standing, ...]
    number: int
    """How many deals were scored before this one."""
    active: tuple[int, ...]
    """The seats that hold cards, clockwise from the first hand."""
    bids: tuple[int, ...]
    """Each seat's highest bid, or 0."""
    passed: tuple[bool, ...]
    points: tuple[int, ...]
    """Each seat's cards and marriages so far."""
    phase: Phase = Phase.OVER
    turn: int | None = None
    golden: bool = False
    dark: bool = False
    """Whether the highest bid was made in the dark."""
    bidder: int | None = None
    """The winner of the auction, once it is over."""
    taken: int | None = None
    """Which musik the bidder took, counted from 0."""
    contract: int | None = None
    trumps: Suit | None = None
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    marriages: tuple[Marriage, ...] = ()
    result: Result | None = None
    """How a finished deal was scored."""

    @property
    def bid(self) -> int:
        """The highest bid so far, or 0."""
        return max(self.bids)

    @property
    def needed(self) -> int:
        """The cards and marriages that make the contract, or the bid until one is named."""
        return points_needed(self.rules, self.contract or self.bid)

    @property
    def musik_hidden(self) -> bool:
        """Whether the musik is for the bidder's eyes only, if the highest bid stands."""
        if self.dark:
            return self.rules.dark_hides_musik
        return self.rules.hide_musik_at_100 and self.bid == OPENING

    @property
    def sitter(self) -> int | None:
        """The seat that sits out at a table of four."""
        if len(self.active) == self.rules.players:
            return None
        return next(seat for seat in range(self.rules.players) if seat not in self.active)

    @property
    def scores(self) -> tuple[int, ...]:
        """The totals."""
        return tuple([standing.total for standing in self.standings])

    @property
    def bolts(self) -> tuple[int, ...]:
        """The bolts that count towards each seat's next fine."""
        return tuple(standing.bolts for standing in self.standings)

    @property
    def bombs(self) -> tuple[int, ...]:
        """The bombs that each seat has used."""
        return tuple(standing.bombs for standing in self.standings)

    @property
    def barrel_attempts(self) -> tuple[int, ...]:
        """The attempts that each seat has used since arriving on the barrel."""
        return tuple(standing.attempts for standing in self.standings)

    def outcome(
        self,
        ending: Ending,
        cards: tuple[int, ...] = (),
        marriages: tuple[int, ...] = (),
        tricks: tuple[int, ...] = (),
    ) -> Outcome:
        """Return what a scorer is told of this deal ending so, with what each seat took."""
        return Outcome(
            ending=ending,
            cards=cards,
            marriages=marriages,
            tricks=tricks,
            bidder=self.bidder,
            contract=self.contract or self.bid,
            sitter=self.sitter,
            dark=self.dark,
            golden=self.golden,
            last_golden=self.rules.golden_wipe and is_last_golden(self.rules, self.number),
        )

    def after(self, seat: int) -> tuple[int, ...]:
        """Return the other active seats, clockwise from this one."""
        place = self.active.index(seat)
        return self.active[place + 1 :] + self.active[:place]


def active_seats(rules: Rules, dealer: int) -> tuple[int, ...]:
    """Return the seats that are dealt cards, from the first hand on."""
    return tuple([(dealer + 1 + step) % rules.players for step in range(min(rules.players, 3))])


def as_dealt(ended: Position) -> tuple[int, tuple[Standing, ...]]:
    """Return a finished deal's dealer and first standings. A view of it has the next deal's."""
    if ended.result is None:
        raise ValueError("only a deal that has ended can be watched")
    dealer = (ended.active[0] - 1) % ended.rules.players
    return dealer, tuple([line.before for line in ended.result.lines])
