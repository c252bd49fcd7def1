"""Jump bids: a hand that will go high anyway says so at once."""

from __future__ import annotations

from tysiac.cards import ACES, MARRIAGES, PACK, married_suits
from tysiac.moves import Kind, Move
from tysiac.view import View

_SMALL_CARDS = 3  # about the least that the others throw on a top card


def with_jump(view: View, move: Move) -> Move:
    """Raise a bid to the round figure that the hand can count on without the musik."""
    if move.kind is not Kind.BID:
        return move
    most = _counted(view) // 10 * 10
    jumps = [bid for bid in view.legal_moves if bid.kind is Kind.BID and bid.number <= most]
    return max([move, *jumps], key=lambda bid: bid.number)


def _counted(view: View) -> int:
    """Count the top cards of each suit, and the best marriage if the lead can be had for it."""
    hand = set(view.hand)
    tops = [card for card in hand if hand.issuperset(PACK[card.index // 6 * 6 : card.index])]
    points = sum(card.points + _SMALL_CARDS for card in tops)
    if view.rules.first_lead_marriage or not hand.isdisjoint(ACES):
        points += max((MARRIAGES[suit] for suit in married_suits(hand)), default=0)
    return points
