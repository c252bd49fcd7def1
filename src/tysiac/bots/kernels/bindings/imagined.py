"""A drawn layout and its playout, as a deal that the library's own rules have played."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tysiac.bots.kernels.bindings.encoding import cards_of, moves_by_plan
from tysiac.bots.kernels.rules.state import DECLARE, MUSIK, OTHER_MUSIK, PARTED, Ints
from tysiac.cards import PACK
from tysiac.deal import Deal
from tysiac.moves import Move
from tysiac.position import Phase
from tysiac.view import View, view_of


def imagined_deal(view: View, layout: Ints, actions: Iterable[int]) -> Deal:
    """Deal a layout that fits a view, repeat the view's history, and take the actions."""
    musiks = (OTHER_MUSIK, MUSIK) if view.taken else (MUSIK, OTHER_MUSIK)
    pack = [card for at in (*range(len(view.active)), *musiks) for card in cards_of(layout[at])]
    deal = Deal.start(view.rules, view.dealer, view.standings, view.number, pack)
    for _, move in view.history:
        hidden = None in move.cards
        parted = (PACK[card] for card in layout[PARTED : PARTED + 2])
        deal = deal.play(Move(move.kind, tuple(parted)) if hidden else move)
    left = iter(actions)
    while deal.turn is not None:
        deal = deal.play(_next_move(view_of(deal, deal.turn), left))
    return deal


def _next_move(view: View, actions: Iterator[int]) -> Move:
    moves, first = moves_by_plan(view), next(actions)
    if view.phase not in (Phase.GIVE, Phase.DISCARD) or first >= DECLARE:
        return moves[first,]
    second = next(actions)
    return moves.get((first, second)) or moves[second, first]
