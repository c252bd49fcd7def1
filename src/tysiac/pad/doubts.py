"""Finds what cannot have happened in a deal as it was written down."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from tysiac import auction
from tysiac.cards import PACK, card_points
from tysiac.pad.entries import Row
from tysiac.rules import Rules
from tysiac.scoring import Outcome, Standing, sitter_points

PACK_POINTS = card_points(PACK)
# No card is worth 1, so nobody takes 1, or leaves 1 to the others.
_UNREACHABLE = (1, PACK_POINTS - 1)


class Doubt(NamedTuple):
    """A message's code, with the seat and the number that it is about."""

    code: str
    seat: int | None = None
    number: int | None = None


def doubts(
    rules: Rules, standings: Sequence[Standing], row: Row, outcome: Outcome
) -> Iterator[Doubt]:
    """Yield each thing in the row that the cards or the rules rule out."""
    yield from _contract(rules, standings, outcome)
    if row.conceded:
        limited = rules.barrel_attempts and rules.on_barrel(standings[row.bidder].total)
        if rules.concede == "no" or limited or outcome.dark or outcome.golden:
            yield Doubt("concede", row.bidder)
    else:
        yield from _points(rules, outcome)
        yield from _marriages(rules, row, outcome)


def _contract(rules: Rules, standings: Sequence[Standing], outcome: Outcome) -> Iterator[Doubt]:
    least = auction.OPENING
    if outcome.golden or outcome.dark:
        least = auction.GOLDEN_BID if outcome.golden else auction.DARK_BID
    if not least <= outcome.contract <= auction.TOP:
        yield Doubt("contract", number=least)
    if outcome.contract % rules.bid_step:
        yield Doubt("step", number=rules.bid_step)
    if outcome.dark:
        barred = standings[outcome.bidder or 0].total < 0 or outcome.golden or not rules.dark_bid
        if barred or any(rules.on_barrel(standing.total) for standing in standings):
            yield Doubt("dark", outcome.bidder)


def _points(rules: Rules, outcome: Outcome) -> Iterator[Doubt]:
    taken = {seat: points for seat, points in enumerate(outcome.cards) if seat != outcome.sitter}
    if sum(taken.values()) != PACK_POINTS:
        yield Doubt("sum", number=sum(taken.values()))
    for seat, points in taken.items():
        if points in _UNREACHABLE or points > PACK_POINTS:
            yield Doubt("points", seat, points)
    if outcome.sitter is not None and outcome.points(outcome.sitter) not in _musik_scores(
        rules.sitter_scores
    ):
        yield Doubt("musik", outcome.sitter, outcome.points(outcome.sitter))


def _marriages(rules: Rules, row: Row, outcome: Outcome) -> Iterator[Doubt]:
    if "aces" in row.marriages and not rules.ace_marriage:
        yield Doubt("aces", row.marriages["aces"])
    for seat in sorted(set(row.marriages.values())):
        free = int(seat == row.bidder and rules.first_lead_marriage)
        if not outcome.tricks[seat] and list(row.marriages.values()).count(seat) > free:
            yield Doubt("marriage", seat)


@cache
def _musik_scores(way: str) -> frozenset[int]:
    rules = Rules(sitter_scores=way)
    return frozenset(sum(sitter_points(rules, musik)) for musik in combinations(PACK, 3))
