"""Whether the contract's fate is settled, as far as one seat's view proves it."""

from tysiac.cards import PACK, card_points
from tysiac.layouts import Layouts
from tysiac.position import Phase
from tysiac.tricks import marriage_points
from tysiac.view import View

_PACK_POINTS = card_points(PACK)


def is_decided(view: View) -> bool:
    """Whether the bidder has the points, or could not get them even with every trick left."""
    # A redeal may still be asked for in the first trick.
    if view.phase is not Phase.PLAY or not view.tricks:
        return False
    assert view.bidder is not None
    bidder, needed = view.bidder, view.needed
    if view.points[bidder] >= needed:
        return True
    most = view.points[bidder] + _PACK_POINTS - sum(trick.points for trick in view.tricks)
    if most >= needed:
        return False
    if view.hand_sizes[bidder] > 1:
        most += marriage_points(view.rules, Layouts(view).may_hold(bidder))
    return most < needed


def may_finish(view: View) -> bool:
    """Whether the seat may leave its cards to the computer. The last card plays itself anyway."""
    return view.turn == view.seat and len(view.hand) > 1 and is_decided(view)
