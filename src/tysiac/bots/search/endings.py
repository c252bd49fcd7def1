"""The last tricks, where the layouts are few enough to list and solve."""

from __future__ import annotations

from operator import ge

from tysiac.bots.kernels import Knowledge, ending_scores
from tysiac.layouts import Layouts
from tysiac.moves import Move

LAST_TRICKS = 3


def dominated(knowledge: Knowledge) -> set[Move]:
    """Return the cards that another equals or beats in every layout, and beats in some.

    That must hold both when the others play for themselves and when they play against this seat.
    Before the last tricks, none is found.
    """
    view = knowledge.view
    if not view.tricks or len(view.hand) > LAST_TRICKS:
        return set()
    layouts = Layouts(view)
    scores = ending_scores(knowledge, [*filter(layouts.fits, layouts.candidates())])
    return {
        move
        for move, own in scores.items()
        if any(other != own and all(map(ge, other, own)) for other in scores.values())
    }
