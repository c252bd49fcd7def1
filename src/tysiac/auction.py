"""How high a hand may bid, and which bids and contracts are open to it."""

from __future__ import annotations

from collections.abc import Collection

from tysiac.cards import ACE_MARRIAGE, MARRIAGES, Card, married_suits
from tysiac.rules import Rules
from tysiac.tricks import has_ace_marriage

OPENING = 100
UNMARRIED_LIMIT = 120
DARK_BID = 120
GOLDEN_BID = 120
TOP = 400


def bid_limit(rules: Rules, hand: Collection[Card]) -> int:
    """Return the most that a hand may bid, or raise its contract to."""
    married = sum(MARRIAGES[suit] for suit in married_suits(hand))
    married += ACE_MARRIAGE * has_ace_marriage(rules, hand)
    if rules.bid_limit == "sum":
        return min(UNMARRIED_LIMIT + married, TOP)
    return TOP if married else UNMARRIED_LIMIT


def next_bid(rules: Rules, highest: int) -> int:
    """Return the lowest bid over the highest so far, which is 0 before any."""
    return highest + rules.bid_step if highest else OPENING


def bids(rules: Rules, hand: Collection[Card], highest: int) -> range:
    """Return the bids open to a hand."""
    least, most = next_bid(rules, highest), bid_limit(rules, hand)
    return range(least, (most if rules.jump_bids else min(least, most)) + 1, rules.bid_step)


def contracts(rules: Rules, hand: Collection[Card], bid: int) -> range:
    """Return the contracts open to the bidder. The winning bid always stands."""
    return range(bid, max(bid, bid_limit(rules, hand)) + 1, rules.bid_step)
