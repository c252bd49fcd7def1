"""Manners in bidding: a strong hand says so at once, and a bid is a promise to play."""

from __future__ import annotations

from tysiac.auction import OPENING
from tysiac.cards import ACES, MARRIAGES, PACK, married_suits
from tysiac.moves import Kind, Move
from tysiac.view import View

_SMALL_CARDS = 3  # about the least that the others throw on a top card


def bid_by_choice(view: View) -> bool:
    """Tell whether the seat made a bid that the rules did not force on it."""
    forced = Move(Kind.BID, number=OPENING) if view.rules.forced_opening else None
    calls = (move for seat, move in view.history if seat == view.seat)
    return any(call.kind in (Kind.BID, Kind.DARK) and call != forced for call in calls)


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
