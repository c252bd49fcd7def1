"""What happened in a move's playouts.

Each question is answered by a *set* of playouts: a whole number with one byte for each, 0 or 1. So
``&``, ``|`` and ``bit_count`` combine and count them with no loop in Python, which is slow in a
browser. Adding sets gives a *tally*, with a count of up to 127 for each playout.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import compress
from typing import TypeVar

from tysiac.bots.kernels.bindings.encoding import place_of
from tysiac.bots.kernels.traces import state as at
from tysiac.cards import Card
from tysiac.scoring import points_needed
from tysiac.view import View

_T = TypeVar("_T")
_WHOLE = 255


@cache
def _equal_to(value: int, mask: int) -> bytes:
    return bytes(byte & mask == value for byte in range(256))


@cache
def _at_least(value: int) -> bytes:
    return bytes(byte >= value for byte in range(256))


@cache
def _masked(mask: int) -> bytes:
    return bytes(byte & mask for byte in range(256))


def among(playouts: int, items: Sequence[_T]) -> Iterator[_T]:
    """Pick a set's items, out of one for each playout."""
    return compress(items, playouts.to_bytes(len(items), "little"))


class Traces:
    """The traces of one move. Equal numbers of them, for rival moves, are on the same layouts."""

    def __init__(self, view: View, rows: bytes) -> None:
        self._rows, self.count = rows, len(rows) // at.TRACE
        self._rules = view.rules
        self._places = {seat: place_of(view, seat) for seat in view.active}
        self._columns: dict[tuple[int, bytes], int] = {}
        self.every = self._where(0, 0, mask=0)

    def more(self, tally: int, than: int) -> int:
        """Where one tally is above another."""
        return (tally + 127 * self.every - than) >> 7 & self.every

    def held(self, seat: int, card: Card) -> int:
        """Where a seat has a card to begin with."""
        return self._where(at.HOLDERS + card.index, self._places[seat])

    def taken(self, seat: int, card: Card) -> int:
        """Where a card ends up in a seat's tricks."""
        return self._fate(card, at.TAKEN | self._places[seat], at.TAKEN | at.TAKER)

    def wins(self, seat: int, card: Card) -> int:
        """Where a seat wins a trick with a card."""
        return self._played(seat, card, at.WON)

    def trumped(self, seat: int, card: Card) -> int:
        """Where a seat's card is of the suit led, and a trump takes it."""
        return self._played(seat, card, at.TRUMPED)

    def played(self, seat: int, card: Card) -> int:
        """Where a seat plays a card."""
        return self._played(seat, card, at.TAKEN)

    def led(self, card: Card) -> int:
        """Where a card is yet to open a trick."""
        return self._where(at.TRICKS + card.index, at.LED, at.LED)

    def trick_of(self, card: Card) -> int:
        """Tally the trick that a card goes to, from 1, or 0 if it is not played from now on."""
        return self._column(at.TRICKS + card.index, _masked(at.LED - 1))

    def in_trick(self, card: Card, number: int) -> int:
        """Where a card is yet to go to that trick."""
        return self._where(at.TRICKS + card.index, number, at.LED - 1)

    def before(self, card: Card, later: Card) -> int:
        """Where a card is yet to go to an earlier trick than another."""
        first = self.trick_of(card)
        return self.more(first, 0) & self.more(self.trick_of(later), first)

    def together(self, card: Card, other: Card) -> int:
        """Where two cards are yet to go to the same trick."""
        one, two = self.trick_of(card), self.trick_of(other)
        return self.more(one, 0) & ~self.more(one, two) & ~self.more(two, one)

    def declares(self, seat: int, cards: Iterable[Card]) -> int:
        """Where a seat declares with one of the cards."""
        found = 0
        for card in cards:
            found |= self._played(seat, card, at.DECLARED)
        return found

    def takes_next(self, seat: int) -> int:
        """Where a seat takes the first trick to be finished."""
        return self._where(at.NEXT_TRICK, self._places[seat])

    def takes_last(self, seat: int) -> int:
        """Where a seat takes the last trick."""
        return self._where(at.LAST_TRICK, self._places[seat])

    def bidder(self, seat: int) -> int:
        """Where a seat is the bidder, in a deal that is not dealt again."""
        return self._where(at.DEAL_BIDDER, self._places[seat])

    def winning_bid(self) -> int:
        """Tally a fifth of the bid that wins the auction."""
        return self._column(at.BID, _masked(_WHOLE))

    def made(self) -> int:
        """Where the contract is made."""
        return self._where(at.IS_MADE, 1)

    def played_out(self) -> int:
        """Where the deal goes on to its last trick."""
        return self.every & ~self._where(at.LAST_TRICK, at.NO_PLACE)

    def reaches(self, contract: int) -> int:
        """Where the bidder takes enough for a contract, whichever was named."""
        tens, units = divmod(points_needed(self._rules, contract), 10)
        barely = self._where(at.TENS, tens) & self._column(at.UNITS, _at_least(units))
        return barely | self._column(at.TENS, _at_least(tens + 1))

    def bolt(self, seat: int) -> int:
        """Where a seat gets a bolt."""
        return self._where(at.BOLTS + self._places[seat], 1)

    def wins_game(self, seat: int) -> int:
        """Where the deal wins a seat the game."""
        return self._where(at.GAME_WINNER, self._places[seat])

    def actions(self, playout: int) -> bytes:
        """Return one playout's actions, from the move on."""
        row = self._rows[playout * at.TRACE : (playout + 1) * at.TRACE]
        return row[at.LOG : at.LOG + row[at.LENGTH]]

    def _played(self, seat: int, card: Card, bit: int) -> int:
        player = self._places[seat] << at.PLAYER_SHIFT
        return self._fate(card, bit | player, bit | at.TAKER << at.PLAYER_SHIFT)

    def _fate(self, card: Card, value: int, mask: int) -> int:
        return self._where(at.FATES + card.index, value, mask)

    def _where(self, column: int, value: int, mask: int = _WHOLE) -> int:
        return self._column(column, _equal_to(value, mask))

    def _column(self, column: int, test: bytes) -> int:
        if (column, test) not in self._columns:
            found = self._rows[column :: at.TRACE].translate(test)
            self._columns[column, test] = int.from_bytes(found, "little")
        return self._columns[column, test]
