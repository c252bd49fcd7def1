"""Finds what cannot be right in a pad, or is probably a slip."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from tysiac import auction
from tysiac.cards import PACK, card_points
from tysiac.choices import why_no_conceding
from tysiac.formats.pads import ACES, Pad, PadDeal
from tysiac.position import active_seats
from tysiac.protocol.pads import PadWarning
from tysiac.rules import Rules
from tysiac.scoring import Outcome, Standing, sitter_points

PACK_POINTS = card_points(PACK)
# No card is worth 1, so nobody takes 1, or leaves 1 to the others.
_UNREACHABLE = (1, PACK_POINTS - 1)


def setup_warnings(pad: Pad) -> Iterator[PadWarning]:
    """Yield each name that repeats another, and each starting total that the rules rule out."""
    rules = pad.house_rules
    # A preview's names are unchecked, and normalising a long run of accents takes quadratic time.
    names = [unicodedata.normalize("NFKC", name[:100]).casefold().split() for name in pad.names]
    for seat, name in enumerate(names):
        if names[:seat].count(name) == 1:
            yield PadWarning("same_name", seat)
    fives = 5 in (rules.rounding, rules.bid_step) or rules.concede == "rospis_half"
    step = 5 if fives else 10
    for seat, start in enumerate(pad.start):
        if start.total >= rules.target:
            yield PadWarning("start_won", seat, rules.target)
        elif start.total % step:
            yield PadWarning("start_step", seat, step)
        elif rules.barrel_holds and rules.barrel is not None and start.total > rules.barrel:
            yield PadWarning("start_barrel", seat, rules.barrel)


def row_warnings(
    rules: Rules, standings: Sequence[Standing], row: PadDeal, outcome: Outcome
) -> Iterator[PadWarning]:
    """Yield each thing in the row that the cards or the rules rule out, or make unlikely."""
    yield from _contract(rules, outcome)
    yield from _auction(rules, [standing.total for standing in standings], row, outcome)
    if row.conceded:
        reason = why_no_conceding(rules, standings[row.bidder])
        if reason == "concede_limit":
            yield PadWarning("concede_limit", row.bidder, rules.concede_limit)
        elif reason or outcome.dark or outcome.golden:
            yield PadWarning("concede", row.bidder)
    else:
        yield from _points(rules, outcome)
        yield from _marriages(rules, row, outcome)
        yield from _out_of_reach(rules, row, outcome)


def _contract(rules: Rules, outcome: Outcome) -> Iterator[PadWarning]:
    least = auction.OPENING
    if outcome.golden or outcome.dark:
        least = auction.GOLDEN_BID if outcome.golden else auction.DARK_BID
    if outcome.golden and not rules.golden_raise and outcome.contract != least:
        yield PadWarning("golden", number=least)
    elif not least <= outcome.contract <= auction.TOP:
        yield PadWarning("contract", number=least)
    if outcome.contract % rules.bid_step:
        yield PadWarning("step", number=rules.bid_step)


def _auction(
    rules: Rules, totals: Sequence[int], row: PadDeal, outcome: Outcome
) -> Iterator[PadWarning]:
    """Yield why the row's bidder could not have won the auction."""
    if row.dark and (outcome.golden or not auction.may_go_dark(rules, totals, row.bidder)):
        yield PadWarning("dark", row.bidder)
    if outcome.golden:
        return
    first_hand = active_seats(rules, row.dealer)[0]
    if auction.silenced(rules, totals[row.bidder]):
        # A forced opening may be raised as a contract, but a conceded deal's number is the bid.
        forced = rules.forced_opening and row.bidder == first_hand
        if not forced or (row.conceded and row.contract > auction.OPENING):
            yield PadWarning("silenced", row.bidder, auction.SILENCE)
    # Without a forced opening, the first hand may have passed.
    opened = rules.forced_opening and auction.unopposed(rules, totals, first_hand)
    if opened and row.bidder != first_hand:
        yield PadWarning("unopposed", first_hand)


def _points(rules: Rules, outcome: Outcome) -> Iterator[PadWarning]:
    taken = {seat: points for seat, points in enumerate(outcome.cards) if seat != outcome.sitter}
    if sum(taken.values()) != PACK_POINTS:
        yield PadWarning("sum", number=sum(taken.values()))
    for seat, points in taken.items():
        if points in _UNREACHABLE or points > PACK_POINTS:
            yield PadWarning("points", seat, points)
    if outcome.sitter is not None and outcome.points(outcome.sitter) not in _musik_scores(
        rules.sitter_scores
    ):
        yield PadWarning("musik", outcome.sitter, outcome.points(outcome.sitter))


def _marriages(rules: Rules, row: PadDeal, outcome: Outcome) -> Iterator[PadWarning]:
    if ACES in row.marriages and not rules.ace_marriage:
        yield PadWarning("aces", row.marriages[ACES])
    for seat in sorted(set(row.marriages.values())):
        free = int(seat == row.bidder and rules.first_lead_marriage)
        if not outcome.tricks[seat] and list(row.marriages.values()).count(seat) > free:
            yield PadWarning("marriage", seat)


def _out_of_reach(rules: Rules, row: PadDeal, outcome: Outcome) -> Iterator[PadWarning]:
    # The bidder may have held a marriage and never won the lead, but more often it was not marked.
    married = outcome.marriages[row.bidder]
    if PACK_POINTS + married < row.contract <= auction.TOP:
        code = "few_marriages" if married or rules.bid_limit == "none" else "no_marriage"
        yield PadWarning(code, row.bidder, PACK_POINTS + married, possible=True)


@cache
def _musik_scores(way: str) -> frozenset[int]:
    rules = Rules(sitter_scores=way)
    return frozenset(sum(sitter_points(rules, musik)) for musik in combinations(PACK, 3))
