"""What the entries say about where cards are, and one way to deal the pack that fits them all.

It knows no rule of play. Finding the pack is a matching of the 24 cards to their 24 places.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tysiac.cards import PACK, Card
from tysiac.deal import Deal
from tysiac.moves import Kind
from tysiac.position import Cards
from tysiac.refusals import Refusal

_ANYWHERE = (1 << len(PACK)) - 1


class Holding(NamedTuple):
    """A seat's cards as `dealt`, those with the `musik`, or those `kept` after the gifts.

    `musik` alone is the one taken, and `parted` is the bidder's first or second gift or discard.
    """

    kind: Literal["dealt", "musik", "with_musik", "kept", "parted"]
    number: int = 0


class Clue(NamedTuple):
    """A card is in a holding, or is not."""

    card: Card
    holding: Holding
    why: Refusal
    """What to tell a player who contradicts it."""
    there: bool = True


class Arrangement(NamedTuple):
    """A pack as `Deal.start` takes it, and the two cards that the bidder parts with."""

    pack: Cards
    parted: Cards


Group = tuple[Clue, ...]
_Places = dict[Holding, int]
"""Each holding's places in the pack, as bits."""


@dataclass(frozen=True)
class Clues:
    """All of `sure` hold, and one group of each entry in `either`."""

    sure: Group = ()
    either: dict[tuple[int, Kind], Sequence[Group]] = field(default_factory=dict)
    """The marriages that would allow a seat's highest bid, or its contract."""

    def plus(self, more: Iterable[Clue]) -> Clues:
        return Clues((*self.sure, *more), self.either)

    def arrangement(self, deal: Deal) -> Arrangement | None:
        """Find cards that fit, for a deal with this one's seats and bidder."""
        for parted, places in _ways_to_part(deal):
            allowed = _narrowed([_ANYWHERE] * len(PACK), self.sure, places)
            if pack := _search(allowed, list(self.either.values()), places):
                return Arrangement(pack, tuple(pack[place] for place in parted))
        return None

    def objection(self, deal: Deal, new: Group) -> Refusal:
        """Give the plainest reason why clues that do not fit with these do not."""
        held = [clue for clue in new if clue.there]
        ways = [places for _, places in _ways_to_part(deal)]
        related = [(old, clue) for clue in held for old in self.sure if old.card is clue.card]
        for old, clue in related:
            if not any(_bits(old, places) & _bits(clue, places) for places in ways):
                return old.why
        without_bids = Clues(self.sure).plus(held)
        if not without_bids.arrangement(deal):
            in_musik = (old.why for old, _ in related if old.holding.kind == "musik")
            return next(in_musik, Refusal("ask.no_layout"))
        for code in dict.fromkeys(clue.why.code for clue in new if not clue.there):
            lacking = [clue for clue in new if clue.why.code == code]
            without_bids = without_bids.plus(lacking)
            if not without_bids.arrangement(deal):
                rule = code.rpartition(".")[2]
                return Refusal(f"ask.would.{rule}", **lacking[0].why.details)
        return Refusal("ask.against_bids")


def _ways_to_part(deal: Deal) -> Iterator[tuple[tuple[int, ...], _Places]]:
    """Each of the bidder's two cards came from the hand or from the musik: four ways."""
    size, bidder = len(deal.dealt[deal.active[0]]), deal.bidder
    first = {seat: order * size for order, seat in enumerate(deal.active)}
    dealt = {seat: ((1 << size) - 1) << start for seat, start in first.items()}
    musik_start = size * len(deal.active)
    musik = ((1 << len(deal.musiks[0])) - 1) << musik_start
    before = {Holding("musik"): musik}
    for seat, bits in dealt.items():
        before |= {Holding("dealt", seat): bits, Holding("with_musik", seat): bits | musik}
    if bidder is None:
        yield (), before
        return
    for one in (first[bidder], musik_start):
        for other in (first[bidder] + 1, musik_start + 1):
            parted = (1 << one, 1 << other)
            kept = dealt | {bidder: (dealt[bidder] | musik) & ~sum(parted)}
            if len(deal.active) > len(parted):
                kept |= {s: dealt[s] | g for s, g in zip(deal.after(bidder), parted, strict=True)}
            places = {Holding("kept", seat): bits for seat, bits in kept.items()}
            places |= {Holding("parted", order): bit for order, bit in enumerate(parted)}
            yield (one, other), before | places


def _bits(clue: Clue, places: _Places) -> int:
    return places[clue.holding] if clue.there else ~places[clue.holding]


def _narrowed(allowed: list[int], clues: Group, places: _Places) -> list[int]:
    allowed = allowed.copy()
    for clue in clues:
        allowed[clue.card.index] &= _bits(clue, places)
    return allowed


def _search(allowed: list[int], either: list[Sequence[Group]], places: _Places) -> Cards | None:
    pack = _matching(allowed)
    if pack is None or not either:
        return pack
    packs = (_search(_narrowed(allowed, group, places), either[1:], places) for group in either[0])
    return next(filter(None, packs), None)


def _matching(allowed: list[int]) -> Cards | None:
    """Give each card one of its allowed places, moving earlier cards aside where that helps."""
    cards: dict[int, int] = {}
    taken = tried = 0

    def place(card: int) -> bool:
        nonlocal taken, tried
        while untried := allowed[card] & ~tried:
            best = untried & ~taken or untried
            bit = best & -best
            tried |= bit
            if bit not in cards or place(cards[bit]):
                cards[bit], taken = card, taken | bit
                return True
        return False

    for card in sorted(range(len(PACK)), key=lambda card: allowed[card].bit_count()):
        tried = 0
        if not place(card):
            return None
    return tuple(PACK[card] for _, card in sorted(cards.items()))
