"""Who may bid, how high a hand may go, and which bids and contracts are open to it."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from tysiac.cards import Card
from tysiac.rules import Rules
from tysiac.tricks import marriage_points

OPENING = 100
UNMARRIED_LIMIT = 120
DARK_BID = 120
GOLDEN_BID = 120
TOP = 400
SILENCE = -120


def may_go_dark(rules: Rules, scores: Sequence[int], first_hand: int) -> bool:
    """Tell whether the first hand gets the choice of a dark bid, in a deal with an auction."""
    offered = rules.dark_bid and scores[first_hand] >= rules.dark_from
    return offered and not any(map(rules.on_barrel, scores))


def silenced(rules: Rules, total: int) -> bool:
    """Tell whether a player on this total may make no bid but a forced 100."""
    return rules.silence and total <= SILENCE


def unopposed(rules: Rules, scores: Sequence[int], first_hand: int) -> bool:
    """Tell whether nobody may bid against the first hand. A dealer who sits out counts too."""
    if not rules.barrel_unopposed:
        return False
    return [seat for seat, total in enumerate(scores) if rules.on_barrel(total)] == [first_hand]


def bid_limit(rules: Rules, hand: Collection[Card]) -> int:
    """Return the most that a hand may bid, or raise its contract to."""
    if rules.bid_limit == "none":
        return TOP
    married = marriage_points(rules, hand)
    if rules.bid_limit == "sum":
        return min(UNMARRIED_LIMIT + married, TOP)
    return TOP if married else UNMARRIED_LIMIT


def next_bid(rules: Rules, highest: int) -> int:
    """Return the lowest bid over the highest so far, which is 0 before any."""
    return highest + rules.bid_step if highest else OPENING


def bids(rules: Rules, hand: Collection[Card], highest: int) -> range:
    """Return the bids open to a hand."""
    least, most = next_bid(rules, highest), bid_limit(rules, hand)
    may_jump = rules.jump_bids and (highest or not rules.open_at_100)
    return range(least, (most if may_jump else min(least, most)) + 1, rules.bid_step)


def contracts(rules: Rules, hand: Collection[Card], bid: int, *, golden: bool = False) -> range:
    """Return the contracts open to the bidder. The winning bid always stands."""
    most = bid if golden and not rules.golden_raise else max(bid, bid_limit(rules, hand))
    return range(bid, most + 1, rules.bid_step)
