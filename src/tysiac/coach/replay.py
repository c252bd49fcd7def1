"""A deal taken apart into its positions, for the page to step through."""

from collections.abc import Iterator
from dataclasses import replace

from tysiac.deal import Deal
from tysiac.moves import UNSEEN, Move
from tysiac.position import Phase
from tysiac.protocol.coach import Step
from tysiac.view import view_of

STAGES = {
    Phase.DARK: "auction",
    Phase.AUCTION: "auction",
    Phase.GIVE: "gifts",
    Phase.DISCARD: "gifts",
    Phase.CONTRACT: "contract",
    Phase.PLAY: "cards",
}


def positions(deal: Deal) -> Iterator[tuple[Deal, Move | None]]:
    """Yield each position of a deal with the move made from it, and then the last with None."""
    position = deal.restarted()
    for _, move in deal.history:
        yield position, move
        position = position.play(move)
    yield position, None


def steps(deal: Deal, seat: int) -> list[Step]:
    path = list(positions(deal))
    # A finished deal is public, but the end of it is never a gift, so nothing here is lost.
    before_end = path[-2][0] if deal.result and len(path) > 1 else deal
    seen = [move for _, move in view_of(before_end, seat).history]
    return [
        _step(position, seat, move, seen[ply] if ply < len(seen) else move)
        for ply, (position, move) in enumerate(path)
    ]


def seen_steps(deal: Deal, seat: int) -> list[Step]:
    """For a deal in play: with every card that the seat has not seen face down."""
    return [
        replace(
            step,
            move=step.seen,
            hands=tuple(
                hand if holder == seat and not step.blind else (UNSEEN,) * len(hand)
                for holder, hand in enumerate(step.hands)
            ),
            musiks=tuple((UNSEEN,) * len(musik) for musik in step.musiks),
        )
        for step in steps(deal, seat)
    ]


def _step(at: Deal, seat: int, move: Move | None, seen: Move | None) -> Step:
    view = view_of(at, seat)
    return Step(
        phase=at.phase,
        turn=at.turn,
        move=move,
        seen=seen,
        legal=view.legal_moves,
        hands=at.hands,
        blind=len(view.hand) < len(at.hands[seat]),
        musiks=tuple(musik for place, musik in enumerate(at.musiks) if place != at.taken),
        shown=view.musik,
        bids=at.bids,
        passed=at.passed,
        bidder=at.bidder,
        needed=at.needed,
        trumps=at.trumps,
        marriages=at.marriages,
        points=at.points,
        trick=at.trick,
        last_trick=at.tricks[-1].plays if at.tricks else (),
        tricks=len(at.tricks),
    )
