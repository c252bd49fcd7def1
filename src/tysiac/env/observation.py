"""A view as numbers. It is made from the view alone, so it can hold nothing unseen."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from tysiac.auction import TOP
from tysiac.cards import PACK, SUITS, Card
from tysiac.env.actions import ACTIONS, MOVES
from tysiac.moves import Kind
from tysiac.position import Phase
from tysiac.view import View


def action_mask(view: View) -> NDArray[np.int8]:
    """Mark the legal actions."""
    mask = np.zeros(len(MOVES), np.int8)
    mask[[ACTIONS[move] for move in view.legal_moves]] = 1
    return mask


def features(view: View) -> NDArray[np.float32]:
    """Describe the deal, and then each seat, clockwise from the observer's own."""
    discards = [card for _, move in view.history if move.kind is Kind.DISCARD for card in move.seen]
    values = [
        *_cards(view.hand),
        *_cards(view.musik),
        *_cards(discards),
        *(view.phase is phase for phase in Phase),
        *(view.trumps is suit for suit in SUITS),
        (view.contract or 0) / TOP,
        view.golden,
        view.dark,
    ]
    for step in range(view.rules.players):
        values += _seat(view, (view.seat + step) % view.rules.players)
    return np.array(values, np.float32).clip(-1, 1)


def _cards(cards: Collection[Card | None]) -> list[float]:
    return [card in cards for card in PACK]


def _seat(view: View, seat: int) -> list[float]:
    gift = [
        card
        for giver, move in view.history
        if move.kind is Kind.GIVE
        for taker, card in zip(view.after(giver), move.cards, strict=True)
        if taker == seat
    ]
    played = {dict(trick.plays).get(seat): n for n, trick in enumerate(view.tricks, start=1)}
    declared = [marriage.suit for marriage in view.marriages if marriage.seat == seat]
    standing = view.standings[seat]
    return [
        *_cards(gift),
        *_cards([dict(view.trick).get(seat)]),
        *(played.get(card, 0) / 10 for card in PACK),
        *(suit in declared for suit in (*SUITS, None)),
        *(seat == role for role in (view.dealer, view.turn, view.bidder)),
        view.passed[seat],
        view.bids[seat] / TOP,
        view.points[seat] / 600,
        sum(trick.winner == seat for trick in view.tricks) / 10,
        standing.total / 2000,
        standing.bolts / 2,
        standing.bombs > 0,
        standing.attempts / 4,
        standing.falls / 2,
    ]
