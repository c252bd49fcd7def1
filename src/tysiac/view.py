"""All that one seat may know."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from operator import attrgetter

from tysiac.choices import Choices
from tysiac.deal import Deal
from tysiac.moves import Kind, Move
from tysiac.position import Cards, Phase, Position
from tysiac.refusals import IllegalMove
from tysiac.scoring import Ending, Result, settle

_PUBLIC = tuple(field.name for field in fields(Position))
_public = attrgetter(*_PUBLIC)


@dataclass(frozen=True, kw_only=True)
class View(Position):
    """The public position, and what one seat has seen besides.

    Between deals it shows the last deal whole, with the new totals and the next dealer.
    """

    seat: int
    hand: Cards = ()
    musik: Cards = ()
    legal_moves: tuple[Move, ...] = ()
    history: tuple[tuple[int, Move], ...] = ()
    hand_sizes: tuple[int, ...]
    dealt: tuple[Cards, ...] = ()
    """Every seat's first hand, once the deal is over."""
    musiks: tuple[Cards, ...] = ()
    """Every musik, once the deal is over."""

    @property
    def redeal_cause(self) -> str | None:
        """The option that lets this seat ask for a redeal now, if it is on turn and one does."""
        if self.turn != self.seat:
            return None
        return Choices(self, self.seat, self.hand, self.musik).redeal_cause()

    def refusal(self, move: Move | str) -> IllegalMove | None:
        """Return the error that this seat would get for a move, if any."""
        if self.turn != self.seat:
            return IllegalMove("no_deal" if self.turn is None else "not_your_turn")
        try:
            return Choices(self, self.seat, self.hand, self.musik).refusal(Move.parse(move))
        except IllegalMove as unreadable:
            return unreadable


def view_of(deal: Deal, seat: int) -> View:
    """Build a seat's view of a deal from what that seat is allowed to see."""
    over, on_turn, history = deal.phase is Phase.OVER, seat == deal.turn, deal.history
    if not over and deal.taken is not None:
        history = tuple(
            [
                (turn[0], _as_seen(deal, seat, *turn)) if len(turn[1].cards) > 1 else turn
                for turn in history
            ]
        )
    # Several times quicker than a frozen dataclass's own way, and every choice needs a view.
    view = object.__new__(View)
    vars(view).update(
        zip(_PUBLIC, _public(deal), strict=True),
        seat=seat,
        hand=() if on_turn and deal.phase is Phase.DARK else deal.hands[seat],
        musik=deal.musik if over or seat == deal.bidder or not deal.musik_hidden else (),
        legal_moves=deal.legal_moves if on_turn else (),
        history=history,
        hand_sizes=tuple(map(len, deal.hands)),
        dealt=deal.dealt if over else (),
        musiks=deal.musiks if over else (),
    )
    return view


def _as_seen(deal: Deal, seat: int, mover: int, move: Move) -> Move:
    """Return gifts or discards with only the cards that the seat saw."""
    if seat == mover or (move.kind is Kind.GIVE and deal.rules.open_gifts):
        return move
    if move.kind is Kind.DISCARD:
        return Move(Kind.DISCARD, (None, None))
    gifts = zip(deal.after(mover), move.cards, strict=True)
    return Move(Kind.GIVE, tuple(card if to == seat else None for to, card in gifts))


def if_conceded(view: View) -> Result:
    """Return how the deal would be scored if this seat, as bidder, conceded now."""
    outcome = replace(view.outcome(Ending.CONCEDED), bidder=view.seat)
    return settle(view.rules, view.standings, outcome)


def cost_of_conceding(view: View) -> list[int]:
    """Return what each total would change by if this seat, as bidder, conceded now."""
    return [line.change for line in if_conceded(view).lines]
