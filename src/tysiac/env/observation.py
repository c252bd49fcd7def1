"""A view as numbers. It is made from the view alone, so it can hold nothing unseen."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tysiac.auction import TOP
from tysiac.cards import PACK, SUITS, Card
from tysiac.env.actions import ACTIONS, MOVES
from tysiac.moves import Kind
from tysiac.position import Phase
from tysiac.view import View

_PHASES = tuple(Phase)
# The deal's part and each seat's start with three rows of cards.
_HAND, _MUSIK, _DISCARDED = _GIFT, _ON_TABLE, _PLAYED = 0, len(PACK), 2 * len(PACK)
_FIGURES = 3 * len(PACK)
_DEAL, _SEAT = 87, 89


def action_mask(view: View) -> NDArray[np.int8]:
    """Mark the legal actions."""
    mask = np.zeros(len(MOVES), np.int8)
    mask[[ACTIONS[move] for move in view.legal_moves]] = 1
    return mask


def features(view: View) -> NDArray[np.float32]:
    """Describe the deal, and then each seat, clockwise from the observer's own."""
    players = view.rules.players
    values = np.zeros(_DEAL + _SEAT * players, np.float32)
    starts = [_DEAL + _SEAT * ((seat - view.seat) % players) for seat in range(players)]
    for row, card, value in _cards(view, starts):
        values[row + card.index] = value
    values[_FIGURES:_DEAL] = _deal(view)
    for seat, start in enumerate(starts):
        values[start + _FIGURES : start + _SEAT] = _seat(view, seat)
    return values.clip(-1, 1)


def _cards(view: View, starts: list[int]) -> Iterator[tuple[int, Card, float]]:
    """Yield the few cards that are not 0, each with its row."""
    yield from ((_HAND, card, 1) for card in view.hand)
    yield from ((_MUSIK, card, 1) for card in view.musik)
    for giver, move in view.history:
        if len(move.cards) < 2:
            continue
        if move.kind is Kind.DISCARD:
            yield from ((_DISCARDED, card, 1) for card in move.seen)
        else:
            gifts = zip(view.after(giver), move.cards, strict=True)
            yield from ((starts[taker] + _GIFT, card, 1) for taker, card in gifts if card)
    yield from ((starts[seat] + _ON_TABLE, card, 1) for seat, card in view.trick)
    for number, trick in enumerate(view.tricks, start=1):
        yield from ((starts[seat] + _PLAYED, card, number / 10) for seat, card in trick.plays)


def _deal(view: View) -> list[float]:
    return [
        *[view.phase is phase for phase in _PHASES],
        *[view.trumps is suit for suit in SUITS],
        (view.contract or 0) / TOP,
        view.golden,
        view.dark,
    ]


def _seat(view: View, seat: int) -> list[float]:
    declared = [marriage.suit for marriage in view.marriages if marriage.seat == seat]
    standing = view.standings[seat]
    return [
        *[suit in declared for suit in (*SUITS, None)],
        *[seat == role for role in (view.dealer, view.turn, view.bidder)],
        view.passed[seat],
        view.bids[seat] / TOP,
        view.points[seat] / 600,
        [trick.winner for trick in view.tricks].count(seat) / 10,
        standing.total / 2000,
        standing.bolts / 2,
        standing.bombs > 0,
        standing.attempts / 4,
        standing.falls / 2,
    ]
